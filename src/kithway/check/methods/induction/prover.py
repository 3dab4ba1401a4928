"""Proves facts *sure*: whatever a player has done, they can still make the fact true.

It never lists states, so its cost grows with the size of the story and not with the orders of play. It
rests on one idea: a fact that nothing undoes can be earned first and then counted on. When a rule does
not apply it proves nothing, and the search has its turn.

While proving a lasting fact, only the plays in which it is still false matter. So the moves that are bound
to make it true can be taken as never made: that is why an event done once does not stand in its own way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, permutations
from typing import NamedTuple

from kithway.check.budget import Budget
from kithway.check.methods.induction.decay import outlasting, rounds_needed, with_margin
from kithway.check.methods.induction.worst_case import least_value, touching
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import (
    Fact,
    Formula,
    Var,
    all_of,
    alternatives,
    facts_in,
    granting,
    is_true,
    required,
)
from kithway.check.model.moves import Move

Assumed = tuple[Fact, ...]
Upset = frozenset[tuple[Var, bool]]
"""The counters that may move, and whether upwards, while a fact is being made true."""

UNDISTURBED: Upset = frozenset()
MAX_DEPTH = 6
MAX_SPLITS = 2
MAX_PIVOTS = 4
MAX_ORDERS = 6


class _Plan(NamedTuple):
    """What may be assumed, and what must be spared, on the way to a fact."""

    never: Assumed
    """Lasting facts that are still false, or the proof would be over."""
    lacking: Assumed = ()
    """The facts that are being worked towards. Each is false, or that work would be done."""
    spared: Upset = UNDISTURBED
    """The changes that would undo what is already in hand."""

    def sparing(self, fact: Fact) -> "_Plan":
        return self._replace(spared=self.spared | {(fact.var, not fact.positive)})

    def implies(self, fact: Fact) -> bool:
        return any(
            other.least <= fact.least if other.positive else other.least >= fact.least
            for other in self.lacking
            if other.var == fact.var and other.positive != fact.positive
        )

    def has_room_for(self, fact: Fact) -> bool:
        under_way = (*self.never, *self.lacking)
        return fact not in under_way and len(under_way) <= MAX_DEPTH


class Prover:
    def __init__(
        self, relaxation: Relaxation, budget: Budget, never: Assumed = (), known: Iterable[Fact] = ()
    ) -> None:
        """With `never`, "sure" means that a player can still make true either the fact or one of those."""
        self._start, self._model, self._budget = relaxation.start, relaxation.start.model, budget
        self._relaxations: dict[Assumed, Relaxation] = {(): relaxation}
        self._possible, self._never = relaxation.moves, never
        self._bound: dict[Fact, set[Move]] = {}
        self._clinchers: dict[Fact, list[Move]] = defaultdict(list)
        self._missed: dict[Fact, None] = {}
        self._lacks: dict[Fact, list[Fact]] = {}
        self._waiting: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        self.sure = set(known)
        # Every rule has the player start from outside a conversation.
        self.applies = all(m.within in self._model.ways_out for m in relaxation.moves if m.within)

    def prove(self, facts: Iterable[Fact]) -> None:
        """Add to `sure` those that the rules can reach."""
        facts = [fact for fact in facts if self.applies and self.lasts(fact, self._never)]
        self._try_each(facts)
        unsplit = dict.fromkeys(facts)
        while unsplit:
            fact = next(iter(unsplit))
            del unsplit[fact]
            if fact not in self.sure and self._by_cases(fact, self._never, MAX_SPLITS):
                unsplit |= dict.fromkeys(self.admit(fact))

    def admit(self, fact: Fact) -> list[Fact]:
        """Take a fact as sure and see what follows. Returns the facts that were tried again."""
        self.sure.add(fact)
        return self._try_each(list(self._waiting.pop(fact, ())))

    def clinch(self, fact: Fact, move: Move) -> None:
        """Take a fact as sure once a move has been made, which makes that move as good as the fact."""
        self._clinchers[fact].append(move)
        self._bound.pop(fact, None)
        self._relaxations = {
            never: relaxation for never, relaxation in self._relaxations.items() if fact not in never
        }

    def stuck_on(self, goals: Iterable[Fact]) -> list[Fact]:
        """The goals that are not sure and the facts that they lack, the deepest first."""
        order: dict[Fact, None] = {}
        seen = set()
        stack = [(goal, False) for goal in goals]
        while stack:
            fact, is_expanded = stack.pop()
            if is_expanded:
                order[fact] = None
            elif fact not in seen and fact not in self.sure and self.relaxation(()).allows(fact):
                seen.add(fact)
                stack += [(fact, True), *((lacked, False) for lacked in self._lacks.get(fact, ()))]
        return list(order)

    def _try_each(self, queue: list[Fact]) -> list[Fact]:
        """Each is tried again when one that it lacked turns out sure."""
        for fact in queue:
            self._budget.check()
            if fact not in self.sure:
                self._missed = {}
                if self._earn(fact, self._never):
                    self.sure.add(fact)
                    queue += self._waiting.pop(fact, ())
                    continue
                self._lacks[fact] = list(self._missed)
                for lacked in self._lacks[fact]:
                    self._waiting[lacked][fact] = None
        return queue

    def _by_cases(self, fact: Fact, never: Assumed, depth: int) -> bool:
        """Some lasting fact either comes true or never does. If both ways lead to ours, ours is sure."""
        openings = (path[0] for m in self._model.writers.get(fact.var, ()) for path in self._paths(m))
        asked = (Fact(f.var, f.least) for move in openings for f in facts_in(self._model.needs[move]))
        pivots = (f for f in asked if f.var[0] in ("flag", "milestone", "done", "found", "item", "cleared"))
        undecided = [
            f for f in dict.fromkeys(pivots) if f not in self.sure and f not in never and self.lasts(f)
        ]
        for pivot in undecided[:MAX_PIVOTS] if depth else ():
            self._budget.check()
            self.sure.add(pivot)
            try:
                follows = self._earn(fact, never)
            finally:
                self.sure.remove(pivot)
            without = (*never, pivot)
            if follows and (self._earn(fact, without) or self._by_cases(fact, without, depth - 1)):
                return True
        return False

    def lasts(self, fact: Fact, never: Assumed = ()) -> bool:
        """Once it is true, it stays so."""
        var = fact.var
        if not fact.positive or var[0] in ("date", "pending") or self._model.fades(var):
            return False
        lowerers = self._unbarred(self._model.lowerers.get(var, ()), never)
        return not lowerers or (
            bool(never) and not any(move in self.relaxation(never).moves for move in lowerers)
        )

    def relaxation(self, never: Assumed) -> Relaxation:
        """A bound on the plays in which none of these lasting facts has come true."""
        if never not in self._relaxations:
            self._budget.check()
            barred = set(self._relaxations[()].barred).union(*map(self.bound_to, never))
            self._relaxations[never] = Relaxation(self._start, never, barred)
        return self._relaxations[never]

    def bound_to(self, fact: Fact) -> set[Move]:
        """The moves after which a lasting fact is true by the end of the conversation, whatever is chosen."""
        if fact not in self._bound:
            moves = self._winning(fact)
            bound = self._bound[fact] = set(moves)
            for move in moves:
                if move.within and bound.issuperset(self._model.answers[move.within]):
                    earlier = [m for m in self._model.writers[move.within] if m not in bound]
                    bound.update(earlier)
                    moves += earlier
        return self._bound[fact]

    def _winning(self, fact: Fact) -> list[Move]:
        return self._model.winning(fact) + self._clinchers.get(fact, [])

    def _unbarred(self, moves: Iterable[Move], never: Assumed) -> list[Move]:
        return [m for m in moves if m in self._possible and not any(m in self.bound_to(f) for f in never)]

    def _earn(self, fact: Fact, never: Assumed) -> bool:
        """For a fact that lasts. What earning it upsets does not matter, as it is earned before the rest."""
        if self._start.has(fact):
            return True
        plan = _Plan((*never, fact))
        for move in self._winning(fact):
            for path in self._paths(move):
                if self._meet(self._model.needs[path[0]], path[0], plan) is not None:
                    return True
        return (fact.least > 1 and self._repeat(fact, plan) is not None) or self._adds_up(fact, plan.never)

    def _paths(self, move: Move) -> Iterable[Sequence[Move]]:
        """The conversations through a move that a player can always steer, once they have begun."""
        for path in self._model.paths_through(move):
            usable = all(step.certain and step in self._possible for step in path)
            if usable and all(
                is_true(self._model.beyond_pending(step), self._is_settled) for step in path[1:]
            ):
                yield path

    def _is_settled(self, fact: Fact) -> bool:
        return fact.positive and self._model.only_grows(fact.var) and self._is_sure(fact)

    def _is_sure(self, fact: Fact) -> bool:
        if fact not in self.sure:
            self._missed[fact] = None
        return fact in self.sure

    def _meet(self, needs: Formula, move: Move, plan: _Plan) -> Upset | None:
        """Can all that a move needs be made true at one time?"""
        for facts in alternatives(needs):
            dates = [fact for fact in facts if fact.var[0] == "date"]
            days = (all((day in f.var[1]) == f.positive for f in dates) for day in self._model.dates(dates))
            if not any(days):
                continue
            renewed = []
            # The positive ones first, since they are cheap to fail.
            for fact in sorted((f for f in facts if f not in dates), key=lambda f: not f.positive):
                if plan.implies(fact):
                    continue
                if self._may_return(fact) and plan.has_room_for(fact):
                    renewed.append(fact)
                elif not self._stays(fact, move, plan):
                    break
            else:
                if (upset := self._renew(renewed, move, plan)) is not None:
                    return upset
        return None

    def _may_return(self, fact: Fact) -> bool:
        return not self.lasts(fact, self._never) and any(chain(self._rounds(fact), self._amends(fact)))

    def _stays(self, fact: Fact, move: Move, plan: _Plan) -> bool:
        """It can be seen to before all else, and then nothing disturbs it."""
        never = plan.never
        if not fact.positive:
            return self._never_true(fact.negated(), move, never)
        if self.lasts(fact, self._never):
            is_split = len(never) > len(self._never) + 1
            return self._is_sure(fact) or (is_split and self._adds_up(fact, never))
        if not plan.has_room_for(fact):
            return False
        # Such as a key, which only the move that we are after takes away.
        return self._adds_up(fact, never) or (self.lasts(fact, never) and self._earn(fact, never))

    def _renew(self, facts: Sequence[Fact], move: Move, plan: _Plan) -> Upset | None:
        """Make the facts true one after another, each in a way that spares those before it."""
        if fading := [fact for fact in facts if fact.positive and self._model.fades(fact.var)]:
            # A move asks about one pair's affinity at most.
            aim = with_margin(self._model, max(fading, key=lambda fact: fact.least), move)
            return self._build_up(aim, all_of(fact for fact in facts if fact not in fading), plan)
        for order in islice(permutations(facts), MAX_ORDERS):
            upset, sparing = UNDISTURBED, plan
            for fact in order:
                more = self._repeat(fact, sparing)
                if more is None and self._stays(fact, move, plan):
                    continue
                if more is None and sparing is plan:
                    return None
                if more is None:
                    break
                upset, sparing = upset | more, sparing.sparing(fact)
            else:
                return upset
        return None

    def _never_true(self, fact: Fact, move: Move, never: Assumed) -> bool:
        if self._start.has(fact) or fact in never:
            return fact in never
        raisers = [
            m for m in self._unbarred(self._model.writers.get(fact.var, ()), never) if m.deltas[fact.var] > 0
        ]
        if not raisers or not self.relaxation(()).allows(fact):
            return True
        # Another choice of the same event, open just when this one is: no bound could rule it out.
        if any(move.once and m.once == move.once and m.guard == move.guard for m in raisers):
            return False
        return not self.relaxation(never).allows(fact)

    def _repeat(self, fact: Fact, plan: _Plan) -> Upset | None:
        """A move that can be made again and again, each time a step nearer, gets there."""
        plan = plan.sparing(fact)._replace(lacking=(*plan.lacking, fact))
        for _, path in self._rounds(fact, plan.spared):
            if (upset := self._meet(self._model.needs[path[0]], path[0], plan)) is not None:
                return upset | self._upset_by(path)
        for path in self._amends(fact):
            # If the flag is set only once, then while it is set the amends cannot have been made.
            needs = granting(self._model.needs[path[0]], {Fact(path[0].once or (), 1, False)}.__contains__)
            upset = None if plan.spared & self._upset_by(path) else self._meet(needs, path[0], plan)
            if upset is not None and self._model.most(fact.var, self.relaxation(plan.never).moves, 1) <= 1:
                return upset | self._upset_by(path)
        return None

    def _build_up(self, fact: Fact, others: Formula, plan: _Plan) -> Upset | None:
        """The same for an affinity that fades: see to all else first, then lose no time between rounds."""
        for move, path in self._rounds(fact, plan.sparing(fact).spared):
            if times := rounds_needed(self._model, fact, move, path[0]):
                to_go_on = outlasting(self._model, self._model.needs[path[0]], path, times - 1)
                to_remain = outlasting(self._model, others, path, times)
                if (upset := self._meet(all_of([to_go_on, to_remain]), path[0], plan)) is not None:
                    return upset | self._upset_by(path)
        return None

    def _rounds(self, fact: Fact, spared: Upset = UNDISTURBED) -> Iterator[tuple[Move, Sequence[Move]]]:
        """Each move that brings a fact nearer, with a conversation through it that can be had again."""
        self._budget.check()
        for move in self._model.writers.get(fact.var, ()):
            for path in self._paths(move) if (move.deltas[fact.var] > 0) == fact.positive else ():
                if not (path[0].once or path[0].automatic) and not (spared and spared & self._upset_by(path)):
                    yield move, path

    def _amends(self, fact: Fact) -> Iterator[Sequence[Move]]:
        """Each conversation that is had once, only while a flag is set, and clears it whatever is chosen."""
        var, writers = fact.var, self._model.writers
        for move in self._model.lowerers.get(var, ()) if var[0] == "flag" and not fact.positive else ():
            choices = writers[move.once] if move.once and not self._start.value(var) else []
            if choices and all(m.deltas.get(var) == -1 and Fact(var) in required(m.guard) for m in choices):
                yield from self._paths(move)

    def _upset_by(self, path: Sequence[Move]) -> Upset:
        moves = self._model.with_rewards(path)
        return frozenset((var, delta > 0) for move in moves for var, delta in move.deltas.items())

    def _adds_up(self, fact: Fact, never: Assumed) -> bool:
        """Once all that is sure has been done, even the worst choices and every loss leave enough."""
        if self._model.fades(fact.var):
            return False

        def is_enough(moves: Sequence[Move]) -> bool:
            return least_value(self._start, fact.var, moves, self._is_sure) >= fact.least

        moves = self._unbarred(touching(self._model, fact.var), never)
        if is_enough(moves):
            return True
        # A bound is dear, so first see whether ruling out the losses would help.
        harmless = [move for move in moves if move.deltas.get(fact.var, 0) >= 0]
        if len(harmless) == len(moves) or not is_enough(harmless):
            return False
        return is_enough([move for move in moves if move in self.relaxation(never).moves])
