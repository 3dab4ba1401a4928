"""The buildings of Willow Bend. A ridge that can be stood on lies a whole number of half tiles up."""

from random import Random

from art.palette import CREAM, GOLD, JADE, OCHRE, VIOLET, vertical
from art.paper import Sheet
from art.scenery.buildings import (
    LACQUER,
    LANTERN,
    SLATE,
    WOOD,
    frieze,
    lantern,
    lattice,
    lit,
    pillar,
    plaster,
    roof,
    thatch,
)
from art.scenery.plants import creepers, lotus, tuft
from art.scenery.wares import pot
from art.shapes import along, box, brush, flower, leaf, oval, polar, poly, spiral, union

STONE, SHADOW = "#5C3C5C", "#8C3024"
TEA = (
    "M-13 -12 L13 -12 M-6 -17 L-5 -8 M6 -17 L5 -8 M0 -8 Q-6 0 -15 3 M0 -8 Q6 0 15 3 "
    "M-8 5 L8 5 M0 0 L0 17 L-3 15 M-5 9 L-10 14 M5 9 L10 14"
)
LAMP = "M-14 -6 L-13 0 M-3 -8 L-6 -3 M-9 -14 Q-8 6 -15 14 M-8 4 L-3 10 M0 -10 L15 -10 M8 -10 L8 14 L3 11"


def _walkable_roof(s: Sheet, ridge: float, w: float, h: float) -> None:
    roof(s, 0, h + 3 - ridge, w, h, SLATE, "#9884B4")
    s.fill(brush(f"M{-w * 0.35} {1 - ridge} L{w * 0.35} {1 - ridge}", 1, 3, 3, 3, 3, 3, 1), "#FFC8A0")


def board(s: Sheet, x: float, y: float, character: str) -> None:
    s.fill(box(x - 24, y - 23, 48, 46, 4), WOOD, lift=4)
    s.line(box(x - 21, y - 20, 42, 40, 2), GOLD, 1)
    with s.at(x, y, k=0.92):
        s.line(character, GOLD, 2.6)


def _couplet(s: Sheet, x: float, ink: str = "#D8382C") -> None:
    s.fill(box(x - 5, -96, 10, 66), ink)
    for y in range(-88, -32, 12):
        s.fill(flower(x, y, 4, 4), GOLD)


def teahouse(s: Sheet) -> None:
    s.fill(box(-125, -280, 250, 100), vertical(-280, -170, "#6C4468", "#B87878"))
    for x in (-99, -27, 45):
        lattice(s, box(x, -254, 54, 50))
    for x in (-121, -36, 36, 121):
        s.fill(box(x - 4, -280, 8, 100), "#7C2430", lift=2)
    _walkable_roof(s, 336, 366, 62)
    plaster(s, 222, 142)
    lattice(s, box(-186, -100, 84, 60))
    lit(s, oval(146, -72, 41))
    kettle = union(
        oval(146, -60, 15, 12), oval(146, -73, 4), brush("M134 -58 L122 -73", 7, 3), box(116, -49, 60, 4)
    )
    s.fill(kettle, SHADOW)
    s.line("M158 -68 C172 -72 170 -52 158 -54", SHADOW, 2.5)
    s.line("M123 -78 C116 -86 130 -90 124 -100 M134 -82 C129 -90 141 -94 136 -104", "#FFF8E0", 1.5)
    for x in (-218, -68, 68, 218):
        pillar(s, x, 142)
    for x in (-51, 51):
        _couplet(s, x)
    frieze(s, 228, -140)
    _walkable_roof(s, 192, 594, 50)
    board(s, 0, -136, TEA)
    for x, y, r in (
        (-88, -132, 15),
        (88, -132, 15),
        (-270, -152, 17),
        (270, -152, 17),
        (-168, -282, 14),
        (168, -282, 14),
    ):
        lantern(s, x, y, r)


