"""Tiled's blend modes, from the sums and products that pygame has."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Surface

from kithway.draw.paint import clear
from kithway.draw.tilemap.pixels import coverage, put


@dataclass(frozen=True, slots=True)
class Colours:
    """A surface as numbers from 0 to 1. Sums and differences stop at those ends."""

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


def _hard_light(top: Colours, top_alpha: Colours, below: Colours, below_alpha: Colours) -> Colours:
    darkening = (top + top).mixed(top_alpha, pygame.BLEND_RGB_MIN)
    lightening = top - (top_alpha - top)
    return below * darkening + lightening * (below_alpha - below)


# The colour where both layers have some, from the top one (t), the one below (b) and their alphas.
OVERLAPS: dict[str, Callable[[Colours, Colours, Colours, Colours], Colours]] = {
    "multiply": lambda t, ta, b, ba: t * b,
    "screen": lambda t, ta, b, ba: t * ba + b * (ta - t),
    "darken": lambda t, ta, b, ba: (t * ba).mixed(b * ta, pygame.BLEND_RGB_MIN),
    "lighten": lambda t, ta, b, ba: (t * ba).mixed(b * ta, pygame.BLEND_RGB_MAX),
    "difference": lambda t, ta, b, ba: (t * ba - b * ta) + (b * ta - t * ba),
    "exclusion": lambda t, ta, b, ba: t * (ba - b) + b * (ta - t),
    "hard-light": _hard_light,
    "overlay": lambda t, ta, b, ba: _hard_light(b, ba, t, ta),
}


def blend(target: Surface, mode: str, paint: Callable[[Surface], None]) -> None:
    """Have a layer painted apart, and mix it into `target` by one of `OVERLAPS`."""
    layer = clear(target.size)
    if mode == "multiply" and not target.get_masks()[3]:
        layer.fill("white")
        paint(layer)
        target.blit(layer, special_flags=pygame.BLEND_RGB_MULT)
        return
    paint(layer)
    backdrop = clear(target.size)
    put(backdrop, target, (0, 0))
    top, top_alpha = Colours(layer), Colours(coverage(layer))
    below, below_alpha = Colours(backdrop), Colours(coverage(backdrop))
    recoloured = top - top * below_alpha + OVERLAPS[mode](top, top_alpha, below, below_alpha)
    put(target, recoloured.surface, (0, 0))
