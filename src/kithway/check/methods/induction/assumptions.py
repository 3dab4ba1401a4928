"""What follows if some lasting facts never come true.

To prove a lasting fact sure, only the plays in which it is still false need to be covered. So the proof may
assume that no move which would make it true has been made. That is why an event that can be done only once
does not stand in its own way: if it had been done, the proof would be over.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import inf

from kithway.check.budget import Budget
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import COMPUTED, DATE, PENDING
from kithway.check.model.moves import Move
from kithway.logic.formulas import Fact

Never = tuple[Fact, ...]
"""Lasting facts that are assumed to be false, now and at every earlier point of the play."""


class Assumptions:
    def __init__(self, relaxation: Relaxation, budget: Budget) -> None:
        self._model, self._budget = relaxation.model, budget
        self._relaxations: dict[Never, Relaxation] = {(): relaxation}
        self._possible = relaxation.moves
        self._order = {move: number for number, move in enumerate(relaxation.moves)}
        self._winning = cache(self._model.winning)
        self.lasts = cache(self._lasts)
        self._committing: dict[Fact, set[Move]] = {}
        self._as_good_as: dict[Fact, list[Move]] = defaultdict(list)

    def add_way(self, fact: Fact, move: Move) -> None:
        """Note that the fact is sure once the move has been made. The move then counts as winning it."""
        self._as_good_as[fact].append(move)
        self._committing.pop(fact, None)
        self.lasts.cache_clear()
        self._relaxations = {never: each for never, each in self._relaxations.items() if fact not in never}

    def winning(self, fact: Fact) -> list[Move]:
        return self._winning(fact) + self._as_good_as.get(fact, [])

    def committing_to(self, fact: Fact) -> set[Move]:
        """The moves after which a lasting fact is true by the end of the conversation, whatever is chosen."""
        if fact not in self._committing:
            conversations, queue = self._model.conversations, self.winning(fact)
            moves = self._committing[fact] = set(queue)
            for move in queue:
                if move.within and moves.issuperset(conversations.answers[move.within]):
                    earlier = [m for m in conversations.leading_to[move.within] if m not in moves]
                    moves.update(earlier)
                    queue += earlier
        return self._committing[fact]

    def relaxation(self, never: Never) -> Relaxation:
        """A bound on the plays in which none of these facts comes true."""
        if never not in self._relaxations:
            self._budget.check()
            whole = self._relaxations[()]
            barred = set(whole.barred).union(*map(self.committing_to, never))
            self._relaxations[never] = Relaxation(whole.start, never, barred)
        return self._relaxations[never]

    def comes_before(self, move: Move, never: Never) -> bool:
        """The widest relaxation takes the move in before any that bears on these facts. So the narrower one
        would hardly leave it out, and is not worth making in order to ask."""
        order, writers = self._order, self._model.writers
        bearing = (m for fact in never for m in (*self.committing_to(fact), *writers.get(fact.counter, ())))
        return move in order and all(order.get(other, inf) > order[move] for other in bearing)

    def not_ruled_out(self, moves: Iterable[Move], never: Never) -> list[Move]:
        """A quick and rough form of asking which moves are in `relaxation(never)`. It may keep too many."""
        kept = [move for move in moves if move in self._possible]
        for committing in map(self.committing_to, never if kept else ()):
            kept = [move for move in kept if move not in committing]
        return kept

    def _lasts(self, fact: Fact, never: Never = ()) -> bool:
        """Once the fact is true, it stays true."""
        counter = fact.counter
        if not fact.positive or counter.kind in (DATE, PENDING, COMPUTED) or self._model.fades(counter):
            return False
        if not self._model.lowerers.get(counter):
            return True
        # A move that sets the counter to 3 cannot undo its being at least 2.
        undoing = (move for move in self._model.lowerers.get(counter, ()) if not move.ensures(fact))
        threats = self.not_ruled_out(undoing, never)
        return not threats or (bool(never) and not any(m in self.relaxation(never).moves for m in threats))
