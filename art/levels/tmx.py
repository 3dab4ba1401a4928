"""A plan written out as a Tiled map, arranged as an author would want to find it."""

from collections.abc import Mapping
from itertools import count
from xml.etree.ElementTree import Element

from art.levels.land import Cell
from art.levels.plan import Placed, Plan, Thing
from art.paper import H, W
from art.scenery.place import Layer, Place
from art.scenery.tiles import TILE, TILE_IDS, Tile
from art.scenery.tilesets import add_properties, child, prop_pictures

FIRST_PROP = 201
FLIPPED = 0x80000000
GROUPS = {
    "ledges": ("Platform",),
    "fights": ("EnemySpawn", "ArenaTrigger", "ArenaGate", "ArenaSpawn"),
    "finds": ("Pickup", "Container"),
    "people and places": ("PlayerSpawn", "Portal", "Checkpoint", "Npc", "Bed", "Sign"),
}


class MapWriter:
    def __init__(self, plan: Plan, place: Place) -> None:
        self.plan, self.place = plan, place
        self.folder = f"../art/scenery/{place.name}"
        self.layer_ids, self.object_ids = count(1), count(1)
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
            width=len(plan.columns),
            height=plan.height,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            parallaxoriginx=W // 2,
            parallaxoriginy=self._y(plan.eye_level),
            backgroundcolor=place.earth.soil,
        )

    def build(self) -> Element:
        child(self.root, "tileset", firstgid=1, source=f"{self.folder}/terrain.tsx")
        child(self.root, "tileset", firstgid=FIRST_PROP, source=f"{self.folder}/props.tsx")
        backdrop = self._layer(self.root, "group", "backdrop", locked=1)
        for layer in self.place.layers:
            if not layer.foreground:
                self._picture(backdrop, layer)
                self._props_on(backdrop, layer)
        self._props("trees")
        self._tiles("behind", self.plan.behind, {"collides": False})
        self._props("props")
        self._tiles("terrain", self.plan.tiles(), {})
        self._tiles("water", self.plan.water, {"collides": False, "foreground": self.plan.wading})
        self._props("trim")
        self._props("glow", mode="add")
        for name, kinds in GROUPS.items():
            self._things(name, [thing for thing in self.plan.things if thing.kind in kinds])
        self._props("veil", foreground=True)
        for layer in self.place.layers:
            if layer.foreground:
                self._picture(self.root, layer)
        self.root.set("nextlayerid", str(next(self.layer_ids)))
        self.root.set("nextobjectid", str(next(self.object_ids)))
        return self.root

    def _x(self, x: float) -> float:
        return float((x - self.plan.columns.start) * TILE)

    def _y(self, height: float) -> float:
        return float((self.plan.height - height) * TILE)

    def _layer(self, parent: Element, tag: str, name: str, **attributes: object) -> Element:
        return child(parent, tag, id=next(self.layer_ids), name=name, **attributes)

    def _picture(self, parent: Element, layer: Layer) -> None:
        across, down = layer.parallax
        top = self._y(self.plan.eye_level) - H / 2 + layer.top
        entry = self._layer(parent, "imagelayer", layer.name, locked=1, offsetx=0, offsety=top, repeatx=1)
        entry.attrib.update(parallaxx=f"{across:g}", parallaxy=f"{down:g}")
        child(entry, "image", source=f"{self.folder}/{layer.name}.png")
        add_properties(entry, {"foreground": True} if layer.foreground else {})

    def _tiles(self, name: str, tiles: Mapping[Cell, Tile], properties: dict[str, str | int]) -> None:
        if not tiles:
            return
        columns, height = self.plan.columns, self.plan.height
        entry = self._layer(self.root, "layer", name, width=len(columns), height=height)
        add_properties(entry, properties)
        rows = (
            ",".join(str(TILE_IDS[tiles[x, h]] + 1) if (x, h) in tiles else "0" for x in columns)
            for h in reversed(range(height))
        )
        child(entry, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def _props(self, name: str, **properties: str | int) -> None:
        placed = [prop for prop in self.plan.props if prop.layer == name]
        if placed:
            entry = self._layer(self.root, "objectgroup", name, draworder="index")
            add_properties(entry, properties)
            for prop in placed:
                self._prop(entry, prop)

    def _props_on(self, parent: Element, layer: Layer) -> None:
        """Props that move with a backdrop layer. An image layer cannot have a condition, and they can."""
        placed = [prop for prop in self.plan.props if prop.layer == layer.name]
        if placed:
            across, down = map(float, layer.parallax)
            name = f"on the {layer.name}"
            entry = self._layer(
                parent, "objectgroup", name, draworder="index", parallaxx=across, parallaxy=down
            )
            for prop in placed:
                self._prop(entry, prop)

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

    def _things(self, name: str, things: list[Thing]) -> None:
        if not things:
            return
        layer = self._layer(self.root, "objectgroup", name)
        for thing in things:
            label = {"id": next(self.object_ids), "name": thing.name, "type": thing.kind}
            if thing.size:
                width, height = thing.size
                top = self._y(thing.height + height)
                size = {"width": float(width * TILE), "height": float(height * TILE)}
                entry = child(layer, "object", **label, x=self._x(thing.x), y=top, **size)
            else:
                entry = child(layer, "object", **label, x=self._x(thing.x), y=self._y(thing.height) - 4)
            add_properties(entry, thing.properties)
            if not thing.size:
                child(entry, "point")
