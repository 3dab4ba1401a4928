"""Tiled's blend modes, from the sums and products that pygame has."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, log, sqrt

import pygame
from pygame import Surface

from kithway.draw.paint import IN_BROWSER, clear
from kithway.draw.tilemap.pixels import coverage, looked_up, put

LOG_RANGE = log(255)


def _table(function: Callable[[float], float]) -> bytes:
    return bytes(round(255 * function(level / 255)) for level in range(256))


LOGARITHM = _table(lambda x: -log(x) / LOG_RANGE if x else 1)
EXPONENTIAL = _table(lambda x: exp(-x * LOG_RANGE))
SIGN = _table(bool)
# How far soft light can move a colour each way, as the W3C defines it.
SOFT_DARKER = _table(lambda x: x * (1 - x))
SOFT_LIGHTER = _table(lambda x: (sqrt(x) if x > 0.25 else ((16 * x - 12) * x + 4) * x) - x)


@dataclass(frozen=True, slots=True)
class Colours:
    """A surface as numbers from 0 to 1. Sums, differences and quotients stop at those ends."""

    surface: Surface

    def mixed(self, other: "Colours", operation: int) -> "Colours":
        result = self.surface.copy()
        result.blit(other.surface, special_flags=operation)
        return Colours(result)

    def __add__(self, other: "Colours") -> "Colours":
        return self.mixed(other, pygame.BLEND_RGB_ADD)

    def __sub__(self, other: "Colours") -> "Colours":
        return self.mixed(other, pygame.BLEND_RGB_SUB)

    def __mul__(self, other: "Colours") -> "Colours":
        return self.mixed(other, pygame.BLEND_RGB_MULT)

    def __truediv__(self, other: "Colours") -> "Colours":
        """As on a slide rule, since pygame cannot divide: good to 2%."""
        return (self.through(LOGARITHM) - other.through(LOGARITHM)).through(EXPONENTIAL) * self.through(SIGN)

    def through(self, table: bytes) -> "Colours":
        return Colours(looked_up(self.surface, table))


def _hard_light(top: Colours, top_alpha: Colours, below: Colours, below_alpha: Colours) -> Colours:
    darkening = (top + top).mixed(top_alpha, pygame.BLEND_RGB_MIN)
    lightening = top - (top_alpha - top)
    return below * darkening + lightening * (below_alpha - below)


def _soft_light(top: Colours, top_alpha: Colours, below: Colours, below_alpha: Colours) -> Colours:
    rest, colour = top_alpha - top, below / below_alpha
    darkening = (rest - top) * colour.through(SOFT_DARKER)
    lightening = (top - rest) * colour.through(SOFT_LIGHTER)
    return below * top_alpha - darkening * below_alpha + lightening * below_alpha


# The colour where both layers have some, from the top one (t), the one below (b) and their alphas.
OVERLAPS: dict[str, Callable[[Colours, Colours, Colours, Colours], Colours]] = {
    "multiply": lambda t, ta, b, ba: t * b,
    "screen": lambda t, ta, b, ba: t * ba + b * (ta - t),
    "darken": lambda t, ta, b, ba: (t * ba).mixed(b * ta, pygame.BLEND_RGB_MIN),
    "lighten": lambda t, ta, b, ba: (t * ba).mixed(b * ta, pygame.BLEND_RGB_MAX),
    "difference": lambda t, ta, b, ba: (t * ba - b * ta) + (b * ta - t * ba),
    "exclusion": lambda t, ta, b, ba: t * (ba - b) + b * (ta - t),
    "color-dodge": lambda t, ta, b, ba: (b * ta) / ((ta - t) * ba) * ta * ba,
    "color-burn": lambda t, ta, b, ba: ta * ba - ((ba - b) * ta) / (t * ba) * ta * ba,
    "soft-light": _soft_light,
    "hard-light": _hard_light,
    "overlay": lambda t, ta, b, ba: _hard_light(b, ba, t, ta),
}


def blend(target: Surface, mode: str, paint: Callable[[Surface], None]) -> None:
    """Have a layer painted apart, and mix it into `target` by one of `OVERLAPS`."""
    layer = clear(target.size)
    if IN_BROWSER:
        paint(layer)
        target.blit_blended(layer, mode)  # type: ignore[attr-defined]  # A canvas has all these modes.
        return
    if mode == "multiply" and not target.get_masks()[3]:
        layer.fill("white")
        paint(layer)
        target.blit(layer, special_flags=pygame.BLEND_RGB_MULT)
        return
    paint(layer)
    area = layer.get_bounding_rect()
    layer, backdrop = layer.subsurface(area).copy(), clear(area.size)
    put(backdrop, target, (-area.x, -area.y))
    top, top_alpha = Colours(layer), Colours(coverage(layer))
    below, below_alpha = Colours(backdrop), Colours(coverage(backdrop))
    recoloured = top - top * below_alpha + OVERLAPS[mode](top, top_alpha, below, below_alpha)
    put(target, recoloured.surface, area.topleft)
