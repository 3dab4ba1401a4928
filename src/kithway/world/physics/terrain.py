"""Where a body fits, in ground that never changes. Columns are worked out when first visited, and kept."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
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

    def with_ledge(self, y: int) -> "Column":
        return Column(self.walls, tuple(sorted((*self.ledges, y)))) if self.fits(y) else self

    def with_wall(self, top: int, bottom: int) -> "Column":
        blocked = merged((*zip(self.walls[::2], self.walls[1::2], strict=True), (top, bottom)))
        walls = tuple(edge for span in blocked for edge in span)
        return Column(walls, tuple(y for y in self.ledges if not top <= y < bottom))

    def nearest_fits(self, y: int) -> tuple[int, ...]:
        """This height if it fits there, or else the first above and the first below."""
        index = bisect_right(self.walls, y)
        return (self.walls[index - 1] - 1, self.walls[index]) if index & 1 else (y,)


WALL = Column((-2 * FAR, 2 * FAR), ())


class _BySize(dict[tuple[int, int], "Clearance"]):
    """By a body's width and height. Each is made when it is first asked for."""

    def __init__(self, make: Callable[[int, int], "Clearance"]) -> None:
        self._make = make

    def __missing__(self, size: tuple[int, int]) -> "Clearance":
        return self.setdefault(size, self._make(*size))


class Terrain:
    """Solids and one-way platforms between the map's two sides, which are walls."""

    def __init__(self, bounds: Rect, solids: Iterable[Shape] = (), platforms: Iterable[Shape] = ()) -> None:
        self.bounds = bounds
        self._solids = Strips(solids, lambda shape: shape.bounds)
        self._platforms = Strips(platforms, lambda shape: shape.bounds)
        self.clearances = _BySize(self._new_clearance)

    # Made when first needed, so that a layer over another terrain costs nothing to make.
    @cached_property
    def cut(self) -> Callable[[int], Cut]:
        return cache(self._cut)

    @cached_property
    def first_alike(self) -> Callable[[int], int]:
        return cache(self._first_alike)

    @cached_property
    def _changes_in(self) -> Callable[[int], list[int]]:
        return cache(self._changes)

    def clearance_for(self, width: int, height: int) -> "Clearance":
        return self.clearances[width, height]

    def shapes_near(self, x: int) -> tuple[Sequence[Shape], Sequence[Shape]]:
        """At least the solids and the platforms in the strip that holds a column."""
        return self._solids.near(x, x), self._platforms.near(x, x)

    def ground_below(self, x: float, y: float) -> int | None:
        """The surface under a point, or over it if the point is buried. None above a pit."""
        column = self.clearance_for(1, 1)[int(x)]
        start = int(y) if column.fits(int(y)) else column.ceiling(int(y)) - 1
        floor = column.floor(start)
        return floor if abs(floor) < FAR else None

    def solid_along(self, start: Point, end: Point, size: int) -> Iterator[bool]:
        """Whether a square meets a solid, at each step of a line. The steps are too short to miss a wall."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        clearance, steps = self.clearance_for(size, size), ceil(max(abs(dx), abs(dy)) / size)
        for step in range(steps):
            yield not clearance[int(x + dx * step / steps)].fits(int(y + dy * step / steps) + size // 2)

    def _new_clearance(self, width: int, height: int) -> "Clearance":
        return Clearance(self, width, height)

    def _first_alike(self, x: int) -> int:
        """An x at or before this one that has the same cut, so that level ground is cut only once."""
        changes = self._changes_in(x // Strips.WIDTH)
        return changes[bisect_right(changes, x) - 1]

    def _changes(self, strip: int) -> list[int]:
        """The columns of a strip whose cut may differ from the one before."""
        first, last = strip * Strips.WIDTH, (strip + 1) * Strips.WIDTH - 1
        changes = {first}
        for shape in chain(*self.shapes_near(first)):
            left, right = int(shape.bounds.left // 1), ceil(shape.bounds.right)
            changes.update(
                (left, right) if shape.block else range(max(left, first), min(right + 1, last) + 1)
            )
        return sorted(changes)

    def _cut(self, x: int) -> Cut:
        solids, platforms = self.shapes_near(x)
        tops = (top for top, _ in merged(_spans(platforms, x)))
        return tuple(merged(_spans(solids, x))), tuple(tops)


class Clearance(dict[int, Column]):
    """The terrain as a body of one size meets it, by the x of its middle.

    Equal columns are one object, so `is` tells that nothing changes from one to the next.
    """

    def __init__(self, terrain: Terrain, width: int, height: int) -> None:
        self.terrain, self.width, self.height = terrain, width, height
        self._distinct: dict[Column, Column] = {}
        self._across: dict[frozenset[int], Column] = {}

    def __missing__(self, x: int) -> Column:
        left = x - self.width // 2
        if left < self.terrain.bounds.left or left + self.width > self.terrain.bounds.right:
            return WALL
        column = self._work_out(x)
        column = self[x] = self._distinct.setdefault(column, column)
        return column

    def _work_out(self, x: int) -> Column:
        left = x - self.width // 2
        xs = frozenset(map(self.terrain.first_alike, range(left, left + self.width)))
        if xs not in self._across:
            self._across[xs] = self._column_of(set(map(self.terrain.cut, xs)))
        return self._across[xs]

    def _column_of(self, cuts: set[Cut]) -> Column:
        # Merged before they are grown too, as a slope gives a span for each pixel of the body's width.
        solid = merged(chain.from_iterable(spans for spans, _ in cuts))
        blocked = merged((top + 1, bottom + self.height) for top, bottom in solid)
        walls = (-2 * FAR, -FAR, *(edge for span in blocked for edge in span), FAR + 1, 2 * FAR)
        # A sloping platform gives a run of tops under the body, which stands on the highest.
        runs = merged((top, top + STEP) for _, tops in cuts for top in tops)
        ledges = tuple(top for top, _ in runs if not bisect_right(walls, top) & 1)
        return Column(walls, ledges)


def _spans(shapes: Iterable[Shape], x: int) -> Iterable[Span]:
    for shape in shapes:
        left, _, right, _ = shape.bounds
        if left < x + 1 and x <= right:
            if shape.block is None:
                yield from shape.spans(x)
            elif x < right:
                yield shape.block


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same rows, in order, as spans that do not touch."""
    result: list[Span] = []
    for top, bottom in sorted(spans):
        if result and top <= result[-1][1]:
            if bottom > result[-1][1]:
                result[-1] = result[-1][0], bottom
        elif top < bottom:
            result.append((top, bottom))
    return result
