"""Paper-cut scenery for Lantern Home, baked into the game's `art/scenery/`.

`places/` has a module for each level: its earth, its backdrop layers and its props. They draw with
`landscape`, `plants`, `buildings` and `wares`; the village also has `street`, `hours`, `seasons`,
`neighbours`, and `festival` for what the story adds.
`terrain` draws the tiles that `tiles` lists, `tilesets` describes them to Tiled, and `pictures/` holds the
title, the logo, the world map, the credits and the pictures of scenes.

`python -m art.bake scenery kiln` bakes one place, `kiln.props` or `kiln.sky` a part of it, `title` a picture.
"""

from pathlib import Path

from art.files import GAME, save_jpeg, save_png
from art.scenery import terrain, tilesets
from art.scenery.pictures import PICTURES, story
from art.scenery.place import Place
from art.scenery.places import PLACES
from art.scenery.tiles import FRAMES

FOLDER = GAME / "art" / "scenery"


def bake(*names: str) -> None:
    everything = (*PLACES, *PICTURES, *story.PICTURES)
    for name in names or everything:
        whole, _, part = name.partition(".")
        if whole in PLACES:
            _bake_place(PLACES[whole], part, FOLDER / whole)
        elif name in story.PICTURES:
            save_jpeg(story.PICTURES[name](), GAME / "art" / "pictures" / f"{name}.jpg")
        elif name == "title":
            save_jpeg(PICTURES[name](), FOLDER / "title.jpg", 92)
        elif name in PICTURES:
            save_png(PICTURES[name](), FOLDER / f"{name}.png")
        else:
            raise SystemExit(f'No scenery is called "{name}". There is: {", ".join(everything)}')


def _bake_place(place: Place, part: str, folder: Path) -> None:
    parts = [
        "terrain",
        "layers",
        "props",
        *(each.name for each in place.layers),
        *(p.name for p in place.props),
    ]
    if part and part not in parts:
        raise SystemExit(f'{place.name} has no part "{part}". It has: {", ".join(parts)}')
    tilesets.write_xml(tilesets.terrain_tileset(place), folder / "terrain.tsx")
    tilesets.write_xml(tilesets.props_tileset(place), folder / "props.tsx")
    if part in ("", "terrain"):
        save_png(terrain.tileset(place.earth), folder / "terrain.png", colours=None)
    for layer in {layer.name: layer for layer in place.layers}.values():
        if part in ("", "layers", layer.name):
            save_png(layer.picture(), folder / f"{layer.name}.png", 192 if layer.rim else 256)
    for prop, frame, file in tilesets.prop_pictures(place):
        if part in ("", "props", prop.name):
            colours = 224 if prop.width * prop.height > 30_000 else 96
            save_png(prop.picture(place.rim, frame / FRAMES), folder / "props" / file, colours)
