"""The bot in games of rooms, doors, aids and abilities."""

import json
import re

import pytest

from benchmarks.playtest_scaling import levels
from kithway.bot import itinerary, playtest
from kithway.check import check, find_route
from kithway.content import load_game
from kithway.play import Playthrough, replay
from tests.bot.keep import write_keep
from tests.games import make_game, obj, tmx
from tests.play.rooms import room, rooms, world_file

QUEST = {
    "movement": {"jumps": 1},
    "characters": [{"id": "mei"}],
    "items": [
        {"id": "gem", "name": "Gem"},
        {"id": "key", "name": "Key"},
        *({"id": name, "name": name, "grants": name} for name in ("air_jump", "dash", "wall_jump")),
    ],
    "events": [
        {
            "id": "end",
            "name": "End",
            "character": "mei",
            "ending": True,
            "prerequisites": {"held_items": "gem"},
        }
    ],
    "monsters": [{"id": "rat", "name": "Rat", "hp": 10}],
}
LEGEND = {
    "m": obj("Npc", "mei"),
    "g": obj("Pickup", "gem"),
    "k": obj("Pickup", "key"),
    "J": obj("Pickup", "air_jump"),
    "S": obj("Spring"),
    "r": obj("EnemySpawn", "rat"),
    "c": obj("Crumbling", size=(64, 32)),
    "D": obj("Door", "key", size=(32, 800), spends=True),
    "B": obj("Breakable", size=(32, 800), hp=30),
    "G": obj("Door", size=(32, 800), opens_when="{required_flags: lever}"),
    "s": obj("Switch", "lever"),
}


def ladder(tiles):
    return obj("Ladder", size=(32, 32 * tiles))


def ferry(at, path, **properties):
    """The path comes first, so that its id is known: `tmx` numbers these after the picture's objects."""
    return obj(at=at, points=path), obj("MovingPlatform", at=at, size=(96, 16), **properties)


def hall(picture, *extra, sky=8, **legend):
    text = tmx(picture, *extra, sky=sky, **LEGEND | legend).replace("<polygon", "<polyline", len(extra))
    return link_paths(text)


def link_paths(text):
    """Each moving platform follows the line that comes just before it."""
    for id in re.findall(r'<object id="(\d+)" name="" type="MovingPlatform"', text):
        start = text.index("<properties>", text.index(f'<object id="{id}" '))
        start += len("<properties>")
        text = f'{text[:start]}<property name="path" type="object" value="{int(id) - 1}"/>{text[start:]}'
    return text


def played(folder, maps, game=None, files=None, **levels):
    play = Playthrough.new(rooms(folder, maps, QUEST | (game or {}), files, **levels))
    recording = play.record()
    report = playtest(play)
    assert replay(play.game, recording).state_hash() == play.state_hash()
    assert report.finished == play.story.has_ended
    return report


ONE_ROOM = {
    "a ladder up and down": hall(
        """
        ......g...
        ......####
        ......####
        ......####
        ......####
        ......####
        ......####
        .@.m.L####
        ##########
        """,
        L=ladder(7),
    ),
    "from ladder to ladder over a pit": hall(
        """
        .@.m....L....L....L.....g.
        #####..................###
        """,
        L=ladder(5),
    ),
    "a find half way up a ladder": hall(
        ".@.m...L..\n##########", obj("Pickup", "gem", at=(224, 60), size=(32, 32)), sky=14, L=ladder(14)
    ),
    "a spring to a ledge": hall(
        """
        .......g..
        .......===
        ..........
        ..........
        ..........
        ..........
        ..........
        .@.m.S....
        ##########
        """
    ),
    "a find above a spring": hall(
        ".@.m...S..\n##########", obj("Pickup", "gem", at=(224, 60), size=(32, 32)), sky=12
    ),
    "ledges that crumble, there and back": hall(
        """
        .@.m......................g.
        #####...c.....c.....c....###
        """
    ),
    "a lift": hall(
        ".@.m......\n##########",
        *ferry((160, 470), "0,0 0,-380"),
        obj("Pickup", "gem", at=(290, 90)),
        obj("Platform", at=(260, 90), size=(60, 8)),
        sky=14,
    ),
    "from one ferry to another": hall(
        ".@.m" + "." * 36 + "g.\n#####" + "." * 34 + "###",
        *ferry((160, 288), "0,0 380,0", speed=200),
        *ferry((700, 288), "0,0 430,0", speed=170),
    ),
    "a wall to break": hall(".@.m...B..g.\n############"),
    "a lever behind a locked door": hall(".s.D.@.m.k.G.g.\n###############"),
    "a timed switch": hall(".@.m.t.....G.g.t.\n#################", t=obj("Switch", "lever", seconds=2)),
    "a toggle that shuts the way back": hall(
        ".m.H.@.t.G.g.\n#############",
        t=obj("Switch", "lever", toggle=True),
        H=obj("Door", size=(32, 800), opens_when="{forbidden_flags: lever}"),
    ),
    "the boots that lead out of the pit are fetched too": hall(
        """
        .@.m..........
        #####.........
        #####.........
        #####.........
        #####.........
        #####.........
        #####..g.....J
        ##############
        """
    ),
    "the key before the drop": hall(
        """
        .k.....@..........
        #########.........
        #########.........
        #########.........
        #########.........
        #########.........
        #########.g..D..m.
        ##################
        """
    ),
    "the door with a second key behind it first": hall(".g.D.@.m.k.D.k.\n###############"),
    "a bridge that a lever brings": hall(
        ".@.m.s..............g.\n######.............###",
        obj("Solid", at=(192, 288), size=(416, 32), condition="{required_flags: lever}"),
    ),
    "a pot with the gem in it": hall(".@.m.r..p.\n##########", p=obj("Breakable", item="gem", once=True)),
}