def old_house(s: Sheet) -> None:
    """Shut up for ten years: faded couplets, weeds on the roof, and one lamp that somebody keeps lit."""
    rng = Random(1)
    plaster(s, 128, 142, "#C0A0A8")
    for x, y in ((98, -36), (80, -46), (60, -120)):
        s.fill(box(x, y, 22, 8, 2), "#84607C")
    # The doors stand open on the room with the bed.
    lit(s, box(-112, -112, 132, 112))
    s.fill(box(-70, -98, 44, 34), "#FFF4D8", lift=2)
    s.fill(brush("M-66 -70 L-56 -90 L-47 -74 L-41 -84 L-31 -70", 2.6), SHADOW)
    s.fill(box(22, -112, 24, 112), vertical(-112, 0, "#5C3440", "#7C4C4C"), lift=3)
    s.fill(poly([polar(34, -78, 10, deg) for deg in range(0, 360, 90)]), "#B86860")
    s.line(oval(29, -48, 3.5), GOLD, 1.3)
    lattice(s, poly([polar(86, -84, 27, deg) for deg in range(0, 360, 60)]), 12)
    for x in (-124, 124):
        pillar(s, x, 142, "#5C3440")
    s.fill(box(-134, -142, 268, 16), WOOD, lift=5)
    _walkable_roof(s, 192, 320, 50)
    for x, y in ((-70, -150), (44, -164), (96, -146)):
        tuft(s, rng, x, y, 16, "#5C8C70")
    with s.at(-108):
        creepers(s, rng, -138, 84, "#26484E", "#6C9C70")
    lantern(s, 144, -150, 12)


def lantern_shop(s: Sheet) -> None:
    plaster(s, 128, 142)
    lit(s, box(-104, -116, 208, 78))
    for x, r, ink, drop in (
        (-84, 13, JADE, 12),
        (-52, 10, LANTERN, 30),
        (52, 11, VIOLET, 26),
        (84, 13, LANTERN, 8),
    ):
        lantern(s, x, -116, r, ink, drop)
    s.line("M0 -116 L0 -90", WOOD, 1.2)
    s.fill(union(leaf(-26, -76, 46, 0, 0.55), "M14 -76 L32 -90 L27 -76 L32 -62Z"), "#E84828")
    s.fill(oval(-16, -78, 2.6), CREAM)
    for x in (-8, -1, 6):
        s.fill(brush(f"M{x} -84 Q{x + 6} -76 {x} -68", 1.8), CREAM)
    s.fill(box(-112, -40, 224, 40), "#5C2830", lift=3)
    for x in range(-96, 97, 32):
        s.line(spiral(x, -18, 10, 90, 1.5), "#C87048", 1.6)
    s.fill(box(-116, -44, 232, 6, 2), "#C87048")
    for x in (-70, 28, 74):
        lotus(s, x, -44, 15)
    for x in (-124, 124):
        pillar(s, x, 142, "#1F6C64")
    frieze(s, 134, -140)
    _walkable_roof(s, 192, 320, 50)
    board(s, 0, -140, LAMP)
    for x in (-148, 148):
        for i, ink in enumerate((LANTERN, OCHRE, LANTERN)):
            lantern(s, x, -152 + i * 28, 11, ink, 7)


def puppet_stage(s: Sheet) -> None:
    s.fill(box(-116, -210, 232, 164), "#4C2038")
    lit(s, box(-88, -176, 176, 112))
    # On the screen, a rider meets a serpent under the moon.
    s.fill(brush("M76 -72 C20 -70 84 -112 48 -122 C30 -126 30 -140 20 -140", 3, 13, 11, 13), SHADOW)
    s.fill("M26 -148 L2 -144 L16 -139 L5 -132 L28 -132Z M24 -146 L38 -162 L31 -144Z", SHADOW)
    s.fill(
        union(oval(-46, -98, 22, 10), brush("M-30 -100 L-20 -118", 12, 7), leaf(-24, -120, 17, 30, 0.4)),
        SHADOW,
    )
    s.fill(union(oval(-48, -132, 6), "M-52 -126 L-44 -126 L-39 -104 L-55 -104Z"), SHADOW)
    s.line("M-62 -94 L-72 -76 M-56 -92 L-54 -74 M-34 -92 L-22 -86 L-24 -78", SHADOW, 3)
    s.line("M-46 -120 L-18 -146 M-66 -102 Q-78 -104 -80 -90", SHADOW, 3)
    for flip in (False, True):
        with s.at(flip=flip):
            s.fill("M116 -196 L52 -196 Q70 -140 102 -118 Q92 -80 96 -48 L116 -48Z", "#C02C2C", lift=3)
            for x in (70, 86, 102):
                s.fill(brush(f"M{x} -192 Q{x + 4} -146 106 -118", 2), "#7C1824")
            s.line("M100 -118 L114 -116", GOLD, 3)
    for x in (-120, 120):
        pillar(s, x, 210)
    s.fill(box(-128, -48, 256, 48), WOOD, lift=3)
    for x in range(-100, 101, 40):
        s.fill(box(x - 17, -36, 34, 28, 3), LACQUER)
        s.fill(flower(x, -22, 11, 8), GOLD)
    s.fill(box(-130, -48, 260, 7, 2), vertical(-48, -41, "#FFD8A8", "#A86850"))
    frieze(s, 132, -206)
    _walkable_roof(s, 256, 320, 48)
    for x in (-146, 146):
        lantern(s, x, -216, 15)


