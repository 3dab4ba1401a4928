"""The checker, and each of its methods taken alone, against trying everything.

To compare many more games than the tests do: python -m tests.check.test_against_brute_force GAMES FIRST_SEED
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from kithway.check import explore
from kithway.check.budget import Budget
from kithway.check.endless import FREE
from kithway.check.explaining.shorten import after, steps_of
from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams import solver
from kithway.check.methods.diagrams.decision import Outcome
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
ENOUGH_WORK = 10**9


def shrink_counts(monkeypatch):
    """Counting to 99 would make every story too big to try in full. No condition here asks for over 2."""
    monkeypatch.setitem(RANGES, "item", Range(0, 3))
    monkeypatch.setitem(RANGES, "defeated", Range(0, 2))
    monkeypatch.setitem(RANGES, "done", Range(0, 2))
    monkeypatch.setattr("kithway.relationships.relationships.MAX_COUNT", 2)
    # Even with so few values, the diagrams are to take their short cut through repeated moves.
    monkeypatch.setattr("kithway.check.methods.diagrams.translation.MIN_REPEATS", 2)
    monkeypatch.setattr(solver, "CACHE_ENTRIES", 1 << 10)


@pytest.fixture(autouse=True)
def small_counts(monkeypatch):
    shrink_counts(monkeypatch)


def compare_report(game, everything):
    report, truth = explore(game, 10), everything.findings()
    found = {(f.code, None if f.code == "endless_talk" else f.subject): f for f in report.findings}
    assert found.keys() <= truth.keys()
    for key, finding in found.items():
        if finding.route is not None:
            assert everything.follow(finding.route) - truth[key], finding
        assert finding.because is None or (finding.because in report.findings and not finding.because.because)
    if report.complete:
        assert found.keys() == truth.keys()
        assert all(stage <= everything.highest_stages()[who] for who, stage in report.highest_stages.items())
    if game.script.quests and blind_spots(StoryModel(game)):
        return ["declined"]  # It has said that just when a quest goes on is beyond it.
    is_short = report.highest_stages != everything.highest_stages()
    return [code for code, _ in found] + [report.verdict] + ["incomplete"] * (is_short or not report.complete)


def position_of(model, player):
    days = {taken(entry.level, entry.thing): entry.day for entry in player.state.taken}
    marks = (StoryCounter(OPENED, name) if kind == "left" else entered(name) for kind, name in player.marks)
    return Position(model, player.state.story, player.level, days, frozenset(marks))


def compare_each_method(game, everything, strategy=0):
    """In a report the cheap methods answer first, which would hide a fault in the others."""
    model, script = StoryModel(game), game.script
    if blind_spots(model):
        return []
    positions = {player: position_of(model, player) for player in everything.players}
    goals = [Fact(ENDED), *map(goal_of, script.events.values())]
    goals += [Fact(quest.finished) for quest in script.quests.values()]
    goals += [Fact(reached(script.pair(who), stage)) for who in script.others for stage in (1, 2)]
    calm = [index for index, player in enumerate(positions) if not player.is_mid_fight]
    bounds = {index: Relaxation(positions[everything.players[index]]) for index in calm[3::7]}
    start, budget = Position.new_game(model, {}), Budget(60)
    relaxation = bounds[0] = Relaxation(start)
    for counter in model.traded:
        assert max(here.value(counter) for here in positions.values()) <= relaxation.highest(counter), counter
    prover = Prover(relaxation, budget)
    raised = [c for move in relaxation.moves for c in move.shifts if c.kind not in (OPENED, "day")]
    prover.prove(Fact(counter, least) for counter in raised for least in LEVELS.get(counter.kind, [1]))
    diagrams, seen = solver.DiagramSolver(relaxation, prover.sure), []
    for goal in dict.fromkeys([*goals, *sorted(prover.sure, key=repr), FREE]):
        hopeful = everything.hopeful(lambda player, goal=goal: positions[player].has(goal))
        is_sure = len(hopeful) == len(everything.players)
        assert is_sure or goal not in prover.sure, goal
        assert goal == FREE or all(b.allows(goal) for index, b in bounds.items() if index in hopeful), goal
        if goal in goals and (cone := Cone(relaxation, goal)).is_faithful:
            search = Search(cone, start)
            search.run(100_000, budget)
            assert (search.goal_node is not None, not search.lost_nodes()) == (bool(hopeful), is_sure), goal
        if (goal in goals and not start.has(goal)) or goal == FREE:
            seen += compare_diagrams(diagrams, relaxation, prover.sure, goal, everything, hopeful, strategy)
    return seen


def compare_diagrams(diagrams, relaxation, sure, goal, everything, hopeful, strategy):
    start, is_sure = relaxation.start, len(hopeful) == len(everything.players)
    renewable = () if goal.counter in diagrams.renewable else diagrams.renewable
    cones = {
        "granted": Cone(relaxation, goal, sure.__contains__, renewable, is_clockless=True),
        "clockless": Cone(relaxation, goal, is_clockless=True),
        "timed": Cone(relaxation, goal),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "_strategies", lambda system: [solver.Strategy(strategy & 1, strategy & 2)])
        for name, cone in cones.items():
            if name == "timed" and not cone.needs_a_clock:
                continue
            outcome = Outcome()
            for question in ["keep"] + ["reach"] * (goal != FREE and strategy > 3):
                diagrams.attempt(name, cone, question, ENOUGH_WORK, Budget(60), outcome)
                assert outcome.is_reachable in (None, bool(hopeful)), (name, goal)
            assert is_sure or not outcome.is_sure, (name, goal)
            if outcome.loss is not None:
                route = [step.as_json() for step in steps_of(start, outcome.loss)]
                end = after(start, outcome.loss)
                route += [{"leave_level": end.level}] * bool(end.level and not end.pending)
                assert everything.follow(route) - hopeful, (name, goal)
                yield "diagram route replayed"
            yield f"{name} diagram {'decided' if outcome.answers('keep') else 'left open'}"


def compare_games(folder, games, with_levels, seed=0):
    seen = Counter()
    while seen["games"] < games:
        seed += 1
        game = random_game(folder / f"{with_levels}{seed}", seed, with_levels)
        try:
            everything = Everything(game, MAX_STATES)
        except TooBig:
            continue
        seen.update(f"with {part}" for part in ("variables", "shops", "quests") if getattr(game.script, part))
        try:
            seen.update(["games", *compare_report(game, everything)])
            seen.update(compare_each_method(game, everything, seen["games"] % 8))
        except Exception as error:
            error.add_note(f"the game is in {game.folder}")
            raise
    return seen


@pytest.mark.parametrize(
    ("with_levels", "games"),
    [
        (False, 20),
        (True, 5),
        *(pytest.param(*size, marks=pytest.mark.slow) for size in [(False, 300), (True, 100)]),
    ],
)
def test_agrees_with_brute_force(tmp_path, with_levels, games):
    seen = compare_games(tmp_path, games, with_levels)
    assert seen["incomplete"] <= (1 + games // 25 if with_levels else 0), seen
    assert seen["clockless diagram decided"] > 5 * seen["clockless diagram left open"], seen
    assert seen["diagram route replayed"] and seen["with variables"] >= games // 10, seen
    outcomes = ["proved", "dead_end", "missable", "unreachable_event", "unobtainable_item"]
    outcomes += ["unreachable_level" if with_levels else "endless_talk"]
    assert seen["faulty"] and all(seen[outcome] >= games // 100 for outcome in outcomes), seen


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
    assert "clockless diagram decided" in compare_each_method(game, everything)


def test_a_chat_that_repeats_leads_through_several_stages_at_once(tmp_path):
    text = """
        characters: [{id: mei}]
        relationship: {stage_milestones: {acquaintance: [], friend: []}}
        events: {id: chat, repeatable: true, choices: {text: x, effects: {affinity_change: 250}}}
    """
    game = make_game(tmp_path, text + "    calendar: {seasons: spring, days_per_season: 1}")
    assert "granted diagram decided" in compare_each_method(game, Everything(game, MAX_STATES))


if __name__ == "__main__":
    shrink_counts(pytest.MonkeyPatch())
    total, first, scratch = int(sys.argv[1]), int(sys.argv[2]), Path(tempfile.mkdtemp())
    print(compare_games(scratch, total - total // 5, False, first))
    print(compare_games(scratch, total // 5, True, first))
