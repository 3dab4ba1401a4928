"""A journey through a game of rooms, doors and abilities, where the way is found on the ground's atlas."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf

from kithway.bot.controller import Controller
from kithway.bot.errands import Errand
from kithway.bot.itinerary import Itinerary
from kithway.bot.journey import MOST_RETURNS, Journey
from kithway.bot.patience import MOST_DEATHS
from kithway.bot.stuck import GaveUp, LeftTheLevel, OffRoute, Unreached
from kithway.check import RouteStep
from kithway.check.model.formulas import facts_in
from kithway.check.route_on_foot import stops_for
from kithway.ground.atlas import Passage, Region
from kithway.ground.bearings import Bearings, Ways
from kithway.ground.gates import USED
from kithway.ground.leaps import Flight
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula
from kithway.play import Refused, Travel, travel
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.exit import Seam

Ends = Sequence[Passage]
"""The ways of access to somewhere. Any one will do."""

MOST_VISITS = 4
"""To any one region, on the way to one place. A fight may throw the hero back through an exit."""


def _anywhere_in(regions: Iterable[Region]) -> Ends:
    return [Passage(region, region) for region in regions]


class JourneyOnFoot(Journey):
    def __init__(self, controller: Controller, itinerary: Itinerary, seed: int, careless: bool) -> None:
        super().__init__(controller, itinerary, seed, careless)
        self._deaths_before = self._play.state.deaths
        self._tried_to_open: set[tuple[Fact, int]] = set()

    @property
    def _bearings(self) -> Bearings:
        assert self._itinerary.bearings
        return self._itinerary.bearings

    def unreached(self) -> list[Unreached]:
        game, been_in = self._play.game, self._controller.tallies
        ways_out = ((level, thing) for level in been_in for thing in self._ways_out(level))
        return [
            Unreached.of(game, level, thing)
            for level, thing in ways_out
            if not (isinstance(thing, Seam) or self._bearings.has_a_way_to(level, thing.id))
        ]

    def _ways_out(self, level: str, to: str | None = None) -> list[Thing]:
        uses = self._play.layouts[level].uses()
        return [thing for thing, use in uses if use.travels and to in (None, use.travels.level)]

    def _take_step(self, step: RouteStep) -> None:
        if step.kind in ("enter", "leave"):
            self._itinerary.steps.popleft()  # The way to each place is found when it is needed.
            return
        if (level := step.level) and not self._is_in_conversation_for(step):
            self._say_goodbye()
            if step.kind in ("hunt", "defeat", "clear"):
                self._leave_if_hunted_out(step)
            for ends in stops_for(self._bearings, step.kind, level, step.thing, step.item or step.monster):
                self._go_to(step, ends)
        try:
            super()._take_step(step)
        except Refused:
            if step.kind == "talk" and not self._play.story.pending:
                # The route allows hours for going to a level, which walking there does not take.
                self._say_goodbye()
                self._sleep(1)
            raise
        self._deaths_before = self._play.state.deaths

    def _go_to(self, step: RouteStep, ends: Ends) -> None:
        """Come into the step's level, with nothing left in the way. Failing that, go as near as can be."""
        if self._approach(ends):
            return
        if self._itinerary.follows_the_ground or self._open_more_ground():
            raise OffRoute
        assert step.level
        if not self._approach(_anywhere_in(self._bearings.regions_in(step.level))):
            self._go_to_where_the_way_ends(step.level)
            raise GaveUp(self._itinerary.lost(f'the level "{step.level}"', "cut_off"))

    def _open_more_ground(self) -> bool:
        """Ask for a route to each key, lever or ability that leads somewhere new, so as not to blame it."""
        ways = Ways(self._bearings.locate(self._play.world), self._holds)
        reached = ways.regions
        shut = (p.needs for at in reached for p in at.passages if p.is_sure and not ways.leads_to(p.end))
        lacking = (fact for needs in shut for fact in facts_in(needs) if not self._holds(fact))
        new = [fact for fact in dict.fromkeys(lacking) if (fact, len(reached)) not in self._tried_to_open]
        self._tried_to_open.update((fact, len(reached)) for fact in new)
        self._itinerary.to_open = new
        return bool(new)

    def _go_to_where_the_way_ends(self, goal: str) -> None:
        """Make for the exit that leads on towards a level from the nearest one in reach, and so get stuck."""
        beyond = [goal]
        for end in beyond:
            for level in self._play.levels:
                if level in beyond or not (exits := self._ways_out(level, to=end)):
                    continue
                if self._approach(_anywhere_in(self._bearings.regions_in(level))):
                    if not any(self._is_in_reach(level, exit) for exit in exits):
                        self._attempt(Errand(visit=exits))
                    return
                beyond.append(level)

    def _is_in_reach(self, level: str, thing: Thing) -> bool:
        ways = Ways(self._bearings.locate(self._play.world), self._holds)
        return ways.best(self._bearings.access.get((level, thing.id), ())) is not None

    def _leave_if_hunted_out(self, step: RouteStep) -> None:
        """Monsters come back only when their level is entered again."""
        world = self._play.world
        if world is None or world.level.id != step.level:
            return
        state, rules = world.state, self._play.rules
        left = {monster.origin.spawn_point for monster in state.monsters}
        left |= {arrival.origin.spawn_point for arrival in state.arrivals}
        left |= {point.id for point in world.layout.spawn_points if point.id not in state.fired}
        left |= {arena.id for arena in world.arenas_left()}
        if step.kind == "clear":
            # A route clears a level a second time for the sake of its monsters.
            is_spent = world.is_clear and self._play.story.has_cleared(world.level.whole)
        else:
            prey = (
                fight.id
                for fight in world.layout.fights
                if step.monster in fight.monsters or any(loot.item == step.item for loot in fight.loot(rules))
            )
            is_spent = left.isdisjoint(prey) and not any(drop.item == step.item for drop in state.drops)
        if is_spent:
            regions = (*self._bearings.regions, self._bearings.world_map)
            self._approach(_anywhere_in(region for region in regions if region.level != step.level))

    def _sleep(self, days: int) -> None:
        bearings, levels, layouts = self._bearings, self._play.levels, self._play.layouts
        regions = (*bearings.regions, bearings.world_map)
        free = (r for r in regions if travel.can_rest_without_a_bed(levels[r.level] if r.level else None))
        beds = ((level, bed.id) for level in levels for bed in travel.beds(layouts[level]))
        if not self._approach(
            [*_anywhere_in(free), *(end for bed in beds for end in bearings.access.get(bed, ()))]
        ):
            raise GaveUp(self._itinerary.lost("somewhere to sleep", "cut_off"))
        super()._sleep(days)

    def _approach(self, ends: Ends) -> bool:
        """Go from level to level until the nearest of the ends is in this one. False if none is open."""
        visits: Counter[object] = Counter()
        while True:
            if self._play.state.deaths - self._deaths_before >= MOST_DEATHS:
                raise GaveUp(self._itinerary.lost("the next room", "too_hard"))
            with suppress(LeftTheLevel):
                if self._play.world:
                    self._outing.come_down(lambda flight: self._passages_left(flight, ends))
                region = self._bearings.locate(self._play.world)
                ways = Ways(region, self._holds)
                if (end := ways.best(ends)) is None:
                    return False
                visits[region.level, region.place] += 1
                if visits[region.level, region.place] > MOST_VISITS + MOST_DEATHS:
                    raise GaveUp(self._itinerary.lost(f'the level "{end.start.level}"', "no_progress"))
                if not any(map(self._pass, [*ways.way_to(end.start), end])):
                    return True

    def _pass(self, passage: Passage) -> bool:
        """Do what it takes beyond walking and leaping. Returns whether that led out of the level."""
        world = self._play.world
        for id in passage.breaks if world else ():
            self._work(self._outing.world.layout.things_by_id[id])
        if world and passage.thing is not None:
            self._work(world.layout.things_by_id[passage.thing])
            if self._play.world is world and passage.how != "foot":
                raise OffRoute
        elif passage.end.level != passage.start.level:
            self._controller.act(Travel(passage.end.level))
        return self._play.world is not world

    def _passages_left(self, flight: Flight, ends: Ends) -> float:
        region = self._bearings.region_after(self._outing.world.level.id, flight)
        ways = Ways(region, self._holds) if region else None
        end = ways.best(ends) if ways else None
        return len(ways.way_to(end.start)) if ways and end else inf

    def _holds(self, formula: Formula) -> bool:
        def value(counter: StoryCounter) -> int:
            if counter.kind != USED:
                return self._play.story.value(counter)
            return any((str(taken.thing), taken.level) == counter[1:] for taken in self._play.state.taken)

        return formula.holds(value)

    def _walk_out(self) -> Thing | None:
        return None

    def _attempt(self, errand: Errand) -> Thing | None:
        """The atlas knows of a way, so a failure is first put down to a door that shut or to a fall."""
        try:
            return self._outing.run(self._with_extras(errand))
        except GaveUp as giving_up:
            place = self._outing.world.level.id, giving_up.goal.key[1] if giving_up.goal else 0
            self._returns[place] += 1
            is_ground = giving_up.stuck.reason in ("out_of_reach", "walled_in", "no_way_out")
            if not (is_ground and self._itinerary.follows_the_ground) or self._returns[place] > MOST_RETURNS:
                raise
            self._itinerary.obstacles[place] = giving_up.stuck
            raise OffRoute from giving_up
