"""Walks every term, effect and kind of counter, through the game, the wording, the checker and a save.

A new key fails here until it has an example below, and then until all of those handle it.
"""

from typing import get_args

import pytest

from kithway.check import explore
from kithway.language import Translator
from kithway.logic.conditions import Condition
from kithway.logic.counters import RANGES, Kind, StoryCounter
from kithway.logic.effects import Effects
from kithway.logic.formulas import Fact
from kithway.logic.locks import explain
from kithway.play import Choose, Outing, Playthrough, Refused, Talk, restore
from kithway.story import Story, Wording
from tests.games import make_game, obj, tmx

TERMS = {
    # A value that holds once Mei has been met, and one that does not.
    "required_stage": ("acquaintance", "friend"),
    "max_stage": ("acquaintance", "stranger"),
    "min_affinity": (40, 41),
    "required_milestones": ("first_meaningful_interaction", "kiss"),
    "forbidden_milestones": ("kiss", "first_meaningful_interaction"),
    "required_traits": ("shy", "bold"),
    "stages": ({"mei": "acquaintance"}, {"mei": "friend"}),
    "required_flags": ("met", "storm"),
    "forbidden_flags": ("storm", "met"),
    "held_items": ({"tea": 2}, {"tea": 3}),
    "completed_collections": ("shells", "gems"),
    "cleared_levels": ("yard", "vault"),
    "done_events": ("meet", {"meet": 2}),
    "abilities": ("dodge", "dash"),
    "defeated": ("rat", "ghost"),
    "time_constraint": ("spring", "summer"),
    "days": (1, 9),
    "when": ("$coins == 10", '$coins > 10 or held("tea") > 2'),
    "any_of": ([{"required_flags": "storm"}, {"required_flags": "met"}], [{"required_flags": "storm"}]),
    "not": ({"required_flags": "storm"}, {"required_flags": "met"}),
}
COME_WITH_TIME = {"time_constraint"}

EFFECTS = {
    # A value, and a condition that holds only after it. No condition can ask about a bonus.
    "affinity_change": (1, {"min_affinity": 41}),
    "unlock_milestone": ("kiss", {"required_milestones": "kiss"}),
    "set_flag": ("storm", {"required_flags": "storm"}),
    "grant": ("bomb", {"abilities": "bomb"}),
    "clear_flag": ("met", {"forbidden_flags": "met"}),
    "give_item": ("tea", {"held_items": {"tea": 3}}),
    "take_item": ("tea", {"not": {"held_items": {"tea": 2}}}),
    "add": ({"coins": 5}, {"when": "$coins == 15"}),
    "set": ({"coins": 3}, {"when": "$coins == 3"}),
    "spend": ({"coins": 4}, {"when": "$coins == 6"}),
    "bonus": ({"hp": 5}, None),
}

MEETING = {
    "affinity_change": 40,
    "unlock_milestone": "first_meaningful_interaction",
    "set_flag": "met",
    "grant": "dodge",
    "give_item": {"tea": 2, "shell": 1},
}


def keys_of(definition, *others):
    return sorted(
        {field.alias or name for name, field in definition.model_fields.items()} - {"meta", *others}
    )


