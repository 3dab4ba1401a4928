"""Where to stand in a fight: behind a guard, and clear of what hurts to touch."""

from kithway.bot.fights.aiming import would_be_turned, would_hit
from kithway.ground.crossings import Reach
from kithway.ground.keys import jump_on, keys
from kithway.ground.stretches import Spot
from kithway.world.combat.contact import contact_box
from kithway.world.commands import Commands
from kithway.world.state import Monster
from kithway.world.world import World

ELBOW_ROOM = 0.3
"""The gap, in widths of the hero, that it keeps from what hurts to touch."""


def can_roll(world: World, here: Spot, way: int) -> bool:
    """The hero has the dodge, and it would end on this stretch of ground and not in a monster."""
    body = world.hero.body
    end = here.x + way * world.rules.movement.dodge_distance
    if "dodge" not in world.loadout.abilities or not _has_room(here, end):
        return False
    box = body.box._replace(left=end - body.width / 2, right=end + body.width / 2)
    return not any(_is_prickly(world, m) and contact_box(m).overlaps(box) for m in world.state.monsters)


def roll(world: World, way: int) -> Commands:
    return keys(way, dodge=not world.hero.dodge_held)


def keep_clear(world: World, monsters: list[Monster], here: Spot) -> Commands | None:
    """Back away from a monster that is about to touch the hero, or get past it when cornered."""
    hero, body = world.hero, world.hero.body
    room = body.box.grown(ELBOW_ROOM * body.width, 0)
    for monster in monsters:
        if _is_prickly(world, monster) and contact_box(monster).overlaps(room) and body.grounded:
            away = 1 if body.x > monster.body.x else -1
            if _has_room(here, here.x + away * body.width):
                return keys(away, True)
            return roll(world, -away) if can_roll(world, here, -away) else keys(jump=jump_on(hero))
    return None


def get_round_a_guard(world: World, monsters: list[Monster], here: Spot, reach: Reach) -> Commands | None:
    """Wait for a guard that is about to come down, and get behind any other."""
    hero, body, attack = world.hero, world.hero.body, world.basic_attack
    in_range = [monster for monster in monsters if would_hit(world, attack, body, monster)]
    if not in_range or not all(would_be_turned(world, attack, monster) for monster in in_range):
        return None
    monster = in_range[0]
    guard, way = world.rules.monsters[monster.kind].guard, -monster.facing
    behind = monster.body.x + way * (monster.body.width + body.width) / 2
    if (guard and guard.lowers and monster.cast) or not _has_room(here, behind):
        return keys()
    rolls_past = (here.x + way * world.rules.movement.dodge_distance - behind) * way > 0
    if rolls_past and body.grounded and can_roll(world, here, way):
        return roll(world, way)
    is_close = abs(monster.body.x - body.x) < monster.body.width / 2 + 3 * body.width
    jumps = _is_prickly(world, monster) and is_close and monster.body.height < reach.height
    return keys(way, True, jump=jumps and jump_on(hero))


def _is_prickly(world: World, monster: Monster) -> bool:
    return world.rules.monsters[monster.kind].harm_on_contact > 0 and world.clock >= monster.stunned_until


def _has_room(here: Spot, x: float) -> bool:
    return here.stretch.left <= x <= here.stretch.right
