"""Props for a level whose land is finished: set down one by one, or strewn wherever they fit."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from random import Random
from typing import Literal

from art.levels.land import SOLID, Cell
from art.levels.plan import Placed, Plan, Spot
from art.paper import H
from art.scenery.tiles import TILE


class Dressing:
    """Layers, from the back: trees, props, (the terrain), trim, glow, over, (the figures), veil."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.props = plan.pictures
        self.rng = Random(plan.name)
        self.taken: list[tuple[float, float, float]] = [
            (*t.foot, t.size[0] / 2 if t.size else 1) for t in plan.things if t.look or not t.size
        ]
        """Where strewing must leave room: x, height and half a width."""

    def pin(
        self, name: str, x: float, height: float, layer: str = "props", *, flip: bool = False, when: str = ""
    ) -> None:
        """Put a prop's foot at a height, with the light of its lamps."""
        self.plan.props.append(Placed(name, x, height, layer, flip, condition=when))
        for dx, dy, reach in self.props[name].lamps:
            self.glow(x + (-dx if flip else dx) / TILE, height - dy / TILE, reach, when)

    def glow(self, x: float, height: float, reach: float, when: str = "") -> None:
        scale = 2 * reach / self.props["glow"].width
        self.plan.props.append(Placed("glow", x, height - reach / TILE, "glow", False, scale, when))

    def afar(
        self,
        name: str,
        layer: str,
        x: float,
        y: float,
        scale: float = 1,
        *,
        flip: bool = False,
        when: str = "",
    ) -> None:
        """On a backdrop layer, with its foot at a pixel of the screen that the layer was painted for."""
        height = self.plan.eye_level + (H / 2 - y) / TILE
        self.plan.props.append(Placed(name, x / TILE, height, layer, flip, scale, when))

    def stand(self, name: str, *xs: float, at: float | None = None, layer: str = "props") -> None:
        """Every second one is mirrored."""
        for i, x in enumerate(xs):
            height = self.plan.surface(x, at)
            self.pin(name, x, height, layer, flip=i % 2 == 1)
            self.taken.append((x, height, self._half(name) * (0.3 if layer == "trees" else 1)))

    def show_way(self, way: Literal["left", "right", "up"], *spots: Spot) -> None:
        """A red pennant on what is at or below each spot."""
        for x, at in spots:
            height = self.plan.surface(x, at)
            self.pin("pennant_up" if way == "up" else "pennant", x, height, flip=way == "left")
            self.taken.append((x, height, 1))

    def hang(self, name: str, x: float, top: float, layer: str = "props", *, when: str = "") -> None:
        self.pin(name, x, top - self.props[name].height / TILE, layer, when=when)

    def strew(self, names: Sequence[str], gap: float, layer: str = "props", *, above: int = 0) -> None:
        """Along all level ground that is higher than `above`, about `gap` tiles apart."""
        floors = [(x, h + 1) for x, h in self.plan.rock if self._is_floor((x, h + 1)) and h >= above]
        for name, x, h in self._spaced(names, floors, gap):
            half = min(self._half(name) * 0.6, 1.2)
            is_level = all(self._is_floor((int((x + dx) // 1), h)) for dx in (-half, half))
            is_free = all(abs(x - tx) > half + room or abs(h - th) > 2 for tx, th, room in self.taken)
            overhead = ((int(x) + dx, h + dh) for dx in (-1, 0, 1) for dh in range(self._tall(name)))
            if is_level and is_free and not any(map(self.plan.is_platform, overhead)):
                self.pin(name, x, h, layer, flip=self.rng.random() < 0.5)

    def festoon(self, names: Sequence[str], gap: float, headroom: int = 0) -> None:
        """Under all level ceilings with that much room below them."""
        rock = self.plan.rock
        ceilings = [
            (x, h)
            for x, h in rock
            if h and all(rock.get((x + dx, h)) == SOLID and (x + dx, h - 1) not in rock for dx in (-1, 0))
        ]
        for name, x, h in self._spaced(names, ceilings, gap):
            if not any((int(x), h - 1 - down) in rock for down in range(headroom)):
                self.hang(name, x - 0.5, h + 0.1)

    def bury(self, names: Sequence[str], count: int) -> None:
        """In the cut face of the ground, near enough to its edge to be seen."""
        rock, buried = self.plan.rock, list[Cell]()
        for x, h in self.rng.sample(sorted(rock), len(rock)):
            name = self.rng.choice(names)
            half, tall = ceil(self._half(name)), self._tall(name) + 1
            is_near = any(not self.plan.is_rock(x, h + dh) for dh in (4, 5, 6, 7, -3))
            if is_near and all(abs(x - bx) > 8 or abs(h - bh) > 4 for bx, bh in buried):
                around = ((x + dx, h + dh) for dx in range(-half, half) for dh in range(-1, tall))
                if all(rock.get(cell) == SOLID for cell in around):
                    self.pin(name, x, h - self.rng.uniform(0, 0.5), "trim", flip=self.rng.random() < 0.5)
                    buried.append((x, h))
            if len(buried) == count:
                return

    def light_platforms(self, every: int) -> None:
        """Hang a lantern under some of the platforms."""
        ends = [cell for cell, tile in sorted(self.plan.fittings.items()) if tile.name == "platform_right"]
        for x, h in ends[::every]:
            self.hang("lantern", x - 0.5, h + 0.6)

    def _half(self, name: str) -> float:
        return self.props[name].width / TILE / 2

    def _tall(self, name: str) -> int:
        return ceil(self.props[name].height / TILE)

    def _is_floor(self, cell: Cell) -> bool:
        x, h = cell
        is_open = cell not in self.plan.rock and cell not in self.plan.fittings and h < self.plan.height
        return is_open and self.plan.rock.get((x, h - 1)) == SOLID

    def _spaced(self, names: Sequence[str], cells: list[Cell], gap: float) -> list[tuple[str, float, int]]:
        chosen, free_from = [], dict[int, float]()
        in_turn = cycle(names)
        for x, h in sorted(cells):
            if x >= free_from.setdefault(h, x + self.rng.uniform(0, gap / 2)):
                chosen.append((next(in_turn), x + self.rng.uniform(0.3, 0.7), h))
                free_from[h] = x + gap * self.rng.uniform(0.5, 1.4)
        return chosen
