from typing import Any, Self

from ._orders import order
from .color import _channels
from .surface import Surface


class PixelArray:
    """Only for swapping one colour for another."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def replace(self, color: Any, repcolor: Any) -> None:
        order(("swapColour", *self._surface._area(), _channels(color), _channels(repcolor)))
