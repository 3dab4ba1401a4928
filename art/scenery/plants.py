"""Things that grow. Each stands with its foot at x, y."""

from collections.abc import Sequence
from math import atan2, degrees
from random import Random

from art.palette import GOLD, Ink, fade, mix, vertical
from art.paper import Sheet
from art.shapes import along, brush, flower, leaf, oval, polar, poly, union


def tuft(s: Sheet, rng: Random, x: float, y: float, size: float, ink: Ink) -> None:
    for deg in range(-150, -20, 22):
        s.fill(leaf(x, y, size * rng.uniform(0.6, 1.1), deg + rng.uniform(-9, 9), 0.13), ink)


def blossoms(s: Sheet, x: float, y: float, ink: str, k: float = 1) -> None:
    for dx, dy, r in ((0, 0, 10), (15, 10, 7), (-11, 14, 6)):
        s.fill(flower(x + dx * k, y + dy * k, r * k, 5), ink)
        s.fill(oval(x + dx * k, y + dy * k, r * k / 6), GOLD)


def fern(s: Sheet, rng: Random, x: float, y: float, size: float, ink: str) -> None:
    stem = "M0 0 Q-2 -44 14 -80"
    for deg in (-62, -30, 0, 32, 60):
        with s.at(x, y, abs(deg) + rng.uniform(-10, 10), size / 80, flip=deg < 0):
            s.line(stem, ink, 1.6)
            for t, px, py, _, _ in along(stem, 11):
                for side in (-156, -14):
                    s.fill(leaf(px, py, 21 * (1.2 - t), side + t * 16, 0.22), ink)


def spray(s: Sheet, rng: Random, x: float, y: float, size: float, side: int, ink: Ink) -> None:
    """A bamboo twig with drooping fans of leaves, as in ink painting."""
    ex, ey = x + side * size * rng.uniform(0.9, 1.7), y - size * rng.uniform(0.2, 0.7)
    s.line(f"M{x} {y} Q{(x + ex) / 2} {ey} {ex} {ey}", ink, size / 34)
    for px, py in ((ex, ey), ((x + ex) / 2, (y + ey * 3) / 4)):
        for angle in (18, 52, 88, 120)[: rng.randint(3, 4)]:
            deg = angle + rng.uniform(-14, 14)
            s.fill(leaf(px, py, size * rng.uniform(0.7, 1.15), deg if side > 0 else 180 - deg, 0.15), ink)


def bamboo(
    s: Sheet, rng: Random, x: float, y: float, height: float, width: float, inks: tuple[str, str], bare: float
) -> None:
    """A culm that is `bare` of leaves for that much of its height. Inks: top, foot."""
    lean, step = rng.uniform(-0.08, 0.08) * height, 34 + width * 3.2
    paper = vertical(y - 470, y - 70, *inks)
    up = -rng.uniform(0, step)
    while up < height:
        a, b = (x + lean * (h / height) ** 2 for h in (up, up + step))
        low, high, w = y - up - 1, y - up - step + 1, width * (1 - 0.3 * up / height) / 2
        middle = (low + high) / 2
        left = f"M{a - w * 1.15} {low} Q{a - w * 0.75} {middle} {b - w * 1.15} {high}"
        s.fill(f"{left} L{b + w * 1.15} {high} Q{a + w * 0.75} {middle} {a + w * 1.15} {low}Z", paper)
        if width > 12:
            s.fill(
                brush(f"M{a + w * 0.45} {low - 8} L{b + w * 0.45} {high + 8}", 1.8),
                mix(inks[0], "#B8F0E0", 0.3),
            )
        up += step
        for side in (-1, 1):
            if up > bare * height and rng.random() < 0.6:
                spray(s, rng, b, high, 17 + width * 1.6, side, inks[0])


