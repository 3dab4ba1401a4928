"""Heads in profile, with the neck at the origin. Each person has their own nose, jaw, eye and hair."""

from art.figures.rig import SKIN, Pose, ribbon
from art.hide import cord, leather, piece, scales
from art.palette import CREAM, GOLD, INK, JADE, RED
from art.paper import Sheet
from art.shapes import box, brush, flower, oval, spiral

HAIR, SHEEN, WHITE_HAIR, TAN, STRAW = "#342038", "#94748C", "#ECE6E4", "#F0BC84", "#E8BC5C"

_CAP = "M22 -39 C24 -60 -10 -64 -20 -44 C-25 -30 -20 -14 -9 -9 L-5 -26 L1 -16 Q-1 -34 4 -42 Q13 -45 22 -39Z"


def _face(s: Sheet, profile: str, skin: str = SKIN, blush: float = 5.5) -> None:
    """`profile` runs from the forehead down to the chin."""
    leather(s, box(-4, -12, 12, 14, 3), skin, 2)
    outline = f"M-12 -40 C-4 -54 18 -52 21 -36 {profile} C2 -3 -16 -12 -12 -40Z"
    s.fill(outline, skin)
    s.fill(oval(9, -17, blush, blush * 0.7), "#F0605090", blur=1.6)
    s.line(outline, INK, 1.6)


def _eye(s: Sheet, p: Pose, height: float = 1, lid: float = 0) -> None:
    with s.at(12.5, -27):
        if p.mood in ("blink", "out"):
            s.fill(brush("M-7 -1 Q0 4 6 0", 1.4, 3, 1.4), INK)
        elif p.mood == "laugh":
            s.fill(brush("M-7 1 Q0 -6 6 1", 1.4, 3, 1.4), INK)
        elif p.mood == "hurt":
            s.line("M-5 -4 L5 0 L-5 3", INK, 2.4)
        elif p.mood == "dazed":
            s.line(spiral(0, 0, 5.5, p.flutter * 360, 1.5), INK, 1.6)
        else:
            with s.stretched(1, height):
                s.fill("M-7 -1 Q0 -6.5 6.5 0 Q0 6.5 -7 -1Z", "#FFFFFF")
                s.fill(oval(2, 0, 3, 3.6), INK)
                s.fill(brush(f"M-9 -2 Q0 {lid - 6.5} 7 -0.5", 1, 2.8, 1.2), INK)
                s.fill(oval(3, -1, 0.9), "#FFFFFF")


def _mouth(s: Sheet, p: Pose, shut: str, x: float = 19.5, y: float = -12.5) -> None:
    if p.mood in ("talk", "laugh", "fierce", "hurt", "dazed"):
        s.fill(oval(x - 1, y, 3.6, 3.2), "#901C24")
    else:
        s.fill(brush(shut, 0.8, 2.4, 2), "#B82828")


def _hair(s: Sheet, shape: str = _CAP, colour: str = HAIR, skin: str = SKIN) -> None:
    with piece(s, shape, colour, 2):
        for i in range(2):
            s.fill(
                brush(f"M{10 - i * 8} {-53 + i * 4} Q{-14 + i * 3} {-54 + i * 9} {-17 + i * 5} -26", 1.6),
                SHEEN,
            )
    leather(s, oval(-5, -23, 3.6, 5), skin, 1.2)


