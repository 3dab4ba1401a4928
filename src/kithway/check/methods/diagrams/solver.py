"""Chooses which machines to build for a fact, and shares a limited amount of work among the strategies."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from oxidd.bcdd import BCDDManager
from oxidd.util import DDMemoryError

from kithway.check.budget import Budget
from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.clockless import clockless_system
from kithway.check.methods.diagrams.decision import Decision, Outcome, Question, Steps, Strategy
from kithway.check.methods.diagrams.ordering import traded_goods
from kithway.check.methods.diagrams.renewable import renewable_counters
from kithway.check.methods.diagrams.system import System, Untranslatable
from kithway.check.methods.diagrams.timed import timed_system
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import DATE, TODAY
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact

MAX_NODES = 4_000_000
"""This bounds the memory, and so also how long any one operation on diagrams can take."""
COLLECT_AT = 1_000_000
"""How many nodes may pile up before the unused ones are thrown away."""
CACHE_ENTRIES = 1 << 19
WORK_PER_MOVE = 1500
"""What it costs to build a machine, counted like the work of running it."""
SHARE_OF_OTHERS = 4
"""The likeliest strategy gets this many times as much work as each of the others."""


class DiagramSolver:
    def __init__(self, relaxation: Relaxation, sure: set[Fact]) -> None:
        """`sure` may grow. Its facts must be lasting, and it must be empty if some talk may never end."""
        self._relaxation, self._model, self._sure = relaxation, relaxation.model, sure
        self.outcomes: dict[Fact, Outcome] = defaultdict(Outcome)
        """What is known about each fact. A caller may add what it has found by other means."""
        self._attempts: dict[object, tuple[object, _Attempt]] = {}
        self._renewable: tuple[int, frozenset[StoryCounter]] = (-1, frozenset())
        self._nodes, self._collect_at = 0, COLLECT_AT

    @cached_property
    def _manager(self) -> BCDDManager:
        return BCDDManager(MAX_NODES, CACHE_ENTRIES, 1)

    @property
    def renewable(self) -> frozenset[StoryCounter]:
        if self._renewable[0] != len(self._sure) and not self._model.conversations.risky:
            found = renewable_counters(self._relaxation, self._sure.__contains__)
            self._renewable = (len(self._sure), frozenset(found))
        return self._renewable[1]

    def decide(
        self, fact: Fact, question: Question, work: int, budget: Budget, *, thoroughly: bool = True
    ) -> Outcome:
        """Try ever more exact machines, for as long as the simpler ones finish without an answer.

        `work` is how much each may have had in all. Asked again with more, it goes on from where it stopped.
        """
        outcome = self.outcomes[fact]
        machines = self._machines(fact, question, outcome, thoroughly)
        while not outcome.answers(question) and (machine := next(machines, None)):
            name, cone, asked = machine
            if not self.attempt(name, cone, asked, work, budget, outcome):
                break
        return outcome

    def _machines(
        self, fact: Fact, question: Question, outcome: Outcome, thoroughly: bool
    ) -> Iterator[tuple[str, Cone, Question]]:
        relaxation, is_sure = self._relaxation, self._sure.__contains__
        renewable = frozenset() if fact.counter in self.renewable else self.renewable
        first = Cone(relaxation, fact, is_sure, renewable, is_clockless=True)
        yield "granted", first, question
        fading = [counter for counter in first.tests if self._model.fades(counter)]
        if fading and not outcome.is_reachable:
            yield "one pair, timed", Cone(relaxation, fact, _not_about(fading[0])), "rule out"
        if thoroughly and first.needs_a_clock:
            yield "granted, timed", Cone(relaxation, fact, is_sure), question
        if thoroughly and not first.is_exact:
            # A loss may have failed to replay, because getting what was granted undid it.
            whole = Cone(relaxation, fact, is_clockless=True)
            yield "whole", whole, question
            if whole.needs_a_clock:
                yield "whole, timed", Cone(relaxation, fact), question

    def attempt(
        self, name: str, cone: Cone, question: Question, work: int, budget: Budget, outcome: Outcome
    ) -> bool:
        """Work on one machine. Returns whether it has shown all that it can."""
        key, contents = (cone.goal, name, question), (cone.guards, cone.entries)
        if key not in self._attempts or self._attempts[key][0] != contents:
            if len(cone.guards) * WORK_PER_MOVE > work:
                return False
            try:
                system = (clockless_system if cone.is_clockless else timed_system)(cone)
            except Untranslatable:
                return True
            runs = [
                self._run(system, strategy, question, outcome, budget) for strategy in _strategies(system)
            ]
            self._attempts[key] = contents, _Attempt(runs)
        return self._attempts[key][1].go_on(work, lambda: self._tidy(budget))

    def _run(
        self, system: System, strategy: Strategy, question: Question, outcome: Outcome, budget: Budget
    ) -> Steps:
        decision = Decision(self._manager, system, strategy, self._relaxation.start, outcome)
        yield from decision.steps(question, budget)

    def _tidy(self, budget: Budget) -> int:
        """Returns how many nodes have been made since the last call, which counts as work too."""
        budget.check()
        before, self._nodes = self._nodes, self._manager.approx_num_inner_nodes()
        made = max(0, self._nodes - before)
        if self._nodes > self._collect_at:
            self._manager.gc()
            self._nodes = self._manager.num_inner_nodes()
            self._collect_at = max(COLLECT_AT, min(MAX_NODES * 3 // 4, 2 * self._nodes))
        return made


class _Attempt:
    """The strategies for one machine, run side by side until one of them finishes."""

    def __init__(self, runs: list[Steps]) -> None:
        self._spent = dict.fromkeys(runs, 0)

    def go_on(self, work: int, after_step: Callable[[], int]) -> bool:
        for rank, run in enumerate(list(self._spent)):
            try:
                while self._spent[run] < (work // SHARE_OF_OTHERS if rank else work):
                    self._spent[run] += next(run) + after_step()
            except StopIteration:
                self._spent.clear()
                break
            except DDMemoryError:
                del self._spent[run]
        return not self._spent


def _not_about(affinity: StoryCounter) -> Callable[[Fact], bool]:
    """Granting all that is not about one pair leaves the question of whether its gains outrun decay."""
    return lambda fact: fact.counter.who != affinity.who and fact.counter.kind not in (DATE, TODAY.kind)


def _strategies(system: System) -> list[Strategy]:
    """The likeliest comes first."""
    # A clock makes most combinations of values impossible, which only going forwards takes advantage of.
    forwards = system.is_timed
    interleaved = [Strategy(forwards, interleaved=True)] if traded_goods(system) else []
    return [Strategy(forwards, interleaved=False), *interleaved, Strategy(not forwards, interleaved=False)]
