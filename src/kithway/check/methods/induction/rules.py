"""The arguments by which one lasting fact is proved sure. When none applies, nothing is proved.

A fact can be earned if some move wins it and all the needs of that move can be met at one time. There are
two ways to meet a need. Either it *stays*: it can be seen to before all else, and then nothing disturbs it.
Or it is *renewed*: a repeatable move brings it back just before it is wanted, as a job brings back money.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice, permutations
from typing import NamedTuple

from kithway.check.budget import Budget
from kithway.check.methods.induction.assumptions import Assumptions, Never
from kithway.check.methods.induction.decay import (
    loss_before,
    outlasting,
    rounds_meanwhile,
    rounds_needed,
    with_margin,
)
from kithway.check.methods.induction.worst_case import least_value, touching
from kithway.check.model.conversations import own_guard
from kithway.check.model.counters import COMPUTED, DID
from kithway.check.model.formulas import alternatives, granting, holds_on, is_date, is_true, required
from kithway.check.model.moves import Direction, Move
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, all_of

SideEffects = frozenset[Direction]
"""The ways in which counters may move while a need is being renewed."""

NO_SIDE_EFFECTS: SideEffects = frozenset()
MAX_DEPTH = 6
MAX_ORDERS = 6


class _Plan(NamedTuple):
    """What may be assumed, and what must be left alone, on the way to a fact."""

    never: Never
    pursued: tuple[Fact, ...] = ()
    """The facts that are being worked towards. Each is false for now, or that work would be done."""
    forbidden: SideEffects = NO_SIDE_EFFECTS
    """The side effects that would undo what is already in hand."""

    def keeping(self, fact: Fact) -> "_Plan":
        return self._replace(forbidden=self.forbidden | {(fact.counter, not fact.positive)})

    def implies(self, fact: Fact) -> bool:
        """While a counter is being raised to 5, for example, it is known to be below 5, and so below 8."""
        return any(
            other.least <= fact.least if other.positive else other.least >= fact.least
            for other in self.pursued
            if other.counter == fact.counter and other.positive != fact.positive
        )

    def may_pursue(self, fact: Fact) -> bool:
        """An argument must not go round in a circle, or too deep."""
        under_way = (*self.never, *self.pursued)
        return fact not in under_way and len(under_way) <= MAX_DEPTH


class Inferences:
    def __init__(self, assumptions: Assumptions, sure: set[Fact], never: Never, budget: Budget) -> None:
        """`sure` is the prover's own set, which grows. `never` is assumed throughout."""
        self._assumptions, self._sure, self._never, self._budget = assumptions, sure, never, budget
        self._relaxation = assumptions.relaxation(())
        self._start, self._model = self._relaxation.start, self._relaxation.model
        self._shuns_answers = any(move.within for move in self._relaxation.barred)
        self._simplest_first = cache(self._sort_writers)
        self._ways_to_meet = cache(self._list_ways)
        self._touching = cache(partial(touching, self._model))
        self.missed: dict[Fact, None] = {}
        """The facts that were asked for and were not sure. The prover reads this after a failure."""

    def can_earn(self, fact: Fact, never: Never) -> bool:
        """The fact must be lasting. Side effects do not matter, since it is earned before anything else."""
        if self._start.has(fact):
            return True
        plan = _Plan((*never, fact))
        for opening in self._openings_for(self._assumptions.winning(fact)):
            if self._meet(self._model.needs[opening], opening, plan) is not None:
                return True
        takes_several = fact.least > self._model.range_of(fact.counter).least + 1
        return (takes_several and self._by_repeating(fact, plan) is not None) or self._adds_up(
            fact, plan.never
        )

    def _openings_for(self, moves: Sequence[Move]) -> Iterable[Move]:
        """The moves that begin a conversation which a player can always steer to one of these."""
        if self._shuns_answers:
            # Then the way out of the conversation must be known too, as it might need a barred move.
            return (path[0] for move in moves for path in self.steerable(move))
        usable = [move for move in moves if move.certain and move in self._relaxation.moves]
        if any(move.within for move in usable):
            usable = self._model.conversations.steering_to(usable, self._is_settled)[0]
        return (move for move in dict.fromkeys(usable) if not move.within and move in self._relaxation.moves)

    def steerable(self, move: Move) -> Iterator[Sequence[Move]]:
        """The conversations through a move that a player can always follow, once they have begun."""
        if not (move.within or move.then):
            yield from [(move,)] if move.certain and move in self._relaxation.moves else ()
            return
        for path in self._model.conversations.paths_through(move):
            usable = all(step.certain and step in self._relaxation.moves for step in path)
            if usable and all(is_true(own_guard(step), self._is_settled) for step in path[1:]):
                yield path

    def _is_settled(self, fact: Fact) -> bool:
        return fact.positive and self._model.only_grows(fact.counter) and self._is_sure(fact)

    def _is_sure(self, fact: Fact) -> bool:
        if fact not in self._sure:
            self.missed[fact] = None
        return fact in self._sure

    def _meet(self, needs: Formula, move: Move, plan: _Plan) -> SideEffects | None:
        """Can all of a move's needs be made true at one time? If so, returns the side effects of that."""
        for facts in self._ways_to_meet(needs):
            to_renew = []
            for fact in facts:
                if plan.implies(fact):
                    continue
                if self._may_be_renewed(fact) and plan.may_pursue(fact):
                    to_renew.append(fact)
                elif not self._stays(fact, move, plan):
                    break
            else:
                if (side_effects := self._renew(to_renew, move, plan)) is not None:
                    return side_effects
        return None

    def _list_ways(self, needs: Formula) -> list[list[Fact]]:
        """Sets of facts that are each enough, apart from dates, which can be waited for."""
        ways = []
        for facts in alternatives(needs):
            dates = [fact for fact in facts if is_date(fact)]
            if not dates or any(all(holds_on(f, day) for f in dates) for day in self._model.dates(dates)):
                # The positive needs go first, because finding that one of them fails is cheap.
                ways.append(sorted((f for f in facts if f not in dates), key=lambda f: not f.positive))
        return ways

    # Needs that stay.

    def _stays(self, fact: Fact, move: Move, plan: _Plan) -> bool:
        never, lasts = plan.never, self._assumptions.lasts
        if fact.counter.kind == COMPUTED:
            return False
        if not fact.positive:
            return self._is_never_true(fact.negated(), move, never)
        if lasts(fact, self._never):
            is_one_case_of_two = len(never) > len(self._never) + 1
            return self._is_sure(fact) or (is_one_case_of_two and self._adds_up(fact, never))
        if not plan.may_pursue(fact):
            return False
        # It may last for long enough, like a key that only the move we are after takes away.
        return self._adds_up(fact, never) or (lasts(fact, never) and self.can_earn(fact, never))

    def _is_never_true(self, fact: Fact, move: Move, never: Never) -> bool:
        if self._start.has(fact) or fact in never:
            return fact in never
        writers = self._assumptions.not_ruled_out(self._model.writers.get(fact.counter, ()), never)
        raisers = [writer for writer in writers if writer.helps(fact)]
        if not raisers or not self._relaxation.allows(fact):
            return True
        # Another choice of the same event is open just when this one is, so no relaxation could rule it out.
        if any(
            move.once and m.once == move.once and m.guard == move.guard and m.ensures(fact) for m in raisers
        ):
            return False
        if any(m.ensures(fact) and self._assumptions.comes_before(m, never) for m in raisers):
            return False
        return not self._assumptions.relaxation(never).allows(fact)

    def _adds_up(self, fact: Fact, never: Never) -> bool:
        """Once every sure event has been done, even the worst choices and every loss leave enough."""
        if self._model.fades(fact.counter) or fact.counter.kind == DID:
            return False

        def is_enough(moves: Sequence[Move]) -> bool:
            return least_value(self._start, fact.counter, moves, self._is_sure) >= fact.least

        moves = self._assumptions.not_ruled_out(self._touching(fact.counter), never)
        if is_enough(moves):
            return True
        # A relaxation may rule some losses out. It is slow, so first see whether that could be enough.
        harmless = [move for move in moves if not move.harms(fact)]
        if len(harmless) == len(moves) or not is_enough(harmless):
            return False
        return is_enough([move for move in moves if move in self._assumptions.relaxation(never).moves])

    # Needs that are renewed.

    def _may_be_renewed(self, fact: Fact) -> bool:
        lasts = self._assumptions.lasts(fact, self._never)
        return not lasts and any(chain(self._repeatable_ways(fact), self._amends(fact)))

    def _renew(self, facts: Sequence[Fact], move: Move, plan: _Plan) -> SideEffects | None:
        """Make the facts true one after another, each in a way that does not undo those before it."""
        fading = [fact for fact in facts if fact.positive and self._model.fades(fact.counter)]
        if fading:
            # Only the highest test of one pair's affinity is outrun. Any other pair's makes the proof fail.
            aim = max(fading, key=lambda fact: fact.least)
            others = all_of(fact for fact in facts if fact not in fading or fact.counter != aim.counter)
            return self._outrun_decay(aim, move, others, plan)
        for order in islice(permutations(facts), MAX_ORDERS):
            side_effects, careful = NO_SIDE_EFFECTS, plan
            for fact in order:
                more = self._by_repeating(fact, careful)
                if more is None and self._stays(fact, move, plan):
                    continue
                if more is None and careful is plan:
                    return None  # It failed with nothing to be careful of, so no other order will do better.
                if more is None:
                    break
                side_effects, careful = side_effects | more, careful.keeping(fact)
            else:
                return side_effects
        return None

    def _by_repeating(self, fact: Fact, plan: _Plan) -> SideEffects | None:
        """A move that can be made again and again, and comes a step nearer each time, gets there."""
        plan = plan.keeping(fact)._replace(pursued=(*plan.pursued, fact))
        for _, path in self._repeatable_ways(fact, plan.forbidden):
            if (side_effects := self._meet(self._model.needs[path[0]], path[0], plan)) is not None:
                return side_effects | self._side_effects(path)
        for path in self._amends(fact):
            # If the flag can be set only once, then while it is set the amends cannot have been made yet.
            unmade = {Fact(once, 1, False) for once in [path[0].once] if once}
            needs = granting(self._model.needs[path[0]], unmade.__contains__)
            if plan.forbidden & self._side_effects(path):
                continue
            if (side_effects := self._meet(needs, path[0], plan)) is None:
                continue
            if self._model.most(fact.counter, self._assumptions.relaxation(plan.never).moves, 1) <= 1:
                return side_effects | self._side_effects(path)
        return None

    def _outrun_decay(self, fact: Fact, move: Move, others: Formula, plan: _Plan) -> SideEffects | None:
        """Like repeating, for an affinity that fades. See to all else first, then lose no time on the way.

        The move may have to wait for its date. Either raise the affinity with enough to spare for that, or
        keep the conversation up until the day comes.
        """
        model = self._model
        spare = with_margin(model, fact, move)
        for gain, path in self._repeatable_ways(fact, plan.keeping(fact).forbidden):
            aims = [(spare, 0)]
            if path[0].event and (least := fact.least + loss_before(model, move, path[0])) < spare.least:
                aims.append(
                    (Fact(fact.counter, least), rounds_meanwhile(model, move, gain, path[0], fact.counter))
                )
            for aim, more_rounds in aims:
                if rounds := rounds_needed(model, aim, gain, path[0]):
                    to_go_on = outlasting(model, model.needs[path[0]], path, rounds + more_rounds - 1)
                    to_remain = outlasting(model, others, path, rounds + more_rounds)
                    if (side_effects := self._meet(all_of([to_go_on, to_remain]), path[0], plan)) is not None:
                        return side_effects | self._side_effects(path)
        return None

    def _repeatable_ways(
        self, fact: Fact, forbidden: SideEffects = NO_SIDE_EFFECTS
    ) -> Iterator[tuple[Move, Sequence[Move]]]:
        """Each move that brings a fact nearer, with a conversation through it that can be had again."""
        self._budget.check()
        bounds = self._model.range_of(fact.counter)
        if fact.least > bounds.most and fact.positive:
            return
        for move, path in self._ways_again(fact):
            if not (forbidden and forbidden & self._side_effects(path)):
                yield move, path

    def _ways_again(self, fact: Fact) -> Iterator[tuple[Move, Sequence[Move]]]:
        for move in self._simplest_first(fact.counter, fact.positive):
            for path in self.steerable(move) if move.advances(fact) else ():
                if not (path[0].once or path[0].automatic):
                    yield move, path

    def _sort_writers(self, counter: StoryCounter, up: bool) -> list[Move]:
        """An odd job is tried before selling a crop, whose seeds must be paid for in turn."""
        moves = (
            m for m in self._model.writers.get(counter, ()) if not m.once and (counter, up) in m.directions
        )
        return sorted(
            moves,
            key=lambda move: sum(not self._model.only_grows(c) for c, _ in self._model.wants(move.guard)),
        )

    def _amends(self, fact: Fact) -> Iterator[Sequence[Move]]:
        """Conversations like an apology: had once, only while a flag is set, and clearing it in any case."""
        counter, model = fact.counter, self._model
        if counter.kind != "flag" or fact.positive or self._start.value(counter):
            return
        for move in model.lowerers.get(counter, ()):
            choices = model.writers[move.once] if move.once else []
            if choices and all(m.lowers(counter) and Fact(counter) in required(m.guard) for m in choices):
                yield from self.steerable(move)

    def _side_effects(self, path: Sequence[Move]) -> SideEffects:
        return frozenset(way for move in self._model.with_rewards(path) for way in move.directions)
