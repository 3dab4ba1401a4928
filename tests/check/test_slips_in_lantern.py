"""One slip in the released Lantern Home. The first error is at the slip, or at what it breaks first."""

from shutil import copytree

import pytest

from kithway.check import explore
from kithway.content import load_game
from tests.released.folders import released_lantern

SLIPS = [
    # The entry that is changed, what it said, what it says now, and the entry that has the error.
    ("ahe_hello", "where: village", "where: kiln", "ahe_hello"),
    ("shitou_rope", "where: village", "where: peak", "shitou_rope"),
    ("granny_cups", "character: granny", "character: yan", "granny_ledger"),
    ("yan_blots", "where: village", "where: reeds", "yan_blots"),
    ("ahe_paste", "required_stage: ACQUAINTANCE", "required_stage: FRIEND", "ahe_paste"),
    ("shitou_teeth", "required_stage: FRIEND", "required_stage: CONFIDANT", "shitou_teeth"),
    ("granny_ledger", "cleared_levels: bamboo", "cleared_levels: village", "granny_ledger"),
    ("yan_cat", "cleared_levels: bamboo", "cleared_levels: peak", "yan_cat"),
    ("shitou_rope", "done_events: ahe_hello", "done_events: ahe_promise", "shitou_rope"),
    ("yan_blots", "done_events: yan_hello", "done_events: yan_cat", "yan_blots"),
    ("four_culprits", "yan: CONFIDANT", "granny: CONFIDANT", "four_culprits"),
    ("new_lantern", "done_events: four_culprits", "done_events: festival", "new_lantern"),
    ("festival_night", "required_flags: gathered", "required_flags: gatherd", "festival_night"),
    ("festival", "time_constraint: summer}", "time_constraint: summer, days: 5}", "festival"),
    ("ahe_ribs", "cleared_levels: bamboo}", "cleared_levels: bamboo, max_stage: STRANGER}", "ahe_ribs"),
    ("yan_secret", "cleared_levels: peak}", "cleared_levels: peak, required_traits: handy}", "yan_secret"),
    ("ahe_paste", "unlock_milestone: ahe_thumb", "unlock_milestone: ahe_door", "ahe_ribs"),
    ("granny_hello", "unlock_milestone: granny_stool, ", "", "granny_cups"),
    # These leave a way through, but one choice now loses it.
    ("shitou_secret", "unlock_milestone: shitou_knot, bonus", "bonus", "shitou_secret"),
    ("festival_stall", "effects: {affinity_change: 30, set_flag: [minded_stall, gathered]}", "", "festival"),
]


@pytest.fixture
def lantern(tmp_path):
    return copytree(released_lantern().folder, tmp_path / "lantern")


def find(folder, entry):
    """An entry's file, and the text before it, of it and after it."""
    head = f"\n  - id: {entry}\n"
    path = next(p for p in folder.glob("content/**/*.yaml") if head in p.read_text("utf-8"))
    before, _, rest = path.read_text("utf-8").partition(head)
    body, following, after = rest.partition("\n  - id: ")
    return path, before + head, body, following + after


def plant(folder, entry, old, new):
    path, before, body, after = find(folder, entry)
    assert old in body
    path.write_text(before + body.replace(old, new) + after, "utf-8")


@pytest.mark.parametrize(
    ("entry", "old", "new", "blamed"),
    [SLIPS[0], *(pytest.param(*slip, marks=pytest.mark.slow) for slip in SLIPS[1:])],
)
def test_a_slip_is_one_error_and_the_rest_follows_from_it(lantern, entry, old, new, blamed):
    plant(lantern, entry, old, new)
    report = explore(load_game(lantern), 600, ground=False)
    errors = [f for f in report.findings if f.severity == "error" and not f.because]
    assert (len(errors), report.undecided) == (1, []), list(map(str, errors))
    path, before, body, _ = find(lantern, blamed)
    assert lantern / errors[0].place.file == path, errors[0]
    assert 0 <= errors[0].place.line - before.count("\n") <= body.count("\n") + 1, errors[0]


@pytest.mark.slow
def test_decay_and_a_gate_near_the_top_are_decided(lantern):
    plant(lantern, "festival", "done_events: new_lantern,", "done_events: new_lantern, min_affinity: 990,")
    settings = lantern / "game.yaml"
    text = settings.read_text("utf-8").replace("\nrelationship:\n", "\nrelationship:\n  decay: {}\n")
    settings.write_text(text, "utf-8")
    game = load_game(lantern)
    assert game.script.rules.decay and explore(game, 600, ground=False).verdict == "proved"
