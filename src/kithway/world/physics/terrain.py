"""Where a body fits. Columns are worked out when first visited, and remembered."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from kithway.world.physics.shapes import Point, Rect, Shape, Span, Strips

FAR = 1 << 40
"""Beyond any map: the floor of a pit, and the ceiling of the sky."""

STEP = 8
"""The highest step that a body takes without jumping."""

Cut = tuple[tuple[Span, ...], tuple[int, ...]]
"""The solid spans and the tops of the platforms in one column of pixels."""


class Column(NamedTuple):
    """The heights at which a body's feet can be, at one x."""

    walls: tuple[int, ...]
    """The heights at which fitting and not fitting take turns, from the sky down."""
    ledges: tuple[int, ...]
    """The heights at which it would stand on a one-way platform."""

    def fits(self, y: int) -> bool:
        return not bisect_right(self.walls, y) & 1

    def solid_floor(self, y: int) -> int:
        """How far down it can go from a height at which it fits, ignoring platforms."""
        return self.walls[bisect_right(self.walls, y)] - 1

    def ceiling(self, y: int) -> int:
        return self.walls[bisect_right(self.walls, y) - 1]

    def floor(self, y: int) -> int:
        """The first height at or below this one at which it can stand, or FAR."""
        index = bisect_right(self.walls, y)
        if index & 1:
            if index + 1 == len(self.walls):
                return FAR
            y, index = self.walls[index], index + 1
        floor = self.walls[index] - 1
        ledge = bisect_left(self.ledges, y)
        return min(floor, self.ledges[ledge]) if ledge < len(self.ledges) else floor

    def fits_between(self, top: int, bottom: int) -> bool:
        index = bisect_right(self.walls, top)
        return not index & 1 or self.walls[index] <= bottom

    def nearest_fits(self, y: int) -> tuple[int, ...]:
        """This height if it fits there, or else the first above and the first below."""
        index = bisect_right(self.walls, y)
        return (self.walls[index - 1] - 1, self.walls[index]) if index & 1 else (y,)


WALL = Column((-2 * FAR, 2 * FAR), ())


class Terrain:
    """Solids and one-way platforms between the map's two sides, which are walls."""

    def __init__(self, bounds: Rect, solids: Iterable[Shape], platforms: Iterable[Shape] = ()) -> None:
        self.bounds = bounds
        self._solids = Strips(solids, lambda shape: shape.bounds)
        self._platforms = Strips(platforms, lambda shape: shape.bounds)
        self._clearances: dict[tuple[int, int], Clearance] = {}
        self.cut = cache(self._cut)
        self.first_alike = cache(self._first_alike)
        self._changes_in = cache(self._changes)

    def clearance_for(self, width: int, height: int) -> "Clearance":
        clearance = self._clearances.get((width, height))
        if clearance is None:
            clearance = self._clearances[width, height] = Clearance(self, width, height)
        return clearance

    def ground_below(self, x: float, y: float) -> int | None:
        """The surface under a point, or over it if the point is buried. None above a pit."""
        column = self.clearance_for(1, 1)[int(x)]
        start = int(y) if column.fits(int(y)) else column.ceiling(int(y)) - 1
        floor = column.floor(start)
        return floor if abs(floor) < FAR else None

    def is_solid_at(self, x: float, y: float, size: int) -> bool:
        """Whether a square with its middle at a point meets a solid."""
        return not self.clearance_for(size, size)[int(x)].fits(int(y) + size // 2)

    def solid_along(self, start: Point, end: Point, size: int) -> Iterator[bool]:
        """`is_solid_at` for each step of a line. The steps are short enough to miss no wall."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        clearance, steps = self.clearance_for(size, size), ceil(max(abs(dx), abs(dy)) / size)
        for step in range(steps):
            yield not clearance[int(x + dx * step / steps)].fits(int(y + dy * step / steps) + size // 2)

    def _first_alike(self, x: int) -> int:
        """An x at or before this one that has the same cut, so that level ground is cut only once."""
        changes = self._changes_in(x // Strips.WIDTH)
        return changes[bisect_right(changes, x) - 1]

    def _changes(self, strip: int) -> list[int]:
        """The columns of a strip whose cut may differ from the one before."""
        first, last = strip * Strips.WIDTH, (strip + 1) * Strips.WIDTH - 1
        changes = {first}
        for shape in (*self._solids.near(first, first), *self._platforms.near(first, first)):
            left, right = int(shape.bounds.left // 1), ceil(shape.bounds.right)
            changes.update(
                (left, right) if shape.block else range(max(left, first), min(right + 1, last) + 1)
            )
        return sorted(changes)

    def _cut(self, x: int) -> Cut:
        tops = (top for top, _ in _merged(_spans(self._platforms, x)))
        return tuple(_merged(_spans(self._solids, x))), tuple(tops)


class Clearance(dict[int, Column]):
    """The terrain as a body of one size meets it, by the x of its middle.

    Equal columns are one object, so `is` tells that nothing changes from one to the next.
    """

    def __init__(self, terrain: Terrain, width: int, height: int) -> None:
        self.terrain, self.width, self.height = terrain, width, height
        self._distinct: dict[Column, Column] = {}
        self._across = cache(self._column_across)

    def __missing__(self, x: int) -> Column:
        left = x - self.width // 2
        if left < self.terrain.bounds.left or left + self.width > self.terrain.bounds.right:
            return WALL
        column = self[x] = self._across(
            frozenset(map(self.terrain.first_alike, range(left, left + self.width)))
        )
        return column

    def _column_across(self, xs: frozenset[int]) -> Column:
        cuts = set(map(self.terrain.cut, xs))
        # Merged before they are grown too, as a slope gives a span for each pixel of the body's width.
        solid = _merged(chain.from_iterable(spans for spans, _ in cuts))
        blocked = _merged((top + 1, bottom + self.height) for top, bottom in solid)
        walls = (-2 * FAR, -FAR, *(edge for span in blocked for edge in span), FAR + 1, 2 * FAR)
        # A sloping platform gives a run of tops under the body, which stands on the highest.
        runs = _merged((top, top + STEP) for _, tops in cuts for top in tops)
        ledges = tuple(top for top, _ in runs if not bisect_right(walls, top) & 1)
        column = Column(walls, ledges)
        return self._distinct.setdefault(column, column)


def _spans(shapes: Strips[Shape], x: int) -> Iterable[Span]:
    for shape in shapes.near(x, x):
        left, _, right, _ = shape.bounds
        if left < x + 1 and x <= right:
            if shape.block is None:
                yield from shape.spans(x)
            elif x < right:
                yield shape.block


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for top, bottom in sorted(spans):
        if merged and top <= merged[-1][1]:
            if bottom > merged[-1][1]:
                merged[-1] = merged[-1][0], bottom
        elif top < bottom:
            merged.append((top, bottom))
    return merged
