"""Relationship hooks that the game could not call. Their files are read, and none of their code is run."""

import ast
from collections.abc import Iterator
from pathlib import Path

from kithway.content import Game
from kithway.content.assets.extensions import module_file
from kithway.findings import Finding, Place

HOOKS = ("before_relationship_change", "after_relationship_change")

Function = ast.FunctionDef | ast.AsyncFunctionDef


def lint_hooks(game: Game) -> Iterator[Finding]:
    for reference in game.hooks:
        module, _, name = reference.partition(":")
        methods: dict[str, tuple[Path, Function]] = {}
        for file, method in _methods(game.folder, module, name, set()):
            methods.setdefault(method.name, (file, method))
        for file, method in (methods[hook] for hook in HOOKS if hook in methods):
            if not _can_be_called(method):
                message = (
                    f"{name}.{method.name} cannot be called as a hook; write it as a plain def that takes "
                    "(self, relationship, change), or (self, relationship, change, memory)"
                )
                place = Place(file.relative_to(game.folder).as_posix(), method.lineno)
                yield Finding("bad_hook", "error", reference, place, message)


def _methods(
    folder: Path, module: str, name: str, seen: set[tuple[str, str]]
) -> Iterator[tuple[Path, Function]]:
    """The class's own, and then those that it inherits, as far as they are written in the game's folder."""
    file = module_file(folder, module) if module else None
    if file is None or (module, name) in seen:
        return
    seen.add((module, name))
    try:
        statements = ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError):
        return  # Importing it will say what is wrong.
    for statement in reversed(statements):
        if isinstance(statement, ast.ClassDef) and statement.name == name:
            yield from ((file, part) for part in reversed(statement.body) if isinstance(part, Function))
            for base in statement.bases:
                if isinstance(base, ast.Name):
                    yield from _methods(folder, module, base.id, seen)
            return
        if isinstance(statement, ast.ImportFrom) and statement.level:
            package = file.relative_to(folder).parts[: -statement.level]
            source = ".".join(filter(None, (*package, statement.module)))
            for alias in statement.names:
                if (alias.asname or alias.name) == name:
                    yield from _methods(folder, source, alias.name, seen)


def _can_be_called(method: Function) -> bool:
    """With two arguments or with three. A decorator of the author's own may change that, and is trusted."""
    decorators = {ast.unparse(decorator).rpartition(".")[2] for decorator in method.decorator_list}
    if decorators - {"staticmethod", "classmethod", "override"}:
        return True
    given = method.args
    most = len(given.posonlyargs) + len(given.args) - ("staticmethod" not in decorators)
    fits = most - len(given.defaults) <= 3 and (most >= 2 or given.vararg is not None)
    return fits and None not in given.kw_defaults and isinstance(method, ast.FunctionDef)
