"""Puts the parts of a web export together."""

import html
import json
import re
import sys
import tempfile
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Any

import pygame
from pygame.colordict import THECOLORS

from kithway.authoring.errors import AuthoringError
from kithway.authoring.exporting import shipped_files
from kithway.browser.export import runtime
from kithway.browser.export.assets import Assets, digest
from kithway.browser.export.code import Files, engine_code, library_code, plural_rules
from kithway.browser.export.fonts import Fonts, characters_in, stub_fonts
from kithway.browser.export.licences import licence_files
from kithway.browser.export.messages import page_messages
from kithway.browser.export.portability import lacking, misread_line
from kithway.content import Game
from kithway.content.reading.files import read_text
from kithway.desktop.languages import language_name, languages_offered
from kithway.draw.canvas import canvas_size, zoom
from kithway.draw.easel import Easel
from kithway.draw.interface.theme import Theme

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PAGE = Path(__file__).parents[1] / "page"
MARKER = "kithway-web.txt"
"""The file by which an export is known, so that only an export is ever replaced."""

_MARKER_TEXT = b"Made by `kithway export --web`, which replaces all of this when it is run again.\n"
_ZSTD_LEVEL = 12
_PLURALS = re.compile(rb"\[\s*(plural|ordinal)\b")
_TOP_LEVEL = {MARKER, "index.html", "icon.png", "data", "licences", "page", "python"}


@dataclass(frozen=True, slots=True)
class Site:
    files: Files
    warnings: list[str]


def export_site(game: Game, target: Path, *, as_zip: bool = False) -> list[str]:
    """Returns warnings. The target must be new, empty or an earlier export, which a failure leaves whole."""
    target = target.resolve()
    try:
        _require_free(target, game, as_zip=as_zip)
        site = build_site(game, _files_to_ship(game, target))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=target.parent) as scratch:
            built = Path(scratch, "built")
            if as_zip:
                built.write_bytes(_zipped(site.files))
            else:
                _write(built, site.files)
            if target.exists():
                target.rename(Path(scratch, "earlier"))
            built.rename(target)
    except OSError as error:
        raise AuthoringError(f"the export failed: {error.strerror} ({error.filename or target})") from error
    return site.warnings


def build_site(game: Game, files: list[Path]) -> Site:
    for file in game.origins.files:
        if file.suffix.lower() in (".yaml", ".yml") and (line := misread_line(read_text(file))):
            raise AuthoringError(
                f"{file}:{line}: a browser would misread this; use spaces for tabs, and quote the text"
            )
    cache, assets = runtime.fetch_runtime(), Assets()
    app = engine_code() | {f"game/{name}": data for name, data in assets.take_from(game, files).items()}
    fonts = Fonts(assets, characters_in(game, app))
    app |= stub_fonts(game, files, fonts)
    if any(_PLURALS.search(data) for name, data in app.items() if name.startswith("game/")):
        app |= plural_rules(languages_offered(game))
    catalogue = {
        "colours": {name: bytes(colour).hex() for name, colour in THECOLORS.items()},
        "fonts": fonts.metrics,
        "languages": {language: language_name(language) for language in languages_offered(game)},
        "pictures": assets.picture_sizes,
    }
    app["catalogue.json"] = json.dumps(catalogue).encode()

    # Each name holds a hash or a version, so a browser's cache never mixes two exports.
    packs, manifest = assets.packed()
    with zipfile.ZipFile(cache / runtime.STANDARD_LIBRARY) as archive:
        standard = {name: archive.read(name) for name in archive.namelist()}
    # The browser unpacks the standard library. Python unpacks the rest, and has the better format for it.
    packed = [zlib.compress(_stored(standard), 9)]
    packed += [zstd.compress(_stored(part), _ZSTD_LEVEL) for part in (library_code(cache), app)]
    archives = {f"data/{digest(data)}.bin": data for data in packed}
    python = f"python/{runtime.PYODIDE}"
    programs = [name for name in runtime.PYODIDE_FILES if name != runtime.STANDARD_LIBRARY]
    downloads = packs | archives | {f"{python}/{name}": (cache / name).read_bytes() for name in programs}
    scripts = {
        file.name: file.read_bytes() for file in sorted(PAGE.iterdir()) if file.suffix in (".js", ".css")
    }
    engine = f"page/{digest(b''.join(scripts.values()))}"
    manifest |= {
        "id": game.id,
        "messages": page_messages(game),
        "fonts": fonts.families,
        "standardLibrary": next(iter(archives)),
        "archives": list(archives)[1:],
        "runtime": python,
        "runtimeFiles": programs,
        "lock": {"info": {"abi_version": runtime.ABI_VERSION}, "packages": {}},
        "sizes": {name: len(data) for name, data in downloads.items()},
        "pixelZoom": zoom(game.presentation.view) if game.presentation.view.pixel_art else 0,
    }
    site = {"index.html": _page(game, engine, manifest), "icon.png": _icon(game), MARKER: _MARKER_TEXT}
    site |= {f"{engine}/{name}": data for name, data in scripts.items()}
    return Site(site | downloads | licence_files(cache), [*assets.warnings, *_python_warnings(game, files)])


