"""What the scenes show that the street cannot. A dialogue box covers the lowest quarter of each."""

from dataclasses import replace
from random import Random

from art.figures import heads, rig, villagers
from art.figures.rig import Costume, Pose
from art.hide import flame
from art.palette import GOLD, INK, fade, radial, vertical
from art.paper import H, Sheet, W
from art.scenery import buildings, festival, hours, landscape, neighbours, plants, street, wares
from art.scenery.buildings import LACQUER, WOOD
from art.scenery.places import village
from art.shapes import box, brush, flower, leaf, oval, spiral, union

NIGHT, SHADOW = "#120C24", "#6C2018"
_XIAOMAN = Costume(INK, INK, INK, INK, heads.warrior)
"""Only ever shown as a shadow, so that it will do for any role."""


def _far_side(s: Sheet, drop: float, shift: int, tint: str = "", layers: int = 3) -> None:
    for layer in village.FAR_SIDE[:layers]:
        picture = layer.picture()
        for x in (-shift, layer.width - shift):
            s.put(picture, x, layer.top + drop)
            if tint:
                s.put(picture, x, layer.top + drop, tint=tint, a=0.8)


def _gleam(s: Sheet, rng: Random, x: float, top: float, width: float, ink: str) -> None:
    """A light's road across the water."""
    for y in range(int(top), H, 5):
        spread = width * (0.5 + (y - top) / 260)
        middle, half = x + rng.uniform(-0.6, 0.6) * spread, rng.uniform(0.2, 0.7) * spread
        s.fill(brush(f"M{middle - half} {y} L{middle + half} {y}", 4), fade(ink, rng.uniform(0.3, 0.9)))


def _waves(s: Sheet, rng: Random, y: float, k: float, light: str, dark: str) -> None:
    """A row of breaking crests, solid down to the foot of the picture."""
    crest = "M-20 4 C30 0 40 -42 76 -42 C100 -42 108 -18 92 -14"
    paper, x = vertical(-42, 50, light, dark), W + rng.uniform(0, 60)
    s.fill(box(0, y + 30 * k, W, H), dark)
    while x > -160 * k:
        with s.at(x, y + rng.uniform(-5, 5) * k, k=k):
            s.fill(f"{crest} C86 -28 68 -24 72 -10 C76 4 110 8 140 4 L140 56 L-20 56Z", paper)
            s.fill(brush(crest, 0, 3, 8, 7, 1), "#FFF4E8")
            for dy in (12, 24):
                s.fill(
                    brush(f"M{dy - 10} {dy} C40 {dy - 6} 44 {dy - 34} {66 - dy / 3} {dy - 40}", 2),
                    "#FFF4E880",
                )
        x -= rng.uniform(96, 116) * k


def _tooth(s: Sheet, x: float, y: float, h: float, ink: str, light: str) -> None:
    with s.at(x, y, k=h / 100):
        s.fill("M-46 14 L-32 -38 L-20 -46 L-6 -100 L12 -78 L20 -40 L32 -30 L48 14Z", ink, lift=3)
        s.fill("M-6 -100 L12 -78 L20 -40 L32 -30 L44 4 L14 -22 L4 -66Z", light)


def _shoal_lamp(s: Sheet, x: float, y: float, *, lit: bool) -> None:
    s.fill(brush(f"M{x} {y} L{x} {y - 170} Q{x} {y - 200} {x - 44} {y - 190}", 11, 9, 7, 3), NIGHT)
    if lit:
        s.glow(x - 36, y - 156, 190, "#FF8038", 0.7)
        buildings.lantern(s, x - 36, y - 190, 24, drop=12)
    else:
        s.line(f"M{x - 36} {y - 190} L{x - 36} {y - 170}", NIGHT, 1.5)
        s.fill(union(oval(x - 36, y - 160, 18, 15), box(x - 43, y - 178, 14, 36)), NIGHT)


