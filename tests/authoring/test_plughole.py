"""What the comments of the `rooms` template say of it."""

import pytest

from kithway.authoring.starting import TEMPLATES
from kithway.content import load_game
from kithway.play import Choose, Commands, Drink, Leave, Playthrough, Skip


@pytest.fixture(scope="module")
def game():
    return load_game(TEMPLATES["rooms"])


def hold_attack(world, crab, towards, gap):
    is_turned = world.hero.facing != towards
    return Commands(move=towards * (gap > 32 or is_turned), attack=world.clock % 2 == 0)


def read_him(world, crab, towards, gap):
    """The answers that fighting.yaml gives."""
    cast, clock, hero = crab.cast, world.clock, world.hero
    if any(blow.effect == "shoot" and abs(blow.x - hero.body.x) < 32 for blow in world.state.blows):
        return Commands(jump=True, move=towards)
    if cast and clock < cast.recovers:
        soon = cast.fires - clock < 12
        if cast.skill == "snip":
            return Commands(move=towards * soon, dodge=soon and clock % 2 == 0)
        if cast.skill == "splash" or (cast.skill == "scuttle" and gap < 70):
            return Commands(jump=soon)
        return Commands()
    if cast or clock < crab.stunned_until:
        return hold_attack(world, crab, towards, gap)
    return Commands(jump=not hero.body.grounded)


def finish_talking(play):
    play.act(Skip())
    play.act(Leave())


def duel(game, manner):
    play = Playthrough.new(game, setup="boss")
    for _ in range(100):
        play.tick(Commands(move=1, jump=True))
    finish_talking(play)
    for _ in range(180 * 60):
        world = play.world
        if world.is_lost or play.dialogue:
            return play
        if world.hero.hp <= 40 and play.story.held("dew"):
            play.act(Drink("dew"))
        crab = next(iter(world.state.monsters), None)
        away = crab.body.x - world.hero.body.x if crab else 0
        play.tick(manner(world, crab, 1 if away > 0 else -1, abs(away)) if crab else Commands())
    raise AssertionError("nobody won")


def test_holding_attack_loses_to_the_boss(game):
    assert duel(game, hold_attack).world.is_lost


def test_reading_him_wins(game):
    assert duel(game, read_him).world.hero.hp >= 60


@pytest.mark.parametrize(("option", "ending"), [(0, "teacup"), (1, "plug")])
def test_each_ending(game, option, ending):
    play = duel(game, read_him)
    finish_talking(play)
    while not play.dialogue:
        play.tick(Commands(move=1, interact=play.world.clock % 2 == 0))
        assert play.world.hero.body.x < 320
    play.act(Skip())
    play.act(Choose("settle", option))
    play.act(Skip())
    assert play.state.ending == ending
