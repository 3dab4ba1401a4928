"""Tries every order of the moves in a goal's cone of influence, on the real rules.

Each node is a real position. Two positions are one node when no later move of the cone can tell them apart.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from math import ceil

from kithway.check.budget import Budget
from kithway.check.methods.cone import Cone
from kithway.check.model.counters import ENTERED, cleared, pair_of
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE
from kithway.relationships.calendar import DAY


class Search:
    """A breadth-first search that can go on from where it stopped."""

    def __init__(self, cone: Cone, start: Position) -> None:
        assert cone.is_exact, "the real rules would refuse a move whose needs were only granted"
        self.cone, self._graph = cone, _Graph(cone)
        self.goal_node: int | None = None
        self._nodes: dict[Hashable, int] = {}
        self._came_by: list[tuple[int, Turn]] = []
        self._sources: list[list[int]] = []
        self._frontier: deque[tuple[int, Position]] = deque()
        self._visit(start.copy(), -1, (0, None))

    @property
    def is_finished(self) -> bool:
        return not self._frontier

    def run(self, nodes: int, budget: Budget, until_goal: bool = False) -> None:
        """Go on until it has that many nodes in all."""
        while self._frontier and len(self._came_by) < nodes:
            if until_goal and self.goal_node is not None:
                return
            budget.check()
            node, here = self._frontier.popleft()
            for turn, there in self._graph.successors(here):
                self._sources[self._visit(there, node, turn)].append(node)

    def _visit(self, here: Position, parent: int, turn: Turn) -> int:
        # A goal stays reached, so all the positions that have it are one node.
        is_reached = here.has(self.cone.goal)
        node = self._nodes.setdefault(is_reached or self._graph.key(here), len(self._came_by))
        if node == len(self._came_by):
            self._came_by.append((parent, turn))
            self._sources.append([])
            if is_reached:
                self.goal_node = node
            else:
                self._frontier.append((node, here))
        return node

    def lost_nodes(self) -> set[int]:
        """The nodes from which every way on is known, and none of them leads to the goal."""
        hopeful = [node for node, _ in self._frontier] + ([] if self.goal_node is None else [self.goal_node])
        lost = set(range(len(self._came_by))).difference(hopeful)
        for node in hopeful:
            saved = lost.intersection(self._sources[node])
            lost -= saved
            hopeful += saved
        return lost

    def node_of(self, here: Position) -> int | None:
        return self._nodes.get(here.has(self.cone.goal) or self._graph.key(here))

    def turns_to(self, node: int) -> list[Turn]:
        turns = []
        while node:
            node, turn = self._came_by[node]
            turns.append(turn)
        return turns[::-1]


class _Graph:
    """Says which positions count as one, and which positions follow each."""

    def __init__(self, cone: Cone) -> None:
        self._cone, self._model = cone, cone.model
        # An outing begun late at night arrives on the next day, so then that day's date matters too.
        span = 2 if any(map(cone.model.is_outing, cone.tracked)) else 1
        self._dates = cone.model.dates([*cone.guards.values(), *cone.entries.values(), *cone.all_beds], span)
        self._losses = {counter: cone.model.most(counter, cone.guards, -1) for counter in cone.tests}
        self._openings = [move for move in cone.moves if not move.within]
        self._with_own_timer = list(
            {(m.event and m.event.id, m.pair, m.thing, m.level): m for m in cone.moves}.values()
        )

    def key(self, here: Position) -> Hashable:
        cone = self._cone
        values = [self._seen_value(here, counter) for counter in cone.tests if counter.kind != ENTERED]
        level = here.level if here.level in cone.tracked else None
        date = here.date if len(self._dates) > 1 else 0
        if not cone.is_timed and level is None:
            # By waiting, a player can have any date with every cooldown over. So the time does not matter.
            return (*values, date if here.pending else 0)
        hours = here.state.hours
        cooldowns = [max(0, here.ready_at(move) - hours) for move in self._with_own_timer]
        return (*values, level, date, hours % DAY, *cooldowns)

    def _seen_value(self, here: Position, counter: StoryCounter) -> Hashable:
        """As much of a counter's value as later moves can tell."""
        tested = [value for value, until in self._cone.tests[counter] if not (until and here.value(until))]
        if not tested:
            return None
        if (decay := self._model.decay) and counter.kind == "affinity":
            last = here.bond(pair_of(counter)).last_event_at
            idle = None if last is None else here.state.hours - last
            return here.value(counter), idle and min(idle, decay.grace_days * DAY + idle % DAY)
        # From this high up, all the losses that there are cannot bring it below a value that is tested.
        return min(here.value(counter), max(tested) + self._losses[counter])

    def successors(self, here: Position) -> Iterator[tuple[Turn, Position]]:
        cone = self._cone
        if here.pending:
            for move in self._model.conversations.answers[here.pending]:
                if move in cone.guards:
                    yield from self._try(here, 0, move)
            return
        is_inside = here.level in cone.tracked
        if is_inside:
            outside = here.copy()
            outside.leave()
            yield (0, None), outside
        if cone.is_timed or is_inside:
            if not is_inside or any(map(here.holds, cone.beds[here.level])):
                yield (1, None), self._rested(here, 1)
            for move in self._openings:
                yield from self._try(here, 0, move)
            return
        # Waiting costs nothing here, so wait for every cooldown to end, and then for each kind of date.
        ready = max(map(here.ready_at, self._with_own_timer), default=0)
        soonest = max(1, ceil(ready / DAY) - int(here.state.hours // DAY))
        for date in self._dates:
            days = soonest + ((date - here.date - soonest) % self._model.year if len(self._dates) > 1 else 0)
            rested = self._rested(here, days)
            for move in self._openings:
                yield from self._try(rested, days, move)

    def _rested(self, here: Position, days: int) -> Position:
        rested = here.copy()
        if rested.level not in self._cone.tracked and not self._model.can_always_rest(rested.level):
            rested.leave()
        rested.rest(days)
        return rested

    def _entering_is_a_move(self, here: Position, move: Move) -> bool:
        """Going to the move's level changes something that matters, so it cannot be done in passing."""
        if move.level in self._cone.tracked:
            return not move.needs_own_visit
        empty = self._cone.empty.get(move.level or "", FALSE)
        clears = here.holds(empty) and not here.value(cleared(move.level or ""))
        return clears and move.kind != "clear"

    def _try(self, here: Position, days: int, move: Move) -> Iterator[tuple[Turn, Position]]:
        there = None
        if move.level and here.must_enter(move):
            if self._entering_is_a_move(here, move) or not here.holds(self._cone.entries[move.level]):
                return
            here = there = here.copy()
            here.enter(move.level)
        if here.holds(self._cone.guards[move]) and here.ready_at(move) <= here.state.hours:
            there = there or here.copy()
            there.make(move)
            yield (days, move), there
