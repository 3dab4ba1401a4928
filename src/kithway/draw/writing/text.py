"""Measures, wraps and draws text, in any of the game's languages."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from kithway.draw.interface.theme import Theme
from kithway.draw.paint import Anchor, clear, outlined, place
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.writing.direction import runs_right_to_left
from kithway.draw.writing.fonts import MISSING, Fonts, Piece
from kithway.draw.writing.wrapping import wrap
from kithway.locales import LanguageTag

Align = Literal["left", "centre", "right"]

_LINE_HEIGHT, _BASELINE = 1.4, 1.07
_HIGH_BASELINE = 0.97
"""Arabic reaches further below the line than other scripts do."""
_LONGEST_LINE = 400
# Drawn at least this large and scaled down, letters keep their shapes instead of snapping to pixels.
_DRAWN_AT = 36
# The font has one weight, a light one for pale text on dark plates.
_WEIGHT = {False: 0.012, True: 0.036}


@dataclass(frozen=True, slots=True)
class Style:
    size: int = 20
    colour: str | None = None
    """`#RRGGBB`. Left out, the theme's text colour."""
    bold: bool = False
    outline: int = 0
    """The width of a dark edge, for text that has no plate behind it."""
    scales: bool = True
    """Whether it follows the player's text size."""
    title: bool = False
    """Whether it is in the game's title font."""

    @property
    def face(self) -> "Face":
        return Face(self.bold, self.title)


class Face(NamedTuple):
    """All that bears on the width of a text, beside its size."""

    bold: bool
    title: bool


BODY = Style()


