"""The old kiln: a cavern of brick arcades and beehive ovens, lit from the floor by its own embers."""

from collections.abc import Callable
from math import pi, sin
from random import Random

from art.hide import cord, leather, piece, rivet, sawtooth
from art.palette import JADE, RED, fade, mix, radial, vertical
from art.paper import H, Sheet
from art.scenery import buildings, landscape, terrain, wares
from art.scenery.common import GLOW, PENNANT, PENNANT_UP
from art.scenery.place import Layer, Place, Prop
from art.shapes import box, brush, flower, minus, oval, polar, poly, spiral, union

EMBER, SOOT, TIMBER, BRASS = "#F8B870", "#1A0E1A", "#40202C", "#F8C840"

EARTH = terrain.Earth(
    soil=SOOT,
    grain="#301828",
    pattern=terrain.bricks,
    turf=("#FFF0C0", "#D88C58", "#84403C", "#2A121C"),
    cliff=("#D87848", "#64303A", "#401E2C"),
    timber=("#C8F0D8", "#1C5454"),
    hazard=terrain.flames,
    paved=True,
)


def depths(s: Sheet) -> None:
    landscape.wash(s, H, "#281028", "#58203C", "#B04C40", "#F4AC68", "#B85440", at=[0, 0.2, 0.44, 0.68, 1])
    s.glow(640, 450, 560, "#FF9848", 0.45)
    for x in (200, 620, 1040):
        shaft = poly([(x, 0), (x + 46, 0), (x - 10, 560), (x - 170, 560)])
        s.fill(shaft, vertical(0, 560, "#FFD8A048", "#FFD8A000"), blur=3)
    landscape.motes(s, Random(3), 50, 80, 460, "#FFA040")
    landscape.vignette(s, "#180818")


def dripstones(s: Sheet, rng: Random, xs: range, top: float, length: float, inks: tuple[str, str]) -> None:
    for x in xs:
        drop, half = length * rng.uniform(0.35, 1), xs.step * rng.uniform(0.6, 0.95)
        left = f"M{-half} 0 C{-half * 0.3} {drop * 0.3} {-half * 0.3} {drop} 0 {drop}"
        right = f"C{half * 0.2} {drop} {half * 0.4} {drop * 0.3} {half} 0Z"
        with s.at(x, top):
            s.fill(f"{left} {right}", vertical(0, length, *inks), lift=2)
            gleam = f"M{half * 0.4} {drop * 0.15} Q{half * 0.12} {drop * 0.5} 1 {drop - 6}"
            s.fill(brush(gleam, 1.8), fade(EMBER, 0.3))


def oven(s: Sheet, ink: str, foot: str, mortar: str) -> None:
    """A beehive kiln, 240 wide and 250 high with its chimney."""
    s.fill(union("M-18 -150 L-13 -240 L13 -240 L18 -150Z", box(-18, -248, 36, 10, 2)), ink)
    dome = "M-116 0 C-120 -110 -70 -172 0 -172 C70 -172 120 -110 116 0Z"
    s.fill(dome, vertical(-172, 0, ink, foot), lift=4)
    with s.inside(dome):
        for row, y in enumerate(range(-164, 0, 14)):
            s.line(f"M-120 {y} L120 {y}", mortar, 1)
            for x in range(-120 + row % 2 * 14, 120, 28):
                s.line(f"M{x} {y} L{x} {y + 14}", mortar, 1)
    for deg in range(180, 361, 20):
        s.line(poly([polar(0, -44, 42, deg), polar(0, -44, 50, deg)], False), mix(foot, EMBER, 0.4), 11)
    s.fill(
        "M-36 0 L-36 -44 C-36 -92 36 -92 36 -44 L36 0Z", radial(0, -10, 80, "#FFF4C0", "#FFB048", "#E05028")
    )
    for x, k, kind in ((-17, 0.8, 0), (14, 1.15, 1)):
        wares.pot(s, x, 0, k, kind, "#C04828")
    for x in (-70, 0, 70):
        s.fill(oval(x, -128 + abs(x) * 0.5, 5), "#FFC860")


def cavern(s: Sheet) -> None:
    rng = Random(4)
    dripstones(s, rng, range(0, 1440, 48), -30, 290, ("#341430", "#8C3C44"))
    specs = [(100, 250, 46), (330, 170, 40), (560, 280, 50), (800, 150, 44), (1010, 240, 46), (1270, 200, 50)]
    landscape.peaks(s, rng, specs, 520, "#A04844", "#F0A468", "#FFD09050")
    for x, k in ((220, 0.62), (690, 0.8), (900, 0.5), (1150, 0.66)):
        with s.at(x, 510, k=k):
            oven(s, "#A84C44", "#E08C5C", "#FFC88840")


