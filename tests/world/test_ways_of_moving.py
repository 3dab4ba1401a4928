"""Ladders and the four abilities, as a player feels them."""

import pytest

from kithway.play import Commands
from kithway.world.happenings import Dashed, Dodged, Hit, Jumped, Landed
from tests.games import obj
from tests.playing import FLAT, hold, of, press, reloaded, start, until

FLOOR = 480
"""Under a picture's first row."""
LADDER = obj("Ladder", at=(32, FLOOR - 320), size=(32, 320))


def able(folder, *abilities, picture=FLAT, extra=(), game=None, **legend):
    role = {"id": "hero", "name": "Hero", "abilities": list(abilities)}
    written = {"format": 2, "movement": {"jumps": 1}, "roles": [role], **(game or {})}
    return start(folder, written, picture, *extra, **legend)


def where(play):
    return play.world.hero.body.x, play.world.hero.body.y


def assert_a_save_changes_nothing(play, **commands):
    copy = reloaded(play)
    assert (hold(copy, 40, **commands), copy.state_hash()) == (hold(play, 40, **commands), play.state_hash())


def test_a_ladder_is_climbed_stood_on_and_climbed_down(tmp_path):
    play = able(tmp_path, extra=[LADDER])
    hold(play, 60, up=True)
    assert where(play) == (48, FLOOR - 170)
    hold(play, 30)
    assert where(play) == (48, FLOOR - 170)
    hold(play, 90, up=True)
    assert (where(play), play.world.hero.body.grounded) == ((48, FLOOR - 320), True)
    hold(play, 150, down=True)
    assert (where(play), play.world.hero.motion) == ((48, FLOOR), "free")


def test_a_ladder_that_is_barely_touched_is_caught_and_draws_the_hero_to_its_middle(tmp_path):
    play = able(tmp_path, extra=[obj("Ladder", at=(64, FLOOR - 320), size=(32, 320))])
    hold(play, 20, up=True)
    assert where(play)[0] == 80
    hold(play, 20, up=True, move=1)
    assert (where(play)[0], play.world.hero.motion) == (80, "climbing")


def test_a_jump_leaves_a_ladder_and_holding_up_catches_it_again(tmp_path):
    play = able(tmp_path, extra=[LADDER])
    hold(play, 20, up=True)
    assert of(Jumped, hold(play, 5, up=True, jump=True)) == [Jumped(in_air=False)]
    assert play.world.hero.motion == "free"
    hold(play, 15, up=True, jump=True)
    assert play.world.hero.motion == "climbing"
    hold(play)
    assert not of(Jumped, press(play, down=True, jump=True))
    until(play, Landed)


def test_a_ladder_goes_through_platforms_and_stops_under_a_ceiling(tmp_path):
    plank, roof = obj("Platform", at=(0, 400), size=(99, 8)), obj("Solid", at=(0, 150), size=(99, 50))
    play = able(tmp_path, extra=[LADDER, plank, roof])
    hold(play, 150, up=True)
    assert where(play) == (48, 200 + 84)
    hold(play, 150, down=True)
    assert where(play) == (48, FLOOR)


def test_ladders_drawn_one_over_another_are_one(tmp_path):
    parts = [obj("Ladder", at=(32, FLOOR - top), size=(32, 100)) for top in (100, 200, 300)]
    play = able(tmp_path, extra=parts)
    hold(play, 150, up=True)
    assert where(play) == (48, FLOOR - 300)
    press(play, down=True, jump=True)
    until(play, Landed)
    assert where(play) == (48, FLOOR)


def test_a_save_on_a_ladder(tmp_path):
    play = able(tmp_path, extra=[LADDER])
    hold(play, 31, up=True)
    assert reloaded(play).world.hero.motion == "climbing"
    assert_a_save_changes_nothing(play, up=True)


@pytest.mark.parametrize("distance", [77, 300])
def test_a_dash_is_level_and_exactly_as_long_as_the_game_says(tmp_path, distance):
    play = able(tmp_path, "dash", game={"movement": {"jumps": 1, "dash_distance": distance}})
    hold(play, 15, jump=True)
    x, y = where(play)
    hold(play, 12, dash=True)
    assert where(play) == (x + distance, y)
    until(play, Landed)
    assert where(play)[0] == x + distance


