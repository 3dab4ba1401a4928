"""Willow Bend, drawn at dusk, when the river is the brightest thing. `hours` and `seasons` vary it."""

from dataclasses import replace
from functools import partial
from math import pi, sin
from random import Random

from art.figures.villagers import YAN_SCALE, yan_hiding
from art.hide import silhouetted
from art.palette import vertical
from art.paper import H, Sheet
from art.scenery import (
    buildings,
    festival,
    hours,
    landscape,
    neighbours,
    plants,
    seasons,
    street,
    terrain,
    wares,
)
from art.scenery.common import GLOW, LANTERNS
from art.scenery.place import Layer, Place, Prop
from art.scenery.places.teahouse import JUNK, keepsake
from art.shapes import along, box, brush, oval, polar, poly, union

SHORE, WIDTH, RIM = 408, 1760, "#FFC08CB0"
BANK_TOP, HORIZON = 316, 448
WILLOW = (("#443864", "#7C5878"), ("#26404E", "#3C7468"), ("#3C7064", "#D8BC70"))
AUTUMN_WILLOW = (("#683C50", "#A06058"), ("#885030", "#C88838"), ("#C88830", "#FFD868"))


EARTH = terrain.Earth(
    soil="#281A34",
    grain="#58405F",
    pattern=terrain.bricks,
    turf=("#FFC8A0", "#A87080", "#58405F", "#281A34"),
    cliff=("#A87080", "#58405F", "#403254"),
    timber=("#F0B880", "#6C3838"),
    hazard=terrain.flames,
    water=("#6C4878", "#2C2654"),
    paved=True,
)


def sky(s: Sheet) -> None:
    landscape.wash(s, 400, "#2A2A5E", "#64447E", "#CC6C80", "#FCA878", "#FFDCA0", at=[0, 0.24, 0.52, 0.76, 1])
    landscape.stars(s, 70, 140, "#FFF0CCA0")
    s.glow(690, 262, 430, "#FFB070", 0.6)
    landscape.disc(s, 690, 250, 66, "#FFF6D8", "#FFD890", "#FFE8B8")
    landscape.cloud(s, 470, 178, 0.9, "#EC9490", "#A45C88")
    landscape.cloud(s, 900, 182, 0.62, "#F8A898", "#C46C88", True)
    landscape.cloud(s, 200, 112, 0.7, "#A86490", "#6C4884", True)
    landscape.cloud(s, 1110, 104, 0.8, "#A86490", "#6C4884")
    landscape.birds(s, 622, 214, "#7C4068")
    landscape.vignette(s, "#1C1038")


def far_hills(s: Sheet) -> None:
    left = [(40, 200, 90), (190, 170, 80), (340, 190, 80), (470, 170, 72), (600, 112, 66), (730, 50, 90)]
    right = [(860, 84, 60), (1000, 190, 80), (1130, 170, 80), (1280, 230, 90)]
    landscape.peaks(s, Random(4), left + right, 390, "#B06C94", "#FCBC98", "#FFD0B060")


def near_hills(s: Sheet) -> None:
    buildings.pagoda(s, 1010, 300, "#664878", "#523C6C", "#FFD890")
    left = [(110, 170, 90), (290, 140, 80), (445, 150, 66), (580, 76, 66), (880, 52, 64)]
    right = [(1010, 116, 90), (1170, 110, 70), (1330, 160, 90)]
    landscape.peaks(s, Random(9), left + right, 410, "#684A82", "#DC9094", "#F8B8A850")


def far_bank(s: Sheet) -> None:
    rng = Random(5)
    x: float
    for x in [*range(0, 730, 22), *range(1030, WIDTH, 22)]:
        y = rng.uniform(360, 382)
        crown = [
            oval(x + rng.uniform(-16, 16), y + rng.uniform(-10, 12), rng.uniform(9, 14)) for _ in range(7)
        ]
        s.fill(union(*crown, box(x - 14, y, 28, SHORE - y)), vertical(340, 410, "#7C5480", "#9C6888"), lift=2)
    for row, heights in enumerate(((44, 62), (22, 36))):
        for left in [*range(30 + row * 50, 700, 104), *range(1070 + row * 50, WIDTH, 104)]:
            x, w, h = left + rng.uniform(-16, 16), rng.uniform(48, 76), rng.uniform(*heights)
            if row and rng.random() < 0.35:
                continue
            s.fill(
                box(x - w / 2, SHORE - h - 6, w, h), vertical(SHORE - h, SHORE, "#E8B4A8", "#B8808F"), lift=3
            )
            for dx in (-0.28, 0, 0.28):
                s.fill(
                    box(x + dx * w - 3.5, SHORE - h + 4, 7, 11, 1),
                    rng.choice(("#FFEBA8", "#FFEBA8", "#7C4C70")),
                )
            buildings.roof(s, x, SHORE - h - 5, w * 1.36, 17, "#6C4C7C", "#A87898", 5)
    for x, w in ((0, 750), (1010, WIDTH - 1009)):
        s.fill(box(x, SHORE - 8, w, 8), "#70507A")
    with s.at(880, SHORE):
        far_bridge(s)


