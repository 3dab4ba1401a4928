"""Stories with variables, and with rules that are added after the checker was written."""

from dataclasses import dataclass, field, fields

import pytest
import yaml

from kithway.check.model.copying import copied
from kithway.check.model.levels import UNDERSTOOD
from kithway.check.model.lowering import Lowering
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact
from kithway.play import Playthrough
from kithway.story import StoryState
from kithway.world.objects.uses import Use
from tests.check.test_explorer import MEI, NPC, RAT, faults, level
from tests.games import make_game


@pytest.fixture
def game(tmp_path):
    return lambda text, **maps: make_game(tmp_path, MEI | {"format": 2} | yaml.safe_load(text), maps=maps)


@pytest.mark.parametrize(("repeats", "found"), [("true", []), ("false", [("dead_end", "tiny")])])
def test_the_fare_can_be_spent_on_sweets_unless_there_is_a_wage(game, repeats, found):
    text = f"""
        variables: {{id: coins}}
        events:
          - {{id: work, repeatable: {repeats}, choices: {{text: x, effects: {{add: {{coins: 150}}}}}}}}
          - {{id: sweets, choices: {{text: x, effects: {{spend: {{coins: 1}}}}}}}}
          - {{id: bye, ending: true, choices: {{text: x, effects: {{spend: {{coins: 150}}}}}}}}
    """
    assert list(faults(game(text))) == found


@pytest.mark.parametrize(("least", "found"), [(-2, []), (-3, [("dead_end", "tiny")])])
def test_a_loss_stops_at_the_bottom_of_the_range(game, least, found):
    text = f"""
        variables: {{id: trust, min: {least}, max: 5}}
        events:
          - {{id: lie, choices: {{text: x, effects: {{add: {{trust: -9}}}}}}}}
          - {{id: own_up, prerequisites: {{done_events: lie}},
             choices: {{text: x, effects: {{add: {{trust: 2}}}}}}}}
          - {{id: bye, ending: true, prerequisites: {{when: $trust >= 0}}}}
    """
    assert list(faults(game(text))) == found


def test_setting_a_variable_can_move_it_either_way(game):
    text = """
        variables: {id: chapter}
        events:
          - {id: two, choices: {text: x, effects: {set: {chapter: 2}}}}
          - {id: three, choices: {text: x, effects: {set: {chapter: 3}}}}
          - {id: bye, ending: true, prerequisites: {when: $chapter >= 3}}
          - {id: never, prerequisites: {when: $chapter >= 4}}
    """
    found = faults(game(text))
    assert [step["event"] for step in found["dead_end", "tiny"].route] == ["three", "two"]
    assert found.keys() == {("dead_end", "tiny"), ("unreachable_event", "never")}


@pytest.mark.parametrize(("test", "route"), [("day() > 30", None), ("day() < 30", ({"wait_days": 29},))])
def test_a_deadline_can_be_slept_through(game, test, route):
    found = faults(game(f"events: {{id: bye, ending: true, prerequisites: {{when: {test}}}}}"))
    assert [finding.route for finding in found.values()] == ([route] if route else [])


@pytest.mark.parametrize(("price", "found"), [(9999, []), (10_000, [("unreachable_event", "bye")])])
def test_pickups_and_drops_give_variables(game, price, found):
    text = f"""
        variables: {{id: coins}}
        monsters: {{id: rat, name: Rat, drops: {{coins: 400}}}}
        events: {{id: bye, ending: true, prerequisites: {{when: $coins >= {price}}}}}
    """
    assert list(faults(game(text, hill=level(NPC, RAT, ("Pickup", "coins", {"count": 250}))))) == found


def test_a_kind_of_counter_that_it_does_not_know_is_refused(game):
    lowering = Lowering(game("events: {id: bye}").script)
    with pytest.raises(NotImplementedError, match="weather"):
        lowering.guard(Fact(StoryCounter("weather", "rain")))


def test_every_field_of_a_use_has_been_considered():
    answered_with_unknown = {"undo", "undone_after"}
    assert {each.name for each in fields(Use)} == UNDERSTOOD | answered_with_unknown


def test_a_copy_of_the_state_has_every_field_and_shares_none_that_can_change(game):
    @dataclass(slots=True)
    class Later(StoryState):
        diary: dict[str, list[str]] = field(default_factory=dict)

    story = Playthrough.new(
        game("events: {id: hi, choices: {text: x, effects: {affinity_change: 30}}}")
    ).story
    story.choose("hi", 0)
    state = Later(
        **{each.name: getattr(story.state, each.name) for each in fields(StoryState)}, diary={"a": []}
    )
    copy = copied(state)
    assert copy == state
    copy.diary["a"].append("x")
    next(iter(copy.bonds.values())).milestones.append("x")
    assert state.diary == {"a": []} and story.standing("mei").milestones == ()
