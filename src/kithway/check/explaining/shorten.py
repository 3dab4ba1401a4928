"""Cuts a long play down to the turns that matter. Every cut is checked by playing it."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from kithway.check.budget import Budget
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.tactics import towards
from kithway.check.model.counters import PENDING
from kithway.check.model.formulas import facts_in, is_date
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.check.model.steps import RouteStep
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact

Test = Callable[[Position], bool]

EFFORT = 12_000
"""Turns replayed for one route. It is a count, not a time, so that a route is the same on any machine."""


def after(start: Position, turns: Iterable[Turn]) -> Position:
    here = start.copy()
    here.replay(turns)
    return here


def steps_of(start: Position, turns: Iterable[Turn]) -> list[RouteStep]:
    here = start.copy()
    here.steps = []
    here.replay(turns)
    return here.steps


def shorten(start: Position, turns: Sequence[Turn], test: Test, goals: Sequence[Fact] = ()) -> list[Turn]:
    """Fewer turns, after which the test still passes.

    `goals` are what the play is for. With none, it is for the sake of its last turn. Some quick guesses come
    first, and then ever smaller runs of turns are left out, as in delta debugging.
    """
    turns = _earliest(start, list(turns), test)
    if not goals and (direct := _straight_to_the_end(start, turns)) and test(after(start, direct)):
        turns = min(turns, direct, key=len)
    for tidier in (needed_turns(start, turns, goals), start.copy().replay(turns)):
        if test(after(start, tidier)):
            turns = tidier
            break
    # A test may cost as much as a pass over the moves.
    effort, overhead = EFFORT, len(start.model.moves) // 8
    size = max(1, len(turns) // 2)

    def passes(trial: list[Turn]) -> bool:
        # Most cuts leave the last turn unplayable, which is far quicker to see than that the test fails.
        here = start.copy()
        return here.replay(trial)[-1:] == trial[-1:] and test(here)

    while size and effort > 0:
        end = len(turns)
        while end > 0 and effort > 0:
            trial = turns[: max(0, end - size)] + turns[end:]
            effort -= len(trial) + overhead
            turns = trial if passes(trial) else turns
            end -= size
        size //= 2
    for index, (days, move) in enumerate(turns):
        trial = [*turns[:index], (0, move), *turns[index + 1 :]]
        if days and move and effort > 0:
            effort -= len(trial) + overhead
            turns = trial if passes(trial) else turns
    return turns


def _straight_to_the_end(start: Position, turns: list[Turn]) -> list[Turn]:
    """A new play that heads straight for this one's last conversation, or for the promotion it brings."""
    for index, (_, move) in reversed(list(enumerate(turns))):
        if move and not move.within:
            before, end = after(start, turns[:index]), after(start, turns)
            stages = (
                Fact(counter) for m in start.model.moves if m.kind == "promotion" for counter in m.shifts
            )
            if risen := [stage for stage in stages if end.has(stage) and not before.has(stage)]:
                return needed_turns(start, towards(Relaxation(start), risen, Budget(inf), 0).turns, risen)
            needs = (fact for fact in facts_in(start.model.needs[move]) if not is_date(fact))
            goals = [fact for fact in needs if fact.positive and before.has(fact)]
            way = towards(Relaxation(start, barred=[move]), goals, Budget(inf), 0).turns
            return needed_turns(start, way, goals) + turns[index:]
    return []


def _earliest(start: Position, turns: list[Turn], test: Test) -> list[Turn]:
    """The shortest beginning of the play after which the test passes, by bisection."""
    failing, passing, known = -1, len(turns), start
    while passing - failing > 1:
        middle = (failing + passing) // 2
        here = after(known, turns[max(0, failing) : middle])
        failing, passing, known = (failing, middle, known) if test(here) else (middle, passing, here)
    return turns[:passing]


def needed_turns(start: Position, turns: Sequence[Turn], goals: Sequence[Fact]) -> list[Turn]:
    """Going backwards, keep each turn that raised a counter or cleared a flag for a later kept turn."""
    model, here = start.model, start.copy()
    played: list[tuple[Move, dict[StoryCounter, int], list[Fact]]] = []
    for turn in turns:
        if move := turn[1]:
            before = {counter: here.value(counter) for counter in move.shifts}
            used = [fact for fact in facts_in(model.needs[move]) if here.has(fact)]
            played += [(move, before, used)] if here.play(turn) else []
        else:
            here.play(turn)

    needs: dict[StoryCounter, int] = {}
    unset: set[StoryCounter] = set()

    def need(facts: Iterable[Fact]) -> None:
        for fact in facts:
            if not fact.positive and fact.counter.kind == "flag":
                unset.add(fact.counter)
            if fact.positive and fact.least > needs.get(fact.counter, -inf):
                needs[fact.counter] = fact.least
                for source in model.writers.get(fact.counter, ()):
                    if source.automatic and here.holds(Fact(source.once or fact.counter)):
                        need(facts_in(source.guard))

    need(goals)
    keep = [False] * len(played)
    for index, (move, before, used) in reversed(list(enumerate(played))):
        raises = any(up and before[counter] < needs.get(counter, -inf) for counter, up in move.directions)
        leads_on = move.then is not None and index + 1 < len(played) and keep[index + 1]
        clears = any(not up and before[counter] and counter in unset for counter, up in move.directions)
        if raises or clears or leads_on or (not goals and index == len(played) - 1):
            keep[index] = True
            for counter, delta in move.deltas.items():
                if delta < 0 and counter in needs:
                    needs[counter] -= delta
            need(fact for fact in used if fact.counter.kind != PENDING)
    for index in range(1, len(played)):
        keep[index] |= keep[index - 1] and played[index][0].within is not None
    return [(0, move) for (move, _, _), kept in zip(played, keep, strict=True) if kept]
