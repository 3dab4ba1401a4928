"""What can be wrong with exits, entrances and the world file."""

import json

import pytest

from kithway.check.lint import lint
from kithway.content import GameError
from tests.games import make_game, obj, tmx
from tests.play.rooms import room, rooms, world_file

HALL = ".w.@......e.\n############"
BARE = tmx("....\n####", sky=8)


def faults(*arguments, **options):
    with pytest.raises(GameError) as error:
        rooms(*arguments, **options)
    return [str(finding) for finding in error.value.findings]


@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (
            obj("Exit", "two", at=(99, 288), entrance="wset"),
            'in "two", unknown entrance "wset"; did you mean "west"?',
        ),
        (obj("Portal", "two", at=(99, 288), entrance="x"), 'in "two", unknown entrance "x"'),
        (obj("Exit", "tow", at=(99, 288)), 'did you mean "two"'),
        (obj("Exit", at=(99, 288)), "name the object after its level"),
        (obj("Portal", at=(99, 288), entrance="west"), 'an "entrance" but no "level"'),
        (obj("Portal", at=(99, 288)), "the world map, which has no level on it"),
        (obj("Entrance", "pit", at=(99, 315)), "inside a wall"),
        (obj("Entrance", "west", at=(99, 288)), "an entrance of the same name"),
        (obj("Entrance", "far", at=(9999, 288)), "outside the map"),
        (obj("Entrance", at=(99, 288)), "name the object after its id"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_object(tmp_path, thing, message):
    first, *_ = faults(tmp_path, {"one": room(HALL, None, None, thing), "two": room(HALL)})
    assert "maps/one.tmx:7" in first and f"{thing.kind}" in first and "(id 4" in first
    assert message in first


def test_only_the_level_where_the_game_starts_needs_a_spawn_beside_its_entrances(tmp_path):
    no_spawn = room(".w..\n####")
    assert rooms(tmp_path / "a", {"one": room(HALL), "two": no_spawn}).layouts["two"].start == (48, 288)
    assert "the game starts here" in faults(tmp_path / "b", {"one": no_spawn})[0]
    assert "has no start" in faults(tmp_path / "c", {"one": room(HALL), "two": BARE})[0]


def test_clear_exit_needs_a_portal(tmp_path):
    assert "needs a Portal" in faults(tmp_path, {"one": room(HALL)}, one={"clear": "exit"})[0]


def test_in_format_1_an_exit_is_only_a_decoration(tmp_path):
    assert rooms(tmp_path, {"one": room(HALL, "nowhere")}, {"format": 1}).layouts["one"].things == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ('{"maps": [', "cut short"),
        ('{"type": "map"}', "a Tiled world is needed"),
        ("{}", 'has no "maps"'),
        ('{"maps": [{"fileName": "three.tmx"}]}', '"three.tmx" is missing'),
        ('{"maps": [{"fileName": "one.tmx", "x": "left"}]}', '"x" must be a number'),
        ('{"maps": [{"fileName": "one.tmx"}, {"fileName": "one.tmx", "x": 9}]}', "only one place"),
        ('{"patterns": [{"regexp": "("}]}', "a regular expression"),
        ('{"patterns": [{"regexp": "(o)(n)e"}]}', "whole numbers"),
    ],
)
def test_a_bad_world_file_is_the_only_fault_reported(tmp_path, text, message):
    maps, files = {"one": room(HALL), "two": BARE}, {"maps/all.world": text}
    (fault,) = faults(tmp_path, maps, {"world": "maps/all.world"}, files)
    assert "maps/all.world:1" in fault and message in fault


def test_a_world_file_may_place_maps_by_a_pattern(tmp_path):
    pattern = {"regexp": r"r(\d+)_(\d+)\.tmx", "multiplierX": 384, "multiplierY": 320, "offsetX": -5}
    files = {"maps/all.world": json.dumps({"patterns": [pattern], "type": "world"})}
    game = rooms(tmp_path, {"r0_0": room(HALL), "r1_0": BARE}, {"world": "maps/all.world"}, files)
    assert game.placement == {"r0_0": (-5, 0), "r1_0": (379, 0)}
    assert [use.travels.level for _, use in game.layouts["r1_0"].uses()] == ["r0_0"]


def test_an_exit_drawn_at_an_edge_takes_the_place_of_the_seam_there(tmp_path):
    maps = {"one": room(HALL, None, "far"), "two": BARE, "far": room(HALL)}
    game = rooms(tmp_path, maps, {"world": "maps/all.world"}, world_file(one=(0, 0), two=(384, 0)))
    assert [use.travels.level for _, use in game.layouts["one"].uses()] == ["far"]


def test_lint_passes_over_the_seams_which_no_author_drew(tmp_path):
    maps = {"one": tmx(".@......\n" + "####..##\n" * 9, sky=4), "two": BARE}
    game = rooms(tmp_path, maps, {"world": "maps/all.world"}, world_file(one=(0, 0), two=(128, 448)))
    assert [use.travels.level for _, use in game.layouts["one"].uses()] == ["two"]
    assert [finding.subject for finding in lint(game)] == ["rat"]


def test_from_format_2_a_start_may_be_sunk_in_the_floor_but_not_in_a_wall(tmp_path):
    def under(height):
        return {"one": room(HALL, None, None, obj("Solid", at=(96, 288 - height), size=(32, height)))}

    assert rooms(tmp_path / "floor", under(30)).layouts["one"].start == (112, 258)
    (fault,) = faults(tmp_path / "wall", under(200))
    assert "maps/one.tmx:5: PlayerSpawn (id 2" in fault and "inside a wall" in fault
    assert make_game(tmp_path / "old", maps=under(200)).layouts["one"].start == (112, 88)