def reed(s: Sheet, rng: Random, x: float, y: float, height: float, ink: Ink, plume: str) -> None:
    """A stalk bowed by the wind, with a feathered head."""
    bow = height * rng.uniform(-0.08, 0.26)
    stalk = f"M{x} {y} Q{x} {y - height * 0.6} {x + bow} {y - height}"
    s.line(stalk, ink, 0.9 + height / 150)
    for i, (t, px, py, _, _) in enumerate(along(stalk, 8)):
        if 0.1 < t < 0.8:
            reach = height * rng.uniform(0.13, 0.24) * (1 if i % 2 else -0.8)
            rise = abs(reach) * rng.uniform(0.3, 0.9)
            blade = f"M{px} {py} Q{px + reach * 0.4} {py - rise * 1.2} {px + reach} {py - rise}"
            s.fill(brush(blade, 1.5 + height / 60), ink)
    size = 8 + height * 0.13
    with s.at(x + bow, y - height, bow / height * 90):
        head = f"M0 2 Q0 {-size * 0.7} {size * 0.55} {-size}"
        s.fill(brush(head, 1, size * 0.26, size * 0.2, 0.5), plume)
        for _, px, py, dx, dy in list(along(head, 6))[:-1]:
            s.fill(leaf(px, py, size * 0.42, degrees(atan2(dy, dx)) + 34, 0.2), plume)


def lotus_leaf(
    s: Sheet, x: float, y: float, height: float, r: float, tilt: float, ink: str, vein: str
) -> None:
    s.line(f"M{x - tilt} {y} Q{x - tilt} {y - height * 0.6} {x} {y - height}", ink, 1.5 + r / 22)
    with s.at(x, y - height, tilt), s.stretched(1, 0.42):
        s.fill(
            union(
                oval(0, 0, r * 0.8), *[oval(*polar(0, 0, r * 0.7, d), r * 0.32) for d in range(0, 360, 36)]
            ),
            ink,
            lift=3,
        )
        for deg in range(0, 360, 36):
            s.fill(leaf(0, r * 0.1, r * 0.86, deg, 0.05), vein)


def lotus(s: Sheet, x: float, y: float, size: float, tip: str = "#F0607C", heart: str = "#FFF0D0") -> None:
    for deg, k in ((-165, 0.8), (-15, 0.8), (-135, 0.92), (-45, 0.92), (-112, 1), (-68, 1), (-90, 1.1)):
        s.fill(leaf(x, y, size * k, deg, 0.42), vertical(y - size, y, tip, heart), lift=1)


def willow(s: Sheet, bark: str, leaves: Sequence[tuple[str, str]]) -> None:
    """About 440 wide and 480 high. Leaves: three pairs of shaded and lit, from the back to the front."""
    rng = Random(3)
    limbs = (
        "M-10 -190 C-40 -290 -90 -370 -150 -360",
        "M-10 -180 C10 -290 -10 -390 -80 -420",
        "M-4 -140 C50 -230 70 -340 150 -360",
        "M0 -270 C30 -350 40 -410 100 -430",
        "M-20 -210 C-60 -260 -100 -284 -140 -270",
    )
    anchors = [(x, y) for limb in limbs for t, x, y, _, _ in along(limb, 30) if t > 0.45]

    def strands(count: int, inks: tuple[str, str], reach: float) -> None:
        for x, y in rng.sample(anchors, count):
            dx, drop = rng.uniform(-44, 50), rng.uniform(0.45, 1) * reach
            curve = (
                f"M{x} {y} C{x + dx * 0.7} {y - 46} {x + dx * 1.1} {y + drop * 0.2} {x + dx - 10} {y + drop}"
            )
            s.line(curve, inks[0], 0.9)
            for i, (t, px, py, tx, ty) in enumerate(along(curve, int(drop / 6) + 8)):
                deg = degrees(atan2(ty, tx)) + (24 if i % 2 else -24)
                s.fill(leaf(px, py, rng.uniform(12, 18), deg, 0.19), mix(*inks, t))

    strands(54, leaves[0], 220)
    s.fill(brush("M16 12 C-20 -50 36 -100 -10 -200", 66, 40, 36, 30), bark)
    for limb in limbs:
        s.fill(brush(limb, 24, 12, 3), bark)
    for dx in (-12, -3, 7):
        s.fill(
            brush(f"M{10 + dx * 1.5} -6 C{dx - 14} -50 {dx + 30} -100 {dx - 8} {dx * 2 - 190}", 2.4),
            mix(bark, "#FFB080", 0.4),
        )
    strands(32, leaves[1], 190)
    strands(15, leaves[2], 170)


