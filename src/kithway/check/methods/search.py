"""Tries every order of play, but only of the moves on which one goal depends.

Each node is a real state. Two states are one node when no later move of the slice can tell them apart.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import ceil

from kithway.check.budget import Budget
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import TRUE, Fact, Formula, Var, facts_in, granting
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.logic.locks import Unmet
from kithway.relationships.calendar import DAY
from kithway.stages import Stage
from kithway.story import Story


class _Unlocked(Story):
    """For a slice that takes some facts as granted, where the formulas alone say what is open."""

    def _locks(self, event: object, facts: object) -> Iterator[Unmet]:
        return iter(())

    def _choice_locks(self, choice: object, facts: object) -> tuple[Unmet, ...]:
        return ()


class Cone:
    """The counters that a goal depends on, and all the moves that touch them.

    Any other move changes nothing that these read, so leaving it out loses no outcome. With facts
    `granted`, the slice allows all that the game does and perhaps more.
    """

    def __init__(
        self, relaxation: Relaxation, goal: Fact, granted: Callable[[Fact], bool] | None = None
    ) -> None:
        self.model, self.goal, self._possible = relaxation.start.model, goal, relaxation.moves
        # The real `choose` must find in the bag what it takes, even if it gives it straight back.
        self._granted = granted and (lambda fact: granted(fact) and fact.var not in self.model.handed_over)
        self.is_exact = True
        self.guards: dict[Move, Formula] = {}
        self.entries: dict[str | None, Formula] = {}
        self.beds: dict[str | None, list[Formula]] = {None: [TRUE]}
        self.tests: dict[Var, set[tuple[int, Var | None]]] = {}
        """For each counter, the values that it is compared with, and the stage that ends the need to."""
        self.is_timed = False
        """Waiting can cost something. Otherwise it is free: every date and cooldown can be waited for."""
        self._queue: list[Var] = []
        self._read(goal)
        # A conversation that may never end stands in the way of everything.
        for move in relaxation.moves:
            if move.within and (
                move.within not in self.model.ways_out or move.within == relaxation.start.pending
            ):
                self._add(move)
        while self._queue:
            while self._queue:
                self._follow(self._queue.pop())
            known = len(self.guards)
            if self.is_timed:
                self._follow_time()
            self._queue += [goal.var] if len(self.guards) > known else []
        self.moves = [move for move in relaxation.moves if move in self.guards and not move.automatic]
        self.tracked = {
            level
            for level in self.entries
            if level not in self.model.stable or (self.is_timed and self.model.is_outing(level))
        }
        """The levels where it matters whether the hero is inside."""
        # An outing begun late at night arrives the next day, so there the morrow tells dates apart too.
        span = 2 if any(map(self.model.is_outing, self.tracked)) else 1
        self.dates = self.model.dates(
            [*self.guards.values(), *self.entries.values(), *self._all_beds()], span
        )
        self._slack = {var: self.model.most(var, self.guards, -1) for var in self.tests}
        self._waits = list(
            {(m.event and m.event.id, m.pair, m.thing, m.level): m for m in self.moves}.values()
        )

    @property
    def is_faithful(self) -> bool:
        """It has no move whose outcome is up to a fight."""
        return all(m.certain and not (self.is_timed and m.kind in ("hunt", "drink")) for m in self.moves)

    def _all_beds(self) -> list[Formula]:
        return [bed for beds in self.beds.values() for bed in beds]

    def _read(self, formula: Formula, until: Var | None = None, grantable: bool = False) -> Formula:
        if grantable and self._granted and any(map(self._granted, facts_in(formula))):
            formula, self.is_exact = granting(formula, self._granted), False
        for fact in facts_in(formula):
            if fact.var[0] != "date":
                self._queue += [] if fact.var in self.tests else [fact.var]
                self.tests.setdefault(fact.var, set()).add((fact.least, until))
        return formula

    def _add(self, move: Move) -> None:
        if move in self.guards or move not in self._possible:
            return
        # What happens by itself happens by the real rules, so nothing can be granted to it.
        stage = next(iter(move.deltas)) if move.kind == "promotion" else None
        self.guards[move] = self._read(move.guard, stage, grantable=not move.automatic)
        if move.then:
            self._read(Fact(move.then))
        level = move.level
        if level not in self.entries:
            self.entries[level] = self._read(self.model.entry[level], grantable=True)
            self.beds[level] = self.model.bed[level]
            if level not in self.model.stable:
                self._read(Fact(("entered", level)))
                # With a bed that comes and goes, even waiting inside may not be possible.
                self.is_timed |= bool(self.beds[level]) and TRUE not in self.beds[level]
                # Repeated visits pass the hours until the next day, unless the first shuts the way.
                asked = {f.var[0] if f.var[0] == "date" else f.var for f in facts_in(self.entries[level])}
                self.is_timed |= self.model.clears_on_entry(level) and {"date", ("cleared", level)} <= asked

    def _follow(self, var: Var) -> None:
        for move in (*self.model.writers.get(var, ()), *self.model.answers.get(var, ())):
            self._add(move)
        if var[0] == "affinity" and self.model.decay:
            self.is_timed = True
            # Any event of the pair puts decay off.
            for move in self._possible:
                if move.event and move.pair == var[1]:
                    self._add(move)

    def _follow_time(self) -> None:
        """Add all else that bears on when things happen, until there is no more."""
        groups = {(m.pair, m.event.cooldown_group) for m in self.guards if m.event and m.event.cooldown_group}
        for move in self._possible:
            if move.event and (move.pair, move.event.cooldown_group) in groups:
                self._add(move)
            # Going out is a way to pass four hours.
            if move.kind == "enter" and self.model.is_outing(move.level):
                self._add(move)
        for bed in self._all_beds():
            self._read(bed)
        # Decay stops at the stage's threshold, so `min_affinity` depends on every stage.
        for var, tests in list(self.tests.items()):
            if var[0] == "affinity" and self.model.decay and any(until is None for _, until in tests):
                for stage in list(Stage)[1:]:
                    self._read(Fact(("stage", var[1], stage)))

    def key(self, here: Position) -> Hashable:
        values = [self._seen_value(here, var) for var in self.tests if var[0] != "entered"]
        level = here.level if here.level in self.tracked else None
        date = here.date if len(self.dates) > 1 else 0
        if not self.is_timed and level is None:
            # Waiting leads to every date with every cooldown over, so the time tells nothing apart.
            return (*values, date if here.pending else 0)
        hours = here.state.hours
        cooldowns = [max(0, here.ready_at(move) - hours) for move in self._waits]
        return (*values, level, date, hours % DAY, *cooldowns)

    def _seen_value(self, here: Position, var: Var) -> Hashable:
        # A threshold matters until its promotion is made.
        top = max((least for least, until in self.tests[var] if not (until and here.value(until))), default=0)
        if not top:
            return 0
        if var[0] == "affinity" and self.model.decay:
            last, grace = here.bond(var[1]).last_event_at, self.model.decay.grace_days * DAY
            idle = None if last is None else here.state.hours - last
            return here.value(var), idle and min(idle, grace + idle % DAY)
        # Above this, all the losses that there are cannot bring it below a value that is tested.
        return min(here.value(var), top + self._slack[var])

    def successors(self, here: Position) -> Iterator[tuple[Turn, Position]]:
        if here.pending:
            for move in self.model.answers[here.pending]:
                if move in self.guards:
                    yield from self._try(here, 0, move)
            return
        openings = [move for move in self.moves if not move.within]
        inside = here.level in self.tracked
        if inside:
            outside = here.copy()
            outside.leave()
            yield (0, None), outside
        if self.is_timed or inside:
            if not inside or any(map(here.holds, self.beds[here.level])):
                yield (1, None), self._rested(here, 1)
            for move in openings:
                yield from self._try(here, 0, move)
            return
        # More that is ready never hurts, so wait out every cooldown, and then for each kind of date.
        ready = max(map(here.ready_at, self._waits), default=0)
        soonest = max(1, ceil(ready / DAY) - int(here.state.hours // DAY))
        for date in self.dates:
            days = soonest + ((date - here.date - soonest) % self.model.year if len(self.dates) > 1 else 0)
            rested = self._rested(here, days)
            for move in openings:
                yield from self._try(rested, days, move)

    def _rested(self, here: Position, days: int) -> Position:
        rested = here.copy()
        if rested.level not in self.tracked and self.model.is_outing(rested.level):
            rested.leave()
        rested.rest(days)
        return rested

    def _is_own_step(self, here: Position, move: Move) -> bool:
        """Going to the move's level changes something, so it is not done in passing."""
        if move.level in self.tracked:
            return move.kind != "enter"
        cleared = ("cleared", move.level)
        clears = cleared in self.tests and self.model.clears_on_entry(move.level) and not here.value(cleared)
        return clears and move.kind != "clear"

    def _try(self, here: Position, days: int, move: Move) -> Iterator[tuple[Turn, Position]]:
        there = None
        if move.level and here.must_enter(move):
            if self._is_own_step(here, move) or not here.holds(self.entries[move.level]):
                return
            here = there = here.copy()
            here.enter(move.level)
        if here.holds(self.guards[move]) and here.ready_at(move) <= here.state.hours:
            there = there or here.copy()
            there.make(move)
            yield (days, move), there


