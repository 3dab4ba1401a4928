"""Talks that never end, things that can be had only once, and naming the one cause of many findings."""

import pytest
import yaml
from typer.testing import CliRunner

from kithway.bot import playtest
from kithway.check import check, explore
from kithway.check.explorer import ROUNDS
from kithway.cli import build_app
from kithway.play import Playthrough
from tests.check.test_explorer import MEI, NPC, faults, level
from tests.games import make_game, obj, tmx
from tests.play.rooms import room, rooms


@pytest.fixture
def game(tmp_path):
    return lambda text, **maps: make_game(tmp_path, MEI | yaml.safe_load(text), maps=maps)


@pytest.mark.parametrize(
    ("first", "follows"),
    [
        ("{id: hello, ending: true}", []),
        ("{id: hello}", []),
        ("{id: hello}, {id: bye, ending: true, prerequisites: {done_events: hello}}", ["dead_end"]),
    ],
    ids=["after the ending", "with no ending", "before the ending"],
)
def test_a_talk_that_goes_round_until_a_fee_is_paid_is_endless(game, first, follows):
    found = faults(
        game(f"""
        items: {{id: pearl}}
        events: [{first},
          {{id: dive, choices: {{text: x, effects: {{give_item: pearl}}}}}},
          {{id: gate, prerequisites: {{done_events: hello}}, choices: {{text: x, next_event: fee}}}},
          {{id: fee, choices: [{{text: x, effects: {{take_item: pearl}}}}, {{text: y, next_event: fee}}]}}]
        """)
    )
    talk = found.pop(("endless_talk", "fee"))
    assert (talk.severity, [step["event"] for step in talk.route]) == ("error", ["hello", "gate"])
    assert [(finding.code, finding.because) for finding in found.values()] == [(c, talk) for c in follows]


def test_a_talk_that_goes_round_is_no_fault_if_the_fee_is_always_at_hand(game):
    assert not faults(
        game("""
        items: {id: pearl}
        events:
          - {id: gate, choices: {text: x, effects: {give_item: pearl}, next_event: fee}}
          - {id: fee, choices: [{text: x, effects: {take_item: pearl}}, {text: y, next_event: fee}]}
        """)
    )


UNTIL_CLEARED = {"not": {"cleared_levels": "den"}}


@pytest.mark.parametrize(
    ("den", "wolf"), [({}, {"condition": UNTIL_CLEARED}), (UNTIL_CLEARED, {})], ids=["boss", "level"]
)
def test_a_drop_can_be_left_behind_where_the_boss_or_the_level_goes_once_cleared(game, den, wolf):
    text = f"""
        items: {{id: fang}}
        monsters: {{id: wolf, name: Wolf, hp: 5, drops: fang}}
        levels: [{{id: home, kind: home}}, {{id: den, prerequisites: {den}}}]
        events: {{id: bye, ending: true, prerequisites: {{held_items: fang}}}}
    """
    home = tmx("\n.@..m..>.\n#########", m=obj("Npc", "mei"), sky=4)
    lair = tmx("\n.@.....w....>.\n##############", w=obj("EnemySpawn", "wolf", **wolf), sky=4)
    loaded = game(text, home=home, den=lair)
    (finding,) = faults(loaded).values()
    assert finding.code == "dead_end" and 'the drop of "fang"' in finding.message
    assert finding.route[-2:] == ({"clear_level": "den"}, {"leave_level": "den"})
    assert playtest(Playthrough.new(loaded)).finished


def test_a_goal_that_only_an_uncertain_move_leads_to_is_given_up_early_with_advice(tmp_path):
    story = MEI | {
        "items": [{"id": "gem"}],
        "monsters": [{"id": "rat", "name": "Rat", "hp": 5, "drops": "gem"}],
        "events": [{"id": "bye", "prerequisites": {"held_items": {"gem": 3}}}],
    }
    cave = room(".@..m.....r...\n##############", m=obj("Npc", "mei"), r=obj("EnemySpawn", "rat"))
    rounds = []
    (doubt,) = explore(rooms(tmp_path, {"cave": cave}, story), 600, lambda *_: rounds.append(1)).undecided
    assert doubt.startswith('whether any play reaches the event "bye": it depends on how much "gem"')
    assert doubt.endswith("put the item in a container") and len(rounds) < ROUNDS


def test_a_wrong_where_is_one_error_at_that_line_and_the_rest_is_folded_under_it(tmp_path):
    text = """
        characters: [{id: mei, name: Mei}]
        events:
          - {id: bye, ending: true, prerequisites: {done_events: walk}}
          - {id: walk, prerequisites: {required_stage: acquaintance}}
          - id: meet
            character: mei
            where: hill
            choices: {text: x, effects: {affinity_change: 30, unlock_milestone: first_meaningful_interaction}}
    """
    report = check(make_game(tmp_path, text, maps={"home": level(NPC), "hill": level()}))
    errors = [finding for finding in report.as_json()["findings"] if finding["severity"] == "error"]
    cause = {"code": "unreachable_event", "subject": "meet"}
    assert (errors[0]["subject"], errors[0]["line"]) == ("meet", 7)
    assert [error.get("because") for error in errors] == [None, cause, cause]
    assert all(error["message"].endswith("there is no such Npc") for error in errors)
    printed = CliRunner().invoke(build_app(), ["check", str(tmp_path)]).stdout
    assert printed.count(": error: ") == 1 and "and so 2 more events" in printed


def test_the_only_key_is_said_to_be_spent_where_it_was(game):
    (finding,) = faults(
        game("""
        items: {id: key}
        events:
          - {id: find, choices: {text: x, effects: {give_item: key}}}
          - {id: shed, choices: {text: x, effects: {take_item: key, set_flag: in_shed}}}
          - {id: hall, choices: {text: x, effects: {take_item: key, set_flag: in_hall}}}
          - {id: drawer, prerequisites: {required_flags: in_hall},
             choices: {text: x, effects: {give_item: {key: 2}}}}
          - {id: tower, ending: true, prerequisites: {done_events: drawer}}
        """)
    ).values()
    assert finding.message.endswith('the last one was spent at "shed", and it cannot be had again')


def test_nothing_is_said_of_a_stage_that_nothing_asks_for(tmp_path):
    text = """
        characters: [{id: mei, name: Mei}]
        events: {id: bye, ending: true, choices: {text: x, effects: {affinity_change: 200}}}
    """
    assert check(make_game(tmp_path, text)).findings == []