def arcade(s: Sheet) -> None:
    """Brick piers and arches, with pots on shelves and on strings between them."""
    rng, span = Random(5), 600
    paper = vertical(60, 560, "#3C1830", "#7C3840", "#C87454")
    for bay in range(3):
        with s.at(bay * span):
            wall = minus(box(0, -60, span + 0.5, 860), oval(300, 270, 264, 220), box(36, 270, 528, 600))
            s.fill(wall, paper)
            with s.inside(wall):
                for row, y in enumerate(range(-60, 800, 20)):
                    for x in range(-20 * (row % 2), span, 40):
                        s.fill(box(x + 1, y + 1, 38, 18, 2), fade(EMBER, rng.uniform(0, 0.11)))
                with s.at(300, 270), s.stretched(1.2, 1):
                    for deg in range(182, 360, 5):
                        s.line(
                            poly([polar(0, 0, 226, deg), polar(0, 0, 240, deg)], False), fade(EMBER, 0.2), 15
                        )
            s.fill(box(-46, 266, 92, 14, 3), "#8C4444", lift=3)
            for x, drop in ((150, 190), (215, 130), (420, 160))[: 3 - bay % 2]:
                s.line(f"M{x} {90 - (x == 215) * 30} L{x} {drop}", "#4C2034", 1.4)
                wares.pot(s, x, drop + 36, 1, rng.randrange(4), "#5C2838")
    for x in range(0, span * 3, 24):
        wares.pot(s, x, 566, rng.uniform(0.7, 1.7), rng.randrange(5), mix("#D88458", "#B86048", rng.random()))
    s.fill(box(0, 564, span * 3 + 1, 240), vertical(564, 760, "#B86048", "#7C3840"))


def heat(y: float, a: float, end: float = 0) -> Callable[[Sheet], None]:
    def air(s: Sheet) -> None:
        s.mist(y, 110, "#FFC888", a)
        if end:
            landscape.dissolve(s, end - 60, end)

    return air


def wasters(s: Sheet) -> None:
    """The heap of spoiled pots at the front of the stage."""
    rng = Random(8)
    for base, ink in ((730, "#34182A"), (748, "#120812")):
        for x in range(0, 1600, 50):
            k = (1.6 + 0.6 * sin(x * pi / 200)) * rng.uniform(0.7, 1.15)
            wares.pot(
                s,
                x + rng.uniform(-12, 12),
                base,
                k,
                rng.randrange(5),
                ink,
                mix(ink, "#C86040", 0.3),
                rng.uniform(-24, 24),
            )


def pots(seed: int) -> Callable[[Sheet], None]:
    """None is blue and white: those are the ones that walk."""

    def draw(s: Sheet) -> None:
        rng = Random(seed)
        for x, k in ((0, 1.7), (-28, 1.05), (28, 0.85)):
            wares.pot(s, x, 0, k, rng.randrange(4 + (k < 1)), *rng.choice(wares.GLAZES[1:]))

    return draw


def shelf(s: Sheet, crooked: float = 0) -> None:
    rng = Random(3)
    for x in (-78, 78):
        s.fill(box(x - 4, -168, 8, 168), TIMBER)
    for y in (-12, -66, -120):
        for x in range(-56, 57, 28):
            glaze = wares.GLAZES[3] if crooked else rng.choice(wares.GLAZES)
            with s.at(x, y), s.stretched(1, 1, rng.uniform(-crooked, crooked)):
                wares.pot(s, 0, 0, rng.uniform(0.72, 1), rng.randrange(5), *glaze)
        s.fill(box(-88, y, 176, 7, 2), "#64343C", lift=2)


def firewood(s: Sheet) -> None:
    rng = Random(2)
    for row in range(4):
        for i in range(6 - row):
            x, y = (i - (5 - row) / 2) * 19, -9 - row * 16
            s.fill(oval(x, y, 10), TIMBER)
            s.fill(oval(x, y, 7.5), mix("#C88858", "#84483C", rng.random()))
            s.line(spiral(x, y, 5.5, rng.uniform(0, 360)), TIMBER, 0.9)


def burnt_frame(s: Sheet) -> None:
    """What is left of the first great lantern."""
    with s.at(0, -66, -14):
        s.fill(
            "M-66 -20 L-48 -44 L-34 -22 L-44 -8 L-36 14 L-52 8 L-62 24Z M30 30 L50 18 L58 34 L36 52Z",
            "#A82C24",
        )
        for rx in (24, 50, 70):
            s.line(oval(0, 0, rx, 60), SOOT, 2.6)
        s.cut(oval(52, -44, 26))
        for y in (-64, 56):
            s.fill(box(-28, y, 56, 8, 2), SOOT)


