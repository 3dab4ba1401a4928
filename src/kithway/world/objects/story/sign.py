"""Words that show when the hero is near."""

from functools import cached_property

from kithway.schema import Text
from kithway.world.objects.looks import PALE_WOOD, POST, Appearance, Sketch, path
from kithway.world.objects.thing import Thing

_BOARD = path("M-46 -96H46V-42H-46Z", PALE_WOOD) + path("M-30 -78H30M-30 -60H14", "none")


class Sign(Thing):
    """Shown when near. `{jump}`, `{attack}`, `{interact}`, `{run}`, `{down}`, `{skill1}`, `{bag}` and so on
    become the player's keys.
    """

    named = "text"
    size = (40, 64)
    sketch = Sketch("sign", (56, 64), POST + _BOARD)

    text: Text

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(text=self.text)
