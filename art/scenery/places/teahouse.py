"""Inside Gui's Teahouse: one view, from the door past the counter and the stove to the family table."""

from functools import partial
from random import Random

from art.hide import flame, silhouetted
from art.icons import ICONS
from art.palette import CREAM, GOLD, fade, mix, vertical
from art.paper import Sheet, W
from art.scenery import buildings, landscape, neighbours, plants, street, terrain, wares
from art.scenery.buildings import LACQUER, WOOD, lantern
from art.scenery.common import GLOW
from art.scenery.place import Layer, Place, Prop
from art.shapes import box, brush, flower, leaf, oval, polar, poly, spiral, union

JUNK = (
    *("marble", "tin_frog", "paper_boat", "slingshot", "shuttlecock"),
    *("kite", "top", "rattle_drum", "clay_whistle", "bamboo_dragonfly"),
)
FLOOR, BEAM, RIM = 528, 262, "#FFD8A0A0"
TIMBER, PALE, CHINA = "#6C3430", "#C87848", "#2C6C88"
LAMPS = ((214, 284), (436, 284), (660, 284), (876, 284), (1186, 284))

EARTH = terrain.Earth(
    soil="#24121C",
    grain="#48282C",
    pattern=terrain.bricks,
    turf=("#FFD098", "#B87040", "#6C3430", "#24121C"),
    cliff=("#B87040", "#6C3430", "#3A1C2C"),
    timber=("#F0B880", "#6C3838"),
    hazard=terrain.flames,
    paved=True,
)


def room(s: Sheet) -> None:
    _loft(s)
    wall = vertical(BEAM, FLOOR, "#9C5440", "#E8A868", "#F8CC88", "#E0A064", at=[0, 0.25, 0.62, 1])
    s.fill(box(0, BEAM, W, 300), wall)
    s.fill(box(0, FLOOR - 34, W, 60), "#A05C3C", lift=2)
    for x in range(4, W, 44):
        s.line(box(x, FLOOR - 27, 36, 22, 2), TIMBER, 1.4)
    for x, draw in (
        (320, _table_three),
        (548, _counter),
        (736, _stove),
        (812, _hook),
        (1030, _family_table),
        (1204, _moon_window),
    ):
        with s.at(x, FLOOR):
            draw(s)
    with s.at(0, FLOOR):
        wares.pot(s, 50, 0, 1.5, 1, *wares.GLAZES[0])
        for tip in ("Q40 -90 30 -112", "Q56 -96 66 -124"):
            s.line(f"M50 -58 {tip}", WOOD, 2)
        plants.blossoms(s, 32, -112, "#D83848", 0.7)
        plants.blossoms(s, 62, -124, "#D83848", 0.7)
        for x in (12, 214, 436, 876, 1268):
            buildings.pillar(s, x, FLOOR - 96)
    with s.at(W / 2):
        buildings.frieze(s, W / 2, BEAM)
    with s.at(548, BEAM + 6):
        street.board(s, 0, 0, street.TEA)
    for x, y in LAMPS:
        lantern(s, x, y, 19, drop=10)
    landscape.vignette(s, "#1C0C18", 0.6)


