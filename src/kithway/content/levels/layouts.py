"""Assembles a map's `Layout`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from kithway.content.levels.arenas import read_arenas
from kithway.content.levels.classes import Classes, folded
from kithway.content.levels.fingerprints import fingerprint_of
from kithway.content.levels.floors import Floors, floor_at
from kithway.content.levels.ground import read_ground
from kithway.content.levels.objects import MAX_COORDINATE, Objects, Placed
from kithway.content.validating.names import Names
from kithway.findings import Finding, Place
from kithway.tiled import Map, TiledError
from kithway.world.layout import Layout
from kithway.world.objects.context import MapContext
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.objects.ground.surfaces import Platform, Solid, Surface
from kithway.world.objects.kinds import KINDS
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.objects.travel.entrance import Entrance
from kithway.world.objects.travel.player_spawn import PlayerSpawn
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import Terrain
from kithway.world.rules import HERO_SIZE, Rules
from kithway.world.tints import every_occasion, no_such_occasion, occasions_in

USUAL_TILE = 32
"""The kinds' sizes are for tiles this high, and shrink with smaller ones."""

NOTHING_SOLID = (
    "nothing in this map is solid. Give the tiles collision shapes in their tileset, "
    'name their layer "collisions", or draw an object of class Solid'
)


def read_layout(
    tiled_map: Map,
    names: Names | None = None,
    format: int | None = None,
    rules: Rules | None = None,
    *,
    is_joined: bool = False,
) -> tuple[Layout, list[Finding]]:
    """The layout of all that can be read, and the faults in the rest.

    With no game, any id will do and every class counts. One that `is_joined` to others needs no start.
    Raises `TiledError` for a map that cannot be played at all.
    """
    tiled_map.require_orthogonal()
    x, y, width, height = tiled_map.bounds
    bounds = Rect(x, y, x + width, y + height)
    if max(map(abs, bounds)) > MAX_COORDINATE:
        raise TiledError(
            tiled_map.path, 1, f"the map reaches past the limit of {MAX_COORDINATE:,} px; split it"
        )
    file = names.folder.name_of(tiled_map.path) if names else tiled_map.path.name
    objects = Objects(tiled_map, file, names, Classes(format or max(kind.format for kind in KINDS)))
    _refuse_shared_ids(objects)
    ground = read_ground(objects)
    terrain = Terrain(bounds, ground.solids, ground.platforms)
    conditions = {placed.thing.id: placed.thing.condition for placed in objects.all if placed.thing.condition}
    floors = Floors(terrain, ground.solids, ground.platforms, conditions)
    start = _start(objects, floors, has_solids=bool(ground.solids), is_joined=is_joined)
    if (format or 1) >= 2:
        _refuse_a_buried_start(objects, start)
        if names:
            _refuse_unknown_occasions(objects, names)
    context = _context(bounds, objects, names, rules, ground.ladders)
    objects.all = [_completed(placed, objects, floors, context) for placed in objects.all]
    extras = [Placed(p.layer, p.item, extra) for p in objects.all for extra in p.thing.extras(context)]
    extras = [_completed(placed, objects, floors, context) for placed in extras]
    every = [placed.thing for placed in (*objects.all, *extras)]
    every += [ladder.completed(context) for ladder in ground.ladders]
    entrances = (thing.foot for thing in every if isinstance(thing, Entrance))
    layout = Layout(
        bounds,
        start or _stand_in_start(terrain, entrances),
        tuple(ground.solids),
        tuple(ground.platforms),
        tuple(ground.hazards),
        things=tuple(thing for thing in every if not isinstance(thing, Decoration | Surface | PlayerSpawn)),
        arenas=tuple(read_arenas(objects)),
        conditions={thing.id: thing.condition for thing in every if thing.condition},
        has_spawn=start is not None,
        lines=dict.fromkeys((ladder.id for ladder in ground.ladders), 1)
        | {item.id: item.line for _, item in tiled_map.objects()}
        | {placed.thing.id: placed.item.line for placed in extras},
        places={thing.label: thing.foot for thing in reversed(every) if thing.label},
    )
    return replace(layout, fingerprint=fingerprint_of(layout)), list(dict.fromkeys(objects.findings))


