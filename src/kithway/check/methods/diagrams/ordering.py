"""Chooses the order of the bits in a diagram. Bits that bear on each other should lie close together.

A poor order makes a diagram exponentially larger, and no rule is right for every story. So there are two.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean

from kithway.check.methods.diagrams.system import Operation, Require, System
from kithway.check.methods.diagrams.translation import CONTROL
from kithway.check.model.counters import COMPUTED, DID
from kithway.check.model.formulas import facts_in
from kithway.logic.counters import StoryCounter

Bit = tuple[StoryCounter, int]
"""A register, and the place of a bit in it. 0 is the lowest."""

FORCE_ROUNDS = 30


def order_of_bits(system: System, interleaved: bool) -> list[Bit]:
    """The bits of each register lie together, from the highest down.

    If `interleaved`, those of goods that are traded for each other are shuffled together by their worth. That
    keeps a set such as "the coins and the wares are worth 5,000 in all" small.
    """
    registers = _order_of_registers(system)
    widths = {counter: system.registers[counter].top.bit_length() for counter in registers}
    goods = traded_goods(system) if interleaved else {}
    bits = [(counter, place) for counter in registers for place in reversed(range(widths[counter]))]
    shuffled = sorted((bit for bit in bits if bit[0] in goods), key=lambda bit: -goods[bit[0]] * 2 ** bit[1])
    return [bit for bit in bits if bit[0] not in goods] + shuffled


def traded_goods(system: System) -> dict[StoryCounter, float]:
    """The registers that are exchanged for each other again and again, with the rough worth of one unit."""
    rates: dict[StoryCounter, dict[StoryCounter, float]] = defaultdict(dict)
    for operation in system.operations:
        updates = (each for each in operation.instructions if not isinstance(each, Require))
        amounts = {c: s.delta / system.registers[c].unit for u in updates for c, s in u.shifts if s.delta}
        goods = {
            c: abs(n) for c, n in amounts.items() if c.kind in ("item", "variable") and operation.repeats
        }
        for first in goods:
            rates[first] |= {second: goods[first] / goods[second] for second in goods if second != first}
    for test in system.computed.values():
        summed = [c for c in test.counters if c in system.registers and system.registers[c].top > 3]
        for first in summed:
            rates[first] |= {second: 1 for second in summed if second != first}
    worth: dict[StoryCounter, float] = {}
    for start in sorted((c for c in rates if rates[c]), key=lambda c: -len(rates[c])):
        queue = [] if start in worth else [start]
        worth.setdefault(start, 1)
        for counter in queue:
            fresh = {
                other: worth[counter] * rate for other, rate in rates[counter].items() if other not in worth
            }
            worth |= fresh
            queue += fresh
    return worth


def _touched(system: System, operation: Operation) -> Iterator[StoryCounter]:
    for each in operation.instructions:
        for fact in facts_in(each.formula if isinstance(each, Require) else each.when):
            yield from (
                system.computed[fact.counter].counters if fact.counter.kind == COMPUTED else [fact.counter]
            )
        if not isinstance(each, Require):
            yield from (counter for counter, _ in each.shifts)


def _order_of_registers(system: System) -> list[StoryCounter]:
    """First those that nearly everything depends on. Then the rest, with each pair's counters together."""
    goals = {fact.counter for fact in facts_in(system.goal)}
    counters = [counter for counter, register in system.registers.items() if register.top]
    kept = set(counters) - goals
    touched = (
        tuple(c for c in dict.fromkeys(_touched(system, each)) if c in kept)
        for each in system.operations
        if each.move
    )
    links = list(dict.fromkeys(touched))
    neighbours: dict[StoryCounter, set[StoryCounter]] = defaultdict(set)
    for link in links:
        for counter in link:
            neighbours[counter].update(link)

    def is_hub(counter: StoryCounter) -> bool:
        if counter.kind in ("item", "variable"):
            return len(neighbours[counter]) > max(7, len(counters) // 4)
        if counter.kind == "flag":
            return len({other.who for other in neighbours[counter] if other.kind == DID}) > 2
        return counter in goals or counter.kind == "day" or (counter.kind == CONTROL and counter.who is None)

    hubs = [counter for counter in counters if is_hub(counter)]
    friends = {counter.who for counter in counters if counter.kind == "affinity"}
    group_of: dict[StoryCounter, Hashable] = {c: c.who for c in counters if c.who in friends}
    for link in links:
        owners = {counter.who for counter in link if counter.kind == DID}
        if len(owners) == 1 and owners <= friends:
            group_of = dict.fromkeys(link, *owners) | group_of
    groups: dict[Hashable, list[StoryCounter]] = defaultdict(list)
    for counter in (counter for counter in counters if counter not in hubs):
        groups[group_of.setdefault(counter, counter)].append(counter)
    joined = (list(dict.fromkeys(group_of[c] for c in link if c not in hubs)) for link in links)
    order = _force(list(groups), [link for link in joined if len(link) > 1])
    return hubs + [
        c for group in order for c in sorted(groups[group], key=lambda c: system.registers[c].top > 1)
    ]


def _force(order: list[Hashable], links: Sequence[Sequence[Hashable]]) -> list[Hashable]:
    """The FORCE heuristic of Aloul, Markov and Sakallah: move each to the middle of its links."""
    best, least_span = order, None
    for _ in range(FORCE_ROUNDS):
        place = {each: index for index, each in enumerate(order)}
        places = [[place[each] for each in link] for link in links]
        span = sum(max(some) - min(some) for some in places)
        if least_span is None or span < least_span:
            best, least_span = order, span
        pulls = defaultdict(list)
        for link, some in zip(links, places, strict=True):
            for each in link:
                pulls[each].append(fmean(some))
        centres = {each: fmean(pulls[each] or [place[each]]) for each in order}
        order, before = sorted(order, key=centres.__getitem__), order
        if order == before:
            break
    return best