def _loft(s: Sheet) -> None:
    rng = Random(2)
    s.fill(box(0, 0, W, BEAM), vertical(60, BEAM, "#2C1624", "#7C4038"))
    for x in (324, 548, 1070):
        for dx in (-62, 4):
            buildings.lattice(s, box(x + dx, 138, 58, 66))
    for i, x in enumerate((60, 100, 140, 172, 668, 800, 836, 930, 1190, 1228)):
        wares.pot(s, x, BEAM, rng.uniform(1.5, 2.1), i % 4, *wares.GLAZES[i % 4], tilt=rng.uniform(-5, 5))
    s.fill(box(714, 0, 44, BEAM), vertical(60, BEAM, "#3C2430", "#8C5850"), lift=4)
    for y in (-40, -10):
        s.fill(box(0, BEAM + y, W, 5), WOOD, lift=2)
    for x in range(0, W + 1, 40):
        s.fill(box(x - 2.5, BEAM - 40, 5, 40), WOOD)
        s.line(spiral(x + 20, BEAM - 22, 10, 90, 1.3 if x % 80 else -1.3), WOOD, 2.2)
    s.fill(box(0, 0, W, 96), vertical(0, 96, "#180C18", "#3A1C2C"))
    for x in range(-40, W + 41, 40):
        s.fill(
            brush(f"M{x + (W / 2 - x) * 0.12} -4 L{x} 92", 9, 12), vertical(0, 92, "#28141C", TIMBER), lift=3
        )
    s.fill(box(0, 84, W, 22), TIMBER, lift=6)
    for x in range(32, W, 64):
        s.line(spiral(x, 95, 7, 180, 1.4), PALE, 1.4)
    for x, ink in ((70, "#D8382C"), (112, CREAM), (154, "#5C8C58"), (652, "#5C8C58"), (792, "#D8382C")):
        _drying(s, rng, x, ink)
    for x, ink in ((830, GOLD), (930, CREAM), (1196, "#D8382C")):
        _drying(s, rng, x, ink)


def _drying(s: Sheet, rng: Random, x: float, ink: str) -> None:
    """A string of chillies, garlic or herbs."""
    s.line(f"M{x} 106 L{x} 160", "#C89858", 1.2)
    for i, y in enumerate(range(118, rng.randint(152, 176), 5)):
        s.fill(leaf(x, y, 17, 90 + (36 if i % 2 else -36), 0.34), mix(ink, WOOD, rng.uniform(0.1, 0.45)))


def _table(s: Sheet, half: float) -> None:
    for x in (8 - half, half - 14):
        s.fill(box(x, -38, 6, 38), TIMBER, lift=2)
    s.fill(box(8 - half, -36, half * 2 - 16, 8), TIMBER, lift=2)
    s.fill(box(-half, -42, half * 2, 7, 2), vertical(-42, -35, "#E89858", LACQUER), lift=2)


def _cup(s: Sheet, x: float, y: float, ink: str = CHINA, k: float = 1) -> None:
    with s.at(x, y, k=k):
        cup = "M-7 -10 L7 -10 Q6 -2 3 0 L-3 0 Q-6 -2 -7 -10Z"
        s.line(cup, WOOD, 2)
        s.fill(cup, ink)
        s.line("M-6 -8 L6 -8", CREAM, 1.2)


def _teapot(s: Sheet, x: float, y: float, ink: str, k: float = 1) -> None:
    with s.at(x, y, k=k):
        s.line("M9 -15 C20 -18 19 -3 9 -5", ink, 2.2)
        s.fill(
            union(oval(0, -9, 12, 9.5), oval(0, -20, 2.6), brush("M-9 -6 L-19 -18", 6, 2.6)), ink, lift=1.5
        )
        s.fill(flower(0, -9, 5.5, 5), CREAM)


def _table_three(s: Sheet) -> None:
    buildings.lattice(s, box(-66, -196, 132, 84), 15)
    s.fill(box(-74, -112, 148, 6, 2), TIMBER, lift=3)
    _table(s, 40)
    _teapot(s, 0, -42, "#68A890")
    for x in (-28, 28):
        _cup(s, x, -42, k=0.8)


