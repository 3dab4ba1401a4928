"""Weapons, armour, charms and boots."""

from collections.abc import Callable

from art.hide import cord, flame, leather, piece, sawtooth, scales
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, minus, oval, spiral, union

_STRAW, _COBALT = "#E8BC5C", "#2858B0"
_STRAIGHT = "M-9 22 L-9 -42 L0 -60 L9 -42 L9 22Z"
_VEST = "M-14 -38 Q0 -22 14 -38 L32 -34 Q26 -10 36 -4 L34 40 L-34 40 L-36 -4 Q-26 -10 -32 -34Z"


def blade(s: Sheet, shape: str, colour: str, groove: str, hilt: str = RED) -> None:
    with s.at(deg=45):
        with piece(s, shape, colour, 3.5):
            s.fill(brush("M0 20 L0 -46", 5, 4, 1), groove)
        leather(s, box(-4.5, 24, 9, 26, 3), hilt, 3)
        leather(s, "M-19 17 Q0 23 19 17 Q17 29 0 31 Q-17 29 -19 17Z", GOLD, 3)
        leather(s, oval(0, 52, 6), GOLD, 3)


def peachwood_edge(s: Sheet) -> None:
    blade(s, _STRAIGHT, "#E0A070", "#A85A2A", "#8C4424")
    leather(s, flower(-20, -22, 21, 5), "#FF9AA8", 2)
    s.fill(oval(-20, -22, 4), GOLD)


def moon_edge(s: Sheet) -> None:
    leather(s, minus(oval(-22, -24, 20), oval(-13, -30, 17)), "#FFF4C0", 2.6)
    blade(s, "M-7 22 Q-2 -24 -14 -60 C16 -40 16 -6 8 22Z", "#C8E4F8", "#FFFFFF", _COBALT)


def ember_edge(s: Sheet) -> None:
    flame(s, 12, -4, 19, 0.4, RED, "#FF9030")
    blade(s, "M-9 22 L-12 -40 L4 -60 L14 -34 L9 22Z", "#FFB048", "#FFF8D0", "#50304C")


def ink_edge(s: Sheet) -> None:
    leather(s, oval(4, -4, 33), "#C8D8E8", 2)
    blade(s, _STRAIGHT, "#3C3478", "#C8C4FF")


def straw_cape(s: Sheet) -> None:
    for y, w in ((44, 46), (18, 38), (-8, 28)):
        teeth = " ".join(f"L{w - i * w / 5} {y - i % 2 * 9}" for i in range(11))
        with piece(s, f"M-12 -38 L12 -38 Q{w * 0.8} -30 {w} {y} {teeth} Q{-w * 0.8} -30 -12 -38Z", _STRAW, 3):
            sawtooth(s, f"M{-w} {y - 26} L{w} {y - 26}", 9, 18, "#B07830")
    cord(s, "M-14 -37 Q0 -26 14 -37 M0 -31 L-7 -16 M0 -31 L8 -17", RED, 4, 1.6)


def bamboo_vest(s: Sheet) -> None:
    with piece(s, _VEST, "#88B848", 4):
        for x in range(-25, 30, 10):
            s.line(f"M{x} -40 L{x} 42", "#386830", 2.4)
        s.line("M-38 4 L38 4 M-38 26 L38 26", RED, 5)
        s.line("M-14 -38 Q0 -22 14 -38", CREAM, 10)


def glazed_mail(s: Sheet) -> None:
    for flip in (False, True):
        with s.at(flip=flip):
            leather(s, "M18 -36 L34 -48 L35 -37 L48 -34 L40 -26 L46 -16 L24 -18Z", "#E4F0EC", 3)
    with piece(s, _VEST, "#E4F0EC", 4):
        scales(s, -33, -18, 5, 7, 7, _COBALT, 4)
    with piece(s, oval(0, 2, 14), _COBALT, 3):
        s.fill(flower(0, 2, 12), CREAM)


