"""Letters one at a time, from the fonts that the export has cut down to the game's text."""

from typing import Any

from ._orders import ask, asset_id, catalogue, error, order, read
from .color import _channels
from .surface import Surface

STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE = 0, 1, 2


def init() -> None:
    pass


def _family(file: Any, face: int = 0) -> str:
    family = f"{asset_id(read(file))}-{face}"
    if family not in catalogue["fonts"]:
        raise error("this font is not part of the export")
    return family


class Font:
    """It draws from the baseline, as pygame's does with `origin` set."""

    scalable = True
    origin = True

    def __init__(self, file: Any, font_index: int = 0) -> None:
        self._family = _family(file, font_index)
        self._noted = catalogue["fonts"][self._family]
        self.strength = 1 / 36

    def get_metrics(self, text: str, size: float) -> list[tuple[int, int, int, int, float, float] | None]:
        """Only the advance is filled in."""
        advances = map(self._advance, text)
        return [None if ems is None else (0, 0, 0, 0, float(round(ems * size)), 0.0) for ems in advances]

    def render_to(
        self,
        surface: Surface,
        at: Any,
        text: str,
        fgcolor: Any,
        bgcolor: None = None,
        style: int = 0,
        *,
        size: float,
    ) -> None:
        spread = self.strength * size if style & STYLE_STRONG else 0
        where = surface._canvas.id, surface._x + at[0], surface._y + at[1]
        font = {"family": self._family, "size": size, "spread": spread, "italic": bool(style & STYLE_OBLIQUE)}
        order(("text", *where, text, _channels(fgcolor), font))

    def _advance(self, character: str) -> float | None:
        """In ems. None if the whole font lacks the character."""
        if character in self._noted["advances"]:
            return float(self._noted["advances"][character])
        # The export could not foresee it: a player typed it, say. The browser has fonts of its own.
        if any(first <= ord(character) <= last for first, last in self._noted["ranges"]):
            return float(ask("measure", character, self._family, 100)) / 100
        return None
