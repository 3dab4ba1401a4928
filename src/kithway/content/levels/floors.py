"""Where an object that is drawn as a point comes to stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kithway.logic.conditions import Condition
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Shape
from kithway.world.physics.terrain import Terrain

SLACK = 4
"""A point put this far under a platform's top was meant to be on it."""


def floor_at(terrain: Terrain, x: float, y: float) -> int | None:
    """The surface under a point, or over it if the point is buried."""
    return terrain.ground_below(min(x, terrain.bounds.right - 1), y - SLACK)


@dataclass(frozen=True, slots=True)
class Floors:
    terrain: Terrain
    """With all the ground, conditional or not."""
    solids: Sequence[Shape]
    platforms: Sequence[Shape]
    conditions: Mapping[int, Condition]

    def under(self, thing: Thing) -> int | None:
        """A wall that may be absent lifts nothing onto its top, unless that is the nearest surface."""
        x, y = thing.foot
        floor = floor_at(self.terrain, x, y)
        if floor is None or floor >= y - SLACK or not self.conditions:
            return floor
        sure = [shape for shape in self.solids if self.conditions.get(shape.id) in (None, thing.condition)]
        without = floor_at(Terrain(self.terrain.bounds, sure, self.platforms), x, y)
        return without if without is not None and abs(without - y) < y - floor else floor
