"""Pots, boats, stones and birds. Each is drawn with its foot at the origin, unless it takes x and y."""

from random import Random

import skia

from art.palette import fade, linear, mix, vertical
from art.paper import Sheet
from art.scenery.buildings import lantern
from art.shapes import box, brush, flower, leaf, oval, path, poly, spiral

# A wine jar, a plum vase, a bottle, a gourd and a bowl: the right half of each, 40 high at most.
POTS = (
    "M0 0 L9 0 C22 -16 16 -28 7 -30 L8 -35 L0 -35Z",
    "M0 0 L7 0 C6 -12 18 -30 8 -35 L3 -36 L4 -40 L0 -40Z",
    "M0 0 L7 0 C19 -8 13 -19 4 -23 Q2 -34 6 -40 L0 -40Z",
    "M0 0 L6 0 C17 -5 14 -18 5 -20 C11 -25 8 -32 2 -33 L3 -38 L0 -38Z",
    "M0 0 L7 0 L7 -3 Q17 -7 19 -18 L0 -18Z",
)
GLAZES = (("#D8D8D0", "#2C4890"), ("#68A890", "#D8F0D0"), ("#A83830", "#F8C880"), ("#84503C", "#E8B070"))


def pot(
    s: Sheet, x: float, y: float, k: float, kind: int, glaze: str, motif: str = "", tilt: float = 0
) -> None:
    """Without a `motif`, a flat silhouette."""
    whole, other = path(POTS[kind % len(POTS)]), path(POTS[kind % len(POTS)])
    other.transform(skia.Matrix.Scale(-1, 1))
    whole.reverseAddPath(other)
    with s.at(x, y, tilt, k):
        if not motif:
            s.fill(whole, glaze)
            return
        s.fill(
            whole,
            linear(-16, 0, 16, 0, mix(glaze, "#281020", 0.55), glaze, mix(glaze, "#281020", 0.25)),
            lift=1.5,
        )
        with s.inside(whole):
            s.fill(flower(0, -19 if kind % len(POTS) < 2 else -10.5, 6.5, 6), motif)
            for band in (-3.5, -29):
                s.line(f"M-20 {band} Q0 {band + 2} 20 {band}", motif, 1.1)


def rock(s: Sheet, rng: Random, w: float, h: float, ink: str, light: str) -> None:
    """A boulder and a smaller one beside it."""
    for x, k in ((-w * 0.1, 1), (w * 0.28, 0.5)):
        corners = ((-0.38, 0.1), (-0.34, -0.5), (-0.16, -0.92), (0.12, -0.96), (0.3, -0.56), (0.38, 0.1))
        points = [(x + dx * w * k, dy * h * k * rng.uniform(0.82, 1)) for dx, dy in corners]
        s.fill(poly(points), vertical(-h * k, 0, mix(ink, light, 0.35), ink), lift=3)
        for px, py in points[2:4]:
            s.fill(
                brush(f"M{px} {py + 3} Q{px - 9 * k} {py * 0.55} {px + 4} {py * 0.15}", 2.2), fade(light, 0.5)
            )


def boat(s: Sheet, hull: str, awning: str) -> None:
    """A sampan about 270 long, with its waterline at the origin."""
    s.line("M100 -22 L108 -84 L124 -84", hull, 3)
    lantern(s, 124, -84, 10, drop=3)
    s.line("M-96 -70 L-126 0", mix(hull, awning, 0.5), 3)
    s.fill("M-58 -16 C-60 -84 56 -84 56 -16Z", awning)
    for x in range(-48, 50, 12):
        s.line(f"M{x} -16 Q{x * 1.05} -50 {x * 0.6} -70", fade(hull, 0.6), 1.4, mode="SrcATop")
    s.fill("M-22 -16 C-22 -56 22 -56 22 -16Z", vertical(-50, -16, "#FFE8A0", "#F89048"))
    s.fill("M-132 -40 Q-70 -20 0 -20 Q76 -20 128 -44 Q108 0 60 2 L-66 2 Q-112 -4 -132 -40Z", hull, lift=3)
    s.fill(brush("M-120 -30 Q-60 -12 0 -13 Q70 -13 118 -33", 3), mix(awning, "#FFD890", 0.4))
    s.fill(oval(92, -14, 6, 3.5), "#FFF0CC")
    s.fill(oval(93, -14, 2.4), hull)


