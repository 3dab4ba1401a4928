"""Shortcuts that let hundreds of monsters share a level with dozens of movers.

On any tick, most bodies are nowhere near the top of a mover, and most of the others simply ride one. Both are
found out here at little cost. Any other body is left to `carrying` and `TerrainAt`, which handle every case.
"""

from collections.abc import Iterable

from kithway.world.physics.body import Body
from kithway.world.physics.movers import Movers, Top, is_fast
from kithway.world.physics.terrain import STEP, Clearance, Column, Terrain

BAND = 16
"""The height of the bands into which the movers' tops are sorted."""

MARGIN = 24
"""Further than a body of the usual speed goes in a tick, with a step up or down."""

SMALLEST_BODY = 4
"""A body that is moved no further than this cannot pass through a wall."""


class Crowd:
    """The movers on one tick, as monsters and drops meet them."""

    def __init__(self, still: Terrain, movers: Movers, clock: int) -> None:
        self._still, self._solid = still, movers.solid
        self._bands: dict[int, list[tuple[int, int, Top]]] = {}
        self._decks: dict[tuple[tuple[Top, ...], int, int], Deck] = {}
        self.grounds: dict[int, Clearance] = {}
        """By the `id` of each body that is near a mover: the ground that it meets on this tick."""
        for mover in movers.all:
            left, right, y, dx, dy = top = mover.top_at(clock)
            across, down = abs(dx) + MARGIN, abs(dy)
            entry = left - across, right + across, top
            for band in range((y - down - MARGIN) // BAND, (y + down + STEP) // BAND + 1):
                self._bands.setdefault(band, []).append(entry)

    def carry(self, bodies: Iterable[Body]) -> list[Body]:
        """Take along the bodies that simply ride a mover. Return those that are in any harder case."""
        bands, decks, grounds, solid = self._bands, self._decks, self.grounds, self._solid
        highest, lowest, hard = solid.highest, solid.lowest, []
        for body in bodies:
            x, y = body.x, body.y
            if (highest < y < lowest + body.height and solid.near(body)) or is_fast(body):
                hard.append(body)
                continue
            if (band := bands.get(y // BAND)) is None:
                continue
            half = body.width // 2
            tops: tuple[Top, ...] = ()
            for left, right, top in band:
                if left - half < x < right + half:
                    tops += (top,)
            if not tops:
                continue
            if (deck := decks.get(key := (tops, body.width, body.height))) is None:
                deck = decks[key] = Deck(self._still.clearance_for(body.width, body.height), tops)
            if deck.carry(body):
                grounds[id(body)] = deck
            else:
                hard.append(body)
        return hard


class Deck(Clearance):
    """The still ground and the tops of a few movers, for bodies of one size."""

    def __init__(self, still: Clearance, tops: tuple[Top, ...]) -> None:
        self.terrain, self.width, self.height = still.terrain, still.width, still.height
        self._still, self._tops = still, tops
        self._before, self._after = still.width - still.width // 2, still.width // 2
        self._raised: dict[tuple[int, int], Column] = {}

    def __missing__(self, x: int) -> Column:
        column = self._still[x]
        for left, right, y, _, _ in self._tops:
            if left - self._before < x < right + self._after:
                key = id(column), y
                column = self._raised.get(key) or self._raised.setdefault(key, column.with_ledge(y))
        self[x] = column
        return column

    def carry(self, body: Body) -> bool:
        """Take a body along with the top that it stands on, if nothing else has a say. Return whether so."""
        x, feet = body.x, body.y
        rides = None
        for top in self._tops:
            left, right, y, dx, dy = top
            if feet == y - dy and body.grounded and rides is None and left <= x + dx < right:
                rides = top
                continue
            meets_feet = (dx or dy) and (feet == y - dy or y < feet < y - dy)
            if meets_feet and left - self._before - 2 * abs(dx) < x < right + self._after + 2 * abs(dx):
                return False  # It is at the very end of this top, or is being picked up by it.
        if rides is None:
            return True
        _, _, y, dx, dy = rides
        if dx or dy:
            column = self._still[x + dx]
            is_slight = -SMALLEST_BODY <= dx <= SMALLEST_BODY and -STEP <= dy <= STEP
            if not (is_slight and column.fits(y) and (dy <= 0 or self[x + dx].floor(feet) == y)):
                return False
            body.x, body.y = x + dx, y
        return True
