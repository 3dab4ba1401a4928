"""Rectangles and outlines, in pixels, with y growing downwards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil, floor
from typing import Generic, NamedTuple, TypeVar

Point = tuple[float, float]
Span = tuple[int, int]
"""The rows from the first number up to, but not including, the second."""

T = TypeVar("T")


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def standing(cls, x: float, y: float, width: float, height: float) -> "Rect":
        """The rectangle with the middle of its foot at a point."""
        return cls(x - width / 2, y - height, x + width / 2, y)

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def centre_y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def centre(self) -> Point:
        return self.centre_x, self.centre_y

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, x: float, y: float) -> "Rect":
        return Rect(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def nearest(self, x: float, y: float) -> Point:
        """The point itself if it is inside, or else the nearest that is."""
        return min(max(x, self.left), self.right - 1), min(max(y, self.top), self.bottom)

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


@dataclass(frozen=True, slots=True)
class Shape:
    """A polygon, which may be concave, or a line through its points if it is not closed."""

    points: tuple[Point, ...]
    closed: bool = True
    id: int = 0
    """The map object that it came from; 0 for a tile."""
    bounds: Rect = field(init=False)
    block: Span | None = field(init=False)
    """If it is an upright rectangle, as most are: what `spans` comes to in every column that it is in."""

    def __post_init__(self) -> None:
        # Rotated outlines come from `sin`, whose last digits differ between systems.
        points = tuple((round(x * 64) / 64, round(y * 64) / 64) for x, y in self.points)
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "bounds", bounds := Rect.around(points))
        is_upright = all(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in pairwise(points + points[:1]))
        is_block = self.closed and is_upright and len(points) == len(set(points) & set(bounds.corners)) == 4
        object.__setattr__(self, "block", _outwards(bounds.top, bounds.bottom) if is_block else None)

    def spans(self, column: int) -> Iterator[Span]:
        """The pixels of a column that the shape touches. Spans may overlap."""
        middle = column + 0.5
        crossings = []
        for start, end in pairwise(self.points + self.points[:1] if self.closed else self.points):
            (x0, y0), (x1, y1) = (start, end) if start < end else (end, start)
            if x0 >= column + 1 or x1 < column or (x1 == column and (self.closed or x0 < x1)):
                continue
            if x0 < x1:
                slope = (y1 - y0) / (x1 - x0)
                if self.closed and x0 <= middle < x1:
                    crossings.append(y0 + slope * (middle - x0))
                y0, y1 = y0 + slope * max(0, column - x0), y1 - slope * max(0, x1 - column - 1)
            top, bottom = _outwards(min(y0, y1), max(y0, y1))
            if top < bottom or not self.closed:
                yield top, max(bottom, top + 1)
        crossings.sort()
        for upper, lower in zip(crossings[::2], crossings[1::2], strict=True):
            yield _outwards(upper, lower)

    def touches(self, box: Rect) -> bool:
        left, top, right, bottom = self.bounds
        if box.right <= left - 1 or right + 1 <= box.left or box.bottom <= top - 1 or bottom + 1 <= box.top:
            return False
        columns = range(floor(max(box.left, left)), ceil(min(box.right, right + 1)))
        return any(upper < box.bottom and box.top < lower for x in columns for upper, lower in self.spans(x))


def _outwards(top: float, bottom: float) -> Span:
    # A slope that passes through a pixel's corner must not take the next pixel for a rounding error.
    return floor(top + 1e-9), ceil(bottom - 1e-9)


class Strips(Generic[T]):
    """Things sorted into upright strips, so that finding those nearby costs the same in any map."""

    WIDTH = 128

    def __init__(self, things: Iterable[T], area_of: Callable[[T], Rect]) -> None:
        self._things = tuple(things)
        self._strips: dict[int, list[int]] = defaultdict(list)
        self._found: dict[tuple[float, float], tuple[T, ...]] = {}
        for index, thing in enumerate(self._things):
            area = area_of(thing)
            for strip in self._between(area.left, area.right):
                self._strips[strip].append(index)

    def near(self, left: float, right: float) -> tuple[T, ...]:
        """At least everything between two x positions, in the order given."""
        key = left // self.WIDTH, right // self.WIDTH
        if (things := self._found.get(key)) is None:
            found = {index for strip in self._between(left, right) for index in self._strips.get(strip, ())}
            things = self._found[key] = tuple(self._things[index] for index in sorted(found))
        return things

    def _between(self, left: float, right: float) -> range:
        return range(int(left // self.WIDTH), int(right // self.WIDTH) + 1)
