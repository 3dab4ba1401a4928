"""The ground of a level. Lengths are in tiles, and heights count up from the bottom of the map."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from art.scenery.tiles import AROUND, BURIED, TILE, VARIANTS, Block, Fitting, Slope, Tile

Cell = tuple[int, int]
SOLID = Block(BURIED)


def _columns(profile: str) -> Iterator[tuple[int, int, int]]:
    """For a line written "x,height x,height ...", each column and its two heights in pixels."""
    points = [tuple(map(int, point.split(","))) for point in profile.split()]
    for (x0, h0), (x1, h1) in pairwise(points):
        if x1 == x0:
            continue
        rise = (h1 - h0) * TILE / (x1 - x0)
        if x1 < x0 or abs(rise) not in (0, TILE / 2, TILE):
            raise ValueError(f"no tile fits the slope from {x0},{h0} to {x1},{h1}")
        for i in range(x1 - x0):
            yield x0 + i, round(h0 * TILE + rise * i), round(h0 * TILE + rise * (i + 1))


class Land:
    def __init__(self, columns: range, height: int) -> None:
        self.columns, self.height = columns, height
        self.rock: dict[Cell, Block | Slope] = {}
        self.fittings: dict[Cell, Fitting] = {}
        self.behind: dict[Cell, Fitting] = {}
        self.water: dict[Cell, Fitting] = {}
        self.wading = False
        """Whether the water lies in front of the figures."""

    def ground(self, top: str) -> None:
        """Rock from the bottom of the map up to a line."""
        for x, left, right in _columns(top):
            self._stack(x, 0, left, right)

    def crag(self, top: str, underside: str) -> None:
        """Rock in the air, between two lines."""
        for (x, left, right), (_, *under) in zip(_columns(top), _columns(underside), strict=True):
            self._stack(x, min(under) // TILE, left, right)
            self._hang(x, *under)

    def hollow(self, floor: str, ceiling: str, *, walled: bool = False) -> None:
        """Dig out the rock between two lines. A walled hollow hides the sky behind it."""
        for (x, left, right), (_, *over) in zip(_columns(floor), _columns(ceiling), strict=True):
            low = min(left, right) // TILE
            for h in range(low, -(-max(over) // TILE)):
                self.rock.pop((x, h), None)
                if walled:
                    self.behind[x, h] = Fitting("wall")
            self._stack(x, low, left, right)
            self._hang(x, *over)

    def _stack(self, x: int, base: int, left: int, right: int) -> None:
        top = min(left, right) // TILE
        self.rock.update({(x, h): SOLID for h in range(base, top)})
        if left != right:
            self.rock[x, top] = Slope(left - top * TILE, right - top * TILE)

    def _hang(self, x: int, left: int, right: int) -> None:
        if left != right:
            h = min(left, right) // TILE
            self.rock[x, h] = Slope((h + 1) * TILE - left, (h + 1) * TILE - right, hanging=True)

    def platform(self, x: int, height: int, width: int, *, held: str = "") -> None:
        """A one-way platform, `held` from "below" by posts or from "above" by ropes."""
        names = ["platform_left", *["platform"] * (width - 2), "platform_right"]
        self.fittings.update({(x + i, height - 1): Fitting(name) for i, name in enumerate(names)})
        rows = {"": range(0), "below": range(height - 1, -1, -1), "above": range(height, self.height)}
        for column in (x, x + width - 1):
            for h in rows[held]:
                self.behind.setdefault((column, h), Fitting("support"))
                if (column, h) in self.rock:
                    break

    def hazard(self, x: int, height: int, width: int) -> None:
        """A trench one tile deep in level ground, full of whatever hurts here."""
        for column in range(x, x + width):
            del self.rock[column, height - 1]
            self.fittings[column, height - 1] = Fitting("hazard")

    def flood(self, height: int, *, over_rock: bool = False) -> None:
        """Water up to a height, in every column that is open at the surface."""
        self.wading = not over_rock
        for x in self.columns:
            if over_rock or self.rock.get((x, height - 1)) != SOLID:
                self.water[x, height - 1] = Fitting("ripple")
                for h in range(height - 1):
                    if over_rock or (x, h) not in self.rock:
                        self.water[x, h] = Fitting("water")

    def surface(self, x: float, below: float | None = None) -> float:
        """The height of the open ground at x; or of whatever one lands on when dropped from `below`."""
        column = int(x // 1)
        start = self.height if below is None else int(below)
        if self.rock.get((column, start)) == SOLID:
            raise ValueError(f"{x},{below} is inside the rock")
        for h in range(start, -1, -1):
            tile = self.rock.get((column, h))
            if isinstance(tile, Slope) and not tile.hanging:
                return h + (tile.left + (tile.right - tile.left) * (x - column)) / TILE
            if tile or (below is not None and h < start and self.is_platform((column, h))):
                return h + 1
        raise ValueError(f"there is nothing to stand on at x={x}")

    def is_platform(self, cell: Cell) -> bool:
        return cell in self.fittings and self.fittings[cell].name.startswith("platform")

    def tiles(self) -> dict[Cell, Tile]:
        """The terrain layer: each square of rock as the tile that suits its neighbours."""
        rng = Random(0)
        return {**self.fittings, **{cell: self._fitted(cell, rng) for cell in sorted(self.rock)}}

    def _fitted(self, cell: Cell, rng: Random) -> Tile:
        x, h = cell
        if self.rock[cell] != SOLID:
            return self.rock[cell]
        for step, hanging in ((1, False), (-1, True)):
            slope = self.rock.get((x, h + step))
            if isinstance(slope, Slope) and slope.hanging == hanging:
                return slope.backing
        joined = Block.among(tuple(self.is_rock(x + dx, h + dh) for dx, dh in AROUND)).joined
        plain = rng.random() < (0.94 if joined == BURIED else 0.5)
        return Block(joined, 0 if plain else rng.randrange(VARIANTS.get(joined, 1)))

    def is_rock(self, x: int, h: int) -> bool:
        """Beyond the map, the edge squares carry on."""
        x = min(max(x, self.columns[0]), self.columns[-1])
        return (x, min(max(h, 0), self.height - 1)) in self.rock
