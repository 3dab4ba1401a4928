"""The Tiled tilesets of a place, with their collision shapes, animations and terrain brush."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from art.scenery.place import Place, Prop
from art.scenery.tiles import (
    ANIMATED,
    BURIED,
    COLUMNS,
    FRAMES,
    PLATFORMS,
    TILE,
    TILE_IDS,
    TILES,
    Block,
    Fitting,
    Slope,
    Tile,
)

HAZARD_DAMAGE = 18


def child(parent: Element, tag: str, **attributes: object) -> Element:
    """Numbers are written as Tiled writes them, and empty attributes are left out."""
    written = {
        key: f"{round(value, 2):g}" if isinstance(value, float) else str(value)
        for key, value in attributes.items()
        if value != ""
    }
    return SubElement(parent, tag, written)


def add_properties(parent: Element, properties: Mapping[str, str | float]) -> None:
    """Empty ones are left out. A `path` is the id of another object."""
    if given := sorted((name, value) for name, value in properties.items() if value != ""):
        holder = child(parent, "properties")
        for name, value in given:
            kind = (
                "object"
                if name == "path"
                else {bool: "bool", int: "int", float: "float"}.get(type(value), "")
            )
            child(holder, "property", name=name, type=kind, value=str(value).lower() if kind else value)


def write_xml(root: Element, file: Path) -> None:
    indent(root, " ")
    file.parent.mkdir(parents=True, exist_ok=True)
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
    file.write_text(text, encoding="utf-8", newline="\n")


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return Element("tileset", {"version": "1.8", "name": name, **{k: str(v) for k, v in sizes.items()}})


def terrain_tileset(place: Place) -> Element:
    root = _tileset(f"{place.name} terrain", TILE, TILE, len(TILES), COLUMNS)
    child(root, "image", source="terrain.png", width=COLUMNS * TILE, height=-(-len(TILES) // COLUMNS) * TILE)
    for number, tile in enumerate(TILES):
        entry = child(root, "tile", id=number)
        _describe(entry, tile)
        if not len(entry):
            root.remove(entry)
    brush = child(child(root, "wangsets"), "wangset", name="Ground", type="mixed", tile=-1)
    child(brush, "wangcolor", name="Ground", color=place.earth.turf[1], tile=-1, probability=1)
    for number, tile in enumerate(TILES):
        if isinstance(tile, Block) and any(tile.joined):
            child(brush, "wangtile", tileid=number, wangid=",".join(str(int(j)) for j in tile.joined))
    return root


def _describe(entry: Element, tile: Tile) -> None:
    def shape(y: int = 0, **attributes: object) -> Element:
        return child(child(entry, "objectgroup", draworder="index"), "object", id=1, x=0, y=y, **attributes)

    match tile:
        case Slope(left, right, hanging) if max(left, right) <= TILE:
            corners = dict.fromkeys([(0, 0), (0, left), (TILE, right), (TILE, 0)])
            points = " ".join(f"{x},{y if hanging else TILE - y}" for x, y in corners)
            child(shape(), "polygon", points=points)
        case Block() | Slope():
            shape(width=TILE, height=TILE)
            if isinstance(tile, Block) and tile.variant:
                entry.set("probability", "0.02" if tile.joined == BURIED else "0.2")
        case Fitting(name) if name in PLATFORMS:
            entry.set("type", "Platform")
            shape(width=TILE, height=TILE // 2)
        case Fitting("hazard", 0):
            entry.set("type", "Hazard")
            add_properties(entry, {"damage": HAZARD_DAMAGE})
            shape(y=12, width=TILE, height=TILE - 12)
    if isinstance(tile, Fitting) and tile.name in ANIMATED and tile.frame == 0:
        _animate(entry, TILE_IDS[tile], 110 if tile.name == "hazard" else 180)


def _animate(entry: Element, first: int, milliseconds: int) -> None:
    animation = child(entry, "animation")
    for frame in range(FRAMES):
        child(animation, "frame", tileid=first + frame, duration=milliseconds)


def prop_pictures(place: Place) -> list[tuple[Prop, int, str]]:
    """Each picture of the props tileset, in the order of its tile ids: prop, frame, file name."""
    return [
        (prop, frame, f"{prop.name}_{frame}.png" if prop.motion else f"{prop.name}.png")
        for prop in place.props
        for frame in range(FRAMES if prop.motion else 1)
    ]


def props_tileset(place: Place) -> Element:
    pictures = prop_pictures(place)
    width, height = max(p.width for p in place.props), max(p.height for p in place.props)
    root = _tileset(f"{place.name} props", width, height, len(pictures), 0)
    root.set("objectalignment", "bottom")
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, (prop, frame, file) in enumerate(pictures):
        entry = child(root, "tile", id=number)
        child(entry, "image", width=prop.width, height=prop.height, source=f"props/{file}")
        if prop.motion and frame == 0:
            _animate(entry, number, 200)
    return root
