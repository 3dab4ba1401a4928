"""The take-offs that flights are followed from."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from math import inf
from operator import and_
from typing import NamedTuple

from kithway.ground.envelope.airspace import Cell
from kithway.ground.envelope.arcs import Kit
from kithway.ground.premises import Mask

EXACT_KICKS, MOST_KICKS = 40, 160
"""Among many walls there is no end to the kicks from one take-off. After the first so many, each is taken to
give back the air jumps and the dash. After the second, each is taken to be from the top of its wall."""

MOST_WAYS = 2
"""To one wall, each by other gates, that are told apart."""


class Start(NamedTuple):
    cell: Cell
    strides: int = 0
    """How far the flight has come already."""
    limit: float = -inf
    """It has been so low that it can no longer get above this."""


class Launch(NamedTuple):
    """A flight that took off at some y between `high` and `low`."""

    starts: tuple[Start, ...]
    high: float
    low: float
    kit: Kit
    kicked: int = 0
    """The side of the wall that it took off from."""
    inside: Mask = 0
    """The gates that the hero was in. A door does not shut on them."""


def as_one(launches: Sequence[Launch]) -> Launch:
    """A flight that can do all that any of them can."""
    sides = {launch.kicked for launch in launches}
    return Launch(
        tuple(dict.fromkeys(start for launch in launches for start in launch.starts)),
        min(launch.high for launch in launches),
        max(launch.low for launch in launches),
        Kit._make(map(max, zip(*(launch.kit for launch in launches), strict=True))),
        sides.pop() if len(sides) == 1 else 0,
    )


class KicksMade:
    """The wall kicks that have been followed so far, and the gates that it took to come to each."""

    def __init__(self) -> None:
        self._made: dict[tuple[Cell, int], list[tuple[Launch, Mask]]] = defaultdict(list)
        self.count = 0

    def has_better(self, kick: Launch, mask: Mask) -> bool:
        high, lacking = kick.high, ~mask
        for other, needs in self._made[kick.starts[0].cell, kick.kicked]:
            if other.high <= high and not needs & lacking and _is_as_good(other, kick):
                return True
        return False

    def add(self, kick: Launch, mask: Mask) -> Mask:
        """Returns what it is taken to need. Where the ways multiply, that is only what they all need."""
        made = self._made[kick.starts[0].cell, kick.kicked]
        rivals = [needs for other, needs in made if _is_as_good(other, kick)]
        mask = reduce(and_, rivals, mask) if len(rivals) >= MOST_WAYS else mask
        made.append((kick, mask))
        self.count += 1
        return mask


def _is_as_good(kick: Launch, other: Launch) -> bool:
    has_as_much = kick.kit.air_jumps >= other.kit.air_jumps and kick.kit.dash >= other.kit.dash
    return has_as_much and kick.high <= other.high and kick.low >= other.low
