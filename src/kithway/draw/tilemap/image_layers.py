"""Image layers. They are large, so their empty parts are dropped and their opaque parts are only copied."""

from functools import partial
from itertools import groupby

import pygame
from pygame import Rect, Surface

from kithway.draw.paint import clear
from kithway.draw.tilemap.drawing import Drawing, Moment
from kithway.draw.tilemap.pixels import alphas, put, washed, without_alpha
from kithway.tiled import ImageLayer

PATCH_WIDTH, PATCH_HEIGHT = 128, 32
LEAST_PERIOD = 256
MOST_REPEATED_PIXELS = 2**22
EMPTY, MIXED, OPAQUE = range(3)


class ImageDrawing(Drawing):
    def __init__(self, layer: ImageLayer, picture: Surface) -> None:
        super().__init__(layer)
        self._repeat_x, self._repeat_y = layer.repeat_x, layer.repeat_y
        picture = _with_long_period(washed(picture, layer.tint, layer.opacity), layer)
        self._width, self._height = picture.size
        self._rects: list[Rect] = []
        self._pieces: list[Surface] = []
        self._solid_rows: list[range] = []
        for kind, rect in _patches(picture):
            piece = picture.subsurface(rect).copy()
            self._rects.append(rect)
            self._pieces.append(without_alpha(piece) if kind == OPAQUE and not self.adds else piece)
            if kind == OPAQUE and rect.width == self._width and self.mode == "normal":
                self._solid_rows.append(range(rect.top, rect.bottom))

    def draw(self, surface: Surface, view: Rect, moment: Moment) -> None:
        wanted = surface.get_clip().move(view.topleft)
        for top in _starts(wanted.top, wanted.bottom, self._height, self._repeat_y):
            for left in _starts(wanted.left, wanted.right, self._width, self._repeat_x):
                for number in wanted.move(-left, -top).collidelistall(self._rects):
                    rect = self._rects[number]
                    at = (rect.x + left - view.x, rect.y + top - view.y)
                    put(surface, self._pieces[number], at, add=self.adds)

    def uncovered(self, view: Rect, rows: range) -> range:
        if not (self._repeat_x or (view.left >= 0 and view.right <= self._width)):
            return rows
        first, end = rows.start, rows.stop
        for top in _starts(view.top, view.bottom, self._height, self._repeat_y):
            for solid in self._solid_rows:
                solid_first, solid_end = solid.start + top - view.y, solid.stop + top - view.y
                if solid_first <= first < solid_end:
                    first = solid_end
                if solid_first < end <= solid_end:
                    end = solid_first
        return range(first, end)


def _starts(first: int, end: int, period: int, repeats: bool) -> range:
    """Where along one axis the copies of a picture begin."""
    return range(first - first % period, end, period) if repeats else range(1)


def _with_long_period(picture: Surface, layer: ImageLayer) -> Surface:
    """A small repeating picture is repeated here once, and not thousands of times in every frame."""
    most = max(1, MOST_REPEATED_PIXELS // (picture.width * picture.height))
    across = min(most, -(-LEAST_PERIOD // picture.width)) if layer.repeat_x else 1
    down = min(most, -(-LEAST_PERIOD // picture.height)) if layer.repeat_y else 1
    if across == down == 1:
        return picture
    longer = clear((picture.width * across, picture.height * down))
    places = ((x * picture.width, y * picture.height) for x in range(across) for y in range(down))
    longer.fblits(((picture, place) for place in places), pygame.BLEND_RGBA_ADD)
    return longer


def _patches(picture: Surface) -> list[tuple[int, Rect]]:
    """Rectangles that hold all that shows, each `MIXED` or `OPAQUE`."""
    patches: list[tuple[int, Rect]] = []
    growing: dict[tuple[int, int, int], Rect] = {}
    whole = picture.get_rect()
    for top in range(0, picture.height, PATCH_HEIGHT):
        band = [
            Rect(left, top, PATCH_WIDTH, PATCH_HEIGHT).clip(whole)
            for left in range(0, picture.width, PATCH_WIDTH)
        ]
        strip = Rect(0, top, picture.width, PATCH_HEIGHT).clip(whole)
        above, growing = growing, {}
        for kind, alike in groupby(
            band, partial(_kind, alphas(picture.subsurface(strip).copy()), picture.width)
        ):
            if kind == EMPTY:
                continue
            first, *others = alike
            run = first.unionall(others) if others else first
            key = (kind, run.left, run.right)
            growing[key] = above.get(key, run)
            if key in above:
                above[key].height += run.height
            else:
                patches.append((kind, run))
    return patches


def _kind(band: bytes, width: int, patch: Rect) -> int:
    """`band` has the alphas of the whole rows that the patch lies in."""
    alpha = b"".join(band[start : start + patch.width] for start in range(patch.left, len(band), width))
    if alpha == bytes(len(alpha)):
        return EMPTY
    return OPAQUE if alpha == b"\xff" * len(alpha) else MIXED
