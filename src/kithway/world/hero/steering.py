"""Turns the player's commands into the hero's movement and attacks.

The hero is in one way of moving at a time, their `motion`. Walking and jumping are here, and the others are
in `ladders`, `walls` and `dashes`. A press counts for a moment after it is made, and a foothold for a moment
after it is lost.
"""

from kithway.world.combat.casting import advance_cast, is_dashing
from kithway.world.combat.potions import drink_on
from kithway.world.combat.statuses import pulse_statuses
from kithway.world.commands import Commands
from kithway.world.happenings import Landed
from kithway.world.hero import dashes, ladders, walls
from kithway.world.hero.attacks import note_attack_presses, try_to_attack
from kithway.world.hero.jumping import start_jump
from kithway.world.physics.body import drop_through, lands_within, move
from kithway.world.state import Hero
from kithway.world.units import TICK, TICKS_PER_SECOND, ticks
from kithway.world.world import World

FLINCH_GRIP = 0.25
"""How much of the usual braking slows a hero who has been thrown back."""

DRINKING_PACE = 0.35


def note_presses(world: World, commands: Commands) -> None:
    """Remember what was pressed. This runs during hit-stop too, so that no press is lost to it."""
    hero = world.hero
    wanted_until = world.clock + 1 + max(1, ticks(world.rules.movement.jump_buffer))
    if commands.jump and not hero.jump_held:
        hero.jump_wanted_until = wanted_until
    if commands.dash and not hero.dash_held:
        hero.dash_wanted_until = wanted_until
    if commands.dodge and not hero.dodge_held:
        hero.dodge_wanted_until = wanted_until
    hero.jump_held, hero.dash_held, hero.dodge_held = commands.jump, commands.dash, commands.dodge
    hero.interact_wanted |= commands.interact and not hero.interact_held
    hero.interact_held = commands.interact
    note_attack_presses(world, hero, commands)


def steer_hero(world: World, commands: Commands) -> None:
    hero = world.hero
    if hero.statuses:
        pulse_statuses(world, hero)
    stats = world.stats_of(hero)
    hero.mp = max(0.0, min(stats.max_mp, hero.mp + stats.mp_per_second * TICK))

    if not world.can_act(hero):
        hero.motion = "free"
        hero.body.vx = _towards(hero.body.vx, 0, world.rules.movement.acceleration * FLINCH_GRIP * TICK)
        return
    if hero.drinking:
        _walk(world, hero, commands, stats.pace * (DRINKING_PACE if hero.body.grounded else 1))
        drink_on(world, hero.drinking)
        return
    if hero.cast:
        advance_cast(world, hero, hero.cast)
    if is_dashing(world, hero):
        hero.motion, hero.rising = "free", False
        return
    if hero.motion in ("dashing", "dodging"):
        if not dashes.has_ended(world, hero):
            return
        dashes.come_out(world, hero, commands)
    if dashes.try_to_dodge(world, hero, commands) or dashes.try_to_dash(world, hero, commands):
        return
    if hero.motion == "climbing" or ladders.try_to_climb(world, hero, commands):
        ladders.steer_on_ladder(world, hero, commands)
    else:
        _walk(world, hero, commands, stats.pace)
        if "wall_jump" in world.loadout.abilities:
            walls.feel_for_walls(world, hero, commands)
        _jump(world, hero, commands)
    try_to_attack(world, hero, commands)


def move_hero(world: World) -> None:
    hero, movement = world.hero, world.rules.movement
    body = hero.body
    was_grounded, speed = body.grounded, body.vy
    was_climbing = hero.motion == "climbing"
    if was_climbing:
        ladders.move_on_ladder(world, hero)
    elif hero.motion == "dashing":
        dashes.move_dashing(world, hero)
    else:
        gravity = 0 if is_dashing(world, hero) else movement.gravity
        top_speed = movement.wall_slide_speed if hero.motion == "sliding" else movement.fall_speed
        move(body, world.clearance_of(body), gravity, top_speed, movement.corner_correction)
    if body.blocked and not body.vx:
        hero.drift, hero.kick_until = 0.0, 0
    if body.grounded:
        body.vx -= hero.drift
        if hero.motion != "dashing":
            hero.regain_footing()
        hero.grace_until = world.clock + 2 + ticks(movement.ledge_grace)
        if not (was_grounded or was_climbing):
            world.report(Landed(speed))


def _towards(value: float, target: float, step: float) -> float:
    return float(min(value + step, target) if value < target else max(value - step, target))


def _walk(world: World, hero: Hero, commands: Commands, pace: float) -> None:
    movement, body = world.rules.movement, hero.body
    hero.running = commands.run and commands.move != 0
    if world.clock < hero.kick_until:
        return
    speed = (movement.run_speed if commands.run else movement.walk_speed) * pace
    if hero.cast and body.grounded:
        speed *= world.rules.skills[hero.cast.skill].mobility
    if commands.move and (hero.cast is None or world.clock >= hero.cast.recovers):
        hero.facing = commands.move
    acceleration = movement.acceleration if body.grounded else movement.air_acceleration
    if commands.move * hero.drift < 0:
        hero.drift = _towards(hero.drift, 0, acceleration * TICK)
    body.vx = _towards(body.vx, commands.move * speed + hero.drift, acceleration * TICK)


def _jump(world: World, hero: Hero, commands: Commands) -> None:
    movement, body = world.rules.movement, hero.body
    if hero.rising and not commands.jump and body.vy < 0:
        body.vy *= movement.jump_cut
    hero.rising &= commands.jump and body.vy < 0

    if world.clock >= hero.jump_wanted_until:
        return
    if commands.down and drop_through(body, world.clearance_of(body)):
        # A platform that is sinking must not catch the hero again.
        body.vy = max(body.vy, hero.lift_y + TICKS_PER_SECOND if world.clock < hero.lift_until else 0.0)
        hero.jump_wanted_until = hero.grace_until = 0
        return
    if world.clock < hero.grace_until and movement.jumps > 0:
        start_jump(world, hero, movement.jump_height)
    elif _is_about_to_land(world, hero) or walls.try_to_kick(world, hero):
        return
    elif hero.air_jumps < world.air_jumps:
        hero.air_jumps += 1
        start_jump(world, hero, movement.air_jump_height, in_air=True)


def _is_about_to_land(world: World, hero: Hero) -> bool:
    """A press just before landing means a full jump from the ground, and should not spend the second."""
    body = hero.body
    ticks_left = hero.jump_wanted_until - world.clock - 1
    return lands_within(body, world.clearance_of(body), body.vy * TICK * ticks_left)
