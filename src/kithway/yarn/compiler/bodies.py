"""Arranges the statements of a node into instructions."""

import re

from kithway.expressions import NAME, STRING, Binary, ExpressionError, Unary, VariableName, parse, walk
from kithway.yarn.compiler.notes import Declared, EnumSource, Notes
from kithway.yarn.compiler.statements import Statement, condition_of, template_of
from kithway.yarn.errors import Slip
from kithway.yarn.markup import BRACES
from kithway.yarn.program import (
    Arm,
    Assign,
    Branch,
    Do,
    Goto,
    Guard,
    Instruction,
    Jump,
    Offer,
    Pick,
    Return,
    Say,
    Snippet,
)

MAX_NESTING = 100

_CLOSERS = {"elseif": "if", "else": "if", "endif": "if", "endonce": "once", "case": "enum", "endenum": "enum"}
_SET = re.compile(rf"(\${NAME})\s*(?:([-+*/%]?)=(?!=)|to\b)(.*)")
_DECLARE = re.compile(rf"(\${NAME})\s*(?:=|to\b)(.*?)(?:\sas\s+({NAME}))?")
_CASE = re.compile(rf"({NAME})\s*(?:=(.*))?")


def complexity_of(guard: Guard) -> int:
    """As Yarn counts it: one for `once`, one for each test, and one for each `and`, `or`, `xor` or `not`."""
    parts = (part for test in guard.tests for part in walk(test.tree) if isinstance(part, Unary | Binary))
    return bool(guard.once) + len(guard.tests) + sum(p.operator in ("and", "or", "xor", "not") for p in parts)


