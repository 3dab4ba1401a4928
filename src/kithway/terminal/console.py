"""Lines out and numbered answers in. What an author wrote is printed, never obeyed."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from kithway.language import Translator

T = TypeVar("T")


class Quit(Exception):
    """The player typed q, or the input ended."""


def say(line: str = "") -> None:
    print("".join(c for c in line if c == "\n" or unicodedata.category(c) != "Cc"))


def pick(translator: Translator, options: Sequence[tuple[str, T | None]]) -> T:
    """An option whose value is None is shown, but cannot be picked."""
    numbered: list[T] = []
    for label, value in options:
        if value is not None:
            numbered.append(value)
        say(f"  {'-' if value is None else len(numbered)}) {label}")
    return numbered[ask_number(translator, len(numbered)) - 1]


def ask_number(translator: Translator, last: int) -> int:
    """From 1 to `last`."""
    while True:
        try:
            # A Chinese input method types full-width digits.
            answer = unicodedata.normalize("NFKC", input("> ")).strip().lower()
        except (EOFError, KeyboardInterrupt):
            answer = "q"
        except UnicodeDecodeError:
            answer = ""
        if answer in ("q", "quit"):
            raise Quit
        if answer in map(str, range(1, last + 1)) or (not answer and last == 1):
            say()
            return int(answer or 1)
        say(translator.ui("Type a number from 1 to {last}, or q to quit.", last=last))
