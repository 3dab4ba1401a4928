"""Turns a way into a set of states into real play. Only what replays on the real rules counts as a loss."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from kithway.check.budget import Budget
from kithway.check.methods.diagrams.closure import Layer
from kithway.check.methods.diagrams.encoding import Encoding, States
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.tactics import towards
from kithway.check.model.formulas import facts_in, is_date
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn

MAX_SETBACKS = 400
"""How often a step may bring the play no nearer. A day's wait may not yet make an affinity fade, say."""
MAX_SUPPLIES = 60
MAX_RETURNS = 6
"""A play that makes a move in the same state this often is going round in a circle."""


def play_through(
    encoding: Encoding, layers: Sequence[Layer], target: States, start: Position, budget: Budget
) -> list[Turn] | None:
    """`layers` grew backwards from the target, so the first one that holds a state says what to do there."""
    here, turns = start.copy(), list[Turn]()
    nearest, setbacks, supplies = len(layers), 0, 0
    visits = Counter[object]()
    while setbacks < MAX_SETBACKS and supplies < MAX_SUPPLIES:
        state = encoding.assignment(encoding.system.values_at(here))
        if target.eval(state):
            return turns
        index = bisect_left(layers, True, key=lambda layer: layer.states.eval(state))
        if index == len(layers) or (turn := layers[index].operation.turn) is None:
            return None
        visits[tuple(state)] += turn[1] is not None
        if visits[tuple(state)] > MAX_RETURNS:
            return None
        nearest, setbacks = min(nearest, index), setbacks + (index >= nearest)
        for _ in range(layers[index].times):
            budget.check()
            turns.append(turn)
            if here.play(turn):
                continue
            if turn[1] is None or here.pending or not (supply := _supplying(here, turn[1], budget)):
                return None
            here.replay(supply)
            turns += supply
            supplies += 1
            break
    return None


def _supplying(here: Position, move: Move, budget: Budget) -> list[Turn]:
    """A play that gets what a move lacks, because the machine took it as granted."""
    needs = facts_in(here.model.needs[move])
    wanted = [fact for fact in needs if fact.positive and not is_date(fact)]
    relaxation = Relaxation(here, barred=[move])
    return towards(relaxation, list(filter(relaxation.allows, wanted)), budget, 0).turns
