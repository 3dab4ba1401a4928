"""A point in a play, without the running and fighting. Every move is made on the real `Story`."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from math import ceil
from typing import Literal

from kithway.check.model.formulas import Fact, Formula, Var, is_true
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.relationships.calendar import DAY, OUTING, morning
from kithway.story import Bond, Pending, Story, StoryState, pair_key
from kithway.world.layout import Pickup


@dataclass(frozen=True, slots=True)
class RouteStep:
    """One thing for a player to do."""

    kind: Literal["role", "talk", "wait", "enter", "leave", "clear", "take", "hunt", "drink"]
    level: str | None = None
    thing: int | None = None
    """The map object to go to: a pickup, a container, or the character."""
    item: str | None = None
    event: str | None = None
    character: str | None = None
    choice: int = 0
    days: int = 0
    role: str | None = None

    def as_json(self) -> dict[str, object]:
        shapes: dict[str, dict[str, object]] = {
            "role": {"role": self.role},
            "talk": {"event": self.event, "character": self.character, "choice": self.choice},
            "wait": {"wait_days": self.days},
            "enter": {"enter_level": self.level},
            "leave": {"leave_level": self.level},
            "clear": {"clear_level": self.level},
            "take": {"take_item": self.item, "level": self.level, "object": self.thing},
            "hunt": {"loot_item": self.item, "level": self.level},
            "drink": {"drink": self.item},
        }
        return shapes[self.kind]


Turn = tuple[int, Move | None]
"""Days of rest and then a move. No days and no move is going back to the world map."""


def _no_effect(name: str) -> object:
    return lambda story, pair, memory: None


class Position:
    def __init__(
        self,
        model: StoryModel,
        state: StoryState,
        level: str | None,
        taken: Mapping[tuple[str | None, int | None], int] | None = None,
        marks: frozenset[Var] = frozenset(),
        kind: type[Story] = Story,
    ) -> None:
        self.model = model
        self.story = kind(model.script, state, (), _no_effect)
        self.story.level = level
        self.state = state
        self.taken = taken or {}
        """The day on which each pickup was last taken."""
        self.marks = marks
        """The goals that leave no trace in the story: levels entered, and events only left."""
        self.steps: list[RouteStep] | None = None
        """Set it to a list to have the steps noted."""

    @classmethod
    def new_game(cls, model: StoryModel, items: Mapping[str, int]) -> "Position":
        story = Story(model.script)
        for item, count in items.items():
            story.give(item, count)
        start = cls(model, story.state, model.game.start, marks=frozenset({("entered", model.game.start)}))
        start._clear_if_empty()
        return start

    def copy(self, kind: type[Story] | None = None) -> "Position":
        """Without history, which no rule reads."""
        old = self.state
        bonds = {
            key: Bond(
                b.pair,
                b.stage,
                b.affinity,
                b.milestones[:],
                [],
                copy(b.done),
                b.last_event_at,
                b.decayed_days,
            )
            for key, b in old.bonds.items()
        }
        state = StoryState(old.hours, bonds, old.flags[:], copy(old.done), old.pending)
        state.items, state.finds = copy(old.items), old.finds[:]
        state.rewarded, state.cleared = old.rewarded[:], old.cleared[:]
        return Position(self.model, state, self.level, self.taken, self.marks, kind or type(self.story))

    @property
    def level(self) -> str | None:
        return self.story.level

    @property
    def pending(self) -> Var | None:
        pending = self.state.pending
        return ("pending", pending.event, pending.pair) if pending else None

    @property
    def date(self) -> int:
        return int(self.state.hours // DAY) % self.model.year

    def bond(self, pair: tuple[str, str]) -> Bond:
        return self.state.bonds.get(pair_key(pair)) or self.model.first_bonds[pair]

    def value(self, var: Var) -> int:
        state = self.state
        match var[0]:
            case "did":
                return var[2] in self.bond(var[1]).done
            case "flag":
                return var[1] in state.flags
            case "stage":
                return bool(self.bond(var[1]).stage >= var[2])
            case "done":
                return state.done.get(var[1], 0)
            case "milestone":
                return var[2] in self.bond(var[1]).milestones
            case "affinity":
                return self.model.script.ladder(var[1]).affinity(self.bond(var[1]), state.hours)
            case "item":
                return state.items.get(var[1], 0)
            case "pending":
                return state.pending == Pending(var[1], var[2])
            case "date":
                return self.date in var[1]
            case "found":
                return var[1] in state.finds
            case "cleared":
                return var[1] in state.cleared
            case "rewarded":
                return var[1] in state.rewarded
            case "taken":
                return var[1:] in self.taken
            case "ended":
                return self.story.has_ended
        return var in self.marks

    def has(self, fact: Fact) -> bool:
        return (self.value(fact.var) >= fact.least) == fact.positive

    def holds(self, formula: Formula, date: int | None = None) -> bool:
        """Now, or as it would if only the date were different."""
        if date is None:
            return is_true(formula, self.has)
        return is_true(
            formula, lambda f: (date in f.var[1]) == f.positive if f.var[0] == "date" else self.has(f)
        )

    def ready_at(self, move: Move) -> float:
        """When its cooldown ends, or the pickup is back."""
        if move.event and move.pair and move.event.repeatable and not move.within:
            done, script = self.bond(move.pair).done, self.model.script
            sharing = script.sharing_cooldown(move.event, move.pair)
            return max((script.ready_at(e, done[e.id]) for e in sharing if e.id in done), default=0)
        if move.kind == "take" and (day := self.taken.get((move.level, move.thing))):
            pickup = self.model.game.layouts[move.level or ""].things_by_id[move.thing or 0]
            assert isinstance(pickup, Pickup)
            return (day - 1 + (pickup.returns_after_days or 0)) * DAY
        return 0

    def rest(self, days: int) -> None:
        """Right here: the caller knows that there is a bed."""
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
        self.marks |= {("entered", level)}
        if self.model.is_outing(level):
            self.story.go_out()
            self._clear_if_empty()

    def must_enter(self, move: Move) -> bool:
        # Each drop is given a visit of its own, since the monsters of this one may all be dead.
        return move.level is not None and (move.level != self.level or move.kind in ("enter", "hunt"))

    def make(self, move: Move) -> None:
        """Right here and now: the caller knows that it is open."""
        if move.event:
            self.story.choose(move.event.id, move.choice, move.pair)
            if move.event.options[move.choice].leave:
                self.marks |= move.deltas.keys()
        elif move.kind == "clear":
            self.story.clear_level(move.level or "")
        elif move.kind == "drink":
            self.story.take(move.item or "")
        elif move.item:
            self.story.give(move.item, move.deltas["item", move.item])
            if move.kind == "take":
                self.taken = {**self.taken, (move.level, move.thing): self.story.day}
        if self.steps is not None and move.kind not in ("enter", "promotion", "reward"):
            event = move.event.id if move.event else None
            self.steps.append(
                RouteStep(move.kind, move.level, move.thing, move.item, event, move.character, move.choice)
            )

    def play(self, turn: Turn) -> bool:
        """Take a turn as a player could, with any more waiting and walking that its move needs.

        If the move turns out not to be open, that is False, and time may have passed.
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
        if not (self.must_enter(move) or self.ready_at(move) > self.state.hours) and self.holds(move.guard):
            self.make(move)
            return True
        delay = self._days_until(move)
        if delay is None:
            return False
        self._wait(delay)
        if move.level and self.must_enter(move):
            if not self.holds(self.model.entry[move.level]):
                return False
            self.enter(move.level)
        if self.ready_at(move) > self.state.hours or not self.holds(move.guard):
            return False
        self.make(move)
        return True

    def replay(self, turns: Iterable[Turn]) -> list[Turn]:
        """Take those of the turns that can be taken, and return them."""
        return [turn for turn in turns if self.play(turn)]

    def _days_until(self, move: Move) -> int | None:
        hours, year, entry = self.state.hours, self.model.year, self.model.entry[move.level]
        walk = OUTING if self.model.is_outing(move.level) else 0
        ready = self.ready_at(move)
        arrival = hours + walk
        is_ready = self.must_enter(move) and ready <= arrival and self.holds(entry)
        if is_ready and self.holds(move.guard, int(arrival // DAY) % year):
            return 0
        stays = not self.must_enter(move) and self._has_bed()
        first = max(1, ceil((ready - (0 if stays else walk)) / DAY) - int(hours // DAY))
        needs = move.guard if stays else self.model.needs[move]
        if not any(self.holds(needs, date) for date in self.model.dates([needs])):
            return None
        return next(
            days for days in range(first, first + year) if self.holds(needs, (self.date + days) % year)
        )

    def _has_bed(self) -> bool:
        return any(map(self.holds, self.model.bed[self.level]))

    def _wait(self, days: int) -> None:
        while days and self.model.is_outing(self.level):
            if self._has_bed():
                self.rest(1)
                days -= 1
            else:
                self.leave()
        if days:
            self.rest(days)

    def _clear_if_empty(self) -> None:
        if self.level and self.model.clears_on_entry(self.level):
            self.story.clear_level(self.level)

    def _note(self, step: RouteStep) -> None:
        if self.steps is not None:
            self.steps.append(step)
