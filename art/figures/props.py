"""Things that stand in a level and have two states: shut or dark (`idle`), and `open` or lit."""

from collections.abc import Callable
from dataclasses import dataclass
from math import pi, sin
from pathlib import Path

from art.aseprite import save_sheet
from art.figures.figure import Figure
from art.figures.motion import Clip, loop, wave
from art.figures.stance import scrap
from art.hide import cord, flame, leather, piece, rivet, sawtooth, scales, silhouetted, star
from art.palette import CREAM, GOLD, INK, JADE, RED, SUMI, fade, radial
from art.paper import Sheet
from art.shapes import along, box, brush, flower, leaf, minus, oval, polar, poly, spiral

_WOOD, _STONE, _TILE, _STRAW = "#A85A2A", "#A8A4B4", "#38386C", "#E8BC5C"


@dataclass(frozen=True)
class State:
    open: bool = False
    phase: float = 0
    tilt: float = 0


def _cycle(is_open: bool, frames: int = 8, ms: int = 110) -> Clip[State]:
    return loop(lambda t: State(is_open, t), frames, ms)


def _prop(
    draw: Callable[[Sheet, State], None],
    size: tuple[int, int],
    light: Callable[[Sheet, State], None] | None = None,
    **clips: Clip[State],
) -> Figure[State]:
    return Figure(draw, clips, size, 0.5, light=light, colours=192 if light else 64)


def _eaves(s: Sheet, y: float, w: float, h: float, colour: str = _TILE) -> None:
    roof = (
        f"M{-w} {y - h * 0.5} Q{-w * 0.6} {y - h * 0.2} {-w * 0.45} {y - h} L{w * 0.45} {y - h} "
        f"Q{w * 0.6} {y - h * 0.2} {w} {y - h * 0.5} Q{w * 0.9} {y} {w * 0.6} {y} L{-w * 0.6} {y} "
        f"Q{-w * 0.9} {y} {-w} {y - h * 0.5}Z"
    )
    with piece(s, roof, colour, 3):
        for i in range(-6, 7):
            s.line(f"M{i * w * 0.08} {y - h} L{i * w * 0.13} {y}", "#C8C8F070", 2)
    cord(s, f"M{-w * 0.54} {y - h - 6} Q0 {y - h + 4} {w * 0.54} {y - h - 6}", GOLD, 3)


def _moon_gate(s: Sheet, p: State) -> None:
    door = oval(0, -104, 74, 96)
    sky = ("#FFFBE0", "#FFD070", "#F07848") if p.open else ("#5C5890", "#343060", "#201C40")
    s.fill(door, radial(0, -104, 98, *sky))
    with s.inside(door), s.at(0, -104), s.stretched(0.8, 1):
        for arm in range(3):
            swirl = spiral(0, 0, 98, (arm - p.phase) * 120, 0.9)
            s.fill(brush(swirl, 13), "#FFFFFFC0" if p.open else "#8884C860")
    with piece(s, minus(oval(0, -104, 92, 114), door, box(-100, 0, 200, 30)), RED, 3):
        for deg in range(0, 360, 20):
            x, y = polar(0, 0, 1, deg)
            s.fill(flower(x * 83, y * 105 - 104, 7, 4), CREAM)
    leather(s, box(-78, -12, 156, 12, 3), _STONE, 3)
    _eaves(s, -206, 118, 36)
    for x in (-102, 102):
        with s.at(x, -210, wave(p.phase) * 5):
            s.line("M0 0 L0 50", INK, 2)
            with piece(s, oval(0, 26, 14, 15), "#F85830" if p.open else "#784050", 2):
                s.fill(flower(0, 26, 11), "#FFF0A0" if p.open else "#A07880")
            leather(s, leaf(0, 62, 20, -90, 0.3), RED, 1.4)


def portal() -> Figure[State]:
    return _prop(_moon_gate, (140, 152), idle=[(State(), 1000)], open=_cycle(True, 8, 90))


