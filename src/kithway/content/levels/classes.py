"""The classes of map object, their properties, and the layer names that stand in for a class."""

from collections.abc import Collection
from typing import Annotated, ClassVar

from pydantic import BeforeValidator, Field

from kithway.content.reading.files import FileError
from kithway.content.reading.parsing import parse_json, parse_yaml
from kithway.findings import Finding
from kithway.logic.conditions import Condition
from kithway.schema import (
    MAX_COUNT,
    CharacterId,
    Counts,
    Definition,
    Id,
    ItemId,
    LevelId,
    Many,
    MonsterId,
    Text,
    refers_to,
)
from kithway.tiled import MapObject, ObjectLayer
from kithway.world.tuning import Whole

Count = Annotated[int, Field(ge=1, le=MAX_COUNT)]


def _written_in(language: str, example: str) -> BeforeValidator:
    """Tiled has no property type for nested data, so it is written as text."""

    def parse(text: object) -> object:
        if not isinstance(text, str):
            return text
        repeats: list[Finding] = []
        try:
            documents = (parse_json if language == "JSON" else parse_yaml)(text, "", repeats)
        except FileError as error:
            raise ValueError(f"{error} (expected {language} such as {example})") from error
        if repeats:
            raise ValueError(f'"{repeats[0].subject}" is repeated in {text}')
        return documents[0] if documents else None

    return BeforeValidator(parse)


class Decoration(Definition):
    """An object of no class. If it shows a tile, that tile's collision shapes count."""

    named: ClassVar[str] = ""
    """The property that the object's name stands for."""

    condition: Annotated[Condition | None, _written_in("YAML", "{required_flags: bridge_mended}")] = None
    """The object is there only while this holds."""


class Solid(Decoration): ...


class Platform(Decoration): ...


class Hazard(Decoration):
    damage: Whole | None = None


class PlayerSpawn(Decoration): ...


class Portal(Decoration):
    named = "level"
    level: LevelId | None = None
    scene: Annotated[Id, refers_to("scene")] | None = None


class EnemySpawn(Decoration):
    named = "monster"
    monster: MonsterId
    count: Count = 1


class ArenaPart(Decoration):
    named = "arenaID"
    arenaID: Id = "arena"


class ArenaTrigger(ArenaPart):
    waves: Annotated[Many[Counts[MonsterId]], _written_in("JSON", '[{"bat": 3}, {"bat": 2, "rat": 2}]')]


class ArenaSpawn(ArenaPart): ...


class ArenaGate(ArenaPart): ...


class Npc(Decoration):
    named = "character"
    character: CharacterId


class Bed(Decoration): ...


class Pickup(Decoration):
    named = "item"
    item: ItemId
    count: Count = 1
    returns_after_days: int | None = Field(default=None, ge=1)


class Container(Pickup): ...


class Checkpoint(Decoration): ...


class Sign(Decoration):
    named = "text"
    text: Text


CLASSES: dict[str, type[Decoration]] = {
    kind.__name__.lower(): kind
    for kind in (
        Solid, Platform, Hazard, PlayerSpawn, Portal, EnemySpawn, ArenaTrigger, ArenaSpawn, ArenaGate,
        Npc, Bed, Pickup, Container, Checkpoint, Sign,
    )
}  # fmt: skip

_LAYERS: dict[str, type[Decoration]] = {
    "collisions": Solid,
    "gate": Portal,
    "enemy_g": EnemySpawn,
    "npc": Npc,
}


def folded(name: object) -> str:
    return str(name).strip().lower()


def property_names(kind: type[Decoration]) -> list[str]:
    return [name for name in kind.model_fields if name != "meta"]


def class_of(layer: ObjectLayer, item: MapObject) -> type[Decoration]:
    convention = folded(layer.name)
    written = item.properties.get("type") if convention == "arenalayer" else None
    if kind := CLASSES.get(folded(written or item.class_name)):
        return kind
    if convention == "npc" and folded(item.name) == "bed":
        return Bed
    if convention == "born" and folded(item.name) == "playerspawn":
        return PlayerSpawn
    return _LAYERS.get(convention, Decoration)


def properties_of(kind: type[Decoration], item: MapObject, levels: Collection[str]) -> dict[str, object]:
    """The properties that the class takes. Any others are the author's own."""
    properties: dict[str, object] = {}
    name = item.name.strip()
    if kind is EnemySpawn and folded(item.class_name) not in ("", "enemyspawn"):
        properties = {"monster": item.class_name.strip(), "count": name or 1}
    elif kind is EnemySpawn and name.isdecimal():
        properties = {"count": name}
    elif name and kind.named and (kind is not Portal or name in levels):
        properties = {kind.named: name}
    taken = {folded(key): key for key in property_names(kind)}
    for key, value in item.properties.items():
        if folded(key) in taken and (value := value.strip() if isinstance(value, str) else value) != "":
            properties[taken[folded(key)]] = value
    return properties
