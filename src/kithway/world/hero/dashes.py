"""The dash, which goes level through the air, and the dodge, a roll along the ground that no blow hits."""

from kithway.world.combat.damage import interrupt
from kithway.world.commands import Commands
from kithway.world.happenings import Dashed, Dodged
from kithway.world.physics.body import move
from kithway.world.state import Hero, Motion
from kithway.world.units import TICKS_PER_SECOND, ticks
from kithway.world.world import World


def try_to_dash(world: World, hero: Hero, commands: Commands) -> bool:
    movement, clock = world.rules.movement, world.clock
    is_ready = "dash" in world.loadout.abilities and not hero.dash_spent and clock >= hero.dashes_from
    if not (clock < hero.dash_wanted_until and is_ready):
        return False
    way = -hero.wall if hero.motion == "sliding" else commands.move or hero.facing
    _set_off(world, hero, "dashing", way, movement.dash_distance, movement.dash_seconds)
    hero.dash_spent, hero.dash_wanted_until = True, 0
    hero.dashes_from = hero.motion_ends + ticks(movement.dash_cooldown)
    world.report(Dashed())
    return True


def try_to_dodge(world: World, hero: Hero, commands: Commands) -> bool:
    movement, clock = world.rules.movement, world.clock
    is_ready = "dodge" in world.loadout.abilities and hero.body.grounded and clock >= hero.dodges_from
    if not (clock < hero.dodge_wanted_until and is_ready):
        return False
    way = commands.move or hero.facing
    _set_off(world, hero, "dodging", way, movement.dodge_distance, movement.dodge_seconds)
    hero.invulnerable_until = max(hero.invulnerable_until, hero.motion_ends)
    hero.dodges_from, hero.dodge_wanted_until = hero.motion_ends + ticks(movement.dodge_cooldown), 0
    world.report(Dodged())
    return True


def has_ended(world: World, hero: Hero) -> bool:
    """A roll ends at a ledge, so that it crosses no gap. A jump cuts short a dash along the ground."""
    if hero.motion == "dodging":
        is_cut_short = not hero.body.grounded
    else:
        is_cut_short = world.clock < min(hero.jump_wanted_until, hero.grace_until)
    return is_cut_short or world.clock >= hero.motion_ends


def come_out(world: World, hero: Hero, commands: Commands) -> None:
    """The hero keeps only the speed that they are steering for, so that they stop where they mean to."""
    movement = world.rules.movement
    speed = movement.run_speed if commands.run else movement.walk_speed
    hero.motion = "free"
    hero.body.vx = speed * commands.move if commands.move == hero.facing else 0.0


def move_dashing(world: World, hero: Hero) -> None:
    """A dash that clips a corner slips round it, above or below."""
    body, clearance = hero.body, world.clearance_of(hero.body)
    speed = body.vx
    move(body, clearance, gravity=0, top_speed=0)
    if not body.blocked:
        return
    here, ahead = clearance[body.x], clearance[body.x + hero.facing]
    for y in ahead.nearest_fits(body.y):
        is_near = 0 < abs(y - body.y) <= world.rules.movement.corner_correction
        if is_near and here.ceiling(body.y) <= y <= here.floor(body.y):
            body.y, body.vx, body.grounded = y, speed, False
            return


def _set_off(world: World, hero: Hero, motion: Motion, way: int, distance: int, seconds: float) -> None:
    body, lasts = hero.body, max(1, ticks(seconds))
    interrupt(world, hero)
    hero.motion, hero.motion_ends = motion, world.clock + lasts
    hero.facing, hero.rising, hero.drift, hero.kick_until = way, False, 0.0, 0
    body.vx, body.vy = way * distance * TICKS_PER_SECOND / lasts, 0.0
    # Starting from half a pixel, rounding cannot make it a pixel short.
    body.carry_x, body.carry_y, body.blocked = way / 2, 0.0, False
