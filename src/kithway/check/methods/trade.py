"""Bounds money and goods that can be exchanged without end, but never at a profit.

Buying and selling both repeat, so taken one at a time they seem to give endless coins. Give each ware the
worth for which it sells, however, and no deal adds to what the player owns in all. That total, plus whatever
can be had only so often, is then the most that the purse can ever hold.
"""

from collections.abc import Callable, Collection
from fractions import Fraction
from math import inf

from kithway.check.model.conversations import source_of
from kithway.check.model.formulas import required
from kithway.check.model.moves import Move
from kithway.check.model.position import Position
from kithway.logic.counters import StoryCounter

Worths = dict[StoryCounter, Fraction]
MAX_RAISES = 4
"""A worth that has to be raised more often than this is probably part of a circle that makes a profit."""


class Trade:
    def __init__(self, start: Position, moves: Collection[Move], times: Callable[[Move], float]) -> None:
        """`times` says at most how often each of the moves can be made."""
        self._start, self._model, self._moves, self._times = start, start.model, moves, times
        self._free: dict[StoryCounter, bool] = {}

    def ceilings(self) -> dict[StoryCounter, int]:
        """The most that each traded counter can be, for those that have such a bound."""
        found: dict[StoryCounter, int] = {}
        for counter in self._model.traded:
            if worths := self._worths(counter):
                found[counter] = self._model.range_of(counter).least + int(self._total(worths))
        return found

    def _worths(self, money: StoryCounter) -> Worths | None:
        """What goods must be worth, in this money, for no endless move to gain. None if nothing will do."""
        worths, queue = {money: Fraction(1)}, [money]
        for counter in queue:
            if self._is_free(counter):
                return None
            for move in self._raising(counter):
                if self._times(move) == inf and (profit := self._profit(move, worths)) > 0:
                    paid = next((c for c in move.shifts if c != money and self._change(move, c) < 0), None)
                    if paid is None or queue.count(paid) == MAX_RAISES:
                        return None
                    worths[paid] = worths.get(paid, 0) - profit / self._change(move, paid)
                    queue.append(paid)
        return worths

    def _is_free(self, counter: StoryCounter) -> bool:
        """Some endless move gives it for nothing, as a wage does. Then nothing that it buys has a bound."""
        if counter not in self._free:
            self._free[counter] = any(
                self._times(move) == inf
                and all(self._change(move, c) >= 0 for c in move.shifts)
                and self._change(move, counter) > 0
                for move in self._raising(counter)
            )
        return self._free[counter]

    def _total(self, worths: Worths) -> Fraction:
        best: dict[object, Fraction] = {}
        for move in dict.fromkeys(move for counter in worths for move in self._raising(counter)):
            if (profit := self._profit(move, worths)) > 0:
                source = source_of(move)
                best[source] = max(best.get(source, Fraction()), profit * int(self._times(move)))
        owned = (
            worth * (self._start.value(c) - self._model.range_of(c).least) for c, worth in worths.items()
        )
        return sum((*owned, *best.values()), Fraction())

    def _raising(self, counter: StoryCounter) -> list[Move]:
        return [m for m in self._model.writers.get(counter, ()) if m in self._moves and m.raises(counter)]

    def _profit(self, move: Move, worths: Worths) -> Fraction:
        return sum((worths[c] * self._change(move, c) for c in move.shifts if c in worths), Fraction())

    def _change(self, move: Move, counter: StoryCounter) -> int:
        """The most that the move can add. A loss that may stop at the bottom of the range counts for less."""
        asked = (fact.least for fact in required(move.guard) if fact.counter == counter and fact.positive)
        lowest = max([self._model.range_of(counter).least, *asked])
        return move.shifts[counter].of(lowest) - lowest
