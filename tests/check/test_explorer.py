"""Verdicts on stories whose faults are known."""

import json
import runpy
from pathlib import Path

import pytest
import yaml

from kithway.check import explore, find_route
from kithway.content import load_game
from kithway.logic.conditions import Condition
from kithway.play.playthrough import Playthrough
from tests.games import make_game, obj, tmx

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/explore.py"))
MEI = {
    "characters": [{"id": "mei"}],
    "relationship": {"stage_milestones": {"acquaintance": [], "friend": []}},
}


def level(*things):
    return tmx(".@...\n#####", *(obj(kind, name, at=(80, 32), **more) for kind, name, more in things))


NPC, RAT, BED = ("Npc", "mei", {}), ("EnemySpawn", "rat", {}), ("Bed", "", {})


@pytest.fixture
def game(tmp_path):
    def make(text, files=None, **maps):
        rats = {"monsters": [{"id": "rat", "name": "Rat"}]} if maps else {}
        return make_game(tmp_path, MEI | rats | yaml.safe_load(text), maps=maps, files=files)

    return make


def faults(game):
    report = explore(game)
    assert report.complete
    return {(finding.code, finding.subject): finding for finding in report.findings}


def test_the_shared_stories_get_their_verdicts(shared):
    expectations = sorted((shared / "stories").glob("*/expected.json"))
    assert expectations
    for path in expectations:
        expected, got = json.loads(path.read_text("utf-8")), explore(load_game(path.parent)).as_json()
        found = sorted([f["code"], f["subject"]] for f in got["findings"] if f["code"] != "endless_talk")
        assert (got["verdict"], got["highest_stages"], got["complete"]) == (
            expected["verdict"],
            expected["highest_stages"],
            True,
        )
        assert found == sorted(expected["findings"]), path


@pytest.mark.parametrize(
    ("name", "ground"),
    [("starter", True), ("lantern", False), pytest.param("lantern", True, marks=pytest.mark.slow)],
)
def test_the_packaged_games_are_proved(name, ground):
    report = explore(load_game(name), ground=ground)
    assert (report.verdict, report.findings) == ("proved", [])


@pytest.mark.parametrize("style", BENCHMARK["STYLES"])
def test_a_village_is_proved(tmp_path, style):
    village = BENCHMARK["village"](style, characters=10)
    assert faults(load_game(BENCHMARK["write"](tmp_path, village))) == {}


@pytest.mark.parametrize(
    ("style", "trap", "event"),
    [
        ("chats", "flag", "p2_5"),
        ("branches", "milestone", "p2_9"),
        ("once", "insult", "p2_12"),
        ("decay", "deadline", "p2_"),
    ],
)
def test_a_trap_in_a_village_is_found(tmp_path, style, trap, event):
    village = BENCHMARK["village"](style, trap, characters=4)
    (finding,) = faults(load_game(BENCHMARK["write"](tmp_path, village))).values()
    assert finding.code == "dead_end"
    assert finding.route[-1]["event"].startswith(event) and len(finding.route) < 50


def test_a_finding_names_the_need_that_cannot_be_met_and_its_line(tmp_path):
    text = """
        characters: [{id: mei}]
        events:
          - id: hi
            choices: {text: x, effects: {affinity_change: 29, unlock_milestone: first_meaningful_interaction}}
          - id: bye
            prerequisites: {required_stage: acquaintance}
    """
    assert [str(finding) for finding in faults(make_game(tmp_path, text)).values()] == [
        'game.yaml:6: no play reaches the event "bye": "bye" needs Acquaintance with "mei"; '
        'affinity with "mei" peaks at 29 or less, and Acquaintance needs 30'
    ]


