"""A Tiled project that offers Kithway's object classes and their properties."""

from typing import Any, get_args

from pydantic.fields import FieldInfo

from kithway.content.levels.classes import takes_zero
from kithway.world.objects import kinds
from kithway.world.objects.properties import Property
from kithway.world.objects.thing import Thing

_TILED_TYPES: dict[type, str] = {bool: "bool", int: "int", float: "float"}


def tiled_project() -> dict[str, Any]:
    return {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["maps"],
        "propertyTypes": [_class(number, kind) for number, kind in enumerate(kinds.KINDS, start=1)],
    }


def _class(number: int, kind: type[Thing]) -> dict[str, Any]:
    fields = {field.alias or name: field for name, field in kind.model_fields.items()}
    return {
        "id": number,
        "name": kind.__name__,
        "type": "class",
        "color": kind.colour.lower().replace("#", "#ff"),
        "drawFill": True,
        "useAs": ["object", "tile"],
        "members": [_member(name, fields[name], about) for name, about in sorted(kind.properties().items())],
    }


def _member(name: str, field: FieldInfo, about: Property) -> dict[str, Any]:
    """Tiled writes nothing for a property left at this value, so it must be what leaving it out means."""
    plain = next((kind for kind in _TILED_TYPES if kind in _types_in(field.annotation)), None)
    # Where 0 has a meaning of its own, only empty text can stand for a number that is left out.
    if plain is None or about.language or (field.default is None and takes_zero(field)):
        return {"name": name, "type": "string", "value": ""}
    default = (not field.is_required() and field.default) or 0
    return {"name": name, "type": about.tiled_type or _TILED_TYPES[plain], "value": plain(default)}


def _types_in(annotation: object) -> list[object]:
    return [annotation, *(inner for part in get_args(annotation) for inner in _types_in(part))]
