"""Whole words and lines, shaped by the browser."""

from math import ceil
from typing import Any

from ._orders import ask, catalogue, order
from .color import _channels
from .constants import DIRECTION_RTL, SRCALPHA
from .freetype import _family
from .surface import Surface

# pygame's own font is bold, and smaller than the size that is asked for.
_DEFAULT_SCALE, _DEFAULT_ASCENT, _DEFAULT_DESCENT = 0.6875, 0.8, -0.2


def init() -> None:
    pass


class Font:
    def __init__(self, filename: Any = None, size: int = 20) -> None:
        """With no file, it is the browser's sans-serif font."""
        self.bold, self.italic = filename is None, False
        self._family = "" if filename is None else _family(filename)
        self._size = size if self._family else size * _DEFAULT_SCALE
        noted = catalogue["fonts"].get(self._family, {"ascent": _DEFAULT_ASCENT, "descent": _DEFAULT_DESCENT})
        self._ascent, self._descent = (ceil(noted[side] * self._size) for side in ("ascent", "descent"))
        self._is_right_to_left = False

    def set_script(self, script: str) -> None:
        """The browser tells the script from the text."""

    def set_direction(self, direction: int) -> None:
        self._is_right_to_left = direction == DIRECTION_RTL

    def get_ascent(self) -> int:
        return int(self._ascent)

    def get_descent(self) -> int:
        return int(self._descent)

    def get_height(self) -> int:
        return int(self._ascent - self._descent + 1)

    get_linesize = get_height

    def size(self, text: str) -> tuple[int, int]:
        return ceil(ask("measure", text, self._family, self._size)), self.get_height()

    def render(self, text: str, antialias: bool, color: Any, bgcolor: Any = None) -> Surface:
        lines = text.split("\n")
        surface = Surface(
            (max(self.size(line)[0] for line in lines), len(lines) * self.get_height()), SRCALPHA
        )
        if bgcolor is not None:
            surface.fill(bgcolor)
        font = {
            "family": self._family,
            "size": self._size,
            "spread": self._size / 30 if self.bold else 0,
            "italic": self.italic,
            "rightToLeft": self._is_right_to_left,
        }
        for row, line in enumerate(lines):
            baseline = row * self.get_height() + self._ascent
            order(("text", surface._canvas.id, 0, baseline, line, _channels(color), font))
        return surface
