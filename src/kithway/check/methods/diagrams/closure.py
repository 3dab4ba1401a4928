"""Applies a machine's operations to a set of states, again and again, until the set stops growing.

Nobody can tell beforehand how long that will take. So each closure is a generator, which yields the cost of
every step that it takes. Whoever runs it can put it aside, and go on with it later.
"""

from collections.abc import Callable, Generator, Sequence
from functools import cache
from typing import NamedTuple

from kithway.check.methods.diagrams.encoding import Encoding, States
from kithway.check.methods.diagrams.system import Operation, Require, Update
from kithway.check.methods.diagrams.translation import FOLLOW_UP, PLACE
from kithway.logic.formulas import TRUE

Closure = Generator[int, None, States]
"""It yields costs, which are counted in nodes and not in seconds, so any computer gets the same result."""

COST_OF_A_STEP = 60
MEASURE_EVERY = 8
"""Counting the nodes of a set takes about as long as a step does, so it is done only now and then."""


class Layer(NamedTuple):
    """All the states that had been found once an operation was applied so many times over."""

    operation: Operation
    times: int
    states: States


class _Repeated(NamedTuple):
    """An operation made several times in a row: the states that allow that, and what it comes to."""

    open_in: States
    updates: tuple[Update, ...]
    undo: Callable[[States], States]


class Closures:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._repeated = cache(self._make_repeated)
        self._widest = max(register.top for register in encoding.system.registers.values()).bit_length()

    def backwards(
        self,
        states: States,
        operations: Sequence[Operation],
        within: States,
        until: States | None = None,
        layers: list[Layer] | None = None,
    ) -> Closure:
        """The states `within` a set from which the operations lead to `states`.

        It stops early on meeting `until`. Given a list for `layers`, it notes there how the set grew.
        """

        def step(operation: Operation, doublings: int, target: States) -> States | None:
            repeated = self._repeated(operation, doublings)
            return None if repeated is None else repeated.open_in & repeated.undo(target) & within

        return self._close(states, operations[::-1], step, until, layers)

    def forwards(
        self, states: States, operations: Sequence[Operation], avoiding: States, until: States | None = None
    ) -> Closure:
        """The states to which the operations lead from `states`, without going on from those to avoid."""

        def step(operation: Operation, doublings: int, source: States) -> States | None:
            if (repeated := self._repeated(operation, doublings)) is None:
                return None
            return self._encoding.after(repeated.updates, source & (repeated.open_in & ~avoiding))

        return self._close(states, operations, step, until, None)

    def outline(self, states: States, operations: Sequence[Operation]) -> Closure:
        """A cheap bound on `forwards`, which follows the yes-or-no facts and forgets every number.

        It shows, for example, that a flag comes only after the event that sets it. Going backwards within it
        saves looking at a great many states that could never arise.
        """
        encoding, registers = self._encoding, self._encoding.system.registers
        numbers = {c for c, register in registers.items() if register.top > 1 and c not in (FOLLOW_UP, PLACE)}
        forgotten = encoding.bits_of(numbers)
        maybe = cache(lambda formula: encoding.where(formula).exists(forgotten))

        def step(operation: Operation, doublings: int, source: States) -> States | None:
            for each in () if doublings else operation.instructions:
                if isinstance(each, Require):
                    source &= maybe(each.formula)
                elif shifts := tuple(shift for shift in each.shifts if shift[0] not in numbers):
                    changed = encoding.updated(Update(shifts), source & maybe(each.when))
                    source = changed | (source & maybe(each.when.negated()))
            return None if doublings else source

        return self._close(states.exists(forgotten), operations, step, None, None)

    def _close(
        self,
        states: States,
        operations: Sequence[Operation],
        step: Callable[[Operation, int, States], States | None],
        until: States | None,
        layers: list[Layer] | None,
    ) -> Closure:
        """Each operation is applied until it adds nothing, and then the next has its turn.

        One that only adds fixed amounts is applied once, then twice over, then four times, and so on.
        """
        # Each operation is marked with how often the set had grown when it was last tried.
        tried, growths, size = dict.fromkeys(operations, -1), 0, 0
        while any(mark != growths for mark in tried.values()):
            for operation in operations:
                doublings = 0
                while doublings or tried[operation] != growths:
                    if not doublings:
                        tried[operation] = growths
                    found = step(operation, doublings, states)
                    grown = states if found is None else states | found
                    yield 0 if found is None else size + COST_OF_A_STEP
                    if grown == states:
                        doublings = 0
                        continue
                    size = size if growths % MEASURE_EVERY else grown.node_count()
                    states, growths = grown, growths + 1
                    if layers is not None:
                        layers.append(Layer(operation, 1 << doublings, states))
                    if until is not None and (states & until).satisfiable():
                        return states
                    doublings = doublings + 1 if operation.repeats else 0
        return states

    def _make_repeated(self, operation: Operation, doublings: int) -> _Repeated | None:
        """The operation made 2 ** doublings times. None if it never can be."""
        encoding = self._encoding
        if not doublings:
            open_in = encoding.before(operation.instructions, encoding.everything)
            updates = tuple(each for each in operation.instructions if isinstance(each, Update))
        elif doublings <= self._widest and (half := self._repeated(operation, doublings - 1)):
            open_in, updates = half.open_in & half.undo(half.open_in), tuple(map(_doubled, half.updates))
        else:
            return None
        return _Repeated(open_in, updates, encoding.undoing(updates)) if open_in.satisfiable() else None


def _doubled(update: Update) -> Update:
    """An update with a condition is a promotion, which happens only once."""
    return update if update.when != TRUE else Update(tuple((c, s.then(s)) for c, s in update.shifts))
