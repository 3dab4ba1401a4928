"""Tiny games of rooms. In a picture, `w` and `e` are the entrances from the west and the east."""

import json

from tests.games import TILE, make_game, obj, tmx

RAT = {"id": "rat", "name": "Rat", "hp": 500, "behaviour": "still"}


def room(picture, west=None, east=None, *extra, sky=8, **legend):
    rows = [row.strip() for row in picture.strip().split("\n")]
    width, height = max(map(len, rows)) * TILE, (sky + len(rows)) * TILE
    exits = [
        obj("Exit", level, at=(x, 0), size=(16, height), entrance=entrance)
        for level, x, entrance in ((west, 0, "east"), (east, width - 16, "west"))
        if level
    ]
    legend = {"w": obj("Entrance", "west"), "e": obj("Entrance", "east"), **legend}
    return tmx("\n".join(rows), *exits, *extra, sky=sky, **legend)


def rooms(folder, maps, game=None, files=None, **levels):
    """Each of the maps is a room, unless `levels` says otherwise."""
    listed = [{"id": id, "kind": "room"} | levels.get(id, {}) for id in maps]
    game = {"format": 2, "world_map": {"travel": "never"}, "monsters": [RAT], "levels": listed} | (game or {})
    return make_game(folder, game, maps=maps, files=files)


def world_file(**places):
    maps = [{"fileName": f"{id}.tmx", "x": x, "y": y} for id, (x, y) in places.items()]
    return {"maps/all.world": json.dumps({"maps": maps, "type": "world"})}
