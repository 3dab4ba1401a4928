"""Objects, with the templates and tilesets they draw on. Each file is read once for a map."""

from pathlib import Path

from kithway.tiled.geometry import Point
from kithway.tiled.reading import limits
from kithway.tiled.reading.documents import read_document
from kithway.tiled.reading.paths import locate_existing
from kithway.tiled.reading.properties import read_properties
from kithway.tiled.reading.records import RawRecord
from kithway.tiled.reading.tilesets import ANCHORS, Numbering, read_tileset
from kithway.tiled.tiles import Cell, Colour, Lettering, MapObject, Shape, Tileset

BLANK = MapObject(
    id=0,
    name="",
    own_class="",
    own_properties={},
    shape="rectangle",
    x=0,
    y=0,
    width=0,
    height=0,
    rotation=0,
    visible=True,
    opacity=1,
    points=(),
    cell=None,
    lettering=None,
    anchor=(0, 0),
    layer_offset=(0, 0),
    line=0,
)
"""What an object with no template starts from."""


SharedTilesets = dict[tuple[Path, Path, str], tuple[Tileset, tuple[Path, ...]]]
"""Each with the files behind it, by its path and what it takes from a map: its folder and orientation."""


class Sources:
    """The files behind one map."""

    def __init__(self, map_folder: Path, orientation: str, tilesets: SharedTilesets) -> None:
        self.files: dict[Path, None] = {}
        self._folder = map_folder
        self._usual_anchor = ANCHORS["bottom" if orientation == "isometric" else "bottomleft"]
        self._orientation, self._tilesets = orientation, tilesets
        self._templates: dict[Path, MapObject] = {}
        self._named: dict[tuple[Path, str], Path] = {}
        self._being_read: list[Path] = []

    def tileset(self, entry: RawRecord) -> Tileset:
        if "source" not in entry:
            return self._read_tileset(entry)
        path = locate_existing(entry, "source", "tileset")
        key = path, self._folder, self._orientation
        if key not in self._tilesets:
            earlier, self.files = self.files, {}
            tileset = self._read_tileset(self._open(path, "tileset", entry))
            self._being_read.pop()
            self._tilesets[key], self.files = (tileset, tuple(self.files)), earlier
        tileset, files = self._tilesets[key]
        self.files.update(dict.fromkeys(files))
        return tileset

    def object(self, record: RawRecord, numbering: Numbering, offset: Point = (0, 0)) -> MapObject:
        base = self._template(record) if record.text("template") else BLANK
        cell = _own_cell(record, numbering)
        shape, points = _own_shape(record) or (base.shape, base.points)
        width, height = record.number("width"), record.number("height")
        if cell:
            width, height = width or cell.tile.area.width, height or cell.tile.area.height
        # As in Tiled, an instance overrides its template's size only by giving both sides.
        if base is not BLANK and not (record.number("width") > 0 and record.number("height") > 0):
            width, height = base.width, base.height
        cell = cell or base.cell
        lettering = _read_lettering(record.child("text")) if "text" in record else base.lettering
        own_properties = read_properties(record, self._folder)
        return MapObject(
            id=record.whole("id", least=0),
            name=record.text("name") or base.name,
            own_class=record.class_name() or base.own_class,
            own_properties={**base.own_properties, **own_properties},
            shape="tile" if cell else "text" if lettering else shape,
            x=record.number("x"),
            y=record.number("y"),
            width=width,
            height=height,
            rotation=record.number("rotation", base.rotation),
            visible=record.flag("visible", base.visible),
            opacity=min(max(record.number("opacity", base.opacity), 0), 1),
            points=points,
            cell=cell,
            lettering=lettering,
            anchor=ANCHORS.get(cell.tileset.alignment, self._usual_anchor) if cell else (0, 0),
            layer_offset=offset,
            line=record.line,
        )

    def _read_tileset(self, record: RawRecord) -> Tileset:
        no_tiles = Numbering({})
        tileset = read_tileset(record, self._folder, lambda shape: self.object(shape, no_tiles))
        for image in (tileset.image, *(tile.image for tile in tileset.described.values())):
            if image and not image.embedded:
                self.files[image.path] = None
        return tileset

    def _template(self, instance: RawRecord) -> MapObject:
        name = (instance.file, instance.text("template"))
        if name not in self._named:
            self._named[name] = locate_existing(instance, "template", "template")
        path = self._named[name]
        if path not in self._templates:
            record = self._open(path, "template", instance)
            if "object" not in record:
                raise record.error("this template holds no object; save it again from Tiled")
            entry = record.child("tileset")
            tilesets = (
                {entry.whole("firstgid", 1, least=1): self.tileset(entry)} if "tileset" in record else {}
            )
            self._templates[path] = self.object(record.child("object"), Numbering(tilesets))
            self._being_read.pop()
        return self._templates[path]

    def _open(self, path: Path, kind: str, named_by: RawRecord) -> RawRecord:
        if path in self._being_read:
            chain = " -> ".join(
                each.name for each in (*self._being_read[self._being_read.index(path) :], path)
            )
            raise named_by.error(f"this {kind} names itself ({chain}); remove the reference")
        if len(self._being_read) >= limits.FILE_CHAIN:
            raise named_by.error(
                f"files name each other more than {limits.FILE_CHAIN} deep; detach a template"
            )
        self._being_read.append(path)
        self.files[path] = None
        return read_document(path, kind)


def _own_cell(record: RawRecord, numbering: Numbering) -> Cell | None:
    gid = record.whole("gid", bound=2**32 - 1) % 2**32
    try:
        return numbering.cell(gid) if gid else None
    except LookupError as error:
        raise record.error(f"object {record.whole('id')}: {error}") from None


def _own_shape(record: RawRecord) -> tuple[Shape, tuple[Point, ...]] | None:
    for shape in ("polygon", "polyline"):
        if shape in record:
            return shape, tuple((at.number("x", None), at.number("y", None)) for at in record.children(shape))
    for marked in ("ellipse", "capsule", "point"):
        if record.flag(marked):
            return marked, ()
    return None


def _read_lettering(record: RawRecord) -> Lettering:
    return Lettering(
        text=record.text("text"),
        font_family=record.text("fontfamily", "sans-serif"),
        pixel_size=record.whole("pixelsize", least=0) or 16,
        colour=record.colour("color") or Colour(0, 0, 0),
        wrap=record.flag("wrap"),
        bold=record.flag("bold"),
        italic=record.flag("italic"),
        underline=record.flag("underline"),
        strikeout=record.flag("strikeout"),
        kerning=record.flag("kerning", True),
        horizontal=record.choice("halign", ("left", "center", "right", "justify"), "left"),
        vertical=record.choice("valign", ("top", "center", "bottom"), "top"),
    )
