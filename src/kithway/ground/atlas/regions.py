"""Regions, and the passages between them."""

from dataclasses import dataclass, field
from typing import Literal

from kithway.logic.formulas import TRUE, Formula
from kithway.world.physics.shapes import Point, Rect

How = Literal["foot", "exit", "portal", "menu"]


@dataclass(eq=False, slots=True)
class Region:
    """Ground on which the hero can always go everywhere and come back."""

    level: str | None
    """None is the world map."""
    place: Point
    """Somewhere in it."""
    passages: list["Passage"] = field(default_factory=list, repr=False)
    floors: list[Rect] = field(default_factory=list, repr=False)
    """Where the hero's feet can be, edges included."""
    fringes: list[Rect] = field(default_factory=list, repr=False)
    """More ground, which surely leads onto the floors, and may or may not be reachable from them."""
    can_die: bool = False
    """A pit or a hazard is always at hand."""
    may_die: bool = False
    """Coming to one from here is not ruled out, even without going to another region that has this."""

    def holds(self, x: float, y: float) -> bool:
        return any(a.left <= x <= a.right and a.top <= y <= a.bottom for a in (*self.floors, *self.fringes))


@dataclass(frozen=True, slots=True)
class Passage:
    start: Region
    end: Region
    needs: Formula = TRUE
    thing: int | None = None
    """The exit or portal that it goes by; or, on foot, the timed switch that it begins with."""
    breaks: tuple[int, ...] = ()
    """The objects that must be broken on the way."""
    is_sure: bool = True
    """It has been rehearsed. Any other is only not ruled out."""
    how: How = "foot"
    through: tuple[str, ...] = ()
    """The levels that the hero enters and leaves on the way, without setting foot in them."""


@dataclass(frozen=True, slots=True)
class Atlas:
    """Every move of the hero's, from firm ground to firm ground, is a chain of its passages."""

    roles: tuple[str, ...]
    """Those that it holds for."""
    start: Region
    world_map: Region
    regions: list[Region]
    """All that the hero might come to, but for the world map."""
    access: dict[tuple[str, int], list[Passage]]
    """By level and object: the passages on which it is used. Most end where they start."""
    retries: dict[tuple[str, int | None], Region]
    """Where a rested hero is put down: by level, and by checkpoint, bed or entrance. None is the start."""

    def regions_at(self, level: str, x: float, y: float) -> list[Region]:
        """There can be two, if either of two gates could hold the hero up there."""
        return [region for region in self.regions if region.level == level and region.holds(x, y)]