def tiger_sachet(s: Sheet) -> None:
    cord(s, "M0 -26 C-16 -52 16 -52 0 -26", RED, 3, 1.6)
    leather(s, leaf(0, 49, 26, -90, 0.4), RED, 2.4)
    for x in (-26, 26):
        with piece(s, oval(x, -23, 12), OCHRE, 3):
            s.fill(oval(x, -23, 6), RED)
    with piece(s, oval(0, 2, 38, 30), GOLD, 4):
        s.line("M-8 -21 L8 -21 M-6 -15 L6 -15 M-9 -9 L9 -9 M0 -21 L0 -9", INK, 2.6)
        s.line("M-39 6 L-29 8 M-36 17 L-27 15 M39 6 L29 8 M36 17 L27 15", INK, 3.4)
        for x in (-17, 17):
            s.fill(oval(x, -1, 8), "#FFFFFF")
            s.fill(oval(x * 0.8, -1, 4), INK)
        s.fill("M-6 6 L6 6 L0 13Z M-14 16 Q0 32 14 16Z", RED)


def lotus_knot(s: Sheet) -> None:
    cord(s, "M0 -48 L0 26", RED, 3, 1.6)
    leather(s, "M-4 24 L4 24 L11 48 L-11 48Z", RED, 2.6)
    with s.at(0, -9, 45):
        for deg in range(0, 360, 90):
            with s.at(deg=deg):
                cord(s, "M-8 -14 C-20 -38 20 -38 8 -14", "#FF8A90", 4.6, 2)
        with piece(s, box(-17, -17, 34, 34, 5), RED, 3):
            s.line("M-6 -17 L-6 17 M6 -17 L6 17 M-17 -6 L17 -6 M-17 6 L17 6", "#FFC0B0", 2.4)
    leather(s, oval(0, 24, 6), JADE, 2.6)


def jade_pendant(s: Sheet) -> None:
    with piece(s, minus(oval(0, 10, 35), oval(0, 10, 10)), "#58C8A0", 4):
        for deg in range(0, 360, 72):
            with s.at(0, 10, deg):
                s.fill(brush(spiral(0, 22, 8, 0, 1.2), 3.4), "#E8FFF0")
    cord(s, "M0 0 L0 -30 C-30 -52 30 -52 0 -30", RED, 4, 1.8)
    leather(s, oval(0, -29, 5.5), GOLD, 2.6)


def straw_sandals(s: Sheet) -> None:
    for x, y in ((-21, 4), (21, -4)):
        with s.at(x, y, -8):
            with piece(
                s, "M2 -40 C24 -40 18 -6 12 8 C22 46 -18 48 -14 14 C-22 -14 -18 -40 2 -40Z", _STRAW, 3.5
            ):
                for row in range(-32, 40, 9):
                    s.line(f"M-20 {row} L20 {row}", "#B07830", 2)
            cord(s, "M-15 2 Q-8 -18 3 -25 Q12 -14 13 2", RED, 4, 1.6)


def cloud_boots(s: Sheet) -> None:
    boot = "M-28 -42 L8 -44 L6 -4 Q22 8 40 -4 Q48 26 20 28 L-26 28Z"
    with piece(s, boot, "#5878C8", 4):
        s.line("M-30 -37 L10 -39", GOLD, 10)
        s.fill(brush(spiral(-10, -10, 12), 4.4), CREAM)
    cloud = "M-46 38 C-50 20 -32 14 -24 24 C-18 10 4 14 4 26 C14 16 30 22 28 32 L46 36 Q0 50 -46 38Z"
    with piece(s, cloud, "#F4F8FC", 3):
        s.line(spiral(-10, 30, 7), "#8CA8E0", 2)


