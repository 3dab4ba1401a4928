"""People and animals who are only scenery. They are plain cut paper, so nobody tries to talk to them."""

from math import pi, sin

from art.palette import CREAM, GOLD, mix
from art.paper import Sheet
from art.scenery import buildings
from art.scenery.buildings import WOOD
from art.scenery.place import Prop
from art.shapes import Point, box, brush, leaf, oval, union

HAIR, SKIN, STRAW = "#24122C", "#E0A880", "#C89858"


def swing(phase: float) -> float:
    return sin(2 * pi * phase)


def person(
    s: Sheet, robe: str, hand: Point, *, lean: float = 0, seated: bool = False, hat: str = "", ink: str = ""
) -> None:
    """In profile, facing right, about 84 high. `ink` makes a silhouette of them."""
    hair, skin, robe = (ink or colour for colour in (HAIR, SKIN, robe))
    if seated:
        s.fill(box(-11, -21, 22, 4, 1), ink or WOOD)
        s.line("M-7 -18 L-9 0 M7 -18 L9 0", ink or WOOD, 3)
        s.line("M0 -27 L17 -26 L17 -7", robe, 12)
        s.fill(box(12, -5, 15, 5, 2), hair)
    else:
        s.fill(union(box(-10, -6, 12, 6, 2), box(3, -6, 13, 6, 2)), hair)
        s.fill("M-11 -34 L11 -34 L15 -6 L-15 -6Z", robe)
        s.line("M-13 -10 L13 -10", ink or "#D89058", 1.6)
    with s.at(0, -24 if seated else -32, lean):
        s.fill("M-11 0 Q-15 -22 -6 -29 L5 -29 Q14 -20 11 0Z", robe)
        s.line("M-10 -2 L10 -2", ink or "#D89058", 2.4)
        s.fill(union(oval(2, -38, 10.5), "M10 -41 L15 -35 L10 -33Z"), skin)
        s.fill("M11 -44 C4 -55 -14 -50 -9 -32 L-3 -32 Q-1 -43 11 -44Z", hair)
        s.fill(oval(7, -39, 1.2), hair)
        if hat:
            s.fill("M-20 -43 L1 -60 L22 -43Z", ink or hat, lift=0 if ink else 2)
        else:
            s.fill(oval(-5, -52, 5), hair)
        x, y = hand
        s.fill(
            brush(f"M-1 -24 Q{x * 0.3} {max(y, -24) + 8} {x} {y}", 8, 9, 10), ink or mix(robe, CREAM, 0.14)
        )
        s.fill(oval(x + 2, y - 1, 3.4), skin)


def customers(s: Sheet, phase: float) -> None:
    """One who has not stopped talking, and one whose tea has gone cold."""
    with s.at(-62):
        person(s, "#2C5868", (22, -26 + 7 * swing(phase)), lean=4 + 2 * swing(phase), seated=True)
    with s.at(62, flip=True):
        person(s, "#6C3860", (13, -28), lean=16 + 3 * swing(phase), seated=True, hat=STRAW)


def angler(s: Sheet, phase: float) -> None:
    with s.at(22, flip=True):
        person(s, "#48586C", (16, -10), lean=10, seated=True, hat=STRAW)
        tip = -92 + 3 * swing(phase)
        s.fill(brush(f"M10 -24 Q34 -84 70 {tip}", 3, 2, 1), "#3C2838")
        s.line(f"M70 {tip} L70 -14", "#FFF0CCA0", 0.8)


def kite_flyer(s: Sheet, phase: float) -> None:
    x, y = 34 + 4 * swing(phase), -262 + 4 * swing(phase + 0.25)
    s.line(f"M-38 -44 Q10 -110 {x} {y}", "#FFF0CCB0", 0.9)
    with s.at(-52, k=0.7):
        person(s, "#B84848", (18, -32 + 2 * swing(phase)), lean=-8)
    with s.at(x, y, 16 + 6 * swing(phase)):
        for flip in (False, True):
            with s.at(flip=flip):
                s.fill(union(leaf(0, -6, 34, -8, 0.4), leaf(0, 0, 38, 72, 0.16)), "#28507C")
                s.fill(oval(14, -8, 4), "#F8A0A8")
        s.fill(oval(0, -6, 6, 14), CREAM)


def melon_seller(s: Sheet, phase: float) -> None:
    with s.at(-30):
        person(s, "#4C3C7C", (16, -20), lean=-6, seated=True, hat=STRAW)
        s.fill(leaf(16, -44, 22, -70 + 24 * swing(phase), 0.6), "#E8C880")
    for x, y in ((14, -10), (36, -10), (25, -27)):
        s.fill(oval(x, y, 12, 10), "#3C8050", lift=2)
        for rx in (3, 8):
            s.line(oval(x, y, rx, 9.5), "#1C4838", 1.3)


def sweeper(s: Sheet, phase: float) -> None:
    reach = 36 + 9 * swing(phase)
    with s.at(-16):
        person(s, "#2C5868", (14 + 3 * swing(phase), -8), lean=14 + 3 * swing(phase))
        s.line(f"M10 -62 L{reach - 4} -18", STRAW, 2.4)
        for deg in range(52, 100, 9):
            s.fill(leaf(reach - 5, -21, 24, deg, 0.14), STRAW)


