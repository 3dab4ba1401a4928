"""Reads which characters a TrueType or OpenType font has, from its `cmap` table."""

import mmap
import struct
from collections.abc import Iterator
from pathlib import Path

from kithway.content.reading.files import FileError

Coverage = set[int]

LAST_CHARACTER = 0x10FFFF


def read_coverage(path: Path) -> Coverage:
    """Of a collection's first font."""
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as font:
            subtables = dict(_unicode_subtables(font))
            if 12 in subtables:
                return set(_groups(font, subtables[12]))
            return set(_segments(font, subtables[4]))
    except (OSError, ValueError, KeyError, struct.error) as error:
        raise FileError("has no table of Unicode characters that can be read; use another font") from error


def _unicode_subtables(font: mmap.mmap) -> Iterator[tuple[int, int]]:
    """The format and position of each."""
    start = struct.unpack_from(">I", font, 12)[0] if font[:4] == b"ttcf" else 0
    (count,) = struct.unpack_from(">H", font, start + 4)
    tables = dict(struct.unpack_from(">4s4xI", font, start + 12 + 16 * n) for n in range(count))
    cmap = tables[b"cmap"]
    for number in range(struct.unpack_from(">H", font, cmap + 2)[0]):
        platform, encoding, offset = struct.unpack_from(">HHI", font, cmap + 4 + 8 * number)
        if platform == 0 or (platform == 3 and encoding in (1, 10)):
            yield struct.unpack_from(">H", font, cmap + offset)[0], cmap + offset


def _groups(font: mmap.mmap, at: int) -> Iterator[int]:
    reached = 0
    for number in range(struct.unpack_from(">I", font, at + 12)[0]):
        first, last, glyph = struct.unpack_from(">III", font, at + 16 + 12 * number)
        yield from range(max(first + (glyph == 0), reached), min(last, LAST_CHARACTER) + 1)
        reached = max(reached, last)


def _segments(font: mmap.mmap, at: int) -> Iterator[int]:
    (size,) = struct.unpack_from(">H", font, at + 6)
    starts = (at + 14, at + 16 + size, at + 16 + 2 * size, at + 16 + 3 * size)
    columns = (struct.unpack_from(f">{size // 2}H", font, start) for start in starts)
    reached = 0
    for number, (last, first, delta, offset) in enumerate(zip(*columns, strict=True)):
        for code in range(max(first, reached), min(last, 0xFFFE) + 1):
            # The offset counts from where it is itself stored.
            listed = starts[3] + 2 * number + offset + 2 * (code - first)
            glyph = struct.unpack_from(">H", font, listed)[0] if offset else code
            if (glyph or not offset) and (glyph + delta) & 0xFFFF:
                yield code
        reached = max(reached, last)
