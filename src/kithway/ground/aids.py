"""What the hero can be on between two leaps, other than the ground: a ladder, a spring or a platform."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from math import dist

from kithway.ground.keys import keys, way_to
from kithway.world.commands import Commands
from kithway.world.hero.ladders import ladder_at
from kithway.world.objects.ground.crumbling import Crumbling
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.objects.ground.spring import Spring
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Point, Rect
from kithway.world.world import World

BETWEEN_TRIES = 12
"""Ticks between two moments at which leaving is tried, while something moves."""

Ride = Iterator[Commands | None]
"""The keys to press on each tick, with None at each moment from which it is worth trying to leave."""


@dataclass(frozen=True)
class Aid(ABC):
    id: int
    area: Rect
    """Everywhere that it can take the hero's feet."""

    @property
    def period(self) -> int:
        """In ticks. It is 0 for an aid that is always in the same place."""
        return 0

    @abstractmethod
    def target(self, world: World) -> Point:
        """Where to steer now, so as to get on."""

    @abstractmethod
    def has_hero(self, world: World) -> bool: ...

    @abstractmethod
    def ride(self, world: World, towards: Point, wait: int) -> Ride:
        """`wait` is the period of whatever the hero means to get onto next."""

    def grab(self, world: World, commands: Commands) -> Commands:
        """The commands, with any more that it takes to get on."""
        return commands


def wait_for(ticks: int) -> Ride:
    for tick in range(ticks + 1):
        if tick % BETWEEN_TRIES == 0:
            yield None
        if tick < ticks:
            yield keys()


class Moments:
    """Picks the moments at which a leap is worth trying, while its two ends move towards and from each other.

    They are the first, one for each new distance as the gap closes, and each at which it stops closing.
    """

    def __init__(self, stride: int) -> None:
        self._stride = stride
        self._gap: float | None = None
        self._was_closing = False
        self._tried: set[tuple[bool, float, float]] = set()

    def is_worth_trying(self, start: Point, end: Point) -> bool:
        gap, last = dist(start, end), self._gap
        is_closing = last is not None and gap < last
        is_least = self._was_closing and not is_closing
        self._gap, self._was_closing = gap, is_closing
        stride = self._stride / 8 if is_least else self._stride
        moment = is_least, (end[0] - start[0]) // stride, (end[1] - start[1]) // stride
        if moment in self._tried or not (last is None or is_closing or is_least):
            return False
        self._tried.add(moment)
        return True


class Climb(Aid):
    def target(self, world: World) -> Point:
        return self.area.centre_x, self.area.nearest(0, world.hero.body.y)[1]

    def has_hero(self, world: World) -> bool:
        return world.hero.motion == "climbing" and ladder_at(world, world.hero.body) == self.area

    def grab(self, world: World, commands: Commands) -> Commands:
        body = world.hero.body
        if ladder_at(world, body) != self.area:
            return commands
        return keys(commands.move, up=body.y > self.area.top, down=body.y <= self.area.top)

    def ride(self, world: World, towards: Point, wait: int) -> Ride:
        """To the height of what comes next, then a body higher, and last to the end that is nearer to it."""
        body = world.hero.body
        end = (
            self.area.top - body.height if towards[1] < self.area.centre_y else self.area.bottom + body.height
        )
        for height in (towards[1] - 2, towards[1] - body.height, end):
            is_up, stalled = height < body.y, 0
            while world.hero.motion == "climbing" and (height < body.y) == is_up and stalled < BETWEEN_TRIES:
                before = body.y
                yield keys(up=is_up, down=not is_up)
                stalled = stalled + 1 if body.y == before else 0
            yield from wait_for(wait if world.hero.motion == "climbing" else 0)


class Bounce(Aid):
    def target(self, world: World) -> Point:
        return self.area.centre_x, self.area.bottom

    def has_hero(self, world: World) -> bool:
        return self.id in world.state.things and world.hero.body.vy < 0

    def ride(self, world: World, towards: Point, wait: int) -> Ride:
        """It goes on bouncing for as long as it has to wait."""
        yield None
        for _ in range(wait):
            was_falling = world.hero.body.vy > 0
            yield keys(way_to(world, world.hero.body, round(self.area.centre_x)))
            if was_falling and self.has_hero(world):
                yield None


class Foothold(Aid):
    """A ledge that gives way, so that the hero must not linger."""

    def target(self, world: World) -> Point:
        return self.area.centre_x, self.area.top

    def has_hero(self, world: World) -> bool:
        return _stands_on(world, self.area)

    def ride(self, world: World, towards: Point, wait: int) -> Ride:
        body, edge = world.hero.body, round(self.area.nearest(*towards)[0])
        yield None
        while self.has_hero(world) and abs(edge - body.x) > body.width // 2:
            yield keys(1 if edge > body.x else -1, True)
        yield None


@dataclass(frozen=True)
class Ferry(Aid):
    mover: Mover

    @property
    def period(self) -> int:
        return self.mover.period

    def target(self, world: World) -> Point:
        box = self.mover.box_at(world.clock + BETWEEN_TRIES)
        return box.centre_x, box.top

    def has_hero(self, world: World) -> bool:
        return _stands_on(world, self.mover.box_at(world.clock))

    def ride(self, world: World, towards: Point, wait: int) -> Ride:
        """At the end that is nearer to what comes next. Two ferries may take a few rounds to meet."""
        body = world.hero.body
        for tick in range(self.period + 1 if not wait else 2 * (self.period + wait)):
            if not self.has_hero(world):
                return
            if tick % BETWEEN_TRIES == 0:
                yield None
            box = self.mover.box_at(world.clock)
            deck = box.grown(-min(body.width, box.width / 2 - 1), 0)
            yield keys(way_to(world, body, round(deck.nearest(*towards)[0])))


def _stands_on(world: World, top: Rect) -> bool:
    body = world.hero.body
    return body.grounded and body.y == top.top // 1 and top.left <= body.x <= top.right


def aids_in(world: World) -> list[Aid]:
    aids: list[Aid] = []
    for thing in (thing for thing in world.layout.things if thing.id not in world.facts.absent):
        area = thing.area
        if mover := thing.mover:
            decks = mover.extent._replace(bottom=mover.extent.bottom - mover.start.height)
            aids.append(Ferry(thing.id, decks, mover))
        elif isinstance(thing, Ladder):
            aids.append(Climb(thing.id, area))
        elif isinstance(thing, Spring):
            aids.append(Bounce(thing.id, area._replace(top=area.bottom - thing.height)))
        elif isinstance(thing, Crumbling):
            aids.append(Foothold(thing.id, area._replace(bottom=area.top)))
    return aids
