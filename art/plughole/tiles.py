"""The tileset: each kind of ground as a terrain that Tiled's brush can paint, and much else."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from math import hypot, sin, tau
from random import Random

from art.plughole.pixels import GAME, TILE, Picture, sheet

COLUMNS = 16
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""A tile's neighbours, in the order of Tiled's terrains."""

Neighbours = tuple[bool, ...]


def joined(filled: Neighbours) -> Neighbours:
    """A corner counts only between two sides, which leaves 47 tiles of 256."""
    return tuple(
        on and (n % 2 == 0 or (filled[n - 1] and filled[(n + 1) % 8])) for n, on in enumerate(filled)
    )


BLOB = sorted({joined(filled) for filled in product((False, True), repeat=8)})


def _soil(inks: str) -> Callable[[int, int], str]:
    def grain(x: int, y: int) -> str:
        luck = Random(x // 2 * 31 + y // 2).random()
        return inks[0] if luck < 0.1 else inks[2] if luck > 0.88 else inks[1]

    return grain


def _bricks(x: int, y: int) -> str:
    across = (x + y // 4 % 2 * 4) % 8
    return "T" if y % 4 == 3 or across == 7 else "#4C9490" if y % 4 == 0 and across < 4 else "u"


def _plates(x: int, y: int) -> str:
    return "H" if x == 15 else "o" if x in (2, 12) and y % 8 == 4 else "#965430"


def _china(x: int, y: int) -> str:
    return "m" if 7 in (x % 8, y % 8) else "w" if (x // 8 + y // 8) % 2 else "b"


@dataclass(frozen=True)
class Ground:
    grain: Callable[[int, int], str]
    top: str
    """The inks of its surface, from the top down."""
    fade: str
    core: str

    def ink(self, x: int, y: int, depth: float, below_top: float) -> str:
        ragged = (0, 1, 1, 0, 0, 2, 1, 0)[x % 8] if len(self.top) > 3 else 0
        if below_top < len(self.top) + ragged:
            return self.top[max(0, int(below_top) - ragged)] if below_top >= 1 else self.top[0]
        if depth < 1:
            return "k"
        if depth < 8 + (x + y) % 2:
            return self.grain(x, y)
        return self.fade if depth < 11 + (x + y) % 2 * 2 else self.core


GROUNDS = {
    "turf": Ground(_soil("thH"), "eeggG", "#633C34", "H"),
    "mud": Ground(_soil("thH"), "ttt", "#633C34", "H"),
    "earth": Ground(_soil("thH"), "ctt", "H", "#261A26"),
    "cake": Ground(_soil("cth"), "wpppR", "H", "#301C28"),
    "moss": Ground(_soil("mdn"), "aauuT", "n", "k"),
    "brick": Ground(_bricks, "al", "T", "#11202C"),
    "copper": Ground(_plates, "yo", "H", "#1C2020"),
    "china": Ground(_china, "ww", "B", "#1A2244"),
}


def _block(ground: Ground, filled: Neighbours) -> Picture:
    picture = Picture(TILE, TILE)
    gaps = [step for step, on in zip(AROUND, filled, strict=True) if not on]
    for x, y in product(range(TILE), repeat=2):
        away = [hypot({-1: x, 0: 0, 1: 15 - x}[dx], {-1: y, 0: 0, 1: 15 - y}[dy]) for dx, dy in gaps]
        picture.dots(ground.ink(x, y, min(away, default=99), 99 if filled[0] else y), (x, y))
    return picture


def _slope(ground: Ground, sunk: int) -> Picture:
    """Rising to the right. Sunk by a tile, it is what lies under one."""
    picture = Picture(TILE, TILE)
    for x, y in product(range(TILE), repeat=2):
        if (depth := x + y - 15 + sunk) >= 0:
            picture.dots(ground.ink(x, y, depth + 1, depth), (x, y))
    return picture


def _suds(frame: int) -> Picture:
    picture = Picture(TILE, TILE)
    for x in range(TILE):
        top = 3 + round(1.2 * sin(tau * (x / 16 + frame / 4)))
        picture.box(x, top, 1, 16, "v").box(x, top, 1, 3, "p").dots("w", (x, top))
    return picture.arc((3, 11 - frame, 4, 4), 0, 360, "p").dots("p", (12, 14 - frame * 2))


def _pipe() -> Picture:
    return Picture(TILE, TILE).box(0, 4, 16, 8, "k").box(0, 5, 16, 6, "H").box(0, 6, 16, 2, "h")


@dataclass(frozen=True)
class Tile:
    picture: Picture
    kind: str = ""
    shape: str = ""
    frames: int = 0


def _tiles() -> dict[object, Tile]:
    def new() -> Picture:
        return Picture(TILE, TILE)

    tiles: dict[object, Tile] = {}
    for name, ground in GROUNDS.items():
        tiles |= {(name, filled): Tile(_block(ground, filled), "Solid") for filled in BLOB}
        stone = _block(ground, BLOB[-1]).oval(3, 5, 6, 4, ground.fade).oval(10, 11, 3, 2, ground.fade)
        tiles[name, "stone"] = Tile(stone, "Solid")
    for name in ("turf", "earth"):
        slope, under = _slope(GROUNDS[name], 0), _slope(GROUNDS[name], TILE)
        polygon = '<object id="1" x="0" y="0"><polygon points="0,16 {},0 16,16"/></object>'
        tiles[name, "/"] = Tile(slope, shape=polygon.format(16))
        tiles[name, "\\"] = Tile(slope.mirrored(), shape=polygon.format(0))
        tiles[name, "under /"] = Tile(under, "Solid")
        tiles[name, "under \\"] = Tile(under.mirrored(), "Solid")

    plank = new().box(0, 0, 16, 5, "k").box(0, 0, 16, 4, "t").box(0, 0, 16, 1, "c").dots("h", (3, 2), (12, 2))
    tiles["="] = Tile(plank, shape='<object id="1" type="Platform" x="0" y="0" width="16" height="4"/>')
    chain = new().arc((4, 1, 8, 11), 0, 360, "l", 2).box(7, 9, 2, 7, "w").box(7, 0, 2, 4, "w")
    tiles["H"] = Tile(chain.outlined(), "Ladder")
    tacks = new()
    for x in (0, 8):
        tacks.put("...w... ...w... ...w... ..wll.. ..wll.. ..wll.. ..wll.. rrrrrrr RRRRRRR", x, 7)
    tiles["^"] = Tile(
        tacks.outlined(), shape='<object id="1" type="Hazard" x="1" y="10" width="14" height="6"/>'
    )
    tiles |= {("suds", frame): Tile(_suds(frame), frames=0 if frame else 4) for frame in range(4)}

    joint = _pipe().box(5, 2, 6, 12, "k").box(6, 3, 4, 10, "h").box(6, 5, 4, 2, "t")
    drip = new().put("uuuuuu .uuuu. .uuu.. ..uu.. ..u... ..u... ...... ..a... ..a...", 5, 0)
    trim = {
        "deep suds": new().box(0, 0, 16, 16, "v").dots("p", (4, 5), (11, 12)),
        "pipe": _pipe(),
        "joint": joint,
        "downpipe": _pipe().turned(-1),
        "downjoint": joint.turned(-1),
        "grass": new().put("..e.....e.. e.g..e..g.. g.g..g.gg.e .gg.gg.g.g.", 2, 12),
        "clover": new().put(".w.w. wwyww .w.w. ..g.. g.g.. .gg.g ..gg.", 6, 9),
        "twig": new().line("h", (2, 15), (8, 14), (13, 15)).line("h", (8, 14), (10, 11)).dots("g", (11, 10)),
        "weed": new().put(".u...u.. .u.u.u.u u..uu..u .u.u.uu.", 4, 12),
        "crumbs": new().put("..tt..... ..tt...c. c...tt.tt", 3, 13),
        "cherry": new().ball(5, 11, 5, 5, "Rr").line("g", (7, 10), (9, 7)),
        "icing": new().put("ppppppp .ppp.pp .pp...p .pp.... .Rp....", 4, 0),
        "glowcaps": new().put(".aaa..... awaaa.... ..l...pp. ..l..pwpp ..l...l.. ..l...l..", 4, 10),
        "rootlet": new().line("h", (7, 0), (8, 4), (6, 8), (7, 13)).line("h", (8, 4), (11, 7), (11, 9)),
        "vine": new().line("u", (8, 0), (7, 5), (8, 11)).put(".a. awa .a.", 7, 11).dots("u", (9, 4), (6, 7)),
        "drip": drip,
        "foam": new().ball(2, 11, 7, 7, "aw").ball(8, 13, 5, 5, "pw").arc((9, 6, 4, 4), 0, 360, "a"),
    }
    return tiles | {name: Tile(picture) for name, picture in trim.items()}


TILES = _tiles()
NUMBERS = {key: number for number, key in enumerate(TILES)}


def _described(number: int, tile: Tile) -> str:
    if tile.shape:
        return f' <tile id="{number}"><objectgroup>{tile.shape}</objectgroup></tile>\n'
    if tile.frames:
        frames = "".join(f'<frame tileid="{number + n}" duration="200"/>' for n in range(tile.frames))
        return f' <tile id="{number}"><animation>{frames}</animation></tile>\n'
    return f' <tile id="{number}" type="{tile.kind}"/>\n' if tile.kind else ""


def _terrain(name: str) -> str:
    members = "".join(
        f'   <wangtile tileid="{NUMBERS[name, filled]}" '
        f'wangid="{",".join(str(int(on)) for on in filled)}"/>\n'
        for filled in BLOB[1:]
    )
    return (
        f'  <wangset name="{name}" type="mixed" tile="{NUMBERS[name, BLOB[0]]}">\n'
        f'   <wangcolor name="{name}" color="#ff0000" tile="-1" probability="1"/>\n{members}  </wangset>\n'
    )


def save_for_tiled(name: str, text: str) -> None:
    (GAME / "maps").mkdir(parents=True, exist_ok=True)
    (GAME / "maps" / name).write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.encode())


def bake() -> None:
    pictures = [tile.picture for tile in TILES.values()]
    whole = sheet(*(pictures[start : start + COLUMNS] for start in range(0, len(pictures), COLUMNS)))
    whole.save("tiles")
    save_for_tiled(
        "tiles.tsx",
        f'<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" '
        f'tilecount="{whole.height // TILE * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="../art/tiles.png" width="{whole.width}" height="{whole.height}"/>\n'
        f"{''.join(_described(number, tile) for number, tile in enumerate(TILES.values()))}"
        f" <wangsets>\n{''.join(map(_terrain, GROUNDS))} </wangsets>\n</tileset>\n",
    )