QUICK = (
    "a ladder up and down",
    "a spring to a ledge",
    "a lift",
    "a wall to break",
    "the key before the drop",
)


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n in QUICK else pytest.mark.slow) for n in ONE_ROOM]
)
def test_it_finishes(tmp_path, name):
    assert played(tmp_path, {"hall": ONE_ROOM[name]}).stuck is None


def test_it_breaks_a_wall_with_the_one_skill_that_can(tmp_path):
    game = {
        "roles": [{"id": "hero", "name": "Hero", "skills": "bomb"}],
        "skills": [{"id": "bomb", "strike": {}}],
    }
    wall = obj("Breakable", size=(32, 800), skill="bomb", once=True)
    assert played(tmp_path, {"hall": hall(".@.m...W..g.\n############", W=wall)}, game).stuck is None


def test_it_answers_an_event_that_a_place_begins(tmp_path):
    offer = {
        "id": "offer",
        "name": "Offer",
        "choices": [{"text": "No"}, {"text": "Yes", "effects": {"give_item": "key"}}],
    }
    game = {"events": [*QUEST["events"], offer, {"id": "noise", "name": "Noise", "intro": "Boo."}]}
    legend = {"T": obj("Trigger", "offer", size=(32, 400)), "N": obj("Trigger", "noise", size=(32, 400))}
    report = played(tmp_path, {"hall": hall(".T.@.m.N.D.g.\n#############", **legend)}, game)
    assert (report.stuck, report.play.story.times_done("noise")) == (None, 1)


@pytest.mark.slow
def test_it_goes_up_and_down_between_maps_that_touch(tmp_path):
    maps = {
        "low": hall(".@.m...L....\n############", L=ladder(9)),
        "shaft": hall(".......L....", sky=9, L=ladder(10)),
        "top": hall("............\n######...###", obj("Ladder", at=(224, 288), size=(32, 32))),
        "east": hall("..r......g..\n############"),
    }
    places = world_file(low=(0, 640), shaft=(0, 320), top=(0, 0), east=(384, 0))
    assert played(tmp_path, maps, {"world": "maps/all.world"}, places).stuck is None


def test_it_jumps_up_through_an_exit_and_drops_back(tmp_path):
    maps = {
        "low": hall("....====....\n............\n............\n.@.m........\n############", sky=4),
        "high": hall("..........g.\n#####..#####"),
    }
    places = world_file(low=(0, 320), high=(0, 0))
    assert played(tmp_path, maps, {"world": "maps/all.world"}, places).stuck is None


def test_it_uses_doors_portals_and_the_world_map_as_the_game_allows(tmp_path):
    maps = {
        "town": hall(".@.m.d.\n#######", d=obj("Exit", "inn")),
        "inn": hall(".@.d.k.\n#######", d=obj("Exit", "town")),
        "cave": hall(".@.r.D.g.>.\n###########"),
    }
    report = played(
        tmp_path, maps, {"world_map": {"travel": "homes"}}, town={"kind": "home"}, cave={"kind": "level"}
    )
    assert (report.stuck, report.play.story.has_cleared("cave")) == (None, True)


def test_it_walks_to_a_bed_when_the_story_must_wait(tmp_path):
    end = QUEST["events"][0] | {"prerequisites": {"days": 3}}
    maps = {
        "one": room(".@.m...e.\n#########", None, "two", **LEGEND),
        "two": room(".w..b.\n######", "one", b=obj("Bed")),
    }
    report = played(tmp_path, maps, {"events": [end]})
    assert (report.stuck, report.play.story.day) == (None, 3)