def _counter(s: Sheet) -> None:
    """Behind it, the prices on their tablets, and the pots that all dribble."""
    rng = Random(5)
    for x in range(-84, 85, 24):
        s.fill(box(x - 8, -224, 16, 42, 2), LACQUER if x % 48 == 12 else CREAM, lift=2)
        for y in (-215, -204, -193):
            s.fill(flower(x, y, 4.4, rng.choice((4, 5))), GOLD if x % 48 == 12 else TIMBER)
    s.fill(box(-92, -172, 184, 76), "#C88050", lift=4)
    for row, y in enumerate((-136, -98)):
        for i, x in enumerate(range(-72, 73, 36)):
            glaze = wares.GLAZES[(i + row) % 4]
            if (i + row) % 2:
                _teapot(s, x, y, glaze[0])
            else:
                wares.pot(s, x, y, 0.74, i % 4, *glaze, tilt=rng.uniform(-7, 7))
        s.fill(box(-96, y, 192, 5, 1), WOOD, lift=2)
    s.line(box(-92, -172, 184, 76), WOOD, 4)
    s.fill(box(-80, -44, 160, 44), TIMBER, lift=3)
    for x in range(-57, 58, 38):
        s.line(box(x - 15, -36, 30, 28, 3), PALE, 1.3)
        s.fill(flower(x, -22, 9, 6), PALE)
    s.fill(box(-86, -49, 172, 7, 2), vertical(-49, -42, "#FFD098", PALE), lift=2)
    # The abacus and the account book.
    s.line(box(30, -72, 44, 22), WOOD, 2.6)
    for x in range(36, 70, 8):
        s.line(f"M{x} -72 L{x} -50", WOOD, 1)
        for y in (-68, rng.choice((-62, -58)), -54):
            s.fill(oval(x, y, 3, 1.9), LACQUER)
    for i, ink in enumerate(("#28507C", CREAM, "#28507C")):
        s.fill(box(-74, -52 - i * 3, 32, 3), ink)


def _stove(s: Sheet) -> None:
    s.fill("M-22 -270 L22 -270 L22 -204 L54 -160 L-54 -160 L-22 -204Z", "#8C5850", lift=5)
    s.fill(box(-58, -164, 116, 9, 2), TIMBER, lift=3)
    s.fill(poly([polar(0, -192, 17, deg) for deg in range(0, 360, 90)]), "#D8382C")
    s.fill(flower(0, -192, 9, 6), GOLD)
    body = box(-54, -52, 108, 54, 5)
    s.fill(body, "#5C3840", lift=4)
    with s.inside(body):
        for row in range(4):
            for x in range(-66 + row % 2 * 12, 56, 24):
                s.fill(box(x, row * 13 - 51, 22.5, 11.5, 2), "#A87060")
    s.line("M34 -50 L29 -40 L36 -33 L31 -22", WOOD, 1.6)
    s.fill("M-21 0 L-21 -20 C-21 -42 21 -42 21 -20 L21 0Z", vertical(-36, 0, "#24121C", "#A83820"))
    s.fill(box(-58, -57, 116, 7, 2), "#48303C", lift=2)
    for y in (-70, -83, -96):
        s.fill(box(-48, y, 48, 13, 3), "#C89050", lift=2)
        s.line(f"M-46 {y + 4} L-2 {y + 4}", "#8C5830", 1)
    s.fill("M-48 -96 Q-24 -114 0 -96Z", "#B07840", lift=2)
    s.line("M16 -78 C14 -102 42 -102 40 -78", WOOD, 2.2)
    s.fill(union(oval(28, -69, 16, 13), brush("M40 -66 L53 -82", 7, 3)), "#484058", lift=2)


def _hook(s: Sheet) -> None:
    """The wall is paler where the tongs used to hang."""
    with s.at(0, -100):
        for flip in (False, True):
            with s.at(flip=flip):
                s.line("M-1 28 Q-8 15 0 -2 Q7 -10 6 -18", "#FFF0C0", 3.4)
                s.line(oval(7, -22, 4.6), "#FFF0C0", 2.6)
        s.line("M0 -38 L0 -24 Q0 -19 5 -23", WOOD, 2.6)
    s.fill(box(-15, -166, 30, 20, 1), CREAM, lift=2)
    s.line("M-10 -160 L10 -160 M-10 -153 L4 -153", LACQUER, 2)
    for x, y in ((0, -6), (13, -6), (26, -6), (6, -17), (19, -17), (13, -28)):
        s.fill(oval(x, y, 6.5), TIMBER, lift=1.5)
        s.line(spiral(x, y, 4, 0, 1.4), "#E8B070", 1)


