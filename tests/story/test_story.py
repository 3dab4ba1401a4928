"""Items, finds, gifts and custom effects, behind one atomic `choose`."""

from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from kithway.content import load_story
from kithway.story import (
    CollectionCompleted,
    FirstFind,
    HookFailed,
    InvalidContent,
    ItemGained,
    ItemLost,
    NotOpen,
    Story,
    StoryError,
    StoryState,
    UnknownId,
)
from tests.games import write_game
from tests.story.stories import offered, refused, story

VILLAGE = """
    levels: [hill]
    traits: [{id: shy, gain: {gift: 1.5}}]
    characters:
      - id: mei
        personality_traits: shy
        gifts: {tea: {affinity_change: 20, reply: My favourite.}, default: 2}
      - {id: tao, gifts: {tea: -5}}
    collections:
      - {id: junk, reward: {give_item: conch, set_flag: hoarder, bonus: {hp: 10}}}
      - {id: shells, persist: false}
    items:
      - {id: tea}
      - {id: key, giftable: false}
      - {id: top, category: junk}
      - {id: kite, category: junk}
      - {id: conch, category: shells}
    events:
      - id: swap
        character: tao
        choices:
          text: x
          effects: {take_item: {tea: 2}, give_item: [tea, top], bonus: {hp: 5}, affinity_change: 9}
          next_event: thanks
      - {id: thanks}
      - {id: shelf, character: tao, prerequisites: {completed_collections: junk, cleared_levels: hill}}
"""


def test_a_choice_needs_what_it_takes_and_takes_before_it_gives():
    you = story(VILLAGE)
    you.give("tea")
    (reason,) = refused(you, NotOpen, "swap", 0).reasons
    assert [(r.term, r.subject, r.needed, r.actual) for r in reason.options[0]] == [
        ("held_items", "tea", 2, 1)
    ]
    assert you.give("tea", 500) == [ItemGained("tea", 98)]
    happenings = you.choose("swap", 0)
    assert happenings[2:6] == [
        ItemLost("tea", 2),
        ItemGained("tea", 1),
        ItemGained("top", 1),
        FirstFind("top", "junk", 1, 2),
    ]
    assert (you.held("tea"), you.bonuses) == (98, {"hp": 5})


def test_a_find_is_for_good_and_completion_rewards_once():
    you = story(VILLAGE)
    you.give("top")
    you.take("top")
    completed = [h.collection for h in you.give("kite") if isinstance(h, CollectionCompleted)]
    assert completed == ["junk", "shells"]
    assert you.give("top") == [ItemGained("top", 1)]
    assert (you.held("conch"), you.has_flag("hoarder"), you.bonuses) == (1, True, {"hp": 10})
    assert offered(you, "tao") == []
    you.clear_level("hill")
    assert offered(you, "tao") == ["shelf"]
    assert (you.forget_fleeting_finds(), you.progress("junk"), you.progress("shells")) == (
        ["conch"],
        (2, 2),
        (0, 1),
    )


def test_each_character_takes_one_gift_a_day():
    you = story(VILLAGE)
    for item in ("tea", "tea", "top", "key"):
        you.give(item)
    assert [event.gift for event in you.offers("mei")] == ["tea", "top"]
    assert not you.has_news("mei")
    you.go_out()
    you.choose("gift:mei:tea", 0)
    assert (you.standing("mei").affinity, you.held("tea")) == (30, 1)
    assert you.reply("gift:mei:tea", 0)[0].text == "My favourite."
    assert (offered(you, "mei"), offered(you, "tao")) == ([], ["gift:tao:tea"])
    you.rest()
    you.choose("gift:mei:top", 0)
    assert (you.standing("mei").affinity, you.has_found("top")) == (33, True)


@pytest.mark.parametrize(
    ("method", "arguments", "error"),
    [
        ("give", ["coffee"], UnknownId),
        ("give", ["tea", 0], StoryError),
        ("give", ["tea", 1.5], StoryError),
        ("take", ["tea"], NotOpen),
        ("take", ["tea", -1], StoryError),
        ("clear_level", ["dale"], UnknownId),
    ],
)
def test_bad_facts_from_outside_are_refused(method, arguments, error):
    you = story(VILLAGE)
    with pytest.raises(error):
        getattr(you, method)(*arguments)
    assert you.state == StoryState()


SCRIPT = story(VILLAGE).script
CALLS = st.tuples(
    st.sampled_from([*SCRIPT.events, "x"]), st.integers(-1, 1), st.sampled_from(["mei", "tao", "you", None])
)


