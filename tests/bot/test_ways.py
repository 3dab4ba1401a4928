"""Each kind of movement, on a map that cannot be finished without it."""

import pytest

from kithway.ground.stand_in import StandIn
from kithway.world.happenings import Fell, Jumped
from tests.bot.trials import GEM, Notes, tile_of, trial
from tests.games import obj
from tests.playing import of

MAPS = {
    "a slope up and down": r"""
        ......./###\.......
        .@..../#####\...g..
        ###################
    """,
    "a ledge of seven tiles": """
        ..........g.
        ........####
        ........####
        ........####
        ........####
        ........####
        ........####
        .@......####
        ############
    """,
    "a gap that takes a run-up and both jumps": """
        .@....................g.
        #######.............####
    """,
    "a ladder of platforms": """
        ..g......
        .===.....
        .........
        .........
        .........
        .........
        ......==.
        .........
        .........
        .........
        .........
        .==......
        .........
        .........
        .........
        .@.......
        #########
    """,
    "a trapdoor": """
        .@.......
        ####==###
        .........
        .........
        .........
        .........
        .g.......
        #########
    """,
    "round an overhang": """
        ..g.......
        ######....
        ..........
        ..........
        ..........
        .@........
        ##########
    """,
    "off a ledge and back under it": """
        .@.........
        ########...
        ...........
        ...........
        .g.........
        ######.....
    """,
    "a tunnel in the face of a cliff": """
        ......########
        ......########
        ..............
        ..............
        ............g.
        ......########
        ......########
        ......########
        ......########
        .@....########
        ##############
    """,
    "a gap under a low roof": """
        ################
        ................
        ................
        ................
        ................
        .@............g.
        ######....######
    """,
    "stepping stones": """
        .@..................................g.
        ###........#........#........#.....###
    """,
    "spikes": """
        .@......................g.
        #####^^^^^^###^^^^^^^#####
    """,
    "a shaft one body wide": """
        .@.......
        ####..###
        ####..###
        ####..###
        ####..###
        .........
        .........
        .g.......
        #########
    """,
}


@pytest.mark.parametrize("name", MAPS)
def test_it_gets_there_unhurt(tmp_path, name):
    report = trial(tmp_path, MAPS[name])
    assert report.stuck is None
    assert report.play.story.has_found("gem")
    assert report.levels["field"].damage == 0


def test_it_walks_where_it_need_not_jump(tmp_path):
    notes = Notes()
    trial(tmp_path, MAPS["a slope up and down"], observers=[notes])
    assert not of(Jumped, notes)


def test_it_gets_under_a_ramp_and_onto_it(tmp_path):
    ramp = obj("Platform", at=(128, 480), points="0,0 320,-280 448,-280 448,-272 320,-272 16,0")
    high = obj("Pickup", "pearl", at=(540, 190))
    items = [{"id": name, "name": name, "category": "gems"} for name in ("gem", "pearl")]
    report = trial(tmp_path, ".@..............g...\n" + "#" * 20, {"items": items}, ramp, high)
    assert report.play.story.progress("gems") == (2, 2)


@pytest.mark.parametrize("floor", ["####################", "######........######"])
def test_it_snatches_what_hangs_in_the_air(tmp_path, floor):
    notes = Notes()
    picture = ".........g..........\n" + "....................\n" * 6 + ".@..................\n" + floor
    report = trial(tmp_path, picture, g=obj("Pickup", "gem", size=(24, 24)), observers=[notes])
    assert report.finished
    assert not of(Fell, notes)


def test_it_goes_through_spikes_when_there_is_no_other_way(tmp_path):
    picture = """
        ################
        ................
        ................
        .@............g.
        #####^^^^^######
    """
    report = trial(tmp_path, picture)
    assert report.finished
    assert report.levels["field"].damage > 0


@pytest.mark.parametrize(
    ("game", "finishes"),
    [
        ({}, False),
        ({"movement": {"jumps": 3}}, True),
        ({"movement": {"gravity": 900}}, True),
        ({"roles": [{"id": "hare", "name": "Hare", "attributes": {"speed": 60}}]}, True),
    ],
)
def test_how_far_it_can_jump_is_the_games_own_affair(tmp_path, game, finishes):
    report = trial(tmp_path, ".@.........................g.\n########.................####", game)
    assert report.finished == finishes
    assert finishes or tile_of(report) == 7


def test_boots_found_on_the_way_open_a_gap(tmp_path):
    items = [
        {"id": "gem", "name": "Gem", "category": "gems"},
        {"id": "boots", "name": "Boots", "gear": {"slot": "boots", "speed": 60}},
    ]
    picture = ".@..b......................g.\n########.................####"
    assert trial(tmp_path, picture, {"items": items}, b=obj("Container", "boots")).finished


def test_it_does_what_is_above_before_a_drop_that_has_no_way_back(tmp_path):
    above = "g..............................@....\n" + "#" * 33 + "...\n"
    picture = above + ("#" * 33 + "...\n") * 9 + ("." * 36 + "\n") * 3 + "." * 28 + ">..p....\n" + "#" * 36
    items = [{"id": name, "name": name, "category": "gems"} for name in ("gem", "pearl")]
    report = trial(tmp_path, picture, {"items": items}, p=obj("Pickup", "pearl"))
    assert report.play.story.state.finds == ["gem", "pearl"]
    assert report.play.story.state.hours == 0, "it did not have to come back"


def test_a_row_of_hanging_pickups_is_not_rehearsed_anew_for_each_one_taken(tmp_path, monkeypatch):
    attempts, attempt = [], StandIn.attempt
    monkeypatch.setattr(StandIn, "attempt", lambda *args: attempts.append(1) or attempt(*args))
    items = [{"id": f"coin{n}", "name": "Coin", "category": "coins"} for n in range(12)]
    coins = [obj("Pickup", f"coin{n}", at=(200 + 200 * n, 240), size=(32, 32)) for n in range(12)]
    game = {"collections": [{"id": "coins", "name": "Coins"}], "items": items}
    assert trial(tmp_path, ".@\n" + "#" * 84, game, *coins).finished
    assert len(attempts) < 5 * len(coins)


@pytest.mark.parametrize("x", [29, 35, 39])
def test_a_hero_too_quick_to_stop_on_a_pixel_still_leaps(tmp_path, x):
    coin = obj("Pickup", "gem", at=(x, 240), size=(32, 32))
    movement = {"acceleration": 5000, "run_speed": 510}
    assert trial(tmp_path, ".@\n" + "#" * 20, GEM | {"movement": movement}, coin).finished
