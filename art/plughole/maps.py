"""Writes the plans as Tiled maps, and the world file that joins them."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from xml.sax.saxutils import quoteattr

from art.plughole.pixels import GAME, TILE, load
from art.plughole.plans import CONDITIONS, EVERYWHERE, PLANS, Mark, Plan
from art.plughole.scenery import HEIGHT, PROPS, WIDTH
from art.plughole.tiles import AROUND, BLOB, NUMBERS, joined, save_for_tiled

FIRST_PROP = 501
POND_BED = 11
"""The row from which the town's ground is mud."""
RECTANGLES = {"Door": 16, "ArenaGate": 16, "Breakable": 16, "Crumbling": 8, "MovingPlatform": 10}
"""The kinds that a run of capitals draws as a rectangle, with the height of its last row."""
TRIM = {
    "turf": (("grass", "grass", "clover"), ()),
    "earth": (("twig", "glowcaps"), ("rootlet",)),
    "cake": (("crumbs", "cherry"), ("icing",)),
    "moss": (("glowcaps",), ("vine",)),
    "brick": (("weed",), ("drip",)),
    "copper": (("weed",), ("drip",)),
    "china": ((), ("drip",)),
}
"""What is strewn on each kind of ground, and what hangs from it."""
TYPES = {bool: ' type="bool"', int: ' type="int"', float: ' type="float"', str: ""}

Box = tuple[float, float, float, float]


class Grid:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.rows = plan, plan.picture.split()
        self.width, self.height = len(self.rows[0]), len(self.rows)
        if ragged := [row for row in self.rows if len(row) != self.width]:
            raise ValueError(f"each row must have {self.width} marks: {ragged}")

    def at(self, x: int, y: int) -> str:
        """Past an edge, the map goes on as it was."""
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def ground(self, x: int, y: int) -> object:
        here, above, kind = self.at(x, y), self.at(x, y - 1), self.plan.ground
        if here == "#" and above in "/\\":
            return kind, f"under {above}"
        if kind == "turf" and y >= POND_BED:
            kind = "mud"
        if here == "#":
            filled = joined(tuple(self.at(x + dx, y + dy) in "#/\\" for dx, dy in AROUND))
            return kind, "stone" if filled == BLOB[-1] and Random(x * 99 + y).random() < 0.3 else filled
        return (kind, here) if here in "/\\" else here if here in "=H^" else None

    def behind(self, x: int, y: int) -> object:
        here, (strewn, hung), luck = self.at(x, y), TRIM[self.plan.ground], Random(x * 77 + y)
        if here == "|":
            return "downjoint" if y % 4 == 0 else "downpipe"
        if here == "-" or self.at(x - 1, y) == self.at(x + 1, y) == "-":
            return "joint" if x % 5 == 2 else "pipe"
        if here == "." and self.at(x, y + 1) == "#" and luck.random() < 0.2 * len(strewn):
            return luck.choice(strewn)
        return (
            luck.choice(hung)
            if hung and here == "." and self.at(x, y - 1) == "#" and luck.random() < 0.3
            else None
        )

    def in_front(self, x: int, y: int) -> object:
        if self.at(x, y) != "~":
            return None
        return "deep suds" if self.at(x, y - 1) == "~" else ("suds", 0)

    def objects(self) -> Iterator[tuple[Mark, Box]]:
        marks = EVERYWHERE | self.plan.marks
        for y, row in enumerate(self.rows):
            for run in re.finditer(r"(.)\1*", row):
                letter, x = run[1], run.start()
                if (mark := marks.get(letter)) is None:
                    continue
                if not (letter.isupper() and mark.kind in RECTANGLES):
                    yield mark, (x * TILE + 8, (y + 1) * TILE, 0, 0)
                elif self.at(x, y - 1) != letter:
                    more = next(n for n in count() if self.at(x, y + n + 1) != letter)
                    yield mark, (x * TILE, y * TILE, len(run[0]) * TILE, more * TILE + RECTANGLES[mark.kind])
        for mark, x, y, width, height in self.plan.areas:
            if width:
                yield mark, (x * TILE, y * TILE, width * TILE, height * TILE or 4)
            else:
                yield mark, (x * TILE + 8, (y + 1) * TILE, 0, 0)


