"""Writes a PNG a band at a time. zlib lets other threads run while it works; SDL's encoder does not."""

import struct
import zlib
from collections.abc import Iterable, Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_BITS_PER_CHANNEL = 8
_RGB, _RGBA = 2, 6
_NO_FILTER = b"\0"


def encode_png(
    width: int, height: int, bands: Iterable[bytes | bytearray], *, alpha: bool, level: int = 6
) -> Iterator[bytes]:
    """The file, in pieces. Each band is whole rows of RGB or RGBA, from the top; `level` is zlib's."""
    colour_type, stride = (_RGBA, 4 * width) if alpha else (_RGB, 3 * width)
    yield SIGNATURE + _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BITS_PER_CHANNEL, colour_type))
    packer = zlib.compressobj(level)
    for band in bands:
        # In one call, so that a worker thread does not wait for the interpreter after every row.
        rows = b"".join(_NO_FILTER + band[start : start + stride] for start in range(0, len(band), stride))
        if packed := packer.compress(rows):
            yield _chunk(b"IDAT", packed)
    yield _chunk(b"IDAT", packer.flush()) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