def wheel(s: Sheet) -> None:
    s.fill(union(box(-4, -40, 8, 40), oval(0, -6, 34, 6), box(-28, -44, 56, 7, 3)), TIMBER)
    wares.pot(s, 0, -44, 1, 0, "#A86848", "#84483C")


def hoist(s: Sheet) -> None:
    """Whatever belongs to a hoist is brass, so that a lever is seen to go with its tray."""
    with piece(s, "M-46 -18 L46 -18 L34 -2 L-34 -2Z", "#A02C24", 2):
        sawtooth(s, "M-34 -2 L34 -2", 8, 11, BRASS, -1)
    leather(s, box(-63, -29, 126, 12, 2), BRASS, 2)
    for x in (-54, 54):
        leather(s, oval(x, -12, 8), BRASS, 2)
        rivet(s, x, -12, 2.6)


def pulley(s: Sheet, phase: float = 0) -> None:
    with s.at(0, -30, phase * 60):
        for deg in range(0, 180, 60):
            cord(s, poly([polar(0, 0, 22, deg), polar(0, 0, -22, deg)], False), BRASS, 3, 1)
        cord(s, oval(0, 0, 23), BRASS, 5, 1.5)
        leather(s, oval(0, 0, 6), "#A02C24", 2)


def lever(deg: float) -> Callable[[Sheet], None]:
    """On the side of its winch is the mark of forty years of one shoe."""

    def draw(s: Sheet) -> None:
        with s.at(0, -34, deg):
            cord(s, "M0 0 L0 -44", BRASS, 5, 1.5)
            leather(s, oval(0, -46, 9), RED if deg < 0 else JADE, 2)
        with piece(s, "M-28 -1 L-26 -30 Q0 -54 26 -30 L28 -1Z", BRASS, 2.4):
            s.fill(union(oval(-9, -25, 6, 9), oval(-7, -10, 4.5, 4)), "#6C2C20")
            s.line(spiral(12, -18, 9), "#A02C24", 2.4)

    return draw


def old_shelf(s: Sheet) -> None:
    """Sooty, and cracked right through, where sound ledges are glazed green."""
    for shard in (
        "M-47 -23 L-20 -23 L-14 -14 L-21 -4 L-34 -9 L-45 -6Z",
        "M-16 -23 L16 -23 L10 -13 L17 -5 L0 -1 L-17 -5 L-10 -14Z",
        "M20 -23 L47 -23 L44 -7 L32 -3 L21 -6 L14 -13Z",
    ):
        s.line(shard, "#FFE0B0", 3.4)
        with piece(s, shard, "#54305C", 2.4):
            s.line("M-48 -21 L48 -21", "#C8A8C8", 4)
            s.line("M-36 -24 L-31 -16 L-35 -10 M2 -24 L-2 -15 L3 -9 M35 -24 L31 -14", EMBER, 1.6)


def old_floor(s: Sheet) -> None:
    for x in (-48, 48):
        with s.at(x, 0):
            old_shelf(s)


def arrow(deg: float) -> Callable[[Sheet], None]:
    """A glazed tile, hung up for apprentices who got lost."""

    def draw(s: Sheet) -> None:
        with s.at(0, -26, deg):
            leather(s, oval(0, 0, 22), "#1C5454", 2)
            s.fill("M-14 -5 L1 -5 L1 -13 L16 0 L1 13 L1 5 L-14 5Z", "#E8FFE8")

    return draw


def tongs(s: Sheet) -> None:
    for flip in (False, True):
        with s.at(0, -34, 0, flip=flip):
            cord(s, "M-9 32 Q-13 18 0 4 L12 -30", "#B8C0D0", 3.4, 1.4)
            cord(s, "M8 -19 L12 -30", RED, 5, 1.4)
    rivet(s, 0, -30)


def plinth(s: Sheet) -> None:
    leather(s, "M-26 -1 L-18 -10 L-14 -36 L-28 -44 L28 -44 L14 -36 L18 -10 L26 -1Z", "#84403C", 2)


def bowl(s: Sheet) -> None:
    """It stands on the plinth."""
    with piece(
        s, "M-32 -78 L32 -78 Q30 -54 12 -50 L13 -44 L-13 -44 L-12 -50 Q-30 -54 -32 -78Z", "#8CD8C0", 2.4
    ):
        s.line("M-34 -75 L34 -75", BRASS, 5)
        s.fill(flower(0, -61, 10, 6), "#FFFCF0")


