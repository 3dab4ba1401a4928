"""What the clockless and the timed machine share: registers for counters, places, and automatic moves."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from math import gcd, inf, prod
from typing import cast

from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.system import (
    Instruction,
    Operation,
    Register,
    Require,
    System,
    Untranslatable,
    Update,
    Values,
    equals,
    setting,
)
from kithway.check.model.counters import (
    COMPUTED,
    PENDING,
    TALKING,
    TODAY,
    cleared,
    entered,
    pair_of,
    stage_of,
)
from kithway.check.model.formulas import facts_in, is_date, is_true, replacing
from kithway.check.model.moves import Move, Shift
from kithway.check.model.position import Position, Turn
from kithway.logic.counters import Kind, StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, Sum, all_of

CONTROL = cast(Kind, "control")
FOLLOW_UP = StoryCounter(CONTROL, "follow-up")
"""The number of the follow-up that is waiting for its answer, or 0."""
PLACE = StoryCounter(CONTROL, "place")
"""The number of the tracked level that the hero is in, or 0."""

MAX_TABLE = 25_000
"""A calculation is tried for every combination of its inputs' values, if there are no more than this."""
MAX_BITS = 40
MIN_REPEATS = 12


class Translation:
    def __init__(self, cone: Cone) -> None:
        self.cone, self.model = cone, cone.model
        self.follow_ups = {c: n for n, c in enumerate((c for c in cone.tests if c.kind == PENDING), start=1)}
        self.places = {level: n for n, level in enumerate((e for e in cone.entries if e in cone.tracked), 1)}
        self.registers = {FOLLOW_UP: Register(0, len(self.follow_ups)), PLACE: Register(0, len(self.places))}
        self.registers |= {c: self._register(c) for c in cone.tests if c.kind != PENDING and c != TALKING}
        self.is_free = Require(Fact(FOLLOW_UP, 1, False))
        self._automatic = {move: self._update_of(move) for move in cone.guards if move.automatic}
        promotions = (move for move in self._automatic if move.kind == "promotion")
        self._promotions = [self._automatic[move] for move in sorted(promotions, key=_stage_given)]
        """The lowest stages come first, since each needs the one before it."""
        self._set_off_by: dict[StoryCounter, list[Move]] = {}
        for move in self._automatic:
            for counter in dict.fromkeys(counter for counter, _ in self.model.wants(cone.guards[move])):
                self._set_off_by.setdefault(counter, []).append(move)
        self._operations: dict[tuple[Instruction, ...], Operation] = {}

    def system(self) -> System:
        operations, automatic = list(self._operations.values()), list(self._automatic.values())
        goal = self.bound(self.cone.goal, True)
        return System(
            self.registers,
            operations,
            automatic,
            self.model.computed,
            self.cone.goal,
            goal,
            self.values_at,
            not self.cone.is_exact,
        )

    def values_at(self, here: Position) -> Values:
        values = {c: here.value(c) for c in self.registers if c.kind != CONTROL}
        values[FOLLOW_UP] = self.follow_ups.get(here.pending, 0) if here.pending else 0
        values[PLACE] = self.places.get(here.level, 0)

        # A promotion whose affinity is granted as renewable has happened here, even if it has not in play.
        def has(fact: Fact) -> bool:
            return fact.counter in values and fact.holds(values.__getitem__)

        for update in self._promotions:
            if is_true(update.when, has):
                values |= {counter: 1 for counter, _ in update.shifts}
        return values

    def add(
        self, instructions: Iterable[Instruction], turn: Turn | None, *, possible: bool, certain: bool
    ) -> None:
        kept = tuple(each for each in instructions if not _does_nothing(each))
        if Require(FALSE) in kept or not any(isinstance(each, Update) for each in kept):
            return
        operation = self._operations.setdefault(
            kept, Operation(kept, turn, False, False, self._repeats(kept))
        )
        operation.is_possible |= possible
        operation.is_certain |= certain
        operation.turn = operation.turn or turn

    def bound(self, formula: Formula, possible: bool) -> Formula:
        """The formula over registers. A test that is too big to encode holds if `possible`, or else fails."""

        def over_registers(fact: Fact) -> Formula:
            if fact.counter == TALKING:
                return fact._replace(counter=FOLLOW_UP)
            if fact.counter.kind == PENDING:
                return equals(FOLLOW_UP, self.follow_ups[fact.counter])
            if fact.counter.kind == COMPUTED and not self._can_encode(fact.counter):
                return TRUE if possible else FALSE
            return fact

        return replacing(formula, over_registers)

    def entering(self, level: str | None) -> list[Instruction]:
        """What coming into a level changes, apart from the time."""
        arrival = {PLACE: self.places.get(level, 0)}
        if level is None:
            return [self.only_kept(setting(arrival))]
        updates = [setting(arrival | {entered(level): 1})]
        if level in self.cone.empty:
            empty = self.cone.empty[level]
            if any(map(is_date, facts_in(empty))) or self.bound(empty, True) != self.bound(empty, False):
                raise Untranslatable
            updates.append(setting({cleared(level): 1}, empty))
        return self.settled(updates)

    def effects(self, move: Move) -> list[Instruction]:
        shifts = dict(move.shifts)
        if move.within or move.then:
            number = self.follow_ups[move.then] if move.then else 0
            shifts[FOLLOW_UP] = Shift(0, number, number)
        return self.settled([Update(tuple(shifts.items()))])

    def only_kept(self, update: Update) -> Update:
        """The update without the counters that have no register, or only one value."""
        kept = ((c, shift) for c, shift in update.shifts if c in self.registers and self.registers[c].top)
        return Update(tuple(kept), update.when)

    def settled(self, updates: Sequence[Update]) -> list[Instruction]:
        """The updates, followed by every automatic move that they may set off."""
        done = [self.only_kept(update) for update in updates]
        queue = deque(dict.fromkeys(move for update in done for move in self._woken_by(update)))
        tries = dict.fromkeys(self._automatic, 0)
        while queue:
            move = queue.popleft()
            tries[move] += 1
            done.append(self._automatic[move])
            # Each happens only once, so a ring of them has run its course after that many tries.
            woken = (m for m in self._woken_by(done[-1]) if m is not move and tries[m] < len(tries))
            queue += [later for later in dict.fromkeys(woken) if later not in queue]
        return list(done)

    def _woken_by(self, update: Update) -> Iterator[Move]:
        for counter, shift in update.shifts:
            is_loss = shift.delta < 0
            yield from (
                m for m in self._set_off_by.get(counter, ()) if not (is_loss and m.kind == "promotion")
            )

    def _update_of(self, move: Move) -> Update:
        guard = self.cone.guards[move]
        when = self.bound(guard, True)
        reads_time = any(
            fact.counter.kind not in (COMPUTED, PENDING) and fact.counter not in self.registers
            for fact in facts_in(guard)
        )
        waits = move.kind != "promotion" and any(
            c == TODAY or self.model.fades(c) for c, _ in self.model.wants(guard)
        )
        if reads_time or waits or when != self.bound(guard, False):
            raise Untranslatable
        return self.only_kept(Update(tuple(move.shifts.items()), when))

    def _repeats(self, instructions: Sequence[Instruction]) -> bool:
        updates = [each for each in instructions if isinstance(each, Update)]
        promotions = set(self._promotions)
        own = [update for update in updates if update not in promotions]
        shifts = [(counter, shift) for update in own for counter, shift in update.shifts]
        rounds = [
            (self.registers[c].most - self.registers[c].least) // abs(s.delta) for c, s in shifts if s.delta
        ]
        if any(update.when != TRUE for update in own) or max(rounds, default=0) < MIN_REPEATS:
            return False
        needs = all_of(each.formula for each in instructions if isinstance(each, Require))
        barred = {
            fact.counter for fact in facts_in(needs) if not fact.positive and fact.counter.kind != CONTROL
        }
        return all(shift.delta or counter not in barred | {FOLLOW_UP} for counter, shift in shifts)

    def _can_encode(self, counter: StoryCounter) -> bool:
        test = self.model.computed[counter]
        if TODAY in test.counters:
            return False
        return (
            isinstance(test, Sum) or prod(self.registers[c].top + 1 for c in set(test.counters)) <= MAX_TABLE
        )

    def _register(self, counter: StoryCounter) -> Register:
        """As few values as will do. Wages and prices that are all multiples of 50 need only those."""
        cone, model = self.cone, self.model
        relaxation, bounds = cone.relaxation, model.range_of(counter)
        start, tested = relaxation.start.value(counter), [value for value, _ in cone.tests[counter]]
        if counter == TODAY:
            return Register(start, int(max([start, *(value for value in tested if value != inf)])))
        if bounds.most - bounds.least == 1:
            return Register(relaxation.lowest(counter), relaxation.highest(counter))
        writers = [move for move in model.writers.get(counter, ()) if move in cone.guards]
        least, most = relaxation.lowest(counter), relaxation.highest(counter)
        steps = [move.deltas.get(counter, move.shifts[counter].delta) for move in writers]
        stops = [end for move in writers if counter not in move.deltas for end in move.shifts[counter][1:]]
        if model.fades(counter):
            assert model.decay
            steps.append(model.decay.points_per_day)
            stops += model.script.ladder(pair_of(counter)).thresholds
            least = bounds.least
        else:
            # From this high up, all the losses that there are cannot bring it below a value that is tested.
            most = int(max(least, min(most, max(tested) + model.most(counter, writers, -1))))
        unit = gcd(*steps, *(value - least for value in (start, *stops))) or 1
        most = least - (least - most) // unit * unit
        if most > bounds.most:
            most, unit = bounds.most, gcd(unit, bounds.most - least)
        if ((most - least) // unit).bit_length() > MAX_BITS:
            raise Untranslatable
        return Register(least, most, unit)


def _stage_given(promotion: Move) -> int:
    return stage_of(next(iter(promotion.shifts)))


def _does_nothing(instruction: Instruction) -> bool:
    if isinstance(instruction, Require):
        return instruction.formula == TRUE
    return not instruction.shifts or instruction.when == FALSE
