"""The sandbox's view of what really collides."""

import pygame
from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.world.physics.shapes import Point
from kithway.world.world import World

SOLID, PLATFORM, HAZARD, THING = "#FFFFFF", "#40E0FF", "#FF40FF", "#80A0FF"
HERO_BOX, MONSTER_BOX, BLOW = "#40FF40", "#FFE000", "#FF2020"


def draw_hit_boxes(canvas: Surface, lens: Lens, world: World) -> None:
    def trace(points: tuple[Point, ...], colour: str, closed: bool = True) -> None:
        if len(points) > 1:
            pygame.draw.lines(canvas, colour, closed, [lens.on_canvas(x, y) for x, y in points])

    layout, state, view = world.layout, world.state, world.view
    hazards = [hazard.shape for hazard in layout.hazards]
    for shapes, colour in ((layout.solids, SOLID), (layout.platforms, PLATFORM), (hazards, HAZARD)):
        for shape in shapes:
            if shape.id not in world.facts.absent and view.overlaps(shape.bounds.grown(1, 1)):
                trace(shape.points, colour, shape.closed)
    for thing in world.things_between(view.left, view.right):
        trace(thing.area_in(world).corners, THING)
    for thing in layout.blocks:
        if thing.block and thing.id not in world.facts.absent and thing.is_blocking(world):
            trace(thing.block.area.corners, PLATFORM if thing.block.one_way else SOLID)
    for mover in world.movers.all if world.movers else ():
        trace(mover.box_at(world.clock).corners, SOLID if mover.solid else PLATFORM)
    for monster in state.monsters:
        trace(monster.body.box.corners, MONSTER_BOX)
    trace(world.hero.body.box.corners, HERO_BOX)
    for blow in state.blows:
        trace(blow.box.corners, BLOW)
