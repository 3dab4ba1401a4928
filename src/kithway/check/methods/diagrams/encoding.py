"""Turns a machine's registers into bits, and its tests and updates into operations on sets of states."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import and_, or_

from oxidd.bcdd import BCDDFunction, BCDDManager, BCDDSubstitution
from oxidd.util import BooleanOperator

from kithway.check.methods.diagrams.ordering import Bit
from kithway.check.methods.diagrams.system import Instruction, Require, System, Update, Values
from kithway.check.model.counters import COMPUTED
from kithway.check.model.moves import Shift
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, All, AnyOf, Calculation, Fact, Formula, Sum

States = BCDDFunction
Number = list[BCDDFunction]
"""A number that depends on the state. Each bit, from the lowest up, is the set of states in which it is 1."""


class Encoding:
    def __init__(self, manager: BCDDManager, system: System, order: Sequence[Bit]) -> None:
        self.system, self._registers = system, system.registers
        self.everything, self.nothing = manager.true(), manager.false()
        manager.add_vars(max(0, len(order) - manager.num_vars()))
        places = {bit: index for index, bit in enumerate(order)}
        self._variables = {
            c: [places[c, n] for n in range(r.top.bit_length())] for c, r in self._registers.items()
        }
        self._bits = {counter: list(map(manager.var, each)) for counter, each in self._variables.items()}
        self.where: Callable[[Formula], States] = cache(self._where)
        """The states in which a formula holds."""
        self._substitution = cache(self._make_substitution)
        self._subtraction = cache(self._make_subtraction)
        self._constants = cache(self._make_constants)

    # Sets of states.

    def all_of(self, sets: Iterable[States]) -> States:
        return reduce(and_, sets, self.everything)

    def valid(self) -> States:
        """The states in which every register is within its range."""
        in_range = [~self._at_least(self._bits[c], r.top + 1) for c, r in self._registers.items()]
        return self.all_of(in_range)

    def only(self, values: Values) -> States:
        return self.all_of(
            self._equal(c, register.number(values[c])) for c, register in self._registers.items()
        )

    def assignment(self, values: Values) -> list[tuple[int, bool]]:
        """One state, in the form that `States.eval` takes."""
        numbers = (
            (self._variables[c], register.number(values[c])) for c, register in self._registers.items()
        )
        return [
            (variable, bool(n >> place & 1)) for each, n in numbers for place, variable in enumerate(each)
        ]

    def bits_of(self, counters: Iterable[StoryCounter]) -> States:
        """Those registers' bits, in the form that `States.exists` takes."""
        return self.all_of(bit for counter in counters for bit in self._bits[counter])

    def _where(self, formula: Formula) -> States:
        if isinstance(formula, All):
            return self.all_of(map(self.where, formula.parts))
        if isinstance(formula, AnyOf):
            return reduce(or_, map(self.where, formula.parts), self.nothing)
        assert isinstance(formula, Fact)
        counter, least, positive = formula
        if not positive:
            return ~self.where(Fact(counter, least))
        if counter.kind == COMPUTED:
            test = self.system.computed[counter]
            return self._sum(test) if isinstance(test, Sum) else self._table(test, {})
        register = self._registers[counter]
        return (
            self.nothing
            if least > register.most
            else self._at_least(self._bits[counter], register.number(least))
        )

    def _sum(self, test: Sum) -> States:
        least, terms = test.least, []
        for counter, factor in zip(test.counters, test.factors, strict=True):
            register = self._registers[counter]
            least -= factor * register.least
            for place, bit in enumerate(self._bits[counter]):
                # Taking a weight away where a bit is 1 comes to adding it where the bit is 0.
                weight = factor * register.unit << place
                terms.append((abs(weight), bit if weight > 0 else ~bit))
                least -= min(0, weight)
        total = self._constant(0, sum(weight for weight, _ in terms).bit_length())
        for weight, bit in terms:
            total = self._plus(total, [bit & each for each in self._constant(weight, len(total))])
        return self._at_least(total, least)

    def _table(self, test: Calculation, known: Values) -> States:
        counter = next((counter for counter in test.counters if counter not in known), None)
        if counter is None:
            return self.everything if test.holds(known.__getitem__) else self.nothing
        least, most, unit = self._registers[counter]
        rows = [self._table(test, known | {counter: value}) for value in range(least, most + 1, unit)]
        for bit in self._bits[counter]:
            rows = [
                bit.ite(high, low) for low, high in zip(rows[::2], [*rows[1::2], self.nothing], strict=False)
            ]
        return rows[0]

    # Arithmetic.

    def _constant(self, number: int, width: int) -> Number:
        return [self.everything if number >> place & 1 else self.nothing for place in range(width)]

    def _plus(self, first: Number, second: Number) -> Number:
        """The sum, without the last carry."""
        total, carry = [], self.nothing
        for a, b in zip(first, second, strict=True):
            total.append(a ^ b ^ carry)
            carry = a.ite(b | carry, b & carry)
        return total

    def _at_least(self, number: Number, least: int) -> States:
        if least <= 0 or least >> len(number):
            return self.everything if least <= 0 else self.nothing
        states = self.everything
        for place, bit in enumerate(number):
            states = bit & states if least >> place & 1 else bit | states
        return states

    def _equal(self, counter: StoryCounter, index: int) -> States:
        return self.all_of(
            bit if index >> place & 1 else ~bit for place, bit in enumerate(self._bits[counter])
        )

    def _in_bits(self, counter: StoryCounter, shift: Shift) -> Shift:
        """The same shift, of the number that the register's bits hold."""
        register = self._registers[counter]
        return Shift(shift.delta // register.unit, register.number(shift.least), register.number(shift.most))

    def _shifted(self, counter: StoryCounter, shift: Shift) -> Number:
        bits, (delta, least, most) = self._bits[counter], self._in_bits(counter, shift)
        is_low, is_high = ~self._at_least(bits, least - delta + 1), self._at_least(bits, most - delta)
        lows, highs = self._constant(least, len(bits)), self._constant(most, len(bits))
        sums = self._plus(bits, self._constant(delta, len(bits)))
        return [is_high.ite(high, is_low.ite(low, n)) for low, high, n in zip(lows, highs, sums, strict=True)]

    # One step backwards or forwards.

    def before(self, instructions: Sequence[Instruction], states: States) -> States:
        """The states from which the instructions lead into a set."""
        for each in reversed(instructions):
            if isinstance(each, Require):
                states &= self.where(each.formula)
            else:
                changed = states.substitute(self._substitution(each.shifts))
                states = changed if each.when == TRUE else self.where(each.when).ite(changed, states)
        return states

    def undoing(self, updates: Sequence[Update]) -> Callable[[States], States]:
        """Does what `before` does for these updates, in a single operation."""
        counters = dict.fromkeys(counter for update in updates for counter, _ in update.shifts)
        bits = (pair for c in counters for pair in zip(self._variables[c], self._bits[c], strict=True))
        substitution = BCDDFunction.make_substitution(
            [(variable, self.before(updates, bit)) for variable, bit in bits]
        )
        return lambda states: states.substitute(substitution)

    def after(self, instructions: Sequence[Instruction], states: States) -> States:
        """The states to which the instructions lead from a set."""
        for each in instructions:
            if not states.satisfiable():
                break
            if isinstance(each, Require):
                states &= self.where(each.formula)
            elif each.when == TRUE:
                states = self.updated(each, states)
            elif (affected := states & self.where(each.when)).satisfiable():
                states = (states & ~affected) | self.updated(each, affected)
        return states

    def updated(self, update: Update, states: States) -> States:
        """What a set becomes if the update is made in all of it."""
        bits, constants = self._constants(update.shifts)
        states = states.exists(bits) & constants
        for counter, shift in update.shifts:
            if shift.least != shift.most:
                subtraction, own, middle, ends = self._subtraction(counter, shift)
                clamped = [states.apply_exists(BooleanOperator.AND, part, own) & end for part, end in ends]
                states = reduce(or_, clamped, (states & middle).substitute(subtraction))
        return states

    def _make_substitution(self, shifts: tuple[tuple[StoryCounter, Shift], ...]) -> BCDDSubstitution:
        pairs = (zip(self._variables[c], self._shifted(c, shift), strict=True) for c, shift in shifts)
        return BCDDFunction.make_substitution([pair for each in pairs for pair in each])

    def _make_constants(self, shifts: tuple[tuple[StoryCounter, Shift], ...]) -> tuple[States, States]:
        fixed = {
            c: self._registers[c].number(shift.least) for c, shift in shifts if shift.least == shift.most
        }
        return self.bits_of(fixed), self.all_of(
            self._equal(counter, index) for counter, index in fixed.items()
        )

    def _make_subtraction(
        self, counter: StoryCounter, shift: Shift
    ) -> tuple[BCDDSubstitution, States, States, list[tuple[States, States]]]:
        """Between its ends a shift can be undone by subtracting. At each end, many values become one."""
        bits, (delta, least, most) = self._bits[counter], self._in_bits(counter, shift)
        low, high = ~self._at_least(bits, least - delta), self._at_least(bits, most - delta + 1)
        undone = zip(
            self._variables[counter], self._plus(bits, self._constant(-delta, len(bits))), strict=True
        )
        ends = [
            (part, self._equal(counter, end))
            for part, end in ((low, least), (high, most))
            if part.satisfiable()
        ]
        return BCDDFunction.make_substitution(list(undone)), self.bits_of([counter]), ~(low | high), ends
