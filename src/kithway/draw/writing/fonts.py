"""Opens font files: a game's own, and Noto Sans CJK for whatever that lacks."""

from pathlib import Path

import noto_cjk_sans_otc  # type: ignore[import-untyped]
import pygame
from pygame import freetype

from kithway.errors import KithwayError

JAPANESE, SIMPLIFIED_CHINESE = 0, 2
"""Faces in Noto's file."""


class FontError(KithwayError):
    """A game's font cannot be used."""


def open_fonts(own: Path | None) -> list[freetype.Font]:
    """In the order in which to look for a glyph, so Noto is last. They draw from the baseline."""
    noto = open_noto(SIMPLIFIED_CHINESE)
    return [_open_own(own), noto] if own else [noto]


def open_noto(face: int) -> freetype.Font:
    freetype.init()
    font = freetype.Font(str(noto_cjk_sans_otc.FONT_PATH), font_index=face)
    font.origin = True
    return font


def _open_own(path: Path) -> freetype.Font:
    try:
        font = freetype.Font(str(path))
    except (OSError, pygame.error) as error:
        raise FontError(f"{path}: cannot read this font ({error}); use a .ttf or .otf file") from error
    if not font.scalable:
        raise FontError(f"{path}: this font has fixed sizes only; use a .ttf or .otf with outlines")
    font.origin = True
    return font
