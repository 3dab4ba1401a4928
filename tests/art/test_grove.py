"""Moonlit Grove forgives a player with no timing, which the bot's perfect jumps cannot show."""

import pytest

from kithway.content import load_game
from kithway.play import Commands, Playthrough
from kithway.world.happenings import Fell, Hit
from kithway.world.objects.ground.spring import Spring
from kithway.world.units import ticks


@pytest.fixture(scope="module")
def game():
    return load_game("lantern")


@pytest.mark.parametrize("role", ["warrior", "mage", "assassin"])
def test_holding_one_key_bounces_over_the_stakes_unhurt(game, role):
    play, happenings = Playthrough.new(game, role, level="bamboo_valley", setup="ribs"), []
    first_spring = min(t.area.left for t in play.layouts["bamboo_valley"].things if isinstance(t, Spring))
    play.world.put(play.world.hero.body, first_spring - 64, play.world.terrain.ground_below(first_spring, 0))

    for _ in range(ticks(10)):
        happenings += play.tick(Commands(move=1))

    assert play.world.level.id == "bamboo_gorge"
    assert not [each for each in happenings if isinstance(each, Hit | Fell)]
