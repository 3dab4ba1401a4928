"""Follows a route tick by tick, and gets back onto safe ground when knocked off it."""

from collections.abc import Callable, Iterator
from math import inf

from kithway.ground.chart import Chart, GroundRoute
from kithway.ground.keys import braking_distance, jump_on, keys, way_to
from kithway.ground.leaps import AT_PEAK, FULL, Flight, Leap
from kithway.ground.stands import ways_on
from kithway.ground.stretches import Spot
from kithway.world.commands import Commands
from kithway.world.world import World

SECOND_THOUGHTS = 10
"""Ticks between tries at saving a fall that seemed hopeless."""

NEAREST_REFUGES = 5
MISSES_A_PIXEL = 8

Detour = Callable[[Flight], float]
"""How far from the goal a flight would leave the hero."""


class Walker:
    def __init__(self, world: World, chart: Chart) -> None:
        self.world, self.chart = world, chart
        self.here: Spot | None = None
        """The safe ground that the hero is on, or is hopping over."""
        self._last: Spot | None = None
        self._route: GroundRoute | None = None
        self._flight: Flight | None = None
        self._took_off = 0
        self._ride: Leap | None = None
        """The leap under way, if it goes by aids. After a knock it may be taken up again."""
        self._tried_at_speed: Leap | None = None
        self._hopeless_until = self._misses = 0

    @property
    def has_a_hand_free(self) -> bool:
        """A swing would hold the hero up on a ladder, and a dash would cut it short."""
        return self._ride is None and not (self._flight and any(each.dash for each in self._flight.commands))

    def in_the_air(self, detour: Detour | None = None) -> Commands | None:
        """Call it first on each tick. It answers for as long as a leap or a fall needs the keys.

        Off the ground with no leap under way, it takes the way down with the least `detour`, if given.
        """
        world, body = self.world, self.world.hero.body
        if flight := self._flight:
            index = world.clock - self._took_off
            if index < len(flight.path) and flight.path[index] == (body.x, body.y):
                return flight.commands[index]
            self._flight = None
        below = self.chart.ground.below(body.x, body.y)
        is_hop = (
            self.here and below and below.stretch is self.here.stretch and world.hero.motion != "climbing"
        )
        if below and (below.y == body.y if body.grounded else is_hop):
            self.here = self._last = below
            self._ride = None
            return None
        self.here = None
        if world.can_act(world.hero) and world.clock >= self._hopeless_until:
            if flight := self._way_down(detour):
                return self._take_off(flight)
            self._hopeless_until = world.clock + SECOND_THOUGHTS
        # With nothing better to do, thrash towards the last good ground.
        way = way_to(world, body, self._last.x) if self._last else 0
        return keys(way, True, jump_on(world.hero))

    def follow(self, route: GroundRoute | None) -> None:
        self._route = route

    def onwards(self) -> Commands | None:
        """The next step of the route, or None if the hero has strayed from it."""
        route, here = self._route, self.here
        if route is None or here is None:
            return None
        if here.stretch is route.stand.spot.stretch:
            if route.stand.leap:
                return self._leap(iter([route.stand.leap]), route.stand.leap)
            return keys(way_to(self.world, self.world.hero.body, route.stand.spot.x), True)
        crossing = next((c for c in reversed(route.crossings) if c.start.stretch is here.stretch), None)
        if crossing is None or crossing.leap is None or crossing.flight is None:
            return None
        others = self.chart.leaps_for(crossing, thorough=True)
        commands = self._leap(others, crossing.leap, crossing.flight)
        if commands is None and not self.world.hero.statuses:
            self.chart.strike_out(crossing)
        return commands

    def _leap(self, others: Iterator[Leap], leap: Leap, planned: Flight | None = None) -> Commands | None:
        """Go to the leap's start, and make it once a rehearsal from just where the hero is comes off."""
        world, hero, body = self.world, self.world.hero, self.world.hero.body
        is_free = body.grounded and hero.cast is None and world.can_act(hero) and hero.motion == "free"
        if leap.aids and self._is_ground_unsettled():
            return keys(way_to(world, body, leap.start.x), True)
        self._ride = leap if leap.aids else None
        if is_free and self._has_stopped_at(leap.start):
            flights = (self._rehearse(one, planned) for some in ([leap], others) for one in some)
            flight = next(filter(None, flights), None)
            return self._take_off(flight) if flight else None
        is_close = abs(leap.start.x - body.x) <= abs(braking_distance(world, body)) + 2
        if planned and is_free and is_close and self._tried_at_speed is not leap:
            self._tried_at_speed = leap
            if flight := self._rehearse(leap, planned):
                return self._take_off(flight)
        return keys(way_to(world, body, leap.start.x), True)

    def _has_stopped_at(self, spot: Spot) -> bool:
        """A hero who starts off quickly may overshoot a pixel for ever, so each miss widens the mark."""
        body = self.world.hero.body
        if body.vx or self.here is None or self.here.stretch is not spot.stretch:
            return False
        off = abs(body.x - spot.x)
        self._misses += off < body.width
        return off <= 1 + self._misses // MISSES_A_PIXEL

    def _rehearse(self, leap: Leap, planned: Flight | None = None) -> Flight | None:
        self.chart.stand_in.mimic(self.world)
        flight = self.chart.stand_in.attempt(leap, self.chart.ground)
        if flight and planned:
            is_as_good = flight.landing.stretch is planned.landing.stretch and flight.hurts <= planned.hurts
            return flight if is_as_good else None
        return flight

    def _take_off(self, flight: Flight) -> Commands:
        self._flight, self._took_off, self._tried_at_speed = flight, self.world.clock, None
        self.here, self._misses = None, 0
        return flight.commands[0]

    def _is_ground_unsettled(self) -> bool:
        """Something has crumbled, and is not back yet."""
        return self.world.terrain != self.chart.ground.clearance.terrain

    def _way_down(self, detour: Detour | None) -> Flight | None:
        if self._ride and (flight := self._rehearse(self._ride)):
            return flight
        if detour is None and (flight := self._rescue()):
            return flight
        if detour is None:
            is_plain = not (self.chart.aids or self.chart.reach.dash or self.chart.reach.kicks)
            return None if is_plain else next(ways_on(self.chart, self.world), None)
        # From firm ground the first step that will do is best: a long ride would be blind to monsters.
        is_firm = self.world.hero.body.grounded and not any(
            aid.has_hero(self.world) for aid in self.chart.aids
        )
        best, least = None, inf
        for flight in ways_on(self.chart, self.world):
            if (cost := detour(flight)) < least or best is None:
                best, least = flight, cost
            if least == 0 or (is_firm and least < inf):
                break
        return best

    def _rescue(self) -> Flight | None:
        body, reach = self.world.hero.body, self.chart.reach
        far = reach.across(reach.height)
        spots = [s.spot(body.x, body.width) for s in self.chart.ground.between(body.x - far, body.x + far)]
        spots = [spot for spot in spots if abs(spot.x - body.x) <= reach.across(spot.y - body.y)]
        last = self._last.stretch if self._last else None
        spots.sort(key=lambda spot: (spot.stretch is not last, abs(spot.x - body.x) + abs(spot.y - body.y)))
        second_best = None
        for aim in spots[:NEAREST_REFUGES]:
            for hold, sag in ((0, None), (FULL if body.grounded else 0, AT_PEAK), (0, 0.5)):
                flight = self._rehearse(Leap(aim, aim, hold, sag=sag))
                if flight and flight.landing.stretch is aim.stretch and not flight.hurts:
                    return flight
                second_best = second_best or flight
        return second_best