def _object(mark: Mark, box: Box, ids: Iterator[int]) -> str:
    (x, y, width, height), number, path = box, next(ids), ""
    listed = [
        f'<property name="{key}"{TYPES[type(value)]} '
        f"value={quoteattr(value if isinstance(value, str) else json.dumps(value))}/>"
        for key, value in mark.properties.items()
    ]
    if mark.travels:
        line = next(ids)
        listed.append(f'<property name="path" type="object" value="{line}"/>')
        points = f'<polyline points="0,0 {mark.travels * TILE},0"/>'
        path = f'  <object id="{line}" x="{x}" y="{y}">{points}</object>\n'
    given = {"name": mark.name, "type": mark.kind, "x": x, "y": y, "width": width, "height": height}
    head = " ".join(f'{key}="{value}"' for key, value in given.items() if value)
    body = "".join(f"    {each}\n" for each in listed)
    body = (f"\n   <properties>\n{body}   </properties>\n  " if body else "") + ("" if width else "<point/>")
    return f'  <object id="{number}" {head}>{body}</object>\n{path}'


def _prop(name: str, column: float, row: float, number: int) -> str:
    picture = load(f"props/{name}")
    condition = f'<properties><property name="condition" value="{CONDITIONS.get(name)}"/></properties>'
    return (
        f'  <object id="{number}" gid="{FIRST_PROP + list(PROPS).index(name)}" '
        f'x="{round(column * TILE) - picture.width // 2}" y="{round(row * TILE)}" '
        f'width="{picture.width}" height="{picture.height}">'
        f"{condition if name in CONDITIONS else ''}</object>\n"
    )


def _map(grid: Grid) -> str:
    plan, ids, layers = grid.plan, count(1), count(1)
    tilesets = [f' <tileset firstgid="{FIRST_PROP}" source="props.tsx"/>\n']
    size = f'width="{grid.width}" height="{grid.height}"'

    def layer(name: str, gid_at: Callable[[int, int], int], placing: str = "", properties: str = "") -> str:
        data = ",\n".join(",".join(str(gid_at(x, y)) for x in range(grid.width)) for y in range(grid.height))
        return (
            f' <layer id="{next(layers)}" name="{name}" {size}{placing}>\n{properties}'
            f'  <data encoding="csv">\n{data}\n</data>\n </layer>\n'
        )

    def backdrop(name: str, parallax: tuple[float, float]) -> str:
        """As tiles, since in Tiled's view of the world a repeating image would cover every other room."""
        first, columns, rows = FIRST_PROP + 300 * len(tilesets), WIDTH // TILE, HEIGHT // TILE
        tilesets.append(
            f' <tileset firstgid="{first}" name="{name}" tilewidth="16" tileheight="16" '
            f'tilecount="{columns * rows}" columns="{columns}">\n'
            f'  <image source="../art/backdrops/{name}.png" width="{WIDTH}" height="{HEIGHT}"/>\n'
            " </tileset>\n"
        )
        row_of = (lambda y: min(y, rows - 1)) if plan.ground == "turf" else (lambda y: y % rows)
        placing = ' locked="1" parallaxx="{}" parallaxy="{}"'.format(*parallax)
        return layer(name, lambda x, y: first + row_of(y) * columns + x % columns, placing)

    def tiles(name: str, tile_at: Callable[[int, int], object], properties: str = "") -> str:
        return layer(name, lambda x, y: NUMBERS.get(tile_at(x, y), -1) + 1, properties=properties)

    def group(name: str, objects: Iterator[str]) -> str:
        return f' <objectgroup id="{next(layers)}" name="{name}">\n{"".join(objects)} </objectgroup>\n'

    if plan.backdrop == "meadow":
        body = backdrop("sky", (0.1, 1)) + backdrop("meadow", (0.5, 1))
    else:
        body = backdrop(plan.backdrop, (0.5, 0.5))
    body += (
        group("props", (_prop(*prop, next(ids)) for prop in plan.props))
        + tiles("behind", grid.behind)
        + tiles("ground", grid.ground)
    )
    body += group("objects", (_object(mark, box, ids) for mark, box in grid.objects()))
    if "~" in plan.picture:
        body += tiles(
            "in front",
            grid.in_front,
            '  <properties><property name="foreground" type="bool" value="true"/></properties>\n',
        )
    return (
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} tilewidth="16" '
        f'tileheight="16" infinite="0" parallaxoriginx="160" parallaxoriginy="90" '
        f'nextlayerid="{next(layers)}" nextobjectid="{next(ids)}">\n'
        f' <tileset firstgid="1" source="tiles.tsx"/>\n'
        f"{''.join(tilesets)}{body}</map>\n"
    )


def bake() -> None:
    placed = []
    for name, plan in PLANS.items():
        grid = Grid(plan)
        save_for_tiled(f"{name}.tmx", _map(grid))
        box = zip(("x", "y", "width", "height"), (*plan.at, grid.width, grid.height), strict=True)
        placed.append({"fileName": f"{name}.tmx"} | {key: tiles * TILE for key, tiles in box})
    world = {"maps": placed, "onlyShowAdjacentMaps": False, "type": "world"}
    (GAME / "maps" / "all.world").write_bytes(f"{json.dumps(world, indent=1)}\n".encode())
