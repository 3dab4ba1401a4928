"""Colours, written `#RRGGBB` or `#RRGGBBAA`, and gradients of them."""

from collections.abc import Sequence
from typing import TypeAlias

import skia

INK, CREAM, GOLD = "#24121C", "#FFF0CC", "#F0B848"
RED, JADE, OCHRE, VIOLET = "#DC3A2A", "#2A9D84", "#E09A38", "#7458C0"
SUMI = "#0A0A16"
"""The black of ink spirits."""

Ink: TypeAlias = str | skia.Shader
"""A colour or a gradient."""


def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def opacity(colour: str) -> float:
    return int(colour[7:9] or "FF", 16) / 255


def mix(a: str, b: str, t: float) -> str:
    return "#" + "".join(f"{round(p + (q - p) * t):02X}" for p, q in zip(rgb(a), rgb(b), strict=True))


def fade(colour: str, alpha: float) -> str:
    return f"{colour[:7]}{round(min(max(alpha, 0), 1) * 255):02X}"


def argb(colour: str) -> int:
    return int(skia.Color(*rgb(colour), round(opacity(colour) * 255)))


def linear(
    x0: float, y0: float, x1: float, y1: float, *colours: str, at: Sequence[float] | None = None
) -> skia.Shader:
    return skia.GradientShader.MakeLinear([(x0, y0), (x1, y1)], [argb(c) for c in colours], at)


def vertical(y0: float, y1: float, *colours: str, at: Sequence[float] | None = None) -> skia.Shader:
    return linear(0, y0, 0, y1, *colours, at=at)


def radial(x: float, y: float, r: float, *colours: str, at: Sequence[float] | None = None) -> skia.Shader:
    return skia.GradientShader.MakeRadial((x, y), r, [argb(c) for c in colours], at)
