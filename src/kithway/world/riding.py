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
    state, crowd = world.state, world.crowd
    world.grounds = {}
    if crowd is None or not (state.monsters or state.drops):
        return
    bodies = [monster.body for monster in state.monsters] + [drop.body for drop in state.drops]
    world.grounds, hard_cases = crowd.carry(bodies, world.terrain, world.clock)
    owners = {id(monster.body): monster for monster in state.monsters} if hard_cases else {}
    for body in hard_cases:
        monster, ground = owners.get(id(body)), world.ground_for(body)
        floats = monster is not None and world.breed_of(monster).flies
        if carry(body, crowd.movers.near(body), world, floats=floats).crushed:
            if monster:
                monster.hp = 0
            else:
                settle(body, ground)
