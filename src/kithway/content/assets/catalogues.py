"""Reads a game's translations, which are gettext `.po` files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from kithway.content.reading.files import FileError

if TYPE_CHECKING:
    from polib import POEntry

LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")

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


@dataclass(frozen=True, slots=True)
class Message:
    """A translation that players see."""

    line: int
    key: str
    """The source text, after its context if it has one, as gettext looks it up."""
    source: str
    translation: str


def translation_of(entry: "POEntry") -> str:
    """A game's texts have no plurals, so an entry that has them gives its first form."""
    return entry.msgstr or entry.msgstr_plural.get(0, "")


def is_shown(entry: "POEntry") -> bool:
    return bool(entry.msgid and translation_of(entry)) and not entry.fuzzy and not entry.obsolete


def read_messages(path: Path) -> list[Message]:
    """Leaves out the entries that are empty, fuzzy or obsolete. Raises `FileError`."""
    from kithway.content.reading.po import read_po  # A game in one language never needs polib.

    messages: dict[str, Message] = {}
    for entry in filter(is_shown, read_po(path)):
        message = Message(entry.linenum or 1, entry.msgid_with_context, entry.msgid, translation_of(entry))
        if (first := messages.setdefault(message.key, message)).translation != message.translation:
            raise FileError(f"this text is already translated on line {first.line}; keep one", message.line)
    return list(messages.values())
