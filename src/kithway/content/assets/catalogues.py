"""Reads a game's translations, which are gettext `.po` files.

Babel's reader is not used here: it drops characters from a line whose quote is not closed, without a word,
and importing it is a large part of the time that a launch may take.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kithway.content.reading.files import FileError, read_text

LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+])?)?\s*"([^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\", "'": "'"}


_COUNTRIES = {"cn": "zh", "chs": "zh", "cht": "zh_TW", "jp": "ja", "kr": "ko", "us": "en"}
"""Often taken for the codes of their languages."""


def language_code(written: str) -> str:
    """Raises `ValueError` for anything else."""
    if meant := _COUNTRIES.get(written.lower()):
        raise ValueError(f'"{written}" is not a language code; did you mean "{meant}"?')
    if not LANGUAGE.fullmatch(written):
        raise ValueError(f'"{written}" is not a language code; use one such as zh, fr or pt_BR')
    return written


def language_tag(language: str) -> str:
    """The same for `zh-CN` and `zh_cn`."""
    return language.replace("-", "_").lower()


@dataclass(slots=True)
class Message:
    line: int = 0
    parts: dict[str, str] = field(default_factory=dict)
    """By keyword."""
    notes: list[str] = field(default_factory=list)
    """The translator's own comments."""
    fuzzy: bool = False
    obsolete: bool = False

    @property
    def source(self) -> str:
        return self.parts.get("msgid", "")

    @property
    def context(self) -> str | None:
        return self.parts.get("msgctxt")

    @property
    def translation(self) -> str:
        return self.parts.get("msgstr") or self.parts.get("msgstr[0]", "")

    @property
    def key(self) -> str:
        """As gettext looks it up."""
        return f"{self.context}\x04{self.source}" if self.context else self.source

    @property
    def usable(self) -> bool:
        return bool(self.source and self.translation) and not self.fuzzy and not self.obsolete


def read_messages(path: Path) -> list[Message]:
    """Every entry, the header included. Raises `FileError`."""
    messages = list(_messages(read_text(path)))
    seen: dict[str, Message] = {}
    for message in messages:
        if "msgid" not in message.parts or not _is_whole(message):
            raise FileError("this entry needs a msgid line and then a msgstr line", message.line)
        if (
            message.usable
            and (first := seen.setdefault(message.key, message)).translation != message.translation
        ):
            raise FileError(f"this text is already translated on line {first.line}; keep one", message.line)
    return messages


def _is_whole(message: Message) -> bool:
    return "msgstr" in message.parts or "msgstr[0]" in message.parts


def _messages(text: str) -> Iterator[Message]:
    message, keyword = Message(), ""
    for number, written in enumerate(text.split("\n"), start=1):
        obsolete = (line := written.strip()).startswith("#~") and not line.startswith("#~|")
        if not (line := line[2:].strip() if obsolete else line):
            continue
        match = _LINE.fullmatch(line)
        starts = line[0] == "#" or (match and match[1] in ("msgctxt", "msgid"))
        if (starts and _is_whole(message)) or (match and match[1] in message.parts):
            yield message
            message, keyword = Message(), ""
        if line.startswith("#,"):
            message.fuzzy |= "fuzzy" in line
        elif line.startswith("#"):
            message.notes += [] if line[1:2] in (".", ":", "|", "~") else [line[1:].strip()]
        elif match and (keyword := match[1] or keyword):
            message.line, message.obsolete = message.line or number, obsolete
            message.parts[keyword] = message.parts.get(keyword, "") + _unescaped(match[2])
        elif not obsolete:
            raise FileError(_why_malformed(line), number)
    if message.parts:
        yield message


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text) if "\\" in text else text


def _why_malformed(line: str) -> str:
    if not line.startswith(("msgid", "msgstr", "msgctxt", '"')):
        return 'a line should start with msgid, msgstr, # or a quote; continue a text as "..." on each line'
    if line.count('"') > 2:
        return 'a quote inside a text is written \\"'
    return 'the text must be between straight double quotes, as in msgstr "..."'
