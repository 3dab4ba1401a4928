"""Reed Ferry at dawn: a gold lake under a green sky, and reeds at every depth."""

from collections.abc import Callable
from math import pi, sin
from random import Random

from art.palette import INK, RED, mix, radial, vertical
from art.paper import H, Sheet
from art.scenery import buildings, landscape, plants, terrain, wares
from art.scenery.common import GLOW, PENNANT, TRACKS
from art.scenery.place import Layer, Place, Prop
from art.shapes import along, box, brush, leaf, oval, path, polar, spiral, union

SUN = 430, 268
SHORE, LAKE_TOP = 392, 300
GREEN, TIMBER = "#3C6C40", "#54402C"

EARTH = terrain.Earth(
    soil="#1C2C2A",
    grain="#2A4238",
    pattern=terrain.ripples,
    turf=("#FFF8C0", "#A8C44C", "#548840", "#30563A"),
    cliff=("#C8B070", "#5C6040", "#36442F"),
    timber=("#D89850", "#381C10"),
    hazard=terrain.stakes,
    water=("#8CD0B8", "#246068"),
)


def sky(s: Sheet) -> None:
    landscape.wash(s, 400, "#2C6878", "#58A09C", "#B8D4A4", "#FCE0A0", "#FFF0C0", at=[0, 0.26, 0.54, 0.8, 1])
    s.glow(*SUN, 480, "#FFD880", 0.6)
    landscape.disc(s, *SUN, 58, "#FFB048", "#F87848", "#FFE8A0")
    landscape.cloud(s, 240, 176, 0.85, "#FCE8B8", "#A8CCA8", True)
    landscape.cloud(s, 690, 214, 1, "#FFE8B8", "#E0C898")
    landscape.cloud(s, 1060, 128, 0.8, "#B8D8B4", "#68A8A0", True)
    landscape.birds(s, 560, 140, "#2C6068")
    landscape.birds(s, 880, 96, "#2C6068")
    landscape.vignette(s, "#103840", 0.35)


def hills(s: Sheet) -> None:
    far = [
        (60, 130, 120),
        (290, 84, 110),
        (760, 110, 130),
        (1000, 165, 120),
        (1230, 120, 110),
        (1420, 150, 120),
    ]
    landscape.peaks(s, Random(3), far, 384, "#84B4A0", "#F4E8B4", "#FFF8D070")
    buildings.pagoda(s, 1130, 318, "#5C9088", "#447878", "#FFF0C0")
    near = [(150, 70, 120), (620, 46, 130), (890, 70, 100), (1130, 84, 120), (1380, 60, 110)]
    landscape.peaks(s, Random(8), near, 396, "#54948C", "#C8D8A4", "#FFF8D060")


def far_shore(s: Sheet) -> None:
    rng = Random(5)
    for left, right in ((40, 420), (700, 980), (1180, 1560)):
        for x in range(left, right, 5):
            swell = sin(pi * (x - left) / (right - left)) ** 0.5
            plants.reed(s, rng, x, SHORE, 8 + swell * rng.uniform(14, 36), "#94B078", "#E8D898")
        s.fill(brush(f"M{left - 30} {SHORE - 2} L{right + 30} {SHORE - 2}", 9), "#84A474")
    for x in (250, 1340, 1410):
        s.line(f"M{x - 14} {SHORE} L{x - 14} 366 M{x + 14} {SHORE} L{x + 14} 366", "#648868", 2)
        s.fill(box(x - 18, 356, 36, 20), "#749470")
        s.fill(f"M{x - 28} 358 L{x - 12} 338 L{x + 12} 338 L{x + 28} 358Z", "#5C8068", lift=2)


def lake(s: Sheet) -> None:
    water = Sheet(s.w, H - SHORE)
    water.fill(
        box(0, 0, s.w, H), vertical(0, 320, "#FFECB0", "#F8E8B0", "#B0D8B0", "#58A8A4", at=[0, 0.22, 0.52, 1])
    )
    water.put(landscape.reflection(s, SHORE - LAKE_TOP, 70, 0.55))
    landscape.glints(water, Random(7), 200, 4, 320, "#FFFFF0")
    s.put(water.grained(0.7), 0, SHORE)
    for x, y, k in ((560, 404, 0.62), (1080, 416, 0.85), (640, 398, 0.36)):
        wares.far_boat(s, x, y, k, "#58806C", "#E8A868")


