"""A level as an author lists it, and what its map holds. Every `id` here is the map object's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from typing import Any, Literal, TypeVar

from pydantic import Field

from kithway.assets import MapPath, SoundPath
from kithway.logic.conditions import Condition
from kithway.schema import Definition, EventId, Id, LevelId, Text
from kithway.world.objects.fights.arena import Arena
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.entrance import Entrance
from kithway.world.objects.uses import Use
from kithway.world.physics.movers import Movers
from kithway.world.physics.shapes import Point, Rect, Shape, Strips
from kithway.world.physics.switching import Piece, SwitchedTerrain
from kithway.world.physics.terrain import Terrain
from kithway.world.tints import Tints

Kind = TypeVar("Kind", bound=Thing)


class Level(Definition):
    id: Id
    name: Text
    description: Text = ""
    map: MapPath
    kind: Literal["level", "home", "boss", "room"] = "level"
    """A home has no combat, takes no time to go to, and is never counted as cleared. A room takes no time
    either, and the hero walks into it as they are.
    """
    part_of: LevelId | None = None
    """The level of which this is one more room. They are one place on the world map, cleared as one."""
    clear: Literal["fights", "exit"] = "fights"
    """What clears it: winning all its fights, or reaching a portal, even with monsters alive."""
    prerequisites: Condition = Field(default_factory=Condition)
    on_enter: EventId | None = None
    """The event, or the node of a script, that starts when the hero comes in, if it is open."""
    music: SoundPath | None = None
    boss_music: SoundPath | None = None
    """Plays while a boss is alive."""
    ambience: SoundPath | None = None
    """A sound that loops under the music, such as wind or rain."""
    position: tuple[int, int] | None = None
    """On the world map's picture. A room is on the world map only if it has one."""
    motes: str | None = Field(default=None, pattern=r"^#[0-9A-Fa-f]{6}$")
    """The colour of the lights that drift through it."""
    tint: Tints = Field(default_factory=dict)
    """A colour that the level is multiplied by, or one for each season and time of day that has one."""

    @property
    def is_on_the_world_map(self) -> bool:
        return self.part_of is None and (self.kind != "room" or self.position is not None)

    @property
    def whole(self) -> str:
        """The level that is cleared here, and that stands for this one on the world map."""
        return self.part_of or self.id


@dataclass(frozen=True, slots=True)
class HazardShape:
    shape: Shape
    damage: int | None = None