def hens(s: Sheet, phase: float) -> None:
    for x, feathers, lag in ((-20, "#F4E0C0", 0), (22, "#C87038", 0.5)):
        with s.at(x, flip=x > 0):
            s.line("M-2 0 L-2 -8 M3 0 L2 -8", GOLD, 1.4)
            with s.at(0, -11, 56 * max(0, swing(phase + lag))):
                tail = leaf(-5, 0, 16, -128, 0.4)
                s.fill(oval(8, -17, 2.8), "#DC3A2A")
                s.fill("M11 -14 L16 -12 L11 -10Z", GOLD)
                s.fill(
                    union(oval(0, -1, 9, 6.5), brush("M4 -2 L8 -12", 8, 6), oval(8, -12, 4), tail), feathers
                )
                s.fill(oval(9, -13, 0.9), HAIR)


def ducks(s: Sheet, phase: float) -> None:
    for i, (x, k) in enumerate(((40, 1), (4, 0.5), (-20, 0.5), (-44, 0.5))):
        s.line(oval(x, -6, (14 + 8 * phase) * k, 3 * k), "#F0A08C70", 1)
        with s.at(x, -6 + swing(phase + i / 4), 3 * swing(phase + i / 4), k):
            s.fill("M13 -22 L23 -19 L13 -16Z", "#F08030")
            body = "M-19 -13 Q-6 -9 6 -13 Q18 -8 11 0 L-9 0Z"
            s.fill(union(body, brush("M8 -8 L9 -19", 8, 6), oval(10, -20, 5.5)), "#FFD860" if i else CREAM)
            s.fill(oval(11, -21, 1.1), HAIR)


def cat(s: Sheet, phase: float) -> None:
    """Asleep but for its tail."""
    fur = "#E89850"
    s.fill(brush(f"M-15 -24 Q-26 -18 {-21 + 6 * swing(phase)} -2", 6, 5, 3), fur)
    ears = "M8 -33 L9 -43 L15 -37 L21 -43 L23 -32Z"
    s.fill(union(oval(-2, -28, 17, 8.5), oval(15, -29, 8.5, 8), ears), fur)
    s.line("M-10 -35 L-9 -29 M-4 -36 L-3 -30 M2 -35 L2 -30", "#A85830", 1.8)
    s.line("M10 -29 Q12 -27 14 -29 M17 -29 Q19 -27 21 -29", HAIR, 1)


def mail_boat(s: Sheet) -> None:
    """A junk, with its waterline 8 above the origin."""
    hull = "M-150 -70 L-96 -66 L-90 -44 Q20 -30 146 -62 Q124 -8 76 0 L-92 0 Q-136 -14 -150 -70Z"
    for half, y in ((130, -8), (84, -4)):
        s.fill(brush(f"M{-half} {y} L{half} {y}", 4), "#7C4C70")
    with s.at(0, -8):
        s.fill(brush("M-64 -40 L-64 -268", 7, 4), WOOD)
        s.fill("M-64 -266 L-104 -258 L-64 -248Z", buildings.LANTERN)
        s.fill("M-48 -112 L-52 -226 L-118 -244 Q-154 -180 -146 -106Z", "#E09048", lift=2)
        for y, x in ((-112, -146), (-142, -147), (-172, -142), (-200, -132), (-226, -118)):
            s.line(f"M-46 {y} L{x} {y + (y + 136) * 0.2}", WOOD, 2.2)
        s.fill(box(-116, -170, 40, 26, 2), CREAM, lift=2)
        s.line("M-115 -169 L-96 -154 L-77 -169", buildings.LANTERN, 1.8)
        for x, y, w, h, paper in (
            (-28, -62, 34, 28, STRAW),
            (10, -56, 28, 22, CREAM),
            (44, -60, 30, 24, STRAW),
        ):
            s.fill(box(x, y, w, h, 3), paper, lift=2)
            s.line(f"M{x + w / 2} {y} L{x + w / 2} {y + h} M{x} {y + 9} L{x + w} {y + 9}", "#A03028", 1.4)
        s.fill(hull, "#5C2830", lift=3)
        s.fill(brush("M-140 -54 Q-100 -30 0 -28 Q80 -30 134 -50", 4, 7, 7, 4), "#2C7868")
        s.fill(brush("M-128 -34 Q-90 -14 0 -14 Q74 -14 120 -32", 2.4), GOLD)
        s.fill(oval(108, -41, 7, 4.4), CREAM)
        s.fill(oval(110, -41, 2.8), HAIR)


PROPS = (
    Prop("angler", 108, 104, motion=angler),
    Prop("kite_flyer", 164, 296, motion=kite_flyer),
    Prop("melon_seller", 120, 96, motion=melon_seller),
    Prop("sweeper", 104, 96, motion=sweeper),
    Prop("hens", 84, 40, motion=hens),
    Prop("ducks", 140, 40, motion=ducks, cut=False),
    Prop("cat", 64, 48, motion=cat),
    Prop("mail_boat", 320, 284, mail_boat),
)
