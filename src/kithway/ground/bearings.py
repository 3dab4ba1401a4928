"""The sure part of a game's atlas, for finding the way in a real play."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import dist, inf

from kithway.content import Game
from kithway.ground.atlas import Passage, Progress, Region, chart_game
from kithway.ground.chart import Charts
from kithway.ground.leaps import Flight
from kithway.ground.stands import ways_on
from kithway.logic.formulas import TRUE, Formula
from kithway.world.world import World

Holds = Callable[[Formula], bool]


class Bearings:
    def __init__(self, game: Game, role: str, on_progress: Progress | None = None) -> None:
        self.game, self._charts = game, Charts()
        # A script or a set-up can put the hero where no passage leads.
        self._atlas = atlas = chart_game(game, on_progress, role, whole=True)
        self.world_map, self.regions = atlas.world_map, atlas.regions
        self.access = {
            (level, thing): [way for way in ways if way.is_sure and way.start.level == way.end.level == level]
            for (level, thing), ways in atlas.access.items()
        }
        """For each map object, the passages on which it can be used."""
        self._regions_in: dict[str | None, list[Region]] = defaultdict(list)
        for region in self.regions:
            self._regions_in[region.level].append(region)
        self._seen: set[Region] = set()
        """All that some way leads to from where the hero has been, whatever that way needs."""

    def regions_in(self, level: str) -> list[Region]:
        return self._regions_in[level]

    def locate(self, world: World | None) -> Region:
        """The region that the hero is in, or is about to come down in."""
        region = self._under(world) if world else self.world_map
        if region not in self._seen:
            self._seen.update(Ways(region, lambda needs: True).regions)
        return region

    def region_at(self, level: str, x: float, y: float) -> Region | None:
        return next((region for region in self._regions_in[level] if region.holds(x, y)), None)

    def region_after(self, level: str, flight: Flight) -> Region | None:
        if flight.exit is None:
            return self.region_at(level, flight.landing.x, flight.landing.y)
        passages = (passage for region in self._regions_in[level] for passage in region.passages)
        return next((way.end for way in passages if way.thing == flight.exit and way.is_sure), None)

    def has_a_way_to(self, level: str, thing: int) -> bool:
        return any(way.start in self._seen for way in self.access.get((level, thing), ()))

    def _under(self, world: World) -> Region:
        level, body = world.level.id, world.hero.body
        if body.grounded and (region := self.region_at(level, body.x, body.y)):
            return region
        landings = (self.region_after(level, f) for f in ways_on(self._charts.chart_of(world), world))

        def distance(region: Region) -> float:
            points = (floor.nearest(body.x, body.y) for floor in region.floors)
            return min((dist(point, (body.x, body.y)) for point in points), default=inf)

        return next(filter(None, landings), None) or min(self._regions_in[level], key=distance)


class Ways:
    """Where the hero can surely get to from one region, as things stand at one moment."""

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
        self.regions = queue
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
            ends, key=lambda way: (way.end not in self.returnable, self._rank[way.start]), default=None
        )

    def way_to(self, region: Region) -> list[Passage]:
        way: list[Passage] = []
        while passage := self._last[region]:
            way.append(passage)
            region = passage.start
        return way[::-1]

    def _is_open(self, passage: Passage) -> bool:
        return passage.is_sure and (passage.needs == TRUE or self._holds(passage.needs))