def _family_table(s: Sheet) -> None:
    """Over it, a place for each piece of junk."""
    s.fill(box(-112, -212, 224, 94), TIMBER, lift=5)
    for row in range(2):
        for column in range(5):
            x, y = column * 44 - 108, row * 45 - 207
            s.fill(box(x, y, 40, 40, 2), vertical(y, y + 40, "#B86840", "#F0B870"))
    s.fill(box(-118, -216, 236, 6, 2), WOOD, lift=2)
    s.fill(box(-118, -121, 236, 6, 2), WOOD, lift=3)
    _table(s, 104)
    _teapot(s, 0, -42, "#A83830", 1.1)


def _moon_window(s: Sheet) -> None:
    pane = oval(0, -130, 46)
    s.fill(pane, vertical(-176, -84, "#FFE8B8", "#FFF8E0"), lift=3)
    with s.inside(pane):
        for x in (8, 26):
            plants.bamboo(s, Random(x), x, -70, 120, 5, ("#7C8860", "#7C8860"), 0.2)
    s.line(pane, WOOD, 5)
    s.fill(box(-22, -40, 44, 5, 2), TIMBER, lift=2)
    s.line("M-16 -36 L-18 0 M16 -36 L18 0", TIMBER, 4)
    plants.tuft(s, Random(3), 0, -54, 30, "#3C7058")
    wares.pot(s, 0, -40, 0.95, 4, *wares.GLAZES[0])


def doorway(s: Sheet) -> None:
    s.fill(box(-44, -128, 88, 128), vertical(-128, 0, "#B06C94", "#FFDCA8", "#C87C90"))
    with s.inside(box(-44, -128, 88, 128)):
        street.railing(s)
    for x in (-43, 1):
        s.fill(box(x, -128, 42, 50), "#28507C", lift=3)
        s.fill(flower(x + 21, -102, 14, 8), "#E8E0D0")
    s.line("M-45 0 L-45 -129 L45 -129 L45 0", WOOD, 8)
    s.fill(box(-52, -140, 104, 12, 3), TIMBER, lift=2)


def fire(s: Sheet, phase: float) -> None:
    for x, r, lag in ((-9, 7, 0), (9, 7, 0.4), (0, 10, 0.7)):
        flame(s, x, -r - 1, r, neighbours.swing(phase + lag), "#F05028", GOLD, "#FFF4C0")
    for x, y in ((-24, -106), (53, -84)):
        for lag in (0, 1 / 3, 2 / 3):
            t = (phase / 3 + lag) % 1
            curl = spiral(x + 5 * neighbours.swing(t), y - 6 - t * 44, 4 + t * 7, t * 200, 1.3)
            s.fill(brush(curl, 2.8), fade("#FFFFFF", 1 - t))


def cups(spread: float, s: Sheet) -> None:
    for x, ink in zip((-1.5, -0.5, 0.5, 1.5), ("#2A9D84", "#DC3A2A", "#E09A38", "#5878B4"), strict=True):
        _cup(s, x * spread, 0, ink, 1.25)


def keepsake(name: str, deg: float, s: Sheet) -> None:
    """An item's own icon, set down in the room."""
    small = Sheet(s.w, s.h)
    with small.at(s.w / 2, s.h / 2, deg, s.w / 120 if deg else s.w / 106):
        ICONS[name](small)
    s.put(silhouetted(small, weight=0.5), -s.w / 2, -s.h)


PLACE = Place(
    "teahouse",
    EARTH,
    RIM,
    layers=(Layer("room", room, (1, 1), 0, FLOOR + 8),),
    props=(
        GLOW,
        Prop("doorway", 108, 144, doorway),
        Prop("shutters", 92, 132, partial(street.shutters, 84, 126)),
        Prop("fire", 140, 176, motion=fire, lamps=((0, -20, 96),), cut=False),
        Prop("customers", 176, 92, motion=neighbours.customers),
        Prop("cups_put_away", 120, 18, partial(cups, 28)),
        Prop("cups_set_out", 200, 18, partial(cups, 58)),
        Prop("tongs", 64, 64, partial(keepsake, "tongs", -42), cut=False),
        *(Prop(name, 38, 38, partial(keepsake, name, 0), cut=False) for name in JUNK),
    ),
)
