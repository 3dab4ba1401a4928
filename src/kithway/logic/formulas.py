"""Tests of counters, and the ways to join them. Every condition becomes one of these formulas."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kithway.logic.counters import StoryCounter

Reading = Callable[[StoryCounter], int]
"""Gives the value of any counter, as `Story.value` does."""


class Fact(NamedTuple):
    """The counter is at least `least`. If the fact is not `positive`, the counter is below that."""

    counter: StoryCounter
    least: int = 1
    positive: bool = True

    @property
    def counters(self) -> tuple[StoryCounter, ...]:
        return (self.counter,)

    def holds(self, value: Reading) -> bool:
        return (value(self.counter) >= self.least) == self.positive

    def negated(self) -> "Fact":
        return Fact(self.counter, self.least, not self.positive)


@dataclass(frozen=True, slots=True)
class Sum:
    """Several counters, each times a factor, add up to at least `least`: `$gold + 2 * $gems >= 10`."""

    counters: tuple[StoryCounter, ...]
    factors: tuple[int, ...]
    least: int
    positive: bool = True

    def holds(self, value: Reading) -> bool:
        total = sum(factor * value(each) for factor, each in zip(self.factors, self.counters, strict=True))
        return (total >= self.least) == self.positive

    def negated(self) -> "Sum":
        return replace(self, positive=not self.positive)


@dataclass(frozen=True, slots=True)
class Calculation:
    """Any other test of counters, such as `$steps % 2 == 0`. It can only be tried, value by value."""

    text: str
    """As the author wrote it."""
    counters: tuple[StoryCounter, ...]
    test: Callable[[tuple[int, ...]], bool] = field(compare=False)
    """It is given the values of `counters`, in order."""
    positive: bool = True

    def holds(self, value: Reading) -> bool:
        return self.test(tuple(map(value, self.counters))) == self.positive

    def negated(self) -> "Calculation":
        return replace(self, positive=not self.positive)


@dataclass(frozen=True, slots=True)
class All:
    parts: tuple["Formula", ...]

    def holds(self, value: Reading) -> bool:
        return all(part.holds(value) for part in self.parts)

    def negated(self) -> "Formula":
        return any_of(part.negated() for part in self.parts)


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Formula", ...]

    def holds(self, value: Reading) -> bool:
        return any(part.holds(value) for part in self.parts)

    def negated(self) -> "Formula":
        return all_of(part.negated() for part in self.parts)


Leaf = Fact | Sum | Calculation
Formula = Leaf | All | AnyOf
TRUE, FALSE = All(()), AnyOf(())


def all_of(parts: Iterable[Formula]) -> Formula:
    return _joined(All, FALSE, parts)


def any_of(parts: Iterable[Formula]) -> Formula:
    return _joined(AnyOf, TRUE, parts)


def _joined(join: type[All | AnyOf], deciding: Formula, parts: Iterable[Formula]) -> Formula:
    """Flat, and with no part twice."""
    flat: list[Formula] = []
    for part in parts:
        if isinstance(part, join):
            flat += part.parts
        else:
            flat.append(part)
    if len(flat) > 1:
        distinct = dict.fromkeys(flat)
        if deciding in distinct:
            return deciding
        flat = list(distinct)
    return flat[0] if len(flat) == 1 else join(tuple(flat))


def leaves_of(formula: Formula) -> Iterator[Leaf]:
    if isinstance(formula, All | AnyOf):
        for part in formula.parts:
            yield from leaves_of(part)
    else:
        yield formula


def counters_in(formula: Formula) -> Iterator[StoryCounter]:
    return (counter for leaf in leaves_of(formula) for counter in leaf.counters)


def rewritten(formula: Formula, rewrite: Callable[[Leaf], Formula]) -> Formula:
    """The same formula, with each of its leaves replaced."""
    if isinstance(formula, All | AnyOf):
        join = all_of if isinstance(formula, All) else any_of
        return join(rewritten(part, rewrite) for part in formula.parts)
    return rewrite(formula)
