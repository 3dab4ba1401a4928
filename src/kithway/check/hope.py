"""An upper bound on what can still happen. Whatever it rules out is certain never to happen.

It pretends that no move spoils another: each counter keeps its highest value, and a fact that was ever
true stays usable. A real play can only do worse.
"""

from collections.abc import Container, Iterable

from kithway.check.formulas import Fact, Var, is_true
from kithway.check.model import cap
from kithway.check.moves import Move
from kithway.check.situation import Situation


class Hope:
    def __init__(self, start: Situation, never: Iterable[Fact] = (), barred: Container[Move] = ()) -> None:
        """For the plays from `start` that make no `barred` move and make none of `never` true."""
        self.start, self._model = start, start.model
        self.moves: dict[Move, None] = {}
        """Those that may be made, each after some that it needs."""
        self._now: dict[Var, int] = {}
        self._gained: dict[Var, float] = {}
        self._best: dict[tuple[Var, object], float] = {}
        self._lowered: set[Var] = set()
        self._ceilings = {fact.var: fact.least - 1 for fact in sorted(never, key=lambda fact: -fact.least)}
        self.is_stuck = start.pending is not None
        """The conversation that is under way can never end."""

        queue = list(self._model.moves)
        for move in queue:
            if move not in self.moves and move not in barred and self._may_make(move):
                self.moves[move] = None
                for var in self._allow(move):
                    queue += self._model.readers.get(var, ())
                if self.is_stuck and move.within and not move.then:
                    self.is_stuck = False
                    queue += self._model.moves

    def highest(self, var: Var) -> int:
        most = min(self._value(var) + self._gained.get(var, 0), cap(var))
        return int(min(most, self._ceilings.get(var, most)))

    def allows(self, fact: Fact) -> bool:
        var = fact.var
        if var[0] == "date":
            return not self.is_stuck or self.start.has(fact)
        if fact.positive:
            return self.highest(var) >= fact.least
        return self._value(var) < fact.least or var in self._lowered or self._may_fade_below(fact)

    def _may_fade_below(self, fact: Fact) -> bool:
        if fact.var[0] != "affinity" or self._model.decay is None:
            return False
        pair = fact.var[1]
        return min(self._model.script.ladder(pair).thresholds[self.start.bond(pair).stage :]) < fact.least

    def _value(self, var: Var) -> int:
        if var not in self._now:
            self._now[var] = self.start.value(var)
        return self._now[var]

    def _may_make(self, move: Move) -> bool:
        if self.is_stuck and not (move.within or move.automatic):
            return False
        is_inside = move.level == self.start.level and move.kind != "enter"
        return is_true(move.guard if is_inside else self._model.needs[move], self.allows)

    def _allow(self, move: Move) -> list[Var]:
        changed = []
        times = self._model.times(move)
        for var, delta in move.deltas.items():
            if delta < 0 and var not in self._lowered:
                self._lowered.add(var)
                changed.append(var)
            key = (var, self._model.source(move))
            more = min(delta * times, cap(var)) - self._best.get(key, 0)
            if more > 0:
                before = self.highest(var)
                self._best[key] = self._best.get(key, 0) + more
                self._gained[var] = self._gained.get(var, 0) + more
                changed += [var] if self.highest(var) > before else []
        return changed
