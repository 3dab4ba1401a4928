"""Gives a move the conditions that the ground puts on it, and notes where it leaves the hero."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kithway.check.model.counters import NO_WAY, ZONE
from kithway.check.model.moves import Move, Shift
from kithway.check.terrain.network import Way
from kithway.check.terrain.options import (
    Option,
    Options,
    both,
    covers,
    fewest,
    formula_of,
    necessary,
    sufficient,
)
from kithway.check.terrain.zones import Zones
from kithway.ground.atlas import Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of


class Placement(NamedTuple):
    """What the ground has added to a move."""

    ways: Sequence[Way]
    """The hero goes to the start of any one of these, and ends up at its end."""
    story: Formula
    """The move's own guard."""
    ground: Formula
    """What it takes to get there."""


class _Reach(NamedTuple):
    """How the hero gets to some places that are all in one zone."""

    from_base: Options
    from_zone: Options
    """From within the zone. Both of these are sure."""
    perhaps: Options
    """From within the zone. Nothing else is possible."""


class Placer:
    def __init__(self, zones: Zones, beds: Iterable[Way], is_timed: Callable[[Fact], bool]) -> None:
        """`is_timed` says of a fact that the hero may have to wait for it."""
        self._zones, self._is_timed = zones, is_timed
        self.placements: dict[Move, Placement] = {}
        self.counters = {a: StoryCounter(ZONE, str(n)) for n, a in enumerate(zones.anchors)}
        """For each zone, the counter that is 1 while the hero is in it."""
        self._reach = cache(self._find_reach)
        self._rest: dict[Region, Options] = defaultdict(list)
        for (zone, end), ways in self._by_zones(beds).items():
            if zone is end:
                self._rest[zone] = [o for o in self._reach(ways).from_zone if not any(map(is_timed, o))]

    def place(self, move: Move, ways: Iterable[Way], *, waits: bool, can_wait: bool = True) -> Iterator[Move]:
        """One move for each zone that it can be made in, and more where something about it is not sure.

        A move that `waits` for a date or a cooldown is certain only with a bed within reach, and if the hero
        `can_wait` at all.
        """
        groups = self._by_zones(ways)
        if not groups:
            yield self._made(move, Fact(StoryCounter(NO_WAY, str(move.thing or ""), move.level)), ())
        for (zone, end), group in groups.items():
            reach, base = self._reach(group), self._zones.base or zone
            from_base = self._rested(reach.from_base, base, waits, can_wait)
            from_zone = self._rested(reach.from_zone, zone, waits, can_wait)
            certain = self._guard(zone, from_base, from_zone)
            restless = self._guard(
                zone, _beyond(reach.from_base, from_base), _beyond(reach.from_zone, from_base + from_zone)
            )
            doubtful = self._guard(zone, [], _beyond(reach.perhaps, reach.from_base + reach.from_zone))
            shifts = self._shifts(zone, end)
            if certain == TRUE and not shifts:
                self.placements[move] = Placement(group, move.guard, TRUE)
                yield move
                continue
            if certain != FALSE:
                yield self._made(move, certain, group, shifts)
            if restless != FALSE:
                yield self._made(move, restless, group, shifts, certain=False, may_lack_a_bed=move.certain)
            if doubtful != FALSE:
                yield self._made(move, doubtful, group, shifts, certain=False)

    def _by_zones(self, ways: Iterable[Way]) -> dict[tuple[Region, Region], tuple[Way, ...]]:
        """By the zones that they start and end in."""
        anchor_of, groups = self._zones.anchor_of, defaultdict(list)
        for way in ways:
            if way.start in anchor_of and way.end in anchor_of:
                groups[anchor_of[way.start], anchor_of[way.end]].append(way)
        return {key: tuple(group) for key, group in groups.items()}

    def _find_reach(self, ways: tuple[Way, ...]) -> _Reach:
        zones = self._zones

        def surely(anchor: Region | None) -> Options:
            known = zones.surely_from(anchor) if anchor else {}
            each = (both(known.get(way.start, []), sufficient(way.needs)) for way in ways if way.is_sure)
            return fewest(option for options in each for option in options)

        perhaps = (option for way in ways for option in both(zones.known[way.start], necessary(way.needs)))
        return _Reach(surely(zones.base), surely(zones.anchor_of[ways[0].start]), fewest(perhaps))

    def _rested(self, options: Options, zone: Region, waits: bool, can_wait: bool) -> Options:
        def with_a_bed(option: Option) -> Options:
            if not (waits or any(map(self._is_timed, option))):
                return [option]
            return both([option], self._rest[zone]) if can_wait else []

        return fewest(each for option in options for each in with_a_bed(option))

    def _guard(self, zone: Region, from_base: Options, from_zone: Options) -> Formula:
        """The hero can always get to the base, so a way from there can be taken wherever they are."""
        is_there = TRUE if zone is self._zones.base else Fact(self.counters[zone])
        return any_of([formula_of(from_base), all_of([is_there, formula_of(_beyond(from_zone, from_base))])])

    def _shifts(self, zone: Region, end: Region) -> dict[StoryCounter, int]:
        """The zones' counters that a move sets. The base needs none, since nothing asks for being there."""
        base, counters = self._zones.base, self.counters
        if base is None:
            return {} if zone is end else {counters[zone]: 0, counters[end]: 1}
        return {counter: int(anchor is end) for anchor, counter in counters.items() if anchor is not base}

    def _made(
        self,
        move: Move,
        ground: Formula,
        ways: Sequence[Way],
        values: dict[StoryCounter, int] | None = None,
        *,
        certain: bool = True,
        may_lack_a_bed: bool = False,
    ) -> Move:
        values = values or {}
        placed = replace(
            move,
            guard=all_of([move.guard, ground]),
            shifts={**move.shifts, **{c: Shift(0, value, value) for c, value in values.items()}},
            deltas={**move.deltas, **{c: 1 if value else -1 for c, value in values.items()}},
            directions=(*move.directions, *((c, bool(value)) for c, value in values.items())),
            certain=move.certain and certain,
            may_lack_a_bed=may_lack_a_bed,
        )
        self.placements[placed] = Placement(ways, move.guard, ground)
        return placed


def _beyond(options: Options, others: Options) -> Options:
    return [option for option in options if not covers(others, option)]
