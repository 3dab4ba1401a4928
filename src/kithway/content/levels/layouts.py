"""Assembles a map's `Layout`."""

from collections.abc import Iterator

from kithway.content.fingerprint import fingerprint
from kithway.content.levels import classes
from kithway.content.levels.arenas import read_arenas
from kithway.content.levels.classes import Decoration, EnemySpawn, PlayerSpawn, folded
from kithway.content.levels.ground import read_ground
from kithway.content.levels.objects import MAX_COORDINATE, Objects
from kithway.content.validating.names import Names
from kithway.findings import Finding
from kithway.tiled import Map, TiledError
from kithway.world import layout
from kithway.world.layout import Layout, SpawnPoint, Thing
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import Terrain

USUAL_TILE = 32

THINGS: dict[type[Decoration], tuple[type[Thing], int, int]] = {
    classes.Npc: (layout.Npc, 40, 88),
    classes.Bed: (layout.Bed, 96, 48),
    classes.Pickup: (layout.Pickup, 32, 32),
    classes.Container: (layout.Container, 48, 48),
    # With the hero's default width and reach, a portal works from 100 px away.
    classes.Portal: (layout.Portal, 68, 120),
    classes.Checkpoint: (layout.Checkpoint, 48, 96),
    classes.Sign: (layout.Sign, 40, 64),
}
"""What each class becomes, and its width and height when it is a point, in a map of the usual tiles."""

NOTHING_SOLID = (
    "nothing in this map is solid. Give the tiles collision shapes in their tileset, "
    'name their layer "collisions", or draw an object of class Solid'
)

SLACK = 4
"""A point put this far under a platform's top was meant to be on it."""


def read_layout(tiled_map: Map, names: Names | None = None) -> tuple[Layout, list[Finding]]:
    """The layout of all that can be read, and the faults in the rest. With no game, any id will do.

    Raises `TiledError` for a map that cannot be played at all.
    """
    tiled_map.require_orthogonal()
    x, y, width, height = tiled_map.bounds
    bounds = Rect(x, y, x + width, y + height)
    if max(map(abs, bounds)) > MAX_COORDINATE:
        raise TiledError(
            tiled_map.path, 1, f"the map reaches past the limit of {MAX_COORDINATE:,} px; split it"
        )
    objects = Objects(
        tiled_map, names.folder.name_of(tiled_map.path) if names else tiled_map.path.name, names
    )
    _refuse_shared_ids(objects)
    ground = read_ground(objects)
    terrain = Terrain(bounds, ground.solids, ground.platforms)
    spawn_points = (
        SpawnPoint(placed.item.id, *placed.foot, placed.says.monster, placed.says.count)
        for placed in objects.of(EnemySpawn)
    )
    contents = (
        bounds,
        _start(objects, terrain, has_solids=bool(ground.solids)),
        tuple(ground.solids),
        tuple(ground.platforms),
        tuple(ground.hazards),
        tuple(_things(objects, terrain)),
        tuple(spawn_points),
        tuple(read_arenas(objects)),
        {placed.item.id: placed.says.condition for placed in objects.all if placed.says.condition},
    )
    lines = {item.id: item.line for _, item in tiled_map.objects()}
    return Layout(*contents, lines, fingerprint(contents)), list(dict.fromkeys(objects.findings))


def _refuse_shared_ids(objects: Objects) -> None:
    """Saves remember objects by id."""
    seen: set[int] = set()
    for placed in objects.all:
        remembered = placed.says.condition or type(placed.says) not in (
            Decoration,
            classes.Solid,
            classes.Platform,
        )
        if remembered and placed.item.id in seen:
            objects.refuse(
                placed, "another object has this id; in Tiled, duplicate this one and delete the original"
            )
        seen.add(placed.item.id)


def _start(objects: Objects, terrain: Terrain, *, has_solids: bool) -> Point:
    born = (placed for placed in objects.all if folded(placed.layer.name) == "born" and placed.is_point)
    start = next(objects.of(PlayerSpawn), None) or next(born, None)
    if start is None:
        if PlayerSpawn not in objects.faulty:
            objects.refuse(None, "the level has no start; add a point object of class PlayerSpawn")
        return terrain.bounds.left, terrain.bounds.top
    if start.says.condition:
        objects.refuse(start, "the start cannot have a condition; to lock the level, give it prerequisites")
    x, y = start.foot
    if not terrain.bounds.left <= x <= terrain.bounds.right or y > terrain.bounds.bottom:
        objects.refuse(start, "the start is outside the map; move it in")
    elif (floor := _floor(terrain, x, y)) is not None:
        return x, floor
    elif not objects.faulty & {classes.Solid, classes.Platform, Decoration}:
        advice = "move it, or add a Solid below it" if has_solids else NOTHING_SOLID
        objects.refuse(start, f"there is no ground under the start; {advice}")
    return x, y


def _floor(terrain: Terrain, x: float, y: float) -> int | None:
    return terrain.ground_below(min(x, terrain.bounds.right - 1), y - SLACK)


def _things(objects: Objects, terrain: Terrain) -> Iterator[Thing]:
    scale = min(1, objects.map.tile_height / USUAL_TILE)
    for placed in objects.all:
        if type(placed.says) not in THINGS:
            continue
        thing, width, height = THINGS[type(placed.says)]
        area = placed.area
        if placed.is_point:
            x, y = placed.foot
            floor = _floor(terrain, x, y)
            area = Rect.standing(x, y if floor is None else floor, width * scale, height * scale)
        if isinstance(placed.says, classes.Portal) and placed.says.level and placed.says.scene:
            objects.refuse(placed, 'a portal leads to a "level" or to a "scene"; remove one of them')
        properties = placed.says.model_dump(exclude={"meta", "condition"})
        yield thing(id=placed.item.id, area=area, drawn=placed.item.cell is not None, **properties)
