"""Pairs, gains, stages, decay and diagnosis."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kithway.relationships import InvalidPair, Stage, StageChanged, UnknownId
from tests.story.stories import NO_MILESTONES, relationships


def gain(name, points, more="", milestones="[]"):
    effects = f"{{affinity_change: {points}, unlock_milestone: {milestones}}}"
    choice = f"{{text: x, effects: {effects}}}"
    return f"{{id: {name}, repeatable: true, cooldown_hours: 0, choices: {choice}, {more}}}"


def test_a_pair_is_unordered_and_starts_at_its_base_affinity():
    you = relationships("""
        characters:
          - {id: mei, base_affinity: {you: 10, tao: 10}}
          - {id: tao, base_affinity: {mei: 15}}
    """)
    assert you.standing("mei") == you.standing(("mei", "you")) == you.standing(("you", "mei"))
    assert [you.standing(who).affinity for who in ("mei", "tao", ("tao", "mei"))] == [10, 0, 12]


@pytest.mark.parametrize(
    ("who", "error"), [("you", InvalidPair), (("mei", "mei"), InvalidPair), ("may", UnknownId)]
)
def test_a_pair_needs_two_known_characters(who, error):
    with pytest.raises(error):
        relationships().standing(who)


@pytest.mark.parametrize(
    ("points", "tags", "expected"),
    [
        (59, "talk", 29),
        (100, "work", 29),
        (3, "[talk, gift]", 2),
        (9, "[talk, talk]", 4),
        (-7, "talk", -7),
        (7, "[]", 7),
    ],
)
def test_a_gain_is_scaled_exactly_and_rounded_down_once(points, tags, expected):
    you = relationships(f"""
        traits: [{{id: shy, gain: {{talk: 0.5, gift: 1.5, work: 0.29}}}}, {{id: bold, gain: {{talk: 9}}}}]
        characters:
          - {{id: you, personality_traits: bold}}
          - {{id: mei, personality_traits: shy, base_affinity: {{you: 100}}}}
        events: [{gain("e", points, f"tags: {tags}")}]
    """)
    you.choose("e", 0)
    assert you.standing("mei").affinity == 100 + expected


def test_between_two_others_the_traits_of_both_count():
    you = relationships(f"""
        traits: [{{id: shy, gain: {{talk: 0.5}}}}]
        characters: [{{id: mei, personality_traits: shy}}, {{id: tao, personality_traits: shy}}]
        events: [{gain("e", 100, "tags: talk, pair: [mei, tao]")}]
    """)
    you.choose("e", 0, "tao")
    assert (you.standing(("mei", "tao")).affinity, you.standing("tao").affinity) == (25, 0)


LADDER = [
    (30, "[first_meaningful_interaction]"),
    (100, "[shared_activity, personal_conversation]"),
    (250, "[shared_ordeal]"),
    (500, "[shared_secret]"),
    (800, "[lifelong_promise]"),
]


@pytest.mark.parametrize("milestones_last", [False, True])
def test_each_promotion_needs_its_threshold_and_its_milestones(milestones_last):
    events = [gain("one", 1), *(gain(f"m{n}", 0, "", names) for n, (_, names) in enumerate(LADDER))]
    you = relationships(f"events: [{', '.join(events)}]")
    for number, (threshold, _) in enumerate(LADDER):
        ones = ["one"] * (threshold - you.standing("mei").affinity)
        for event in [*ones, f"m{number}"] if milestones_last else [f"m{number}", *ones]:
            assert you.stage_with("mei") == number
            you.choose(event, 0, "mei")
        assert you.stage_with("mei") == number + 1
    assert (you.standing("mei").next_threshold, you.standing("mei").progress) == (None, 1)


def test_a_leap_records_each_step_and_so_does_the_start():
    you = relationships(f"""
        relationship: {{{NO_MILESTONES}}}
        characters: [{{id: mei, base_affinity: {{you: 30}}}}]
        events: [{gain("e", 220, "", "net")}]
    """)
    you.rest()
    steps = [(h.old, h.new) for h in you.choose("e", 0) if isinstance(h, StageChanged)]
    assert steps == [(1, 2), (2, 3)]
    history = [(record.at, record.milestone or record.stage) for record in you.history("mei")]
    assert history == [(0, 1), (24, "net"), (24, 2), (24, 3)]


def test_a_character_changes_only_the_stage_settings_that_it_names():
    you = relationships("""
        relationship: {stage_thresholds: {stranger_to_acquaintance: 50, acquaintance_to_friend: 150}}
        characters:
          - {id: mei, stage_thresholds: {stranger_to_acquaintance: 5}, stage_milestones: {Acquaintance: []},
             base_affinity: {you: 34}}
          - {id: tao}
    """)
    mei, tao = you.standing("mei"), you.standing("tao")
    assert (mei.stage, mei.next_threshold, mei.progress) == (Stage.ACQUAINTANCE, 150, 0.2)
    assert mei.missing_milestones == ("shared_activity", "personal_conversation")
    assert you.standing(("mei", "tao")).next_threshold == 50
    assert (tao.next_threshold, tao.missing_milestones) == (50, ("first_meaningful_interaction",))


FADING = f"""
    relationship: {{decay: {{grace_days: 2, points_per_day: 5}}, {NO_MILESTONES}}}
    characters: [{{id: mei}}, {{id: tao, base_affinity: {{you: 20}}}}]
    events: [{gain("up", 50)}, {gain("down", -30)}, {gain("huge", 990)},
             {gain("hi", 0)}, {gain("aside", "{mei: 0}")}]
