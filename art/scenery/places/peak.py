"""Inkstone Peak, as a painting on rice paper: ink and mineral blue, a sea of cloud, and a seal-red sun."""

from collections.abc import Callable
from math import pi, sin
from random import Random

from art.hide import leather, piece
from art.icons import gear
from art.palette import fade, vertical
from art.paper import H, Sheet
from art.scenery import buildings, landscape, plants, terrain, wares
from art.scenery.common import GLOW, PENNANT, PENNANT_UP, TRACKS
from art.scenery.place import Layer, Place, Prop
from art.shapes import box, brush, leaf, oval, spiral

PAPER, INK, BARK = "#F8F0DC", "#1C2230", "#34282C"

EARTH = terrain.Earth(
    soil=INK,
    grain="#2C3648",
    pattern=terrain.scrolls,
    turf=("#F8E090", "#48A890", "#287080", "#244460"),
    cliff=("#A89868", "#48586C", "#2C384C"),
    timber=("#F07848", "#601820"),
    hazard=terrain.stakes,
)


def sky(s: Sheet) -> None:
    landscape.wash(s, 520, "#7C8C98", "#BCBCB0", "#ECDCBC", PAPER, at=[0, 0.26, 0.6, 1])
    s.glow(860, 200, 380, "#FFC898", 0.5)
    landscape.disc(s, 860, 190, 70, "#D83428", "#EC6840", "#F08058")
    landscape.cloud(s, 960, 244, 0.95, PAPER, "#D8C8B0")
    landscape.cloud(s, 300, 130, 0.9, "#DCD8C8", "#A4ACAC", True)
    for x, y, k, beat in ((700, 168, 0.8, 1), (622, 204, 0.62, -1), (566, 156, 0.5, 1)):
        wares.crane(s, x, y, k, beat)
    landscape.vignette(s, "#303848", 0.3)


def far_peaks(s: Sheet) -> None:
    specs = [(70, 250, 70), (220, 300, 64), (400, 210, 80), (590, 170, 70), (790, 130, 80), (980, 200, 66)]
    landscape.peaks(
        s, Random(2), [*specs, (1130, 290, 70), (1300, 220, 76)], 490, "#8C98A4", "#F0E8D4", "#FFFFFF50"
    )


def near_peaks(s: Sheet) -> None:
    rng = Random(7)
    buildings.pagoda(s, 1082, 262, "#B84838", "#2C3848", PAPER)
    specs = [
        (180, 370, 84),
        (330, 240, 66),
        (700, 170, 70),
        (1080, 292, 96),
        (1240, 200, 60),
        (1560, 330, 76),
    ]
    summits = landscape.peaks(s, rng, specs, 540, "#24587C", "#489890", "#C4C8A4", PAPER, "#F8E09090")
    for x, height, half in specs:
        for _ in range(26):
            px, py = x + rng.uniform(-half, half) * 0.7, 540 - height * rng.uniform(0.45, 1)
            s.fill(oval(px, py, rng.uniform(2, 5), 1.6), "#1C384890", mode="SrcATop")
    for x, y in ((196, 270), (1548, 300)):
        for dx in (-4, 0, 4):
            s.fill(
                brush(f"M{x + dx / 2} {y} Q{x + dx + 6} {y + 60} {x + dx * 2 + 4} 520", 1, 3, 5),
                fade(PAPER, 0.85),
            )
    for i in (1, 3, 5):
        with s.at(summits[i][0], summits[i][1] + 4, k=0.17, flip=i == 3):
            plants.pine(s, "#243848", "#244858", "#488080")


def cloud_sea(s: Sheet) -> None:
    rng = Random(3)
    landscape.billows(s, rng, 1600, 500, 30, ("#FFFCF0", "#E4DCCC", "#C8C0B4"))
    landscape.billows(s, rng, 1600, 574, 42, ("#FFFCF0", "#D0D0C8", "#B4B8B8"))
    landscape.billows(s, rng, 1600, 668, 54, ("#F4F0E4", "#B0BCC0", "#9CA8B0"))


def drifts(s: Sheet) -> None:
    landscape.billows(s, Random(6), 1800, 696, 34, ("#E8E8E0", "#98A8B4", "#8494A4"))


def spurs(s: Sheet) -> None:
    """Rock that hangs behind a floating crag and breaks its straight edges."""
    with s.at(0, -190, 180):
        specs = [(-70, 120, 44), (0, 184, 52), (66, 136, 42)]
        landscape.peaks(s, Random(3), specs, 0, "#8494A4", "#48586C", "#2C384C", "#C8C8B060")
    s.cut(box(-200, -260, 400, 70))


