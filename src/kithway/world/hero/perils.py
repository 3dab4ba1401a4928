"""Hazards and pits, and the safe ground that the hero returns to."""

from kithway.world.combat.damage import hurt, interrupt, throw_back
from kithway.world.happenings import Fell
from kithway.world.layout import HazardShape
from kithway.world.objects.travel.exit import Exit
from kithway.world.physics.body import Body, is_at_edge
from kithway.world.physics.shapes import Point, Rect
from kithway.world.units import ticks
from kithway.world.world import World

HAZARD_BOUNCE = 66


def hazard_at(world: World, box: Rect) -> HazardShape | None:
    for hazard in world.layout.hazards_by_x.near(box.left, box.right):
        if hazard.shape.id not in world.facts.absent and hazard.shape.touches(box):
            return hazard
    return None


def is_off_the_map(world: World, body: Body) -> bool:
    return body.y - body.height > world.layout.bounds.bottom


def face_perils(world: World) -> None:
    hero, combat = world.hero, world.rules.combat
    body = hero.body
    if is_off_the_map(world, body):
        return_to_safe_ground(world)
    elif hazard_at(world, body.box.grown(body.width, 0)) is None:
        if body.grounded and _is_firm_ground(world, body):
            hero.safe_ground = body.x, body.y
    elif world.clock >= hero.invulnerable_until and (hazard := hazard_at(world, body.box)):
        hurt(world, hero, combat.hazard_damage if hazard.damage is None else hazard.damage)
        throw_back(world, hero, body.vx / 2)
        body.vy = world.rules.movement.leap(HAZARD_BOUNCE * world.scale)
        hero.air_jumps = 0


def _is_firm_ground(world: World, body: Body) -> bool:
    """Away from any edge, and out of the way of anything that moves, shuts or gives way."""
    if world.movers and world.movers.near(body):
        return False
    around = body.box.grown(body.width, 1)
    if any(thing.area.overlaps(around) for thing in world.layout.unfirm_by_x.near(around.left, around.right)):
        return False
    clearance = world.terrain.clearance_for(body.width, body.height)
    return not is_at_edge(body, clearance, -1) and not is_at_edge(body, clearance, 1)


def put_back(world: World, place: Point) -> None:
    body = world.hero.body
    world.put(body, *place)
    for thing in world.things_between(body.box.left, body.box.right):
        if isinstance(thing, Exit):
            thing.receive(world)


def return_to_safe_ground(world: World) -> None:
    """After a fall off the map, or being crushed."""
    hero, combat = world.hero, world.rules.combat
    x, y = hero.safe_ground
    # The ground may have been an object whose condition has since ceased to hold.
    still_there = world.terrain.clearance_for(*world.loadout.size)[x].floor(y) == y
    put_back(world, (x, y) if still_there else world.entrance)
    interrupt(world, hero)
    hero.motion = "free"
    hurt(world, hero, int(world.stats_of(hero).max_hp * combat.pit_damage))
    hero.invulnerable_until = world.clock + ticks(combat.invulnerability)
    hero.flinches_until = world.clock + ticks(max(combat.flinch, combat.pit_pause))
    world.report(Fell())
