"""Tilesets, tiles and objects, together because a tile holds objects and an object shows a tile."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from kithway.tiled.geometry import Box, Outline, Point, Transform, capsule, ellipse, rectangle, turn

Value: TypeAlias = "bool | int | float | str | list[Value] | dict[str, Value]"
"""A colour or file property is its text, an object property the object's id, a class its members."""
Properties: TypeAlias = Mapping[str, Value]
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255


@dataclass(frozen=True, slots=True)
class Image:
    """A picture file. `path` is the map or tileset itself if the picture is `embedded` in it."""

    path: Path
    width: int
    height: int
    transparent: Colour | None = None
    embedded: bytes | None = field(default=None, repr=False)


class TileFrame(NamedTuple):
    tile_id: int
    milliseconds: int


@dataclass(frozen=True, slots=True)
class Tile:
    id: int
    image: Image | None
    area: Box
    """The part of the image that is this tile."""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    shapes: tuple["MapObject", ...] = ()
    """Collision shapes, measured from the tile's top left."""
    frames: tuple[TileFrame, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Tileset:
    name: str
    class_name: str
    properties: Properties
    file: Path
    tile_width: int
    tile_height: int
    image: Image | None
    """None for a collection of images."""
    margin: int
    spacing: int
    columns: int
    count: int
    """How many tiles are cut from `image`."""
    offset: tuple[int, int]
    alignment: str
    fits_grid: bool
    """Whether tile layers scale these tiles to the map's grid."""
    keeps_aspect: bool
    described: Mapping[int, Tile] = field(repr=False)
    """The tiles that the file says something about."""

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id in self.described:
            return self.described[tile_id]
        return Tile(tile_id, self.image, self.area_of(tile_id)) if 0 <= tile_id < self.count else None

    def area_of(self, tile_id: int) -> Box:
        row, column = divmod(tile_id, max(self.columns, 1))
        return Box(
            self.margin + column * (self.tile_width + self.spacing),
            self.margin + row * (self.tile_height + self.spacing),
            self.tile_width,
            self.tile_height,
        )


@dataclass(frozen=True, slots=True)
class Cell:
    """A tile as it is placed: what a gid stands for.

    On a hexagonal map `flip_diagonal` means a turn of 60 degrees, and `turn_120` one of 120.
    """

    tileset: Tileset = field(repr=False)
    tile: Tile
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    turn_120: bool = False

    def fitted(self, width: float, height: float) -> Transform:
        """From the tile's pixels to a box of this size whose bottom left is the origin."""
        tile_width, tile_height = self.tile.area.width or 1, self.tile.area.height or 1
        scale_x, scale_y = width / tile_width, height / tile_height
        if self.tileset.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        centred = Transform(scale_x, 0, 0, scale_y, -tile_width * scale_x / 2, -tile_height * scale_y / 2)
        if self.flip_diagonal:
            centred = centred.then(Transform(0, 1, 1, 0))
            width, height = height, width
        return centred.then(
            Transform(
                xx=-1 if self.flip_x else 1,
                yy=-1 if self.flip_y else 1,
                dx=width / 2 + self.tileset.offset[0] * scale_x,
                dy=-height / 2 + self.tileset.offset[1] * scale_y,
            )
        )


@dataclass(frozen=True, slots=True)
class Lettering:
    """What a text object says, and how it is set."""

    text: str
    font_family: str
    pixel_size: int
    colour: Colour
    wrap: bool
    bold: bool
    italic: bool
    underline: bool
    strikeout: bool
    kerning: bool
    horizontal: str
    vertical: str


@dataclass(frozen=True, slots=True)
class MapObject:
    """An object with its template applied. `x` and `y` are as in the file; `outline()` is in map pixels."""

    id: int
    name: str
    own_class: str
    own_properties: Properties
    """What the object and its template say, without what its tile adds."""
    shape: Shape
    x: float
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    opacity: float
    points: tuple[Point, ...]
    cell: Cell | None
    lettering: Lettering | None
    anchor: Point
    """Where (x, y) lies in the object's box: (0, 0) is the top left, (1, 1) the bottom right."""
    layer_offset: Point
    line: int

    @property
    def class_name(self) -> str:
        """The object's class, or else its tile's."""
        return self.own_class or (self.cell.tile.class_name if self.cell else "")

    @property
    def properties(self) -> Properties:
        """The object's properties, over those of its tile."""
        return {**self.cell.tile.properties, **self.own_properties} if self.cell else self.own_properties

    def placement(self) -> Transform:
        """To map pixels from the object's own: those of its tile, if it shows one."""
        corner = Transform(dx=-self.anchor[0] * self.width, dy=-self.anchor[1] * self.height)
        if self.cell:
            corner = self.cell.fitted(self.width, self.height).then(Transform(dy=self.height)).then(corner)
        position = Transform(dx=self.x + self.layer_offset[0], dy=self.y + self.layer_offset[1])
        return (corner.then(turn(self.rotation)) if self.rotation else corner).then(position)

    def outline(self) -> Outline:
        """The shape in the pixels of an orthogonal map. Curves become polygons."""
        if self.cell:
            own = rectangle(0, 0, self.cell.tile.area.width, self.cell.tile.area.height)
        elif self.shape in ("polygon", "polyline"):
            own = Outline(self.points or ((0, 0),), closed=self.shape == "polygon" and len(self.points) > 2)
        elif self.shape == "point" or self.width == self.height == 0:
            own = Outline(((0, 0),), closed=False)
        elif self.shape == "ellipse":
            own = ellipse(self.width, self.height)
        elif self.shape == "capsule":
            own = capsule(self.width, self.height)
        else:
            own = rectangle(0, 0, self.width, self.height)
        return own.transformed(self.placement())
