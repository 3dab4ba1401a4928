"""What the checker says of small worlds, each with one thing to get right."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kithway.check import explore
from kithway.cli import build_app
from kithway.content import load_game
from tests.games import make_game, obj, tmx
from tests.play.rooms import room, rooms

WORLDS = Path(__file__).parents[4] / "shared" / "worlds"
END = {"id": "end", "character": "mei", "ending": True, "prerequisites": {"held_items": "gem"}}
GAME = {
    "movement": {"jumps": 1},
    "characters": [{"id": "mei"}],
    "items": [{"id": "gem", "giftable": False}, {"id": "key", "giftable": False}],
    "events": [END],
}
LEGEND = {
    "m": obj("Npc", "mei"),
    "g": obj("Pickup", "gem"),
    "k": obj("Pickup", "key"),
    "D": obj("Door", "key", size=(32, 2000), spends=True),
    "b": obj("Bed"),
}
FLAT = "\n" + "#" * 24


def hall(picture, *extra, **legend):
    return tmx(picture, *extra, sky=6, **LEGEND | legend)


def cliff(above, below, **legend):
    """Twelve tiles of ledge, and twelve of floor far beneath it."""
    rows = [above.ljust(24, "."), *["#" * 12 + "." * 12] * 14, "#" * 12 + below.ljust(12, "."), "#" * 24]
    return hall("\n".join(rows), **legend)


def checked(folder, picture, **game):
    return explore(rooms(folder, {"cave": picture}, GAME | game), 600)


def codes(report):
    return [finding.code for finding in report.findings]


def test_a_key_behind_its_own_door_is_shown_with_where_the_way_ends(tmp_path):
    first = checked(tmp_path, hall(".@..m.....D.....k...g" + FLAT)).findings[0]
    assert first.code == "unreachable_event" and first.sight.level == "cave"
    assert 250 < first.sight.way_ends[0] < 320


def test_a_find_left_above_a_drop_is_a_dead_end_with_a_route_to_it(tmp_path):
    (finding,) = checked(tmp_path, cliff(".@..g", "....m")).findings
    (step,) = finding.route
    assert (finding.code, step["go"], step["y"]) == ("dead_end", "cave", 704)
    assert 'no way leads to the Pickup "gem" at 144, 224 in "cave" from here' in finding.message


def test_a_route_opens_doors_and_throws_switches(tmp_path):
    gate = obj("Door", size=(32, 2000), opens_when="{required_flags: lever}")
    picture = hall(".D.k.G.s.@.m.D...g" + FLAT, G=gate, s=obj("Switch", "lever"))
    (finding,) = checked(tmp_path, picture).findings
    assert [next(iter(step)) for step in finding.route] == ["switch", "take_item", "open_door"]
    assert finding.route[-1] == {"open_door": 1, "level": "cave"}


def test_a_wall_that_comes_back_when_the_key_is_given_away_is_a_dead_end_in_format_1(tmp_path):
    wall = obj("Solid", size=(32, 2000), condition="{not: {held_items: key}}")
    gifts = {"items": [{"id": "gem"}, {"id": "key"}], "characters": [{"id": "mei", "gifts": {"key": 5}}]}
    game = make_game(tmp_path, GAME | gifts, maps={"cave": hall(".@.m.k...W....g" + FLAT, W=wall)})
    (finding,) = explore(game, 600).findings
    assert (finding.code, finding.route[-1]["event"]) == ("dead_end", "gift:mei:key")


def test_a_pit_that_only_the_world_map_leads_out_of_is_a_warning(tmp_path):
    maps = {"cave": cliff(".>.@..g..m", "")}
    report = explore(make_game(tmp_path, GAME, maps=maps), 600)
    assert (report.verdict, codes(report)) == ("proved", ["no_way_out"])
    assert "only by the pause menu's world map" in report.findings[0].message


def test_a_pit_with_no_way_out_at_all_is_a_dead_end(tmp_path):
    assert codes(checked(tmp_path, cliff(".@..g..m", ""))) == ["dead_end"]


def test_dying_leads_out_of_a_pit_with_spikes(tmp_path):
    report = checked(tmp_path, cliff(".@..g..m", "........^^"))
    assert (report.verdict, codes(report)) == ("proved", ["no_way_out"])
    assert "only by dying" in report.findings[0].message


def test_dying_is_no_sure_way_out_of_a_pit_with_a_checkpoint(tmp_path):
    report = checked(tmp_path, cliff(".@..g..m", "..c.....^^", c=obj("Checkpoint")))
    assert report.verdict == "unknown" and "whether dying leads out" in report.undecided[0]


@pytest.mark.slow
def test_drops_that_each_have_a_lever_and_a_gate_are_proved_however_many(tmp_path):
    floor, air = "#" * 10 + "..." + "#" * 5 + "..." + "#" * 4, "#" + "." * 23 + "#"
    picture = "\n".join(
        [".w.@.m" + "." * 17 + "e.", floor, *[air] * 9, "#............G.s...g....#", "#" * 25]
    )
    names = [f"room{number}" for number in range(12)]
    maps = {
        name: room(
            picture,
            west,
            east,
            obj("Ladder", at=(352, 288), size=(32, 352)),
            m=obj("Npc", "mei"),
            g=obj("Pickup", "gem"),
            s=obj("Switch", name),
            G=obj("Door", size=(32, 320), opens_when=f"{{required_flags: {name}}}"),
        )
        for west, name, east in zip([None, *names], names, [*names[1:], None], strict=False)
    }
    end = END | {"prerequisites": {"held_items": {"gem": len(names)}}}
    assert explore(rooms(tmp_path, maps, GAME | {"events": [end]}), 600).verdict == "proved"


@pytest.mark.parametrize(("bed", "verdict"), [("b", "proved"), (".", "unknown")])
def test_a_date_can_be_waited_for_only_with_a_bed(tmp_path, bed, verdict):
    in_winter = END | {"prerequisites": {"time_constraint": "winter"}}
    report = checked(tmp_path, hall(f".@...m....{bed}" + FLAT), events=[in_winter])
    assert report.verdict == verdict and all("put a bed within reach" in doubt for doubt in report.undecided)


@pytest.mark.parametrize(
    ("needed", "has_an_exit", "verdict"), [(1, False, "proved"), (3, False, "unknown"), (3, True, "proved")]
)
def test_monsters_come_back_only_for_a_hero_who_can_leave(tmp_path, needed, has_an_exit, verdict):
    picture = ".@..m.....r.........e..." + FLAT
    maps = {"cave": room(picture, None, "yard" * has_an_exit, m=LEGEND["m"], r=obj("EnemySpawn", "rat"))}
    maps |= {"yard": room("...w...." + FLAT, "cave")} if has_an_exit else {}
    game = {
        "monsters": [{"id": "rat", "name": "Rat", "hp": 5, "drops": "gem"}],
        "events": [END | {"prerequisites": {"held_items": {"gem": needed}}}],
    }
    assert explore(rooms(tmp_path, maps, GAME | game), 600).verdict == verdict


def test_a_trigger_that_may_be_unavoidable_gives_no_false_dead_end(tmp_path):
    gift = {"id": "gift", "choices": [{"text": "Oh", "effects": {"give_item": "gem"}}]}
    picture = cliff(".@......T", "....m", T=obj("Trigger", "gift", size=(32, 2000)))
    report = checked(tmp_path, picture, events=[END, gift])
    assert codes(report) == [] and all('the Trigger "gift"' in doubt for doubt in report.undecided)


@pytest.mark.parametrize(
    ("wanted", "verdict"), [("required_flags", "proved"), ("forbidden_flags", "unknown")]
)
def test_nothing_is_called_reachable_that_needs_a_trigger_to_be_put_off(tmp_path, wanted, verdict):
    alarm = {"id": "alarm", "choices": [{"text": "Oh", "effects": {"set_flag": "awake"}}]}
    events = [END, alarm, {"id": "chat", "character": "mei", "prerequisites": {wanted: "awake"}}]
    events += [
        {
            "id": "snore",
            "character": "mei",
            "prerequisites": {"any_of": [{"forbidden_flags": "awake"}, {"held_items": "gem"}]},
        }
    ]
    picture = hall(".@...T....m...g" + FLAT, T=obj("Trigger", "alarm", size=(32, 2000)))
    report = checked(tmp_path, picture, events=events)
    assert report.verdict == verdict and all('puts off "alarm"' in doubt for doubt in report.undecided)


def test_story_only_says_what_it_assumes(tmp_path):
    rooms(tmp_path, {"cave": hall(".@..m.....D.....k...g" + FLAT)}, GAME)

    def run(*options):
        return CliRunner().invoke(build_app(), ["check", str(tmp_path), *options])

    assert re.search(
        "^proved: .*, assuming that every place can be reached", run("--story-only").output, re.M
    )
    assert json.loads(run("--story-only", "--json").output)["ground"] is False
    whole = json.loads(run("--json").output)
    assert (whole["ground"], whole["verdict"], whole["findings"][0]["level"]) == (True, "faulty", "cave")


@pytest.mark.slow
@pytest.mark.skipif(not WORLDS.is_dir(), reason="the shared worlds are not here")
@pytest.mark.parametrize("answer", sorted(WORLDS.glob("*/expected.json")), ids=lambda path: path.parent.name)
def test_each_shared_world_gets_its_answer(answer):
    fault, report = json.loads(answer.read_bytes())["fault"], explore(load_game(answer.parent), 600)
    assert report.complete and (fault in codes(report) if fault else report.verdict == "proved")


@pytest.mark.parametrize(("others", "verdict"), [(["Not now"], "proved"), ([], "unknown")])
def test_a_talk_that_starts_again_and_again_can_be_put_off_by_a_choice_that_changes_nothing(
    tmp_path, others, verdict
):
    choices = [{"text": "Yes", "effects": {"set_flag": "asked"}}, *others]
    ask = {"id": "ask", "repeatable": True, "cooldown_hours": 0, "choices": choices}
    chat = {"id": "chat", "character": "mei", "prerequisites": {"forbidden_flags": "asked"}}
    picture = hall(".@...T....m...g" + FLAT, T=obj("Trigger", "ask", size=(32, 2000)))
    assert checked(tmp_path, picture, events=[END, ask, chat]).verdict == verdict


@pytest.mark.parametrize(("beyond", "verdict"), [("t", "proved"), (".", "unknown")])
def test_the_way_back_through_a_timed_door_needs_a_switch_of_its_own(tmp_path, beyond, verdict):
    gate = obj("Door", size=(32, 2000), opens_when="{required_flags: lever}")
    picture = hall(f".@.m.t.....G...{beyond}..g." + FLAT, G=gate, t=obj("Switch", "lever", seconds=3.0))
    report = checked(tmp_path, picture)
    assert report.verdict == verdict
    assert all('a race against the Switch "lever" at' in doubt for doubt in report.undecided)


@pytest.mark.parametrize(("picture", "verdict"), [("t" + "." * 30, "proved"), ("." * 30 + "t", "unknown")])
def test_a_toggle_beside_its_own_door_may_shut_the_hero_in(tmp_path, picture, verdict):
    gate = obj("Door", size=(32, 2000), opens_when="{required_flags: lever}")
    toggle = obj("Switch", "lever", toggle=True)
    report = checked(tmp_path, hall(f".@.m.{picture}.G......g.\n" + "#" * 46, G=gate, t=toggle))
    assert report.verdict == verdict
    assert all(doubt.endswith("move it further from there") for doubt in report.undecided)
