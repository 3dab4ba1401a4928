"""Layers. Each already includes what the groups around it add."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, product, repeat

from kithway.tiled.geometry import Box, Point
from kithway.tiled.tiles import Colour, Image, MapObject, Properties, Value

INDEX_SIDE = 64


@dataclass(frozen=True, kw_only=True)
class Layer:
    """What all layers have. A group is a plain `Layer`, reached through its members' `group`."""

    id: int
    name: str
    class_name: str
    properties: Properties
    group: "Layer | None" = field(repr=False)
    visible: bool
    offset: Point
    opacity: float
    tint: Colour
    parallax: Point
    mode: str
    """The blend mode, such as `normal`, `add` or `multiply`."""
    line: int

    def inherited(self, name: str) -> "Value | None":
        """A property of this layer, or else of the nearest group that has it."""
        if name in self.properties:
            return self.properties[name]
        return self.group.inherited(name) if self.group else None


@dataclass(frozen=True, slots=True)
class Chunk:
    area: Box
    gids: "array[int]" = field(repr=False)
    """Row by row, with flip bits. 0 is an empty cell."""

    def cells(self, within: Box) -> Iterator[tuple[int, int, int]]:
        x, y, width, height = self.area
        columns = range(max(x, within.x), min(x + width, within.x + within.width))
        if not columns:
            return
        for row in range(max(y, within.y), min(y + height, within.y + within.height)):
            start = (row - y) * width + columns.start - x
            gids = self.gids[start : start + len(columns)]
            yield from zip(compress(columns, gids), repeat(row), filter(None, gids))


@dataclass(frozen=True, kw_only=True)
class TileLayer(Layer):
    chunks: tuple[Chunk, ...]
    """Only those with a tile in them. A finite map's layer is a single chunk."""
    gids: frozenset[int] = field(repr=False)
    """Every gid in use, with flip bits and without 0."""

    def cells(self, within: Box | None = None) -> Iterator[tuple[int, int, int]]:
        """Column, row and gid of each filled cell, chunk by chunk."""
        for chunk in self.chunks if within is None else self._chunks_near(within):
            yield from chunk.cells(within or chunk.area)

    def _chunks_near(self, area: Box) -> list[Chunk]:
        if area.width * area.height >= len(self.chunks) * INDEX_SIDE**2 or len(self.chunks) == 1:
            return list(self.chunks)
        near = {number for square in _squares(area) for number in self._index.get(square, ())}
        return [self.chunks[number] for number in sorted(near)]

    @cached_property
    def _index(self) -> dict[tuple[int, int], list[int]]:
        index: dict[tuple[int, int], list[int]] = {}
        for number, chunk in enumerate(self.chunks):
            for square in _squares(chunk.area):
                index.setdefault(square, []).append(number)
        return index


def _squares(area: Box) -> Iterator[tuple[int, int]]:
    return product(
        range(area.x // INDEX_SIDE, (area.x + area.width - 1) // INDEX_SIDE + 1),
        range(area.y // INDEX_SIDE, (area.y + area.height - 1) // INDEX_SIDE + 1),
    )


@dataclass(frozen=True, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    top_down: bool
    """Whether objects are drawn in order of `y`, not in the order of the file."""


@dataclass(frozen=True, kw_only=True)
class ImageLayer(Layer):
    image: Image | None
    repeat_x: bool
    repeat_y: bool
