"""Drinking: at once, or over a time in which a hit spills the potion."""

from kithway.world.combat.damage import heal, interrupt
from kithway.world.combat.statuses import afflict
from kithway.world.rules import Potion
from kithway.world.state import Drinking
from kithway.world.units import ticks
from kithway.world.world import World


def can_drink(world: World, potion: Potion) -> bool:
    """No other is being drunk or cooling down, and if this one takes time, the hero has their hands free."""
    hero = world.hero
    has_hands_free = world.can_act(hero) and hero.motion == "free"
    return (
        hero.drinking is None and world.clock >= hero.drinks_from and (has_hands_free or not potion.seconds)
    )


def begin_drinking(world: World, item: str) -> None:
    hero, potion = world.hero, world.rules.potions[item]
    if lasts := ticks(potion.seconds):
        interrupt(world, hero)
        hero.drinking, hero.rummage = Drinking(item, world.clock, world.clock + lasts), None
    else:
        _take_effect(world, potion)


def drink_on(world: World, drinking: Drinking) -> None:
    if world.clock >= drinking.ends:
        world.hero.drinking = None
        # An edit to the game may have taken the potion away since this was saved.
        if potion := world.rules.potions.get(drinking.item):
            _take_effect(world, potion)


def _take_effect(world: World, potion: Potion) -> None:
    hero, stats = world.hero, world.stats_of(world.hero)
    heal(world, hero, potion.hp)
    hero.mp = min(stats.max_mp, hero.mp + potion.mp)
    for status in potion.status:
        afflict(world, hero, status)
    if potion.cooldown:
        hero.drank_at, hero.drinks_from = world.clock, world.clock + ticks(potion.cooldown)
