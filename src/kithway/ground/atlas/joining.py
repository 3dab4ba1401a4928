"""Joins the records of a game's levels into its atlas, and words each step's premises as a formula."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from kithway.content import Game
from kithway.ground.atlas.arrivals import possible_arrivals, sure_arrivals
from kithway.ground.atlas.cache import LevelCache
from kithway.ground.atlas.leavings import covers, widened
from kithway.ground.atlas.records import ARRIVAL, Departure, Leaving, Step
from kithway.ground.atlas.regions import Atlas, How, Passage, Region
from kithway.ground.atlas.site import Site
from kithway.ground.atlas.survey import survey
from kithway.ground.envelope.powers import Build
from kithway.ground.gates import gates_in
from kithway.ground.premises import Mask, Premises, bits_of, consistent
from kithway.logic.conditions import ALWAYS
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, TRUE, All, Fact, Formula, any_of
from kithway.play import travel
from kithway.world.objects.uses import Destination

Progress = Callable[[int, int], None]
"""It is told how many maps are done, and how many there are."""


class _Level:
    def __init__(self, game: Game, id: str, build: Build, timed: set[StoryCounter]) -> None:
        self._game, self._build, self.id, self.layout = game, build, id, game.layouts[id]
        self.premises = premises = Premises(id, self.layout, build.granted, timed)
        self._holes, rules = _holes(game, id), game.rules
        hero = build.slowest.size, sorted(build.slowest.abilities), build.slowest.stats, build.granted
        roles = (
            [(role.attack, role.skills) for role in build.roles],
            build.skills,
            build.powers_in(self.layout),
        )
        grants = [(item.id, item.grants) for item in game.script.items.values() if item.grants]
        uses = [(thing.area, use) for thing, use in self.layout.uses()]
        map = self.layout.fingerprint, self._holes, premises.formulas, premises.fleeting, uses
        inputs = map, rules.movement, rules.combat, rules.view, hero, roles, grants
        self.cache = LevelCache((game.id, id, build.roles[0].id), inputs, lambda: survey(self._site))
        self.regions = [
            Region(id, patch.place, [], patch.floors, patch.fringes, patch.can_die, patch.may_die)
            for patch in self.cache.record.patches
        ]
        self.spawns = {thing: self.regions[number] for thing, number in self.cache.record.spawns}
        self._readings: dict[tuple[Mask, bool], list[tuple[Formula, bool]]] = {}
        self._arrivals: dict[tuple[Destination, Leaving], list[Step]] = {}
        self._crossing: dict[tuple[int, Mask], Leaving] = {}
        switched = [c.counter for _, use in self.layout.uses() for c in use.changes if c[1:] == ("set", 0)]
        self._fickle = premises.reading([*timed, *switched])

    @cached_property
    def _site(self) -> Site:
        return Site(self._game, self.id, self._build, self.premises, self._holes)

    def arrivals(self, way: Destination, left: Leaving | Departure) -> list[Step]:
        cache, record = self.cache, self.cache.record
        if isinstance(left, Departure):
            return cache.arrival(way, left, lambda: sure_arrivals(self._site, record, way, left))
        if (way, left) not in self._arrivals:
            steps = cache.arrival(way, left, lambda: possible_arrivals(self._site, record, way, left))
            self._arrivals[way, left] = steps
        return self._arrivals[way, left]

    def flown_through(self, left: Leaving | Departure) -> Leaving | Departure:
        """The flights that cross the whole level are taken together, or there would be no end to them."""
        if isinstance(left, Departure):
            return left
        known = self._crossing.setdefault(key := (left.exit, left.abilities), left)
        if not covers(known, left):
            self._crossing[key] = widened(known, left, self._game.placement.get(self.id, (0, 0))[1])
        return self._crossing[key]

    def readings(self, step: Step) -> list[tuple[Formula, bool]]:
        """What a step needs, and whether it is then sure. A sure one may be possible with less."""
        if (key := (step.needs, step.is_sure)) not in self._readings:
            self._readings[key] = list(self._read(step))
        return self._readings[key]

    def _read(self, step: Step) -> Iterator[tuple[Formula, bool]]:
        premises, mask = self.premises, step.needs
        strict = consistent(premises.formulas[bit] for bit in bits_of(mask))
        # A timed switch may run out at any moment.
        is_sure = step.is_sure and not mask & premises.timed
        if is_sure and strict != FALSE:
            yield strict, True
        # A switch can change the ground in the middle of a leap, between one gate and the next.
        either = [any_of(map(premises.loosely, bits_of(mask & self._fickle)))] if mask & self._fickle else []
        loose = consistent(map(premises.loosely, bits_of(mask)))
        if loose == FALSE:
            loose = consistent([*map(premises.loosely, bits_of(mask & ~self._fickle)), *either])
        if loose != FALSE and not (is_sure and loose == strict):
            yield loose, False

    def broken_for(self, mask: Mask) -> tuple[int, ...]:
        return tuple(
            id for gate in self.premises.gates if mask & self.premises.gone(gate) for id in gate.breaks
        )


class _Leg(NamedTuple):
    """A passage so far, which has come to an exit."""

    passage: Passage
    level: _Level
    left: Leaving | Departure
    uses: tuple[str, int] | None


class Joiner:
    def __init__(self, game: Game, build: Build, on_progress: Progress | None) -> None:
        self._game, self._build = game, build
        timed = {c.counter for layout in game.layouts.values() for _, use in layout.uses() for c in use.undo}
        self._levels: dict[str, _Level] = {}
        for id in game.levels:
            if on_progress:
                on_progress(len(self._levels), len(game.levels))
            self._levels[id] = _Level(game, id, build, timed)
        self._on_progress = on_progress
        self._world_map = Region(None, (0, 0))
        self._access: dict[tuple[str, int], list[Passage]] = defaultdict(list)
        self._between_levels: list[Passage] = []
        self._arrived: set[tuple[Passage, tuple[str, int] | None]] = set()

    def atlas(self, *, whole: bool) -> Atlas:
        game, world_map = self._game, self._world_map
        for level in self._levels.values():
            for step in level.cache.record.steps:
                self._add(level, step)
        for passage in sorted(self._between_levels, key=_worth):
            if not _is_implied(passage):
                passage.start.passages.append(passage)
        for id, level in self._levels.items():
            level.cache.save()
            if game.levels[id].is_on_the_world_map:
                needs = travel.entry_condition(game, id).formula
                world_map.passages.append(Passage(world_map, level.spawns[None], needs, how="menu"))
            for region in level.regions if travel.menu_leads_to_the_world_map(game, game.levels[id]) else ():
                region.passages.append(Passage(region, world_map, how="menu"))
        if self._on_progress:
            self._on_progress(len(game.levels), len(game.levels))
        start = self._levels[game.start].spawns[None] if game.start else world_map
        others = [world_map, *(region for level in self._levels.values() for region in level.regions)]
        return self._without_what_is_out_of_reach(start, others if whole else [])

    def _add(self, level: _Level, step: Step) -> None:
        start, uses = level.regions[step.start], None if step.uses is None else (level.id, step.uses)
        for needs, is_sure in level.readings(step):
            passage = Passage(start, start, needs, step.switch, level.broken_for(step.needs), is_sure)
            if step.switch is not None:
                there = level.layout.things_by_id[step.switch].condition or ALWAYS
                passage = replace(passage, needs=consistent([needs, there.formula]))
            if isinstance(step.end, int):
                (self._access[uses] if uses else start.passages).append(
                    replace(passage, end=level.regions[step.end])
                )
                continue
            ways = self._access[level.id, step.end.exit]
            if not (uses or any(way.start is start and _is_as_good(way, passage) for way in ways)):
                ways.append(passage)
            self._follow(_Leg(passage, level, step.end, uses))

    def _follow(self, first: _Leg) -> None:
        """Through an exit, and through any others that the hero comes to before landing."""
        game, legs = self._game, [first]
        for passage, level, left, uses in legs:
            exit = level.layout.things_by_id[left.exit]
            use = next(use for use in exit.uses if use.travels)
            way = use.travels
            assert way
            needs = [passage.needs, (exit.condition or ALWAYS).formula, use.needs]
            needs += [travel.passing_condition(game, level.id, way.level).formula] if way.level else []
            if not way.on_foot and travel.portals_wait_for_clearing(game, level.id):
                needs.append(Fact(StoryCounter("cleared", level.id)))
            how: How = "exit" if way.on_foot else "portal"
            if passage.how == "foot":
                passage = replace(passage, how=how, thing=exit.id)
            else:
                passage = replace(passage, through=(*passage.through, level.id))
            passage = replace(passage, needs=consistent(needs))
            if way.level is None or not travel.is_on_foot(game, way):
                self._arrive(replace(passage, end=self._rested_at(way)), uses)
                continue
            beyond = self._levels[way.level]
            for step in beyond.arrivals(way, left):
                for more, is_sure in beyond.readings(step):
                    further = replace(
                        passage, needs=consistent([passage.needs, more]), is_sure=passage.is_sure and is_sure
                    )
                    further_uses = uses if step.uses is None else (beyond.id, step.uses)
                    if step.start != ARRIVAL:
                        further = Passage(beyond.regions[step.start], passage.end, more, is_sure=False)
                    if isinstance(step.end, int):
                        self._arrive(replace(further, end=beyond.regions[step.end]), further_uses)
                        continue
                    onwards = _Leg(further, beyond, beyond.flown_through(step.end), further_uses)
                    if further.needs != FALSE and not any(_outdoes(leg, onwards) for leg in legs):
                        legs.append(onwards)

    def _arrive(self, passage: Passage, uses: tuple[str, int] | None) -> None:
        if passage.needs != FALSE and (passage, uses) not in self._arrived:
            self._arrived.add((passage, uses))
            (self._access[uses] if uses else self._between_levels).append(passage)

    def _rested_at(self, way: Destination) -> Region:
        if way.level is None:
            return self._world_map
        level = self._levels[way.level]
        return level.spawns[level.layout.entrances[way.entrance].id if way.entrance else None]

    def _without_what_is_out_of_reach(self, start: Region, kept: list[Region]) -> Atlas:
        """A retry can put the hero on the floor under any checkpoint or bed that they have come to."""
        ends: dict[Region, list[Region]] = defaultdict(list)
        for (id, thing), passages in self._access.items():
            spawn = self._levels[id].spawns.get(thing)
            for passage in passages:
                ends[passage.start] += [passage.end, spawn] if spawn else [passage.end]
        queue, reached = [start, *kept], {start, *kept}
        for region in queue:
            for end in (*(passage.end for passage in region.passages), *ends[region]):
                if end not in reached:
                    reached.add(end)
                    queue.append(end)
        if self._world_map not in reached:
            self._world_map.passages.clear()
        access = {key: [p for p in passages if p.start in reached] for key, passages in self._access.items()}
        spawns = (
            (id, thing, region)
            for id, level in self._levels.items()
            for thing, region in level.spawns.items()
        )
        return Atlas(
            roles=tuple(role.id for role in self._build.roles),
            start=start,
            world_map=self._world_map,
            regions=[
                region for level in self._levels.values() for region in level.regions if region in reached
            ],
            access={key: passages for key, passages in access.items() if passages},
            retries={(id, thing): region for id, thing, region in spawns if region in reached},
        )


def _holes(game: Game, level: str) -> list[int]:
    """The exits in the bottom of a map that always take a hero who falls into them."""
    return [
        thing.id
        for thing, use in game.layouts[level].uses()
        if (way := use.travels) and way.level and way.side == "bottom" and thing.condition is None
        if travel.passing_condition(game, level, way.level).formula == TRUE
        if not (way.shift and gates_in(way.level, game.layouts[way.level]))
    ]


def _parts(formula: Formula) -> set[Formula]:
    return set(formula.parts) if isinstance(formula, All) else {formula}


def _worth(passage: Passage) -> tuple[bool, int, int]:
    return not passage.is_sure, len(passage.through), len(_parts(passage.needs))


def _is_as_good(one: Passage, other: Passage) -> bool:
    return one.is_sure >= other.is_sure and _parts(one.needs) <= _parts(other.needs)


def _outdoes(one: _Leg, other: _Leg) -> bool:
    is_alike = (one.level, one.left.exit, one.uses) == (other.level, other.left.exit, other.uses)
    if not (is_alike and _is_as_good(one.passage, other.passage)):
        return False
    if isinstance(one.left, Leaving) and isinstance(other.left, Leaving):
        return covers(one.left, other.left)
    return True


def _is_implied(passage: Passage) -> bool:
    """By those already kept: on foot or by the same exit, in the levels that it goes through."""
    levels = {passage.start.level, passage.end.level, *passage.through}
    queue, reached = [passage.start], {passage.start}
    for region in queue:
        if region is passage.end:
            return True
        for other in region.passages:
            is_alike = other.how == "foot" or other.thing == passage.thing or bool(passage.through)
            if (
                is_alike
                and other.end not in reached
                and other.end.level in levels
                and _is_as_good(other, passage)
            ):
                reached.add(other.end)
                queue.append(other.end)
    return False