def strata(s: Sheet) -> None:
    """Hills in gold line, as on a lacquer box, for the cut face of the rock."""
    landscape.peaks(s, Random(9), [(-50, 84, 40), (30, 110, 44)], -4, "#2C5068", INK, "#C8A86090")
    landscape.dissolve(s, -40, -4)


def veiled(y: float, end: float) -> Callable[[Sheet], None]:
    def air(s: Sheet) -> None:
        s.mist(y, 80, PAPER, 0.6)
        landscape.dissolve(s, end - 60, end)

    return air


def hut(s: Sheet) -> None:
    """Yan's hut, with a hole in the thatch and a bowl under the hole."""
    s.fill(box(-72, -104, 144, 104), vertical(-104, 0, "#8C8478", "#D8CCB0"))
    for x in (-72, 0, 72):
        s.fill(box(x - 4, -104, 8, 104), BARK, lift=2)
    buildings.lattice(s, oval(-36, -58, 22), 10)
    s.fill(box(14, -84, 44, 84), "#2C2C38")
    wares.pot(s, 36, 0, 0.7, 4, *wares.GLAZES[0])
    for y in (-66, -44, -26):
        s.fill(leaf(36, y, 8, -90, 0.5), "#A8D0E0")
    buildings.thatch(s, 0, -96, 216, 64, "#54483C", "#B8A070")
    s.fill("M24 -136 L40 -142 L52 -128 L44 -114 L28 -118Z", "#2C2C38")


def drawings(s: Sheet, phase: float) -> None:
    """Sheets pegged out to dry."""
    s.line("M-88 2 L-84 -122 M88 2 L84 -122", BARK, 4)
    s.line("M-84 -114 Q0 -96 84 -114", BARK, 1.2)
    for i, (x, y) in enumerate(((-52, -109), (0, -105), (52, -109))):
        with s.at(x, y), s.stretched(1, 1, 0.07 * sin(2 * pi * phase + i * 1.4)):
            s.fill(box(-18, 0, 36, 58), "#FFFCF0")
            s.line(box(-18, 0, 36, 58), "#847C70", 1)
            strokes = ("M-13 40 L-4 14 L3 32 L8 24 L14 40", spiral(0, 26, 13), "M-8 46 Q-10 20 10 10")
            s.fill(brush(strokes[i], 4), INK)
            s.fill(box(7, 47, 6, 6), "#CC3428")


def stele(s: Sheet) -> None:
    s.fill("M-24 -10 L-24 -96 C-24 -122 24 -122 24 -96 L24 -10Z", vertical(-120, 0, "#64748C", "#38445C"))
    s.fill(box(-34, -14, 68, 14, 3), "#2C384C", lift=2)
    wares.seal(s, 0, -84, 30)
    for x in (-10, 0, 10):
        for y in range(-60, -22, 9):
            s.line(f"M{x - 2} {y} L{x + 2} {y + x % 3}", "#A8B0B8", 1.4)


def inkstone(s: Sheet) -> None:
    """The stone that names the peak, and a brush as tall as a tree."""
    with s.at(70, -56, 16):
        s.fill(box(-7, -290, 14, 220, 6), vertical(-290, -70, "#C8A060", "#846038"))
        s.fill(box(-11, -84, 22, 18, 3), "#CC3428")
        s.fill("M-11 -68 C-26 -40 -8 -14 0 8 C8 -14 26 -40 11 -68Z", vertical(-68, -10, "#FFFCF0", INK))
        s.line(oval(0, -298, 6, 9), "#CC3428", 2)
    s.fill(
        "M-170 0 L-180 -50 Q-182 -66 -160 -66 L160 -66 Q182 -66 180 -50 L170 0Z",
        vertical(-66, 0, "#7C84A0", "#505870"),
    )
    s.fill(oval(10, -60, 140, 5), INK)
    for x in range(-140, 141, 40):
        s.fill(brush(spiral(x, -28, 15, 150, 1.6), 3), "#B8B8C0")


def painted_bridge(s: Sheet) -> None:
    """One stroke of a wet brush, twenty-six tiles long."""
    rng = Random(5)
    s.fill(brush("M-416 -52 Q-200 -50 0 -52 Q200 -54 416 -52", 24, 22, 18, 18, 22, 26), INK)
    for side in (-1, 1):
        s.fill(brush(f"M{side * 410} -6 Q{side * 330} -48 {side * 120} -48", 12, 8, 1), INK)
    for _ in range(40):
        x, y = rng.uniform(-400, 320), rng.uniform(-58, -44)
        s.fill(brush(f"M{x} {y} L{x + rng.uniform(30, 90)} {y}", 1.1), fade(PAPER, 0.5))
    s.fill(brush("M-416 -63 L416 -63", 2, 3, 3, 2), "#F8E090")
    for x in range(-384, 385, 96):
        s.fill(brush(f"M{x} -62 L{x + 2} -104", 6, 4, 2), INK)
        if x < 384:
            s.fill(brush(f"M{x} -96 Q{x + 48} -78 {x + 98} -96", 3.5), "#CC3428")
    wares.seal(s, 380, -50, 18)