@dataclass
class Search:
    """Breadth first, and able to go on from where it stopped."""

    slice: Cone
    start: Position
    goal_node: int | None = None
    _nodes: dict[Hashable, int] = field(default_factory=dict)
    _came_by: list[tuple[int, Turn]] = field(default_factory=list)
    _sources: list[list[int]] = field(default_factory=list)
    _frontier: deque[tuple[int, Position]] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self._visit(self.start.copy(None if self.slice.is_exact else _Unlocked), -1, (0, None))

    @property
    def is_finished(self) -> bool:
        return not self._frontier

    def run(self, nodes: int, budget: Budget, until_goal: bool = False) -> None:
        while (
            self._frontier and len(self._came_by) < nodes and not (until_goal and self.goal_node is not None)
        ):
            budget.check()
            node, here = self._frontier.popleft()
            for turn, there in self.slice.successors(here):
                self._sources[self._visit(there, node, turn)].append(node)

    def _visit(self, here: Position, parent: int, turn: Turn) -> int:
        # A goal lasts, so all the states that have it are one.
        reached = here.has(self.slice.goal)
        node = self._nodes.setdefault(reached or self.slice.key(here), len(self._came_by))
        if node == len(self._came_by):
            self._came_by.append((parent, turn))
            self._sources.append([])
            if reached:
                self.goal_node = node
            else:
                self._frontier.append((node, here))
        return node

    def lost_nodes(self) -> set[int]:
        """Those from which every way on is known, and none leads to the goal."""
        hopeful = [node for node, _ in self._frontier] + ([] if self.goal_node is None else [self.goal_node])
        lost = set(range(len(self._came_by))).difference(hopeful)
        for node in hopeful:
            saved = lost.intersection(self._sources[node])
            lost -= saved
            hopeful += saved
        return lost

    def samples(self, count: int) -> list[tuple[int, Position]]:
        """A spread of the states whose ways on are not known yet."""
        return list(islice(self._frontier, 0, None, len(self._frontier) // count + 1))

    def node_of(self, here: Position) -> int | None:
        return self._nodes.get(here.has(self.slice.goal) or self.slice.key(here))

    def turns_to(self, node: int) -> list[Turn]:
        turns = []
        while node:
            node, turn = self._came_by[node]
            turns.append(turn)
        return turns[::-1]
