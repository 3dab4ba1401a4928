"""Groups a map's arena objects by their `arenaID`."""

from collections.abc import Iterator

from kithway.content.levels.classes import ArenaGate, ArenaPart, ArenaSpawn, ArenaTrigger
from kithway.content.levels.objects import Objects, Placed
from kithway.world.layout import Arena, Thing

THINNEST_GATE = 8
"""The width of a gate that is drawn as a line."""


def read_arenas(objects: Objects) -> Iterator[Arena]:
    if any(issubclass(kind, ArenaPart) for kind in objects.faulty):
        return
    for name in dict.fromkeys(part.says.arenaID for part in objects.of(ArenaPart)):
        triggers = [part for part in objects.of(ArenaTrigger) if part.says.arenaID == name]
        spawns = [part for part in objects.of(ArenaSpawn) if part.says.arenaID == name]
        gates = [part for part in objects.of(ArenaGate) if part.says.arenaID == name]
        if not triggers:
            objects.refuse(
                (*spawns, *gates)[0], f'the arena "{name}" has no ArenaTrigger; add one with this arenaID'
            )
            continue
        trigger = triggers[0]
        for other in triggers[1:]:
            objects.refuse(
                other, f'the arena "{name}" already has a trigger; give each arena its own arenaID'
            )
        if not spawns:
            objects.refuse(
                trigger, f'the arena "{name}" has no spawn point; add an ArenaSpawn with this arenaID'
            )
        if not trigger.says.waves or not all(trigger.says.waves):
            objects.refuse(trigger, '"waves" needs at least one wave, and each wave a monster')
        for spawn in spawns:
            if spawn.says.condition not in (None, trigger.says.condition):
                objects.refuse(spawn, "it cannot have a condition of its own; put one on the ArenaTrigger")
        for part in (trigger, *gates):
            if part.is_point:
                objects.refuse(part, "it has no size; draw it as a rectangle")
        feet = tuple(spawn.foot for spawn in spawns)
        yield Arena(name, trigger.item.id, trigger.area, trigger.says.waves, feet, tuple(map(_gate, gates)))


def _gate(gate: Placed[ArenaGate]) -> Thing:
    lacking = (max(0, THINNEST_GATE - side) / 2 for side in (gate.area.width, gate.area.height))
    return Thing(id=gate.item.id, area=gate.area.grown(*lacking), drawn=gate.item.cell is not None)
