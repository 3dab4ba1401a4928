"""Which part of a level is on screen in one frame."""

from dataclasses import dataclass
from math import sin

from pygame import Rect

from kithway.world.physics import shapes

_MOST_SHAKE = 12
_SETTLING = 2.6


@dataclass(frozen=True, slots=True)
class Lens:
    left: int
    top: int
    width: int
    height: int
    zoom: float
    stage: Rect
    """Where the view lies on the canvas."""

    def in_view(self, x: float, y: float) -> tuple[int, int]:
        return round(x) - self.left, round(y) - self.top

    def on_canvas(self, x: float, y: float) -> tuple[int, int]:
        return self.stage.x + round((x - self.left) * self.zoom), round((y - self.top) * self.zoom)

    def box_in_view(self, box: shapes.Rect) -> Rect:
        return Rect(self.in_view(box.left, box.top), (round(box.width), round(box.height)))

    def sees(self, x: float, y: float, margin: float) -> bool:
        return -margin < x - self.left < self.width + margin and -margin < y - self.top < self.height + margin


class Shake:
    def __init__(self) -> None:
        self._strength = 0.0
        self._seconds = 0.0

    def jolt(self, strength: float) -> None:
        """From 0 to 1. Jolts do not add up, or a crowd would shake the screen apart."""
        self._strength = max(self._strength, strength)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._strength = max(0.0, self._strength - _SETTLING * seconds)

    def offset(self, unit: float) -> tuple[int, int]:
        reach = _MOST_SHAKE * unit * self._strength
        return round(reach * sin(self._seconds * 83)), round(0.7 * reach * sin(self._seconds * 67 + 1))
