"""The least that a counter adds up to, for a player who makes the worst choices."""

from collections.abc import Callable, Sequence
from math import inf

from kithway.check.model.formulas import Fact, Var
from kithway.check.model.moves import Move
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel, cap

MAX_FOLLOW_UPS = 6


def touching(model: StoryModel, var: Var) -> list[Move]:
    """The writers of a counter, the moves that lead to them, and the alternatives to all of those."""
    moves = dict.fromkeys(model.writers.get(var, ()))
    queue = list(moves)
    for move in queue:
        related = [*model.writers[move.once]] if move.once else []
        if move.within:
            related += model.answers[move.within] + model.writers[move.within]
        queue += [other for other in related if other not in moves]
        moves.update(dict.fromkeys(related))
    return list(moves)


def least_value(start: Position, var: Var, moves: Sequence[Move], is_sure: Callable[[Fact], bool]) -> float:
    """Given that only these moves touch the counter, and that each event that is sure has been done."""
    model, allowed = start.model, set(moves)
    losses = model.most(var, moves, -1)
    if losses == inf:
        return 0

    def worst(move: Move, depth: int = 0) -> float:
        answers = [m for m in model.answers.get(move.then or (), ()) if m in allowed]
        if any(model.times(answer) == inf for answer in answers) or depth > MAX_FOLLOW_UPS:
            return move.deltas.get(var, 0) - losses
        return move.deltas.get(var, 0) + min((worst(answer, depth + 1) for answer in answers), default=0)

    worst_of: dict[Var, float] = {}
    for move in moves:
        if move.once:
            worst_of[move.once] = min(worst_of.get(move.once, inf), worst(move))
    total = sum(n for once, n in worst_of.items() if n < 0 or (n and is_sure(Fact(once))))
    # Gains are lost at the top of the range, but only losses can follow that.
    return min(start.value(var) + total, cap(var) - losses)
