"""A level of several rooms, each `part_of` the first."""

import pytest

from kithway.bot import playtest
from kithway.check import check
from kithway.content import GameError
from kithway.play import Outing, Playthrough, Travel
from kithway.play.places import finds_in, level_of_step, levels_in_text
from kithway.play.visits import would_lose_progress
from kithway.world.happenings import Cleared
from tests.games import make_game, obj
from tests.play.rooms import RAT, room
from tests.playing import hold, of, reloaded, until

UNTIL_CLEARED = "{not: {cleared_levels: reeds}}"
FLOOR = "\n" + "#" * 40


def marsh(folder, game=None, far_end=None, **changes):
    """A home with Mei in it, and the reeds: a landing, a channel with a rat and a marble, and a far bank."""
    levels = {
        "home": {"kind": "home"},
        "reeds": {"clear": "exit", "motes": "#FFF4C8"},
        "channel": {"part_of": "reeds"},
        "bank": {"part_of": "reeds", "motes": "#000000"},
    }
    rat = obj("EnemySpawn", "rat", condition=UNTIL_CLEARED)
    maps = {
        "home": room(".@..m...>." + FLOOR, m=obj("Npc", "mei")),
        "reeds": room(".@" + "." * 36 + "e." + FLOOR, east="channel"),
        "channel": room(
            f".w..p{'.' * 25}r.......e.{FLOOR}", "reeds", "bank", r=rat, p=obj("Pickup", "marble")
        ),
        "bank": room(f".w....>{'.' * 30}x..{FLOOR}", west="channel", x=far_end or obj("Sign", "The end")),
    }
    whole = {
        "format": 2,
        "monsters": [RAT | {"hp": 1}],
        "characters": [{"id": "mei"}],
        "collections": [{"id": "junk", "name": "Junk"}],
        "items": [{"id": "marble", "name": "Marble", "category": "junk"}],
        "events": [{"id": "end", "ending": True, "prerequisites": {"cleared_levels": "reeds"}}],
        "levels": [{"id": id} | keys | changes.get(id, {}) for id, keys in levels.items()],
    }
    return make_game(folder, whole | (game or {}), maps=maps)


def in_the_reeds(game):
    play = Playthrough.new(game)
    play.act(Travel())
    play.act(Travel("reeds"))
    return play


def test_the_portal_in_its_last_room_clears_the_level_and_no_room_is_cleared_by_itself(tmp_path):
    play = in_the_reeds(marsh(tmp_path))
    assert of(Cleared, until(play, Cleared, move=1)) == [Cleared("reeds")]
    assert (play.world.level.id, play.story.state.cleared, play.story.state.hours) == ("bank", ["reeds"], 4)
    assert reloaded(play).story.state.cleared == ["reeds"]
    assert not would_lose_progress(play.world)


def test_leaving_from_a_later_room_loses_progress(tmp_path):
    play = in_the_reeds(marsh(tmp_path))
    assert not would_lose_progress(play.world)
    while play.world.level.id == "reeds":
        hold(play, move=1)
    assert would_lose_progress(play.world)


def test_on_the_world_map_they_are_one_place(tmp_path):
    game = marsh(tmp_path)
    assert [id for id, level in game.levels.items() if level.is_on_the_world_map] == ["home", "reeds"]
    assert finds_in(Playthrough.new(game), "reeds") == (0, 1)


def test_a_part_has_what_it_leaves_out_from_its_level(tmp_path):
    levels = marsh(tmp_path, reeds={"prerequisites": {"required_flags": "told"}}).levels
    assert (levels["channel"].motes, levels["bank"].motes) == ("#FFF4C8", "#000000")
    assert levels["bank"].prerequisites == levels["reeds"].prerequisites


def test_as_text_it_is_explored_room_by_room(tmp_path):
    play = Playthrough.new(marsh(tmp_path), mode="text")
    for level in ("reeds", "channel"):
        assert "bank" not in levels_in_text(play)
        assert not of(Cleared, play.act(Outing(level)))
    assert of(Cleared, play.act(Outing("bank"))) == [Cleared("reeds")]
    assert (play.story.state.cleared, play.story.state.hours) == (["reeds"], 4)


@pytest.mark.parametrize("ground", [True, False])
def test_it_is_proved_though_its_monsters_go_when_it_is_cleared(tmp_path, ground):
    report = check(marsh(tmp_path), ground=ground)
    assert (report.verdict, report.findings) == ("proved", [])


@pytest.mark.parametrize("events", [None, []])
def test_the_bot_walks_to_its_end(tmp_path, events):
    report = playtest(
        Playthrough.new(marsh(tmp_path, None if events is None else {"events": events})), everything=True
    )
    assert (report.stuck, report.as_json()["levels_cleared"]) == (None, ["reeds"])
    assert "bank" not in report.levels


def test_what_lies_beyond_the_portal_only_until_it_is_reached_is_not_proved(tmp_path):
    events = [
        {"id": "end", "ending": True},
        {"id": "read", "prerequisites": {"not": {"cleared_levels": "reeds"}}},
    ]
    report = check(marsh(tmp_path, {"events": events}, obj("Prop", "read")))
    assert report.verdict == "unknown"
    assert 'may pass the portal of "reeds"' in report.undecided[0]


def test_a_condition_on_a_part_is_told_to_name_the_whole(tmp_path):
    events = [{"id": "end", "ending": True, "prerequisites": {"cleared_levels": "bank"}}]
    assert '"bank" is a part of "reeds"' in check(marsh(tmp_path, {"events": events})).findings[0].message


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"reeds": {"clear": "fights"}}, 'give "reeds" the key "clear: exit"'),
        ({"channel": {"part_of": "bank"}}, 'name "reeds" instead'),
        ({"channel": {"part_of": "channel"}}, "a part of itself"),
        ({"channel": {"part_of": "reed"}}, '"reeds"'),
        ({"channel": {"position": [1, 2]}}, "take this out"),
        ({"channel": {"kind": "boss"}}, "take this out"),
        ({"bank": {"part_of": "home"}}, "needs a Portal"),
    ],
)
def test_slips(tmp_path, changes, advice):
    with pytest.raises(GameError) as error:
        marsh(tmp_path, **changes)
    assert any(advice in str(finding) for finding in error.value.findings)


@pytest.mark.parametrize(
    ("marks", "place"), [({"level": "bank"}, "reeds"), ({"character": "mei"}, "home"), ({}, None)]
)
def test_where_on_the_world_map_a_quest_leads(tmp_path, marks, place):
    step = {"text": "Go.", "done": {"done_events": "end"}, **marks}
    play = Playthrough.new(marsh(tmp_path, {"quests": [{"id": "go", "steps": [step]}]}))
    assert level_of_step(play, play.followed_quest.step) == place


def test_a_hero_who_is_inside_a_locked_level_can_walk_through_it(tmp_path):
    game = marsh(tmp_path, reeds={"prerequisites": {"required_flags": "told"}})
    assert of(Cleared, until(Playthrough.new(game, level="reeds"), Cleared, move=1)) == [Cleared("reeds")]
