"""A save meets newer content."""

from copy import deepcopy

from kithway.stages import Stage
from kithway.story import Adjustment, Pending, Story, reconcile
from tests.story.stories import offered, story

OLD = """
    levels: [hill]
    achievements: {id: known, title: Known, stage: acquaintance}
    relationship: {stage_milestones: {acquaintance: met, friend: []}}
    characters: [{id: mei, gifts: {top: 1}}]
    collections: {id: junk, reward: {bonus: {hp: 1}}}
    items: [{id: top, category: junk}, {id: kite, category: junk}]
    events:
      - id: hello
        choices:
          {text: x, effects: {affinity_change: 60, unlock_milestone: met, set_flag: waved}, next_event: more}
      - {id: more}
"""
RENAMES = {
    "mei": "zoe",
    "top": "yoyo",
    "hello": "hi",
    "more": "also",
    "hill": "fell",
    "met": "seen",
    "waved": "nodded",
}
RENAMES |= {"junk": "toys", "known": "famed"}


def played(text=OLD, names=None):
    name = (names or {}).get
    you = story(text)
    you.give(name("top", "top"), 3)
    you.clear_level(name("hill", "hill"))
    you.choose(f"gift:{name('mei', 'mei')}:{name('top', 'top')}", 0)
    you.choose(name("hello", "hello"), 0)
    return you


def test_under_the_same_content_nothing_changes_even_with_stale_renames():
    you = played()
    assert reconcile(you.script, you.state, RENAMES) == (you.state, [])


def test_after_renames_it_is_as_if_played_under_the_new_names():
    text = OLD
    for old, new in RENAMES.items():
        text = text.replace(old, new)
    expected, old = played(text, RENAMES), played().state
    untouched = deepcopy(old)
    assert reconcile(expected.script, old, RENAMES) == (expected.state, [])
    assert old == untouched


def test_renames_are_followed_from_one_to_the_next_and_a_circle_ends():
    script = story(OLD.replace("top", "yoyo")).script
    assert reconcile(script, played().state, {"top": "spinner", "spinner": "yoyo"})[0].items == {"yoyo": 2}
    assert reconcile(script, played().state, {"top": "a", "a": "b", "b": "a"})[0].aside.items == {"top": 2}


def test_what_is_gone_is_kept_aside_reported_once_and_restored():
    you, bare = played(), story("characters: {id: tao}").script
    state, report = reconcile(bare, you.state)
    gone = [("character", "mei"), ("event", "hello"), ("item", "top"), ("level", "hill")]
    assert report == [
        *(Adjustment("set_aside", *entry) for entry in gone),
        Adjustment("talk_ended", "event", "more"),
    ]
    assert (state.items, state.finds, state.bonds, state.cleared, state.pending) == ({}, [], {}, [], None)
    assert reconcile(bare, state) == (state, [])
    state, report = reconcile(you.script, state)
    assert report == [Adjustment("restored", *entry) for entry in gone]
    you.state.pending = None
    assert state == you.state


def test_only_the_character_who_is_gone_is_reported():
    you = story("events: {id: they, pair: [mei, tao]}")
    you.choose("they", 0)
    report = reconcile(story("{characters: {id: tao}, events: {id: they}}").script, you.state)[1]
    assert report == [Adjustment("set_aside", "character", "mei")]


def test_a_pending_event_that_is_no_longer_a_follow_up_lets_the_player_go():
    you = played()
    assert you.pending == Pending("more", ("mei", "you"))
    script = story(OLD.replace(", next_event: more", "")).script
    assert offered(Story(script, reconcile(script, you.state)[0]), "mei") == ["more"]


def test_lower_thresholds_promote_and_higher_ones_never_demote():
    for thresholds, stage in (
        ("acquaintance_to_friend: 61", Stage.FRIEND),
        ("stranger_to_acquaintance: 90", 1),
    ):
        script = story(
            OLD.replace("relationship: {", f"relationship: {{stage_thresholds: {{{thresholds}}}, ")
        ).script
        you = Story(script, reconcile(script, played().state)[0])
        assert (you.stage_with("mei"), you.diagnose("mei")) == (stage, [])


def test_a_collection_that_an_update_completes_is_rewarded_once():
    smaller, whole = story(OLD.replace(", {id: kite, category: junk}", "")).script, story(OLD).script
    state = reconcile(smaller, played().state)[0]
    you = Story(whole, reconcile(whole, state)[0])
    you.give("kite")
    assert (state.bonuses, you.bonuses) == ({"hp": 1}, {"hp": 1})
