"""A stand-in hero, who tries a leap before the real one does."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from math import inf

from kithway.ground.aids import Aid, Moments, wait_for
from kithway.ground.crossings import Reach, hops
from kithway.ground.keys import keys
from kithway.ground.leaps import Flight, Leap, Pilot
from kithway.ground.stretches import Ground, Spot, lone_spot
from kithway.world.chance import Chance
from kithway.world.combat.attributes import Stats
from kithway.world.commands import Commands
from kithway.world.happenings import Fell, Used
from kithway.world.hero.perils import face_perils, hazard_at, is_off_the_map
from kithway.world.objects.ground.spring import Spring
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import STEP
from kithway.world.simulation import rehearse, resume
from kithway.world.state import Hero, WorldState
from kithway.world.units import ticks
from kithway.world.world import Loadout, World

LONGEST_FLIGHT = ticks(12)
LONGEST_STALL = 6

TIME_TO_PRESS = 2
"""Ticks: one to see that a thing is in reach, and one for the key to act."""

Touch = Callable[[World], bool]
"""Whether the hero, where they now are, is near enough to something."""


def for_moving(loadout: Loadout) -> Loadout:
    """A loadout without what only matters in a fight.

    A stand-in is given only this, and charts are kept by it. So whatever can change a leap, a field that
    is added later too, gets a chart of its own.
    """
    no_skills = (None,) * len(loadout.slots)
    return replace(loadout, stats=Stats(speed=loadout.stats.speed), slots=no_skills, ranks={}, damage_taken=1)


@dataclass(slots=True)
class _Trial:
    """What has happened so far in one attempt."""

    ground: Ground
    touch: Touch | None
    commands: list[Commands] = field(default_factory=list)
    path: list[tuple[int, int]] = field(default_factory=list)
    hurt_at: tuple[int, ...] = ()
    touches: int = 0
    lowest: float = inf
    landing: Spot | None = None
    exit: int | None = None


class StandIn:
    """A copy of the hero in a copy of the level with nobody else in it, and nothing crumbled."""

    def __init__(self, real: World) -> None:
        layout = real.layout
        sieges = {name: copy(siege) for name, siege in real.state.sieges.items()}
        self._lasting = {
            id: s for id, s in real.state.things.items() if not layout.things_by_id[id].moves_hero
        }
        state = WorldState(
            hero=_double(real.hero), chance=Chance(), sieges=sieges, things=dict(self._lasting)
        )
        self.world = resume(real.rules, real.level, layout, for_moving(real.loadout), real.facts, state)
        self.reach = Reach(self.world)
        self.ticks_tried = 0
        self._is_in_general = False
        """It was put at rest, and not just where a hero is."""
        self._dead_ends: dict[Hashable, list[tuple[Rect, int]]] = {}
        """By leg: where each failed one went, and how often it met ground that is to be avoided."""
        self._can_be_thrown_up = layout.hazards or any(isinstance(thing, Spring) for thing in layout.things)
        self._is_lively = any(thing.moves_hero or thing.mover for thing in layout.things)

    def stand(self, spot: Spot) -> World:
        """Put it at rest on the ground."""
        world = self.world
        body = Body(spot.x, spot.y, *world.loadout.size, grounded=True)
        world.state.hero = Hero(id=world.hero.id, body=body, hp=1, mp=0, safe_ground=(spot.x, spot.y))
        world.hero.grace_until = world.clock + 2 + ticks(world.rules.movement.ledge_grace)
        self._put_things({})
        self._is_in_general = True
        return world

    def mimic(self, real: World) -> None:
        """Put it where the hero is, moving as they are."""
        state = self.world.state
        state.hero, state.clock, state.began = _double(real.hero), real.clock, real.state.began
        self._put_things(real.state.things)
        self._is_in_general = False

    def attempt(
        self, leap: Leap, ground: Ground, touch: Touch | None = None, *, to_aim: bool = False
    ) -> Flight | None:
        """Leap from where it is. None if it does not come to stand on safe ground, or to the leap's exit.

        With `to_aim`, no other landing is wanted, so it gives up on falling too far below the aim.
        """
        trial = _Trial(ground, touch or (_is_near(leap) if leap.past else None))
        if to_aim and not (leap.aids or leap.kick or self._can_be_thrown_up):
            trial.lowest = leap.aim.stretch.area.bottom + self.reach.height
        if leap.aids:
            has_come_off = self._board(leap, trial) and self._ride(leap.aids[-1], leap, trial, None)
        else:
            has_come_off = self._fly(leap, trial)
        if not has_come_off:
            return None
        landing = trial.landing or leap.start
        return Flight(trial.commands, trial.path, landing, bool(trial.hurt_at), trial.touches, trial.exit)

    def can_board(self, leap: Leap, ground: Ground) -> bool:
        """Whether it gets from where it is onto the last of the leap's aids."""
        return self._board(leap, _Trial(ground, None))

    def _board(self, leap: Leap, trial: _Trial) -> bool:
        on = next((aid for aid in reversed(leap.aids) if aid.has_hero(self.world)), None)
        for onto in leap.aids[leap.aids.index(on) + 1 :] if on else leap.aids:
            if not (self._ride(on, leap, trial, onto) if on else self._leave(None, leap, trial, onto)):
                return False
            on = onto
        return True

    def _ride(self, aid: Aid, leap: Leap, trial: _Trial, onto: Aid | None) -> bool:
        """A leg from an aid that has failed is not tried again from anywhere that it went by.

        Between two platforms it is, since they may meet in another round.
        """
        if not self._is_in_general or (aid.period and onto and onto.period):
            return self._leave(aid, leap, trial, onto)
        ground, body, boarded = trial.ground, self.world.hero.body, len(trial.path)
        leg, at = (ground, aid, onto or (leap.aim[1:], leap.past, leap.exit)), (body.x, body.y)
        for ridden, times_avoided in self._dead_ends.get(leg, ()):
            if ridden.nearest(*at) == at:
                ground.times_avoided += times_avoided
                return False
        before = ground.times_avoided
        if self._leave(aid, leap, trial, onto):
            return True
        ridden = Rect.around([at, *trial.path[boarded:]]).grown(body.width, body.width)
        self._dead_ends.setdefault(leg, []).append((ridden, ground.times_avoided - before))
        return False

    def _leave(self, aid: Aid | None, leap: Leap, trial: _Trial, onto: Aid | None) -> bool:
        """One leg: from an aid or the ground, onto another aid or to the leap's end."""
        world, body = self.world, self.world.hero.body
        aim: Point = (leap.past.centre_x, leap.past.bottom) if leap.past else (leap.aim.x, leap.aim.y)
        towards, wait = (onto.area.nearest(body.x, body.y), onto.period) if onto else (aim, 0)
        moments = Moments(2 * body.width) if wait or (aid and aid.period) else None
        for commands in aid.ride(world, towards, wait) if aid else wait_for(wait * body.grounded):
            if commands is None:
                end = aim if trial.touches < TIME_TO_PRESS else leap.aim[1:]
                if moments and not moments.is_worth_trying(
                    (body.x, body.y), onto.target(world) if onto else end
                ):
                    continue
                if any(self._try(hop, leap, trial, onto) for hop in self._hops(leap, trial, onto)):
                    return True
            elif not self._step(commands, trial) or trial.exit is not None:
                return onto is None and leap.exit is not None and trial.exit == leap.exit
        return False

    def _hops(self, leap: Leap, trial: _Trial, onto: Aid | None) -> Iterator[Leap]:
        hero, body = self.world.hero, self.world.hero.body
        stretch = trial.ground.at(body.x, body.y) if body.grounded else None
        start = Spot(stretch, body.x, body.y) if stretch else lone_spot(body.x, body.y)
        aim = lone_spot(*onto.target(self.world)) if onto else leap.aim
        can_jump = body.grounded or hero.motion == "climbing"
        passing = (
            round(leap.past.centre_x) if leap.past and not onto and trial.touches < TIME_TO_PRESS else None
        )
        for hop in hops(start, aim, self.reach, can_jump=can_jump, rise=self.reach.rise(body)):
            hop = replace(hop, exit=None if onto else leap.exit)
            yield hop if passing is None else replace(hop, via=passing, turn=True)

    def _try(self, hop: Leap, leap: Leap, trial: _Trial, onto: Aid | None) -> bool:
        """Make the hop, and if it does not end as it should, take it back."""
        state, length = self.world.state, len(trial.path)
        hero, clock, things = state.hero, state.clock, {id: copy(each) for id, each in state.things.items()}
        before = trial.hurt_at, trial.touches
        state.hero = _double(hero)
        if onto is None and leap.exit is None and hop.start.stretch is leap.aim.stretch and length:
            trial.landing = hop.start
            has_ended = self._stops(hop.start)
        else:
            has_ended = self._fly(hop, trial, onto)
        if has_ended and onto is None and leap.exit is None:
            has_touched = leap.past is None or trial.touches >= TIME_TO_PRESS
            has_ended = (
                has_touched and trial.landing is not None and trial.landing.stretch is leap.aim.stretch
            )
        if not has_ended:
            state.hero, state.clock = hero, clock
            self._put_things(things)
            del trial.path[length:], trial.commands[length:]
            (trial.hurt_at, trial.touches), trial.landing, trial.exit = before, None, None
        return has_ended

    def _fly(self, leap: Leap, trial: _Trial, onto: Aid | None = None) -> bool:
        """Whether the leap comes to an end that will do: on the aid, in its exit, or else on safe ground."""
        world, ground, path = self.world, trial.ground, trial.path
        body, pilot, begun = world.hero.body, Pilot(world, leap, onto), len(path)
        has_left = not (body.grounded and ground.at(body.x, body.y))
        lifts: set[tuple[int, int, float]] = set()
        for tick in range(LONGEST_FLIGHT):
            speed = body.vy
            if not self._step(pilot.steer(), trial):
                return False
            if trial.exit is not None:
                return trial.exit == leap.exit
            if onto and onto.has_hero(world):
                return True
            stretch = ground.at(body.x, body.y) if body.grounded else None
            if stretch and (has_left or stretch is not leap.start.stretch):
                trial.landing = Spot(stretch, body.x, body.y)
                return onto is None and leap.exit is None and self._stops(trial.landing)
            has_left |= stretch is None
            if body.y > trial.lowest and body.vy > 0:
                return False
            if body.vy < min(speed, 0):
                if (lift := (body.x // body.width, body.y // STEP, body.vy)) in lifts:
                    return False  # It is going round, on a spring or at the top of a shaft.
                lifts.add(lift)
            is_held = body.grounded or world.hero.motion == "climbing"
            if (
                is_held
                and path[max(begun, begun + tick + 1 - LONGEST_STALL) :].count((body.x, body.y))
                == LONGEST_STALL
            ):
                return False
        return False

    def _step(self, commands: Commands, trial: _Trial) -> bool:
        """One tick. False if the hero has come to grief, or has met ground that is to be avoided."""
        world, body = self.world, self.world.hero.body
        trial.path.append((body.x, body.y))
        trial.commands.append(commands)
        if self._move(commands):
            if body.x in trial.hurt_at:
                return False  # It is bouncing on the spot.
            trial.hurt_at += (body.x,)
        trial.touches += trial.touch is not None and trial.touch(world)
        for happening in world.take_happenings() if self._is_lively else ():
            if isinstance(happening, Fell):
                return False
            if isinstance(happening, Used):
                trial.exit = happening.thing
        if trial.ground.avoided and trial.ground.is_avoided(body):
            return False
        return trial.exit is not None or not is_off_the_map(world, body)

    def _move(self, commands: Commands) -> bool:
        """The hero's part of a tick. Returns whether a hazard hurt."""
        world = self.world
        hero, body = world.hero, world.hero.body
        rehearse(world, commands)
        self.ticks_tried += 1
        if not (world.layout.hazards and hazard_at(world, body.box)) or is_off_the_map(world, body):
            return False
        hero.hp = unhurt = 1 << 30
        face_perils(world)
        return hero.hp < unhurt

    def _stops(self, landing: Spot) -> bool:
        body = self.world.hero.body
        while body.vx and body.grounded:
            self._move(keys())
        self.world.take_happenings()
        return body.grounded and landing.stretch.left <= body.x <= landing.stretch.right

    def _put_things(self, states: dict[int, object]) -> None:
        """Take over the states of the objects that move the hero, such as a ledge that has crumbled."""
        if self._is_lively:
            world, things = self.world, self.world.layout.things_by_id
            now = self._lasting | {id: copy(state) for id, state in states.items() if things[id].moves_hero}
            world.take_happenings()
            if now != world.state.things:
                world.state.things = now
                world.reshape()


def copy_of(world: World) -> World:
    """A level with nobody in it but a copy of the hero, who is just as they are now."""
    stand_in = StandIn(world)
    stand_in.mimic(world)
    return stand_in.world


def _is_near(leap: Leap) -> Touch:
    def is_near(world: World) -> bool:
        reach = world.rules.movement.reach
        return leap.past is not None and world.hero.body.box.grown(reach / 2, reach / 4).overlaps(leap.past)

    return is_near


def _double(hero: Hero) -> Hero:
    statuses = [copy(affliction) for affliction in hero.statuses]
    return replace(hero, body=copy(hero.body), statuses=statuses, cast=None, wanted_skill=None, rummage=None)
