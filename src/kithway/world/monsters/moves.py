"""What a behaviour can have its monster do."""

from dataclasses import replace
from math import sqrt

from kithway.world.combat.casting import begin_cast, is_ready
from kithway.world.combat.guards import is_in_front
from kithway.world.combat.skills import Skill
from kithway.world.physics.body import drop_through, is_at_edge, move
from kithway.world.state import Monster
from kithway.world.units import TICKS_PER_SECOND, ticks
from kithway.world.world import World

SURE_RANGE = 0.85
"""A monster attacks within this share of a skill's range, so that it hits a hero who stands still."""

AGILITY = 0.08
"""How much of the way to the speed it wants a flier gets in one tick."""

STRIDE = 6
"""The pixels at a time in which a monster feels out the ground before a jump."""


def face_hero(world: World, monster: Monster) -> float:
    """Turn to the hero, and return the gap between their bodies. One with a guard is slow to turn."""
    body, hero = monster.body, world.state.hero.body
    ahead = hero.x - body.x
    if ahead * monster.facing >= 0:
        monster.turns_at = None
    else:
        guard = world.rules.monsters[monster.kind].guard
        if monster.turns_at is None:
            monster.turns_at = world.clock + (ticks(guard.turn_seconds) if guard else 0)
        if world.clock >= monster.turns_at:
            monster.facing, monster.turns_at = (1 if ahead > 0 else -1), None
    return abs(ahead) - (body.width + hero.width) / 2


def walk(world: World, monster: Monster, direction: int, effort: float = 1) -> bool:
    """Walk left (-1) or right (1), or stand (0). Return False at a wall or a ledge, where it stops."""
    body = monster.body
    if not direction or (body.grounded and is_at_edge(body, world.clearance_of(body), direction)):
        body.vx = 0.0
        return not direction
    body.vx = direction * effort * _speed(world, monster)
    return not body.blocked


def fly(world: World, monster: Monster, x: float, y: float, effort: float = 1) -> None:
    """Head for a point, slowing on arrival."""
    body = monster.body
    dx, dy = x - body.x, y - body.y
    speed = effort * _speed(world, monster)
    distance, braking = sqrt(dx * dx + dy * dy), speed / 3 if speed > 3 else 1
    rate = speed / (distance if distance > braking else braking)
    body.vx += (dx * rate - body.vx) * AGILITY
    body.vy += (dy * rate - body.vy) * AGILITY


def leap(world: World, monster: Monster, height: float, distance: float | None = None) -> None:
    """Jump this high, and come down `distance` to the right, or as far along as walls and ledges allow.

    With no distance, it jumps the way that it faces, at its walking speed.
    """
    body, movement = monster.body, world.rules.movement
    speed = movement.leap(max(1, height))
    seconds = -2 * speed / movement.gravity
    wanted = monster.facing * _speed(world, monster) * seconds if distance is None else distance
    way, scout = 1 if wanted > 0 else -1, replace(body, vy=0.0, blocked=False)
    clearance = world.terrain_now.clearance_for(body.width, body.height)
    for _ in range(int(abs(wanted)) // STRIDE):
        if scout.blocked or not scout.grounded or is_at_edge(scout, clearance, way):
            break
        scout.vx = way * STRIDE * TICKS_PER_SECOND
        move(scout, clearance, movement.gravity, movement.fall_speed)
    body.vx, body.vy, body.grounded = (scout.x - body.x) / seconds, speed, False


def step_down(world: World, monster: Monster) -> bool:
    """Drop through a platform that a jump has ended on, if the hero is below. Return whether it did."""
    body = monster.body
    is_above = body.y < min(world.hero.body.y, monster.home[1]) - body.height / 2
    return is_above and drop_through(body, world.clearance_of(body))


def attack(world: World, monster: Monster) -> bool:
    """Wind up the first of its skills that is ready and in range, if it has rested. Return whether it did."""
    if world.state.clock < monster.rests_until:
        return False
    breed = world.breeds[monster.kind]
    gap = face_hero(world, monster)
    if gap > breed.longest_range[monster.phase] * SURE_RANGE or not is_in_front(monster, world.hero.body.x):
        return False
    for skill in breed.skills[monster.phase]:
        in_range = skill.range is None or gap <= skill.range * SURE_RANGE
        if in_range and is_ready(world, monster, skill) and (breed.flies or _is_level(world, monster, skill)):
            begin_cast(world, monster, skill)
            busy = ticks(skill.windup + skill.recovery) + skill.active_ticks
            monster.rests_until = world.clock + busy + ticks(breed.kind.rest * world.chance.between(0.7, 1.3))
            return True
    return False


def _speed(world: World, monster: Monster) -> float:
    if not monster.statuses:
        return world.breeds[monster.kind].speeds[monster.phase]
    return world.rules.monsters[monster.kind].walk_speed * world.stats_of(monster).pace


def _is_level(world: World, monster: Monster, skill: Skill) -> bool:
    """Whether the hero is at a height that the skill can reach."""
    if skill.range is None or any(effect and effect.aim for effect in (skill.shoot, skill.area)):
        return True
    body, hero = monster.body, world.hero.body
    return body.y - body.height * 1.5 < hero.y < body.y + hero.height