def _xiaoman(s: Sheet, p: Pose) -> None:
    """The same face and ponytail in every role."""
    with s.at(-14, -54, p.wind * 36):
        tip = p.wind * 4 * (abs(p.flutter % 1 - 0.5) * 4 - 1)
        tail = f"M4 -6 C-22 -22 -34 2 -28 18 C-26 28 -30 36 -36 {40 + tip} C-12 38 -14 12 -2 6Z"
        with piece(s, tail, HAIR):
            s.fill(brush("M-6 -4 C-26 -6 -16 22 -26 33", 2.4), SHEEN)
    with s.at(-19, -40, 20 + p.wind * 52):
        leather(s, brush(ribbon(44, p.flutter + 0.3), 4, 8, 1), RED, 1.8)
    _face(s, "Q22 -31 21.2 -28 Q22 -24 25 -20.5 Q25.4 -18 22.4 -17.4 Q23.2 -14 21.4 -11 Q20 -4.5 13 -4")
    _eye(s, p, 1.1)
    frown = 3 if p.mood == "fierce" else -3 if p.mood in ("hurt", "dazed") else 0
    s.fill(brush(f"M4 -37 Q12 -38.5 19.5 {frown - 35}", 0.8, 2.6, 1.4), INK)
    _mouth(s, p, "M15 -15 Q18 -11.5 22 -13.2")
    _hair(s)


def warrior(s: Sheet, p: Pose) -> None:
    _xiaoman(s, p)
    leather(s, oval(-10, -60, 9, 8), HAIR)
    leather(s, brush("M22 -43 Q2 -51 -21 -39", 7, 7), RED, 1.6)
    leather(s, brush("M-18 -53 L-2 -58", 5, 5), GOLD, 1.4)
    leather(s, oval(16, -45, 3.6), GOLD, 1.2)


def mage(s: Sheet, p: Pose) -> None:
    _xiaoman(s, p)
    cord(s, "M-26 -57 L20 -63", GOLD, 1.6, 1)
    crown = (
        "M-14 -53 Q-22 -64 -17 -71 Q-10 -69 -8 -66 Q-7 -74 -2 -78 Q5 -73 5 -66 Q9 -70 15 -70 Q18 -62 11 -54Z"
    )
    with piece(s, crown, GOLD, 2):
        s.fill(flower(-2, -62, 7, 4), RED)
    s.fill(oval(17, -40, 1.8, 2.4), RED)


def assassin(s: Sheet, p: Pose) -> None:
    _xiaoman(s, p)
    leather(s, brush("M22 -43 Q2 -51 -21 -39", 8, 8), "#1F7868", 1.6)
    leather(s, box(8, -50, 12, 8, 2), "#DDF2F0", 1.4)
    cord(s, "M-24 -68 L-4 -54 M-8 -73 L-14 -54", "#DDF2F0", 1.8, 1.2)
    with piece(s, "M-13 -19 Q10 -18 27 -22 Q27 -6 16 3 L-13 2Z", RED, 2):
        scales(s, -2, -13, 3, 1, 4)


def ahe(s: Sheet, p: Pose) -> None:
    with s.at(-12, -20, 4 + p.wind * 30), piece(s, brush(ribbon(52, p.flutter), 14, 12, 2), HAIR, 2):
        s.line("M-14 34 L8 36", RED, 4)
    for x, y in ((6, -61), (-19, -56)):
        with piece(s, oval(x, y, 11.5), HAIR, 2):
            s.line(spiral(x, y, 8), SHEEN, 1.2)
    _face(s, "Q22 -30 21 -26 Q22 -23 23.6 -21 Q23.6 -19 22 -18 Q23 -12 19.5 -8 Q17 -4.5 11 -4.5", blush=7.5)
    _eye(s, p, 1.45)
    _mouth(s, p, "M17 -13.5 Q19 -12 21.4 -13.4")
    _hair(
        s,
        "M24 -35 C27 -60 -10 -64 -20 -44 C-25 -30 -20 -14 -9 -9 L-5 -26 L1 -10 Q3 -26 2 -36 Q13 -38 24 -35Z",
    )
    for x, y, r, colour in ((-9, -48, 11, "#FF8A90"), (4, -53, 7, GOLD)):
        s.fill(flower(x, y, r, 5), colour)
        s.fill(oval(x, y, 2), CREAM)
    leather(s, oval(-5, -13, 2.4, 3.2), JADE, 0.8)


