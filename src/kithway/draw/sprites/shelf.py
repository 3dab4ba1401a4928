"""A cache of surfaces that is bounded by their pixels, not by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

# Stands for a surface's own bookkeeping, so that a flood of tiny ones is bounded too.
_OVERHEAD = 256


class Shelf:
    """Keeps what was used last."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._room -= _cost(surface)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _cost(self._kept.popitem(last=False)[1])
        return surface

    def empty(self) -> None:
        self._room += sum(map(_cost, self._kept.values()))
        self._kept.clear()


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + _OVERHEAD