def test_there_is_one_dash_for_each_time_in_the_air_and_an_early_press_waits_for_the_ground(tmp_path):
    play = able(tmp_path, "dash", game={"movement": {"jumps": 1, "jump_height": 400}})
    hold(play, 30, jump=True)
    assert of(Dashed, press(play, dash=True))
    hold(play, 30)
    assert not of(Dashed, press(play, dash=True))
    while where(play)[1] < FLOOR - 40:
        hold(play)
    assert of(Dashed, press(play, dash=True) + hold(play, 5))


def test_a_dash_slips_round_a_corner(tmp_path):
    play = able(tmp_path, "dash", extra=[obj("Solid", at=(100, FLOOR - 11), size=(500, 11))])
    hold(play, 20, dash=True)
    assert where(play)[0] > 200


def test_a_save_in_mid_dash(tmp_path):
    play = able(tmp_path, "dash")
    hold(play, 10, jump=True)
    hold(play, 5, dash=True)
    assert reloaded(play).world.hero.motion == "dashing"
    assert_a_save_changes_nothing(play, move=1)


def test_no_ability_works_until_the_hero_has_it(tmp_path):
    play = able(tmp_path)
    happenings = press(play, dash=True) + press(play, dodge=True) + hold(play, 9, jump=True) + hold(play)
    assert [type(each) for each in happenings + press(play, jump=True) if not isinstance(each, Landed)][
        1:
    ] == [Jumped]


def test_an_air_jump_is_one_more_than_the_games(tmp_path):
    play = able(tmp_path, "air_jump", game={"movement": {"jumps": 2}})
    happenings = [each for _ in range(5) for each in hold(play, 6, jump=True) + hold(play)]
    assert [jump.in_air for jump in of(Jumped, happenings)] == [False, True, True]


def highest_by_kicking(play, turns):
    """Push at a wall and jump whenever it is in reach."""
    way, highest = 1, FLOOR
    for _ in range(600):
        hero = play.world.hero
        wants = hero.body.vy < 0 or not hero.jump_held
        if of(Jumped, play.tick(Commands(move=way, jump=wants))) and hero.kicked_wall and turns:
            way = -hero.kicked_wall
        highest = min(highest, hero.body.y)
    return FLOOR - highest


def test_two_facing_walls_can_be_climbed_and_one_cannot(tmp_path):
    left, right = (obj("Solid", at=(x, -900), size=(8, 900 + FLOOR)) for x in (0, 168))
    assert highest_by_kicking(able(tmp_path, "wall_jump", extra=[left, right]), turns=True) > 1000
    quick = {"movement": {"jumps": 1, "wall_kick_seconds": 0}}
    assert (
        highest_by_kicking(able(tmp_path, "wall_jump", extra=[right], game=quick), turns=False) <= 136 + 112
    )
    assert highest_by_kicking(able(tmp_path, extra=[left, right]), turns=True) <= 136


def test_a_wall_slows_a_fall_and_can_be_kicked_just_after_letting_go(tmp_path):
    play = able(tmp_path, "wall_jump", extra=[obj("Solid", at=(66, 0), size=(8, FLOOR))])
    hold(play, 40, jump=True, move=1)
    assert (play.world.hero.motion, play.world.hero.body.vy) == ("sliding", 160)
    hold(play, 4, move=-1)
    assert of(Jumped, hold(play, jump=True))


def test_the_side_of_the_map_is_no_wall_to_kick(tmp_path):
    play = able(tmp_path, "wall_jump")
    hold(play, 25, jump=True, move=-1)
    hold(play, move=-1)
    assert not of(Jumped, hold(play, jump=True, move=-1))


@pytest.mark.parametrize("dodges", [False, True])
def test_a_dodge_goes_through_a_blow(tmp_path, dodges):
    game = {"monsters": [{"id": "rat", "name": "Rat"}]}
    play = able(
        tmp_path, "dodge", picture=f".@..r{'.' * 20}\n{'#' * 25}", game=game, r=obj("EnemySpawn", "rat")
    )
    while not (play.world.monsters and (cast := play.world.monsters[0].cast)):
        hold(play)
    hold(play, cast.fires - play.world.clock - 2)
    assert bool(of(Hit, hold(play, 15, dodge=dodges))) != dodges


def test_a_dodge_crosses_no_gap(tmp_path):
    play = able(tmp_path, "dodge", picture=".@.........\n###....####")
    assert of(Dodged, hold(play, 25, dodge=True))
    assert where(play)[0] < 130 and where(play)[1] > FLOOR


@pytest.mark.parametrize(("format", "abilities"), [(1, set()), (2, {"dodge"})])
def test_from_format_2_every_role_dodges(tmp_path, format, abilities):
    assert start(tmp_path, {"format": format}).loadout.abilities == abilities
