"""The open air of a level: where the hero would fit, if they could fly."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from kithway.ground.stretches import Ground, Spot
from kithway.world.physics.shapes import Rect, Span
from kithway.world.physics.terrain import STEP, WALL


def air_at(ground: Ground, x: int) -> Iterator[Span]:
    """The heights at which the hero fits, leaving out the void under the map."""
    column, bottom = ground.clearance[x], ground.clearance.terrain.bounds.bottom
    if column is not WALL:
        for top, below in pairwise(column.walls):
            if column.fits(top) and top < bottom:
                yield top, min(below - 1, int(bottom))


class Pockets:
    """The parts of the air that rock shuts off from one another, such as a room's inside and its roof."""

    def __init__(self, ground: Ground, ways_up: Sequence[Rect]) -> None:
        """`ways_up` are the exits in the map's top. Whoever goes into one has left, so they shut it too."""
        self._ground, self._ways_up = ground, ways_up
        self._pockets: dict[tuple[int, Span], set[tuple[int, Span]]] = {}
        """Each is a set of spans, with the numbers of their slices."""

    def may_join(self, start: Spot, feet: Rect) -> bool:
        """False if not even a flier could get from a spot to have its feet in an area."""
        if (pocket := self._pocket_at(start)) is None:
            return True
        return any(
            (number, (top, floor)) in pocket
            for number in range(self._slice_at(feet.left), self._slice_at(feet.right) + 1)
            for top, floor in self._air_in(number)
            if top <= feet.bottom and min(feet.top, self._ground.clearance.terrain.bounds.bottom) <= floor
        )

    @cached_property
    def _slices(self) -> list[int]:
        """Where each run of equal columns begins, and where the last ends."""
        clearance, bounds = self._ground.clearance, self._ground.clearance.terrain.bounds
        xs = range(int(bounds.left), int(bounds.right) + 1)
        return [xs[0], *(x for x in xs[1:] if clearance[x].walls != clearance[x - 1].walls), xs.stop]

    def _slice_at(self, x: float) -> int:
        return max(0, bisect_right(self._slices, x) - 1)

    def _air_in(self, number: int) -> Iterator[Span]:
        if not 0 <= number < len(self._slices) - 1:
            return
        left, right = self._slices[number], self._slices[number + 1] - 1
        sky = next((int(way.top) for way in self._ways_up if way.left <= left and right <= way.right), None)
        for top, floor in air_at(self._ground, left):
            if sky is not None and top < sky < floor - 2 * STEP:
                yield from ((top, sky), (sky + 2 * STEP, floor))
            else:
                yield top, floor

    def _pocket_at(self, spot: Spot) -> set[tuple[int, Span]] | None:
        first = self._slice_at(spot.x)
        queue = [(first, span) for span in self._air_in(first) if span[0] <= spot.y <= span[1]]
        if not queue or queue[0] in self._pockets:
            return self._pockets[queue[0]] if queue else None
        pocket = set(queue)
        for number, (top, floor) in queue:
            for beside in (number - 1, number + 1):
                for span in self._air_in(beside):
                    if span[0] <= floor + STEP and top <= span[1] + STEP and (beside, span) not in pocket:
                        pocket.add((beside, span))
                        queue.append((beside, span))
        self._pockets.update(dict.fromkeys(pocket, pocket))
        return pocket


def is_through_rock(ground: Ground, start: Spot, end: Spot) -> bool:
    """Whether a flier could not get from one spot to the other without turning back."""
    way = 1 if end.x > start.x else -1
    column = ground.clearance[start.x]
    spans = [(top, floor) for top, floor in air_at(ground, start.x) if top <= start.y <= floor]
    for x in (*range(start.x, end.x, way * max(1, ground.width // 2)), end.x):
        if ground.clearance[x] is not column:
            column = ground.clearance[x]
            spans = [
                (top, floor)
                for top, floor in air_at(ground, x)
                if any(top <= b and a <= floor for a, b in spans)
            ]
    return not any(top <= end.y <= floor for top, floor in spans)