def fog() -> Sheet:
    """Ten years ago: the lamp on the rocks is out, and the great lantern is burning."""
    s, rng = Sheet(), Random(3)
    landscape.wash(s, 440, "#0A0E2C", "#242850", "#585878")
    _far_side(s, 30, 300, "#30345C", layers=2)
    s.fill(box(0, 430, W, H), vertical(430, H, "#484868", "#101030"))
    s.glow(980, 220, 900, "#F05820", 0.85)
    s.mist(400, 80, "#E8B8A8", 0.5)
    _gleam(s, rng, 980, 452, 120, "#FFB050")

    bank = Sheet()
    for x, k, draw in ((800, 0.5, street.old_house), (1190, 0.62, street.teahouse)):
        with bank.at(x, 428, k=k):
            draw(bank)
    bank.fill("M660 452 L690 426 L1280 426 L1280 452Z", NIGHT)
    with bank.at(980, 428, k=0.86):
        street.lantern_crook(bank)
    for x in (904, 950, 1004):
        with bank.at(x, 428, k=0.5, flip=x > 980):
            neighbours.person(bank, NIGHT, (16, -40), lean=-10)
    s.put(bank.papered("#FF9040"), tint="#281430")

    s.glow(980, 190, 330, "#FFB040", 0.9)
    for x, y, r, sway in ((930, 170, 52, -1), (1034, 166, 54, 0.4), (978, 150, 62, -0.6)):
        flame(s, x, y, r, sway, "#E03820", "#FF9030", "#FFE070")
    with s.at(980, 200, 4, 1.1):
        buildings.great_lantern(s)
    for x, y, r in ((912, 226, 20), (1046, 214, 24), (948, 160, 19), (1016, 150, 22), (1010, 262, 13)):
        flame(s, x, y, r, -0.8, "#F05820", GOLD, "#FFF8D0")
    for _ in range(60):
        s.fill(
            leaf(rng.gauss(900, 110), rng.uniform(10, 240), rng.uniform(5, 12), rng.uniform(200, 250), 0.4),
            GOLD,
        )

    near = Sheet()
    for x, y, h in ((40, 560, 120), (128, 540, 190), (214, 556, 104), (286, 546, 50)):
        _tooth(near, x, y, h, NIGHT, "#8C4438")
    _shoal_lamp(near, 132, 420, lit=False)
    with near.at(480, 530, -5, 1.25):
        with near.at(-78, -18):
            neighbours.person(near, NIGHT, (-18, -16), lean=-24, hat=NIGHT, ink=NIGHT)
        near.line("M-70 -104 L-150 14", NIGHT, 3)
        with near.at(74, -22, k=0.66):
            neighbours.person(near, NIGHT, (16, -12), lean=-4, ink=NIGHT)
        near.fill("M-46 -16 C-48 -78 44 -78 44 -16Z", NIGHT)
        near.fill("M-132 -40 Q-70 -20 0 -20 Q76 -20 128 -44 Q108 0 60 2 L-66 2 Q-112 -4 -132 -40Z", NIGHT)
    s.put(near.papered("#FFA058", light=(2, -1)))
    s.mist(560, 60, "#9890B0", 0.5)
    for _ in range(26):
        x, y = rng.uniform(-200, 620), rng.uniform(140, 620)
        s.fill(
            brush(f"M{x} {y} C{x + 140} {y - 26} {x + 260} {y + 22} {x + 440} {y}", 34), "#C8B8D022", blur=3
        )
    landscape.vignette(s, "#080820", 0.7)
    return s


def _crew(s: Sheet, poling: Pose, leaning: Pose) -> None:
    """The ferry, with its waterline at the origin and the two of them as shadows."""
    crew = Sheet()
    crew.canvas.concat(s.canvas.getTotalMatrix())
    with crew.at(-75, -17, k=0.5):
        villagers.shitou().draw(crew, poling)
    with crew.at(35, -17, k=0.5):
        rig.draw(crew, _XIAOMAN, leaning)
    with s.at():
        s.canvas.resetMatrix()
        s.put(crew, tint=NIGHT)
    s.fill(
        "M-132 -40 Q-70 -20 0 -20 Q76 -20 128 -44 Q108 0 60 2 L-66 2 Q-112 -4 -132 -40Z", "#2C1830", lift=3
    )
    s.fill(brush("M-120 -30 Q-60 -12 0 -13 Q70 -13 118 -33", 3), "#C89068")
    s.fill(oval(92, -14, 6, 3.5), "#FFF0CC")
    s.fill(oval(93, -14, 2.4), NIGHT)


_POLING = Pose((-4, 62), 24, 0, (-34, 0, 20), (26, 0, 0), (30, 60), (50, 80), far_grip=146, wind=1)
_LEANING = Pose((4, 58), 30, -12, (-32, 0, 30), (30, 0, 0), (88, 100), (-40, 10), wind=1.3)


