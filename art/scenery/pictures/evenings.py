"""The river on festival day: at dusk for the title, and after dark for the credits."""

from random import Random

import numpy as np
from PIL import Image

from art.files import GAME
from art.palette import fade, mix, vertical
from art.paper import H, Sheet, W
from art.scenery import buildings, landscape, plants, street, wares
from art.scenery.places import village
from art.shapes import along, box, oval
from kithway.content.assets.sheets import read_sheet

HORIZON = 110
"""How much lower the far bank lies than in the level, which leaves the sky for words."""
QUAY = 628


def _figure(s: Sheet, name: str, x: float, y: float, flip: bool = False) -> None:
    """One of the game's own puppets, as baked."""
    sheet = read_sheet(GAME / "art" / "figures" / f"{name}.json")
    frame = sheet.frames[sheet.animations["idle"].frames[0]]
    (cel,) = frame.cels
    left, top, width, height = cel.rect
    with Image.open(sheet.image) as image:
        pixels = np.asarray(image.convert("RGBA"))[top : top + height, left : left + width]
    pivot = frame.pivot or (frame.size[0] / 2, frame.size[1])
    with s.at(x, y, flip=flip):
        s.put(Sheet.from_pixels(pixels), round(cel.offset[0] - pivot[0]), round(cel.offset[1] - pivot[1]))


def _far_side(s: Sheet, shifts: tuple[int, int, int], tint: str = "") -> None:
    for layer, shift in zip(village.FAR_SIDE, shifts, strict=True):
        picture = layer.picture()
        for x in (-shift, layer.width - shift):
            s.put(picture, x, layer.top + HORIZON)
            if tint:
                s.put(picture, x, layer.top + HORIZON, tint=tint, a=0.74)


def _sky_lanterns(s: Sheet, rng: Random, count: int, left: float, right: float, bottom: float) -> None:
    for k in sorted(0.25 + rng.random() ** 3 for _ in range(count)):
        x, y = rng.uniform(left, right), rng.uniform(20, bottom)
        s.glow(x, y, 56 * k, "#FF8038", 0.6)
        with s.at(x, y, rng.uniform(-10, 10), k):
            buildings.sky_lantern(s)


def _river_lamps(s: Sheet, rng: Random, count: int) -> None:
    for y in sorted(rng.uniform(545, 712) for _ in range(count)):
        x, size = rng.uniform(0, W), 5 + (y - 540) / 10
        s.glow(x, y - size / 3, size * 3.4, "#FF8038", 0.7)
        s.fill(oval(x, y, size, size / 5), "#3C204870")
        plants.lotus(s, x, y, size)


def _landing(s: Sheet, x: float) -> None:
    """The end of a pier, 384 long."""
    for post in range(-176, 177, 88):
        s.fill(box(x + post - 7, QUAY, 14, H), vertical(QUAY, H, "#5C3448", "#281A34"))
    with s.at(x, QUAY + 72):
        street.pier(s)


