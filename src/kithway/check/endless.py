"""Looks for a conversation that some play can never leave."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explorer import FIRST_WORK, ROUNDS, Loss
from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.decision import Outcome
from kithway.check.methods.diagrams.solver import DiagramSolver
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.tactics import at_random, towards
from kithway.check.model.counters import DATE, PENDING, TALKING
from kithway.check.model.formulas import facts_in
from kithway.check.model.position import Position
from kithway.logic.formulas import Fact

FREE = Fact(TALKING, 1, False)


def endless_talk(start: Position, budget: Budget) -> Loss | Literal["none", "undecided"]:
    """A play that ends inside such a conversation, if there is one."""
    if not start.model.conversations.risky:
        return "none"
    relaxation = Relaxation(start)
    solver = DiagramSolver(relaxation, set())
    loosely = Outcome()
    with suppress(OutOfTime):
        for effort in range(ROUNDS):
            # Whether a talk can be left depends only on its own choices. So granting what leads up to it
            # merely adds ways in, and if all of those are safe, the real ones are.
            loose = Cone(relaxation, FREE, _is_beside_the_point(relaxation), is_clockless=True)
            work = FIRST_WORK << 2 * effort
            solver.attempt("loose", loose, "keep", work, budget, loosely)
            outcome = loosely if loosely.is_sure else solver.decide(FREE, "keep", work, budget)
            if outcome.loss is not None:
                return Loss(outcome.loss, outcome.is_lost)
            if outcome.is_sure:
                return "none"
            if loss := _by_playing(relaxation, effort, budget):
                return loss
    return "undecided"


def _is_beside_the_point(relaxation: Relaxation) -> Callable[[Fact], bool]:
    """Whether a fact is about a counter that no follow-up reads."""
    model = relaxation.model
    answers = [move for move in relaxation.moves if move.within]
    read = {fact.counter for move in answers for fact in facts_in(move.guard)}
    read |= {counter for move in answers for counter, _ in model.wants(move.guard)}
    return lambda fact: fact.counter not in read and fact.counter.kind not in (PENDING, DATE)


def _by_playing(relaxation: Relaxation, effort: int, budget: Budget) -> Loss | None:
    """In a story too large for the diagrams, walk into each risky talk, and see whether it lets go."""
    risky = [Fact(pending) for pending in relaxation.model.conversations.risky]
    aimed = (towards(relaxation, [goal], budget, effort) for goal in risky[: 4 << effort])
    for playout in (*aimed, at_random(relaxation, budget, effort)):
        if _is_stuck(playout.here):
            return Loss(playout.turns, _is_stuck)
    return None


def _is_stuck(here: Position) -> bool:
    return here.pending is not None and Relaxation(here).is_stuck
