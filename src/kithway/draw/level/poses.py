"""Which frame of which animation a fighter is in."""

from kithway.draw.sprites.figures import IDLE, Figure, Pose
from kithway.world.combat.guards import is_guarding
from kithway.world.monsters.patterns import crouch_of
from kithway.world.state import Fighter, Hero, Monster, SkillUse
from kithway.world.units import TICK
from kithway.world.world import World

_STANDING = 12
"""Slower than this, in pixels a second, a fighter is at rest."""


class Poses:
    """Remembers when each fighter began what it is doing, so that an animation starts at its first frame."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._began: dict[int, tuple[str, float]] = {}

    def begin(self, fighter: int, name: str) -> None:
        """For what can start again with no other animation between, as a second jump does."""
        self._began[fighter] = name, self._world.clock * TICK

    def forget(self, fighter: int) -> None:
        self._began.pop(fighter, None)

    def of(self, fighter: Fighter, figure: Figure, seconds: float) -> Pose:
        """Whatever a fighter does follows the world's clock, and stops with it. Only breathing goes on."""
        world, clock = self._world, self._world.clock
        name = _doing(world, fighter)
        if name != "stunned" and (pose := _timed_by_the_world(world, fighter, figure)):
            # A jump goes on from where it would be after an attack in the air. All else starts again.
            if name != "jump":
                self.forget(fighter.id)
            return pose
        now = seconds if name == IDLE else clock * TICK
        before, began = self._began.get(fighter.id, ("", now))
        if before != name:
            began = now
            self._began[fighter.id] = name, now
        animation = figure.animation(name)
        # With no `drop` of its own, a figure comes down on the last frame of its jump.
        if name == "drop" and not figure.has(name) and figure.has("jump"):
            return animation.poses[-1]
        if name == "jump" and figure.has(name):
            return animation.once(now - began)
        # So that a crowd does not march in step.
        phase = fighter.id * 0.37 if animation.loops and name in (IDLE, "move") else 0
        return animation.looped(now - began + phase)


def _timed_by_the_world(world: World, fighter: Fighter, figure: Figure) -> Pose | None:
    """For what has its start in the fighter's state."""
    if world.clock < fighter.flinches_until:
        left = (fighter.flinches_until - world.clock) * TICK
        return figure.animation("hurt").once(max(0, world.rules.combat.flinch - left))
    if fighter.cast and (pose := _casting(world, fighter.cast, figure)):
        return pose
    if isinstance(fighter, Hero) and (drinking := fighter.drinking):
        share = (world.clock - drinking.began) / (drinking.ends - drinking.began)
        return figure.animation("drink", "rummage").stretched(share)
    if isinstance(fighter, Monster) and (crouch := crouch_of(world, fighter)) is not None:
        return figure.animation("windup").stretched(crouch)
    if isinstance(fighter, Hero) and fighter.motion != "free":
        return _moving(world, fighter, figure)
    return None


def _doing(world: World, fighter: Fighter) -> str:
    body = fighter.body
    if world.clock < fighter.stunned_until:
        return "stunned"
    if not body.grounded and not (isinstance(fighter, Monster) and world.breed_of(fighter).flies):
        return "jump" if body.vy < 0 else "drop"
    if isinstance(fighter, Hero) and fighter.rummage:
        return "rummage"
    if abs(body.vx) > _STANDING and not body.blocked and not fighter.cast:
        return "run" if isinstance(fighter, Hero) and fighter.running else "move"
    return "guard" if isinstance(fighter, Monster) and is_guarding(world, fighter) else IDLE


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
