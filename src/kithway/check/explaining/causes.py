"""Tells the goals that a slip breaks first from those that are out of reach only because they are.

It asks "what if?". If the obstacle at the bottom were lifted, the relaxation would allow some more goals. The
first of those is where to report the fault, and the others follow from it.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explaining.obstacles import Node, Obstacles
from kithway.check.goals import place_of
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import facts_in
from kithway.check.model.moves import Move
from kithway.check.model.position import Position
from kithway.logic.formulas import Fact

MAX_CUTS = 12
"""How many places are tried at which to cut a circle."""


class _WhatIf(Relaxation):
    """A relaxation in which some facts simply hold, and some moves are simply open."""

    def __init__(self, start: Position, never: Sequence[Fact], lifted: Collection[Node]) -> None:
        self._lifted = set(lifted)
        moves = [node for node in lifted if isinstance(node, Move)]
        kept = (fact for fact in never if fact not in self._lifted)
        super().__init__(start, [fact for fact in kept if not any(move.ensures(fact) for move in moves)])

    def allows(self, fact: Fact) -> bool:
        return fact in self._lifted or super().allows(fact)

    def _may_make(self, move: Move) -> bool:
        return move in self._lifted or super()._may_make(move)


def causes(
    start: Position, ruled_out: Sequence[Fact], goals: Sequence[Fact], budget: Budget
) -> dict[Fact, Fact]:
    """For each of these unreachable goals that only follows from another, that other."""
    finder = _Finder(start, ruled_out, goals, budget)
    with suppress(OutOfTime):
        while len(finder.left) > 1 and len(set(finder.lifted)) == len(finder.lifted):
            finder.lift_one()
    return finder.because


class _Finder:
    def __init__(
        self, start: Position, ruled_out: Sequence[Fact], goals: Sequence[Fact], budget: Budget
    ) -> None:
        self._start, self._model, self._ruled_out, self._budget = start, start.model, ruled_out, budget
        self.because: dict[Fact, Fact] = {}
        self.lifted: list[Node] = []
        self._now: Relaxation = _WhatIf(start, ruled_out, ())
        self.left = [goal for goal in goals if not self._now.allows(goal)]

    def lift_one(self) -> None:
        """Lift the obstacle that best explains some of the goals that are left."""
        obstacles = Obstacles(self._now)
        # A goal with a fault of its own, behind another's, comes free only after that other has been lifted.
        faults = [node for node in obstacles.reach(self.left) if obstacles.is_a_fault(node)]
        for fault in faults[:MAX_CUTS]:
            if self._freed_by(trial := self._what_if(fault)):
                return self._accept(fault, trial)
        bottom = obstacles.bottom(self.left[0])
        trials = [(node, self._what_if(node)) for node in self._cuts(bottom, obstacles)[:MAX_CUTS]]
        return self._accept(*max(trials, key=lambda trial: len(self._freed_by(trial[1]))))

    def _what_if(self, node: Node) -> Relaxation:
        self._budget.check()
        return _WhatIf(self._start, self._ruled_out, [*self.lifted, *self._with_alike(node)])

    def _with_alike(self, node: Node) -> list[Node]:
        """What blocks an event blocks all of its choices, so they are lifted together."""
        if not isinstance(node, Move) or node.event is None:
            return [node]
        unmet = Obstacles(self._now).unmet
        return [m for m in self._model.moves if m.event is node.event and unmet(m) == unmet(node)]

    def _freed_by(self, trial: Relaxation) -> list[Fact]:
        return [goal for goal in self.left if trial.allows(goal)]

    def _accept(self, node: Node, trial: Relaxation) -> None:
        order = {move: index for index, move in enumerate(trial.moves)}

        def when(goal: Fact) -> int:
            wins = [order[move] for move in self._model.writers[goal.counter] if move in order]
            return -1 if goal == node else min(wins, default=-1)

        freed = sorted(self._freed_by(trial), key=when)
        self.lifted += self._with_alike(node)
        first = self._nearest_home(node, freed) if freed else None
        self.because |= {goal: first for goal in freed if first and goal != first}
        self.left = [goal for goal in self.left if goal not in freed]
        self._now = trial

    def _nearest_home(self, node: Node, freed: Sequence[Fact]) -> Fact:
        """The first goal, unless the fault is in one friendship and that has an event which is as direct."""
        pair = node.counter.who if isinstance(node, Fact) else node.pair
        for index, goal in enumerate(freed if pair else ()):
            if any(move.pair == pair for move in self._model.writers[goal.counter]):
                without = _WhatIf(self._start, [*self._ruled_out, *freed[:index]], self.lifted)
                return goal if without.allows(goal) else freed[0]
        return freed[0]

    def _cuts(self, circle: Sequence[Node], obstacles: Obstacles) -> list[Node]:
        """Where a circle might be cut, the likeliest place first.

        Writers tend to write a story in its order. So an event that waits for one written before it is
        probably right, and the slip is probably in an event that would otherwise come early.
        """
        game, order = self._model.game, {move: index for index, move in enumerate(self._now.moves)}
        moves = [node for node in circle if isinstance(node, Move)]
        places = {move: place_of(game, move.event) for move in moves if move.event}
        firsts = {place.file: place for place in sorted(places.values(), reverse=True)}

        def lateness(move: Move) -> tuple[bool, bool, int]:
            met = (fact for fact in facts_in(self._model.needs[move]) if fact.positive)
            times = (
                min((order[m] for m in obstacles.sources(fact) if m in order), default=0) for fact in met
            )
            follows_one = move in places and places[move] != firsts[places[move].file]
            return move.automatic or move.within is not None, follows_one, max(times, default=0)

        told = [node for node in circle if isinstance(node, Fact) and (node in self._ruled_out or not moves)]
        return [*told, *sorted(moves, key=lateness)]
