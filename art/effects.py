"""Slashes, shots and blasts. Each is drawn about its centre, facing right, in the shape of its hit box.

Pale light alone vanishes against mist, so every effect has a saturated body and a dark edge.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sin

from art.aseprite import save_sheet
from art.figures.motion import wave
from art.files import GAME
from art.hide import flame, star
from art.palette import CREAM, GOLD, INK, RED, SUMI, mix
from art.paper import Sheet
from art.shapes import Shape, brush, leaf, oval, polar, poly

_EMBER, _MINT, _MOON, _BRUISE, _NIGHT = "#F8602C", "#20C090", "#58A8F0", "#D03890", "#3C3478"


@dataclass(frozen=True)
class Effect:
    draw: Callable[[Sheet, float], None]
    """Given how much of the effect has passed, from 0 to just under 1."""
    size: tuple[int, int]
    frames: int
    ms: int


def _streak(s: Sheet, curve: Shape, colour: str, *widths: float) -> None:
    outer = brush(curve, *widths)
    s.line(outer, mix(colour, INK, 0.55), 2)
    s.fill(outer, colour)
    s.fill(brush(curve, *(w * 0.62 for w in widths)), mix(colour, CREAM, 0.55))
    s.fill(brush(curve, *(w * 0.32 for w in widths)), "#FFFDF0")


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Shape:
    points = (polar(0, 0, 1, start + (end - start) * i / 24) for i in range(25))
    return poly([(x + px * rx, y + py * ry) for px, py in points], close=False)


def _swell(t: float) -> float:
    """Out fast, back slowly, and never quite nothing."""
    return sin(pi * (0.08 + t * 0.9) ** 0.62)


def _slash(s: Sheet, t: float) -> None:
    start, end, width = -106 + t * t * 190, min(44 + t * 150, 84), 30 * (1 - t) + 2
    _streak(s, _arc(-30, 0, 68, 50, start, end), _EMBER, 0, width * 0.45, width * 0.85, width, 0)
    s.fill(brush(_arc(-30, 0, 44, 30, start + 20, end - 10), 4 * (1 - t)), _EMBER)
    for i in range(3 if t else 0):
        star(s, *polar(-14, 0, 52 + t * 12, i * 34 - 30), 7 * (1 - t), GOLD, edge=0.6)


def _backslash(s: Sheet, t: float) -> None:
    with s.stretched(1, -1):
        _slash(s, t)


def _stab(s: Sheet, t: float) -> None:
    tail, width = -46 + t * 66, 20 * (1 - t) + 2
    for y, back in ((-17, 20), (17, 28)):
        _streak(s, f"M{tail} {y} L{46 - back + t * 18} {y * 0.6}", _MINT, 0, width * 0.25, width * 0.35, 0)
    _streak(s, f"M{tail} 0 L46 0", _MINT, 0, width * 0.4, width * 0.7, width, 0)
    star(s, 30, 0, 17 * _swell(t), "#FFFFFF", edge=0.6)


def _claw(s: Sheet, t: float) -> None:
    width = 14 * (1 - t) + 2
    for i in range(3):
        curve = _arc(i * 20 - 56, 22 - i * 6, 54, 58, -74 + t * t * 90, min(2 + t * 80, 30))
        _streak(s, curve, _BRUISE, 0, width * 0.7, width, 0)


def _whirlwind(s: Sheet, t: float) -> None:
    for i, (y, rx, colour) in enumerate(((26, 76, GOLD), (-24, 90, GOLD), (0, 106, _EMBER))):
        start, width = t * 360 + i * 130, 17 if colour == _EMBER else 10
        _streak(s, _arc(0, y, rx, 19, start, start + 210), colour, 0, width * 0.5, width, 0)


def _quake(s: Sheet, t: float) -> None:
    for flip in (False, True):
        with s.at(0, 63, flip=flip):
            for i in range(6):
                rise = max(sin(pi * min(max(t * 1.45 + 0.2 - i * 0.11, 0), 1)), 0)
                x, height = 40 + i * 27, (44 + i * 14 - i % 2 * 16) * rise
                if height < 6:
                    continue
                rock = poly([(x - 19, 0), (x - 8, -height * 0.6), (x + 9, -height), (x + 17, 0)])
                s.fill(rock, "#B86830")
                s.fill(poly([(x + 9, -height), (x + 17, 0), (x, 0)]), GOLD)
                s.line(rock, INK, 2)
                star(s, x + 14, -height - 11, 6 * rise, CREAM, edge=0.7)
            _streak(s, f"M{t * 110} -5 L{min(90 + t * 220, 196)} -5", _EMBER, 0, 6, 12 * (1 - t), 0)


def _shockwave(s: Sheet, t: float) -> None:
    for flip in (False, True):
        for i in range(5):
            x = (i + 0.7) * 66 * min(0.62 + t * 1.1, 1.12)
            with s.at(0, 26, flip=flip), s.at(x, 0, k=_swell(t) * (0.76 + i * 0.06)):
                _streak(s, "M-62 -3 C-30 -4 -26 -46 4 -44 C26 -40 20 -14 4 -20", _EMBER, 0, 13, 15, 9, 1)


def _fire_lotus(s: Sheet, t: float) -> None:
    bloom, size = min(0.45 + t * 1.6, 1), _swell(t)
    with s.at(0, 72):
        s.glow(0, -46, 98 * size, "#FF6428", 0.7, None)
        flame(s, 0, -42 * size - t * 14, 44 * size, wave(t * 2), RED, "#FF9030", "#FFE890", edge=1)
        for spread, length, colour in ((88, 96, "#D83048"), (58, 104, "#F0504A"), (28, 98, "#FF8058")):
            for side in (-1, 1):
                deg = side * spread * bloom - 90
                petal = leaf(0, 0, length * size, deg, 0.34)
                s.fill(petal, colour)
                s.fill(leaf(0, 0, length * size * 0.7, deg, 0.2), "#FFD878")
                s.line(petal, "#701828", 1.8)
        for i in range(7):
            star(s, *polar(0, -20, 50 + t * 66, -138 + i * 16), 7 * sin(pi * t), GOLD, edge=0.6)


def _aura(s: Sheet, t: float) -> None:
    reach, width = 0.45 + 0.55 * t**0.5, 12 * (1 - t) + 1
    for start in (-56, 124):
        _streak(s, _arc(0, 0, 102 * reach, 62 * reach, start, start + 112), _EMBER, width * 1.4)
        _streak(s, _arc(0, 0, 76 * reach, 46 * reach, start + 14, start + 98), GOLD, width)
    for i in range(8):
        x, y = polar(0, 0, reach, i * 45 + 22)
        star(s, x * 92, y * 54, width * 0.8, CREAM, edge=0.7)


def _ink_burst(s: Sheet, t: float) -> None:
    height, girth = 228 * min(0.6 + t * 1.6, 1), 1 - t**2
    jets = ((1, 1, _NIGHT), (-1, 0.84, SUMI), (1, 0.62, SUMI), (-1, 0.44, _NIGHT), (1, 0.28, _NIGHT))
    for side, tall, colour in jets:
        top, foot = -height * tall, -t * t * 130 * tall
        curve = (
            f"M{side * 14 * (1 - tall)} {foot} C-14 {top * 0.5} -10 {top} 32 {top} "
            f"C62 {top} 62 {top + 38} 38 {top + 34}"
        )
        jet = brush(curve, *(girth * w for w in (30 * (1 - t), 34, 30, 20, 11, 1)))
        with s.at(0, 128, flip=side < 0):
            for shape in (jet, oval(54 + t * 14, top - 14 + t * t * 70, 4.5)):
                s.line(shape, "#D8F0FF", 3)
                s.fill(shape, colour)
            s.fill(brush(curve, 0, 1, 5 * girth, 4 * girth, 0), "#9894E0")


def _ink_flood(s: Sheet, t: float) -> None:
    height = min(0.6 + t * 4, 1, (1 - t) * 5)
    for i in range(19):
        with s.at((i - 9) * 56, 30, flip=i < 9), s.stretched(1, height * (0.9 + 0.1 * wave(t * 3, i / 3))):
            crest = "M-44 0 C-30 -20 -22 -60 8 -56 C30 -52 30 -32 18 -30 C14 -42 2 -34 8 -20 Q16 -6 40 0Z"
            s.line(crest, "#FF5A78", 3.4)
            s.fill(crest, _NIGHT if i % 2 else SUMI)
            s.fill(brush("M-22 -18 C-14 -46 4 -56 20 -44", 4), "#D8F0FF")


def _ghost_flare(s: Sheet, t: float) -> None:
    for x, r in ((-26, 17), (26, 17), (0, 30)):
        size = r * _swell(t)
        flame(s, x, 56 - size - t * 16, size, wave(t * 2, x / 90), "#2858D8", "#48D8E0", "#F0FFFC", edge=1)


def _fireball(*colours: str) -> Callable[[Sheet, float], None]:
    def draw(s: Sheet, t: float) -> None:
        s.glow(0, 0, 22, colours[1], 0.7, None)
        with s.at(deg=-90):
            flame(s, 0, 0, 11, wave(t), *colours, edge=1)
        star(s, -24 - t * 8, wave(t) * 6, 5 * (1 - t), colours[1])

    return draw


def _firefly(s: Sheet, t: float) -> None:
    s.glow(-2, 0, 15, "#D8F040", 0.9, None)
    _streak(s, "M-20 0 L4 0", "#B8D820", 0, 4, 10, 6)
    for side in (-1, 1):
        wing = leaf(5, 0, 13, 180 + side * (48 + wave(t) * 24), 0.35)
        s.fill(wing, CREAM)
        s.line(wing, INK, 0.8)
    s.fill(oval(7, 0, 3.6), RED)


def _moonbeam(s: Sheet, t: float) -> None:
    for i, y in enumerate((-15, 15, 0)):
        _streak(s, f"M{-58 + abs(y) + wave(t, i / 3) * 7} {y} L16 {y}", _MOON, 0, 4, 8 if y else 15, 3)
    _streak(s, _arc(0, 0, 24, 27, -105, 105), _MOON, 20)
    star(s, -10 - t * 36, wave(t) * 20, 6, "#FFFFFF", edge=0.5)


def _needle(s: Sheet, t: float) -> None:
    _streak(s, "M-16 0 L22 0", _MINT, 2, 5, 3, 0)
    s.fill(leaf(-12, 0, 12, 180 + wave(t) * 18, 0.4), RED)


def _ink_spit(s: Sheet, t: float) -> None:
    sway = wave(t) * 4
    drop = f"M11 0 C11 -13 -8 -13 -22 {sway} C-8 13 11 13 11 0Z"
    for shape in (drop, oval(-21 - t * 5, -sway * 1.6, 3 - t * 2)):
        s.line(shape, "#FF5A78", 3.4)
        s.fill(shape, SUMI)
    s.fill(brush("M-6 -4 Q3 -9 7 -1", 3), "#D8F0FF")


EFFECTS = {
    "slash": Effect(_slash, (112, 112), 6, 32),
    "backslash": Effect(_backslash, (112, 112), 6, 32),
    "stab": Effect(_stab, (100, 64), 5, 28),
    "claw": Effect(_claw, (96, 104), 5, 40),
    "whirlwind": Effect(_whirlwind, (232, 104), 6, 30),
    "quake": Effect(_quake, (400, 130), 8, 50),
    "shockwave": Effect(_shockwave, (760, 56), 7, 55),
    "fire_lotus": Effect(_fire_lotus, (200, 170), 9, 55),
    "aura": Effect(_aura, (220, 124), 7, 50),
    "ink_burst": Effect(_ink_burst, (150, 260), 7, 60),
    "ink_flood": Effect(_ink_flood, (1100, 60), 10, 90),
    "ghost_flare": Effect(_ghost_flare, (96, 120), 7, 55),
    "spark": Effect(_fireball(RED, "#FF9830", "#FFF8C8"), (68, 46), 6, 50),
    "ghost_fire": Effect(_fireball("#2858D8", "#48D8E0", "#F0FFFC"), (68, 46), 6, 60),
    "firefly": Effect(_firefly, (44, 32), 4, 40),
    "moonbeam": Effect(_moonbeam, (136, 64), 5, 45),
    "needle": Effect(_needle, (52, 14), 4, 45),
    "ink_spit": Effect(_ink_spit, (60, 28), 6, 55),
}


def bake(*names: str) -> None:
    for name in names or EFFECTS:
        effect = EFFECTS[name]
        centre = effect.size[0] // 2, effect.size[1] // 2
        frames = []
        for i in range(effect.frames):
            s = Sheet(*effect.size)
            with s.at(*centre):
                effect.draw(s, i / effect.frames)
            frames.append((s, effect.ms))
        save_sheet(GAME / "art" / "effects" / f"{name}.json", {"idle": frames}, centre)
