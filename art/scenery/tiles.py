"""What a terrain tileset holds. Every place has the same tiles in the same order, in its own colours."""

from dataclasses import dataclass
from itertools import product

TILE = 32
COLUMNS = 12
FRAMES = 6

# Neighbours clockwise from the top, which is the order of a Tiled terrain id. Up is positive.
AROUND = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


@dataclass(frozen=True)
class Block:
    """A full square of ground, and which of the squares around it are ground too."""

    joined: tuple[bool, ...]
    variant: int = 0

    @classmethod
    def among(cls, neighbours: tuple[bool, ...], variant: int = 0) -> "Block":
        """A corner shows only between two joined sides, which leaves 47 different blocks."""
        joined = tuple(
            here and (i % 2 == 0 or (neighbours[i - 1] and neighbours[(i + 1) % 8]))
            for i, here in enumerate(neighbours)
        )
        return cls(joined, variant)


@dataclass(frozen=True)
class Slope:
    """Ground this thick at the left and right edges. Over `TILE`, it is the square behind a slope."""

    left: int
    right: int
    hanging: bool = False

    @property
    def backing(self) -> "Slope":
        return Slope(self.left + TILE, self.right + TILE, self.hanging)


@dataclass(frozen=True)
class Fitting:
    """Anything that is not ground. `frame` counts the frames of an animation."""

    name: str
    frame: int = 0


Tile = Block | Slope | Fitting

BURIED = (True,) * 8
LEVEL = Block.among((False, False, True, True, True, True, True, False)).joined
VARIANTS = {BURIED: 5, LEVEL: 4}
PLATFORMS = ("platform_left", "platform", "platform_right")
ANIMATED = ("hazard", "ripple")


def _catalogue() -> tuple[Tile, ...]:
    shapes = sorted({Block.among(around).joined for around in product((False, True), repeat=8)})
    blocks = [Block(joined) for joined in shapes]
    variants = [Block(joined, n) for joined, count in VARIANTS.items() for n in range(1, count)]
    edges = ((0, 32), (32, 0), (0, 16), (16, 32), (32, 16), (16, 0))
    floors = [Slope(left, right) for left, right in edges]
    ceilings = [Slope(left, right, hanging=True) for left, right in edges]
    fittings = [Fitting(name) for name in (*PLATFORMS, "support", "wall", "water")]
    frames = [Fitting(name, frame) for name in ANIMATED for frame in range(FRAMES)]
    backings = [slope.backing for slope in (*floors, *ceilings)]
    return (*blocks, *variants, *fittings, *floors, *ceilings, *backings, *frames)


TILES = _catalogue()
TILE_IDS = {tile: number for number, tile in enumerate(TILES)}
