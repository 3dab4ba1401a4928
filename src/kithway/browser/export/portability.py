"""Finds, by reading some Python, what it asks for and a browser lacks: a module, or a part of pygame."""

import ast
import sys
from collections.abc import Collection, Iterator
from functools import cache, reduce

import pygame
import yaml

from kithway.browser import pygame as stand_in
from kithway.browser.export.code import ENGINE, LIBRARIES, NOT_FOR_BROWSERS
from kithway.browser.export.runtime import WHEELS
from kithway.browser.yaml_reading import LenientLoader

_LACKING_IN_THE_STANDARD_LIBRARY = (
    "curses", "dbm", "ensurepip", "idlelib", "multiprocessing", "socket", "socketserver", "ssl", "subprocess",
    "threading", "concurrent", "tkinter", "turtle", "venv", "webbrowser", "winreg", "winsound",
)  # fmt: skip
"""Pyodide leaves these out, or has them in name only."""

_CLASSES = ("Surface", "Rect", "Vector2", "Color", "Font")
# Other objects have members with these names too, so finding one says nothing.
_COMMON_NAMES = (
    "name",
    "lock",
    "unlock",
    "scroll",
    "fit",
    "angle",
    "project",
    "normalized",
    "hex",
    "align",
    "outline",
    "underline",
)


def lacking(source: bytes, own_modules: Collection[str] = ()) -> list[tuple[int, str]]:
    """Each with its line. This does not know a variable's type, so it goes by the names of members."""
    tree = ast.parse(source)
    found = dict.fromkeys([*_imports(tree, own_modules), *_parts_of_pygame(tree)])
    return sorted(found)


def misread_line(text: str) -> int | None:
    """The first line of some valid YAML that the page's parser would not read as a desktop's does."""
    desktops = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    pages = yaml.parse(text, LenientLoader)
    for right in desktops:
        try:
            read = next(pages)
        except yaml.YAMLError:
            read = None
        if type(read) is not type(right) or getattr(read, "value", None) != getattr(right, "value", None):
            return right.start_mark.line + 1 if right.start_mark else 1
    return None


def _imported(tree: ast.AST) -> Iterator[tuple[int, str, str, str]]:
    """The line, what is imported, the name that this binds, and what that name stands for."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                yield node.lineno, alias.name, alias.asname or top, alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            for alias in node.names:
                full = node.module if alias.name == "*" else f"{node.module}.{alias.name}"
                yield node.lineno, full, alias.asname or alias.name, full


def _imports(tree: ast.AST, own_modules: Collection[str]) -> Iterator[tuple[int, str]]:
    shipped = {*LIBRARIES, *(wheel.partition("-")[0] for wheel in WHEELS), *own_modules, "compression"}
    shipped |= sys.stdlib_module_names - set(_LACKING_IN_THE_STANDARD_LIBRARY)
    left_out = [f"{ENGINE.name}.{name.removesuffix('.py').replace('/', '.')}" for name in NOT_FOR_BROWSERS]
    for line, full, _, _ in _imported(tree):
        top = full.partition(".")[0]
        if top == "pygame":
            yield from [] if _has(full) else [(line, full)]
        elif top == ENGINE.name:
            yield from ((line, name) for name in left_out if f"{full}.".startswith(f"{name}."))
        elif top not in shipped:
            yield line, top


def _parts_of_pygame(tree: ast.AST) -> Iterator[tuple[int, str]]:
    bound = {
        name: meaning for _, _, name, meaning in _imported(tree) if meaning.partition(".")[0] == "pygame"
    }
    own = {getattr(node, "name", None) for node in ast.walk(tree)}
    for node in ast.walk(tree):
        if not isinstance(node, ast.Attribute):
            continue
        first, *rest = ast.unparse(node).split(".")
        if first in bound:
            # Only the first step that is lacking is reported.
            if _has(parent := ".".join([bound[first], *rest[:-1]])) and not _has(f"{parent}.{node.attr}"):
                yield node.lineno, f"{parent}.{node.attr}"
        elif node.attr in _lacking_members() and node.attr not in own:
            yield node.lineno, f"{_lacking_members()[node.attr]}.{node.attr}"


def _has(dotted: str) -> bool:
    try:
        reduce(getattr, dotted.split(".")[1:], stand_in)
    except AttributeError:
        return False
    return True


@cache
def _lacking_members() -> dict[str, str]:
    """For each member that one of pygame's classes has and no stand-in has, the name of that class."""
    present = {member for name in _CLASSES for member in dir(getattr(stand_in, name))}
    present.update(_COMMON_NAMES, dir(str), dir(list), dir(dict), ("bold", "italic"))
    return {
        member: name
        for name in reversed(_CLASSES)
        for member in dir(getattr(pygame, name))
        if member not in present and not member.startswith("_")
    }
