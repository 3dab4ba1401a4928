"""The cone of influence of a goal: the counters that it depends on, and the moves that change those.

Any other move changes nothing that these moves read, so it can be left out without losing any outcome.
"""

from collections.abc import Callable, Collection
from math import inf

from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import COMPUTED, DATE, PENDING, TODAY, cleared, entered, pair_of, reached
from kithway.check.model.formulas import facts_in, granting, is_date
from kithway.check.model.moves import Move
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula
from kithway.stages import Stage


class Cone:
    def __init__(
        self,
        relaxation: Relaxation,
        goal: Fact,
        granted: Callable[[Fact], bool] = lambda fact: False,
        renewable: Collection[StoryCounter] = (),
        *,
        is_clockless: bool = False,
    ) -> None:
        """Facts that are `granted` count as true, and so does having enough of a `renewable` counter.

        That makes the cone smaller, and can only add ways. So what is out of reach in it is really out of
        reach. It adds no *false* way if the facts are sure and lasting, because a player can earn those first
        and then keeps them. `is_clockless` leaves out the moves that matter only for the time that they take.
        """
        self.relaxation, self.model, self.goal = relaxation, relaxation.model, goal
        self.granted, self.renewable = granted, renewable
        self.is_clockless, self._possible = is_clockless, relaxation.moves
        self.is_exact = True
        """Nothing in it has been granted."""
        self.is_timed = False
        """Waiting can cost something. Otherwise every date and cooldown can simply be waited for."""
        self.guards: dict[Move, Formula] = {}
        self.entries: dict[str | None, Formula] = {}
        self.beds: dict[str | None, list[Formula]] = {None: [TRUE]}
        self.empty: dict[str, Formula] = {}
        """For a level whose being clear matters: when it has no monsters, and so is clear on entering."""
        self.tests: dict[StoryCounter, set[tuple[float, StoryCounter | None]]] = {}
        """The values that each counter is compared with. A promotion's value comes with its stage, since it
        stops mattering once that is reached. Infinity means that every value matters."""
        self._queue: list[StoryCounter] = []

        self._read(goal)
        # A conversation that may never end stands in the way of every goal.
        risky = {*self.model.conversations.risky, relaxation.start.pending}
        for move in self._possible:
            if move.within and move.within in risky:
                self._add(move)
        self._close()
        self.moves = [move for move in self._possible if move in self.guards and not move.automatic]
        self.tracked = {
            level
            for level in self.entries
            if level not in self.model.stable or (self.is_timed and self.model.is_outing(level))
        }
        """The levels for which it matters whether the hero is inside."""

    @property
    def is_faithful(self) -> bool:
        """Its moves are exactly those that a player can make. None of them depends on how a fight goes."""
        by_luck = (not m.certain or (self.is_timed and m.kind in ("hunt", "drink")) for m in self.moves)
        return not (self.is_on_foot or any(by_luck))

    @property
    def is_on_foot(self) -> bool:
        """Some of its moves take a walk, and so an unknown time."""
        return any(move.kind == "go" or move.level in self.model.on_foot for move in self.moves)

    @property
    def needs_a_clock(self) -> bool:
        """Somewhere in it, a player cannot simply wait for the right moment."""
        in_talk = (fact for move in self.moves if move.within for fact in facts_in(move.guard))
        return self.is_timed or bool(self.tracked) or any(map(is_date, in_talk))

    @property
    def all_beds(self) -> list[Formula]:
        return [bed for beds in self.beds.values() for bed in beds]

    def _close(self) -> None:
        """Follow each counter to the moves that change it, and each move to the counters that it reads."""
        while True:
            while self._queue:
                self._follow(self._queue.pop())
            size = len(self.guards)
            if self.is_timed and not self.is_clockless:
                self._follow_time()
            if not self._queue and len(self.guards) == size:
                return

    def _granting(self, formula: Formula, is_automatic: bool = False) -> Formula:
        """An automatic move cannot be put off until a sure fact has been earned, so none is granted to it."""

        def is_granted(fact: Fact) -> bool:
            if fact.counter in self.renewable:
                return fact.positive and fact.least <= self.model.range_of(fact.counter).most
            return not is_automatic and fact.counter.kind != PENDING and self.granted(fact)

        if not any(map(is_granted, facts_in(formula))):
            return formula
        self.is_exact = False
        return granting(formula, is_granted)

    def _read(self, formula: Formula, until: StoryCounter | None = None) -> Formula:
        for fact in facts_in(formula):
            if fact.counter.kind == COMPUTED:
                for counter in self.model.computed[fact.counter].counters:
                    self._note(counter, inf, None)
            elif not is_date(fact):
                self._note(fact.counter, fact.least, until)
        return formula

    def _note(self, counter: StoryCounter, value: float, until: StoryCounter | None) -> None:
        if counter not in self.tests:
            self._queue.append(counter)
        self.tests.setdefault(counter, set()).add((value, until))

    def _follow(self, counter: StoryCounter) -> None:
        model = self.model
        if counter == TODAY:
            self.is_timed = True
            return
        for move in (*model.writers.get(counter, ()), *model.conversations.answers.get(counter, ())):
            self._add(move)
        if counter.kind == "cleared":
            self.empty[counter.name] = self._read(model.is_empty(counter.name))
        self.is_timed |= model.fades(counter)
        if model.fades(counter) and not self.is_clockless:
            # Any event of the pair puts decay off.
            for move in self._possible:
                if move.event and move.pair == counter.who:
                    self._add(move)

    def _add(self, move: Move) -> None:
        if move in self.guards or move not in self._possible:
            return
        stage = next(iter(move.shifts)) if move.kind == "promotion" else None
        self.guards[move] = self._read(self._granting(move.guard, move.automatic), stage)
        if move.then:
            self._read(Fact(move.then))
        if move.level not in self.entries:
            self._add_level(move.level)

    def _add_level(self, level: str | None) -> None:
        model = self.model
        entry = self.entries[level] = self._read(self._granting(model.entry[level]))
        self.beds[level] = model.beds[level]
        if level is None or level in model.stable:
            return
        self._read(Fact(entered(level)))
        # With a bed that comes and goes, even waiting inside the level may not be possible.
        self.is_timed |= bool(self.beds[level]) and TRUE not in self.beds[level]
        # Repeated visits pass the hours until the next day, unless the first visit shuts the way in.
        asked = [fact.counter for fact in facts_in(entry)]
        is_dated = any(counter.kind == DATE for counter in asked)
        self.is_timed |= is_dated and model.is_empty(level) != FALSE and cleared(level) in asked

    def _follow_time(self) -> None:
        """Add everything else that bears on when things happen."""
        groups = {(m.pair, m.event.cooldown_group) for m in self.guards if m.event and m.event.cooldown_group}
        for move in self._possible:
            shares_cooldown = move.event and (move.pair, move.event.cooldown_group) in groups
            # Going out is a way to pass a few hours.
            if shares_cooldown or (move.kind == "enter" and self.model.is_outing(move.level)):
                self._add(move)
        for bed in self.all_beds:
            self._read(bed)
        # Decay stops at the threshold of the stage, so a test of the affinity depends on every stage.
        for counter, tests in list(self.tests.items()):
            if self.model.fades(counter) and any(until is None for _, until in tests):
                for stage in list(Stage)[1:]:
                    self._read(Fact(reached(pair_of(counter), stage)))
