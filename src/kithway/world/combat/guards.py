"""When a monster's guard turns a blow."""

from kithway.world.state import Blow, Fighter, Monster
from kithway.world.world import World


def is_guarding(world: World, monster: Monster) -> bool:
    guard, cast = world.rules.monsters[monster.kind].guard, monster.cast
    if guard is None or world.clock < monster.stunned_until:
        return False
    return not (guard.lowers and cast and world.clock >= cast.recovers)


def is_in_front(monster: Monster, x: float) -> bool:
    return (x - monster.body.x) * monster.facing >= 0


def is_turned(world: World, blow: Blow, target: Fighter) -> bool:
    if not isinstance(target, Monster) or blow.effect == "area" or blow.pitch:
        return False
    from_front = (
        blow.vx * target.facing < 0 if blow.effect == "shoot" else is_in_front(target, world.hero.body.x)
    )
    return from_front and is_guarding(world, target)
