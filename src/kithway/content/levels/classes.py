"""Which kind a map's object is, and which of its properties that kind takes."""

from collections.abc import Collection
from functools import cache

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from kithway.tiled import MapObject, ObjectLayer
from kithway.world.objects import kinds
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.ground.surfaces import Solid
from kithway.world.objects.properties import Property
from kithway.world.objects.story.bed import Bed
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.objects.travel.player_spawn import PlayerSpawn
from kithway.world.objects.travel.portal import Portal

_LAYERS: dict[str, type[Thing]] = {"collisions": Solid, "gate": Portal, "enemy_g": EnemySpawn, "npc": Npc}
"""The layer names that stand in for a class."""


def folded(name: object) -> str:
    return str(name).strip().lower()


def _is_left_out(kind: type[Thing], key: str, value: object, is_in_name: bool) -> bool:
    """Tiled's "Resolve object types and properties" writes out every property that the author never set.

    Such a one is empty, or 0 where no number was wanted, or a default that the object's name overrules.
    """
    if value == "":
        return True
    field = next(field for name, field in kind.model_fields.items() if key in (name, field.alias))
    return (value == 0 and field.default is None and not takes_zero(field)) or (
        is_in_name and value == field.default
    )


@cache
def takes_zero(field: FieldInfo) -> bool:
    try:
        TypeAdapter(field.rebuild_annotation()).validate_python(0)
    except ValidationError:
        return False
    return True


class Classes:
    """The kinds of object that one game format knows."""

    def __init__(self, format: int) -> None:
        self.format = format
        self.known = {folded(kind.__name__): kind for kind in kinds.KINDS if kind.format <= format}
        every: list[type[Thing]] = [Decoration, *self.known.values()]
        self._properties = {kind: kind.properties(format) for kind in every}

    def kind_of(self, layer: ObjectLayer, item: MapObject) -> type[Thing]:
        convention = folded(layer.name)
        written = item.properties.get("type") if convention == "arenalayer" else None
        if kind := self.known.get(folded(written or item.class_name)):
            return kind
        if convention == "npc" and folded(item.name) == "bed":
            return Bed
        if convention == "born" and folded(item.name) == "playerspawn":
            return PlayerSpawn
        return _LAYERS.get(convention, Decoration)

    def properties_of(self, kind: type[Thing], item: MapObject, levels: Collection[str]) -> dict[str, object]:
        """The properties that the kind takes. Any others are the author's own."""
        properties: dict[str, object] = {}
        name = item.name.strip()
        if kind is EnemySpawn and folded(item.class_name) not in ("", "enemyspawn"):
            properties = {"monster": item.class_name.strip(), "count": name or 1}
        elif kind is EnemySpawn and name.isdecimal():
            properties = {"count": name}
        elif name and kind.named and (kind is not Portal or name in levels):
            properties = {kind.named: name}
        taken = {folded(key): key for key in self._properties[kind]}
        for key, value in item.properties.items():
            value = value.strip() if isinstance(value, str) else value
            if (ours := taken.get(folded(key))) and not _is_left_out(kind, ours, value, ours in properties):
                properties[ours] = value
        return properties

    def about(self, kind: type[Thing], key: str) -> Property:
        return self._properties[kind][key]

    def describe(self, layer: ObjectLayer, item: MapObject) -> str:
        """Enough to find an object in Tiled, whose Objects panel can show ids."""
        kind = self.kind_of(layer, item)
        name = f' "{item.name}"' if item.name else ""
        return (
            f'{"object" if kind is Decoration else kind.__name__}{name} (id {item.id}, layer "{layer.name}")'
        )
