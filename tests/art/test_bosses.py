"""Lantern Home's bosses must be read: holding the attack key loses to each, and dodging wins."""

from contextlib import suppress
from random import Random

import pytest

from kithway.bot.controller import Controller
from kithway.bot.errands import Errand
from kithway.bot.fights.upkeep import improvement
from kithway.bot.level_run import LevelRun
from kithway.bot.stuck import OffRoute
from kithway.content import load_game
from kithway.ground.chart import Charts
from kithway.play import Commands, Drink, Playthrough, Refused
from kithway.play.hero import gain_experience

ROLES = ("warrior", "mage", "assassin")
BY_THEN = {
    "nian": (6, 7, ("moon_edge", "straw_cape"), {"hp": 20, "defence": 2}),
    "dragon": (10, 16, ("ink_edge", "glazed_mail", "lotus_knot"), {"hp": 90, "defence": 6, "strength": 4}),
}
"""The level, the bowls of soup, the gear and the story's bonuses of a bot that finds everything."""


@pytest.fixture(scope="module")
def game():
    return load_game("lantern")


def before(game, boss, role, seed=0):
    room, arena = next(
        (room, arena)
        for room, layout in game.layouts.items()
        for arena in layout.arenas
        if boss in arena.waves[0]
    )
    play = Playthrough.new(game, role, seed, level=room)
    Controller(play).skip_scene()
    play.state.conversation = None
    level, soup, gear, bonuses = BY_THEN[boss]
    play.story.state.bonuses.update(bonuses)
    while play.hero.level < level:
        gain_experience(play.hero, play.hero.experience_needed)
    for item, count in {"ginger_soup": soup, **dict.fromkeys(gear, 1)}.items():
        play.story.give(item, count)
    while action := improvement(play):
        play.act(action)
    world = play.world
    world.hero.hp = world.loadout.stats.max_hp
    world.put(world.hero.body, arena.trigger.centre_x, arena.trigger.bottom, grounded=True)
    while not world.state.monsters:
        play.tick(Commands())
    return play


def is_decided(play):
    return play.world.is_lost or not any(play.rules.monsters[m.kind].boss for m in play.world.state.monsters)


def hold_attack(play, low=0.4, keeps=0.8):
    """It drinks below the share `low` of its HP, and closes in to the share `keeps` of its range."""
    world, attack = play.world, play.world.basic_attack
    boss, hero = next(m for m in world.state.monsters if play.rules.monsters[m.kind].boss), world.hero
    while not is_decided(play):
        if hero.hp < low * world.loadout.stats.max_hp:
            with suppress(Refused):
                play.act(Drink("ginger_soup"))
        away = boss.body.x - hero.body.x
        towards, is_far = (1 if away > 0 else -1), abs(away) - boss.body.width / 2 > keeps * attack.range
        play.tick(Commands(move=towards * (is_far or hero.facing != towards), attack=True))


def dodge(play, seed=0):
    with suppress(OffRoute):  # The closing scene stops the run.
        LevelRun(Controller(play), play.world, Charts(), Random(seed), False).run(
            Errand(until=lambda: is_decided(play))
        )


@pytest.mark.parametrize("keeps", [0.8, 0], ids=["in range", "up close"])
@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("boss", BY_THEN)
def test_holding_attack_and_drinking_loses(game, boss, role, keeps):
    play = before(game, boss, role)
    hold_attack(play, keeps=keeps)
    assert play.world.is_lost


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("boss", BY_THEN)
def test_dodging_wins(game, boss, role):
    play = before(game, boss, role)
    dodge(play)
    assert not play.world.is_lost
    Controller(play).skip_scene()
    assert f"{boss}_beaten" in play.story.state.done
