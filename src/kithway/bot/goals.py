"""The things that the bot can make for within a level, and where it must stand for each."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import ClassVar

from kithway.bot.fights.aiming import is_on_screen, lift_to_hit, would_hit
from kithway.ground.chart import Chart, Stand
from kithway.ground.stands import FEW_TRIES, MANY_TRIES, all_rides_past, leaps_past, spots_touching
from kithway.ground.stretches import Spot
from kithway.play.using import is_pickup
from kithway.world.commands import Commands
from kithway.world.hero.interaction import thing_in_reach
from kithway.world.objects.fights.arena import Arena
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.thing import Thing
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.state import Drop, Monster
from kithway.world.world import World

AFTER_THE_FIGHT = 3
"""Seconds by which an angry monster comes before anything else."""


@dataclass(eq=False)
class Goal(ABC):
    optional: bool = field(default=False, kw_only=True)
    moves: ClassVar[bool] = False

    @property
    @abstractmethod
    def key(self) -> tuple[str, int]:
        """What it is, and the id of its map object or monster."""

    @property
    @abstractmethod
    def point(self) -> Point: ...

    @property
    def height(self) -> float:
        """How far above its point it can still be reached."""
        return 0

    @abstractmethod
    def __str__(self) -> str: ...

    def stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        """The best first. The chart remembers them, as finding them may take hundreds of leaps."""
        if self.moves and not thorough:
            return self._find_stands(world, chart, thorough)
        key = self.key, str(self), thorough, self._circumstances(world)
        if key not in chart.stands:
            chart.stands[key] = self._find_stands(world, chart, thorough)
        return chart.stands[key]

    @abstractmethod
    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]: ...

    def keys_at(self, world: World, stand: Stand) -> Commands | None:
        """What to press on the stand's stretch, for a goal that takes more than being there."""
        return None

    def distance_from(self, place: Spot | Body) -> float:
        return abs(self.point[0] - place.x) + abs(self.point[1] - place.y)

    def _circumstances(self, world: World) -> Hashable:
        """What its stands depend on, beside the ground."""
        # A monster moves, but a thorough look is too costly to take at every step that it makes.
        return tuple(along // world.loadout.size[1] for along in self.point)


@dataclass(eq=False)
class AtThing(Goal):
    thing: Thing

    @property
    def key(self) -> tuple[str, int]:
        return "thing", self.thing.id

    @property
    def point(self) -> Point:
        return self.thing.area.centre_x, self.thing.area.bottom

    def __str__(self) -> str:
        kind, subject = type(self.thing).__name__, self.thing.subject
        return f'the {kind} "{subject}"' if subject else f"the {kind}"


class Handle(AtThing):
    """Come within reach of the interact key."""

    def is_first_in_reach(self, world: World) -> bool:
        return thing_in_reach(world) is self.thing

    def is_in_reach(self, world: World) -> bool:
        """Or a pickup that lies in the way of it is, which must be taken first."""
        thing = thing_in_reach(world)
        return thing is self.thing or (
            thing is not None and is_pickup(thing) and thing.area.overlaps(self.thing.area)
        )

    def _is_snatched(self, world: World) -> bool:
        reach = world.rules.movement.reach
        return world.hero.body.box.grown(reach, reach).overlaps(self.thing.area) and self.is_in_reach(world)

    def _circumstances(self, world: World) -> Hashable:
        """The things about it that are still there, which the interact key may prefer."""
        area, reach = self.thing.area, 2 * world.rules.movement.reach + max(world.loadout.size)
        about = area.grown(reach, reach)
        things = world.things_between(about.left, about.right)
        return tuple(t.id for t in things if t.id not in world.facts.emptied and t.area.overlaps(about))

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        area, reach = self.thing.area, world.rules.movement.reach
        chart.stand_in.world.facts = world.facts
        spots = spots_touching(
            chart,
            area.grown(reach, reach),
            area.centre_x,
            lambda spot: self.is_in_reach(chart.stand_in.stand(spot)),
        )
        stands = [Stand(spot, delay=AFTER_THE_FIGHT) for spot in spots]
        if (thorough or not stands) and not self.thing.takes_time:
            leaps = leaps_past(chart, area, self._is_snatched, MANY_TRIES if thorough else FEW_TRIES)
            leaps = leaps if thorough else islice(leaps, 2)
            stands += [replace(stand, delay=stand.delay + AFTER_THE_FIGHT) for stand in leaps]
            stands += all_rides_past(chart, area)
        return stands


@dataclass(eq=False)
class Gather(Goal):
    drop: Drop
    moves = True

    @property
    def key(self) -> tuple[str, int]:
        return "drop", self.drop.born

    @property
    def point(self) -> Point:
        return self.drop.body.x, self.drop.body.y

    def __str__(self) -> str:
        return f'the dropped "{self.drop.item}"'

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        reach = world.rules.movement.reach
        spots = spots_touching(chart, self.drop.body.box.grown(reach - 2, reach - 2), self.drop.body.x)
        return [Stand(spot, delay=AFTER_THE_FIGHT / 2) for spot in spots]


@dataclass(eq=False)
class Rouse(Goal):
    spawn_point: EnemySpawn

    @property
    def key(self) -> tuple[str, int]:
        return "spawn", self.spawn_point.id

    @property
    def point(self) -> Point:
        return self.spawn_point.x, self.spawn_point.y

    def __str__(self) -> str:
        return f'the EnemySpawn "{self.spawn_point.monster}"'

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        (x, y), (width, height) = self.point, world.rules.view
        spot = chart.ground.below(x, y - chart.ground.height / 2)
        if spot and abs(spot.y - y) <= height / 2 and not thorough:
            return [Stand(spot, delay=AFTER_THE_FIGHT)]
        near = Rect(x - width / 2 + 2, y - height / 2, x + width / 2 - 2, y + height / 2)
        spots = spots_touching(
            chart, near, x, lambda s: abs(s.x - x) <= near.width / 2 and abs(s.y - y) <= height / 2
        )
        return [Stand(spot, delay=AFTER_THE_FIGHT) for spot in spots]


@dataclass(eq=False)
class Storm(Goal):
    arena: Arena

    @property
    def key(self) -> tuple[str, int]:
        return "arena", self.arena.id

    @property
    def point(self) -> Point:
        return self.arena.trigger.centre_x, self.arena.trigger.bottom

    def __str__(self) -> str:
        return f'the arena "{self.arena.name}"'

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        trigger, middle = self.arena.trigger, Rect.around(self.arena.spawns).centre_x
        stands = [Stand(spot, delay=AFTER_THE_FIGHT) for spot in spots_touching(chart, trigger, middle)]
        if not stands:
            stands += leaps_past(
                chart, trigger, lambda there: there.hero.body.box.overlaps(trigger), MANY_TRIES
            )
        return stands


@dataclass(eq=False)
class Slay(Goal):
    monster: Monster
    moves = True

    @property
    def key(self) -> tuple[str, int]:
        return "monster", self.monster.id

    @property
    def point(self) -> Point:
        return self.monster.body.x, self.monster.body.y

    def __str__(self) -> str:
        return f'the monster "{self.monster.kind}"'

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        monster, body, ground = self.monster, self.monster.body, chart.ground
        skill, jump = world.basic_attack, chart.reach.useful_height
        delay = 0 if monster.alert else AFTER_THE_FIGHT

        def can_hit_as(hero: Body) -> bool:
            return is_on_screen(world, hero, monster) and bool(
                would_hit(world, skill, hero, monster) or lift_to_hit(world, skill, hero, monster, jump)
            )

        def can_hit_from(spot: Spot) -> bool:
            """The hero may stop a pixel to either side."""
            return all(can_hit_as(Body(spot.x + off, spot.y, ground.width, ground.height)) for off in (-1, 1))

        # On a slope, the narrower of two bodies stands lower.
        under = ground.below(body.x, body.y - min(body.height, ground.height) / 2)
        beside = [under.stretch.spot(under.x, ground.width // 4)] if under and under.y - body.y < jump else []
        if beside and can_hit_from(beside[0]) and not thorough:
            return [Stand(beside[0], delay=delay)]
        reach = (skill.range or 0) + ground.width
        spots = list(spots_touching(chart, body.box.grown(reach, reach + jump), body.x, can_hit_from))
        stands = [Stand(spot, delay=delay) for spot in spots or beside]
        if thorough:
            stands += leaps_past(
                chart, body.box, lambda at: would_hit(world, skill, at.hero.body, monster), tries=8
            )
        return stands
