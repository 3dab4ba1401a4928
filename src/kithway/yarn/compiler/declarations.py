"""Works out the type of every variable and expression, over all the files together."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter

from kithway.expressions import (
    BOOL,
    NAME,
    NUMBER,
    STRING,
    Constant,
    ExpressionError,
    Member,
    Signature,
    TypeChecker,
    Value,
    ValueType,
    VariableName,
    type_of,
    walk,
)
from kithway.findings import unknown
from kithway.yarn.compiler.notes import Declared, EnumSource, Notes
from kithway.yarn.errors import Fault, Slip
from kithway.yarn.program import Declaration, Snippet

MAX_SMART_SIZE = 400
"""The most parts that a smart variable may have, with those that it uses written out in full."""

_TYPE_NAMES = {"number": NUMBER, "string": STRING, "bool": BOOL, "boolean": BOOL}


def declarations_of(
    notes: Notes, functions: Mapping[str, Signature], given: Mapping[str, ValueType], *, infer_functions: bool
) -> dict[str, Declaration]:
    """Check every expression, and leave it ready to evaluate. `given` are the game's own variables."""
    enums = _enums(notes)
    checker = TypeChecker(functions, given, enums, infer_functions=infer_functions)
    declared = _declared(notes, checker, enums, given)
    smart = {name: entry.value for name, entry in declared.items() if _is_smart(entry)}
    for snippet, wanted in notes.uses:
        with _at(snippet, notes):
            if not isinstance(wanted, str):
                checker.expect(snippet.tree, wanted)
            elif wanted in smart:
                raise Slip(f"{wanted} is a smart variable, worked out from others; set those instead")
            else:
                checker.assign(wanted, snippet.tree)

    _check_smart(smart, notes)
    faulty = {(fault.file, fault.line) for fault in notes.faults}
    first_uses: dict[str, Snippet] = {}
    for snippet, wanted in (*((entry.value, entry.name) for entry in declared.values()), *notes.uses):
        if (snippet.file, snippet.line) not in faulty:
            names = [part.name for part in walk(snippet.tree) if isinstance(part, VariableName)]
            for name in (wanted, *names) if isinstance(wanted, str) else names:
                first_uses.setdefault(name, snippet)
            with _at(snippet, notes):
                snippet.tree = checker.resolved(snippet.tree)

    variables = {name: Declaration(type, type.default, "", 0) for name, type in given.items()}
    for name, snippet in first_uses.items():
        with _at(snippet, notes):
            variables.setdefault(
                name, _declaration(name, snippet, declared.get(name), checker, name in smart)
            )
    return variables


@contextmanager
def _at(snippet: Snippet, notes: Notes) -> Iterator[None]:
    try:
        yield
    except (Slip, ExpressionError) as slip:
        notes.faults.append(Fault(snippet.file, snippet.line, str(slip)))


def _is_smart(entry: Declared) -> bool:
    return not isinstance(entry.value.tree, Constant | Member)


def _declared(
    notes: Notes, checker: TypeChecker, enums: Mapping[str, ValueType], given: Mapping[str, ValueType]
) -> dict[str, Declared]:
    declared: dict[str, Declared] = {}
    # Plain values come first, so that a fault is found where a variable is misused, not where it is declared.
    for entry in sorted(notes.declared, key=_is_smart):
        with _at(entry.value, notes):
            if entry.name in given:
                raise Slip(f"the game declares {entry.name} already; delete this line")
            if (first := declared.setdefault(entry.name, entry)) is not entry:
                raise Slip(
                    f"{entry.name} is declared at {first.value.file}:{first.value.line} too; delete one"
                )
            if entry.type_name:
                named = enums.get(entry.type_name) or _TYPE_NAMES.get(entry.type_name.lower())
                if named is None:
                    raise Slip(unknown("type", entry.type_name, [*enums, "number", "string", "bool"]))
                checker.expect(VariableName(entry.name), named)
            checker.assign(entry.name, entry.value.tree)
    return declared


def _declaration(
    name: str, first_use: Snippet, entry: Declared | None, checker: TypeChecker, is_smart: bool
) -> Declaration:
    found, file, line = checker.variable_type(name), first_use.file, first_use.line
    if found is None:
        raise Slip(f"nothing says what type {name} is; check its spelling, or add <<declare {name} = 0>>")
    if entry is None:
        return Declaration(found, found.default, file, line, is_implicit=True)
    value = entry.value
    start = value.tree.value if isinstance(value.tree, Constant) else found.default
    return Declaration(found, start, value.file, value.line, value if is_smart else None)


def _check_smart(smart: Mapping[str, Snippet], notes: Notes) -> None:
    uses = {
        name: [
            part.name for part in walk(value.tree) if isinstance(part, VariableName) and part.name in smart
        ]
        for name, value in smart.items()
    }
    sizes: dict[str, int] = {}
    try:
        for name in TopologicalSorter(uses).static_order():
            sizes[name] = sum(1 for _ in walk(smart[name].tree)) + sum(sizes[used] + 4 for used in uses[name])
            if sizes[name] > MAX_SMART_SIZE:
                with _at(smart[name], notes):
                    raise Slip(f"{name} rests on too many others; keep part of it in a variable that you set")
                return
    except CycleError as error:
        cycle = error.args[1][::-1]
        with _at(smart[cycle[0]], notes):
            raise Slip(
                f"a smart variable depends on itself: {' uses '.join(cycle)}; break the loop"
            ) from None


def _enums(notes: Notes) -> dict[str, ValueType]:
    enums: dict[str, ValueType] = {}
    for source in notes.enums:
        notes.file = source.file
        if not re.fullmatch(NAME, source.name):
            notes.fault(source.line, "an enum needs a name of letters and digits, as in <<enum Food>>")
        elif source.name in enums or source.name.lower() in _TYPE_NAMES:
            notes.fault(source.line, f'there is a type "{source.name}" already; choose another name')
        elif not source.cases:
            notes.fault(source.line, "this enum has no cases; add <<case Name>> under it")
        else:
            cases = _cases(source, notes)
            enums[source.name] = ValueType(
                source.name, f"a case of {source.name}", next(iter(cases.values())), cases
            )
    return enums


def _cases(source: EnumSource, notes: Notes) -> dict[str, Value]:
    cases: dict[str, Value] = {}
    for number, (name, raw, line) in enumerate(source.cases):
        value = raw.value if isinstance(raw, Constant) else number
        if name in cases:
            notes.fault(line, f'{source.name} has a case "{name}" already; rename or delete one')
        elif (raw is None) != (source.cases[0][1] is None):
            notes.fault(line, "give every case of an enum a raw value, or none of them")
        elif raw is not None and (not isinstance(raw, Constant) or isinstance(value, bool | float)):
            notes.fault(line, "a raw value is a whole number, or text in quotes; write one of those")
        elif cases and type_of(value) is not type_of(next(iter(cases.values()))):
            notes.fault(line, "the raw values of an enum are all numbers, or all text; change this one")
        elif value in cases.values():
            notes.fault(line, f"another case of {source.name} has this raw value; give each its own")
        cases.setdefault(name, value)
    return cases
