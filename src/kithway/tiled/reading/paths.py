"""Finds the files that a map names, so that a map made on one system opens on the others."""

import os
import unicodedata
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from kithway.tiled.reading.records import RawRecord


def locate(record: RawRecord, key: str) -> Path:
    """The file named by a field, or where it should be if there is none."""
    name = record.text(key).replace("\\", "/")
    if "\0" in name:
        raise record.wrong(key, "a file name")
    path = _normalised(record.file.parent, name)
    return path if is_file(path) else _spelled_otherwise(path) or path


@lru_cache(maxsize=256)
def _normalised(folder: Path, name: str) -> Path:
    """Tiled resolves ".." in the text of the path, without following links."""
    return Path(os.path.normpath(folder / name))


def locate_existing(record: RawRecord, key: str, kind: str) -> Path:
    path = locate(record, key)
    if not is_file(path):
        raise record.error(missing(kind, record.text(key), path))
    return path


def missing(kind: str, name: str, path: Path) -> str:
    if PureWindowsPath(name).root:
        return (
            f'the {kind} "{name}" is missing: that is a full path, perhaps from another computer; '
            "put the file near the map and locate it again in Tiled"
        )
    return f'the {kind} "{name}" is missing; put it at {path}, or locate it again in Tiled'


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this is simply false for a name that is too long or a folder that is closed.
    return os.path.isfile(path)  # noqa: PTH113


def _spelled_otherwise(path: Path) -> Path | None:
    found = Path()
    try:
        for part in path.parts:
            if not (found / part).exists():
                wanted = folded_name(part)
                alike = [entry.name for entry in found.iterdir() if folded_name(entry.name) == wanted]
                if len(alike) != 1:
                    return None
                part = alike[0]
            found /= part
    except (OSError, ValueError):
        return None
    return found


def folded_name(name: str) -> str:
    """Windows and macOS ignore letter case, and macOS also how an accent is composed."""
    return unicodedata.normalize("NFC", name).casefold()
