"""Guesses at where and how the hero might get from one stretch to another. None is trusted untried."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import sqrt

from kithway.ground.aids import Aid
from kithway.ground.leaps import AT_PEAK, FULL, Flight, Leap
from kithway.ground.stretches import Ground, Spot, Stretch
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP, WALL
from kithway.world.units import ticks
from kithway.world.world import World


@dataclass(eq=False, slots=True)
class Crossing:
    start: Spot
    aim: Spot
    thorough: bool
    """It is one of the many that are tried only when the likely ones lead nowhere."""
    aids: tuple[Aid, ...] = ()
    tried: bool = False
    leap: Leap | None = None
    flight: Flight | None = None


class Reach:
    """Generous bounds on what the hero can do, so that nothing hopeless is tried."""

    def __init__(self, world: World) -> None:
        self.movement = movement = world.rules.movement
        self.width = world.loadout.size[0]
        self.speed = max(1.0, max(movement.run_speed, movement.walk_speed) * world.loadout.stats.pace)
        self.jumps = [movement.jump_height] * (movement.jumps > 0) + [
            movement.air_jump_height
        ] * world.air_jumps
        self.dash = movement.dash_distance if "dash" in world.loadout.abilities else 0
        self.kicks = "wall_jump" in world.loadout.abilities
        self._clearance = world.terrain.clearance_for(*world.loadout.size)
        self.height = sum(self.jumps) + STEP
        self.useful_height = self.height * 0.9
        """As high as it gets with time left to strike."""
        self.run_up = round(self.speed * self.speed / movement.acceleration) + self.width // 2

    def across(self, drop: float, jumps: int | None = None) -> float:
        """How far the hero might get before having sunk by `drop`, which is negative for a climb."""
        heights, movement = self.jumps[:jumps], self.movement
        if -drop > sum(heights) + STEP:
            return -1
        seconds = sum(2 * sqrt(2 * height / movement.gravity) for height in heights) + movement.ledge_grace
        if drop > 0:
            seconds += sqrt(2 * drop / movement.gravity) + drop / movement.fall_speed / 2
        return seconds * self.speed + 2 * self.width + (self.dash if jumps is None else 0)

    def rise(self, body: Body) -> float:
        """How much higher its present speed will carry a body."""
        return min(body.vy, 0) ** 2 / (2 * self.movement.gravity)

    def has_wall(self, start: Spot, side: int) -> bool:
        """Whether a leap to one side might meet a wall to kick off."""
        xs = range(start.x, start.x + side * round(self.across(0)), side * self.width)
        columns = {self._clearance[x] for x in xs} - {WALL}
        heights = range(start.y - STEP, start.y - self.height - self.width, -self.width)
        return any(not column.fits(y) for column in columns for y in heights)

    def joins(self, start: Rect, end: Rect) -> bool:
        """Whether some leap might lead from one area to the other, by wall kicks too."""
        drop = max(end.bottom - start.top, 0) if self.kicks else end.bottom - start.top
        return max(end.left - start.right, start.left - end.right, 0) <= self.across(drop)


def crossings_from(here: Stretch, ground: Ground, reach: Reach, thorough: bool) -> list[Crossing]:
    margin = reach.across(reach.height * (6 if thorough else 2))
    found = []
    for there in ground.between(here.left - margin, here.right + margin):
        if there is not here:
            guesses = dict.fromkeys((_many_ends if thorough else _likely_ends)(here, there, reach.width))
            # A hero who is hurt by a hazard is thrown up by it, and so may get a long way across one.
            found += [
                Crossing(start, aim, thorough)
                for start, aim in guesses
                if abs(aim.x - start.x) <= min(margin, _farthest(reach, aim.y - start.y) * (1 + thorough))
            ]
    return found


def _farthest(reach: Reach, drop: int) -> float:
    return reach.across(max(drop, 0) if reach.kicks else drop)


def _likely_ends(here: Stretch, there: Stretch, width: int) -> Iterator[tuple[Spot, Spot]]:
    for way, own_end, near_end in ((1, here.right, there.left), (-1, here.left, there.right)):
        start, aim = here.spot(own_end, width // 4), there.spot(own_end + way * width, width)
        if (aim.x - start.x) * way > 0 or aim.y > start.y:
            yield start, aim
        start, aim = here.spot(near_end - way * width, width // 4), there.spot(near_end, width)
        if aim.y < start.y and (aim.x - start.x) * way > 0:
            yield start, aim
    left, right = max(here.left, there.left), min(here.right, there.right)
    if left <= right:
        yield here.spot((left + right) / 2), there.spot((left + right) / 2)


def _many_ends(here: Stretch, there: Stretch, width: int) -> Iterator[tuple[Spot, Spot]]:
    yield from _likely_ends(here, there, width)
    for end, widths in product((there.left, there.right), (-6, -3, -1, 1, 3, 6)):
        yield here.spot(end + widths * width, width // 4), there.spot(end, width // 2)
    for end, widths in product((here.left, here.right), (-3, 0, 3)):
        yield here.spot(end, width // 4), there.spot(end + widths * width, width // 2)
    overlap = range(max(here.left, there.left), min(here.right, there.right) + 1, width)
    if overlap:
        closest = min(overlap, key=lambda x: abs(here.spot(x).y - there.spot(x).y))
        yield here.spot(closest), there.spot(closest)


def leaps_between(start: Spot, aim: Spot, reach: Reach, thorough: bool) -> Iterator[Leap]:
    """The easiest first."""
    ahead, drop, here, there = aim.x - start.x, aim.y - start.y, start.stretch, aim.stretch
    way = 1 if ahead > 0 else -1
    if drop > 0:
        is_left = start.x - here.left < here.right - start.x
        via = here.left - 3 if is_left else here.right + 3
    else:
        via = there.left - 3 if way > 0 else there.right + 3
    is_under = here.left <= aim.x <= here.right

    if drop >= -STEP and abs(ahead) <= reach.across(max(0, drop), jumps=0):
        if is_under:
            yield Leap(start, aim, hold=1, down=True)
        if ahead or abs(via - start.x) <= reach.width:
            yield Leap(start, aim, hold=0, via=via if is_under else None)
    if drop > 0 and is_under and not thorough:
        return
    if not reach.jumps:
        yield from _with_abilities(start, aim, reach)
        return

    sags: list[float | None] = [None] if abs(ahead) <= reach.across(drop, jumps=1) else []
    if len(reach.jumps) > 1:
        sags += [AT_PEAK, 0, 0.5, 0.85] if thorough else [AT_PEAK if drop < 0 else 0]
    vias = (None, via) if ahead and (drop < 0 or is_under) else (None,)
    holds = (FULL, ticks(0.15), ticks(0.05), 0) if thorough else (FULL,)
    for hold, sag, detour in product(holds, sags, vias):
        yield Leap(start, aim, hold, sag=sag, via=detour)
    yield from running_leaps(start, aim, reach, sags, thorough)
    yield from _with_abilities(start, aim, reach)


def _with_abilities(start: Spot, aim: Spot, reach: Reach) -> Iterator[Leap]:
    sags: list[float | None] = [None, AT_PEAK, 0] if len(reach.jumps) > 1 else [None]
    if reach.dash and abs(aim.x - start.x) > reach.dash / 2:
        standing = (Leap(start, aim, hold, sag=sag) for sag in sags for hold in (FULL, 0))
        for leap in (*standing, *running_leaps(start, aim, reach, sags)):
            yield from (replace(leap, dash=dash) for dash in (AT_PEAK, 0))
    if reach.kicks and aim.y < start.y:
        way = 1 if aim.x > start.x else -1
        walls = [side for side in (way, -way) if reach.has_wall(start, side)]
        for turn, side, sag in product((False, True), (way, -way), sags[:2]):
            if side in walls:
                yield Leap(start, aim, sag=sag, turn=turn, kick=side)


def hops(start: Spot, aim: Spot, reach: Reach, *, can_jump: bool = True, rise: float = 0) -> Iterator[Leap]:
    """A few ways to a place from just where the hero is, which may be on an aid or in the air."""
    ahead, drop = aim.x - start.x, aim.y - start.y
    if abs(ahead) > _farthest(reach, round(drop + rise)):
        return
    # Round the end of the ledge that is in the way: the one underfoot, or the one aimed at.
    ledge = start.stretch if drop > 0 else aim.stretch
    via = min(ledge.left - 3, ledge.right + 3, key=lambda x: abs(x - start.x))
    vias = (None, via) if ledge.left < ledge.right else (None,)
    holds = (0, FULL) if can_jump else (0,)
    sags = (None, AT_PEAK if drop < 0 else 0) if len(reach.jumps) > 1 else (None,)
    yield from (Leap(start, aim, hold, sag=sag, via=via) for sag, hold, via in product(sags, holds, vias))
    if drop > 0:
        yield Leap(start, aim, hold=int(can_jump), down=True)
    for leap in _with_abilities(start, aim, reach):
        if leap.start is start and (can_jump or leap.kick or not leap.hold):
            yield leap if can_jump else replace(leap, hold=0)


def running_leaps(
    start: Spot, aim: Spot, reach: Reach, sags: Iterable[float | None], thorough: bool = False
) -> Iterator[Leap]:
    """With a run-up, if the start is at the brink."""
    here, way = start.stretch, 1 if aim.x > start.x else -1
    back = here.spot(start.x - way * reach.run_up, reach.width // 4)
    brink = here.right if way > 0 else here.left
    if aim.x != start.x and back != start and abs(brink - start.x) <= reach.width:
        over_the_edge = brink + way * round(reach.speed * reach.movement.ledge_grace * 0.7)
        for takeoff, sag in product((start.x, over_the_edge) if thorough else (start.x,), sags):
            yield Leap(back, aim, run_up=takeoff - back.x, sag=sag)
