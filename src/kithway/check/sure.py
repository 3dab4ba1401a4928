"""Proves facts *sure*: whatever a player has done, they can still make the fact true.

It never lists states, so its cost grows with the size of the story and not with the orders of play. It
rests on one idea: a fact that nothing undoes can be earned first and then counted on. When a rule does
not apply it proves nothing, and the search has its turn.

While proving a lasting fact, only the plays in which it is still false matter. So the moves that are bound
to make it true can be taken as never made: that is why an event done once does not stand in its own way.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, inf

from kithway.check.budget import Budget
from kithway.check.formulas import Fact, Formula, Var, alternatives, facts_in, is_true
from kithway.check.hope import Hope
from kithway.check.model import cap
from kithway.check.moves import Move
from kithway.relationships.calendar import DAY
from kithway.story import Event

Assumed = tuple[Fact, ...]
Upset = frozenset[tuple[Var, bool]]
"""The counters that may move, and whether upwards, while a fact is being made true."""

UNDISTURBED: Upset = frozenset()
MAX_DEPTH = 6
MAX_SPLITS = 2
MAX_PIVOTS = 4


class Prover:
    def __init__(self, hope: Hope, budget: Budget, never: Assumed = (), known: Iterable[Fact] = ()) -> None:
        """With `never`, "sure" means that a player can still make true either the fact or one of those."""
        self._start, self._model, self._budget = hope.start, hope.start.model, budget
        self._hopes: dict[Assumed, Hope] = {(): hope}
        self._possible, self._never = hope.moves, never
        self._bound: dict[Fact, set[Move]] = {}
        self._missed: dict[Fact, None] = {}
        self._lacks: dict[Fact, list[Fact]] = {}
        self._waiting: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        self.sure = set(known)
        # Every rule has the player start from outside a conversation.
        self.applies = all(m.within in self._model.ways_out for m in hope.moves if m.within)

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

    def stuck_on(self, goals: Iterable[Fact]) -> list[Fact]:
        """The goals that are not sure and the facts that they lack, the deepest first."""
        order: dict[Fact, None] = {}
        seen = set()
        stack = [(goal, False) for goal in goals]
        while stack:
            fact, is_expanded = stack.pop()
            if is_expanded:
                order[fact] = None
            elif fact not in seen and fact not in self.sure and self.hope(()).allows(fact):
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
        if not fact.positive or var[0] in ("date", "pending") or self._fades(var):
            return False
        lowerers = self._unbarred(self._model.lowerers.get(var, ()), never)
        return not lowerers or (bool(never) and not any(move in self.hope(never).moves for move in lowerers))

    def hope(self, never: Assumed) -> Hope:
        """A bound on the plays in which none of these lasting facts has come true."""
        if never not in self._hopes:
            self._budget.check()
            barred = {move for fact in never for move in self.bound_to(fact)}
            self._hopes[never] = Hope(self._start, never, barred)
        return self._hopes[never]

    def bound_to(self, fact: Fact) -> set[Move]:
        """The moves after which a lasting fact is true by the end of the conversation, whatever is chosen."""
        if fact not in self._bound:
            moves = [m for m in self._model.writers.get(fact.var, ()) if m.deltas[fact.var] >= fact.least]
            bound = self._bound[fact] = set(moves)
            for move in moves:
                if move.within and bound.issuperset(self._model.answers[move.within]):
                    earlier = [m for m in self._model.writers[move.within] if m not in bound]
                    bound.update(earlier)
                    moves += earlier
        return self._bound[fact]

    def _unbarred(self, moves: Iterable[Move], never: Assumed) -> list[Move]:
        return [m for m in moves if m in self._possible and not any(m in self.bound_to(f) for f in never)]

    def _fades(self, var: Var) -> bool:
        return var[0] == "affinity" and self._model.decay is not None

    def _earn(self, fact: Fact, never: Assumed) -> bool:
        """For a fact that lasts. What earning it upsets does not matter, as it is earned before the rest."""
        if self._start.has(fact):
            return True
        never = (*never, fact)
        for move in self._model.writers.get(fact.var, ()):
            if move.deltas[fact.var] >= fact.least:
                for path in self._paths(move):
                    if self._meet(self._model.needs[path[0]], path[0], never, ()) is not None:
                        return True
        return self._repeat(fact, never, ()) is not None or self._adds_up(fact, never)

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

    def _meet(self, needs: Formula, move: Move, never: Assumed, lacking: Assumed) -> Upset | None:
        """Can all that a move needs be made true at one time? `lacking` is false, or we would be done."""
        for facts in alternatives(needs):
            dates = [fact for fact in facts if fact.var[0] == "date"]
            days = (all((day in f.var[1]) == f.positive for f in dates) for day in self._model.dates(dates))
            if not any(days):
                continue
            upsets: dict[Fact, Upset] = {}
            # The positive ones first, since they are cheap to fail.
            for fact in sorted((f for f in facts if f not in dates), key=lambda f: not f.positive):
                upset = self._obtain(fact, move, never, lacking)
                if upset is None:
                    break
                if upset:
                    upsets[fact] = upset
            else:
                if self._are_compatible(upsets, move):
                    # Waiting for the date upsets only what fades, which `_are_compatible` allows for.
                    return frozenset().union(*upsets.values())
        return None

    def _are_compatible(self, upsets: dict[Fact, Upset], move: Move) -> bool:
        for fact in upsets:
            others = [upset for other, upset in upsets.items() if other != fact]
            if any((fact.var, not fact.positive) in upset for upset in others):
                return False
            if fact.positive and self._fades(fact.var) and (others or not self._outlasts_waiting(fact, move)):
                return False
        return True

    def _outlasts_waiting(self, fact: Fact, move: Move) -> bool:
        """Raised to the top, an affinity is still high enough after any wait that the move may need."""
        assert self._model.decay
        if move.automatic:
            return True
        days = 1 + (self._model.year if self._is_dated(move) else 0)
        if move.event and move.pair and move.event.repeatable:
            days += max(map(self._cooldown_days, self._model.script.sharing_cooldown(move.event, move.pair)))
        # It was raised by an event of its own pair, so the grace has just begun.
        decay = self._model.decay
        return fact.least <= cap(fact.var) - max(0, days - decay.grace_days) * decay.points_per_day

    def _is_dated(self, move: Move) -> bool:
        return any(fact.var[0] == "date" for fact in facts_in(self._model.needs[move]))

    def _cooldown_days(self, event: Event) -> int:
        return ceil(self._model.script.ready_at(event, 0) / DAY)

    def _obtain(self, fact: Fact, move: Move, never: Assumed, lacking: Assumed) -> Upset | None:
        for other in lacking:
            implies = other.least <= fact.least if other.positive else other.least >= fact.least
            if other.var == fact.var and other.positive != fact.positive and implies:
                return UNDISTURBED
        if not fact.positive and self._never_true(fact.negated(), move, never):
            return UNDISTURBED
        if fact.positive and self.lasts(fact, self._never):
            is_split = len(never) > len(self._never) + 1
            return UNDISTURBED if self._is_sure(fact) or (is_split and self._adds_up(fact, never)) else None
        if fact in never or fact in lacking or len(never) + len(lacking) > MAX_DEPTH:
            return None
        self._budget.check()
        if fact.positive and self._adds_up(fact, never):
            return UNDISTURBED
        if (upset := self._repeat(fact, never, lacking)) is not None:
            return upset
        # Such as a key, which only the move that we are after takes away.
        return UNDISTURBED if self.lasts(fact, never) and self._earn(fact, never) else None

    def _never_true(self, fact: Fact, move: Move, never: Assumed) -> bool:
        if self._start.has(fact) or fact in never:
            return fact in never
        raisers = [
            m for m in self._unbarred(self._model.writers.get(fact.var, ()), never) if m.deltas[fact.var] > 0
        ]
        if not raisers or not self.hope(()).allows(fact):
            return True
        # Another choice of the same event, open just when this one is: no bound could rule it out.
        if any(move.once and m.once == move.once and m.guard == move.guard for m in raisers):
            return False
        return not self.hope(never).allows(fact)

    def _repeat(self, fact: Fact, never: Assumed, lacking: Assumed) -> Upset | None:
        """A move that can be made again and again, each time a step nearer, gets there."""
        var, sign = fact.var, 1 if fact.positive else -1
        fades = fact.positive and self._fades(var)
        for move in self._model.writers.get(var, ()):
            for path in self._paths(move) if move.deltas[var] * sign > 0 else ():
                opening = path[0]
                if opening.once or opening.automatic:
                    continue
                # What fades is raised to the top, to have some to spare.
                aim = Fact(var, cap(var)) if fades else fact
                upset = self._meet(self._model.needs[opening], opening, never, (*lacking, aim))
                if upset is None or (fades and (upset or not self._outruns_decay(move, opening, var))):
                    continue
                upset |= self._upset_by(path)
                if (var, not fact.positive) not in upset:
                    return upset
        return None

    def _outruns_decay(self, move: Move, opening: Move, var: Var) -> bool:
        """Made as often as its dates and cooldown allow, it gains more in a year than the gaps cost."""
        decay, year = self._model.decay, self._model.year
        # Only an event of this pair puts its decay off.
        if decay is None or opening.event is None or move.pair != var[1]:
            return False
        wait = self._cooldown_days(opening.event)
        gaps = [wait]
        if dates := [fact for fact in facts_in(self._model.needs[opening]) if fact.var[0] == "date"]:
            days: list[int] = []
            for day in range(year):
                is_open = all((day in fact.var[1]) == fact.positive for fact in dates)
                if is_open and (not days or days[-1] + wait <= day <= days[0] + year - wait):
                    days.append(day)
            if not days or wait > year:
                return False
            gaps = [later - day for day, later in pairwise([*days, days[0] + year])] if wait else [0]
        lost = sum(max(0, gap - decay.grace_days) for gap in gaps) * decay.points_per_day
        return move.deltas[var] * len(gaps) > lost

    def _upset_by(self, path: Sequence[Move]) -> Upset:
        moves = list(path)
        for move in moves:
            rewards = (
                m for var in move.deltas if var[0] == "found" for m in self._model.readers.get(var, ())
            )
            moves += [reward for reward in dict.fromkeys(rewards) if reward.automatic and reward not in moves]
        return frozenset((var, delta > 0) for move in moves for var, delta in move.deltas.items())

    def _adds_up(self, fact: Fact, never: Assumed) -> bool:
        """Once all that is sure has been done, even the worst choices and every loss leave enough."""
        if self._fades(fact.var):
            return False
        if self._least(fact.var, self._unbarred(self._touching(fact.var), never)) >= fact.least:
            return True
        moves = self._unbarred(self._touching(fact.var), never)
        harmless = [move for move in moves if move.deltas.get(fact.var, 0) >= 0]
        if len(harmless) == len(moves) or self._least(fact.var, harmless) < fact.least:
            return False
        return self._least(fact.var, [move for move in moves if move in self.hope(never).moves]) >= fact.least

    def _touching(self, var: Var) -> list[Move]:
        """The writers of a counter, the moves that lead to them, and the alternatives to all of those."""
        moves = dict.fromkeys(self._model.writers.get(var, ()))
        queue = list(moves)
        for move in queue:
            related = [*self._model.writers[move.once]] if move.once else []
            if move.within:
                related += self._model.answers[move.within] + self._model.writers[move.within]
            queue += [other for other in related if other not in moves]
            moves.update(dict.fromkeys(related))
        return list(moves)

    def _least(self, var: Var, moves: Sequence[Move]) -> float:
        """The least that the counter can be, given that only these moves touch it."""
        model, allowed = self._model, set(moves)
        losses = model.most(var, moves, -1)
        if losses == inf:
            return 0

        def worst(move: Move, depth: int = 0) -> float:
            answers = [m for m in model.answers.get(move.then or (), ()) if m in allowed]
            if any(model.times(answer) == inf for answer in answers) or depth > MAX_DEPTH:
                return move.deltas.get(var, 0) - losses
            return move.deltas.get(var, 0) + min((worst(answer, depth + 1) for answer in answers), default=0)

        worst_of: dict[Var, float] = {}
        for move in moves:
            if move.once:
                worst_of[move.once] = min(worst_of.get(move.once, inf), worst(move))
        total = sum(n for once, n in worst_of.items() if n < 0 or (n and self._is_sure(Fact(once))))
        # Gains are lost at the top of the range, but only losses can follow that.
        return min(self._start.value(var) + total, cap(var) - losses)
