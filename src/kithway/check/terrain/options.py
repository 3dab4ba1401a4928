"""Conditions as lists of alternatives: "the dash, or else the lever and the key"."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from kithway.check.model.formulas import MAX_ALTERNATIVES, alternatives, granting, required
from kithway.logic.formulas import Fact, Formula, all_of, any_of

Option = frozenset[Fact]
"""Facts that are enough together."""
Options = list[Option]
"""Any one of these is enough. None of them includes another."""
Node = TypeVar("Node")

FREE: Option = frozenset()
MOST_OPTIONS = 24
"""Beyond this, a bound is loosened in whichever direction keeps it true."""


def sufficient(formula: Formula) -> Options:
    """Options that each make the formula hold. A huge formula gives only some."""
    return fewest(map(frozenset, alternatives(formula)))


def necessary(formula: Formula, kept: Callable[[Fact], bool] = lambda fact: True) -> Options:
    """Options of which one holds whenever the formula does. They name only the facts that are `kept`."""
    formula = granting(formula, lambda fact: not kept(fact))
    ways = alternatives(formula)
    return fewest(map(frozenset, ways if len(ways) < MAX_ALTERNATIVES else [required(formula)]))


def fewest(options: Iterable[Option]) -> Options:
    """Without those that contradict themselves, or ask for more than another does."""
    kept: Options = []
    for option in sorted(options, key=len):
        if not covers(kept, option) and not any(f.negated() in option for f in option if not f.positive):
            kept.append(option)
    return kept


def covers(options: Options, option: Option) -> bool:
    return any(other <= option for other in options)


def both(some: Options, others: Options) -> Options:
    return fewest(one | other for one in some for other in others)


def formula_of(options: Options) -> Formula:
    """What all the options share comes first, where an explanation can pick it out."""
    shared = frozenset.intersection(*options) if options else FREE

    def whole(option: Option) -> Formula:
        return all_of(sorted(option, key=repr))  # The order of a set differs from run to run.

    return all_of([whole(shared), any_of(whole(option - shared) for option in options)])


def spread(
    start: Node, at_first: Options, links: Mapping[Node, Sequence[tuple[Node, Options]]], *, generously: bool
) -> dict[Node, Options]:
    """What it takes to get from the start to each node.

    Where there are too many options, it keeps only some, or `generously` only what they have in common.
    """
    found, queue = {start: at_first}, [start]
    for node in queue:
        for end, needs in links.get(node, ()):
            known = found.get(end, [])
            if fresh := [option for option in both(found[node], needs) if not covers(known, option)]:
                options = fewest([*known, *fresh])
                if len(options) > MOST_OPTIONS:
                    options = [frozenset.intersection(*options)] if generously else known
                if options != known:
                    found[end] = options
                    queue.append(end)
    return found
