"""Roofs, windows, lanterns and the small buildings made of them. A roof's y is that of its eaves."""

from random import Random

import numpy as np
import skia

from art.palette import GOLD, fade, mix, radial, vertical
from art.paper import Sheet
from art.shapes import along, box, brush, flower, oval, poly, union

WOOD, LACQUER, SLATE, LANTERN = "#3A1C2C", "#9C2A2C", "#2C2C50", "#E02C24"


def roof(s: Sheet, x: float, y: float, w: float, h: float, ink: str, light: str, step: float = 10) -> None:
    """Tiled, with swept eaves. Its ridge is 0.7 of its width."""
    half, top, lift = w / 2, w * 0.35, h * 0.5

    def eave(t: float) -> tuple[float, float]:
        return x + t * half, y - lift * abs(t) ** 5

    edge = [eave(t) for t in np.linspace(-1, 1, 60)]
    shape = poly(edge, False)
    shape.quadTo(x + top * 1.12, y - h * 0.35, x + top, y - h).lineTo(x - top, y - h)
    shape.quadTo(x - top * 1.12, y - h * 0.35, *edge[0]).close()
    s.fill(shape, vertical(y - h, y, mix(ink, light, 0.3), ink), lift=h * 0.14)
    ribs = np.linspace(-0.95, 0.95, int(w / step))
    with s.inside(shape):
        for k in np.arange(0.14, 1, 0.14) if step > 8 else ():
            s.line(poly([(px, py - h * k) for px, py in edge], False), "#14102450", 1.2)
        for t in ribs:
            ex, ey = eave(t)
            rib = f"M{x + t * top} {y - h} Q{x + t * top * 1.06} {y - h * 0.3} {ex} {ey}"
            s.line(rib, mix(ink, "#100818", 0.3), step * 0.5)
            s.line(rib, fade(light, 0.6), step * 0.17)
    s.line(poly(edge, False), ink, step * 0.45)
    for t in ribs:
        s.fill(oval(*eave(t), step * 0.36), mix(ink, light, 0.6))
        s.fill(oval(*eave(t), step * 0.17), ink)
    ridge = f"M-1 {-h} L{top * 0.7} {-h} Q{top * 1.1} {-h} {top * 1.14} {-h * 1.36}"
    hip = f"M{top} {-h} C{top * 1.12} {-h * 0.35} {half} {-lift * 0.5} {half + h * 0.12} {-lift * 1.6}"
    for flip in (False, True):
        with s.at(x, y, flip=flip):
            s.fill(brush(ridge, h * 0.16, h * 0.16, h * 0.16, h * 0.15, 1), ink)
            s.fill(brush(hip, h * 0.1, h * 0.12, 1), ink)


def thatch(s: Sheet, x: float, y: float, w: float, h: float, dark: str, light: str) -> None:
    rng = Random(4)
    for row in range(3):
        foot, half = y - row * h * 0.3, w / 2 * (1 - row * 0.17)
        top, narrow = foot - h * 0.42, half - w * 0.1
        hem = [
            (x + half * t, foot + rng.uniform(0, 3) + i % 2 * 5)
            for i, t in enumerate(np.linspace(1, -1, int(half / 2)))
        ]
        s.fill(poly([(x - narrow, top), (x + narrow, top), *hem]), vertical(top, foot, dark, light), lift=3)
        for t in np.linspace(-0.95, 0.95, int(half / 4)):
            s.fill(
                brush(f"M{x + narrow * t} {top + rng.uniform(0, 9)} L{x + half * t} {foot}", 1.2),
                fade(dark, 0.7),
            )
    s.fill(box(x - w * 0.27, y - h * 1.08, w * 0.54, h * 0.1, 3), mix(dark, WOOD, 0.4), lift=2)


def lit(s: Sheet, shape: skia.Path) -> None:
    b = shape.getBounds()
    s.fill(
        shape,
        radial(
            b.centerX(), b.centerY() + 6, max(b.width(), b.height()) * 0.7, "#FFF0B8", "#FFB858", "#E8703A"
        ),
    )
    s.line(shape, WOOD, 4)


