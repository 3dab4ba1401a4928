"""Rules of thumb for the order of a `Playout`: towards some goals, against a fact, or at random."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from math import inf
from random import Random

from kithway.check.budget import Budget
from kithway.check.methods.playout import Playout, PutOff
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import Fact, Formula, any_of, facts_in, required
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel, cap


def leading_to(relaxation: Relaxation, goals: Iterable[Fact]) -> dict[Move, int]:
    """The moves that can help towards the goals, each with how many moves lie between."""
    model = relaxation.start.model
    distances: dict[Move, int] = {}
    queue = [(fact.var, fact.positive, 0) for fact in goals]
    seen = {(var, up) for var, up, _ in queue}
    for var, up, distance in queue:
        for move in model.writers.get(var, ()):
            if move in relaxation.moves and move not in distances and (move.deltas[var] > 0) == up:
                distances[move] = distance
                needs = dict.fromkeys((fact.var, fact.positive) for fact in facts_in(model.needs[move]))
                queue += [(*need, distance + 1) for need in needs if need not in seen]
                seen.update(needs)
    return distances


def spoilers(relaxation: Relaxation, goals: Iterable[Fact]) -> PutOff:
    """The moves that could shut the only way to something that the goals need, until it has been had."""
    model = relaxation.start.model
    put_off: dict[Move, list[Formula]] = defaultdict(list)
    queue: list[tuple[Fact, Formula]] = [(goal, goal) for goal in goals]
    seen = {fact for fact, _ in queue}
    for fact, is_past in queue:
        ways = [
            m for m in model.writers.get(fact.var, ()) if m in relaxation.moves and m.deltas[fact.var] > 0
        ]
        for need in required(any_of(model.needs[way] for way in ways)):
            if need.positive and need not in seen:
                seen.add(need)
                queue.append((need, need if model.only_grows(need.var) else any_of([need, is_past])))
            for move in _spoiling(relaxation, need):
                if move not in ways:
                    put_off[move].append(is_past)
    return dict(put_off)


def _spoiling(relaxation: Relaxation, need: Fact) -> list[Move]:
    """The moves that work against a fact, unless some other can always put it right."""
    model = relaxation.start.model
    if need.var in model.answers:
        return model.answers[need.var]
    writers = [move for move in model.writers.get(need.var, ()) if move in relaxation.moves]
    against = [move for move in writers if (move.deltas[need.var] > 0) != need.positive]
    is_renewed = any(model.times(move) == inf for move in set(writers).difference(against))
    # A promotion comes by itself, but not without its milestones.
    needs = (fact for move in against if move.kind == "promotion" for fact in facts_in(move.guard))
    unlocking = [m for fact in needs if fact.var[0] == "milestone" for m in model.writers.get(fact.var, ())]
    return [] if is_renewed else against + unlocking


def towards(relaxation: Relaxation, goals: Sequence[Fact], budget: Budget, attempt: int) -> Playout:
    """Try for the goals. Each attempt after the first leaves more to chance."""
    model, chance = relaxation.start.model, Random(attempt)
    distances = leading_to(relaxation, goals)
    needed = {(f.var, f.positive) for m in distances for f in facts_in(model.needs[m]) if f.var != m.once}
    ranks = {}
    for move, distance in distances.items():
        harm = sum((var, delta < 0) in needed for var, delta in move.deltas.items())
        worth = sum(delta / cap(var) for var, delta in move.deltas.items() if (var, True) in needed)
        luck = chance.random() * (attempt % 4) * 2
        ranks[move] = (
            (harm > 0 if attempt % 8 < 4 else luck > 1) or move.kind == "hunt",
            distance + luck - worth,
        )

    def rank(move: Move) -> tuple[bool, bool, float]:
        # Of equals, what is at hand comes first.
        return ranks[move][0], move.level != playout.here.level, ranks[move][1]

    playout = Playout(
        relaxation.start,
        [move for move in relaxation.moves if move in distances],
        budget,
        rank,
        spoilers(relaxation, goals),
    )
    return playout.run(goals)


def at_random(relaxation: Relaxation, budget: Budget, attempt: int) -> Playout:
    """Do everything, in any order."""
    ranks = _shuffled(relaxation.start.model, list(relaxation.moves), attempt)
    return Playout(relaxation.start, ranks, budget, ranks.__getitem__, {}).run()


def against(
    relaxation: Relaxation, fact: Fact, barred: Container[Move], budget: Budget, attempt: int
) -> Playout:
    """Do everything but the barred moves. Two attempts in three hurry to spoil what the fact needs."""
    model = relaxation.start.model
    ranks = _shuffled(model, [move for move in relaxation.moves if move not in barred], attempt)
    spoiling = spoilers(relaxation, [fact]) if attempt % 3 else {}
    # What could undo the harm is used up first.
    harms = {(var, delta > 0) for move in spoiling for var, delta in move.deltas.items()}
    harms = {(var, up) for var, up in harms if var[0] != "affinity"}
    for move, rank in ranks.items():
        mends = any((var, delta < 0) in harms for var, delta in move.deltas.items())
        ranks[move] = (not mends, move not in spoiling, *rank)
    return Playout(relaxation.start, ranks, budget, ranks.__getitem__, {}).run()


def _shuffled(model: StoryModel, moves: Sequence[Move], attempt: int) -> dict[Move, tuple[float, ...]]:
    """A rank for each move. Every other attempt is as mean as it can be."""
    chance = Random(attempt)
    ranks: dict[Move, tuple[float, ...]] = {move: (chance.random(),) for move in moves}
    if attempt % 2:
        # The poorest choice of each event; and gains, then losses, then the milestones that lock a stage in.
        gains = {m: sum(delta for var, delta in m.deltas.items() if var[0] == "affinity") for m in moves}
        poorest: dict[object, int] = {}
        locks = {model.source(move) for move in moves if any(var[0] == "milestone" for var in move.deltas)}
        for move, gain in gains.items():
            poorest[model.source(move)] = min(gain, poorest.get(model.source(move), gain))
        for move, gain in gains.items():
            ranks[move] = (model.source(move) in locks, poorest[model.source(move)] < 0, gain, *ranks[move])
    return ranks
