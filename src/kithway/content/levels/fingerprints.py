"""A map's fingerprint, by which a save tells whether it still fits the map.

Players' saves hold fingerprints, so an unchanged map must keep its own in every version of the engine. The
lists below therefore never change. A kind or a property that is not in them counts only where a map has it.
"""

from kithway.content.fingerprint import fingerprint
from kithway.world.layout import Layout
from kithway.world.objects.fights.arena import ArenaPart
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.thing import Thing

_FOUND = ("item", "count", "returns_after_days")
_ALWAYS_COUNTED = {
    "Npc": ("character",),
    "Pickup": _FOUND,
    "Container": _FOUND,
    "Portal": ("level", "scene"),
    "EnemySpawn": ("monster", "count"),
    "ArenaTrigger": ("arenaID", "waves"),
    "ArenaSpawn": ("arenaID",),
    "ArenaGate": ("arenaID",),
}
_NEVER_COUNTED = ("meta", "text", "label", "id", "area", "drawn", "stands", "condition", "trigger")
"""These are only for show, or count in another part of the fingerprint."""


def fingerprint_of(layout: Layout) -> str:
    things = [
        [type(thing).__name__, thing.id, thing.area, thing.drawn, *_always_counted(thing)]
        for thing in layout.things
        if not isinstance(thing, EnemySpawn | ArenaPart)
    ]
    spawn_points = [["SpawnPoint", p.id, *p.foot, *_always_counted(p)] for p in layout.spawn_points]
    arenas = [
        [
            "Arena",
            a.name,
            a.id,
            a.trigger,
            a.waves,
            a.spawns,
            [["Thing", g.id, g.area, g.drawn] for g in a.gates],
        ]
        for a in layout.arenas
    ]
    hazards = [["Hazard", hazard.shape, hazard.damage] for hazard in layout.hazards]
    ground = [layout.bounds, layout.start, layout.solids, layout.platforms, hazards]
    contents = [*ground, things, spawn_points, arenas, layout.conditions]
    others = {thing.id: fields for thing in layout.things if (fields := _other_fields(thing))}
    return fingerprint([*contents, others] if others else contents)


def _always_counted(thing: Thing) -> list[object]:
    return [getattr(thing, name) for name in _ALWAYS_COUNTED.get(type(thing).__name__, ())]


def _other_fields(thing: Thing) -> dict[str, object]:
    """Those that are not at their defaults."""
    skipped = (*_NEVER_COUNTED, *_ALWAYS_COUNTED.get(type(thing).__name__, ()))
    return {
        name: getattr(thing, name)
        for name, field in type(thing).model_fields.items()
        if name not in skipped and getattr(thing, name) != field.default
    }
