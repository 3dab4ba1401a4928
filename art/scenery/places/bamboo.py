"""The grove by moonlight: three depths of bamboo, with mist at their feet."""

from collections.abc import Callable
from math import pi, sin
from random import Random

from art.palette import CREAM, GOLD, radial, vertical
from art.paper import H, Sheet
from art.scenery import buildings, landscape, plants, terrain, wares
from art.scenery.common import GLOW, LANTERNS, PENNANT, PENNANT_UP, TRACKS
from art.scenery.place import Layer, Place, Prop
from art.shapes import box, brush, flower, leaf, oval, union

MOON = 760, 206
MIST, STONE, MOSS = "#B4E4D8", "#16283C", "#1C5C5C"

EARTH = terrain.Earth(
    soil="#101E32",
    grain="#1C364C",
    pattern=terrain.waves,
    turf=("#D8F8D0", "#62B890", "#24706A", "#16404C"),
    cliff=("#7CB8B8", "#28546C", "#183450"),
    timber=("#F8E4A0", "#5C4830"),
    hazard=terrain.stakes,
    roped=True,
)


def sky(s: Sheet) -> None:
    landscape.wash(s, H, "#0C1838", "#1A3C64", "#3C7C90", "#9CD0C4", "#5CA0A4", at=[0, 0.21, 0.45, 0.69, 1])
    landscape.stars(s, 120, 280, "#E0F4FFA0")
    s.glow(*MOON, 460, "#70C0D0", 0.6)
    landscape.disc(s, *MOON, 96, "#FCFAE0", "#CCECDC", "#D8F8F0")
    for dx, dy, r in ((-44, -30, 26), (-16, -52, 15), (40, 8, 20), (-30, 20, 12), (52, -40, 9)):
        s.fill(oval(MOON[0] + dx, MOON[1] + dy, r), "#A8D0C830", blur=2)
    landscape.cloud(s, 650, 284, 1.05, "#9CD0D0", "#5C94AC", True)
    landscape.cloud(s, 886, 152, 0.75, "#6CA4BC", "#3C6890")
    landscape.vignette(s, "#040A20")


def hills(s: Sheet) -> None:
    specs = [(80, 250, 100), (270, 270, 90), (430, 210, 84), (590, 140, 80), (760, 170, 80), (930, 240, 96)]
    landscape.peaks(s, Random(12), [*specs, (1150, 270, 110)], 510, "#34688C", "#8CC4C0", "#C8F0E840")


def grove(
    seed: int, xs: list[int], widths: tuple[int, int], inks: tuple[str, str], bank: int, width: int
) -> Callable[[Sheet], None]:
    def draw(s: Sheet) -> None:
        rng = Random(seed)
        for x in xs:
            plants.bamboo(
                s,
                rng,
                x + rng.uniform(-14, 14),
                600,
                660,
                rng.uniform(*widths),
                inks,
                rng.uniform(0.46, 0.66),
            )
        mounds = [oval(x, bank + 70 + rng.uniform(-14, 14), 130, 70) for x in range(0, width, 120)]
        s.fill(union(*mounds, box(0, bank + 50, width + 1, 300)), inks[1])
        for x in range(0, width, 26):
            plants.tuft(s, rng, x + rng.uniform(-9, 9), bank + 18, rng.uniform(16, 36), inks[1])

    return draw


def misty(y: float, a: float, end: float = 0) -> Callable[[Sheet], None]:
    def air(s: Sheet) -> None:
        s.mist(y, 96, MIST, a)
        if end:
            landscape.dissolve(s, end - 60, end)

    return air


def near_bamboo(s: Sheet) -> None:
    rng = Random(6)
    for x in (80, 190, 900, 1010, 1075, 1640):
        plants.bamboo(s, rng, x, 790, 880, rng.uniform(16, 22), ("#0A2038", "#1C5464"), 0.66)


def ferns(s: Sheet) -> None:
    rng = Random(7)
    for base, size, ink in ((724, 84, "#143848"), (752, 88, "#071222")):
        for x in range(0, 1600, 100):
            swell = 1 + 0.25 * sin(x * pi / 400)
            plants.fern(s, rng, x + rng.uniform(-20, 20), base, size * rng.uniform(0.75, 1.1) * swell, ink)
    for x, y in ((130, 676), (372, 668), (566, 690), (790, 672), (1090, 684), (1400, 660)):
        plants.blossoms(s, x, y, "#B8F0F0")


