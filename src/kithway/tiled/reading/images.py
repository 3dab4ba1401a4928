"""Images and their sizes. Tiled cuts tiles by the picture's real size, which old files do not even record."""

import binascii
import io
import struct
from pathlib import Path
from typing import BinaryIO

from kithway.tiled.reading.paths import is_file, locate
from kithway.tiled.reading.records import RawRecord
from kithway.tiled.tiles import Image

JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
JPEG_SEGMENTS_TO_TRY = 1000


def read_image(record: RawRecord) -> Image | None:
    """The image of a tileset, tile or image layer. It has the recorded size if its file cannot tell."""
    embedded = None
    if record.text("image"):
        path = locate(record, "image")
        size = _size_of_file(path)
    elif "imagedata" in record:
        path = record.file
        try:
            embedded = binascii.a2b_base64(record.text("imagedata"))
        except ValueError:
            raise record.wrong("imagedata", "a picture in base64") from None
        size = _size_of(io.BytesIO(embedded))
    else:
        return None
    width, height = size or (record.whole("imagewidth", least=0), record.whole("imageheight", least=0))
    return Image(path, width, height, record.colour("transparentcolor"), embedded)


def _size_of_file(path: Path) -> tuple[int, int] | None:
    if not is_file(path):
        return None
    try:
        with path.open("rb") as stream:
            return _size_of(stream)
    except OSError:
        return None


def _size_of(stream: BinaryIO) -> tuple[int, int] | None:
    head = stream.read(30)
    try:
        if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
            return struct.unpack_from(">II", head, 16)
        if head.startswith(b"GIF8"):
            return struct.unpack_from("<HH", head, 6)
        if head.startswith(b"BM"):
            width, height = struct.unpack_from("<HH" if head[14:15] == b"\x0c" else "<Ii", head, 18)
            return width, abs(height)
        if head.startswith(b"\xff\xd8"):
            return _size_of_jpeg(stream)
    except struct.error:
        pass
    return None


def _size_of_jpeg(stream: BinaryIO) -> tuple[int, int] | None:
    position = 2
    for _ in range(JPEG_SEGMENTS_TO_TRY):
        stream.seek(position)
        start, marker, length, _precision, height, width = struct.unpack(">BBHBHH", stream.read(9))
        if start != 0xFF:
            break
        if marker in JPEG_FRAME_MARKERS:
            return width, height
        position += 1 if marker == 0xFF else 2 + length
    return None
