"""What a choice or a reward does.

An effect is a field of `Reward` or `Effects` and a line of `EFFECTS`, which says what it means.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import Field, TypeAdapter, ValidationInfo, ValidatorFunctionWrapHandler, WrapValidator

from kithway.logic.counters import MAX_AMOUNT, Amount, Kind, StoryCounter
from kithway.logic.formulas import Fact
from kithway.schema import AbilityId, CharacterId, Counts, Definition, Extension, Id, ItemId, Many, VariableId

How = Literal["add", "set", "spend"]


class CounterChange(NamedTuple):
    """The counter stays within its range. Spending is taking away, and needs there to be enough."""

    counter: StoryCounter
    how: How
    amount: int

    def result(self, value: int) -> int:
        """What a value becomes, before it is brought back within range."""
        if self.how == "set":
            return self.amount
        return value + self.amount if self.how == "add" else value - self.amount


def costs_of(changes: Iterable[CounterChange]) -> tuple[Fact, ...]:
    """What must hold beforehand, for these changes to be made."""
    spent: Counter[StoryCounter] = Counter()
    for counter, how, amount in changes:
        if how == "spend":
            spent[counter] += amount
    return tuple(Fact(counter, amount) for counter, amount in spent.items())


Points = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
_POINTS: TypeAdapter[int] = TypeAdapter(Points)
_POINTS_EACH: TypeAdapter[dict[str, int]] = TypeAdapter(dict[CharacterId, Points])


def _one_or_each(value: object, _: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
    # A plain union would complain twice, once for each form.
    adapter = _POINTS_EACH if isinstance(value, dict) else _POINTS
    return adapter.validate_python(value, context=info.context)


class Reward(Definition):
    """What the player can be given outside a conversation, as for completing a collection."""

    not_changes: ClassVar[tuple[str, ...]] = ("meta", "custom")

    give_item: Counts[ItemId] = Field(default_factory=dict)
    set_flag: Many[Id] = ()
    grant: Many[AbilityId] = ()
    """Abilities (air_jump, dash, wall_jump, dodge) or skills that the hero has from then on."""
    bonus: dict[Literal["hp", "mp", "strength", "defence", "critical", "speed"], Amount] = Field(
        default_factory=dict
    )
    """Added to the hero's attributes for good. Critical and speed are percent points."""
    add: dict[VariableId, Amount] = Field(default_factory=dict)
    """`{variable: amount}`. The amount may be negative. The variable stays within its range."""
    set: dict[VariableId, Amount] = Field(default_factory=dict)
    """`{variable: value}`."""

    @cached_property
    def changes(self) -> tuple[CounterChange, ...]:
        """What it all means, in the order in which it is done."""
        keys = sorted(self.model_fields_set.difference(self.not_changes), key=list(EFFECTS).index)
        return tuple(change for key in keys for change in EFFECTS[key](getattr(self, key)))

    @cached_property
    def costs(self) -> tuple[Fact, ...]:
        return costs_of(self.changes)


class Effects(Reward):
    """What a choice does: all that a reward can, and more."""

    affinity_change: Annotated[Points | dict[CharacterId, Points], WrapValidator(_one_or_each)] = 0
    """A number, for this pair; or `{character: number}`, for the hero and each of them."""
    unlock_milestone: Many[Id] = ()
    clear_flag: Many[Id] = ()
    take_item: Counts[ItemId] = Field(default_factory=dict)
    """The choice is open only if the player holds these."""
    spend: dict[VariableId, Annotated[int, Field(ge=1, le=MAX_AMOUNT)]] = Field(default_factory=dict)
    """`{variable: amount}`. The choice is open only if the variable is at least that."""
    custom: Extension | None = None
    """Your own function, as `module:name`. The checker cannot see into it."""


NOTHING = Effects()


def _to(value: int, kind: Kind, names: Iterable[str]) -> list[CounterChange]:
    return [CounterChange(StoryCounter(kind, name), "set", value) for name in names]


def changes_by(how: How, kind: Kind, amounts: Mapping[str, int]) -> list[CounterChange]:
    return [CounterChange(StoryCounter(kind, name), how, amount) for name, amount in amounts.items()]


def _affinity(points: int | Mapping[str, int]) -> list[CounterChange]:
    if isinstance(points, int):
        return [CounterChange(StoryCounter("affinity"), "add", points)] if points else []
    return [CounterChange(StoryCounter("affinity", who=who), "add", n) for who, n in points.items()]


# They are done in this order. Giving comes late, as an item may complete a collection, whose reward follows.
EFFECTS: dict[str, Callable[[Any], list[CounterChange]]] = {
    "affinity_change": _affinity,
    "unlock_milestone": lambda names: _to(1, "milestone", names),
    "clear_flag": lambda names: _to(0, "flag", names),
    "set_flag": lambda names: _to(1, "flag", names),
    "grant": lambda names: _to(1, "ability", names),
    "take_item": lambda counts: changes_by("spend", "item", counts),
    "spend": lambda amounts: changes_by("spend", "variable", amounts),
    "set": lambda values: changes_by("set", "variable", values),
    "add": lambda amounts: changes_by("add", "variable", amounts),
    "give_item": lambda counts: changes_by("add", "item", counts),
    "bonus": lambda amounts: changes_by("add", "bonus", amounts),
}
