"""Decides, for each goal, whether a player can reach it, and whether a player can lose it for good.

An answer is recorded only together with its proof. The cheap methods go first. Whatever they leave open is
tried again in rounds, and each round gives the costly methods more room.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explaining.shorten import Test
from kithway.check.methods.cone import Cone
from kithway.check.methods.induction.branches import prove_by_branches
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.playout import Playout
from kithway.check.methods.relaxation import Relaxation, on_no_date, too_late
from kithway.check.methods.search import Search
from kithway.check.methods.tactics import against, at_random, leading_to, spoilers, towards
from kithway.check.model.counters import REACHED
from kithway.check.model.formulas import facts_in
from kithway.check.model.position import Position, Turn
from kithway.logic.formulas import Fact

ROUNDS = 7
MAX_NODES = 400_000
"""For one search in the last round. Each round before it has a quarter of the next one's."""
SAMPLES = 8
SECONDS_FOR_EXTRAS = 10


@dataclass(frozen=True, slots=True)
class Loss:
    turns: list[Turn]
    is_lost: Test
    """True only of states in which the loss is certain."""


class Explorer:
    def __init__(
        self, start: Position, goals: Sequence[Fact], unlosable: Sequence[Fact], extras: Sequence[Fact] = ()
    ) -> None:
        """The `unlosable` goals must not be losable. The `extras` are worth only a little effort."""
        self.start, self.relaxation = start, Relaxation(start)
        self.bound = self.relaxation
        """A tighter relaxation, which takes in all that has been ruled out since."""
        self._goals, self._unlosable, self._extras = goals, unlosable, extras
        self.reachable: dict[Fact, bool] = {}
        self.losses: dict[Fact, Loss | None] = {}
        """None for a goal that no play can lose."""
        self._searches: dict[tuple[Fact, str], Search | None] = {}
        self._attempts = count()
        for goal in (*goals, *extras):
            if start.has(goal):
                self._note_sure(goal)
            elif not self.relaxation.allows(goal):
                self.reachable[goal] = False

    @property
    def unreached(self) -> list[Fact]:
        """The goals of which it is not known whether any play reaches them."""
        return [goal for goal in self._goals if goal not in self.reachable]

    @property
    def at_risk(self) -> list[Fact]:
        """The unlosable goals of which it is not known whether a play can lose them."""
        return [
            goal for goal in self._unlosable if self.reachable.get(goal, True) and goal not in self.losses
        ]

    def explore(self, budget: Budget, on_progress: Callable[[], None] = lambda: None) -> None:
        self._budget = budget
        self._prover = Prover(self.relaxation, budget)
        with suppress(OutOfTime):
            self._prove()
            self._decide(self._goals, on_progress)
            self._budget = budget.at_most(SECONDS_FOR_EXTRAS)
            self._decide(self._extras, on_progress)

    def _decide(self, goals: Sequence[Fact], on_progress: Callable[[], None]) -> None:
        for effort in range(ROUNDS):
            on_progress()
            wanted = [goal for goal in goals if goal not in self.reachable]
            if not (wanted or self.at_risk):
                return
            self._play_for(wanted, effort)
            self._prove_by_branches(effort)
            self._play_against(effort)
            nodes = MAX_NODES >> 2 * (ROUNDS - 1 - effort)
            self._search_locally(nodes, effort)
            self._search_exactly(wanted, nodes)

    def _note_sure(self, goal: Fact) -> None:
        self.reachable[goal], self.losses[goal] = True, None

    def _supports(self, goals: Iterable[Fact]) -> list[Fact]:
        """The goals and every fact that may help towards them, the earliest first."""
        model, helpful = self.start.model, leading_to(self.relaxation, goals)
        facts = (
            fact
            for move in self.relaxation.moves
            if move in helpful
            for fact in (*facts_in(model.needs[move]), *([Fact(move.once)] if move.once else []))
        )
        return [
            fact for fact in dict.fromkeys((*facts, *goals)) if fact.positive and self.relaxation.allows(fact)
        ]

    def _prove(self) -> None:
        self._prover.prove(self._supports([*self._goals, *self._extras]))
        self._take_stock()

    def _prove_by_branches(self, effort: int) -> None:
        if self._prover.applies and (goals := self.at_risk):
            supports = self._supports(goals)
            prove_by_branches(self._prover, goals, supports, self._budget, 8 << effort, 1 + effort)
            self._take_stock()

    def _take_stock(self) -> None:
        for goal in self._prover.sure.intersection((*self._goals, *self._extras)):
            self._note_sure(goal)

    def _prove_while_missing(self, goal: Fact) -> None:
        """For one goal, a fact is as good as sure if it can be lost only after that goal has been won."""
        prover = Prover(self.relaxation, self._budget, (goal,), self._prover.sure)
        prover.prove(self._supports([goal]))
        if goal in prover.sure:
            self._prover.admit(goal)
            self._take_stock()

    def _learn_from(self, playout: Playout) -> None:
        self._look_at(playout.here, playout.turns)

    def _look_at(self, here: Position, turns: list[Turn]) -> None:
        self._note_reached(here)
        if missing := [goal for goal in self.at_risk if not here.has(goal)]:
            relaxation = Relaxation(here)
            for goal in missing:
                if not relaxation.allows(goal):
                    self.losses[goal] = Loss(list(turns), _is_ruled_out(goal))

    def _note_reached(self, here: Position) -> None:
        for goal in (*self._goals, *self._extras):
            if goal not in self.reachable and here.has(goal):
                self.reachable[goal] = True

    def _play_for(self, wanted: list[Fact], effort: int) -> None:
        for attempt in range(2):
            if missing := [goal for goal in wanted if goal not in self.reachable]:
                self._learn_from(towards(self.relaxation, missing, self._budget, 2 * effort + attempt))
            if self.at_risk or self.unreached:
                self._learn_from(at_random(self.relaxation, self._budget, next(self._attempts)))
        for goal in wanted if effort == 0 else ():
            if goal not in self.reachable and self._asks_too_much(goal):
                self._rule_out(goal)
        # What is written later tends to lie beyond the rest, so a play for it wins them on its way.
        for goal in reversed(wanted):
            if goal not in self.reachable:
                self._learn_from(towards(self.relaxation, [goal], self._budget, effort))
            if goal not in self.reachable and effort == 1:
                self._prove_with_care(goal)

    def _prove_with_care(self, goal: Fact) -> None:
        """If a fact is sure for a player who avoids the harmful moves, then some play reaches it."""
        shunned = {move for move in spoilers(self.relaxation, [goal]) if move.kind in ("talk", "take")}
        prover = Prover(Relaxation(self.start, barred=shunned), self._budget)
        prover.prove(self._supports([goal]))
        self.reachable |= dict.fromkeys(prover.sure, True)

    def _asks_too_much(self, goal: Fact) -> bool:
        """Every move that would win it needs two things that are never true together."""
        self._budget.check()
        winning = (move for move in self.start.model.writers[goal.counter] if move in self.bound.moves)
        return all(on_no_date(self.bound, move) or too_late(self.start, move) for move in winning)

    def _play_against(self, effort: int) -> None:
        """Do everything else while putting off a fact that the prover is stuck on, and see what is left."""
        for fact in self._prover.stuck_on(self.at_risk)[: 4 << effort]:
            if self.at_risk:
                playout = against(
                    self.relaxation,
                    fact,
                    self._prover.assumptions.committing_to(fact),
                    self._budget,
                    next(self._attempts),
                )
                self._learn_from(playout)
                playout.squander()
                self._learn_from(playout)
        for goal in self.at_risk if effort == 0 else ():
            if goal not in self.losses:
                self._prove_while_missing(goal)

    def _search_locally(self, nodes: int, effort: int) -> None:
        """Search with the sure facts granted, which cuts a goal off from most of a large story.

        A player can earn those first, and is then in a state that the search has seen. If the fact can be
        reached from every such state, it is sure as well.
        """
        prover = self._prover
        failed: set[Fact] = set()
        while prover.applies and len(failed) < 4 << effort:
            stuck = (fact for fact in prover.stuck_on(self.at_risk + self.unreached) if fact not in failed)
            if (fact := next(stuck, None)) is None:
                return
            cone = self._cone(fact, prover.sure.__contains__)
            search = Search(cone, self.start)
            if cone.is_faithful and not (cone.is_exact and fact in self._goals):
                search.run(nodes, self._budget)
            if search.is_finished and not search.lost_nodes():
                prover.admit(fact)
                self._take_stock()
                continue
            if search.is_finished and search.goal_node is None:
                self._rule_out(fact)
            failed.add(fact)

    def _cone(self, goal: Fact, granted: Callable[[Fact], bool]) -> Cone:
        # The real rules must find in the bag whatever a move spends, so that cannot be granted.
        spent = self.start.model.spent
        return Cone(self.relaxation, goal, lambda fact: granted(fact) and fact.counter not in spent)

    def _rule_out(self, fact: Fact) -> None:
        self.reachable[fact] = False
        self.bound = Relaxation(self.start, [fact for fact, can in self.reachable.items() if not can])
        self.reachable |= {
            goal: False for goal in (*self._goals, *self._extras) if not self.bound.allows(goal)
        }

    def _search_exactly(self, wanted: list[Fact], nodes: int) -> None:
        for goal in wanted:
            if goal not in self.reachable:
                # If even with every friendship granted it cannot be reached, it cannot.
                search = self._run(goal, "friendless", nodes, until_goal=True)
                if search and search.is_finished and search.goal_node is None:
                    self._rule_out(goal)
        for goal in dict.fromkeys(self.at_risk + wanted):
            may_lose = goal in self.at_risk
            search = (
                self._run(goal, "exact", nodes, not may_lose)
                if may_lose or goal not in self.reachable
                else None
            )
            if search is None:
                continue
            if search.goal_node is not None:
                self.reachable[goal] = True
            elif search.is_finished:
                self._rule_out(goal)
            if may_lose and (lost := search.lost_nodes()):
                self.losses[goal] = Loss(search.turns_to(min(lost)), _among(search, lost))
            elif may_lose and search.is_finished:
                self._note_sure(goal)
                self._prover.admit(goal)
                self._take_stock()
            for node, here in search.samples(SAMPLES) if may_lose else ():
                self._budget.check()
                self._look_at(here, search.turns_to(node))

    def _run(self, goal: Fact, how: str, nodes: int, until_goal: bool) -> Search | None:
        if (goal, how) not in self._searches:
            cone = self._cone(goal, _is_friendship) if how == "friendless" else Cone(self.relaxation, goal)
            is_useful = cone.is_faithful and cone.is_exact == (how == "exact")
            self._searches[goal, how] = Search(cone, self.start) if is_useful else None
        if search := self._searches[goal, how]:
            search.run(nodes, self._budget, until_goal)
        return search


def _is_friendship(fact: Fact) -> bool:
    return fact.positive and fact.counter.kind in (REACHED, "affinity")


def _is_ruled_out(goal: Fact) -> Test:
    return lambda here: not Relaxation(here).allows(goal)


def _among(search: Search, lost: set[int]) -> Test:
    return lambda here: search.node_of(here) in lost
