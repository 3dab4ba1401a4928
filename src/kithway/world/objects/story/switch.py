"""A lever that sets a flag."""

from collections.abc import Iterator
from functools import cached_property

from pydantic import Field

from kithway.language import phrase
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Fact
from kithway.schema import Id
from kithway.world.happenings import Switched, Used
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.looks import GOLD, IRON, PALE_WOOD, Prompt, Sketch, oval, path
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use


def _lever(degrees: int, colour: str) -> str:
    handle = path("M-5 -80H5V-10H-5Z", PALE_WOOD) + oval(0, -84, 13, 13, colour)
    return f'<g transform="rotate({degrees} 0 -10)">{handle}</g>' + path("M-34 0Q-30 -34 0 -34T34 0Z", IRON)


class Switch(Thing):
    """Used or struck, it sets the flag. With `toggle` the next use clears it, and with `seconds` it clears
    itself after that long.
    """

    format = 2
    named = "flag"
    colour = "#E09A38"
    also_called = ("lever", "button")
    size = (40, 56)
    can_be_struck = True
    verb = "switch"
    sketch = Sketch("switch", (56, 56), _lever(-32, "#DC3A2A"), _lever(32, GOLD))

    flag: Id
    toggle: bool = False
    seconds: float | None = Field(default=None, gt=0, le=3600)

    def faults(self, context: MapContext) -> Iterator[str]:
        if self.toggle and self.seconds:
            yield 'a switch is turned off by "toggle" or by "seconds"; remove one of them'

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        flag = self.on_when.counter
        on, off = (CounterChange(flag, "set", 1),), (CounterChange(flag, "set", 0),)
        if self.seconds:
            opaque = f'the timed switch "{self.flag}"'
            return (Use(changes=on, undo=off, undone_after=self.seconds, opaque=opaque),)
        turning_on = Use(needs=self.on_when.negated(), changes=on)
        return (turning_on, Use(needs=self.on_when, changes=off)) if self.toggle else (turning_on,)

    @property
    def on_when(self) -> Fact:
        return Fact(StoryCounter("flag", self.flag))

    def is_usable(self, world: Surroundings) -> bool:
        return self.toggle or self.seconds is not None or self.id not in world.facts.on

    def use(self, world: Surroundings) -> None:
        world.report(Switched(self.id))
        world.report(Used(self.id))

    def strike(self, world: Surroundings, skill: str, damage: int) -> None:
        if self.is_usable(world):
            self.use(world)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Pull the lever"))
