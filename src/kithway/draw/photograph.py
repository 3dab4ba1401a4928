"""A picture of a playthrough, with no window."""

from collections.abc import Iterable

from pygame import Surface

from kithway.draw.easel import Easel
from kithway.draw.hud import Hud
from kithway.draw.interface.notices import Notices
from kithway.draw.level import LevelView
from kithway.play import Playthrough
from kithway.world.units import TICK


def photograph(play: Playthrough, language: str | None = None) -> Surface:
    """The screen at this moment. It loads what it needs each time; for many pictures, use a `Spectator`."""
    return Spectator(Easel(play.game, language)).picture(play)


class Spectator:
    """Watches a playthrough, so that its pictures have the sparks and toasts of the moment too."""

    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._level, self._hud, self._notices = LevelView(easel), Hud(easel), Notices(easel)

    def load(self, play: Playthrough) -> None:
        """Decode the level's pictures now, and raise if one is broken. Otherwise each is when first seen."""
        for job in self._level.jobs(play):
            job()

    def watch(self, play: Playthrough, happenings: Iterable[object], seconds: float = TICK) -> None:
        """Call it after each tick or action."""
        happenings = list(happenings)
        self._level.hear(happenings, play)
        self._hud.hear(happenings, play)
        self._notices.hear(happenings)
        self._level.advance(seconds)
        self._hud.advance(seconds)
        self._notices.advance(seconds, play)

    def picture(self, play: Playthrough, canvas: Surface | None = None) -> Surface:
        canvas = canvas or self._easel.new_canvas()
        if play.world is None:
            background = play.game.presentation.world_map.background
            canvas.fill(self._easel.theme.plate)
            if background:
                canvas.blit(self._easel.pictures.backdrop(background, canvas.size))
        self._level.draw(canvas, play)
        self._hud.draw(canvas, play)
        self._notices.draw(canvas, play)
        return canvas
