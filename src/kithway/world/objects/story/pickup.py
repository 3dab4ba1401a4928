"""Something that lies in a level to be taken."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import Field

from kithway.language import phrase
from kithway.world.happenings import PickedUp
from kithway.world.loot import Amount, ItemOrVariable, gain
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.looks import Appearance, Prompt
from kithway.world.objects.properties import DERIVED
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use


class Pickup(Thing):
    """Gives an item or a variable. It is taken once, unless it returns."""

    named = "item"
    colour = "#FFD040"
    also_called: ClassVar[tuple[str, ...]] = ("item", "collectible")
    size = (32, 32)

    item: ItemOrVariable
    count: Amount = 1
    returns_after_days: int | None = Field(default=None, ge=1)
    is_variable: Annotated[bool, DERIVED] = False

    def completed(self, context: MapContext) -> Self:
        return self.with_fields(is_variable=self.item in context.variables)

    def faults(self, context: MapContext) -> Iterator[str]:
        return context.count_faults(self.item, self.count)

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        change = gain(self.item, self.count, is_variable=self.is_variable)
        return (Use(changes=(change,), once=True, returns_after_days=self.returns_after_days),)

    def use(self, world: Surroundings) -> None:
        world.report(PickedUp(self.item, self.count, self.id))

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(icon=self.item, glints=True, vanishes=True)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Pick up {item}"), item=self.item)
