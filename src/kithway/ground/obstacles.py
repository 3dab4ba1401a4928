"""Where the way to something ends, when no route leads there."""

from collections import deque

from kithway.ground.air import air_at
from kithway.ground.chart import Chart
from kithway.ground.stretches import Spot
from kithway.world.physics.shapes import Point


def end_of_the_way(chart: Chart, start: Spot, goal: Point, height: float = 0) -> tuple[Spot, bool]:
    """The reachable spot that is nearest to the goal through open air, and whether any air joins the two.

    As the crow flies, the nearest spot is often in another passage, with rock between. A goal with a
    `height` reaches that far above its point, which may be in the floor.
    """
    ground, reachable = chart.ground, chart.reachable(start)
    x, y = round(goal[0]), round(goal[1])
    stride = max(1, ground.width // 4)
    # A thing may stand closer to a wall than the hero can.
    near = sorted(range(x - ground.width, x + ground.width + 1, stride), key=lambda other: abs(other - x))
    air = ((at, span) for at in near for span in reversed([*air_at(ground, at)]))
    first = next(
        ((at, (top, floor)) for at, (top, floor) in air if top <= y <= floor + stride + height), None
    )
    queue = deque([first] if first else [])
    seen = set(queue)
    while queue:
        at, (top, floor) = queue.popleft()
        spots = [stretch.spot(at) for stretch in reachable if stretch.left <= at <= stretch.right]
        if spots := [spot for spot in spots if top <= spot.y <= floor]:
            return min(spots, key=lambda spot: abs(spot.y - y)), True
        for beside in (at - stride, at + stride):
            for span in air_at(ground, beside):
                if span[0] <= floor and top <= span[1] and (beside, span) not in seen:
                    seen.add((beside, span))
                    queue.append((beside, span))
    spots = [stretch.spot(x) for stretch in reachable]
    return min(spots, key=lambda spot: abs(spot.x - x) + abs(spot.y - y)), False
