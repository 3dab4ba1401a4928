"""The queue of monsters that are about to appear, one after another."""

from collections.abc import Mapping, Sequence

from kithway.world.physics.shapes import Point
from kithway.world.state import Origin, QueuedMonster, WorldState
from kithway.world.tuning import Spawning
from kithway.world.units import ticks


def queue_group(
    state: WorldState,
    spawning: Spawning,
    members: Sequence[str],
    points: Sequence[Point],
    origin: Origin,
    summoned: bool = False,
) -> None:
    """Deal the members out among the points. Those who share a point line up on both sides of it."""
    for index, kind in enumerate(members):
        place, point = divmod(index, len(points))
        sharing = len(members[point :: len(points)])
        offset = int((place - (sharing - 1) / 2) * spawning.spacing)
        due = state.clock + index * ticks(spawning.interval)
        state.arrivals.append(QueuedMonster(kind, *points[point], offset, due, origin, summoned))


def members_of(counts: Mapping[str, int]) -> list[str]:
    return [kind for kind, count in counts.items() for _ in range(count)]
