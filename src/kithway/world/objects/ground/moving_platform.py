"""Ground that goes to and fro. `world/physics/movers.py` places it, and `carrying.py` moves what it meets."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from kithway.schema import Seconds
from kithway.world.objects.context import MapContext
from kithway.world.objects.looks import GOLD, IRON, WOOD, Sketch, oval
from kithway.world.objects.looks import path as svg_path
from kithway.world.objects.properties import DERIVED, PathProperty
from kithway.world.objects.thing import Thing
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Point
from kithway.world.tuning import Speed

_PLANK = (
    svg_path("M-50 -100H50V0H-50Z", IRON)
    + svg_path("M-50 -100H50V-55H-50Z", WOOD)
    + oval(0, -28, 6, 12, GOLD)
)


class MovingPlatform(Thing):
    """A one-way rectangle that goes to and fro along the polyline that `path` refers to, at `speed` 100 px a
    second, and waits `wait` 1 second at each end. With `solid` it pushes too.
    """

    format = 2
    colour = "#4F9DFF"
    also_called = ("lift", "elevator", "mover")
    needs_area = True
    needs_reaching = False
    sketch = Sketch("moving_platform", (32, 16), _PLANK, fit="repeats")

    path: PathProperty = None
    speed: Speed = 100
    wait: Seconds = 1
    solid: bool = False
    offsets: Annotated[tuple[Point, ...], DERIVED] = ()
    """The points of its path, measured from the first."""

    def completed(self, context: MapContext) -> Self:
        return self.with_fields(offsets=context.offsets_along(self.path))

    def faults(self, context: MapContext) -> Iterator[str]:
        yield from super().faults(context)
        yield from context.path_faults(self.path)

    @cached_property
    def mover(self) -> Mover | None:
        if not self.offsets:
            return None
        return Mover(self.id, self.area, self.offsets, self.speed, self.wait, solid=self.solid)
