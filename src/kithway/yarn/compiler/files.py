"""Cuts a file into nodes, each with its headers and the lines of its body."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kithway.expressions import NAME
from kithway.yarn.compiler.notes import Notes
from kithway.yarn.markup import QUOTED
from kithway.yarn.program import Header

_HEADER = re.compile(rf"({NAME})\s*[:：]\s*(.*)")
_BEFORE_COMMENT = re.compile(rf"(?:{QUOTED}|(?!//).)*+")


class NodeSource(NamedTuple):
    headers: list[Header]
    body: list[tuple[int, str]]
    """Each line with its number."""
    last_line: int

    def all(self, key: str) -> list[Header]:
        return [header for header in self.headers if header.key == key]


def without_comment(text: str) -> str:
    code = _BEFORE_COMMENT.match(text) if "//" in text else None
    return (code[0] if code else text).strip()


def nodes_in(text: str, notes: Notes) -> Iterator[NodeSource]:
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    at = 0
    while True:
        headers, at = _headers(lines, at, notes)
        if headers is None:
            return
        start = at
        while at < len(lines) and not _ends_body(lines, at):
            at += 1
        body = list(enumerate(lines[start:at], start + 1))
        if at < len(lines) and lines[at].lstrip().startswith("==="):
            at += 1
        else:
            notes.fault(
                headers[0].line if headers else start, 'this node never ends; add a line "===" after it'
            )
        node = NodeSource(headers, body, at)
        if _has_good_title(node, start, notes):
            yield node


def _ends_body(lines: list[str], at: int) -> bool:
    """At `===`, or where the next node plainly begins without it."""
    line = lines[at].lstrip()
    if line.startswith("title:"):
        following = (each.strip() for each in lines[at + 1 : at + 12])
        return next((each for each in following if not _HEADER.match(each)), "") == "---"
    return line.startswith("===") and not without_comment(line).strip("=")


def _headers(lines: list[str], at: int, notes: Notes) -> tuple[list[Header] | None, int]:
    """The next node's headers and the index at which its body starts, or None if no node is left."""
    headers: list[Header] = []
    for index in range(at, len(lines)):
        line = without_comment(lines[index])
        if line.startswith("---") and not line.strip("-"):
            return headers, index + 1
        if header := _HEADER.fullmatch(line):
            headers.append(Header(header[1], header[2], index + 1))
        elif headers and line:
            notes.fault(
                index + 1, 'a header is "key: value"; if the node\'s body has begun, put "---" before it'
            )
            rest = (each.strip() for each in lines[index:])
            if next((each for each in rest if each in ("---", "===")), "") != "---":
                return headers, index
        elif line and not line.startswith("#"):
            notes.fault(index + 1, 'this is outside any node; begin one with "title: Name" and then "---"')
            titles = (n for n in range(index, len(lines)) if lines[n].lstrip().startswith("title"))
            return _headers(lines, next((n for n in titles if n > index), len(lines)), notes)
    if headers:
        notes.fault(headers[0].line, 'this node has no body; add a line "---", its lines, and then "==="')
    return None, len(lines)


def _has_good_title(node: NodeSource, line: int, notes: Notes) -> bool:
    titles = node.all("title")
    if not titles:
        notes.fault(line, 'this node has no title; add "title: Name" above its "---"')
    for repeated in (*titles[1:], *node.all("subtitle")[1:]):
        notes.fault(
            repeated.line, f'this node has a {repeated.key} already; delete one, or add "---" and "==="'
        )
    for header in (*titles, *node.all("subtitle")):
        if not re.fullmatch(NAME, header.value):
            better = re.sub(r"\W+", "_", header.value).strip("_")
            advice = f', as in "{better}"' if re.fullmatch(NAME, better) else ", and begins with a letter"
            notes.fault(header.line, f'a {header.key} has only letters, digits and "_"{advice}')
    return bool(titles)
