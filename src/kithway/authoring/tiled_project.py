"""A Tiled project that offers Kithway's object classes and their properties."""

from typing import Any, get_args

from kithway.content.levels import classes
from kithway.content.levels.classes import CLASSES, Decoration, property_names
from kithway.world.tuning import Combat

_COLOURS = (
    ((classes.Solid, classes.Platform), "#ff4f9dff"),
    ((classes.Hazard, classes.EnemySpawn), "#ffff5040"),
    ((classes.ArenaPart,), "#ffc060ff"),
    ((classes.Pickup,), "#ffffd040"),
    ((Decoration,), "#ff40d080"),
)


def tiled_project() -> dict[str, Any]:
    return {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["maps"],
        "propertyTypes": [_class(number, kind) for number, kind in enumerate(CLASSES.values(), start=1)],
    }


def _class(number: int, kind: type[Decoration]) -> dict[str, Any]:
    return {
        "id": number,
        "name": kind.__name__,
        "type": "class",
        "color": next(colour for family, colour in _COLOURS if issubclass(kind, family)),
        "drawFill": True,
        "useAs": ["object", "tile"],
        "members": [_member(kind, name) for name in sorted(property_names(kind))],
    }


def _member(kind: type[Decoration], name: str) -> dict[str, Any]:
    """Tiled writes nothing for a property left at this value, so it must be what leaving it out means."""
    field = kind.model_fields[name]
    if int not in (field.annotation, *get_args(field.annotation)):
        return {"name": name, "type": "string", "value": ""}
    default = Combat().hazard_damage if name == "damage" else field.default or 0
    return {"name": name, "type": "int", "value": default}
