"""Potions, gifts and materials."""

from collections.abc import Callable

from art.hide import cord, leather, piece, scales
from art.palette import CREAM, GOLD, INK, JADE, RED
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, oval, polar, spiral

_GREEN = "#88B848"


def ginger_soup(s: Sheet) -> None:
    for x in (-18, 0, 18):
        s.fill(brush(f"M{x} -14 C{x - 14} -26 {x + 12} -34 {x} -48", 8), "#FFFFFF")
    leather(s, box(-16, 32, 32, 11, 3), GOLD, 3)
    with piece(s, "M-44 -2 C-42 50 42 50 44 -2Z", RED, 4):
        s.fill(flower(0, 23, 13), CREAM)
    with piece(s, oval(0, -2, 44, 11), "#E89038", 3.5):
        for x in (-17, 4, 21):
            s.fill(oval(x, -2, 8, 4), "#FFF0A0")


def plum_juice(s: Sheet) -> None:
    with s.at(deg=14):
        leather(s, box(-6, -47, 12, 14, 3), GOLD, 3)
        gourd = "M-7 -36 C-26 -32 -22 -12 -12 -7 C-44 4 -36 45 0 45 C36 45 44 4 12 -7 C22 -12 26 -32 7 -36Z"
        with piece(s, gourd, "#4878D8", 4):
            s.fill(flower(0, 20, 19, 5), "#FFD8E0")
            s.fill(oval(0, 20, 4), RED)
        cord(s, "M-13 -7 L13 -7 Q30 -10 34 4", RED, 4, 1.6)


def tea(s: Sheet) -> None:
    for deg in (-130, -84, -40):
        leather(s, leaf(0, -12, 37, deg, 0.34), JADE, 2.6)
    with piece(s, "M-12 -14 L12 -14 C44 2 44 42 24 42 L-24 42 C-44 42 -44 2 -12 -14Z", "#F2D9A4", 4):
        s.fill("M0 -1 L19 18 L0 37 L-19 18Z", RED)
        s.fill(leaf(-7, 26, 23, -50, 0.4), CREAM)
    cord(s, "M-15 -13 L15 -13", RED, 4, 1.8)


def osmanthus_cake(s: Sheet) -> None:
    leather(s, oval(0, 26, 47, 16), "#58A8A0", 3.5)
    with piece(s, "M-34 -14 L0 -2 L34 -14 L34 18 L0 32 L-34 18Z", "#FFFBF0", 3.5):
        s.line("M-34 2 L0 15 L34 2", GOLD, 8)
        s.fill(box(0, -20, 40, 60), "#A8683828")
    leather(s, "M-34 -14 L0 -28 L34 -14 L0 -1Z", "#F8D060", 3)
    for x, y in ((-13, -15), (4, -19), (13, -12)):
        s.fill(flower(x, y, 8, 4), "#D85818")


def reed(s: Sheet) -> None:
    for deg in (-22, 24, 2):
        with s.at(0, 26, deg):
            cord(s, "M0 20 L0 -30", _GREEN, 3.4, 1.8)
            with piece(s, "M0 -22 C-16 -38 -8 -60 8 -72 C6 -56 16 -38 0 -22Z", "#F8E4B0", 2.6):
                s.line("M0 -24 Q-2 -48 4 -62", "#C89850", 2)
    cord(s, "M-7 26 L7 26", RED, 6, 1.8)


def lotus_pod(s: Sheet) -> None:
    cord(s, "M0 20 Q-2 38 -18 44", _GREEN, 6, 2.6)
    with s.at(deg=12):
        leather(s, "M-38 -16 C-34 12 -10 14 0 28 C10 14 34 12 38 -16Z", JADE, 4)
        with piece(s, oval(0, -18, 39, 23), "#A8D068", 3.5):
            for x, y in ((0, 0), *(polar(0, 0, 1, deg) for deg in range(0, 360, 60))):
                leather(s, oval(x * 25, y * 15 - 18, 6, 5), "#F0F0B0", 2.4)


def bamboo_shoot(s: Sheet) -> None:
    with s.at(deg=22):
        leather(s, "M-10 -18 L-9 -44 L-2 -34 L3 -50 L10 -18Z", _GREEN, 3)
        for i, (y, w) in enumerate(((-4, 17), (10, 22), (24, 26), (38, 27))):
            with s.at(flip=i % 2 == 1):
                sheath = f"M{-w} {y} Q{-w} {y - 24} {8 - w} {y - 36} Q0 {y - 14} {w} {y - 8} L{w} {y}Z"
                leather(s, sheath, "#B07840" if i % 2 else "#D8A858", 3)
        leather(s, oval(0, 38, 27, 7), CREAM, 3)


def bamboo_strip(s: Sheet) -> None:
    for i, colour in enumerate((_GREEN, "#E0D080", "#A8C858")):
        cord(
            s,
            f"M{i * 11 - 42} {28 + i * 6} Q{i * 4 - 18} {i * 4 - 18} {28 + i * 6} {i * 11 - 42}",
            colour,
            7,
            2.4,
        )
    cord(s, "M-18 -16 L2 4", RED, 7, 2)


def clay(s: Sheet) -> None:
    with piece(
        s,
        "M-42 24 C-48 -2 -28 -8 -22 -20 C-8 -42 24 -32 30 -12 C48 -2 48 28 30 34 Q-20 42 -42 24Z",
        "#C07048",
        4,
    ):
        s.line(spiral(6, 4, 17, 0, 2.6), "#80402C", 2.4)
        s.fill(brush("M-32 4 Q-22 -12 -6 -24", 7), "#F0B890")


def pine_soot(s: Sheet) -> None:
    for deg in range(-110, 0, 17):
        leather(s, leaf(12, -10, 36, deg, 0.13), JADE, 1.6)
    with piece(s, "M-34 16 Q-18 -6 -6 -26 Q14 -6 34 16Z", "#38305C", 3):
        s.line("M-14 0 Q-10 4 -6 0 M2 0 Q6 4 10 0", CREAM, 2.6)
    with piece(s, "M-44 14 L44 14 Q36 42 0 42 Q-36 42 -44 14Z", "#E4F0EC", 4):
        scales(s, -30, 23, 6, 1, 5.5, "#2858B0", 3.4)
    s.fill(oval(-26, -18, 3), INK)


_FOOD = (ginger_soup, plum_juice, tea, osmanthus_cake, lotus_pod, bamboo_shoot)
ICONS: dict[str, Callable[[Sheet], None]] = {
    draw.__name__: draw for draw in (*_FOOD, reed, bamboo_strip, clay, pine_soot)
}