@pytest.mark.parametrize(
    ("points", "more", "reaches"),
    [
        (1, "", True),
        (1, "tags: talk", False),
        (10, "prerequisites: {max_stage: stranger}", False),
        (10, "cooldown_days: 9", True),
        (10, "cooldown_days: 12", False),
        (5, "prerequisites: {time_constraint: summer}", True),
        (4, "prerequisites: {time_constraint: summer}", False),
    ],
)
def test_a_repeatable_gain_may_be_gated_round_to_nothing_or_lose_to_decay(game, points, more, reaches):
    found = faults(
        game(f"""
        relationship:
          stage_milestones: {{acquaintance: [], friend: []}}
          decay: {{grace_days: 7, points_per_day: 2}}
        traits: {{id: shy, gain: {{talk: 0.5}}}}
        characters: {{id: mei, personality_traits: shy}}
        events:
          - {{id: chat, repeatable: true,
             choices: {{text: x, effects: {{affinity_change: {points}}}}}, {more}}}
          - {{id: bye, ending: true, prerequisites: {{required_stage: friend}}}}
        """)
    )
    assert list(found) == ([] if reaches else [("unreachable_event", "bye")])


def test_a_choice_in_a_follow_up_can_be_shut_for_good(game):
    found = faults(
        game("""
        events:
          - {id: boast, choices: {text: x, effects: {set_flag: proud}}}
          - {id: ask, repeatable: true, choices: {text: x, next_event: answer}}
          - id: answer
            choices: [Later, {text: x, prerequisites: {forbidden_flags: proud}, next_event: bye}]
          - {id: bye, ending: true}
        """)
    )
    assert found["dead_end", "tiny"].route == ({"event": "boast", "character": "mei", "choice": 0},)


def test_there_is_no_waiting_inside_a_conversation(game):
    found = faults(
        game("""
        events:
          - {id: ask, choices: {text: x, next_event: answer}}
          - {id: answer, choices: [{text: x, next_event: answer}, {text: y, prerequisites: {days: 1}}]}
          - {id: bye, ending: true}
        """)
    )
    assert found["dead_end", "tiny"].route == (
        {"wait_days": 1},
        {"event": "ask", "character": "mei", "choice": 0},
    )


@pytest.mark.parametrize(("returns", "is_safe"), [({}, False), ({"returns_after_days": 3}, True)])
def test_a_potion_that_the_ending_needs_can_be_drunk(game, returns, is_safe):
    text = """
        items: {id: soup, potion: {hp: 10}}
        events: {id: bye, ending: true, choices: {text: x, effects: {take_item: soup}}}
    """
    found = faults(game(text, hill=level(NPC, RAT, ("Pickup", "soup", returns))))
    routes = [[next(iter(step.items())) for step in finding.route] for finding in found.values()]
    assert routes == ([] if is_safe else [[("take_item", "soup"), ("drink", "soup")]])


def test_a_monsters_drop_never_runs_out(game):
    text = """
        monsters: {id: rat, name: Rat, drops: {tail: 0.1}}
        items: {id: tail}
        characters: {id: mei, gifts: {tail: 1}}
        events: {id: bye, ending: true, prerequisites: {held_items: {tail: 50}}}
    """
    assert faults(game(text, hill=level(NPC, RAT))) == {}


@pytest.mark.parametrize(("things", "unreached"), [([NPC], True), ([NPC, BED], False)])
def test_a_bed_lets_the_hero_stay_in_a_level_past_its_season(game, things, unreached):
    text = """
        levels: [{id: home, kind: home}, {id: hill, prerequisites: {time_constraint: summer}}]
        events: {id: snow, prerequisites: {time_constraint: winter}}
    """
    assert bool(faults(game(text, home=level(), hill=level(*things)))) == unreached


def test_a_character_who_goes_away_takes_their_events_along(game):
    text = """
        levels: [{id: home, kind: home}, {id: hill}, {id: cave, prerequisites: {cleared_levels: home}}]
        events: {id: secret, essential: true}
    """
    leaves = ("Npc", "mei", {"condition": {"not": {"cleared_levels": "hill"}}})
    found = faults(game(text, home=level(leaves), hill=level(RAT), cave=level()))
    assert found.keys() == {("missable", "secret"), ("unreachable_level", "cave")}
    assert found["missable", "secret"].route == ({"enter_level": "hill"}, {"clear_level": "hill"})


