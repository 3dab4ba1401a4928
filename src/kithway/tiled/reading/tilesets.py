"""Tilesets, and which tile a gid stands for."""

from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path

from kithway.tiled.geometry import Box
from kithway.tiled.reading.images import read_image
from kithway.tiled.reading.paths import is_file, missing
from kithway.tiled.reading.properties import read_properties
from kithway.tiled.reading.records import LINE, RawRecord, quoted
from kithway.tiled.tiles import Cell, MapObject, Tile, TileFrame, Tileset

FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
WITHOUT_FLIPS = TURN_120 - 1

ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Numbering:
    """The gids of one file. A template numbers its tiles apart from the maps that use it."""

    def __init__(self, tilesets: dict[int, Tileset]) -> None:
        self._tilesets = tilesets
        self._first_gids = sorted(tilesets)

    def cell(self, gid: int) -> Cell:
        """Raises LookupError, worded to follow the gid's place."""
        number = gid & WITHOUT_FLIPS
        position = bisect_right(self._first_gids, number)
        if not position:
            raise LookupError(f"unknown gid {number}: no tileset has it; add its tileset, or erase the tile")
        first_gid = self._first_gids[position - 1]
        tileset = self._tilesets[first_gid]
        tile = tileset.tile(number - first_gid)
        if tile is None:
            raise LookupError(
                f"unknown gid {number}: tileset {quoted(tileset.name)} has no tile {number - first_gid}; "
                "if its image has shrunk, restore it, or else erase the tile"
            )
        for frame in tile.frames:
            if tileset.tile(frame.tile_id) is None:
                raise LookupError(
                    f"the animation of tile {tile.id} shows tile {frame.tile_id}, which tileset "
                    f"{quoted(tileset.name)} does not have; remove that frame"
                )
        return Cell(tileset, tile, *(bool(gid & bit) for bit in (FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120)))


def read_tileset(
    record: RawRecord, map_folder: Path, read_shape: Callable[[RawRecord], MapObject]
) -> Tileset:
    image = read_image(record)
    least = 1 if image else 0
    width, height = (
        record.whole(key, None if image else 0, least=least) for key in ("tilewidth", "tileheight")
    )
    margin, spacing = record.whole("margin", least=0), record.whole("spacing", least=0)
    columns = count = 0
    if image and image.width and image.height:
        columns = max(0, (image.width - margin + spacing) // (width + spacing))
        count = columns * max(0, (image.height - margin + spacing) // (height + spacing))
    elif image:
        columns, count = record.whole("columns", least=0), record.whole("tilecount", least=0)
        if not (columns and count):
            if not is_file(image.path):
                raise record.error(missing("image", record.text("image"), image.path))
            raise record.error(f"cannot tell the size of {image.path}; save the tileset again from Tiled")
    described: dict[int, Tile] = {}
    offset = record.child("tileoffset")
    tileset = Tileset(
        name=record.text("name"),
        class_name=record.text("class"),
        properties=read_properties(record, map_folder),
        file=record.file,
        tile_width=width,
        tile_height=height,
        image=image,
        margin=margin,
        spacing=spacing,
        columns=columns,
        count=count,
        offset=(offset.whole("x"), offset.whole("y")),
        alignment=record.choice("objectalignment", ANCHORS, "unspecified"),
        fits_grid=record.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
        keeps_aspect=record.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch") != "stretch",
        described=described,
    )
    for entry in _tile_entries(record):
        tile = _read_tile(entry, tileset, map_folder, read_shape)
        # Tiled keeps what was said about tiles that a smaller image no longer has.
        if tile.id < count or not image or tile.image is not image:
            described[tile.id] = tile
    return tileset


def _tile_entries(record: RawRecord) -> list[RawRecord]:
    if not isinstance(record.fields.get("tiles"), dict) and "tileproperties" not in record:
        return record.children("tiles")
    # JSON before Tiled 1.2 kept three objects, each keyed by tile id.
    tiles, values, types = (record.child(key) for key in ("tiles", "tileproperties", "tilepropertytypes"))
    return [
        record.inner(
            tiles.child(str(key)).fields
            | {"id": key, "properties": values.fields.get(key), "propertytypes": types.fields.get(key)}
        )
        for key in tiles.fields | values.fields
        if key != LINE
    ]


def _read_tile(
    entry: RawRecord, tileset: Tileset, map_folder: Path, read_shape: Callable[[RawRecord], MapObject]
) -> Tile:
    tile_id = entry.whole("id", None, least=0)
    if image := read_image(entry):
        width, height = entry.whole("width", least=0), entry.whole("height", least=0)
        size = (width or image.width or tileset.tile_width, height or image.height or tileset.tile_height)
        area = Box(entry.whole("x", least=0), entry.whole("y", least=0), *size)
    else:
        image, area = tileset.image, tileset.area_of(tile_id if tileset.image else 0)
    return Tile(
        id=tile_id,
        image=image,
        area=area,
        class_name=entry.class_name(),
        properties=read_properties(entry, map_folder),
        shapes=tuple(read_shape(shape) for shape in entry.child("objectgroup").children("objects")),
        frames=tuple(
            TileFrame(
                frame.whole("tileid", None, bound=2**32) & WITHOUT_FLIPS, frame.whole("duration", least=0)
            )
            for frame in entry.children("animation")
        ),
    )