def _chest(s: Sheet, p: State) -> None:
    if p.open:
        with piece(s, "M-46 -46 L-42 -84 Q0 -92 42 -84 L46 -46Z", "#8C2828", 3):
            s.fill("M-37 -48 L-34 -77 Q0 -84 34 -77 L37 -48Z", "#401420")
    with piece(s, box(-48, -48, 96, 46, 4), "#B83828", 3):
        scales(s, -38, -38, 7, 4, 5.6, "#F09860")
        s.line(box(-48, -48, 96, 46, 4), GOLD, 9)
    for x in (-44, 30):
        leather(s, box(x, -6, 14, 6), _WOOD, 2)
    if not p.open:
        with piece(s, "M-51 -44 L-51 -56 Q-48 -72 -30 -72 L30 -72 Q48 -72 51 -56 L51 -44Z", RED, 3):
            s.line("M-32 -74 L-32 -44 M32 -74 L32 -44", GOLD, 8)
    with piece(s, oval(0, -38, 12), GOLD):
        s.fill(box(-3.5, -41.5, 7, 7), INK)


def _twinkle(s: Sheet, p: State) -> None:
    if not p.open and 0 < p.phase < 0.5:
        star(s, 36, -68, 20 * wave(p.phase), "#FFFBE0")


def container() -> Figure[State]:
    idle = [(State(), 1100), *_cycle(False, 10, 70)[1:5]]
    return _prop(_chest, (72, 72), _twinkle, idle=idle, open=[(State(True), 1000)])


def _bed(s: Sheet, p: State) -> None:
    for x, height in ((-112, 84), (100, 60)):
        leather(s, box(x, -height, 12, height, 3), _WOOD, 3)
        leather(s, oval(x + 6, -height - 4, 8), GOLD)
    with piece(s, box(-104, -34, 208, 20, 2), "#8C4424", 3):
        for x in range(-88, 100, 22):
            s.fill(flower(x, -24, 7, 4), GOLD)
    leather(s, box(-100, -46, 200, 13, 6), CREAM)
    with piece(s, box(-96, -66, 42, 22, 10), RED):
        s.line("M-86 -68 L-86 -42 M-64 -68 L-64 -42", GOLD, 3)
    with piece(s, "M-50 -36 C-58 -70 -20 -68 20 -62 C60 -58 100 -66 98 -32 Q20 -24 -50 -36Z", "#3860A8", 3):
        s.line("M-44 -34 Q-50 -56 -36 -68", CREAM, 16)
        for i, x in enumerate(range(-14, 90, 23)):
            s.fill(flower(x, -50 + i % 2 * 9, 9, 5), CREAM)


def bed() -> Figure[State]:
    return _prop(_bed, (128, 72), idle=[(State(), 1000)])


def _stone_lantern(s: Sheet, p: State) -> None:
    leather(s, "M-34 0 L-28 -14 L28 -14 L34 0Z", _STONE, 3)
    with piece(s, "M-15 -14 Q-8 -44 -13 -72 L13 -72 Q8 -44 15 -14Z", _STONE, 3):
        s.line("M-14 -54 L14 -50", RED, 8)
    with piece(s, "M-32 -86 L32 -86 Q28 -70 0 -68 Q-28 -70 -32 -86Z", _STONE, 3):
        sawtooth(s, "M-26 -86 L26 -86", 7, 12)
    leather(s, box(-24, -130, 48, 44, 2), _STONE, 3)
    s.fill(box(-16, -124, 32, 32, 5), "#FFD878" if p.open else "#241C38")
    if p.open:
        flame(s, 0, -102, 9, wave(p.phase), "#F84820", "#FFFBE0")
    leather(s, oval(0, -164, 7, 9), GOLD)
    _eaves(s, -128, 50, 26)


def _lamplight(s: Sheet, p: State) -> None:
    if p.open:
        s.glow(0, -108, 84 + wave(p.phase) * 6, "#FF9838", 0.6)


