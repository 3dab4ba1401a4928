"""Shapes. Their edges are always smooth, and unlike pygame's functions these return nothing."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any

from ._orders import order
from .color import _channels
from .rect import Rect
from .surface import Surface


def rect(surface: Surface, color: Any, rect: Any, width: int = 0, border_radius: int = 0) -> None:
    x, y, w, h = Rect(rect)
    width = 0 if 2 * width >= min(w, h) else width
    if w > 0 and h > 0:
        box = x + width / 2, y + width / 2, w - width, h - width
        _shape(surface, color, width, "roundRect", *box, max(0, border_radius - width / 2))


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> None:
    x, y, w, h = Rect(rect)
    _oval(surface, color, (x + w / 2, y + h / 2), w / 2, h / 2, width)


def circle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0) -> None:
    _oval(surface, color, (int(center[0]), int(center[1])), int(radius), int(radius), width)


def aacircle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0) -> None:
    _oval(
        surface,
        color,
        (int(center[0]) + 0.5, int(center[1]) + 0.5),
        int(radius) + 0.5,
        int(radius) + 0.5,
        width,
    )


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> None:
    x, y, w, h = Rect(rect)
    sweep = stop_angle - start_angle + (tau if stop_angle < start_angle else 0)
    angles = (start_angle + sweep * step / 64 for step in range(65))
    points = [(x + (w + (w - width) * cos(a)) / 2, y + (h - (h - width) * sin(a)) / 2) for a in angles]
    lines(surface, color, False, points, width)


def polygon(surface: Surface, color: Any, points: Sequence[Any], width: int = 0) -> None:
    _shape(surface, color, width, "lines", [(x + 0.5, y + 0.5) for x, y in points], True)


def lines(surface: Surface, color: Any, closed: bool, points: Sequence[Any], width: int = 1) -> None:
    if width > 0:
        middle = 0.5 if width % 2 else 1
        _shape(surface, color, width, "lines", [(x + middle, y + middle) for x, y in points], bool(closed))


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> None:
    lines(surface, color, False, (start_pos, end_pos), width)


aaline, aalines = line, lines


def _oval(surface: Surface, color: Any, centre: Any, across: float, down: float, width: int) -> None:
    width = 0 if width >= min(across, down) else width
    if across > 0 and down > 0:
        _shape(surface, color, width, "ellipse", *centre, across - width / 2, down - width / 2, 0, 0, tau)


def _shape(surface: Surface, color: Any, width: int, kind: str, *numbers: Any) -> None:
    """A width of 0 fills the shape."""
    if width >= 0:
        where = surface._canvas.id, surface._x, surface._y, surface._clip
        order(("shape", *where, _channels(color), width, kind, numbers))
