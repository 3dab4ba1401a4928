import math
from typing import Any

from ._orders import order
from .constants import SRCALPHA
from .surface import Surface


def scale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, smooth=False)


def smoothscale(surface: Surface, size: Any, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, smooth=True)


def scale_by(surface: Surface, factor: Any) -> Surface:
    return scale(surface, _times(surface, factor))


def smoothscale_by(surface: Surface, factor: Any) -> Surface:
    return smoothscale(surface, _times(surface, factor))


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    result = _like(surface, surface.size)
    return _turned(surface, result, -1 if flip_x else 1, -1 if flip_y else 1, 0, smooth=False)


def rotate(surface: Surface, angle: float) -> Surface:
    width, height = _extent(surface, angle)
    return _turned(surface, _like(surface, (width + 1e-6, height + 1e-6)), 1, 1, angle, smooth=False)


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    # As in pygame, a turned picture has a margin, and sides of even length.
    sides = _extent(surface, angle)
    size = [2 * math.ceil(side * scale / 2 + 0.5) if angle else max(1, side * scale) for side in sides]
    return _turned(surface, _like(surface, size), scale, scale, angle, smooth=True)


def _like(surface: Surface, size: Any) -> Surface:
    result = Surface(size, SRCALPHA * surface._has_alpha)
    result._alpha = surface._alpha
    return result


def _times(surface: Surface, factor: Any) -> tuple[float, float]:
    across, down = (factor, factor) if isinstance(factor, int | float) else factor
    return surface.width * across, surface.height * down


def _extent(surface: Surface, degrees: float) -> tuple[float, float]:
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    return surface.width * cos + surface.height * sin, surface.width * sin + surface.height * cos


def _scaled(surface: Surface, size: Any, result: Surface | None, *, smooth: bool) -> Surface:
    result = result or _like(surface, size)
    if all(surface.size) and all(result.size):
        order(("scale", *result._area(), *surface._area(), smooth))
    return result


def _turned(
    surface: Surface, result: Surface, across: float, down: float, degrees: float, *, smooth: bool
) -> Surface:
    if all(surface.size):
        order(("turn", result._canvas.id, *surface._area(), across, down, degrees, smooth))
    return result
