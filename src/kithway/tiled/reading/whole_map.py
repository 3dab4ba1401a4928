"""A map and its layers."""

import itertools
import os
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from kithway.tiled.geometry import Box
from kithway.tiled.layers import Chunk, ImageLayer, Layer, ObjectLayer, TileLayer
from kithway.tiled.maps import Map
from kithway.tiled.reading import limits
from kithway.tiled.reading.documents import read_document
from kithway.tiled.reading.images import read_image
from kithway.tiled.reading.objects import SharedTilesets, Sources
from kithway.tiled.reading.properties import read_properties
from kithway.tiled.reading.records import RawRecord, quoted
from kithway.tiled.reading.tile_data import read_gids
from kithway.tiled.reading.tilesets import WITHOUT_FLIPS, Numbering
from kithway.tiled.tiles import Cell, Colour, Tileset

ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal", "oblique")
RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
WHITE = Colour(255, 255, 255)
BLOCK = 16

TOP = Layer(
    id=0,
    name="",
    class_name="",
    properties={},
    group=None,
    visible=True,
    offset=(0, 0),
    opacity=1,
    tint=WHITE,
    parallax=(1, 1),
    mode="normal",
    line=0,
)
"""What a layer in no group inherits."""


def load(path: str | os.PathLike[str], *, tilesets: SharedTilesets | None = None) -> Map:
    """Read a TMX or JSON map with its tilesets and templates. Raises `TiledError`.

    To read many maps quickly, give each call the same dict as `tilesets`, in which they are kept.
    """
    record = read_document(Path(path), "map")
    if "tilewidth" not in record:
        raise record.error('this is not a Tiled map: it has no "tilewidth"; save the map from Tiled')
    orientation = record.choice("orientation", ORIENTATIONS, "orthogonal")
    infinite = record.flag("infinite")
    tile_width, tile_height = (record.whole(key, None, least=1) for key in ("tilewidth", "tileheight"))
    declared = Box(
        0, 0, *(record.whole(key, 0 if infinite else None, least=0) for key in ("width", "height"))
    )
    sources = Sources(record.file.parent, orientation, {} if tilesets is None else tilesets)
    used = {
        entry.whole("firstgid", 1, least=1): sources.tileset(entry) for entry in record.children("tilesets")
    }
    reading = _Layers(record, declared, sources, used)
    layers = tuple(reading.within(record, TOP))
    return Map(
        path=record.file,
        class_name=record.text("class"),
        properties=read_properties(record, record.file.parent),
        orientation=orientation,
        render_order=record.choice("renderorder", RENDER_ORDERS, "right-down"),
        infinite=infinite,
        area=_covered(layer for layer in layers if isinstance(layer, TileLayer)) if infinite else declared,
        tile_width=tile_width,
        tile_height=tile_height,
        hex_side=record.whole("hexsidelength"),
        stagger_axis=record.choice("staggeraxis", ("x", "y"), "y"),
        stagger_index=record.choice("staggerindex", ("odd", "even"), "odd"),
        skew=(record.whole("skewx"), record.whole("skewy")),
        parallax_origin=(record.number("parallaxoriginx"), record.number("parallaxoriginy")),
        background=record.colour("backgroundcolor"),
        tilesets=used,
        layers=layers,
        cells=reading.cells,
        files=tuple(sources.files),
    )


