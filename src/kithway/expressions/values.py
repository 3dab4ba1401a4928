"""The values of expressions, their types, and the types of functions."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Value = bool | int | float | str
"""A case of an enum is kept as its raw value."""

_LARGEST = 1e38
_EXACT_BELOW = 2**53


@dataclass(frozen=True, slots=True, eq=False)
class ValueType:
    name: str
    described: str
    """How a message calls a value of this type."""
    default: Value
    cases: Mapping[str, Value] = field(default_factory=dict)
    """An enum's cases, with their raw values."""


NUMBER = ValueType("number", "a number", 0)
STRING = ValueType("string", "text", "")
BOOL = ValueType("bool", "true or false", False)


def type_of(value: Value) -> ValueType:
    return BOOL if isinstance(value, bool) else STRING if isinstance(value, str) else NUMBER


def tidy(number: float) -> float:
    """The number without the noise of binary fractions, so that 0.1 + 0.2 is 0.3. A whole one is an `int`."""
    if not -_EXACT_BELOW < number < _EXACT_BELOW:
        return float(max(-_LARGEST, min(number, _LARGEST)))
    if isinstance(number, int):
        return number
    if abs((rounded := round(number, 9)) - number) < 1e-12:
        number = rounded
    return int(number) if number.is_integer() else number


def as_text(value: Value) -> str:
    """A value as a line shows it. A number has at most seven decimals."""
    if isinstance(value, float):
        return f"{value:z.7f}".rstrip("0").removesuffix(".")
    return str(value)


@dataclass(frozen=True, slots=True)
class Signature:
    parameters: tuple[ValueType | None, ...]
    """`None` takes any type."""
    result: ValueType | None
    """`None` if the function does not say."""
    optional: int = 0
    """How many of the last parameters may be left out."""
    also_bool: bool = False
    """The result is a count, which may stand for true or false, meaning "at least once"."""
    repeats: bool = False
    """The last parameter takes any number of arguments."""


_BY_ANNOTATION = {"int": NUMBER, "float": NUMBER, "str": STRING, "bool": BOOL}


def signatures(functions: Mapping[str, Callable[..., object]]) -> dict[str, Signature]:
    """The types of Python functions, read from their annotations."""
    return {name: _signature(function) for name, function in functions.items()}


def _signature(function: Callable[..., object]) -> Signature:
    signature = inspect.signature(function)
    taken = [p for p in signature.parameters.values() if p.kind not in (p.KEYWORD_ONLY, p.VAR_KEYWORD)]
    repeats = any(parameter.kind is parameter.VAR_POSITIONAL for parameter in taken)
    return Signature(
        tuple(_annotated_type(parameter.annotation) for parameter in taken),
        _annotated_type(signature.return_annotation),
        optional=sum(parameter.default is not parameter.empty for parameter in taken) + repeats,
        repeats=repeats,
    )


def _annotated_type(annotation: object) -> ValueType | None:
    """An annotation is a class, a union, or the text of either."""
    names = str(getattr(annotation, "__name__", annotation)).split("|")
    types = {_BY_ANNOTATION.get(name.strip()) for name in names}
    return types.pop() if len(types) == 1 else None