def title() -> Sheet:
    s, rng = Sheet(), Random(4)
    dusk = ("#1C1C4C", "#4C3874", "#B05C80", "#FCA078", "#FFDCA0")
    landscape.wash(s, 510, *dusk, at=[0, 0.3, 0.58, 0.8, 1])
    landscape.stars(s, 140, 240, "#FFF0CCB0")
    s.glow(250, 372, 460, "#FFB070", 0.6)
    landscape.disc(s, 250, 356, 70, "#FFF6D8", "#FFD890", "#FFE8B8")
    landscape.cloud(s, 110, 262, 0.9, "#EC9490", "#A45C88")
    landscape.cloud(s, 470, 300, 0.7, "#F8A898", "#C46C88", True)
    landscape.birds(s, 300, 270, "#6C3864")
    s = s.grained()
    _far_side(s, (470, 600, 630))
    _sky_lanterns(s, rng, 9, 20, 330, 250)
    s.fill(box(0, 580, W, H), vertical(580, H, "#3C285C00", "#3C285CB0"))
    _river_lamps(s, rng, 20)

    front = Sheet()
    with front.at(1230, QUAY, k=1.42):
        plants.willow(front, "#321E34", village.WILLOW)
    front.line("M1030 122 L1030 200", "#F0B848", 2)
    with front.at(1030, 322, k=1.3):
        buildings.great_lantern(front)
    _landing(front, 1090)
    front.fill(box(1150, QUAY, 130, H), "#281A34", lift=4)
    for row in range(6):
        for left in range(1150 - row % 2 * 24, W, 48):
            ink = mix("#A87080" if row == 0 else "#58405F", "#281A34", row / 8 + rng.uniform(0, 0.2))
            front.fill(box(max(left, 1150), QUAY + row * 16, min(46, left - 1104), 14, 2), ink)
    rope = "M-20 60 Q170 90 380 -30"
    buildings.lantern_string(front, rope, 5, 18)
    for x, height, r, tilt in ((20, 96, 56, 12), (104, 52, 50, -10), (196, 24, 44, 6)):
        plants.lotus_leaf(front, x, H + 8, height, r, tilt, "#1C2444", "#3C5474")
    front.line("M120 720 L112 610", "#1C2444", 3)
    plants.lotus(front, 112, 612, 38)
    s.put(front.papered(village.RIM))
    for _, px, py, _, _ in list(along(rope, 7))[1:-1]:
        s.glow(px, py + 20, 90, "#FF6428", 0.5)
    s.glow(1030, 322, 330, "#FF6428", 0.55)
    for name, x in (("shitou", 930), ("ahe", 992), ("warrior", 1062), ("yan", 1122), ("granny", 1184)):
        _figure(s, name, x, QUAY, flip=x > 1030)
    landscape.motes(s, rng, 30, 260, 640, "#FFC060")
    landscape.vignette(s, "#1C1038")
    return s


def credits() -> Sheet:
    s, rng = Sheet(), Random(9)
    landscape.wash(s, 520, "#0A0E2C", "#1C2050", "#44346C", "#9C5474", at=[0, 0.35, 0.7, 1])
    landscape.stars(s, 220, 380, "#FFF0CCB0")
    s.glow(1090, 140, 300, "#8080D0", 0.4)
    landscape.disc(s, 1090, 140, 54, "#FCFAE0", "#E8DCC0", "#D8D8F8")
    landscape.cloud(s, 1040, 190, 0.8, "#7C74A8", "#44447C", True)
    s = s.grained()
    _far_side(s, (200, 700, 1560), "#181848")
    for _ in range(60):
        x, y = rng.uniform(0, W), rng.uniform(484, 508)
        s.glow(x, y, 16, "#FFA048", 0.8)
        s.fill(oval(x, y, 1.8), "#FFE8A0")
        s.fill(oval(x, 1044 - y, 1.6, 10), fade("#FFB060", 0.4), blur=1.5)
    s.fill(box(0, 524, W, H), vertical(524, H, "#10103000", "#101030C0"))
    _sky_lanterns(s, rng, 34, 10, 340, 430)
    _sky_lanterns(s, rng, 26, 940, 1270, 430)
    _river_lamps(s, rng, 36)

    front = Sheet()
    with front.at(196, QUAY):
        street.lantern_crook(front)
    with front.at(196, QUAY - 350):
        buildings.great_lantern(front)
    _landing(front, 180)
    with front.at(1110, 668):
        wares.boat(front, "#181028", "#5C4058")
    s.put(front.papered(village.RIM))
    s.glow(196, QUAY - 350, 300, "#FF6428", 0.6)
    s.glow(1234, 598, 80, "#FF6428", 0.6)
    for name, x in (("granny", 44), ("yan", 146), ("warrior", 206), ("ahe", 266), ("shitou", 330)):
        _figure(s, name, x, QUAY)
    landscape.vignette(s, "#080820")
    return s
