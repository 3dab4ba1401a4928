"""Groups regions into zones. Within a zone, it makes no difference where the hero is.

Each zone has an anchor, which is one of its regions and stands for it. Another region belongs to the zone if
whatever got the hero there also takes them surely back to the anchor, and keeps the way out there open.
Going back may take a harmless deed or two, which `rescues` finds.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from kithway.check.model.formulas import is_true, required
from kithway.check.terrain.network import Way, by_start, closure
from kithway.check.terrain.options import FREE, Option, Options, formula_of, necessary, spread, sufficient
from kithway.check.terrain.rescues import Help, Rescues
from kithway.ground.atlas import Region
from kithway.logic.formulas import TRUE, Fact, Formula, all_of

Tolls = Mapping[str, Formula]
"""For some levels, what comes true by itself on entering, such as a scene's having been played."""


class Zones:
    def __init__(
        self,
        start: Region,
        ways: Iterable[Way],
        lasts: Callable[[Fact], bool],
        tolls: Tolls,
        rescues: Rescues,
    ) -> None:
        """`lasts` says of a fact that nothing can undo it."""
        self.ways, self._tolls, self._rescues = list(ways), tolls, rescues
        self._index()
        lasting = cache(lambda needs: necessary(needs, lasts))
        links = {at: [(w.end, lasting(self.cost(w))) for w in ways] for at, ways in self.ways_from.items()}
        self.known = spread(start, [FREE], links, generously=True)
        """For each region that the hero may come to, what is bound to hold whenever they are in it."""
        self.anchor_of: dict[Region, Region] = {}
        self.anchors: list[Region] = []
        self.base: Region | None = None
        """The anchor to which the hero can surely get from everywhere, if there is one."""
        self._start = start

    def add_deaths(
        self, retry_points: Mapping[Region, Sequence[Region]], danger: Callable[[Region], Formula]
    ) -> None:
        """Dying may lead to any retry point that the hero has been to. It surely leads to one of them only if
        all the others do too. `danger` says when something might kill the hero in a region."""
        deaths = []
        for region in self.known:
            points = [point for point in retry_points.get(region, ()) if point in self.known]
            for point in points:
                been = formula_of(self.known[point])
                deaths.append(Way(region, point, all_of([danger(region), been]), False, "dying"))
            if region.can_die and points and all(self.returns(point, points[0]) for point in points):
                deaths.append(Way(region, points[0], how="dying"))
        self.ways += [way for way in deaths if way.start is not way.end]
        self._index()

    def divide(self) -> None:
        # The world map, and places that can surely be reached, make the best anchors.
        surely = closure([self._start], lambda at: (way.end for way in self.ways_from[at] if way.is_sure))
        order = sorted(self.known, key=lambda region: (region.level is not None, region not in surely))
        for anchor in order:
            if anchor not in self.anchor_of:
                self.anchors.append(anchor)
                free = (r for r in self._circle(anchor) if r not in self.anchor_of and r in self.known)
                self.anchor_of |= {region: anchor for region in free if self._belongs(region, anchor)}
        bases = (a for a in self.anchors if all(self.returns(other, a) for other in self.anchors))
        self.base = next(bases, None)

    def returns(self, region: Region, anchor: Region) -> bool:
        """Whether a hero in the region can surely get to the anchor, however they came there."""
        return all(self.way_back(region, anchor, option) is not None for option in self.known[region])

    def _find_way_back(self, region: Region, anchor: Region, option: Option) -> list[Help] | None:
        """What must be done on the way, for a hero of whom one of the region's `known` options holds."""

        def onwards(at: Region, facts: Option) -> Iterable[Region]:
            return (way.end for way in self.ways_from[at] if way.is_sure and self._is_open(way, facts))

        option |= frozenset(required(self._tolls.get(region.level or "", TRUE)))
        safe = self._leading_to(anchor, option)
        return [] if region in safe else self._rescues.find(region, option, safe, onwards)

    def _belongs(self, region: Region, anchor: Region) -> bool:
        is_open = all(region in self._beyond(anchor, option) for option in self.known[region])
        return is_open and self.returns(region, anchor)

    def _index(self) -> None:
        self.ways_from = by_start(self.ways)
        self._to: dict[Region, list[Way]] = defaultdict(list)
        for way in self.ways:
            self._to[way.end].append(way)
        self._leading_to, self._beyond = cache(self._find_leading_to), cache(self._find_beyond)
        self.surely_from, self.way_back = cache(self._find_surely_from), cache(self._find_way_back)

    def _find_surely_from(self, anchor: Region) -> dict[Region, Options]:
        """What it takes to get surely from an anchor to each region."""
        enough = cache(sufficient)
        links = {
            region: [(way.end, enough(self.cost(way))) for way in ways if way.is_sure]
            for region, ways in self.ways_from.items()
        }
        return spread(anchor, self.known[anchor], links, generously=False)

    def _find_leading_to(self, anchor: Region, option: Option) -> dict[Region, None]:
        return closure(
            [anchor], lambda at: (w.start for w in self._to[at] if w.is_sure and self._is_open(w, option))
        )

    def _find_beyond(self, anchor: Region, option: Option) -> dict[Region, None]:
        def onwards(region: Region) -> Iterable[Region]:
            return (
                w.end
                for w in self.ways_from[region]
                if w.how not in ("dying", "using") and self._is_open(w, option)
            )

        return closure([anchor], onwards)

    def _circle(self, anchor: Region) -> list[Region]:
        """The regions that lead to the anchor and that it leads to, if every way were open."""
        beyond = closure([anchor], lambda region: (way.end for way in self.ways_from[region]))
        return list(closure([anchor], lambda at: (way.start for way in self._to[at] if way.start in beyond)))

    def _is_open(self, way: Way, option: Option) -> bool:
        return is_true(self.cost(way), option.__contains__)

    def cost(self, way: Way) -> Formula:
        toll = self._tolls.get(way.start.level or "") if way.start.level != way.end.level else None
        return way.needs if toll is None else all_of([way.needs, toll])