@dataclass(frozen=True, eq=False)
class Layout:
    bounds: Rect
    start: Point
    """Its `PlayerSpawn`. A map that is only ever walked into may have none, and then this is a stand-in."""
    solids: tuple[Shape, ...] = ()
    platforms: tuple[Shape, ...] = ()
    hazards: tuple[HazardShape, ...] = ()
    things: tuple[Thing, ...] = ()
    """Every object but the start, the decorations and those that have become the shapes above."""
    arenas: tuple[Arena, ...] = ()
    conditions: Mapping[int, Condition] = field(default_factory=dict)
    """By object, decorations included. An object is there only while its condition holds."""
    lines: Mapping[int, int] = field(default_factory=dict)
    """Where each object is in the map's file."""
    has_spawn: bool = True
    places: Mapping[str, Point] = field(default_factory=dict)
    """The foot of each object that has a name, for the staging of scenes."""
    fingerprint: str = ""
    """Changes when the map does. A save made in another version of the map starts the level again."""

    def terrain(
        self, absent: frozenset[int] = frozenset(), blocking: frozenset[int] = frozenset()
    ) -> Terrain:
        """The ground without the absent objects, and with the blocks of the things that are `blocking`."""
        present = (self._conditional_ids - absent) | blocking
        return SwitchedTerrain(self._fixed, self._pieces, present) if present else self._fixed

    def uses(self) -> Iterator[tuple[Thing, Use]]:
        """All that can be done here that bears on the story."""
        return ((thing, use) for thing in self.things for use in thing.uses)

    def near(self, kind: type[Kind], left: float, right: float) -> tuple[Kind, ...]:
        """At least the things of one kind that are between two x positions."""
        if kind not in self._by_kind:
            self._by_kind[kind] = Strips((t for t in self.things if isinstance(t, kind)), lambda t: t.area)
        return self._by_kind[kind].near(left, right)

    @cached_property
    def fights(self) -> tuple[Fight, ...]:
        """The spawn points and the arenas' triggers."""
        return tuple(thing for thing in self.things if isinstance(thing, Fight))

    @cached_property
    def spawn_points(self) -> tuple[EnemySpawn, ...]:
        return tuple(thing for thing in self.things if isinstance(thing, EnemySpawn))

    @cached_property
    def portals(self) -> tuple[Thing, ...]:
        return tuple(thing for thing in self.things if any(use.is_portal for use in thing.uses))

    @cached_property
    def entrances(self) -> Mapping[str, Entrance]:
        return {thing.name: thing for thing in self.things if isinstance(thing, Entrance)}

    @cached_property
    def blocks(self) -> tuple[Thing, ...]:
        """The things that add ground."""
        return tuple(thing for thing in self.things if thing.block)

    @cached_property
    def movers(self) -> Movers:
        return Movers(thing.mover for thing in self.things if thing.mover)

    @cached_property
    def things_by_id(self) -> Mapping[int, Thing]:
        return {thing.id: thing for thing in self.things}

    @cached_property
    def things_by_x(self) -> Strips[Thing]:
        """Those that are for the hero to come to."""
        return Strips((thing for thing in self.things if thing.needs_reaching), lambda thing: thing.extent)

    @cached_property
    def stepping_by_x(self) -> Strips[Thing]:
        """Those that have a step. One beyond a side of the map counts as at that side."""
        stepping = (thing for thing in self.things if type(thing).step is not Thing.step)
        return Strips(stepping, lambda thing: Rect.around(starmap(self.bounds.nearest, thing.area.corners)))

    @cached_property
    def targets_by_x(self) -> Strips[Thing]:
        return Strips((thing for thing in self.things if thing.can_be_struck), lambda thing: thing.area)

    @cached_property
    def hero_movers_by_x(self) -> Strips[Thing]:
        return Strips((thing for thing in self.things if thing.moves_hero), lambda thing: thing.area)

    @cached_property
    def unfirm_by_x(self) -> Strips[Thing]:
        return Strips((thing for thing in self.things if not thing.is_firm), lambda thing: thing.area)

    @cached_property
    def hazards_by_x(self) -> Strips[HazardShape]:
        return Strips(self.hazards, lambda hazard: hazard.shape.bounds)

    @cached_property
    def arenas_by_x(self) -> Strips[Arena]:
        return Strips(self.arenas, lambda arena: arena.trigger)

    @cached_property
    def arenas_by_name(self) -> Mapping[str, Arena]:
        return {arena.name: arena for arena in self.arenas}

    @cached_property
    def _by_kind(self) -> dict[type[Thing], Strips[Any]]:
        return {}

    @cached_property
    def _conditional_ids(self) -> frozenset[int]:
        return frozenset(shape.id for shape in self.solids + self.platforms if shape.id in self.conditions)

    @cached_property
    def _fixed(self) -> Terrain:
        solids = (shape for shape in self.solids if shape.id not in self.conditions)
        platforms = (shape for shape in self.platforms if shape.id not in self.conditions)
        return Terrain(self.bounds, solids, platforms)

    @cached_property
    def _pieces(self) -> Strips[Piece]:
        shapes: dict[int, tuple[list[Shape], list[Shape]]] = defaultdict(lambda: ([], []))
        for one_way, group in enumerate((self.solids, self.platforms)):
            for shape in group:
                if shape.id in self.conditions:
                    shapes[shape.id][one_way].append(shape)
        for thing in self.things:
            if block := thing.block:
                shapes[thing.id][block.one_way].append(Shape(block.area.corners))
        pieces = (Piece(id, *both) for id, both in shapes.items())
        return Strips(pieces, lambda piece: piece.area)