def shards(s: Sheet) -> None:
    rng = Random(6)
    for x in (-24, -6, 12, 26):
        w, h = rng.uniform(6, 11), rng.uniform(7, 16)
        s.fill(
            poly([(x - w, 1), (x - w / 3, -h), (x + w / 2, -h * 0.6), (x + w, 1)]),
            mix(rng.choice(wares.GLAZES)[0], SOOT, 0.3),
            lift=1,
        )


def flue(s: Sheet) -> None:
    """A stoke hole in the brickwork, with embers behind its grate."""
    for deg in range(180, 361, 20):
        s.line(poly([polar(0, -36, 32, deg), polar(0, -36, 38, deg)], False), "#54283A", 9)
    s.fill("M-26 -8 L-26 -36 C-26 -70 26 -70 26 -36 L26 -8Z", vertical(-62, -8, "#401828", "#B84428"))
    for x in (-14, 0, 14):
        s.line(f"M{x} -8 L{x} -62", SOOT, 4)
    s.fill(box(-42, -10, 84, 8, 2), "#54283A")


def mural(s: Sheet) -> None:
    """A panel of glazed tiles: clouds round a sun."""
    s.fill(box(-92, -88, 184, 84, 4), "#241C30")
    s.line(box(-88, -84, 176, 76, 2), "#5C4044", 2)
    s.fill(oval(0, -48, 22), "#74342C")
    for x, flip in ((-38, True), (38, False)):
        landscape.cloud(s, x * 0.7, -30, 0.34, "#346060", "#284450", flip)
    for x in (-70, 70):
        s.fill(flower(x, -66, 9, 6), "#6C4C44")


def buried_pot(kind: int) -> Callable[[Sheet], None]:
    return lambda s: wares.pot(s, -12, -12, 1.5, kind, "#48243A", "#74404C", 24)


PLACE = Place(
    "kiln",
    EARTH,
    "#FFB878A0",
    layers=(
        Layer("depths", depths),
        Layer("cavern", cavern, (0.1, 0.02), -24, 580, 1440, "#FFC08870", heat(490, 0.4, 580)),
        Layer("arcade", arcade, (0.32, 0.04), -44, 760, 1800, "#FFC08870", heat(480, 0.3)),
        Layer(
            "wasters",
            wasters,
            (1.25, 0),
            600,
            H,
            1600,
            "#E8804870",
            lambda s: landscape.shade(s, 600, "#100610B0"),
            True,
        ),
    ),
    props=(
        GLOW,
        Prop("oven", 252, 256, lambda s: oven(s, "#4C2434", "#7C3C3C", "#E8905840"), ((0, -36, 128),)),
        Prop("pots", 100, 74, pots(1)),
        Prop("vases", 100, 74, pots(7)),
        Prop("shelf", 188, 174, shelf),
        Prop("crooked_shelf", 188, 174, lambda s: shelf(s, 0.4)),
        Prop("firewood", 124, 72, firewood),
        Prop("burnt_frame", 160, 140, burnt_frame),
        Prop("wheel", 76, 84, wheel),
        Prop("shards", 80, 20, shards),
        Prop("hoist", 128, 30, hoist, cut=False),
        Prop("pulley", 60, 60, pulley),
        Prop("turning_pulley", 60, 60, motion=pulley),
        Prop("lever", 88, 96, lever(-32), ((0, -40, 80),)),
        Prop("kicked_lever", 104, 96, lever(48)),
        Prop("old_shelf", 96, 24, old_shelf, cut=False),
        Prop("old_floor", 192, 24, old_floor, cut=False),
        Prop("arrow_up", 52, 52, arrow(-90)),
        Prop("arrow_right", 52, 52, arrow(0)),
        Prop("tongs", 40, 72, tongs),
        Prop("plinth", 64, 48, plinth),
        Prop("bowl", 76, 84, bowl),
        Prop("cable", 128, 4, lambda s: s.line("M-64 -2 L64 -2", "#E8C890", 2), cut=False),
        Prop(
            "lantern", 44, 150, lambda s: buildings.lantern(s, 0, -150, 14, "#F07828", 104), ((0, -34, 96),)
        ),
        Prop(
            "dripstones",
            140,
            100,
            lambda s: dripstones(s, Random(2), range(-42, 43, 28), -100, 96, ("#401E2C", "#84403C")),
        ),
        Prop("rope", 4, 128, lambda s: s.line("M0 0 L0 -128", "#E8C890", 2), cut=False),
        Prop("flue", 92, 84, flue, cut=False),
        Prop("mural", 188, 92, mural, cut=False),
        Prop("buried_jar", 80, 80, buried_pot(0), cut=False),
        Prop("buried_vase", 80, 80, buried_pot(2), cut=False),
        PENNANT,
        PENNANT_UP,
    ),
)
