"""Where a figure meets the ground: its shadow, and its feet on a slope."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import atan2, degrees, hypot, radians, sin
from typing import NamedTuple

from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.draw.paint import halo, vector
from kithway.world.physics.body import Body
from kithway.world.physics.terrain import Terrain

_COARSE = 8
_SHADOW_STEPS = 5
_SHADOW_REACH = 220
"""How far above the ground a body still casts one."""


class _Ground(NamedTuple):
    height: int
    tilt: int
    """In degrees, and in coarse steps."""
    is_slope: bool


class _Stance(NamedTuple):
    feet: int
    shadow: Surface | None
    left: int = 0
    """From the body's middle."""
    top: int = 0


class Footing:
    def __init__(self, unit: float) -> None:
        self._stance = lru_cache(maxsize=16_384)(partial(_stance, _SHADOW_REACH * unit))

    def set_down(
        self, surface: Surface, lens: Lens, terrain: Terrain, bodies: Iterable[Body]
    ) -> list[tuple[int, int]]:
        """Draw the bodies' shadows, and return where in the view to draw the feet of each.

        On a slope a box stands on its uphill corner, which would leave the feet in the air.
        """
        feet, shadows, left, top = [], {}, lens.left, lens.top
        for body in bodies:
            x, y = body.x, body.y
            if body.grounded:
                y, shadow, dx, y0 = self._stance(terrain, x, y, body.width, True)
            else:
                # A shadow far below need not be exact, and so is nearly always remembered.
                _, shadow, dx, y0 = self._stance(terrain, x - x % _COARSE, y - y % _COARSE, body.width, False)
            feet.append((x - left, y - top))
            if shadow:
                # Those who stand on one spot share a shadow, or it would be black.
                shadows[x * 2 // body.width, y0 // _COARSE] = shadow, (x + dx - left, y0 - top)
        surface.fblits(list(shadows.values()))
        return feet


def _stance(reach: float, terrain: Terrain, x: int, y: int, width: int, grounded: bool) -> _Stance:
    ground = _ground_under(terrain, x, y, width)
    feet = ground.height if ground and ground.is_slope and grounded else y
    if grounded and not (ground and ground.height == feet):
        ground = _Ground(feet, 0, is_slope=False)
    if ground is None or ground.height - feet >= reach:
        return _Stance(feet, None)
    shadow = shadow_of(width, ground.tilt, int(_SHADOW_STEPS * max(0, ground.height - feet) / reach))
    return _Stance(feet, shadow, -shadow.width // 2, ground.height - shadow.height // 2)


def _ground_under(terrain: Terrain, x: int, y: int, width: int) -> _Ground | None:
    middle = terrain.ground_below(x, y)
    if middle is None:
        return None
    step = max(1, width // 4)
    left, right = terrain.ground_below(x - step, y), terrain.ground_below(x + step, y)
    if left is None or right is None or max(abs(left - middle), abs(right - middle)) > 2 * step:
        return _Ground(middle, 0, is_slope=False)
    tilt = 9 * round(degrees(atan2(right - left, 2 * step)) / 9)
    return _Ground(middle, tilt, is_slope=middle - y <= width and left != right)


@lru_cache(maxsize=256)
def shadow_of(width: int, tilt: int = 0, step: int = 0) -> Surface:
    faded = step / _SHADOW_STEPS
    radius, dark = (0.62 * width + 0.08 * min(width, 120)) * (1 - 0.45 * faded), 0.6 * (1 - faded)
    soft = halo("soft", 0, 0, radius, (0, "#0A0612", dark), (0.6, "#0A0612", 0.7 * dark), (1, "#0A0612", 0))
    half = round(radius) + 1
    tall = round(half * hypot(sin(radians(tilt)), 0.19)) + 2
    where = f"translate({half} {tall}) rotate({tilt}) scale(1 .19)"
    return vector((2 * half, 2 * tall), f'{soft}<circle r="{radius}" fill="url(#soft)" transform="{where}"/>')