def railing(s: Sheet) -> None:
    for y in (-30, -9):
        s.fill(box(-64, y, 128, 4), STONE)
    for x in (-64, 0, 64):
        s.fill(union(box(x - 4, -38, 8, 38), oval(x, -41, 5)), "#54385A")
    for x, turns in ((-43, 1.3), (-21, -1.3), (21, 1.3), (43, -1.3)):
        s.line(spiral(x, -17, 9, 90, turns), STONE, 2)


def bridge_rail(s: Sheet) -> None:
    """It follows the deck, which rises two tiles over four."""
    deck = "M-192 0 L-64 -64 L64 -64 L192 0"
    for up in (30, 10):
        with s.at(0, -up):
            s.line(deck, STONE, 4)
    for x in (-192, -149, -107, -64, -21, 21, 64, 107, 149, 192):
        y = -min(64, (192 - abs(x)) / 2)
        s.fill(union(box(x - 4, y - 38, 8, 44), oval(x, y - 41, 5)), "#54385A")
    for _, px, py, _, _ in list(along(deck, 19))[1::2]:
        s.fill(flower(px, py - 20, 8, 4), STONE)


def bridge_arch(s: Sheet) -> None:
    """The opening under the deck, with the lit river seen through it."""
    for x, r in ((0, 58), (-104, 26), (104, 26)):
        s.fill(oval(x, 0, r + 13), "#A87080", lift=3)
        for deg in range(180, 361, 12 if r > 30 else 20):
            s.line(poly([(x, 0), polar(x, 0, r + 13, deg)], False), "#403254", 1.4)
        s.fill(oval(x, 0, r), vertical(-r, 0, "#F8B890", "#A86088"))
        s.line(oval(x, 0, r), "#281A34", 3)
        for y in (-0.25, -0.5):
            s.fill(brush(f"M{x - r * 0.7} {y * r} L{x + r * (0.9 + y)} {y * r}", 1.6), "#FFF0CC90")


def lantern_crook(s: Sheet) -> None:
    """The pole for the great lantern. Its hook is 452 above the origin, and its foot 96 to the left."""
    pole = "M-96 0 L-96 -380 C-96 -470 -40 -484 16 -458"
    s.fill(brush(pole, 12, 10, 8, 4), LACQUER)
    s.fill(brush("M-93 -6 L-94 -380", 2), "#F07848")
    s.line("M0 -464 L0 -450", GOLD, 2.5)
    for y in (-300, -360):
        s.fill(box(-103, y, 14, 6, 2), GOLD)


def pig_shed(s: Sheet) -> None:
    s.fill(box(-52, -70, 104, 70), vertical(-70, 0, "#281A34", "#5C3448"))
    s.fill(
        union(oval(-6, -22, 28, 17), oval(22, -26, 14, 13), box(-26, -12, 8, 12, 2), box(6, -12, 8, 12, 2)),
        "#F0A098",
    )
    s.fill(union(box(31, -30, 10, 11, 4), leaf(16, -35, 15, -60, 0.5)), "#D87880")
    s.fill(flower(-8, -23, 10, 6), "#C84858")
    s.fill(oval(26, -29, 1.6), WOOD)
    s.line(spiral(-38, -28, 5), "#F0A098", 1.8)
    for x in (-54, 54):
        s.fill(box(x - 4, -72, 8, 72), "#7C4848", lift=2)
    thatch(s, 0, -66, 148, 40, "#5C3C48", "#C89068")


