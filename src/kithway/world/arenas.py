"""Arenas: gates, waves, and the ways in which a fight could otherwise never end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kithway.world.happenings import ArenaOpened, ArenaShut, WaveBegan
from kithway.world.layout import Arena
from kithway.world.physics.shapes import Rect
from kithway.world.spawns import queue_group
from kithway.world.state import Origin, Siege
from kithway.world.units import ticks

if TYPE_CHECKING:
    from kithway.world.world import World

FIRST_WAVE_SECONDS = 0.5
"""Time to see the gates come down."""

MARGIN = 400
"""How far beyond an arena's objects a body still counts as in it, on a side that has no gate."""


def advance_arenas(world: World) -> None:
    sieges, hero = world.state.sieges, world.hero.body.box
    for arena in world.layout.arenas_by_x.near(hero.left, hero.right):
        is_waiting = arena.name not in sieges and arena.id not in world.situation.absent
        if is_waiting and arena.trigger.overlaps(hero) and _encloses(arena, hero):
            sieges[arena.name] = Siege(next_wave=world.clock + ticks(FIRST_WAVE_SECONDS))
            world.report(ArenaShut(arena.name))

    for name, siege in sieges.items():
        if not siege.won:
            arena = world.layout.arenas_by_name[name]
            _send_waves(world, arena, siege)
            # Gates hold only a hero who is inside. One who got out some other way can walk back in.
            shut = not siege.won and _encloses(arena, hero)
            if shut != siege.shut:
                siege.shut = shut
                world.reshape()
            if shut:
                _recall_strays(world, arena)


def _send_waves(world: World, arena: Arena, siege: Siege) -> None:
    state = world.state
    if siege.next_wave is not None:
        if world.clock >= siege.next_wave:
            queue_group(world, arena.waves[siege.wave], arena.spawns, Origin(arena=arena.name))
            siege.wave, siege.next_wave = siege.wave + 1, None
            world.report(WaveBegan(arena.name, siege.wave, len(arena.waves)))
        return
    origin = Origin(arena=arena.name)
    if any(m.origin == origin for m in state.monsters) or any(a.origin == origin for a in state.arrivals):
        return
    if siege.wave < len(arena.waves):
        siege.next_wave = world.clock + ticks(world.rules.spawning.wave_delay)
    else:
        siege.won = True
        world.report(ArenaOpened(arena.name))


def _encloses(arena: Arena, box: Rect) -> bool:
    """Whether a body is in the arena, clear of every gate and on the side of it where the fight is."""
    middle = Rect.around(arena.spawns).centre_x
    for gate in arena.gates:
        area = gate.area
        is_behind = box.left < area.right if area.centre_x < middle else box.right > area.left
        if area.overlaps(box) or (area.height >= area.width and is_behind):
            return False
    bounds = arena.bounds
    return box.overlaps(bounds.grown(MARGIN, MARGIN)._replace(bottom=bounds.bottom + MARGIN / 4))


def _recall_strays(world: World, arena: Arena) -> None:
    for monster in world.state.monsters:
        body = monster.body
        # One that is falling may be on its way off the map, which is a fair way to be rid of it.
        is_falling = not body.grounded and not world.breed_of(monster).flies
        if monster.origin.arena == arena.name and not is_falling and not _encloses(arena, body.box):
            x, y = monster.home
            is_home_inside = _encloses(arena, Rect.standing(x, y, body.width, body.height))
            hero = world.hero.body
            world.put(body, *((x, y) if is_home_inside else (hero.x, hero.y)), grounded=body.grounded)
