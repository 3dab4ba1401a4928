"""The valley as a pictorial map. The engine marks each level just below its picture, and dots the roads."""

from random import Random

from art.palette import CREAM, GOLD, mix, vertical
from art.paper import H, Sheet, W
from art.scenery import buildings, landscape, plants, street, wares
from art.scenery.places import kiln, reeds, village
from art.shapes import along, box, brush, flower, minus, oval, union

RIVER = "M1020 300 C900 310 780 330 764 430 C750 540 700 640 540 640 C380 640 300 590 170 610 L-40 650"
PAPER = "#F4E4BC"
GREEN_HILLS = ("#2C7C84", "#68A888", "#D8D4A0", "#F8E8B090")


def _distance(s: Sheet) -> None:
    landscape.disc(s, 250, 170, 46, "#DC3A2A", "#F07848", "#F08858")
    far = [(x, 70 + 46 * (x * 7 % 5) / 2, 62) for x in range(20, W, 104)]
    landscape.peaks(s, Random(3), far, 290, "#A8A8B0", PAPER, "#FFFFFF60")
    near = [(60, 150, 66), (170, 104, 60), (350, 120, 62), (450, 70, 56), (780, 100, 60), (1240, 150, 60)]
    landscape.peaks(s, Random(5), near, 350, "#7C6C9C", "#C8A8A8", PAPER, "#FFF0CC70")


def _fields(s: Sheet) -> None:
    rng = Random(2)
    for y, ink in ((340, "#E0D8A0"), (420, "#C8CC90"), (510, "#ACC088"), (620, "#88AC80")):
        swells = [oval(x, y + 60 + rng.uniform(-18, 18), 170, 70) for x in range(-40, W + 170, 190)]
        land = union(*swells, box(0, y + 60, W, H))
        s.fill(land, vertical(y, y + 130, ink, mix(ink, PAPER, 0.55)), lift=3)
        s.line(land, "#FFF8D8A0", 1.2)
        for _ in range(22):
            plants.tuft(s, rng, rng.uniform(0, W), y + rng.uniform(24, 70), 9, mix(ink, "#24605C", 0.4))


def _river(s: Sheet) -> None:
    water = union(brush(RIVER, 8, 30, 52, 84, 110, 90, 84), oval(540, 632, 190, 54))
    s.line(water, CREAM, 7)
    s.fill(water, vertical(250, 700, "#98CCC8", "#3C8898"))
    with s.inside(water):
        s.line(water, "#1C4C6860", 8, blur=4)
        rng = Random(1)
        for _, x, y, _, _ in along(RIVER, 64):
            px, py = x + rng.uniform(-20, 20), y + rng.uniform(-40, 40)
            for r in (11, 6):
                s.fill(brush(f"M{px - r} {py} Q{px} {py - r * 1.2} {px + r} {py}", 1.6), "#E8F8E8B0")
    wares.far_boat(s, 690, 600, 0.62, "#3C2C38", "#E88848")
    wares.far_boat(s, 130, 622, 0.6, "#3C2C38")


def _willow_bend(s: Sheet) -> None:
    s.glow(250, 470, 230, "#FF9868", 0.6, None)
    with s.at(110, 510, k=0.33):
        plants.willow(s, "#321E34", village.WILLOW)
    houses = ((street.old_house, 160, 474, 0.28), (street.puppet_stage, 342, 470, 0.28))
    front = ((street.teahouse, 250, 492, 0.36), (street.lantern_shop, 366, 520, 0.26))
    for draw, x, y, k in (*houses, *front):
        with s.at(x, y, k=k):
            draw(s)


def _reed_ferry(s: Sheet) -> None:
    rng = Random(6)
    for left, right, y in ((430, 640, 556), (410, 456, 600), (556, 650, 592), (440, 640, 696)):
        for x in range(left, right, 8):
            plants.reed(s, rng, x, y + rng.uniform(-5, 5), rng.uniform(26, 52), "#4C7C40", "#E8B848")
    with s.at(508, 552, k=0.42):
        reeds.hut(s)
    with s.at(606, 640, k=0.45):
        wares.heron(s)