def clump(s: Sheet) -> None:
    """Young bamboo, short enough to show its tips."""
    rng = Random(9)
    for x, height in ((-30, 190), (26, 150), (0, 270)):
        plants.bamboo(s, rng, x, 0, height, 7, ("#14485C", "#123C50"), 0.45)
    plants.fern(s, rng, 0, 4, 50, MOSS)


def shrine(s: Sheet) -> None:
    s.fill(union(box(-52, -14, 104, 14, 2), box(-40, -84, 80, 72)), vertical(-84, 0, STONE, "#34586C"))
    s.fill("M-22 -16 L-22 -50 C-22 -76 22 -76 22 -50 L22 -16Z", radial(0, -30, 44, "#FFE8A0", "#E8703A"))
    s.fill(union(oval(0, -48, 7), oval(0, -26, 13, 16), box(-16, -22, 32, 6, 2)), "#6C2820")
    for x in (-31, 31):
        s.fill(box(x - 4, -68, 8, 46), "#C8382C")
    buildings.roof(s, 0, -82, 132, 28, STONE, "#5C8C9C", 7)


def mushrooms(s: Sheet) -> None:
    for x, h, r in ((-14, 14, 8), (12, 10, 6), (0, 24, 12)):
        s.fill(brush(f"M{x} 2 Q{x - 3} {-h / 2} {x} {-h}", 5, 3), "#34647C")
        s.fill(
            f"M{x - r} {-h} C{x - r} {-h - r * 1.2} {x + r} {-h - r * 1.2} {x + r} {-h}Z", "#2C7CA0", lift=1
        )
        s.fill(oval(x - r / 3, -h - r / 2, r / 6), CREAM)


def swinging_lantern(s: Sheet, phase: float) -> None:
    with s.at(0, -56, 5 * sin(2 * pi * phase)):
        buildings.lantern(s, 0, 0, 11, drop=14)


def lantern_step(s: Sheet) -> None:
    """A sky lantern with a tray on top, three tiles wide."""
    paper = "M-42 -62 C-52 -30 -30 -14 -20 -4 L20 -4 C30 -14 52 -30 42 -62Z"
    s.fill(paper, radial(0, -18, 60, "#FFF0B0", "#FF9038", "#D82C24"))
    for x in (-22, 0, 22):
        s.line(f"M{x} -62 Q{x * 1.2} -30 {x / 2} -4", "#A0201870", 1)
    plants.lotus(s, 0, -22, 20, "#C02820", "#E86030")
    s.fill(box(-22, -6, 44, 5, 2), GOLD)
    s.fill(box(-48, -70, 96, 9, 4), vertical(-70, -61, "#FFF0C0", "#B08C48"), lift=2)


def firecrackers(s: Sheet) -> None:
    s.fill(brush("M0 2 L0 -372", 9, 5), STONE)
    s.fill(brush("M0 -290 Q-20 -316 -44 -306", 5, 2), STONE)
    s.line("M-40 -308 L-40 -130", GOLD, 1.2)
    for i in range(20):
        with s.at(-40, i * 8 - 284, 32 if i % 2 else 148):
            s.fill(box(1, -3, 17, 6, 1), "#D8342C", lift=1)
            s.fill(box(14, -3, 2, 6), GOLD)
    with s.at(-40, -292, 45):
        s.fill(box(-10, -10, 20, 20), "#D8342C", lift=1)
        s.fill(flower(0, 0, 8, 4), GOLD)


def marked_cane(s: Sheet) -> None:
    """Four children cut their heights into it."""
    plants.bamboo(s, Random(4), 0, 0, 520, 22, ("#1C6060", "#3C9480"), 0.6)
    for y, ink in ((-36, "#F0B848"), (-43, "#F8F0D0"), (-49, "#F0607C"), (-58, "#A8D8F8")):
        s.fill(brush(f"M-9 {y} L9 {y - 1}", 3), ink)


def ribs(s: Sheet) -> None:
    """A sheaf of split bamboo, bowed by whatever has been lying on it."""
    for x in (-34, 34):
        s.line(f"M{x - 12} 0 L{x + 10} -34 M{x + 12} 0 L{x - 10} -34", "#5C4830", 5)
    for i in range(6):
        y, half = -28 - i * 5, 70 - i % 3 * 6
        rib = f"M{-half} {y - 12 - i * 3} Q0 {y + 14} {half} {y - 12 - i * 3}"
        s.line(rib, "#24301C", 6.4)
        s.line(rib, "#F8E4A0" if i % 2 else "#B8D868", 4)
    for x in (-24, 24):
        s.fill(box(x - 4, -60, 8, 36, 3), "#D8342C", lift=1)


