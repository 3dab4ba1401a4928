"""The terrain as stretches of ground, each of which the hero can walk from end to end unhurt."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kithway.world.hero.perils import hazard_at
from kithway.world.objects.thing import Thing
from kithway.world.physics.body import Body, move
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import FAR
from kithway.world.units import TICKS_PER_SECOND
from kithway.world.world import World

STRIP = 128
"""The ground is surveyed in strips this wide, as the bot comes near them."""


@dataclass(eq=False)
class Stretch:
    left: int
    heights: list[int]
    """Where the hero's feet are at each x, from `left` on."""

    @property
    def right(self) -> int:
        return self.left + len(self.heights) - 1

    @cached_property
    def area(self) -> Rect:
        """Everywhere that the hero's feet can be on it."""
        return Rect(self.left, min(self.heights), self.right, max(self.heights))

    def spot(self, x: float, inset: int = 0) -> "Spot":
        """The place nearest to an x that is, if there is room, this far from both ends."""
        inset = min(inset, (len(self.heights) - 1) // 2)
        x = min(max(round(x), self.left + inset), self.right - inset)
        return Spot(self, x, self.heights[x - self.left])


class Spot(NamedTuple):
    stretch: Stretch
    x: int
    y: int


def lone_spot(x: float, y: float) -> Spot:
    """A place that is on no stretch, to leap from or to steer for."""
    return Stretch(round(x), [round(y)]).spot(x)


def _no_standing(thing: Thing) -> Rect | None:
    """Where an object that acts on the hero's movement does not let them stand in peace."""
    if any(use.how == "interact" for use in thing.uses):
        return None
    return thing.area._replace(top=thing.area.top - 1) if thing.block else thing.area.grown(2, 0)


class Ground:
    def __init__(self, world: World, avoided: Sequence[Rect] = ()) -> None:
        """`world` must keep its terrain and its hazards as they are. Nothing may touch what is `avoided`."""
        self._world, self.avoided = world, avoided
        self.times_avoided = 0
        restless = (t for t in world.layout.things if t.moves_hero and t.id not in world.facts.absent)
        self._unsafe = [*avoided, *(area for thing in restless if (area := _no_standing(thing)))]
        self.width, self.height = world.loadout.size
        self.clearance = world.terrain.clearance_for(self.width, self.height)
        self._stretches: dict[tuple[int, int], Stretch | None] = {}
        self._strips: dict[int, list[Stretch]] = {}

    def is_avoided(self, body: Body) -> bool:
        is_avoided = any(map(body.box.overlaps, self.avoided))
        self.times_avoided += is_avoided
        return is_avoided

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
        if self._unsafe and any(map(Body(x, y, self.width, self.height).box.overlaps, self._unsafe)):
            return False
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
