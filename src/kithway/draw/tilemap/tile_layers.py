"""Tile layers, baked in square blocks. Only the blocks in and around the view are kept."""

import math
from dataclasses import dataclass

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from kithway.draw.paint import IN_BROWSER, clear
from kithway.draw.tilemap.drawing import FARTHEST, Drawing, Moment, squares
from kithway.draw.tilemap.pixels import alphas, put, without_alpha
from kithway.draw.tilemap.stamps import Stamp, Stamps, extent, frame_number, frames_of, is_oversized
from kithway.tiled import Box, Map, TiledError, TileLayer

SIDE = 256


@dataclass(slots=True)
class Block:
    cells: list[tuple[int, int, int]]
    """Column, row and gid, in drawing order."""
    animated: list[int]
    frames: list[int] | None = None
    """The frame of each animated gid that `baked` shows."""
    baked: Stamp | None = None


class TileDrawing(Drawing):
    def __init__(self, tiled_map: Map, layer: TileLayer, stamps: Stamps) -> None:
        super().__init__(layer)
        self._map = tiled_map
        self._tiles = layer
        self._stamps = stamps
        self._blocks: dict[tuple[int, int], Block] = {}
        self._looks = {}
        extents = []
        for gid in sorted(layer.gids):
            cell = tiled_map.cells[gid]
            stamps.prepare(cell)
            self._looks[gid] = [(tile, tiled_map.placement(cell, tile)) for tile in frames_of(cell)]
            for tile, transform in self._looks[gid]:
                extents.append(extent(tile.area[2:], transform))
                if is_oversized(tile.area[2:], transform) or max(map(abs, extents[-1])) > FARTHEST:
                    raise TiledError(
                        tiled_map.path,
                        layer.line,
                        f'layer "{layer.name}" stretches or shifts a tile too far to draw; '
                        f'check the tile size and drawing offset of tileset "{cell.tileset.name}"',
                    )
        lefts, tops, rights, bottoms = zip(*extents, strict=True)
        # How far from its square's top left a tile can reach.
        self._reach = min(lefts), min(tops), max(rights), max(bottoms)

    def draw(self, surface: Surface, view: Rect, moment: Moment) -> None:
        frames: dict[int, int] = {}
        for column, row in squares(surface.get_clip().move(view.topleft), SIDE):
            area = Rect(column * SIDE, row * SIDE, SIDE, SIDE)
            block = self._blocks.get((column, row))
            if block is None:
                block = self._blocks[column, row] = self._gather(area)
            for gid in block.animated:
                if gid not in frames:
                    frames[gid] = frame_number(self._map.cells[gid], moment.seconds)
            showing = [frames[gid] for gid in block.animated]
            if block.frames != showing:
                block.frames, block.baked = showing, self._bake(block, area, frames)
            if block.baked:
                picture, x, y = block.baked
                put(surface, picture, (x - view.x, y - view.y), add=self.adds)
        # The margin saves baking a block again and again while the camera sways over its edge.
        near = set(squares(view.inflate(SIDE, SIDE), SIDE))
        for square in self._blocks.keys() - near:
            del self._blocks[square]

    def _gather(self, area: Rect) -> Block:
        left, top, right, bottom = self._reach
        width, height = self._map.tile_width, self._map.tile_height
        first_column, first_row = (
            math.floor((area.left - right) / width) + 1,
            math.floor((area.top - bottom) / height) + 1,
        )
        end_column, end_row = math.ceil((area.right - left) / width), math.ceil((area.bottom - top) / height)
        within = Box(first_column, first_row, end_column - first_column, end_row - first_row)
        across = -1 if self._map.render_order.startswith("left") else 1
        down = -1 if self._map.render_order.endswith("up") else 1
        cells = sorted(self._tiles.cells(within), key=lambda cell: (cell[1] * down, cell[0] * across))
        return Block(cells, [gid for gid in {gid for _, _, gid in cells} if len(self._looks[gid]) > 1])

    def _bake(self, block: Block, area: Rect, frames: dict[int, int]) -> Stamp | None:
        stamps = {
            gid: self._stamps.of_tile(
                *self._looks[gid][frames.get(gid, 0)], self.layer.tint, self.layer.opacity, area
            )
            for gid in {gid for _, _, gid in block.cells}
        }
        width, height = self._map.tile_width, self._map.tile_height
        placed = [
            (stamp.picture, Rect(column * width + stamp.x, row * height + stamp.y, *stamp.picture.size))
            for column, row, gid in block.cells
            if (stamp := stamps[gid])
        ]
        rects = [rect for _, rect in placed if rect.colliderect(area)]
        if not rects:
            return None
        used = rects[0].unionall(rects).clip(area)
        baked = clear(used.size)
        baked.fblits(
            [(picture, (rect.x - used.x, rect.y - used.y)) for picture, rect in placed], BLEND_PREMULTIPLIED
        )
        if not (self.adds or IN_BROWSER) and alphas(baked) == b"\xff" * (used.width * used.height):
            baked = without_alpha(baked)
        return Stamp(baked, used.x, used.y)
