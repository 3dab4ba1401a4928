"""The two collections: childhood junk, and riddles on small lanterns."""

from collections.abc import Callable
from functools import partial

from art.hide import cord, leather, piece, rivet, sawtooth, scales
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED, VIOLET
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, oval, spiral

_WATER = "#38A8C0"
_RIDDLE_COLOURS = (RED, "#3888D0", "#A8B838", JADE, "#8CA8E0", "#F08028", VIOLET, "#F078A0")


def marble(s: Sheet) -> None:
    with piece(s, oval(0, 0, 36), JADE, 4):
        for deg, colour in ((0, RED), (120, GOLD), (240, CREAM)):
            with s.at(deg=deg):
                s.fill(brush("M0 0 C4 -22 24 -26 34 -10", 3, 15, 0), colour)
        s.fill(brush("M-29 -6 Q-25 -25 -6 -29", 7), "#FFFFFF")


def top(s: Sheet) -> None:
    with s.at(deg=14):
        with piece(s, "M-38 -14 C-38 14 -12 24 0 45 C12 24 38 14 38 -14Z", RED, 4):
            s.line("M-40 0 Q0 22 40 0", JADE, 9)
            sawtooth(s, "M-22 15 Q0 25 22 15", 7, 10)
        with piece(s, oval(0, -15, 38, 12), GOLD, 3.5):
            s.line(oval(0, -16, 21, 5.5), RED, 3)
        leather(s, box(-5, -46, 10, 31, 4), OCHRE, 3)


def tin_frog(s: Sheet) -> None:
    s.line("M-16 -8 L-26 -26", INK, 6)
    for x, y in ((-36, -28), (-22, -36)):
        with piece(s, oval(x, y, 8.5), GOLD, 3):
            s.fill(oval(x, y, 3), INK)
    with piece(s, "M-40 22 C-40 -10 -6 -22 22 -22 Q42 -18 46 -2 C40 18 10 30 -40 22Z", "#48B058", 4):
        s.fill("M46 -2 Q20 4 0 30 L46 30Z", CREAM)
        scales(s, -14, -10, 3, 2, 5, GOLD, 3)
        s.line("M46 -2 Q32 4 22 0", INK, 2.5)
    leather(s, "M8 12 L18 10 L22 28 L36 35 L12 35Z", JADE, 3)
    leather(s, "M-40 20 C-44 -4 -8 -2 -8 18 L-16 28 L0 35 L-38 35Z", JADE, 3.5)
    rivet(s, -25, 16, 4)
    with piece(s, oval(21, -22, 11), GOLD, 3.5):
        s.fill(oval(23, -22, 5), INK)


def shuttlecock(s: Sheet) -> None:
    for deg, colour in ((-32, JADE), (32, GOLD), (0, RED)):
        with s.at(0, 28, deg), piece(s, "M0 0 C-18 -30 -18 -58 2 -74 C18 -54 16 -28 0 0Z", colour, 3.2):
            for y in (-24, -36, -48):
                s.fill(leaf(0, y, 14, -132, 0.16), CREAM)
                s.fill(leaf(0, y, 14, -48, 0.16), CREAM)
    leather(s, oval(0, 37, 22, 8), OCHRE, 3.5)
    leather(s, oval(0, 31, 22, 8), GOLD, 3.5)
    leather(s, box(-5, 17, 10, 15, 2), RED, 3)


def paper_boat(s: Sheet) -> None:
    leather(s, brush("M-44 36 C-28 26 -18 44 0 36 C18 28 28 44 44 34", 9), _WATER, 1.6)
    with piece(s, "M-24 6 L0 -38 L24 6 L0 20Z", "#F2D9A4", 3.5):
        s.fill("M0 -38 L24 6 L0 20Z", "#D8A870")
    with piece(s, "M-47 -10 L0 8 L47 -10 L26 28 L-26 28Z", CREAM, 4):
        s.line("M-26 28 L0 8 L26 28", "#B08858", 2)
        s.line("M-30 8 L-18 8 M-24 2 L-24 14 M19 3 L29 13 M29 3 L19 13", RED, 3)


def slingshot(s: Sheet) -> None:
    with s.at(deg=16):
        cord(s, "M0 42 L0 6 C-20 0 -26 -16 -25 -38 M0 6 C20 0 26 -16 25 -38", "#C88040", 10, 3)
        s.line("M-6 22 L6 25 M-6 30 L6 33 M-6 38 L6 40", JADE, 4)
        cord(s, "M-29 -31 Q-12 -30 0 -14 Q12 -30 29 -31", RED, 4, 1.6)
        leather(s, oval(0, -15, 9, 7), CREAM, 3)