def teeth() -> Sheet:
    s, rng = Sheet(), Random(6)
    village.sky(s)
    _far_side(s, 30, 0, layers=2)
    _waves(s, rng, 440, 0.5, "#C8B0C8", "#8C84B0")
    for x, y, h in ((130, 470, 60), (830, 468, 70), (1210, 470, 90)):
        _tooth(s, x, y, h, "#483060", "#A87090")
    _waves(s, rng, 490, 0.8, "#78A0B8", "#48608C")
    _shoal_lamp(s, 1066, 410, lit=True)
    for x, y, h in ((1070, 540, 160), (930, 550, 104)):
        _tooth(s, x, y, h, "#201438", "#7C5078")
    with s.at(520, 506, 8, 2):
        _crew(s, _POLING, _LEANING)
    for _ in range(46):
        x, y = rng.gauss(790, 36), rng.uniform(420, 540)
        s.fill(leaf(x, y, rng.uniform(8, 20), rng.uniform(110, 150), 0.4), "#FFF8E8")
    _waves(s, rng, 566, 1.2, "#488CA8", "#243868")
    for x, y, h in ((70, 660, 190), (1230, 680, 170)):
        _tooth(s, x, y, h, NIGHT, "#483060")
    _waves(s, rng, 680, 1.7, "#28507C", "#141434")
    landscape.vignette(s, "#1C1038")
    return s


def shut() -> Sheet:
    """The teahouse with its shutters up, and table three in the street."""
    s, front = Sheet(), Sheet()
    village.sky(s)
    _far_side(s, 0, 300)
    with front.at(W / 2, 528, k=1.46):
        street.teahouse_shut(front)
        with front.at(318):
            neighbours.customers(front, 0.25)
        with front.at(-300):
            neighbours.hens(front, 0.25)
    front.fill(box(0, 528, W, H), vertical(528, 640, "#FFC8A0", "#58405F", "#281A34", at=[0, 0.08, 1]))
    s.put(front.papered(village.RIM, grain=0))
    for x, y, reach in village.TEAHOUSE_LAMPS:
        s.glow(W / 2 + x * 1.46, 528 + y * 1.46, reach * 1.5, "#FF6428", 0.4)
    landscape.vignette(s, "#1C1038")
    return s


def bridge() -> Sheet:
    """The great lantern, seen whole."""
    s, rng = Sheet(), Random(5)
    hours.night_sky(s)
    _far_side(s, 10, 200, "#1C1C50", layers=2)
    s.fill(box(0, 420, W, H), vertical(420, H, "#38306C", "#101030"))
    for k in sorted(0.25 + rng.random() ** 3 * 0.8 for _ in range(46)):
        x, y = rng.uniform(0, W), rng.uniform(20, 300)
        s.glow(x, y, 56 * k, "#FF8038", 0.6)
        with s.at(x, y, rng.uniform(-10, 10), k):
            buildings.sky_lantern(s)
    s.glow(640, 210, 560, "#FF6428", 0.7)

    town = Sheet()
    with town.at(1130, 420, k=0.6):
        plants.willow(town, "#321E34", village.WILLOW)
    for x, draw in (
        (70, street.old_house),
        (270, street.teahouse),
        (470, street.lantern_shop),
        (830, street.puppet_stage),
        (980, street.lantern_shop),
        (1220, street.old_house),
    ):
        with town.at(x, 420, k=0.42):
            draw(town)
    for x in (-10, 262, 800, 1060):
        buildings.lantern_string(town, f"M{x} 300 Q{x + 136} 350 {x + 272} 300", 9, 6)
    town.fill(brush("M536 420 L536 130 C536 40 600 36 654 62", 11, 9, 7, 4), LACQUER)
    for i, x in enumerate(range(560, 780, 54)):
        with town.at(x, 420, k=0.4):
            festival.guests(i + 1, town)
    town.fill(box(0, 420, W, 12), "#281A34")
    town = town.papered(village.RIM)
    with town.at(640, 192, k=1.32):
        buildings.great_lantern(town)
    s.put(town)
    s.put(landscape.reflection(town, 432, 280, 0.75, 1.5), 0, 432)
    s.glow(640, 192, 260, "#FF8038", 0.45)
    _gleam(s, rng, 640, 440, 60, "#FFB050")
    for y in sorted(rng.uniform(450, 600) for _ in range(30)):
        x, size = rng.uniform(0, W), 5 + (y - 440) / 12
        s.glow(x, y - size / 3, size * 3.4, "#FF8038", 0.7)
        plants.lotus(s, x, y, size)

    rail = Sheet()
    for y in (556, 690):
        rail.line(f"M-20 {y + 40} Q640 {y - 40} 1300 {y + 40}", NIGHT, 20)
    for x in range(100, W, 360):
        y = 500 + abs(x - 640) ** 2 / 11000
        rail.fill(union(box(x - 18, y, 36, H), oval(x, y - 16, 23), box(x - 24, y + 6, 48, 10, 4)), NIGHT)
        for dx, turns in ((-120, 1.4), (120, -1.4)):
            rail.line(spiral(x + dx, y + 126, 54, 90, turns), NIGHT, 10)
    s.put(rail.papered("#FF9858", light=(0, -2)))
    landscape.vignette(s, "#080820")
    return s


