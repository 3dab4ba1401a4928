"""The places to which the hero must go, to make a move."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from kithway.check.model.formulas import is_true, required
from kithway.check.model.moves import Move
from kithway.check.terrain.network import Network, Way, by_start, closure
from kithway.check.terrain.options import (
    FREE,
    MOST_OPTIONS,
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
from kithway.logic.conditions import ALWAYS
from kithway.logic.formulas import TRUE, Formula, all_of, any_of
from kithway.play import travel
from kithway.world.objects.fights.fight import Fight


class Stops:
    def __init__(
        self, network: Network, zones: Zones, present: Mapping[str, Mapping[Fight, Formula]]
    ) -> None:
        """`present` says when each fight of each level is there."""
        self._network, self._zones, self._present, self._game = network, zones, present, network.game
        self._within = by_start(way for way in network.ways if way.how == "within" and way.is_sure)
        self.onwards, self._elsewhere = cache(self._onwards), cache(self._find_elsewhere)

    def of(self, move: Move) -> list[Way]:
        """Any one of these will do. A way that starts in one region and ends in another moves the hero."""
        assert move.level
        level = move.level
        if move.thing is not None:
            return self.to(level, move.thing)
        if move.kind == "hunt":
            return list(self._hunting_grounds(move, level))
        if move.kind == "clear" and self._game.levels[level].clear == "exit":
            return list(self._portals(level))
        if move.kind == "clear" and self._present[level]:
            return [*self._tours(level), *self._possible_tours(level)]
        return [
            Way(region, region) for region in self._network.regions_in[level] if region in self._zones.known
        ]

    def to(self, level: str, thing: int) -> list[Way]:
        return [way for way in self._network.access.get((level, thing), ()) if way.start in self._zones.known]

    def beds(self) -> Iterable[Way]:
        """Where the hero can rest."""
        for region in self._zones.known:
            if travel.can_rest_without_a_bed(self._game.levels.get(region.level or "")):
                yield Way(region, region)
        for level in self._game.levels:
            for bed, condition in travel.plain_beds(self._game.layouts[level]):
                yield from self._on_condition(level, bed.id, condition)

    def has_a_way_out(self, region: Region) -> bool:
        """Whether a hero there can always leave the level and come back."""
        return all(covers(self._ways_out(region), option) for option in self._zones.known[region])

    def with_a_way_out(self, way: Way) -> list[Way]:
        """The way, which stays sure only while the hero can leave the level and come back."""
        if not way.is_sure or self.has_a_way_out(way.start):
            return [way]
        needs = all_of([way.needs, formula_of(self._ways_out(way.start))])
        return [way._replace(needs=needs), way._replace(is_sure=False)]

    def without_luck(self, move: Move) -> list[Way]:
        """The sure ways to monsters that are bound to give what a move is after."""
        assert move.level
        ways = (
            self._hunting_grounds(move, move.level, least_chance=1) if move.kind == "hunt" else self.of(move)
        )
        return [way for way in ways if way.is_sure]

    def _ways_out(self, region: Region) -> Options:
        return self._elsewhere(self._zones.anchor_of[region], region.level)

    def _find_elsewhere(self, anchor: Region, level: str | None) -> Options:
        """What it takes to get to any part of a zone that is not in this level."""
        zones = self._zones
        reached = zones.surely_from(anchor).items()
        away = (options for at, options in reached if at.level != level and zones.anchor_of[at] is anchor)
        return fewest(option for options in away for option in options)

    def _hunting_grounds(self, move: Move, level: str, least_chance: float = 0) -> Iterable[Way]:
        given = set(required(move.guard))
        for fight, there in self._present[level].items():
            drops = (loot.item for loot in fight.loot(self._game.rules) if loot.chance >= least_chance)
            if move.item in (*fight.monsters, *drops):
                is_settled = move.is_same_visit or there == move.guard or there in given
                for way in self.to(level, fight.id):
                    yield way if is_settled else way._replace(needs=all_of([way.needs, there]))

    def _portals(self, level: str) -> Iterable[Way]:
        """Such a level is clear once the hero has come to one of its portals."""
        for portal in self._game.layouts[level].portals:
            yield from self._on_condition(level, portal.id, (portal.condition or ALWAYS).formula)

    def _on_condition(self, level: str, thing: int, condition: Formula) -> Iterable[Way]:
        needs = self._network.lower(condition)
        return (way._replace(needs=all_of([way.needs, needs])) for way in self.to(level, thing))

    # Clearing a level takes all its fights in one visit, since monsters come back with the next.

    def _tours(self, level: str) -> Iterable[Way]:
        """Each starts at the first fight and ends at the last, and never leaves the level."""
        present, options = self._present[level], [FREE]
        for fight, there in present.items():
            reached = self._options(way for way in self.to(level, fight.id) if way.is_sure)
            options = both(options, fewest([*reached, *sufficient(there.negated())]))[:MOST_OPTIONS]
        for option in options:
            holds = option.__contains__
            fights = (fight for fight, there in present.items() if not is_true(there.negated(), holds))
            places = [self._best_place(level, fight, option) for fight in fights]
            tour = sorted(filter(None, places), key=lambda region: -len(self.onwards(region, option)))
            if None not in places and all(b in self.onwards(a, option) for a, b in pairwise(tour)):
                starts = tour[:1] or self._network.regions_in[level]
                yield from (Way(at, tour[-1] if tour else at, formula_of([option])) for at in starts)

    def _best_place(self, level: str, fight: Fight, option: Option) -> Region | None:
        ways = (way for way in self.to(level, fight.id) if way.is_sure and way.start is way.end)
        places = (way.start for way in ways if is_true(way.needs, option.__contains__))
        return max(places, key=lambda region: len(self.onwards(region, option)), default=None)

    def _possible_tours(self, level: str) -> Iterable[Way]:
        """At least, each fight must have been within reach, and the hero is where the last one was."""
        present = self._present[level]

        def was_reached(fight: Fight) -> Formula:
            places = (self._zones.known[way.start] for way in self.to(level, fight.id))
            return formula_of(fewest(option for options in places for option in options))

        needs = all_of(any_of([there.negated(), was_reached(fight)]) for fight, there in present.items())
        for fight in present:
            yield from (Way(way.start, way.end, needs, False) for way in self.to(level, fight.id))
        if TRUE not in present.values():
            needs = any_of(present.values()).negated()
            yield from (Way(at, at, needs, False) for at in self._network.regions_in[level])

    def _options(self, ways: Iterable[Way]) -> Options:
        known = self._zones.known
        return fewest(option for way in ways for option in both(known[way.start], necessary(way.needs)))

    def _onwards(self, region: Region, option: Option) -> Sequence[Region]:
        """Where the hero can surely go without leaving the level."""

        def ends(at: Region) -> Iterable[Region]:
            return (way.end for way in self._within[at] if is_true(way.needs, option.__contains__))

        return list(closure([region], ends))