def rhizome(s: Sheet) -> None:
    """A bamboo root, seen in the cut face of the soil."""
    rng = Random(2)
    for i in range(9):
        x, y = -96 + i * 21, -40 + 9 * sin(i * 0.8)
        s.fill(brush(f"M{x} {y} L{x + 19} {-40 + 9 * sin(i * 0.8 + 0.8)}", 8, 6, 8), "#244C5C")
        s.fill(brush(f"M{x} {y} Q{x - 8} {y + 14} {x + rng.uniform(-9, 9)} {y + 30}", 2.4, 0.4), "#244C5C")
        if i % 3 == 1:
            s.fill(leaf(x, y, 26, -80, 0.3), "#34746C")


# The gaps in these rows, with the layers' speeds, part the bamboo round the moon in Nian's clearing.
FAR = [*range(20, 520, 52), *range(900, 1400, 56)]
MIDDLE = [46, 150, 240, 372, 462, 930, 1050, 1130, 1290, 1400]

PLACE = Place(
    "bamboo",
    EARTH,
    "#B8F0E070",
    layers=(
        Layer("sky", sky),
        Layer("hills", hills, (0.04, 0.02), 210, 560, 1280, "#D8F8F0A0", misty(470, 0.5, 560)),
        Layer(
            "far_grove",
            grove(1, FAR, (4, 7), ("#38708C", "#74B0B0"), 492, 1680),
            (0.15, 0.04),
            -30,
            620,
            1680,
            "#B8F0E048",
            misty(470, 0.36, 620),
        ),
        Layer(
            "grove",
            grove(2, MIDDLE, (9, 12), ("#16405C", "#4C949C"), 540, 1800),
            (0.33, 0.07),
            -50,
            740,
            1800,
            "#B8F0E048",
            misty(490, 0.28),
        ),
        Layer("near_grove", near_bamboo, (0.6, 0.1), -70, 740, 2200, "#5CA8A880"),
        Layer(
            "ferns",
            ferns,
            (1.25, 0),
            590,
            H,
            1600,
            "#3C848070",
            lambda s: landscape.shade(s, 590, "#060C1CC0"),
            True,
        ),
    ),
    props=(
        GLOW,
        Prop("grass", 44, 22, lambda s: plants.tuft(s, Random(1), 0, 2, 18, MOSS)),
        Prop("fern", 104, 56, lambda s: plants.fern(s, Random(2), 0, 4, 50, "#1C6060")),
        Prop("mushrooms", 52, 40, mushrooms),
        Prop("rock", 110, 60, lambda s: wares.rock(s, Random(3), 104, 58, "#2C5C70", "#9CD0C4")),
        Prop("clump", 240, 360, clump),
        Prop("lamp_post", 84, 142, lambda s: buildings.lamp_post(s, STONE), ((22, -96, 96),)),
        Prop("shrine", 148, 126, shrine, ((0, -40, 96),)),
        Prop(
            "pavilion",
            272,
            266,
            lambda s: buildings.pavilion(s, "#6C2838", "#14283F", "#5C8C9C"),
            ((0, -120, 96),),
        ),
        Prop(
            "gateway",
            344,
            314,
            lambda s: buildings.gateway(s, "#6C2838", "#14283F", "#5C8C9C"),
            ((-106, -134, 64), (106, -134, 64)),
        ),
        Prop("lantern", 36, 56, motion=swinging_lantern, lamps=((0, -32, 80),)),
        LANTERNS,
        Prop("firecrackers", 120, 378, firecrackers),
        Prop("lantern_step", 104, 72, lantern_step, ((0, -30, 96),)),
        Prop("marked_cane", 260, 680, marked_cane),
        Prop("ribs", 152, 88, ribs),
        TRACKS,
        Prop("creepers", 96, 110, lambda s: plants.creepers(s, Random(4), -110, 108, "#16484C", "#62B890")),
        Prop("rhizome", 220, 80, rhizome, cut=False),
        Prop("fossil", 52, 50, lambda s: wares.ammonite(s, "#1C3850", "#34647C"), cut=False),
        PENNANT,
        PENNANT_UP,
    ),
)
