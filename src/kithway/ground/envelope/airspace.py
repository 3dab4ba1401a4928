"""A map's open air as cells: upright strips, cut where a floor, a ceiling or a gate is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import floor
from typing import NamedTuple

from kithway.ground.premises import Mask, Premises
from kithway.world.layout import Layout
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.physics.body import STEEP_RISE
from kithway.world.physics.shapes import Rect, Span
from kithway.world.physics.terrain import STEP, WALL, Clearance, Column, merged


class Opening(NamedTuple):
    """The way from a cell into another, for feet that are between two heights."""

    to: "Cell"
    top: float
    bottom: float
    needs: Mask
    strides: int


@dataclass(eq=False, slots=True)
class Cell:
    """The feet may be at any height from `top` to `bottom`, somewhere across the strip."""

    strip: int
    top: int
    bottom: int
    needs: Mask
    """The gates that fill it, and so must be gone."""
    openings: list[Opening] = field(default_factory=list, repr=False)


class GateGround(NamedTuple):
    """The map with just one gate in place."""

    gone: Mask
    there: Mask
    clearance: Clearance


class Airspace(dict[int, list[Cell]]):
    """The cells of each strip, from the sky down. They are worked out when first asked for."""

    def __init__(self, layout: Layout, premises: Premises, size: tuple[int, int], stride: int) -> None:
        """Nothing gets through a wall that, with the body's width, is two strides thick."""
        self.stride, self.size = stride, size
        self.pit = int(layout.bounds.bottom) + size[1] + 1
        """Feet that are this low have fallen off the map."""
        ladders = frozenset(thing.id for thing in layout.things if isinstance(thing, Ladder) and thing.block)
        absent, tops = frozenset(layout.conditions), ladders.difference(*(g.ids for g in premises.gates))
        self.clearance = layout.terrain(absent, tops).clearance_for(*size)
        self.strips = range(self.strip_at(layout.bounds.left), self.strip_at(layout.bounds.right) + 1)
        self._gates: dict[int, list[GateGround]] = {}
        self._joined: set[int] = set()
        for gate in premises.gates:
            terrain = layout.terrain(absent - gate.ids, tops | gate.blocks | gate.ids & ladders)
            ground = GateGround(premises.gone(gate), premises.there(gate), terrain.clearance_for(*size))
            for strip in {s for area in gate.areas for s in self._strips_of(area.grown(size[0], 0))}:
                self._gates.setdefault(strip, []).append(ground)

    def __missing__(self, strip: int) -> list[Cell]:
        free = self._free(self.clearance, strip)
        gates = [(gate.gone, self._free(gate.clearance, strip)) for gate in self.gates_in(strip)]
        cuts = sorted({y for _, spans in gates for span in spans for y in span})
        cells = self[strip] = []
        for top, end in free:
            for upper, lower in pairwise([top, *(y for y in cuts if top < y < end), end]):
                filling = (gone for gone, spans in gates if not any(a <= upper < b for a, b in spans))
                cells.append(Cell(strip, upper, lower - 1, sum(filling)))
        for upper_cell, lower_cell in pairwise(cells):
            if upper_cell.bottom + 1 == lower_cell.top:
                _join(upper_cell, lower_cell, upper_cell.bottom, lower_cell.top, 0)
        return cells

    def open_up(self, strips: Iterable[int]) -> None:
        """Join the cells of each strip to those of the next."""
        for strip in strips:
            if strip not in self._joined:
                self._joined.add(strip)
                for left, right in product(self[strip], self[strip + 1]):
                    top, bottom = max(left.top, right.top), min(left.bottom, right.bottom)
                    if top <= bottom + STEP and (top <= bottom or left.needs == right.needs):
                        _join(left, right, min(top, bottom), max(top, bottom), 1)

    def strip_at(self, x: float) -> int:
        return floor(x / self.stride)

    def xs(self, strip: int) -> range:
        return range(strip * self.stride, (strip + 1) * self.stride)

    def gates_in(self, strip: int) -> list[GateGround]:
        return self._gates.get(strip, [])

    def cells_in(self, area: Rect) -> Iterator[Cell]:
        """Those in which the feet can be within an area, or on its edge."""
        for strip in self._strips_of(area):
            yield from (cell for cell in self[strip] if cell.top <= area.bottom and area.top <= cell.bottom)

    def cell_at(self, x: int, y: int) -> Cell | None:
        return next((cell for cell in self[x // self.stride] if cell.top <= y <= cell.bottom), None)

    def feet_touching(self, area: Rect) -> Rect:
        """Where the feet are when the body touches an area."""
        width, height = self.size
        return area.grown(width / 2 + 1, 0)._replace(bottom=area.bottom + height)

    def _strips_of(self, area: Rect) -> range:
        first, last = self.strip_at(area.left), self.strip_at(area.right)
        return range(max(first, self.strips.start), min(last + 1, self.strips.stop))

    def _free(self, clearance: Clearance, strip: int) -> list[Span]:
        columns = {clearance[x] for x in self.xs(strip)}
        spans = (span for column in columns for span in free_spans(column))
        return merged((top, min(end, self.pit + 1)) for top, end in spans if top < self.pit)


def free_spans(column: Column) -> Iterable[Span]:
    return () if column is WALL else zip(column.walls[1::2], column.walls[2::2], strict=False)


def _join(one: Cell, other: Cell, top: int, bottom: int, strides: int) -> None:
    for start, end in ((one, other), (other, one)):
        # A rising body slips round the corner of a ceiling, which takes no time.
        slips = end.top <= start.top - STEEP_RISE
        start.openings.append(Opening(end, top, bottom, end.needs & ~start.needs, 0 if slips else strides))
