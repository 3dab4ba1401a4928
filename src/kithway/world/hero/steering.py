"""Turns the player's commands into the hero's movement and attacks."""

from kithway.world.combat.casting import advance_cast, begin_cast, is_dashing, is_ready
from kithway.world.combat.statuses import pulse_statuses
from kithway.world.commands import Commands
from kithway.world.happenings import Jumped, Landed
from kithway.world.physics.body import drop_through, lands_within, move
from kithway.world.state import Hero
from kithway.world.units import TICK, ticks
from kithway.world.world import World

FLINCH_GRIP = 0.25
"""How much of the usual braking slows a hero who has been thrown back."""


def note_presses(world: World, commands: Commands) -> None:
    """Remember what was pressed. This runs during hit-stop too, so that no press is lost to it."""
    hero = world.hero
    if commands.jump and not hero.jump_held:
        hero.jump_wanted_until = world.clock + 1 + max(1, ticks(world.rules.movement.jump_buffer))
    hero.jump_held = commands.jump
    hero.interact_wanted |= commands.interact and not hero.interact_held
    hero.interact_held = commands.interact

    # Only a fresh press waits for its turn, or one tap would outlast a quick skill and use it twice.
    pressed = _slotted(world, commands) if commands.skill != hero.skill_held else None
    if pressed is None and commands.attack and not hero.attack_held:
        is_skill_waiting = _waiting(world, hero) not in (None, world.loadout.attack)
        pressed = None if is_skill_waiting else world.loadout.attack
    hero.attack_held, hero.skill_held = commands.attack, commands.skill
    if pressed:
        hero.wanted_skill = pressed
        hero.skill_wanted_until = world.clock + 1 + max(1, ticks(world.rules.combat.attack_buffer))


def steer_hero(world: World, commands: Commands) -> None:
    hero = world.hero
    if hero.statuses:
        pulse_statuses(world, hero)
    stats = world.stats_of(hero)
    hero.mp = max(0.0, min(stats.max_mp, hero.mp + stats.mp_per_second * TICK))

    if not world.can_act(hero):
        hero.body.vx = _towards(hero.body.vx, 0, world.rules.movement.acceleration * FLINCH_GRIP * TICK)
        return
    if hero.cast:
        advance_cast(world, hero, hero.cast)
    if is_dashing(world, hero):
        hero.rising = False
        return
    _walk(world, hero, commands, stats.pace)
    _jump(world, hero, commands)
    _attack(world, hero, commands)


def move_hero(world: World) -> None:
    hero, movement = world.hero, world.rules.movement
    body = hero.body
    was_grounded, speed = body.grounded, body.vy
    gravity = 0 if is_dashing(world, hero) else movement.gravity
    move(body, world.clearance_of(body), gravity, movement.fall_speed, movement.corner_correction)
    if body.grounded:
        hero.air_jumps = 0
        hero.grace_until = world.clock + 2 + ticks(movement.ledge_grace)
        if not was_grounded:
            world.report(Landed(speed))


def _towards(value: float, target: float, step: float) -> float:
    return float(min(value + step, target) if value < target else max(value - step, target))


def _walk(world: World, hero: Hero, commands: Commands, pace: float) -> None:
    movement, body = world.rules.movement, hero.body
    hero.running = commands.run and commands.move != 0
    speed = (movement.run_speed if commands.run else movement.walk_speed) * pace
    if hero.cast and body.grounded:
        speed *= world.rules.skills[hero.cast.skill].mobility
    if commands.move and (hero.cast is None or world.clock >= hero.cast.recovers):
        hero.facing = commands.move
    acceleration = movement.acceleration if body.grounded else movement.air_acceleration
    body.vx = _towards(body.vx, commands.move * speed, acceleration * TICK)


def _jump(world: World, hero: Hero, commands: Commands) -> None:
    movement, body = world.rules.movement, hero.body
    if hero.rising and not commands.jump and body.vy < 0:
        body.vy *= movement.jump_cut
    hero.rising &= commands.jump and body.vy < 0

    if world.clock >= hero.jump_wanted_until:
        return
    if commands.down and drop_through(body, world.clearance_of(body)):
        hero.jump_wanted_until = hero.grace_until = 0
        return
    from_ground = world.clock < hero.grace_until and movement.jumps > 0
    if not from_ground and (hero.air_jumps >= movement.jumps - 1 or _is_about_to_land(world, hero)):
        return
    body.vy = movement.leap(movement.jump_height if from_ground else movement.air_jump_height)
    body.carry_y = 0.0
    hero.air_jumps += not from_ground
    hero.jump_wanted_until = hero.grace_until = 0
    hero.rising = True
    world.report(Jumped(in_air=not from_ground))


def _is_about_to_land(world: World, hero: Hero) -> bool:
    """A press just before landing means a full jump from the ground, and should not spend the second."""
    body = hero.body
    ticks_left = hero.jump_wanted_until - world.clock - 1
    return lands_within(body, world.clearance_of(body), body.vy * TICK * ticks_left)


def _slotted(world: World, commands: Commands) -> str | None:
    return None if commands.skill is None else world.loadout.slots[commands.skill]


def _waiting(world: World, hero: Hero) -> str | None:
    return hero.wanted_skill if world.clock < hero.skill_wanted_until else None


def _attack(world: World, hero: Hero, commands: Commands) -> None:
    attack, skills = world.loadout.attack, world.rules.skills
    hero.wanted_skill = _waiting(world, hero)
    wanted = (_slotted(world, commands), hero.wanted_skill, attack if commands.attack else None)
    skill = next((name for name in wanted if name and is_ready(world, hero, skills[name])), None)
    # A skill may cut short the recovery of a plain attack.
    cuts_in = hero.cast and hero.cast.skill == attack != skill and world.clock >= hero.cast.recovers
    if skill and (hero.cast is None or cuts_in):
        hero.facing = commands.move or hero.facing
        if hero.wanted_skill in (skill, attack):
            hero.wanted_skill = None
        begin_cast(world, hero, skills[skill])