class Typesetter:
    """Measures, wraps and draws. Any string will do: what no font has is drawn as a box."""

    def __init__(
        self,
        theme: Theme,
        font: Path | None = None,
        language: str = "en",
        fallbacks: Sequence[Path] = (),
        *,
        title_font: Path | None = None,
        font_pixels: int | None = None,
    ) -> None:
        """`font_pixels` is the size that a pixel font was made for."""
        self.scale = 1.0
        """The player's text size."""
        self._theme = theme
        self._own, self._fallbacks = font, fallbacks
        self._title_font, self._font_pixels = title_font, font_pixels
        self._lines = Shelf(pixels=3_000_000)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)
        self._ems = lru_cache(maxsize=4096)(self._measure)
        self.set_language(language)

    def set_language(self, language: str) -> None:
        """It decides the shapes of Chinese characters and of punctuation, and which way a paragraph runs."""
        self.fonts = Fonts(language, self._own, self._fallbacks)
        self._title_fonts = (
            Fonts(language, self._own, self._fallbacks, first=self._title_font)
            if self._title_font
            else self.fonts
        )
        self._is_right_to_left = LanguageTag.parse(language).is_right_to_left
        self._baseline = _HIGH_BASELINE if self._is_right_to_left else _BASELINE
        self._lines.empty()
        for cache in (self._wrapped, self._ems):
            cache.cache_clear()

    def has_glyph(self, character: str) -> bool:
        return character == MISSING or self.fonts.glyph(character).text != MISSING

    def line_height(self, style: Style = BODY) -> int:
        return ceil(self._size(style) * _LINE_HEIGHT)

    def width(self, text: str, style: Style = BODY) -> int:
        return ceil(self._ems(text, style.face) * self._size(style))

    def wrap(self, text: str, width: int, style: Style = BODY) -> tuple[str, ...]:
        return self._wrapped(text, width / self._size(style), style.face)

    def height(self, text: str, width: int, style: Style = BODY) -> int:
        """How tall a paragraph is."""
        return len(self.wrap(text, width, style)) * self.line_height(style)

    def shorten(self, text: str, width: int, style: Style = BODY) -> str:
        """The text, or as much of it as fits with an ellipsis."""
        if self.width(text, style) <= width:
            return text
        room = width / self._size(style) - self._ems("…", style.face)
        lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
        kept = bisect_right(lengths, room, key=lambda length: self._measure(text[:length], style.face))
        return text[:kept].rstrip() + "…"

    def render(self, text: str, style: Style = BODY, leftwards: bool | None = None) -> Surface:
        """One line, with `style.outline` pixels more on every side.

        `leftwards` says whether its paragraph runs right to left. Left out, the line is a paragraph.
        """
        size = self._size(style)
        return self._lines.get(
            (text, style, size, leftwards), lambda: self._render(text[:_LONGEST_LINE], style, size, leftwards)
        )

    def write(
        self,
        surface: Surface,
        text: str,
        at: Point,
        style: Style = BODY,
        anchor: Anchor = "topleft",
        *,
        width: int | None = None,
        opacity: float = 1,
    ) -> Rect:
        """Draw one line, shortened to `width` if given, and return its box."""
        line = self.render(text if width is None else self.shorten(text, width, style), style)
        box = line.get_rect().inflate(-2 * style.outline, -2 * style.outline).move_to(**{anchor: at})
        place(surface, line, (box.x - style.outline, box.y - style.outline), opacity=opacity)
        return box

    def paragraph(
        self,
        surface: Surface,
        text: str,
        box: Rect,
        style: Style = BODY,
        align: Align = "left",
        *,
        shown: int | None = None,
    ) -> Rect:
        """Draw wrapped text from the top of `box`, and return the part it takes (which may be taller).

        `shown` is how many characters a typewriter has reached. Words do not move as it goes.
        Text that runs right to left is aligned to the other side, and is typed from the right.
        """
        lines, step = self.wrap(text, box.width, style), self.line_height(style)
        leftwards = runs_right_to_left(text, language_does=self._is_right_to_left)
        start = 0
        for row, line in enumerate(lines):
            start = text.index(line, start)
            spare = box.width - self.width(line, style)
            indent = {"left": 0, "centre": spare // 2, "right": spare}[align]
            picture = self.render(line, style, leftwards)
            part = picture.get_rect()
            if shown is not None and shown < start + len(line):
                typed = line[: max(0, shown - start)]
                part.width = self.width(typed, style) + style.outline if typed else 0
            if leftwards:
                indent, part.right = spare - indent, picture.width
            x, y = box.x + indent + part.x, box.y + row * step
            surface.blit(picture, (x - style.outline, y - style.outline), part)
            start += len(line)
        return Rect(box.topleft, (box.width, len(lines) * step))

    def _size(self, style: Style) -> int:
        size = style.size * self.scale if style.scales else style.size
        step = self._font_pixels or 1
        return max(1, round(size / step)) * step

    def _fonts_of(self, face: Face) -> Fonts:
        return self._title_fonts if face.title else self.fonts

    def _weight_of(self, face: Face) -> float:
        """Thickening would blur a pixel font, and a title font is as heavy as its maker meant."""
        return 0 if self._font_pixels or (face.title and self._title_font) else _WEIGHT[face.bold]

    def _measure(self, text: str, face: Face) -> float:
        return sum(_advance(piece, self._weight_of(face)) for piece in self._fonts_of(face).pieces(text))

    def _wrap(self, text: str, ems: float, face: Face) -> tuple[str, ...]:
        # The allowance keeps a line that was measured to fit from wrapping on a rounding error.
        return tuple(wrap(text, ems + 1e-6, lambda part: self._measure(part, face)))

    def _render(self, text: str, style: Style, size: int, leftwards: bool | None) -> Surface:
        colour = style.colour or self._theme.text
        width, height = max(1, ceil(self._ems(text, style.face) * size)), ceil(size * _LINE_HEIGHT)
        times = 1 if self._font_pixels else ceil(_DRAWN_AT / size)
        large = clear((width * times, height * times))
        em, baseline, pen = size * times, round(size * self._baseline) * times, 0.0
        if leftwards is None:
            leftwards = runs_right_to_left(text, language_does=self._is_right_to_left)
        for piece in self._fonts_of(style.face).from_the_left(text, leftwards=leftwards):
            self._fonts_of(style.face).draw(
                large, piece, (round(pen), baseline), em, self._weight_of(style.face)
            )
            pen += _advance(piece, self._weight_of(style.face)) * em
        line = pygame.transform.smoothscale(large, (width, height))
        line.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        line.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        return outlined(line, style.outline, self._theme.ink) if style.outline else line


def _advance(piece: Piece, weight: float) -> float:
    """In ems. Thicker strokes need a little more room."""
    return piece.advance + weight * 0.6 if piece.advance else 0
