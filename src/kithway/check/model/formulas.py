"""Helpers for reading a guard. Every leaf of a guard is a `Fact`: `lowering` sees to that."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product
from typing import cast

from kithway.check.model.counters import DATE
from kithway.logic.formulas import FALSE, TRUE, All, AnyOf, Fact, Formula, all_of, any_of

MAX_ALTERNATIVES = 64
MAX_SPLITS = 12


def _parts(formula: Formula) -> tuple[Formula, ...]:
    assert isinstance(formula, All | AnyOf), f"{formula} has not been lowered"
    return formula.parts


def is_true(formula: Formula, truth: Callable[[Fact], bool]) -> bool:
    """Whether the formula holds, given a function that says whether each fact does."""
    if isinstance(formula, Fact):
        return truth(formula)
    deciding = isinstance(formula, AnyOf)
    for part in formula.parts:  # type: ignore[union-attr]
        if (truth(part) if isinstance(part, Fact) else is_true(part, truth)) == deciding:
            return deciding
    return not deciding


def facts_in(formula: Formula) -> Iterator[Fact]:
    if isinstance(formula, Fact):
        yield formula
        return
    for part in _parts(formula):
        if isinstance(part, Fact):
            yield part
        else:
            yield from facts_in(part)


def replacing(formula: Formula, replace: Callable[[Fact], Formula]) -> Formula:
    if isinstance(formula, Fact):
        return replace(formula)
    return (all_of if isinstance(formula, All) else any_of)(replacing(p, replace) for p in _parts(formula))


def granting(formula: Formula, granted: Callable[[Fact], bool]) -> Formula:
    """The formula with some facts taken as true. It holds wherever the original does."""
    return replacing(formula, lambda fact: TRUE if granted(fact) else fact)


def required(formula: Formula) -> list[Fact]:
    """The facts without which the formula cannot hold."""
    if isinstance(formula, Fact):
        return [formula]
    each = [required(part) for part in _parts(formula)]
    facts = dict.fromkeys(chain.from_iterable(each))
    return [fact for fact in facts if isinstance(formula, All) or all(fact in some for some in each)]


def alternatives(formula: Formula) -> list[tuple[Fact, ...]]:
    """Sets of facts, each of which is enough to make the formula hold. A huge formula gives only some."""
    if isinstance(formula, Fact):
        return [(formula,)]
    if isinstance(formula, All) and all(isinstance(part, Fact) for part in formula.parts):
        return [cast(tuple[Fact, ...], formula.parts)]
    each = [alternatives(part) for part in _parts(formula)]
    if isinstance(formula, AnyOf):
        return list(islice(chain.from_iterable(each), MAX_ALTERNATIVES))
    return [tuple(chain.from_iterable(mix)) for mix in islice(product(*each), MAX_ALTERNATIVES)]


def is_date(fact: Fact) -> bool:
    return fact.counter.kind == DATE


def holds_on(date: Fact, day: int) -> bool:
    """Whether a fact about the date holds on a day of the year, counted from 0."""
    return (date.counter.name[day] == "1") == date.positive


def on_day(formula: Formula, day: int) -> Formula:
    """What is left of a formula on one day of the year."""
    if not any(map(is_date, facts_in(formula))):
        return formula
    return replacing(
        formula, lambda fact: (TRUE if holds_on(fact, day) else FALSE) if is_date(fact) else fact
    )


def always_holds(formula: Formula, splits: int = MAX_SPLITS) -> bool:
    """Whether it holds whatever the counters are, like "5 coins, or fewer". It may miss a huge one."""
    if formula in (TRUE, FALSE) or not splits:
        return formula == TRUE
    counter = next(facts_in(formula)).counter
    tested = {fact.least for fact in facts_in(formula) if fact.counter == counter}

    def given(value: int) -> Formula:
        return replacing(
            formula, lambda f: (TRUE if f.holds(lambda _: value) else FALSE) if f.counter == counter else f
        )

    return all(always_holds(given(value), splits - 1) for value in (min(tested) - 1, *tested))


def kinds_of_day(formulas: Iterable[Formula], year: int, span: int = 1) -> tuple[int, ...]:
    """One day of the year for each kind of day that the formulas can tell apart.

    With a `span` above 1, two days are of one kind only if the days that follow them are alike too.
    """
    dates = frozenset(fact.counter.name for each in formulas for fact in facts_in(each) if is_date(fact))
    return _kinds_of_day(dates, year, span)


@lru_cache(maxsize=1024)
def _kinds_of_day(dates: frozenset[str], year: int, span: int) -> tuple[int, ...]:
    kinds = {
        tuple(digits[(day + later) % year] for digits in dates for later in range(span)): day
        for day in reversed(range(year))
    }
    return tuple(sorted(kinds.values()))