def _grove(s: Sheet) -> None:
    rng = Random(8)
    s.fill(oval(600, 250, 76), vertical(174, 326, "#14284C", "#5CA0A8"), lift=3)
    s.fill(oval(612, 236, 30), "#FCFAE0")
    for x in (*range(482, 566, 13), *range(644, 726, 13)):
        with s.at(x, 338 + rng.uniform(-8, 8), k=0.36):
            inks = (rng.choice(("#1C5C60", "#2C7C6C", "#123C50")), "#14404C")
            plants.bamboo(s, rng, 0, 0, 420 - abs(x - 600) * 1.6, 12, inks, 0.5)
    knoll = Sheet()
    for x, y, r in ((510, 366, 84), (690, 366, 84), (600, 354, 110)):
        knoll.fill(oval(x, y, r, 40), vertical(310, 390, "#1C5460", "#58A088"), lift=3)
    landscape.dissolve(knoll, 346, 392)
    s.put(knoll)
    with s.at(600, 318, k=0.26):
        buildings.pavilion(s, buildings.LACQUER, "#14283F", "#5C8C9C")


def _old_kiln(s: Sheet) -> None:
    hill = Sheet()
    specs = [(940, 128, 70), (1030, 104, 60)]
    landscape.peaks(hill, Random(4), specs, 460, "#64303A", "#B86848", "#D8B880", "#F8B87080")
    landscape.dissolve(hill, 450, 490)
    s.put(hill)
    for x, y, k in ((966, 456, 0.3), (846, 458, 0.26), (900, 446, 0.44)):
        with s.at(x, y, k=k):
            kiln.oven(s, "#4C2434", "#8C443C", "#E8905860")
    for x, kind in ((984, 0), (1004, 2), (1022, 3)):
        wares.pot(s, x, 484, 0.6, kind, *wares.GLAZES[kind])


def _inkstone_peak(s: Sheet) -> None:
    mountain = Sheet()
    specs = [(1060, 280, 104), (950, 170, 56), (1170, 220, 64)]
    summits = landscape.peaks(
        mountain, Random(7), specs, 330, "#1C2C48", "#286880", "#68A890", PAPER, "#F8E090A0"
    )
    landscape.dissolve(mountain, 310, 360)
    s.put(mountain)
    with s.at(summits[1][0], summits[1][1] + 3, k=0.2):
        plants.pine(s, "#34282C", "#1C484C", "#68A890")
    with s.at(1060, 160, k=0.2):
        buildings.gateway(s, "#DC3A2A", "#141C2C", "#8CA0A8")
    for x, y, k, flip in ((980, 304, 0.8, True), (1140, 318, 0.85, False)):
        landscape.cloud(s, x, y, k, "#FFFCF0", "#C8CCC8", flip)
    for x, y, k, beat in ((880, 110, 0.55, 1), (826, 138, 0.42, -1)):
        wares.crane(s, x, y, k, beat)


def _near_hills(s: Sheet) -> None:
    landscape.peaks(s, Random(11), [(1210, 250, 80), (1090, 150, 70), (930, 96, 70)], 720, *GREEN_HILLS)
    for x, y, k in ((1130, 470, 0.22), (820, 690, 0.24), (1010, 620, 0.2)):
        with s.at(x, y, k=k):
            plants.pine(s, "#34282C", "#24585C", "#78B898")
    for x, y in ((440, 440), (700, 480), (860, 590)):
        with s.at(x, y, k=0.26):
            plants.flowering_tree(s, "#4C3434", ("#E8586C", "#F898A0", "#DC3A2A"))


def _border(s: Sheet) -> None:
    s.fill(minus(box(0, 0, W, H), box(16, 16, W - 32, H - 32, 8)), "#8C1C24", lift=4)
    s.line(box(16, 16, W - 32, H - 32, 8), GOLD, 1.5)
    across = [(x, y) for x in range(8, W, 16) for y in (8, H - 8)]
    for x, y in across + [(x, y) for x in (8, W - 8) for y in range(24, H - 16, 16)]:
        s.fill(flower(x, y, 5.5, 4), GOLD)


def world_map() -> Sheet:
    s = Sheet()
    landscape.wash(s, 300, "#D8B890", PAPER)
    for draw in (_distance, _fields, _river, _inkstone_peak, _grove, _old_kiln, _willow_bend, _reed_ferry):
        draw(s)
    _near_hills(s)
    landscape.cloud(s, 130, 250, 0.7, CREAM, "#D8B8A8")
    landscape.vignette(s, "#5C3018", 0.4)
    _border(s)
    return s.grained()
