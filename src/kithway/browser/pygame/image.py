"""A browser decodes pictures only in the background, so a game's are decoded before its scene loads."""

import re
import struct
import zlib
from typing import Any

from ._orders import ask, asset_id, catalogue, error, order, read
from .constants import SRCALPHA
from .surface import Surface

_SVG_SIZE = re.compile(rb'<svg[^>]* width="(\d+)" height="(\d+)"')
_PNG = b"\x89PNG\r\n\x1a\n"


def load(file: Any, namehint: str = "") -> Surface:
    data = read(file)
    if size := _SVG_SIZE.match(data):
        surface = Surface((int(size[1]), int(size[2])), SRCALPHA)
        order(("svg", surface._canvas.id, data.decode()))
        return surface
    name = asset_id(data)
    if name not in catalogue["pictures"]:
        return _thumbnail(data)
    surface = Surface(catalogue["pictures"][name], SRCALPHA)
    if not ask("loadPicture", surface._canvas.id, name):
        raise error("it belongs to another scene, and has not been downloaded for this one")
    return surface


def tobytes(surface: Surface, format: str) -> bytes:
    pixels = bytearray(surface._pixels())
    if _bytes_a_pixel(format) == 3:
        del pixels[3::4]
    return bytes(pixels)


def frombytes(data: bytes, size: tuple[int, int], format: str) -> Surface:
    step = _bytes_a_pixel(format)
    pixels = bytearray(b"\xff" * (4 * size[0] * size[1]))
    for channel in range(step):
        pixels[channel::4] = data[channel::step]
    surface = Surface(size, SRCALPHA)
    ask("write", surface._canvas.id, pixels)
    return surface


frombuffer = frombytes


def _bytes_a_pixel(format: str) -> int:
    if format not in ("RGB", "RGBA"):
        raise ValueError(f"a browser has pixels as RGB or RGBA, and not as {format}")
    return len(format)


def _thumbnail(png: bytes) -> Surface:
    """The one picture that is not part of the export is the one in a save: a PNG of unfiltered RGB rows."""
    try:
        width, height, depth, kind = struct.unpack_from(">IIBB", png, 16)
        if not png.startswith(_PNG) or (depth, kind) != (8, 2) or not 0 < width * height <= 1 << 22:
            raise ValueError
        packed, position = b"", len(_PNG)
        while position < len(png):
            length, name = struct.unpack_from(">I4s", png, position)
            packed += png[position + 8 : position + 8 + length] if name == b"IDAT" else b""
            position += length + 12
        stride = 1 + 3 * width
        rows = bytearray(zlib.decompressobj().decompress(packed, stride * height))
        if any(rows[::stride]):
            raise ValueError
        del rows[::stride]
        return frombytes(bytes(rows), (width, height), "RGB")
    except (ValueError, struct.error, zlib.error):
        raise error("a browser can load only the pictures in the game's folder") from None
