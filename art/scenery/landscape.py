"""Sky, hills and water."""

from collections.abc import Sequence
from random import Random

import numpy as np

from art.palette import fade, mix, radial, vertical
from art.paper import H, Sheet, W
from art.shapes import Point, box, brush, oval, poly, spiral, union


def wash(s: Sheet, bottom: float, *colours: str, at: Sequence[float] | None = None) -> None:
    s.fill(box(0, 0, W, H), vertical(0, bottom, *colours, at=at))


def stars(s: Sheet, count: int, depth: float, ink: str) -> None:
    rng = Random(2)
    for _ in range(count):
        s.fill(oval(rng.uniform(0, W), rng.random() ** 1.5 * depth, rng.uniform(0.5, 1.3)), ink)


def disc(s: Sheet, x: float, y: float, r: float, top: str, bottom: str, halo: str) -> None:
    """The sun or the moon, in rings of tissue paper."""
    for k, a in ((2.15, 0.06), (1.7, 0.09), (1.32, 0.14)):
        s.fill(oval(x, y, r * k), fade(halo, a))
    s.fill(oval(x, y, r), vertical(y - r, y + r, top, bottom))


def vignette(s: Sheet, colour: str, a: float = 0.45) -> None:
    clear = fade(colour, 0)
    s.fill(box(0, 0, W, H), radial(W / 2, H / 2, 800, clear, clear, fade(colour, a), at=[0, 0.58, 1]))


def cloud(s: Sheet, x: float, y: float, k: float, light: str, dark: str, flip: bool = False) -> None:
    lobes = [(-44, -12, 15), (-18, -24, 23), (16, -19, 20), (42, -10, 13)]
    tail = "M-110 2 Q-70 -2 -50 -12 L50 -12 C80 -2 120 -10 170 -6 C120 -2 100 8 40 7 L-40 6Z"
    with s.at(x, y, k=k, flip=flip):
        s.fill(brush("M-30 16 C30 10 70 22 130 14", 8), light, lift=3)
        s.fill(union(*[oval(*lobe) for lobe in lobes], tail), vertical(-46, 8, dark, light), lift=5)
        for lx, ly, r in lobes:
            s.fill(
                brush(spiral(lx, ly + 1, r * 0.74, 150, 1.45), 2.8), fade(mix(light, "#FFFFFF", 0.45), 0.85)
            )


def billows(s: Sheet, rng: Random, width: int, y: float, size: float, inks: tuple[str, str, str]) -> None:
    """A row of scrolled cloud heads, solid down to the bottom of the sheet. Inks: top, foot, curl."""
    top, foot, curl = inks
    paper = vertical(y - size, y + size * 1.6, top, foot)
    count = round(width / size / 1.25)
    s.fill(box(0, y + size * 0.75, width + 1, H), paper)
    for i in range(count):
        s.fill(oval(i * width / count, y + size, size * 1.2, size * 0.7), paper)
    for i in rng.sample(range(count), count):
        x, r = (i + rng.uniform(-0.2, 0.2)) * width / count, size * rng.uniform(0.65, 1.15)
        middle = y + size * (0.25 + 0.4 * np.sin(i * 6 * np.pi / count)) + rng.uniform(-6, 6)
        s.fill(oval(x, middle, r * 1.15, r), paper)
        s.fill(brush(spiral(x, middle - r * 0.05, r * 0.74, 150, 1.5), size * 0.075), curl)


def birds(s: Sheet, x: float, y: float, ink: str) -> None:
    for dx, dy, k in ((0, 0, 1), (-24, 14, 0.75), (24, -18, 0.8), (-50, 4, 0.6), (52, -26, 0.55)):
        with s.at(x + dx, y + dy, -12, k):
            s.fill("M-13 -5 Q-4 -7 0 0 Q5 -9 14 -8 Q5 -4 1 4 Q-4 -3 -13 -5Z", ink)


def peaks(
    s: Sheet, rng: Random, specs: Sequence[tuple[float, float, float]], base: float, *inks: str
) -> list[Point]:
    """Karst peaks (x, height, half-width) with nested contour cuts. Inks: from top to foot, then the cuts.

    Returns the summits, the tallest first.
    """
    summits = []
    u = np.linspace(-1.7, 1.7, 110)
    for x, h, w in sorted(specs, key=lambda spec: -spec[1]):
        side = rng.choice((-1, 1))
        humps = ((1, 0, 1.55), (rng.uniform(0.55, 0.75), side * 0.62, 2), (0.36, -side * 0.6, 1.4))
        profile = np.maximum.reduce(
            [k * np.exp(-(np.abs((u - at) * steep) ** 2.8)) for k, at, steep in humps]
        )
        profile *= 1 + sum(
            a * np.sin(u * f + rng.uniform(0, 6)) for f, a in ((4, 0.05), (9, 0.028), (19, 0.012))
        )
        skew = rng.uniform(-0.18, 0.18) * w
        outline, *contours = (
            list(
                zip(
                    x + u * w * (0.35 + 0.65 * k) + skew * (profile + 2 - 2 * k),
                    base - h * profile * k,
                    strict=True,
                )
            )
            for k in (1, 0.86, 0.7, 0.52)
        )
        summits.append(min(outline, key=lambda point: point[1]))
        shape = poly([*outline, (x + w * 1.7, base + 60), (x - w * 1.7, base + 60)])
        s.fill(shape, vertical(base - h, base, *inks[:-1]), lift=4)
        with s.inside(shape):
            for contour in contours:
                s.fill(brush(poly(contour[rng.randint(18, 36) : rng.randint(66, 90)], False), 2), inks[-1])
    return summits


def shade(s: Sheet, top: float, colour: str) -> None:
    """Darken the foot of the screen, behind whatever is drawn there."""
    s.fill(box(0, top, s.w, H - top), vertical(top, H, fade(colour, 0), colour), mode="DstOver")


def dissolve(s: Sheet, top: float, bottom: float) -> None:
    """Fade a layer's foot away, so that it can end there and cost nothing below."""
    s.fill(box(-s.w, top, s.w * 2, H), vertical(top, bottom, "#00000000", "#000000"), mode="DstOut")


def reflection(source: Sheet, line: int, depth: int, a: float, squash: float = 1) -> Sheet:
    """What stands above `line`, upside down and rippled."""
    rows = np.arange(depth)
    pixels = source.pixels()[(line - 1 - rows * squash).clip(0).astype(int)].astype(np.float32)
    for y in rows:
        pixels[y] = np.roll(pixels[y], round((np.sin(y * 0.75) + np.sin(y * 0.31)) * (0.8 + y * 0.025)), 0)
    pixels[..., 3] *= (a * (1 - rows / depth) ** 0.7)[:, None]
    return Sheet.from_pixels(pixels)


def glints(s: Sheet, rng: Random, count: int, top: float, bottom: float, ink: str) -> None:
    for _ in range(count):
        x, y, half = rng.uniform(0, s.w), rng.uniform(top, bottom), rng.uniform(14, 60)
        glint, colour = brush(f"M{x - half} {y} L{x + half} {y}", 1.7), fade(ink, rng.uniform(0.2, 0.6))
        for shift in (-s.w, 0, s.w):
            with s.at(shift):
                s.fill(glint, colour)


def motes(s: Sheet, rng: Random, count: int, top: float, bottom: float, colour: str) -> None:
    for _ in range(count):
        x, y, r = rng.uniform(0, s.w), rng.uniform(top, bottom), rng.uniform(0.8, 1.8)
        s.glow(x, y, r * 9, colour, 0.7)
        s.fill(oval(x, y, r), mix(colour, "#FFFFFF", 0.6))
