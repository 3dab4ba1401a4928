"""Plays once, quickly, by rule of thumb. It proves nothing by failing, but all that it does is real."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from random import Random
from typing import Any

from kithway.check.budget import Budget
from kithway.check.formulas import Fact, Formula, Var, alternatives, facts_in, is_true
from kithway.check.hope import Hope
from kithway.check.model import cap
from kithway.check.moves import Move
from kithway.check.situation import Situation, Turn

Rank = Callable[[Move], Any]

LONG_TALK = 40
MAX_DEPTH = 3
TRIES = 3


class Wander:
    """Makes each open move once, lowest rank first. When none is open, it repeats some to open another."""

    def __init__(
        self, start: Situation, moves: Iterable[Move], budget: Budget, rank: Rank | None = None
    ) -> None:
        self.here, self._model, self._budget = start.copy(), start.model, budget
        self.turns: list[Turn] = []
        self._order = {move: index for index, move in enumerate(moves) if move.certain}
        self._rank: Rank = rank or self._order.__getitem__
        self._left = dict.fromkeys(move for move in self._order if not move.within)
        self._stale = dict(self._left)
        self._ready: dict[Move, None] = {}
        self._tries: Counter[Move] = Counter()
        self._repeatable: dict[tuple[Var, bool], list[list[Move]]] = {}
        self._made: Counter[Move] = Counter()

    def run(self, goals: Sequence[Fact] = ()) -> "Wander":
        self._finish_talk(())
        while not self.here.pending and not (goals and all(map(self.here.has, goals))):
            self._budget.check()
            self._review()
            if self._ready:
                move = min(self._ready, key=self._rank)
                del self._ready[move], self._left[move]
                self._make([move])
            elif not self._prepare_any():
                break
        return self

    def squander(self) -> None:
        """Go on to spend all that can be spent, and let every friendship fade."""
        for move in self._order:
            for var in (var for var, delta in move.deltas.items() if delta < 0 and not move.within):
                before = cap(var) + 1
                while not self.here.pending and 0 < self.here.value(var) < before and self._is_open(move):
                    self._budget.check()
                    before = self.here.value(var)
                    self._make([move])
        if (decay := self._model.decay) and not self.here.pending:
            values = (self.here.value(("affinity", bond.pair)) for bond in self.here.state.bonds.values())
            self.turns.append((decay.grace_days + 1 + max(values, default=0) // decay.points_per_day, None))
            self.here.play(self.turns[-1])

    def _review(self) -> None:
        while self._stale:
            move, _ = self._stale.popitem()
            if move not in self._left:
                continue
            if self._is_spent(move):
                del self._left[move]
                self._ready.pop(move, None)
                self._wake(move.deltas if move.automatic else ())
            elif not move.automatic and self._is_open(move):
                self._ready[move] = None
            else:
                self._ready.pop(move, None)

    def _is_spent(self, move: Move) -> bool:
        if move.kind == "promotion":
            return all(map(self.here.value, move.deltas))
        return bool(move.once and self.here.value(move.once))

    def _is_open(self, move: Move) -> bool:
        needs = self._model.needs[move] if self.here.must_enter(move) else move.guard
        return is_true(needs, lambda fact: fact.var[0] == "date" or self.here.has(fact))

    def _wake(self, changed: Iterable[Var]) -> None:
        for var in changed:
            self._stale.update(dict.fromkeys(self._model.readers.get(var, ())))

    def _make(self, path: Sequence[Move]) -> bool:
        made = self._take_turn(path[0])
        self._finish_talk(path)
        return made and not self.here.pending

    def _take_turn(self, move: Move) -> bool:
        # Kept even if it fails, since the time that it took has passed.
        self.turns.append((0, move))
        made = self.here.play((0, move))
        self._made[move] += made
        self._wake([*move.deltas, ("cleared", move.level)])
        return made

    def _finish_talk(self, intended: Sequence[Move]) -> None:
        for length in range(2 * LONG_TALK):
            pending = self.here.pending
            answers = [
                move for move in self._model.answers.get(pending or (), ()) if self.here.holds(move.guard)
            ]
            if pending is None or not answers:
                return
            allowed = [move for move in answers if move in self._order]
            planned = [move for move in intended if move in answers]
            if pending in self._model.ways_out and (length > LONG_TALK or not (planned or allowed)):
                self._take_turn(self._model.ways_out[pending])
            elif planned and length < len(intended):
                self._take_turn(planned[0])
            elif allowed:
                self._take_turn(min(allowed, key=lambda move: (self._made[move], self._rank(move))))
            else:
                self._take_turn(min(answers, key=self._made.__getitem__))

    def _prepare_any(self) -> bool:
        for move in list(self._left):
            lacking = self._renewable_needs(self._model.needs[move]) if self._tries[move] < TRIES else None
            if lacking is not None:
                self._tries[move] += 1
                turns = len(self.turns)
                if all(self._obtain(fact, MAX_DEPTH) for fact in lacking) or len(self.turns) > turns:
                    self._stale[move] = None
                    return True
        return False

    def _renewable_needs(self, needs: Formula) -> list[Fact] | None:
        """What is lacking, if repeating some open move might supply it all."""

        def may_come(fact: Fact) -> bool:
            return fact.var[0] == "date" or self.here.has(fact) or bool(self._sources(fact))

        for facts in alternatives(needs) if is_true(needs, may_come) else ():
            if all(map(may_come, facts)):
                return [fact for fact in facts if fact.var[0] != "date" and not self.here.has(fact)]
        return None

    def _sources(self, fact: Fact) -> list[list[Move]]:
        """The conversations and other moves that can be repeated to bring a fact nearer."""
        key = (fact.var, fact.positive)
        if key not in self._repeatable:
            self._repeatable[key] = [
                path
                for move in self._model.writers.get(fact.var, ())
                if (move.deltas[fact.var] > 0) == fact.positive and move in self._order
                for path in self._model.paths_through(move)
                if path[0] in self._order and not (path[0].once or path[0].automatic)
            ]
        return self._repeatable[key]

    def _obtain(self, fact: Fact, depth: int) -> bool:
        sign = 1 if fact.positive else -1
        paths = self._sources(fact) if depth else []
        for path in sorted(paths, key=lambda path: (not self._is_open(path[0]), path[0].kind == "hunt")):
            best, stalls = self.here.value(fact.var) * sign, 0
            while not self.here.has(fact) and stalls < 2:
                self._budget.check()
                lacking = self._renewable_needs(self._model.needs[path[0]])
                if (
                    lacking is None
                    or not all(self._obtain(f, depth - 1) for f in lacking)
                    or not self._make(path)
                ):
                    break
                value = self.here.value(fact.var) * sign
                best, stalls = (value, 0) if value > best else (best, stalls + 1)
        return self.here.has(fact)


def leading_to(hope: Hope, goals: Iterable[Fact]) -> dict[Move, int]:
    """The moves that can help towards the goals, each with how many moves lie between."""
    model = hope.start.model
    distances: dict[Move, int] = {}
    queue = [(fact.var, fact.positive, 0) for fact in goals]
    seen = {(var, up) for var, up, _ in queue}
    for var, up, distance in queue:
        for move in model.writers.get(var, ()):
            if move in hope.moves and move not in distances and (move.deltas[var] > 0) == up:
                distances[move] = distance
                needs = dict.fromkeys((fact.var, fact.positive) for fact in facts_in(model.needs[move]))
                queue += [(*need, distance + 1) for need in needs if need not in seen]
                seen.update(needs)
    return distances


def towards(hope: Hope, goals: Sequence[Fact], budget: Budget, attempt: int) -> Wander:
    """Try for the goals. Each attempt after the first leaves more to chance."""
    model, chance = hope.start.model, Random(attempt)
    distances = leading_to(hope, goals)
    needed = {(f.var, f.positive) for m in distances for f in facts_in(model.needs[m]) if f.var != m.once}
    ranks = {}
    for move, distance in distances.items():
        harm = sum((var, delta < 0) in needed for var, delta in move.deltas.items())
        worth = sum(delta / cap(var) for var, delta in move.deltas.items() if (var, True) in needed)
        luck = chance.random() * (attempt % 4) * 2
        ranks[move] = (
            (harm > 0 if attempt % 8 < 4 else luck > 1) or move.kind == "hunt",
            distance + luck - worth,
        )

    def rank(move: Move) -> tuple[bool, bool, float]:
        # Of equals, what is at hand comes first.
        return ranks[move][0], move.level != wander.here.level, ranks[move][1]

    wander = Wander(hope.start, [move for move in hope.moves if move in distances], budget, rank)
    return wander.run(goals)


def at_random(hope: Hope, budget: Budget, attempt: int, barred: Container[Move] = ()) -> Wander:
    """Do everything but the barred moves, in any order. Every other attempt is as mean as it can be."""
    chance, model = Random(attempt), hope.start.model
    moves = [move for move in hope.moves if move not in barred]
    ranks: dict[Move, tuple[float, ...]] = {move: (chance.random(),) for move in moves}
    if attempt % 2:
        # The poorest choice of each event; and gains, then losses, then the milestones that lock a stage in.
        gains = {m: sum(delta for var, delta in m.deltas.items() if var[0] == "affinity") for m in moves}
        poorest: dict[object, int] = {}
        locks = {model.source(move) for move in moves if any(var[0] == "milestone" for var in move.deltas)}
        for move, gain in gains.items():
            poorest[model.source(move)] = min(gain, poorest.get(model.source(move), gain))
        for move, gain in gains.items():
            ranks[move] = (model.source(move) in locks, poorest[model.source(move)] < 0, gain, *ranks[move])
    return Wander(hope.start, moves, budget, ranks.__getitem__).run()