def needles(s: Sheet, x: float, y: float, r: float, ink: str, light: str) -> None:
    """A pine's cushion of needle fans."""
    for dx, dy, k in (
        (-0.5, -0.42, 0.8),
        (0.45, -0.46, 0.85),
        (-1.15, 0, 0.75),
        (1.15, 0, 0.75),
        (0, 0.05, 1),
    ):
        cx, cy, size = x + dx * r, y + dy * r, r * k
        with s.at(cx, cy), s.stretched(1, 0.72):
            fan = [polar(0, 0, size * (1 if i % 2 else 0.88), -180 + i * 7.5) for i in range(25)]
            s.fill(poly([*fan, (0, size * 0.2)]), ink, lift=r / 12)
            for deg in range(-165, 0, 19):
                s.fill(leaf(0, 0, size * 0.86, deg, 0.045), light)


def pine(s: Sheet, bark: str, ink: str, light: str) -> None:
    """A cliff pine that reaches to the right, about 400 wide and 330 high."""
    trunk = "M0 14 C-30 -60 40 -110 0 -170 C-24 -210 -10 -250 24 -280"
    boughs = (
        ("M6 -140 C60 -170 90 -130 140 -158", 134, -162, 28),
        ("M-6 -195 C-50 -190 -70 -215 -104 -204", -100, -208, 30),
        ("M-6 -220 C30 -215 50 -236 84 -228", 82, -232, 28),
        ("M4 -105 C-30 -110 -40 -130 -66 -124", -68, -128, 19),
        ("M50 -153 L66 -170", 62, -174, 17),
        ("M0 -255 L-30 -262", -36, -264, 21),
        ("M10 -268 L24 -280", 22, -286, 32),
    )
    s.fill(brush(trunk, 44, 26, 22, 16, 7), bark)
    for t, x, y, _, _ in along(trunk, 22):
        side = 4 * (-1) ** round(t * 21)
        s.fill(
            brush(f"M{x - 5 + side} {y} Q{x + side} {y + 8} {x + 5 + side} {y}", 1.6),
            fade(light, 0.6),
            mode="SrcATop",
        )
    for bough, *_ in boughs:
        s.fill(brush(bough, 11, 7, 3), bark)
    for _, x, y, r in boughs:
        needles(s, x, y, r, ink, light)


def flowering_tree(s: Sheet, bark: str, petals: Sequence[str], crown: str = "") -> None:
    """Plum on bare wood, or with a `crown` osmanthus in leaf. About 280 wide and 250 high."""
    rng = Random(6)
    limbs = (
        "M0 8 L-8 -50 L10 -96 L-4 -150 L14 -200",
        "M-6 -56 L-44 -96 L-62 -140 L-96 -160",
        "M8 -92 L50 -116 L66 -158 L98 -172",
        "M-2 -142 L-40 -176 L-46 -204",
        "M50 -116 L96 -116",
        "M4 -170 L52 -200",
    )
    for i, limb in enumerate(limbs):
        s.fill(brush(limb, *((22, 12, 8, 2) if i == 0 else (9, 5, 2))), bark)
    twigs = [(x, y) for limb in limbs for _, x, y, _, _ in along(limb, 9) if y < -108]
    for x, y in twigs if crown else ():
        ink = mix(crown, bark, rng.uniform(0, 0.6))
        for deg in range(0, 360, 40):
            s.fill(leaf(x, y, rng.uniform(20, 32), deg + rng.uniform(-14, 14), 0.34), ink)
    for x, y in twigs * 2 if petals else ():
        px, py, r = x + rng.uniform(-15, 15), y + rng.uniform(-15, 15), rng.uniform(2, 3.4 - bool(crown))
        ink = rng.choice(petals)
        for deg in range(0, 360, 72):
            s.fill(oval(*polar(px, py, r, deg), r * 0.72), ink)
        s.fill(oval(px, py, r * 0.45), GOLD)


def creepers(s: Sheet, rng: Random, top: float, length: float, ink: str, tip: str) -> None:
    """Vines that hang from `top`, about 90 wide."""
    for x in range(-32, 33, 16):
        drop = length * rng.uniform(0.4, 0.88)
        vine = f"M{x} {top} Q{x + rng.uniform(-9, 9)} {top + drop / 2} {x + rng.uniform(-4, 4)} {top + drop}"
        s.line(vine, ink, 1.4)
        for i, (t, px, py, _, _) in enumerate(along(vine, int(drop / 7) + 2)):
            s.fill(leaf(px, py, 12, 90 + (42 if i % 2 else -42), 0.3), mix(ink, tip, t))
