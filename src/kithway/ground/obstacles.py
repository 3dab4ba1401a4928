"""Where the way to something ends, when no route leads there."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from kithway.ground.chart import Chart
from kithway.ground.stretches import Ground, Spot
from kithway.world.physics.shapes import Point, Span
from kithway.world.physics.terrain import WALL


def end_of_the_way(chart: Chart, start: Spot, goal: Point) -> tuple[Spot, bool]:
    """The reachable spot that is nearest to the goal through open air, and whether any air joins the two.

    As the crow flies, the nearest spot is often in another passage, with rock between.
    """
    ground, reachable = chart.ground, chart.reachable(start)
    x, y = round(goal[0]), round(goal[1])
    bottom = ground.clearance.terrain.bounds.bottom
    stride = max(1, ground.width // 4)
    # A thing may stand closer to a wall than the hero can.
    near = sorted(range(x - ground.width, x + ground.width + 1, stride), key=lambda other: abs(other - x))
    air = ((at, span) for at in near for span in _air(ground, at, bottom))
    queue = deque(
        [first] if (first := next((a for a in air if a[1][0] <= y <= a[1][1] + stride), None)) else []
    )
    seen = set(queue)
    while queue:
        at, (top, floor) = queue.popleft()
        spots = [stretch.spot(at) for stretch in reachable if stretch.left <= at <= stretch.right]
        if spots := [spot for spot in spots if top <= spot.y <= floor]:
            return min(spots, key=lambda spot: abs(spot.y - y)), True
        for beside in (at - stride, at + stride):
            for span in _air(ground, beside, bottom):
                if span[0] <= floor and top <= span[1] and (beside, span) not in seen:
                    seen.add((beside, span))
                    queue.append((beside, span))
    spots = [stretch.spot(x) for stretch in reachable]
    return min(spots, key=lambda spot: abs(spot.x - x) + abs(spot.y - y)), False


def _air(ground: Ground, x: int, bottom: float) -> Iterator[Span]:
    """The heights at which the hero fits, leaving out the void under the map."""
    column = ground.clearance[x]
    if column is not WALL:
        for top, below in pairwise(column.walls):
            if column.fits(top) and top < bottom:
                yield top, min(below - 1, int(bottom))