"""


def test_decay_takes_whole_days_past_the_grace_down_to_the_stage():
    you = relationships(FADING)
    you.set_time(10)
    you.choose("up", 0, "mei")
    seen = []
    for idle in (48, 71.9, 72, 96, 2400):
        you.set_time(10 + idle)
        seen.append(you.standing("mei").affinity)
    assert seen == [50, 50, 45, 40, 30]
    assert you.standing("tao").affinity == 20, "there is none before the first event"


def test_decay_never_raises_and_an_event_starts_the_grace_again():
    you = relationships(FADING)
    for event, who in (("up", "mei"), ("down", "mei"), ("hi", "tao")):
        you.choose(event, 0, who)
    you.set_time(72)
    you.choose("hi", 0, "tao")
    you.set_time(72 + 48)
    assert (you.standing("mei").affinity, you.standing("tao").affinity) == (20, 15)


@given(st.lists(st.floats(0, 200)))
def test_decay_is_the_same_however_it_is_sliced(moments):
    you = relationships(FADING)
    you.choose("up", 0, "mei")
    you.choose("huge", 0, "mei")
    for moment in moments:
        you.set_time(moment)
        you.choose("aside", 0, "tao")
    you.set_time(200)
    assert you.standing("mei").affinity == 1000 - 6 * 5


@given(st.lists(st.sampled_from(["up", "down", "huge", None]), max_size=30))
def test_stages_never_fall_and_affinity_stays_in_range(events):
    you, stage = relationships(FADING), 0
    for event in events:
        you.choose(event, 0, "mei") if event else you.set_time(you.state.hours + 200)
        mei = you.standing("mei")
        assert mei.stage >= stage and 0 <= mei.affinity <= 1000 and 0 <= mei.progress <= 1
        assert you.diagnose("mei") == []
        stage = mei.stage


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ({"affinity": -1}, "affinity_out_of_range"),
        ({"affinity": 1001}, "affinity_out_of_range"),
        ({"affinity": 30, "milestones": ["first_meaningful_interaction"]}, "overdue_promotion"),
        ({"stage": Stage.FRIEND}, "unearned_stage"),
        ({"stage": Stage.ACQUAINTANCE, "milestones": ["first_meaningful_interaction"]}, "unearned_stage"),
    ],
)
def test_diagnosis(damage, code):
    you = relationships("events: {id: hi}")
    you.choose("hi", 0, "mei")
    for key, value in damage.items():
        setattr(you.state.bonds["mei|you"], key, value)
    assert [ailment.code for ailment in you.diagnose("mei")] == [code]
