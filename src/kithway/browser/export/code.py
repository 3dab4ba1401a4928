"""The Python that runs in the page: the engine, its libraries, and the stand-in for pygame."""

import importlib.util
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import babel

from kithway.browser.export.runtime import WHEELS
from kithway.language import base_language

Files = dict[str, bytes]
"""What each file holds, by its path."""

ENGINE = Path(__file__).parents[2]

LIBRARIES = ("httpx", "idna", "platformdirs", "polib", "yaml")
"""They need nothing but their Python files, which are taken from the author's own installation."""

NOT_FOR_BROWSERS = (
    "__main__.py", "authoring", "bot", "check", "cli", "games", "ground", "server", "terminal",
    "browser/export", "browser/page",
    "desktop/crashes.py", "desktop/devices/presenting.py", "desktop/edits.py", "desktop/launch.py",
    "desktop/checking.py", "desktop/rerun.py", "desktop/watching.py",
    "draw/album.py", "draw/map_sketch.py", "draw/photograph.py",
    "draw/tilemap/overlay.py", "draw/tilemap/stills.py",
)  # fmt: skip

# The real package is a part of the engine, so that there is one copy of its state under either name.
_PYGAME = b"""\
import sys

import kithway.browser.pygame

for name, module in list(sys.modules.items()):
    if name.startswith("kithway.browser.pygame"):
        sys.modules[name.removeprefix("kithway.browser.")] = module
"""


def engine_files() -> Iterator[Path]:
    left_out = [ENGINE / name for name in NOT_FOR_BROWSERS]
    for file in sorted(ENGINE.rglob("*")):
        if file.suffix in (".py", ".po") and not any(map(file.is_relative_to, left_out)):
            yield file


def engine_code() -> Files:
    files = {file.relative_to(ENGINE.parent).as_posix(): file.read_bytes() for file in engine_files()}
    return files | {"pygame.py": _PYGAME}


def plural_rules(languages: Iterable[str]) -> Files:
    """babel, with the tables of only these languages. Scripts need it for `[plural]` and `[ordinal]`."""
    folder = Path(babel.__file__).parent
    # Norwegian's tables are under "no", whichever of its forms is named.
    wanted = {"root", "no", *map(base_language, languages)}
    tables = (file for file in folder.glob("locale-data/*.dat") if file.stem.partition("_")[0] in wanted)
    files = sorted([*folder.glob("*.py"), *folder.glob("localtime/*.py"), folder / "global.dat", *tables])
    return {file.relative_to(folder.parent).as_posix(): file.read_bytes() for file in files}


def library_code(runtime: Path) -> Files:
    files: Files = {}
    for wheel in WHEELS:
        with zipfile.ZipFile(runtime / wheel) as archive:
            wanted = (name for name in archive.namelist() if name.endswith((".py", ".so")))
            files |= {name: archive.read(name) for name in wanted if not name.startswith("pydantic/v1/")}
    for library in LIBRARIES:
        spec = importlib.util.find_spec(library)
        assert spec and spec.origin
        first = Path(spec.origin)
        is_package = spec.submodule_search_locations is not None
        root = first.parents[1] if is_package else first.parent
        for file in sorted(first.parent.rglob("*.py")) if is_package else [first]:
            files[file.relative_to(root).as_posix()] = file.read_bytes()
    return files
