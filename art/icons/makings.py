"""What the great lantern is made of, the tongs that lit the last one, and money."""

from collections.abc import Callable

from art.hide import cord, leather, piece, rivet, scales
from art.palette import CREAM, GOLD, INK, RED
from art.paper import Sheet
from art.shapes import along, box, brush, flower, leaf, oval, polar

_HEMP, _IRON, _COPPER = "#E0B070", "#7C84A0", "#E08C40"


def _laid(s: Sheet, curve: str, twists: int) -> None:
    cord(s, curve, _HEMP, 9, 2.4)
    for _, x, y, dx, dy in along(curve, twists):
        ax, ay = dx * 3 - dy * 4, dy * 3 + dx * 4
        s.line(f"M{x - ax} {y - ay} L{x + ax} {y + ay}", "#8C5430", 1.7)


def rope(s: Sheet) -> None:
    _laid(s, "M6 18 Q30 30 24 44", 5)
    for dx, r in ((-9, 28), (0, 30), (9, 28)):
        _laid(s, f"M{dx} -38 C{dx - r * 1.4} -36 {dx - r * 1.4} 30 {dx} 30", 14)
        _laid(s, f"M{dx} 30 C{dx + r * 1.4} 30 {dx + r * 1.4} -36 {dx} -38", 14)
    for x in (-6, 0, 6):
        cord(s, f"M{x} -44 L{x} -29", RED, 4.4, 1.6)


def ribs(s: Sheet) -> None:
    for bow, colour in ((54, "#88B848"), (32, "#C8D068"), (11, "#E8D890")):
        for side in (-bow, bow):
            rib = f"M{side * 0.15} -36 C{side} -30 {side} 30 {side * 0.15} 36"
            cord(s, rib, colour, 5, 2.2)
            for _, x, y, dx, dy in list(along(rib, 5))[1:-1]:
                s.line(f"M{x + dy * 3} {y - dx * 3} L{x - dy * 3} {y + dx * 3}", INK, 1.6)
    for y in (-43, 32):
        leather(s, box(-16, y, 32, 11, 3), RED, 2.8)


def bowl(s: Sheet) -> None:
    leather(s, box(-15, 24, 30, 12, 3), "#B87848", 3)
    with piece(s, "M-45 -18 C-42 44 42 44 45 -14Z", "#68B8A0", 4):
        s.fill(flower(0, 12, 13), CREAM)
        for x in (-35, 19):
            scales(s, x, 2, 2, 1, 5.5, CREAM, 3)
    with s.at(0, -17, 3), piece(s, oval(0, 0, 45, 13), "#D8F0D0", 3.5):
        s.fill(oval(0, 7, 36, 11), "#3C8878")


def ink(s: Sheet) -> None:
    with s.at(0, -22):
        leather(s, brush("M0 4 C-22 -10 16 -10 6 -26", 16, 12, 2), "#28244C", 2.4)
    jar = "M-16 -22 L16 -22 L14 -14 C46 -4 40 34 20 44 L-20 44 C-40 34 -46 -4 -14 -14Z"
    with piece(s, jar, "#E4F0EC", 4):
        s.fill(
            "M-40 -30 L40 -30 L30 -2 Q22 -8 20 6 Q14 14 11 0 Q0 -8 -12 -2 Q-18 8 -22 -2 L-40 0Z", "#28244C"
        )
        s.fill("M0 8 L14 22 L0 36 L-14 22Z", RED)
        s.fill(flower(0, 22, 8, 4), CREAM)
    for x, deg in ((-4, 200), (4, -20)):
        s.fill(leaf(x, -9, 11, deg, 0.5), "#FFF4C0")


def tongs(s: Sheet) -> None:
    with s.at(0, 2, 42, 0.92):
        for flip in (False, True):
            with s.at(flip=flip):
                cord(s, "M-3 54 Q-16 30 0 -4 Q13 -20 12 -36", _IRON, 5.5, 2.4)
                cord(s, oval(14, -43, 9), RED, 4.4, 2.2)
        rivet(s, 0, -4, 5)


def coppers(s: Sheet) -> None:
    cord(s, "M-40 -34 Q-20 -44 -16 -12 L14 14 Q34 24 40 44", RED, 4, 1.8)
    for x, y in ((-16, -12), (14, 14)):
        with piece(s, oval(x, y, 28), _COPPER, 3.6):
            s.line(oval(x, y, 22), "#9C5028", 2)
            for deg in range(0, 360, 90):
                s.fill(flower(*polar(x, y, 15, deg), 5.5, 4), "#7C3820")
        s.line(box(x - 7, y - 7, 14, 14), GOLD, 3)
        s.fill(box(x - 6, y - 6, 12, 12), INK)


ICONS: dict[str, Callable[[Sheet], None]] = {
    draw.__name__: draw for draw in (rope, ribs, bowl, ink, tongs, coppers)
}