def checkpoint() -> Figure[State]:
    return _prop(_stone_lantern, (96, 124), _lamplight, idle=[(State(), 1000)], open=_cycle(True, 6))


def _signpost(s: Sheet, p: State) -> None:
    leather(s, box(-5, -112, 10, 112, 2), _WOOD, 3)
    with piece(s, "M-42 -102 L42 -104 L44 -52 L-41 -50Z", "#C8884C", 3):
        s.fill(box(-33, -96, 67, 38), CREAM)
        for x, length in ((22, 24), (9, 16), (-4, 22)):
            s.fill(brush(f"M{x} -91 Q{x + 3} -82 {x} {length - 89}", 5, 3, 4, 1), INK)
        s.fill(box(-26, -76, 12, 12), RED)
    _eaves(s, -102, 54, 14)
    for deg in (-140, -112, -66, -38):
        leather(s, leaf(0, 0, 28, deg), JADE, 1.4)


def sign() -> Figure[State]:
    return _prop(_signpost, (68, 88), idle=[(State(), 1000)])


def _straw_man(s: Sheet, p: State) -> None:
    with s.at(deg=p.tilt):
        leather(s, box(-5, -130, 10, 130), _WOOD, 3)
        cord(s, "M-44 -112 L44 -112", _WOOD, 6)
        for flip in (False, True):
            with s.at(flip=flip):
                leather(s, "M14 -122 L42 -124 L36 -116 L46 -111 L36 -107 L41 -99 L14 -102Z", _STRAW, 2.2)
        sheaf = (
            "M-20 -128 L20 -128 Q30 -90 17 -66 L28 -36 L14 -43 L8 -32 L0 -42 L-9 -32 "
            "L-15 -43 L-28 -36 L-17 -66"
        )
        with piece(s, sheaf + " Q-30 -90 -20 -128Z", _STRAW, 3):
            for x in range(-18, 20, 9):
                s.line(f"M{x} -126 Q{x * 0.6} -66 {x * 1.2} -40", "#B07830", 1.6)
            s.line("M-20 -66 L20 -66", RED, 7)
        with piece(s, oval(0, -98, 17), CREAM, 2):
            s.line(oval(0, -98, 11), RED, 4)
            s.fill(oval(0, -98, 4), RED)
        with s.at(0, -128, max(p.tilt, -17)):
            for deg in (-120, -90, -60):
                leather(s, leaf(0, -34, 22, deg, 0.3), _STRAW, 1.8)
            with piece(s, oval(0, -19, 20), "#F0DCB0", 3):
                eyes = (
                    "M-8 -23 L-1 -19 L-8 -15 M15 -23 L8 -19 L15 -15"
                    if p.open
                    else "M-3 -22 L-3 -17 M11 -22 L11 -17"
                )
                s.line(eyes + " M-2 -9 Q4 -5 10 -9", INK, 2.6)
                s.line("M-20 -32 L20 -32", RED, 6)
    leather(s, "M-26 0 L-18 -14 L18 -14 L26 0Z", _STONE, 3)
    rivet(s, 0, -8)


def dummy() -> Figure[State]:
    wobble = [(State(abs(tilt) > 6, tilt=tilt), 55) for tilt in (-17, -10, 9, 5, -4, 1)]
    topple = [(State(True, tilt=tilt), 70) for tilt in (-17, -34, -54, -66)]
    return _prop(_straw_man, (200, 120), idle=[(State(), 1000)], hurt=wobble, stunned=wobble, fall=topple)


