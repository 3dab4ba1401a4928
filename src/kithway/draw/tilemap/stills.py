"""A whole map as a PNG file. It is drawn and written a band at a time, so its size costs no memory."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path

from pygame import Surface

from kithway.draw.paint import clear
from kithway.draw.tilemap.painter import MapPainter
from kithway.draw.tilemap.pixels import straight_rgba
from kithway.png import encode_png
from kithway.tiled import Box, Map, ObjectLayer, TiledError

BAND_HEIGHT = 256
LONGEST_SIDE = 2**17
MOST_PIXELS = 2**32
QUICK_COMPRESSION = 3

Overlay = Callable[[Surface, tuple[int, int]], None]
"""Draws on a premultiplied band, given the map pixel at its top left."""


def canvas_of(tiled_map: Map) -> Box:
    """The map pixels that tmxrasterizer's picture covers: the map, grown by every layer's offset."""
    xs = [0, *(layer.offset[0] for layer in tiled_map.layers)]
    ys = [0, *(layer.offset[1] for layer in tiled_map.layers)]
    left, top, right, bottom = ceil(-min(xs)), ceil(-min(ys)), ceil(max(xs)), ceil(max(ys))
    x, y, width, height = tiled_map.bounds
    return Box(x - left, y - top, width + left + right, height + top + bottom)


def write_still(
    tiled_map: Map,
    path: Path,
    *,
    objects: bool = True,
    overlay: Overlay | None = None,
    progress: Callable[[range], Iterable[int]] = iter,
) -> Box:
    """Returns the part of the map that the picture shows."""
    tiled_map.require_orthogonal()
    canvas = canvas_of(tiled_map)
    if not 0 < canvas.width * canvas.height <= MOST_PIXELS or max(canvas[2:]) > LONGEST_SIDE:
        raise TiledError(
            tiled_map.path,
            0,
            f"the picture would be {canvas.width}x{canvas.height} pixels, and the limits are 1 to "
            f"{LONGEST_SIDE:,} a side and {MOST_PIXELS:,} in all; resize the map, or check its offsets",
        )
    if any(_same_file(path, source) for source in (tiled_map.path, *tiled_map.files)):
        raise TiledError(path, 0, "the map needs this file; choose another name for the picture")
    layers = tuple(layer for layer in tiled_map.layers if objects or not isinstance(layer, ObjectLayer))
    painter = MapPainter(replace(tiled_map, layers=layers), exact=True)

    def bands() -> Iterator[bytearray]:
        for top in progress(range(0, canvas.height, BAND_HEIGHT)):
            band = clear((canvas.width, min(BAND_HEIGHT, canvas.height - top)))
            painter.draw_flat(band, (canvas.x, canvas.y + top))
            if overlay:
                overlay(band, (canvas.x, canvas.y + top))
            yield straight_rgba(band)

    _write_whole(path, encode_png(canvas.width, canvas.height, bands(), alpha=True, level=QUICK_COMPRESSION))
    return canvas


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False


def _write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    unfinished = path.parent / f"{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.writelines(pieces)
        unfinished.replace(path)
    except OSError as error:
        raise TiledError(
            path, 0, f"cannot write the picture ({error.strerror}); choose another place"
        ) from None
    finally:
        with suppress(OSError):
            unfinished.unlink()
