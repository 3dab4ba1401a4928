"""Regions, the passages between them, and the ways through those that are open."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from kithway.logic.formulas import TRUE, Formula
from kithway.world.physics.shapes import Point, Rect

Holds = Callable[[Formula], bool]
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
    """Coming to one from here is not ruled out."""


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
        return [
            region
            for region in self.regions
            if region.level == level
            and any(
                a.left <= x <= a.right and a.top <= y <= a.bottom for a in (*region.floors, *region.fringes)
            )
        ]


Way = list[Passage]


class Ways:
    """Where the hero can get to from one region, as things stand at one moment."""

    def __init__(self, start: Region, holds: Holds) -> None:
        self._holds = holds
        self._last: dict[Region, Passage | None] = {start: None}
        """The last passage of the shortest way to each region. The nearest regions come first."""
        sources: dict[Region, list[Region]] = defaultdict(list)
        queue = [start]
        for region in queue:
            for passage in filter(self._is_open, region.passages):
                sources[passage.end].append(region)
                if passage.end not in self._last:
                    self._last[passage.end] = passage
                    queue.append(passage.end)
        self._rank = {region: number for number, region in enumerate(queue)}
        self.returnable, queue = {start}, [start]
        """The regions from which the hero can come back."""
        for region in queue:
            queue += [source for source in dict.fromkeys(sources[region]) if source not in self.returnable]
            self.returnable.update(sources[region])

    def leads_to(self, region: Region | None) -> bool:
        return region in self._last

    def best(self, ends: Iterable[Passage]) -> Passage | None:
        """Of some ways of access, the nearest that is open. One with a way back comes before any without."""
        ends = (end for end in ends if end.start in self._last and self._is_open(end))
        return min(
            ends, key=lambda end: (end.start not in self.returnable, self._rank[end.start]), default=None
        )

    def way_to(self, region: Region) -> Way:
        way: Way = []
        while passage := self._last[region]:
            way.append(passage)
            region = passage.start
        return way[::-1]

    def _is_open(self, passage: Passage) -> bool:
        return passage.needs == TRUE or self._holds(passage.needs)
