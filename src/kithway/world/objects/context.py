"""What a map object is told of things beyond itself: as the game loads, and as its level is played."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from kithway.schema import MAX_COUNT
from kithway.world.happenings import WorldHappening
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import Clearance, Terrain
from kithway.world.rules import Role, Rules
from kithway.world.state import Hero, LevelFacts, WorldState


@dataclass(frozen=True, slots=True, kw_only=True)
class MapContext:
    """What loading knows of the map and its game. A map that is read alone has no game."""

    name: str
    """Of the map's file, without its ending."""
    bounds: Rect
    things: Sequence[object] = ()
    """Every object in the map, as it was drawn."""
    polylines: Mapping[int, tuple[Point, ...]] = field(default_factory=dict)
    """The points of each, by its id."""
    rules: Rules | None = None
    variables: Collection[str] = ()

    def offsets_along(self, path: int | None) -> tuple[Point, ...]:
        """The points of a polyline, measured from its first."""
        points = self.polylines.get(path or 0, ())
        return tuple((x - points[0][0], y - points[0][1]) for x, y in points)

    def path_faults(self, path: int | None) -> Iterator[str]:
        if not path:
            yield 'it has no "path"; draw a polyline, and pick it as this property, of the type "object"'
        elif path not in self.polylines:
            yield (
                f'its "path" is object {path}, which is not a polyline; '
                "draw one with the Insert Polygon tool, finish it with Enter, and pick that"
            )
        elif len(set(self.polylines[path])) < 2:
            yield f'its "path", object {path}, has no length; draw it to where it should go'

    def count_faults(self, item: str | None, count: int) -> Iterator[str]:
        if count > MAX_COUNT and self.rules and item not in self.variables:
            yield f'"count" should be at most {MAX_COUNT}, not {count}; for more, give a variable'


@dataclass(frozen=True, slots=True, kw_only=True)
class GameNames:
    """What `kithway check` knows of the game."""

    hero: str
    levels: Mapping[str, str] = field(default_factory=dict)
    """Each level's name, by its id."""
    roles: Collection[Role] = ()
    granted: Collection[str] = ()
    """The abilities and skills that an item or an effect grants."""


class Surroundings(Protocol):
    """The part of `World` that an object may see and change."""

    rules: Rules
    state: WorldState
    facts: LevelFacts
    terrain: Terrain

    @property
    def hero(self) -> Hero: ...
    @property
    def clock(self) -> int: ...
    @property
    def scale(self) -> float: ...
    @property
    def portals_open(self) -> bool: ...
    def area_of(self, thing: int) -> Rect: ...
    def clearance_of(self, body: Body) -> Clearance: ...
    def report(self, happening: WorldHappening) -> None: ...
    def reshape(self) -> None: ...
