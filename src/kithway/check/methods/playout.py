"""Plays once, quickly, in a given order. It proves nothing by failing, but all it does is real."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from kithway.check.budget import Budget
from kithway.check.methods.induction.decay import with_margin
from kithway.check.model.formulas import Fact, Formula, Var, alternatives, is_true
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.check.model.story_model import cap

Rank = Callable[[Move], Any]
PutOff = Mapping[Move, Sequence[Formula]]
"""For some moves, what should hold before they are made."""

LONG_TALK = 40
MAX_DEPTH = 3
TRIES = 3
DETOUR = 8
"""How many turns a move is reckoned to take if it has to be opened first."""


class Playout:
    """Makes each open move once, lowest rank first. When none is open, it repeats some to open another."""

    def __init__(
        self, start: Position, moves: Iterable[Move], budget: Budget, rank: Rank, put_off: PutOff
    ) -> None:
        self.here, self._model, self._budget = start.copy(), start.model, budget
        self.turns: list[Turn] = []
        self._order = dict.fromkeys(move for move in moves if move.certain)
        self._rank, self._put_off = rank, put_off
        self._left = dict.fromkeys(move for move in self._order if not move.within)
        self._stale = dict(self._left)
        self._ready: dict[Move, None] = {}
        self._tries: Counter[Move] = Counter()
        self._repeatable: dict[tuple[Var, bool], list[list[Move]]] = {}
        self._made: Counter[Move] = Counter()

    def run(self, goals: Sequence[Fact] = ()) -> "Playout":
        self._finish_talk(())
        while not self.here.pending and not (goals and all(map(self.here.has, goals))):
            self._budget.check()
            self._review()
            timely = [move for move in self._ready if not self._is_too_soon(move)]
            if not timely and self._prepare_any():
                continue
            if not self._ready:
                break
            move = min(timely or self._ready, key=self._rank)
            del self._ready[move]
            # It can fail after all, as waiting for its date may have cost affinity.
            if self._make([move]) or self._tries[move] >= TRIES:
                del self._left[move]
            else:
                self._tries[move] += 1
        return self

    def squander(self) -> None:
        """Go on to spend all that can be spent, do again what rules things out, and let friendships fade."""
        for move in (move for move in self._order if not (move.within or move.automatic)):
            for var, delta in move.deltas.items():
                if delta < 0 or var in self._model.feared:
                    self._exhaust(move, var, 0 if delta < 0 else cap(var))
        if (decay := self._model.decay) and not self.here.pending:
            values = (self.here.value(("affinity", bond.pair)) for bond in self.here.state.bonds.values())
            self.turns.append((decay.grace_days + 1 + max(values, default=0) // decay.points_per_day, None))
            self.here.play(self.turns[-1])

    def _exhaust(self, move: Move, var: Var, end: int) -> None:
        """Make a move for as long as that brings the counter nearer to an end of its range."""
        before = cap(var) + 1
        while 0 < (gap := abs(end - self.here.value(var))) < before and not self.here.pending:
            self._budget.check()
            before = gap
            if self._is_open(move):
                self._make([move])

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

    def _is_too_soon(self, move: Move) -> bool:
        return move in self._put_off and not all(map(self.here.holds, self._put_off[move]))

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
                self._take_turn(
                    min(allowed, key=lambda m: (self._is_too_soon(m), self._made[m], self._rank(m)))
                )
            else:
                self._take_turn(min(answers, key=self._made.__getitem__))

    def _prepare_any(self) -> bool:
        for move in list(self._left):
            if self._tries[move] >= TRIES or move in self._ready or self._is_too_soon(move):
                continue
            if (lacking := self._renewable_needs(move)) is not None:
                self._tries[move] += 1
                turns = len(self.turns)
                if all(self._obtain(fact, MAX_DEPTH) for fact in lacking) or len(self.turns) > turns:
                    self._stale[move] = None
                    return True
        return False

    def _renewable_needs(self, move: Move) -> list[Fact] | None:
        """What a move lacks, if repeating some open move might supply it all."""
        model, needs = self._model, self._model.needs[move]

        def may_come(fact: Fact) -> bool:
            return fact.var[0] == "date" or self.here.has(fact) or bool(self._sources(fact))

        for facts in alternatives(needs) if is_true(needs, may_come) else ():
            if all(map(may_come, facts)):
                lacking = [fact for fact in facts if fact.var[0] != "date" and not self.here.has(fact)]
                # What fades comes last, with some to spare.
                fading = [fact for fact in lacking if fact.positive and model.fades(fact.var)]
                return [f for f in lacking if f not in fading] + [with_margin(model, f, move) for f in fading]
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

        def cost(path: list[Move]) -> tuple[bool, bool, float]:
            step = sum(move.deltas.get(fact.var, 0) for move in path) * sign
            turns = 1 if self._is_open(path[0]) else DETOUR
            return any(map(self._is_too_soon, path)), path[0].kind == "hunt", -step / turns

        for path in sorted(paths, key=cost):
            best, stalls = self.here.value(fact.var) * sign, 0
            while not self.here.has(fact) and stalls < 2:
                self._budget.check()
                lacking = self._renewable_needs(path[0])
                if (
                    lacking is None
                    or not all(self._obtain(f, depth - 1) for f in lacking)
                    or not self._make(path)
                ):
                    break
                value = self.here.value(fact.var) * sign
                best, stalls = (value, 0) if value > best else (best, stalls + 1)
        return self.here.has(fact)
