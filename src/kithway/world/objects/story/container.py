"""A chest, a jar or a haystack."""

from functools import cached_property

from kithway.language import phrase
from kithway.world.objects.context import Surroundings
from kithway.world.objects.looks import GOLD, WOOD, Appearance, Prompt, Sketch, path
from kithway.world.objects.story.pickup import Pickup


def _chest(lid: str) -> str:
    return path("M-46 -55H46V0H-46Z", WOOD) + lid + path("M-8 -62H8V-36H-8Z", GOLD)


class Container(Pickup):
    """The same, but it has to be rummaged in, and stays in sight when it is empty."""

    also_called = ("chest",)
    size = (48, 48)
    takes_time = True
    sketch = Sketch(
        "container",
        (60, 48),
        _chest(path("M-48 -55Q-48 -90 -24 -90H24Q48 -90 48 -55Z", "#AE7E56")),
        _chest(path("M-46 -55L-36 -96H36L46 -55Z", "#3A2420")),
    )

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(glints=True)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Rummage"))
