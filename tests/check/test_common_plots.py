"""Plots that writers use all the time, which must be decided with no search, as in a story of any size."""

import pytest
import yaml

from tests.check.test_explorer import MEI, faults
from tests.games import make_game


@pytest.fixture
def findings(tmp_path, monkeypatch):
    monkeypatch.setattr("kithway.check.explorer.MAX_NODES", 0)
    monkeypatch.setattr("kithway.check.explorer.FIRST_WORK", 0)
    return lambda text: list(faults(make_game(tmp_path, MEI | yaml.safe_load(text))))


def test_gifts_outrun_decay_if_they_can_be_saved_up(findings):
    assert not findings("""
        relationship: {decay: {grace_days: 1}, stage_milestones: {acquaintance: [], friend: []}}
        characters: [{id: mei, gifts: {tea: 10}}, {id: tao}]
        items: [{id: tea}, {id: coin}]
        events:
          - {id: work, character: tao, repeatable: true, prerequisites: {time_constraint: autumn},
             choices: {text: x, effects: {give_item: coin}}}
          - {id: shop, character: tao, repeatable: true,
             choices: {text: x, effects: {take_item: {coin: 3}, give_item: tea}}}
          - {id: bye, character: mei, ending: true,
             prerequisites: {min_affinity: 300, time_constraint: winter, held_items: {coin: 2}}}
    """)


@pytest.mark.parametrize(
    ("quarrel", "apology", "found"),
    [("false", "false", []), ("true", "true", []), ("true", "false", [("dead_end", "tiny")])],
)
def test_every_quarrel_needs_its_apology(findings, quarrel, apology, found):
    assert found == findings(f"""
        relationship: {{decay: {{}}, stage_milestones: {{acquaintance: [], friend: []}}}}
        events:
          - {{id: chat, repeatable: true, prerequisites: {{forbidden_flags: angry}},
             choices: {{text: x, effects: {{affinity_change: 5}}}}}}
          - {{id: quarrel, repeatable: {quarrel}, choices: {{text: x, effects: {{set_flag: angry}}}}}}
          - {{id: sorry, repeatable: {apology}, prerequisites: {{required_flags: angry}},
             choices: {{text: x, effects: {{clear_flag: angry}}}}}}
          - {{id: bye, ending: true, prerequisites: {{required_stage: friend, forbidden_flags: angry}}}}
    """)


@pytest.mark.parametrize(("last", "found"), [("true", []), ("false", [("dead_end", "tiny")])])
def test_routes_that_shut_each_other_out_each_need_an_ending(findings, last, found):
    assert found == findings(f"""
        events:
          - {{id: dam, prerequisites: {{not: {{done_events: river}}}}}}
          - {{id: river, prerequisites: {{not: {{done_events: dam}}}}}}
          - {{id: dig, prerequisites: {{done_events: dam, not: {{done_events: river}}}}}}
          - {{id: flood, ending: true, prerequisites: {{done_events: dig}}}}
          - {{id: sail, prerequisites: {{done_events: river}}, choices: {{text: x, next_event: fork}}}}
          - id: fork
            choices: [{{text: x, effects: {{set_flag: north}}}}, {{text: y, effects: {{set_flag: south}}}}]
          - {{id: ice, prerequisites: {{required_flags: north}}}}
          - {{id: sand, prerequisites: {{required_flags: south}}}}
          - {{id: pole, ending: true, prerequisites: {{done_events: ice}}}}
          - {{id: oasis, ending: {last}, prerequisites: {{done_events: sand}}}}
    """)


def test_a_first_meeting_that_is_enough_by_itself_makes_up_for_any_slight(findings):
    assert not findings("""
        events:
          - {id: slight, repeatable: true, choices: {text: x, effects: {affinity_change: -15}}}
          - {id: meet, choices: {text: x, effects: {affinity_change: 30}}}
          - {id: bye, ending: true, prerequisites: {required_stage: acquaintance}}
    """)


def test_a_key_that_is_needed_late_can_be_given_away_early(findings):
    assert findings("""
        characters: [{id: mei, gifts: {default: 20}}]
        items: {id: locket}
        events:
          - {id: meet, choices: {text: x, effects: {give_item: locket}}}
          - {id: chat, repeatable: true, choices: {text: x, effects: {affinity_change: 1}}}
          - {id: bye, ending: true, prerequisites: {required_stage: friend, held_items: locket}}
    """) == [("dead_end", "tiny")]