def _context(
    bounds: Rect, objects: Objects, names: Names | None, rules: Rules | None, ladders: list[Ladder]
) -> MapContext:
    return MapContext(
        name=objects.map.path.stem,
        bounds=bounds,
        things=[*(placed.thing for placed in objects.all), *ladders],
        polylines={p.item.id: p.item.outline().points for p in objects.all if p.item.shape == "polyline"},
        rules=rules,
        variables=names.known["variable"] if names else (),
    )


def _refuse_shared_ids(objects: Objects) -> None:
    """Saves remember objects by id."""
    seen: set[int] = set()
    for placed in objects.all:
        remembered = placed.thing.condition or type(placed.thing) not in (Decoration, Solid, Platform)
        if remembered and placed.item.id in seen:
            objects.refuse(
                placed, "another object has this id; in Tiled, duplicate this one and delete the original"
            )
        seen.add(placed.item.id)


def _start(objects: Objects, floors: Floors, *, has_solids: bool, is_joined: bool) -> Point | None:
    terrain = floors.terrain
    born = (placed for placed in objects.all if folded(placed.layer.name) == "born" and placed.thing.is_point)
    start = next(objects.of(PlayerSpawn), None) or next(born, None)
    if start is None:
        if objects.faulty & {PlayerSpawn, Entrance}:
            return terrain.bounds.left, terrain.bounds.top
        if not (is_joined or any(objects.of(Entrance))):
            objects.refuse(None, "the level has no start; add a point object of class PlayerSpawn")
            return terrain.bounds.left, terrain.bounds.top
        return None
    if start.thing.condition:
        objects.refuse(start, "the start cannot have a condition; to lock the level, give it prerequisites")
    x, y = start.thing.foot
    if not terrain.bounds.left <= x <= terrain.bounds.right or y > terrain.bounds.bottom:
        objects.refuse(start, "the start is outside the map; move it in")
    elif (floor := floors.under(start.thing)) is not None:
        return x, floor
    elif not objects.faulty & {Solid, Platform, Decoration}:
        advice = "move it, or add a Solid below it" if has_solids else NOTHING_SOLID
        objects.refuse(start, f"there is no ground under the start; {advice}")
    return x, y


def _refuse_a_buried_start(objects: Objects, start: Point | None) -> None:
    """It is put on top of what it is in, which suits a floor and not a wall."""
    spawn = next(objects.of(PlayerSpawn), None)
    if spawn and start and spawn.thing.foot[1] - start[1] > HERO_SIZE[1]:
        objects.refuse(spawn, "the hero would arrive inside a wall; move it into the open")


def _refuse_unknown_occasions(objects: Objects, names: Names) -> None:
    seasons = names.known.get("season", ())
    for layer in objects.map.layers:
        for name in occasions_in(layer.inherited("during")):
            if name not in every_occasion(seasons):
                message = f'layer "{layer.name}", property "during": {no_such_occasion(name, seasons)}'
                place = Place(objects.file, layer.line)
                objects.findings.append(Finding("bad_map", "error", objects.file, place, message))


def _stand_in_start(terrain: Terrain, entrances: Iterable[Point]) -> Point:
    """The ground under an entrance, or else the lowest that is near the middle of the map."""
    bounds = terrain.bounds
    xs = sorted(
        range(int(bounds.left), int(bounds.right), USUAL_TILE), key=lambda x: abs(x - bounds.centre_x)
    )
    for x, y in chain(entrances, ((x, y) for y in (bounds.bottom, bounds.centre_y) for x in xs)):
        floor = floor_at(terrain, x, y)
        if floor is not None and floor > bounds.top:
            return x, floor
    return bounds.centre


def _completed(placed: Placed[Thing], objects: Objects, floors: Floors, context: MapContext) -> Placed[Thing]:
    """The object standing on the ground, if it is a point of a kind that does. Its faults are reported."""
    thing = placed.thing
    if thing.size and thing.is_point:
        (x, y), (width, height) = thing.foot, thing.size
        floor, scale = floors.under(thing), min(1, objects.map.tile_height / USUAL_TILE)
        area = Rect.standing(x, y if floor is None else floor, width * scale, height * scale)
        thing = thing.with_fields(area=area, stands=True)
    thing = thing.completed(context)
    for fault in thing.faults(context):
        objects.refuse(placed, fault)
    return Placed(placed.layer, placed.item, thing)
