"""Shops. Buying or selling one kind of thing is a `Deal`, which says what it needs and what it changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.counters import MAX_AMOUNT, MAX_TALLY, StoryCounter, Variable
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Fact, Formula, all_of
from kithway.schema import MAX_COUNT, CharacterId, Definition, Id, ItemId, Text, shorthand_for

Price = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]


class Ware(Definition):
    price: Price
    stock: int | None = Field(default=None, ge=1, le=MAX_TALLY)
    """How many there are in the whole game. Left out, it never runs out."""
    prerequisites: Condition = Field(default_factory=lambda: ALWAYS)


class Shop(Definition):
    id: Id
    name: Text = ""
    character: CharacterId
    """Its keeper. The shop is one of the topics in a talk with them."""
    prerequisites: Condition = Field(default_factory=lambda: ALWAYS)
    """It is open only while this holds."""
    sells: dict[ItemId, Annotated[Ware, shorthand_for("price")]] = Field(default_factory=dict)
    """`{item: price}`, or `{item: {price, stock, prerequisites}}`."""
    buys: dict[ItemId, Price] = Field(default_factory=dict)
    """`{item: what it pays}`."""

    def deals(self, currency: Variable) -> Iterator["Deal"]:
        for item, ware in self.sells.items():
            yield Deal(self, currency, item, ware.price, True, ware.stock, ware.prerequisites)
        for item, price in self.buys.items():
            yield Deal(self, currency, item, price, False)


@dataclass(frozen=True, slots=True)
class Deal:
    shop: Shop
    currency: Variable
    item: str
    price: int
    is_purchase: bool
    """The player buys. Otherwise they sell."""
    stock: int | None = None
    prerequisites: Condition = ALWAYS

    @property
    def sold(self) -> StoryCounter:
        """How many have been bought so far. It is counted only for a ware that has a stock."""
        return StoryCounter("sold", f"{self.shop.id}:{self.item}")

    def limits(self, count: int) -> dict[str, Formula]:
        """What so many need beside the author's conditions, by the term that a refusal names.

        Neither the bag nor the purse may overflow, as the player would lose by it.
        """
        held, purse = StoryCounter("item", self.item), StoryCounter("variable", self.currency.id)
        total = self.price * count
        if not self.is_purchase:
            has_room = Fact(purse, self.currency.max - total + 1, positive=False)
            return {"held_items": Fact(held, count), "purse_full": has_room}
        limits: dict[str, Formula] = {}
        if self.stock is not None:
            limits["sold_out"] = Fact(self.sold, self.stock - count + 1, positive=False)
        if total:
            limits["spend"] = Fact(purse, total + max(0, self.currency.min))
        return limits | {"bag_full": Fact(held, MAX_COUNT - count + 1, positive=False)}

    def needs(self, count: int) -> Formula:
        conditions = (self.shop.prerequisites.formula, self.prerequisites.formula)
        return all_of([*conditions, *self.limits(count).values()])

    def changes(self, count: int) -> list[CounterChange]:
        held, purse = StoryCounter("item", self.item), StoryCounter("variable", self.currency.id)
        total = self.price * count
        if not self.is_purchase:
            return [CounterChange(held, "spend", count), CounterChange(purse, "add", total)]
        paid = [CounterChange(purse, "spend", total)] if total else []
        counted = [CounterChange(self.sold, "add", count)] if self.stock is not None else []
        return [*paid, *counted, CounterChange(held, "add", count)]
