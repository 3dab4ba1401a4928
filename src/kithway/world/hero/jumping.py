"""Leaving a foothold with a jump, whether that is the ground, a ladder or a wall."""

from kithway.world.happenings import Jumped
from kithway.world.state import Hero
from kithway.world.world import World


def start_jump(world: World, hero: Hero, height: float, *, in_air: bool = False) -> None:
    """A jump from a moving platform, or from one that has only just stopped, keeps the platform's speed."""
    body = hero.body
    body.vy, body.carry_y = world.rules.movement.leap(height), 0.0
    if not in_air and world.clock < hero.lift_until:
        hero.drift = hero.lift_x
        body.vx += hero.lift_x
        body.vy += min(0.0, hero.lift_y)
    hero.jump_wanted_until = hero.grace_until = hero.lift_until = 0
    hero.rising = True
    world.report(Jumped(in_air))
