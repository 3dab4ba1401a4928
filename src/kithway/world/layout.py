"""A level as an author lists it, and what its map holds. Every `id` here is the map object's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pydantic import Field

from kithway.assets import MapPath, SoundPath
from kithway.logic.conditions import Condition
from kithway.schema import Definition, Id, Text
from kithway.world.physics.shapes import Point, Rect, Shape, Strips
from kithway.world.physics.terrain import Terrain


class Level(Definition):
    id: Id
    name: Text
    description: Text = ""
    map: MapPath
    kind: Literal["level", "home", "boss"] = "level"
    """A home has no combat, takes no time to go to, and is never counted as cleared."""
    prerequisites: Condition = Field(default_factory=Condition)
    music: SoundPath | None = None
    boss_music: SoundPath | None = None
    """Plays while a boss is alive."""
    position: tuple[int, int] | None = None
    """On the world map's picture."""
    motes: str | None = Field(default=None, pattern=r"^#[0-9A-Fa-f]{6}$")
    """The colour of the lights that drift through it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Thing:
    id: int
    area: Rect
    drawn: bool = False
    """It is a tile object, which the map draws."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Npc(Thing):
    character: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Bed(Thing):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Pickup(Thing):
    item: str
    count: int = 1
    returns_after_days: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Container(Pickup):
    """A pickup that has to be rummaged for, and stays in sight when empty."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Portal(Thing):
    """Leads to a level, an author's scene, or with neither to the world map."""

    level: str | None = None
    scene: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Checkpoint(Thing):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Sign(Thing):
    text: str


@dataclass(frozen=True, slots=True)
class Hazard:
    shape: Shape
    damage: int | None = None


@dataclass(frozen=True, slots=True)
class SpawnPoint:
    id: int
    x: float
    y: float
    monster: str
    count: int = 1


@dataclass(frozen=True)
class Arena:
    name: str
    """The `arenaID` that groups its objects."""
    id: int
    """Its trigger's, whose condition is the whole arena's."""
    trigger: Rect
    waves: tuple[Mapping[str, int], ...]
    spawns: tuple[Point, ...]
    gates: tuple[Thing, ...] = ()

    @cached_property
    def bounds(self) -> Rect:
        gates = (corner for gate in self.gates for corner in gate.area.corners)
        return Rect.around((*self.trigger.corners, *self.spawns, *gates))


@dataclass(frozen=True, eq=False)
class Layout:
    bounds: Rect
    start: Point
    solids: tuple[Shape, ...] = ()
    platforms: tuple[Shape, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    things: tuple[Thing, ...] = ()
    spawn_points: tuple[SpawnPoint, ...] = ()
    arenas: tuple[Arena, ...] = ()
    conditions: Mapping[int, Condition] = field(default_factory=dict)
    """By object, decorations included. An object is there only while its condition holds."""
    lines: Mapping[int, int] = field(default_factory=dict)
    """Where each object is in the map's file."""
    fingerprint: str = ""
    """Changes when the map does. A save made in another version of the map starts the level again."""
    _terrains: dict[tuple[frozenset[int], frozenset[str]], Terrain] = field(default_factory=dict, init=False)

    def terrain(self, absent: frozenset[int] = frozenset(), shut: frozenset[str] = frozenset()) -> Terrain:
        """The ground without the absent objects, and with the gates of the shut arenas."""
        key = (absent & self._shape_ids, shut)
        if key not in self._terrains:
            gates = [gate for arena in self.arenas if arena.name in shut for gate in arena.gates]
            solids = [shape for shape in self.solids if shape.id not in absent]
            solids += [Shape(gate.area.corners) for gate in gates if gate.id not in absent]
            platforms = [shape for shape in self.platforms if shape.id not in absent]
            self._terrains[key] = Terrain(self.bounds, solids, platforms)
        return self._terrains[key]

    def pickups(self) -> Iterator[Pickup]:
        """Containers too."""
        return (thing for thing in self.things if isinstance(thing, Pickup))

    @cached_property
    def things_by_id(self) -> Mapping[int, Thing]:
        return {thing.id: thing for thing in self.things}

    @cached_property
    def things_by_x(self) -> Strips[Thing]:
        return Strips(self.things, lambda thing: thing.area)

    @cached_property
    def hazards_by_x(self) -> Strips[Hazard]:
        return Strips(self.hazards, lambda hazard: hazard.shape.bounds)

    @cached_property
    def spawn_points_by_x(self) -> Strips[SpawnPoint]:
        return Strips(self.spawn_points, lambda point: Rect.around([self.bounds.nearest(point.x, point.y)]))

    @cached_property
    def arenas_by_x(self) -> Strips[Arena]:
        return Strips(self.arenas, lambda arena: arena.trigger)

    @cached_property
    def arenas_by_name(self) -> Mapping[str, Arena]:
        return {arena.name: arena for arena in self.arenas}

    @cached_property
    def _shape_ids(self) -> frozenset[int]:
        gates = (gate.id for arena in self.arenas for gate in arena.gates)
        return frozenset(shape.id for shape in self.solids + self.platforms).union(gates)
