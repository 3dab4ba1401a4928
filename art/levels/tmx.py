"""One room of a plan written out as a Tiled map, arranged as an author would want to find it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from xml.etree.ElementTree import Element

from art.levels.land import Cell
from art.levels.plan import Placed, Plan, Room, Thing
from art.paper import H, W
from art.scenery.place import Layer
from art.scenery.tiles import TILE, TILE_IDS, Tile
from art.scenery.tilesets import add_properties, child, prop_pictures

FIRST_PROP = 201
FIRST_THING, FIRST_DECORATION = 1001, 2001
"""Saves remember things by id, so dressing a room must not renumber them. Older saves have lower ids."""
FLIPPED = 0x80000000
GROUPS = {
    "ledges": ("Platform", "Solid", "Hazard", "Ladder", "MovingPlatform", "Crumbling", "Spring"),
    "doors and walls": ("Door", "Switch", "Breakable"),
    "fights": ("EnemySpawn", "ArenaTrigger", "ArenaGate", "ArenaSpawn"),
    "finds": ("Pickup", "Container"),
}
LAYER_OF = {kind: layer for layer, kinds in GROUPS.items() for kind in kinds}
THE_REST = "people and places"


class MapWriter:
    def __init__(self, plan: Plan, room: Room) -> None:
        self.plan, self.room, self.place = plan, room, plan.place
        place = plan.place
        self.folder = f"{'../../' if plan.rooms else '../'}art/scenery/{place.name}"
        self.layer_ids, self.thing_ids, self.object_ids = (
            count(1),
            count(FIRST_THING),
            count(FIRST_DECORATION),
        )
        self.props = {
            prop.name: (FIRST_PROP + number, prop)
            for number, (prop, frame, _) in enumerate(prop_pictures(place))
            if frame == 0
        }
        self.root = child(
            Element("file"),
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=len(room.columns),
            height=len(room.rows),
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            parallaxoriginx=self._x(0) + W // 2,
            parallaxoriginy=self._y(room.eye_level),
            backgroundcolor=place.earth.soil,
        )

    def build(self) -> Element:
        child(self.root, "tileset", firstgid=1, source=f"{self.folder}/terrain.tsx")
        child(self.root, "tileset", firstgid=FIRST_PROP, source=f"{self.folder}/props.tsx")
        backdrop = self._layer(self.root, "group", "backdrop", locked=1)
        for layer in self.place.layers:
            if not layer.foreground:
                self._picture(backdrop, layer)
                if (
                    not layer.during
                    or layer is [each for each in self.place.layers if each.name == layer.name][-1]
                ):
                    self._props_on(backdrop, layer)
        self._props("trees")
        self._tiles("behind", self.plan.behind, {"collides": False})
        self._props("props")
        self._tiles("terrain", self.plan.tiles(), {})
        self._tiles("water", self.plan.water, {"collides": False, "foreground": self.plan.wading})
        self._props("trim")
        self._props("glow", mode="add")
        things = [(next(self.thing_ids), t) for t in self.plan.things if self.room.holds(*t.foot)]
        for name in (*GROUPS, THE_REST):
            self._things(name, {id: t for id, t in things if LAYER_OF.get(t.kind, THE_REST) == name})
        self._props("over")
        self._props("veil", foreground=True)
        for layer in self.place.layers:
            if layer.foreground:
                self._picture(self.root, layer)
        self.root.set("nextlayerid", str(next(self.layer_ids)))
        self.root.set("nextobjectid", str(next(self.object_ids)))
        return self.root

    def _x(self, x: float) -> float:
        return float((x - self.room.columns.start) * TILE)

    def _y(self, height: float) -> float:
        return float((self.room.rows.stop - height) * TILE)

    def _layer(self, parent: Element, tag: str, name: str, **attributes: object) -> Element:
        return child(parent, tag, id=next(self.layer_ids), name=name, **attributes)

    def _picture(self, parent: Element, layer: Layer) -> None:
        across, down = layer.parallax
        top = self._y(self.room.eye_level) - H / 2 + layer.top
        offset = {"offsetx": self._x(0), "offsety": top}
        entry = self._layer(
            parent, "imagelayer", layer.name, locked=1, **offset, repeatx=1, tintcolor=layer.tint
        )
        entry.attrib.update(parallaxx=f"{across:g}", parallaxy=f"{down:g}")
        child(entry, "image", source=f"{self.folder}/{layer.name}.png")
        add_properties(entry, {"foreground": layer.foreground or "", "during": layer.during})

    def _tiles(self, name: str, tiles: Mapping[Cell, Tile], properties: Mapping[str, str | int]) -> None:
        if not any(self.room.holds(*cell) for cell in tiles):
            return
        columns, height = self.room.columns, len(self.room.rows)
        entry = self._layer(self.root, "layer", name, width=len(columns), height=height)
        add_properties(entry, properties)
        rows = (
            ",".join(str(TILE_IDS[tiles[x, h]] + 1) if (x, h) in tiles else "0" for x in columns)
            for h in reversed(self.room.rows)
        )
        child(entry, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def _props(self, name: str, **properties: str | int) -> None:
        placed = [prop for prop in self.plan.props if prop.layer == name and self._shows(prop)]
        if placed:
            entry = self._layer(self.root, "objectgroup", name, draworder="index")
            add_properties(entry, properties)
            for prop in placed:
                self._prop(entry, prop)

    def _shows(self, placed: Placed) -> bool:
        width, height = (side * placed.scale for side in self.plan.size_of(placed.name))
        columns, rows = self.room.columns, self.room.rows
        is_across = columns.start - width / 2 < placed.x < columns.stop + width / 2
        return is_across and rows.start - height < placed.height < rows.stop

    def _props_on(self, parent: Element, layer: Layer) -> None:
        """Props that move with a backdrop layer. An image layer cannot have a condition, and they can."""
        placed = [prop for prop in self.plan.props if prop.layer == layer.name]
        if placed:
            across, down = map(float, layer.parallax)
            name = f"on the {layer.name}"
            entry = self._layer(
                parent, "objectgroup", name, draworder="index", parallaxx=across, parallaxy=down
            )
            rise = self.room.eye_level - self.plan.eye_level
            for prop in placed:
                self._prop(entry, replace(prop, height=prop.height + rise))

    def _prop(self, layer: Element, placed: Placed) -> None:
        gid, prop = self.props[placed.name]
        entry = child(
            layer,
            "object",
            id=next(self.object_ids),
            gid=gid | FLIPPED * placed.flip,
            x=round(self._x(placed.x)),
            y=round(self._y(placed.height)),
            width=round(prop.width * placed.scale),
            height=round(prop.height * placed.scale),
        )
        add_properties(entry, {"condition": placed.condition} if placed.condition else {})

    def _things(self, name: str, things: dict[int, Thing]) -> None:
        if not things:
            return
        layer = self._layer(self.root, "objectgroup", name)
        for id, thing in things.items():
            entry = child(layer, "object", id=id, name=thing.name, type=thing.kind, **self._shape(thing))
            path = next(self.object_ids) if thing.path else ""
            add_properties(entry, {**thing.properties, "path": path})
            if not thing.size:
                child(entry, "point")
            if thing.path:
                line = child(layer, "object", id=path, x=self._x(thing.foot[0]), y=self._y(thing.height))
                points = (f"{dx * TILE:g},{0 - dh * TILE:g}" for dx, dh in ((0, 0), *thing.path))
                child(line, "polyline", points=" ".join(points))

    def _shape(self, thing: Thing) -> dict[str, float]:
        if not thing.size:
            lift = 0 if thing.kind in ("", "Entrance") else 4
            return {"x": self._x(thing.x), "y": self._y(thing.height) - lift}
        width, height = thing.size
        if thing.look:
            corner = {
                "gid": self.props[thing.look][0],
                "x": self._x(thing.foot[0]),
                "y": self._y(thing.height),
            }
        else:
            height = min(height, self.room.rows.stop - thing.height)
            corner = {"x": self._x(thing.x), "y": self._y(thing.height + height)}
        return {**corner, "width": float(width * TILE), "height": float(height * TILE)}
