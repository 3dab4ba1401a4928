"""From the text of an expression to its tree."""

import re

from kithway.expressions.slips import advice_on
from kithway.expressions.tree import (
    PRECEDENCE,
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Member,
    Unary,
    VariableName,
)
from kithway.expressions.values import tidy

MAX_LENGTH = 2000
"""In characters."""

MAX_DEPTH = 64
"""How many brackets, calls and operators may stand above any one value."""

NAME = r"(?:[^\W\d]|[\U00010000-\U000EFFFD])[\w\u0300-\u036f\u0900-\u1fff\U00010000-\U000EFFFD]*"
"""The pattern of a name: letters of any script with their marks, digits, `_` and emoji."""

_TOKEN = re.compile(
    rf"""\$?{NAME} | [0-9]+(?:\.[0-9]+)? | "(?:[^"\\\n]|\\.)*"
    | [=!]== | [<>=!~]= | =[<>] | <> | << | >> | && | \|\| | \*\* | \S""",
    re.VERBOSE,
)
_is_name = re.compile(NAME).match
_ESCAPE = re.compile(r'\\(["\\])')

_OPERATORS = {operator: operator for operator in PRECEDENCE} | {
    "&&": "and",
    "||": "or",
    "^": "xor",
    "is": "==",
    "eq": "==",
    "neq": "!=",
    "lt": "<",
    "lte": "<=",
    "gt": ">",
    "gte": ">=",
}
_END = ""


def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"an expression has at most {MAX_LENGTH:,} characters; split this one up")
    parser = _Parser(text)
    expression, _ = parser.operations(0, 0)
    if parser.tokens[parser.at] != _END:
        raise parser.slip('put an operator before it, such as "and", "==" or "+"')
    return expression


class _Parser:
    """Each method reads one part, and returns it with the depth of its deepest value."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[str] = [*_TOKEN.findall(text), _END]
        self.at = 0

    def operations(self, lowest_rank: int, depth: int) -> tuple[Expression, int]:
        left, deepest = self.operand(depth)
        while (operator := _OPERATORS.get(self.tokens[self.at])) and PRECEDENCE[operator] >= lowest_rank:
            self.at += 1
            right, right_depth = self.operations(PRECEDENCE[operator] + 1, depth + 1)
            left, deepest = Binary(operator, left, right), _within_limit(max(deepest + 1, right_depth))
        return left, deepest

    def operand(self, depth: int) -> tuple[Expression, int]:
        _within_limit(depth)
        token = self.tokens[self.at]
        if token in ("-", "!", "not"):
            self.at += 1
            operand, deepest = self.operand(depth + 1)
            if token == "-" and isinstance(operand, Constant) and not isinstance(operand.value, str | bool):
                return Constant(-operand.value), deepest
            return Unary("-" if token == "-" else "not", operand), deepest
        if token == "(":
            self.at += 1
            inner = self.operations(0, depth + 1)
            self.close_bracket()
            return inner
        if _is_name(token) and token not in _OPERATORS and self.tokens[self.at + 1] == "(":
            return self.call(depth)
        value = self.value()
        self.at += 1
        return value, depth

    def call(self, depth: int) -> tuple[Expression, int]:
        function = self.tokens[self.at]
        self.at += 2
        arguments: list[tuple[Expression, int]] = []
        if self.tokens[self.at] != ")":
            arguments.append(self.operations(0, depth + 1))
            while self.tokens[self.at] == ",":
                self.at += 1
                arguments.append(self.operations(0, depth + 1))
        self.close_bracket()
        deepest = max((deepest for _, deepest in arguments), default=depth)
        return Call(function, tuple(argument for argument, _ in arguments)), deepest

    def close_bracket(self) -> None:
        if self.tokens[self.at] == _END:
            raise ExpressionError(f'a "(" is never closed in `{self.text.strip()}`; add ")"')
        if self.tokens[self.at] != ")":
            raise self.slip('put an operator, a "," or a ")" before it')
        self.at += 1

    def value(self) -> Expression:
        """Read a part that has no parts of its own, and stay on its last token."""
        token = self.tokens[self.at]
        if token == _END:
            if not self.at:
                raise ExpressionError("the expression is empty; write one, such as `$coins >= 5`")
            raise ExpressionError(f"`{self.text.strip()}` stops short; add a value at its end")
        if token[0] == "$" and len(token) > 1:
            return VariableName(token)
        if token[0] == '"' and len(token) > 1:
            return Constant(_ESCAPE.sub(r"\1", token[1:-1]))
        if "0" <= token[0] <= "9":
            return Constant(tidy(float(token)))
        if token in ("true", "false"):
            return Constant(token == "true")
        if token == "." and _is_name(self.tokens[self.at + 1]):
            self.at += 1
            return Member("", self.tokens[self.at])
        if token in _OPERATORS or not _is_name(token):
            raise self.slip("a value is missing before it", common=token not in (")", ","))
        if self.tokens[self.at + 1] == "." and _is_name(self.tokens[self.at + 2]):
            self.at += 2
            return Member(token, self.tokens[self.at])
        raise self.bare_name(token)

    def bare_name(self, name: str) -> ExpressionError:
        if self.tokens[self.at + 1] == "（":
            self.at += 1
            return self.slip("")
        if re.search(rf"\${NAME}-{re.escape(name)}", self.text):
            return self.slip('"-" subtracts, so a name cannot hold one; rename it with "_"')
        return self.slip(f'write ${name} for a variable, "{name}" for text, or {name}() for a function')

    def slip(self, advice: str, *, common: bool = True) -> ExpressionError:
        """The complaint about the token in hand. `advice` serves unless the slip is a common one."""
        token = self.tokens[self.at]
        advice = (common and advice_on(token)) or advice
        return ExpressionError(f"unexpected `{token}` in `{self.text.strip()}`; {advice}")


def _within_limit(depth: int) -> int:
    if depth > MAX_DEPTH:
        raise ExpressionError(
            f"an expression has at most {MAX_DEPTH} brackets and operators inside or after one another; "
            "split this one up"
        )
    return depth
