"""Says where on the ground something is, and how near to it a hero can get."""

from collections.abc import Callable, Iterable
from math import dist

from kithway.check.model.formulas import is_true
from kithway.check.model.moves import Move
from kithway.check.terrain.network import closure
from kithway.check.terrain.walking import GroundedPosition
from kithway.findings import Sight
from kithway.ground.atlas import Region
from kithway.logic.formulas import Fact
from kithway.world.physics.shapes import Point

Allows = Callable[[Fact], bool]


def within_reach(here: GroundedPosition, allows: Allows, *, surely: bool = False) -> list[Region]:
    """All that the hero may get to, or `surely` can, if the facts that are allowed can be had."""
    zones = here.model.zones

    def onwards(region: Region) -> Iterable[Region]:
        ways = (way for way in zones.ways_from.get(region, ()) if way.is_sure or not surely)
        return (way.end for way in ways if is_true(zones.cost(way), allows))

    return list(closure([here.region], onwards))


def sight_of(move: Move, here: GroundedPosition, allows: Allows, *, surely: bool = False) -> Sight | None:
    """The place of a move that the hero cannot get to. If they cannot even get into its level, it is the exit
    that would lead towards it."""
    model, reached = here.model, within_reach(here, allows, surely=surely)
    if move.level is None:
        return None
    places = [way.end for way in model.placements[move].ways] or model.network.regions_in[move.level]
    sought = model.game.layouts[move.level].things_by_id.get(move.thing or 0)
    target = sought.foot if sought else places[0].place if places else None
    if any(region.level == move.level for region in reached):
        return sight_in(move.level, target, reached) if target else None
    seen = {region.level for region in reached}
    unseen = [move.level]
    for beyond in unseen:
        for level, layout in model.game.layouts.items():
            for thing in (t for t, use in layout.uses() if use.travels and use.travels.level == beyond):
                if level in seen:
                    return sight_in(level, thing.foot, reached)
                unseen += [] if level in unseen else [level]
    return None


def sight_in(level: str, place: Point, reached: Iterable[Region]) -> Sight:
    floors = tuple(floor for region in reached if region.level == level for floor in region.floors)
    x, y = place
    nearest = ((min(max(x, floor.left), floor.right), floor.bottom) for floor in floors)
    end = min(nearest, key=lambda point: dist(point, place), default=place)
    return Sight(level, (round(x), round(y)), (round(end[0]), round(end[1])), floors)
