"""Why a condition fails, as ids and numbers. They are worded at display."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from kithway.logic.conditions import PAIRED, Condition
from kithway.logic.counters import RANGES, YES_OR_NO, StoryCounter
from kithway.logic.formulas import All, AnyOf, Fact, Formula
from kithway.stages import Stage


class Facts(Protocol):
    """What a condition may ask. It can change nothing."""

    @property
    def season(self) -> str: ...
    @property
    def day_of_season(self) -> int: ...
    def value(self, counter: StoryCounter) -> int: ...


@dataclass(frozen=True, slots=True)
class Unmet:
    """One reason why something is locked."""

    term: str
    """The author's key."""
    subject: str = ""
    """The flag, item, character or other id that the term names."""
    needed: int | tuple[str, ...] | tuple[int, ...] | Condition | None = None
    actual: int | str | None = None
    options: tuple[tuple["Unmet", ...], ...] = ()
    """Where there are alternatives, why each one fails."""
    lacking: Formula | None = field(default=None, compare=False)
    """The test that fails. There is none for a lock that is not a test of counters, such as a cooldown."""


def unmet(condition: Condition, facts: Facts) -> list[Unmet]:
    """Every reason why the condition fails; empty when it holds."""
    if condition.formula.holds(facts.value):
        return []
    reasons = [why for term, formula in condition.terms.items() for why in explain(term, formula, facts)]
    options = tuple(tuple(unmet(option, facts)) for option in condition.any_of)
    if options and all(options):
        reasons.append(Unmet("any_of", options=options))
    if condition.not_ is not None and condition.not_.formula.holds(facts.value):
        reasons.append(Unmet("not", needed=condition.not_))
    return reasons


def explain(term: str, formula: Formula, facts: Facts) -> Iterator[Unmet]:
    """Each part of one term's formula that fails."""
    if formula.holds(facts.value):
        return
    if isinstance(formula, All):
        has_no_pair = PAIRED in formula.parts and not PAIRED.holds(facts.value)
        for part in [PAIRED] if has_no_pair else formula.parts:
            yield from explain(term, part, facts)
    elif seasons := dates_among(formula, "season"):
        yield Unmet(term, needed=seasons, actual=facts.season, lacking=formula)
    elif days := dates_among(formula, "day_of_season"):
        yield Unmet(term, needed=tuple(map(int, days)), actual=facts.day_of_season, lacking=formula)
    elif isinstance(formula, AnyOf):
        options = tuple(tuple(explain(term, part, facts)) for part in formula.parts)
        yield Unmet(term, options=options, lacking=formula)
    elif isinstance(formula, Fact):
        yield _explain_fact(term, formula, facts.value(formula.counter))
    else:
        yield Unmet(term, lacking=formula)


def dates_among(formula: Formula, kind: str) -> tuple[str, ...]:
    """The seasons, or the days, if all that the formula says is that it is one of them."""
    parts = formula.parts if isinstance(formula, AnyOf) else (formula,)
    names = [p.counter.name for p in parts if isinstance(p, Fact) and p.positive and p.counter.kind == kind]
    return tuple(names) if len(names) == len(parts) else ()


def _explain_fact(term: str, fact: Fact, actual: int) -> Unmet:
    kind, name, who = fact.counter
    subject = name or (who if isinstance(who, str) else "")
    if RANGES[kind] == YES_OR_NO:
        return Unmet(term, subject, lacking=fact)
    needed = fact.least if fact.positive else fact.least - 1
    if kind == "stage":
        needed, actual = Stage(RANGES[kind].clamp(needed)), Stage(actual)
    return Unmet(term, subject, needed, actual, lacking=fact)
