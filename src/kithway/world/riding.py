"""The step in which moving ground takes the hero, the monsters and the drops along."""

from kithway.world.hero.perils import return_to_safe_ground
from kithway.world.physics.body import settle
from kithway.world.physics.carrying import carry
from kithway.world.world import World


def carry_hero(world: World) -> None:
    body = world.hero.body
    if world.movers and (near := world.movers.near(body)) and carry(body, near, world).crushed:
        return_to_safe_ground(world)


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