def village(folder, condition, effects=None):
    """Meet Mei, do a deed that has the effects, and then the ending asks for the condition."""
    deed = {"text": "Do it", "effects": effects or {}}
    game = {
        "traits": [{"id": "shy"}, {"id": "bold"}],
        "characters": [{"id": "mei", "personality_traits": "shy"}],
        "variables": [{"id": "coins", "name": "Coins", "start": 10}],
        "skills": [{"id": "bomb", "name": "Bomb", "strike": {}}],
        "monsters": [{"id": "rat", "name": "Rat"}, {"id": "ghost", "name": "Ghost"}],
        "collections": [{"id": "shells"}, {"id": "gems"}],
        "items": [{"id": "tea"}, {"id": "shell", "category": "shells"}, {"id": "gem", "category": "gems"}],
        "levels": [{"id": "vault", "prerequisites": {"required_flags": "never"}}],
        "events": [
            {"id": "meet", "choices": [{"text": "Hello", "effects": MEETING}]},
            {"id": "deed", "prerequisites": {"done_events": "meet"}, "choices": [deed]},
            {"id": "end", "ending": True, "choices": [{"text": "Bye", "prerequisites": condition}]},
        ],
    }
    game["events"][-1]["prerequisites"] = {"done_events": "deed"}
    maps = {
        "yard": tmx(".@.m.r.>\n########", m=obj("Npc", "mei"), r=obj("EnemySpawn", "rat")),
        "vault": tmx(".@.>\n####"),
    }
    return make_game(folder, game, maps=maps)


def after_the_deed(game):
    """By way of a save, so that an effect which no save holds is lost."""
    play = Playthrough.new(game, mode="text")
    play.act(Outing("yard"))
    happenings = [*play.act(Talk("mei")), *play.act(Choose("meet")), *play.act(Choose("deed"))]
    return restore(game, play.snapshot()), happenings


def ending_is_proved(game):
    report = explore(game)
    assert not report.undecided
    return all(finding.subject != "end" for finding in report.findings)


def in_both_languages(game, word):
    english, chinese = (word(Wording(game.script, Translator(language))) for language in ("en", "zh"))
    assert english and chinese != english and "{" not in english + chinese


@pytest.mark.parametrize("key", keys_of(Condition))
def test_a_term_that_holds_lets_the_player_and_the_checker_through(tmp_path, key):
    game = village(tmp_path, {key: TERMS[key][0]})
    play, _ = after_the_deed(game)
    play.act(Choose("end"))
    assert play.story.has_ended and ending_is_proved(game)


@pytest.mark.parametrize("key", keys_of(Condition))
def test_a_term_that_fails_stops_them_both_and_says_why(tmp_path, key):
    game = village(tmp_path, {key: TERMS[key][1]})
    play, _ = after_the_deed(game)
    with pytest.raises(Refused):
        play.act(Choose("end"))
    (reason,) = play.story.choices("end", "mei")[0].unmet
    assert reason.term == key
    in_both_languages(game, lambda wording: wording.unmet(reason, "mei"))
    assert ending_is_proved(game) == (key in COME_WITH_TIME)


@pytest.mark.parametrize("key", keys_of(Effects, "custom"))
def test_an_effect_is_made_saved_worded_and_known_to_the_checker(tmp_path, key):
    value, condition = EFFECTS[key]
    plain, game = (
        village(tmp_path / name, condition or {}, e) for name, e in (("a", {}), ("b", {key: value}))
    )
    (before, _), (after, happenings) = after_the_deed(plain), after_the_deed(game)
    assert after.story.state != before.story.state
    assert "{" not in "".join(filter(None, map(Wording(game.script, Translator("zh")).happening, happenings)))
    if condition:
        assert (before.story.why_locked("end", "mei") != [], after.story.why_locked("end", "mei")) == (
            True,
            [],
        )
        assert (ending_is_proved(plain), ending_is_proved(game)) == (False, True)


@pytest.mark.parametrize("kind", [kind for group in get_args(Kind) for kind in get_args(group)])
def test_every_kind_of_counter_has_a_range_a_value_and_words_for_both_its_bounds(tmp_path, kind):
    game = village(tmp_path, {})
    story = Story(game.script)
    counter = StoryCounter(
        kind, {"variable": "coins", "day_of_season": "1", "completed": "gems", "bonus": "hp"}.get(kind, "x")
    )
    value = story.value(counter)
    assert RANGES[kind].clamp(value) == value
    for failing in (Fact(counter, value + 1), Fact(counter, value, positive=False)):
        (reason,) = explain("when", failing, story)
        in_both_languages(game, lambda wording, reason=reason: wording.unmet(reason))