@given(st.lists(CALLS | st.sampled_from(["tea", "kite", None]), min_size=10, max_size=40))
def test_a_refusal_changes_nothing_and_any_state_survives_json(calls):
    you, adapter = Story(SCRIPT), TypeAdapter(StoryState)
    for call in calls:
        before = deepcopy(you.state)
        with suppress(StoryError):
            you.choose(*call) if isinstance(call, tuple) else you.give(call, 2) if call else you.rest()
            before = you.state
        assert you.state == before
    assert adapter.validate_json(adapter.dump_json(you.state)) == you.state


def test_a_stated_total_must_agree():
    with pytest.raises(InvalidContent, match=r"collections\.junk\.total: total is 10"):
        story("{collections: {id: junk, total: 10}, items: {id: top, category: junk}}")


CUSTOM = """
    items: {id: tea}
    events:
      id: luck
      character: mei
      repeatable: true
      cooldown_hours: 0
      choices: {text: x, effects: {affinity_change: 1, give_item: tea, custom: "mine:luck"}}
"""


def test_a_custom_effect_adds_effects_and_keeps_its_memory():
    def luck(story, pair, memory):
        memory["times"] = memory.get("times", 0) + 1
        return {"affinity_change": {"mei": 10 * memory["times"], "tao": story.day}, "give_item": "tea"}

    you = story(CUSTOM, extension={"mine:luck": luck}.get)
    you.choose("luck", 0)
    you.choose("luck", 0)
    assert ([you.standing(who).affinity for who in ("mei", "tao")], you.held("tea")) == ([32, 2], 4)
    assert you.state.memory == {"mine:luck": {"times": 2}}


@pytest.mark.parametrize(
    ("further", "error"),
    [
        ({"take_item": "tea"}, NotOpen),
        ({"give_item": "coffee"}, UnknownId),
        ({"affinity_change": {"may": 1}}, UnknownId),
        ({"explode": 1}, HookFailed),
        ({"custom": "mine:luck"}, HookFailed),
    ],
)
def test_a_bad_custom_effect_changes_nothing(further, error):
    you = story(CUSTOM, extension=lambda name: lambda story, pair, memory: memory.update(a=1) or further)
    refused(you, error, "luck", 0)


@pytest.mark.parametrize(
    ("profile", "gains", "cooldown"), [("development", [3, 10], 1), ("production", [5, 15], 24)]
)
def test_profiles_set_thresholds_and_cooldown(tmp_path, profile, gains, cooldown):
    def config(first, second, hours):
        thresholds = {"stranger_to_acquaintance": first, "acquaintance_to_friend": second}
        return {"relationship": {"stage_thresholds": thresholds, "event_cooldown_hours": hours}}

    milestones = ["first_meaningful_interaction", "shared_activity", "personal_conversation"]
    choice = {"text": "x", "effects": {"affinity_change": 10, "unlock_milestone": milestones}}
    files = {
        "content/chat.json": {"event_id": "chat", "repeatable": True, "choices": [choice]},
        "config/development.yaml": config(30, 100, 1),
        "config/production.yaml": config(50, 150, 24),
    }
    you = Story(
        load_story(write_game(tmp_path, {"characters": [{"id": "mei"}]}, files=files), profile).script
    )
    for number in range(1, 16):
        you.set_time(number * cooldown)
        you.choose("chat", 0)
    assert [record.at / cooldown for record in you.history("mei") if record.stage] == gains


def test_a_published_event_loads_unchanged_and_plays(tmp_path, shared):
    lines = (shared / "sources/relationships.txt").read_text(encoding="utf-8").splitlines()
    sample = next(line for line in lines if line.startswith('{ "event_id"'))
    training = {"text": "x", "effects": {"affinity_change": 100, "unlock_milestone": "shared_training"}}
    game = {
        "characters": [{"id": "mei"}],
        "relationship": {"stage_milestones": {"acquaintance": [], "friend": []}},
        "events": [
            {"id": "train", "choices": [training]},
            {"id": "festival_fireworks"},
            {"id": "festival_encounter"},
        ],
    }
    you = Story(load_story(write_game(tmp_path, game, files={"content/festival.json": sample})).script)
    you.choose("train", 0)
    assert offered(you, "mei") == []
    you.set_time(7 * 24)
    you.choose("summer_festival_choice", 0)
    assert (you.standing("mei").affinity, you.pending.event) == (115, "festival_fireworks")
