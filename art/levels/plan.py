"""A level being laid out: its land, its rooms, the objects that the engine reads, and the props it draws."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from art.levels.land import Land
from art.scenery.places import PLACES
from art.scenery.tiles import TILE

TRIGGER_HEIGHT = 18
HANDED_OVER = {"rope": "shitou_rope", "ribs": "ahe_ribs", "bowl": "granny_tongs", "ink": "yan_secret"}
"""The event in which each making leaves the hero's hands."""

Value = str | int | float
Spot = tuple[float, float]
"""x and height."""
Box = tuple[float, float, float, float]
"""The x and height of a bottom left corner, then a width and a height."""


@dataclass(frozen=True)
class Room:
    """The part of a plan that becomes one map."""

    name: str
    columns: range
    rows: range
    eye_level: float
    """The height of the view's centre at which the backdrop lies as it was painted."""

    def holds(self, x: float, height: float) -> bool:
        return x // 1 in self.columns and height // 1 in self.rows


@dataclass(frozen=True)
class Thing:
    """A point, or with a size a rectangle whose bottom left corner is at x and height."""

    kind: str
    name: str
    x: float
    height: float
    size: tuple[float, float] | None = None
    properties: dict[str, Value] = field(default_factory=dict)
    look: str = ""
    """The prop whose picture fills the rectangle. With none, the game's `looks` draw it."""
    path: Sequence[Spot] = ()
    """Where it goes, measured from where it starts."""

    @property
    def foot(self) -> Spot:
        return self.x + (self.size[0] / 2 if self.size else 0), self.height


@dataclass(frozen=True)
class Placed:
    """A prop, with the middle of its foot at x and height."""

    name: str
    x: float
    height: float
    layer: str
    flip: bool = False
    scale: float = 1
    condition: str = ""


