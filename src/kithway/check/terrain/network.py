"""The ways from region to region, with their conditions in the checker's own terms."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar

from kithway.check.model.counters import TAKEN, cleared
from kithway.check.model.lowering import Lowering
from kithway.content import Game
from kithway.ground.atlas import Atlas, Passage, Region
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, Leaf, all_of, rewritten
from kithway.play import travel

Node = TypeVar("Node")


class Way(NamedTuple):
    """A passage, or the access to a map object."""

    start: Region
    end: Region
    needs: Formula = TRUE
    is_sure: bool = True
    how: Literal["within", "exit", "portal", "menu", "map", "dying", "using"] = "within"
    """Within a level; to another on foot or by a portal; to the world map, or from it; by dying; or in the
    course of using a map object, which that object's own move sees to."""
    thing: int | None = None


class Network:
    def __init__(self, game: Game, atlas: Atlas, lowering: Lowering) -> None:
        self.game, self.atlas, self._lowering = game, atlas, lowering
        self._lowered: dict[Formula, Formula] = {}
        uses = (use for layout in game.layouts.values() for _, use in layout.uses())
        self.timed = {change.counter for use in uses for change in use.undo}
        """The flags of the switches that turn themselves off."""
        self.regions = list(dict.fromkeys([atlas.world_map, atlas.start, *atlas.regions]))
        self.regions_in: dict[str | None, list[Region]] = defaultdict(list)
        for region in self.regions:
            self.regions_in[region.level].append(region)
        self.arrivals = {p.end.level: p.end for p in atlas.world_map.passages if p.is_sure}
        """Where the world map puts the hero down in each level."""
        ways = (self._way(passage) for region in self.regions for passage in region.passages)
        self.every_way = [way for way in ways if way.needs != FALSE]
        self.ways = [way for way in self.every_way if not self._is_a_detour(way)]
        self.access = {key: list(map(self._way, passages)) for key, passages in atlas.access.items()}
        moving = (way for ways in self.access.values() for way in ways if way.start is not way.end)
        self.ways += [way._replace(is_sure=False, how="using") for way in moving]

    def formulas(self) -> Iterable[Formula]:
        """Every condition that the ground has, but for those of going in from the world map."""
        ways = (*self.ways, *(way for ways in self.access.values() for way in ways))
        return dict.fromkeys(way.needs for way in ways if way.how != "map")

    def takes_time(self, way: Way) -> bool:
        return way.how in ("portal", "map") and travel.is_outing(self.game.levels.get(way.end.level or ""))

    def retry_points(self) -> Mapping[Region, list[Region]]:
        """For each region, those in which a hero who dies there may come back to life."""
        points = [self.atlas.start, *(way.end for way in self.ways if way.how in ("portal", "map"))]
        for (level, thing), region in self.atlas.retries.items():
            if thing is not None and travel.is_retry_point(
                self.game, self.game.layouts[level].things_by_id[thing]
            ):
                points.append(region)
        on_foot = by_start(way for way in self.ways if way.how in ("within", "exit", "using"))
        found: dict[Region, list[Region]] = defaultdict(list)
        for point in dict.fromkeys(points):
            for region in closure([point], lambda region: (way.end for way in on_foot[region])):
                found[region].append(point)
        return found

    def _way(self, passage: Passage) -> Way:
        start, end = passage.start, passage.end
        way = Way(start, end, self.lower(passage.needs), passage.is_sure, "within", passage.thing)
        if start.level is None:
            return way._replace(how="map")
        if passage.thing is None or passage.how == "foot":
            return way._replace(how="menu") if end.level is None else way
        uses = self.game.layouts[start.level].things_by_id[passage.thing].uses
        goes = next(use.travels for use in uses if use.travels)
        if not goes.on_foot and (level := self.game.levels[start.level]).clear == "exit":
            # Coming to such a portal clears its level. That is a move of its own, which comes first.
            way = way._replace(needs=all_of([way.needs, Fact(cleared(level.whole))]))
        return way._replace(how="exit" if travel.is_on_foot(self.game, goes) else "portal")

    def _is_a_detour(self, way: Way) -> bool:
        """A portal to where the pause menu and the world map lead anyway, in the same time."""
        level = self.game.levels.get(way.start.level or "")
        has_menu = level is not None and travel.menu_leads_to_the_world_map(self.game, level)
        return way.how == "portal" and has_menu and way.end in (self.atlas.world_map, *self.arrivals.values())

    def lower(self, formula: Formula) -> Formula:
        def lowered(leaf: Leaf) -> Formula:
            if isinstance(leaf, Fact) and leaf.counter in self.timed and not leaf.positive:
                return TRUE  # The moves never turn a timed switch off, but a player need only wait.
            is_own = isinstance(leaf, Fact) and leaf.counter.kind == TAKEN
            return leaf if is_own else self._lowering.guard(leaf)

        if formula not in self._lowered:
            self._lowered[formula] = rewritten(formula, lowered)
        return self._lowered[formula]


def by_start(ways: Iterable[Way]) -> dict[Region, list[Way]]:
    found: dict[Region, list[Way]] = defaultdict(list)
    for way in ways:
        found[way.start].append(way)
    return found


def closure(starts: Iterable[Node], onwards: Callable[[Node], Iterable[Node]]) -> dict[Node, None]:
    """All that can be reached, the nearest first."""
    found = dict.fromkeys(starts)
    queue = list(found)
    for node in queue:
        for each in onwards(node):
            if each not in found:
                found[each] = None
                queue.append(each)
    return found
