"""Finds the font for each piece of a text, and measures and draws that piece.

A piece is usually one character. In scripts such as Arabic, Hindi and Thai, letters join, stack or change
places, so there a piece is a word, which SDL_ttf shapes with HarfBuzz.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface, freetype

from kithway.content.assets.fonts import JAPANESE, NOTO_CJK, SHAPED_SCRIPTS, FontFile, font_files
from kithway.draw.writing.direction import visual_runs
from kithway.errors import KithwayError
from kithway.locales import LanguageTag

MISSING = "□"

# The Chinese faces give quotation marks a whole square, and every CJK face lifts an ellipsis off the line.
_WESTERN = {"‘": "‘", "’": "’", "“": "“", "”": "”", "·": "·", "…": "..."}
_MEASURED_AT = 200
_JOINERS = "\u200c\u200d"
_NOT_PLAIN = re.compile("[\u0300-\u036f\u0591-\u18af\u3099\u309a]")
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Syrc", "Thaa")


class FontError(KithwayError):
    """A game's font cannot be used."""


class Piece(NamedTuple):
    file: FontFile
    text: str
    advance: float
    """In ems."""
    script: str | None = None
    """Set for a word that is shaped."""


class Fonts:
    """A game's fonts in one language. The bundled ones are opened when a character first needs them."""

    def __init__(
        self,
        language: str = "en",
        own: Path | None = None,
        fallbacks: Sequence[Path] = (),
        *,
        first: Path | None = None,
    ) -> None:
        """`first` is tried even before the game's `own`."""
        self._files = [*([FontFile(first)] if first else []), *font_files(language, own, fallbacks)]
        self._full_width = LanguageTag.parse(language).language in ("ja", "yue", "zh")
        self._open = lru_cache(maxsize=None)(_open_font)
        self._shaper = lru_cache(maxsize=32)(_open_shaper)
        self.glyph = lru_cache(maxsize=20_000)(self._find_glyph)
        self._word = lru_cache(maxsize=4096)(self._shape_word)
        for path in filter(None, (first, own, *fallbacks)):
            self._open(FontFile(path))

    def pieces(self, text: str) -> Iterator[Piece]:
        """In the order of reading."""
        if not _NOT_PLAIN.search(text):
            yield from map(self.glyph, text)
            return
        for found in _piece_pattern().finditer(text):
            if found.lastgroup and (word := self._word(found[0], found.lastgroup)):
                yield word
            else:
                # macOS and some editors store "é" as "e" and an accent, which fonts draw better as one.
                yield from map(
                    self.glyph, unicodedata.normalize("NFC", found[0]) if found[0][1:] else found[0]
                )

    def from_the_left(self, line: str, *, leftwards: bool) -> Iterator[Piece]:
        """In the order in which they are seen. `leftwards` says that the paragraph runs right to left."""
        for run, is_reversed in visual_runs(line, right_to_left=leftwards):
            yield from reversed(list(self.pieces(run))) if is_reversed else self.pieces(run)

    def draw(
        self,
        surface: Surface,
        piece: Piece,
        at: tuple[int, int],
        size: int,
        weight: float,
        *,
        italic: bool = False,
    ) -> None:
        """In white, from the baseline. `weight` is how many ems thicker the strokes are."""
        if piece.script:
            shaper = self._shaper(piece.file, piece.script, size)
            shaper.italic = italic
            word = shaper.render(piece.text, True, "white")
            for step in range(round(weight * size) + 1):
                surface.blit(word, (at[0] + step, at[1] - shaper.get_ascent()))
        elif piece.text.strip():
            font = self._open(piece.file)
            font.strength = weight
            style = (freetype.STYLE_STRONG if weight else 0) | (freetype.STYLE_OBLIQUE if italic else 0)
            font.render_to(surface, at, piece.text, "white", None, style, size=size)

    def _find_glyph(self, character: str) -> Piece:
        noto = next(file for file in self._files if file.path == NOTO_CJK)
        kind = unicodedata.category(character)
        if character in "\t\r\n":
            return self.glyph(" ")
        if kind in ("Cc", "Cf", "Zl", "Zp") or "\ufe00" <= character <= "\ufe0f":
            return Piece(noto, "", 0)
        for file in self._files if kind != "Cs" else ():
            glyph = character
            if file == noto and not self._full_width and character in _WESTERN:
                file, glyph = FontFile(NOTO_CJK, JAPANESE), _WESTERN[character]
            if all(metrics := self._open(file).get_metrics(glyph, size=_MEASURED_AT)):
                return Piece(file, glyph, sum(part[4] for part in metrics) / _MEASURED_AT)
        return self.glyph(" ") if kind == "Zs" else Piece(noto, MISSING, 1)

    def _shape_word(self, word: str, script: str) -> Piece | None:
        """None if no one font has all its letters."""
        letters = "".join(letter for letter in word if letter not in _JOINERS)
        for file in self._files:
            if file.path != NOTO_CJK and all(self._open(file).get_metrics(letters, size=_MEASURED_AT)):
                width = self._shaper(file, script, _MEASURED_AT).size(word)[0]
                return Piece(file, word, width / _MEASURED_AT, script) if width else None
        return None


def _open_font(file: FontFile) -> freetype.Font:
    """It draws from the baseline."""
    freetype.init()
    try:
        font = freetype.Font(str(file.path), font_index=file.face)
    except (OSError, pygame.error) as error:
        raise FontError(f"{file.path}: cannot read this font ({error}); use a .ttf or .otf file") from error
    if not font.scalable:
        raise FontError(f"{file.path}: this font has fixed sizes only; use a .ttf or .otf with outlines")
    font.origin = True
    return font


def _open_shaper(file: FontFile, script: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    shaper = pygame.font.Font(str(file.path), size)
    shaper.set_script(script)
    shaper.set_direction(pygame.DIRECTION_RTL if script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return shaper


@lru_cache(maxsize=1)
def _piece_pattern() -> re.Pattern[str]:
    """A word in a group named for its script, or else a character with the accents that follow it."""
    words = (
        f"(?P<{name}>[{letters}][{letters}{_JOINERS}]{{0,199}})" for name, letters in SHAPED_SCRIPTS.items()
    )
    return re.compile("|".join([*words, ".[\u0300-\u036f\u3099\u309a\u1160-\u11ff]*"]), re.DOTALL)
