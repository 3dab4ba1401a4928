"""Outlines to cut, and the few motifs that repeat everywhere.

Whatever takes a shape also takes SVG path data (absolute M L Q C Z, numbers separated by spaces).
Angles are in degrees, clockwise from the right.
"""

import re
from collections.abc import Iterable, Iterator
from math import cos, pi, radians, sin
from typing import TypeAlias

import numpy as np
import skia

Shape: TypeAlias = str | skia.Path
Point: TypeAlias = tuple[float, float]


def path(shape: Shape) -> skia.Path:
    if not isinstance(shape, str):
        return shape
    out = skia.Path()
    steps = {"M": out.moveTo, "L": out.lineTo, "Q": out.quadTo, "C": out.cubicTo, "Z": out.close}
    for letter, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", shape):
        steps[letter](*map(float, numbers.split()))
    return out


def poly(points: Iterable[Point], close: bool = True) -> skia.Path:
    return skia.Path().addPoly([skia.Point(float(x), float(y)) for x, y in points], close)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> skia.Path:
    ry = rx if ry is None else ry
    return skia.Path().addOval(skia.Rect(x - rx, y - ry, x + rx, y + ry))


def box(x: float, y: float, w: float, h: float, r: float = 0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, w, h), r, r)


def union(*shapes: Shape) -> skia.Path:
    out = skia.Path()
    for shape in shapes:
        out = skia.Op(out, path(shape), skia.kUnion_PathOp)
    return out


def minus(shape: Shape, *holes: Shape) -> skia.Path:
    return skia.Op(path(shape), union(*holes), skia.kDifference_PathOp)


def along(curve: Shape, n: int) -> Iterator[tuple[float, float, float, float, float]]:
    """Evenly spaced samples of a curve, as (t, x, y, dx, dy)."""
    measure = skia.PathMeasure(path(curve), False, 4)
    length = measure.getLength()
    for i in range(n):
        t = i / (n - 1)
        point, tangent = measure.getPosTan(t * length)
        yield t, point.x(), point.y(), tangent.x(), tangent.y()


def brush(curve: Shape, *widths: float) -> skia.Path:
    """A knife cut: the curve swollen to the given widths. With one width, it is pointed at both ends."""
    ts = np.linspace(0, 1, 48)
    if len(widths) == 1:
        halves = [widths[0] * sin(pi * t) / 2 for t in ts]
    else:
        halves = list(np.interp(ts, np.linspace(0, 1, len(widths)), widths) / 2)
    left, right = [], []
    for half, (_, x, y, dx, dy) in zip(halves, along(curve, len(ts)), strict=True):
        left.append((x - dy * half, y + dx * half))
        right.append((x + dy * half, y - dx * half))
    return poly(left + right[::-1])


def polar(x: float, y: float, r: float, deg: float) -> Point:
    return x + r * cos(radians(deg)), y + r * sin(radians(deg))


def leaf(x: float, y: float, length: float, deg: float, fat: float = 0.2) -> skia.Path:
    mx, my = polar(x, y, length * 0.36, deg)
    out = skia.Path().moveTo(x, y)
    out.quadTo(*polar(mx, my, length * fat, deg + 90), *polar(x, y, length, deg))
    return out.quadTo(*polar(mx, my, length * fat, deg - 90), x, y).close()


def spiral(x: float, y: float, r: float, start: float = 0, turns: float = 1.6) -> skia.Path:
    points = [polar(x, y, r * (1 - 0.88 * t), start + 360 * turns * t) for t in np.linspace(0, 1, 48)]
    return poly(points, close=False)


def flower(x: float, y: float, r: float, petals: int = 6) -> skia.Path:
    out = skia.Path()
    for i in range(petals):
        deg = i * 360 / petals - 90
        out.addPath(leaf(*polar(x, y, r * 0.2, deg), r * 0.8, deg, 2.4 / petals))
    return out