def reed_beds(s: Sheet) -> None:
    """Islands of reed, cut as solid masses so that they stay quiet behind the figures."""
    rng = Random(2)
    for middle, half, tall in ((200, 190, 150), (820, 110, 100), (1370, 220, 170)):
        for top, foot, plume, k in (
            ("#D8C060", "#E8DC98", "#E8B050", 1),
            ("#94B060", "#C0D090", "#D89C40", 0.62),
        ):
            paper = vertical(560 - tall * k, 570, top, foot)
            blades = path("")
            for dx in range(-half, half, 5):
                height = 20 + tall * k * (1 - (dx / half) ** 2) * rng.uniform(0.55, 1)
                blades.addPath(leaf(middle + dx, 572, height, rng.uniform(-98, -74), 0.07))
                if dx % 35 == 0:
                    plants.reed(s, rng, middle + dx, 566, height * 1.25 + 10, top, plume)
            s.fill(blades, paper, lift=2)
        s.fill(oval(middle, 570, half + 30, 8), "#94B478")


def fringe(s: Sheet) -> None:
    rng = Random(4)
    for base, ink, plume in ((H + 4, "#28503C", "#84903C"), (H + 26, "#0C2020", "#3C5830")):
        for x in range(0, 1600, 20):
            height = (62 + 26 * sin(x * pi / 200)) * rng.uniform(0.6, 1.1)
            plants.tuft(s, rng, x, base, height, ink)
            if x % 80 == 0:
                plants.reed(s, rng, x, base, height + 14, ink, plume)


def stand(seed: int, count: int, height: float) -> Callable[[Sheet], None]:
    def draw(s: Sheet) -> None:
        rng = Random(seed)
        for i in range(count):
            ink = mix("#6C9448", "#2C5838", i / count)
            plume = mix("#E8B048", "#B8702C", rng.random())
            plants.reed(s, rng, rng.uniform(-4, 3) * count, 2, height * rng.uniform(0.55, 1), ink, plume)
        plants.tuft(s, rng, 0, 2, 30, GREEN)

    return draw


def iris(s: Sheet) -> None:
    plants.tuft(s, Random(3), 0, 2, 34, GREEN)
    for x, y in ((-10, -34), (9, -42)):
        s.line(f"M{x / 3} 0 L{x} {y}", GREEN, 1.5)
        for deg in (-90, 20, 160, -40, -140):
            s.fill(leaf(x, y, 9, deg, 0.5), "#7458C0" if deg > 0 else "#A890E0")


def lotuses(s: Sheet) -> None:
    for x, height, r, tilt in ((-34, 44, 26, -12), (32, 58, 30, 10), (-2, 24, 24, 4)):
        plants.lotus_leaf(s, x, 0, height, r, tilt, "#388860", "#A8D890")
    s.line("M-8 0 L-6 -66", "#388860", 2)
    plants.lotus(s, -6, -64, 22)


def hut(s: Sheet) -> None:
    s.fill(box(-76, -106, 152, 106), vertical(-106, 0, "#5C5030", "#A89058"))
    for x in range(-72, 76, 6):
        s.line(f"M{x} -106 L{x} 0", "#54402C70", 1)
    for x in (-76, 76):
        s.fill(box(x - 4, -106, 8, 106), TIMBER, lift=2)
    s.fill(box(-52, -84, 46, 84), "#2C2C24")
    s.fill(box(-52, -84, 46, 36), "#28607C", lift=2)
    s.line(spiral(-29, -66, 11), "#E8E0D0", 1.6)
    buildings.lattice(s, box(16, -74, 40, 34), 10)
    buildings.thatch(s, 0, -98, 224, 66, "#7C6030", "#E0BC68")
    buildings.lantern(s, 98, -94, 10)


def nets(s: Sheet) -> None:
    net = path("M-76 -118 Q0 -96 76 -122 Q84 -60 50 -24 Q10 -52 -20 -30 Q-80 -50 -76 -118Z")
    with s.inside(net):
        s.fill(net, "#54402C20")
        for x in range(-200, 120, 10):
            s.line(
                f"M{x} -130 Q{x + 40} -60 {x + 110} -20 M{x + 110} -130 Q{x + 70} -60 {x} -20",
                "#54402CB0",
                0.9,
            )
    s.line(net, TIMBER, 1.6)
    s.line("M-82 2 L-74 -134 M84 2 L74 -138", TIMBER, 5)
    for x, y in ((-44, -110), (-2, -107), (40, -112)):
        s.fill(oval(x, y, 5, 3.5), "#DC5A2A")


def sheaves(s: Sheet) -> None:
    for x, k in ((-24, 1), (26, 0.8)):
        with s.at(x, k=k):
            for dx in range(-24, 25, 4):
                ink = mix("#E8C468", "#94702C", abs(dx + 6) / 30 + dx % 8 / 30)
                s.fill(brush(f"M{dx} 0 Q{-dx * 0.25} -56 {dx * 0.6} {abs(dx) * 0.4 - 86}", 5, 4, 1), ink)
            s.fill(box(-9, -54, 18, 6, 2), "#B83828", lift=1)


