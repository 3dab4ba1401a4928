"""The three kinds of object that make an arena, and the arena that they make. `arena_fight` plays it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from kithway.schema import Counts, Id, Many, MonsterId
from kithway.world.monsters.arrivals import members_of
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.looks import IRON, WOOD, Sketch, path
from kithway.world.objects.properties import DERIVED, Property
from kithway.world.objects.thing import Block, Thing
from kithway.world.physics.shapes import Point, Rect

THINNEST_GATE = 8
"""The width of a gate that is drawn as a line."""

_BARS = path("M-40 -100H-14V0H-40ZM14 -100H40V0H14Z", WOOD) + path("M-48 -62H48V-40H-48Z", IRON)


class ArenaPart(Thing):
    named = "arenaID"
    colour = "#C060FF"
    needs_reaching = False

    arenaID: Id = "arena"


class ArenaTrigger(Fight, ArenaPart):
    """A rectangle that starts the arena. `once` and `event` are as for an `EnemySpawn`."""

    needs_area = True

    waves: Annotated[
        Many[Counts[MonsterId]], Property(language="JSON", example='[{"bat": 3}, {"bat": 2, "rat": 2}]')
    ]

    @property
    def monsters(self) -> list[str]:
        return [kind for wave in self.waves for kind in members_of(wave)]


class ArenaSpawn(ArenaPart):
    """Where its monsters appear. An arena needs at least one."""


class ArenaGate(ArenaPart):
    """A rectangle that is solid while the arena lasts."""

    needs_area = True
    sketch = Sketch("gate", (32, 64), _BARS, "", fit="shutter")

    trigger: Annotated[int | None, DERIVED] = None
    """The id of its arena's trigger."""

    def completed(self, context: MapContext) -> Self:
        lacking = (max(0, THINNEST_GATE - side) / 2 for side in (self.area.width, self.area.height))
        triggers = (t for t in context.things if isinstance(t, ArenaTrigger) and t.arenaID == self.arenaID)
        area = self.area if self.is_point else self.area.grown(*lacking)
        return self.with_fields(area=area, trigger=next((trigger.id for trigger in triggers), None))

    @property
    def block(self) -> Block:
        return Block(self.area)

    def is_blocking(self, world: Surroundings) -> bool:
        fight = world.state.sieges.get(self.arenaID)
        return fight is not None and fight.shut

    def is_shown(self, world: Surroundings) -> bool:
        """It is gone while its arena is, unless the fight has begun."""
        has_arena = self.arenaID in world.state.sieges or self.trigger not in world.facts.absent
        return has_arena and super().is_shown(world)

    def is_open(self, world: Surroundings) -> bool:
        return not self.is_blocking(world)


@dataclass(frozen=True)
class Arena:
    name: str
    """The `arenaID` that groups its objects."""
    id: int
    """Its trigger's, whose condition is the whole arena's."""
    trigger: Rect
    waves: tuple[Mapping[str, int], ...]
    spawns: tuple[Point, ...]
    gates: tuple[ArenaGate, ...] = ()

    @cached_property
    def bounds(self) -> Rect:
        gates = (corner for gate in self.gates for corner in gate.area.corners)
        return Rect.around((*self.trigger.corners, *self.spawns, *gates))
