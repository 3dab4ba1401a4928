"""Draws a Tiled map as Tiled does, at a cost that follows the view and not the map.

`MapPainter` keeps one drawing for each visible layer: `tile_layers` bakes the blocks in view,
`image_layers` cuts a picture into its opaque and its translucent parts, and `object_layers` looks objects up
by place. `stamps` makes the pictures they draw, and `stills` writes a whole map to a file, with an
`overlay` if asked.

Unlike the rest of `draw`, surfaces in here have premultiplied alpha.
"""

from kithway.draw.tilemap.painter import MapPainter

__all__ = ["MapPainter"]
