"""Reads the lines of a node, each by itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kithway.expressions import BOOL, ExpressionError
from kithway.yarn.compiler.notes import Notes
from kithway.yarn.errors import Fault, Slip
from kithway.yarn.markup import BRACES, QUOTED, check_markup
from kithway.yarn.program import Snippet, Template

KEYWORDS = "if|elseif|else|endif|once|endonce|set|call|declare|jump|detour|enum|case|endenum"

_COMMAND = re.compile(rf"<<((?:{QUOTED}|{BRACES}|(?!>>|<<).)*+)>>\s*")
_KEYWORD = re.compile(rf"({KEYWORDS})(?:$|(?=[\s($!{{]))\s*(.*)")
_TEXT = re.compile(rf"(?:[^\\{{#</\[]++|\\.|{BRACES}|\[\w+=#\w+\]|\[|<(?!<)|/(?!/))*+")
_TAG = re.compile(r"#\s*((?:(?!//|<<)[^\s#])+)\s*")
_ESCAPE_OR_BRACES = re.compile(rf"\\.|{BRACES}|\{{")
_MISTYPED = re.compile(r"《《|＜＜|[-－—]+[》＞]|[－—]+>|[=＝][》＞]|＝>")
_CONDITION = re.compile(r"(once\b)?\s*(?:if\b(.*))?")


class Statement(NamedTuple):
    line: int
    indent: str
    kind: str
    """`text`, `->`, `=>`, `blank`, `command` for one that goes to the game, or a keyword."""
    text: str = ""
    """What follows the arrow or the keyword, without its condition, tags and comment."""
    condition: str | None = None
    """What stands between the `<<` and `>>` that follow a line."""
    tags: tuple[str, ...] = ()


def statements_in(body: list[tuple[int, str]], notes: Notes) -> Iterator[Statement]:
    for number, line in body:
        rest = line.strip()
        indent = line[: len(line) - len(line.lstrip())]
        if not rest:
            yield Statement(number, indent, "blank")
        try:
            while rest and not rest.startswith("//"):
                statement, rest = (_command if rest.startswith("<<") else _spoken)(number, indent, rest)
                yield statement
        except Slip as slip:
            notes.fault(number, slip)
            # An unclosed `<<if` still opens its block, or its `<<endif>>` would be a second fault.
            if (opening := _KEYWORD.match(rest[2:])) and opening[1] == "if" and rest.startswith("<<"):
                yield Statement(number, indent, "if", "true")


def _command(number: int, indent: str, text: str) -> tuple[Statement, str]:
    inside, rest = _bracketed(text)
    tags, rest = _tags(rest)
    if inside in ("stop", "return"):
        return Statement(number, indent, inside), rest
    if keyword := _KEYWORD.fullmatch(inside):
        return Statement(number, indent, keyword[1], keyword[2]), rest
    if not inside:
        raise Slip("this command is empty; write one between << and >>, or delete them")
    return Statement(number, indent, "command", inside, tags=tags), rest


def _bracketed(text: str) -> tuple[str, str]:
    if command := _COMMAND.match(text):
        return command[1].strip(), text[command.end() :]
    if "》" in text or "＞" in text:
        raise Slip('end this command with a plain ">>", not a full-width one')
    raise Slip('this command is never closed; add ">>" on the same line')


def _tags(text: str) -> tuple[tuple[str, ...], str]:
    tags = []
    while tag := _TAG.match(text):
        tags.append(tag[1])
        text = text[tag.end() :]
    return tuple(tags), text


def _spoken(number: int, indent: str, text: str) -> tuple[Statement, str]:
    if mistyped := _MISTYPED.match(text):
        raise Slip(f'"{mistyped[0]}" has full-width marks; type a plain "<<", "->" or "=>"')
    kind = text[:2] if text[:2] in ("->", "=>") else "text"
    text = text if kind == "text" else text[2:].lstrip()
    end = spoken.end() if (spoken := _TEXT.match(text)) else 0
    speech, condition = text[:end].strip(), None
    tags, rest = _tags(text[end:])
    if rest.startswith("<<"):
        condition, rest = _bracketed(rest)
        later_tags, rest = _tags(rest)
        tags += later_tags
    if rest and not rest.startswith("//"):
        raise Slip(_why_stuck(rest, after_condition=condition is not None, after_tag=bool(tags)))
    if not speech:
        raise Slip('this line has no text; write some, or to show a "#", write "\\#"')
    return Statement(number, indent, kind, speech, condition, tags), ""


def _why_stuck(rest: str, *, after_condition: bool, after_tag: bool) -> str:
    if after_condition:
        return "only tags may follow a line's <<...>>; move the rest to a line of its own"
    if after_tag or rest[0] == "#":
        return 'a "#" begins a tag, which has no spaces and ends the line; to show one, write "\\#"'
    if rest[0] == "{":
        return 'a "{" is never closed, or has a lone " in it; add "}", or to show one, write "\\{"'
    return 'a "\\" at the end of a line escapes nothing; to show one, write "\\\\"'


def template_of(statement: Statement, notes: Notes) -> Template:
    line = statement.line
    snippets: dict[str, Snippet] = {}

    def read(found: re.Match[str]) -> str:
        piece, written = found[0], found[0][1:-1].strip()
        if piece == "{":
            notes.fault(line, _why_stuck(piece, after_condition=False, after_tag=False))
        elif piece[0] == "{":
            # A second die in one line is a second roll, so brackets give it a name of its own.
            while written in snippets and "(" in written:
                written = f"({written})"
                piece = f"{{{written}}}"
            try:
                snippets[written] = notes.snippet(written, line, None)
            except ExpressionError as error:
                notes.fault(line, error)
        elif piece[1].isalnum() and statement.kind != "command":
            notes.fault(line, f'"{piece}" is not an escape; to show a backslash, write "\\\\"')
        return piece

    text = _ESCAPE_OR_BRACES.sub(read, statement.text)
    if "[" in text and statement.kind != "command":
        try:
            check_markup(text)
        except Slip as slip:
            advice = 'the line will be shown as written; if that is what you want, write "\\[" and "\\]"'
            notes.warnings.append(Fault(notes.file, line, f"{slip}. As it is, {advice}"))
    template = Template(text, snippets, statement.tags)
    if statement.tags:
        notes.tagged.append((template, notes.file, line))
    return template


def condition_of(text: str, line: int, notes: Notes) -> tuple[tuple[Snippet, ...], bool]:
    """The test in `if ...`, `once` or `once if ...`, and whether it says `once`."""
    parts = _CONDITION.fullmatch(text)
    if not parts or not text:
        notes.fault(line, f"only <<if ...>> or <<once>> may go here; put <<{text}>> on a line of its own")
        return (), False
    try:
        return (() if parts[2] is None else (notes.snippet(parts[2], line, BOOL),)), bool(parts[1])
    except ExpressionError as error:
        notes.fault(line, error)
        return (), False
