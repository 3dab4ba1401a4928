"""What the bot has worked out about getting round one level, as its ground now is."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count, dropwhile
from math import dist

from kithway.ground.aids import aids_in
from kithway.ground.air import Pockets, is_through_rock
from kithway.ground.crossings import Crossing, crossings_from, leaps_between
from kithway.ground.leaps import Leap
from kithway.ground.stand_in import StandIn, for_moving
from kithway.ground.stretches import Ground, Spot, Stretch
from kithway.world.objects.travel.exit import Exit
from kithway.world.physics.shapes import Rect
from kithway.world.units import TICK
from kithway.world.world import Loadout, World

LEAP_SECONDS = 0.4
"""What a leap costs beside its own time, so that walking is preferred."""

HURT_SECONDS = 60

MOST_GUESSES = 1000
"""In one search for the quickest way. A level that has more is a maze, where any good way must do."""

DOUBT = 4
"""In a maze, an untried leap counts as this many times its length, so that short and sure ones come first."""

LOYALTY = 10
"""In a maze, a new way must be this many times as quick as the one that the bot is already on."""

LAST_OF_ALL = 1e6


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


Arrivals = dict[Stretch, list[tuple[int, float]]]
"""At which x and after how many seconds a search has come onto each stretch."""


class Chart:
    def __init__(self, world: World, ground: Ground) -> None:
        self.ground, self._bounds = ground, world.layout.bounds
        self.stand_in = StandIn(world)
        self.reach, self.aids = self.stand_in.reach, aids_in(world)
        self._pockets = Pockets(ground, [exit.area for exit in _exits_at_the_top(world)])
        self._boardings: dict[Stretch, list[Leap]] = {}
        self.stands: dict[Hashable, list[Stand]] = {}
        """What the goals have worked out."""
        self._crossings: dict[tuple[Stretch, bool], list[Crossing]] = {}
        self._proven: dict[Stretch, list[Crossing]] = defaultdict(list)
        """What thorough searches have found, for any later search to use."""
        self._leads: dict[tuple[Stretch, Stretch], bool] = {}
        self._is_a_maze = False
        self._last_ways: dict[Stretch, tuple[Crossing, ...]] = {}
        """In a maze, the way that was last found to each stretch. Keeping to it stops the bot dithering."""

    def route(self, start: Spot, stands: Sequence[Stand], thorough: bool = False) -> GroundRoute | None:
        """The quickest way to any of the stands, or in a maze a good one."""
        route = self._search(start, stands, {})
        while route is None and stands and thorough and self._break_out(start, stands):
            route = self._search(start, stands, {})
        return route

    def leads(self, start: Spot, end: Spot) -> bool:
        key = start.stretch, end.stretch
        if key not in self._leads:
            self._leads[key] = self.route(start, [Stand(end)]) is not None
        return self._leads[key]

    def may_touch(self, start: Spot, area: Rect) -> bool:
        """False if rock shuts an area off from a spot, so that no leap at it is worth trying."""
        feet = area.grown(self.ground.width / 2, 0)._replace(bottom=area.bottom + self.ground.height)
        return self._pockets.may_join(start, feet)

    def reachable(self, start: Spot) -> list[Stretch]:
        arrivals: Arrivals = {}
        self._search(start, None, arrivals)
        return list(arrivals)

    def strike_out(self, crossing: Crossing) -> None:
        """The real hero could not do what the stand-in did."""
        crossing.leap = crossing.flight = None
        self._leads.clear()

    def crossings(self, here: Stretch, thorough: bool = False) -> list[Crossing]:
        """The guesses at a way from a stretch to another. `works` tries one."""
        if (here, thorough) not in self._crossings:
            found = crossings_from(here, self.ground, self.reach, thorough)
            for boarding in () if thorough else self.boardings(here):
                for aim in self.landings_from(boarding.aids[-1].area):
                    if aim.stretch is not here:
                        found.append(Crossing(boarding.start, aim, False, boarding.aids))
            self._crossings[here, thorough] = [each for each in found if not self._is_onto_the_roof(each)]
        return self._crossings[here, thorough]

    def _is_onto_the_roof(self, crossing: Crossing) -> bool:
        start, aim, top = crossing.start, crossing.aim, self._bounds.top
        is_outside = aim.y <= top < start.y
        return is_outside and (aim.y < top - self.reach.height or is_through_rock(self.ground, start, aim))

    @property
    def everywhere(self) -> list[Stretch]:
        """Every stretch in the level. With aids, the way to something may begin far from it."""
        return self._indoors(self._bounds.left, self._bounds.right)

    def _indoors(self, left: float, right: float) -> list[Stretch]:
        """Every closed room has ground on top of it, and trying for that would be most of the work."""
        return [
            stretch for stretch in self.ground.between(left, right) if stretch.area.bottom > self._bounds.top
        ]

    def landings_from(self, area: Rect) -> list[Spot]:
        """On each stretch that a leap from an area might reach, the spot nearest to it. The nearest first."""
        far = self.reach.across(2 * self.reach.height + area.height)
        stretches = self._indoors(area.left - far, area.right + far)
        spots = [s.spot(area.centre_x, self.reach.width) for s in stretches if self.reach.joins(area, s.area)]
        return sorted(spots, key=lambda spot: dist(spot[1:], area.nearest(spot.x, spot.y)))

    def boardings(self, here: Stretch) -> list[Leap]:
        """For each aid that the hero can get onto from a stretch, a leap whose last aid it is."""
        if here not in self._boardings:
            found = self._boardings[here] = []
            left = [aid for aid in self.aids if self.may_touch(here.spot(here.left), aid.area)]
            width = self.reach.width
            for aid in [aid for aid in left if self.reach.joins(here.area, aid.area)]:
                x = aid.area.nearest(here.spot(aid.area.centre_x).x, 0)[0]
                starts = (x, aid.area.left - width, aid.area.right + width, here.left, here.right)
                spots = dict.fromkeys(here.spot(x, width // 4) for x in starts)
                near = (s for s in spots if self.reach.joins(Rect(s.x, s.y, s.x, s.y), aid.area))
                if leap := next(filter(self._boards, (Leap(s, s, aids=(aid,)) for s in near)), None):
                    found.append(leap)
                    left.remove(aid)
            for leap in found:
                for aid in [aid for aid in left if self.reach.joins(leap.aids[-1].area, aid.area)]:
                    if self._boards(longer := replace(leap, aids=(*leap.aids, aid))):
                        found.append(longer)
                        left.remove(aid)
        return self._boardings[here]

    def _boards(self, leap: Leap) -> bool:
        self.stand_in.stand(leap.start)
        return self.stand_in.can_board(leap, self.ground)

    def _search(self, start: Spot, stands: Sequence[Stand] | None, arrivals: Arrivals) -> GroundRoute | None:
        """With None for the stands, it only fills in the arrivals at all that can be reached."""
        if stands is not None and not stands:
            return None
        if not self._is_a_maze:
            route = self._search_for_the_quickest(start, stands, arrivals)
            if not self._is_a_maze:
                return route
            arrivals.clear()
        return self._search_a_maze(start, stands or (), arrivals)

    def _search_for_the_quickest(
        self, start: Spot, stands: Sequence[Stand] | None, arrivals: Arrivals
    ) -> GroundRoute | None:
        """A*, in which a crossing is tried only when it comes to the head of the queue."""
        speed, order, guesses = self.reach.speed, count(), 0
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
        while queue and not self._is_a_maze:
            _, _, seconds, way, step = heappop(queue)
            if isinstance(step, Stand):
                return GroundRoute(way, step, seconds)
            if isinstance(step, Crossing):
                if not is_beaten(step.aim, seconds) and self.works(step) and (flight := step.flight):
                    seconds += len(flight.commands) * TICK - abs(step.aim.x - step.start.x) / speed
                    push(seconds + HURT_SECONDS * flight.hurts, step.aim.x, (*way, step), flight.landing)
            elif not is_beaten(step, seconds):
                guesses += 0 if step.stretch in arrivals else len(self.crossings(step.stretch))
                self._is_a_maze = guesses > MOST_GUESSES
                arrivals.setdefault(step.stretch, []).append((step.x, seconds))
                for stand in on_stretch.get(step.stretch, ()):
                    push(seconds + abs(stand.spot.x - step.x) / speed + stand.delay, stand.spot.x, way, stand)
                for crossing in (*self.crossings(step.stretch, False), *self._proven[step.stretch]):
                    if crossing.flight or not crossing.tried:
                        pixels = abs(crossing.start.x - step.x) + abs(crossing.aim.x - crossing.start.x)
                        push(seconds + pixels / speed + LEAP_SECONDS, crossing.aim.x, way, crossing)
        return None

    def _search_a_maze(self, start: Spot, stands: Sequence[Stand], arrivals: Arrivals) -> GroundRoute | None:
        """It comes onto each stretch only once, and so tries little more than one leap for each."""
        speed, order = self.reach.speed, count()
        queue: list[tuple[float, int, tuple[Crossing, ...], Spot | Crossing | GroundRoute]] = []

        def push(rank: float, way: tuple[Crossing, ...], step: Spot | Crossing | GroundRoute) -> None:
            heappush(queue, (rank, next(order), way, step))

        def offer(way: tuple[Crossing, ...], stand: Stand, loyalty: float = 1) -> None:
            seconds = self._seconds(start, way, stand.spot) + stand.delay
            push(seconds / loyalty, way, GroundRoute(way, stand, seconds))

        for stand in stands:
            if way := self._rest_of_the_last_way(start, stand.spot):
                offer(way, stand, LOYALTY)
        push(0, (), start)
        while queue:
            rank, _, way, step = heappop(queue)
            if isinstance(step, GroundRoute):
                self._last_ways[step.stand.spot.stretch] = way
                return step
            if isinstance(step, Crossing):
                if step.aim.stretch in arrivals:
                    continue
                is_plain = not (step.tried or step.aids)
                if rank < LAST_OF_ALL and is_plain and is_through_rock(self.ground, step.start, step.aim):
                    push(LAST_OF_ALL + dist(step.start[1:], step.aim[1:]), way, step)
                elif self.works(step) and (flight := step.flight):
                    push(self._seconds(start, (*way, step), flight.landing), (*way, step), flight.landing)
            elif step.stretch not in arrivals:
                seconds = self._seconds(start, way, step)
                arrivals[step.stretch] = [(step.x, seconds)]
                for stand in (stand for stand in stands if stand.spot.stretch is step.stretch):
                    offer(way, stand)
                for crossing in (*self.crossings(step.stretch), *self._proven[step.stretch]):
                    if (crossing.flight or not crossing.tried) and crossing.aim.stretch not in arrivals:
                        length = dist(crossing.start[1:], crossing.aim[1:]) * (1 if crossing.tried else DOUBT)
                        push(seconds + (abs(crossing.start.x - step.x) + length) / speed, way, crossing)
        return None

    def _rest_of_the_last_way(self, start: Spot, end: Spot) -> tuple[Crossing, ...]:
        way = self._last_ways.get(end.stretch, ())
        rest = tuple(dropwhile(lambda crossing: crossing.start.stretch is not start.stretch, way))
        return rest if all(crossing.flight for crossing in rest) else ()

    def _seconds(self, start: Spot, way: Sequence[Crossing], end: Spot) -> float:
        x, pixels, seconds = start.x, 0, 0.0
        for crossing in way:
            assert crossing.flight
            seconds += (
                LEAP_SECONDS + len(crossing.flight.commands) * TICK + HURT_SECONDS * crossing.flight.hurts
            )
            x, pixels = crossing.flight.landing.x, pixels + abs(crossing.start.x - x)
        return seconds + (pixels + abs(end.x - x)) / self.reach.speed

    def _break_out(self, start: Spot, stands: Sequence[Stand]) -> bool:
        """Try everything for a way onto new ground, beginning nearest the goal."""
        reached, goal = self.reachable(start), stands[0].spot
        untried = [
            crossing
            for stretch in reached
            for crossing in self.crossings(stretch, True)
            if not crossing.tried and crossing.aim.stretch not in reached
        ]
        for crossing in sorted(untried, key=lambda c: abs(c.aim.x - goal.x) + abs(c.aim.y - goal.y)):
            if self.works(crossing):
                self._proven[crossing.start.stretch].append(crossing)
                self._leads.clear()
                return True
        return False

    def leaps_for(self, crossing: Crossing, thorough: bool) -> Iterator[Leap]:
        if crossing.aids:
            return iter([Leap(crossing.start, crossing.aim, aids=crossing.aids)])
        return leaps_between(crossing.start, crossing.aim, self.reach, thorough)

    def works(self, crossing: Crossing) -> bool:
        if not crossing.tried:
            crossing.tried = True
            if not self._pockets.may_join(crossing.start, Rect.around([crossing.aim[1:]])):
                return False
            for leap in self.leaps_for(crossing, crossing.thorough):
                self.stand_in.stand(leap.start)
                flight = self.stand_in.attempt(leap, self.ground, to_aim=True)
                if flight and flight.landing.stretch is crossing.aim.stretch:
                    if not (flight.hurts and crossing.flight):
                        crossing.leap, crossing.flight = leap, flight
                    if not flight.hurts:
                        break
        return crossing.flight is not None


def _exits_at_the_top(world: World) -> Iterator[Exit]:
    exits = (thing for thing in world.layout.things if isinstance(thing, Exit))
    return (exit for exit in exits if exit.side == "top" and exit.id not in world.facts.absent)


class Charts:
    """A chart for each state of each level's ground, and each way in which the hero can move."""

    def __init__(self) -> None:
        self._grounds: dict[Hashable, Ground] = {}
        self._charts: dict[Ground, list[tuple[Loadout, Chart]]] = defaultdict(list)

    def chart_of(self, world: World) -> Chart:
        layout, loadout, still = world.layout, for_moving(world.loadout), StandIn(world).world
        shaping = [hazard.shape.id for hazard in layout.hazards]
        shaping += [thing.id for thing in layout.things if thing.moves_hero or thing.mover or thing.block]
        key = still.terrain, world.facts.absent.intersection(shaping), world.rules.movement, loadout.size
        if key not in self._grounds:
            self._grounds[key] = Ground(still)
        ground = self._grounds[key]
        chart = next((chart for known, chart in self._charts[ground] if known == loadout), None)
        if chart is None:
            chart = Chart(world, ground)
            self._charts[ground].append((loadout, chart))
        return chart
