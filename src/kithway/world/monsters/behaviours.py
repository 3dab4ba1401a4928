"""The built-in behaviours. Each is made with `@behaviour` and the `moves`, as an author's own is."""

from dataclasses import dataclass

from kithway.world.combat.guards import is_in_front
from kithway.world.monsters.breeds import behaviour
from kithway.world.monsters.moves import attack, face_hero, fly, leap, step_down, walk
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

PATROL_RANGE = 140
TOO_CLOSE = 110
HOVER_HEIGHT = 72
"""Above the hero's feet: at the head, so that each can strike the other."""


@dataclass(slots=True)
class Patrol:
    waits_until: int = 0


@behaviour(Patrol)
def melee(world: World, monster: Monster, patrol: Patrol) -> None:
    if not monster.alert:
        _patrol(world, monster, patrol)
    elif not attack(world, monster):
        is_far = face_hero(world, monster) > _preferred_gap(world, monster) and monster.turns_at is None
        walk(world, monster, monster.facing if is_far else 0)


@behaviour(Patrol)
def ranged(world: World, monster: Monster, patrol: Patrol) -> None:
    """Keeps its distance, backing away slowly enough to be caught."""
    if not monster.alert:
        _patrol(world, monster, patrol)
    elif not attack(world, monster):
        gap, preferred = face_hero(world, monster), _preferred_gap(world, monster)
        if gap < preferred / 2 and gap < TOO_CLOSE * world.scale:
            walk(world, monster, -monster.facing, effort=0.5)
        else:
            walk(world, monster, monster.facing if gap > preferred else 0)


@behaviour(Patrol, flies=True)
def flying(world: World, monster: Monster, patrol: Patrol) -> None:
    body = monster.body
    if not monster.alert:
        x, y = monster.home
        if body.blocked or (body.x - x) * monster.facing > PATROL_RANGE * world.scale / 2:
            monster.facing *= -1
            body.blocked = False
        fly(world, monster, x + monster.facing * PATROL_RANGE * world.scale, y, effort=0.5)
    elif not attack(world, monster):
        face_hero(world, monster)
        hero = world.state.hero.body
        beside = _preferred_gap(world, monster) + (body.width + hero.width) / 2
        fly(world, monster, hero.x - monster.facing * beside, hero.y - HOVER_HEIGHT * world.scale)


@behaviour(Patrol)
def still(world: World, monster: Monster, patrol: Patrol) -> None:
    walk(world, monster, 0)
    if monster.alert:
        attack(world, monster)


@behaviour(Patrol)
def patrolling(world: World, monster: Monster, patrol: Patrol) -> None:
    """Walks from one wall or ledge to the other. It never chases, and attacks only a hero who is in front."""
    if monster.alert and is_in_front(monster, world.hero.body.x) and attack(world, monster):
        return
    if monster.body.grounded and not walk(world, monster, monster.facing):
        monster.facing *= -1
        monster.body.blocked = False


@behaviour(Patrol)
def hopping(world: World, monster: Monster, patrol: Patrol) -> None:
    """Rests, and then hops: towards the hero if it sees them, or else about its home."""
    body, kind = monster.body, world.rules.monsters[monster.kind]
    if not body.grounded:
        patrol.waits_until = 0
        return
    walk(world, monster, 0)
    if step_down(world, monster) or (monster.alert and attack(world, monster)):
        return
    if not patrol.waits_until:
        patrol.waits_until = world.clock + 1 + ticks(kind.rest * world.chance.between(0.7, 1.3))
    if monster.alert:
        face_hero(world, monster)
    if world.clock >= patrol.waits_until:
        if not monster.alert:
            monster.facing = -1 if body.x > monster.home[0] else 1
        leap(world, monster, kind.hop_height)


BUILT_IN = {
    "melee": melee,
    "ranged": ranged,
    "flying": flying,
    # A charger wants a run-up as an archer wants room. It is the dash in its skill that sets it apart.
    "charging": ranged,
    "still": still,
    "patrol": patrolling,
    "hopping": hopping,
}


def _preferred_gap(world: World, monster: Monster) -> float:
    # It differs from one monster to the next, so that a crowd does not stand on one spot.
    return world.breeds[monster.kind].shortest_range[monster.phase] * (0.4 + monster.id % 5 / 10)


def _patrol(world: World, monster: Monster, patrol: Patrol) -> None:
    if world.clock < patrol.waits_until:
        walk(world, monster, 0)
        return
    has_strayed = (monster.body.x - monster.home[0]) * monster.facing > PATROL_RANGE * world.scale
    if has_strayed or not walk(world, monster, monster.facing, effort=0.5):
        monster.facing *= -1
        monster.body.blocked = False
        patrol.waits_until = world.clock + ticks(world.chance.between(0.5, 1.5))