def shitou(s: Sheet, p: Pose) -> None:
    _face(s, "L23.5 -32 L22 -29 Q30 -22 28.5 -19 Q26 -17 23 -17.5 L25 -6 Q24 0 12 -1", TAN, 3)
    _eye(s, p, 0.75)
    s.fill(brush("M3 -35 L22 -32.5", 3, 5.5, 4.5), INK)
    _mouth(s, p, "M14 -10 Q18 -13 23.6 -12", 21, -11)
    cord(s, f"M22 -12 Q34 -12 42 {-18 + p.nod}", "#9CC860", 1.4, 0.7)
    _hair(s, "M20 -42 C10 -60 -14 -58 -20 -42 L-24 -22 L-17 -24 L-16 -12 L-5 -26 L2 -15 L3 -40Z", skin=TAN)
    with piece(s, "M-46 -33 Q-16 -52 -2 -72 Q18 -54 48 -46 Q4 -36 -46 -33Z", STRAW):
        for x in range(-32, 42, 12):
            s.fill(brush(f"M-2 -67 L{x} {-38 - x * 0.12}", 2.2), "#A86828")
    leather(s, oval(-2, -71, 4), RED, 1.6)


def granny(s: Sheet, p: Pose) -> None:
    cord(s, "M-40 -58 L-8 -38", GOLD, 2.4, 1.2)
    with piece(s, oval(-23, -46, 13), WHITE_HAIR, 2):
        s.line(spiral(-23, -46, 9), SHEEN, 1.2)
    _face(s, "Q22 -31 22 -29 Q31 -24 29 -17 Q25 -17 21 -18 Q19 -13 22 -10 Q27 -3 16 -2", "#F8D8B0", 5)
    _eye(s, p, 0.7)
    s.fill(brush("M5 -33 Q13 -41 20 -34", 1, 2.6, 1), "#7C6C78")
    s.line("M18 -20 Q11 -16 13 -9 M4 -25 L1 -22 M7 -22 Q11 -20 15 -22", "#A86848", 1.1)
    _mouth(s, p, "M14 -15 Q17 -12 20.6 -13.4", 18.5)
    _hair(s, "M21 -42 C18 -60 -10 -62 -20 -44 C-25 -30 -20 -16 -9 -12 L-2 -28 Q2 -42 21 -42Z", WHITE_HAIR)
    leather(s, brush("M22 -43 Q0 -47 -18 -26", 6, 9, 5), "#4A2C54", 1.6)
    leather(s, oval(17, -44, 3.4), JADE, 1.2)
    for x, y in ((-16, -58), (-24, -61), (-9, -60)):
        s.fill(flower(x, y, 5.5, 4), GOLD)


def yan(s: Sheet, p: Pose) -> None:
    for length, lag in ((62, 0), (48, 0.35)):
        with s.at(-17, -50, 12 + lag * 30 + p.wind * 40):
            leather(s, brush(ribbon(length, p.flutter + lag), 4, 7, 5), "#44547C", 1.8)
    _face(s, "L21 -29 L26 -18 Q24 -16.4 21.6 -16.4 Q22 -12 20.4 -9 Q20.4 1 14 0", "#FCEED8", 2.5)
    _eye(s, p, 0.85, lid=3)
    s.fill(brush("M5 -33 Q13 -34 19 -38", 1, 2.2, 1.4), INK)
    s.fill(brush("M4 -16 L12 -19", 3.4), "#44547C")
    _mouth(s, p, "M16 -11 Q18 -11.4 21 -11.6", y=-11)
    _hair(s)
    s.fill(brush("M20 -43 Q32 -38 27 -24", 4, 3, 0.6), HAIR)
    with piece(s, "M-21 -42 L-22 -68 L8 -77 L20 -46 Q0 -50 -21 -42Z", "#44547C", 2):
        s.line("M-21 -46 Q0 -54 20 -50", "#B8C8DC", 4)
        s.line("M-4 -73 L1 -54", INK, 1.2)
    leather(s, box(7, -58, 7, 7, 1.5), "#C8F0DC", 1.2)
