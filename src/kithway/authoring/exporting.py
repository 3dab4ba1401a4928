"""Builds a folder that players run without installing Python, with PyInstaller."""

import ast
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from kithway.authoring.errors import AuthoringError
from kithway.authoring.licences import write_licences
from kithway.authoring.starting import SCHEMAS
from kithway.content import Game, load_game
from kithway.content.assets.extensions import module_file
from kithway.content.assets.fonts import NOTO_SANS
from kithway.content.reading.paths import is_hidden
from kithway.language import ENGINE_LOCALE, base_language, engine_languages
from kithway.locales import LanguageTag

GAME, LICENCES, RUNTIME = "game", "licences", "_runtime"

WORKING_FILES = (
    ".aseprite", ".ase", ".psd", ".kra", ".xcf", ".blend", ".tiled-project", ".tiled-session", ".pyc", ".bak",
)  # fmt: skip
NOT_FOR_PLAYERS = (
    "kithway.server", "kithway.authoring", "kithway.games", "numpy", "PIL", "tkinter", "setuptools",
    "pkg_resources", "mypy", "pytest", "hypothesis", "IPython", "trio", "uvloop", "pydantic.mypy",
    "readline", "_pytest", "dotenv", "fontTools", "zstandard",
)  # fmt: skip
"""What some dependency can use if it is installed, and PyInstaller would therefore carry along."""

FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")
"""Linux has these, and its graphics drivers fail to load beside copies that are older than its own."""

_LEFT_BY_FILE_MANAGERS = (".ds_store", ".directory", ".localized", "thumbs.db", "desktop.ini")

LAUNCHER = f"""\
import sys
from pathlib import Path

from kithway.cli import main

sys.argv[1:1] = ["play", str(Path(sys.executable).resolve().parent / "{GAME}")]
main()
"""

# Run by PyInstaller, which gives it Analysis, PYZ, EXE and COLLECT.
SPEC = """\
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

found = Analysis(
    ["launcher.py"],
    pathex=[{source!r}],
    datas=[
        ({locale!r}, "kithway/locale"),
        ({noto_sans!r}, "fontpkg_noto_sans/files"),
        *collect_data_files("noto_cjk_sans_otc"),
    ],
    hiddenimports={imports!r},
    excludes={excludes!r},
)
found.binaries = [each for each in found.binaries if not Path(each[0]).name.startswith({from_the_system!r})]
# Babel only names the game's languages, and its tables for a thousand other locales weigh 30 MB.
needed = {languages!r}
found.datas = [
    entry for entry in found.datas
    if Path(entry[0]).parent.name != "locale-data" or Path(entry[0]).stem.partition("_")[0] in needed
]
Path("modules.txt").write_text(" ".join(entry[0] for entry in found.pure), encoding="utf-8")
Path("libraries.txt").write_text("\\n".join(entry[1] for entry in found.binaries), encoding="utf-8")
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name={name!r}, contents_directory={runtime!r},
    hide_console="hide-early" if {windows!r} else None,
)
COLLECT(program, found.binaries, found.datas, name="built")
"""


