"""Ground that moves, as a layer over the rest. Where a mover is depends on the clock and on nothing else."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise
from math import sqrt

from kithway.world.physics.body import STEEP_RISE, Body
from kithway.world.physics.shapes import Point, Rect, Strips
from kithway.world.physics.terrain import FAR, WALL, Clearance, Column, Terrain
from kithway.world.units import TICKS_PER_SECOND, ticks

CELL = 32
"""The side of the squares for which it is remembered whether a mover ever comes near."""

USUAL_SPEED = CELL * TICKS_PER_SECOND // 2
"""A body that is slower than this cannot get beyond the neighbouring square in a tick."""

Top = tuple[int, int, int, int, int]
"""A mover's left, right and top on one tick, and how far across and down it has just moved."""


class Mover:
    """A box that waits, goes along a path, waits, and comes back."""

    def __init__(
        self, id: int, area: Rect, path: Sequence[Point], speed: float, wait: float, *, solid: bool = False
    ) -> None:
        """`path` is in pixels from where the box starts. One that is not `solid` is a one-way platform."""
        self.id, self.solid = id, solid
        self.start = Rect(*map(round, area))
        self.path = [point for point, _ in groupby(path)]
        legs = (
            sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)) for (x0, y0), (x1, y1) in pairwise(self.path)
        )
        self._marks = [0.0, *accumulate(legs)]
        """How far along the path each of its points is."""
        self.wait, self.travel = ticks(wait), max(1, ticks(self._marks[-1] / speed))
        """In ticks."""
        self.period = 2 * (self.wait + self.travel)
        self.extent = Rect.around(corner for x, y in path for corner in self._shifted(x, y).corners)
        """All that it ever covers."""
        self._boxes: dict[int, Rect] = {}

    def box_at(self, clock: int) -> Rect:
        """In whole pixels."""
        phase = clock % self.period
        if (box := self._boxes.get(phase)) is None:
            box = self._boxes[phase] = self._shifted(*self._offset_after(self._progress_at(phase)))
        return box

    def top_at(self, clock: int) -> Top:
        was, box = self.box_at(clock - 1), self.box_at(clock)
        left, top = int(box.left), int(box.top)
        return left, int(box.right), top, left - int(was.left), top - int(was.top)

    def velocity_at(self, clock: int) -> Point:
        (x0, y0), (x1, y1) = (self._offset_after(self._progress_at(each)) for each in (clock - 1, clock))
        return (x1 - x0) * TICKS_PER_SECOND, (y1 - y0) * TICKS_PER_SECOND

    def _progress_at(self, clock: int) -> int:
        """How many ticks' travel it is from the start of its path."""
        is_returning, into = divmod(clock % self.period, self.wait + self.travel)
        moved = into - self.wait if into > self.wait else 0
        return self.travel - moved if is_returning else moved

    def _offset_after(self, progress: int) -> Point:
        distance = self._marks[-1] * (progress / self.travel)
        leg = bisect_right(self._marks, distance)
        if leg == len(self._marks):
            return self.path[-1]
        (x0, y0), (x1, y1) = self.path[leg - 1], self.path[leg]
        share = (distance - self._marks[leg - 1]) / (self._marks[leg] - self._marks[leg - 1])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def _shifted(self, x: float, y: float) -> Rect:
        (left, top, right, bottom), x, y = self.start, round(x), round(y)
        return Rect(left + x, top + y, right + x, bottom + y)


class Movers:
    """Some movers, sorted so that a body which is near none of them costs almost nothing."""

    def __init__(self, movers: Iterable[Mover]) -> None:
        self.all = tuple(movers)
        self.by_x = Strips(self.all, lambda mover: mover.extent)
        self.highest = min((mover.extent.top for mover in self.all), default=0) - 2 * CELL
        self.lowest = max((mover.extent.bottom for mover in self.all), default=-FAR) + 2 * CELL
        """No body above the one or below the other is near any of them."""
        solids = [mover for mover in self.all if mover.solid]
        self.solid: Movers = self if len(solids) == len(self.all) else Movers(solids)
        self._cells: dict[tuple[int, int, int, int], tuple[Mover, ...]] = {}

    def near(self, body: Body) -> tuple[Mover, ...]:
        """At least those whose way a body is in, or is close to."""
        cell = body.x // CELL, body.y // CELL, body.width, body.height
        if (near := self._cells.get(cell)) is None:
            x, y = cell[0] * CELL, cell[1] * CELL
            box = Rect(x - body.width / 2, y - body.height, x + CELL + body.width / 2, y + CELL)
            near = self._cells[cell] = self._within(box.grown(CELL, CELL / 2 + STEEP_RISE))
        return near

    def has_one_at(self, x: float, y: float, size: int, clock: int) -> bool:
        """Whether a square with its middle at a point meets one of them."""
        square = Rect(x, y, x, y).grown(size / 2, size / 2)
        return any(
            mover.box_at(clock).overlaps(square) for mover in self.by_x.near(square.left, square.right)
        )

    def _within(self, box: Rect) -> tuple[Mover, ...]:
        return tuple(mover for mover in self.by_x.near(box.left, box.right) if mover.extent.overlaps(box))


class TerrainAt(Terrain):
    """A terrain with all the movers where they are on one tick."""

    def __init__(self, still: Terrain, movers: Movers, clock: int) -> None:
        super().__init__(still.bounds)
        self.still, self.movers, self.clock = still, movers, clock

    def _new_clearance(self, width: int, height: int) -> Clearance:
        return _ClearanceAt(self, width, height)


class _ClearanceAt(Clearance):
    terrain: TerrainAt

    def __init__(self, terrain: TerrainAt, width: int, height: int) -> None:
        super().__init__(terrain, width, height)
        self._still = terrain.still.clearance_for(width, height)
        self._layered: dict[tuple[int, int], Column] = {}
        """By the `id` of a column and of a mover: the two together."""

    def __missing__(self, x: int) -> Column:
        terrain, left, column = self.terrain, x - self.width // 2, self._still[x]
        right = left + self.width
        for mover in terrain.movers.by_x.near(left, right) if column is not WALL else ():
            box = mover.box_at(terrain.clock)
            if box.left < right and left < box.right:
                key = id(column), mover.id
                column = self._layered.get(key) or self._layered.setdefault(
                    key, self._with(column, mover, box)
                )
        self[x] = column
        return column

    def _with(self, column: Column, mover: Mover, box: Rect) -> Column:
        top, bottom = int(box.top), int(box.bottom)
        return column.with_wall(top + 1, bottom + self.height) if mover.solid else column.with_ledge(top)
