"""What is known about one level, as plain data that can be kept in a file. Regions are numbers here."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kithway.ground.envelope.arcs import Kit
from kithway.ground.premises import Mask
from kithway.world.physics.shapes import Point, Rect
from kithway.world.state import Hero

ARRIVAL = -1
"""In place of a region: the hero as they come in on foot."""


class Momentum(NamedTuple):
    """A flight that is under way. See `Launch`."""

    high: float
    low: float
    strides: int
    kit: Kit


@dataclass(frozen=True, slots=True)
class Leaving:
    """Every way in which the hero might go into an exit."""

    exit: int
    abilities: Mask
    area: Rect
    """Where the feet may be. It matters only between maps that touch."""
    flights: tuple[Momentum, ...]


@dataclass(frozen=True, slots=True)
class Departure:
    """One way in which a stand-in did go into an exit."""

    exit: int
    abilities: Mask
    hero: Hero
    clock: int


@dataclass(frozen=True, slots=True)
class Step:
    start: int
    end: int | Leaving | Departure
    needs: Mask
    is_sure: bool
    uses: int | None = None
    """The object that is used on the way, which makes this a way of access to it."""
    switch: int | None = None
    """The timed switch that it begins with."""


@dataclass(slots=True)
class Patch:
    """A region's ground."""

    place: Point
    floors: list[Rect] = field(default_factory=list)
    fringes: list[Rect] = field(default_factory=list)
    can_die: bool = False
    may_die: bool = False


@dataclass(slots=True)
class LevelRecord:
    patches: list[Patch]
    region_of: list[int]
    """By the floor's number."""
    steps: list[Step]
    spawns: list[tuple[int | None, int]]
    """The region where a rested hero is put down: at an object, or with None at the level's start."""
