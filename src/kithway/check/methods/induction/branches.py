"""Proves facts sure one route at a time, in a story whose routes shut each other out.

A fork is a set of moves of which a play makes at most one. After one of them, its rivals are never made and
what it gave can be counted on, so more can be proved. A fact that is sure after each move of a fork is sure
from the start, provided that the player can always get to the fork.
"""

from collections.abc import Sequence

from kithway.check.budget import Budget
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import required
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.logic.formulas import Fact


def prove_by_branches(
    prover: Prover, goals: Sequence[Fact], supports: Sequence[Fact], budget: Budget, width: int, depth: int
) -> None:
    """Look down at most `width` branches that the goals are stuck on, and at most `depth` forks deep.

    `supports` are the facts worth proving on the way to the goals.
    """
    whole, model = prover.relaxation, prover.relaxation.model
    tried: set[Move] = set()
    while depth and len(tried) < width:
        ways = (move for fact in prover.stuck_on(goals) for move in model.writers.get(fact.counter, ()))
        untried = (move for move in ways if move not in tried and move in whole.moves)
        fork = next(([move, *others] for move in untried if (others := rivals(model, move))), None)
        if fork is None:
            return
        for move in (move for move in fork if move in whole.moves and move not in tried):
            tried.add(move)
            relaxation = Relaxation(whole.start, barred={*whole.barred, *rivals(model, move)})
            branch = Prover(relaxation, budget, known=prover.sure)
            branch.sure.update(filter(branch.assumptions.lasts, _true_after(model, move)))
            branch.prove(filter(relaxation.allows, supports))
            prove_by_branches(branch, goals, supports, budget, width // 2, depth - 1)
            for fact in supports:
                if fact in branch.sure and fact not in prover.sure and prover.assumptions.lasts(fact):
                    prover.assumptions.add_way(fact, move)
        prover.prove(supports)


def rivals(model: StoryModel, move: Move) -> list[Move]:
    """The moves that no play makes as well as this one."""
    if move.within and model.conversations.times(move) == 1:
        return [other for other in model.conversations.answers[move.within] if other is not move]
    readers = dict.fromkeys(other for counter in move.shifts for other in model.readers.get(counter, ()))
    return [m for m in readers if m is not move and _shuts(model, move, m) and _shuts(model, m, move)]


def _shuts(model: StoryModel, first: Move, second: Move) -> bool:
    forbidden = (need.negated() for need in required(second.guard) if not need.positive)
    return any(first.ensures(fact) and model.only_grows(fact.counter) for fact in forbidden)


def _true_after(model: StoryModel, move: Move) -> list[Fact]:
    """Facts that were true at some moment of any play that has made the move."""
    raised = [counter for counter, up in move.directions if up]
    given = [
        Fact(c, least) for c in raised for least in (1, move.shifts[c].least) if move.ensures(Fact(c, least))
    ]
    return given + [need for need in required(model.needs[move]) if need.positive]
