"""Somewhere to rest."""

from functools import cached_property

from kithway.language import phrase
from kithway.world.objects.context import Surroundings
from kithway.world.objects.looks import CREAM, WOOD, Prompt, Sketch, oval, path
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use

_FRAME = path("M-49 -98H-42V-34H49V0H42V-14H-42V0H-49Z", WOOD)
_BEDDING = oval(-29, -58, 11, 16, CREAM) + path("M-20 -66H40Q48 -66 48 -34H-42V-46H-20Z", "#2A9D84")


class Bed(Thing):
    """Resting starts the next day."""

    size = (96, 48)
    sketch = Sketch("bed", (120, 48), _FRAME + _BEDDING)

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return (Use(rests=True),)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Rest until morning"))
