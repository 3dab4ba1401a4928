"""The counters that the checker adds to those of the story. Each is 0 or 1."""

from typing import cast

from kithway.logic.counters import Kind, StoryCounter
from kithway.stages import Stage
from kithway.story import Pair

DATE = cast(Kind, "date")
"""Today is one of certain days of the year. The name has a digit for each day, which is 1 on those days."""
COMPUTED = cast(Kind, "computed")
"""A `Sum` or a `Calculation` holds. `StoryModel.computed` says which one."""
REACHED = cast(Kind, "reached")
"""A pair has reached a stage."""
DID = cast(Kind, "did")
"""A pair has done an event that cannot be repeated."""
PENDING = cast(Kind, "pending")
"""A follow-up is waiting for its answer."""
OPENED = cast(Kind, "opened")
"""An event has been opened and then left."""
ENTERED = cast(Kind, "entered")
"""The hero has been in a level."""
TAKEN = cast(Kind, "taken")
"""A map object that works only once has been used."""
REWARDED = cast(Kind, "rewarded")
"""The reward of a collection has been given."""
PLACED = cast(Kind, "placed")
"""Somebody stands where an event is to happen. It is asked for only where nobody does, so it is always 0."""
NO_WAY = cast(Kind, "no way")
"""The hero can get to a map object, or into a level. It too is asked for only where it is always 0."""
ZONE = cast(Kind, "zone")
"""The hero is in a zone of the ground: see `check.terrain`."""
ENDED = StoryCounter(cast(Kind, "ended"))
"""Some ending has been reached."""
TALKING = StoryCounter(cast(Kind, "talking"))
"""Some follow-up is waiting for its answer."""

OWN_KINDS = frozenset(
    {
        TALKING.kind,
        PLACED,
        NO_WAY,
        ZONE,
        DATE,
        COMPUTED,
        REACHED,
        DID,
        PENDING,
        OPENED,
        ENTERED,
        TAKEN,
        REWARDED,
        ENDED.kind,
    }
)
TODAY = StoryCounter("day")


def reached(pair: Pair, stage: int) -> StoryCounter:
    return StoryCounter(REACHED, str(int(stage)), pair)


def stage_of(counter: StoryCounter) -> Stage:
    return Stage(int(counter.name))


def affinity(pair: Pair) -> StoryCounter:
    return StoryCounter("affinity", who=pair)


def pair_of(counter: StoryCounter) -> Pair:
    assert isinstance(counter.who, tuple), counter
    return counter.who


def entered(level: str) -> StoryCounter:
    return StoryCounter(ENTERED, level)


def cleared(level: str) -> StoryCounter:
    return StoryCounter("cleared", level)


def taken(level: str, thing: int) -> StoryCounter:
    return StoryCounter(TAKEN, str(thing), level)
