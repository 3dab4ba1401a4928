"""A monster goes through its pattern one step at a time, and then begins again."""

from kithway.world.combat.casting import begin_cast, is_ready
from kithway.world.monsters.behaviours import HOVER_HEIGHT
from kithway.world.monsters.moves import face_hero, fly, leap, step_down, walk
from kithway.world.monsters.tactics import PatternStep
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

LONGEST_WALK = 3
CROUCH = 0.5
"""Both in seconds, for a step that gives none of its own."""


def follow_pattern(world: World, monster: Monster, pattern: tuple[PatternStep, ...]) -> None:
    if world.clock < monster.harmless_until:
        return
    step = pattern[monster.step % len(pattern)]
    if monster.step_began is None:
        monster.step_began = world.clock
    if _take_step(world, monster, step, world.clock - monster.step_began):
        monster.step, monster.step_began = (monster.step + 1) % len(pattern), None


def crouch_of(world: World, monster: Monster) -> float | None:
    """How much of its crouch before a leap has passed, from 0 to 1. None if it is not crouching."""
    if monster.step_began is None or not (monster.alert and monster.body.grounded):
        return None
    if not (pattern := world.rules.monsters[monster.kind].phase_patterns[monster.phase]):
        return None
    step = pattern[monster.step % len(pattern)]
    share = (world.clock - monster.step_began) / _crouch_ticks(step)
    return share if step.leap is not None and share < 1 and world.can_act(monster) else None


def _take_step(world: World, monster: Monster, step: PatternStep, elapsed: int) -> bool:
    """Whether the step is over."""
    if step.skill:
        return _use_skill(world, monster, step)
    if step.leap is not None:
        return _leap(world, monster, step, step.leap, elapsed)
    if step.wait is not None:
        _stand(world, monster)
        return elapsed + 1 >= ticks(step.wait)
    gap = face_hero(world, monster)
    is_there = gap <= step.approach if step.approach is not None else gap >= (step.retreat or 0)
    if is_there or elapsed >= ticks(LONGEST_WALK if step.seconds is None else step.seconds):
        _stand(world, monster)
        return True
    return not _go(world, monster, step)


def _use_skill(world: World, monster: Monster, step: PatternStep) -> bool:
    _stand(world, monster)
    face_hero(world, monster)
    if monster.turns_at is not None:
        return False
    skills = (world.rules.skills[name] for name in step.skill)
    if ready := [skill for skill in skills if is_ready(world, monster, skill)]:
        begin_cast(world, monster, ready[int(world.chance.fraction() * len(ready))])
    return True


def _leap(world: World, monster: Monster, step: PatternStep, height: int, elapsed: int) -> bool:
    body, crouch = monster.body, _crouch_ticks(step)
    if world.breed_of(monster).flies:
        return True
    if elapsed > crouch:
        if body.grounded:
            _stand(world, monster)
        return body.grounded and not step_down(world, monster)
    if body.grounded:
        _stand(world, monster)
        face_hero(world, monster)
        if elapsed == crouch:
            leap(world, monster, height, world.hero.body.x - body.x)
    return False


def _crouch_ticks(step: PatternStep) -> int:
    return max(1, ticks(CROUCH if step.seconds is None else step.seconds))


def _go(world: World, monster: Monster, step: PatternStep) -> bool:
    """False at a wall or a ledge."""
    body, hero, usual = monster.body, world.hero.body, world.rules.monsters[monster.kind].walk_speed
    effort = step.speed / usual if step.speed and usual else 1
    way = 0 if monster.turns_at is not None else monster.facing if step.retreat is None else -monster.facing
    if not world.breed_of(monster).flies:
        has_way = walk(world, monster, way, effort)
    else:
        x = hero.x if step.retreat is None else body.x + way * step.retreat
        fly(world, monster, x, hero.y - HOVER_HEIGHT * world.scale, effort)
        has_way = not body.blocked
    body.blocked = False
    return has_way


def _stand(world: World, monster: Monster) -> None:
    if world.breed_of(monster).flies:
        fly(world, monster, monster.body.x, monster.body.y)
    else:
        walk(world, monster, 0)
