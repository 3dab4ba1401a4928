"""Yarn's expression language, which `when` and the scripts share. An expression is never run as Python.

It passes through three steps. `parse` turns text into a tree, a `TypeChecker` works out the type of every
part, and `evaluate` gives its value. Each raises an `ExpressionError` that says what to write instead.

    tree = parse("min($coins, 10) >= 5")
    checker = TypeChecker(signatures(PURE_FUNCTIONS))
    checker.expect(tree, BOOL)
    checker.variable_type("$coins")                     # NUMBER
    evaluate(tree, {"$coins": 7}.__getitem__, PURE_FUNCTIONS)     # True
"""

from kithway.expressions.checking import TypeChecker
from kithway.expressions.evaluating import evaluate
from kithway.expressions.functions import PURE_FUNCTIONS, RANDOM_SIGNATURES, Dice, Functions, random_functions
from kithway.expressions.parsing import MAX_DEPTH, MAX_LENGTH, NAME, parse
from kithway.expressions.tree import (
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Member,
    Unary,
    VariableName,
    replaced,
    walk,
    written,
)
from kithway.expressions.values import (
    BOOL,
    NUMBER,
    STRING,
    Signature,
    Value,
    ValueType,
    as_text,
    signatures,
    tidy,
    type_of,
)

__all__ = [
    "BOOL",
    "MAX_DEPTH",
    "MAX_LENGTH",
    "NAME",
    "NUMBER",
    "PURE_FUNCTIONS",
    "RANDOM_SIGNATURES",
    "STRING",
    "Binary",
    "Call",
    "Constant",
    "Dice",
    "Expression",
    "ExpressionError",
    "Functions",
    "Member",
    "Signature",
    "TypeChecker",
    "Unary",
    "Value",
    "ValueType",
    "VariableName",
    "as_text",
    "evaluate",
    "parse",
    "random_functions",
    "replaced",
    "signatures",
    "tidy",
    "type_of",
    "walk",
    "written",
]
