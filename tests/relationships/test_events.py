"""What is open, what a choice does, follow-ups and the calendar."""

import subprocess
import sys
from pathlib import Path

import pytest

from kithway.relationships import (
    DayStarted,
    EndingReached,
    InvalidContent,
    InvalidPair,
    NoSuchChoice,
    NotOpen,
    StoryError,
    UnknownId,
)
from tests.story.stories import offered, refused, relationships


def locks(you, *call):
    return [reason.term for reason in you.why_locked(*call)]


def test_offers_go_by_priority_then_id_and_include_scenes_with_others():
    you = relationships("""
        events:
          - {id: b}
          - {id: a, character: mei}
          - {id: z, character: mei, priority: 5}
          - {id: taos, character: tao}
          - {id: both, pair: [tao, mei], priority: -1}
          - {id: shut, choices: {text: x, prerequisites: {required_flags: key}}}
    """)
    assert offered(you, "mei") == ["z", "a", "b", "both"]
    assert offered(you, ("you", "mei")) == ["z", "a", "b"]
    assert offered(you, ("mei", "tao")) == ["both"]
    assert (locks(you, "shut", "mei"), locks(you, "taos", "mei")) == (["choices"], ["character"])


def test_once_is_once_for_each_pair_but_the_count_is_the_players():
    you = relationships(
        "events: [{id: hi}, {id: popular, character: mei, prerequisites: {done_events: {hi: 2}}}]"
    )
    you.choose("hi", 0, "mei")
    assert (offered(you, "mei"), offered(you, "tao"), locks(you, "hi", "mei")) == ([], ["hi"], ["done"])
    you.choose("hi", 0)
    assert offered(you, "mei") == ["popular"]


@pytest.mark.parametrize(
    ("cooldown", "ready"),
    [("", 34), ("cooldown_hours: 1.5", 11.5), ("cooldown_days: 1", 24), ("cooldown_days: 3", 72)],
)
def test_cooldowns(cooldown, ready):
    you = relationships(f"events: {{id: chat, repeatable: true, {cooldown}}}")
    you.set_time(10)
    you.choose("chat", 0, "mei")
    you.set_time(ready - 0.01)
    assert (locks(you, "chat", "mei"), locks(you, "chat", "tao")) == (["cooldown"], [])
    you.set_time(ready)
    assert offered(you, "mei") == ["chat"]


def test_a_group_shares_the_cooldown_of_the_event_that_was_done():
    you = relationships("""
        events:
          - {id: fish, repeatable: true, cooldown_group: out, cooldown_days: 2}
          - {id: walk, repeatable: true, cooldown_group: out, cooldown_hours: 0}
    """)
    you.choose("walk", 0, "mei")
    you.choose("fish", 0, "mei")
    you.rest()
    assert (offered(you, "mei"), offered(you, "tao")) == ([], ["fish", "walk"])
    you.rest()
    assert offered(you, "mei") == ["fish", "walk"]


def test_counts_stop_at_99():
    you = relationships("events: {id: chat, repeatable: true, cooldown_hours: 0}")
    for _ in range(101):
        you.choose("chat", 0, "mei")
    assert you.times_done("chat") == 99


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (UnknownId, ("nope", 0, "mei")),
        (UnknownId, ("hi", 0, "nobody")),
        (NoSuchChoice, ("hi", 2, "mei")),
        (NoSuchChoice, ("hi", -1, "mei")),
        (NoSuchChoice, ("hi", True, "mei")),
        (InvalidPair, ("hi", 0, ("mei", "mei"))),
        (InvalidPair, ("hi", 0)),
        (NotOpen, ("hi", 1, "mei")),
        (NotOpen, ("hi", 0, ("mei", "tao"))),
        (NotOpen, ("late", 0, "mei")),
        (NotOpen, ("then", 0, "mei")),
    ],
)
def test_bad_calls_are_refused_and_change_nothing(error, call):
    you = relationships("""
        events:
          - id: hi
            choices:
              - {text: a, effects: {affinity_change: 5, set_flag: f}, next_event: then}
              - {text: b, prerequisites: {min_affinity: 1}}
          - {id: late, prerequisites: {time_constraint: winter_season}}
          - {id: then}
    """)
    refused(you, error, *call)


def test_why_locked_gives_every_reason():
    you = relationships("events: {id: e, prerequisites: {required_stage: friend, min_affinity: 9, days: 2}}")
    reasons = [(reason.term, reason.needed, reason.actual) for reason in you.why_locked("e", "mei")]
    assert reasons == [("required_stage", 2, 0), ("min_affinity", 9, 0), ("days", (2,), 1)]


def test_rivals_flags_and_endings():
    you = relationships("""
        characters: [{id: mei}, {id: tao, base_affinity: {you: 25}}]
        events:
          id: side
          character: mei
          ending: true
          choices: {text: x, effects: {affinity_change: {mei: 15, tao: -10}, set_flag: a, clear_flag: [a, b]}}
    """)
    you.set_flag("b")
    assert EndingReached("side") in you.choose("side", 0)
    assert [you.standing(who).affinity for who in ("mei", "tao")] == [15, 15]
    assert (you.state.flags, you.has_ended) == (["a"], True)


def test_leaving_records_nothing():
    you = relationships("events: {id: e, ending: true, choices: [Stay, {text: Go, leave: true}]}")
    you.choose("e", 1, "mei")
    assert you.state == relationships().state
    assert you.has_news("mei")


