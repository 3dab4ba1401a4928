"""Reveals a speech letter by letter, a page at a time."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from unicodedata import east_asian_width

_LETTER_SECONDS, _IDEOGRAPH_SECONDS, _BREATH_SECONDS = 1 / 70, 1 / 30, 0.12
_BREATHS = ".!?。！？…"


class Typewriter:
    def __init__(self) -> None:
        self.shown = 0
        """How many characters of the page."""
        self._pages = [""]
        self._number = 0
        self._owed = 0.0

    @property
    def page(self) -> str:
        return self._pages[self._number]

    @property
    def is_at_page_end(self) -> bool:
        return self.shown >= len(self.page)

    @property
    def is_finished(self) -> bool:
        return self.is_at_page_end and self._number == len(self._pages) - 1

    def fit(self, text: str, wrap: Callable[[str], Sequence[str]], lines_a_page: int) -> None:
        """Cut the text into pages. It may be called again, when the language or the text size changes."""
        starts, position = [], 0
        for line in wrap(text):
            position = text.index(line, position)
            starts.append(position)
            position += len(line)
        cuts = [0, *starts[lines_a_page::lines_a_page], len(text)]
        pages = (text[start:end].strip() for start, end in pairwise(cuts))
        self._pages = [page for page in pages if page] or [""]
        self._number = min(self._number, len(self._pages) - 1)

    def advance(self, seconds: float) -> bool:
        """Say whether it is time for a keystroke's sound."""
        before, self._owed = self.shown, self._owed + seconds
        while not self.is_at_page_end and self._owed > 0:
            character = self.page[self.shown]
            wide = east_asian_width(character) == "W"
            self._owed -= (
                _BREATH_SECONDS if character in _BREATHS else _IDEOGRAPH_SECONDS if wide else _LETTER_SECONDS
            )
            self.shown += 1
        self._owed = min(self._owed, 0.0)
        return self.shown // 4 > before // 4

    def hurry(self) -> bool:
        """Finish the page, or else turn it. Say whether there was anything left to show."""
        if self.is_finished:
            return False
        if self.is_at_page_end:
            self._number, self.shown = self._number + 1, 0
        else:
            self.shown = len(self.page)
        return True
