"""A small picture as a PNG. zlib lets other threads run while it works; SDL's encoder does not."""

import struct
import zlib
from typing import NamedTuple


class Thumbnail(NamedTuple):
    width: int
    height: int
    rgb: bytes

    def png(self) -> bytes:
        stride = self.width * 3
        rows = b"".join(b"\0" + self.rgb[top : top + stride] for top in range(0, len(self.rgb), stride))
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)
        chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b""))
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
            for name, data in chunks
        )
