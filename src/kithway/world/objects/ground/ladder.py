"""Something to climb. `world/hero/ladders.py` does the climbing."""

from typing import Annotated, Self

from kithway.world.objects.context import MapContext
from kithway.world.objects.looks import PALE_WOOD, WOOD, Sketch, path
from kithway.world.objects.properties import DERIVED
from kithway.world.objects.thing import Block, Thing
from kithway.world.physics.shapes import Rect

_RUNGS = path("M-40 -82H40V-68H-40ZM-40 -32H40V-18H-40Z", PALE_WOOD)
_RAILS = path("M-46 -104H-34V4H-46ZM34 -104H46V4H34Z", WOOD)


class Ladder(Thing):
    """A rectangle, or a tile's class. Up and down climb it, and its top is a platform."""

    format = 2
    colour = "#4F9DFF"
    also_called = ("rope", "vine", "vines", "climbable")
    needs_area = True
    needs_reaching = False
    sketch = Sketch("ladder", (40, 40), _RUNGS + _RAILS, fit="repeats")

    has_top: Annotated[bool, DERIVED] = True
    """It is not the lower part of a longer ladder."""

    def completed(self, context: MapContext) -> Self:
        x, y = self.area.centre_x, self.area.top
        others = (other for other in context.things if isinstance(other, Ladder) and not other.condition)
        above = (
            o.area for o in others if o.area.left <= x <= o.area.right and o.area.top < y <= o.area.bottom
        )
        return self.with_fields(area=Rect(*map(round, self.area)), has_top=next(above, None) is None)

    @property
    def block(self) -> Block | None:
        return Block(self.area._replace(bottom=self.area.top + 1), one_way=True) if self.has_top else None