def _files_to_ship(game: Game, target: Path) -> list[Path]:
    """A game's Python may open any file. With none, a player need not download what the game does not use."""
    files = [file for file in shipped_files(game, target) if not _is_export(game.folder / file)]
    if game.origins.mentions.get("extension"):
        return files
    return [file for file in files if game.folder / file in game.origins.files]


def _page(game: Game, engine: str, manifest: dict[str, Any]) -> bytes:
    theme, (width, height) = Theme(game.presentation.theme), canvas_size(game.presentation.view)
    colours = {name: getattr(theme, name) for name in ("plate", "border", "text", "accent")}
    page = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        title=html.escape(game.title),
        language=html.escape(game.language.replace("_", "-")),
        theme=" ".join(f"--{name}: {colour};" for name, colour in colours.items()),
        # With no "<" in it, nothing that an author wrote can end the script.
        manifest=json.dumps(manifest, separators=(",", ":")).replace("<", "\\u003c"),
        engine=engine,
        width=width,
        height=height,
    )
    return page.encode()


def _icon(game: Game) -> bytes:
    pygame.image.save(Easel(game).ornaments.icon_picture("flower", 64), file := BytesIO(), "icon.png")
    return file.getvalue()


def _python_warnings(game: Game, files: list[Path]) -> list[str]:
    sources = [file for file in files if file.suffix == ".py"]
    named = [reference.partition(":")[0] for reference in game.origins.mentions.get("extension", {})]
    own = {file.parts[0].removesuffix(".py") for file in sources}
    outside = [module for module in named if module.partition(".")[0] not in own]
    warnings = [
        f"game.yaml: a browser lacks {what}; copy that Python into the game's folder"
        for module in outside
        for _, what in lacking(f"import {module}".encode())
    ]
    for file in sources if named else ():
        with suppress(SyntaxError):
            for line, what in lacking((game.folder / file).read_bytes()):
                warnings.append(f"{file.as_posix()}:{line}: a browser lacks {what}, so this will fail there")
    return warnings


def _is_export(path: Path) -> bool:
    """Whether a file is an earlier export's archive, or lies in its folder."""
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return MARKER in archive.namelist()
    return any((parent / MARKER).is_file() for parent in path.parents)


def _require_free(target: Path, game: Game, *, as_zip: bool) -> None:
    if game.folder.is_relative_to(target):
        raise AuthoringError(f"{target} holds the game itself; name a new {'file' if as_zip else 'folder'}")
    if not target.exists():
        return
    if as_zip:
        if not (zipfile.is_zipfile(target) and _is_export(target)):
            raise AuthoringError(f"{target} exists, and is not an earlier web export; name a new file")
        return
    held = {path.name for path in target.iterdir()} - {".DS_Store"} if target.is_dir() else {""}
    if held not in (set(), _TOP_LEVEL):
        raise AuthoringError(f"{target} is neither empty nor just an earlier web export; name a new folder")


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _stored(files: Files) -> bytes:
    """To be compressed as a whole: many small files then take a fifth less room than one by one."""
    return _zipped(files, zipfile.ZIP_STORED)


def _zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, compression)
    return packed.getvalue()
