"""Conditions as formulas over counters, so that they can be reasoned about and not only tested.

Every fact is a counter, named by a tuple such as `("flag", "quarrelled")` or `("stage", pair, FRIEND)`.
The calendar is `("date", days)`, which is 1 on those days of the year.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, product
from typing import Any, NamedTuple

from kithway.logic.conditions import PAIR_TERMS, Condition
from kithway.relationships.calendar import DAY
from kithway.stages import Stage
from kithway.story import Pair, Script, Story

Var = tuple[Any, ...]

MAX_ALTERNATIVES = 64


class Fact(NamedTuple):
    """The counter is at least `least`; or, if not `positive`, it is below that."""

    var: Var
    least: int = 1
    positive: bool = True

    def negated(self) -> "Fact":
        return Fact(self.var, self.least, not self.positive)


@dataclass(frozen=True, slots=True)
class All:
    parts: tuple["Formula", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Formula", ...]


Formula = Fact | All | AnyOf
TRUE, FALSE = All(()), AnyOf(())


def all_of(parts: Iterable[Formula]) -> Formula:
    flat = tuple(dict.fromkeys(chain.from_iterable(p.parts if isinstance(p, All) else (p,) for p in parts)))
    return FALSE if FALSE in flat else flat[0] if len(flat) == 1 else All(flat)


def any_of(parts: Iterable[Formula]) -> Formula:
    flat = tuple(dict.fromkeys(chain.from_iterable(p.parts if isinstance(p, AnyOf) else (p,) for p in parts)))
    return TRUE if TRUE in flat else flat[0] if len(flat) == 1 else AnyOf(flat)


def negation(formula: Formula) -> Formula:
    if isinstance(formula, Fact):
        return formula.negated()
    return (any_of if isinstance(formula, All) else all_of)(map(negation, formula.parts))


def is_true(formula: Formula, truth: Callable[[Fact], bool]) -> bool:
    if isinstance(formula, Fact):
        return truth(formula)
    deciding = isinstance(formula, AnyOf)
    for part in formula.parts:
        if (truth(part) if isinstance(part, Fact) else is_true(part, truth)) == deciding:
            return deciding
    return not deciding


def facts_in(formula: Formula) -> Iterator[Fact]:
    if isinstance(formula, Fact):
        yield formula
    else:
        for part in formula.parts:
            yield from facts_in(part)


def rewritten(formula: Formula, replace: Callable[[Fact], Formula]) -> Formula:
    if isinstance(formula, Fact):
        return replace(formula)
    return (all_of if isinstance(formula, All) else any_of)(rewritten(p, replace) for p in formula.parts)


def granting(formula: Formula, granted: Callable[[Fact], bool]) -> Formula:
    """The formula with some facts taken as true. It holds wherever the original does."""
    return rewritten(formula, lambda fact: TRUE if granted(fact) else fact)


def required(formula: Formula) -> list[Fact]:
    """The facts without which it cannot hold."""
    if isinstance(formula, Fact):
        return [formula]
    each = [required(part) for part in formula.parts]
    facts = dict.fromkeys(chain.from_iterable(each))
    return [fact for fact in facts if isinstance(formula, All) or all(fact in some for some in each)]


def alternatives(formula: Formula) -> list[tuple[Fact, ...]]:
    """Sets of facts, each of which is enough. A huge formula gives only some of them."""
    if isinstance(formula, Fact):
        return [(formula,)]
    each = [alternatives(part) for part in formula.parts]
    if isinstance(formula, AnyOf):
        return list(islice(chain.from_iterable(each), MAX_ALTERNATIVES))
    return [tuple(chain.from_iterable(mix)) for mix in islice(product(*each), MAX_ALTERNATIVES)]


class Compiler:
    """Turns the conditions of one script into formulas."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._dates: dict[object, Formula] = {}
        self.year = len(script.calendar.seasons) * script.calendar.days_per_season

    def formula(self, condition: Condition | None, pair: Pair | None = None) -> Formula:
        if condition is None or not condition.model_fields_set:
            return TRUE
        script = self._script
        parts = [*self._about_pair(condition, pair), self._date(condition)]
        for who, stage in condition.stages.items():
            if stage:
                parts.append(FALSE if who == script.hero else Fact(("stage", script.pair(who), stage)))
        parts += [Fact(("flag", flag)) for flag in condition.required_flags]
        parts += [Fact(("flag", flag), 1, False) for flag in condition.forbidden_flags]
        parts += [Fact(("item", item), count) for item, count in condition.held_items.items()]
        parts += [self.completed(collection) for collection in condition.completed_collections]
        parts += [Fact(("cleared", level)) for level in condition.cleared_levels]
        parts += [Fact(("done", event), count) for event, count in condition.done_events.items()]
        if condition.any_of:
            parts.append(any_of(self.formula(option, pair) for option in condition.any_of))
        if condition.not_ is not None:
            parts.append(negation(self.formula(condition.not_, pair)))
        return all_of(parts)

    def completed(self, collection: str) -> Formula:
        members = self._script.catalogue.members(collection)
        return all_of(Fact(("found", item)) for item in members) if members else FALSE

    def _about_pair(self, condition: Condition, pair: Pair | None) -> Iterator[Formula]:
        if pair is None:
            yield from (FALSE for term in PAIR_TERMS if getattr(condition, term) not in (None, ()))
            return
        if condition.required_stage:
            yield Fact(("stage", pair, condition.required_stage))
        if condition.max_stage is not None and condition.max_stage < Stage.SOULMATE:
            yield Fact(("stage", pair, condition.max_stage + 1), 1, False)
        if condition.min_affinity:
            yield Fact(("affinity", pair), condition.min_affinity)
        yield from (Fact(("milestone", pair, name)) for name in condition.required_milestones)
        yield from (Fact(("milestone", pair, name), 1, False) for name in condition.forbidden_milestones)
        if not self._script.ladder(pair).traits.issuperset(condition.required_traits):
            yield FALSE

    def _date(self, condition: Condition) -> Formula:
        key = (condition.time_constraint, condition.days)
        if key not in self._dates:
            when = Condition.model_construct(time_constraint=key[0], days=key[1])
            story, days = Story(self._script), set()
            for day in range(self.year):
                story.set_time(day * DAY)
                if story.holds(when):
                    days.add(day)
            date = Fact(("date", frozenset(days)))
            self._dates[key] = TRUE if len(days) == self.year else date if days else FALSE
        return self._dates[key]
