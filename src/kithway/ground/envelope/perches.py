"""All but floors that a flight can begin from: ladders, springs, platforms, hazards and walls."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist, sqrt
from typing import NamedTuple

from kithway.ground.envelope.airspace import Airspace, Cell, free_spans
from kithway.ground.envelope.floors import Floor
from kithway.ground.envelope.powers import Build
from kithway.ground.premises import Mask, Premises
from kithway.logic.formulas import TRUE
from kithway.world.hero.perils import HAZARD_BOUNCE
from kithway.world.hero.walls import WALL_REACH
from kithway.world.layout import Layout
from kithway.world.objects.fights.arena import ArenaGate
from kithway.world.objects.ground.crumbling import Crumbling
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.objects.ground.spring import Spring
from kithway.world.objects.thing import Thing
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP, WALL, Clearance, merged
from kithway.world.rules import Rules
from kithway.world.units import TICK

PIECE = 96
"""The way of a moving platform is taken in pieces this long, so that a slanting one fills no great box."""


class Footing(NamedTuple):
    """With the feet in `area`, the hero can jump `height` from some y between `high` and `low`."""

    area: Rect
    high: float
    low: float
    height: float
    needs: Mask
    drift: float = 0
    hurts: bool = False
    crushes: bool = False
    vanishes: bool = False
    """A fall from it may end at the level's start or the last checkpoint, since it is no longer there."""


@dataclass(eq=False, slots=True)
class Perch:
    """As much of a footing as is in one pocket of air. A ladder through a trapdoor makes three."""

    footing: Footing
    cells: list[Cell]


class Wall(NamedTuple):
    """Feet between two heights can kick off it."""

    side: int
    top: int
    bottom: int
    needs: Mask


def perches_in(
    layout: Layout, rules: Rules, build: Build, premises: Premises, air: Airspace
) -> dict[Cell, list[Perch]]:
    perches: dict[Cell, list[Perch]] = defaultdict(list)
    footings = list(_hazards(layout, rules, build, premises, air))
    for thing in layout.things:
        footings += _footings_of(thing, rules, build, premises.presence_of(thing.id), air)
    for footing in footings:
        left = dict.fromkeys(air.cells_in(footing.area))
        while left:
            perch = Perch(footing, [left.popitem()[0]])
            for cell in perch.cells:
                perches[cell].append(perch)
                for beside in (opening.to for opening in cell.openings):
                    if beside in left and beside.needs == cell.needs:
                        del left[beside]
                        perch.cells.append(beside)
    return perches


def fleeting_perch(floor: Floor, jump: float) -> Perch:
    area = floor.stretch.area
    footing = Footing(area, area.top, area.bottom, jump, floor.support | floor.inside, vanishes=True)
    return Perch(footing, [ledge.cell for ledge in floor.ledges])


def walls_in(air: Airspace, premises: Premises) -> dict[Cell, list[Wall]]:
    in_doubt = sum(bit for bit, formula in premises.formulas.items() if formula != TRUE)
    walls: dict[Cell, list[Wall]] = defaultdict(list)
    for strip in air.strips:
        fixed = list(_walls(air, air.clearance, strip, 0))
        of_gates = (
            wall
            for gate in air.gates_in(strip)
            for wall in _walls(air, gate.clearance, strip, gate.there & in_doubt)
        )
        for wall in (*fixed, *(wall for wall in of_gates if wall._replace(needs=0) not in fixed)):
            for cell in air[strip]:
                top, bottom = max(wall.top, cell.top), min(wall.bottom, cell.bottom)
                if top <= bottom:
                    walls[cell].append(wall._replace(top=top, bottom=bottom))
    return walls


def _walls(air: Airspace, clearance: Clearance, strip: int, needs: Mask) -> Iterator[Wall]:
    knee = air.size[1] // 4
    for side in (-1, 1):
        reaches = range(side, side * (WALL_REACH + 1), side)
        pairs = {(clearance[x], clearance[x + reach]) for x in air.xs(strip) for reach in reaches}
        faces = (
            (max(top, blocked + knee), min(end, clear))
            for here, beside in pairs
            if here is not beside and beside is not WALL
            for top, end in free_spans(here)
            for blocked, clear in zip(beside.walls[::2], beside.walls[1::2], strict=True)
        )
        yield from (Wall(side, top, end - 1, needs) for top, end in merged(faces))