def heron_plume(s: Sheet) -> None:
    with s.at(deg=38):
        with piece(s, "M0 34 C-30 14 -22 -36 2 -58 C20 -30 26 12 0 34Z", "#E8F0F4", 3.5):
            s.fill("M-30 -24 Q0 -12 30 -28 L30 -60 L-30 -60Z", "#586888")
            for y in range(-14, 30, 10):
                s.line(f"M-24 {y - 12} L0 {y} L24 {y - 12}", "#8CA0B8", 2)
        cord(s, "M0 54 L1 -34", CREAM, 3, 1.4)
        leather(s, box(-8, 32, 16, 11, 3), RED, 2.4)


def bamboo_clogs(s: Sheet) -> None:
    for x, y in ((8, -22), (-6, 20)):
        with s.at(x, y, -8):
            for tooth in (-26, 14):
                leather(s, box(tooth, 6, 12, 18, 2), OCHRE, 2.6)
            cord(s, "M-12 0 Q4 -34 26 0", RED, 6)
            with piece(s, box(-38, -4, 76, 14, 7), "#A8CC50", 3):
                s.line("M-18 -6 L-18 12 M10 -6 L10 12", "#386030", 2.6)


def gecko(s: Sheet) -> None:
    with s.at(2, -2, 24):
        for x, y, limb in ((30, -30, "M0 -14 L22 -10 L30 -30"), (32, 26, "M0 12 L24 6 L32 26")):
            for flip in (False, True):
                with s.at(flip=flip):
                    cord(s, limb, JADE, 7)
                    leather(s, flower(x, y, 12, 5), GOLD, 2)
        tail = brush("M0 12 C0 40 -4 52 -18 48 C-26 44 -20 36 -14 40", 17, 10, 6, 2)
        with piece(s, union(oval(0, -2, 12, 25), oval(0, -35, 13, 15), tail), JADE, 3.4):
            for y in (-14, -2, 10):
                s.fill(brush(f"M-8 {y} Q0 {y + 8} 8 {y}", 4), CREAM)
        for x in (-9, 9):
            leather(s, oval(x, -38, 5.5), CREAM, 2)
            s.fill(oval(x, -38, 2.4), INK)


def abacus(s: Sheet) -> None:
    with s.at(0, 0, -10):
        leather(s, box(-44, -32, 88, 64), "#8C4C28", 4)
        s.fill(box(-37, -25, 74, 50), INK)
        for x, counted in ((-27, 1), (-9, 3), (9, 0), (27, 2)):
            s.line(f"M{x} -25 L{x} 25", GOLD, 2)
            s.fill(oval(x, -19, 7.5, 4.4), RED)
            for bead in range(3):
                s.fill(oval(x, bead * 8 + (-4 if bead < counted else 4), 7.5, 3.8), _STRAW)
        s.line("M-38 -11 L38 -11", "#B87040", 4)


def wok(s: Sheet) -> None:
    with s.at(0, 2, -18):
        for x in (-42, 42):
            cord(s, oval(x, -16, 8, 7), GOLD, 3.4, 2)
        with piece(s, "M-44 -12 Q-36 34 0 34 Q36 34 44 -12Z", "#6C7490", 4):
            for x, y in ((-20, 10), (2, 20), (20, 8)):
                s.fill(brush(f"M{x - 6} {y} Q{x} {y + 7} {x + 6} {y}", 3.4), CREAM)
        leather(s, oval(0, -12, 44, 11), "#3C4058", 3.4)


_WEAPONS = (peachwood_edge, moon_edge, ember_edge, ink_edge)
_WORN = (
    straw_cape,
    bamboo_vest,
    glazed_mail,
    tiger_sachet,
    lotus_knot,
    jade_pendant,
    straw_sandals,
    cloud_boots,
    gecko,
    heron_plume,
    bamboo_clogs,
    abacus,
    wok,
)
ICONS: dict[str, Callable[[Sheet], None]] = {draw.__name__: draw for draw in (*_WEAPONS, *_WORN)}
