"""Keeps the set of sure facts, and tries each fact again when one that it was missing becomes sure."""

from collections import defaultdict
from collections.abc import Iterable

from kithway.check.budget import Budget
from kithway.check.methods.induction.assumptions import Assumptions, Never
from kithway.check.methods.induction.rules import Inferences
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import OWN_KINDS, TODAY
from kithway.check.model.formulas import facts_in
from kithway.logic.formulas import Fact

MAX_SPLITS = 2
"""How many times over a proof may be split into cases."""
MAX_PIVOTS = 4
"""How many facts are tried as the one to split on."""


class Prover:
    def __init__(
        self, relaxation: Relaxation, budget: Budget, never: Never = (), known: Iterable[Fact] = ()
    ) -> None:
        """With `never`, only the plays in which those facts are still false are covered: see `assumptions`.

        A fact is then "sure" if a player can always make true either it or one of those.
        """
        self.relaxation, self._model, self._budget, self._never = relaxation, relaxation.model, budget, never
        self.sure = set(known)
        self.assumptions = Assumptions(relaxation, budget)
        self._rules = Inferences(self.assumptions, self.sure, never, budget)
        self._missing: dict[Fact, list[Fact]] = {}
        """For each fact that could not be proved, the facts that would have helped."""
        self._waiting_for: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        risky = set(self._model.conversations.risky)
        self.applies = not any(move.within in risky for move in relaxation.moves if risky)
        """Every rule starts outside a conversation, so a player must always be able to end one."""

    def prove(self, facts: Iterable[Fact]) -> None:
        """Add to `sure` those of the facts that the rules can prove."""
        facts = [fact for fact in facts if self.applies and self.assumptions.lasts(fact, self._never)]
        self._try_each(facts)
        unsplit = dict.fromkeys(facts)
        while unsplit:
            fact = next(iter(unsplit))
            del unsplit[fact]
            if fact not in self.sure and self._by_cases(fact, self._never, MAX_SPLITS):
                unsplit |= dict.fromkeys(self.admit(fact))

    def admit(self, fact: Fact) -> list[Fact]:
        """Take a fact as sure, and prove what follows. Returns the facts that were tried again."""
        self.sure.add(fact)
        return self._try_each(list(self._waiting_for.pop(fact, ())))

    def stuck_on(self, goals: Iterable[Fact]) -> list[Fact]:
        """The goals that are not sure and the facts that they are missing. The deepest come first."""
        order: dict[Fact, None] = {}
        seen = set()
        stack = [(goal, False) for goal in goals]
        while stack:
            fact, is_expanded = stack.pop()
            if is_expanded:
                order[fact] = None
            elif fact not in seen and fact not in self.sure and self.relaxation.allows(fact):
                seen.add(fact)
                stack += [(fact, True), *((missing, False) for missing in self._missing.get(fact, ()))]
        return list(order)

    def _try_each(self, queue: list[Fact]) -> list[Fact]:
        for fact in queue:
            self._budget.check()
            if fact not in self.sure:
                self._rules.missed.clear()
                if self._rules.can_earn(fact, self._never):
                    self.sure.add(fact)
                    queue += self._waiting_for.pop(fact, ())
                    continue
                self._missing[fact] = list(self._rules.missed)
                for missing in self._missing[fact]:
                    self._waiting_for[missing][fact] = None
        return queue

    def _by_cases(self, fact: Fact, never: Never, depth: int) -> bool:
        """Another lasting fact, the pivot, either comes true or never does. Prove ours in both cases."""
        for pivot in self._pivots(fact, never)[:MAX_PIVOTS] if depth else ():
            self._budget.check()
            self.sure.add(pivot)
            try:
                follows = self._rules.can_earn(fact, never)
            finally:
                self.sure.remove(pivot)
            without = (*never, pivot)
            if follows and (self._rules.can_earn(fact, without) or self._by_cases(fact, without, depth - 1)):
                return True
        return False

    def _pivots(self, fact: Fact, never: Never) -> list[Fact]:
        """The undecided lasting facts that the ways to a fact ask about."""
        model = self._model
        openings = (path[0] for m in model.writers.get(fact.counter, ()) for path in self._rules.steerable(m))
        asked = dict.fromkeys(Fact(f.counter, f.least) for m in openings for f in facts_in(model.needs[m]))
        stored = (f for f in asked if f.counter.kind not in OWN_KINDS and f.counter != TODAY)
        return [f for f in stored if f not in self.sure and f not in never and self.assumptions.lasts(f)]
