"""A part of a story as a small machine: registers, and operations that test and change them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kithway.check.model.moves import Move, Shift
from kithway.check.model.position import Position, Turn
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Calculation, Fact, Formula, Sum, all_of

Values = dict[StoryCounter, int]


class Untranslatable(Exception):
    """This part of the story cannot be made into a machine."""


class Register(NamedTuple):
    """Holds the values `least`, `least + unit`, and so on up to `most`. A higher value counts as `most`."""

    least: int
    most: int
    unit: int = 1

    @property
    def top(self) -> int:
        """The highest number that its bits have to hold."""
        return (self.most - self.least) // self.unit

    def number(self, value: int) -> int:
        """The number that its bits hold for a value, rounding up."""
        return max(0, min(self.top, -((self.least - value) // self.unit)))


class Update(NamedTuple):
    """Shifts some registers, in the states where `when` holds. In the others it does nothing."""

    shifts: tuple[tuple[StoryCounter, Shift], ...]
    when: Formula = TRUE


class Require(NamedTuple):
    """The operation goes on only in the states where this holds."""

    formula: Formula


Instruction = Update | Require


@dataclass(eq=False, slots=True)
class Operation:
    """One thing that the machine can do. Usually it stands for a move."""

    instructions: tuple[Instruction, ...]
    turn: Turn | None
    """What a player does to carry it out. None if that cannot be relied on."""
    is_possible: bool = True
    is_certain: bool = True
    repeats: bool = False
    """It only adds fixed amounts, so making it many times over can be worked out in one go."""

    @property
    def move(self) -> Move | None:
        return self.turn[1] if self.turn else None


@dataclass(slots=True)
class System:
    registers: Mapping[StoryCounter, Register]
    operations: list[Operation]
    automatic: list[Update]
    """What happens by itself. The operations already include it."""
    computed: Mapping[StoryCounter, Sum | Calculation]
    wanted: Fact
    goal: Formula
    """The wanted fact, over the registers."""
    values_at: Callable[[Position], Values]
    """The state of the machine that stands for a real position."""
    has_grants: bool
    """Some needs were granted. A player can earn those, but is then no longer in the state of a new game."""
    is_timed: bool = False

    @property
    def is_exact(self) -> bool:
        return all(operation.is_possible and operation.is_certain for operation in self.operations)


def equals(counter: StoryCounter, value: int) -> Formula:
    return all_of([Fact(counter, value), Fact(counter, value + 1, False)])


def setting(values: Mapping[StoryCounter, int], when: Formula = TRUE) -> Update:
    return Update(tuple((counter, Shift(0, value, value)) for counter, value in values.items()), when)
