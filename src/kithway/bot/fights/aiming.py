"""Whether a skill would hit a monster."""

from dataclasses import replace

from kithway.world.combat.blows import AIM_CONE, area_box, has_clear_shot, muzzle_of, strike_box
from kithway.world.combat.guards import is_guarding, is_in_front
from kithway.world.combat.skills import Shoot, Skill
from kithway.world.physics.body import Body
from kithway.world.state import Hero, Monster
from kithway.world.world import World

SURE = 0.85
"""The share of a skill's range that is relied on, since the target moves during the wind-up."""


def side_of(body: Body, other: Body, facing: int) -> int:
    """Which way to face. A target that all but covers the hero is hit either way."""
    ahead = other.x - body.x
    return facing if abs(ahead) <= other.width // 4 else 1 if ahead > 0 else -1


def would_hit(world: World, skill: Skill, body: Body, monster: Monster) -> bool:
    """If the hero, with this body, turned to it and used the skill."""
    target = monster.body
    gap = abs(target.x - body.x) - (target.width + body.width) / 2
    if skill.range is None:
        return skill.custom is not None and gap <= body.width and abs(target.y - body.y) < body.height
    if gap > skill.range * SURE:
        return False
    facing = side_of(body, target, world.hero.facing)
    hero = Hero(id=world.hero.id, body=body, hp=1, mp=0, safe_ground=(0, 0), facing=facing)
    if skill.strike:
        box = strike_box(hero, skill.strike)
        dash = skill.dash.speed * skill.dash.seconds if skill.dash else 0
        if box.grown(dash, 0).overlaps(target.box):
            return True
    if skill.area and area_box(world, hero, skill.area).overlaps(target.box):
        return True
    return skill.shoot is not None and _has_shot(world, skill.shoot, body, target)


def would_hit_upwards(world: World, skill: Skill, monster: Monster) -> bool:
    """With the skill's `up` form, from where the hero is."""
    form, hero, target = world.rules.skills.get(skill.up or ""), world.hero, monster.body
    if form and form.strike:
        return strike_box(hero, form.strike, -1).overlaps(target.box)
    is_overhead = abs(target.x - hero.body.x) * 2 < target.width
    return bool(form and form.shoot and is_overhead and 0 < hero.body.y - target.y < form.shoot.range * SURE)


def would_be_turned(world: World, skill: Skill, monster: Monster) -> bool:
    return not skill.area and is_guarding(world, monster) and is_in_front(monster, world.hero.body.x)


def lift_to_hit(world: World, skill: Skill, body: Body, monster: Monster, jump: float) -> int | None:
    """How high the hero would have to jump from here to hit it, if at most `jump`."""
    lift = min(int(jump), body.y - monster.body.y - body.height // 2)
    lift = min(lift, body.y - world.clearance_of(body)[body.x].ceiling(body.y))
    return lift if lift > 0 and would_hit(world, skill, replace(body, y=body.y - lift), monster) else None


def _has_shot(world: World, shoot: Shoot, body: Body, target: Body) -> bool:
    (x, y), ahead = muzzle_of(body), target.x - body.x
    is_level = target.y - target.height - shoot.size / 2 < y < target.y + shoot.size / 2
    # The hero does not turn to a target that is this close, and aims only at what is in front.
    is_aimed = shoot.aim and abs(ahead) > target.width // 4
    is_aimed = is_aimed and abs(target.y - body.y) <= abs(ahead) * AIM_CONE + body.height
    rise = target.box.centre_y - y if is_aimed else 0
    if not (is_aimed or is_level) or ahead * ahead + rise * rise > shoot.range * shoot.range:
        return False
    return has_clear_shot(world, (x, y), (target.x, y + rise))


def is_hopeless(world: World, monster: Monster) -> bool:
    """Whether the basic attack would miss it from any distance on level ground, as a shot may a short one."""
    skill, body, target = world.basic_attack, world.hero.body, monster.body
    far = int(skill.range or 0) + target.width + body.width
    places = (replace(body, x=target.x + dx, y=target.y) for dx in range(-far, far, max(1, body.width // 4)))
    return target.grounded and not any(would_hit(world, skill, place, monster) for place in places)


def is_on_screen(world: World, body: Body, monster: Monster) -> bool:
    """The bot fights only what a player whose hero had this body would see."""
    width, height = world.rules.view
    return abs(monster.body.x - body.x) < width / 2 and abs(monster.body.y - body.y) < height / 2
