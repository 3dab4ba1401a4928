"""Outlines and the transforms that place them. The y axis points down and angles turn clockwise."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]

SIDES_PER_HALF_TURN = 12


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Transform(NamedTuple):
    """Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy)."""

    xx: float = 1
    xy: float = 0
    yx: float = 0
    yy: float = 1
    dx: float = 0
    dy: float = 0

    def apply(self, x: float, y: float) -> Point:
        return self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy

    def then(self, after: "Transform") -> "Transform":
        return Transform(
            after.xx * self.xx + after.xy * self.yx,
            after.xx * self.xy + after.xy * self.yy,
            after.yx * self.xx + after.yy * self.yx,
            after.yx * self.xy + after.yy * self.yy,
            *after.apply(self.dx, self.dy),
        )


def turn(degrees: float) -> Transform:
    # Rounded so that quarter turns are exact.
    cos, sin = (round(f(math.radians(degrees % 360)), 12) for f in (math.cos, math.sin))
    return Transform(cos, -sin, sin, cos)


@dataclass(frozen=True, slots=True)
class Outline:
    """A polygon if `closed`; otherwise a polyline, or a single point."""

    points: tuple[Point, ...]
    closed: bool

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def transformed(self, transform: Transform) -> "Outline":
        # Snapping hides the last digits of sin and cos, which differ between platforms, and keeps sums exact.
        placed = (transform.apply(x, y) for x, y in self.points)
        return Outline(
            tuple((round(x * 1024) / 1024, round(y * 1024) / 1024) for x, y in placed), self.closed
        )


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return Outline(((left, top), (right, top), (right, bottom), (left, bottom)), closed=True)


def ellipse(width: float, height: float) -> Outline:
    rim = _arc(0, 2 * SIDES_PER_HALF_TURN)
    return Outline(tuple(((1 + x) * width / 2, (1 + y) * height / 2) for x, y in rim), closed=True)


def capsule(width: float, height: float) -> Outline:
    if width == height:
        return ellipse(width, height)
    radius = min(width, height) / 2
    first_step = 0 if height > width else -SIDES_PER_HALF_TURN // 2
    points = []
    for centre_x, centre_y, step in (
        (width - radius, height - radius, first_step),
        (radius, radius, first_step + SIDES_PER_HALF_TURN),
    ):
        points += [
            (centre_x + x * radius, centre_y + y * radius) for x, y in _arc(step, SIDES_PER_HALF_TURN + 1)
        ]
    return Outline(tuple(points), closed=True)


def _arc(first_step: int, steps: int) -> Iterator[Point]:
    for step in range(first_step, first_step + steps):
        yield turn(180 * step / SIDES_PER_HALF_TURN).apply(1, 0)
