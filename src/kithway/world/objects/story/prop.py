"""Something to look at or use that is not a person."""

from collections.abc import Iterator
from functools import cached_property

from kithway.language import phrase
from kithway.schema import EventId, Text
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.looks import GOLD, STONE, Appearance, Prompt, Sketch, path
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use

_STELE = path("M-34 -14V-76Q0 -118 34 -76V-14Z", STONE) + path("M-48 -16H48V0H-48Z", "#6A5A70")


class Prop(Thing):
    """Interacting with it starts its event, while that is open. `text` is then the prompt, such as "Read".
    With no event, `text` is shown when near.
    """

    format = 2
    named = "event"
    also_called = ("interactable", "examine")
    size = (48, 64)
    sketch = Sketch("prop", (48, 64), _STELE + path("M0 -74L14 -54L0 -34L-14 -54Z", GOLD))

    event: EventId | None = None
    text: Text | None = None

    def faults(self, context: MapContext) -> Iterator[str]:
        if not self.event and not self.text:
            yield 'it does nothing; name it after its event, or give it "event" or "text"'

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return (Use(event=self.event),) if self.event else ()

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(text=None if self.event else self.text)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Examine"), text=self.text)
