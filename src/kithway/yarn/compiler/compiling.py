"""Joins the nodes of every file into a program, and checks them against each other."""

import re
from collections.abc import Mapping
from dataclasses import replace

from kithway.expressions import (
    BOOL,
    NUMBER,
    PURE_FUNCTIONS,
    RANDOM_SIGNATURES,
    STRING,
    Functions,
    Signature,
    ValueType,
    signatures,
)
from kithway.findings import unknown
from kithway.yarn.compiler.bodies import BodyCompiler, complexity_of
from kithway.yarn.compiler.declarations import declarations_of
from kithway.yarn.compiler.files import NodeSource, nodes_in
from kithway.yarn.compiler.notes import Notes
from kithway.yarn.compiler.statements import condition_of, statements_in
from kithway.yarn.errors import Fault, YarnError
from kithway.yarn.program import Arm, Guard, Jump, Node, Pick, Program, Return, Template

MAX_SUGGESTIONS = 30
"""A suggestion compares every title, which for thousands of mistakes would take minutes."""

BUILT_INS = {
    **signatures(PURE_FUNCTIONS),
    **RANDOM_SIGNATURES,
    "visited": Signature((STRING,), BOOL),
    "visited_count": Signature((STRING,), NUMBER),
    "has_any_content": Signature((STRING,), BOOL),
}


def compile_yarn(files: Mapping[str, str], functions: Functions | None = None) -> Program:
    """Compile the texts of some files, by name. Raises a `YarnError` with every fault in them.

    The types of `functions` come from their annotations. One that is not given has its type inferred.
    """
    program, faults = compile_with_faults(files, signatures(functions or {}), {}, infer_functions=True)
    if faults:
        raise YarnError(faults)
    return replace(program, functions=dict(functions or {}))


def compile_with_faults(
    files: Mapping[str, str],
    functions: Mapping[str, Signature],
    variables: Mapping[str, ValueType],
    *,
    infer_functions: bool,
) -> tuple[Program, list[Fault]]:
    """As much of the program as could be read, for a game that has checks of its own to add."""
    notes = Notes()
    nodes: dict[str, Node] = {}
    for file, text in files.items():
        notes.file = file
        for source in nodes_in(text, notes):
            _add_node(source, nodes, notes)
    _check_jumps(nodes, notes)
    _check_line_ids(notes)
    declared = declarations_of(notes, {**BUILT_INS, **functions}, variables, infer_functions=infer_functions)
    snippets = [*(entry.value for entry in notes.declared), *(use.snippet for use in notes.uses)]
    return Program(nodes, declared, {}, snippets, notes.warnings), sorted(set(notes.faults))


def _add_node(source: NodeSource, nodes: dict[str, Node], notes: Notes) -> None:
    title = source.all("title")[0]
    statements = list(statements_in(source.body, notes))
    node = Node(title.value, notes.file, title.line, source.headers)
    node.instructions = BodyCompiler(title.value, statements, notes).compile(source.last_line)
    first = nodes.get(title.value)
    if first and not (first.is_group and source.all("when")):
        notes.fault(
            title.line,
            f'the title "{title.value}" is used at {first.file}:{first.line} too; rename one, or to make a '
            'group, give every one of them a "when" header',
        )
    elif source.all("when"):
        _add_member(node, source, " ".join(each.text for each in statements if each.text), nodes, notes)
    else:
        nodes[title.value] = node


def _add_member(member: Node, source: NodeSource, text: str, nodes: dict[str, Node], notes: Notes) -> None:
    title, line = member.name, member.line
    if title not in nodes:
        nodes[title] = Node(title, member.file, line, [], [Pick(line, target=1), Return(line)], is_group=True)
    group = nodes[title]
    pick = group.instructions[0]
    assert isinstance(pick, Pick)
    subtitle = member.header("subtitle")
    member.name = f"{title}.{subtitle or len(pick.arms) + 1}"
    if member.name in nodes:
        notes.fault(
            line, f'the group "{title}" has a node with the subtitle "{subtitle}" already; rename one'
        )
        return
    nodes[member.name] = member

    guard = Guard()
    for header in source.all("when"):
        if header.value != "always":
            words = header.value if re.match(r"once\b", header.value) else f"if {header.value}"
            tests, once = condition_of(words, header.line, notes)
            guard.tests += tests
            if once and not guard.once:
                guard.once = notes.key("once", title, subtitle or text)
    picks = notes.key("picks", title, subtitle or text)
    pick.arms.append(Arm(line, guard, len(group.instructions), None, picks, complexity_of(guard)))
    group.instructions += [Jump(line, member.name, returns=True), Return(line)]


def _check_jumps(nodes: Mapping[str, Node], notes: Notes) -> None:
    titles, lost = [name for name in nodes if "." not in name], 0
    for node in nodes.values():
        for jump in node.instructions:
            if isinstance(jump, Jump) and isinstance(jump.node, str) and jump.node not in nodes:
                lost += 1
                message = unknown("node", jump.node, titles if lost <= MAX_SUGGESTIONS else ())
                notes.faults.append(Fault(node.file, jump.line, message))


def _check_line_ids(notes: Notes) -> None:
    sources: dict[str, Template] = {}
    shadows = []
    for template, file, line in notes.tagged:
        notes.file = file
        ids = [tag.partition(":") for tag in template.tags if tag.startswith(("line:", "shadow:"))]
        if len(ids) > 1:
            notes.fault(line, "a line has at most one #line or #shadow tag; delete the others")
        for kind, _, id in ids[:1]:
            if kind == "shadow":
                shadows.append((id, template, notes.file, line))
            elif sources.setdefault(id, template) is not template:
                notes.fault(line, f"another line has the tag #line:{id}; change one, or write #shadow:{id}")
    for id, template, file, line in shadows:
        notes.file = file
        if id not in sources:
            notes.fault(line, f"no line has the tag #line:{id}, which this one shadows; check the spelling")
        elif sources[id].source != template.source:
            notes.fault(line, f'a shadow repeats its source exactly; write "{sources[id].source}"')
        elif template.snippets:
            notes.fault(line, "a shadow line cannot have {...} in it; delete its #shadow tag")
