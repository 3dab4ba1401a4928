"""Tile and text objects. Other shapes mark places, and are not drawn."""

import math
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from kithway.draw.tilemap.drawing import FARTHEST, Drawing, Moment, squares
from kithway.draw.tilemap.pixels import WHITE, put, washed
from kithway.draw.tilemap.stamps import Stamp, Stamps, extent, frame_number, frames_of
from kithway.draw.tilemap.text_objects import set_text
from kithway.draw.writing.fonts import Fonts
from kithway.tiled import MapObject, ObjectLayer, Tile, Transform

SIDE = 512
MOST_SQUARES = 256
"""An object that spans more is not indexed, but tested in every frame."""


@dataclass(frozen=True, slots=True)
class DrawnObject:
    item: MapObject
    bounds: Rect
    frames: list[tuple[Tile, Transform]]


class ObjectDrawing(Drawing):
    def __init__(self, layer: ObjectLayer, stamps: Stamps, fonts: Fonts) -> None:
        super().__init__(layer)
        self._stamps = stamps
        self._fonts = fonts
        shown = [item for item in layer.objects if item.visible and (item.cell or item.lettering)]
        if layer.top_down:
            shown.sort(key=lambda item: item.y)
        self._entries = [self._entry(replace(item, layer_offset=(0, 0))) for item in shown]
        self._numbers = {entry.item.id: number for number, entry in enumerate(self._entries)}
        self._vast: list[int] = []
        self._index: dict[tuple[int, int], list[int]] = {}
        for number, entry in enumerate(self._entries):
            if (entry.bounds.width // SIDE + 1) * (entry.bounds.height // SIDE + 1) > MOST_SQUARES:
                self._vast.append(number)
                continue
            for square in squares(entry.bounds, SIDE):
                self._index.setdefault(square, []).append(number)

    def draw(self, surface: Surface, view: Rect, moment: Moment) -> None:
        near = set(self._vast).union(*(self._index.get(square, ()) for square in squares(view, SIDE)))
        near.update(self._numbers[id] for id in moment.shifts if id in self._numbers)
        for number in sorted(near):
            entry = self._entries[number]
            shift = moment.shifts.get(entry.item.id)
            seen = view.move(-shift[0], -shift[1]) if shift else view
            if not entry.bounds.colliderect(seen) or moment.hidden(entry.item.id):
                continue
            if stamp := self._stamp(entry, seen, moment.seconds):
                put(surface, stamp.picture, (stamp.x - seen.x, stamp.y - seen.y), add=self.adds)

    def _entry(self, item: MapObject) -> DrawnObject:
        frames = []
        extents = [item.outline().bounds]
        if item.cell:
            self._stamps.prepare(item.cell)
            for tile in frames_of(item.cell):
                frames.append((tile, replace(item, cell=replace(item.cell, tile=tile)).placement()))
                extents.append(extent(tile.area[2:], frames[-1][1]))
        lefts, tops, rights, bottoms = zip(*extents, strict=True)
        left, top, right, bottom = (
            math.floor(min(max(edge, -FARTHEST), FARTHEST))
            for edge in (min(lefts), min(tops), max(rights), max(bottoms))
        )
        # Rounding and smoothing can add a pixel or two.
        return DrawnObject(item, Rect(left, top, right - left, bottom - top).inflate(4, 4), frames)

    def _stamp(self, entry: DrawnObject, view: Rect, seconds: float) -> Stamp | None:
        item = entry.item
        opacity = self.layer.opacity * item.opacity
        if item.cell:
            tile, transform = entry.frames[frame_number(item.cell, seconds)]
            return self._stamps.of_tile(tile, transform, self.layer.tint, opacity, view)
        lettering, size = item.lettering, (item.width, item.height)
        assert lettering
        return self._stamps.placed(
            (lettering, size, opacity),
            lambda: washed(set_text(lettering, size, self._fonts), WHITE, opacity),
            item.placement(),
            view,
        )
