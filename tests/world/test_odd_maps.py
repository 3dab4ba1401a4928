"""Maps as people really draw them, none of which may leave a level that cannot be cleared."""

import pytest

from kithway.world.happenings import (
    ArenaOpened,
    ArenaShut,
    CheckpointReached,
    Cleared,
    PickedUp,
    Spawned,
)
from tests.games import obj
from tests.playing import FLAT, fight_until, hold, of, press, start, until, walk_to

RAT = {"id": "rat", "name": "Rat", "hp": 1, "behaviour": "still"}
GAME = {"monsters": [RAT], "items": [{"id": "key", "name": "Key"}]}
ARENA = {
    "g": obj("ArenaGate", size=(32, 400)),
    "T": obj("ArenaTrigger", size=(32, 200), waves=[{"rat": 1}]),
    "s": obj("ArenaSpawn"),
}


@pytest.mark.parametrize("at", [(600, 0), (600, -900), (2400, 400), (600, 1500)])
def test_a_spawn_point_high_in_the_air_or_off_the_map_still_fires(tmp_path, at):
    play = start(tmp_path, GAME, FLAT, obj("EnemySpawn", "rat", at=at))
    assert len(of(Spawned, fight_until(play, Cleared))) == 1


def test_a_spawn_point_on_a_floor_far_above_waits(tmp_path):
    picture = "..r.\n####\n" + "....\n" * 14 + ".@..\n####"
    assert not of(Spawned, hold(start(tmp_path, GAME, picture, r=obj("EnemySpawn", "rat")), 10))


def test_a_monster_too_tall_for_its_place_is_not_put_on_the_roof_of_the_map(tmp_path):
    picture = """
    ##############################
    ..................############
    ..............................
    ..............................
    .@.........................r..
    ##############################
    """
    game = {"monsters": [RAT | {"size": [60, 120]}]}
    play = start(tmp_path, game, picture, sky=0, r=obj("EnemySpawn", "rat"))
    assert [(s.x, s.y) for s in of(Spawned, fight_until(play, Cleared))] == [(18 * 32 - 30, 160)]


@pytest.mark.parametrize(
    "row",
    [
        ".@...T....g.........s.......g...........",
        ".@.......Tg.........s.......g...........",
        ".@........g...T.............g.....s.....",
    ],
)
def test_an_arena_is_fought_even_if_a_gate_parts_its_trigger_from_its_spawns(tmp_path, row):
    assert of(Cleared, fight_until(start(tmp_path, GAME, f"{row}\n{'#' * 40}", **ARENA), ArenaOpened))


def test_a_hatch_does_not_shut_the_hero_out_of_the_pit_that_it_covers(tmp_path):
    picture = """
    .@..................
    ######h.....########
    ######......########
    ######......########
    ######......########
    ######T....s########
    ####################
    """
    legend = ARENA | {
        "h": obj("ArenaGate", size=(192, 32)),
        "T": obj("ArenaTrigger", size=(192, 260), waves=[{"rat": 1}]),
    }
    play = start(tmp_path, GAME, picture, **legend)
    until(play, ArenaShut, move=1)
    hold(play, 20)
    assert of(Cleared, fight_until(play, ArenaOpened))


def test_a_gate_is_there_only_while_its_condition_holds(tmp_path):
    picture = f".@........g...T.....s.......G...........\n{'#' * 40}"
    play = start(
        tmp_path, GAME, picture, G=obj("ArenaGate", size=(32, 400), condition="{held_items: key}"), **ARENA
    )
    walk_to(play, 1000)
    hold(play, 300, move=-1)
    assert play.world.hero.body.box.left == 11 * 32


def test_a_checkpoint_is_reached_by_a_leap_but_not_through_a_floor(tmp_path):
    picture = """
    .@..........c.......
    ####################
    ....................
    ....................
    .....c..............
    ####################
    """
    play = start(tmp_path, GAME, picture, c=obj("Checkpoint"))
    assert not of(CheckpointReached, walk_to(play, 300))
    assert of(CheckpointReached, hold(play, 40, move=1, run=True, jump=True))


def test_two_checkpoints_side_by_side_do_not_take_turns(tmp_path):
    play = start(tmp_path, GAME, ".@...cc....\n###########", c=obj("Checkpoint"))
    walk_to(play, 192)
    assert not of(CheckpointReached, hold(play, 10))


def test_an_item_at_the_very_place_of_a_bed_can_be_taken(tmp_path):
    things = obj("Bed", at=(64, 480)), obj("Pickup", "key", at=(64, 480))
    assert of(PickedUp, press(start(tmp_path, GAME, FLAT, *things), interact=True))


def test_a_key_held_through_a_portal_does_not_use_the_portal_on_the_other_side(tmp_path):
    play = start(tmp_path, GAME, ".@p..\n#####", p=obj("Portal", level="field"))
    hold(play, 30, interact=True)
    assert play.world.clock == 29


def test_a_drop_hops_and_one_that_falls_off_the_map_is_not_lost(tmp_path):
    game = GAME | {"monsters": [RAT | {"drops": {"key": 1}}]}
    play = start(tmp_path / "a", game, ".@.r....\n########", r=obj("EnemySpawn", "rat"))
    fight_until(play, Cleared)
    hold(play, 10)
    assert play.world.state.drops[0].body.y == pytest.approx(480 - 36, abs=2)

    play = start(tmp_path / "b", game, ".@.......r..\n####........", r=obj("EnemySpawn", "rat"))
    hold(play, 120)
    assert play.story.held("key") == 1


def test_gates_open_for_a_monster_that_does_not_fit_between_them(tmp_path):
    game = {"monsters": [RAT | {"size": [300, 200]}]}
    play = start(tmp_path, game, f".@........g.T.s...g.....................\n{'#' * 40}", **ARENA)
    assert of(Cleared, fight_until(play, ArenaOpened))


@pytest.mark.parametrize(
    ("solid", "is_taken"),
    [
        (obj("Solid", at=(72, 300), size=(2, 180)), False),
        (obj("Solid", at=(72, 300), size=(20, 180)), False),
        (obj("Solid", at=(72, 460), size=(8, 20)), True),
        (obj("Solid", at=(72, 300), size=(200, 180)), True),
        (obj("Platform", at=(72, 300), size=(8, 180)), True),
    ],
    ids=["thin wall", "wall", "kerb", "set into a wall", "platform"],
)
def test_the_hero_does_not_reach_through_a_wall(tmp_path, solid, is_taken):
    tea = obj("Pickup", "tea", at=(96, 448), size=(32, 32))
    play = start(tmp_path, {"items": [{"id": "tea", "name": "Tea"}]}, FLAT, solid, tea)
    assert bool(of(PickedUp, press(play, interact=True))) == is_taken
