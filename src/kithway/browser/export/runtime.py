"""Python for the browser, and the wheels that must match it. They are fetched once, into the user's cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import httpx
from platformdirs import user_cache_path

from kithway.authoring.errors import AuthoringError

PYODIDE = "314.0.8"
PYTHON, ABI_VERSION = "3.14", "2026_0"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"

STANDARD_LIBRARY = "python_stdlib.zip"

# Each with its SHA-256.
PYODIDE_FILES = {
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STANDARD_LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
}
WHEELS = {
    "annotated_types-0.8.0-py3-none-any.whl": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}  # fmt: skip


def runtime_folder() -> Path:
    chosen = os.environ.get("KITHWAY_CACHE_DIR")
    cache = Path(chosen).expanduser() if chosen else user_cache_path("kithway", appauthor=False)
    return cache / f"pyodide-{PYODIDE}"


def fetch_runtime() -> Path:
    """The folder that holds all the files, each of which has been checked just now."""
    folder = runtime_folder()
    _complete(folder, PYODIDE_FILES, _from_npm if shutil.which("npm") else _from_cdn)
    _complete(folder, WHEELS, _from_pip)
    return folder


def _complete(folder: Path, hashes: dict[str, str], fetch: Callable[[Iterable[str], Path], None]) -> None:
    lacking = [name for name in hashes if not (folder / name).is_file()]
    for name in hashes.keys() - lacking:
        _check(folder / name, hashes[name], f"delete {folder / name} and export again")
    if lacking:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            fetch(lacking, Path(scratch))
            for name in lacking:
                _check(Path(scratch, name), hashes[name], "check your proxy or mirror, and export again")
                Path(scratch, name).replace(folder / name)


def _check(file: Path, wanted: str, advice: str) -> None:
    found = hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else "none"
    if found != wanted:
        raise AuthoringError(
            f"{file.name} is not the file that Kithway expects, so it was refused "
            f"(its SHA-256 is {found}, not {wanted}); {advice}"
        )


def _from_npm(names: Iterable[str], folder: Path) -> None:
    _run(
        "npm",
        [str(shutil.which("npm")), "pack", "--loglevel=error", "--ignore-scripts", f"pyodide@{PYODIDE}"],
        folder,
    )
    try:
        with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
            for name in names:
                if member := archive.extractfile(f"package/{name}"):
                    (folder / name).write_bytes(member.read())
    except (tarfile.TarError, KeyError) as error:
        raise AuthoringError(f"npm did not give Pyodide {PYODIDE} ({error}); check its registry") from error


def _from_cdn(names: Iterable[str], folder: Path) -> None:
    for name in names:
        try:
            answer = httpx.get(CDN + name, follow_redirects=True, timeout=60).raise_for_status()
        except httpx.HTTPError as error:
            raise AuthoringError(_cannot_fetch(f"{CDN}{name}: {error}")) from error
        (folder / name).write_bytes(answer.content)


def _from_pip(names: Iterable[str], folder: Path) -> None:
    target = ["--platform", f"pyemscripten_{ABI_VERSION}_wasm32", "--python-version", PYTHON]
    pins = ["==".join(name.split("-")[:2]) for name in names]
    _run(
        "pip",
        [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *target, *pins],
        folder,
    )


def _run(tool: str, command: list[str], folder: Path) -> None:
    run = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if run.returncode:
        last_words = "\n".join(run.stderr.decode(errors="replace").strip().splitlines()[-6:])
        raise AuthoringError(_cannot_fetch(f"{tool} failed, and said:\n{last_words}"))


def _cannot_fetch(cause: str) -> str:
    return (
        f"the first web export downloads Python for the browser, and could not; check the connection. {cause}"
    )
