"""Text objects, in the game's font: players do not have the one that the author picked in Tiled."""

from math import ceil

import pygame
from pygame import Surface

from kithway.draw.paint import clear
from kithway.draw.writing.direction import runs_right_to_left
from kithway.draw.writing.fonts import Fonts
from kithway.draw.writing.wrapping import wrap
from kithway.tiled import Lettering

LARGEST_SIDE = 4096
LARGEST_LETTER = 1024
# Those of a usual sans-serif, which is what the author sized the box for. Noto CJK's own are taller.
LINE_HEIGHT, BASELINE = 1.17, 0.93
BOLD = 1 / 36
"""How many ems thicker bold strokes are."""


def set_text(lettering: Lettering, size: tuple[float, float], fonts: Fonts) -> Surface:
    """The text, clipped to a box of this size."""
    picture = clear([min(max(ceil(side), 1), LARGEST_SIDE) for side in size])
    em = min(lettering.pixel_size, LARGEST_LETTER)
    weight = BOLD if lettering.bold else 0

    def measure(text: str) -> float:
        return sum(piece.advance + weight for piece in fonts.pieces(text)) * em

    lines = wrap(lettering.text, size[0], measure) if lettering.wrap else lettering.text.splitlines()
    step = round(em * LINE_HEIGHT)
    top = (size[1] - step * len(lines)) * {"top": 0, "center": 0.5, "bottom": 1}[lettering.vertical]
    for number, line in enumerate(lines):
        baseline, width = round(top + number * step + em * BASELINE), measure(line)
        if not -em < baseline < picture.height + em:
            continue
        pen = left = (size[0] - width) * {"center": 0.5, "right": 1}.get(lettering.horizontal, 0)
        leftwards = runs_right_to_left(line, language_does=False)
        for piece in fonts.from_the_left(line, leftwards=leftwards):
            if -em * max(1, piece.advance) < pen < picture.width:
                fonts.draw(picture, piece, (round(pen), baseline), em, weight, italic=lettering.italic)
            pen += (piece.advance + weight) * em
        start, end = max(left, 0), min(left + width, picture.width)
        for wanted, height in ((lettering.underline, -0.1), (lettering.strikeout, 0.3)):
            if wanted and start < end:
                pygame.draw.rect(
                    picture, "white", (start, baseline - em * height, end - start, max(1, em // 16))
                )
    picture.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    picture.fill(lettering.colour, special_flags=pygame.BLEND_RGBA_MULT)
    return picture.premul_alpha()
