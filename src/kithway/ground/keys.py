"""Which keys to hold for the simplest things."""

from functools import cache

from kithway.world.commands import Commands
from kithway.world.physics.body import Body
from kithway.world.state import Hero
from kithway.world.units import TICK
from kithway.world.world import World

keys = cache(Commands)
"""The commands with these keys held. Making them anew is a fifth of the cost of a rehearsal."""


def braking_distance(world: World, body: Body) -> float:
    movement = world.rules.movement
    grip = movement.acceleration if body.grounded else movement.air_acceleration
    return body.vx * abs(body.vx) / (2 * grip) + body.vx * TICK / 2


def way_to(world: World, body: Body, x: int) -> int:
    """Which way to push, so as to come to rest at an x."""
    ahead = x - body.x
    if -1 <= ahead <= 1:
        return 0
    way = 1 if ahead > 0 else -1
    return way if (ahead - braking_distance(world, body)) * way > 0 else 0


def jump_on(hero: Hero) -> bool:
    """The jump key for getting as high as can be: held while rising, and pressed anew at the top."""
    return hero.body.vy < 0 or not hero.jump_held
