"""Turns YAML and JSON text into trees that know their lines."""

import json
import re
from typing import Any

import yaml

from kithway.content.reading.files import FileError
from kithway.content.reading.tree import Builder, Row, Table, too_deep
from kithway.findings import Finding

_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}\n]|[^][{}\s,:]+')
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_BARE_COLOUR = re.compile(r"\s*(#[0-9a-fA-F]{6})\b")
_NUMBER_SIGN = re.compile(r" #\d")
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_ODD_SPACE = re.compile(r"^[ -]*(\w+:)?([\xa0\u3000])", re.MULTILINE)

_FENCE = "``` is the edge of a Markdown code block; delete it, and the one that closes it"
_QUOTE_IT = "put the whole text in quotes"
# What comes before a value: its key, or the dash of a list.
_VALUE = r"^[\s-]*(?:\w+:|-)\s+"
_ANCHOR_NAME = re.compile(r"&[^\s,\]}]|\*[^\s,\]}*]+\s*([,\]}#]|$)")
# Tried in order on the line at fault. The parser's own words mean little to a writer.
_HINTS = (
    ("^```", _FENCE),
    (r"^(<{7}|={7}|>{7})", "this is left from a merge conflict; keep one side and delete the markers"),
    (r"^ *\t|^ *-\t|:\t", "this line has a tab; YAML is indented with spaces"),
    (r":\s+#[0-9a-fA-F]{6}\b", '# starts a comment; write a colour in quotes, as "#F0D060"'),
    (r"^[\s-]*\w+：", 'this line has a full-width colon "："; after a key, type ":" and a space'),
    (r"^[\s-]*\w+:[^\s/]", 'a space is needed after ":"'),
    (r"^\s*-[^\s-]", 'a space is needed after "-"'),
    (r"[{\[][^\"']*[，：｝］]", 'inside { } and [ ], separate with "," and ":", not their full-width forms'),
    (r'[:-]\s+"[^"]*\\',
        "a backslash inside double quotes starts an escape; use / in paths, or single quotes"),
    (r"^[\s-]*\w+:\s+[^\s\"'{\[&][^#]*:(\s|$)", f'this text has ": " in it; {_QUOTE_IT}'),
    (_VALUE + r"([@`%*&]|- |[|>]\s*\w)", f"this text starts with a sign that YAML uses; {_QUOTE_IT}"),
    (_VALUE + r"'[^']*'\w", "an apostrophe ends the single quotes; use double quotes around this text"),
    (_VALUE + r"(\"[^\"]*\"|'[^']*'|\[[^]]*]|\{[^}]*})\s*[^\s#,}\]]",
        f"more follows the closing mark; {_QUOTE_IT}"),
    (r'^[^"]*("[^"]*"[^"]*)*"[^"]*$', "a double quote is opened on this line and not closed"),
    (r"[{\[][^\"']*\w\?", f'inside {{ }} and [ ], "?" needs quotes; {_QUOTE_IT}'),
)  # fmt: skip


def parse_yaml(text: str, file: str, findings: list[Finding]) -> Row:
    """The documents of a file. A fault that stops the reading is a `FileError`; others join `findings`."""
    if found := _CONTROL.search(text):
        reason = f"this line has the invisible character U+{ord(found[0]):04X}; delete it"
        raise FileError(reason, _line_at(text, found.start()))
    builder = Builder(file, findings)
    # Events, not the composer: the limits apply while reading, and no second tree of nodes is built.
    parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
    try:
        _follow(parser, builder, text)
    except yaml.MarkedYAMLError as error:
        raise _odd_space(text) or _explain(error, text.split("\n")) from error
    except ValueError as error:
        raise FileError("a \\U escape in this file is not a character; correct it") from error
    finally:
        parser.dispose()
    return builder.documents


def _follow(parser: Any, builder: Builder, text: str) -> None:
    lines = text.split("\n")
    has_number_signs = _NUMBER_SIGN.search(text)
    anchors: dict[str, object] = {}
    open_anchors: list[str | None] = []
    while (event := parser.get_event()) is not None:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            written, quoted = event.value, bool(event.style)
            if event.tag:
                quoted = _standard_tag(event.tag, line) == "str"
            elif not quoted and (not written or written[0] in "\xa0\u3000"):
                _check_blank(written, lines, event.start_mark)
            elif not quoted and has_number_signs:
                _check_cut_short(written, lines, event.end_mark)
            value = builder.scalar(written, line, quoted=quoted)
            if event.anchor:
                anchors[event.anchor] = value
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if event.tag:
                _standard_tag(event.tag, line)
            open_anchors.append(event.anchor)
            builder.begin(Table if kind is yaml.MappingStartEvent else Row, line)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = builder.end()
            if anchor := open_anchors.pop():
                anchors[anchor] = value
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise FileError(
                    f'no anchor "&{event.anchor}" is complete above; if this is text, {_QUOTE_IT}', line
                )
            builder.repeat(anchors[event.anchor], line)


