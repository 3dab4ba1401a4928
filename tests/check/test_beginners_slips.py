"""Slips that a first game is likely to have. Each gets one message, which says what to do."""

import pytest

from kithway.bot import playtest
from kithway.check import check
from kithway.check.lint import lint
from kithway.content import GameError, load_game
from kithway.play import Outing, Playthrough, restore
from tests.games import make_game, obj, tmx, write_game
from tests.play.rooms import room, rooms

HALL = ".w.@......e.\n############"
MEI = {"format": 2, "characters": [{"id": "mei"}]}


def node(body, headers="character: mei\n"):
    return {"content/story.yarn": f"title: hello\n{headers}---\n{body}\n===\n"}


def errors(*arguments, **options):
    with pytest.raises(GameError) as error:
        make_game(*arguments, **options)
    return error.value.findings


def test_a_forgotten_format_is_one_error(tmp_path):
    write_game(tmp_path, {"on_start": "hello"}, files=node("Hello.", ""))
    with pytest.raises(GameError) as error:
        load_game(tmp_path)
    assert [finding.code for finding in error.value.findings] == ["needs_format"]


@pytest.mark.parametrize(("name", "codes"), [("dout", ["unused"]), ("doubt", []), ("weather", [])])
def test_a_variable_that_is_set_under_a_wrong_name(tmp_path, name, codes):
    body = f"<<set ${name} += 1>>\nMei: You have doubted me {{$doubt}} times."
    game = make_game(tmp_path, MEI | {"variables": [{"id": "doubt"}]}, files=node(body))
    assert [finding.code for finding in lint(game)] == codes


@pytest.mark.parametrize(
    ("thing", "advice"),
    [
        (obj("Door", at=(96, 0), size=(32, 96), opens_when="sluice"), "{required_flags: sluice}"),
        (obj("MovingPlatform", at=(96, 0), size=(96, 16), path="rope"), "the id of a polyline"),
    ],
)
def test_a_word_where_more_is_needed(tmp_path, thing, advice):
    assert advice in errors(tmp_path, {"format": 2}, maps={"hall": room(HALL, None, None, thing)})[0].message


def test_all_that_lies_beyond_one_gap_is_one_error(tmp_path):
    chasm = ".@." + "." * 40 + ".a.b.\n###" + "." * 40 + "#####"
    items = [{"id": id, "name": id, "category": "pages"} for id in "ab"]
    game = {"format": 2, "collections": [{"id": "pages", "name": "Pages"}], "items": items}
    maps = {"shore": tmx(chasm, sky=8, a=obj("Pickup", "a"), b=obj("Pickup", "b"))}
    findings = [f for f in check(make_game(tmp_path, game, maps=maps)).findings if f.severity == "error"]
    assert [finding.because is None for finding in findings] == [True, False]


def test_a_room_that_only_the_menu_leads_out_of(tmp_path):
    maps = {"one": room(HALL, east="two"), "two": room(HALL)}
    game = rooms(tmp_path, maps, {"world_map": {}, "monsters": []}, one={"kind": "home"})
    assert [(finding.code, finding.subject) for finding in check(game).findings] == [("no_way_out", "two")]


def test_as_text_exploring_a_room_sets_off_its_trigger(tmp_path):
    maps = {"one": room(HALL, None, None, obj("Trigger", "hello", at=(200, 0), size=(32, 300)))}
    play = Playthrough.new(rooms(tmp_path, maps, files=node("A gull cries.", "")), mode="text")
    play.act(Outing("one"))
    assert [said.text for said in play.dialogue.lines] == ["A gull cries."]


@pytest.mark.parametrize(
    ("body", "headers", "is_a_gap"),
    [
        ("<<bonus speed 3>>", "", True),
        ("<<bonus speed 3>>", "repeatable: true\n", False),
        ("<<bonus speed 3>>\n-> Again\n    <<jump hello>>\n-> Enough", "", False),
        ("<<bonus speed {dice(3)}>>", "", False),
    ],
)
def test_speed_from_a_script_widens_jumps_only_as_often_as_it_can_be_had(tmp_path, body, headers, is_a_gap):
    chasm = ".@.m" + "." * 40 + ".a.\n####" + "." * 40 + "###"
    items = {"collections": [{"id": "pages", "name": "P"}], "items": [{"id": "a", "category": "pages"}]}
    maps = {"shore": tmx(chasm, sky=8, a=obj("Pickup", "a"), m=obj("Npc", "mei"))}
    game = make_game(tmp_path, MEI | items, maps=maps, files=node(body, f"character: mei\n{headers}"))
    assert check(game).verdict == ("faulty" if is_a_gap else "unknown")


@pytest.mark.parametrize(("needs", "verdict"), [({}, "proved"), ({"held_items": "soup"}, "unknown")])
def test_a_lucky_drop_of_a_fight_won_once_leaves_open_only_what_needs_it(tmp_path, needs, verdict):
    game = MEI | {
        "items": [{"id": "soup", "name": "Soup", "potion": {"hp": 9}}],
        "monsters": [{"id": "rat", "name": "Rat", "drops": {"soup": 0.1}}],
        "events": [{"id": "end", "ending": True, "prerequisites": needs}],
    }
    maps = {
        "hall": tmx(".@.m..r.>\n#########", sky=8, m=obj("Npc", "mei"), r=obj("EnemySpawn", "rat", once=True))
    }
    assert check(make_game(tmp_path, game, maps=maps)).verdict == verdict


def test_a_save_from_before_the_opening_was_written_counts_it_as_played(tmp_path):
    events = {"events": [{"id": "end", "ending": True}]}
    maps = {"hall": tmx(".@.m\n####", sky=8, m=obj("Npc", "mei"))}
    old = Playthrough.new(make_game(tmp_path / "old", MEI | events, maps=maps))
    game = make_game(tmp_path / "new", MEI | events | {"on_start": "hello"}, maps=maps, files=node("Hi.", ""))
    play = restore(game, old.snapshot())
    assert (play.story.times_done("hello"), play.state.conversation) == (1, None)
    assert playtest(play).finished
