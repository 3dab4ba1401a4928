"""What a level gives: an item, or an amount of a variable."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from kithway.logic.counters import MAX_AMOUNT, StoryCounter
from kithway.logic.effects import CounterChange
from kithway.schema import MAX_COUNT, Definition, Id, Resolver
from kithway.world.tuning import Fraction


def gain(name: str, count: int, *, is_variable: bool) -> CounterChange:
    return CounterChange(StoryCounter("variable" if is_variable else "item", name), "add", count)


def _item_or_variable(name: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Resolver):
        return name
    errors = []
    for kind in ("item", "variable"):
        try:
            return info.context.resolve(kind, name)
        except ValueError as error:
            errors.append(error)
    raise next((error for error in errors if "did you mean" in str(error)), errors[0])


ItemOrVariable = Annotated[Id, AfterValidator(_item_or_variable)]
Amount = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]


class DropOdds(Definition):
    chance: Fraction = 1
    count: Amount = 1


@dataclass(frozen=True, slots=True)
class Loot:
    """One thing that a kind of monster may drop."""

    item: str
    """Or a variable."""
    chance: float
    count: int

    @classmethod
    def written(cls, item: str, odds: float | DropOdds) -> "Loot":
        if isinstance(odds, DropOdds):
            return cls(item, odds.chance, odds.count)
        return cls(item, odds, 1) if odds <= 1 else cls(item, 1, int(odds))


_NUMBER: TypeAdapter[float] = TypeAdapter(Annotated[float, Field(ge=0, le=MAX_AMOUNT)])


def _number_or_odds(value: object, _: ValidatorFunctionWrapHandler) -> object:
    # A plain union would complain twice, once for each form.
    return (
        DropOdds.model_validate(value)
        if isinstance(value, dict | DropOdds)
        else _NUMBER.validate_python(value)
    )


def _listed_is_certain(value: object) -> object:
    items = [value] if isinstance(value, str) else value
    if isinstance(items, list) and all(isinstance(item, str) for item in items):
        return dict.fromkeys(items, 1)
    return value


def _amounts_fit(drops: dict[str, float | DropOdds], info: ValidationInfo) -> object:
    """An item's number is its chance, so a number above 1 is more likely a percentage than a count."""
    for name, odds in drops.items():
        count = Loot.written(name, odds).count
        is_amount = not isinstance(odds, DropOdds) and odds > 1
        if is_amount and _is_item(name, info):
            raise ValueError(
                f'"{name}" should be at most 1 (write 50% as 0.5), not {odds:g}; '
                f"for several, write {name}: {{count: {count}}}"
            )
        if is_amount and odds != count:
            raise ValueError(f'"{name}" should be a chance up to 1 or a whole amount, not {odds:g}')
        if count > MAX_COUNT and _is_item(name, info):
            raise ValueError(
                f'the count of "{name}" should be at most {MAX_COUNT}; for more, drop a variable'
            )
    return drops


def _is_item(name: str, info: ValidationInfo) -> bool:
    return isinstance(info.context, Resolver) and name in info.context.known.get("item", ())


Drops = Annotated[
    dict[ItemOrVariable, Annotated[float | DropOdds, WrapValidator(_number_or_odds)]],
    BeforeValidator(_listed_is_certain),
    AfterValidator(_amounts_fit),
]
