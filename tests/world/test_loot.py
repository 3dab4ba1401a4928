"""Pickups, containers and monsters give items and variables."""

import pytest

from kithway.world.happenings import PickedUp
from tests.content.faults import faults
from tests.games import obj, tmx
from tests.playing import fight_until, hold, press, reloaded, start

GAME = {"variables": [{"id": "coins", "name": "Coins"}], "items": [{"id": "tea", "name": "Tea"}]}


def with_rat(drops):
    return GAME | {"monsters": [{"id": "rat", "name": "Rat", "hp": 1, "drops": drops}]}


@pytest.mark.parametrize("kind", ["Pickup", "Container"])
def test_a_find_gives_a_variable_in_any_amount_and_only_once(tmp_path, kind):
    play = start(tmp_path, GAME, ".@c...\n######", c=obj(kind, "coins", count=500))
    for _ in range(2):
        press(play, interact=True)
        hold(play, 60)
        play = reloaded(play)
    assert play.story.variable("coins") == 500


@pytest.mark.parametrize(
    ("drops", "coins", "tea"),
    [
        ("coins", 1, 0),
        ({"coins": 200}, 200, 0),
        ({"tea": {"count": 3}, "coins": {"chance": 0, "count": 9}}, 0, 3),
    ],
)
def test_a_drop_has_a_count(tmp_path, drops, coins, tea):
    play = start(tmp_path, with_rat(drops), ".@....r.....\n############", r=obj("EnemySpawn", "rat"))
    while not play.world.state.drops:
        hold(play, attack=True)
    play = reloaded(play)
    fight_until(play, PickedUp)
    assert (play.story.variable("coins"), play.story.held("tea")) == (coins, tea)


@pytest.mark.parametrize(
    ("drops", "pickup", "advice"),
    [
        ({"tea": 50}, {}, "write 50% as 0.5"),
        ({"coins": 2.5}, {}, "a chance up to 1 or a whole amount"),
        ({"tea": {"count": 100}}, {}, "at most 99"),
        ({"coins": {"cuont": 2}}, {}, 'did you mean "count"?'),
        ({"coins": "many"}, {}, "should be a number"),
        ({}, {"item": "tea", "count": 100}, "at most 99"),
        ({}, {"item": "coin"}, 'did you mean "coins"?'),
    ],
)
def test_a_bad_amount_is_refused(tmp_path, drops, pickup, advice):
    field = tmx(".@c\n###", c=obj("Pickup", "tea", **pickup))
    (fault,) = faults(tmp_path, with_rat(drops), maps={"field": field})
    assert advice in fault
