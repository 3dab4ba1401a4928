"""Reads a gettext `.po` file with polib.

polib trusts its input. It drops the last character of a line whose quote is not closed, loses an entry that
has no `msgstr`, and does not know escapes such as `\\303`. So each line is checked and tidied before polib
sees it.
"""

import re
from bisect import bisect_left
from pathlib import Path

import polib

from kithway.content.reading.files import FileError, read_text

_TEXT_LINE = re.compile(
    r"(?P<mark>#~|#\||)\s*"
    r"(?P<keyword>msgctxt|msgid|msgid_plural|msgstr(?:\[\d])?|)\s*"
    r'"(?P<text>[^"\\]*(?:\\.[^"\\]*)*)"'
)
_ESCAPE = re.compile(r"(?P<bytes>(?:\\[0-3]?[0-7]{1,2}|\\x[0-9A-Fa-f]{1,2})+)|\\.")
_ESCAPES_THAT_POLIB_LACKS = {r"\a": "\a", r"\'": "'", r"\?": "?"}
_INCOMPLETE = "this entry needs a msgid line and then a msgstr line"


class _Lines(str):
    """polib calls `splitlines`, which would also break a text at characters such as U+2028."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")


def read_po(path: Path) -> polib.POFile:
    """Each entry's `linenum` is the line of its `msgctxt` or `msgid`. Raises `FileError`.

    The comments that say where a text is used are left out. `kithway translate` writes them anew, and reading
    them would double the time that this takes at every launch.
    """
    lines, starts = _tidied(read_text(path))
    # polib has no place for comments after the last entry, so they join the ones at the top.
    end = next((n for n in range(len(lines), 0, -1) if lines[n - 1][:2] not in ("", "# ")), 0)
    try:
        # The closing comment makes polib finish the last entry, whatever follows that entry.
        catalogue = polib.pofile(_Lines("\n".join([*lines[:end], "#"])), encoding="utf-8", wrapwidth=0)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise FileError(_INCOMPLETE, int(line[1]) if line else 0) from error
    catalogue.header = "\n".join([catalogue.header, *(line[2:] for line in lines[end:] if line)]).strip()
    for entry in catalogue:
        entry.linenum = starts[min(bisect_left(starts, entry.linenum or 0), len(starts) - 1)]
    return catalogue


def _tidied(text: str) -> tuple[list[str], list[int]]:
    """The lines as polib needs them, and the number of the line on which each entry starts."""
    lines: list[str] = []
    starts: list[int] = []
    unfinished_at = None  # Where in `lines` the entry starts that still waits for its msgstr.
    latest = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if not line or line.startswith(("#.", "#:", "#~|")):
            lines.append("")
            continue
        match = _TEXT_LINE.fullmatch(line)
        if not match and not line.startswith("#"):
            raise FileError(_why_malformed(line), number)
        if not match or match["mark"] == "#|":
            comment = line if match else _tidied_comment(line)
            if unfinished_at is None:
                lines.append(comment)
            else:
                lines.insert(unfinished_at, comment)
                unfinished_at += 1
            continue
        keyword = match["keyword"]
        if keyword == "msgctxt" or (keyword == "msgid" and latest != "msgctxt"):
            if unfinished_at is not None:
                raise FileError(_INCOMPLETE, starts[-1])
            starts.append(number)
            unfinished_at = len(lines)
        elif keyword.startswith("msgstr"):
            unfinished_at = None
        latest = keyword or latest
        lines.append(f'{match["mark"]} {keyword} "{_with_plain_escapes(match["text"])}"')
    if unfinished_at is not None:
        raise FileError(_INCOMPLETE, starts[-1])
    return lines, starts


def _tidied_comment(line: str) -> str:
    """polib refuses a comment that has no space after its mark."""
    mark = "#," if line.startswith("#,") else "#"
    return f"{mark} {line[len(mark) :].removeprefix(' ')}"


def _with_plain_escapes(text: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        if not escape["bytes"]:
            return _ESCAPES_THAT_POLIB_LACKS.get(escape[0], escape[0])
        try:
            return polib.escape(escape[0].encode().decode("unicode_escape").encode("latin-1").decode())
        except UnicodeError:
            # These bytes are no text in UTF-8, so the backslash was meant, as in "C:\350".
            return escape[0]

    return _ESCAPE.sub(plain, text) if "\\" in text else text


def _why_malformed(line: str) -> str:
    if not line.startswith(("msgid", "msgstr", "msgctxt", '"')):
        return 'a line should start with msgid, msgstr, # or a quote; continue a text as "..." on each line'
    if line.count('"') > 2:
        return 'a quote inside a text is written \\"'
    return 'the text must be between straight double quotes, as in msgstr "..."'
