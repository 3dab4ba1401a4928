"""Rules of thumb for the order of a playout: towards some goals, against a fact, or at random."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from math import inf
from random import Random

from kithway.check.budget import Budget
from kithway.check.methods.playout import Playout, PutOff
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.conversations import source_of
from kithway.check.model.formulas import facts_in, required
from kithway.check.model.moves import Move
from kithway.logic.formulas import Fact, Formula, any_of

LAPS = 16
"""How often a wasteful play first goes round the shops."""


def leading_to(relaxation: Relaxation, goals: Iterable[Fact]) -> dict[Move, int]:
    """The moves that can help towards the goals, each with how many moves lie between it and a goal."""
    model = relaxation.model
    distances: dict[Move, int] = {}
    queue = [(direction, 0) for goal in goals for direction in model.wants(goal)]
    seen = {direction for direction, _ in queue}
    for direction, distance in queue:
        for move in model.writers.get(direction[0], ()):
            if move in relaxation.moves and move not in distances and direction in move.directions:
                distances[move] = distance
                wanted = dict.fromkeys(model.wants(model.needs[move]))
                queue += [(further, distance + 1) for further in wanted if further not in seen]
                seen.update(wanted)
    return distances


def spoilers(relaxation: Relaxation, goals: Iterable[Fact]) -> PutOff:
    """The moves that could shut the only way to something that the goals need, until that has been had."""
    model = relaxation.model
    put_off: dict[Move, list[Formula]] = defaultdict(list)
    queue: list[tuple[Fact, Formula]] = [(goal, goal) for goal in goals]
    seen = {fact for fact, _ in queue}
    for fact, is_past in queue:
        ways = [m for m in model.writers.get(fact.counter, ()) if m in relaxation.moves and m.helps(fact)]
        for need in required(any_of(model.needs[way] for way in ways)):
            if need.positive and need not in seen:
                seen.add(need)
                queue.append((need, need if model.only_grows(need.counter) else any_of([need, is_past])))
            for move in _spoiling(relaxation, need):
                if move not in ways:
                    put_off[move].append(is_past)
    return dict(put_off)


def _spoiling(relaxation: Relaxation, need: Fact) -> list[Move]:
    """The moves that work against a fact, unless some repeatable move can put it right again."""
    model = relaxation.model
    if need.counter in model.conversations.answers:
        return model.conversations.answers[need.counter]
    writers = [move for move in model.writers.get(need.counter, ()) if move in relaxation.moves]
    if any(move.helps(need) and model.conversations.times(move) == inf for move in writers):
        return []
    harmful = [move for move in writers if move.harms(need)]
    # A promotion cannot be put off, but the choices that give its milestones can.
    needs = (fact.counter for move in harmful if move.kind == "promotion" for fact in facts_in(move.guard))
    return harmful + [move for c in needs if c.kind == "milestone" for move in model.writers.get(c, ())]


def towards(relaxation: Relaxation, goals: Sequence[Fact], budget: Budget, attempt: int) -> Playout:
    """Try for the goals. Attempts after the first leave more to chance."""
    model, chance = relaxation.model, Random(attempt)
    distances = leading_to(relaxation, goals)
    needed = {want for move in distances for want in model.wants(model.needs[move]) if want[0] != move.once}
    ranks = {}
    for move, distance in distances.items():
        does_harm = any((counter, not up) in needed for counter, up in move.directions)
        gains = ((delta, model.range_of(c)) for c, delta in move.deltas.items() if (c, True) in needed)
        worth = sum(delta / (bounds.most - bounds.least) for delta, bounds in gains)
        luck = chance.random() * (attempt % 4) * 2
        is_last_resort = (does_harm if attempt % 8 < 4 else luck > 1) or move.kind == "hunt"
        ranks[move] = (is_last_resort, distance + luck - worth)

    def rank(move: Move) -> tuple[bool, bool, float]:
        # Other things being equal, what is in the hero's level comes first.
        return ranks[move][0], move.level != playout.here.level, ranks[move][1]

    moves = [move for move in relaxation.moves if move in distances]
    playout = Playout(relaxation.start, moves, budget, rank, spoilers(relaxation, goals))
    return playout.run(goals)


def at_random(relaxation: Relaxation, budget: Budget, attempt: int) -> Playout:
    """Do everything, in any order."""
    ranks = _shuffled(list(relaxation.moves), attempt)
    return Playout(relaxation.start, ranks, budget, ranks.__getitem__, {}).run()


def against(
    relaxation: Relaxation, fact: Fact, barred: Container[Move], budget: Budget, attempt: int
) -> Playout:
    """Do everything except the barred moves. Two attempts in three hurry to spoil what the fact needs."""
    ranks = _shuffled([move for move in relaxation.moves if move not in barred], attempt)
    spoiling = spoilers(relaxation, [fact]) if attempt % 3 else {}
    harms = {(c, up) for move in spoiling for c, up in move.directions if c.kind != "affinity"}
    for move, rank in ranks.items():
        # A move that could undo the harm is used up first.
        mends = any((counter, not up) in harms for counter, up in move.directions)
        ranks[move] = (not mends, move not in spoiling, *rank)
    return Playout(relaxation.start, ranks, budget, ranks.__getitem__, {}).run()


def wastefully(relaxation: Relaxation, goals: Sequence[Fact], budget: Budget, attempt: int) -> Playout:
    """Buy dear and sell cheap, and keep away from the goals. Every other attempt buys only what is no use."""
    useful = leading_to(relaxation, goals)
    moves = [move for move in relaxation.moves if not any(map(move.helps, goals))]
    ranks = _shuffled([m for m in moves if attempt % 2 or m.once or m not in useful], 2 * attempt)
    order = sorted(ranks, key=ranks.__getitem__)
    return Playout(relaxation.start, order, budget, ranks.__getitem__, {}).run().waste(LAPS << attempt)


def _shuffled(moves: Sequence[Move], attempt: int) -> dict[Move, tuple[float, ...]]:
    """A rank for each move. Every other attempt is as unfriendly as it can be."""
    chance = Random(attempt)
    ranks: dict[Move, tuple[float, ...]] = {move: (chance.random(),) for move in moves}
    if attempt % 2:
        # It takes the poorest choice of each event. Gains come first, then losses, and last the milestones,
        # which would lock a stage in.
        gains = {m: sum(delta for c, delta in m.deltas.items() if c.kind == "affinity") for m in moves}
        locks = {source_of(move) for move in moves if any(c.kind == "milestone" for c in move.shifts)}
        poorest: dict[object, int] = {}
        for move, gain in gains.items():
            poorest[source_of(move)] = min(gain, poorest.get(source_of(move), gain))
        for move, gain in gains.items():
            ranks[move] = (source_of(move) in locks, poorest[source_of(move)] < 0, gain, *ranks[move])
    return ranks
