"""Collects a map's solids, platforms and hazards, from its tiles and its objects."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from kithway.content.levels.classes import folded
from kithway.content.levels.objects import Objects, Placed
from kithway.tiled import Layer, Map, Outline, TileLayer, TileShape, object_shapes, tile_shapes
from kithway.world.layout import HazardShape
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.objects.ground.surfaces import Hazard, Platform, Solid
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.physics.shapes import Rect, Shape

SURFACES: dict[str, type[Thing]] = {"solid": Solid, "platform": Platform, "hazard": Hazard}

FIRST_TILE_LADDER = -1_000_000_000
"""Tiles have no ids, so their ladders count down from here."""


@dataclass(slots=True)
class GroundShapes:
    solids: list[Shape] = field(default_factory=list)
    platforms: list[Shape] = field(default_factory=list)
    hazards: list[HazardShape] = field(default_factory=list)
    ladders: list[Ladder] = field(default_factory=list)
    """Those that are painted with tiles."""

    def add(self, kind: type[Thing], outline: Outline, id: int = 0, damage: int | None = None) -> None:
        shape = Shape(outline.points, outline.closed, id)
        sides = shape.bounds.width, shape.bounds.height
        if not (all(sides) if outline.closed else any(sides)):
            return
        if kind is Hazard:
            self.hazards.append(HazardShape(shape, damage))
        else:
            (self.platforms if kind is Platform else self.solids).append(shape)


def read_ground(objects: Objects) -> GroundShapes:
    ground = GroundShapes()
    has_ladders = "ladder" in objects.classes.known
    for layer in objects.map.layers:
        if isinstance(layer, TileLayer) and _collides(layer):
            for area in _ladder_tiles(objects.map, layer) if has_ladders else ():
                id = FIRST_TILE_LADDER - len(ground.ladders)
                ground.ladders.append(Ladder().with_fields(id=id, area=area, drawn=True))
            for shape in (*tile_shapes(objects.map, layer), *_whole_tiles(objects.map, layer)):
                if has_ladders and folded(shape.tile_class) == "ladder" and not shape.class_name:
                    continue
                ground.add(
                    _surface(shape.class_name, shape.tile_class), shape.outline, 0, _damage(shape, objects)
                )
    for placed in objects.all:
        _add_object(ground, placed, objects)
    return ground


def _add_object(ground: GroundShapes, placed: Placed[Thing], objects: Objects) -> None:
    kind, item = type(placed.thing), placed.item
    shapes = object_shapes(item)
    if kind in SURFACES.values():
        damage = placed.thing.damage if isinstance(placed.thing, Hazard) else None
        if not shapes and item.shape != "text":
            ground.add(kind, item.outline(), item.id, damage)
        for shape in shapes:
            own = _damage(shape, objects) if damage is None else damage
            ground.add(_surface(shape.class_name, kind.__name__), shape.outline, item.id, own)
    elif (
        kind is Decoration and _collides(placed.layer) and folded(item.properties.get("collides")) != "false"
    ):
        for shape in shapes:
            ground.add(
                _surface(shape.class_name, shape.tile_class), shape.outline, item.id, _damage(shape, objects)
            )


def _collides(layer: Layer) -> bool:
    # A layer with parallax is not drawn where its tiles are, so they would be unseen walls.
    return folded(layer.inherited("collides")) != "false" and layer.parallax == (1, 1)


def _surface(*class_names: str) -> type[Thing]:
    kinds = (SURFACES.get(folded(name)) for name in class_names)
    return next(filter(None, kinds), Solid)


def _damage(shape: TileShape, objects: Objects) -> int | None:
    if (damage := shape.properties.get("damage", "")) == "" or _surface(
        shape.class_name, shape.tile_class
    ) is not Hazard:
        return None
    if (digits := str(damage).removesuffix(".0")).isdecimal():
        return int(digits[:9])
    objects.refuse(None, f'a Hazard tile has the damage "{damage}"; in its tileset, make that a whole number')
    return None


def _ladder_tiles(tiled_map: Map, layer: TileLayer) -> Iterator[Rect]:
    """A rectangle for each unbroken column of tiles of the class Ladder."""
    gids = {gid for gid in layer.gids if folded(tiled_map.cells[gid].tile.class_name) == "ladder"}
    rungs = {(column, row) for column, row, gid in layer.cells() if gid in gids} if gids else set()
    (x, y), width, height = layer.offset, tiled_map.tile_width, tiled_map.tile_height
    for column, top in sorted(rungs):
        if (column, top - 1) not in rungs:
            end = next(row for row in count(top) if (column, row) not in rungs)
            yield Rect(x + column * width, y + top * height, x + (column + 1) * width, y + end * height)


def _whole_tiles(tiled_map: Map, layer: TileLayer) -> Iterator[TileShape]:
    """Tiles with no shapes fill their square if their class or their layer says that they collide."""
    everything = folded(layer.name) == "collisions"
    tiles = {gid: tiled_map.cells[gid].tile for gid in layer.gids}
    filling = {
        gid: (tile.class_name, str(tile.properties.get("damage", "")))
        for gid, tile in tiles.items()
        if not tile.shapes and (everything or folded(tile.class_name) in SURFACES)
    }
    runs: dict[tuple[int, str, str], list[list[int]]] = {}
    for column, row, gid in layer.cells() if filling else ():
        if gid in filling:
            spans = runs.setdefault((row, *filling[gid]), [])
            if spans and spans[-1][1] == column:
                spans[-1][1] += 1
            else:
                spans.append([column, column + 1])
    (x, y), width, height = layer.offset, tiled_map.tile_width, tiled_map.tile_height
    for (row, class_name, damage), spans in runs.items():
        # Stacked platforms stay apart, as each can be stood on.
        depth = height / 2 if _surface(class_name) is Platform else height
        for first, end in spans:
            area = Rect(x + first * width, y + row * height, x + end * width, y + row * height + depth)
            yield TileShape(
                Outline(area.corners, closed=True), "", class_name, {"damage": damage} if damage else {}
            )
