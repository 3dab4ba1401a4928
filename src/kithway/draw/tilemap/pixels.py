"""Work on premultiplied surfaces."""

import re
import sys
from array import array
from functools import cache
from math import floor

import pygame
from pygame import BLEND_PREMULTIPLIED, BLEND_RGB_MAX, BLEND_RGBA_MULT, Surface

from kithway.draw.paint import IN_BROWSER, clear
from kithway.tiled import Colour

WHITE = Colour(255, 255, 255)
TRANSLUCENT_RUN = re.compile(rb"[^\x00\xff]+")


def nearest(position: float) -> int:
    """Halves go up, as in Tiled. `round` sends them to the even side, so a scrolling layer would judder."""
    return floor(position + 0.5)


def alphas(picture: Surface) -> bytes:
    """Row by row, of a surface made by `clear`."""
    if IN_BROWSER:
        return pygame.image.tobytes(picture, "RGBA")[3::4]
    return picture.get_buffer().raw[3 if sys.byteorder == "little" else 0 :: 4]


def without_alpha(picture: Surface) -> Surface:
    """A copy of an opaque picture that is drawn by plain copying."""
    solid = Surface(picture.size, 0, 32)
    solid.blit(picture, special_flags=BLEND_PREMULTIPLIED)
    return solid


def put(target: Surface, picture: Surface, at: tuple[int, int], *, add: bool = False) -> None:
    if add:
        target.blit(picture, at, None, pygame.BLEND_RGBA_ADD)
    else:
        target.blit(picture, at, None, BLEND_PREMULTIPLIED if picture.get_masks()[3] else 0)


def coverage(picture: Surface) -> Surface:
    """The picture's alpha in all four channels."""
    white = picture.copy()
    white.fill("white", special_flags=BLEND_RGB_MAX)
    return white.premul_alpha()


def washed(picture: Surface, tint: Colour, opacity: float) -> Surface:
    """The picture with a layer's tint and opacity. It is the same surface if they change nothing."""
    if tint != WHITE:
        # Tiled tints the picture as it would look on white, which lightens translucent pixels.
        on_white = clear(picture.size)
        on_white.fill("white")
        put(on_white, picture, (0, 0))
        on_white.fill((*tint[:3], 255), special_flags=BLEND_RGBA_MULT)
        on_white.blit(coverage(picture), special_flags=BLEND_RGBA_MULT)
        picture = on_white
    # Tiled's rounding. pygame's own product rounds up, which adds up over several faint layers.
    strength = nearest(max(0, int(opacity * 256) - 1) * tint.alpha / 255)
    if IN_BROWSER and strength < 255:
        picture = picture.copy()
        picture.fill((255, 255, 255, strength), special_flags=BLEND_RGBA_MULT)
        return picture
    return picture if strength == 255 else looked_up(picture, _times(strength))


def looked_up(picture: Surface, table: bytes) -> Surface:
    """A copy with every channel, alpha too, put through a table of 256."""
    result = picture.copy()
    result.get_buffer().write(result.get_buffer().raw.translate(table))
    return result


def straight_rgba(picture: Surface) -> bytearray:
    """The pixels as a file holds them. pygame has no inverse of `premul_alpha`."""
    return _by_alpha(picture, _quotients())


def premultiplied_exactly(picture: Surface) -> Surface:
    """Slower than `premul_alpha`, whose rounding shows when faint pixels are divided by their alpha again."""
    exact = pygame.image.frombuffer(_by_alpha(picture, _products()), picture.size, "RGBA")
    result = clear(picture.size)
    result.blit(exact, special_flags=pygame.BLEND_RGBA_ADD)
    # Colour under an alpha of 0 would be added as light.
    result.blit(coverage(picture), special_flags=pygame.BLEND_RGBA_MIN)
    return result


def _by_alpha(picture: Surface, table: bytes) -> bytearray:
    """RGBA bytes in which each colour of a translucent pixel is looked up at `256 * alpha + colour`."""
    rgba = bytearray(pygame.image.tobytes(picture, "RGBA"))
    alpha = rgba[3::4]
    low = 0 if sys.byteorder == "little" else 1
    for run in TRANSLUCENT_RUN.finditer(alpha):
        start, end = run.span()
        pairs = bytearray(2 * (end - start))
        pairs[1 - low :: 2] = alpha[start:end]
        for channel in range(3):
            colours = slice(4 * start + channel, 4 * end, 4)
            pairs[low::2] = rgba[colours]
            rgba[colours] = bytes(map(table.__getitem__, array("H", pairs)))
    return rgba


@cache
def _times(alpha: int) -> bytes:
    return bytes(nearest(colour * alpha / 255) for colour in range(256))


@cache
def _products() -> bytes:
    return b"".join(map(_times, range(256)))


@cache
def _quotients() -> bytes:
    return bytes(
        min(255, nearest(colour * 255 / (alpha or 1))) for alpha in range(256) for colour in range(256)
    )
