"""A bound on what can still happen. Whatever it rules out is certain never to happen.

Planners call this the delete relaxation. It pretends that no move spoils another: a fact that was ever true
stays usable, so each counter has an interval of values that only widens. A real play can only do worse.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from math import ceil, inf, prod

from kithway.check.methods.trade import Trade
from kithway.check.model.conversations import source_of
from kithway.check.model.counters import COMPUTED, DATE, ENTERED, pair_of
from kithway.check.model.formulas import facts_in, holds_on, is_date, is_true, required
from kithway.check.model.moves import Direction, Move
from kithway.check.model.position import Position
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import All, Fact, Sum

MAX_TRIED = 2000
"""A calculation whose inputs have more combinations of values than this is taken to be possible."""


class Relaxation:
    def __init__(self, start: Position, never: Sequence[Fact] = (), barred: Collection[Move] = ()) -> None:
        """It bounds the plays from `start` that make no `barred` move, and make none of `never` true."""
        self.start, self.model, self.barred = start, start.model, barred
        self.moves: dict[Move, None] = {}
        """The moves that may be made. Each comes after some that it needs."""
        self.is_stuck = False
        """The conversation that is under way can never end."""
        self._ceilings = {fact.counter: fact.least - 1 for fact in sorted(never, key=lambda f: -f.least)}
        self._shut = {counter.name for counter in self._ceilings if counter.kind == ENTERED}
        self._highest: dict[StoryCounter, int] = {}
        self._lowest: dict[StoryCounter, int] = {}
        self._progress: dict[Direction, _Progress] = {}

        writers = self.model.writers
        left_out = {m for fact in never for m in writers.get(fact.counter, ()) if m.ensures(fact)}
        left_out.update(barred)
        self._spread(left_out)
        ceilings = Trade(start, self.moves, self._times).ceilings()
        if tighter := {counter: most for counter, most in ceilings.items() if most < self.highest(counter)}:
            self._ceilings |= tighter
            self._spread(left_out)

    def _spread(self, left_out: Collection[Move]) -> None:
        """From the start, take in each move that those before it may have opened."""
        self.moves, self._highest, self._lowest, self._progress = {}, {}, {}, {}
        self.is_stuck = self.start.pending is not None
        wanted_by, enabling = self.model.wanted_by, self.model.enabling
        queue = list(self.model.moves)
        waiting = set(queue)

        def look_again(moves: Sequence[Move]) -> None:
            fresh = [move for move in moves if move not in waiting and move not in self.moves]
            queue.extend(fresh)
            waiting.update(fresh)

        for move in queue:
            waiting.discard(move)
            if move not in left_out and self._may_make(move):
                self.moves[move] = None
                for direction in enabling[move]:
                    if self._widen(move, *direction):
                        look_again(wanted_by[direction])
                if self.is_stuck and move.within and not move.then:
                    self.is_stuck = False
                    look_again(self.model.moves)

    def highest(self, counter: StoryCounter) -> int:
        if counter not in self._highest:
            value = self.start.value(counter)
            self._highest[counter] = min(value, self._ceilings.get(counter, value))
            self._widen_late(counter, True)
        return self._highest[counter]

    def lowest(self, counter: StoryCounter) -> int:
        if counter not in self._lowest:
            value = self.start.value(counter)
            if self.model.fades(counter):
                # Decay stops at the threshold of the pair's stage.
                pair = pair_of(counter)
                value = min(value, *self.model.script.ladder(pair).thresholds[self.start.bond(pair).stage :])
            self._lowest[counter] = value
            self._widen_late(counter, False)
        return self._lowest[counter]

    def allows(self, fact: Fact) -> bool:
        counter, least, positive = fact
        if counter.kind == DATE:
            return not self.is_stuck or self.start.has(fact)
        if counter.kind == COMPUTED:
            return self._allows_computed(fact)
        return self.highest(counter) >= least if positive else self.lowest(counter) < least

    def _allows_computed(self, fact: Fact) -> bool:
        test = self.model.computed[fact.counter]
        test = test if fact.positive else test.negated()
        if isinstance(test, Sum):
            best = dict(self.model.wants(fact))
            if len(best) < len(test.counters):
                return True  # It names a counter twice.
            return test.holds(lambda counter: (self.highest if best[counter] else self.lowest)(counter))
        spans = {counter: range(self.lowest(counter), self.highest(counter) + 1) for counter in test.counters}
        if prod(map(len, spans.values())) > MAX_TRIED:
            return True
        mixes = product(*spans.values())
        return any(test.holds(dict(zip(spans, mix, strict=True)).__getitem__) for mix in mixes)

    def _may_make(self, move: Move) -> bool:
        if self.is_stuck and not (move.within or move.automatic):
            return False
        if move.level in self._shut:
            return False
        is_inside = move.level == self.start.level and move.kind != "enter"
        return is_true(move.guard if is_inside else self.model.needs[move], self.allows)

    def _times(self, move: Move) -> float:
        """At most how often a move can be made. One that counts itself, as a stock does, comes to a stop."""
        model = self.model
        times = model.conversations.times(move)
        for counter, limit, positive in required(move.guard) if times == inf and not move.within else ():
            is_counted = not positive and move.deltas.get(counter, 0) > 0 and model.only_grows(counter)
            if is_counted and limit <= model.range_of(counter).most:
                times = min(times, max(0, ceil((limit - self.start.value(counter)) / move.deltas[counter])))
        return times

    def _widen_late(self, counter: StoryCounter, up: bool) -> None:
        """A bound that no guard reads is worked out only if it is asked for."""
        if (counter, up) not in self.model.wanted_by:
            for move in self.model.writers.get(counter, ()):
                if move in self.moves and (counter, up) in move.directions:
                    self._widen(move, counter, up)

    def _widen(self, move: Move, counter: StoryCounter, up: bool) -> bool:
        """Take in what a move can do to a counter in one direction. Returns whether its interval grew."""
        bounds, old = (self._highest, self.highest(counter)) if up else (self._lowest, self.lowest(counter))
        least, most, _ = self.model.range_of(counter)
        if old == (most if up else least):
            return False
        shift, sign = move.shifts[counter], 1 if up else -1
        limit = min(shift.most, self._ceilings.get(counter, shift.most)) if up else shift.least
        if most - least == 1:
            new = max(old, limit) if up else min(old, limit)  # A yes or a no needs no sums.
        else:
            progress = self._progress.get((counter, up)) or _Progress(old * sign)
            self._progress[counter, up] = progress
            if counter in move.deltas:
                amount = abs(move.deltas[counter]) * self._times(move)
                progress.add(source_of(move), amount, limit * sign)
            else:
                progress.add("set", limit * sign - progress.start, limit * sign)
            new = progress.furthest * sign
        bounds[counter] = new
        return new != old


class _Progress:
    """How far one counter can go in one direction. Going down is counted as going up, with signs turned."""

    def __init__(self, start: int) -> None:
        self.start = self._limit = start
        self._total: float = start
        self._best: dict[object, float] = {}

    @property
    def furthest(self) -> int:
        return int(min(self._total, self._limit))

    def add(self, source: object, amount: float, limit: int) -> None:
        """Of the moves that share a source, a player makes only one. So only the best of them counts."""
        self._limit = max(self._limit, limit)
        counted = self._best.get(source, 0)
        if amount > counted:
            self._best[source] = amount
            self._total += amount - counted


def on_no_date(relaxation: Relaxation, move: Move) -> bool:
    """Each date that the move asks for comes, but never on the same day as the others."""

    def allows_on(day: int) -> bool:
        return is_true(
            move.guard, lambda fact: holds_on(fact, day) if is_date(fact) else relaxation.allows(fact)
        )

    days = relaxation.model.dates([move.guard])
    return is_true(move.guard, relaxation.allows) and not any(map(allows_on, days))


def too_late(
    start: Position, move: Move, relax: Callable[[Position, tuple[Fact, ...]], Relaxation] = Relaxation
) -> tuple[Fact, list[Fact]] | None:
    """Finds a need of the move that can be met only after something has ruled the move out for good.

    Returns that need, and the facts that rule the move out. Whoever asks about many moves can cache `relax`.
    """
    model = start.model
    # The hero can stay in a level that has closed, so a level's condition must hold only on entering.
    at_once = model.needs[move] if move.kind == "enter" else move.guard
    parts = at_once.parts if isinstance(at_once, All) else (at_once,)
    forbidden = (part.negated() for part in parts if isinstance(part, Fact) and not part.positive)
    bars = [fact for fact in forbidden if fact.counter != move.once and model.only_grows(fact.counter)]
    if not bars:
        return None
    before, needs = relax(start, tuple(bars)), at_once if move.level == start.level else model.needs[move]
    lacking = [] if is_true(needs, before.allows) else [f for f in facts_in(needs) if not before.allows(f)]
    return (lacking[0], bars) if lacking else None
