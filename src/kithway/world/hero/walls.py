"""Sliding down a wall, and kicking off it."""

from kithway.world.commands import Commands
from kithway.world.hero.jumping import start_jump
from kithway.world.physics.body import Body
from kithway.world.physics.terrain import WALL, Clearance
from kithway.world.state import Hero
from kithway.world.units import ticks
from kithway.world.world import World

WALL_REACH = 4
"""A wall this many pixels away can still be kicked."""


def feel_for_walls(world: World, hero: Hero, commands: Commands) -> None:
    """Remember a wall that is in reach. A hero who falls while pushing against one slides down it."""
    body = hero.body
    if body.grounded:
        hero.motion = "free"
        return
    # A one-way mover is no wall, and the ground without it is quicker to ask.
    terrain = world.terrain_now if world.movers and world.movers.solid.all else world.terrain
    clearance = terrain.clearance_for(body.width, body.height)
    side = next((way for way in (hero.facing, -hero.facing) if _is_wall(clearance, body, way, WALL_REACH)), 0)
    if side:
        hero.wall, hero.wall_until = side, world.clock + 1 + ticks(world.rules.movement.ledge_grace)
    is_pressing = side != 0 and commands.move == side and _is_wall(clearance, body, side, 1)
    hero.motion = "sliding" if is_pressing and body.vy > 0 else "free"


def try_to_kick(world: World, hero: Hero) -> bool:
    """A second kick from the same side works only lower down, so that one wall alone cannot be climbed."""
    body, movement = hero.body, world.rules.movement
    if world.clock >= hero.wall_until or (hero.kicked_wall == hero.wall and body.y < hero.kicked_at):
        return False
    hero.motion, hero.facing, hero.wall_until, hero.drift = "free", -hero.wall, 0, 0.0
    hero.kicked_wall, hero.kicked_at = hero.wall, body.y
    hero.kick_until = world.clock + ticks(movement.wall_kick_seconds)
    body.vx = -hero.wall * movement.wall_kick_speed
    start_jump(world, hero, movement.wall_jump_height)
    return True


def _is_wall(clearance: Clearance, body: Body, side: int, reach: int) -> bool:
    """The map's own sides do not count, nor does a slope or a ledge that is lower than the knees."""
    here = clearance[body.x]
    for x in range(body.x + side, body.x + side * (reach + 1), side):
        column = clearance[x]
        if (
            column is not here
            and column is not WALL
            and not column.fits_between(body.y - body.height // 4, body.y)
        ):
            return True
    return False
