"""Shortcuts that let hundreds of monsters share a level with dozens of movers.

On any tick, most bodies are nowhere near the top of a mover, and most of the others simply ride one. Both are
found out here at little cost. Any other body is left to `carrying` and `TerrainAt`, which handle every case.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from kithway.world.physics.body import Body
from kithway.world.physics.movers import CELL, Mover, Movers
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP, WALL, Clearance, Column, Terrain

MARGIN = 24
"""Further than a body of the usual speed goes in a tick, with a step up or down."""

SMALLEST_BODY = 4
"""A body that is moved no further than this cannot pass through a wall."""


@dataclass(frozen=True, slots=True, eq=False)
class Zone:
    """All the squares of a map in which a body of one size can meet the same movers."""

    movers: tuple[Mover, ...]
    has_solid: bool


class Crowd:
    """The movers, as monsters and drops meet them."""

    def __init__(self, movers: Movers) -> None:
        self.movers = movers
        self._cells: dict[tuple[int, int, int, int], Zone | None] = {}
        self._zones: dict[tuple[tuple[Mover, ...], int, int], Zone] = {}

    def carry(
        self, bodies: Iterable[Body], still: Terrain, clock: int
    ) -> tuple[dict[int, Clearance], list[Body]]:
        """Take along the bodies that simply ride a mover.

        Returns the ground that each body near a mover meets on this tick, by its `id`, and the harder cases.
        """
        cells, decks = self._cells, dict[Zone, Deck]()
        grounds: dict[int, Clearance] = {}
        hard = []
        for body in bodies:
            y = body.y
            try:
                zone = cells[body.x // CELL, y // CELL, body.width, body.height]
            except KeyError:
                zone = self._zone_of(body)
            if zone is None:
                continue
            if zone.has_solid:
                hard.append(body)
                continue
            if (deck := decks.get(zone)) is None:
                deck = decks[zone] = Deck(still.clearance_for(body.width, body.height), zone.movers, clock)
            if deck.highest <= y <= deck.lowest:
                grounds[id(body)] = deck
                if deck.is_moving and not deck.carry(body):
                    hard.append(body)
        return grounds, hard

    def _zone_of(self, body: Body) -> Zone | None:
        column, row = body.x // CELL, body.y // CELL
        feet = Rect(column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)
        feet = feet.grown(body.width / 2 + MARGIN, MARGIN)
        movers = tuple(
            mover for mover in self.movers.near(body) if mover.solid or mover.extent.overlaps(feet)
        )
        zone = Zone(movers, any(mover.solid for mover in movers))
        zone = self._zones.setdefault((movers, body.width, body.height), zone)
        return self._cells.setdefault((column, row, body.width, body.height), zone if movers else None)


class Deck(Clearance):
    """The still ground and the tops of a few one-way movers on one tick, for bodies of one size."""

    def __init__(self, still: Clearance, movers: Iterable[Mover], clock: int) -> None:
        self.terrain, self.width, self.height = still.terrain, still.width, still.height
        self._still = still
        self._raised: dict[tuple[int, int], Column] = {}
        self._open_column, self._open_at = WALL, 0
        """The last place that was found to have no still ground near it. Most riders share it."""
        # Each top is widened to the places of a body that is over it by a pixel or more.
        before, after = still.width - still.width // 2, still.width // 2
        tops = [mover.top_at(clock) for mover in movers]
        self._tops = [(left - before, right + after, y, dx, dy) for left, right, y, dx, dy in tops]
        _, _, ys, dxs, dys = zip(*tops, strict=True)
        rise = max(map(abs, dys))
        self.highest, self.lowest = min(ys) - rise - MARGIN, max(ys) + rise + STEP
        """Feet above the one or below the other meet none of the tops on this tick."""
        self.is_moving = any(dxs) or any(dys)

    def __missing__(self, x: int) -> Column:
        column = self._still[x]
        for left, right, y, _, _ in self._tops:
            if left < x < right:
                key = id(column), y
                column = self._raised.get(key) or self._raised.setdefault(key, column.with_ledge(y))
        self[x] = column
        return column

    def carry(self, body: Body) -> bool:
        """Take a body along with the top that it stands on. Returns False if it is a harder case."""
        x, feet = body.x, body.y
        to_x, to_y, rides = x, feet, False
        for left, right, y, dx, dy in self._tops:
            if ((y <= feet + STEP and feet <= y - dy) or feet == y - dy) and left - abs(dx) < x < right + abs(
                dx
            ):
                is_slight = -SMALLEST_BODY <= dx <= SMALLEST_BODY and -STEP <= dy <= STEP
                if rides or not (is_slight and body.grounded and feet == y - dy and left < x + dx < right):
                    return False
                to_x, to_y, rides = x + dx, y, True
        if not rides:
            return True
        column = self._still[to_x]
        if column is not self._open_column or feet != self._open_at:
            highest, lowest = min(feet, to_y), max(feet, to_y)
            if not (column.fits(highest) and column.floor(highest) > lowest):
                return False
            self._open_column, self._open_at = column, feet
        body.x, body.y = to_x, to_y
        return True
