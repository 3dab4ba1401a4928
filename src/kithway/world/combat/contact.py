"""Monsters that hurt to touch."""

from collections.abc import Iterable

from kithway.world.combat.damage import hurt, throw_back
from kithway.world.happenings import Hit
from kithway.world.physics.shapes import Rect
from kithway.world.state import HERO, Monster
from kithway.world.units import ticks
from kithway.world.world import World

KNOCKBACK = 300

GRAZE = 0.12
"""The share of a monster's body, at its sides and its top, that can be brushed without harm."""


def hurts_to_touch(world: World, monster: Monster) -> bool:
    is_dangerous = monster.hp > 0 and world.clock >= max(monster.harmless_until, monster.stunned_until)
    return is_dangerous and world.rules.monsters[monster.kind].harm_on_contact > 0


def contact_box(monster: Monster) -> Rect:
    body = monster.body
    return Rect.standing(body.x, body.y, body.width * (1 - 2 * GRAZE), body.height * (1 - GRAZE))


def resolve_contact(world: World, monsters: Iterable[Monster]) -> None:
    hero = world.hero
    if world.clock < hero.invulnerable_until:
        return
    body, breeds = hero.body, world.breeds
    for monster in monsters:
        if not breeds[monster.kind].harms_on_contact:
            continue
        ahead = body.x - monster.body.x
        is_near = abs(ahead) * 2 < body.width + monster.body.width
        if is_near and hurts_to_touch(world, monster) and contact_box(monster).overlaps(body.box):
            amount = world.rules.monsters[monster.kind].harm_on_contact
            away = 1 if ahead > 0 else -1 if ahead < 0 else -hero.facing
            hurt(world, hero, amount, Hit(HERO, amount, body.x, body.y - body.height / 2, direction=away))
            throw_back(world, hero, away * KNOCKBACK * world.scale)
            world.state.hit_stop = ticks(world.rules.combat.hit_stop)
            return
