"""Variables, as levels and authors' scenes give them."""

import pytest

from kithway.play import FinishScene, Outing, Playthrough, Refused
from kithway.play.happenings import SceneOpened
from kithway.world.happenings import PickedUp
from tests.games import obj
from tests.playing import fight_until, of, press, reloaded, start

COINS = {
    "format": 2,
    "variables": [{"id": "coins", "name": "Coins", "start": 20, "max": 500}],
    "items": [{"id": "carp", "name": "Carp"}],
}


@pytest.fixture
def fishing(tmp_path):
    game, files = COINS | {"scenes": {"pond": "pond:Pond"}}, {"pond.py": "class Pond: pass"}
    play = start(tmp_path, game, ".@p.\n####", files=files, p=obj("Portal", scene="pond"))
    assert of(SceneOpened, press(play) + press(play, interact=True))
    return play


def test_a_scene_gives_whatever_a_reward_can(fishing):
    fishing.act(
        FinishScene({"casts": 1}, {"carp": 120}, ("fished",), {"add": {"coins": 900}, "bonus": {"hp": 5}})
    )
    story = fishing.story
    assert (story.held("carp"), story.has_flag("fished"), story.variable("coins")) == (99, True, 500)
    assert (fishing.world.loadout.stats.max_hp, fishing.is_running) == (105, True)


@pytest.mark.parametrize(
    ("finish", "advice"),
    [
        (FinishScene(set_flag=("fished",), reward={"add": {"coin": 1}}), 'did you mean "coins"'),
        (FinishScene(reward={"ad": {"coins": 1}}), 'did you mean "add"'),
        (FinishScene(reward={"add": {"coins": "many"}}), "add.coins: .* integer"),
        (FinishScene(give_item={"carp": 0}), "whole number from 1"),
        (FinishScene(give_item={"crap": 1}), 'did you mean "carp"'),
    ],
)
def test_a_scene_with_a_slip_in_its_reward_changes_nothing(fishing, finish, advice):
    before = fishing.snapshot()
    with pytest.raises(Refused, match=advice):
        fishing.act(finish)
    assert fishing.snapshot() == before


@pytest.fixture
def mine(tmp_path):
    game = COINS | {"monsters": [{"id": "rat", "name": "Rat", "hp": 1, "drops": {"coins": 7}}]}
    legend = {"c": obj("Pickup", "coins", count=150), "r": obj("EnemySpawn", "rat")}
    return start(tmp_path, game, ".@c.....r...\n############", **legend)


def test_a_pickup_and_a_drop_give_a_variable(mine):
    press(mine, interact=True)
    mine = reloaded(mine)
    press(mine, interact=True)
    assert mine.story.variable("coins") == 170
    fight_until(mine, PickedUp)
    assert mine.story.variable("coins") == 177


def test_an_outing_brings_back_the_pickup_once_and_a_drop_each_time(mine):
    play, purse = Playthrough.new(mine.game, mode="text"), []
    for _ in range(2):
        play.act(Outing("field"))
        purse.append(play.story.variable("coins"))
    assert purse == [177, 184]