def test_news_is_what_the_pair_has_never_done():
    you = relationships("""
        events:
          - {id: chat, repeatable: true, cooldown_hours: 0}
          - {id: idle, choices: {text: Bye, leave: true}}
    """)
    you.choose("chat", 0, "mei")
    assert (you.has_news("mei"), you.has_news("tao")) == (False, True)


CHAIN = """
    events:
      - {id: ask, repeatable: true, cooldown_hours: 0, choices: {text: x, next_event: more}}
      - id: more
        choices: [{text: x, effects: {affinity_change: 1}, next_event: over}, {text: y, leave: true}]
      - {id: over, character: tao, choices: {text: x, effects: {affinity_change: 2}}}
"""


def test_a_follow_up_keeps_its_pair_unless_it_names_someone_and_is_never_used_up():
    you = relationships(CHAIN)
    for _ in range(2):
        assert offered(you, "mei") == ["ask"]
        for call in (("ask", 0, "mei"), ("more", 0), ("over", 0)):
            you.choose(*call)
    assert ([you.standing(who).affinity for who in ("mei", "tao")], you.pending) == ([2, 4], None)


def test_while_a_follow_up_is_pending_nothing_else_happens():
    you = relationships(CHAIN)
    you.choose("ask", 0, "mei")
    assert (offered(you, "mei"), offered(you, "tao")) == (["more"], [])
    refused(you, NotOpen, "ask", 0, "tao")
    refused(you, NotOpen, "more", 0, "tao")
    for passing_time in (you.rest, you.go_out):
        with pytest.raises(NotOpen):
            passing_time()
    assert (you.set_time(500), you.state.hours) == ([], 0)
    you.choose("more", 1)
    assert you.rest() == [DayStarted(2)]


def test_the_calendar():
    you = relationships("calendar: {seasons: [dry, wet], days_per_season: 2}")
    you.go_out()
    assert (you.day, you.hour) == (1, 10)
    dates = []
    for _ in range(4):
        you.rest()
        dates.append((you.season, you.day_of_season, you.hour))
    assert dates == [("dry", 2, 6), ("wet", 1, 6), ("wet", 2, 6), ("dry", 1, 6)]
    you.set_time(-5)
    assert you.day == 5
    with pytest.raises(StoryError):
        you.set_time(float("nan"))


def test_lines_replies_and_places():
    you = relationships("""
        events:
          id: e
          where: pier
          intro: [Hello., {you: Hi.}, {narrator: A gull.}, {text: Again, prerequisites: {done_events: e}}]
          choices: {text: x, reply: Good.}
    """)
    said = [(line.speaker, line.text) for line in you.lines("e", "mei") + you.reply("e", 0, "tao")]
    assert said == [("mei", "Hello."), ("you", "Hi."), (None, "A gull."), ("tao", "Good.")]
    assert offered(you, "mei") == ["e"]
    you.level = "hill"
    assert locks(you, "e", "mei") == ["where"]


LEADS = "{id: a, choices: {text: x, next_event: b}}"


@pytest.mark.parametrize(
    ("text", "where"),
    [
        (f"events: [{LEADS}, {{id: b, prerequisites: {{days: 1}}}}]", "events.b.prerequisites"),
        (
            f"events: [{LEADS}, {{id: b, choices: {{text: x, effects: {{take_item: t}}}}}}]",
            "events.b.choices",
        ),
        (f"events: [{LEADS}, {{id: b, where: pier}}]", "events.b.where"),
        (f"events: [{LEADS}]", "events.0.choices.0.next_event"),
        ("events: [{id: a}, {event_id: a}]", "events.a"),
        ("events: {id: a, character: you}", "events.a.character"),
        ("events: {id: a, pair: [mei, mei]}", "events.a.pair"),
        ("events: {id: a, pair: [mei, tao], character: mei}", "events.a.pair"),
        ("events: {id: a, cooldown_days: 1, cooldown_hours: 1}", "events.a.cooldown_days"),
        ("events: {id: a, prerequisites: {not: {stages: {you: friend}}}}", "events.a.prerequisites"),
        (
            "events: {id: a, choices: {text: x, leave: true, effects: {set_flag: f}}}",
            "events.a.choices.0.leave",
        ),
        (
            "events: {id: a, choices: {text: x, effects: {affinity_change: {may: 1}}}}",
            "events.0.choices.0.effects.affinity_change.may.[key]",
        ),
        ("characters: {id: mei, base_affinity: {mei: 1}}", "characters.mei.base_affinity.mei"),
        ("calendar: {seasons: [a, a]}", "calendar.seasons"),
    ],
)
def test_invalid_content_says_where(text, where):
    with pytest.raises(InvalidContent) as error:
        relationships(text)
    assert [str(problem).partition(": ")[0] for problem in error.value.problems] == [where]


def test_the_terminal_example():
    example = Path(__file__).parents[2] / "examples/relationships_terminal.py"
    answers = "\n".join(["what", *"111111111"]) + "\n"
    shown = subprocess.run(
        [sys.executable, example], input=answers, capture_output=True, text=True, check=True
    )
    assert "Day 2" in shown.stdout
    assert shown.stdout.endswith("* You and Mei are now: FRIEND\n* Achievement: A first friend\n")