class Plan(Land):
    """Where a method takes `at`, the thing stands on what is at or below that height, else on open ground.

    `look` names a prop of the place, whose picture the thing wears and whose size it takes. Any other keyword
    is a property of the map object, such as `condition`.
    """

    def __init__(self, name: str, columns: range, height: int, *, eye_level: float, place: str = "") -> None:
        super().__init__(columns, height)
        self.name, self.eye_level = name, eye_level
        self.place = PLACES[place or name]
        self.pictures = {prop.name: prop for prop in self.place.props}
        self.rooms: list[Room] = []
        self.things: list[Thing] = []
        self.props: list[Placed] = []
        self.uncleared = f"{{not: {{cleared_levels: {name}}}}}"
        self.cleared = f"{{cleared_levels: {name}}}"

    # Rooms.

    def room(self, name: str, columns: range, rows: range | None = None, *, eye_level: float = 0) -> None:
        """Rooms that touch are joined wherever both edges are open. Each should fill a view: 40 by 23."""
        self.rooms.append(Room(name, columns, rows or range(self.height), eye_level or self.eye_level))

    def join_by_exits(self) -> None:
        """For rooms in a row, whose ids are LEVEL_ROOM. The hero comes in on the lowest ground at the edge.

        A leap then ends there, so the checker need not follow it on through room after room.
        """
        for left, right in pairwise(self.rooms):
            x = right.columns.start
            floor = next(h for h in right.rows if (x, h) not in self.rock)
            for room, other, side in ((left, right, -1), (right, left, 1)):
                level = self.name if other is self.rooms[0] else f"{self.name}_{other.name}"
                edge = x + min(0, side / 2), floor, 0.5, min(self.headroom(x, floor), room.rows.stop - floor)
                self.area("Exit", edge, level, level=level, entrance=f"from_{room.name}")
                self.entrance(f"from_{other.name}", x + side * 1.5, floor)

    def cut(self) -> list[Room]:
        """The rooms, or the whole plan as one."""
        rooms = self.rooms or [Room(self.name, self.columns, range(self.height), self.eye_level)]
        for thing in self.things:
            if (count := sum(room.holds(*thing.foot) for room in rooms)) != 1:
                raise ValueError(f"{self.name}: the {thing.kind} at {thing.foot} is in {count} rooms")
        return rooms

    def file_of(self, room: Room) -> str:
        return f"{self.name}/{room.name}.tmx" if self.rooms else f"{self.name}.tmx"

    # Any object.

    def put(
        self, kind: str, x: float, at: float | None = None, name: str = "", look: str = "", **more: Value
    ) -> None:
        self._stand(kind, x, at, name, look, (), more)

    def area(self, kind: str, box: Box, name: str = "", look: str = "", **more: Value) -> None:
        self.things.append(Thing(kind, name, box[0], box[1], box[2:], more, look))

    def _stand(
        self,
        kind: str,
        x: float,
        at: float | None,
        name: str,
        look: str,
        path: Sequence[Spot],
        more: dict[str, Value],
    ) -> None:
        height = self.surface(x, at)
        if height >= self.height:
            raise ValueError(
                f"{self.name}: the {kind} at x={x} is on top of the map; say what it stands `at`"
            )
        size = self.size_of(look) if look else None
        left = x - size[0] / 2 if size else x
        self.things.append(Thing(kind, name, left, height, size, more, look, path))

    def size_of(self, look: str) -> tuple[float, float]:
        return self.pictures[look].width / TILE, self.pictures[look].height / TILE

    def headroom(self, x: float, floor: float) -> float:
        """Up to the rock, or to the sky."""
        rows = range(int(floor) + 1, self.height)
        return next((h for h in rows if (int(x // 1), h) in self.rock), self.height) - floor

    # People and places.

    def point(self, name: str, x: float, at: float | None = None) -> None:
        """A place that a scene can name."""
        self.put("", x, at, name)

    def sign(self, x: float, text: str, at: float | None = None, look: str = "", **more: Value) -> None:
        self.put("Sign", x, at, "", look, text=text, **more)

    def villager(
        self, character: str, x: float, at: float | None = None, strolls: float = 0, **more: Value
    ) -> None:
        """One who `strolls` goes that far to the right, or to the left if it is negative, and back."""
        path = [(strolls, 0)] if strolls else []
        self._stand("Npc", x, at, character, "", path, {"character": character, **more})

    def visitor(self, character: str, x: float, at: float | None = None) -> None:
        """A villager who comes out here once the level is safe."""
        self.villager(character, x, at, condition=self.cleared)

    def prop(
        self, event: str, x: float, at: float | None = None, name: str = "", look: str = "", **more: Value
    ) -> None:
        """Something to examine. `text` is its prompt."""
        self.put("Prop", x, at, name or event, look, event=event, **more)

    def trigger(self, event: str, x: float, width: float, at: float | None = None, **more: Value) -> None:
        """It reaches from the ground to the roof or the sky, so it cannot be jumped over."""
        floor = self.surface(x + width / 2, at)
        box = x, floor, width, self.headroom(x + width / 2, floor)
        self.area("Trigger", box, event, "", event=event, **more)

    def way_in(
        self, level: str, entrance: str, x: float, at: float | None = None, look: str = "", **more: Value
    ) -> None:
        """A door to the `entrance` of another map."""
        self.put("Exit", x, at, level, look, level=level, entrance=entrance, **more)

    def entrance(self, name: str, x: float, at: float | None = None) -> None:
        self.put("Entrance", x, at, name)

    def making(self, item: str, x: float, at: float | None = None, *, look: str) -> None:
        """What the hero came for, lit until it is found. Put it on level ground before the portal."""
        gone = f"{{held_items: {item}}}, {{done_events: found_{item}}}, {{done_events: {HANDED_OVER[item]}}}"
        there, floor = f"{{not: {{any_of: [{gone}]}}}}", self.surface(x, at)
        self.props.append(Placed(look, x, floor, "trim", condition=there))
        self.props.append(Placed("glow", x, floor - 2.2, "glow", condition=there))
        self.point("making", x, at)
        self.trigger(f"found_{item}", x - 2.5, 5, at)

    # Finds.

    def pickup(self, item: str, x: float, at: float | None = None, **more: Value) -> None:
        self.put("Pickup", x, at, item, "", item=item, **more)

    def perch(self, item: str, x: float, height: float, **more: Value) -> None:
        """A find that rests on a prop or on water, where there is no ground to drop it on."""
        self.area("Pickup", (x - 0.5, height, 1, 1), item, "", item=item, **more)

    def container(self, item: str, x: float, at: float | None = None, count: int = 1, look: str = "") -> None:
        self.put("Container", x, at, item, look, item=item, count=count)

    def forage(self, item: str, x: float, at: float | None = None, count: int = 1) -> None:
        self.pickup(item, x, at, count=count, returns_after_days=1)

    def pot(self, item: str, x: float, at: float | None = None, count: int = 1) -> None:
        """It is broken once, for what is in it."""
        self.put("Breakable", x, at, item, item=item, count=count, once=True)

    # Ground that does something. For a ledge of any kind, x is its left end and height its top.

    def ledge(self, x: float, height: float, width: float, condition: str = "") -> None:
        """A one-way platform whose look is a prop's: a roof, a raft."""
        self.area("Platform", (x, height - 0.5, width, 0.5), "", "", condition=condition)

    def mover(
        self, x: float, height: float, width: float, *path: Spot, look: str = "", **more: Value
    ) -> None:
        """It goes to and fro through the points of `path`, which are measured from its start."""
        depth = self.size_of(look)[1] if look else 0.5
        self.things.append(Thing("MovingPlatform", "", x, height - depth, (width, depth), more, look, path))

    def crumbling(self, x: float, height: float, width: float, look: str = "", **more: Value) -> None:
        depth = self.size_of(look)[1] if look else 0.5
        self.area("Crumbling", (x, height - depth, width, depth), "", look, **more)

    def spring(self, x: float, throw: float, at: float | None = None, look: str = "", **more: Value) -> None:
        """It throws the hero's feet `throw` tiles above its own."""
        width, height = self.size_of(look) if look else (3, 0.75)
        box = x - width / 2, self.surface(x, at), width, height
        self.area("Spring", box, "", look, height=round(throw * TILE), **more)

    def ladder(self, x: float, bottom: float, top: float, look: str = "", **more: Value) -> None:
        """x is its middle. A `look` is repeated up it."""
        width, piece = self.size_of(look) if look else (1.25, top - bottom)
        pieces = max(1, round((top - bottom) / piece))
        piece = (top - bottom) / pieces
        for n in range(pieces):
            self.area("Ladder", (x - width / 2, bottom + n * piece, width, piece), "", look, **more)

    def wall(self, box: Box, look: str = "", **more: Value) -> None:
        """It stays broken."""
        self.area("Breakable", box, "", look, **{"once": True, **more})

    def switch(self, flag: str, x: float, at: float | None = None, look: str = "", **more: Value) -> None:
        self.put("Switch", x, at, flag, look, flag=flag, **more)

    def door(self, box: Box, look: str = "", **more: Value) -> None:
        """Give it a `key` or `opens_when`."""
        self.area("Door", box, "", look, **more)

    # Fights. There are none once the level is cleared.

    def monsters(self, monster: str, count: int, x: float, at: float | None = None, **more: Value) -> None:
        more = {"monster": monster, "count": count, "condition": self.uncleared, **more}
        self.put("EnemySpawn", x, at, monster, "", **more)

    def arena(
        self,
        name: str,
        left: int,
        right: int,
        floor: int,
        *waves: dict[str, int],
        spawns: Sequence[Spot] = (),
        gates: Sequence[Box] = (),
        trigger: Box | None = None,
        boss: str = "",
    ) -> None:
        """A fight that is won once. Its gates stand on the floor at both ends, unless it is given others.

        A `boss` enters on the far side, and has the scenes BOSS_entrance and BOSS_beaten. Its arena stays for
        whoever saw the first, which shows the checker that clearing the level cannot lose the second.
        """
        for box in gates or [(x, floor, 1, self.headroom(x, floor)) for x in (left, right - 1)]:
            self.area("ArenaGate", box, name, arenaID=name)
        box = trigger or (left + 7, floor, right - left - 14, TRIGGER_HEIGHT)
        fight: dict[str, Value] = {"waves": json.dumps(waves), "once": True, "condition": self.uncleared}
        if boss:
            there = f"{{any_of: [{self.uncleared}, {{done_events: {boss}_entrance}}]}}"
            fight |= {"event": f"{boss}_beaten", "condition": there}
        self.area("ArenaTrigger", box, name, "", arenaID=name, **fight)
        usual = (right - 10,) if boss else (right - 7, (left + right) // 2 + 2, left + 4)
        for x, height in spawns or [(x, floor) for x in usual]:
            self.things.append(Thing("ArenaSpawn", name, x, height, None, {"arenaID": name}))