def kite(s: Sheet) -> None:
    with s.at(deg=18):
        for flip in (False, True):
            with s.at(flip=flip):
                leather(s, "M0 8 Q22 20 20 46 Q8 30 0 24Z", JADE, 3)
                with piece(s, "M0 -24 Q24 -34 46 -22 Q44 6 28 8 Q14 2 0 6Z", "#3868B8", 3.5):
                    s.fill(flower(26, -12, 13), CREAM)
                    s.fill(oval(26, -12, 3.4), RED)
        with piece(s, oval(0, -4, 11, 25), CREAM, 3):
            s.line("M-12 2 L12 2 M-12 11 L12 11", RED, 4)
        with piece(s, oval(0, -31, 12), RED, 3):
            s.line("M-5 -34 L-5 -31 M5 -34 L5 -31", CREAM, 4.6)


def rattle_drum(s: Sheet) -> None:
    with s.at(deg=20):
        cord(s, "M0 -42 L0 46", OCHRE, 6, 2.6)
        for side in (-1, 1):
            cord(s, f"M{side * 24} -14 Q{side * 38} -14 {side * 40} {side * 16 - 14}", CREAM, 1.6, 1.2)
            leather(s, oval(side * 40, side * 18 - 14, 6), JADE, 3)
        leather(s, oval(0, -12, 28), RED, 4)
        with piece(s, oval(0, -12, 20), CREAM, 2):
            s.fill(flower(0, -12, 17), RED)


def clay_whistle(s: Sheet) -> None:
    leather(s, "M32 -24 L48 -17 L33 -10Z", GOLD, 3)
    leather(s, box(-12, 24, 26, 14, 4), "#8C4424", 3)
    bird = "M-46 -22 L-34 -28 Q-22 -4 2 -10 C0 -42 38 -40 36 -12 C40 40 -44 46 -46 -22Z"
    with piece(s, bird, "#C87040", 4):
        for deg, colour in ((200, CREAM), (178, JADE), (156, GOLD)):
            s.fill(leaf(14, 10, 38, deg, 0.2), colour)
        s.fill(oval(21, -20, 6), CREAM)
        s.fill(oval(22, -20, 3.2), INK)


def bamboo_dragonfly(s: Sheet) -> None:
    with s.at(0, -2, -20):
        cord(s, "M0 -22 L0 44", "#E0C878", 6, 2.6)
        for deg in (0, 180):
            with s.at(0, -20, deg), piece(s, "M0 3 C20 8 46 16 46 -2 C44 -16 18 -6 0 -3Z", "#88B848", 3.5):
                s.line("M30 -12 L33 14", RED, 5)
        rivet(s, 0, -20, 5)


def junk(s: Sheet) -> None:
    with s.at(-16, -18, -20, 0.6):
        rattle_drum(s)
    with s.at(19, -10, k=0.52):
        marble(s)
    with piece(s, "M-42 0 L42 0 L35 42 L-35 42Z", OCHRE, 4):
        scales(s, -32, 14, 6, 3, 6, CREAM, 3)
    leather(s, box(-45, -3, 90, 11, 4), RED, 3)


def riddle(colour: str, s: Sheet) -> None:
    s.line("M0 -48 L0 20", INK, 3)
    leather(s, box(-13, -43, 26, 56, 3), GOLD, 3)
    with piece(s, oval(0, -15, 32, 24), colour, 3.5):
        s.glow(0, -14, 30, "#FFF0A0", 0.9, None)
        s.line(oval(0, -15, 19, 26), "#24121C50", 2)
        s.fill(brush(spiral(0, -15, 12, 120, 1.3), 5), "#FFFBE8")
    with s.at(0, 17, -8), piece(s, box(-10, 0, 20, 31), CREAM, 3):
        s.line("M4 7 L4 24 M-4 7 L-4 16", RED, 3)


def riddles(s: Sheet) -> None:
    for x, y, k, colour in ((-25, -12, 0.66, JADE), (25, -12, 0.66, VIOLET), (0, 8, 0.82, RED)):
        with s.at(x, y, k=k):
            riddle(colour, s)


_DRAWINGS = (marble, top, tin_frog, shuttlecock, paper_boat, slingshot, kite, rattle_drum, clay_whistle)
ICONS: dict[str, Callable[[Sheet], None]] = {
    **{draw.__name__: draw for draw in (*_DRAWINGS, bamboo_dragonfly, junk, riddles)},
    **{f"riddle_{n}": partial(riddle, colour) for n, colour in enumerate(_RIDDLE_COLOURS, 1)},
}
