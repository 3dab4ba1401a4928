"""The least that a counter adds up to, for a player who always makes the worst choice."""

from collections.abc import Callable, Sequence
from math import inf

from kithway.check.model.moves import Move
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact

MAX_FOLLOW_UPS = 6


def touching(model: StoryModel, counter: StoryCounter) -> list[Move]:
    """The moves that change a counter, the choices that lead to those, and the alternatives to them all."""
    moves = dict.fromkeys(model.writers.get(counter, ()))
    queue = list(moves)
    for move in queue:
        related = [*model.writers[move.once]] if move.once else []
        if move.within:
            related += model.conversations.answers[move.within] + model.conversations.leading_to[move.within]
        queue += [other for other in related if other not in moves]
        moves.update(dict.fromkeys(related))
    return list(moves)


def least_value(
    start: Position, counter: StoryCounter, moves: Sequence[Move], is_sure: Callable[[Fact], bool]
) -> float:
    """The least that the counter can be once every sure event has been done, if only these moves touch it."""
    model, allowed = start.model, set(moves)
    conversations, bounds = model.conversations, model.range_of(counter)
    losses = model.most(counter, moves, -1)
    if losses == inf:
        return bounds.least

    def worst(move: Move, depth: int = 0) -> float:
        """The least that a choice gives, together with the rest of its conversation."""
        answers = [m for m in conversations.answers[move.then] if m in allowed] if move.then else []
        if any(conversations.times(answer) == inf for answer in answers) or depth > MAX_FOLLOW_UPS:
            return move.deltas.get(counter, 0) - losses
        return move.deltas.get(counter, 0) + min((worst(answer, depth + 1) for answer in answers), default=0)

    # A follow-up that can come up again and again might be left out of the sum below, but it takes nothing
    # away, or the losses would be endless.
    worst_of_event: dict[StoryCounter, float] = {}
    for move in moves:
        if move.once:
            worst_of_event[move.once] = min(worst_of_event.get(move.once, inf), worst(move))
    # A loss counts if it can happen at all, and a gain only if its event is sure.
    total = sum(n for once, n in worst_of_event.items() if n < 0 or (n and is_sure(Fact(once))))
    # A gain may be wasted at the top of the range. From there, only the losses can bring the counter down.
    return min(start.value(counter) + total, bounds.most - losses)
