"""The map itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from kithway.tiled.errors import TiledError
from kithway.tiled.geometry import Box, Point, Transform
from kithway.tiled.layers import ImageLayer, ObjectLayer, TileLayer
from kithway.tiled.tiles import Cell, Colour, MapObject, Properties, Tile, Tileset


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    path: Path
    class_name: str
    properties: Properties
    orientation: str
    render_order: str
    infinite: bool
    area: Box
    """The map's extent in tiles. That of an infinite map is what its tiles cover, in blocks of 16."""
    tile_width: int
    tile_height: int
    hex_side: int
    stagger_axis: str
    stagger_index: str
    skew: tuple[int, int]
    parallax_origin: Point
    background: Colour | None
    tilesets: Mapping[int, Tileset]
    """By first gid."""
    layers: tuple[TileLayer | ObjectLayer | ImageLayer, ...]
    """From back to front, with groups opened out. Hidden layers are here too."""
    cells: Mapping[int, Cell] = field(repr=False)
    """What each gid on the tile layers stands for."""
    files: tuple[Path, ...]
    """Every tileset, template and image that the map names. An image may be missing from the disk."""

    @property
    def bounds(self) -> Box:
        """`area` in pixels. An infinite map's may begin left of or above the origin."""
        x, y, width, height = self.area
        return Box(
            x * self.tile_width, y * self.tile_height, width * self.tile_width, height * self.tile_height
        )

    def objects(self) -> Iterator[tuple[ObjectLayer, MapObject]]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                for item in layer.objects:
                    yield layer, item

    def placement(self, cell: Cell, frame: Tile | None = None) -> Transform:
        """From a tile's pixels to those of the grid square it stands in, measured from the top left.

        A `frame` of the tile's animation is scaled to the tile's size.
        """
        size = (self.tile_width, self.tile_height) if cell.tileset.fits_grid else cell.tile.area[2:]
        return replace(cell, tile=frame or cell.tile).fitted(*size).then(Transform(dy=self.tile_height))

    def require_orthogonal(self) -> None:
        if self.orientation != "orthogonal":
            raise TiledError(
                self.path,
                0,
                f"this map is {self.orientation}, and only orthogonal maps can be played or drawn; "
                "in Tiled, choose Map > Map Properties and set Orientation to Orthogonal",
            )
