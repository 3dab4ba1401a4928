"""Which widget the focus goes to when a direction is pressed."""

from collections.abc import Container, Hashable, Iterable, Mapping
from itertools import permutations

from pygame import Rect

from kithway.desktop.devices.controls import Intent
from kithway.desktop.widgets.widget import Widget

DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
_OPPOSITES = {
    Intent.UP: Intent.DOWN,
    Intent.DOWN: Intent.UP,
    Intent.LEFT: Intent.RIGHT,
    Intent.RIGHT: Intent.LEFT,
}
_MOST_ASIDE = 3
"""For each step ahead."""


def towards(start: Rect, direction: Intent, widgets: Iterable[Widget]) -> Widget | None:
    """The nearest that lies wholly that way. One that is straight ahead wins over one to the side."""
    dx, dy = DIRECTIONS[direction]
    best, least = None, (float("inf"), 0.0)
    for widget in widgets:
        box = widget.box
        gap_x = max(box.left - start.right, start.left - box.right)
        gap_y = max(box.top - start.bottom, start.top - box.bottom)
        ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if ahead >= 0 and dx * (box.centerx - start.centerx) + dy * (box.centery - start.centery) > 0:
            drift = abs(box.centery - start.centery) if dx else abs(box.centerx - start.centerx)
            cost = (ahead + (3 * aside + 40 if aside >= 0 else 0), drift)
            if cost < least:
                best, least = widget, cost
    return best


class Roads:
    """Two-way links between scattered stops, so that the opposite direction undoes any move.

    The nearest pairs are linked first. Groups that are still apart are then joined however they lie, so that
    every stop can be reached.
    """

    def __init__(self, stops: Mapping[Hashable, tuple[int, int]], lesser: Container[Hashable] = ()) -> None:
        """The `lesser` stops get the directions that the others leave free."""
        self._links: dict[tuple[Hashable, Intent], Hashable] = {}
        self._trail: list[tuple[Hashable, Intent, Hashable]] = []
        """The way back: from where, by which direction, and to where."""
        pairs = []
        for (start, (x, y)), (end, (end_x, end_y)) in permutations(stops.items(), 2):
            for way, ahead, aside in (
                (Intent.RIGHT, end_x - x, end_y - y),
                (Intent.DOWN, end_y - y, end_x - x),
            ):
                is_astray = abs(aside) >= _MOST_ASIDE * ahead
                cost = is_astray, start in lesser or end in lesser, ahead < 0, abs(ahead) + 2 * abs(aside)
                pairs.append((cost, start, way, end))
        groups = {stop: {stop} for stop in stops}
        for (is_astray, *_), start, way, end in sorted(pairs, key=lambda pair: pair[0]):
            is_free = (start, way) not in self._links and (end, _OPPOSITES[way]) not in self._links
            if is_free and not (is_astray and end in groups[start]):
                self._links |= {(start, way): end, (end, _OPPOSITES[way]): start}
                joined = groups[start] | groups[end]
                groups |= dict.fromkeys(joined, joined)

    def follow(self, start: Hashable, direction: Intent, otherwise: Hashable) -> Hashable:
        """`otherwise` is where to go if there is no road that way. The way back from it is remembered."""
        if self._trail and self._trail[-1][0] != start:
            self._trail.clear()  # The pointer has moved the focus.
        if self._trail and self._trail[-1][1] is direction:
            return self._trail.pop()[2]
        if (end := self._links.get((start, direction), otherwise)) is not None:
            self._trail.append((end, _OPPOSITES[direction], start))
        return end
