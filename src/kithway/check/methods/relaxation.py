"""An upper bound on what can still happen. Whatever it rules out is certain never to happen.

It pretends that no move spoils another: each counter keeps its highest value, and a fact that was ever
true stays usable. A real play can only do worse.
"""

from collections.abc import Collection, Sequence

from kithway.check.model.formulas import All, Fact, Var, facts_in, is_true
from kithway.check.model.moves import Move
from kithway.check.model.position import Position
from kithway.check.model.story_model import cap


class Relaxation:
    def __init__(self, start: Position, never: Sequence[Fact] = (), barred: Collection[Move] = ()) -> None:
        """For the plays from `start` that make no `barred` move and make none of `never` true."""
        self.start, self._model, self.barred = start, start.model, barred
        self.moves: dict[Move, None] = {}
        """Those that may be made, each after some that it needs."""
        self._now: dict[Var, int] = {}
        self._highest: dict[Var, int] = {}
        self._best: dict[tuple[Var, object], int] = {}
        self._lowered: set[Var] = set()
        self._ceilings = {f.var: min(f.least - 1, cap(f.var)) for f in sorted(never, key=lambda f: -f.least)}
        self.is_stuck = start.pending is not None
        """The conversation that is under way can never end."""

        writers = self._model.writers
        left_out = {m for f in never for m in writers.get(f.var, ()) if m.deltas[f.var] >= f.least}.union(
            barred
        )
        queue = list(self._model.moves)
        for move in queue:
            if move not in self.moves and move not in left_out and self._may_make(move):
                self.moves[move] = None
                for var in self._allow(move):
                    queue += self._model.readers.get(var, ())
                if self.is_stuck and move.within and not move.then:
                    self.is_stuck = False
                    queue += self._model.moves

    def highest(self, var: Var) -> int:
        if var not in self._highest:
            self._highest[var] = min(self._value(var), self._ceiling(var))
        return self._highest[var]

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

    def _ceiling(self, var: Var) -> int:
        return self._ceilings.get(var, cap(var))

    def _value(self, var: Var) -> int:
        if var not in self._now:
            self._now[var] = self.start.value(var)
        return self._now[var]

    def _may_make(self, move: Move) -> bool:
        if self.is_stuck and not (move.within or move.automatic):
            return False
        if ("entered", move.level) in self._ceilings:
            return False
        is_inside = move.level == self.start.level and move.kind != "enter"
        return is_true(move.guard if is_inside else self._model.needs[move], self.allows)

    def _allow(self, move: Move) -> list[Var]:
        changed = []
        times, source = self._model.times(move), self._model.source(move)
        for var, delta in move.deltas.items():
            if delta < 0 and var not in self._lowered:
                self._lowered.add(var)
                changed.append(var)
            elif delta > 0 and (room := self._ceiling(var) - self.highest(var)) > 0:
                # Of a source's alternatives, only the best counts.
                counted = self._best.get((var, source), 0)
                if (more := int(min(delta * times - counted, room))) > 0:
                    self._best[var, source] = counted + more
                    self._highest[var] += more
                    changed.append(var)
        return changed


def on_no_date(relaxation: Relaxation, move: Move) -> bool:
    """Each date that the move asks for comes, but never on the same day."""

    def allows_on(day: int) -> bool:
        return is_true(
            move.guard,
            lambda f: (day in f.var[1]) == f.positive if f.var[0] == "date" else relaxation.allows(f),
        )

    return is_true(move.guard, relaxation.allows) and not any(
        map(allows_on, relaxation.start.model.dates([move.guard]))
    )


def too_late(start: Position, move: Move) -> tuple[Fact, list[Fact]] | None:
    """A fact that the move needs, if it can be had only after one of some that rule the move out for good."""
    model = start.model
    # The hero can stay in a level that has closed, so its terms bind only the entering.
    at_once = model.needs[move] if move.kind == "enter" else move.guard
    parts = at_once.parts if isinstance(at_once, All) else (at_once,)
    shunned = (part for part in parts if isinstance(part, Fact) and not part.positive)
    bars = [fact.negated() for fact in shunned if fact.var != move.once and model.only_grows(fact.var)]
    if not bars:
        return None
    before, needs = Relaxation(start, bars), at_once if move.level == start.level else model.needs[move]
    lacking = [] if is_true(needs, before.allows) else [f for f in facts_in(needs) if not before.allows(f)]
    return (lacking[0], bars) if lacking else None