class BodyCompiler:
    def __init__(self, title: str, statements: list[Statement], notes: Notes) -> None:
        self._title, self._statements, self._notes = title, statements, notes
        self._at = self._depth = 0
        self._code: list[Instruction] = []

    def compile(self, last_line: int) -> list[Instruction]:
        self._block(None)
        while self._at < len(self._statements):
            stray = self._statements[self._at]
            message = f"<<{stray.kind}>> has no <<{_CLOSERS[stray.kind]}>> before it; add one, or delete this"
            self._notes.fault(stray.line, message)
            self._at += 1
            self._block(None)
        return [*self._code, Return(last_line)]

    def _block(self, under: Statement | None) -> None:
        """Statements up to one that closes a block, or that is no longer indented under an option."""
        self._depth += 1
        while (statement := self._upcoming(under)) and statement.kind not in _CLOSERS:
            if self._depth > MAX_NESTING:
                message = f"blocks go at most {MAX_NESTING} deep; move this part to a node of its own"
                self._notes.fault(statement.line, message)
                self._at = len(self._statements)
                break
            self._at = self._after_blanks() + 1
            try:
                self._statement(statement, under)
            except (Slip, ExpressionError) as slip:
                self._notes.fault(statement.line, slip)
        self._depth -= 1
        if under is None:
            self._at = self._after_blanks()

    def _after_blanks(self) -> int:
        at = self._at
        while at < len(self._statements) and self._statements[at].kind == "blank":
            at += 1
        return at

    def _upcoming(self, under: Statement | None) -> Statement | None:
        at = self._after_blanks()
        if at == len(self._statements) or (under and not self._is_under(self._statements[at], under)):
            return None
        return self._statements[at]

    def _is_under(self, statement: Statement, option: Statement) -> bool:
        narrow, wide = (
            len(statement.indent.expandtabs(n)) > len(option.indent.expandtabs(n)) for n in (4, 8)
        )
        if narrow != wide:
            message = f"this line and line {option.line} mix tabs and spaces; indent both the same way"
            self._notes.fault(statement.line, message)
        return wide

    def _statement(self, statement: Statement, under: Statement | None) -> None:
        line, notes = statement.line, self._notes
        match statement.kind:
            case "text" if statement.condition is not None:
                branch = Branch(line, self._guard(statement.condition, line, statement.text))
                self._code += [branch, Say(line, template_of(statement, notes))]
                branch.target = len(self._code)
            case "text":
                self._code.append(Say(line, template_of(statement, notes)))
            case "command":
                self._code.append(Do(line, template_of(statement, notes)))
            case "->" | "=>":
                self._group(statement, under)
            case "if" | "once":
                self._branches(statement, under)
            case "set":
                self._set(statement)
            case "call":
                self._code.append(Assign(line, None, notes.snippet(statement.text, line, None)))
            case "jump" | "detour":
                self._code.append(Jump(line, self._destination(statement), statement.kind == "detour"))
            case "stop" | "return":
                self._code.append(Return(line, stops=statement.kind == "stop"))
            case "declare":
                self._declare(statement)
            case "enum":
                self._enum(statement)
            case other:
                raise AssertionError(other)

    def _guard(self, condition: str | None, line: int, text: str) -> Guard:
        tests, once = ((), False) if condition is None else condition_of(condition, line, self._notes)
        return Guard(tests, self._notes.key("once", self._title, text) if once else "")

    def _group(self, first: Statement, under: Statement | None) -> None:
        """Options, or a line group. A blank line between two of them begins another group."""
        group = Offer(first.line) if first.kind == "->" else Pick(first.line)
        self._code.append(group)
        item, exits = first, []
        while True:
            arm = Arm(item.line, self._guard(item.condition, item.line, item.text), len(self._code))
            group.arms.append(arm)
            if isinstance(group, Offer):
                arm.template = template_of(item, self._notes)
            else:
                arm.picks = self._notes.key("picks", self._title, item.text)
                arm.complexity = complexity_of(arm.guard)
                self._code.append(Say(item.line, template_of(item, self._notes)))
            self._body_of(item)
            exits.append(Goto(item.line))
            self._code.append(exits[-1])
            following = self._upcoming(under)
            if not following or following.kind != first.kind or following is not self._statements[self._at]:
                break
            item = following
            self._at += 1
        for each in (group, *exits):
            each.target = len(self._code)

    def _body_of(self, item: Statement) -> None:
        start = self._at
        self._block(item)
        blank = self._statements[start] if self._at == start < len(self._statements) else None
        if blank and blank.kind == "blank" and len(blank.indent) > len(item.indent):
            message = "this line is indented under an option, but is empty; delete its spaces, or write in it"
            self._notes.fault(blank.line, message)

    def _branches(self, opening: Statement, under: Statement | None) -> None:
        """`if` with its `elseif` and `else`, or `once` with its `else`."""
        clause, exits = opening, []
        while True:
            start, branch = self._at, Branch(clause.line, Guard())
            self._code.append(branch)
            if clause.kind != "else":
                words = f"once {clause.text}".strip() if clause.kind == "once" else f"if {clause.text}"
                branch.guard.tests, _ = condition_of(words, clause.line, self._notes)
            elif clause.text:
                self._notes.fault(
                    clause.line, "<<else>> takes nothing; for another test, write <<elseif ...>>"
                )
            self._block(under)
            if clause.kind == "once":
                text = " ".join(each.text for each in self._statements[start : self._at] if each.text)
                branch.guard.once = self._notes.key("once", self._title, text)
            closer = self._upcoming(under)
            allowed = (
                () if clause.kind == "else" else ("else",) if clause.kind == "once" else ("else", "elseif")
            )
            if closer and closer.kind in allowed:
                exits.append(Goto(closer.line))
                self._code.append(exits[-1])
            branch.target = len(self._code)
            if not closer or closer.kind not in allowed:
                break
            clause, self._at = closer, self._after_blanks() + 1
        self._close(opening, closer)
        for goto in exits:
            goto.target = len(self._code)

    def _close(self, opening: Statement, closer: Statement | None) -> None:
        if closer and closer.kind == f"end{opening.kind}":
            self._at = self._after_blanks() + 1
        elif closer and closer.kind in ("else", "elseif"):
            self._notes.fault(
                closer.line, f"<<{closer.kind}>> cannot come here; put <<end{opening.kind}>> first"
            )
        else:
            message = f"this <<{opening.kind}>> is never closed; add <<end{opening.kind}>>, indented as it is"
            self._notes.fault(opening.line, message)

    def _set(self, statement: Statement) -> None:
        if not (parts := _SET.fullmatch(statement.text)):
            raise Slip(_how_to_write(statement))
        name, operator, value = parts.groups()
        snippet = self._notes.snippet(value, statement.line, name)
        if operator:
            snippet.tree = Binary(operator, VariableName(name), snippet.tree)
        self._code.append(Assign(statement.line, name, snippet))

    def _declare(self, statement: Statement) -> None:
        if not (parts := _DECLARE.fullmatch(statement.text)):
            raise Slip(_how_to_write(statement))
        value = Snippet(parse(parts[2]), self._notes.file, statement.line)
        self._notes.declared.append(Declared(parts[1], value, parts[3]))

    def _destination(self, statement: Statement) -> str | Snippet:
        if re.fullmatch(BRACES, statement.text):
            return self._notes.snippet(statement.text[1:-1], statement.line, STRING)
        if not re.fullmatch(NAME, statement.text):
            raise Slip(f"write <<{statement.kind} Title>>, or for a variable, <<{statement.kind} {{$name}}>>")
        return statement.text

    def _enum(self, opening: Statement) -> None:
        enum = EnumSource(opening.text, self._notes.file, opening.line)
        self._notes.enums.append(enum)
        while (statement := self._upcoming(None)) and statement.kind == "case":
            self._at = self._after_blanks() + 1
            try:
                if not (parts := _CASE.fullmatch(statement.text)):
                    raise Slip('write <<case Name>>, or with a raw value, <<case Name = "text">>')
                enum.cases.append((parts[1], None if parts[2] is None else parse(parts[2]), statement.line))
            except (Slip, ExpressionError) as slip:
                self._notes.fault(statement.line, slip)
        self._close(opening, statement)


def _how_to_write(statement: Statement) -> str:
    name = re.search(NAME, statement.text)
    example = f"<<{statement.kind} ${name[0] if name else 'coins'} = 1>>"
    if re.search("[＝＄￥]", statement.text):
        return f"this has a full-width mark; type plain ones, as in {example}"
    return f'<<{statement.kind}>> takes a variable with its "$", then "=" and a value, as in {example}'
