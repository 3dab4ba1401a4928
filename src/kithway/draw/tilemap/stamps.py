"""The pictures of a map: decoded once, then cut, tinted, scaled and turned as they are needed."""

import io
import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from kithway.draw.paint import clear, in_our_format
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.tilemap.pixels import nearest, premultiplied_exactly, washed
from kithway.tiled import Cell, Colour, Image, Map, Outline, Tile, TiledError, Transform
from kithway.tiled.reading.paths import is_file

IMAGE_PIXELS = 2**27
LARGEST_WHOLE = 2**23
"""A picture stretched to more pixels than this is made anew for each view, and only as far as it shows."""
SHELF_PIXELS = 2**25
ZOOM_STEP = 4


class Stamp(NamedTuple):
    picture: Surface
    x: int
    y: int


def frames_of(cell: Cell) -> list[Tile]:
    """Every tile that the cell can show."""
    tiles = (cell.tileset.tile(frame.tile_id) for frame in cell.tile.frames)
    return [tile for tile in tiles if tile] or [cell.tile]


def frame_number(cell: Cell, seconds: float) -> int:
    durations = [frame.milliseconds for frame in cell.tile.frames]
    left = int(seconds * 1000)
    # As in Tiled, a frame of no duration stops the animation.
    if durations and all(durations):
        left %= sum(durations)
    for number, duration in enumerate(durations):
        if left < duration or not duration:
            return number
        left -= duration
    return 0


def extent(size: tuple[float, float], transform: Transform) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of a picture of this size once it is placed."""
    corners = ((0, 0), (size[0], 0), size, (0, size[1]))
    return Outline(corners, closed=True).transformed(transform).bounds


def is_oversized(size: tuple[int, int], transform: Transform) -> bool:
    (width, height), (xx, xy, yx, yy, _, _) = size, transform
    placed = (abs(xx) * width + abs(xy) * height + 1) * (abs(yx) * width + abs(yy) * height + 1)
    return placed > max(LARGEST_WHOLE, 2 * width * height)


class Stamps:
    def __init__(self, tiled_map: Map, *, smooth: bool, exact: bool) -> None:
        self._map = tiled_map
        self._smooth = smooth
        self._exact = exact
        self._sheets: dict[Image, Surface] = {}
        self._shelf = Shelf(SHELF_PIXELS)

    def decode(self, image: Image) -> Surface:
        if image.width * image.height > IMAGE_PIXELS:
            raise TiledError(
                image.path,
                0,
                f"this image is {image.width}x{image.height}, over the limit of {IMAGE_PIXELS:,} pixels; "
                "cut it into several",
            )
        if not image.embedded and not is_file(image.path):
            raise TiledError(
                self._map.path,
                0,
                f"the image {image.path} is missing; put it there, or locate it again in Tiled",
            )
        try:
            data = image.embedded or image.path.read_bytes()
            picture = in_our_format(pygame.image.load(io.BytesIO(data), f"image{image.path.suffix}"))
        except (OSError, ValueError, pygame.error) as error:
            raise TiledError(
                image.path, 0, f"cannot read this image ({error}); save it again as a PNG"
            ) from None
        if image.transparent:
            with pygame.PixelArray(picture) as pixels:
                pixels.replace((*image.transparent[:3], 255), (0, 0, 0, 0))
        return premultiplied_exactly(picture) if self._exact else picture.premul_alpha()

    def prepare(self, cell: Cell) -> None:
        """Decode what the cell shows, so that drawing reads no file and cannot fail."""
        for tile in frames_of(cell):
            if tile.image and tile.image not in self._sheets:
                self._sheets[tile.image] = self.decode(tile.image)

    def of_tile(
        self, tile: Tile, transform: Transform, tint: Colour, opacity: float, view: Rect
    ) -> Stamp | None:
        if not tile.image:
            return None
        sheet = self._sheets[tile.image]

        def cut() -> Surface:
            picture = clear(tile.area[2:])
            picture.blit(sheet, (0, 0), tile.area, pygame.BLEND_RGBA_ADD)
            return washed(picture, tint, opacity)

        if tile.area.width * tile.area.height > IMAGE_PIXELS:
            return None
        return self.placed((id(sheet), tile.area, tint, opacity), cut, transform, view)

    def placed(
        self, key: Hashable, make: Callable[[], Surface], transform: Transform, view: Rect
    ) -> Stamp | None:
        """The picture that `key` names and `make` draws, transformed. It may be cut down to `view`."""
        source = self._shelf.get(key, make)
        if is_oversized(source.size, transform):
            return _part_in_view(source, transform, view, self._smooth)
        picture = source
        if transform[:4] != (1, 0, 0, 1):
            picture = self._shelf.get(
                (key, transform[:4]), lambda: _reshaped(source, transform, self._smooth)
            )
        return _centred(picture, source, transform)


def _centred(picture: Surface, source: Surface, transform: Transform) -> Stamp:
    x, y = transform.apply(source.width / 2, source.height / 2)
    return Stamp(picture, nearest(x - picture.width / 2), nearest(y - picture.height / 2))


def _reshaped(source: Surface, transform: Transform, smooth: bool) -> Surface:
    """Tiled's transforms never shear, so each is a scaling, perhaps a mirroring, and a turn."""
    xx, xy, yx, yy, _, _ = transform
    size = nearest(source.width * math.hypot(xx, yx)), nearest(source.height * math.hypot(xy, yy))
    if not all(size):
        return clear((0, 0))
    picture = source
    if size != source.size:
        picture = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, size)
    if xx * yy < xy * yx:
        picture = pygame.transform.flip(picture, False, True)
    degrees = round(-math.degrees(math.atan2(yx, xx)), 6)
    if degrees % 90 == 0:
        return pygame.transform.rotate(picture, degrees)
    # Turning fills the corners with the first pixel's colour, and smooths an edge only against a margin.
    padded = clear((picture.width + 4, picture.height + 4))
    padded.blit(picture, (2, 2), special_flags=pygame.BLEND_RGBA_ADD)
    return (
        pygame.transform.rotozoom(padded, degrees, 1) if smooth else pygame.transform.rotate(padded, degrees)
    )


def _part_in_view(source: Surface, transform: Transform, view: Rect, smooth: bool) -> Stamp | None:
    """Crop and enlarge by turns, so that no step makes a picture much larger than the view."""
    while True:
        xx, xy, yx, yy, dx, dy = transform
        area = xx * yy - xy * yx
        if not area:
            return None
        to_source = Transform(dx=view.x - dx, dy=view.y - dy).then(
            Transform(yy / area, -xy / area, -yx / area, xx / area)
        )
        left, top, right, bottom = extent(view.size, to_source)
        left, top = max(0, math.floor(left) - 1), max(0, math.floor(top) - 1)
        right, bottom = min(source.width, math.ceil(right) + 1), min(source.height, math.ceil(bottom) + 1)
        if left >= right or top >= bottom:
            return None
        source = source.subsurface(left, top, right - left, bottom - top)
        transform = Transform(dx=left, dy=top).then(transform)
        zoom_x, zoom_y = (
            ZOOM_STEP if math.hypot(*axis) > ZOOM_STEP**2 else 1 for axis in ((xx, yx), (xy, yy))
        )
        if zoom_x == zoom_y == 1:
            return _centred(_reshaped(source, transform, smooth), source, transform)
        source = pygame.transform.scale_by(source, (zoom_x, zoom_y))
        transform = Transform(xx=1 / zoom_x, yy=1 / zoom_y).then(transform)
