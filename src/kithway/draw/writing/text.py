"""Text in the game's own font, with Noto Sans CJK for whatever that lacks."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Literal

import pygame
from pygame import Rect, Surface, freetype
from pygame.typing import Point

from kithway.draw.interface.theme import Theme
from kithway.draw.paint import Anchor, clear, outlined, place
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.writing.fonts import JAPANESE, open_fonts, open_noto
from kithway.draw.writing.wrapping import wrap
from kithway.language import base_language

Align = Literal["left", "centre", "right"]

# The Chinese face gives quotation marks a whole square, and every face lifts an ellipsis off the line.
_WESTERN = {"‘": "‘", "’": "’", "“": "“", "”": "”", "·": "·", "…": "..."}
_MISSING = "□"
_LINE_HEIGHT, _BASELINE = 1.4, 1.07
_LONGEST_LINE = 400
# Drawn at least this large and scaled down, letters keep their shapes instead of snapping to pixels.
_DRAWN_AT = 36
_MEASURED_AT = 200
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


BODY = Style()


class Typesetter:
    """Measures, wraps and draws. Any string will do: what no font has is drawn as a box."""

    def __init__(self, theme: Theme, font: Path | None = None, language: str = "en") -> None:
        self.scale = 1.0
        """The player's text size."""
        self._theme = theme
        self._fonts, self._western = open_fonts(font), open_noto(JAPANESE)
        self._lines = Shelf(pixels=3_000_000)
        self._glyph = lru_cache(maxsize=20_000)(self._find_glyph)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)
        self._ems = lru_cache(maxsize=4096)(self._measure)
        self.set_language(language)

    def set_language(self, language: str) -> None:
        """Some punctuation has one shape in Chinese and another in English."""
        self._full_width = base_language(language) in ("zh", "ja")
        self._lines.empty()
        for cache in (self._glyph, self._wrapped, self._ems):
            cache.cache_clear()

    def has_glyph(self, character: str) -> bool:
        return character == _MISSING or self._glyph(character)[1] != _MISSING

    def line_height(self, style: Style = BODY) -> int:
        return ceil(self._size(style) * _LINE_HEIGHT)

    def width(self, text: str, style: Style = BODY) -> int:
        return ceil(self._ems(text, style.bold) * self._size(style))

    def wrap(self, text: str, width: int, style: Style = BODY) -> tuple[str, ...]:
        return self._wrapped(text, width / self._size(style), style.bold)

    def height(self, text: str, width: int, style: Style = BODY) -> int:
        """How tall a paragraph is."""
        return len(self.wrap(text, width, style)) * self.line_height(style)

    def shorten(self, text: str, width: int, style: Style = BODY) -> str:
        """The text, or as much of it as fits with an ellipsis."""
        if self.width(text, style) <= width:
            return text
        room = width / self._size(style) - self._ems("…", style.bold)
        for kept, character in enumerate(text):
            room -= self._ems(character, style.bold)
            if room < 0:
                return text[:kept].rstrip() + "…"
        return text

    def render(self, text: str, style: Style = BODY) -> Surface:
        """One line, with `style.outline` pixels more on every side."""
        size = self._size(style)
        return self._lines.get((text, style, size), lambda: self._render(text[:_LONGEST_LINE], style, size))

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
        """
        lines, step = self.wrap(text, box.width, style), self.line_height(style)
        start = 0
        for row, line in enumerate(lines):
            start = text.index(line, start)
            spare = box.width - self.width(line, style)
            x = box.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            picture = self.render(line, style)
            part = picture.get_rect()
            if shown is not None and shown < start + len(line):
                typed = line[: max(0, shown - start)]
                part.width = self.width(typed, style) + style.outline if typed else 0
            surface.blit(picture, (x - style.outline, box.y + row * step - style.outline), part)
            start += len(line)
        return Rect(box.topleft, (box.width, len(lines) * step))

    def _size(self, style: Style) -> int:
        return max(1, round(style.size * self.scale) if style.scales else style.size)

    def _find_glyph(self, character: str) -> tuple[freetype.Font, str, float]:
        """The font that draws a character, what it draws, and its advance in ems."""
        noto = self._fonts[-1]
        kind = unicodedata.category(character)
        if character in "\t\r\n":
            return self._glyph(" ")
        if kind in ("Cc", "Cf", "Zl", "Zp") or "\ufe00" <= character <= "\ufe0f":
            return noto, "", 0
        for font in self._fonts if kind != "Cs" else ():
            glyph = character
            if font is noto and not self._full_width and character in _WESTERN:
                font, glyph = self._western, _WESTERN[character]
            if all(metrics := font.get_metrics(glyph, size=_MEASURED_AT)):
                return font, glyph, sum(part[4] for part in metrics) / _MEASURED_AT
        return self._glyph(" ") if kind == "Zs" else (noto, _MISSING, 1)

    def _measure(self, text: str, bold: bool) -> float:
        advances = [self._glyph(character)[2] for character in text]
        return sum(advance + _WEIGHT[bold] * 0.6 for advance in advances if advance)

    def _wrap(self, text: str, ems: float, bold: bool) -> tuple[str, ...]:
        # The allowance keeps a line that was measured to fit from wrapping on a rounding error.
        return tuple(wrap(text, ems + 1e-6, lambda part: self._measure(part, bold)))

    def _render(self, text: str, style: Style, size: int) -> Surface:
        colour = style.colour or self._theme.text
        width, height = max(1, ceil(self._ems(text, style.bold) * size)), ceil(size * _LINE_HEIGHT)
        times = ceil(_DRAWN_AT / size)
        large = clear((width * times, height * times))
        em, baseline, pen = size * times, round(size * _BASELINE) * times, 0.0
        for character in text:
            font, glyph, _ = self._glyph(character)
            if glyph.strip():
                font.strength = _WEIGHT[style.bold]
                font.render_to(
                    large, (round(pen), baseline), glyph, "white", None, freetype.STYLE_STRONG, size=em
                )
            pen += self._ems(character, style.bold) * em
        line = pygame.transform.smoothscale(large, (width, height))
        line.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        line.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
        return outlined(line, style.outline, self._theme.ink) if style.outline else line
