"""The terrain as stretches of ground, each of which the hero can walk from end to end unhurt."""

from dataclasses import dataclass
from typing import NamedTuple

from kithway.world.hero.perils import hazard_at
from kithway.world.physics.body import Body, move
from kithway.world.physics.terrain import FAR
from kithway.world.units import TICKS_PER_SECOND
from kithway.world.world import World

STRIP = 128
"""The ground is surveyed in strips this wide, as the bot comes near them."""


@dataclass(eq=False, slots=True)
class Stretch:
    left: int
    heights: list[int]
    """Where the hero's feet are at each x, from `left` on."""

    @property
    def right(self) -> int:
        return self.left + len(self.heights) - 1

    def spot(self, x: float, inset: int = 0) -> "Spot":
        """The place nearest to an x that is, if there is room, this far from both ends."""
        inset = min(inset, (len(self.heights) - 1) // 2)
        x = min(max(round(x), self.left + inset), self.right - inset)
        return Spot(self, x, self.heights[x - self.left])


class Spot(NamedTuple):
    stretch: Stretch
    x: int
    y: int


class Ground:
    def __init__(self, world: World) -> None:
        """`world` must keep its terrain and its hazards as they are."""
        self._world = world
        self.width, self.height = world.loadout.size
        self.clearance = world.terrain.clearance_for(self.width, self.height)
        self._stretches: dict[tuple[int, int], Stretch | None] = {}
        self._strips: dict[int, list[Stretch]] = {}

    def at(self, x: int, y: int) -> Stretch | None:
        if (x, y) not in self._stretches:
            self._stretches[x, y] = self._trace(x, y) if self._can_stand(x, y) else None
        return self._stretches[x, y]

    def below(self, x: float, y: float) -> Spot | None:
        """Where the hero would come down from a point, if that is safe ground."""
        x, y = round(x), self.clearance[round(x)].floor(round(y))
        stretch = self.at(x, y) if abs(y) < FAR else None
        return Spot(stretch, x, y) if stretch else None

    def between(self, left: float, right: float) -> list[Stretch]:
        bounds = self._world.layout.bounds
        strips = range(int(max(left, bounds.left) // STRIP), int(min(right, bounds.right) // STRIP) + 1)
        found = dict.fromkeys(stretch for strip in strips for stretch in self._survey(strip))
        return [stretch for stretch in found if stretch.left <= right and left <= stretch.right]

    def _survey(self, strip: int) -> list[Stretch]:
        if strip not in self._strips:
            found = []
            for x in range(strip * STRIP, (strip + 1) * STRIP, max(1, self.width // 4)):
                column = self.clearance[x]
                floors = (*(wall - 1 for wall in column.walls[2:-2:2]), *column.ledges)
                found += [stretch for y in floors if (stretch := self.at(x, y))]
            self._strips[strip] = list(dict.fromkeys(found))
        return self._strips[strip]

    def _can_stand(self, x: int, y: int) -> bool:
        body = Body(x, y, self.width, self.height)
        if self.clearance[x].floor(y) != y or body.box.top > self._world.layout.bounds.bottom:
            return False
        movement = self._world.rules.movement
        move(body, self.clearance, movement.gravity, movement.fall_speed)
        return body.grounded and body.x == x and self._is_harmless(x, y)

    def _is_harmless(self, x: int, y: int) -> bool:
        world = self._world
        return not world.layout.hazards or not hazard_at(world, Body(x, y, self.width + 2, self.height).box)

    def _trace(self, x: int, y: int) -> Stretch:
        leftwards, rightwards = self._walk(x, y, -1), self._walk(x, y, 1)
        stretch = Stretch(x - len(leftwards), [*reversed(leftwards), y, *rightwards])
        self._stretches.update(dict.fromkeys(enumerate(stretch.heights, stretch.left), stretch))
        return stretch

    def _walk(self, x: int, y: int, way: int) -> list[int]:
        heights = []
        while (ahead := self._step(x, y, way)) is not None:
            # Where a ramp leaves the floor, the way back is another than the way there.
            is_two_way = self._step(x + way, ahead, -way) == y
            if not is_two_way or (x + way, ahead) in self._stretches or not self._is_harmless(x + way, ahead):
                break
            x, y = x + way, ahead
            heights.append(y)
        return heights

    def _step(self, x: int, y: int, way: int) -> int | None:
        if self.clearance[x + way] is self.clearance[x]:
            return y
        body = Body(x, y, self.width, self.height, vx=way * TICKS_PER_SECOND, carry_x=way / 2, grounded=True)
        move(body, self.clearance, gravity=0, top_speed=0)
        return body.y if body.grounded and body.x == x + way else None
