"""What the bot has worked out about getting round one level, as its ground now is."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice
from math import dist

from kithway.bot.ways.crossings import Crossing, Reach, crossings_from, leaps_between, running_leaps
from kithway.bot.ways.ground import Ground, Spot, Stretch
from kithway.bot.ways.leaps import AT_PEAK, Leap, StandIn, Touch, footwork
from kithway.world.physics.shapes import Rect
from kithway.world.units import TICK
from kithway.world.world import Loadout, World

LEAP_SECONDS = 0.4
"""What a leap costs beside its own time, so that walking is preferred."""

HURT_SECONDS = 60
NEAREST_STRETCHES = 8

TIME_TO_PRESS = 2
"""Ticks: one to see that a thing is in reach, and one for the key to act."""


@dataclass(frozen=True, slots=True)
class Stand:
    """Somewhere from which a thing can be done."""

    spot: Spot
    leap: Leap | None = None
    """It can be done only in the course of this leap."""
    delay: float = 0
    """How many seconds further the bot would go for something else."""


@dataclass(frozen=True, slots=True)
class GroundRoute:
    crossings: tuple[Crossing, ...]
    stand: Stand
    seconds: float


class Chart:
    def __init__(self, world: World, ground: Ground) -> None:
        self.ground = ground
        self.stand_in = StandIn(world)
        self.reach = Reach(self.stand_in.world)
        self.stands: dict[Hashable, list[Stand]] = {}
        """What the goals have worked out."""
        self._crossings: dict[tuple[Stretch, bool], list[Crossing]] = {}
        self._proven: dict[Stretch, list[Crossing]] = defaultdict(list)
        """What thorough searches have found, for any later search to use."""
        self._leads: dict[tuple[Stretch, Stretch], bool] = {}

    def route(self, start: Spot, stands: Sequence[Stand], thorough: bool = False) -> GroundRoute | None:
        """The quickest way to any of the stands."""
        route = self._search(start, stands, {})
        while route is None and stands and thorough and self._break_out(start, stands):
            route = self._search(start, stands, {})
        return route

    def leads(self, start: Spot, end: Spot) -> bool:
        key = start.stretch, end.stretch
        if key not in self._leads:
            self._leads[key] = self.route(start, [Stand(end)]) is not None
        return self._leads[key]

    def reachable(self, start: Spot) -> list[Stretch]:
        arrivals: dict[Stretch, list[tuple[int, float]]] = {}
        self._search(start, None, arrivals)
        return list(arrivals)

    def strike_out(self, crossing: Crossing) -> None:
        """The real hero could not do what the stand-in did."""
        crossing.leap = crossing.flight = None
        self._leads.clear()

    def leaps_past(self, area: Rect, touch: Touch, tries: int) -> Iterator[Stand]:
        """Leaps that bring the hero near enough to something in the air, and down again safely.

        There are so many tries from each of the nearest stretches.
        """
        x, far, width = area.centre_x, self.reach.across(0), self.reach.width
        stretches = self.ground.between(x - far, x + far)
        stretches.sort(key=lambda stretch: dist(stretch.spot(x)[1:], (x, area.bottom)))
        for here in stretches[:NEAREST_STRETCHES]:
            starts = dict.fromkeys(here.spot(x + way * 3 * width, width // 4) for way in (0, -1, 1))
            leaps = (
                leap
                for start in starts
                if abs(x - start.x) <= self.reach.across(area.bottom + 2 * self.ground.height - start.y)
                for leap in self._leaps_over(start, area, stretches)
            )
            for leap in islice(leaps, tries):
                self.stand_in.stand(leap.start)
                flight = self.stand_in.attempt(leap, self.ground, touch)
                if flight and flight.touches >= TIME_TO_PRESS:
                    yield Stand(leap.start, leap, HURT_SECONDS * flight.hurts)
                    if not flight.hurts:
                        break

    def _leaps_over(self, start: Spot, area: Rect, stretches: Iterable[Stretch]) -> Iterator[Leap]:
        x = round(area.centre_x)
        for there in stretches:
            aim = there.spot(x, self.reach.width)
            if abs(aim.x - start.x) <= self.reach.across(aim.y - start.y):
                yield from (Leap(start, aim, sag=sag) for sag in (None, AT_PEAK, 0))
                if aim.x != x:
                    yield from (Leap(start, aim, sag=sag, via=x, turn=True) for sag in (AT_PEAK, 0))
                if aim.y > start.y:
                    yield Leap(start, aim, hold=0)
                yield from running_leaps(start, aim, self.reach, (None, AT_PEAK, 0))

    def _search(
        self, start: Spot, stands: Sequence[Stand] | None, arrivals: dict[Stretch, list[tuple[int, float]]]
    ) -> GroundRoute | None:
        """A*, in which a crossing is tried only when it comes to the head of the queue."""
        if stands is not None and not stands:
            return None
        speed, order = self.reach.speed, count()
        on_stretch = defaultdict(list)
        for stand in stands or ():
            on_stretch[stand.spot.stretch].append(stand)
        xs = [stand.spot.x for stand in stands or ()]
        left, right = (min(xs), max(xs)) if xs else (-(1 << 30), 1 << 30)
        queue: list[tuple[float, int, float, tuple[Crossing, ...], Spot | Crossing | Stand]] = []

        def push(seconds: float, x: int, way: tuple[Crossing, ...], step: Spot | Crossing | Stand) -> None:
            at_least = seconds + max(left - x, x - right, 0) / speed
            heappush(queue, (at_least, next(order), seconds, way, step))

        def is_beaten(spot: Spot, seconds: float) -> bool:
            sooner = arrivals.get(spot.stretch, ())
            return any(then + abs(spot.x - x) / speed <= seconds + LEAP_SECONDS for x, then in sooner)

        push(0, start.x, (), start)
        while queue:
            _, _, seconds, way, step = heappop(queue)
            if isinstance(step, Stand):
                return GroundRoute(way, step, seconds)
            if isinstance(step, Crossing):
                if not is_beaten(step.aim, seconds) and self._works(step) and (flight := step.flight):
                    seconds += len(flight.commands) * TICK - abs(step.aim.x - step.start.x) / speed
                    push(seconds + HURT_SECONDS * flight.hurts, step.aim.x, (*way, step), flight.landing)
            elif not is_beaten(step, seconds):
                arrivals.setdefault(step.stretch, []).append((step.x, seconds))
                for stand in on_stretch.get(step.stretch, ()):
                    push(seconds + abs(stand.spot.x - step.x) / speed + stand.delay, stand.spot.x, way, stand)
                for crossing in (*self._from(step.stretch, False), *self._proven[step.stretch]):
                    if crossing.flight or not crossing.tried:
                        pixels = abs(crossing.start.x - step.x) + abs(crossing.aim.x - crossing.start.x)
                        push(seconds + pixels / speed + LEAP_SECONDS, crossing.aim.x, way, crossing)
        return None

    def _break_out(self, start: Spot, stands: Sequence[Stand]) -> bool:
        """Try everything for a way onto new ground, beginning nearest the goal."""
        reached, goal = self.reachable(start), stands[0].spot
        untried = [
            crossing
            for stretch in reached
            for crossing in self._from(stretch, True)
            if not crossing.tried and crossing.aim.stretch not in reached
        ]
        for crossing in sorted(untried, key=lambda c: abs(c.aim.x - goal.x) + abs(c.aim.y - goal.y)):
            if self._works(crossing):
                self._proven[crossing.start.stretch].append(crossing)
                self._leads.clear()
                return True
        return False

    def _from(self, stretch: Stretch, thorough: bool) -> list[Crossing]:
        if (stretch, thorough) not in self._crossings:
            self._crossings[stretch, thorough] = crossings_from(stretch, self.ground, self.reach, thorough)
        return self._crossings[stretch, thorough]

    def _works(self, crossing: Crossing) -> bool:
        if not crossing.tried:
            crossing.tried = True
            for leap in leaps_between(crossing.start, crossing.aim, self.reach, crossing.thorough):
                self.stand_in.stand(leap.start)
                flight = self.stand_in.attempt(leap, self.ground)
                if flight and flight.landing.stretch is crossing.aim.stretch:
                    if not (flight.hurts and crossing.flight):
                        crossing.leap, crossing.flight = leap, flight
                    if not flight.hurts:
                        break
        return crossing.flight is not None


class Atlas:
    """A chart for each state of each level's ground, and each way in which the hero can move."""

    def __init__(self) -> None:
        self._grounds: dict[Hashable, Ground] = {}
        self._charts: dict[Ground, list[tuple[Loadout, Chart]]] = defaultdict(list)

    def chart_of(self, world: World) -> Chart:
        absent, loadout = world.facts.absent, footwork(world.loadout)
        harmless = frozenset(h.shape.id for h in world.layout.hazards if h.shape.id in absent)
        key = world.terrain, harmless, world.rules.movement, loadout.size
        if key not in self._grounds:
            self._grounds[key] = Ground(StandIn(world).world)
        ground = self._grounds[key]
        chart = next((chart for known, chart in self._charts[ground] if known == loadout), None)
        if chart is None:
            chart = Chart(world, ground)
            self._charts[ground].append((loadout, chart))
        return chart
