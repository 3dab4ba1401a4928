"""An author's Python, named as `module:name`. Loading a game checks it, and runs none of it."""

import ast
import hashlib
import importlib
import importlib.util
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

from kithway.errors import KithwayError
from kithway.findings import unknown


class ExtensionError(KithwayError):
    """An author's Python failed to import."""


def module_file(folder: Path, module: str) -> Path | None:
    base = folder.joinpath(*module.split("."))
    return next((file for file in (base / "__init__.py", Path(f"{base}.py")) if file.is_file()), None)


def check_extension(folder: Path, reference: str) -> None:
    """Raise ValueError if it is plain, without running it, that the reference cannot be imported."""
    module, _, name = reference.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), name)):
        raise ValueError(f'"{reference}" does not name Python code; write it as module:name')
    if (file := module_file(folder, module)) is None:
        package = module.partition(".")[0]
        if not (folder / package).is_dir() and (package in sys.modules or importlib.util.find_spec(package)):
            return
        raise ValueError(
            f'there is no "{module.replace(".", "/")}.py" in the game folder, nor such a package'
        )
    shown = file.relative_to(folder).as_posix()
    try:
        names = set(_bound_names(ast.parse(file.read_bytes(), shown)))
    except SyntaxError as error:
        raise ValueError(f"{shown}:{error.lineno or 1} is not valid Python: {error.msg}") from error
    except (OSError, RecursionError, MemoryError) as error:
        raise ValueError(f"{shown} cannot be read as Python") from error
    if not names & {name, "*", "__getattr__"}:
        raise ValueError(f"{shown} has an {unknown('name', name, names)}")


def _bound_names(node: ast.AST) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield child.name
        elif isinstance(child, ast.alias):
            yield child.asname or child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        else:
            yield from _bound_names(child)


def import_extension(folder: Path, reference: str) -> Any:
    module, _, name = reference.partition(":")
    try:
        if module_file(folder, module):
            module = f"{_package_of(folder)}.{module}"
        return getattr(importlib.import_module(module), name)
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if folder in Path(f.filename).parents]
        where = "".join(
            f"{Path(f.filename).relative_to(folder).as_posix()}:{f.lineno}: " for f in frames[-1:]
        )
        raise ExtensionError(
            f'{where}"{reference}" cannot be imported: {type(error).__name__}: {error}'
        ) from error


def _package_of(folder: Path) -> str:
    """Each game folder is a package of its own, so its `random.py` hides nothing and no two games clash."""
    name = f"kithway_game_{hashlib.sha256(bytes(folder)).hexdigest()[:12]}"
    if name not in sys.modules:
        package = sys.modules[name] = ModuleType(name)
        package.__path__ = [str(folder)]
    return name
