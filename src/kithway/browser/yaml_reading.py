"""A browser has only PyYAML's parser in Python, which is stricter than the one in C that a desktop uses."""

from typing import Any

import yaml

_TAB_AS_SPACE = {"\t": " "}


class LenientLoader(yaml.BaseLoader):
    """Like the C parser, it takes a tab between words, and a "?" in unquoted text inside brackets.

    The scanner decides by `peek` and copies by `prefix`, so disguising a character does not change the text.
    """

    _disguises: dict[str, str] = {}  # noqa: RUF012 (it is replaced, and never changed)

    def peek(self, index: int = 0) -> str:
        # The whole text is in the buffer, since it was given as a string.
        character: str = self.buffer[self.pointer + index]
        return self._disguises.get(character, character)

    def scan_to_next_token(self) -> None:
        self._disguised(super().scan_to_next_token, _TAB_AS_SPACE)

    def scan_plain(self) -> Any:
        return self._disguised(super().scan_plain, {**_TAB_AS_SPACE, "?": "x"})

    def _disguised(self, scan: Any, disguises: dict[str, str]) -> Any:
        self._disguises = disguises
        try:
            return scan()
        finally:
            self._disguises = {}
