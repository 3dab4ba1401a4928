"""Opens a level's map, and checks the files that it needs."""

import os
from functools import lru_cache
from pathlib import Path

from kithway import tiled
from kithway.content.levels.layouts import read_layout
from kithway.content.reading.files import FileError, read_text
from kithway.content.validating.names import Names
from kithway.findings import Finding, Place
from kithway.world.layout import Layout
from kithway.world.rules import Rules

_NOT_PICTURES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


def read_level(
    file: str, names: Names, format: int, rules: Rules, findings: list[Finding], *, is_joined: bool = False
) -> tuple[tiled.Map, Layout] | None:
    folder = names.folder
    try:
        tiled_map = tiled.load(folder.path / file, tilesets=names.tilesets)
        layout, faults = read_layout(tiled_map, names, format, rules, is_joined=is_joined)
    except tiled.TiledError as error:
        names.origins.files[error.file] = None
        place = Place(folder.name_of(error.file), error.line or 1)
        problem = error.problem.replace(f"{folder.path}{os.sep}", "")
        findings.append(Finding("bad_map", "error", place.file, place, problem))
        return None
    findings += faults
    names.user = Place(file, 1)
    for needed in tiled_map.files:
        try:
            kind = "map" if needed.suffix.lower() in _NOT_PICTURES else "image"
            names.resolve(kind, _relative(needed, folder.path))
        except ValueError as error:
            place = _where_named(needed, tiled_map, names)
            findings.append(Finding("bad_file", "error", place.file, place, str(error)))
    return tiled_map, layout


@lru_cache(maxsize=256)  # Rooms share most of their files.
def _relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # On another drive.
        return str(path)


def _where_named(needed: Path, tiled_map: tiled.Map, names: Names) -> Place:
    """A tileset or a template may be what names a picture."""
    for holder in (
        tiled_map.path,
        *(file for file in tiled_map.files if file.suffix.lower() in _NOT_PICTURES),
    ):
        try:
            before, found, _ = read_text(holder).lower().partition(needed.name.lower())
        except FileError:
            continue
        if found:
            return Place(names.folder.name_of(holder), before.count("\n") + 1)
    return Place(names.folder.name_of(tiled_map.path), 1)
