"""Entering a level, the order of a tick, and trying again after dying."""

from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kithway.world.chance import Chance
from kithway.world.combat.blows import resolve_hits
from kithway.world.combat.contact import resolve_contact
from kithway.world.commands import Commands
from kithway.world.happenings import Cleared, Died, WorldHappening
from kithway.world.hero.arriving import put_down
from kithway.world.hero.camera import follow_hero, snap_to_hero
from kithway.world.hero.interaction import gather_drops, interact, thing_in_reach
from kithway.world.hero.perils import face_perils, put_back
from kithway.world.hero.steering import move_hero, note_presses, steer_hero
from kithway.world.layout import Layout, Level
from kithway.world.monsters.behaviours import BUILT_IN
from kithway.world.monsters.life import awake_monsters, move_monsters, remove_fallen, steer_monsters
from kithway.world.monsters.spawns import bring_in_arrivals, spawn
from kithway.world.objects.fights.arena_fight import advance_arenas
from kithway.world.objects.uses import Destination
from kithway.world.physics.body import Body
from kithway.world.riding import carry_hero, carry_others
from kithway.world.rules import Rules
from kithway.world.state import HERO, Hero, LevelFacts, WorldState
from kithway.world.units import ticks
from kithway.world.world import Loadout, World


def tick(world: World, commands: Commands) -> list[WorldHappening]:
    """Advance the level by one step. The order is part of the replay format."""
    if world.is_lost:
        return []
    note_presses(world, commands)
    if world.state.hit_stop:
        world.state.hit_stop -= 1
        return []
    world.state.clock += 1

    carry_hero(world)
    carry_others(world)
    monsters = awake_monsters(world)
    steer_hero(world, commands)
    steer_monsters(world, monsters)
    move_hero(world)
    move_monsters(world, monsters)
    resolve_hits(world)
    resolve_contact(world, monsters)
    face_perils(world)
    if world.is_lost:
        # Before anything else is counted: if the hero and the boss fall together, the hero has lost.
        world.report(Died())
        return world.take_happenings()
    remove_fallen(world)
    gather_drops(world)
    interact(world, commands)
    step_things(world)
    bring_in_arrivals(world)
    advance_arenas(world)
    _announce_clear(world)
    follow_hero(world)
    return world.take_happenings()


def enter(
    rules: Rules,
    level: Level,
    layout: Layout,
    loadout: Loadout,
    facts: LevelFacts,
    seed: int,
    at: int | None = None,
) -> World:
    """The level as it is on arrival, with a rested hero at its start or `at` one of its objects."""
    state = WorldState(hero=_rested_hero(loadout), chance=Chance(seed), checkpoint=at)
    world = resume(rules, level, layout, loadout, facts, state)
    _put_hero_at_entrance(world)
    return world


def walk_in(
    left: World, level: Level, layout: Layout, facts: LevelFacts, seed: int, way: Destination
) -> World:
    """The next level, with the hero just as they left the last. The clock runs on, and so do all timers."""
    hero, clock = left.hero, left.clock
    state = WorldState(hero=hero, chance=Chance(seed), clock=clock, began=clock)
    world = resume(left.rules, level, layout, left.loadout, facts, state)
    put_down(world, way)
    world.reshape()
    snap_to_hero(world)
    return world


def resume(
    rules: Rules, level: Level, layout: Layout, loadout: Loadout, facts: LevelFacts, state: WorldState
) -> World:
    """The level in a given state, which may have come from a save."""
    state.things = _typed_states(state.things, layout)
    return World(rules, level, layout, loadout, facts, state, BUILT_IN)


def retry(world: World) -> None:
    """Start again from the last checkpoint. Fights that were won stay won, and the others start over."""
    state = world.state
    state.hero, state.hit_stop, state.blows = _rested_hero(world.loadout), 0, []
    state.sieges = {name: fight for name, fight in state.sieges.items() if fight.won}
    state.arrivals = [a for a in state.arrivals if a.origin.arena is None and not a.summoned]
    survivors = [m for m in state.monsters if m.origin.arena is None and not m.summoned]
    state.monsters = []
    world.reshape()
    _put_hero_at_entrance(world)
    state.hero.invulnerable_until = world.clock + 2 * ticks(world.rules.combat.invulnerability)
    for survivor in survivors:
        spawn(world, survivor.kind, *survivor.home).origin = survivor.origin


def rehearse(world: World, commands: Commands) -> None:
    """The part of a tick that decides where the hero goes. The bot runs it on a copy of the level."""
    note_presses(world, commands)
    world.state.clock += 1
    carry_hero(world)
    steer_hero(world, commands)
    move_hero(world)
    world.hero.interact_wanted = False
    step_things(world, only_ground=True)


def step_things(world: World, *, only_ground: bool = False) -> None:
    """Each object that is within half a view of the hero takes its step, and then each other with a state."""
    layout, state = world.layout, world.state
    body = state.hero.body
    # What moves the hero does so by touch, so a rehearsal need look no further than that.
    reach = body.width if only_ground else world.rules.view[0] / 2
    things = layout.hero_movers_by_x if only_ground else layout.stepping_by_x
    near = things.near(body.x - reach, body.x + reach)
    if state.things:
        ids = dict.fromkeys((*(thing.id for thing in near), *state.things))
        near = tuple(thing for id in ids if (thing := layout.things_by_id[id]).moves_hero or not only_ground)
    resting = world.facts.absent.union(state.fired) if near and state.fired else world.facts.absent
    for thing in near:
        if thing.id not in resting or thing.id in state.things:
            thing.step(world)
    if world.is_block_waiting:
        world.reshape()


def _put_hero_at_entrance(world: World) -> None:
    hero = world.hero
    put_back(world, world.entrance)
    world.reshape()
    hero.safe_ground = hero.body.x, hero.body.y
    hero.grace_until = world.clock + 2 * hero.body.grounded
    snap_to_hero(world)


def _announce_clear(world: World) -> None:
    if world.level.kind == "home" or world.state.clear_announced:
        return
    if _is_at_a_portal(world) if world.level.clear == "exit" else world.is_clear:
        world.state.clear_announced = True
        world.report(Cleared(world.level.whole))


def _is_at_a_portal(world: World) -> bool:
    thing = thing_in_reach(world)
    return thing is not None and any(use.is_portal for use in thing.uses)


def _rested_hero(loadout: Loadout) -> Hero:
    stats = loadout.stats
    return Hero(id=HERO, body=Body(0, 0, *loadout.size), hp=stats.max_hp, mp=stats.max_mp, safe_ground=(0, 0))


def _typed_states(states: dict[int, Any], layout: Layout) -> dict[int, Any]:
    """A save holds each object's state as a mapping. One that fits no object is forgotten."""
    typed = {}
    for id, state in states.items():
        if id in layout.things_by_id and (kind := layout.things_by_id[id].State):
            with suppress(ValidationError):
                typed[id] = _adapter(kind).validate_python(state)
    return typed


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
