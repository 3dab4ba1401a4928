"""The five levels of Lantern Home, baked into the game's `maps/` as ordinary Tiled maps.

Each level's module lays it out on a `Plan`, stretch by stretch, and `tmx` writes it. Baking replaces the
map, so either change a level here or edit its map in Tiled, not both.
"""

from art.files import GAME
from art.levels import bamboo, kiln, peak, reeds, village
from art.levels.tmx import MapWriter
from art.scenery.places import PLACES
from art.scenery.tilesets import write_xml

LEVELS = {"village": village, "reeds": reeds, "bamboo": bamboo, "kiln": kiln, "peak": peak}


def bake(*names: str) -> None:
    for name in names or LEVELS:
        if name not in LEVELS:
            raise SystemExit(f'No level is called "{name}". There is: {", ".join(LEVELS)}')
        write_xml(MapWriter(LEVELS[name].plan(), PLACES[name]).build(), GAME / "maps" / f"{name}.tmx")