def test_it_says_which_room_no_exit_leads_to(tmp_path):
    report = played(tmp_path, {"one": hall(".@.m.\n#####"), "island": hall(".@.g.\n#####")})
    assert (report.stuck.reason, report.stuck.goal) == ("cut_off", 'the level "island"')


@pytest.mark.slow
def test_it_gives_up_on_a_timed_switch_that_is_too_quick(tmp_path):
    quick = obj("Switch", "lever", seconds=0.2)
    assert not played(tmp_path, {"hall": hall(".@.m.t.........G.g.\n###################", t=quick)}).finished


def test_each_shared_world_is_finished_if_it_can_be_and_not_otherwise(shared):
    folders = [file.parent for file in sorted((shared / "worlds").glob("*/expected.json"))]
    expected = {f.name: json.loads((f / "expected.json").read_bytes())["bot_finishes"] for f in folders}
    assert {f.name: playtest(Playthrough.new(load_game(f))).finished for f in folders} == expected != {}


@pytest.mark.parametrize(
    ("picture", "verdict"), [(".@.m.D.k.g.", "faulty"), (".@.m.G.s.g.", "faulty"), (".@.m.....gJ", "proved")]
)
def test_check_knows_what_a_door_or_an_ability_decides(tmp_path, picture, verdict):
    maps, game = {"hall": hall(f"{picture}\n###########")}, QUEST | {"world_map": {}}
    assert check(rooms(tmp_path, maps, game, hall={"kind": "level"})).verdict == verdict


def test_it_leaves_a_room_and_comes_back_to_hunt_again(tmp_path):
    end = QUEST["events"][0] | {"prerequisites": {"held_items": {"gem": 3}}}
    game = {"events": [end], "monsters": [QUEST["monsters"][0] | {"drops": "gem"}]}
    maps = {
        "one": room(".@.m...e.\n#########", None, "two", **LEGEND),
        "two": room(".w....r.\n########", "one", **LEGEND),
    }
    assert played(tmp_path, maps, game).stuck is None


@pytest.mark.slow
def test_it_calls_a_room_too_hard_when_dying_there_keeps_sending_it_back(tmp_path):
    ogre = {"id": "rat", "name": "Ogre", "hp": 1e6, "strength": 1e4, "drops": "gem"}
    maps = {
        "one": room(".@.m.e.\n#######", None, "two", **LEGEND),
        "two": room(".w..r.\n######", "one", **LEGEND),
    }
    assert played(tmp_path, maps, {"monsters": [ogre]}).stuck.reason == "too_hard"


def test_it_opens_what_it_can_and_is_stuck_at_the_gap_two_rooms_short_of_its_goal(tmp_path):
    maps = {
        "one": room(".@.m.k.D..e.\n############", None, "two", **LEGEND),
        "two": room(".w..s..G..................e.\n###########..............###", "one", "three", **LEGEND),
        "three": room(".w..e.\n######", "two", "four"),
        "four": room(".w..g.\n######", "three", **LEGEND),
    }
    stuck = played(tmp_path, maps).stuck
    assert (stuck.level, stuck.goal, stuck.reason) == ("two", 'the Exit "three"', "out_of_reach")
    assert stuck.position[0] // 32 in (10, 11)


def test_an_exit_that_it_never_needs_is_named_if_there_is_no_way_to_it(tmp_path):
    wall = obj("Solid", at=(256, -400), size=(32, 700))
    maps = {
        "one": room(".@.m.g......e.\n##############", None, "two", wall, **LEGEND),
        "two": room(".w.\n###", "one"),
    }
    report = played(tmp_path, maps)
    assert (report.stuck, [way.leads_to for way in report.unreached]) == (None, ["two"])


def test_a_long_route_is_not_planned_anew_after_every_level(tmp_path, monkeypatch):
    game, maps = levels(24)
    plans = []
    monkeypatch.setattr(itinerary, "find_route", lambda *a, **k: plans.append(1) or find_route(*a, **k))
    assert playtest(Playthrough.new(make_game(tmp_path, game, maps=maps))).finished
    assert len(plans) <= 12


@pytest.mark.slow
def test_it_finishes_a_keep_of_eight_rooms_with_every_aid_and_ability(tmp_path):
    charted = []
    play = Playthrough.new(load_game(write_keep(tmp_path)))
    report = playtest(play, everything=True, on_charting=lambda *counts: charted.append(counts))
    assert charted == [(done, 8) for done in range(9)]
    assert (report.stuck, report.unreached, len(report.levels)) == (None, [], 8)
