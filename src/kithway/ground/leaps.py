"""Ways of leaving the ground, and the keys that make them."""

from dataclasses import dataclass
from math import inf

from kithway.ground.aids import Aid
from kithway.ground.keys import keys, way_to
from kithway.ground.stretches import Spot
from kithway.world.commands import Commands
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP
from kithway.world.units import TICK
from kithway.world.world import World

FULL = 10_000
"""Ticks for which to hold the jump key, to get all of a jump's height."""

AT_PEAK = -inf

KICK_BEFORE_PEAK = 0.05
"""Seconds. A kick any sooner wastes the rest of the last jump."""


@dataclass(frozen=True, slots=True)
class Leap:
    start: Spot
    aim: Spot
    hold: int = FULL
    """Ticks for which the jump key is held. With 0 the hero only walks off."""
    run_up: int = 0
    """Pixels to run before jumping; negative for leftwards."""
    down: bool = False
    """Drop through the platform underfoot, or with no `hold` through any that is landed on above the aim."""
    sag: float | None = None
    """Jump again in the air on sinking this share of such a jump below the aim. None is never."""
    via: int | None = None
    """An x to keep to until clear of a ledge that is in the way."""
    turn: bool = False
    """Keep to `via` only until it is reached."""
    dash: float | None = None
    """Dash at the peak of the last jump, or with 0 on sinking to the aim's height. None is never."""
    kick: int = 0
    """Kick from wall to wall until above the aim, beginning with the wall on this side."""
    aids: tuple[Aid, ...] = ()
    """Get onto each of these in turn. Every leg's jump is then found by trying, and none is given here."""
    past: Rect | None = None
    """With aids: what the hero must come near on the way."""
    exit: int | None = None
    """The leap is to end in this exit, and the aim is only a point beyond it."""


@dataclass(frozen=True, slots=True)
class Flight:
    """A leap that came off."""

    commands: list[Commands]
    path: list[tuple[int, int]]
    """Where the hero is before each of the commands."""
    landing: Spot
    """For a leap into an exit, this is its start."""
    hurts: bool
    touches: int
    """For how many ticks the hero was near enough to what the leap is for."""
    exit: int | None = None


class Pilot:
    """Presses the keys for one leap."""

    def __init__(self, world: World, leap: Leap, onto: Aid | None = None) -> None:
        """With `onto`, it steers for that aid in place of the aim."""
        self._world, self._leap, self._onto = world, leap, onto
        self._wall = leap.kick
        self._via = leap.via
        self._running_up = leap.run_up != 0
        self._hold = leap.hold
        self._has_jumped = False

    def steer(self) -> Commands:
        leap, body = self._leap, self._world.hero.body
        if self._running_up:
            way = 1 if leap.run_up > 0 else -1
            if (leap.start.x + leap.run_up - body.x) * way > 0 and not body.blocked:
                return keys(way, True)
            self._running_up = False
        if self._via is not None and self._is_past(self._via):
            self._via = None
        if self._wall and (self._has_jumped or not leap.hold) and (kick := self._kick()):
            return kick
        x = round(self._onto.target(self._world)[0]) if self._onto else leap.aim.x
        way = way_to(self._world, body, x if self._via is None else self._via)
        if leap.dash is not None and self._is_time_to_dash(leap.dash, x):
            return keys(way, True, dash=True)
        if leap.down and not leap.hold and body.grounded and body.y < leap.aim.y - STEP:
            return keys(0, True, not self._world.hero.jump_held, True)
        commands = keys(way, True, self._jump(), leap.down and body.grounded)
        return self._onto.grab(self._world, commands) if self._onto else commands

    def _kick(self) -> Commands | None:
        """None once the hero is high enough to make for the aim."""
        world, hero, leap = self._world, self._world.hero, self._leap
        body, gravity = hero.body, world.rules.movement.gravity
        self._wall = -hero.kicked_wall or self._wall
        peak = body.y - min(body.vy, 0) ** 2 / (2 * gravity)
        if peak < leap.aim.y - STEP and (leap.turn or (leap.aim.x - body.x) * self._wall >= 0):
            return None
        is_at_wall = hero.wall == self._wall and world.clock < hero.wall_until
        if is_at_wall and body.vy > -gravity * KICK_BEFORE_PEAK:
            self._hold = FULL
            return keys(self._wall, True, not hero.jump_held)
        return keys(self._wall, True, self._jump())

    def _is_time_to_dash(self, dash: float, x: int) -> bool:
        world, hero, leap = self._world, self._world.hero, self._leap
        body = hero.body
        has_a_jump_to_use = leap.sag is not None and hero.air_jumps < world.air_jumps
        if hero.dash_spent or hero.dash_held or has_a_jump_to_use or body.grounded or body.vy <= 0:
            return False
        return abs(x - body.x) > body.width and body.y + 2 * body.vy * TICK >= leap.aim.y + dash

    def _is_past(self, via: int) -> bool:
        leap, body = self._leap, self._world.hero.body
        if leap.turn:
            return abs(body.x - via) < body.width
        return body.y <= leap.aim.y if leap.aim.y < leap.start.y else body.y > leap.start.y + STEP

    def _jump(self) -> bool:
        leap, hero, movement = self._leap, self._world.hero, self._world.rules.movement
        if self._hold and not self._has_jumped:
            self._has_jumped = not hero.jump_held
            return self._has_jumped
        if hero.jump_held:
            self._hold -= 1
            return self._hold > 0 and hero.body.vy < 0
        jumps_left = self._world.air_jumps - hero.air_jumps
        if leap.sag is None or jumps_left <= 0 or hero.body.vy <= 0:
            return False
        if hero.body.y < leap.aim.y + leap.sag * movement.air_jump_height:
            return False
        self._hold, self._has_jumped = FULL, True
        return True
