"""The collision shapes of placed tiles, in map pixels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kithway.tiled.geometry import Outline, Transform, rectangle
from kithway.tiled.layers import TileLayer
from kithway.tiled.maps import Map
from kithway.tiled.tiles import Cell, MapObject, Properties


@dataclass(frozen=True, slots=True)
class TileShape:
    outline: Outline
    class_name: str
    tile_class: str
    properties: Properties
    """The shape's properties, over those of its tile. An empty one hides nothing."""


def object_shapes(item: MapObject) -> list[TileShape]:
    """The collision shapes of the tile that an object shows, scaled, flipped and turned with it."""
    return _shapes_of(item.cell, item.placement()) if item.cell and item.cell.tile.shapes else []


def tile_shapes(tiled_map: Map, layer: TileLayer) -> Iterator[TileShape]:
    """The collision shapes of a layer's tiles. Neighbouring rectangles that are alike come as one."""
    tiled_map.require_orthogonal()
    width, height = tiled_map.tile_width, tiled_map.tile_height
    strips: list[TileShape] = []
    strip_numbers: dict[str, int] = {}
    parts: dict[int, tuple[list[int], list[TileShape]]] = {}
    for gid in sorted(layer.gids):
        cell = tiled_map.cells[gid]
        for shape in _shapes_of(cell, tiled_map.placement(cell)):
            joinable, single = parts.setdefault(gid, ([], []))
            _, top, _, bottom = shape.outline.bounds
            strip = replace(shape, outline=rectangle(0.0, top, width, bottom))
            if shape.outline.closed and sorted(shape.outline.points) == sorted(strip.outline.points):
                number = strip_numbers.setdefault(repr(strip), len(strips))
                if number == len(strips):
                    strips.append(strip)
                joinable.append(number)
            else:
                single.append(shape)
    if not parts:
        return

    offset_x, offset_y = layer.offset
    runs: dict[tuple[int, int], list[list[int]]] = {}
    for column, row, gid in layer.cells():
        if gid not in parts:
            continue
        joinable, single = parts[gid]
        for number in joinable:
            spans = runs.setdefault((row, number), [])
            if spans and spans[-1][1] == column:
                spans[-1][1] += 1
            else:
                spans.append([column, column + 1])
        for shape in single:
            x, y = column * width + offset_x, row * height + offset_y
            points = tuple((x + point_x, y + point_y) for point_x, point_y in shape.outline.points)
            yield TileShape(
                Outline(points, shape.outline.closed), shape.class_name, shape.tile_class, shape.properties
            )

    stacks: dict[tuple[int, int, int], list[list[float]]] = {}
    for (row, number), spans in sorted(runs.items()):
        _, top, _, bottom = strips[number].outline.bounds
        for first, end in spans:
            stack = stacks.setdefault((number, first, end), [])
            if stack and stack[-1][1] == row * height + top:
                stack[-1][1] = row * height + bottom
            else:
                stack.append([row * height + top, row * height + bottom])
    for (number, first, end), stack in stacks.items():
        left, right = first * width + offset_x, end * width + offset_x
        strip = strips[number]
        for top, bottom in stack:
            outline = rectangle(left, top + offset_y, right, bottom + offset_y)
            yield TileShape(outline, strip.class_name, strip.tile_class, strip.properties)


def _shapes_of(cell: Cell, placement: Transform) -> list[TileShape]:
    return [
        TileShape(
            shape.outline().transformed(placement),
            shape.class_name,
            cell.tile.class_name,
            {**shape.properties, **cell.tile.properties, **_given(shape.properties)},
        )
        for shape in cell.tile.shapes
    ]


def _given(properties: Properties) -> Properties:
    """An export that resolves types writes out, as empty text, what the author never set."""
    return {name: value for name, value in properties.items() if value != ""}
