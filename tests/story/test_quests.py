import pytest
import yaml

from kithway.language import Translator
from kithway.story import Script, Story, Wording, reconcile
from tests.story.stories import sections, story

STEPS = {
    "reeds": "{text: Cut reeds, done: {held_items: {reed: 3}}}",
    "rope": "{text: Twist a rope, done: {required_flags: rope}}",
    "tell": "{text: Tell Mei, done: {required_flags: told}}",
    "oil": "{text: Find oil, done: {required_flags: oil}}",
    "reworded": "{text: Gather reeds by the ford, done: {held_items: {reed: 3}}}",
    "harder": "{text: Cut reeds, done: {held_items: {reed: 5}}}",
}


def raft(steps="reeds rope tell", id="raft"):
    return f"""
    variables: {{id: coins, name: Coins}}
    items: {{id: reed}}
    quests:
      - id: {id}
        name: The raft
        starts: {{required_flags: asked}}
        steps: [{", ".join(STEPS[step] for step in steps.split())}]
        reward: {{add: {{coins: 50}}}}
    """


def raise_flag(player, flag):
    player.set_flag(flag)
    return player.catch_up()


def in_hand(player):
    return [Wording(player.script, Translator("en")).quest_step(status) for status in player.quests()]


def test_steps_are_done_in_order_and_stay_done_and_the_reward_comes_once():
    you = story(raft())
    words = Wording(you.script, Translator("en")).happening
    raise_flag(you, "told")
    assert you.quests() == []
    assert list(map(words, raise_flag(you, "asked"))) == ["New quest: The raft"]
    you.give("reed", 2)
    assert in_hand(you) == ["Cut reeds 2/3"]
    assert words(you.give("reed")[-1]) == "Next: Twist a rope"
    you.take("reed", 3)
    assert in_hand(you) == ["Twist a rope"]
    assert list(map(words, raise_flag(you, "rope")))[-2:] == ["Quest complete: The raft", "Coins +50"]
    assert (you.catch_up(), you.variable("coins"), in_hand(you)) == ([], 50, ["Done"])


def test_a_condition_can_ask_how_a_quest_stands():
    events = [
        {"id": s, "character": "mei", "prerequisites": {"when": f'quest("raft") == "{s}"'}} for s in STATES
    ]
    you = story(yaml.safe_dump(sections(raft("tell")) | {"events": events}))
    seen = []
    for flag in ("nothing", "asked", "told"):
        raise_flag(you, flag)
        seen += [event.id for event in you.offers("mei")]
    assert seen == list(STATES)


STATES = ("new", "active", "done")


def test_a_quest_that_waits_for_a_date_sees_it_go_by():
    you = story("quests: {id: q, steps: {text: Wait, done: {time_constraint: summer, days: 3}}}")
    you.set_time(24 * 20)
    assert (you.season, in_hand(you)) == ("autumn", ["Done"])


@pytest.mark.parametrize(
    ("steps", "id", "next_step", "coins"),
    [
        ("reworded rope tell", "raft", "Twist a rope", 0),
        ("harder rope tell", "raft", "Twist a rope", 0),
        ("oil reeds rope tell", "raft", "Twist a rope", 0),
        ("reeds oil rope tell", "raft", "Find oil", 0),
        ("rope tell", "raft", "Twist a rope", 0),
        ("reeds tell", "raft", "Tell Mei", 0),
        ("reeds", "raft", "Done", 50),
        ("oil reeds rope tell", "ferry", "Twist a rope", 0),
    ],
)
def test_a_quest_under_way_survives_an_edit(steps, id, next_step, coins):
    you = story(raft())
    raise_flag(you, "asked")
    you.give("reed", 3)
    you.take("reed", 3)
    you.clear_flag("asked")
    script = Script.load(sections(raft(steps, id)))
    fitted, _ = reconcile(script, you.state, {"raft": "ferry"})
    later = Story(script, fitted)
    assert (in_hand(later), later.variable("coins")) == ([next_step], coins)
    assert reconcile(script, fitted)[0] == fitted


def test_a_quest_that_is_taken_out_comes_back_where_it_was_and_a_finished_one_stays_finished():
    you = story(raft("reeds rope"))
    raise_flag(you, "asked")
    you.give("reed", 3)
    without, _ = reconcile(Script.load(sections("items: {id: reed}")), you.state)
    back = Story(you.script, reconcile(you.script, without)[0])
    assert in_hand(back) == ["Twist a rope"]
    raise_flag(back, "rope")
    longer = Script.load(sections(raft("reeds rope tell")))
    later = Story(longer, reconcile(longer, back.state)[0])
    assert (in_hand(later), later.variable("coins")) == (["Done"], 50)
