"""Groups a map's arena objects by their `arenaID`."""

from collections.abc import Iterator

from kithway.content.levels.objects import Objects
from kithway.world.objects.fights.arena import Arena, ArenaGate, ArenaPart, ArenaSpawn, ArenaTrigger


def read_arenas(objects: Objects) -> Iterator[Arena]:
    if any(issubclass(kind, ArenaPart) for kind in objects.faulty):
        return
    for name in dict.fromkeys(part.thing.arenaID for part in objects.of(ArenaPart)):
        triggers = [part for part in objects.of(ArenaTrigger) if part.thing.arenaID == name]
        spawns = [part for part in objects.of(ArenaSpawn) if part.thing.arenaID == name]
        gates = [part for part in objects.of(ArenaGate) if part.thing.arenaID == name]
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
        if not trigger.thing.waves or not all(trigger.thing.waves):
            objects.refuse(trigger, '"waves" needs at least one wave, and each wave a monster')
        for spawn in spawns:
            if spawn.thing.condition not in (None, trigger.thing.written_condition):
                objects.refuse(spawn, "it cannot have a condition of its own; put one on the ArenaTrigger")
        feet = tuple(spawn.thing.foot for spawn in spawns)
        yield Arena(
            name,
            trigger.item.id,
            trigger.thing.area,
            trigger.thing.waves,
            feet,
            tuple(gate.thing for gate in gates),
        )
