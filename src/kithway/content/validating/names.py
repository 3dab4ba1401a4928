"""Checks each id, path and extension as validation meets it, and notes who used it."""

import os
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

from kithway.content.assets.extensions import check_extension, module_file
from kithway.content.assets.media import check_media, picture_size
from kithway.content.assets.sheets import read_sheet
from kithway.content.origins import SETTINGS, Origins, Owner
from kithway.content.reading.files import FileError
from kithway.content.reading.paths import Folder
from kithway.content.validating.suggestions import LIST_MARK, NARRATORS
from kithway.findings import Place, unknown
from kithway.relationships.events import NARRATOR
from kithway.schema import Resolver
from kithway.tiled.reading.objects import SharedTilesets

FILE_KINDS = ("image", "frames", "sheet", "sound", "font", "map")

MAX_COMPARISONS = 20_000
"""A suggestion compares every id of its kind, which for thousands of mistakes would take an hour."""


class Unresolved(ValueError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Names(Resolver):
    def __init__(
        self,
        folder: Folder,
        known: Mapping[str, Collection[str]],
        origins: Origins,
        *,
        assets: bool,
        unread: str,
    ) -> None:
        """`unread` is the text of the files that did not parse: an id in it may well be defined there."""
        self.folder, self.known, self.origins = folder, known, origins
        self.user: Owner | Place = SETTINGS
        self._assets, self._unread = assets, unread
        self._answers: dict[tuple[str, str], str | tuple[str, str]] = {}
        self._comparisons = 0
        self.tilesets: SharedTilesets = {}
        """Those that the game's maps share, so that each is read once."""

    def resolve(self, kind: str, name: str) -> str:
        if kind != "text" and name not in self.known.get(kind, ()):
            if (kind, name) not in self._answers:
                self._answers[kind, name] = self._look_up(kind, name)
            answer = self._answers[kind, name]
            if isinstance(answer, tuple):
                raise Unresolved(*answer)
            name = answer
        self.origins.mentions.setdefault(kind, {}).setdefault(name, []).append(self.user)
        return name

    def _look_up(self, kind: str, name: str) -> str | tuple[str, str]:
        """The name to keep, or a finding's code and message."""
        if kind in FILE_KINDS:
            try:
                return self._file(kind, name) if self._assets else name.replace("\\", "/")
            except FileError as error:
                return "bad_file", str(error)
        if kind == "extension":
            try:
                check_extension(self.folder.path, name)
            except ValueError as error:
                return "bad_extension", str(error)
            if file := module_file(self.folder.path, name.partition(":")[0]):
                self.origins.files[file] = None
            return name
        return self._id(kind, name)

    def _id(self, kind: str, name: str) -> str | tuple[str, str]:
        known = self.known.get(kind, ())
        if kind == "season" and name.removesuffix("_season") in known:
            return name
        if kind == "monster" and (alike := [id for id in known if id.casefold() == name.casefold()]):
            return alike[0]
        if name in self._unread:
            return name
        if LIST_MARK.search(name):
            return "unknown_id", f'unknown {kind} "{name}"; for several, type a list with plain marks: [a, b]'
        if kind == "character" and name in NARRATORS:
            return "unknown_id", f'unknown character "{name}"; for narration, write "{NARRATOR}"'
        if name != name.strip():
            return (
                "unknown_id",
                f'unknown {kind} "{name}"; delete the space at its edge, which may be full-width',
            )
        if id := self._ids_by_name.get((kind, name)):
            return "unknown_id", f'unknown {kind} "{name}", which is a name; did you mean its id, "{id}"?'
        worth_searching = self._comparisons < MAX_COMPARISONS
        self._comparisons += len(known)
        return "unknown_id", unknown(kind, name, known if worth_searching else ())

    @cached_property
    def _ids_by_name(self) -> Mapping[tuple[str, str], str]:
        entries = self.origins.entries.items()
        return {(kind, str(entry["name"])): id for (kind, id), entry in entries if "name" in entry}

    def _file(self, kind: str, written: str) -> str:
        if kind == "frames":
            for name in self.folder.find_all(written):
                self._file("image", name)
            return written
        name = self.folder.find(written)
        path = self.folder.path / name
        self.origins.files[path] = None
        if kind == "sheet":
            self._check_sheet(name, path)
        elif kind != "map":
            try:
                check_media(kind, path)
            except FileError as error:
                raise FileError(f'"{name}" {error}') from error
        return name

    def _check_sheet(self, name: str, path: Path) -> None:
        try:
            sheet = read_sheet(path)
            image = self._file("image", os.path.relpath(sheet.image, self.folder.path))
        except FileError as error:
            raise FileError(f"in {Place(name, error.line)}, {error}") from error
        size = picture_size(self.folder.path / image)
        rects = (cel.rect for frame in sheet.frames for cel in frame.cels)
        if size and any(x + width > size[0] or y + height > size[1] for x, y, width, height in rects):
            raise FileError(f'"{name}" has frames beyond the edge of "{image}"; export both again')