def lattice(s: Sheet, shape: skia.Path, cell: float = 14) -> None:
    lit(s, shape)
    b = shape.getBounds()
    with s.inside(shape):
        for x in np.arange(b.centerX() - cell * 6, b.right() + cell, cell):
            for y in np.arange(b.centerY() - cell * 6, b.bottom() + cell, cell):
                s.line(oval(x, y, cell * 0.707), "#6A2828", 1.1)
    s.line(shape, WOOD, 4)


def plaster(s: Sheet, half: float, height: float, ink: str = "#D09884") -> None:
    """A wall on a stone footing."""
    wall = box(-half, -height, half * 2, height)
    s.fill(wall, vertical(-height, 0, mix(ink, "#50285C", 0.65), ink, mix(ink, "#50285C", 0.35)))
    with s.inside(wall):
        for row in range(2):
            for x in np.arange(-half - row * 16, half, 32):
                s.fill(box(x, row * 12 - 24, 31, 11, 2), "#6C4C68")


def pillar(s: Sheet, x: float, height: float, ink: str = LACQUER) -> None:
    s.fill(box(x - 6, -height, 12, height), ink, lift=3)
    s.fill(box(x + 3, -height, 2, height), mix(ink, "#FFA058", 0.6))
    s.fill(box(x - 9, -10, 18, 10, 3), "#54405C")


def frieze(s: Sheet, half: float, y: float) -> None:
    s.fill(box(-half, y, half * 2, 20), WOOD, lift=5)
    for x in np.arange(8 - half, half - 4, 14):
        s.fill(flower(x, y + 13, 5, 4), "#E89050")


def lantern(s: Sheet, x: float, y: float, r: float, ink: str = LANTERN, drop: float = 8) -> None:
    """Hung from x, y."""
    s.line(f"M{x} {y} L{x} {y + drop}", "#2A1626", 1.2)
    with s.at(x, y + drop + r * 0.9, k=r / 20):
        for dx in (-3, 0, 3):
            s.line(f"M0 18 Q{dx} 26 {dx * 1.3} 40", ink, 1.8)
        paper = radial(0, 2, 22, "#FFE8A0", "#FF8030", ink, mix(ink, "#501020", 0.4), at=[0, 0.26, 0.6, 1])
        s.fill(oval(0, 0, 20, 17), paper)
        for rx in (6, 13.5):
            s.line(oval(0, 0, rx, 17), "#A0201870", 1)
        for dy in (-20, 15):
            s.fill(box(-8, dy, 16, 5, 1.5), "#E8A840")


def lantern_string(s: Sheet, rope: str, count: int, r: float = 15) -> None:
    s.line(rope, "#2A1626", 1.3)
    for i, (_, x, y, _, _) in enumerate(list(along(rope, count + 2))[1:-1]):
        lantern(s, x, y, r * (1, 0.68)[i % 2], (LANTERN, "#F07828")[i % 2], 5)


def sky_lantern(s: Sheet) -> None:
    paper = radial(0, 10, 28, "#FFF4C0", "#FFA848", "#E04828")
    s.fill("M-7 13 C-16 -4 -13 -16 0 -16 C13 -16 16 -4 7 13Z", paper)
    s.fill(oval(0, 13, 7, 2), "#FFF8D8")


