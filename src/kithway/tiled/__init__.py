"""Reads maps saved by the Tiled editor, as Tiled reads them. It needs no pygame.

    level = load("maps/forest.tmx")
    for layer, item in level.objects():
        print(layer.name, item.class_name, item.outline().bounds)

The model is in `maps`, `layers` and `tiles`; `geometry` and `collisions` put shapes in map pixels.
`reading` builds the model from TMX or JSON. Anything wrong with a file is a `TiledError`.
"""

from kithway.tiled.collisions import TileShape, object_shapes, tile_shapes
from kithway.tiled.errors import TiledError
from kithway.tiled.geometry import Box, Outline, Transform
from kithway.tiled.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from kithway.tiled.maps import Map
from kithway.tiled.reading.whole_map import load
from kithway.tiled.tiles import Cell, Colour, Image, Lettering, MapObject, Tile, Tileset

__all__ = [
    "Box",
    "Cell",
    "Colour",
    "Image",
    "ImageLayer",
    "Layer",
    "Lettering",
    "Map",
    "MapObject",
    "ObjectLayer",
    "Outline",
    "Tile",
    "TileLayer",
    "TileShape",
    "TiledError",
    "Tileset",
    "Transform",
    "load",
    "object_shapes",
    "tile_shapes",
]