def pier(s: Sheet) -> None:
    """Planks on piles, laid over the quay."""
    for x in range(-176, 177, 88):
        s.fill(box(x - 7, -70, 14, 70), vertical(-70, 0, "#8C5048", "#5C3448", "#30285800"))
        s.line(f"M{x - 7} -48 L{x + 7} -45 M{x - 7} -43 L{x + 7} -40", "#E8B880", 1.6)
    for x in range(-192, 192, 24):
        s.fill(
            box(x, -72, 23, 13, 2),
            vertical(-72, -59, "#FFD0A0", "#B87458", "#7C4848", at=[0, 0.25, 1]),
            lift=2,
        )


def shutters(w: float, h: float, s: Sheet) -> None:
    """Boards put up over a door or a window, with a bar across them."""
    for i in range(6):
        s.fill(box(w * (i / 6 - 0.5), -h, w / 6 - 1, h), vertical(-h, 0, "#4C2830", "#844C3C"), lift=1)
    s.fill(box(-w / 2, -h * 0.5, w, 8, 2), WOOD, lift=2)
    s.fill(poly([polar(0, -h * 0.5 + 4, 12, deg) for deg in range(0, 360, 90)]), "#D8382C", lift=2)


def teahouse_door(s: Sheet) -> None:
    lit(s, box(-40, -104, 80, 104))
    s.fill(union(box(-38, -26, 76, 4), box(-34, -22, 4, 22), box(30, -22, 4, 22)), "#9C4430")
    for x, k, kind in ((-22, 0.55, 0), (-2, 0.4, 4), (20, 0.62, 3)):
        pot(s, x, -26, k, kind, "#B85834")
    for x in (-39, 1):
        s.fill(box(x, -104, 38, 44), "#28507C", lift=3)
        s.fill(flower(x + 19, -81, 13, 8), "#E8E0D0")


def teahouse_shut(s: Sheet) -> None:
    teahouse(s)
    for x, y, w, h in ((-144, -38, 88, 64), (0, 0, 82, 106), (146, -30, 88, 86)):
        with s.at(x, y):
            shutters(w, h, s)


def puppet_screen(s: Sheet) -> None:
    """A booth for the street. It hides a man from the ankles to the top of his head."""
    for x in (-44, 44):
        s.fill(union(box(x - 3, -112, 6, 112), oval(x, -115, 5), box(x - 8, -4, 16, 4, 2)), LACQUER, lift=2)
    lit(s, box(-40, -102, 80, 54))
    s.fill("M-38 -50 L-22 -80 L-10 -62 L6 -88 L26 -58 L32 -66 L38 -50Z", "#E88848")
    s.fill(oval(24, -86, 6), "#FFF8E0")
    s.fill(box(-41, -48, 82, 28), "#28507C", lift=2)
    for x in (-26, 0, 26):
        s.fill(flower(x, -34, 9, 8), "#E8E0D0")
    s.fill(box(-46, -108, 92, 7, 2), GOLD, lift=2)


def well(s: Sheet) -> None:
    s.line("M-24 -26 L-24 -68 M24 -26 L24 -68 M-30 -62 L34 -62 L34 -52 L41 -52", "#5C3440", 4)
    s.fill(box(-12, -67, 24, 10, 3), "#D8A868")
    s.line("M0 -58 L0 -26", "#D8A868", 1.6)
    s.fill(box(-28, -28, 56, 28, 3), "#84607C", lift=2)
    s.line("M-28 -14 L28 -14 M-10 -28 L-10 -14 M10 -28 L10 -14 M0 -14 L0 0", STONE, 1.4)
    s.fill(box(-31, -32, 62, 6, 2), "#B88890", lift=2)


def fingerpost(s: Sheet) -> None:
    """It points to the right, to the hills."""
    s.fill(box(-4, -112, 8, 112), "#5C3440")
    s.fill("M-40 -104 L24 -104 L24 -114 L52 -87 L24 -60 L24 -70 L-40 -70Z", CREAM, lift=3)
    s.line("M-40 -104 L24 -104 L24 -114 L52 -87 L24 -60 L24 -70 L-40 -70Z", LACQUER, 3)
    s.fill("M-33 -76 L-19 -99 L-11 -86 L-2 -96 L11 -76Z", "#28507C")
    s.fill(oval(22, -89, 6), LANTERN)
