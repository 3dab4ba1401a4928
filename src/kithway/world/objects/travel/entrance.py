"""Where the hero arrives from another level."""

from collections.abc import Iterator

from pydantic import Field

from kithway.schema import Id
from kithway.world.objects.context import MapContext
from kithway.world.objects.thing import Thing


class Entrance(Thing):
    """A point to arrive at. A map with one needs no `PlayerSpawn`, unless the game starts there."""

    format = 2
    named = "id"
    colour = "#40C0FF"
    also_called = ("arrival", "entry")
    needs_reaching = False

    name: Id = Field(alias="id")

    @property
    def subject(self) -> str:
        return self.name

    def faults(self, context: MapContext) -> Iterator[str]:
        (x, y), bounds = self.foot, context.bounds
        if not (bounds.left <= x <= bounds.right and bounds.top <= y <= bounds.bottom):
            yield "it is outside the map; move it in"
        if self.condition:
            yield "an entrance cannot have a condition; give that to the exit which leads here"
        first = next(
            other for other in context.things if isinstance(other, Entrance) and other.name == self.name
        )
        if first.id != self.id:
            yield f"object {first.id} is an entrance of the same name; rename one of them"
