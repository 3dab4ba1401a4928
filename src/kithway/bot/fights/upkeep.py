"""What a player does in the menus and with the potion keys."""

from collections.abc import Container

from kithway.play import Drink, Equip, Learn, Playthrough, Train
from kithway.play.actions.action import Action
from kithway.world.combat.attributes import Stats
from kithway.world.rules import Rules

TRAINING = {"strength": 3, "hp": 2, "defence": 1}
"""How it shares out attribute points. What is not named here is bought only if none of these can be."""

DRINK_BELOW = 0.3


def improvement(play: Playthrough) -> Action | None:
    """The next point to spend or better gear to put on."""
    hero, rules = play.hero, play.rules
    for_sale = list(rules.growth.point_values.given())
    if hero.attribute_points and for_sale:
        wanted = [name for name in TRAINING if name in for_sale] or for_sale
        trained = play.state.career.trained
        return Train(min(wanted, key=lambda name: trained.get(name, 0) / TRAINING.get(name, 1)))
    open_skills = [s for s in hero.skills if hero.level >= s.level and hero.rank(s) < s.max_rank]
    if hero.skill_points and open_skills:
        return Learn(min(open_skills, key=hero.rank).id)
    stats, worn = hero.stats, hero.worn
    for item, gear in rules.gear.items():
        if play.story.held(item) and (old := worn.get(gear.slot)) != item:
            changed = (stats.plus(rules.gear[old], -1) if old else stats).plus(gear)
            if _worth(rules, changed) > _worth(rules, stats) * 1.001:
                return Equip(item)
    return None


def potion(play: Playthrough, kept: Container[str], in_boss_fight: bool) -> Drink | None:
    """A potion that is worth drinking now, of those that are not kept for the story."""
    assert play.world
    hero, stats = play.world.hero, play.world.loadout.stats
    needs_hp = hero.hp < DRINK_BELOW * stats.max_hp
    needs_mp = in_boss_fight and hero.mp < DRINK_BELOW * stats.max_mp / 2
    if needs_hp or needs_mp:
        for item, effect in play.rules.potions.items():
            mends = effect.hp or any(play.rules.statuses[status].heal for status in effect.status)
            is_working = any(affliction.status in effect.status for affliction in hero.statuses)
            helps = (needs_hp and mends and not is_working) or (needs_mp and effect.mp)
            if helps and play.story.held(item) and item not in kept:
                return Drink(item)
    return None


def _worth(rules: Rules, stats: Stats) -> float:
    """Roughly how much damage a hero deals before falling."""
    combat = rules.combat
    power = stats.weapon + combat.strength_factor * stats.strength
    power *= 1 + stats.critical / 100 * (combat.critical_factor - 1)
    toughness = stats.max_hp * (1 + stats.defence / 100)
    extras = stats.speed / 2 + stats.penetration / 3 + 4 * stats.life_steal + stats.thorns / 5
    extras += stats.mp / 10 + 3 * stats.mp_per_second
    return max(power, 1) * toughness * (1 + extras / 100)
