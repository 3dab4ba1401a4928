import pytest

from kithway.content import GameError
from kithway.language import Translator
from kithway.relationships import CounterChanged, InvalidContent, NotOpen, UnknownId
from kithway.story import Script, Story, Wording, reconcile
from tests.games import make_game
from tests.story.stories import refused, relationships, sections, story

PURSE = """
variables: [{id: coins, name: Coins, start: 200, max: 300}, {id: trust, min: -5, max: 5}]
collections: {id: gems, reward: {add: {coins: 70}, set: {trust: 2}}}
items: {id: ruby, category: gems}
events:
  - id: e
    character: mei
    repeatable: true
    cooldown_hours: 0
    choices:
      - {text: Pay, effects: {spend: {coins: 150}, add: {trust: -4}}}
      - {text: Work, effects: {add: {coins: 60}}}
      - {text: All three, effects: {add: {coins: 1}, set: {coins: 5}, spend: {coins: 200}}}
      - {text: Buy, effects: {give_item: ruby, spend: {coins: 200}}}
      - {text: Luck, effects: {spend: {coins: 150}, custom: "mine:luck"}}
"""


def values(player):
    return player.variable("coins"), player.variable("trust")


def test_variables_stay_within_their_ranges():
    you = story(PURSE)
    assert values(you) == (200, 0)
    for choice, expected in [(1, (260, 0)), (1, (300, 0)), (0, (150, -4)), (0, (0, -5))]:
        you.choose("e", choice)
        assert values(you) == expected


def test_spending_comes_first_then_setting_then_adding_and_a_reward_last():
    one, other = story(PURSE), story(PURSE)
    one.choose("e", 2)
    other.choose("e", 3)
    assert (values(one), values(other)) == ((6, 0), (70, 2))


def test_a_short_purse_locks_the_choice_and_says_so():
    you = story(PURSE)
    happenings = you.choose("e", 0)
    (reason,) = refused(you, NotOpen, "e", 3).reasons
    assert (reason.term, reason.subject, reason.needed, reason.actual) == ("spend", "coins", 200, 50)
    wording = Wording(you.script, Translator("en"))
    assert wording.unmet(reason) == "Needs Coins ×200"
    assert list(filter(None, map(wording.happening, happenings))) == ["Coins -150"]


@pytest.mark.parametrize(
    ("further", "error"), [({"spend": {"coins": 51}}, NotOpen), ({"add": {"cions": 1}}, UnknownId)]
)
def test_a_custom_effect_cannot_overspend_or_name_an_unknown_variable(further, error):
    refused(story(PURSE, extension=lambda name: lambda *_: further), error, "e", 4)


def test_the_library_alone_keeps_variables():
    you = relationships(
        "variables: {id: 金币}\nevents: {id: e, choices: {text: a, effects: {add: {金币: 7}}}}"
    )
    assert CounterChanged("variable", "金币", 0, 7) in you.choose("e", 0, "mei")
    you.set_variable("金币", 10**6)
    assert you.variable("金币") == 9999


def test_a_variable_survives_a_rename_a_narrower_range_and_being_taken_out():
    you = story(PURSE)
    you.choose("e", 1)
    gone, _ = reconcile(Script.load(sections("")), you.state)
    later = Script.load(sections("variables: [{id: gold, max: 250}, {id: trust, start: 3}]"))
    back = Story(later, reconcile(later, gone, {"coins": "gold"})[0])
    assert (back.variable("gold"), back.variable("trust")) == (250, 3)


@pytest.mark.parametrize(
    ("written", "line", "advice"),
    [
        ("  - id: coins\n    start: 20000", 3, "outside its range of 0 to 9999; change start, or raise max"),
        ("  - id: coins\n    min: 1", 2, "it starts at 0"),
        ("  - id: coins\n    max: -1", 2, "lower min, or raise max"),
        ("  - id: coins\n    start: 1.5", 3, "whole number"),
        ("  - id: $coins", 2, "only letters, digits and _"),
        ("  - id: tea\nitems: {id: tea}", 2, "an item has this id too"),
        ("  - id: coins\nevents: {id: e, choices: {text: a, effects: {add: {coin: 1}}}}", 3, 'mean "coins"?'),
        (
            "  - id: coins\nevents: {id: e, choices: {text: a, effects: {spend: {coins: -1}}}}",
            3,
            "at least 1",
        ),
    ],
)
def test_a_slip_is_an_error_at_load_with_its_line(tmp_path, written, line, advice):
    with pytest.raises(GameError) as refusal:
        make_game(tmp_path, f"variables:\n{written}")
    (finding,) = refusal.value.findings
    assert (str(finding.place), advice in finding.message) == (f"game.yaml:{line}", True), finding.message


def test_a_follow_up_needs_a_choice_that_costs_nothing():
    with pytest.raises(InvalidContent, match="always open"):
        story("""
            variables: {id: coins}
            events:
              - {id: a, choices: {text: a, next_event: b}}
              - {id: b, choices: {text: b, effects: {spend: {coins: 1}}}}
        """)
