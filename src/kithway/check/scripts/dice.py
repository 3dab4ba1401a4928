"""Every outcome of the dice in an expression."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod

from kithway.expressions import (
    PURE_FUNCTIONS,
    RANDOM_SIGNATURES,
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Value,
    VariableName,
    evaluate,
    replaced,
    walk,
    written,
)

MAX_OUTCOMES = 1000
"""Of the dice in one expression, or of the texts that one comparison reads."""


class NotFollowed(Exception):
    """Something that the checker cannot follow. It says what that is, and then what would help."""


def value_of(tree: Expression, known: Mapping[str, Value]) -> Value:
    try:
        return evaluate(tree, known.__getitem__, PURE_FUNCTIONS)
    except ExpressionError as error:
        raise NotFollowed(f"`{written(tree)}`, which can fail", str(error)) from error


def _is_plain(part: Expression) -> bool:
    reads = (each for each in walk(part) if isinstance(each, VariableName | Call))
    return all(isinstance(each, Call) and each.function in PURE_FUNCTIONS for each in reads)


def constants_of(tree: Expression) -> list[Value] | None:
    """Every value that it can have, if it reads nothing but dice."""
    try:
        rolls = [rolled for (rolled,) in rolls_of([tree])]
        return [value_of(rolled, {}) for rolled in rolls] if all(map(_is_plain, rolls)) else None
    except NotFollowed:
        return None


def dice_in(part: Expression) -> list[Call]:
    return [each for each in walk(part) if isinstance(each, Call) and each.function in RANDOM_SIGNATURES]


def rolls_of(expressions: Sequence[Expression]) -> Iterator[tuple[Expression, ...]]:
    """The expressions with each outcome of their dice put in."""
    whole = Call("", tuple(expressions))
    dice = dice_in(whole)
    faces = [_faces(die, whole) for die in dice]
    if prod(map(len, faces)) > MAX_OUTCOMES:
        raise NotFollowed(
            f"`{written(dice[0])}`, with more than {MAX_OUTCOMES:,} outcomes", "use smaller dice"
        )
    for outcome in product(*faces):
        yield _with_faces(expressions, dict(zip(map(id, dice), map(Constant, outcome), strict=True)))


def _with_faces(expressions: Sequence[Expression], faces: Mapping[int, Constant]) -> tuple[Expression, ...]:
    """Dice are told apart by identity, as two that look alike are two rolls."""
    return tuple(replaced(each, lambda part: faces.get(id(part))) for each in expressions)


def _faces(die: Call, whole: Expression) -> Sequence[float]:
    if all(map(_is_plain, die.arguments)):
        bounds = sorted(int(value_of(argument, {})) for argument in die.arguments)
        if die.function == "dice":
            return range(1, max(1, bounds[0]) + 1)
        if die.function == "random_range":
            return range(bounds[0], bounds[1] + 1)
    compared = (p for p in walk(whole) if isinstance(p, Binary) and p.operator in ("<", "<=", ">", ">="))
    if die.function == "random" and any(p.left is die or p.right is die for p in compared):
        return (1e-9, 1 - 1e-9)
    advice = "use dice() or random_range() with plain numbers, or compare random() directly"
    raise NotFollowed(f"`{written(die)}`", advice)