def far_boat(s: Sheet, x: float, y: float, k: float, ink: str, sail: str = "") -> None:
    with s.at(x, y, k=k):
        s.fill("M-62 -12 Q-30 -2 0 -2 Q36 -2 60 -14 Q48 8 20 8 L-26 8 Q-50 6 -62 -12Z", ink)
        s.fill("M-44 -5 L-41 -27 L-35 -27 L-32 -3Z M-49 -29 L-38 -37 L-27 -29Z", ink)
        s.line("M-28 -36 L-62 16", ink, 1.6)
        if sail:
            s.fill("M-8 -12 L-2 -84 L30 -100 Q52 -56 46 -14Z", sail)
            s.line("M6 0 L6 -100 M-7 -30 L47 -34 M-5 -48 L45 -56 M-4 -66 L39 -78", ink, 1.4)
        else:
            s.fill("M-22 -2 C-22 -28 22 -28 24 -2Z", ink)
            s.fill("M-8 -3 C-8 -17 10 -17 10 -3Z", "#FFC870")
            s.line("M46 -8 L50 -30 L58 -30", ink, 1.6)
            lantern(s, 58, -30, 5, drop=2)


def heron(s: Sheet) -> None:
    s.line("M-2 0 L-1 -42 M3 -42 L14 -28 L1 -24", "#34302C", 1.8)
    s.fill(brush("M10 -54 C30 -66 2 -78 14 -92", 11, 6, 5, 7), "#FFFCEC")
    s.fill("M-30 -32 Q-14 -68 10 -62 Q24 -48 2 -40Z", "#FFFCEC")
    for i in range(4):
        s.fill(leaf(8 - i * 2, -57 + i * 3, 38 - i * 3, 150, 0.13), mix("#A8BCC0", "#48606C", i / 3))
    s.fill("M17 -95 L36 -89 L16 -89Z", "#E8A030")
    s.fill(leaf(13, -95, 18, 172, 0.1), "#34302C")
    s.fill(oval(15, -92.5, 1.1), "#24121C")


def crane(s: Sheet, x: float, y: float, k: float, beat: float) -> None:
    """In flight, its wings raised by `beat` from -1 to 1."""
    with s.at(x, y, -10, k):
        s.line("M-14 2 L-44 8 M-14 3 L-42 12", "#2C3040", 1.2)
        s.fill(brush("M10 0 Q24 -6 38 -4", 5, 3, 4), "#2C3040")
        s.fill("M38 -6 L50 -3 L38 -2Z", "#C89040")
        s.fill(oval(37, -6, 2), "#DC3A2A")
        s.fill(leaf(16, -1, 40, 174, 0.26), "#FFFCF0")
        for i in range(6):
            deg, length = -beat * (86 + i * 11), 40 - i * 3.5
            s.fill(leaf(6 - i * 2, 0, length, deg, 0.15), "#2C3040")
            s.fill(leaf(6 - i * 2, 0, length * 0.78, deg, 0.22), "#FFFCF0")


def ammonite(s: Sheet, ink: str, line: str) -> None:
    s.fill(oval(0, -24, 21, 19), ink, lift=2)
    s.fill(brush(spiral(0, -24, 17, 30, 2.3), 3), line)


def seal(s: Sheet, x: float, y: float, size: float) -> None:
    """A red seal that reads 山."""
    with s.at(x, y, k=size / 40):
        s.fill(box(-20, -20, 40, 40, 4), "#CC3428")
        s.line(box(-16.5, -16.5, 33, 33, 2), "#F8ECD0", 1.1)
        s.line("M0 -12 L0 10 M-10 -4 L-10 10 L10 10 L10 -4", "#F8ECD0", 3.6)
