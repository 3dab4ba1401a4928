"""Proves facts sure one branch at a time, in a story whose branches shut each other out.

After a move at a fork, its rivals are never made and what it gave can be counted on, so more is sure there.
A fact that is sure after each move that a player might make at the fork is sure from the start.
"""

from collections.abc import Sequence

from kithway.check.budget import Budget
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import Fact, required
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel


def prove_by_branches(
    prover: Prover, goals: Sequence[Fact], supports: Sequence[Fact], budget: Budget, width: int, depth: int
) -> None:
    """Look down at most `width` branches that the goals are stuck on, and `depth` forks deep."""
    relaxation = prover.relaxation(())
    model = relaxation.start.model
    tried: set[Move] = set()
    while depth and len(tried) < width:
        stuck = prover.stuck_on(goals)
        ways = (
            m
            for fact in stuck
            for m in model.writers.get(fact.var, ())
            if m not in tried and m in relaxation.moves
        )
        fork = next(([move, *others] for move in ways if (others := rivals(model, move))), None)
        if fork is None:
            return
        for move in (move for move in fork if move in relaxation.moves and move not in tried):
            tried.add(move)
            bound = Relaxation(relaxation.start, barred={*relaxation.barred, *rivals(model, move)})
            branch = Prover(bound, budget, known=prover.sure)
            branch.sure.update(filter(branch.lasts, _true_after(model, move)))
            branch.prove(filter(bound.allows, supports))
            prove_by_branches(branch, goals, supports, budget, width // 2, depth - 1)
            for fact in supports:
                if fact in branch.sure and fact not in prover.sure and prover.lasts(fact):
                    prover.clinch(fact, move)
        prover.prove(supports)


def rivals(model: StoryModel, move: Move) -> list[Move]:
    """The moves that no play makes as well as this one."""
    if move.within and model.times(move) == 1:
        return [other for other in model.answers[move.within] if other is not move]
    readers = dict.fromkeys(other for var in move.deltas for other in model.readers.get(var, ()))
    return [m for m in readers if m is not move and _shuts(model, move, m) and _shuts(model, m, move)]


def _shuts(model: StoryModel, first: Move, second: Move) -> bool:
    return any(
        not need.positive and first.deltas.get(need.var, 0) >= need.least and model.only_grows(need.var)
        for need in required(second.guard)
    )


def _true_after(model: StoryModel, move: Move) -> list[Fact]:
    given = [Fact(var) for var, delta in move.deltas.items() if delta > 0]
    return given + [need for need in required(model.needs[move]) if need.positive]