def great_lantern(s: Sheet) -> None:
    """The festival lantern, with four children on its panels. Its centre is the origin; 150 by 230."""
    for x in (-58, -30, 0, 30, 58):
        s.line(f"M{x} 40 L{x} {96 - abs(x) * 0.4}", GOLD, 1.2)
        s.fill(brush(f"M{x} {84 - abs(x) * 0.4} L{x} {126 - abs(x) * 0.5}", 3, 8, 6), LANTERN)
        s.fill(oval(x, 82 - abs(x) * 0.4, 3.5), GOLD)
    body = oval(0, 0, 72, 62)
    s.fill(body, radial(0, 2, 76, "#FFF8D0", "#FFC058", "#F05028", "#A01820", at=[0, 0.42, 0.78, 1]))
    with s.inside(body):
        for rx in (27, 54):
            s.line(oval(0, 0, rx, 62), "#B0281890", 1.4)
        for y in (-42, 42):
            s.fill(f"M-72 {y - 8} Q0 {y + (y > 0) * 8 - 8} 72 {y - 8} L72 {y * 2} L-72 {y * 2}Z", "#C82420")
            for x in range(-42, 43, 14):
                s.fill(flower(x, y * 1.08 - 2, 6, 6), "#FFD878")
        for x, k in ((-40, 0.9), (-13, 1.05), (13, 0.92), (40, 1)):
            with s.at(x, 28, k=k):
                child = union(oval(0, -36, 7), oval(0, -45, 3), "M-4 -30 L4 -30 L9 -8 L-9 -8Z")
                s.fill(child, "#A02018")
                s.line("M-14 -16 L-3 -26 L3 -26 L14 -16 M-4 -8 L-5 0 M4 -8 L5 0", "#A02018", 3)
    s.fill(box(-30, 56, 60, 11, 3), GOLD, lift=2)
    roof(s, 0, -56, 104, 20, "#8C1C20", GOLD, 7)
    s.line("M0 -78 L0 -102", GOLD, 2.5)


def pagoda(s: Sheet, x: float, y: float, wall: str, tiles: str, window: str) -> None:
    for i in range(5):
        w, floor = 28 - i * 3.6, y - i * 16
        s.fill(box(x - w / 2, floor - 14, w, 26), wall)
        s.fill(box(x - 2, floor - 7, 4, 7, 2), window)
    for i in range(5):
        roof(s, x, y - 11 - i * 16, 46 - i * 5.5, 5.5, tiles, wall, 4)
    s.line(f"M{x} {y - 78} L{x} {y - 94}", tiles, 1.6)


def lamp_post(s: Sheet, ink: str) -> None:
    """A bent cane with a lantern, whose flame is at 22, -96."""
    s.fill(brush("M-18 2 L-18 -90 C-18 -136 6 -140 30 -126", 6, 5, 2), ink)
    lantern(s, 22, -130, 13, drop=20)


def pavilion(s: Sheet, posts: str, tiles: str, light: str) -> None:
    """About 270 wide and 270 high."""
    for y in (-34, -14):
        s.fill(box(-84, y, 168, 4), mix(posts, tiles, 0.5))
    for x in range(-84, 85, 14):
        s.fill(box(x - 1, -34, 2.5, 34), mix(posts, tiles, 0.5))
    for x in (-84, 84):
        pillar(s, x, 160, posts)
        s.fill(brush(f"M{x} -112 Q{x * 0.9} -138 {x * 0.55} -142", 5, 5, 2), posts)
    frieze(s, 94, -160)
    s.fill(box(-46, -222, 92, 30), posts)
    roof(s, 0, -158, 250, 40, tiles, light)
    roof(s, 0, -214, 150, 32, tiles, light, 9)
    lantern(s, 0, -140, 13)


def gateway(s: Sheet, posts: str, tiles: str, light: str) -> None:
    """A memorial arch, about 340 wide and 310 high."""
    for x in (-132, 132):
        pillar(s, x, 180, posts)
        s.fill(box(min(x, x * 0.55), -164, abs(x) * 0.45, 12), WOOD)
        roof(s, x * 0.86, -176, 96, 24, tiles, light, 8)
        lantern(s, x * 0.8, -152, 11)
    for x in (-78, 78):
        pillar(s, x, 250, posts)
    frieze(s, 88, -214)
    frieze(s, 88, -256)
    s.fill(box(-36, -240, 72, 30, 3), "#28507C", lift=3)
    s.line(box(-33, -237, 66, 24, 2), GOLD, 1)
    for x in (-18, 0, 18):
        s.fill(flower(x, -225, 7, 6), GOLD)
    roof(s, 0, -254, 250, 38, tiles, light)
