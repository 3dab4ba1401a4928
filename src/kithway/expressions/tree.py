"""The syntax tree of an expression."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import assert_never

from kithway.errors import KithwayError
from kithway.expressions.values import Value, as_text


class ExpressionError(KithwayError, ValueError):
    """A slip in an expression. Whoever holds the expression adds the file and line."""


@dataclass(frozen=True, slots=True)
class Constant:
    value: Value


@dataclass(frozen=True, slots=True)
class VariableName:
    name: str
    """With its `$`."""


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    """A case of an enum. Two that look alike may belong to different enums, so none equals another."""

    enum: str
    """Empty where it is left to be inferred, as in `.Apple`."""
    case: str


@dataclass(frozen=True, slots=True)
class Unary:
    operator: str
    """`-` or `not`."""
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Binary:
    operator: str
    """A key of `PRECEDENCE`, however the author spelt it."""
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    arguments: "tuple[Expression, ...]"


Expression = Constant | VariableName | Member | Unary | Binary | Call

_LOOSEST_FIRST = ("and or xor", "== !=", "< <= > >=", "+ -", "* / %")
PRECEDENCE = {operator: rank for rank, row in enumerate(_LOOSEST_FIRST) for operator in row.split()}
"""Operators of one rank apply from left to right. In Yarn, `and` binds no tighter than `or`."""


def walk(expression: Expression) -> Iterator[Expression]:
    """The expression and all its parts, from left to right."""
    pending = [expression]
    while pending:
        part = pending.pop()
        yield part
        if isinstance(part, Binary):
            pending += (part.right, part.left)
        elif isinstance(part, Unary):
            pending.append(part.operand)
        elif isinstance(part, Call):
            pending += reversed(part.arguments)


def replaced(expression: Expression, replacement: Callable[[Expression], Expression | None]) -> Expression:
    """The expression with each outermost part that has a replacement swapped for it."""
    if (other := replacement(expression)) is not None:
        return other
    match expression:
        case Unary(operator, operand):
            return Unary(operator, replaced(operand, replacement))
        case Binary(operator, left, right):
            return Binary(operator, replaced(left, replacement), replaced(right, replacement))
        case Call(function, arguments):
            return Call(function, tuple(replaced(argument, replacement) for argument in arguments))
    return expression


def written(expression: Expression) -> str:
    """The expression as an author would write it."""
    match expression:
        case Constant(str(text)):
            return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
        case Constant(value):
            return as_text(value).lower()
        case VariableName(name):
            return name
        case Member(enum, case):
            return f"{enum}.{case}"
        case Unary(operator, operand):
            return ("not " if operator == "not" else operator) + _bracketed(operand, len(_LOOSEST_FIRST))
        case Binary(operator, left, right):
            rank = PRECEDENCE[operator]
            return f"{_bracketed(left, rank)} {operator} {_bracketed(right, rank + 1)}"
        case Call(function, arguments):
            return f"{function}({', '.join(map(written, arguments))})"
        case _:
            assert_never(expression)


def _bracketed(part: Expression, rank: int) -> str:
    is_looser = isinstance(part, Binary) and PRECEDENCE[part.operator] < rank
    return f"({written(part)})" if is_looser else written(part)
