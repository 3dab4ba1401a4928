"""Each way of being stuck is reported at its place."""

import pytest

from kithway.bot import playtest
from kithway.cli.playtest_report import describe
from kithway.play import Playthrough
from tests.bot.trials import tile_of, trial
from tests.games import make_game, obj, tmx

LEDGE = "..............{}.\n" + "..........######\n" * 8 + ".@........######\n################"
PIT = (
    ".@.........................{}.\n"
    + "######..................#####\n" * 12
    + "#############################"
)


def test_a_ledge_too_high(tmp_path):
    report = trial(tmp_path, LEDGE.format("g"))
    stuck = report.stuck
    assert (stuck.level, stuck.reason, stuck.goal) == ("field", "out_of_reach", 'the Pickup "gem"')
    assert tile_of(report) in (7, 8, 9)
    assert stuck.goal_position == (464, 480)
    assert not report.finished


def test_an_exit_on_a_ledge_too_high(tmp_path):
    report = trial(tmp_path, LEDGE.format(">"))
    assert (report.stuck.goal, tile_of(report)) == ("the Portal", 8)


def test_a_monster_on_a_ledge_too_high(tmp_path):
    report = trial(
        tmp_path, LEDGE.format("r"), {"monsters": [{"id": "rat", "name": "R", "behaviour": "still"}]}
    )
    assert report.stuck.goal == 'the monster "rat"'
    assert not report.play.story.has_cleared("field")


def test_a_collectible_that_is_walled_in(tmp_path):
    picture = """
        ........#########..
        ........#.......#..
        ........#.......#..
        .@......#...g...#.>
        ###################
    """
    report = trial(tmp_path, picture)
    assert (report.stuck.reason, report.stuck.goal) == ("walled_in", 'the Pickup "gem"')
    assert 8 <= tile_of(report) <= 16


def test_a_pit_with_no_way_out(tmp_path):
    report = trial(tmp_path, PIT.format("g"))
    assert report.stuck.reason == "no_way_out"
    assert 6 <= tile_of(report) < 24
    assert report.stuck.position[1] == (14 + 13) * 32


def test_a_pit_that_a_needed_thing_lies_in(tmp_path):
    picture = ".@..........>.\n" + "#####....#####\n" * 11 + "#####.g..#####\n##############"
    report = trial(tmp_path, picture)
    assert (report.stuck.reason, report.stuck.goal) == ("no_way_out", "the Portal")
    assert 5 <= tile_of(report) < 9


def test_the_place_is_where_the_way_ends_and_not_under_the_goal(tmp_path):
    picture = (
        "##############################\n"
        + "..............................\n" * 2
        + ".g............................\n"
        + "##########################....\n" * 6
        + "..............................\n" * 3
        + ".@............................\n"
        + "##############################"
    )
    assert tile_of(trial(tmp_path, picture)) >= 25


def test_a_monster_that_cannot_be_beaten(tmp_path):
    giant = {"id": "rat", "name": "Giant", "hp": 1e6, "strength": 500, "steady": True}
    report = trial(tmp_path, ".@........r...\n##############", {"monsters": [giant]})
    assert (report.stuck.reason, report.stuck.goal) == ("too_hard", 'the monster "rat"')
    assert report.play.state.deaths == 12


def test_a_hero_who_cannot_hurt_anything(tmp_path):
    game = {
        "skills": [{"id": "hum", "heal": 1}],
        "roles": [{"id": "monk", "name": "Monk", "attack": "hum"}],
        "monsters": [{"id": "rat", "name": "Post", "behaviour": "still"}],
    }
    report = trial(tmp_path, ".@........r...\n##############", game)
    assert (report.stuck.reason, tile_of(report)) == ("cannot_hit", 10)


