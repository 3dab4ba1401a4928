"""Finds the places that only the world map's menu, or dying, leads out of."""

from collections.abc import Iterable, Iterator

from kithway.check.model.formulas import is_true
from kithway.check.terrain.network import Way, by_start, closure
from kithway.check.terrain.sights import Allows, sight_in
from kithway.check.terrain.walking import GroundedPosition
from kithway.findings import Finding, Place
from kithway.ground.atlas import Region
from kithway.play import travel


def pits(start: GroundedPosition, allows: Allows) -> Iterator[Finding]:
    """A place with no way out at all is no warning: it is a `dead_end`, or else the end of the game."""
    model = start.model
    network = model.network
    ways = by_start(way for way in network.every_way if is_true(way.needs, allows))

    def surely(region: Region) -> Iterable[Region]:
        return (way.end for way in ways[region] if way.is_sure)

    def within(region: Region) -> Iterable[Region]:
        return (way.end for way in ways[region] if way.how == "within")

    def leads_out(way: Way) -> bool:
        return way.how in ("exit", "portal")

    reached = closure([network.atlas.start], surely)
    entrances = [network.atlas.start, *(w.end for w in network.every_way if w.start.level != w.end.level)]
    told: set[Region] = set()
    for region in (region for region in reached if region.level and region.floors and region not in told):
        pit = closure([region], within)
        if any(leads_out(way) for each in pit for way in ways[each]):
            continue
        # A level with no exit is meant to be left by the menu. That is a pit only if it cuts the hero off.
        around = closure((each for each in entrances if each.level == region.level), within)
        has_an_exit = any(leads_out(way) for each in around for way in ways[each])
        landing = next(each for each in around if each.floors)
        level = model.game.levels[region.level or ""]
        has_menu = travel.menu_leads_to_the_world_map(model.game, level)
        is_the_bottom = all(region in closure([each], within) for each in pit)
        is_a_blind_alley = has_menu and not level.is_on_the_world_map
        is_cut_off = has_an_exit or landing not in pit or is_a_blind_alley
        if is_the_bottom and is_cut_off and (has_menu or region.can_die):
            told.update(pit)
            yield _finding(level.id, Place(level.map), region, pit, has_menu)


def _finding(level: str, place: Place, region: Region, pit: Iterable[Region], has_menu: bool) -> Finding:
    sight = sight_in(level, region.place, pit)
    means = "the pause menu's world map" if has_menu else "dying"
    message = (
        f'a hero who gets to {sight.place[0]}, {sight.place[1]} in "{level}" can leave only by {means}; '
        "add a ladder, a step or an exit"
    )
    return Finding("no_way_out", "warning", level, place, message, sight=sight)
