"""A position that knows where the hero stands, and goes to each move by ways that have been rehearsed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import ceil
from typing import Self

from kithway.check.model.counters import NO_WAY, ZONE, entered
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.check.model.steps import RouteStep
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.network import Way
from kithway.ground.atlas import Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Formula
from kithway.relationships.calendar import DAY, OUTING
from kithway.story import StoryState

MEANS = (
    ("within", "exit"),
    ("within", "exit", "portal", "menu", "map"),
    ("within", "exit", "portal", "menu", "map", "dying"),
)
"""A hero would rather walk than travel, and would rather travel than die."""


class GroundedPosition(Position):
    model: GroundedModel

    def __init__(
        self,
        model: GroundedModel,
        state: StoryState,
        level: str | None,
        taken: Mapping[StoryCounter, int] | None = None,
        marks: frozenset[StoryCounter] = frozenset(),
    ) -> None:
        super().__init__(model, state, level, taken, marks)
        self.region = model.first_region
        """In a level that is not on foot, the hero is as good as on the world map."""
        self.trail: list[Region] | None = None
        """Set this to a list, to have the regions that are walked through noted in it."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.region = self.region
        return twin

    def value(self, counter: StoryCounter) -> int:
        if counter.kind == ZONE:
            return self.model.zones.anchor_of[self.region] is self.model.place_of(counter)
        return 0 if counter.kind == NO_WAY else super().value(counter)

    def must_enter(self, move: Move) -> bool:
        return move.level not in self.model.on_foot and super().must_enter(move)

    def enter(self, level: str) -> None:
        self.region = self.model.network.atlas.world_map
        super().enter(level)

    def leave(self) -> None:
        if self.level and self.model.has_menu(self.level):
            self.region = self.model.network.atlas.world_map
            super().leave()

    def make(self, move: Move) -> None:
        if move.kind != "go":
            super().make(move)
        if move.once and not (move.event or move.automatic or self.value(move.once)):
            self.taken = {**self.taken, move.once: self.story.day}

    def play(self, turn: Turn) -> bool:
        """It is enough that the hero can walk to the move's place, by however many crossings."""
        days, move = turn
        if self.pending or move is None or not (move.kind == "go" or move.level in self.model.on_foot):
            return super().play(turn)
        if move not in self.model.placements:
            return False  # It is an answer, and no question has been asked.
        ways, guard, _ = self.model.placements[move]
        self._wait(days)
        path = self._path_to(ways)
        while path is None and self._nights_before(move) and self._get_back():
            path = self._path_to(ways)
        if path is None or not self._is_in_time(move, guard, path):
            self._wait(self._nights_before(move))
            path = self._path_to(ways)
        if path is None or not self._is_in_time(move, guard, path):
            return False
        self._walk(path[:-1] if move.kind != "go" else path)
        if not self.holds(guard):
            return False
        self.make(move)
        self._walk(path[-1:] if move.kind != "go" else [])
        return True

    def _get_back(self) -> bool:
        """Do the harmless deeds that open the way back to an anchor. Returns whether there were any."""
        zones, region = self.model.zones, self.region
        anchors = [zones.anchor_of[region], *([zones.base] if zones.base else [])]
        options = [option for option in zones.known[region] if all(map(self.has, option))][:1]
        plans = (zones.way_back(region, anchor, option) for anchor in anchors for option in options)
        undone = ([help for help in plan or () if not all(map(self.has, help.gains))] for plan in plans)
        plan = next(filter(None, undone), [])
        for help in plan:
            if (path := self._path_to([help.way])) is None or not self.holds(help.move.guard):
                return False
            self._walk(path)
            self.make(help.move)
        return bool(plan)

    def _is_in_time(self, move: Move, guard: Formula, path: Sequence[Way]) -> bool:
        """Whether the move would be open on arriving. An empty level is clear by then."""
        hours = self.state.hours + OUTING * sum(map(self.model.network.takes_time, path))
        if self.ready_at(move) > hours:
            return False
        if self.holds(guard, int(hours // DAY) % self.model.year):
            return True
        there = self.copy()
        there._walk(path[:-1])
        return there.holds(guard)

    def _nights_before(self, move: Move) -> int:
        """How long to rest for the move's date and cooldown. It is 0 if no rest would open the move."""
        year = self.model.year
        if not any(self.holds(move.guard, date) for date in self.model.dates([move.guard])):
            return 0
        first = max(1, ceil(self.ready_at(move) / DAY) - int(self.state.hours // DAY))
        return next(n for n in range(first, first + year) if self.holds(move.guard, (self.date + n) % year))

    def _wait(self, days: int) -> None:
        """With no bed that the hero can get to and back from, no time passes."""
        zones = self.model.zones
        if self.level not in self.model.on_foot and self.model.on_foot != self.model.levels.keys():
            super()._wait(days)
            return
        for anchor in (zones.anchor_of[self.region], zones.base) if days else ():
            beds = (way for way in self.model.beds_on_foot if zones.anchor_of[way.end] is anchor)
            if path := self._path_to(beds):
                self._walk(path)
                self.rest(days)
                return

    def _path_to(self, ends: Iterable[Way]) -> list[Way] | None:
        """The ways to the start of one of the ends, and then that end."""
        holds: Callable[[Formula], bool] = cache(self.holds)
        zones = self.model.zones
        targets = {way.start: way for way in ends if way.is_sure and holds(way.needs)}
        for means in MEANS if targets else ():
            paths: dict[Region, list[Way]] = {self.region: []}
            queue = [self.region]
            for region in queue:
                if region in targets:
                    return [*paths[region], targets[region]]
                for way in zones.ways_from.get(region, ()):
                    if way.end not in paths and way.is_sure and way.how in means and holds(zones.cost(way)):
                        paths[way.end] = [*paths[region], way]
                        queue.append(way.end)
        return None

    def _walk(self, path: Iterable[Way]) -> None:
        """A route is told of it only where it leads to another level or zone."""
        anchor_of, is_worth_telling = self.model.zones.anchor_of, False
        for way in path:
            level = way.end.level
            if level is None and way.start.level:
                super().leave()
            elif level and way.how == "map":
                super().enter(level)
            elif level and way.how != "within":
                self.story.level, self.marks = level, self.marks | {entered(level)}
                if self.model.network.takes_time(way):
                    self.story.go_out()
                self._clear_if_empty()
            is_far = way.how != "within" or anchor_of[way.start] is not anchor_of[way.end]
            is_worth_telling = level is not None and way.how != "map" and (is_worth_telling or is_far)
            self.region = way.end
            if self.trail is not None:
                self.trail.append(way.end)
        if is_worth_telling:
            x, y = self.region.place
            self._note(RouteStep("go", self.region.level, place=(round(x), round(y))))
