"""Custom properties, as plain Python values."""

import math
import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from kithway.tiled.errors import TiledError
from kithway.tiled.reading.records import LINE, RawRecord, quoted
from kithway.tiled.tiles import Value


def read_properties(owner: RawRecord, map_folder: Path) -> dict[str, Value]:
    if isinstance(owner.fields.get("properties"), dict):
        # JSON before Tiled 1.2 kept values and types in two objects.
        values, types = owner.child("properties"), owner.child("propertytypes")
        entries = [
            values.inner({"name": name, "value": value, "type": types.fields.get(name)})
            for name, value in values.fields.items()
            if name != LINE
        ]
    else:
        entries = owner.children("properties")
    properties = {}
    for entry in entries:
        name = entry.text("name")
        try:
            properties[name] = _typed(entry, map_folder)
        except TiledError as error:
            raise entry.error(f"property {quoted(name)}: {error.problem}") from None
    return properties


def _typed(entry: RawRecord, map_folder: Path) -> Value:
    match entry.text("type"):
        case "string":
            return entry.text("value")
        case "int" | "object":
            return entry.whole("value", bound=2**53)
        case "float":
            return entry.number("value", bound=math.inf)
        case "bool":
            return entry.flag("value")
        case "color":
            colour = entry.colour("value")
            return f"#{bytes((colour.alpha, *colour[:3])).hex()}" if colour else ""
        case "file":
            return _from_map_folder(entry, map_folder)
        case "list":
            return [_typed(item, map_folder) for item in entry.children("value")]
        case "class" if not isinstance(entry.fields.get("value"), dict):
            return {member.text("name"): _typed(member, map_folder) for member in entry.children("members")}
    return _untyped(entry, map_folder)


def _untyped(entry: RawRecord, map_folder: Path) -> Value:
    """JSON gives the members of a class without their types."""
    value = entry.fields.get("value")
    if isinstance(value, dict):
        members = ((str(name), entry.inner({"value": each})) for name, each in value.items() if name != LINE)
        return {name: _untyped(member, map_folder) for name, member in members}
    if isinstance(value, list):
        return [_typed(item, map_folder) for item in entry.children("value")]
    if isinstance(value, float):
        return entry.number("value", bound=math.inf)
    return value if isinstance(value, int) else entry.text("value")


def _from_map_folder(entry: RawRecord, map_folder: Path) -> str:
    """A path in a template or tileset starts from that file's folder; the map's user knows only the map's."""
    name = entry.text("value").replace("\\", "/")
    if name and entry.file.parent != map_folder and "://" not in name and not PureWindowsPath(name).root:
        with suppress(ValueError):  # On Windows, no relative path leads to another drive.
            return Path(os.path.relpath(entry.file.parent / name, map_folder)).as_posix()
    return name
