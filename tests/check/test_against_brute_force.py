"""The explorer, and each of its ways of deciding taken alone, against trying everything."""

from collections import Counter

import pytest

from kithway.check import explore
from kithway.check.budget import Budget
from kithway.check.methods.cone import Cone
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.search import Search
from kithway.check.model.blind_spots import blind_spots
from kithway.check.model.counters import ENDED, OPENED, entered, reached, taken
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel
from kithway.check.model.talks import goal_of
from kithway.logic.counters import RANGES, Range, StoryCounter
from kithway.logic.formulas import Fact
from tests.check.brute_force import Everything, TooBig
from tests.check.random_games import random_game
from tests.games import make_game

MAX_STATES = 200
LEVELS = {"affinity": [250, 500], "item": [1, 2], "done": [1, 2], "variable": [0, 1, 2]}


@pytest.fixture(autouse=True)
def counts_stop_at_three(monkeypatch):
    """Counting to 99 would make every story too big to try in full. No condition here asks for over 2."""
    monkeypatch.setitem(RANGES, "item", Range(0, 3))
    monkeypatch.setitem(RANGES, "done", Range(0, 2))
    monkeypatch.setattr("kithway.relationships.relationships.MAX_COUNT", 2)


def compare_report(game, everything):
    report, truth = explore(game), everything.findings()
    found = {(finding.code, finding.subject) for finding in report.findings}
    assert found <= truth.keys()
    for finding in report.findings:
        if finding.code in ("dead_end", "missable"):
            assert everything.follow(finding.route) - truth[finding.code, finding.subject]
    if report.complete:
        assert found == truth.keys()
        assert report.highest_stages == everything.highest_stages()
    return [code for code, _ in found] + [report.verdict] + ["incomplete"] * (not report.complete)


def position_of(model, player):
    days = {taken(entry.level, entry.thing): entry.day for entry in player.state.taken}
    marks = (StoryCounter(OPENED, name) if kind == "left" else entered(name) for kind, name in player.marks)
    return Position(model, player.state.story, player.level, days, frozenset(marks))


def compare_each_method(game, everything):
    """In a report the cheap methods answer first, which would hide a fault in the others."""
    model, script = StoryModel(game), game.script
    if blind_spots(model):
        return
    positions = {player: position_of(model, player) for player in everything.players}
    goals = [Fact(ENDED), *map(goal_of, script.events.values())]
    goals += [Fact(reached(script.pair(who), stage)) for who in script.others for stage in (1, 2)]
    midway = {
        index: Relaxation(positions[player])
        for index, player in enumerate(positions)
        if index % 7 == 3 and not player.is_mid_fight
    }
    start, budget = Position.new_game(model, {}), Budget(60)
    relaxation = Relaxation(start)
    prover = Prover(relaxation, budget)
    raised = [c for move in relaxation.moves for c in move.shifts if c.kind not in (OPENED, "day")]
    prover.prove(Fact(counter, least) for counter in raised for least in LEVELS.get(counter.kind, [1]))
    for goal in {*goals, *prover.sure}:
        hopeful = everything.hopeful(lambda player, goal=goal: positions[player].has(goal))
        is_sure = len(hopeful) == len(everything.players)
        assert is_sure or goal not in prover.sure, goal
        assert all(
            bound.allows(goal) for index, bound in {0: relaxation, **midway}.items() if index in hopeful
        ), goal
        if goal not in goals:
            continue
        for part in (
            Cone(relaxation, goal),
            Cone(relaxation, goal, lambda f: f in prover.sure and f.counter not in model.spent),
        ):
            if part.is_faithful and (prover.applies or part.is_exact):
                search = Search(part, start)
                search.run(100_000, budget)
                found, safe = search.goal_node is not None, not search.lost_nodes()
                if part.is_exact:
                    assert (found, safe) == (bool(hopeful), is_sure), goal
                assert found >= bool(hopeful) and safe <= is_sure, goal


@pytest.mark.parametrize(("with_levels", "games"), [(False, 200), (True, 70)], ids=["story", "levels"])
def test_agrees_with_brute_force(tmp_path, with_levels, games):
    seen, seed = Counter(), 0
    while seen["games"] < games:
        seed += 1
        game = random_game(tmp_path / str(seed), seed, with_levels)
        try:
            everything = Everything(game, MAX_STATES)
        except TooBig:
            continue
        try:
            seen.update(["games", *compare_report(game, everything)])
            compare_each_method(game, everything)
        except Exception as error:
            error.add_note(f"the game is in {game.folder}")
            raise
    assert seen["incomplete"] <= (games // 12 if with_levels else 0)
    for outcome in ("proved", "dead_end", "missable", "unreachable_event", "unobtainable_item"):
        assert seen[outcome] >= 3, seen
    assert seen["unreachable_level"] >= 3 * with_levels


def test_a_gain_to_spare_is_told_from_one_that_is_just_enough(tmp_path):
    text = """
        characters: [{id: mei}]
        relationship: {stage_milestones: {acquaintance: met}}
        events:
          - id: gift
            choices: [{text: x, effects: {affinity_change: 40}}, {text: y, effects: {affinity_change: 39}}]
          - {id: slip, prerequisites: {done_events: gift},
             choices: {text: x, effects: {affinity_change: -10}}}
          - {id: meet, prerequisites: {done_events: slip},
             choices: {text: x, effects: {unlock_milestone: met}}}
          - {id: bye, ending: true, prerequisites: {required_stage: acquaintance}}
        calendar: {seasons: spring, days_per_season: 1}
    """
    game = make_game(tmp_path, text)
    everything = Everything(game, MAX_STATES)
    assert compare_report(game, everything) == ["dead_end", "faulty"]
    compare_each_method(game, everything)
