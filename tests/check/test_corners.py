"""Stories aimed at what each of the explorer's short cuts assumes."""

import pytest
import yaml

from kithway.check import check, explore
from kithway.check.budget import Budget
from kithway.check.explaining.shorten import after
from kithway.check.methods.cone import Cone
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.search import Search
from kithway.check.model.counters import ENDED
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel
from kithway.logic.formulas import Fact
from tests.check.test_explorer import MEI, NPC, RAT, faults, level
from tests.games import make_game


@pytest.fixture
def game(tmp_path):
    def make(text, **maps):
        rats = {"monsters": [{"id": "rat", "name": "Rat"}]} if maps else {}
        return make_game(tmp_path, MEI | rats | yaml.safe_load(text), maps=maps)

    return make


@pytest.fixture
def no_search(monkeypatch):
    """As in a story too large to search."""
    monkeypatch.setattr("kithway.check.explorer.MAX_NODES", 0)
    monkeypatch.setattr("kithway.check.explorer.FIRST_WORK", 0)


def test_an_ending_that_can_only_be_left_is_never_reached(game):
    found = faults(game("events: [{id: bye, ending: true, choices: [{text: Bye, leave: true}]}]"))
    assert list(found) == [("unreachable_event", "bye")]
    assert 'every choice of "bye" is a leave' in found["unreachable_event", "bye"].message


@pytest.mark.parametrize(("ending", "has_ending"), [("true", True), ("false", False)])
def test_a_report_says_whether_there_is_an_ending_to_prove(game, ending, has_ending):
    report = check(game(f"events: [{{id: bye, ending: {ending}}}]"))
    assert (report.verdict, report.has_ending) == ("proved", has_ending)


@pytest.mark.parametrize(("day", "unreached"), [(2, []), (4, []), (5, [("unreachable_event", "late")])])
def test_an_outing_begun_late_at_night_arrives_the_next_day(game, day, unreached):
    text = f"""
        levels: [{{id: home, kind: home}}, {{id: fair, prerequisites: {{days: [1, 3]}}}}]
        events: [{{id: late, prerequisites: {{days: {day}}}}}]
    """
    assert list(faults(game(text, home=level(), fair=level(NPC, RAT)))) == unreached


def test_the_one_visit_to_a_level_can_begin_late_at_night_after_outings_elsewhere(game):
    text = """
        levels:
          - {id: home, kind: home}
          - {id: hill}
          - {id: fair, prerequisites: {days: 1, not: {cleared_levels: fair}}}
        events: [{id: late, prerequisites: {days: 2}}]
    """
    assert not faults(game(text, home=level(), hill=level(RAT), fair=level(NPC)))


@pytest.mark.parametrize(("items", "unreached"), [("tent", []), ("[]", [("unreachable_event", "late")])])
def test_a_starting_item_counts_when_only_a_bed_asks_for_it(game, items, unreached):
    text = f"""
        roles: [{{id: camper, name: Camper, items: {items}}}]
        items: [{{id: tent}}]
        levels: [{{id: home, kind: home}}, {{id: fair, prerequisites: {{time_constraint: spring}}}}]
        events: [{{id: late, prerequisites: {{time_constraint: winter}}}}]
    """
    fair = level(NPC, RAT, ("Bed", "", {"condition": {"held_items": "tent"}}))
    assert list(faults(game(text, home=level(), fair=fair))) == unreached


@pytest.mark.parametrize(("persist", "verdict"), [("true", "faulty"), ("false", "unknown")])
def test_a_forgotten_find_can_be_picked_up_again(game, persist, verdict):
    text = f"""
        collections: [{{id: junk, persist: {persist}}}]
        items: [{{id: top, category: junk}}]
        levels: [{{id: home, kind: home}}]
        events:
          - {{id: lend, choices: [{{text: Here, effects: {{take_item: top}}}}]}}
          - {{id: bye, ending: true, prerequisites: {{held_items: top}}}}
    """
    assert explore(game(text, home=level(NPC, ("Pickup", "top", {})))).verdict == verdict


@pytest.mark.parametrize(("cost", "verdict"), [(0, "unknown"), (5, "faulty")])
def test_only_a_hero_who_spends_mp_is_certain_to_be_able_to_drink_for_it(game, cost, verdict):
    """Any other can too, just after something has raised the most MP that they can have."""
    text = f"""
        skills: [{{id: zap, cost: {cost}, strike: {{}}}}]
        roles: [{{id: mage, name: Mage, skills: zap, items: ether}}]
        items: [{{id: ether, potion: {{mp: 5}}}}]
        levels: [{{id: home, kind: home}}, {{id: hill}}]
        events: [{{id: bye, ending: true, prerequisites: {{held_items: ether}}}}]
    """
    assert explore(game(text, home=level(NPC), hill=level(RAT))).verdict == verdict


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("prerequisites: {days: 8}", "asks for a day that no season has"),
        ("prerequisites: {required_traits: shy}", "asks for a trait that neither of the pair has"),
        ("prerequisites: {not: {min_affinity: 0}}", "has a term that can never hold: not"),
        ("prerequisites: {required_stage: friend, max_stage: acquaintance}", "which also rules it out"),
        ("character: mei, where: hill", 'needs "mei" to stand in "hill", but there is no such Npc'),
        ("prerequisites: {done_events: note}", 'every choice of "note" is a leave, which does not finish it'),
    ],
)
def test_the_reason_names_what_to_change(game, keys, reason):
    text = f"""
        traits: {{id: shy}}
        levels: [{{id: home, kind: home}}, {{id: hill}}]
        events:
          - {{id: chat, repeatable: true, choices: {{text: Hi, effects: {{affinity_change: 50}}}}}}
          - {{id: note, choices: {{text: Bye, leave: true}}}}
          - {{id: talk, {keys}}}
    """
    found = faults(game(text, home=level(NPC), hill=level()))
    assert found["unreachable_event", "talk"].message.endswith(reason)


