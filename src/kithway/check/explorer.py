"""Decides, for each goal, whether a player can reach it, and whether a player can lose it for good.

An answer is recorded only together with its proof. The cheap methods go first. Whatever they leave open is
tried again in rounds, and each round allows about four times the effort of the one before.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explaining.shorten import Test, after
from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.decision import Question
from kithway.check.methods.diagrams.solver import DiagramSolver
from kithway.check.methods.induction.branches import prove_by_branches
from kithway.check.methods.induction.prover import Prover
from kithway.check.methods.playout import Playout
from kithway.check.methods.relaxation import Relaxation, on_no_date, too_late
from kithway.check.methods.search import Search
from kithway.check.methods.tactics import against, at_random, leading_to, towards, wastefully
from kithway.check.model.formulas import facts_in
from kithway.check.model.position import Position, Turn
from kithway.logic.formulas import Fact

ROUNDS = 7
ROUNDS_FOR_LONG_SHOTS = 2
"""For a goal that needs an uncertain move. No play can be shown to reach it, so at best it is ruled out."""
FIRST_WORK = 600_000
"""For the diagrams in the first round, counted in nodes. It takes some tenths of a second."""
MAX_NODES = 100_000
"""For one search in the last round."""
SECONDS_FOR_EXTRAS = 10


@dataclass(frozen=True, slots=True)
class Loss:
    turns: list[Turn]
    is_lost: Test
    """True only of positions in which the loss is certain."""


class Explorer:
    def __init__(
        self, start: Position, goals: Sequence[Fact], must_keep: Sequence[Fact], extras: Sequence[Fact] = ()
    ) -> None:
        """`must_keep` are those of the goals that no play should be able to lose.

        `extras` are worth only a little effort, after the goals. They are the stages of each friendship.
        """
        self.start, self.relaxation = start, Relaxation(start)
        self._goals, self._must_keep, self._extras = goals, must_keep, extras
        self.reachable: dict[Fact, bool] = {}
        self.plays: dict[Fact, Sequence[Turn]] = {}
        """For some of those that are reached, a play that does it."""
        self.losses: dict[Fact, Loss | None] = {}
        """None for a goal that no play can lose."""
        self._searches: dict[Fact, Search | None] = {}
        self._long_shots: set[Fact] = set()
        self._attempts = count()
        self._relax = lru_cache(maxsize=8)(Relaxation)
        self._worth_proving = [*goals, *extras]
        for goal in (*goals, *extras):
            if start.has(goal):
                self._note_sure(goal)
            elif not self.relaxation.allows(goal):
                self.reachable[goal] = False
        self.has_tried_hard = False
        """It got through a round, so what is left open is not merely for want of a moment."""
        self.sure: set[Fact] = set()
        self.ruled_out: list[Fact] = []
        """The facts that the relaxation allows, but that a closer look has shown no play to reach."""
        self.bound = self.relaxation
        """A tighter relaxation, which takes those into account."""

    @property
    def unreached(self) -> list[Fact]:
        """The goals of which it is not known whether any play reaches them."""
        return [goal for goal in self._goals if goal not in self.reachable]

    @property
    def at_risk(self) -> list[Fact]:
        """The goals that must be kept, of which it is not known whether a play can lose them."""
        unknown = (goal for goal in self._must_keep if goal not in self.losses)
        return [goal for goal in unknown if self.reachable.get(goal, goal not in self._long_shots)]

    def explore(self, budget: Budget, on_progress: Callable[[], None] = lambda: None) -> None:
        self._budget = budget
        self._prover = Prover(self.relaxation, budget)
        self.sure = self._prover.sure
        self._diagrams = DiagramSolver(self.relaxation, self.sure)
        with suppress(OutOfTime):
            self._worth_proving = self._supports([*self._goals, *self._extras])
            self._prover.prove(self._worth_proving)
            self._take_stock()
            self._decide(self._goals, on_progress)
            self._budget = budget.at_most(SECONDS_FOR_EXTRAS)
            self._decide(self._extras, on_progress)

    def _decide(self, goals: Sequence[Fact], on_progress: Callable[[], None]) -> None:
        """Each step works only on what those before it have left open."""
        for effort in range(ROUNDS):
            on_progress()
            if effort == ROUNDS_FOR_LONG_SHOTS:
                self._give_up_long_shots(goals)
            if not (self._open(goals) or self.at_risk):
                return
            # A playout shows that goals are reached. By luck it may also show that one is lost.
            self._play_for_all(goals, 2 * effort)
            self._play_wastefully(effort)
            # Diagrams can show anything, about a cone that is not too large.
            self._draw_diagrams(self.at_risk, "keep", effort)
            self._prove_by_branches(effort)  # This shows that a goal cannot be lost.
            self._play_against(effort)  # This shows that one is lost.
            self._play_for_each(goals, effort)
            self._draw_diagrams(self._open(goals), "reach", effort)
            self._search(goals, effort)  # This can show anything, about a cone with few states.
            self.has_tried_hard = True

    def _give_up_long_shots(self, goals: Sequence[Fact]) -> None:
        if uncertain := [move for move in self.relaxation.moves if not move.can_be_tried]:
            bound = Relaxation(self.start, self.ruled_out, uncertain)
            self._long_shots.update(goal for goal in self._open(goals) if not bound.allows(goal))

    # Recording what is known.

    def _open(self, goals: Iterable[Fact]) -> list[Fact]:
        return [goal for goal in goals if goal not in self.reachable and goal not in self._long_shots]

    def _note_sure(self, goal: Fact) -> None:
        self.reachable[goal], self.losses[goal] = True, None

    def _take_stock(self) -> None:
        for goal in self._prover.sure.intersection((*self._goals, *self._extras)):
            self._note_sure(goal)

    def _admit(self, fact: Fact) -> None:
        """A fact has been proved sure by other means. The prover goes on from there."""
        if not self._prover.applies:
            # Being sure of one fact says nothing of others, while some talk may hold the player for ever.
            self._note_sure(fact)
            return
        self._prover.admit(fact)
        self._take_stock()

    def _rule_out(self, fact: Fact) -> None:
        self.reachable[fact] = False
        self.ruled_out.append(fact)
        self.bound = Relaxation(self.start, self.ruled_out)
        self.reachable |= {g: False for g in (*self._goals, *self._extras) if not self.bound.allows(g)}

    def learn_from(self, here: Position, turns: list[Turn]) -> None:
        """Note the goals that a real play has reached, and those that the relaxation says it has lost."""
        reached = [fact for fact in self._worth_proving if fact not in self.plays and here.has(fact)]
        self.plays |= dict.fromkeys(reached, tuple(turns))
        self.reachable |= dict.fromkeys(reached, True)
        if missing := [goal for goal in self.at_risk if not here.has(goal)]:
            relaxation = Relaxation(here)
            for goal in missing:
                if not relaxation.allows(goal):
                    self.losses[goal] = Loss(list(turns), _is_ruled_out(goal))

    def _learn_from(self, playout: Playout) -> None:
        self.learn_from(playout.here, playout.turns)

    # Induction.

    def _supports(self, goals: Sequence[Fact]) -> list[Fact]:
        """The goals and every fact that may help towards them, the earliest first."""
        model, helpful = self.start.model, leading_to(self.relaxation, goals)
        facts = (
            fact
            for move in self.relaxation.moves
            if move in helpful
            for fact in (*facts_in(model.needs[move]), *([Fact(move.once)] if move.once else []))
        )
        return [f for f in dict.fromkeys((*facts, *goals)) if f.positive and self.relaxation.allows(f)]

    def _prove_by_branches(self, effort: int) -> None:
        if effort and self._prover.applies and (goals := self.at_risk):
            prove_by_branches(self._prover, goals, self._supports(goals), self._budget, 2 << effort, effort)
            self._take_stock()

    def _prove_while_missing(self, goal: Fact) -> None:
        """For one goal, a fact is as good as sure if it can be lost only after that goal has been won."""
        prover = Prover(self.relaxation, self._budget, (goal,), self._prover.sure)
        prover.prove(self._supports([goal]))
        if goal in prover.sure:
            self._admit(goal)

    # Playouts.

    def _play_for_all(self, goals: Sequence[Fact], attempt: int) -> None:
        if missing := self._open(goals):
            self._learn_from(towards(self.relaxation, missing, self._budget, attempt))

    def _play_for_each(self, goals: Sequence[Fact], effort: int) -> None:
        self._play_for_all(goals, 2 * effort + 1)
        for goal in self._open(goals) if effort == 0 else ():
            if goal not in self.reachable and self._asks_too_much(goal):
                self._rule_out(goal)
        # What is written later tends to lie beyond the rest, so a play for it wins the rest on its way.
        failures = 0
        for goal in reversed(self._open(goals)):
            if goal not in self.reachable and failures < 2 << 2 * effort:
                self._learn_from(towards(self.relaxation, [goal], self._budget, effort))
                failures += goal not in self.reachable

    def _asks_too_much(self, goal: Fact) -> bool:
        """Every move that would win the goal needs two things that are never true together."""
        self._budget.check()
        winning = (move for move in self.start.model.writers[goal.counter] if move in self.bound.moves)
        return all(
            on_no_date(self.bound, move) or too_late(self.start, move, self._relax) for move in winning
        )

    def _play_wastefully(self, effort: int) -> None:
        """Where goods are traded, the likeliest loss is running out of money."""
        for attempt in (0, 2 * effort + 1) if self.start.model.traded and effort < 2 else ():
            if goals := self.at_risk:
                self._learn_from(wastefully(self.relaxation, goals, self._budget, attempt))

    def _play_against(self, effort: int) -> None:
        """Do everything else while putting off a fact that the prover is stuck on, and see what is left."""
        for _ in range(2):
            if self.at_risk:
                self._learn_from(at_random(self.relaxation, self._budget, next(self._attempts)))
        for fact in self._prover.stuck_on(self.at_risk)[: 4 << effort]:
            if self.at_risk:
                barred = self._prover.assumptions.committing_to(fact)
                playout = against(self.relaxation, fact, barred, self._budget, next(self._attempts))
                self._learn_from(playout)
                playout.squander()
                self._learn_from(playout)
        for goal in self.at_risk if effort == 0 else ():
            if goal not in self.losses:
                self._prove_while_missing(goal)

    # The exact methods.

    def _draw_diagrams(self, goals: Sequence[Fact], question: Question, effort: int) -> None:
        """Take the goals themselves, which is enough in a small story.

        In a large one their cones are too large, so go on to the facts that the prover is stuck on. Each of
        those that turns out sure lets the prover go further, and a play that loses one often loses a goal.
        """

        def still_open() -> list[Fact]:
            at_risk = set(self.at_risk)
            return [goal for goal in goals if goal in at_risk] if question == "keep" else self._open(goals)

        work, given_up = FIRST_WORK << 2 * effort, set[Fact]()
        while len(given_up) < 2 << effort and (
            goal := next((g for g in still_open() if g not in given_up), None)
        ):
            self._draw(goal, question, work >> 2 * min(2, len(given_up)), thoroughly=True)
            given_up.update({goal}.intersection(still_open()))
        tried: set[Fact] = set()
        in_vain = 0
        while self._prover.applies and len(tried - self.sure) < 4 << effort and in_vain < 1 << 2 * effort:
            stuck = self._prover.stuck_on(still_open())
            stuck = stuck if question == "keep" else self._open(stuck)
            if (fact := next((f for f in stuck if f not in tried and self.bound.allows(f)), None)) is None:
                return
            tried.add(fact)
            self._draw(fact, question, work // 4, thoroughly=False)
            # Playing out a loss is slow in a large story, and often the goals do not mind it.
            in_vain += question == "keep" and self._diagrams.outcomes[fact].loss is not None

    def _draw(self, fact: Fact, question: Question, work: int, *, thoroughly: bool) -> None:
        if self.reachable.get(fact):
            self._diagrams.outcomes[fact].is_reachable = True
        outcome = self._diagrams.decide(fact, question, work, self._budget, thoroughly=thoroughly)
        if outcome.is_sure:
            self._admit(fact)
        elif outcome.is_reachable:
            self.reachable[fact] = True
        elif outcome.is_reachable is False:
            self._rule_out(fact)
        if outcome.loss is not None:
            if fact in self.at_risk:
                self.losses[fact] = Loss(outcome.loss, outcome.is_lost)
            self.learn_from(after(self.start, outcome.loss), outcome.loss)
        if outcome.way is not None:
            self.learn_from(after(self.start, outcome.way), outcome.way)
            outcome.way = None

    def _search(self, goals: Sequence[Fact], effort: int) -> None:
        """The search runs the real rules, so it can decide what the diagrams cannot encode."""
        nodes = MAX_NODES >> 2 * (ROUNDS - 1 - effort)
        for goal in dict.fromkeys([*self.at_risk, *self._open(goals)][: 4 << effort]):
            may_be_lost = goal in self.at_risk
            if (may_be_lost or goal not in self.reachable) and (search := self._search_for(goal)):
                search.run(nodes, self._budget, until_goal=not may_be_lost)
                self._learn_from_search(goal, search)

    def _search_for(self, goal: Fact) -> Search | None:
        if goal not in self._searches:
            cone = Cone(self.relaxation, goal)
            self._searches[goal] = Search(cone, self.start) if cone.is_faithful else None
        return self._searches[goal]

    def _learn_from_search(self, goal: Fact, search: Search) -> None:
        if search.goal_node is not None:
            self.reachable[goal], self.plays[goal] = True, search.turns_to(search.goal_node)
        elif search.is_finished:
            self._rule_out(goal)
        if goal not in self.at_risk:
            return
        if lost := search.lost_nodes():
            self.losses[goal] = Loss(search.turns_to(min(lost)), lambda here: search.node_of(here) in lost)
        elif search.is_finished:
            self._admit(goal)


def _is_ruled_out(goal: Fact) -> Test:
    return lambda here: not Relaxation(here).allows(goal)