def test_a_shot_that_flies_over_a_short_monster(tmp_path):
    game = {
        "skills": [{"id": "gun", "shoot": {"aim": False}}],
        "roles": [{"id": "me", "name": "Me", "attack": "gun"}],
        "monsters": [{"id": "rat", "name": "Rat", "size": [24, 24], "strength": 99}],
    }
    report = trial(tmp_path, ".@........r...\n##############", game)
    assert (report.stuck.reason, report.stuck.goal) == ("cannot_hit", 'the monster "rat"')


def test_a_monster_that_heals_for_ever_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr("kithway.bot.patience.ONE_FIGHT", 600)
    game = {
        "skills": [{"id": "mend", "heal": 999}],
        "monsters": [{"id": "rat", "name": "Rat", "hp": 999, "steady": True, "skills": "mend"}],
    }
    assert trial(tmp_path, ".@........r...\n##############", game).stuck.reason == "no_progress"


def test_ground_that_leads_to_the_exit_is_no_trap(tmp_path):
    picture = ".@" + "." * 30 + "g.\n" + ("###" + "." * 27 + "####\n") * 10 + "###....>\n" + "#" * 34
    assert trial(tmp_path, picture).stuck.reason == "out_of_reach"


def test_a_story_with_no_way_to_its_ending(tmp_path):
    ending = {"id": "end", "character": "mei", "ending": True, "prerequisites": {"required_flags": "never"}}
    game = {"characters": [{"id": "mei"}], "events": [ending]}
    report = trial(tmp_path, ".@...m..\n########", game, m=obj("Npc", "mei"))
    assert (report.stuck.reason, report.stuck.goal) == ("no_route", "an ending")


def test_a_character_who_cannot_be_reached(tmp_path):
    game = {"characters": [{"id": "mei"}], "events": [{"id": "end", "character": "mei", "ending": True}]}
    report = trial(tmp_path, LEDGE.format("m"), game, m=obj("Npc", "mei"))
    assert (report.stuck.reason, report.stuck.goal) == ("out_of_reach", 'the Npc "mei"')


def walls_then(picture, *flags):
    """Each `|` is a wall that goes when its flag is set. Mei can set only the first."""
    walls = [
        obj("Solid", at=(32 * column, -400), size=(32, 880), condition={"forbidden_flags": flag})
        for column, flag in zip((n for n, mark in enumerate(picture) if mark == "|"), flags, strict=True)
    ]
    events = [
        {"id": "ask", "character": "mei", "choices": {"text": "Open", "effects": {"set_flag": "one"}}},
        {"id": "end", "character": "mei", "ending": True, "prerequisites": {"held_items": "gem"}},
    ]
    return picture.replace("|", "."), {"characters": [{"id": "mei"}], "events": events}, *walls


@pytest.mark.parametrize(
    ("picture", "flags", "tile"),
    [
        (".@.m..|..........................g.\n##########......................###", ["one"], 9),
        (".@.m..|.......|...g.\n####################", ["one", "two"], 13),
    ],
)
def test_a_wall_that_the_story_opens_is_not_blamed_for_what_lies_beyond(tmp_path, picture, flags, tile):
    report = trial(tmp_path, *walls_then(picture, *flags), m=obj("Npc", "mei"))
    assert report.stuck.goal == 'the Pickup "gem"'
    assert tile_of(report) in (tile - 1, tile, tile + 1)


@pytest.mark.parametrize("is_sealed", [True, False])
def test_a_sealed_portal_is_named_although_the_world_map_goes_round_it(tmp_path, is_sealed):
    wall = obj("Solid", at=(200, -400), size=(32, 560 if is_sealed else 100))
    maps = {
        "field": tmx(">.@........p.\n#############", wall, sky=4, p=obj("Portal", "cave")),
        "cave": tmx(".@..>.\n######", sky=4),
    }
    report = playtest(Playthrough.new(make_game(tmp_path, maps=maps)))
    assert report.finished
    assert (
        report.as_json()["unreached"]
        == [{"level": "field", "position": [368, 160], "leads_to": "cave"}] * is_sealed
    )
    assert ('the only Portal to "cave"' in "".join(describe(report))) == is_sealed
