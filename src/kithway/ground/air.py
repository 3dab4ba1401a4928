"""The open air of a level: where the hero would fit, if they could fly."""

from collections.abc import Iterator
from itertools import pairwise

from kithway.ground.stretches import Ground, Spot
from kithway.world.physics.shapes import Span
from kithway.world.physics.terrain import WALL


def air_at(ground: Ground, x: int) -> Iterator[Span]:
    """The heights at which the hero fits, leaving out the void under the map."""
    column, bottom = ground.clearance[x], ground.clearance.terrain.bounds.bottom
    if column is not WALL:
        for top, below in pairwise(column.walls):
            if column.fits(top) and top < bottom:
                yield top, min(below - 1, int(bottom))


def is_through_rock(ground: Ground, start: Spot, end: Spot) -> bool:
    """Whether a flier could not get from one spot to the other without turning back."""
    way = 1 if end.x > start.x else -1
    column = ground.clearance[start.x]
    spans = [(top, floor) for top, floor in air_at(ground, start.x) if top <= start.y <= floor]
    for x in (*range(start.x, end.x, way * max(1, ground.width // 2)), end.x):
        if ground.clearance[x] is not column:
            column = ground.clearance[x]
            spans = [
                (top, floor)
                for top, floor in air_at(ground, x)
                if any(top <= b and a <= floor for a, b in spans)
            ]
    return not any(top <= end.y <= floor for top, floor in spans)
