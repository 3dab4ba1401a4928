"""Finds the file that an author means, in the same way on every system."""

import posixpath
import re
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path, PureWindowsPath

from kithway.content.reading.files import FileError
from kithway.tiled.reading.paths import folded_name


class Folder:
    """A game folder. Backslashes and letter case in a path are taken as Windows takes them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._steps: dict[tuple[Path, str], Path] = {}

    def find(self, written: str) -> str:
        """The path as it is on the disk, relative to the folder. Raises `FileError`."""
        if any(character < " " for character in written.strip()):
            raise FileError(f"in the path {written!r}, double quotes made an escape of a backslash; use /")
        wanted = posixpath.normpath(written.strip().replace("\\", "/"))
        if PureWindowsPath(wanted).anchor or wanted.partition("/")[0] == "..":
            raise FileError(_outside(written))
        found, names = self.path, []
        for step in wanted.split("/"):
            if (found, step) not in self._steps:
                if not (name := self.match(found, step)):
                    raise FileError(f'the file "{written}" is missing; {self._advice(found, step, wanted)}')
                if (inner := found / name).is_symlink() and not inner.resolve().is_relative_to(self.path):
                    raise FileError(_outside(written))
                self._steps[found, step] = inner
            found = self._steps[found, step]
            names.append(found.name)
        return "/".join(names)

    def find_all(self, written: str) -> list[str]:
        """Like `find`, but `*` in the file's name stands for anything. "run 2" comes before "run 10"."""
        directory, name = posixpath.split(written.strip().replace("\\", "/"))
        if "*" not in name:
            return [self.find(written)]
        directory = self.find(directory) if directory not in ("", ".") else ""
        pattern = re.compile(".*".join(map(re.escape, folded_name(name).split("*"))))
        listing = self._listing(self.path / directory)
        names = [names[0] for folded, names in listing.items() if pattern.fullmatch(folded)]
        shown = sorted((name for name in names if not is_hidden(Path(name))), key=_by_number)
        if not shown:
            raise FileError(
                f'no file matches "{written}"; correct the path, which starts from the game folder'
            )
        return [self.find(posixpath.join(directory, name)) for name in shown]

    def match(self, directory: Path, name: str) -> str | None:
        names = self._listing(directory).get(folded_name(name), [])
        return name if name in names else next(iter(names), None)

    def name_of(self, file: Path) -> str:
        """How findings name a file."""
        return (file.relative_to(self.path) if file.is_relative_to(self.path) else file).as_posix()

    def files_under(self, directory: str, *suffixes: str) -> list[Path]:
        """In the same order on every system, without the hidden files that editors and archivers leave."""
        if not (name := self.match(self.path, directory)):
            return []
        files = (file for file in (self.path / name).rglob("*") if file.suffix.lower() in suffixes)
        shown = (file for file in files if not file.is_dir() and not is_hidden(file.relative_to(self.path)))
        return sorted(shown, key=lambda file: (folded_name(file.as_posix()), file.as_posix()))

    def _listing(self, directory: Path) -> dict[str, list[str]]:
        if directory not in self._listings:
            listing = self._listings[directory] = {}
            try:
                for name in sorted(entry.name for entry in directory.iterdir()):
                    listing.setdefault(folded_name(name), []).append(name)
            except OSError:
                pass  # Not a folder, or not readable: either way nothing can be found in it.
        return self._listings[directory]

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        """The files in the first levels of folders, by name with and without the suffix."""
        files = (file for depth in ("*/*/*", "*/*", "*") for file in sorted(self.path.glob(depth)))
        shown = [file for file in files if file.suffix and not is_hidden(file.relative_to(self.path))]
        return {folded_name(name): file for file in shown for name in (file.stem, file.name)}

    def _advice(self, directory: Path, step: str, wanted: str) -> str:
        listing = self._listing(directory)
        if nearest := get_close_matches(folded_name(step), listing, n=1, cutoff=0.75):
            rest = wanted.split("/")[len(directory.relative_to(self.path).parts) + 1 :]
            return f'did you mean "{self.name_of(directory.joinpath(listing[nearest[0]][0], *rest))}"?'
        name = folded_name(posixpath.basename(wanted))
        if elsewhere := self._by_name.get(name):
            return f'did you mean "{self.name_of(elsewhere)}"? A path starts from the game folder'
        return "add it, or correct the path, which starts from the game folder"


def is_hidden(relative: Path) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX", "__pycache__")) for part in relative.parts)


def _by_number(name: str) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", folded_name(name))]


def _outside(written: str) -> str:
    return f'"{written}" is outside the game folder; move the file in, and give its path from there'
