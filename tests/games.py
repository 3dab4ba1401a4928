"""Writes tiny game folders for tests.

    game = make_game(
        tmp_path,
        {"characters": [{"id": "mei"}], "monsters": [{"id": "rat", "name": "Rat"}]},
        maps={
            "field": tmx(
                '''
                ....................
                .@..m..==..o...r..>.
                #########^^#########
                ''',
                m=obj("Npc", "mei"), o=obj("Sign", text="Hello"), r=obj("EnemySpawn", "rat", count=2),
            )
        },
    )

A map is a picture in 32 px tiles: `#` solid, `=` platform, `^` hazard, `/` and `\\` slopes, `@` the start,
`>` a portal to the world map. A letter is the object given under that name: a point at the middle of its
cell's foot, or with `size` a rectangle whose bottom left is the cell's.
"""

import json
import re
import struct
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from textwrap import dedent
from xml.sax.saxutils import quoteattr

import yaml

from kithway.content import load_game

TILE = 32


@dataclass(frozen=True)
class Obj:
    kind: str
    name: str = ""
    at: tuple | None = None
    size: tuple | None = None
    layer: str = "objects"
    points: str = ""
    line: str = ""
    properties: dict = field(default_factory=dict)


def obj(kind="", name="", *, at=None, size=None, layer="objects", points="", line="", **properties):
    """A map object. `at` is its top left in pixels, for one that is not in the picture; `size` is in pixels.

    `points` makes it a polygon, `line` a polyline. A property that is a dict or a list is written as JSON.
    """
    return Obj(kind, name, at, size, layer, points, line, properties)


def tmx(picture, *extra, sky=0, **legend):
    """The text of a map, with `sky` empty rows above the picture. Legend objects get their ids first."""
    rows = [""] * sky + dedent(picture).strip("\n").rstrip().split("\n")
    legend = {"@": obj("PlayerSpawn"), ">": obj("Portal"), **legend}
    things, ground = [], []
    for row, line in enumerate(rows):
        for run in re.finditer(r"#+|=+|\^+|[^. ]", line):
            mark, left, top, width = run[0][0], run.start() * TILE, row * TILE, len(run[0]) * TILE
            if mark in "#=":
                kind, height = ("Solid", TILE) if mark == "#" else ("Platform", 8)
                ground.append(obj(kind, at=(left, top), size=(width, height)))
            elif mark == "^":
                ground.append(obj("Solid", at=(left, top + TILE // 2), size=(width, TILE // 2)))
                ground.append(obj("Hazard", at=(left, top), size=(width, TILE // 2)))
            elif mark in "/\\":
                peak = f"{TILE if mark == '/' else 0},0"
                ground.append(obj("Solid", at=(left, top), points=f"0,{TILE} {TILE},{TILE} {peak}"))
            else:
                size = legend[mark].size
                at = (left, top + TILE - size[1]) if size else (left + TILE // 2, top + TILE)
                things.append(replace(legend[mark], at=at))
    layers = {}
    for number, thing in enumerate((*things, *extra, *ground), start=1):
        layers.setdefault(thing.layer, []).append(_object(number, thing))
    groups = "".join(
        f' <objectgroup id="{number}" name={quoteattr(name)}>\n{"".join(objects)} </objectgroup>\n'
        for number, (name, objects) in enumerate(layers.items(), start=1)
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.10" orientation="orthogonal" width="{max(map(len, rows))}" height="{len(rows)}" '
        f'tilewidth="{TILE}" tileheight="{TILE}">\n{groups}</map>\n'
    )


def _object(number, thing):
    size = f' width="{thing.size[0]}" height="{thing.size[1]}"' if thing.size else ""
    shape = f'<polygon points="{thing.points}"/>' if thing.points else "" if thing.size else "<point/>"
    shape = f'<polyline points="{thing.line}"/>' if thing.line else shape
    properties = "".join(_property(name, value) for name, value in thing.properties.items())
    return (
        f'  <object id="{number}" name={quoteattr(thing.name)} type={quoteattr(thing.kind)} '
        f'x="{thing.at[0]}" y="{thing.at[1]}"{size}><properties>{properties}</properties>{shape}</object>\n'
    )


def _property(name, value):
    kind = {bool: "bool", int: "int", float: "float"}.get(type(value), "string")
    text = value if isinstance(value, str) else json.dumps(value)
    return f'<property name={quoteattr(name)} type="{kind}" value={quoteattr(text)}/>'


def png(width=32, height=32, colour=(200, 60, 60, 255)):
    """The bytes of a picture of one colour."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    pixels = zlib.compress((b"\0" + bytes(colour) * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def write_game(folder, game=None, *, maps=None, files=None):
    """Write a game and return its folder.

    `game` is a dict or YAML text, to which `id` is added if it has none. Each of `maps` becomes
    `maps/ID.tmx` and a level; in a dict, `levels` may say more about it, or about some of them.
    `files` holds any others by path: bytes, text, or data to be written as YAML or JSON.
    """
    files = {f"maps/{id}.tmx": text for id, text in (maps or {}).items()} | (files or {})
    levels = {id: {"id": id, "name": id.title(), "map": f"maps/{id}.tmx"} for id in maps or {}}
    if isinstance(game, str):
        game = dedent(game).lstrip("\n").rstrip(" ")
        game += "" if re.search("^id:", game, re.MULTILINE) else "\nid: tiny\n"
        game += (
            _yaml({"levels": list(levels.values())}) if levels and "levels:" not in game.split("\n") else ""
        )
    else:
        game = {"id": "tiny", "title": "Tiny", **(game or {})}
        for level in game.get("levels", ()):
            levels[level["id"]] = levels.get(level["id"], {}) | level
        game |= {"levels": list(levels.values())} if levels else {}
    for name, content in {"game.yaml": game, **files}.items():
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1) if name.endswith(".json") else _yaml(content)
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(folder)


def make_game(folder, game=None, *, maps=None, files=None, profile="production"):
    """`write_game`, then load it."""
    return load_game(write_game(folder, game, maps=maps, files=files), profile)


def _yaml(data):
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True)
