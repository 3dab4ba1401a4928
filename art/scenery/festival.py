"""What the story adds to Willow Bend: the lantern's makings, and festival night."""

from functools import partial
from random import Random

from art.palette import fade, vertical
from art.paper import Sheet, W
from art.scenery import buildings, hours, plants, wares
from art.scenery.buildings import WOOD
from art.scenery.place import Prop
from art.shapes import box, brush, leaf, oval, union

NIGHT, BAMBOO = "#141846", "#E8C880"
ROBES = ("#4C3C7C", "#6C3860", "#2C5868", "#7C4850")


def night_sky(s: Sheet) -> None:
    """It hides the sun, behind the hills."""
    sky = Sheet(s.w, s.h)
    hours.night_sky(sky)
    s.put(sky.grained(0.8), -s.w / 2, -s.h)


def darkness(s: Sheet) -> None:
    """Stretched over the hills and the river. It is thinnest behind the figures."""
    stops = [fade(NIGHT, a) for a in (0, 0.8, 0.76, 0.6, 0.66, 0.85)]
    s.fill(box(-s.w, -s.h, 2 * s.w, s.h), vertical(-s.h, 0, *stops, at=[0.04, 0.15, 0.4, 0.52, 0.66, 1]))


def far_lights(s: Sheet) -> None:
    """Lamps along the far bank, which is 100 above the origin, and on the water below it."""
    rng = Random(8)
    for x in range(-200, 201, 16):
        x, y = x + rng.randint(-5, 5), -100 - rng.uniform(6, 30)
        s.glow(x, y, 15, "#FFA048", 0.8, None)
        s.fill(oval(x, y, 1.9), "#FFE8A0")
        s.fill(oval(x, -200 - y, 1.8, 13), fade("#FFB060", 0.5), blur=1.5)
    for _ in range(22):
        x, y = rng.randint(-196, 196), rng.uniform(-76, -16)
        s.glow(x, y, 22 + y / 8, "#FF8038", 0.8, None)
        s.fill(oval(x, y, 5 + y / 30, 2.6 + y / 70), "#FFE0A0")


def sky_lanterns(s: Sheet) -> None:
    for x, y, k, tilt in ((-52, -60, 1, -4), (20, -130, 0.6, 5), (72, -48, 0.4, 2)):
        s.glow(x, y, 52 * k, "#FF8038", 0.6, None)
        with s.at(x, y, tilt, k):
            buildings.sky_lantern(s)


def river_lamps(s: Sheet) -> None:
    for x, y in ((-210, -34), (-96, -20), (40, -38), (200, -24)):
        s.glow(x, y - 6, 26, "#FF8038", 0.8, None)
        plants.lotus(s, x, y, 19)


def guests(seed: int, s: Sheet) -> None:
    """Three grown-ups and a child, from behind, with their lanterns."""
    rng = Random(seed)
    for x, k in zip((-56, -18, 16, 50), rng.sample((1, 0.92, 0.96, 0.64), 4), strict=True):
        with s.at(x, 0, k=k, flip=x < 0):
            s.fill(union(box(-9, -10, 7, 10, 2), box(2, -10, 7, 10, 2)), "#24122C")
            s.fill(
                "M-7 -60 L7 -60 Q17 -54 17 -30 L15 -7 L-15 -7 L-17 -30 Q-17 -54 -7 -60Z", rng.choice(ROBES), 2
            )
            s.line("M-14 -33 L14 -33 M-14 -11 L14 -11", "#D89058", 1.6)
            s.fill(union(oval(0, -70, 11.5), oval(0, -83, 5)), "#24122C")
            if rng.random() < 0.35:
                s.fill("M-21 -71 L0 -89 L21 -71Z", "#B88450", 2)
            if abs(x) > 40:
                s.line("M14 -40 L28 -102 L36 -104", "#D89058", 1.6)
                buildings.lantern(s, 36, -104, 9, drop=4)


def goat(s: Sheet) -> None:
    coat = "#D8C4C0"
    s.line("M-17 -20 L-18 -1 M-10 -20 L-9 -1 M9 -20 L8 -1 M15 -20 L16 -1", coat, 3.4)
    s.line("M19 -47 Q14 -60 5 -55", "#B88450", 3)
    neck, head = brush("M12 -26 L20 -43", 13, 9), leaf(15, -47, 21, 24, 0.42)
    s.fill(union(oval(-2, -25, 21, 10), neck, head, leaf(-20, -29, 11, -130, 0.4)), coat)
    s.fill(leaf(27, -39, 11, 95, 0.3), coat)
    s.fill(oval(23, -44, 1.3), WOOD)
    s.line("M10 -35 L21 -31", buildings.LANTERN, 2.6)


def rope_coil(s: Sheet) -> None:
    for y in range(-5, -24, -6):
        s.line(oval(0, y, 20, 3), "#7C4848", 7)
        s.line(oval(0, y, 20, 3), "#D8A868", 4.4)


def frame(s: Sheet) -> None:
    """The great lantern's ribs, on a trestle."""
    s.line("M-30 0 L-20 -18 L20 -18 L30 0", "#7C4848", 5)
    for rx in (12, 28, 42, 52):
        s.line(oval(0, -66, rx, 46), "#5C3448", 4)
        s.line(oval(0, -66, rx, 46), BAMBOO, 2)
    for y, half in ((-110, 18), (-88, 45), (-44, 45), (-22, 18)):
        s.line(f"M{-half} {y} L{half} {y}", BAMBOO, 2.4)


def bowl(s: Sheet) -> None:
    s.fill("M-17 -16 L17 -16 Q15 -3 6 -2 L6 0 L-6 0 L-6 -2 Q-15 -3 -17 -16Z", "#68A890")
    s.line("M-17 -16 L17 -16", "#D8F0D0", 2)


def ink_jar(s: Sheet) -> None:
    wares.pot(s, 0, 0, 1.1, 0, *wares.GLAZES[0])
    s.fill(brush("M-2 -36 C-12 -48 10 -48 4 -58", 9, 6, 1), "#0A0A16")


def unlit_lantern(s: Sheet) -> None:
    lit = Sheet(s.w, s.h)
    with lit.at(s.w / 2, 104):
        buildings.great_lantern(lit)
    s.put(lit, -s.w / 2, -s.h, tint="#3C2450", a=1)
    s.put(lit, -s.w / 2, -s.h, a=0.54)


def eyelashes(s: Sheet) -> None:
    s.line("M-5 -2 L-8 -8 M-1 -3 L-2 -10 M3 -3 L5 -10 M6 -1 L10 -6", "#FFF0CC", 1.4)


PROPS = (
    Prop("night_sky", W, 420, night_sky, cut=False),
    Prop("darkness", 110, 40, darkness, cut=False),
    Prop("far_lights", 440, 148, far_lights, cut=False),
    Prop("sky_lanterns", 208, 164, sky_lanterns, cut=False),
    *(Prop(f"guests_{n}", 216, 112, partial(guests, n)) for n in (1, 2, 3)),
    Prop("river_lamps", 480, 72, river_lamps, cut=False),
    Prop("goat", 80, 64, goat),
    Prop("rope_coil", 56, 34, rope_coil),
    Prop("frame", 116, 120, frame),
    Prop("bowl", 44, 22, bowl),
    Prop("ink_jar", 44, 64, ink_jar),
    Prop("unlit_lantern", 164, 234, unlit_lantern),
    Prop("eyelashes", 24, 12, eyelashes, cut=False),
)