def test_a_level_that_asks_the_hero_to_be_their_own_friend_never_opens(game):
    text = "levels: [{id: home, kind: home}, {id: hill, prerequisites: {stages: {you: friend}}}]"
    report = check(game(text, home=level(NPC), hill=level(RAT)))
    assert {("unreachable_level", "hill"), ("contradiction", "hill")} <= {
        (finding.code, finding.subject) for finding in report.findings
    }


@pytest.mark.parametrize(
    ("terms", "choice", "reason"),
    [
        (
            "{done_events: picnic, max_stage: acquaintance}",
            "{}",
            '"talk" needs the event "picnic", but by then it is ruled out by reaching Friend with "mei"',
        ),
        ("{time_constraint: summer}", "{time_constraint: winter}", "have no day in common"),
    ],
)
def test_needs_that_never_meet_are_named_without_a_search(game, no_search, terms, choice, reason):
    found = faults(
        game(f"""
        events:
          - {{id: chat, repeatable: true, choices: [{{text: Hi, effects: {{affinity_change: 10}}}}]}}
          - {{id: picnic, prerequisites: {{required_stage: friend}}}}
          - id: talk
            prerequisites: {terms}
            choices: [{{text: Hi, prerequisites: {choice}, effects: {{set_flag: told}}}}]
          - {{id: bye, ending: true, prerequisites: {{required_flags: told}}}}
        """)
    )
    assert list(found) == [("unreachable_event", "talk"), ("unreachable_event", "bye")]
    assert all(reason in finding.message for finding in found.values())


def test_a_friendship_that_fades_between_summers_is_named(game):
    found = faults(
        game("""
        relationship: {decay: {}, stage_milestones: {acquaintance: []}}
        events:
          - id: swim
            repeatable: true
            cooldown_days: 7
            prerequisites: {time_constraint: summer}
            choices: [{text: Splash, effects: {affinity_change: 20}}]
          - {id: bye, ending: true, prerequisites: {required_stage: acquaintance}}
        """)
    )
    message = found["unreachable_event", "bye"].message
    assert 'affinity 30 with "mei"' in message and "decay" in message


@pytest.mark.parametrize(("grace", "is_sure"), [(29, True), (5, False)])
def test_a_wait_within_the_grace_costs_nothing(game, grace, is_sure):
    text = f"""
        relationship: {{decay: {{grace_days: {grace}}}}}
        events:
          - id: chat
            repeatable: true
            prerequisites: {{time_constraint: spring}}
            choices: [{{text: Hi, effects: {{affinity_change: 100}}}}]
          - {{id: bye, ending: true, prerequisites: {{min_affinity: 1000, time_constraint: autumn}}}}
    """
    prover = Prover(Relaxation(Position.new_game(StoryModel(game(text)), {})), Budget(60))
    prover.prove([Fact(ENDED)])
    assert (Fact(ENDED) in prover.sure) == is_sure


@pytest.mark.parametrize(("needed", "kept", "is_sure"), [(198, 0, True), (199, 0, False), (198, 1, False)])
def test_a_bag_holds_only_so_many_gifts(game, needed, kept, is_sure):
    text = f"""
        relationship: {{decay: {{grace_days: 1, points_per_day: 100}}}}
        characters: [{{id: mei, gifts: {{tea: 2}}}}, {{id: tao}}]
        items: {{id: tea}}
        events:
          - {{id: pick, character: tao, repeatable: true, cooldown_days: 28,
             choices: {{text: x, effects: {{give_item: tea}}}}}}
          - {{id: bye, character: mei, ending: true,
             prerequisites: {{min_affinity: {needed}, held_items: {["tea"] * kept}}}}}
    """
    prover = Prover(Relaxation(Position.new_game(StoryModel(game(text)), {})), Budget(60))
    prover.prove([Fact(ENDED)])
    assert (Fact(ENDED) in prover.sure) == is_sure


def test_the_route_of_a_search_replays_through_a_level_that_is_clear_at_once(game):
    text = """
        levels: [{id: home, kind: home}, {id: hill}]
        events:
          - id: quarrel
            where: hill
            prerequisites: {cleared_levels: hill}
            choices: [{text: Hm, effects: {set_flag: rude}}]
          - {id: bye, where: home, ending: true, prerequisites: {forbidden_flags: rude}}
    """
    start = Position.new_game(StoryModel(game(text, home=level(NPC), hill=level(NPC))), {})
    search = Search(Cone(Relaxation(start), Fact(ENDED)), start)
    search.run(100, Budget(60))
    assert after(start, search.turns_to(min(search.lost_nodes()))).story.has_flag("rude")
