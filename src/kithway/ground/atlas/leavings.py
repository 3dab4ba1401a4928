"""Compares and merges the ways in which a hero might go into an exit, so that few need be followed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from kithway.ground.atlas.records import Leaving, Momentum
from kithway.ground.envelope.arcs import Kit
from kithway.world.physics.shapes import Rect

MOST_FLIGHTS = 6

HEIGHT_BAND, STRIDE_BAND = 64, 16


def covers(one: Leaving, other: Leaving) -> bool:
    """Whether all that may come of the other may come of it."""
    is_around = Rect.around([*one.area.corners, *other.area.corners]) == one.area
    has_as_much = not other.abilities & ~one.abilities
    return is_around and has_as_much and all(any(_outdoes(a, b) for a in one.flights) for b in other.flights)


def widened(one: Leaving, other: Leaving, map_top: float) -> Leaving:
    """It covers both, with room to spare, so that it is seldom widened again.

    Heights are rounded as they are in the world, where this map's 0 is at `map_top`. Were each map to round
    them its own way, a flight to and fro between two would rise for ever.
    """
    flights = (
        Momentum(
            (flight.high + map_top) // HEIGHT_BAND * HEIGHT_BAND - map_top,
            -(-(flight.low + map_top) // HEIGHT_BAND) * HEIGHT_BAND - map_top,
            flight.strides // STRIDE_BAND * STRIDE_BAND,
            flight.kit,
        )
        for flight in (*one.flights, *other.flights)
    )
    area = Rect.around([*one.area.corners, *other.area.corners])
    return replace(one, area=area, flights=best_of(_one_for_each_kit(flights)))


def best_of(flights: Iterable[Momentum]) -> tuple[Momentum, ...]:
    """Without those that another outdoes."""
    kept: list[Momentum] = []
    for flight in sorted(set(flights)):
        better = next(
            (n for n, other in enumerate(kept) if _outdoes(other, flight._replace(low=other.low))), None
        )
        if better is None:
            kept.append(flight)
        else:
            kept[better] = kept[better]._replace(low=max(kept[better].low, flight.low))
    return tuple(kept if len(kept) <= MOST_FLIGHTS else _one_for_each_kit(kept))


def _one_for_each_kit(flights: Iterable[Momentum]) -> list[Momentum]:
    by_kit: dict[Kit, list[Momentum]] = defaultdict(list)
    for flight in flights:
        by_kit[flight.kit].append(flight)
    return [
        Momentum(min(f.high for f in some), max(f.low for f in some), min(f.strides for f in some), kit)
        for kit, some in by_kit.items()
    ]


def _outdoes(one: Momentum, other: Momentum) -> bool:
    is_better = one.high <= other.high and one.low >= other.low and one.strides <= other.strides
    return is_better and all(mine >= theirs for mine, theirs in zip(one.kit, other.kit, strict=True))
