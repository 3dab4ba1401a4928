"""Text objects, in the game's font: players do not have the one that the author picked in Tiled."""

from functools import lru_cache
from math import ceil
from pathlib import Path

import pygame
from pygame import Surface, freetype

from kithway.draw.paint import clear
from kithway.draw.writing.fonts import open_fonts
from kithway.draw.writing.wrapping import wrap
from kithway.tiled import Lettering

LARGEST_SIDE = 4096
LARGEST_LETTER = 1024
# Those of a usual sans-serif, which is what the author sized the box for. Noto CJK's own are taller.
LINE_HEIGHT, BASELINE = 1.17, 0.93


def set_text(lettering: Lettering, size: tuple[float, float], font: Path | None) -> Surface:
    """The text, clipped to a box of this size."""
    picture = clear([min(max(ceil(side), 1), LARGEST_SIDE) for side in size])
    em = min(lettering.pixel_size, LARGEST_LETTER)
    faces = open_fonts(font)
    style = (freetype.STYLE_STRONG if lettering.bold else 0) | (
        freetype.STYLE_OBLIQUE if lettering.italic else 0
    )

    @lru_cache
    def glyph(character: str) -> tuple[freetype.Font | None, float]:
        for face in faces if character.isprintable() else ():
            if metrics := face.get_metrics(character, size=em)[0]:
                return face, metrics[4] + (em * face.strength if lettering.bold else 0)
        return None, em / 2

    def measure(text: str) -> float:
        return sum(glyph(character)[1] for character in text)

    lines = wrap(lettering.text, size[0], measure) if lettering.wrap else lettering.text.splitlines()
    step = round(em * LINE_HEIGHT)
    top = (size[1] - step * len(lines)) * {"top": 0, "center": 0.5, "bottom": 1}[lettering.vertical]
    for number, line in enumerate(lines):
        baseline, width = round(top + number * step + em * BASELINE), measure(line)
        if not -em < baseline < picture.height + em:
            continue
        pen = left = (size[0] - width) * {"center": 0.5, "right": 1}.get(lettering.horizontal, 0)
        for character in line:
            face, advance = glyph(character)
            if face and -em < pen < picture.width:
                face.render_to(picture, (round(pen), baseline), character, "white", None, style, size=em)
            pen += advance
        start, end = max(left, 0), min(left + width, picture.width)
        for wanted, height in ((lettering.underline, -0.1), (lettering.strikeout, 0.3)):
            if wanted and start < end:
                pygame.draw.rect(
                    picture, "white", (start, baseline - em * height, end - start, max(1, em // 16))
                )
    picture.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    picture.fill(lettering.colour, special_flags=pygame.BLEND_RGBA_MULT)
    return picture.premul_alpha()