def gecko(s: Sheet, phase: float) -> None:
    """It is half way off its sheet."""
    leather(s, "M-26 -2 L-22 -62 L20 -66 L28 -2Z", "#FFFCF0", 1.6)
    with s.at(0, -50, 8 * sin(2 * pi * phase) - 20, 0.62):
        gear.gecko(s)


def loose_leaf(s: Sheet) -> None:
    """A torn-up drawing on yellow paper, afloat. It will not bear anyone for long."""
    torn = "M-63 -25 L63 -25 L60 -10 L48 -4 L38 -11 L22 -2 L8 -10 L-8 -3 L-24 -11 L-40 -2 L-50 -10 L-62 -6Z"
    with piece(s, torn, "#E8A838", 3):
        s.fill(brush("M-52 -14 L-38 -21 L-26 -15 L-8 -21 L14 -14 L30 -18", 4), INK)
        s.fill(box(42, -21, 9, 9), "#CC3428")


def ink_jar(s: Sheet) -> None:
    leather(s, box(-30, -22, 60, 21, 4), "#7C84A0", 2)
    with piece(
        s, "M-12 -76 L12 -76 L10 -66 C34 -58 28 -30 16 -22 L-16 -22 C-28 -30 -34 -58 -10 -66Z", "#24204C"
    ):
        wares.seal(s, 0, -44, 20)
    s.fill(brush("M0 -74 C-14 -88 10 -100 14 -88", 8, 6, 1), INK)


def small_pine(s: Sheet) -> None:
    with s.at(k=0.5):
        plants.pine(s, BARK, "#24585C", "#78B898")


PLACE = Place(
    "peak",
    EARTH,
    "#FFF8E0A0",
    layers=(
        Layer("sky", sky),
        Layer("far_peaks", far_peaks, (0.04, 0.03), 160, 550, 1408, "#FFFFFFA0", veiled(470, 550)),
        Layer("near_peaks", near_peaks, (0.13, 0.06), 130, 600, 1760, "#F8E090C0", veiled(500, 600)),
        Layer("cloud_sea", cloud_sea, (0.26, 0.08), 440, 800, 1600, "#FFFFFFFF"),
        Layer("drifts", drifts, (1.25, 0), 640, H, 1800, "#FFFFFFC0", foreground=True),
    ),
    props=(
        GLOW,
        Prop("grass", 44, 22, lambda s: plants.tuft(s, Random(1), 0, 2, 18, "#287078")),
        Prop("rock", 96, 76, lambda s: wares.rock(s, Random(8), 90, 74, "#38485C", "#B8C8C0")),
        Prop("pine", 400, 336, lambda s: plants.pine(s, BARK, "#1C484C", "#68A890")),
        Prop("small_pine", 204, 172, small_pine),
        Prop("plum", 250, 232, lambda s: plants.flowering_tree(s, BARK, ("#DC3A2A", "#E86858", "#C02830"))),
        Prop("lamp_post", 84, 142, lambda s: buildings.lamp_post(s, BARK)),
        Prop("pavilion", 272, 266, lambda s: buildings.pavilion(s, "#B83428", "#243040", "#8CA0A8")),
        Prop("gateway", 344, 314, lambda s: buildings.gateway(s, "#B83428", "#243040", "#8CA0A8")),
        Prop("hut", 232, 174, hut),
        Prop("drawings", 188, 128, motion=drawings),
        Prop("spurs", 300, 190, spurs),
        Prop("strata", 250, 124, strata, cut=False),
        Prop("stele", 76, 122, stele),
        Prop("inkstone", 376, 364, inkstone),
        Prop("painted_bridge", 848, 110, painted_bridge),
        Prop("cloud", 380, 100, lambda s: landscape.cloud(s, -30, -34, 1.25, "#FFFCF0", "#C0C8C8")),
        Prop("lantern", 36, 56, lambda s: buildings.lantern(s, 0, -56, 11, drop=14), ((0, -32, 48),)),
        Prop("creepers", 96, 110, lambda s: plants.creepers(s, Random(4), -110, 108, "#244460", "#48A890")),
        TRACKS,
        Prop("gecko", 76, 92, motion=gecko),
        Prop("loose_leaf", 128, 26, loose_leaf, cut=False),
        Prop("ink_jar", 72, 104, ink_jar),
        Prop("fossil", 52, 50, lambda s: wares.ammonite(s, "#2C384C", "#7C7458"), cut=False),
        PENNANT,
        PENNANT_UP,
    ),
)
