"""Which frame of which animation a fighter is in."""

from kithway.draw.sprites.figures import Figure, Pose
from kithway.world.state import Fighter, Hero, Monster, SkillUse
from kithway.world.units import TICK
from kithway.world.world import World

_STANDING = 12
"""Slower than this, in pixels a second, a fighter is at rest."""


def pose_of(world: World, fighter: Fighter, figure: Figure, seconds: float) -> Pose:
    """Whatever a fighter does follows the world's clock, and stops with it. Only breathing goes on."""
    body, clock = fighter.body, world.clock
    # So that a crowd does not march in step.
    phase = fighter.id * 0.37
    now = clock * TICK + phase
    if clock < fighter.stunned_until:
        return figure.animation("stunned").looped(now)
    if clock < fighter.flinches_until:
        left = (fighter.flinches_until - clock) * TICK
        return figure.animation("hurt").once(max(0, world.rules.combat.flinch - left))
    if fighter.cast and (pose := _casting(world, fighter.cast, figure)):
        return pose
    if isinstance(fighter, Hero) and fighter.motion != "free":
        return _moving(world, fighter, figure)
    if not body.grounded and not (isinstance(fighter, Monster) and world.breed_of(fighter).flies):
        return figure.animation("jump" if body.vy < 0 else "drop").looped(now)
    if isinstance(fighter, Hero) and fighter.rummage:
        return figure.animation("rummage").looped((clock - fighter.rummage.began) * TICK)
    if abs(body.vx) > _STANDING and not body.blocked and not fighter.cast:
        return figure.animation("run" if isinstance(fighter, Hero) and fighter.running else "move").looped(
            now
        )
    return figure.idle.looped(seconds + phase)


def wound_up(cast: SkillUse, clock: int) -> float:
    """How much of a wind-up has passed, from 0 to 1."""
    return min(1, (clock - cast.began) / max(1, cast.fires - cast.began))


def _moving(world: World, hero: Hero, figure: Figure) -> Pose:
    movement = world.rules.movement
    if hero.motion == "climbing":
        # The hands move with the rungs, and stop with them.
        return figure.animation("climb").looped(abs(hero.body.y + hero.body.x) / movement.climb_speed)
    if hero.motion == "sliding":
        return figure.animation("wall_slide").looped(world.clock * TICK)
    name, seconds = (
        ("dash", movement.dash_seconds) if hero.motion == "dashing" else ("dodge", movement.dodge_seconds)
    )
    share = 1 - (hero.motion_ends - world.clock) * TICK / max(TICK, seconds)
    return figure.animation(name).stretched(max(0, share))


def _casting(world: World, cast: SkillUse, figure: Figure) -> Pose | None:
    name, clock = world.rules.skills[cast.skill].animation, world.clock
    if clock < cast.fires:
        return figure.animation(f"{name}_windup", "windup").stretched(wound_up(cast, clock))
    animation, elapsed = figure.animation(name, "attack"), (clock - cast.fires) * TICK
    if (cast.recovers - cast.fires) * TICK > animation.seconds:
        # A gallop or a spin goes round for as long as the skill lasts.
        return animation.looped(elapsed) if clock < cast.recovers else None
    return animation.once(elapsed * max(1, animation.seconds / (max(1, cast.ends - cast.fires) * TICK)))