def far_bridge(s: Sheet) -> None:
    x: float
    deck = "M-150 -8 C-70 -22 -60 -62 0 -62 C60 -62 70 -22 150 -8"
    s.fill(deck + " L150 0 L-150 0Z", vertical(-62, 0, "#8C5C84", "#70507A"))
    for x, r in ((0, 44), (-74, 20), (74, 20)):
        s.line(oval(x, 0, r + 3), "#B8808F", 5, mode="SrcATop")
        for deg in range(180, 361, 12 if r > 30 else 22):
            s.line(poly([(x, 0), polar(x, 0, r + 6, deg)], False), "#70507A", 1, mode="SrcATop")
        s.cut(oval(x, 0, r))
    with s.at(0, -8):
        s.line(deck, "#7C5480", 2)
    for i, (_, x, y, _, _) in enumerate(along(deck, 25)):
        s.line(f"M{x} {y} L{x} {y - 11}", "#7C5480", 2.2)
        if i % 3 == 0:
            s.fill(oval(x, y - 14, 2.8), "#FF6A40")


def river(s: Sheet) -> None:
    mirrored = landscape.reflection(s, SHORE - BANK_TOP, 84, 0.6)
    water = Sheet(s.w, H - SHORE)
    water.fill(
        box(0, 0, s.w, H), vertical(0, 300, "#FFDCA8", "#F4A890", "#C87C90", "#7C5084", at=[0, 0.24, 0.5, 1])
    )
    water.glow(880, 30, 260, "#FFE8B0", 0.6, "SrcATop")
    water.put(mirrored)
    landscape.glints(water, Random(7), 220, 4, 300, "#FFF0CC")
    s.put(water.grained(0.7), 0, SHORE)
    for x, y, k in ((1120, 446, 0.8), (420, 432, 0.55)):
        s.fill(oval(x, y + 10 * k, 54 * k, 4), "#5C3C6860", blur=2)
        wares.far_boat(s, x, y, k, "#4C3460")


def floating_lamp(s: Sheet, phase: float) -> None:
    spread = 14 + 12 * phase
    s.line(oval(0, -10, spread, spread / 5), f"#F0A08C{round(150 * (1 - phase)):02X}", 1.2)
    plants.lotus(s, 0, -10 + sin(2 * pi * phase), 19)


def sheen(s: Sheet) -> None:
    rng = Random(6)
    for _ in range(16):
        x, y, half = rng.uniform(-110, 110), rng.uniform(-116, -4), rng.uniform(12, 44)
        s.fill(brush(f"M{x - half} {y} L{x + half} {y}", 1.6), "#F0A08C50")


def jars(s: Sheet) -> None:
    for x, k in ((-12, 1.1), (15, 0.78)):
        wares.pot(s, x, 0, k, 0, "#6C3848", "#F06038")


def hung_lantern(s: Sheet, phase: float) -> None:
    with s.at(0, -232, 1.2 * sin(2 * pi * phase)), s.at(0, 102):
        buildings.great_lantern(s)


def feet_and_general(s: Sheet, phase: float) -> None:
    """The same picture as Yan's animation `hiding`, so that a scene can take over from it."""
    raw = Sheet(s.w, s.h)
    with raw.at(s.w / 2, s.h, k=YAN_SCALE, flip=True):
        yan_hiding(raw, "hiding", phase)
    s.put(silhouetted(raw), -s.w / 2, -s.h)


def willow(leaves: tuple[tuple[str, str], ...], s: Sheet) -> None:
    plants.willow(s, "#321E34", leaves)
    buildings.lantern(s, -130, -274, 15, drop=90)
    buildings.lantern(s, 76, -280, 13, drop=120)


def mirrored(prop: Prop) -> Prop:
    def draw(s: Sheet) -> None:
        s.put(landscape.reflection(prop.picture(RIM), prop.height, 150, 0.5, 1.7), -prop.width / 2, -150)

    return Prop(f"{prop.name}_reflection", prop.width, 150, draw, cut=False)


