"""A route for a game in which the ground decides what can be done next, and in what order.

The search does first all that is safe: whatever the hero can walk to and back from, and that spoils nothing.
Then it tries in turn each of the other moves, such as going over a drop or spending a key, and backs up if
that leads nowhere. So it seldom has many branches, however large the story is.
"""

from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import NamedTuple

from kithway.check.budget import Budget
from kithway.check.explaining.shorten import needed_turns
from kithway.check.methods.playout import Playout
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.tactics import leading_to, spoilers
from kithway.check.model.formulas import facts_in
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.ground.atlas import Passage, Region
from kithway.ground.bearings import Bearings, Ways
from kithway.ground.gates import USED
from kithway.logic.formulas import Fact, Formula, Leaf, counters_in, rewritten
from kithway.play import travel

ATTEMPTS = 4
MOST_BRANCHES = 2000


class Walk(NamedTuple):
    """Some turns, and where they have led in the story and on the ground."""

    here: Position
    region: Region
    turns: tuple[Turn, ...] = ()


class RouteOnFoot:
    def __init__(self, relaxation: Relaxation, bearings: Bearings, region: Region, budget: Budget) -> None:
        self._relaxation, self._model, self._bearings, self._budget = (
            relaxation,
            relaxation.model,
            bearings,
            budget,
        )
        self._start = Walk(relaxation.start, region)
        passages = [p for r in (*bearings.regions, bearings.world_map) for p in r.passages if p.is_sure]
        passages += [passage for ends in bearings.access.values() for passage in ends]
        self._guards = {p.needs: rewritten(p.needs, self._lowered) for p in passages}
        self._opening = list(
            dict.fromkeys(fact for guard in self._guards.values() for fact in facts_in(guard))
        )
        """All that opens some way."""
        self._ways: dict[tuple[Region, tuple[bool, ...]], Ways] = {}

    def is_walkable(self, turns: Sequence[Turn]) -> bool:
        return self._follow(self._start, turns) is not None

    def find(self, goals: Sequence[Fact], story_route: Sequence[Turn] = ()) -> list[Turn] | None:
        """It first tries with no more trade and gathering than the `story_route` has, which is quicker."""
        planned = {move for _, move in story_route}
        opening = {move for fact in self._opening for move in self._model.writers.get(fact.counter, ())}
        chores = {move for move in self._model.moves if _is_a_chore(move)} - planned - opening
        frugal = [(0, chores)] if story_route and chores else []
        for attempt, without in (*frugal, *((attempt, set[Move]()) for attempt in range(ATTEMPTS))):
            if walk := self._search(goals, attempt, without):
                return self._shortened(self._sifted(walk, goals), goals)
        return None

    def within_reach(self, facts: Sequence[Fact]) -> list[Fact]:
        """Those that hold, or that some move would bring about at a place that can be come to."""
        writers = self._model.writers
        return [
            fact
            for fact in facts
            if self._start.here.has(fact)
            or any(all(self._stops(move)) for move in writers.get(fact.counter, ()))
        ]

    def _search(self, goals: Sequence[Fact], attempt: int, without: Container[Move]) -> Walk | None:
        relaxation, model, chance = self._relaxation, self._model, Random(attempt)
        distances = {m: 100 + d for m, d in leading_to(relaxation, self._opening).items()}
        distances |= leading_to(relaxation, goals)
        ranks = {move: distance + chance.random() * 2 * attempt for move, distance in distances.items()}
        usable = (m for m in ranks if m.certain and m not in without and all(self._stops(m)))
        moves = sorted(usable, key=ranks.__getitem__)
        answers = [move for move in moves if move.within]
        put_off = spoilers(relaxation, [*goals, *(fact for fact in self._opening if fact.positive)])
        shutting = {move for move in moves if any(map(move.harms, self._opening))}
        read = list(dict.fromkeys(c for move in moves for c in counters_in(model.needs[move])))
        read += [fact.counter for fact in (*goals, *self._opening)]

        def play(walk: Walk, some: list[Move]) -> Walk | None:
            playout = Playout(walk.here, [*some, *answers], self._budget, lambda m: ranks.get(m, 0), put_off)
            turns = walk.here.copy().replay(playout.run(goals).turns)
            return self._follow(walk, turns) if turns else None

        def is_safe(walk: Walk, ways: Ways, move: Move) -> bool:
            ends = [ways.best(stop) for stop in self._stops(move)]
            is_harmless = move not in shutting and all(map(walk.here.holds, put_off.get(move, ())))
            return is_harmless and all(end and end.end in ways.returnable for end in ends)

        def branches(walk: Walk, done: frozenset[Move]) -> Iterator[tuple[Walk, frozenset[Move]]]:
            ways = self._ways_from(walk)
            safe = [move for move in moves if not move.within and is_safe(walk, ways, move)]
            if (not done.issuperset(safe) or walk.here.pending) and (further := play(walk, safe)):
                yield further, frozenset(safe)
                return
            for move in moves:
                if not (move.within or move.automatic or move in safe) and (further := play(walk, [move])):
                    yield further, frozenset()

        seen: set[object] = set()
        stack = [iter([(self._start, frozenset[Move]())])]
        while stack and len(seen) < MOST_BRANCHES:
            if (step := next(stack[-1], None)) is None:
                stack.pop()
                continue
            walk, done = step
            if all(map(walk.here.has, goals)):
                return walk
            key = walk.region, done, walk.here.pending, tuple(map(walk.here.value, read))
            if key not in seen:
                seen.add(key)
                stack.append(branches(walk, done))
        return None

    def _sifted(self, walk: Walk, goals: Sequence[Fact]) -> list[Turn]:
        """A quick first cut, to the turns that bear on the goals or open some way, if those are enough."""
        opened = [fact for fact in self._opening if walk.here.has(fact)]
        turns = needed_turns(self._start.here, walk.turns, [*goals, *opened])
        end = self._follow(self._start, turns)
        return turns if end and all(map(end.here.has, goals)) else list(walk.turns)

    def _shortened(self, turns: list[Turn], goals: Sequence[Fact]) -> list[Turn]:
        """Without each move, and the answers that follow it, that the goals turn out not to need."""
        walks = [self._start]
        for turn in turns:
            walks.append(self._follow(walks[-1], [turn]) or walks[-1])
        for first in reversed(range(len(turns))):
            if not _is_an_answer(turns[first]):
                rest = first + 1
                while rest < len(turns) and _is_an_answer(turns[rest]):
                    rest += 1
                self._budget.check()
                walk = self._follow(walks[first], turns[rest:])
                if walk and all(map(walk.here.has, goals)):
                    del turns[first:rest]
        return turns

    def _follow(self, walk: Walk, turns: Sequence[Turn]) -> Walk | None:
        """None if the story or the ground does not allow one of the turns."""
        walk = Walk(walk.here.copy(), walk.region, (*walk.turns, *turns))
        for turn in turns:
            for stop in self._stops(turn[1]) if turn[1] else ():
                if (end := self._ways_from(walk).best(stop)) is None:
                    return None
                walk = walk._replace(region=end.end)
            if not walk.here.play(turn):
                return None
        return walk

    def _ways_from(self, walk: Walk) -> Ways:
        holding = {needs: walk.here.holds(guard) for needs, guard in self._guards.items()}
        key = walk.region, tuple(holding.values())
        if key not in self._ways:
            self._ways[key] = Ways(walk.region, lambda needs: holding.get(needs, True))
        return self._ways[key]

    def _stops(self, move: Move) -> list[list[Passage]]:
        if move.level is None or move.within or move.automatic:
            return []
        return stops_for(self._bearings, move.kind, move.level, move.thing, move.item)

    def _lowered(self, leaf: Leaf) -> Formula:
        is_own = isinstance(leaf, Fact) and leaf.counter.kind == USED
        return leaf if is_own else self._model.lowering.guard(leaf)


