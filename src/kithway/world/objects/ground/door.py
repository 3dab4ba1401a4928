"""A solid that a key or a condition opens."""

from collections.abc import Iterator
from functools import cached_property

from kithway.language import phrase
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Fact, Formula
from kithway.schema import ItemId
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.looks import GOLD, IRON, WOOD, Appearance, Prompt, Sketch, oval, path
from kithway.world.objects.properties import WrittenCondition
from kithway.world.objects.thing import Block, Thing
from kithway.world.objects.uses import Use

_PLANKS = path("M-48 -100H48V0H-48Z", WOOD) + path("M-16 -100V0M16 -100V0", "none")
_BAND = path("M-50 -62H50V-40H-50Z", IRON) + oval(-28, -51, 6, 3, GOLD) + oval(28, -51, 6, 3, GOLD)


class Door(Thing):
    """A solid rectangle. Interacting with its `key` held opens it for good, and with `spends` uses the key
    up. Or it stands open while the condition `opens_when` holds, such as
    `{required_flags: sluice}` for a `Switch` named `sluice`. It never shuts on the hero.
    """

    format = 2
    named = "key"
    colour = "#E09A38"
    also_called = ("lock", "lockeddoor")
    needs_area = True
    is_firm = False
    verb = "open_door"
    sketch = Sketch("door", (32, 64), _PLANKS + _BAND, "", fit="shutter")

    key: ItemId | None = None
    spends: bool = False
    opens_when: WrittenCondition = None

    def faults(self, context: MapContext) -> Iterator[str]:
        yield from super().faults(context)
        if not self.key and not self.opens_when:
            yield 'nothing opens it; name it after its key, or give it "key" or "opens_when"'
        elif self.spends and not self.key:
            yield 'it "spends" a key, but has none; give it the property "key", or remove "spends"'

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        if self.key is None:
            return ()
        key = StoryCounter("item", self.key)
        changes = (CounterChange(key, "spend", 1),) if self.spends else ()
        return (Use(needs=Fact(key), changes=changes, once=True),)

    @property
    def on_when(self) -> Formula | None:
        return self.opens_when.formula if self.opens_when else None

    def is_usable(self, world: Surroundings) -> bool:
        return self.key is not None and not self.is_open(world)

    @property
    def block(self) -> Block:
        return Block(self.area)

    def is_blocking(self, world: Surroundings) -> bool:
        return self.id not in world.facts.emptied and self.id not in world.facts.on

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(badge=self.key)

    def is_open(self, world: Surroundings) -> bool:
        return not self.is_blocking(world) or self.area.overlaps(world.hero.body.box)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Unlock with {item}"), item=self.key)
