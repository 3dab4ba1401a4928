"""The explorer, and each of its ways of deciding taken alone, against trying everything."""

from collections import Counter

import pytest

from kithway.check import explore
from kithway.check.budget import Budget
from kithway.check.formulas import Fact
from kithway.check.hope import Hope
from kithway.check.model import Model
from kithway.check.moves import ENDED, goal_of
from kithway.check.search import Search, Slice
from kithway.check.situation import Situation
from kithway.check.sure import Prover
from tests.check.brute_force import Everything, TooBig
from tests.check.random_games import random_game

MAX_STATES = 400


@pytest.fixture(autouse=True)
def counts_stop_at_three(monkeypatch):
    """Counting to 99 would make every story too big to try in full. No condition here asks for over 2."""
    monkeypatch.setattr("kithway.story.story.MAX_COUNT", 3)
    monkeypatch.setattr("kithway.relationships.relationships.MAX_COUNT", 2)
    monkeypatch.setattr("kithway.check.model._CAPS", {"affinity": 1000, "item": 3, "done": 2})


def compare_report(game, everything):
    report, truth = explore(game), everything.findings()
    found = {(finding.code, finding.subject) for finding in report.findings}
    assert found <= truth.keys()
    for finding in report.findings:
        if finding.code in ("dead_end", "missable"):
            assert everything.follow(finding.route) not in truth[finding.code, finding.subject]
    if report.complete:
        assert found == truth.keys()
        assert report.highest_stages == everything.highest_stages()
    return [code for code, _ in found] + [report.verdict] + ["incomplete"] * (not report.complete)


def compare_each_method(game, everything):
    """In a report the cheap methods answer first, which would hide a fault in the others."""
    model, script = Model(game), game.script
    if model.hidden_rules():
        return
    tests = {Fact(ENDED): lambda player: player.has("ending", None)}
    for name, event in script.events.items():
        tests[goal_of(event)] = lambda player, name=name: player.has("event", name)
    for who in script.others:
        tests[Fact(("stage", script.pair(who), 2))] = lambda player, who=who: (
            player.story.stage_with(who) >= 2
        )
    start, budget = Situation.new_game(model, {}), Budget(60)
    hope = Hope(start)
    prover = Prover(hope, budget)
    prover.prove([Fact(var) for move in hope.moves for var in move.deltas])
    for goal, test in tests.items():
        hopeful = everything.hopeful(test)
        is_sure = len(hopeful) == len(everything.players)
        assert hope.allows(goal) or not hopeful, goal
        assert is_sure or goal not in prover.sure, goal
        for part in (Slice(hope, goal), Slice(hope, goal, prover.sure.__contains__)):
            if part.is_faithful and (prover.applies or part.is_exact):
                search = Search(part, start)
                search.run(100_000, budget)
                found, safe = search.goal_node is not None, not search.lost_nodes()
                if part.is_exact:
                    assert (found, safe) == (bool(hopeful), is_sure), goal
                assert found >= bool(hopeful) and safe <= is_sure, goal


@pytest.mark.parametrize(("with_levels", "games"), [(False, 300), (True, 120)], ids=["story", "levels"])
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
    assert seen["incomplete"] <= (games // 25 if with_levels else 0)
    for outcome in ("proved", "dead_end", "missable", "unreachable_event", "unobtainable_item"):
        assert seen[outcome] >= 5, seen
    assert seen["unreachable_level"] >= 5 * with_levels
