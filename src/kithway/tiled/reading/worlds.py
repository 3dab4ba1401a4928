"""A world file, which says where maps lie beside each other."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from kithway.tiled.reading.documents import read_document
from kithway.tiled.reading.paths import locate_existing
from kithway.tiled.reading.records import RawRecord


class WorldEntry(NamedTuple):
    file: Path
    x: int
    """Where the map's own 0, 0 is in the world, in pixels."""
    y: int
    line: int


def read_world(path: Path, maps: Iterable[Path]) -> list[WorldEntry]:
    """The maps that it lists, then those among `maps` that its patterns match. Raises `TiledError`."""
    record = read_document(path, "world")
    if "maps" not in record and "patterns" not in record:
        raise record.error('this is not a Tiled world: it has no "maps"; make one with World > New World')
    entries = [
        WorldEntry(locate_existing(entry, "fileName", "map"), entry.whole("x"), entry.whole("y"), entry.line)
        for entry in record.children("maps")
    ]
    listed = {entry.file for entry in entries}
    # Tiled tries a pattern only on the files in the world's own folder.
    beside = [file for file in maps if file.parent == path.parent and file not in listed]
    return entries + [entry for pattern in record.children("patterns") for entry in _matches(pattern, beside)]


def _matches(pattern: RawRecord, files: list[Path]) -> Iterator[WorldEntry]:
    try:
        expression = re.compile(pattern.text("regexp"))
    except re.error as error:
        raise pattern.wrong("regexp", f"a regular expression ({error})") from error
    if expression.groups != 2:
        raise pattern.wrong("regexp", "a regular expression with two groups, for x and y")
    for file in files:
        if match := expression.search(file.name):
            try:
                column, row = int(match[1]), int(match[2])
            except (TypeError, ValueError):
                raise pattern.error(f'in "{file.name}", the two groups must match whole numbers') from None
            x = column * pattern.whole("multiplierX", 1) + pattern.whole("offsetX")
            y = row * pattern.whole("multiplierY", 1) + pattern.whole("offsetY")
            yield WorldEntry(file, x, y, pattern.line)
