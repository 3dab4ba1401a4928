"""Turns an expression into the simplest kind of formula that means the same, as the checker gains by it.

A bound on one counter, such as `$coins > 4`, becomes a `Fact`. A comparison that only adds and scales
counters, such as `$gold + 2 * $gems >= 10`, becomes a `Sum`. Anything else becomes a `Calculation`.
"""

import math
from collections.abc import Mapping
from fractions import Fraction

from kithway.expressions import (
    PURE_FUNCTIONS,
    Binary,
    Expression,
    ExpressionError,
    Unary,
    Value,
    VariableName,
    evaluate,
    walk,
    written,
)
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import (
    FALSE,
    TRUE,
    Calculation,
    Fact,
    Formula,
    Sum,
    all_of,
    any_of,
    counters_in,
    leaves_of,
)

Meaning = StoryCounter | Formula
"""What a name in an expression stands for: a number, or something true or false."""

Meanings = Mapping[str, Meaning]

_Linear = dict[StoryCounter | None, Fraction]
"""A sum of counters, each with its factor. The constant is under `None`."""

_MAX_REPEATED_LEAVES = 8
"""Spelling out `xor` repeats both its sides, so a chain of them would double at every link."""


def lower(test: Expression, meanings: Meanings) -> Formula:
    """`test` is true or false, and has passed the type check."""
    match test:
        case VariableName(name) if not isinstance(formula := meanings[name], StoryCounter):
            return formula
        case Unary("not", operand):
            return lower(operand, meanings).negated()
        case Binary("and", left, right):
            return all_of([lower(left, meanings), lower(right, meanings)])
        case Binary("or", left, right):
            return any_of([lower(left, meanings), lower(right, meanings)])
        case Binary(operator, left, right) if _is_test(left, meanings):
            if differ := _either_but_not_both(lower(left, meanings), lower(right, meanings)):
                return differ.negated() if operator == "==" else differ
        case Binary(operator, left, right):
            if (difference := _linear(Binary("-", left, right), meanings)) is not None:
                return _compared_with_zero(operator, difference)
    return _calculation(test, meanings)


def _is_test(part: Expression, meanings: Meanings) -> bool:
    if isinstance(part, VariableName):
        return not isinstance(meanings[part.name], StoryCounter)
    if isinstance(part, Unary | Binary):
        return part.operator not in ("+", "-", "*", "/", "%")
    return isinstance(_constant(part), bool)


def _either_but_not_both(left: Formula, right: Formula) -> Formula | None:
    if len([*leaves_of(left), *leaves_of(right)]) > _MAX_REPEATED_LEAVES:
        return None
    return any_of([all_of([left, right.negated()]), all_of([left.negated(), right])])


def _constant(part: Expression) -> Value | None:
    """Its value, if it asks nothing of the story."""
    if any(isinstance(each, VariableName) for each in walk(part)):
        return None
    return evaluate(part, str, PURE_FUNCTIONS)


def _linear(part: Expression, meanings: Meanings) -> _Linear | None:
    match part:
        case VariableName(name) if isinstance(counter := meanings[name], StoryCounter):
            return {counter: Fraction(1)}
        case Unary("-", operand):
            inner = _linear(operand, meanings)
            return None if inner is None else _times(inner, Fraction(-1))
        case Binary("+" | "-" | "*" | "/" as operator, left, right):
            first, second = _linear(left, meanings), _linear(right, meanings)
            return None if first is None or second is None else _combined(operator, first, second)
    value = _constant(part)
    # Through its decimal text, so that 0.1 is a tenth and not the nearest float.
    return None if value is None or isinstance(value, str | bool) else {None: Fraction(repr(value))}


def _combined(operator: str, first: _Linear, second: _Linear) -> _Linear | None:
    if operator in ("+", "-"):
        sign = 1 if operator == "+" else -1
        return {key: first.get(key, Fraction()) + sign * second.get(key, 0) for key in first | second}
    if operator == "*" and first.keys() == {None}:
        return _times(second, first[None])
    if second.keys() != {None}:
        return None
    factor = second[None]
    return _times(first, 1 / factor if operator == "/" and factor else factor)


def _times(linear: _Linear, factor: Fraction) -> _Linear:
    return {key: value * factor for key, value in linear.items()}


def _compared_with_zero(operator: str, linear: _Linear) -> Formula:
    not_below, not_above = _not_negative(linear), _not_negative(_times(linear, Fraction(-1)))
    equal = all_of([not_below, not_above])
    return {
        ">=": not_below,
        "<=": not_above,
        "<": not_below.negated(),
        ">": not_above.negated(),
        "==": equal,
        "!=": equal.negated(),
    }[operator]


def _not_negative(linear: _Linear) -> Formula:
    constant = linear.get(None, Fraction())
    factors = {counter: factor for counter, factor in linear.items() if counter is not None and factor}
    if not factors:
        return TRUE if constant >= 0 else FALSE
    # Scale the factors to the smallest whole numbers, with the first one positive.
    scale = Fraction(
        math.lcm(*(factor.denominator for factor in factors.values())),
        math.gcd(*(factor.numerator for factor in factors.values())),
    )
    positive = next(iter(factors.values())) > 0
    least = math.ceil(-constant * scale) if positive else math.floor(constant * scale) + 1
    if len(factors) == 1:
        return Fact(next(iter(factors)), least, positive)
    whole = tuple(int(factor * scale) * (1 if positive else -1) for factor in factors.values())
    return Sum(tuple(factors), whole, least, positive)


def _calculation(test: Expression, meanings: Meanings) -> Formula:
    asked = {part.name: meanings[part.name] for part in walk(test) if isinstance(part, VariableName)}
    if not asked:
        return TRUE if _constant(test) else FALSE
    read = ([m] if isinstance(m, StoryCounter) else counters_in(m) for m in asked.values())
    counters = tuple(dict.fromkeys(counter for some in read for counter in some))

    def holds(values: tuple[int, ...]) -> bool:
        value = dict(zip(counters, values, strict=True)).__getitem__
        answers = {
            name: value(m) if isinstance(m, StoryCounter) else m.holds(value) for name, m in asked.items()
        }
        try:
            return bool(evaluate(test, answers.__getitem__, PURE_FUNCTIONS))
        except ExpressionError:  # Such as number() of a text with no digits. It must not stop the game.
            return False

    return Calculation(written(test), counters, holds)