def raft(s: Sheet) -> None:
    for y, inset, light, dark in ((-20, 4, "#A88848", "#5C4830"), (-30, 0, "#FFF0B0", "#B08C48")):
        s.fill(box(inset - 96, y, 192 - inset * 2, 12, 6), vertical(y, y + 12, light, dark))
        s.line(box(inset - 96, y, 192 - inset * 2, 12, 6), "#2C2018", 1)
    for x in (-72, 0, 72):
        s.line(f"M{x - 4} -29 L{x + 4} -10 M{x + 4} -29 L{x - 4} -10", "#D8402C", 2.4)


def ferry(half: int) -> Callable[[Sheet], None]:
    """A punt with an eye at each end, as it goes both ways. Its deck is the top of the picture."""

    def draw(s: Sheet) -> None:
        bow = f"L{half - 2} -42 Q{half - 8} -6 {half - 40} -2"
        hull = f"M{2 - half} -42 {bow} L{40 - half} -2 Q{8 - half} -6 {2 - half} -42Z"
        s.fill(hull, vertical(-42, 0, "#E8482C", "#781C20"))
        s.line(hull, "#2C1418", 1.6)
        for x in range(56 - half, half - 50, 20):
            s.fill(brush(spiral(x, -27, 7), 2), "#FFD890")
        for side in (-1, 1):
            s.fill(leaf(side * (half - 42), -28, 26, 90 - side * 90, 0.5), "#FFF8E0", lift=1)
            s.fill(oval(side * (half - 27), -28, 4.4), "#24121C")
        deck = box(1 - half, -47, 2 * half - 2, 9, 3)
        s.fill(deck, vertical(-47, -38, "#FFF4C0", "#D8A050"), lift=2)
        s.line(deck, "#2C1418", 1.2)

    return draw


def lily_pad(s: Sheet) -> None:
    """A giant one on its stalk. Its far edge is the top of the picture."""
    s.fill(brush("M0 -24 Q-6 -12 2 0", 9, 6, 6), "#1C5038")
    with s.at(0, -29), s.stretched(1, 0.17):
        lobes = union(oval(0, 0, 54), *(oval(*polar(0, 0, 48, deg), 14) for deg in range(0, 360, 20)))
        with s.at(0, 30):
            s.line(lobes, "#123028", 3)
            s.fill(lobes, "#1C6840")
        s.line(lobes, "#123028", 3)
        s.fill(lobes, radial(0, 0, 64, "#D8F088", "#50B850"))
        for deg in range(0, 360, 24):
            s.fill(leaf(0, 0, 56, deg, 0.06), "#288848")
    plants.lotus(s, 44, -14, 17)


def mooring(s: Sheet) -> None:
    """It marks where a ferry calls."""
    s.fill(box(-5, -84, 10, 86, 3), TIMBER)
    s.fill(brush("M0 -74 Q14 -86 24 -76", 4, 3), TIMBER)
    s.fill("M12 -52 Q14 -74 22 -74 Q30 -74 32 -52Z", vertical(-74, -52, "#FFE080", "#C08828"), lift=1)
    s.fill(oval(22, -50, 3), TIMBER)
    for y in (-34, -28, -22):
        s.line(f"M-6 {y} L6 {y + 2}", "#D8402C", 3.6)


def ladder(s: Sheet) -> None:
    for ink, width in (("#381C10", 7), ("#E8B868", 4)):
        s.line("M-19 -8 L19 -9 M-19 -24 L19 -23 M-19 -40 L19 -41 M-19 -56 L19 -55", ink, width - 1)
        s.line("M-15 8 L-15 -72 M15 8 L15 -72", ink, width)


def screen(s: Sheet) -> None:
    """Dry stalks, pale and half snapped, so that they ask to be hit."""
    rng = Random(3)
    for x in (-18, 18, -9, 9, 0):
        kink, y = rng.uniform(-5, 5), rng.uniform(-80, -50)
        for stalk in (f"M{x} 0 L{x + kink} {y + 3}", f"M{x + kink * 1.6} {y - 3} L{x} -128"):
            s.fill(brush(stalk, 10, 10, 7), INK)
            s.fill(brush(stalk, 7, 7, 4), mix("#F0D078", "#94702C", abs(x) / 24))
    for y in (-108, -26):
        s.fill(box(-23, y, 46, 6, 2), RED, lift=1)


