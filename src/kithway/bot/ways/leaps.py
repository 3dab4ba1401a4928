"""Ways of leaving the ground, and a stand-in hero who tries them before the real one does."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from math import inf

from kithway.bot.ways.ground import Ground, Spot
from kithway.world.chance import Chance
from kithway.world.combat.attributes import Stats
from kithway.world.commands import Commands
from kithway.world.hero.perils import face_perils, hazard_at, is_off_the_map
from kithway.world.hero.steering import move_hero, note_presses, steer_hero
from kithway.world.physics.body import Body
from kithway.world.physics.terrain import STEP
from kithway.world.simulation import resume
from kithway.world.state import Hero, WorldState
from kithway.world.units import TICK, ticks
from kithway.world.world import Loadout, World

FULL = 10_000
"""Ticks for which to hold the jump key, to get all of a jump's height."""

AT_PEAK = -inf
LONGEST_FLIGHT = ticks(12)
LONGEST_STALL = 6

keys = cache(Commands)
"""The commands with these keys held. Making them anew is a fifth of the cost of a rehearsal."""

Touch = Callable[[World], bool]
"""Whether the hero, where they now are, is near enough to something."""


@dataclass(frozen=True, slots=True)
class Leap:
    start: Spot
    aim: Spot
    hold: int = FULL
    """Ticks for which the jump key is held. With 0 the hero only walks off."""
    run_up: int = 0
    """Pixels to run before jumping; negative for leftwards."""
    down: bool = False
    """Drop through the platform underfoot."""
    sag: float | None = None
    """Jump again in the air on sinking this share of such a jump below the aim. None is never."""
    via: int | None = None
    """An x to keep to until clear of a ledge that is in the way."""
    turn: bool = False
    """Keep to `via` only until it is reached."""


@dataclass(frozen=True, slots=True)
class Flight:
    """A leap that came off."""

    commands: list[Commands]
    path: list[tuple[int, int]]
    """Where the hero is before each of the commands."""
    landing: Spot
    hurts: bool
    touches: int
    """For how many ticks the hero was near enough to what the leap is for."""


def braking_distance(world: World, body: Body) -> float:
    movement = world.rules.movement
    grip = movement.acceleration if body.grounded else movement.air_acceleration
    return body.vx * abs(body.vx) / (2 * grip) + body.vx * TICK / 2


def way_to(world: World, body: Body, x: int) -> int:
    """Which way to push, so as to come to rest at an x."""
    ahead = x - body.x
    if -1 <= ahead <= 1:
        return 0
    way = 1 if ahead > 0 else -1
    return way if (ahead - braking_distance(world, body)) * way > 0 else 0


def jump_on(hero: Hero) -> bool:
    """The jump key for getting as high as can be: held while rising, and pressed anew at the top."""
    return hero.body.vy < 0 or not hero.jump_held


def footwork(loadout: Loadout) -> Loadout:
    """A loadout without what only matters in a fight.

    A stand-in is given only this, and charts are kept by it. So whatever can change a leap, a field that
    is added later too, gets a chart of its own.
    """
    no_skills = (None,) * len(loadout.slots)
    return replace(loadout, stats=Stats(speed=loadout.stats.speed), slots=no_skills, ranks={}, damage_taken=1)


class StandIn:
    """A copy of the hero in a copy of the level with nobody else in it."""

    def __init__(self, real: World) -> None:
        sieges = {name: copy(siege) for name, siege in real.state.sieges.items()}
        state = WorldState(hero=_double(real.hero), chance=Chance(), sieges=sieges)
        self.world = resume(real.rules, real.level, real.layout, footwork(real.loadout), real.facts, state)

    def stand(self, spot: Spot) -> World:
        """Put it at rest on the ground."""
        world = self.world
        body = Body(spot.x, spot.y, *world.loadout.size, grounded=True)
        world.state.hero = Hero(id=world.hero.id, body=body, hp=1, mp=0, safe_ground=(spot.x, spot.y))
        world.hero.grace_until = world.clock + 2 + ticks(world.rules.movement.ledge_grace)
        return world

    def mimic(self, real: World) -> None:
        """Put it where the hero is, moving as they are."""
        self.world.state.hero, self.world.state.clock = _double(real.hero), real.clock

    def attempt(self, leap: Leap, ground: Ground, touch: Touch | None = None) -> Flight | None:
        """Leap from where it is. None if it does not come to stand on safe ground."""
        world, hero = self.world, self.world.hero
        body, pilot = hero.body, _Pilot(world, leap)
        commands: list[Commands] = []
        path: list[tuple[int, int]] = []
        hurt_at: list[int] = []
        touches = 0
        has_left = not (body.grounded and ground.at(body.x, body.y))
        while len(path) < LONGEST_FLIGHT:
            path.append((body.x, body.y))
            commands.append(pilot.steer())
            if self._step(commands[-1]):
                if body.x in hurt_at:
                    return None  # It is bouncing on the spot.
                hurt_at.append(body.x)
            touches += touch is not None and touch(world)
            if is_off_the_map(world, body):
                return None
            stretch = ground.at(body.x, body.y) if body.grounded else None
            if stretch and (has_left or stretch is not leap.start.stretch):
                landing = Spot(stretch, body.x, body.y)
                flight = Flight(commands, path, landing, bool(hurt_at), touches)
                return flight if self._stops(landing) else None
            has_left |= stretch is None
            if body.grounded and path[-LONGEST_STALL:].count((body.x, body.y)) == LONGEST_STALL:
                return None
        return None

    def _step(self, commands: Commands) -> bool:
        """The hero's part of a tick. Returns whether a hazard hurt."""
        world = self.world
        hero, body = world.hero, world.hero.body
        note_presses(world, commands)
        world.state.clock += 1
        steer_hero(world, commands)
        move_hero(world)
        if not (world.layout.hazards and hazard_at(world, body.box)) or is_off_the_map(world, body):
            return False
        hero.hp = unhurt = 1 << 30
        face_perils(world)
        return hero.hp < unhurt

    def _stops(self, landing: Spot) -> bool:
        body = self.world.hero.body
        while body.vx and body.grounded:
            self._step(keys())
        self.world.take_happenings()
        return body.grounded and landing.stretch.left <= body.x <= landing.stretch.right


class _Pilot:
    """Presses the keys for one leap."""

    def __init__(self, world: World, leap: Leap) -> None:
        self._world, self._leap = world, leap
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
        way = way_to(self._world, body, leap.aim.x if self._via is None else self._via)
        return keys(way, True, self._jump(), leap.down and body.grounded)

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
        jumps_left = movement.jumps - 1 - hero.air_jumps
        if leap.sag is None or jumps_left <= 0 or hero.body.vy <= 0:
            return False
        if hero.body.y < leap.aim.y + leap.sag * movement.air_jump_height:
            return False
        self._hold, self._has_jumped = FULL, True
        return True


def _double(hero: Hero) -> Hero:
    statuses = [copy(affliction) for affliction in hero.statuses]
    return replace(hero, body=copy(hero.body), statuses=statuses, cast=None, wanted_skill=None, rummage=None)