def play() -> Sheet:
    """Yan's new play, on the screen: three children under a lantern, and one in a paper boat."""
    s, shadows = Sheet(), Sheet()
    s.fill(box(0, 0, W, H), radial(600, 280, 720, "#FFF8D8", "#FFD078", "#E8783A"))
    for x, y in ((300, 130), (900, 150)):
        landscape.cloud(s, x, y, 1.2, "#E8984870", "#E8984850", x > 600)
    with shadows.at(510, 190, k=1.15):
        buildings.great_lantern(shadows)
    shadows.line("M500 0 L500 90", SHADOW, 3)
    waving = Pose(lean=-4, nod=-8, near_arm=(120, 160))
    for x, head, pose in (
        (270, heads.shitou, Pose()),
        (400, heads.yan, replace(waving, near_arm=(60, 120))),
        (620, heads.ahe, waving),
    ):
        with shadows.at(x, 486, k=0.9):
            rig.draw(shadows, replace(_XIAOMAN, head=head, coat=LACQUER, trim=GOLD), pose)
        shadows.line(f"M{x} 400 L{x - 30} 560", fade(SHADOW, 0.5), 3, blur=1.2)
    with shadows.at(1010, 476, k=0.9, flip=True):
        rig.draw(shadows, replace(_XIAOMAN, coat=LACQUER, trim=GOLD), waving)
    shadows.fill("M890 420 L1010 446 L1130 420 L1080 494 L940 494Z", "#C8502C")
    shadows.line("M890 420 L1010 446 L1130 420 L1080 494 L940 494Z M940 494 L1010 446 L1080 494", SHADOW, 3)
    shadows.line("M1010 490 L1050 600", fade(SHADOW, 0.6), 4, blur=1.2)
    shadows.fill("M100 484 L660 484 Q700 490 720 530 L100 530Z", SHADOW)
    for x in range(740, 1200, 46):
        shadows.fill(brush(spiral(x, 512, 19, 150, 1.5), 6), SHADOW)
    s.put(shadows, shadow=(3, 2, 4, "#8C302470"))

    frame = Sheet()
    for flip in (False, True):
        with frame.at(W / 2, flip=flip):
            frame.fill("M640 0 L400 0 Q450 190 570 290 Q520 420 536 540 L640 540Z", "#B02428", lift=5)
            for x in (460, 520, 580):
                frame.fill(brush(f"M{x} 10 Q{x + 10} 180 596 290", 6), "#6C1420")
            frame.line("M566 290 L640 296", GOLD, 9)
    for y in (0, 530):
        frame.fill(box(0, y, W, 44 if y == 0 else H), WOOD, lift=6)
        for x in range(20, W, 40):
            frame.fill(flower(x, y + 22, 13, 4), "#E89050")
    s.put(frame.papered(village.RIM))
    crowd, rng = Sheet(), Random(2)
    for x in range(50, W, 118):
        y = rng.uniform(610, 650)
        buns = [oval(x + dx, y - 38, 15) for dx in rng.choice(((0,), (-8,), ()))]
        crowd.fill(union(oval(x, y, 38), oval(x, y + 100, 70, 72), *buns), NIGHT)
    s.put(crowd.papered("#FFB060", light=(0, -2)))
    return s


def race() -> Sheet:
    s, rng = Sheet(), Random(8)
    village.sky(s)
    _far_side(s, 0, 160)
    with s.at(330, 496, -2, 1.5):
        neighbours.mail_boat(s)
    with s.at(490, 424, k=0.9):
        neighbours.person(s, NIGHT, (22, -46), lean=12, hat=NIGHT, ink=NIGHT)
    _waves(s, rng, 492, 0.4, "#D8A8B8", "#9C7CA8")
    with s.at(800, 550, -3, 1.9):
        _crew(s, _POLING, replace(_LEANING, near_arm=(130, 170)))
        with s.at(112, -35, 14, 0.8):
            wares.heron(s)
    _waves(s, rng, 566, 0.66, "#8C8CB8", "#54548C")
    _waves(s, rng, 650, 1.1, "#48608C", "#242450")
    front = Sheet()
    with front.at(1330, 600, k=1.4):
        plants.willow(front, "#321E34", village.WILLOW)
    s.put(front.papered(village.RIM))
    landscape.vignette(s, "#1C1038")
    return s


PICTURES = {draw.__name__: draw for draw in (fog, teeth, shut, bridge, play, race)}
