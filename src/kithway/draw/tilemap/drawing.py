"""What the painter asks of each kind of layer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from pygame import Rect, Surface

from kithway.tiled import Layer

FARTHEST = 2**29
"""pygame's rectangles hold 32-bit numbers."""

NO_SHIFTS: Mapping[int, tuple[int, int]] = MappingProxyType({})


class Moment(NamedTuple):
    seconds: float
    hidden: Callable[[int], bool]
    shifts: Mapping[int, tuple[int, int]] = NO_SHIFTS
    """The objects that are away from their places, and how far."""


class Drawing(ABC):
    """A layer made ready to draw. A `view` is the surface's place in the layer, before the layer's offset."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.mode = layer.mode if layer.mode != "normal" else str(layer.inherited("mode") or "normal").lower()
        self.adds = self.mode == "add"

    @abstractmethod
    def draw(self, surface: Surface, view: Rect, moment: Moment) -> None: ...

    def uncovered(self, view: Rect, rows: range) -> range:
        """Of these rows of the surface, those in which what lies behind this layer may still show."""
        return rows


def squares(area: Rect, side: int) -> Iterator[tuple[int, int]]:
    """Column and row of each square of a grid that the area touches."""
    return product(
        range(area.left // side, (area.right - 1) // side + 1),
        range(area.top // side, (area.bottom - 1) // side + 1),
    )
