"""Loads the pictures of the rooms next door in the background, so that walking into one needs no wait."""

from math import dist

from kithway.draw.level import LevelView
from kithway.errors import KithwayError
from kithway.jobs import Runner
from kithway.play import Playthrough
from kithway.play.floor_plan import ways_on_foot
from kithway.play.visits import preview
from kithway.scenes.loading import Loading

MOST_NEIGHBOURS = 3
"""Those behind the nearest exits. A town may have twenty doors, and a room's pictures are large."""


class Neighbours:
    def __init__(self, play: Playthrough, view: LevelView, runner: Runner) -> None:
        assert play.world
        self._play, self._view, self._runner = play, view, runner
        self._ready, self.failed = {play.world.level.id}, set[str]()
        self._loading: Loading | None = None

    def is_ready(self, level: str) -> bool:
        return level in self._ready

    def work(self) -> None:
        """Take in a load that has ended, and begin the next. The hero's own room comes first."""
        if loading := self._loading:
            if not loading.task.done:
                return
            self._loading = None
            try:
                loading.task.result()
                self._ready.add(loading.progress.scene_id)
            except KithwayError:
                self.failed.add(loading.progress.scene_id)
        wanted = self._wanted()
        if level := next((id for id in wanted if id not in self._ready | self.failed), None):
            self._ready &= set(wanted)
            self._view.keep_only(wanted)
            world = preview(self._play, level)
            self._loading = Loading(level, lambda: self._view.jobs(self._play, world), self._runner)

    def close(self) -> None:
        if self._loading:
            self._loading.cancel()

    def _wanted(self) -> list[str]:
        world = self._play.world
        if world is None or world.level.id not in self._play.game.levels:
            return []
        hero = world.hero.body.box.centre
        ways = ways_on_foot(self._play.game, world.level.id)
        nearest = sorted(ways, key=lambda way: dist(way[0].area.nearest(*hero), hero))
        levels = dict.fromkeys([world.level.id, *(way.level for _, way in nearest if way.level)])
        return list(levels)[: 1 + MOST_NEIGHBOURS]
