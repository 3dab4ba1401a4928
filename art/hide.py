"""Shadow-puppet leather: dyed hide lit from behind, its lace, its rivets and its silhouette."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot, pi, sin

from art.palette import CREAM, INK, fade, mix, opacity, radial, rgb
from art.paper import Sheet
from art.shapes import Shape, along, brush, oval, path, polar, poly, spiral

LAMP_RIM = "#FFE2A8B0"
"""The light that leaks round a puppet. It is what parts black hair from a night sky."""


@contextmanager
def piece(s: Sheet, shape: Shape, colour: str, edge: float = 2.6) -> Iterator[None]:
    """One piece of hide, with a bright core and a burnt rim. What is drawn in the block is its lace."""
    outline = path(shape)
    bounds = outline.computeTightBounds()
    # Black hide passes no light.
    core = mix(colour, "#FFD070", 0.22 if max(rgb(colour)) > 100 else 0.03)
    reach = hypot(bounds.width(), bounds.height()) / 2
    s.fill(outline, radial(bounds.centerX(), bounds.centerY(), reach, core, colour))
    with s.inside(outline):
        yield
        s.line(outline, fade(mix(colour, INK, 0.4), 0.22), edge * 2.4)
    s.line(outline, INK, edge * 0.8)


def leather(s: Sheet, shape: Shape, colour: str, edge: float = 2.6) -> None:
    """A piece with no lace."""
    with piece(s, shape, colour, edge):
        pass


def cord(s: Sheet, curve: Shape, colour: str, width: float, edge: float = 2) -> None:
    s.line(curve, INK, width + edge * 2)
    s.line(curve, colour, width)


def rivet(s: Sheet, x: float = 0, y: float = 0, r: float = 3.4) -> None:
    s.fill(oval(x, y, r + 0.9), INK)
    s.fill(oval(x, y, r - 0.4), "#FFDC80")


def sawtooth(s: Sheet, curve: Shape, n: int, length: float, ink: str = CREAM, side: int = 1) -> None:
    """The paper-cutter's fur: a comb of slivers standing on a curve."""
    for t, x, y, dx, dy in along(curve, n):
        k, w = length * side * (0.45 + 0.55 * sin(pi * t)), length * 0.16
        tip = (x - dy * k + dx * w, y + dx * k + dy * w)
        s.fill(poly([(x - dx * w, y - dy * w), tip, (x + dx * w, y + dy * w)]), ink)


def scales(
    s: Sheet, x: float, y: float, columns: int, rows: int, r: float, ink: str = CREAM, width: float = 2
) -> None:
    """Rows of crescent cuts."""
    crescent = path(f"M{-r} 0 Q0 {r * 1.6 + width} {r} 0 Q0 {r * 1.6 - width} {-r} 0Z")
    for row in range(rows):
        for column in range(columns):
            with s.at(x + (column + row % 2 / 2) * r * 2.2, y + row * r * 1.35):
                s.fill(crescent, ink)


def curl(s: Sheet, x: float, y: float, r: float, deg: float, colour: str, lace: str = CREAM) -> None:
    """A lock of mane: a spiral that tapers into a flame."""
    lock = "M0 -19 C16 -20 30 -6 50 -18 C44 8 20 20 0 19 C-26 18 -26 -18 0 -19Z"
    with s.at(x, y, deg, r / 20), piece(s, lock, colour, 3.4):
        s.fill(brush(spiral(0, 0, 13, 60, 1.4), 4), lace)
        s.fill(brush("M14 9 Q30 6 40 -7", 3.6), lace)


def star(
    s: Sheet, x: float, y: float, r: float, colour: str = CREAM, points: int = 4, edge: float = 0
) -> None:
    corners = range(points * 2)
    shape = poly(polar(x, y, r * (0.3 if i % 2 else 1), i * 180 / points - 90) for i in corners)
    if edge:
        s.line(shape, INK, edge * 2)
    s.fill(shape, colour)


def flame(s: Sheet, x: float, y: float, r: float, sway: float, *colours: str, edge: float = 0) -> None:
    """A tongue of fire with a round foot of radius `r`, in nested colours from the outside in."""
    tip = sway * 9
    tongue = (
        f"M0 20 C-26 20 -26 -6 {-15 + tip / 2} -22 Q-13 -12 -8 -10 C-10 -26 {tip - 6} -32 {tip + 3} -48 "
        f"C{tip + 4} -30 14 -26 13 -14 Q17 -16 {19 + tip / 3} -22 C26 -4 24 20 0 20Z"
    )
    with s.at(x, y, k=r / 20):
        if edge:
            s.line(tongue, mix(colours[0], INK, 0.7), edge * 40 / r)
        for i, colour in enumerate(colours):
            with s.at(0, i * 4, k=1 - i * 0.27):
                s.fill(tongue, colour)


def silhouetted(raw: Sheet, rim: str | None = LAMP_RIM, halo: float = 0, weight: float = 1) -> Sheet:
    """Thicken the outer line, so that inner lines can stay thin, and let the lamp show round it.

    `halo` is how many pixels that light spreads. `weight` multiplies both lines, for a picture drawn large.
    """
    inked = Sheet(raw.w, raw.h)
    for dx, dy in ((-0.6, 0), (0.6, 0), (0, -0.6), (0, 0.6)):
        inked.put(raw, dx * weight, dy * weight, tint=INK)
    inked.put(raw)
    if rim is None:
        return inked
    out = Sheet(raw.w, raw.h)
    if halo:
        out.put(inked, shadow=(0, 0, halo, rim))
    for dx, dy in ((-1, 0), (1, 0), (0, -1)):
        out.put(inked, dx * weight, dy * weight, tint=rim[:7], a=opacity(rim))
    out.put(inked)
    return out
