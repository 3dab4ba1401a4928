"""What lies between a game's maps: the world file that places them, and the ways from one into another."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kithway.content.fingerprint import fingerprint
from kithway.content.levels.seams import find_ceilings, find_seams
from kithway.content.reading.paths import Folder
from kithway.findings import Finding, Place, unknown
from kithway.tiled import Map, TiledError
from kithway.tiled.reading.worlds import read_world
from kithway.world.layout import Layout, Level
from kithway.world.objects.thing import Thing
from kithway.world.physics.body import Body, settle
from kithway.world.physics.shapes import Point
from kithway.world.physics.terrain import STEP
from kithway.world.rules import Rules


def read_placement(
    file: str, levels: Mapping[str, Level], folder: Folder, findings: list[Finding]
) -> dict[str, Point]:
    """Where the world file puts each level's map. It may hold other maps too, which are passed over."""
    by_path: dict[object, list[str]] = {}
    for level in levels.values():
        by_path.setdefault(folder.path / level.map, []).append(level.id)
    placement: dict[str, Point] = {}
    try:
        for entry in read_world(folder.path / file, [folder.path / level.map for level in levels.values()]):
            ids = by_path.get(entry.file, [])
            if len(ids) > 1 or placement.keys() & ids:
                problem = f'"{entry.file.name}" can have only one place and one level; make a copy of the map'
                raise TiledError(folder.path / file, entry.line, problem)
            placement.update(dict.fromkeys(ids, (entry.x, entry.y)))
    except TiledError as error:
        findings.append(Finding("bad_map", "error", file, Place(file, error.line or 1), error.problem))
        # So that these maps are not also blamed for having no start.
        return dict.fromkeys(levels, (0, 0))
    return placement


def with_seams(
    layouts: Mapping[str, Layout], maps: Mapping[str, Map], placement: Mapping[str, Point]
) -> dict[str, Layout]:
    placed = {level: origin for level, origin in placement.items() if level in layouts}
    depth = max((maps[level].tile_width / 2 for level in placed), default=0)
    joined = dict(layouts)
    seams = find_seams(layouts, placed, depth)
    ceilings = find_ceilings(layouts, placed, seams)
    for level in (level for level in placed if level in seams or level in ceilings):
        layout, ways = layouts[level], [(seam.area, seam.level, seam.shift) for seam in seams.get(level, ())]
        lids = ceilings.get(level, [])
        joined[level] = replace(
            layout,
            solids=(*layout.solids, *lids),
            things=(*layout.things, *seams.get(level, ())),
            fingerprint=fingerprint([layout.fingerprint, ways, [lid.bounds for lid in lids]]),
        )
    return joined


def faults_between(
    levels: Mapping[str, Level], layouts: Mapping[str, Layout], rules: Rules, start: str | None
) -> Iterator[Finding]:
    sizes = dict.fromkeys(role.size for role in rules.roles.values())
    has_world_map = any(level.is_on_the_world_map for level in levels.values())
    may_have_a_portal = {
        level.whole for id, level in levels.items() if id not in layouts or layouts[id].portals
    }
    for id, layout in layouts.items():
        faults: list[tuple[Thing | None, str]] = [*_ways_to_nowhere(layout, layouts)]
        for entrance in layout.entrances.values():
            if not all(_has_room(layout, entrance.foot, size) for size in sizes):
                faults.append((entrance, "the hero would arrive inside a wall; move it into the open"))
        for thing, use in layout.uses() if not has_world_map else ():
            if use.travels and use.travels.level is None:
                advice = 'name a level for it to lead to, or give a room a "position"'
                faults.append((thing, f"it leads to the world map, which has no level on it; {advice}"))
        if id == start and not layout.has_spawn:
            faults.append((None, "the game starts here; add a point object of class PlayerSpawn"))
        if levels[id].clear == "exit" and not levels[id].part_of and id not in may_have_a_portal:
            faults.append((None, f'"{id}" has "clear: exit", so it needs a Portal to reach; add one'))
        for culprit, message in faults:
            place = Place(levels[id].map, layout.lines.get(culprit.id, 1) if culprit else 1)
            yield Finding("bad_map", "error", place.file, place, _named(culprit) + message)


def _ways_to_nowhere(layout: Layout, layouts: Mapping[str, Layout]) -> Iterator[tuple[Thing, str]]:
    for thing, use in layout.uses():
        way = use.travels
        if way and way.entrance and way.level and way.level in layouts:
            known = layouts[way.level].entrances
            if not known:
                yield (
                    thing,
                    f'"{way.level}" has no entrances; add an Entrance named "{way.entrance}" to its map',
                )
            elif way.entrance not in known:
                yield thing, f'in "{way.level}", {unknown("entrance", way.entrance, known)}'


def _has_room(layout: Layout, point: Point, size: tuple[int, int]) -> bool:
    """The hero may be nudged off a wall, out of the floor or down from a ceiling, but no further."""
    terrain, body = (
        layout.terrain(frozenset(layout.conditions)),
        Body(round(point[0]), round(point[1]), *size),
    )
    settle(body, terrain.clearance_for(*size))
    is_near = abs(body.x - point[0]) <= body.width / 2 + STEP
    return is_near and -2 * STEP <= body.y - point[1] <= body.height


def _named(thing: Thing | None) -> str:
    name = f' "{thing.label}"' if thing and thing.label else ""
    return f"{type(thing).__name__}{name} (id {thing.id}): " if thing else ""
