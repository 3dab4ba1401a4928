"""What a map object is told of things beyond itself: as the game loads, and as its level is played."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from kithway.world.happenings import WorldHappening
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import Clearance, Terrain
from kithway.world.rules import Rules
from kithway.world.state import Hero, LevelFacts, WorldState


@dataclass(frozen=True, slots=True, kw_only=True)
class MapContext:
    """What loading knows of the map and its game. A map that is read alone has no game."""

    bounds: Rect
    things: Sequence[object] = ()
    """Every object in the map, as it was drawn."""
    has_game: bool = False
    variables: Collection[str] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class GameNames:
    """What `kithway check` knows of the game."""

    hero: str
    levels: Mapping[str, str] = field(default_factory=dict)
    """Each level's name, by its id."""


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
