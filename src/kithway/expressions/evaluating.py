"""The value of an expression that has passed the type check."""

import math
import operator
from collections.abc import Callable
from typing import Any, assert_never

from kithway.expressions.functions import Functions, check_text_length
from kithway.expressions.tree import (
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Member,
    Unary,
    VariableName,
)
from kithway.expressions.values import Value, tidy


def _add(left: Any, right: Any) -> Value:
    if isinstance(left, str):
        check_text_length(len(left) + len(right))
        return f"{left}{right}"
    return tidy(left + right)


def _equal(left: Any, right: Any) -> bool:
    return left == right if isinstance(left, str) else tidy(left - right) == 0


OPERATIONS: dict[str, Callable[[Any, Any], Value]] = {
    "+": _add,
    "-": lambda left, right: tidy(left - right),
    "*": lambda left, right: tidy(left * right),
    # Dividing by zero gives zero, so that no state of a story can stop the game.
    "/": lambda left, right: tidy(left / right) if right else 0,
    "%": lambda left, right: tidy(math.fmod(left, right)) if right else 0,
    "==": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "<": lambda left, right: tidy(left - right) < 0,
    "<=": lambda left, right: tidy(left - right) <= 0,
    ">": lambda left, right: tidy(left - right) > 0,
    ">=": lambda left, right: tidy(left - right) >= 0,
    "xor": operator.ne,
}


def evaluate(expression: Expression, read: Callable[[str], Value], functions: Functions) -> Value:
    """`read` gives a variable's value. `and` and `or` skip their right side when the left decides."""

    def value(part: Expression) -> Any:
        match part:
            case Constant():
                return part.value
            case VariableName():
                return read(part.name)
            case Binary("and"):
                return value(part.left) and value(part.right)
            case Binary("or"):
                return value(part.left) or value(part.right)
            case Binary():
                return OPERATIONS[part.operator](value(part.left), value(part.right))
            case Unary():
                return not value(part.operand) if part.operator == "not" else -value(part.operand)
            case Call():
                if part.function not in functions:
                    raise ExpressionError(f'unknown function "{part.function}"; the game must provide it')
                result = functions[part.function](*map(value, part.arguments))
                return tidy(result) if isinstance(result, float) else result
            case Member():
                raise TypeError("pass the expression through TypeChecker.resolved first")
            case _:
                assert_never(part)

    result: Value = value(expression)
    return result
