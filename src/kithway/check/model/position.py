"""A point in a play, without the running and fighting. Every move is made on the real `Story`."""

from collections.abc import Iterable, Mapping
from math import ceil
from typing import Self

from kithway.check.model import counters
from kithway.check.model.copying import copied
from kithway.check.model.counters import OWN_KINDS, PENDING, entered, pair_of
from kithway.check.model.formulas import holds_on, is_date, is_true
from kithway.check.model.moves import Move
from kithway.check.model.steps import RouteStep
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula
from kithway.play import travel
from kithway.relationships.calendar import DAY, morning
from kithway.story import Bond, Pair, Story, StoryState, pair_key

Turn = tuple[int, Move | None]
"""Some days of rest, and then a move. A turn with no days and no move goes back to the world map."""


def _no_effect(name: str) -> object:
    return lambda story, pair, memory: None


class Position:
    def __init__(
        self,
        model: StoryModel,
        state: StoryState,
        level: str | None,
        taken: Mapping[StoryCounter, int] | None = None,
        marks: frozenset[StoryCounter] = frozenset(),
    ) -> None:
        self.model, self.state = model, state
        self.story = Story(model.script, state, (), _no_effect)
        self.story.level = level
        self.taken = taken or {}
        """The day on which each map object was last used, by its `TAKEN` counter."""
        self.marks = marks
        """What has happened that leaves no trace in the story: levels entered, and events only left."""
        self.steps: list[RouteStep] | None = None
        """Set this to a list, to have the steps noted in it."""

    @classmethod
    def new_game(cls, model: StoryModel, items: Mapping[str, int]) -> Self:
        story, level = Story(model.script), model.game.start
        for item, count in items.items():
            story.give(item, count)
        start = cls(model, story.state, level, marks=frozenset([entered(level)] if level else []))
        start._clear_if_empty()
        return start

    def copy(self) -> Self:
        return type(self)(self.model, copied(self.state), self.level, self.taken, self.marks)

    # Reading.

    @property
    def level(self) -> str | None:
        return self.story.level

    @property
    def pending(self) -> StoryCounter | None:
        pending = self.state.pending
        return StoryCounter(PENDING, pending.event, pending.pair) if pending else None

    @property
    def date(self) -> int:
        """The day of the year, counted from 0."""
        return int(self.state.hours // DAY) % self.model.year

    def bond(self, pair: Pair) -> Bond:
        return self.state.bonds.get(pair_key(pair)) or self.model.first_bonds[pair]

    def value(self, counter: StoryCounter) -> int:
        kind, name, who = counter
        if kind not in OWN_KINDS:
            if isinstance(who, tuple):
                return self.story.value(StoryCounter(kind, name), self.bond(who))
            return self.story.value(counter)
        match kind:
            case counters.DID:
                return name in self.bond(pair_of(counter)).done
            case counters.REACHED:
                return self.bond(pair_of(counter)).stage >= int(name)
            case counters.PENDING:
                return counter == self.pending
            case counters.TALKING.kind:
                return self.state.pending is not None
            case counters.PLACED:
                return 0
            case counters.DATE:
                return int(name[self.date])
            case counters.COMPUTED:
                return self.model.computed[counter].holds(self.value)
            case counters.TAKEN:
                return counter in self.taken
            case counters.ENTERED | counters.OPENED:
                return counter in self.marks
            case counters.REWARDED:
                return name in self.state.rewarded
            case counters.ENDED.kind:
                return self.story.has_ended
        raise NotImplementedError(f'a position cannot read a counter of the kind "{kind}"')

    def has(self, fact: Fact) -> bool:
        return (self.value(fact.counter) >= fact.least) == fact.positive

    def holds(self, formula: Formula, date: int | None = None) -> bool:
        """Whether it holds now. Given a date, whether it would hold if only the date were different."""
        if date is None:
            return is_true(formula, self.has)
        return is_true(formula, lambda fact: holds_on(fact, date) if is_date(fact) else self.has(fact))

    def ready_at(self, move: Move) -> float:
        """The hour at which the move's cooldown ends, or its map object is back."""
        if move.event and move.pair and move.event.repeatable and not move.within:
            done, script = self.bond(move.pair).done, self.model.script
            sharing = script.sharing_cooldown(move.event, move.pair)
            return max((script.ready_at(e, done[e.id]) for e in sharing if e.id in done), default=0)
        if move.returns_after_days and (day := self.taken.get(_object_of(move))):
            return (day - 1 + move.returns_after_days) * DAY
        return 0

    def must_enter(self, move: Move) -> bool:
        return move.level is not None and (move.level != self.level or move.needs_own_visit)

    # Single steps. The caller must know that each is allowed.

    def rest(self, days: int) -> None:
        self.story.set_time(morning(self.state.hours, days))
        if self.steps and self.steps[-1].kind == "wait":
            days += self.steps.pop().days
        self._note(RouteStep("wait", days=days))

    def leave(self) -> None:
        if self.level is not None:
            self._note(RouteStep("leave", self.level))
            self.story.level = None

    def enter(self, level: str) -> None:
        self._note(RouteStep("enter", level))
        self.story.level = level
        self.marks |= {entered(level)}
        if self.model.is_outing(level):
            self.story.go_out()
        self._clear_if_empty()

    def make(self, move: Move) -> None:
        if move.kind == "wait":
            self._wait(1)
            return
        if move.event:
            self.story.choose(move.event.id, move.choice, move.pair)
            if move.event.options[move.choice].leave:
                self.marks |= move.shifts.keys()
        elif not move.automatic:
            self.story.change(move.changes)
            if move.thing is not None and (move.once or move.returns_after_days):
                self.taken = {**self.taken, _object_of(move): self.story.day}
        if self.steps is not None and move.kind == "hunt":
            counters = [change.counter for change in move.changes]
            drops = [
                RouteStep("hunt", move.level, item=c.name) for c in counters if c.kind in ("item", "variable")
            ]
            self.steps += drops or [RouteStep("defeat", move.level, monster=counters[0].name)]
        elif self.steps is not None and move.kind not in ("enter", "promotion", "reward"):
            event = move.event.id if move.event else None
            self._note(
                RouteStep(
                    move.kind,
                    move.level,
                    move.thing,
                    move.item,
                    event,
                    move.character,
                    move.choice,
                    shop=move.shop,
                    verb=self.model.verb_of(move),
                )
            )

    # Whole turns, which check for themselves what is allowed.

    def play(self, turn: Turn) -> bool:
        """Take a turn as a player could, with any further waiting and walking that its move needs.

        Returns False if the move turns out not to be open. Time may have passed even so.
        """
        days, move = turn
        if self.pending or (move and move.within):
            if days or move is None or move.within is None or not self.holds(move.guard):
                return False
            self.make(move)
            return True
        if move is None and not days:
            self.leave()
        self._wait(days)
        if move is None:
            return True
        is_at_hand = not self.must_enter(move) and self._is_open_here(move)
        if not (is_at_hand or (self._go_to(move) and self._is_open_here(move))):
            return False
        self.make(move)
        return True

    def replay(self, turns: Iterable[Turn]) -> list[Turn]:
        """Take those of the turns that can be taken, and return them."""
        return [turn for turn in turns if self.play(turn)]

    def _is_open_here(self, move: Move) -> bool:
        return self.ready_at(move) <= self.state.hours and self.holds(move.guard)

    def _go_to(self, move: Move) -> bool:
        """Wait for the move's date and cooldown, and go into its level."""
        delay = self._days_until(move)
        if delay is None:
            return False
        self._wait(delay)
        if move.level and self.must_enter(move):
            if not self.holds(self.model.entry[move.level]):
                return False
            self.enter(move.level)
        return True

    def _days_until(self, move: Move) -> int | None:
        """How many nights to rest before going to make the move. None if no date would open it."""
        model, hours, year = self.model, self.state.hours, self.model.year
        walk = travel.hours_to_reach(model.game.levels[move.level] if move.level else None)
        ready, arrival = self.ready_at(move), hours + walk
        can_go_now = self.must_enter(move) and ready <= arrival and self.holds(model.entry[move.level])
        if can_go_now and self.holds(move.guard, int(arrival // DAY) % year):
            return 0
        stays = not self.must_enter(move) and self._has_bed()
        first = max(1, ceil((ready - (0 if stays else walk)) / DAY) - int(hours // DAY))
        needs = move.guard if stays else model.needs[move]
        if not any(self.holds(needs, date) for date in model.dates([needs])):
            return None
        return next(
            days for days in range(first, first + year) if self.holds(needs, (self.date + days) % year)
        )

    def _has_bed(self) -> bool:
        return any(map(self.holds, self.model.beds[self.level]))

    def _wait(self, days: int) -> None:
        """Rest in the level for as long as it has a bed, and after that on the world map."""
        while days and not self.model.can_always_rest(self.level):
            if self._has_bed():
                self.rest(1)
                days -= 1
            else:
                self.leave()
        if days:
            self.rest(days)

    def _clear_if_empty(self) -> None:
        if self.level and self.holds(self.model.levels[self.level].fights.is_empty):
            self.story.clear_level(self.level)

    def _note(self, step: RouteStep) -> None:
        if self.steps is not None:
            self.steps.append(step)


def _object_of(move: Move) -> StoryCounter:
    assert move.level is not None and move.thing is not None
    return counters.taken(move.level, move.thing)
