"""How high the hero's feet can be, once a flight has come so far."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate
from math import inf, sqrt
from typing import NamedTuple

from kithway.ground.envelope.powers import Powers
from kithway.world.physics.terrain import STEP
from kithway.world.tuning import Movement
from kithway.world.units import TICK, TICKS_PER_SECOND

ROUNDING = 2
"""Pixels. Bodies move by whole ones."""

LONGEST_FLIGHT = 20 * TICKS_PER_SECOND
"""Ticks. One that has not fallen off the map by then is taken never to come down."""


class Kit(NamedTuple):
    """What the hero has left for a flight."""

    first: float
    """The height of the take-off itself."""
    air_jumps: int
    dash: bool
    drift: float = 0
    """The speed of the platform that was left."""
    head_start: float = 0


class Arcs(dict[Kit, list[float]]):
    """For each kit, the height above the take-off after each stride. The last holds from then on."""

    def __init__(self, movement: Movement, powers: Powers, stride: int, depth: float) -> None:
        """`depth` is the furthest that anything can fall."""
        self._movement, self._powers, self._stride, self._depth = movement, powers, stride, depth
        self.grace = movement.ledge_grace + 2 * TICK
        """How long a foothold still counts after it is lost."""

    def __missing__(self, kit: Kit) -> list[float]:
        points = []
        for tick in range(LONGEST_FLIGHT):
            points.append(self._after(kit, tick * TICK))
            if points[-1][1] < -self._depth:
                break
        heights = [height for _, height in points]
        late = heights[len(heights) // 2 :]
        has_fallen = heights[-1] < -self._depth
        if self._powers.bounce == inf or (not has_fallen and max(late) > max(heights[: -len(late)])):
            self[kit] = [inf]
            return self[kit]
        # Time can be wasted, so whatever height is possible further on is possible here.
        best = list(accumulate(reversed(heights), max))[::-1]
        slack = STEP + ROUNDING + self._movement.corner_correction * kit.dash
        arc = self[kit] = []
        for (distance, _), height in zip(points, best, strict=True):
            # A flight may begin at the far side of its first cell, and end at the near side of its last.
            arc += [height + slack] * (int(distance / self._stride) + 3 - len(arc))
        arc.append(-inf if has_fallen else max(late) + slack)
        return arc

    def _after(self, kit: Kit, seconds: float) -> tuple[float, float]:
        """The furthest and the highest that the hero can be after a time, though not both by one flight."""
        movement, powers = self._movement, self._powers
        speed = powers.speed + kit.drift
        distance = speed * (seconds + TICK) + powers.head_start + kit.head_start
        hover, lift = max(self.grace, movement.lift_grace + TICK if kit.drift else 0), 0.0
        jumps = Counter({kit.first: 1})
        jumps[movement.air_jump_height] += kit.air_jumps
        dashes = int(kit.dash)
        if powers.bounce:
            # It gives back the air jumps and the dash.
            jumps[min(powers.bounce, self._depth)] += 1
            jumps[movement.air_jump_height] += kit.air_jumps
            dashes *= 2
        jumps[0] += dashes
        hover += dashes * (movement.dash_seconds + TICK)
        distance += dashes * max(0, movement.dash_distance - speed * movement.dash_seconds)
        for boost in powers.boosts:
            times = 1 + int(seconds / boost.period)
            jumps[boost.hop] += times
            distance += times * boost.distance
            hover, lift = hover + times * boost.hover, lift + times * boost.lift
        return distance, lift + _best_height(movement, +jumps, seconds - hover)


def _best_height(movement: Movement, jumps: Mapping[float, int], seconds: float) -> float:
    """After a time that is shared between some jumps. It is best to end them all at the same speed."""
    gravity, count = movement.gravity, sum(jumps.values())
    rising = sum(times * sqrt(2 * height / gravity) for height, times in jumps.items())
    falling = max(0, seconds - rising) / count
    speeding_up = min(falling, movement.fall_speed / gravity)
    fall = gravity * speeding_up**2 / 2 + movement.fall_speed * (falling - speeding_up)
    return sum(height * times for height, times in jumps.items()) - count * fall