def export_game(game: Game, target: Path) -> Path:
    """Returns the program that players start. The target must be new, empty or an earlier export."""
    if importlib.util.find_spec("PyInstaller") is None:
        raise AuthoringError('exporting needs PyInstaller; install Kithway with its "export" extra')
    target = target.resolve()
    name = _program_name(game)
    try:
        _require_free(target, game, name)
        files = shipped_files(game, target)
        target.parent.mkdir(parents=True, exist_ok=True)
        # Beside the target, so that a failure leaves an earlier export whole and the last step is a rename.
        with tempfile.TemporaryDirectory(prefix=".export-", dir=target.parent) as scratch:
            built = _freeze(Path(scratch), name, sorted(set(_imports(game, files))), game.languages)
            for file in files:
                (built / GAME / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(game.folder / file, built / GAME / file)
            load_game(built / GAME)
            if target.exists():
                target.rename(Path(scratch, "earlier"))
            built.rename(target)
    except OSError as error:
        raise AuthoringError(f"the export failed: {error.strerror} ({error.filename or target})") from error
    return target / (f"{name}.exe" if sys.platform == "win32" else name)


def shipped_files(game: Game, target: Path) -> list[Path]:
    """All that is in the folder, as an author's code may open any of it, but for what only an author uses."""
    shipped = {file.relative_to(game.folder) for file in game.origins.files}
    for parent, folders, files in os.walk(game.folder):
        here = Path(parent)
        if here == target or {"pyvenv.cfg", RUNTIME} & {*files, *folders}:
            folders.clear()
            continue
        folders[:] = (n for n in folders if not is_hidden(Path(n)) and here / n != game.folder / SCHEMAS)
        wanted = (
            here / n
            for n in files
            if not is_hidden(Path(n)) and not n.lower().endswith((*WORKING_FILES, *_LEFT_BY_FILE_MANAGERS))
        )
        shipped.update(file.relative_to(game.folder) for file in wanted if not file.is_symlink())
    return sorted(file for file in shipped if file.with_suffix("").as_posix().lower() != "config/development")


def _program_name(game: Game) -> str:
    name = "_".join(re.findall(r"[\w-]+", game.id))
    return "play" if name.lower() in ("", GAME, LICENCES, RUNTIME) else name


def _require_free(target: Path, game: Game, name: str) -> None:
    if game.folder.is_relative_to(target):
        raise AuthoringError(f"{target} holds the game itself; name a new folder")
    if target.exists():
        names = [path.name for path in target.iterdir()] if target.is_dir() else [""]
        held = {name.removesuffix(".exe") for name in names if not _is_litter(name)}
        if held not in (set(), {name, GAME, LICENCES, RUNTIME}):
            raise AuthoringError(
                f"{target} is neither empty nor an earlier export of this game; name a new folder"
            )


def _is_litter(name: str) -> bool:
    """Finder and Explorer leave these in any folder that they have shown. `.git` is not one of them."""
    return name.lower() in _LEFT_BY_FILE_MANAGERS or name.startswith("._")


def _imports(game: Game, files: list[Path]) -> Iterator[str]:
    """What the author's code needs from outside its folder. It is loaded late, so PyInstaller cannot tell."""
    named = [reference.partition(":")[0] for reference in game.origins.mentions.get("extension", {})]
    yield from (module for module in named if not module_file(game.folder, module))
    for file in (file for file in files if named and file.suffix == ".py"):
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse((game.folder / file).read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def _freeze(scratch: Path, name: str, imports: list[str], languages: Sequence[str]) -> Path:
    spec = SPEC.format(
        source=str(ENGINE_LOCALE.parents[1]),
        locale=str(ENGINE_LOCALE),
        noto_sans=str(NOTO_SANS),
        from_the_system=FROM_THE_SYSTEM,
        languages=sorted({"root", *_babel_names((*languages, *engine_languages()))}),
        imports=imports,
        excludes=[module for module in NOT_FOR_PLAYERS if module not in imports],
        name=name,
        runtime=RUNTIME,
        windows=sys.platform == "win32",
    )
    (scratch / "launcher.py").write_text(LAUNCHER, encoding="utf-8")
    (scratch / "game.spec").write_text(spec, encoding="utf-8")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "game.spec"]
    run = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
    if run.returncode:
        last_words = "\n".join(run.stderr.decode(errors="replace").strip().splitlines()[-15:])
        raise AuthoringError(f"PyInstaller failed, and said:\n{last_words}")
    built = scratch / "dist" / "built"
    modules = (scratch / "modules.txt").read_text(encoding="utf-8").split()
    libraries = (scratch / "libraries.txt").read_text(encoding="utf-8").splitlines()
    write_licences(built / LICENCES, modules, map(Path, libraries))
    return built


def _babel_names(languages: Sequence[str]) -> Iterator[str]:
    for language in languages:
        yield from (base_language(language), LanguageTag.parse(language).language)
    yield "no"  # Babel keeps most of Bokmål and Nynorsk under Norwegian.
