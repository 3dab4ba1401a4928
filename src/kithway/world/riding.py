"""The step in which moving ground takes the hero, the monsters and the drops along."""

from kithway.world.hero.perils import return_to_safe_ground
from kithway.world.physics.body import settle
from kithway.world.physics.carrying import carry
from kithway.world.units import ticks
from kithway.world.world import World


def carry_hero(world: World) -> None:
    hero = world.hero
    if not (world.movers and (near := world.movers.near(hero.body))):
        return
    rides, crushed = carry(hero.body, near, world, floats=hero.motion == "climbing")
    if crushed:
        return_to_safe_ground(world)
    elif rides and any(velocity := rides.velocity_at(world.clock)):
        hero.lift_x, hero.lift_y = velocity
        hero.lift_until = world.clock + 1 + ticks(world.rules.movement.lift_grace)


def carry_others(world: World) -> None:
    """A monster that is crushed is defeated. A drop is only squeezed out, as the story may need it."""
    if not world.movers:
        return
    near_to = world.movers.near
    for monster in world.state.monsters:
        body = monster.body
        if (near := near_to(body)) and carry(body, near, world, floats=world.breed_of(monster).flies).crushed:
            monster.hp = 0
    for drop in world.state.drops:
        body = drop.body
        if (near := near_to(body)) and carry(body, near, world).crushed:
            settle(body, world.terrain_now.clearance_for(body.width, body.height))
