"""Yarn's built-in functions. Their annotations are their types in the language."""

import math
import re
from collections.abc import Callable, Mapping
from typing import Protocol

from kithway.expressions.tree import ExpressionError
from kithway.expressions.values import NUMBER, Signature, Value, as_text

Functions = Mapping[str, Callable[..., object]]

MAX_TEXT = 100_000
"""In characters. A script that doubled a text in a loop would otherwise fill the memory."""


def check_text_length(length: int) -> None:
    if length > MAX_TEXT:
        raise ExpressionError(f"a text has grown past {MAX_TEXT:,} characters; stop adding to it")


def _string(value: Value) -> str:
    return as_text(value)


def _number(value: Value) -> float:
    if isinstance(value, str) and not re.fullmatch(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*", value):
        raise ExpressionError(f'number() cannot read "{value}"; give it digits, such as "12" or "0.5"')
    return float(value)


def _bool(value: Value) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if value.strip().lower() not in ("true", "false"):
        raise ExpressionError(f'bool() cannot read "{value}"; give it "true" or "false"')
    return value.strip().lower() == "true"


def _format_invariant(number: float) -> str:
    return as_text(number)


def _format(template: str, value: Value) -> str:
    """Fill in `{0}`. A number may have a style: `{0:F2}`, `{0:N0}`, `{0:P0}`, `{0:D3}` or `{0:0.00}`."""

    def styled(placeholder: re.Match[str]) -> str:
        style = placeholder[1]
        if not style or isinstance(value, str | bool):
            return as_text(value)
        if zeros := re.fullmatch(r"(0+)(?:\.(0+))?", style):
            return f"{value:0{len(style)}.{len(zeros[2] or '')}f}"
        if not re.fullmatch(r"[FNPDfnpd][0-9]?", style):
            raise ExpressionError(f'format() has no style "{style}"; use F2, N0, P0, D3 or 0.00')
        digits = style[1:] or ("1" if style in "Dd" else "2")
        styles = {"F": f".{digits}f", "N": f",.{digits}f", "P": f".{digits}%", "D": f"0{digits}.0f"}
        return format(value, styles[style[0].upper()])

    check_text_length(len(template) + template.count("{0") * len(as_text(value)))
    return re.sub(r"\{0(?::([^{}]{0,20}))?\}", styled, template)


def _min(first: float, second: float) -> float:
    return min(first, second)


def _max(first: float, second: float) -> float:
    return max(first, second)


def _round(number: float) -> int:
    """A half goes to the even neighbour, as in Yarn Spinner."""
    return round(number)


def _round_places(number: float, places: float) -> float:
    return round(float(number), int(places))


def _floor(number: float) -> int:
    return math.floor(number)


def _ceil(number: float) -> int:
    return math.ceil(number)


def _inc(number: float) -> int:
    return math.floor(number) + 1


def _dec(number: float) -> int:
    return math.ceil(number) - 1


def _decimal(number: float) -> float:
    return abs(number - int(number))


def _int(number: float) -> int:
    return int(number)


PURE_FUNCTIONS: Functions = {
    "string": _string,
    "number": _number,
    "bool": _bool,
    "format_invariant": _format_invariant,
    "format": _format,
    "min": _min,
    "max": _max,
    "round": _round,
    "round_places": _round_places,
    "floor": _floor,
    "ceil": _ceil,
    "inc": _inc,
    "dec": _dec,
    "decimal": _decimal,
    "int": _int,
}
"""Those whose result depends only on their arguments."""


class Dice(Protocol):
    """A source of luck. A game rolls it, and the checker tries every outcome."""

    def roll(self, outcomes: int) -> int:
        """A whole number from 0 up to but not including `outcomes`."""

    def fraction(self) -> float:
        """A number from 0 up to but not including 1."""


def random_functions(source: Dice) -> Functions:
    def random() -> float:
        return source.fraction()

    def random_range(low: float, high: float) -> int:
        first, last = sorted((int(low), int(high)))
        return first + source.roll(last - first + 1)

    def random_range_float(low: float, high: float) -> float:
        return low + (high - low) * source.fraction()

    def dice(sides: float) -> int:
        return 1 + source.roll(max(1, int(sides)))

    return {function.__name__: function for function in (random, random_range, random_range_float, dice)}


RANDOM_SIGNATURES = {
    "random": Signature((), NUMBER),
    "random_range": Signature((NUMBER, NUMBER), NUMBER),
    "random_range_float": Signature((NUMBER, NUMBER), NUMBER),
    "dice": Signature((NUMBER,), NUMBER),
}
