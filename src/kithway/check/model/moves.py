"""One thing that a player can do, described so that it can be reasoned about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Fact, Formula
from kithway.story import Event, Pair

MoveKind = Literal[
    "talk", "wait", "go", "enter", "clear", "take", "hunt", "drink", "buy", "sell", "promotion", "reward"
]
Direction = tuple[StoryCounter, bool]
"""A counter, and whether it goes up."""


class Shift(NamedTuple):
    """What a move does to one counter: add `delta`, then bring the result within `least` and `most`.

    Any run of `add`, `set` and `spend` comes to this. Setting a counter to 3 is `Shift(0, 3, 3)`.
    """

    delta: int
    least: int
    most: int

    def of(self, value: int) -> int:
        return max(self.least, min(self.most, value + self.delta))

    def then(self, later: "Shift") -> "Shift":
        least, most = later.of(self.least), later.of(self.most)
        return Shift(0 if least == most else self.delta + later.delta, least, most)


@dataclass(eq=False, slots=True)
class Move:
    """Make one with `Lowering.move`, which works out `shifts`, `deltas` and `directions` from the changes."""

    kind: MoveKind
    guard: Formula
    """All that it needs, except a cooldown and the way into its level."""
    changes: tuple[CounterChange, ...]
    """What `Position` asks the story to change. A choice has none here, since `Story.choose` makes it."""
    shifts: Mapping[StoryCounter, Shift]
    """Exactly what it does to each counter that it can change."""
    deltas: Mapping[StoryCounter, int]
    """The shifts that merely add a fixed amount. Setting a counter to an end of its range is one of these."""
    directions: tuple[Direction, ...]
    """The ways in which it can move counters. A `set` may move one either way."""

    once: StoryCounter | None = None
    """The counter that bars a repeat. The choices of one event share it."""
    certain: bool = True
    """False if a player perhaps can make it, and perhaps cannot. No proof or finding may rest on it."""
    may_lack_a_bed: bool = False
    """It is uncertain only since the hero may have to wait for it, with nowhere to rest."""
    is_same_visit: bool = False
    """It carries on something that began in this visit to its level, so it cannot open a visit."""
    level: str | None = None
    thing: int | None = None
    """The map object that the hero goes to."""
    item: str | None = None
    shop: str | None = None
    returns_after_days: int | None = None
    """How long its map object takes to come back."""

    event: Event | None = None
    choice: int = 0
    pair: Pair | None = None
    character: str | None = None
    """Whom the hero talks to."""
    within: StoryCounter | None = None
    """For a choice of a follow-up, the `PENDING` counter of that follow-up."""
    then: StoryCounter | None = None
    """The `PENDING` counter of the follow-up that it leads to."""

    @property
    def automatic(self) -> bool:
        """It happens by itself, as soon as its guard holds."""
        return self.kind in ("promotion", "reward")

    @property
    def can_be_tried(self) -> bool:
        """If `Position.play` makes it, a player can too."""
        return self.certain or self.may_lack_a_bed

    @property
    def needs_own_visit(self) -> bool:
        """Each drop is given a visit of its own, since the monsters of this visit may all be dead."""
        counts_defeats = self.kind == "clear" and len(self.changes) > 1
        return (self.kind in ("enter", "hunt") or counts_defeats) and not self.is_same_visit

    def raises(self, counter: StoryCounter) -> bool:
        return (counter, True) in self.directions

    def lowers(self, counter: StoryCounter) -> bool:
        return (counter, False) in self.directions

    def helps(self, fact: Fact) -> bool:
        """It can bring the fact nearer to holding."""
        return (fact.counter, fact.positive) in self.directions

    def harms(self, fact: Fact) -> bool:
        return (fact.counter, not fact.positive) in self.directions

    def ensures(self, fact: Fact) -> bool:
        """It makes the fact hold at one stroke, whatever the counter was before."""
        shift = self.shifts.get(fact.counter)
        return shift is not None and (shift.least >= fact.least if fact.positive else shift.most < fact.least)

    def advances(self, fact: Fact) -> bool:
        """Making it often enough is bound to make the fact hold."""
        return self.helps(fact) and (fact.counter in self.deltas or self.ensures(fact))
