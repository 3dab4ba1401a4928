"""Every place in a map where the hero can stand, with any gate there or gone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kithway.ground.envelope.airspace import Airspace, Cell
from kithway.ground.premises import Mask
from kithway.ground.stretches import Ground, Stretch
from kithway.world.hero.perils import hazard_at
from kithway.world.physics.body import Body, is_at_edge, lands_within
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP, Clearance, Column
from kithway.world.world import World


@dataclass(eq=False)
class Floor:
    """A stretch of the plain ground, or else ground on or in a gate, a hazard, a spring or an exit."""

    number: int
    stretch: Stretch
    is_plain: bool
    support: Mask = 0
    """The gate that it is the top of."""
    inside: Mask = 0
    """The gates that must be gone for the hero to come here."""
    is_harmful: bool = False
    ledges: list["Ledge"] = field(default_factory=list, repr=False)

    @cached_property
    def middle(self) -> tuple[int, int]:
        return self.stretch.spot(self.stretch.area.centre_x)[1:]

    def outline(self) -> list[Rect]:
        areas: list[Rect] = []
        for area in (ledge.area for ledge in self.ledges):
            if areas and areas[-1].top == areas[-1].bottom == area.top == area.bottom:
                areas[-1] = areas[-1]._replace(right=area.right)
            else:
                areas.append(area)
        return areas


@dataclass(eq=False, slots=True)
class Ledge:
    """As much of a floor as is in one cell."""

    floor: Floor
    cell: Cell
    area: Rect
    brink: "Brink | None"


@dataclass(eq=False, slots=True)
class Brink:
    """A run of ledges that are not firm: a hero who falls off the map is not put back on them."""

    floor: Floor
    ledges: list[Ledge]


class _Kind(NamedTuple):
    support: Mask
    inside: Mask
    is_harmful: bool


class Floors:
    def __init__(self, world: World, plain: Ground, air: Airspace, fleeting: Mask) -> None:
        """`world` has every hazard in place, and `plain` is its ground with every gate avoided."""
        self._world, self._plain, self._air, self._fleeting = world, plain, air, fleeting
        self.all: list[Floor] = []
        self.fleeting: list[Floor] = []
        """Those that a timed switch brings. Nobody can stay on them, so they are kept apart from the rest."""
        self.ledges: dict[Cell, list[Ledge]] = defaultdict(list)
        self.slides: dict[Cell, tuple[int, int]] = {}
        """The top and the bottom of the ground in a cell that is too steep to stand on."""
        self._of_stretch: dict[Stretch, Floor] = {}
        self._others: dict[tuple[int, int], list[Floor]] = defaultdict(list)
        self._unfirm = [thing.area for thing in world.layout.things if not thing.is_firm]
        self._unfirm += [mover.extent.grown(64, 64) for mover in world.layout.movers.all]
        for strip in air.strips:
            self._scan(strip)

    def at(self, x: int, y: int, mask: Mask = -1) -> Floor | None:
        """The floor at a point. If two gates could each hold the hero up there, the one that `mask` has."""
        if stretch := self._plain.at(x, y):
            return self._of_stretch.get(stretch)
        mask &= ~self._fleeting
        return next((floor for floor in self._others.get((x, y), ()) if not floor.support & ~mask), None)

    def _scan(self, strip: int) -> None:
        air, heights = self._air, defaultdict(list)
        xs = air.xs(strip)
        # Most strips are the same all the way across, and then their two sides tell all.
        for x in (xs[0], xs[-1]) if self._is_even(strip) else xs:
            for y, support, clearance in self._surfaces(x, strip):
                stretch = None if support else self._plain.at(x, y)
                if stretch:
                    heights[self._plain_floor(stretch)].append((x, y))
                elif lands_within(Body(x, y, *air.size), clearance, 1):
                    heights[self._other_floor(x, y, support)].append((x, y))
                elif cell := air.cell_at(x, y):
                    top, bottom = self.slides.get(cell, (y, y))
                    self.slides[cell] = min(top, y), max(bottom, y)
        for floor, points in heights.items():
            is_firm = floor.is_plain and self._is_firm(*points[0]) and self._is_firm(*points[-1])
            for cell in air[strip]:
                if within := [(x, y) for x, y in points if cell.top <= y <= cell.bottom]:
                    last = floor.ledges[-1].brink if floor.ledges else None
                    ledge = Ledge(
                        floor, cell, Rect.around(within), None if is_firm else last or Brink(floor, [])
                    )
                    if ledge.brink:
                        ledge.brink.ledges.append(ledge)
                    floor.ledges.append(ledge)
                    if not floor.support & self._fleeting:
                        self.ledges[cell].append(ledge)

    def _is_even(self, strip: int) -> bool:
        air, xs = self._air, self._air.xs(strip)
        column = air.clearance[xs[0]]
        if air.gates_in(strip) or any(air.clearance[x] is not column for x in xs):
            return False
        stretches = (self._plain.at(xs[0], y) for y in _tops(column, air.pit))
        return all(stretch and stretch.right >= xs[-1] for stretch in stretches)

    def _surfaces(self, x: int, strip: int) -> Iterator[tuple[int, Mask, Clearance]]:
        air = self._air
        fixed = _tops(air.clearance[x], air.pit)
        yield from ((y, 0, air.clearance) for y in fixed)
        for gate in air.gates_in(strip):
            for y in _tops(gate.clearance[x], air.pit):
                # A gate can also prop the hero up on a slope that is too steep.
                if y not in fixed or not lands_within(Body(x, y, *air.size), air.clearance, 1):
                    yield y, gate.there, gate.clearance

    def _plain_floor(self, stretch: Stretch) -> Floor:
        if stretch not in self._of_stretch:
            self._of_stretch[stretch] = Floor(len(self.all), stretch, is_plain=True)
            self.all.append(self._of_stretch[stretch])
        return self._of_stretch[stretch]

    def _other_floor(self, x: int, y: int, support: Mask) -> Floor:
        """It goes on from the pixel before, if that is of the same kind."""
        air, (width, height) = self._air, self._air.size
        inside = sum(gate.gone for gate in air.gates_in(x // air.stride) if not gate.clearance[x].fits(y))
        kind = _Kind(support, inside, hazard_at(self._world, Body(x, y, width, height).box) is not None)
        before = (floor for dy in range(-STEP, STEP + 1) for floor in self._others.get((x - 1, y + dy), ()))
        floor = next(
            (f for f in before if (f.support, f.inside, f.is_harmful) == kind and f.stretch.right < x), None
        )
        if floor is None:
            floor = Floor(len(self.all), Stretch(x, []), False, *kind)
            (self.fleeting if support & self._fleeting else self.all).append(floor)
        floor.stretch.heights.append(y)
        self._others[x, y].append(floor)
        return floor

    def _is_firm(self, x: int, y: int) -> bool:
        air = self._air
        body = Body(x, y, *air.size)
        around: Rect = body.box.grown(body.width, 1)
        if air.gates_in(x // air.stride) or hazard_at(self._world, around):
            return False
        is_at_an_edge = is_at_edge(body, air.clearance, -1) or is_at_edge(body, air.clearance, 1)
        return not (is_at_an_edge or any(map(around.overlaps, self._unfirm)))


def _tops(column: Column, pit: int) -> list[int]:
    return [y for y in {*(wall - 1 for wall in column.walls[2:-2:2]), *column.ledges} if y < pit]
