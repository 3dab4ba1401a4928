"""What the year does to Willow Bend: blossom in spring, lotus in summer, red leaves in autumn."""

from functools import partial
from random import Random

from art.palette import GOLD, mix
from art.paper import H, Sheet
from art.scenery import landscape, plants
from art.scenery.place import Layer, Prop
from art.shapes import along, brush, flower, leaf, oval, polar, union

SEASONS = ("spring", "summer", "autumn")
BARK = "#321E34"
CROWNS = {
    "spring": ("#B8507C", "#F088A8", "#FFC0D0", "#FFE8E8"),
    "summer": ("#1C4048", "#286450", "#489058", "#88B860"),
    "autumn": ("#7C1C2C", "#C82C24", "#F06828", "#FFB040"),
}
"""From the shade to the light."""
_LIMBS = (
    "M0 8 C-14 -60 16 -110 -2 -170 L10 -290",
    "M0 -110 C-30 -150 -80 -160 -112 -214",
    "M2 -130 C40 -160 84 -176 112 -226",
    "M-2 -180 C-30 -220 -50 -240 -62 -276",
    "M2 -196 C30 -224 54 -244 66 -280",
)


def _sprig(s: Sheet, rng: Random, season: str, x: float, y: float, r: float, ink: str) -> None:
    """One blossom, one pair of leaves, or one maple leaf."""
    turn = rng.uniform(0, 360)
    if season == "spring":
        s.fill(union(*(oval(*polar(x, y, r * 0.45, turn + i * 72), r * 0.36) for i in range(5))), ink)
        s.fill(oval(x, y, r * 0.16), CROWNS[season][0])
    else:
        for deg in (-30, 30) if season == "summer" else (-100, -50, 0, 50, 100):
            length = r * (1.7 if season == "summer" else 1.25 - abs(deg) / 250)
            s.fill(leaf(x, y, length, turn / 3 + 30 + deg, 0.34), ink)


def tree(season: str, s: Sheet) -> None:
    rng, inks = Random(2), CROWNS[season]
    twigs = [(x, y) for limb in _LIMBS for _, x, y, _, _ in along(limb, 14) if y < -168]
    for depth, ink in enumerate(inks):
        for i, limb in enumerate(_LIMBS if depth == 1 else ()):
            s.fill(brush(limb, *((26, 15, 10, 2) if i == 0 else (11, 6, 2))), BARK)
        for x, y in twigs * (5, 3, 2, 1)[depth]:
            x, y = polar(x, y - depth * 4, 38 * rng.random() ** 0.5, rng.uniform(0, 360))
            _sprig(s, rng, season, x, y, rng.uniform(8, 12), ink)


def far_trees(season: str, s: Sheet) -> None:
    """A clump on the far bank, in the haze."""
    rng = Random(4)
    for depth, ink in enumerate(CROWNS[season][1:]):
        for _ in range(26 - depth * 7):
            x = rng.uniform(-46, 46)
            y = -8 - rng.uniform(depth * 6, 34 - abs(x) * 0.4)
            s.fill(oval(x, y, rng.uniform(5, 9) - depth), mix(ink, "#C898A0", 0.3))


def fallen(season: str, depth: float, s: Sheet) -> None:
    """Petals or leaves, along the street or adrift on the river."""
    rng = Random(7)
    for _ in range(44):
        x, y, ink = rng.uniform(-146, 146), -rng.uniform(6, depth), rng.choice(CROWNS[season][1:])
        with s.at(x, y), s.stretched(1, 0.55):
            s.fill(leaf(0, 0, 9, rng.uniform(0, 360), 0.6) if season == "spring" else flower(0, 0, 8, 5), ink)


def lotus_patch(s: Sheet) -> None:
    rng = Random(5)
    for x in (-84, 80, -40, 36, -4):
        ink = mix("#2C7058", "#58A060", rng.random())
        plants.lotus_leaf(
            s, x, -2, rng.uniform(14, 44), rng.uniform(24, 32), rng.uniform(-14, 14), ink, "#A0D080"
        )
    for x, y, size in ((-60, -58, 24), (18, -66, 28), (66, -44, 18)):
        s.line(f"M{x} {y} L{x + 3} {y + 26}", "#2C7058", 2)
        plants.lotus(s, x, y, size)


def water_weeds(season: str, s: Sheet) -> None:
    """Before everything, at the foot of the screen."""
    rng = Random(3)
    for x in (90, 420, 560, 980, 1330):
        if season == "summer":
            for dx in (-50, 40, 0, 76):
                height, r = rng.uniform(22, 70), rng.uniform(30, 46)
                plants.lotus_leaf(s, x + dx, H + 8, height, r, rng.uniform(-16, 16), "#1C4048", "#3C7C68")
            s.line(f"M{x + 20} {H} L{x + 24} {H - 70}", "#34446C", 2.5)
            plants.lotus(s, x + 24, H - 68, 24, "#D85888", "#F8C0C8")
        for dx in range(-40, 60, 14) if season == "autumn" else ():
            plants.reed(s, rng, x + dx, H + 20, rng.uniform(60, 104), "#583840", "#C89878")
        for dx in (-30, 10, 46) if season == "spring" else ():
            plants.tuft(s, rng, x + dx, H + 6, rng.uniform(56, 80), "#28585C")
            s.fill(flower(x + dx, H - rng.uniform(40, 70), 11, 5), GOLD)


def _shade(s: Sheet) -> None:
    landscape.shade(s, 600, "#100C2CA0")


LAYERS = tuple(
    Layer(
        f"{name}_weeds", partial(water_weeds, name), (1.25, 1), 600, H, 1600, "#8C70A880", _shade, True, name
    )
    for name in SEASONS
)
PROPS = (
    *(Prop(f"{name}_tree", 340, 356, partial(tree, name)) for name in SEASONS),
    *(Prop(f"{name}_far_trees", 116, 56, partial(far_trees, name), cut=False) for name in SEASONS),
    *(Prop(f"{name}_litter", 320, 18, partial(fallen, name, 11), cut=False) for name in ("spring", "autumn")),
    *(Prop(f"{name}_drift", 320, 64, partial(fallen, name, 56), cut=False) for name in ("spring", "autumn")),
    Prop("lotus_patch", 236, 104, lotus_patch),
)