def _crock(s: Sheet, p: State) -> None:
    with piece(s, "M-18 -70 C-56 -60 -46 -14 -24 0 L24 0 C46 -14 56 -60 18 -70Z", "#C87848", 3):
        sawtooth(s, "M-36 -54 L36 -54", 8, 12, side=-1)
        s.line("M34 -40 L22 -30 L30 -22 L20 -10", INK, 2.4)
    with s.at(-4, -27, 45), piece(s, box(-12, -12, 24, 24), RED, 2):
        s.fill(oval(0, 0, 7), GOLD)
        s.fill(box(-2.5, -2.5, 5, 5), RED)
    leather(s, box(-24, -82, 48, 13, 6), "#E8A868", 3)


def pot() -> Figure[State]:
    return _prop(_crock, (64, 72), idle=[(State(), 1000)])


def _bowed_bamboo(s: Sheet, p: State) -> None:
    """Two young canes, bent over and tied to each other. `tilt` is how far the knot has flown up."""
    top = -50 - p.tilt
    for flip in (False, True):
        with s.at(flip=flip):
            for i, deg in enumerate((-172, -140, -108)):
                leather(s, leaf(-80, -6, 36 + i * 5, deg + wave(p.phase) * 6, 0.24), JADE, 1.8)
            cane = f"M-84 -6 C-84 {top * 0.8} -44 {top} 0 {top}"
            cord(s, cane, "#C8E858", 15, 2.6)
            for _, x, y, dx, dy in list(along(cane, 5))[1:-1]:
                s.line(f"M{x - dy * 9} {y + dx * 9} L{x + dy * 9} {y - dx * 9}", "#386030", 3.4)
    for deg in (-128, -52, -90):
        leather(s, leaf(0, top - 4, 40, deg + wave(p.phase) * 5, 0.26), "#F0F080", 1.8)
    for deg in (62, 118):
        leather(s, leaf(0, top, 36, deg, 0.3), RED, 1.8)
    leather(s, box(-11, top - 12, 22, 24, 6), RED)


def _rising_sparks(s: Sheet, p: State) -> None:
    s.glow(0, -50, 76, "#C8F060", 0.35)
    for lag in (0, 0.5):
        t = (p.phase + lag) % 1
        y = -108 - t * 60
        s.line(f"M-18 {y + 14} L0 {y} L18 {y + 14}", fade("#F0FFB0", sin(pi * t) * 0.9), 6)


def spring() -> Figure[State]:
    idle = loop(lambda t: State(False, t, wave(t) * 3), 8, 100)
    twang = [(State(True, tilt=tilt), 50) for tilt in (64, 36, -16, 26)]
    return _prop(_bowed_bamboo, (136, 112), _rising_sparks, idle=idle, open=twang)


class Gate:
    """A rope of ink hung with charms. One tile, which repeats upwards with no seam."""

    _WIDTH, _HEIGHT = 48, 64

    def save(self, file: Path) -> None:
        shut = [(self._tile(i / 6), 110) for i in range(6)]
        gone = Sheet(self._WIDTH, self._HEIGHT)
        gone.fill(oval(24, 61, 18, 2.5), SUMI)
        scrap(gone, 25, 56, 76, 0.6)
        save_sheet(
            file, {"idle": shut, "open": [(silhouetted(gone), 1000)]}, (self._WIDTH // 2, self._HEIGHT)
        )

    def _tile(self, phase: float) -> Sheet:
        """Three are drawn and the middle one kept, so that the outline does not close at its ends."""
        tall = Sheet(self._WIDTH, self._HEIGHT * 3)
        for strand, colour in enumerate((SUMI, "#3C3478", "#C83028")):
            heights = range(-4, tall.h + 6, 2)
            points = [(24 + wave(y / self._HEIGHT + phase, strand / 3) * 12, y) for y in heights]
            cord(tall, poly(points, close=False), colour, 7 - strand * 2, 1)
        for y in range(32, tall.h, self._HEIGHT):
            scrap(tall, 24, y, wave(phase) * 8, 0.9)
        tile = Sheet(self._WIDTH, self._HEIGHT)
        tile.put(silhouetted(tall, "#FF9060E0"), 0, -self._HEIGHT)
        return tile