def _hazards(
    layout: Layout, rules: Rules, build: Build, premises: Premises, air: Airspace
) -> Iterator[Footing]:
    movement = rules.movement
    # If the hero comes to their senses in time, the jump that they had from the ground still works.
    has_jump = rules.combat.flinch < movement.ledge_grace + 2 * TICK
    height = HAZARD_BOUNCE * build.scale + movement.jump_height * has_jump
    for hazard in layout.hazards:
        area, needs = (
            air.feet_touching(hazard.shape.bounds.grown(1, 1)),
            premises.presence_of(hazard.shape.id),
        )
        yield Footing(area, area.top, area.bottom, height, needs, hurts=True)


def _footings_of(thing: Thing, rules: Rules, build: Build, needs: Mask, air: Airspace) -> Iterator[Footing]:
    movement, area = rules.movement, air.feet_touching(thing.area)
    jump = movement.jump_height if movement.jumps else 0
    if thing.mover:
        yield from _along(thing.mover, rules, build, needs, air)
    elif isinstance(thing, Ladder):
        # A hero who climbs off its side goes on up for a moment.
        above, below = build.climb_speed**2 / (2 * movement.gravity), build.climb_speed * movement.ledge_grace
        yield Footing(area, area.top - above, area.bottom + below, movement.jump_height, needs)
    elif isinstance(thing, Spring):
        apex = min(thing.area.bottom - thing.height, area.top)
        yield Footing(area, area.bottom, area.bottom, area.bottom - apex, needs)
    elif isinstance(thing, ArenaGate) and build.may_have("wall_jump"):
        yield Footing(
            area.grown(WALL_REACH, 0), area.top, area.bottom, max(jump, movement.wall_jump_height), needs
        )
    elif isinstance(thing, Crumbling | ArenaGate):
        yield Footing(area._replace(top=area.top - 1, bottom=area.top), area.top - 1, area.top, jump, needs)
    if thing.can_be_struck and build.strikes_down:
        for strike in (skill.strike for skill in build.skills if skill.strike):
            above_it = area.grown((strike.height or air.size[0]) / 2, 0)._replace(top=area.top - strike.reach)
            # Early in the bounce, the jump from a ledge that was only just left still works.
            bounce = rules.combat.bounce_height
            early = -movement.leap(bounce) * movement.ledge_grace
            yield Footing(above_it, above_it.top, area.bottom, max(bounce, min(bounce, early) + jump), 0)


def _along(mover: Mover, rules: Rules, build: Build, needs: Mask, air: Airspace) -> Iterator[Footing]:
    movement, path = rules.movement, mover.path if len(mover.path) > 1 else mover.path * 2
    speed = sum(map(dist, path, path[1:])) / (mover.travel * TICK)
    is_level = len({y for _, y in path}) == 1
    drift = 0 if len({x for x, _ in path}) == 1 else speed
    jump = max(
        movement.jump_height, movement.wall_jump_height * (mover.solid and build.may_have("wall_jump"))
    )
    height = (sqrt(2 * movement.gravity * jump) + speed * (not is_level)) ** 2 / (2 * movement.gravity)
    for (x0, y0), (x1, y1) in pairwise(path):
        pieces = 1 if x0 == x1 or y0 == y1 else ceil(dist((x0, y0), (x1, y1)) / PIECE)
        stops = [(x0 + (x1 - x0) * n / pieces, y0 + (y1 - y0) * n / pieces) for n in range(pieces + 1)]
        for ends in pairwise(stops):
            swept = Rect.around(corner for x, y in ends for corner in mover.start.moved(x, y).corners)
            area = air.feet_touching(swept.grown(1 + WALL_REACH * mover.solid, 1))
            if not mover.solid:
                area = area._replace(bottom=swept.bottom - mover.start.height + STEP)
            sinking = speed * movement.lift_grace * (not is_level)
            yield Footing(area, area.top, area.bottom + sinking, height, needs, drift, crushes=mover.solid)