def stops_for(
    bearings: Bearings, kind: str, level: str, thing: int | None, item: str | None
) -> list[list[Passage]]:
    """The places that the hero must come to for a step of a route, each with all the ways of access to it."""
    game, layout = bearings.game, bearings.game.layouts[level]

    def access(*things: int) -> list[Passage]:
        return [passage for id in things for passage in bearings.access.get((level, id), ())]

    if thing is not None:
        return [access(thing)]
    if kind in ("hunt", "defeat") and (fights := [f.id for f in layout.fights if item in f.monsters]):
        return [access(*fights)]
    if kind == "hunt":
        return [
            access(*(f.id for f in layout.fights if any(loot.item == item for loot in f.loot(game.rules))))
        ]
    if kind == "clear" and game.levels[level].clear == "exit":
        return [access(*(portal.id for portal in layout.portals))]
    if kind == "clear" and (fights := travel.fights(layout)):
        return [access(id) for id in fights]
    return [[Passage(region, region) for region in bearings.regions_in(level)]]


def _is_a_chore(move: Move) -> bool:
    is_small_talk = move.event is not None and move.event.repeatable and not move.within
    return is_small_talk or move.kind in ("buy", "sell", "hunt", "take")


def _is_an_answer(turn: Turn) -> bool:
    return turn[1] is not None and turn[1].within is not None
