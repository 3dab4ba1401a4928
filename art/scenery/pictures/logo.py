"""The title in both languages, written with a brush: 灯归, and Lantern Home."""

from math import hypot
from random import Random

import numpy as np

from art.palette import CREAM, GOLD, INK, RED, vertical
from art.paper import Sheet
from art.shapes import along, box, oval, poly, union

WIDTH, HEIGHT = 676, 230
_FINER = 3
"""Dabs laid over each other lose their soft edges, so it is written this much larger and then reduced."""

Stroke = tuple[str, tuple[float, ...]]
"""The way that the brush goes, and how wide it is pressed along it."""

# In stroke order, in a square of 200. A turn or a hook is two entries.
DENG: tuple[Stroke, ...] = (
    ("M17 74 Q17 94 26 112", (5, 14, 17)),
    ("M88 60 Q82 76 66 88", (17, 12, 3)),
    ("M52 20 C58 80 58 142 6 184", (19, 14, 15, 15, 11, 2)),
    ("M54 124 Q72 134 84 154", (4, 13, 19)),
    ("M115 59 Q152 54 190 45", (15, 11, 10, 12, 18)),
    ("M150 54 Q155 116 152 180", (11, 15, 14, 15, 19)),
    ("M152 181 Q136 174 116 156", (19, 12, 2)),
)
GUI: tuple[Stroke, ...] = (
    ("M26 58 Q29 92 28 124", (17, 14, 14, 9)),
    ("M61 18 C68 88 70 148 18 190", (19, 14, 15, 15, 11, 2)),
    ("M92 57 Q130 53 166 45", (14, 10, 9, 12)),
    ("M169 47 Q168 110 160 174", (21, 16, 15, 16, 13)),
    ("M96 110 Q128 108 160 102", (13, 10, 9, 8)),
    ("M82 166 Q120 162 157 157", (15, 11, 10, 12)),
)

_STEM: Stroke = ("M7 -38 Q6 -20 3 -2", (11, 9, 8))
LETTERS: dict[str, tuple[float, tuple[Stroke, ...]]] = {
    "L": (54, (("M15 -70 Q13 -36 6 -3", (14, 11, 9)), ("M5 -2 Q24 -7 48 -1", (9, 9, 11, 2)))),
    "H": (
        61,
        (
            ("M12 -68 Q11 -30 4 0", (14, 11, 10, 5)),
            ("M50 -72 Q45 -30 44 -2", (14, 10, 11)),
            ("M-4 -31 Q24 -36 57 -39", (8, 6, 7, 2)),
        ),
    ),
    "a": (
        45,
        (
            ("M30 -36 C14 -46 -2 -22 3 -8 C8 4 22 -6 29 -22", (4, 7, 10, 7, 3)),
            ("M32 -38 Q27 -16 29 -6 Q31 1 40 -6", (10, 9, 8, 2)),
        ),
    ),
    "e": (38, (("M5 -18 C30 -19 35 -40 22 -39 C6 -38 -4 -10 8 -3 Q19 2 33 -10", (3, 6, 7, 6, 10, 9, 2)),)),
    "m": (
        70,
        (
            _STEM,
            ("M5 -18 C13 -40 32 -48 30 -26 L27 -2", (3, 5, 9, 9, 8)),
            ("M29 -18 C37 -40 57 -48 55 -26 Q51 -10 53 -4 Q55 1 64 -6", (3, 5, 10, 9, 8, 2)),
        ),
    ),
    "n": (46, (_STEM, ("M5 -18 C14 -40 34 -48 32 -26 Q28 -10 30 -4 Q32 1 41 -6", (3, 5, 10, 9, 8, 2)))),
    "o": (42, (("M21 -39 C2 -38 -4 -2 14 -2 C33 -2 41 -38 19 -39", (4, 9, 10, 5, 8, 9, 4)),)),
    "r": (35, (_STEM, ("M5 -18 Q14 -42 28 -36", (3, 4, 6, 10)))),
    "t": (
        33,
        (("M14 -57 Q7 -24 8 -9 C9 3 20 -2 28 -9", (10, 9, 9, 2)), ("M-2 -37 Q14 -39 30 -41", (6, 6, 2))),
    ),
}
"""How far each advances, and its strokes from its baseline."""


def _write(s: Sheet, strokes: tuple[Stroke, ...], rng: Random) -> None:
    """The tuft lies at a slant, which shapes each stroke's ends. Where a long one thins, the hairs part."""
    for curve, widths in strokes:
        points = list(along(curve, 160))
        pressed = np.interp([t for t, *_ in points], np.linspace(0, 1, len(widths)), widths) / 2
        for (_, x, y, _, _), r in zip(points, pressed, strict=True):
            with s.at(x, y, 42, r):
                s.fill(
                    "M-1.45 0 Q-0.5 -0.95 0.4 -0.85 Q1.15 -0.5 1.15 0 Q1 0.8 0.2 0.9 Q-0.6 0.8 -1.45 0Z", INK
                )
        is_swept = widths[-1] < 3 and hypot(points[0][1] - points[-1][1], points[0][2] - points[-1][2]) > 100
        for side in (-0.5, 0.05, 0.5) if is_swept else ():
            hair = [
                (x - dy * r * side, y + dx * r * side)
                for (_, x, y, dx, dy), r in zip(points, pressed, strict=True)
            ]
            s.line(poly(hair[rng.randint(84, 116) :], False), INK, 0.7, mode="DstOut")


def logo() -> Sheet:
    large, rng = Sheet(WIDTH * _FINER, HEIGHT * _FINER), Random(1)
    with large.at(k=_FINER):
        for x, character in ((16, DENG), (212, GUI)):
            with large.at(x, 16, k=0.94):
                _write(large, character, rng)
        for baseline, word in ((102, "Lantern"), (182, "Home")):
            with large.at(410, baseline, k=0.8):
                for advance, strokes in (LETTERS[letter] for letter in word):
                    _write(large, strokes, rng)
                    large.canvas.translate(advance, 0)
    ink = Sheet.from_pixels(large.pixels().reshape(HEIGHT, _FINER, WIDTH, _FINER, 4).mean((1, 3)))
    ink.fill(box(0, 0, WIDTH, HEIGHT), vertical(30, 200, "#FFFCEC", CREAM, GOLD), mode="SrcIn")
    s = Sheet(WIDTH, HEIGHT)
    s.put(ink, shadow=(0, 2, 6, "#180C30E0"))
    s.put(ink, 1.5, 2.5, tint="#6C1C30")
    s.put(ink.grained(0.8))
    with s.at(622, 166, 4):
        s.fill(box(-17, -17, 34, 34, 4), RED)
        s.fill(union(oval(0, -1, 10, 8), box(-4, -12, 8, 22), box(-1, 8, 2, 7)), CREAM)
        s.line(oval(0, -1, 4.6, 8), RED, 1.2)
    return s
