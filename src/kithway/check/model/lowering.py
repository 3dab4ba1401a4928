"""Turns the formulas and changes of `kithway.logic` into the guards and shifts of moves.

A guard is simpler than the formula that it comes from. It names its pair, it says nothing about what
never changes, such as a trait, and each of its leaves is a `Fact` about a counter that moves can change.
The two exceptions are the `DATE` and `COMPUTED` counters, whose values follow from other things.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from kithway.check.model.counters import COMPUTED, DATE, OWN_KINDS, reached
from kithway.check.model.formulas import holds_on, is_date, required
from kithway.check.model.moves import Direction, Move, MoveKind, Shift
from kithway.logic.counters import STORED_KINDS, YES_OR_NO, Range, StoredKind, StoryCounter
from kithway.logic.effects import CounterChange, costs_of
from kithway.logic.formulas import FALSE, TRUE, All, AnyOf, Calculation, Fact, Formula, Sum, all_of, any_of
from kithway.relationships.calendar import DAY
from kithway.stages import Stage
from kithway.story import Pair, Script, Story

Meaning = int | StoryCounter | list[Formula]
"""What a counter of the story is to the checker: a constant, a counter, or how many of some formulas hold."""


class Lowering:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.year = len(script.calendar.seasons) * script.calendar.days_per_season
        self.computed: dict[StoryCounter, Sum | Calculation] = {}
        """What each `COMPUTED` counter stands for."""
        self._computed_by_source: dict[object, StoryCounter] = {}
        self.counted_monsters: set[str] = set()
        """Those whose defeats some guard asks about. Fights count only these."""
        self._dates: dict[StoryCounter, Formula] = {}
        self.range_of, self._fact = cache(self._range_of), cache(self._lower_fact)

    def _range_of(self, counter: StoryCounter) -> Range:
        return YES_OR_NO if counter.kind in OWN_KINDS else self.script.range_of(counter)

    def guard(self, formula: Formula, pair: Pair | None = None) -> Formula:
        """`pair` is the pair in question, if there is one."""
        if isinstance(formula, Fact):
            return self._fact(formula, pair)
        if isinstance(formula, All | AnyOf):
            parts = [self.guard(part, pair) for part in formula.parts]
            return self._joined(formula, parts) if parts else formula
        return self._computation(formula, pair, {})

    def _lower_fact(self, fact: Fact, pair: Pair | None) -> Formula:
        at_least = self._at_least(self._meaning(fact.counter, pair), fact.least)
        return at_least if fact.positive else at_least.negated()

    def move(
        self,
        kind: MoveKind,
        guard: Formula,
        changes: Iterable[CounterChange] = (),
        marks: Iterable[StoryCounter] = (),
        **details: Any,
    ) -> Move:
        """A move with a lowered guard, to which its costs are added. The details are fields of `Move`.

        `marks` are counters that go up by one as a matter of record, such as `ENTERED`. So does `once`.
        """
        changes, once = tuple(changes), details.get("once")
        given = _items_given(changes)
        grants = [grant for item in given for grant in self.script.grants_of(item)]
        unspent = [Fact(once, 1, False)] if once else []
        costs = costs_of(changes) if any(change.how == "spend" for change in changes) else ()
        guard = all_of([*unspent, guard, *map(self.guard, costs)])
        marks = [*marks, *self._finds(given), *([once] if once else [])]
        runs: dict[StoryCounter, list[CounterChange]] = {}
        for change in (*changes, *grants, *(CounterChange(mark, "add", 1) for mark in marks)):
            runs.setdefault(change.counter, []).append(change)
        shifts, deltas, directions = {}, {}, list[Direction]()
        for counter, run in runs.items():
            shift, delta, ways = self._shift(counter, run, guard)
            directions += [(counter, up) for up in ways]
            if ways:
                shifts[counter] = shift
            if ways and delta is not None:
                deltas[counter] = delta
        return Move(
            kind, guard, () if kind == "talk" else changes, shifts, deltas, tuple(directions), **details
        )

    def _meaning(self, counter: StoryCounter, pair: Pair | None) -> Meaning:
        kind, name, who = counter
        match kind:
            case "flag" | "item" | "found" | "cleared" | "done" | "bonus" | "day":
                return counter
            case "defeated":
                self.counted_monsters.add(name)
                return counter
            case "paired":
                return int(pair is not None)
            case "stage" | "affinity" | "milestone" | "trait":
                if who is not None:
                    pair = None if who == self.script.hero else self.script.pair(who)
                if pair is None:
                    return 0
                if kind == "stage":
                    return [Fact(reached(pair, stage)) for stage in range(1, len(Stage))]
                is_trait = kind == "trait"
                return (
                    int(name in self.script.ladder(pair).traits)
                    if is_trait
                    else StoryCounter(kind, name, pair)
                )
            case "completed":
                members = self.script.catalogue.members(name)
                return [all_of(Fact(StoryCounter("found", item)) for item in members)] if members else 0
            case "season" | "day_of_season":
                return [self._date(counter)]
            case _:
                return _stored(kind, counter)

    def _at_least(self, meaning: Meaning, least: int) -> Formula:
        if isinstance(meaning, int):
            return TRUE if meaning >= least else FALSE
        if isinstance(meaning, list):
            # Each of these formulas holds only if those before it do.
            return TRUE if least < 1 else FALSE if least > len(meaning) else meaning[least - 1]
        bounds = self.range_of(meaning)
        # A fact above the range is kept, so that a finding can say how high the counter gets.
        return TRUE if least <= bounds.least else Fact(meaning, least)

    def _date(self, counter: StoryCounter) -> Formula:
        if counter not in self._dates:
            story, days = Story(self.script), []
            for day in range(self.year):
                story.set_time(day * DAY)
                days.append(bool(story.value(counter)))
            self._dates[counter] = _on_days(days)
        return self._dates[counter]

    def _joined(self, formula: All | AnyOf, parts: list[Formula]) -> Formula:
        """Facts about the date are merged into one, so "day 7 or day 14 of summer" is a single fact."""
        join, test = (all_of, all) if isinstance(formula, All) else (any_of, any)
        dates = [part for part in parts if isinstance(part, Fact) and is_date(part)]
        if len(dates) < 2:
            return join(parts)
        merged = _on_days([test(holds_on(date, day) for date in dates) for day in range(self.year)])
        return join([*(part for part in parts if part not in dates), merged])

    def _computation(
        self, leaf: Sum | Calculation, pair: Pair | None, assumed: Mapping[StoryCounter, int]
    ) -> Formula:
        """A `COMPUTED` counter. It reads only counters that moves change, so other inputs are split on."""
        inputs: list[int | list[StoryCounter]] = []
        for counter in leaf.counters:
            meaning = assumed[counter] if counter in assumed else self._meaning(counter, pair)
            if isinstance(meaning, list) and len(meaning) == 1:
                cases = {1: meaning[0], 0: meaning[0].negated()}
                return any_of(
                    all_of([case, self._computation(leaf, pair, {**assumed, counter: value})])
                    for value, case in cases.items()
                )
            if isinstance(meaning, list):
                inputs.append([fact.counter for stage in meaning for fact in required(stage)])
            else:
                inputs.append(meaning if isinstance(meaning, int) else [meaning])
        test = _reading(leaf if leaf.positive else leaf.negated(), inputs)
        if not test.counters:
            return TRUE if test.holds(dict[StoryCounter, int]().__getitem__) == leaf.positive else FALSE
        source = (test, tuple(each for each in inputs if isinstance(each, int)))
        counter = self._computed_by_source.setdefault(source, StoryCounter(COMPUTED, str(len(self.computed))))
        self.computed[counter] = test
        return Fact(counter, 1, leaf.positive)

    def _finds(self, given: Iterable[str]) -> list[StoryCounter]:
        return [StoryCounter("found", item) for item in given if self.script.items[item].category]

    def _shift(
        self, counter: StoryCounter, run: Sequence[CounterChange], guard: Formula
    ) -> tuple[Shift, int | None, tuple[bool, ...]]:
        """What a run of changes does, the fixed amount that it comes to if any, and its directions."""
        least, most, _ = self.range_of(counter)
        low, high = least, most
        if most - least > 1 and (len(run) > 1 or run[0].how == "set"):
            # The guard may pin the counter down: "when it is 1, set it to 2" merely adds 1.
            bounds = [fact for fact in required(guard) if fact.counter == counter]
            low = min(most, max([least, *(fact.least for fact in bounds if fact.positive)]))
            high = max(low, min([most, *(fact.least - 1 for fact in bounds if not fact.positive)]))
        return _shift_of(
            tuple([(change.how == "set", change.result(0)) for change in run]), low, high, least, most
        )


@lru_cache(maxsize=4096)
def _shift_of(
    run: tuple[tuple[bool, int], ...], low: int, high: int, least: int, most: int
) -> tuple[Shift, int | None, tuple[bool, ...]]:
    """Each step of the run sets an amount, or else adds it. The counter starts between `low` and `high`."""
    before = shift = Shift(0, low, high)
    for is_set, amount in run:
        if is_set:
            value = max(least, min(most, amount))
            shift = Shift(0, value, value)
        else:
            shift = shift.then(Shift(amount, least, most))
    ways = tuple(up for up, does in ((True, shift.least > low), (False, shift.most < high)) if does)
    for delta in (shift.delta, shift.least - low, shift.most - high):
        if before.then(Shift(delta, least, most)) == shift:
            return shift, delta, ways
    return shift, None, ways


def _items_given(changes: Iterable[CounterChange]) -> list[str]:
    return [
        change.counter.name for change in changes if change.counter.kind == "item" and change.result(0) > 0
    ]


def _stored(kind: StoredKind, counter: StoryCounter) -> StoryCounter:
    """A new kind of counter that is not a stored one must be given its meaning in `Lowering._meaning`."""
    if kind not in STORED_KINDS:
        raise NotImplementedError(f'the checker does not know what changes a counter of the kind "{kind}"')
    return counter


def _on_days(days: Sequence[bool]) -> Formula:
    digits = "".join("1" if day else "0" for day in days)
    return TRUE if all(days) else Fact(StoryCounter(DATE, digits)) if any(days) else FALSE


def _reading(leaf: Sum | Calculation, inputs: Sequence[int | list[StoryCounter]]) -> Sum | Calculation:
    """The same test, with each of its counters replaced by a constant or by the total of some others."""
    counters = tuple(counter for each in inputs if isinstance(each, list) for counter in each)
    if isinstance(leaf, Sum):
        terms = list(zip(leaf.factors, inputs, strict=True))
        factors = tuple(factor for factor, each in terms if isinstance(each, list) for _ in each)
        return Sum(
            counters, factors, leaf.least - sum(f * each for f, each in terms if isinstance(each, int))
        )

    def test(values: tuple[int, ...]) -> bool:
        rest = iter(values)
        return leaf.test(tuple(n if isinstance(n, int) else sum(islice(rest, len(n))) for n in inputs))

    return replace(leaf, counters=counters, test=test)
