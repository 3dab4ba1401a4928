"""The whole numbers that a story is made of."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import AfterValidator, Field

from kithway.assets import Look
from kithway.schema import MAX_COUNT, Definition, Id, Text
from kithway.stages import Stage

MAX_AFFINITY = 1000
MAX_AMOUNT = 1_000_000_000
MAX_TALLY = 9999
UNBOUNDED = 1 << 62

StoredKind = Literal["variable", "ability", "defeated", "sold", "quest_started", "quest_step", "quest_done"]
"""Counters that are no more than a number. They are all kept, saved and changed by the same code."""

STORED_KINDS = get_args(StoredKind)

PairKind = Literal["paired", "stage", "affinity", "milestone", "trait"]
CalendarKind = Literal["season", "day_of_season", "day"]
PlayerKind = Literal["flag", "item", "found", "completed", "cleared", "done", "bonus"]
Kind = StoredKind | PairKind | CalendarKind | PlayerKind


class StoryCounter(NamedTuple):
    kind: Kind
    name: str = ""
    """Which flag, item or variable it is, and so on."""
    who: str | tuple[str, str] | None = None
    """For a counter of a pair: a character with the hero, or two. None is the pair in question."""


class Range(NamedTuple):
    least: int
    most: int
    start: int = 0

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))


YES_OR_NO = Range(0, 1)

RANGES: dict[Kind, Range] = {
    "variable": Range(-MAX_AMOUNT, MAX_AMOUNT),  # Each has a narrower range of its own: see `Cast.range_of`.
    "ability": YES_OR_NO,  # The hero has one of the ways of moving, or has been granted a skill.
    "defeated": Range(0, MAX_TALLY),  # How many of a kind of monster, in the whole playthrough.
    "sold": Range(0, MAX_TALLY),  # How many of a shop's stock of one ware are gone.
    "quest_started": YES_OR_NO,
    "quest_step": YES_OR_NO,  # One of a quest's steps, before the last, is done.
    "quest_done": YES_OR_NO,
    "paired": YES_OR_NO,  # There is a pair in question. There is none for a level or a map object.
    "stage": Range(Stage.STRANGER, Stage.SOULMATE),
    "affinity": Range(0, MAX_AFFINITY),
    "milestone": YES_OR_NO,
    "trait": YES_OR_NO,  # One of the pair has the named trait.
    "season": YES_OR_NO,  # It is the named season.
    "day_of_season": YES_OR_NO,  # It is the named day of the season, such as "3".
    "day": Range(1, UNBOUNDED, 1),  # Counted from the start of the game.
    "flag": YES_OR_NO,
    "item": Range(0, MAX_COUNT),  # How many are in the bag.
    "found": YES_OR_NO,  # A collectible has been found, even if it has since been given away.
    "completed": YES_OR_NO,  # A collection.
    "cleared": YES_OR_NO,  # A level.
    "done": Range(0, MAX_COUNT),  # How often an event has been done, with anyone.
    "bonus": Range(-UNBOUNDED, UNBOUNDED),  # What the story has added to one of the hero's attributes.
}

Amount = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]


def _usable_in_expressions(name: str) -> str:
    if not name.isidentifier():
        raise ValueError(
            f'"{name}" could not be written as ${name} in an expression; '
            "use only letters, digits and _, and do not start with a digit"
        )
    return name


class Variable(Definition):
    """A whole number that the story keeps."""

    id: Annotated[Id, AfterValidator(_usable_in_expressions)]
    name: Text = ""
    """With a name, the player sees it and its changes. Without one, it works behind the scenes."""
    icon: Look | None = None
    start: Amount = 0
    min: Amount = 0
    max: Amount = 9999

    @property
    def range(self) -> Range:
        return Range(self.min, self.max, self.start)
