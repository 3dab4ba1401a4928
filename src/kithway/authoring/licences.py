"""Collects the licences of the software that an exported game carries."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from kithway.authoring.libraries import describe, licence_files

_LICENCE_FILE = re.compile(
    r"(licen[cs]e|copying|notice|authors|l?gpl|ofl)([.-].*)?(?<!\.py)(?<!\.pyc)", re.IGNORECASE
)
_NATIVE_LIBRARY = re.compile(r".*\.dll|lib.*\.(so[.\d]*|dylib)", re.IGNORECASE)


def write_licences(folder: Path, modules: Iterable[str], binaries: Iterable[Path]) -> None:
    """A folder for each package that gave one of the modules, and a list of them all.

    `binaries` are the native files that the game carries, by where they were taken from.
    """
    owners = metadata.packages_distributions()
    # PyInstaller's own code is in the launcher.
    names = {"kithway", "pyinstaller"}.union(
        *(owners.get(module.partition(".")[0], ()) for module in modules)
    )
    version = sys.version.split()[0]
    listed, texts = package_licences(map(metadata.distribution, names))
    listed.insert(0, f"Python {version}: PSF License, https://docs.python.org/3/license.html")
    for name, text in texts.items():
        _save(folder / name, text)
    native = []
    for library in sorted({file for file in binaries if _NATIVE_LIBRARY.fullmatch(file.name)}):
        files = licence_files(library)
        for text_file in files:
            _save(folder / library.name / text_file.name, text_file.read_bytes())
        unknown = "see its folder" if files else "LICENCE NOT KNOWN; find it before you publish this game"
        native.append(f"{library.name}: {describe(library) or unknown}")
    index = (
        "This game carries the software below. The folders here hold the licences that came with each.\n\n"
        + "".join(f"{line}\n" for line in listed)
        + "\nThese shared libraries came with Python and those packages. Each can be replaced with another\n"
        + "build. One that has no folder here came with no text, which is then at its address.\n\n"
        + "".join(f"{name}\n" for name in sorted(native))
    )
    _save(folder / "README.txt", index.encode())


def package_licences(packages: Iterable[metadata.Distribution]) -> tuple[list[str], dict[str, bytes]]:
    """A line about each package, and the texts of its licences and of Python's, by a path for each."""
    listed, texts = [], {}
    for holder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (own := Path(holder, "LICENSE.txt")).is_file():
            texts[f"python/{own.name}"] = own.read_bytes()
    for name, package in sorted({package.name.lower(): package for package in packages}.items()):
        listed.append(f"{name} {package.version}: {_licence_name(package)}, {_home(package)}".rstrip(", "))
        for number, (file, text) in enumerate(_texts(package)):
            texts[f"{name}/{number}-{file}" if f"{name}/{file}" in texts else f"{name}/{file}"] = text
    return listed, texts


def _texts(package: metadata.Distribution) -> Iterator[tuple[str, bytes]]:
    for file in package.files or ():
        if _LICENCE_FILE.fullmatch(file.name):
            with suppress(OSError):  # A system's packager may have moved it.
                yield file.name, file.read_binary()
    # Some packages have the whole text in their metadata, and no file.
    for text in package.metadata.get_all("License", ()):
        if "\n" in text.strip():
            yield "LICENSE-from-metadata.txt", text.encode()


def _licence_name(package: metadata.Distribution) -> str:
    fields = package.metadata
    classified = (c.rpartition(":: ")[2] for c in fields.get_all("Classifier", ()) if c.startswith("License"))
    names = (*fields.get_all("License-Expression", ()), *classified, *fields.get_all("License", ()))
    return next((str(name).strip().partition("\n")[0] for name in names), "see its folder")


def _home(package: metadata.Distribution) -> str:
    links = (*package.metadata.get_all("Home-page", ()), *package.metadata.get_all("Project-URL", ()))
    nearest = sorted(map(str, links), key=lambda link: not re.match("source|repo|home|http", link.lower()))
    return next((link.rpartition(" ")[2] for link in nearest), "")


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