def _standard_tag(tag: str, line: int) -> str:
    if not (match := _STANDARD_TAG.fullmatch(tag)):
        raise FileError(
            f'a value that starts with "!" is a YAML tag, which games do not use; {_QUOTE_IT}', line
        )
    return match[1]


def _check_blank(written: str, lines: list[str], mark: yaml.Mark) -> None:
    """Catch two slips that are valid YAML, and would be read as something else."""
    line = lines[mark.line] if mark.line < len(lines) else ""
    if not written and (colour := _BARE_COLOUR.match(line, mark.column)):
        raise FileError(f'# starts a comment; write the colour in quotes, as "{colour[1]}"', mark.line + 1)
    if written and ":" in line and (error := _odd_space(line)):
        raise FileError(str(error), mark.line + 1)


def _check_cut_short(written: str, lines: list[str], end: yaml.Mark) -> None:
    """To YAML, `Room #3 is free` is the one word `Room`."""
    if end.line < len(lines) and _NUMBER_SIGN.match(lines[end.line], end.column) and not written[0].isdigit():
        raise FileError(f"# starts a comment, which would cut this text short; {_QUOTE_IT}", end.line + 1)


def _odd_space(text: str) -> FileError | None:
    if not (found := _ODD_SPACE.search(text)):
        return None
    name = "non-breaking" if found[2] == "\xa0" else "full-width"
    problem = f'has a {name} space after ":"' if found[1] else f"is indented with {name} spaces"
    return FileError(f"this line {problem}; use plain ones", _line_at(text, found.start()))


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> FileError:
    at, began = (
        min(mark.line, len(lines) - 1) if mark else 0
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    context, problem = error.context or "", error.problem or ""
    if "nesting" in problem:
        return too_deep(at + 1)
    if ("anchor" in context or "alias" in context) and _ANCHOR_NAME.search(lines[began]):
        reason = "an anchor's name takes only A to Z, digits, - and _; rename it, or if this is text, "
        return FileError(reason + _QUOTE_IT, began + 1)
    # A block's start is no suspect; the start of a key, a quote or a bracket is.
    suspects = [at] if "block" in context else [began, at]
    if "mapping values" in problem and at:
        suspects.append(at - 1)
    for number in suspects:
        for pattern, hint in _HINTS:
            if re.search(pattern, lines[number][:1000]):
                return FileError(hint, number + 1)
    if "flow" in context:
        return FileError(
            f"a bracket opened on line {began + 1} is not closed, or a comma is missing, "
            "or text inside it has one of , : [ ] { } and needs quotes",
            (began if at == len(lines) - 1 else at) + 1,
        )
    if "quoted scalar" in context:
        return FileError(
            "the quoted text that starts here is not closed, or has a wrong \\ escape", began + 1
        )
    if "simple key" in context:
        return FileError(
            'this line should be "key: value"; if it continues a text, indent it more', began + 1
        )
    if "block" in context or "not allowed" in problem:
        return FileError("this line is not indented in step with those above it", at + 1)
    return FileError(f"this is not valid YAML ({problem})", at + 1)


def parse_json(text: str, file: str, findings: list[Finding]) -> Row:
    builder = Builder(file, findings)
    if not text.strip():
        return builder.documents
    try:
        json.loads(text, parse_int=str, strict=False)
    except json.JSONDecodeError as error:
        raise FileError(f"this is not valid JSON: {_json_hint(error)}", error.lineno) from error
    except RecursionError as error:
        raise too_deep(1) from error
    # The standard reader has vouched for the grammar, but it forgets lines, spellings and repeated keys.
    line = 1
    for token in map(re.Match.group, _JSON_TOKEN.finditer(text)):
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            builder.begin(Table if token == "{" else Row, line)
        elif token in ("}", "]"):
            builder.end()
        elif token[0] == '"':
            written = json.loads(token, strict=False) if "\\" in token else token[1:-1]
            if _SURROGATE.search(written):
                raise FileError("a \\u escape here is only half of a character; correct it", line)
            builder.scalar(written, line, quoted=True)
            line += token.count("\n")
        else:
            builder.scalar(token, line, quoted=False)
    return builder.documents


def _json_hint(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if (before == "," and here in ("}", "]")) or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    if here == "`":
        return _FENCE
    if here in ("/", "#"):
        return "JSON has no comments; remove this one, or write the file in YAML"
    if here and here in "'“”‘’":
        return 'text goes in straight double quotes (")'
    if here and here in "，：":
        return f'"{here}" is full-width; type the plain one'
    if not here:
        return "the file ends before every bracket is closed"
    return f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
