"""Objects that come and go with the story. Here that is a key, taken up and then drunk."""

import pytest

from kithway.play import Drink
from kithway.world.happenings import ArenaShut, CheckpointReached, Cleared, Fell, Hit, Spawned
from tests.games import make_game, obj, tmx
from tests.playing import hold, of, press, start, until, walk_to

GAME = {
    "monsters": [{"id": "rat", "name": "Rat"}],
    "statuses": [{"id": "well", "name": "Well"}],
    "items": [{"id": "key", "name": "Key", "potion": {"status": "well"}}],
}
KEY = obj("Pickup", "key")
WITH_KEY = {"condition": "{held_items: key}"}
ROOM = ".@k.................\n####################"
CHASM = ".@k.........c.......\n######.............."


@pytest.mark.parametrize(
    ("thing", "effect"),
    [
        (obj("EnemySpawn", "rat", at=(500, 480), **WITH_KEY), Spawned),
        (obj("Hazard", at=(0, 470), size=(200, 10), **WITH_KEY), Hit),
        (obj("Checkpoint", at=(48, 480), **WITH_KEY), CheckpointReached),
    ],
)
def test_a_thing_does_nothing_until_its_condition_holds(tmp_path, thing, effect):
    play = start(tmp_path, GAME, ROOM, thing, k=KEY)
    assert hold(play, 30) == [Cleared("field")]
    assert of(effect, press(play, interact=True))


def test_an_arena_waits_for_its_triggers_condition(tmp_path):
    trigger = obj("ArenaTrigger", at=(0, 300), size=(200, 180), waves=[{"rat": 1}], **WITH_KEY)
    play = start(tmp_path, GAME, ROOM, trigger, obj("ArenaSpawn", at=(300, 480)), k=KEY)
    assert hold(play, 30) == [Cleared("field")]
    assert of(ArenaShut, press(play, interact=True))


def test_ground_that_appears_lifts_the_hero_and_drops_them_when_it_goes(tmp_path):
    play = start(tmp_path, GAME, ROOM, obj("Solid", at=(0, 460), size=(300, 20), **WITH_KEY), k=KEY)
    press(play, interact=True)
    assert play.world.hero.body.y == 460
    play.act(Drink("key"))
    hold(play, 30)
    assert play.world.hero.body.y == 480


def test_a_hero_whose_bridge_and_checkpoint_have_lost_their_ground_is_put_back_at_the_start(tmp_path):
    bridge = obj("Solid", at=(192, 480), size=(448, 32), **WITH_KEY)
    play = start(tmp_path, GAME, CHASM, bridge, k=KEY, c=obj("Checkpoint", size=(32, 64)))
    press(play, interact=True)
    assert of(CheckpointReached, walk_to(play, 400))
    play.act(Drink("key"))
    until(play, Fell)
    assert not of(Fell, hold(play, 120))
    assert play.world.hero.body.x == 48


@pytest.mark.parametrize(
    ("y", "condition", "floor"),
    [(320, {}, 320), (300, {}, 320), (130, {}, 120), (60, {}, 120), (320, WITH_KEY, 120)],
)
def test_a_wall_that_may_be_absent_lifts_only_what_was_meant_to_be_on_it(tmp_path, y, condition, floor):
    wall = obj("Solid", at=(200, 120), size=(100, 200), **WITH_KEY)
    field = tmx(ROOM, wall, obj("Bed", at=(250, y), **condition), sky=9, k=KEY)
    assert make_game(tmp_path, GAME, maps={"field": field}).layouts["field"].things_by_id[4].foot == (
        250,
        floor,
    )
