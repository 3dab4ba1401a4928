"""The few strokes that all drawing shares."""

import sys
from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau
from typing import Literal

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import Point

IN_BROWSER = sys.platform == "emscripten"
"""There a surface is a canvas, which may be on the graphics card. Reading its pixels holds up the frame."""

Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from the first to the second."""
    red, green, blue, _ = Color(first).lerp(second, share)
    return f"#{red:02X}{green:02X}{blue:02X}"


def clear(size: Point) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def in_our_format(picture: Surface) -> Surface:
    """What `convert_alpha` does, with no need of a window. Blits between unlike formats are slow."""
    converted, opacity = clear(picture.size), picture.get_alpha()
    picture.set_alpha(None)  # A plain copy is several times as fast as blending onto nothing.
    converted.blit(picture)
    picture.set_alpha(opacity)
    return converted


def vector(size: tuple[int, int], shapes: str, view_box: str = "") -> Surface:
    """Draw SVG elements. This is the one way that pygame has to anti-alias curves and gradients."""
    width, height = max(1, size[0]), max(1, size[1])
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{view_box or f"0 0 {width} {height}"}">{shapes}</svg>'
    )
    return in_our_format(pygame.image.load(BytesIO(document.encode()), "shape.svg"))


def fall(name: str, top: float, bottom: float, *colours: str) -> str:
    """An SVG gradient from top to bottom, to use as `url(#name)`."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1)}" stop-color="{colour}"/>'
        for index, colour in enumerate(colours)
    )
    where = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="{bottom}"'
    return f'<defs><linearGradient id="{name}" {where}>{stops}</linearGradient></defs>'


def halo(name: str, x: float, y: float, radius: float, *stops: tuple[float, str, float]) -> str:
    """A round SVG gradient. Each stop is a distance from 0 to 1, a colour and an opacity."""
    inside = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    where = f'gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"'
    return f'<defs><radialGradient id="{name}" {where}>{inside}</radialGradient></defs>'


def glow(radius: int, colour: str, strength: float = 1) -> Surface:
    """A soft round light."""
    falloff = [(step / 8, colour, strength * (1 - step / 8) ** 2.2) for step in range(9)]
    light = halo("light", radius, radius, radius, *falloff)
    disc = f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="url(#light)"/>'
    return vector((2 * radius, 2 * radius), light + disc)


def tinted(picture: Surface, colour: str, share: float = 1) -> Surface:
    """The same shape with its colours drawn towards one colour. All the way, it is a silhouette."""
    kept = round(255 * (1 - share))
    result = picture.copy()
    result.fill((kept, kept, kept), special_flags=pygame.BLEND_RGB_MULT)
    result.fill(Color("black").lerp(colour, share), special_flags=pygame.BLEND_RGB_ADD)
    return result


def outlined(picture: Surface, width: int, colour: str) -> Surface:
    """The picture with an edge round its shape, `width` pixels larger on every side."""
    edge = tinted(picture, colour)
    result = clear((picture.width + 2 * width, picture.height + 2 * width))
    steps = 8 * width
    turns = [tau * step / steps for step in range(steps)]
    result.fblits([(edge, (width + round(width * cos(a)), width + round(width * sin(a)))) for a in turns])
    result.blit(picture, (width, width))
    return result


def place(
    surface: Surface, picture: Surface, at: Point, anchor: Anchor = "topleft", *, opacity: float = 1
) -> Rect:
    """Blit by any corner or edge, and return where the picture went."""
    box = picture.get_rect(**{anchor: at})
    if opacity >= 1:
        surface.blit(picture, box)
    elif opacity > 0:
        picture.set_alpha(round(255 * opacity))
        surface.blit(picture, box)
        picture.set_alpha(255)
    return box


def resized(picture: Surface, size: Point, *, smooth: bool = True) -> Surface:
    whole = (max(1, round(size[0])), max(1, round(size[1])))
    if not (picture.width and picture.height):
        return clear(whole)
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(picture, whole)
