"""The terrain tileset: layered paper over patterned soil, with a bright cut edge wherever one can stand."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, pi, sin
from random import Random

import skia

from art.palette import fade, mix, vertical
from art.paper import Sheet
from art.scenery.tiles import BURIED, COLUMNS, FRAMES, TILE, TILES, Block, Fitting, Slope
from art.shapes import box, brush, flower, leaf, oval, poly, spiral

SQUARE = box(0, 0, TILE, TILE)


@dataclass(frozen=True)
class Earth:
    soil: str
    grain: str
    pattern: Callable[[Sheet, str, str], None]
    turf: tuple[str, str, str, str]
    """The layers of the walking surface, from the lit edge down."""
    cliff: tuple[str, str, str]
    """The layers of a wall or ceiling, from the outside in."""
    timber: tuple[str, str]
    hazard: Callable[[Sheet, float], None]
    water: tuple[str, str] = ("#9CD0C4", "#1A3C64")
    paved: bool = False
    roped: bool = False


def waves(s: Sheet, soil: str, grain: str) -> None:
    for row in range(-3, 6):
        for x in range(-16 * (row % 2), TILE + 17, TILE):
            s.fill(oval(x, row * 8 + 16, 16), soil)
            for r in (15, 10, 5):
                s.line(oval(x, row * 8 + 16, r), grain, 1.2)


def bricks(s: Sheet, soil: str, grain: str) -> None:
    for row in range(2):
        for x in (-16, 16) if row else (0,):
            s.fill(box(x + 1, row * 16 + 1, 30, 14, 2.5), mix(soil, grain, 0.7 - row * 0.2))
            s.fill(brush(f"M{x + 3} {row * 16 + 2} L{x + 29} {row * 16 + 2}", 1.4), grain)


def ripples(s: Sheet, _soil: str, grain: str) -> None:
    for y in range(-8, TILE + 9, 8):
        s.line(poly([(x, y + 3 * sin(x * pi / 16)) for x in range(-2, TILE + 3)], False), grain, 1.2)


def scrolls(s: Sheet, _soil: str, grain: str) -> None:
    for x, y in ((16, 16), (0, 0), (32, 0), (0, 32), (32, 32)):
        s.fill(brush(spiral(x, y, 11, 200 if x == 16 else 20, 1.7), 2), grain)


def stakes(s: Sheet, _phase: float) -> None:
    for x, top, lean in ((5, 6, -2), (16, 0, 1), (27, 5, 2)):
        stake = f"M{x - 4} 33 L{x - 4 + lean} {top + 13} L{x + lean + 2} {top} L{x + 4} 33Z"
        s.fill(stake, vertical(top, 32, "#FF4830", "#E83828", "#F8E4A0", "#8C7040", at=[0, 0.3, 0.42, 1]))
        s.line(stake, "#24121C", 1.2)


def flames(s: Sheet, phase: float) -> None:
    for size, ink in ((1, "#B01818"), (0.82, "#FF5020"), (0.6, "#FFB030"), (0.34, "#FFF8C8")):
        for x, lag in ((0, 0), (16, 0.45), (32, 0)):
            turn = 2 * pi * (phase + lag)
            h, sway, w = (28 + 4 * sin(turn)) * size, 4 * cos(turn) * size, 13 * size
            left = f"M{x - w} 32 C{x - w * 1.2} {32 - h * 0.5} {x - sway} {32 - h * 0.55} {x + sway} {32 - h}"
            s.fill(f"{left} C{x + 4} {32 - h * 0.6} {x + w * 1.2} {32 - h * 0.5} {x + w} 32Z", ink)
    for x in range(0, TILE + 1, 8):
        s.fill(oval(x, 33, 5, 4), "#40141C")


def _band(left: float, right: float, depth: float, wave: float = 0, period: int = 16) -> skia.Path:
    """A strip under the line from left to right, with a scalloped hem."""
    edge = [(x, left + (right - left) * x / TILE) for x in range(-4, TILE + 5)]
    hem = [(x, y + depth + wave * abs(cos(pi * x / period))) for x, y in reversed(edge)]
    return poly(edge + hem)


def _turf(s: Sheet, earth: Earth, left: float, right: float) -> None:
    lit, *layers = earth.turf
    if earth.paved:
        s.fill(_band(left, right, 22), earth.soil)
        for top, depth, ink, joint in ((11, 10, layers[1], 16), (0, 10, layers[0], 0)):
            s.fill(_band(left + top, right + top, depth), ink, lift=1.5)
            for x in (joint, TILE - joint):
                y = left + (right - left) * x / TILE + top
                s.line(f"M{x} {y} L{x} {y + depth}", layers[2], 1.4)
    else:
        s.fill(_band(left, right, 19, 7, 32), layers[2], lift=2)
        s.fill(_band(left, right, 10, 6, 16), layers[1], lift=2)
        s.fill(_band(left, right, 4, 4, 8), layers[0], lift=1.5)
    s.fill(_band(left, right, 2), lit)


def _cliff_layers(earth: Earth) -> tuple[tuple[float, float, int, str], ...]:
    return (10, 6, 32, earth.cliff[2]), (4, 4, 16, earth.cliff[1]), (1.5, 0, 16, earth.cliff[0])


def _soil(s: Sheet, earth: Earth) -> None:
    s.fill(SQUARE, earth.soil)
    earth.pattern(s, earth.soil, earth.grain)


def _block(s: Sheet, earth: Earth, block: Block) -> None:
    _soil(s, earth)
    joined = block.joined
    for depth, wave, period, ink in _cliff_layers(earth):
        for side in range(4):
            with s.at(16, 16, side * 90), s.at(-16, -16):
                if not joined[side * 2]:
                    s.fill(_band(0, 0, depth, wave, period), ink)
                elif joined[(side * 2 + 2) % 8] and not joined[side * 2 + 1]:
                    s.fill(oval(TILE, 0, depth + wave), ink)
    if not joined[0]:
        _turf(s, earth, 0, 0)
    elif not earth.paved:
        # Turf tucks into the foot of a wall.
        for x, side, corner in ((TILE, 2, 1), (0, 6, 7)):
            if joined[side] and not joined[corner]:
                for r, ink in zip((26, 16, 8, 2), reversed(earth.turf), strict=True):
                    s.fill(oval(x, 0, r * 0.6, r), ink)
    if block.variant:
        (_buried if joined == BURIED else _blossom)(s, earth, block.variant)


def _buried(s: Sheet, earth: Earth, variant: int) -> None:
    rng, ink = Random(variant), mix(earth.grain, earth.cliff[1], 0.45)
    if earth.pattern is bricks:
        s.fill(box(1, 1, 30, 14, 2.5), mix(earth.soil, earth.cliff[1], variant * 0.2 - 0.1))
        return
    for x, y, r in ((13, 14, 6 + variant), (24, 23, 4))[: 1 + variant % 2]:
        s.fill(oval(x, y, r, r * rng.uniform(0.6, 0.8)), ink, lift=1.5)
        s.fill(brush(f"M{x - r * 0.7} {y - 1} Q{x} {y - r * 0.8} {x + r * 0.6} {y - 2}", 1.2), earth.cliff[1])


def _blossom(s: Sheet, earth: Earth, variant: int) -> None:
    ink = mix(earth.turf[0], earth.turf[1], 0.5)
    if earth.paved:
        s.fill(box(1, 2, 30, 8), fade(earth.soil, variant * 0.1))
    elif variant == 1:
        s.fill(flower(16, 15, 5, 5), ink)
    elif variant == 2:
        for deg in (55, 90, 125):
            s.fill(leaf(16, 7, 15, deg, 0.22), earth.turf[1], lift=1)


def _slope(s: Sheet, earth: Earth, slope: Slope) -> None:
    left, right = TILE - slope.left, TILE - slope.right
    if slope.hanging:
        s.canvas.translate(0, TILE)
        s.canvas.scale(1, -1)
    with s.inside(_band(left, right, 200)):
        with s.at(0, TILE * slope.hanging), s.stretched(1, -1 if slope.hanging else 1):
            _soil(s, earth)
        if slope.hanging:
            for depth, wave, period, ink in _cliff_layers(earth):
                s.fill(_band(left, right, depth + 0.5, wave, period), ink)
        else:
            _turf(s, earth, left, right)


def _platform(s: Sheet, earth: Earth, name: str) -> None:
    x0, x1 = (1 if name.endswith("left") else -8), (31 if name.endswith("right") else 40)
    light, dark = earth.timber
    for y, shade in ((8, 0.55), (0, 0)):
        pole = box(x0 + y / 4, y + 0.5, x1 - x0 - y / 2, 8, 4 if earth.roped else 1.5)
        s.fill(pole, vertical(y, y + 8, mix(light, dark, shade), mix(light, dark, shade + 0.45)))
        s.line(pole, "#1C1420", 1)
        x = 8 + y * 2
        s.fill(brush(f"M{x} {y} Q{x + 2} {y + 4} {x} {y + 9}", 2), mix(dark, "#1C1420", 0.3))
    if name != "platform":
        s.line("M13 2 L19 16 M19 2 L13 16", "#D8402C", 2.4)
        if not earth.roped:
            for dx in (-2, 0, 2):
                s.line(f"M16 17 L{16 + dx} 27", "#D8402C", 1.4)


def _fitting(s: Sheet, earth: Earth, fitting: Fitting) -> None:
    phase, (shine, deep) = fitting.frame / FRAMES, earth.water
    match fitting.name:
        case "hazard":
            earth.hazard(s, phase)
        case "wall":
            soil = mix(earth.soil, earth.cliff[1], 0.55)
            s.fill(SQUARE, soil)
            earth.pattern(s, soil, mix(soil, earth.cliff[0], 0.2))
        case "support" if earth.roped:
            s.fill(box(15, 0, 1.5, TILE), fade(earth.timber[0], 0.4))
        case "support":
            s.fill(box(12, 0, 8, TILE), mix(earth.timber[1], earth.soil, 0.25))
            s.fill(box(18, 0, 1.5, TILE), mix(*earth.timber, 0.55))
            s.fill(brush("M15 4 L14.5 24", 1.2), earth.soil)
        case "water":
            s.fill(SQUARE, deep)
        case "ripple":
            for y, turn, ink in ((5, 1, fade(shine, 0.75)), (12, -1, fade(mix(shine, deep, 0.5), 0.8))):
                crest = [(x, y + 2 * sin(2 * pi * (x / TILE + turn * phase))) for x in range(-2, 35)]
                s.fill(poly([*crest, (34, 34), (-2, 34)]), ink)
                s.line(poly(crest, False), fade(mix(shine, "#FFFFFF", 0.5), 0.9 if y < 9 else 0.35), 1.2)
            s.fill(box(0, 16, TILE, 16), vertical(16, 32, fade(deep, 0), deep))
        case name:
            _platform(s, earth, name)


def tileset(earth: Earth) -> Sheet:
    sheet = Sheet(COLUMNS * TILE, -(-len(TILES) // COLUMNS) * TILE)
    for number, tile in enumerate(TILES):
        s = Sheet(TILE, TILE)
        match tile:
            case Block():
                _block(s, earth, tile)
            case Slope():
                _slope(s, earth, tile)
            case Fitting():
                _fitting(s, earth, tile)
        sheet.put(s, number % COLUMNS * TILE, number // COLUMNS * TILE)
    return sheet
