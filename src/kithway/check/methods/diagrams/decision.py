"""Answers the two questions about a goal on one machine: can it be reached, and can it be lost?"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from oxidd.bcdd import BCDDManager

from kithway.check.budget import Budget
from kithway.check.explaining.shorten import after
from kithway.check.methods.diagrams.closure import Closure, Closures, Layer
from kithway.check.methods.diagrams.encoding import Encoding, States
from kithway.check.methods.diagrams.ordering import order_of_bits
from kithway.check.methods.diagrams.replaying import play_through
from kithway.check.methods.diagrams.system import System
from kithway.check.model.position import Position, Turn

Question = Literal["rule out", "reach", "keep"]
"""Is the goal out of reach? Is it, or else can it be reached? The same, and can some play lose it?"""

Steps = Generator[int, None, None]


class Strategy(NamedTuple):
    """Each way of going about it is by far the quickest for some stories."""

    forwards: bool
    """Begin with all the states that can be reached. Otherwise, begin at the goal."""
    interleaved: bool
    """See `order_of_bits`."""


@dataclass(slots=True)
class Outcome:
    """What is known about a goal so far."""

    is_reachable: bool | None = None
    way: list[Turn] | None = None
    """A real play that reaches the goal, if it took one to show that."""
    is_sure: bool = False
    loss: list[Turn] | None = None
    """A real play, after which the goal is out of reach."""
    is_lost: Callable[[Position], bool] = lambda here: False

    def answers(self, question: Question) -> bool:
        if question == "keep" and self.is_reachable:
            return self.is_sure or self.loss is not None
        return self.is_reachable is not None


class Decision:
    def __init__(
        self, manager: BCDDManager, system: System, strategy: Strategy, start: Position, outcome: Outcome
    ) -> None:
        """What it finds goes into `outcome` as soon as it is known."""
        self._system, self._forwards, self._position, self._outcome = (
            system,
            strategy.forwards,
            start,
            outcome,
        )
        self._possible = [operation for operation in system.operations if operation.is_possible]
        self._certain = [operation for operation in system.operations if operation.is_certain]
        self._playable = [operation for operation in self._possible if operation.turn]
        self._encoding = Encoding(manager, system, order_of_bits(system, strategy.interleaved))
        self._closures = Closures(self._encoding)
        self._start = self._encoding.only(system.values_at(start))
        self._goal = self._encoding.where(system.goal)

    def steps(self, question: Question, budget: Budget) -> Steps:
        """Run it to its end to get the answer. It yields the cost of each step."""
        if question == "keep":
            yield from self._keep(budget)
        if self._outcome.is_reachable is None:
            yield from self._reach(budget, only_rule_out=question == "rule out")

    def _has_start(self, states: States) -> bool:
        return (states & self._start).satisfiable()

    def _outline(self) -> Closure:
        return self._encoding.valid() & (yield from self._closures.outline(self._start, self._possible))

    def _reach(self, budget: Budget, only_rule_out: bool) -> Steps:
        closures, start, goal, system = self._closures, self._start, self._goal, self._system
        layers: list[Layer] = []
        if self._forwards:
            known = yield from closures.forwards(start, self._possible, goal, until=goal)
            is_possible = (known & goal).satisfiable()
        else:
            known = yield from self._outline()
            is_possible = self._has_start(
                (yield from closures.backwards(goal & known, self._possible, known, start, layers))
            )
        if not is_possible or only_rule_out:
            self._outcome.is_reachable = self._outcome.is_reachable if is_possible else False
            return
        if system.is_exact and not system.has_grants:
            self._outcome.is_reachable = True
            return
        # The way that was found may not be real. A real play settles that, or else a certain way does.
        if not (layers and all(layer.operation.turn for layer in layers)):
            layers.clear()
            yield from closures.backwards(goal & known, self._playable, known, start, layers)
        turns = play_through(self._encoding, layers, goal, self._position, budget)
        if turns is not None and after(self._position, turns).holds(system.wanted):
            self._outcome.is_reachable, self._outcome.way = True, turns
        elif not system.has_grants:
            known = yield from self._outline()
            if self._has_start((yield from closures.backwards(goal & known, self._certain, known, start))):
                self._outcome.is_reachable = True

    def _keep(self, budget: Budget) -> Steps:
        closures, start, goal, outcome = self._closures, self._start, self._goal, self._outcome
        is_exact = self._system.is_exact
        # A goal stays won, so play beyond it is of no interest. Being free of any talk is the exception.
        won = self._encoding.nothing if self._has_start(goal) else goal
        # `known` holds every state that a play can reach. Going forwards, it holds little else.
        known = yield from (
            closures.forwards(start, self._possible, won) if self._forwards else self._outline()
        )
        # A certain operation may underrate a counter, and so lead to a state that no play reaches.
        within = known if is_exact or not self._forwards else (yield from self._outline())
        safe = yield from closures.backwards(goal & within, self._certain, within)

        layers: list[Layer] = []
        if self._has_start(safe):
            outcome.is_reachable = outcome.is_reachable if self._system.has_grants else True
            doubtful = known & ~safe
            if doubtful.satisfiable() and not self._forwards:
                leading_there = yield from closures.backwards(
                    doubtful, self._possible, known & ~won, start, layers
                )
                doubtful = leading_there & start
            if not doubtful.satisfiable():
                outcome.is_sure = outcome.is_reachable = True
                return

        hopeful = safe if is_exact else (yield from closures.backwards(safe & known, self._possible, known))
        if not self._has_start(hopeful):
            outcome.is_reachable = False
            return
        lost = known & ~hopeful
        if not (is_exact and layers):
            layers.clear()
            if not self._has_start(
                (yield from closures.backwards(lost, self._playable, known & ~won, start, layers))
            ):
                return
        encoding, values_at = self._encoding, self._system.values_at
        if (turns := play_through(encoding, layers, lost, self._position, budget)) is not None:
            outcome.loss, outcome.is_lost = (
                turns,
                lambda here: lost.eval(encoding.assignment(values_at(here))),
            )