def rope(s: Sheet) -> None:
    """Coiled round a bollard, with its end trailing."""
    s.fill(box(-8, -76, 16, 78, 5), TIMBER)
    coils = [oval(0, y, 34 + y * 0.22, 4) for y in range(-9, -56, -9)]
    for strand in ("M30 -8 Q52 -22 50 -8 Q52 -2 64 -5", *coils):
        s.line(strand, "#4C2C18", 10)
        s.line(strand, "#F8D880", 7)
        for _, x, y, _, _ in along(strand, 20):
            s.line(f"M{x - 2} {y + 3} L{x + 2} {y - 3}", "#B07830", 1.2)
    for deg in (60, 115):
        s.fill(leaf(0, -66, 26, deg, 0.3), "#D8402C", lift=1)


def carp(s: Sheet, phase: float) -> None:
    flick = 4 * sin(2 * pi * phase)
    for x, y, k, ink in ((8, -34, 1, "#E88850A0"), (-18, -13, 0.7, "#D8E8C880")):
        with s.at(x, y, k=k):
            s.fill(leaf(24, 0, 44, 180 + flick / 2, 0.32), ink)
            for deg in (152, 208):
                s.fill(leaf(-16, -flick / 3, 15, deg + flick * 3, 0.3), ink)


def roots(s: Sheet) -> None:
    """A lotus root, seen in the cut face of the bank."""
    for x, y, deg in ((-66, -26, -12), (-22, -34, 4), (22, -31, 18)):
        with s.at(x, y, deg):
            s.fill(box(0, -10, 42, 20, 10), "#40503A")
            s.fill(brush("M8 -4 L34 -4", 2), "#64704C")
            s.fill(brush("M42 0 Q38 12 46 20", 2, 0.4), "#40503A")


WILLOW = (("#7CA468", "#B8C880"), ("#3C7448", "#78A850"), ("#68A048", "#F8E888"))

PLACE = Place(
    "reeds",
    EARTH,
    "#FFF4C0B0",
    layers=(
        Layer("sky", sky),
        Layer(
            "hills",
            hills,
            (0.04, 0.04),
            200,
            440,
            1536,
            "#FFFCE0C0",
            lambda s: s.mist(384, 40, "#FFF4C8", 0.6),
        ),
        Layer("lake", far_shore, (0.13, 0.09), LAKE_TOP, H + 4, 1680, "#FFFCE0A0", lake),
        Layer(
            "reed_beds",
            reed_beds,
            (0.42, 0.3),
            270,
            596,
            1900,
            "#FFFCE080",
            lambda s: s.mist(520, 70, "#FFF8D0", 0.3),
        ),
        Layer(
            "fringe",
            fringe,
            (1.25, 0),
            590,
            H,
            1600,
            "#88B06870",
            lambda s: landscape.shade(s, 590, "#081C20B0"),
            True,
        ),
    ),
    props=(
        GLOW,
        Prop("grass", 48, 26, lambda s: plants.tuft(s, Random(1), 0, 2, 22, "#548840")),
        Prop("iris", 72, 56, iris),
        Prop("reeds", 170, 150, stand(1, 7, 110)),
        Prop("tall_reeds", 260, 240, stand(2, 11, 190)),
        Prop("lotuses", 136, 94, lotuses),
        Prop("rock", 100, 50, lambda s: wares.rock(s, Random(5), 94, 48, "#44544C", "#D8D8A0")),
        Prop("willow", 460, 480, lambda s: plants.willow(s, "#3C3428", WILLOW)),
        Prop("hut", 240, 178, hut, ((98, -78, 48),)),
        Prop("nets", 184, 146, nets),
        Prop("sheaves", 108, 92, sheaves),
        PENNANT,
        Prop("heron", 80, 102, wares.heron),
        Prop("boat", 280, 92, lambda s: wares.boat(s, "#443020", "#B89850")),
        Prop("raft", 192, 31, raft),
        Prop("ferry", 192, 48, ferry(96)),
        Prop("barge", 256, 48, ferry(128)),
        Prop("lily_pad", 128, 40, lily_pad),
        Prop("mooring", 72, 90, mooring),
        Prop("ladder", 44, 64, ladder, cut=False),
        Prop("rope", 144, 82, rope),
        Prop("screen", 52, 128, screen),
        TRACKS,
        Prop("carp", 96, 48, motion=carp, cut=False),
        Prop("lantern", 36, 56, lambda s: buildings.lantern(s, 0, -56, 11, drop=14), ((0, -32, 80),)),
        Prop("creepers", 96, 110, lambda s: plants.creepers(s, Random(4), -110, 108, "#30563A", "#A8C44C")),
        Prop("roots", 150, 52, roots, cut=False),
        Prop("fossil", 52, 50, lambda s: wares.ammonite(s, "#34463A", "#58684C"), cut=False),
    ),
)
