"""The type check. As in Yarn, what is not declared takes its type from the way it is used."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import assert_never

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
    written,
)
from kithway.expressions.values import BOOL, NUMBER, STRING, Signature, ValueType, type_of
from kithway.findings import unknown


@dataclass(slots=True, eq=False)
class _Open:
    """A type that is not known yet."""

    options: tuple[ValueType, ...] | None = None
    """What it may still be, or `None` for anything."""
    same_as: "ValueType | _Open | None" = None


_Type = ValueType | _Open


class TypeChecker:
    """Checks any number of expressions that share their variables, functions and enums."""

    def __init__(
        self,
        functions: Mapping[str, Signature],
        variables: Mapping[str, ValueType] | None = None,
        enums: Mapping[str, ValueType] | None = None,
        *,
        infer_functions: bool = False,
    ) -> None:
        """With `infer_functions`, a function that is not given is no error."""
        self._functions, self._enums, self._infer_functions = functions, enums or {}, infer_functions
        self._variables: dict[str, _Type] = dict(variables or {})
        self._results: dict[str, _Type] = {}
        self._inferred_parameters: dict[str, list[_Type]] = {}
        self._members: dict[Member, _Type] = {}
        # Calls that give a count, by identity: two that look alike may be used as different types.
        self._counts: dict[int, tuple[Call, _Type]] = {}

    def expect(self, expression: Expression, wanted: ValueType | None) -> None:
        """Check an expression whose value must be of this type, or of any."""
        self._expect(expression, wanted or _Open(), None)

    def assign(self, variable: str, expression: Expression) -> None:
        """Check an expression whose value goes into a variable."""
        wanted, found = self._infer(VariableName(variable)), self._infer(expression)
        if not _unify(wanted, found):
            raise ExpressionError(
                f"{variable} is {_described(wanted)}, so it cannot be set to `{written(expression)}`, "
                f"which is {_described(found)}; use another variable, or change the value"
            )

    def variable_type(self, name: str) -> ValueType | None:
        return _known(self._variables.get(name))

    def undecided(self) -> Iterator[str]:
        """The variables whose type nothing has decided."""
        return (name for name, found in self._variables.items() if _known(found) is None)

    def resolved(self, expression: Expression) -> Expression:
        """The expression as `evaluate` takes it. Ask once all have been checked.

        An enum's case becomes its raw value, and a count used as true or false is compared with 0.
        """
        if not self._members and not self._counts:
            return expression
        match expression:
            case Member(_, case):
                found = _root(self._members[expression])
                if isinstance(found, _Open):
                    spellings = " or ".join(f"{enum.name}.{case}" for enum in found.options or ())
                    raise ExpressionError(f"more than one enum has the case .{case}; write {spellings}")
                return Constant(found.cases[case])
            case Unary(operator, operand):
                return Unary(operator, self.resolved(operand))
            case Binary(operator, left, right):
                return Binary(operator, self.resolved(left), self.resolved(right))
            case Call(function, arguments):
                call = Call(function, tuple(map(self.resolved, arguments)))
                _, result = self._counts.get(id(expression), (call, NUMBER))
                return Binary(">", call, Constant(0)) if _known(result) is BOOL else call
        return expression

    def _expect(self, part: Expression, wanted: _Type, whole: Expression | None) -> None:
        found = self._infer(part)
        if not _unify(found, wanted):
            raise _wrong_type(part, found, wanted, whole)

    def _infer(self, part: Expression) -> _Type:
        match part:
            case Constant():
                return type_of(part.value)
            case VariableName():
                return self._variables.get(part.name) or self._variables.setdefault(part.name, _Open())
            case Binary():
                return self._binary(part)
            case Call():
                return self._call(part)
            case Unary():
                wanted = BOOL if part.operator == "not" else NUMBER
                self._expect(part.operand, wanted, part)
                return wanted
            case Member():
                return self._members.setdefault(part, self._member(part))
            case _:
                assert_never(part)

    def _binary(self, part: Binary) -> _Type:
        operator = part.operator
        if operator in ("/", "%") and isinstance(part.right, Constant) and part.right.value == 0:
            raise ExpressionError(f"`{written(part)}` divides by zero; divide by another number")
        operands: _Type = NUMBER
        if operator in ("and", "or", "xor"):
            operands = BOOL
        elif operator in ("==", "!="):
            operands = _Open()
        elif operator == "+":
            operands = _Open((NUMBER, STRING))
        self._expect(part.left, operands, part)
        self._expect(part.right, operands, part)
        return operands if PRECEDENCE[operator] >= PRECEDENCE["+"] else BOOL

    def _member(self, member: Member) -> _Type:
        if member.enum and member.enum not in self._enums:
            raise ExpressionError(unknown("enum", member.enum, self._enums))
        enums = [self._enums[member.enum]] if member.enum else list(self._enums.values())
        holders = tuple(enum for enum in enums if member.case in enum.cases)
        if not holders:
            raise ExpressionError(unknown("case", member.case, [c for enum in enums for c in enum.cases]))
        return holders[0] if len(holders) == 1 else _Open(holders)

    def _call(self, call: Call) -> _Type:
        signature = self._functions.get(call.function)
        if signature is None:
            self._infer_arguments(call)
        else:
            self._check_arguments(call, signature)
            if signature.also_bool:
                return self._counts.setdefault(id(call), (call, _Open((NUMBER, BOOL))))[1]
        return (signature and signature.result) or self._results.setdefault(call.function, _Open())

    def _infer_arguments(self, call: Call) -> None:
        if not self._infer_functions:
            raise ExpressionError(_unknown_function(call.function, self._functions))
        parameters = self._inferred_parameters.setdefault(call.function, [_Open() for _ in call.arguments])
        _check_count(call, len(parameters), len(parameters))
        for argument, parameter in zip(call.arguments, parameters, strict=True):
            self._expect(argument, parameter, call)

    def _check_arguments(self, call: Call, signature: Signature) -> None:
        parameters = signature.parameters
        least = len(parameters) - signature.optional
        if signature.repeats:
            parameters += parameters[-1:] * (len(call.arguments) - len(parameters))
        _check_count(call, least, len(parameters))
        for argument, parameter in zip(call.arguments, parameters, strict=False):
            found = self._infer(argument)
            enum = _known(found)
            takes_raw_value = enum is not None and enum.cases and type_of(enum.default) is parameter
            if parameter and not takes_raw_value and not _unify(found, parameter):
                raise _wrong_type(argument, found, parameter, call)


def _root(found: _Type) -> _Type:
    while isinstance(found, _Open) and found.same_as is not None:
        found = found.same_as
    return found


def _known(found: _Type | None) -> ValueType | None:
    root = found and _root(found)
    return root if isinstance(root, ValueType) else None


def _unify(first: _Type, second: _Type) -> bool:
    """Note that two types are the same. If they cannot be, change nothing and return False."""
    first, second = _root(first), _root(second)
    if first is second:
        return True
    if isinstance(second, ValueType):
        first, second = second, first
    if isinstance(second, ValueType):
        return False
    allowed = second.options
    if isinstance(first, ValueType):
        if allowed is not None and first not in allowed:
            return False
    elif allowed is not None:
        common = tuple(option for option in first.options or allowed if option in allowed)
        if not common:
            return False
        first.options, first.same_as = common, common[0] if len(common) == 1 else None
    second.same_as = first
    return True


def _described(found: _Type) -> str:
    root = _root(found)
    options = [root] if isinstance(root, ValueType) else root.options or ()
    return " or ".join(option.described for option in options)


def _check_count(call: Call, least: int, most: int) -> None:
    if not least <= len(call.arguments) <= most:
        count = f"{least} to {most}" if least < most else str(most or "no")
        advice = "add what is missing" if len(call.arguments) < least else "delete the rest"
        raise ExpressionError(
            f"{call.function}() takes {count} argument{'' if count == '1' else 's'}, "
            f"but `{written(call)}` has {len(call.arguments)}; {advice}"
        )


def _unknown_function(name: str, functions: Mapping[str, Signature]) -> str:
    complaint = unknown("function", name, functions)
    if "did you mean" in complaint:
        return complaint
    return f'unknown function "{name}"; use one of: {", ".join(functions)}'


def _wrong_type(part: Expression, found: _Type, wanted: _Type, whole: Expression | None) -> ExpressionError:
    needs = f"`{written(whole)}` needs {_described(wanted)}" if whole else f"this needs {_described(wanted)}"
    advice = _type_advice(part, _known(found), _known(wanted), whole)
    return ExpressionError(f"`{written(part)}` is {_described(found)}, but {needs} there; {advice}")


def _type_advice(
    part: Expression, found: ValueType | None, wanted: ValueType | None, whole: Expression | None
) -> str:
    text = written(part)
    match part, whole:
        case (Unary("not"), Binary("==")) if wanted is not BOOL:
            return 'for "is not", write "!="'
        case (Unary("not"), Binary()) | (_, Unary("not")) if found is not STRING:
            return '"not" takes only the next value, so put a whole comparison in brackets: not ($a > 0)'
        case (Binary("<" | "<=" | ">" | ">="), Binary("<" | "<=" | ">" | ">=")):
            return "write two comparisons, as in 1 < $a and $a < 5"
        case (Constant(str()), _) if wanted in (NUMBER, BOOL) and not isinstance(whole, Call):
            return "a number, true or false has no quotes, and string() turns one into text"
    if wanted is BOOL:
        return f"compare it, as in `{text} > 0`" if found is NUMBER else 'compare it with "=="'
    if wanted is STRING:
        return f'write "{text}"' if isinstance(part, Constant) else f"write string({text})"
    if found is BOOL and wanted is NUMBER:
        return f"use it by itself, or write number({text}) for 1 or 0"
    return "change one of them so that they agree"
