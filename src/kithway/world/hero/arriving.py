"""Where a hero who comes from another level on foot is put down."""

from kithway.world.hero.ladders import ladder_at
from kithway.world.hero.perils import hazard_at
from kithway.world.objects.uses import Destination
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import STEP
from kithway.world.world import World

WIDTHS_TO_A_LEDGE = 4
"""How far aside a hero who comes up through a hole is helped, in widths of their body."""


def put_down(world: World, way: Destination) -> None:
    """Move the hero, whose place is still the one in the level that they left. They keep their speed."""
    hero, movement = world.hero, world.rules.movement
    body = hero.body
    speed, was_grounded = (body.vx, body.vy), body.grounded
    world.put(body, *_point_of_arrival(world, body, way), grounded=False)
    body.vx, body.vy = speed
    body.blocked, hero.rummage, hero.kicked_wall = False, None, 0
    if hero.motion == "climbing" and ladder_at(world, body) is None:
        hero.motion = "free"
    if way.side == "top" and hero.motion != "climbing" and not _has_floor(world, body.x, body.y):
        # Without help, most jumps up through a hole would end in falling straight back.
        if ledge := _nearest_ledge(world, body):
            body.x, body.y = ledge
        else:
            body.vy = min(body.vy, movement.leap(movement.jump_height))
            hero.rising, hero.air_jumps = False, 0
    floor = world.clearance_of(body)[body.x].floor(body.y)
    if was_grounded and body.vy >= 0 and floor - body.y <= STEP:
        body.y, body.grounded = floor, True
    x, y = (body.x, floor) if _has_floor(world, body.x, body.y) else world.entrance
    hero.safe_ground = round(x), round(y)


def is_blocked(world: World, body: Body, way: Destination) -> bool:
    """Whether something solid, such as a shut door, is on this side of the seam that a body crosses."""
    if way.shift is None:
        return False
    x, y = map(round, _point_of_arrival(world, body, way))
    clearance = world.terrain.clearance_for(body.width, body.height)
    return not any(clearance[x + aside].fits_between(y - STEP, y + STEP) for aside in (0, -STEP, STEP))


def _point_of_arrival(world: World, body: Body, way: Destination) -> Point:
    layout = world.layout
    if way.shift is None:
        return (
            layout.start
            if way.entrance is None
            else _on_its_floor(world, layout.entrances[way.entrance].foot)
        )
    x, y, bounds = body.x + way.shift[0], body.y + way.shift[1], layout.bounds
    match way.side:
        case "left":
            return bounds.right - body.width + body.width // 2, y
        case "right":
            return bounds.left + body.width // 2, y
        case "top":
            return x, bounds.bottom - 1
    return x, y


def _on_its_floor(world: World, point: Point) -> Point:
    """A point that is sunk a little into a platform was meant to be on it."""
    x, y = point
    floor = world.terrain.ground_below(x, y - STEP)
    return (x, y) if floor is None else (x, min(y, floor))


def _has_floor(world: World, x: int, y: int) -> bool:
    body = world.hero.body
    floor = world.clearance_of(body)[x].floor(y)
    return floor <= world.layout.bounds.bottom and not hazard_at(
        world, Rect.standing(x, floor, body.width, 2)
    )


def _nearest_ledge(world: World, body: Body) -> tuple[int, int] | None:
    """Ground that a jump would reach, by going straight up and then aside through open air."""
    clearance, facing = world.clearance_of(body), world.hero.facing
    highest = max(clearance[body.x].ceiling(body.y), body.y - world.rules.movement.jump_height)
    for y in range(body.y, highest - 1, -STEP // 2):
        for way in (facing, -facing):
            footing = 0
            for x in range(body.x, body.x + way * WIDTHS_TO_A_LEDGE * body.width, way):
                if not clearance[x].fits(y):
                    break
                footing = footing + 1 if _has_floor(world, x, y) else 0
                if footing > body.width // 2:
                    return x, clearance[x].floor(y)
    return None