class _Layers:
    """Reads the layers of one map."""

    def __init__(
        self, record: RawRecord, declared: Box, sources: Sources, tilesets: dict[int, Tileset]
    ) -> None:
        self.cells: dict[int, Cell] = {}
        self._declared = declared
        self._sources = sources
        self._numbering = Numbering(tilesets)
        self._spare_ids = itertools.count(record.whole("nextobjectid", least=0) or 1)
        if sum(area.width * area.height for area in self._all_areas(record)) > limits.CELLS:
            raise record.error(
                f"the tile layers expand to more than the limit of {limits.CELLS:,} cells; "
                "split the map, or use fewer layers"
            )

    def within(self, parent: RawRecord, group: Layer) -> Iterator[TileLayer | ObjectLayer | ImageLayer]:
        for record in parent.children("layers"):
            common = _common(record, group)
            match record.choice("type", ("tilelayer", "objectgroup", "imagelayer", "group"), "tilelayer"):
                case "group":
                    yield from self.within(record, Layer(**common))
                case "tilelayer":
                    yield self._tiles(record, common)
                case "objectgroup":
                    yield self._objects(record, common)
                case "imagelayer":
                    image = read_image(record)
                    if image and not image.embedded:
                        self._sources.files[image.path] = None
                    repeat_x, repeat_y = record.flag("repeatx"), record.flag("repeaty")
                    yield ImageLayer(**common, image=image, repeat_x=repeat_x, repeat_y=repeat_y)

    def _all_areas(self, parent: RawRecord) -> Iterator[Box]:
        for record in parent.children("layers"):
            yield from (area for _, area in self._parts(record))
            yield from self._all_areas(record)

    def _parts(self, layer: RawRecord) -> Iterator[tuple[RawRecord, Box]]:
        """The records that hold a layer's tile data, each with the cells it fills."""
        if "data" in layer:
            yield (
                layer,
                Box(
                    layer.whole("x") + layer.whole("startx"),
                    layer.whole("y") + layer.whole("starty"),
                    layer.whole("width", self._declared.width, least=0),
                    layer.whole("height", self._declared.height, least=0),
                ),
            )
        for chunk in layer.children("chunks"):
            yield (
                chunk,
                Box(
                    layer.whole("x") + chunk.whole("x"),
                    layer.whole("y") + chunk.whole("y"),
                    chunk.whole("width", None, least=1),
                    chunk.whole("height", None, least=1),
                ),
            )

    def _tiles(self, record: RawRecord, common: dict[str, Any]) -> TileLayer:
        chunks = []
        used: set[int] = set()
        for part, area in self._parts(record):
            chunk = Chunk(area, read_gids(record, part, area))
            if gids := self._learn(chunk, part, common["name"]):
                chunks.append(chunk)
                used |= gids
        return TileLayer(**common, chunks=tuple(chunks), gids=frozenset(used))

    def _learn(self, chunk: Chunk, part: RawRecord, layer_name: str) -> set[int]:
        """Look up each gid in the chunk, and return them."""
        gids: set[int] = set()
        for start in range(0, len(chunk.gids), limits.DISTINCT_GIDS):
            gids.update(chunk.gids[start : start + limits.DISTINCT_GIDS])
            if len(gids) > limits.DISTINCT_GIDS:
                break
        gids.discard(0)
        for gid in sorted(gid for gid in gids if gid not in self.cells):
            if not gid & WITHOUT_FLIPS:
                # Flip bits with no tile are an empty cell.
                chunk.gids[:] = array("I", (each if each & WITHOUT_FLIPS else 0 for each in chunk.gids))
                return self._learn(chunk, part, layer_name)
            try:
                self.cells[gid] = self._numbering.cell(gid)
            except LookupError as error:
                row, column = divmod(chunk.gids.index(gid), chunk.area.width)
                place = (
                    f"layer {quoted(layer_name)}, column {chunk.area.x + column}, row {chunk.area.y + row}"
                )
                raise part.error(f"{place}: {error}") from None
            if len(self.cells) >= limits.DISTINCT_GIDS:
                raise part.error(
                    f"the map reaches the limit of {limits.DISTINCT_GIDS:,} different tiles; split it"
                )
        return gids

    def _objects(self, record: RawRecord, common: dict[str, Any]) -> ObjectLayer:
        read = (
            self._sources.object(each, self._numbering, common["offset"])
            for each in record.children("objects")
        )
        return ObjectLayer(
            **common,
            # Objects had no ids before Tiled 0.11.
            objects=tuple(item if item.id else replace(item, id=next(self._spare_ids)) for item in read),
            top_down=record.choice("draworder", ("topdown", "index"), "topdown") == "topdown",
        )


def _common(record: RawRecord, group: Layer) -> dict[str, Any]:
    # Tiled takes a tint with no "#" as no tint.
    tint = (record.colour("tintcolor") if record.text("tintcolor").startswith("#") else None) or WHITE
    parallax = (
        group.parallax[0] * record.number("parallaxx", 1),
        group.parallax[1] * record.number("parallaxy", 1),
    )
    if max(map(abs, parallax)) > limits.MAGNITUDE:
        raise record.error(
            "the parallax factors of this layer and its groups multiply to too much; lower them"
        )
    return {
        "id": record.whole("id"),
        "name": record.text("name"),
        "class_name": record.text("class"),
        "properties": read_properties(record, record.file.parent),
        "group": None if group is TOP else group,
        "visible": group.visible and record.flag("visible", True),
        "offset": (group.offset[0] + record.number("offsetx"), group.offset[1] + record.number("offsety")),
        "opacity": group.opacity * min(max(record.number("opacity", 1), 0), 1),
        "tint": Colour(*(round(outer * own / 255) for outer, own in zip(group.tint, tint, strict=True))),
        "parallax": parallax,
        "mode": record.text("mode") or "normal",
        "line": record.line,
    }


def _covered(layers: Iterable[TileLayer]) -> Box:
    blocks: set[tuple[int, int]] = set()
    for layer in layers:
        for chunk in layer.chunks:
            x, y, width, height = chunk.area
            if x % BLOCK + width <= BLOCK and y % BLOCK + height <= BLOCK:
                blocks.add((x // BLOCK, y // BLOCK))
            else:
                blocks.update((column // BLOCK, row // BLOCK) for column, row, _ in chunk.cells(chunk.area))
    if not blocks:
        return Box(0, 0, 1, 1)
    columns, rows = zip(*blocks, strict=True)
    left, top = min(columns), min(rows)
    return Box(left * BLOCK, top * BLOCK, (max(columns) - left + 1) * BLOCK, (max(rows) - top + 1) * BLOCK)
