"""Arenas: gates, waves, and the ways in which a fight could otherwise never end."""

from kithway.world.happenings import ArenaOpened, ArenaShut, Used, WaveBegan
from kithway.world.monsters.arrivals import members_of, queue_group
from kithway.world.objects.fights.arena import Arena
from kithway.world.physics.shapes import Rect
from kithway.world.state import ArenaFight, Origin
from kithway.world.units import ticks
from kithway.world.world import World

FIRST_WAVE_SECONDS = 0.5
"""Time to see the gates come down."""

MARGIN = 400
"""How far beyond an arena's objects a body still counts as in it, on a side that has no gate."""


def advance_arenas(world: World) -> None:
    fights, hero = world.state.sieges, world.hero.body.box
    for arena in world.layout.arenas_by_x.near(hero.left, hero.right):
        is_waiting = arena.name not in fights and arena.id not in world.facts.absent
        if is_waiting and _is_set_off(world, arena, hero):
            fights[arena.name] = ArenaFight(next_wave=world.clock + ticks(FIRST_WAVE_SECONDS))
            world.report(ArenaShut(arena.name))

    for name, fight in fights.items():
        if not fight.won:
            arena = world.layout.arenas_by_name[name]
            _send_waves(world, arena, fight)
            # Gates hold only a hero who is inside. One who got out some other way can walk back in.
            shut = not (fight.won or fight.jammed) and _encloses(world, arena, hero)
            if shut != fight.shut:
                fight.shut = shut
                world.reshape()
            if shut:
                _recall_strays(world, arena, fight)


def _send_waves(world: World, arena: Arena, fight: ArenaFight) -> None:
    state = world.state
    if fight.next_wave is not None:
        if world.clock >= fight.next_wave:
            members = members_of(arena.waves[fight.wave])
            queue_group(state, world.rules.spawning, members, arena.spawns, Origin(arena=arena.name))
            fight.wave, fight.next_wave = fight.wave + 1, None
            world.report(WaveBegan(arena.name, fight.wave, len(arena.waves)))
        return
    origin = Origin(arena=arena.name)
    if any(m.origin == origin for m in state.monsters) or any(a.origin == origin for a in state.arrivals):
        return
    if fight.wave < len(arena.waves):
        fight.next_wave = world.clock + ticks(world.rules.spawning.wave_delay)
    else:
        fight.won = True
        world.report(ArenaOpened(arena.name))
        if world.layout.things_by_id[arena.id].uses:
            world.report(Used(arena.id))


def _is_set_off(world: World, arena: Arena, hero: Rect) -> bool:
    """It waits for the hero to be inside the gates, unless the trigger itself has been drawn outside them."""
    trigger = arena.trigger
    if not trigger.overlaps(hero):
        return False
    xs = trigger.left, trigger.centre_x, trigger.right
    on_trigger = (Rect.standing(x, trigger.bottom, hero.width, hero.height) for x in xs)
    return _encloses(world, arena, hero) or not any(_encloses(world, arena, box) for box in on_trigger)


def _is_behind(gate: Rect, box: Rect, fight: Rect) -> bool:
    """Whether a body is in a gate, or on the side of it where the fight is not."""
    if gate.height >= gate.width:
        return box.left < gate.right if gate.centre_x < fight.centre_x else box.right > gate.left
    if box.right <= gate.left or box.left >= gate.right:
        return False
    return box.top < gate.bottom if gate.bottom < fight.centre_y else box.bottom > gate.top


def _encloses(world: World, arena: Arena, box: Rect) -> bool:
    fight, absent = Rect.around(arena.spawns), world.facts.absent
    if any(_is_behind(gate.area, box, fight) for gate in arena.gates if gate.id not in absent):
        return False
    bounds = arena.bounds
    return box.overlaps(bounds.grown(MARGIN, MARGIN)._replace(bottom=bounds.bottom + MARGIN / 4))


def _recall_strays(world: World, arena: Arena, fight: ArenaFight) -> None:
    for monster in world.state.monsters:
        body = monster.body
        # One that is falling may be on its way off the map, which is a fair way to be rid of it.
        is_falling = not body.grounded and not world.breed_of(monster).flies
        if monster.origin.arena == arena.name and not is_falling and not _encloses(world, arena, body.box):
            x, y = monster.home
            is_home_inside = _encloses(world, arena, Rect.standing(x, y, body.width, body.height))
            hero = world.hero.body
            world.put(body, *((x, y) if is_home_inside else (hero.x, hero.y)), grounded=body.grounded)
            fight.jammed |= not _encloses(world, arena, body.box)