def test_a_role_that_lacks_a_starting_item_is_a_dead_end(game):
    text = """
        items: {id: seal}
        skills: {id: jab, name: Jab, strike: {}}
        roles: [{id: heir, name: Heir, attack: jab, items: seal}, {id: thief, name: Thief, attack: jab}]
        events: {id: bye, ending: true, prerequisites: {held_items: seal}}
    """
    assert faults(game(text))["dead_end", "tiny"].route == ({"role": "thief"},)


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ("hooks: mine:Mine", "the hook mine:Mine"),
        ("characters: {id: mei, gifts: {top: {custom: 'mine:Mine'}}}", "the effect mine:Mine"),
        ("collections: {id: junk, persist: false}", 'the collection "junk"'),
    ],
)
def test_hidden_rules_make_it_unknown_and_withhold_findings(game, more, named):
    text = (
        "items: {id: top, category: junk}\nevents: {id: bye, prerequisites: {completed_collections: junk}}\n"
    )
    report = explore(game(f"collections: {{id: junk}}\n{text}{more}", files={"mine.py": "class Mine: ..."}))
    assert (report.verdict, report.findings) == ("unknown", [])
    assert named in report.undecided[0] and 'no play reaches the event "bye"' in "".join(report.undecided)


def test_with_no_time_only_what_is_certain_is_said(game):
    text = "events: [{id: bye, ending: true}, {id: never, prerequisites: {required_flags: f}}]"
    report = explore(game(text), seconds=0)
    assert ([finding.subject for finding in report.findings], report.complete) == (["never"], False)
    assert 'whether any play reaches the event "bye": the budget ran out; raise --budget' in report.undecided


def test_a_route_goes_on_from_where_the_playthrough_is(game):
    text = """
        levels: [{id: home, kind: home}, {id: hill}]
        collections: {id: junk}
        items: {id: top, category: junk}
        events:
          - id: hi
            choices:
              - {text: Rude, effects: {set_flag: rude}}
              - {text: Kind, effects: {affinity_change: 30}}
          - id: bye
            ending: true
            prerequisites: {required_stage: acquaintance, cleared_levels: hill, days: 3}
    """
    loaded = game(text, home=level(NPC), hill=level(RAT, ("Pickup", "top", {})))
    play, top = Playthrough.new(loaded), ("hill", next(loaded.layouts["hill"].uses())[0].id)

    def route(**options):
        steps = find_route(play, **options)
        return steps and [
            f"{s.kind} {s.event or s.item or s.level or s.days}" for s in steps if s.kind != "leave"
        ]

    ending = ["wait 2", "enter home", "talk bye"]
    assert route() == ["talk hi", "enter hill", "clear hill", *ending]
    assert find_route(play)[0].choice == 1
    assert route(everything=True, without={top}) == route()
    late = route(everything=True, needs={top: Condition(done_events={"bye": 1})})
    assert late[-3:] == ["talk bye", "enter hill", "take top"]
    play.story.clear_level("hill")
    assert route() == ["talk hi", "wait 2", "talk bye"]
    play.story.choose("hi", 0)
    assert route() is None


@pytest.mark.parametrize(("nods", "code"), [(True, "dead_end"), (False, "unreachable_event")])
def test_an_event_that_does_nothing_still_puts_decay_off(game, nods, code):
    found = faults(
        game(f"""
        relationship: {{decay: {{grace_days: 1, points_per_day: 5}}}}
        events:
          - {{id: gift, prerequisites: {{days: 1}}, choices: {{text: x, effects: {{affinity_change: 20}}}}}}
          - {{id: nod, repeatable: {nods}}}
          - {{id: bye, ending: true, prerequisites: {{min_affinity: 20, days: 7}}}}
        """)
    )
    assert [finding.code for finding in found.values()] == [code]
