"""A whole map as a PNG file. It is drawn and written a band at a time, so its size costs no memory."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import ceil
from pathlib import Path

from pygame import Surface

from kithway.draw.paint import clear
from kithway.draw.tilemap.painter import MapPainter
from kithway.draw.tilemap.pixels import straight_rgba
from kithway.tiled import Box, Map, ObjectLayer, TiledError

BAND_HEIGHT = 256
LONGEST_SIDE = 2**17
MOST_PIXELS = 2**32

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

    def bands() -> Iterator[Surface]:
        for top in progress(range(0, canvas.height, BAND_HEIGHT)):
            band = clear((canvas.width, min(BAND_HEIGHT, canvas.height - top)))
            painter.draw_flat(band, (canvas.x, canvas.y + top))
            if overlay:
                overlay(band, (canvas.x, canvas.y + top))
            yield band

    _write_whole(path, _png(canvas.width, canvas.height, bands()))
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


def _png(width: int, height: int, bands: Iterable[Surface]) -> Iterator[bytes]:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    bits_per_channel, rgba, no_filter = 8, 6, b"\0"
    yield b"\x89PNG\r\n\x1a\n" + chunk(
        b"IHDR", struct.pack(">IIBBxxx", width, height, bits_per_channel, rgba)
    )
    packer = zlib.compressobj(level=3)
    for band in bands:
        pixels = straight_rgba(band)
        rows = (no_filter + pixels[start : start + 4 * width] for start in range(0, len(pixels), 4 * width))
        if packed := b"".join(map(packer.compress, rows)):
            yield chunk(b"IDAT", packed)
    yield chunk(b"IDAT", packer.flush()) + chunk(b"IEND", b"")