TEAHOUSE_LAMPS = (
    (-88, -110, 80),
    (88, -110, 80),
    (-270, -128, 96),
    (270, -128, 96),
    (-168, -262, 80),
    (168, -262, 80),
)
WILLOW_LAMPS = ((-130, -170, 80), (76, -148, 80))
BUILDINGS = (
    Prop("teahouse", 620, 366, street.teahouse, (*TEAHOUSE_LAMPS, (0, -30, 128), (0, -230, 128))),
    Prop("old_house", 344, 216, street.old_house, ((144, -130, 80), (86, -84, 80))),
    Prop("lantern_shop", 344, 216, street.lantern_shop, ((-148, -106, 96), (148, -106, 96), (0, -76, 128))),
    Prop("stage", 344, 280, street.puppet_stage, ((-146, -194, 80), (146, -194, 80), (0, -120, 128))),
    Prop(
        "gateway",
        344,
        314,
        lambda s: buildings.gateway(s, buildings.LACQUER, buildings.SLATE, "#9884B4"),
        ((-106, -134, 64), (106, -134, 64)),
    ),
    Prop("willow", 460, 480, partial(willow, WILLOW), WILLOW_LAMPS),
)


FAR_SIDE = (
    Layer("far_hills", far_hills, (0.04, 0.08), 140, 440, 1408, "#FFE0B8C0"),
    Layer(
        "near_hills",
        near_hills,
        (0.09, 0.12),
        196,
        460,
        1504,
        "#FFC8A0D0",
        lambda s: s.mist(372, 52, "#FFCCA8", 0.6),
    ),
    Layer("river", far_bank, (0.18, 0.2), BANK_TOP, H, WIDTH, "#FFD0A0C0", river),
)


def at_every_hour(dusk: Layer) -> tuple[Layer, ...]:
    return (
        hours.Daylit(**vars(dusk) | {"name": f"day_{dusk.name}", "during": "day"}),
        replace(dusk, during="night", tint="#5460A8"),
        replace(dusk, during="morning, evening"),
    )


PLACE = Place(
    "village",
    EARTH,
    RIM,
    layers=(
        Layer("morning_sky", hours.morning_sky, bottom=HORIZON, during="morning"),
        Layer("day_sky", hours.day_sky, bottom=HORIZON, during="day"),
        Layer("night_sky", hours.night_sky, bottom=HORIZON, during="night"),
        Layer("sky", sky, bottom=HORIZON, during="evening"),
        *(layer for dusk in FAR_SIDE for layer in at_every_hour(dusk)),
        *seasons.LAYERS,
    ),
    props=(
        GLOW,
        *BUILDINGS,
        *map(mirrored, BUILDINGS),
        Prop(
            "osmanthus",
            280,
            250,
            partial(plants.flowering_tree, bark="#321E34", petals=("#FFD060", "#FFE8A0"), crown="#34685C"),
        ),
        Prop(
            "osmanthus_in_leaf",
            280,
            250,
            partial(plants.flowering_tree, bark="#321E34", petals=(), crown="#34685C"),
        ),
        Prop("autumn_willow", 460, 480, partial(willow, AUTUMN_WILLOW), WILLOW_LAMPS),
        Prop("teahouse_door", 84, 106, street.teahouse_door, cut=False),
        Prop("puppet_screen", 108, 124, street.puppet_screen, ((0, -76, 64),)),
        Prop("yan_hiding", 72, 172, motion=feet_and_general, cut=False),
        Prop("well", 88, 76, street.well),
        Prop("fingerpost", 112, 120, street.fingerpost),
        Prop("railing", 144, 52, street.railing),
        Prop("bridge_rail", 404, 116, street.bridge_rail),
        Prop("bridge_arch", 300, 78, street.bridge_arch),
        Prop("lantern_crook", 216, 484, street.lantern_crook),
        Prop("pig_shed", 160, 116, street.pig_shed),
        Prop("great_lantern", 164, 234, motion=hung_lantern, lamps=((0, -130, 256),)),
        LANTERNS,
        Prop(
            "mast",
            24,
            400,
            lambda s: s.fill(union(brush("M0 0 L0 -388", 9, 5), oval(0, -390, 5)), buildings.WOOD),
        ),
        Prop("pier", 388, 74, street.pier),
        Prop("boat", 280, 92, lambda s: wares.boat(s, "#2C1830", "#8C6058"), ((124, -70, 64),)),
        Prop("jars", 68, 44, jars),
        Prop("grass", 48, 26, lambda s: plants.tuft(s, Random(1), 0, 1, 20, "#34585C")),
        Prop("floating_lamp", 56, 36, lamps=((0, -16, 48),), cut=False, motion=floating_lamp),
        Prop("sheen", 320, 120, sheen, cut=False),
        *festival.PROPS,
        *(Prop(name, 38, 38, partial(keepsake, name, 0), cut=False) for name in JUNK),
        *seasons.PROPS,
        *neighbours.PROPS,
    ),
)
