"""Skills and statuses: bold, bright shapes, since they sit small on a dark plate."""

from collections.abc import Callable

from art.hide import cord, curl, flame, leather, piece, scales, star
from art.icons.gear import blade
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED, VIOLET
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, minus, oval, polar, poly, spiral

_EMBER, _MINT, _SKY, _STEEL = "#FF6A38", "#8CF0D0", "#78C0F8", "#E4F6F4"
_SWORD = "M-8 22 L-8 -42 L0 -60 L8 -42 L8 22Z"
_DAGGER = "M-8 22 L-9 -20 Q-4 -42 10 -52 Q16 -14 8 22Z"
_DROP = "M0 -44 C10 -20 32 -4 32 16 C32 52 -32 52 -32 16 C-32 -4 -10 -20 0 -44Z"
_HEART = "M0 42 C-64 0 -36 -54 0 -22 C36 -54 64 0 0 42Z"
_FIRE = (_EMBER, GOLD, "#FFF8D0")


def slash(s: Sheet) -> None:
    s.fill("M36 -36 C4 -56 -42 -42 -46 2 C-34 -22 -14 -24 6 -8Z", _EMBER)
    with s.at(-4, 4, k=0.9):
        blade(s, _SWORD, _STEEL, "#5A9AA0")


def whirlwind(s: Sheet) -> None:
    for deg in (0, 120, 240):
        with s.at(deg=deg):
            s.fill(brush("M2 -6 C30 -18 50 8 26 40", 3, 20, 13, 0), _EMBER)
            s.fill(brush("M8 -7 C30 -14 44 6 32 28", 7), CREAM)


def charge(s: Sheet) -> None:
    s.fill(brush("M8 -42 Q80 0 8 42", 17), _EMBER)
    for y in (-26, 26):
        s.fill(brush(f"M-46 {y} L14 {y}", 0, 8, 2), GOLD)
    with s.at(-4, 0, 45, 0.78):
        blade(s, _SWORD, _STEEL, "#5A9AA0")


def quake(s: Sheet) -> None:
    for flip in (False, True):
        with s.at(flip=flip):
            leather(s, "M20 42 L46 6 L46 42Z", OCHRE, 3)
            leather(s, "M2 42 L28 -12 L30 42Z", GOLD, 3)
            star(s, 36, -24, 11, _EMBER)
    with s.at(0, -4, 135, 0.76):
        blade(s, _SWORD, _STEEL, "#5A9AA0")


def war_cry(s: Sheet) -> None:
    for r in (30, 43):
        for side in (-1, 1):
            s.fill(
                brush(f"M{side * r * 0.8} {-r * 0.7} Q{side * r * 1.3} 0 {side * r * 0.8} {r * 0.7}", 8), GOLD
            )
    with piece(s, "M-22 -22 C-22 -46 22 -46 22 -22 L22 16 Q0 54 -22 16Z", RED, 3.5):
        s.fill("M-19 -24 L-2 -12 Q-18 -4 -19 -24Z M19 -24 L2 -12 Q18 -4 19 -24Z", CREAM)
        leather(s, oval(0, 13, 10, 13), "#501020", 3)


def iron_skin(s: Sheet) -> None:
    shield = "M0 -44 Q18 -32 38 -34 C42 10 24 32 0 46 C-24 32 -42 10 -38 -34 Q-18 -32 0 -44Z"
    with piece(s, shield, "#8898B8", 4):
        scales(s, -32, -26, 5, 7, 7, _STEEL, 3.4)
        s.line(shield, GOLD, 12)


def second_wind(s: Sheet) -> None:
    with piece(s, _HEART, RED, 4):
        s.fill(brush(spiral(2, 2, 20, 140, 1.4), 8), CREAM)


def spark(s: Sheet) -> None:
    with s.at(14, -12, -130):
        flame(s, 0, 0, 24, 0, *_FIRE)
    star(s, -30, -28, 13, GOLD)


def fire_lotus(s: Sheet) -> None:
    flame(s, 0, -2, 19, 0, *_FIRE)
    for deg, colour in (
        (-168, "#E8405A"),
        (-12, "#E8405A"),
        (-132, "#FF8A80"),
        (-48, "#FF8A80"),
        (-90, "#FFD0B0"),
    ):
        leather(s, leaf(0, 38, 48 if deg % 90 else 44, deg, 0.45), colour, 2.4)


def fireflies(s: Sheet) -> None:
    for x, y, deg in ((-20, -24, -60), (24, -10, -24), (-6, 26, 10)):
        with s.at(x, y, deg):
            leather(s, oval(-6, 0, 15, 9), "#E0F848", 2)
            for side in (-1, 1):
                leather(s, leaf(8, 0, 25, 180 + side * 52, 0.36), CREAM, 1.6)
            leather(s, oval(12, 0, 6), RED, 2)


def moonbeam(s: Sheet) -> None:
    for y, width in ((-15, 7), (0, 13), (15, 7)):
        s.fill(brush(f"M-16 {y * 0.5} L{50 - abs(y) * 0.6} {y * 1.2}", 1, width, 0), _SKY)
    leather(s, minus(oval(-6, 0, 40), oval(12, 0, 33)), "#FFF4C0", 3)


def spring_rain(s: Sheet) -> None:
    for x, y in ((-24, 24), (0, 32), (24, 24)):
        with s.at(x, y, 10, 0.3):
            leather(s, _DROP, _MINT, 6)
    cloud = "M-34 4 C-54 0 -46 -28 -26 -22 C-22 -50 18 -48 20 -24 C46 -34 56 2 32 4Z"
    with piece(s, cloud, "#E8F4FC", 3.5):
        s.fill(brush(spiral(-3, -18, 14), 4), "#5890D0")


def deep_well(s: Sheet) -> None:
    with piece(s, _DROP, "#4888E0", 4):
        scales(s, -26, 10, 4, 3, 8, "#D0ECFF", 4)


def bright_wick(s: Sheet) -> None:
    for deg in range(-180, 1, 36):
        s.fill(leaf(*polar(0, -4, 27, deg), 19, deg, 0.3), GOLD)
    flame(s, 0, 4, 14, 0, *_FIRE)
    leather(s, "M-32 18 L32 18 Q26 34 8 35 L16 45 L-16 45 L-8 35 Q-26 34 -32 18Z", VIOLET, 3)


def stab(s: Sheet) -> None:
    star(s, 26, -28, 22, _MINT)
    with s.at(-2, 4):
        blade(s, _DAGGER, _STEEL, JADE)


def flurry(s: Sheet) -> None:
    star(s, 0, -18, 30, _MINT, 6)
    for flip in (False, True):
        with s.at(0, 2, k=0.92, flip=flip):
            blade(s, _DAGGER, _STEEL, JADE)


def needles(s: Sheet) -> None:
    for deg in (-72, -45, -18):
        with s.at(-38, 38, deg):
            leather(s, leaf(26, 0, 24, 180, 0.3), RED, 2)
            with piece(s, brush("M22 0 L88 0", 6, 10, 0), _STEEL, 2):
                s.fill(box(60, -6, 30, 12), "#8CD05A")


def shadow_step(s: Sheet) -> None:
    for x, colour in ((-44, "#485090"), (-18, JADE), (8, _MINT)):
        leather(s, f"M{x} -36 Q{x + 22} -22 {x + 40} 0 Q{x + 22} 22 {x} 36 Q{x + 22} 0 {x} -36Z", colour, 2.4)


def tailwind(s: Sheet) -> None:
    s.fill(brush("M-46 -8 L10 -8 C36 -8 34 -42 12 -40 C-2 -38 0 -22 12 -23", 2, 11, 10, 4), _MINT)
    s.fill(brush("M-38 9 L24 9 C50 9 48 40 28 38 C16 36 18 23 28 24", 2, 11, 10, 4), _MINT)
    s.fill(brush("M-28 27 L8 27", 9), CREAM)


def keen_eye(s: Sheet) -> None:
    with piece(s, "M-47 4 Q0 -48 47 -4 Q0 48 -47 4Z", CREAM, 4):
        leather(s, oval(0, 0, 20), JADE, 3)
        s.fill(oval(0, 0, 6, 14), INK)
    star(s, 22, -24, 19, GOLD, edge=1.4)


def light_feet(s: Sheet) -> None:
    with piece(s, "M-28 30 C-34 -14 4 -42 42 -44 C38 -22 30 -10 16 -4 L26 -2 Q6 28 -28 30Z", "#D8FCF0", 3):
        for i in range(4):
            s.fill(leaf(i * 12 - 20, 18 - i * 14, 24, -96, 0.14), JADE)
    cord(s, "M-40 44 Q-10 0 24 -28", GOLD, 2.6, 1.2)


def burn(s: Sheet) -> None:
    flame(s, 0, 17, 27, 0, RED, "#FF9030", "#FFF0A0")


def poison(s: Sheet) -> None:
    with piece(s, _DROP, "#8CD05A", 4):
        s.line("M-18 4 L-7 15 M-7 4 L-18 15 M18 4 L7 15 M7 4 L18 15 M-9 29 Q0 22 9 29", INK, 4)


def stun(s: Sheet) -> None:
    s.line(oval(0, 4, 38, 19), CREAM, 5)
    for x, y, r in ((-28, -10, 20), (28, -16, 18), (4, 22, 26)):
        star(s, x, y, r, "#F0D060", 5, 2)


def haste(s: Sheet) -> None:
    leather(s, poly([(18, -46), (-30, 8), (-4, 10), (-16, 46), (32, -10), (6, -12)]), _MINT, 3)


def regeneration(s: Sheet) -> None:
    with piece(s, _HEART, "#58C068", 4):
        s.fill(flower(0, 2, 24, 4), CREAM)


def fury(s: Sheet) -> None:
    for deg in (0, 120, 240):
        curl(s, *polar(0, 3, 17, deg), 15, deg + 62, RED, GOLD)


_WARRIOR = (slash, whirlwind, charge, quake, war_cry, iron_skin, second_wind)
_MAGE = (spark, fire_lotus, fireflies, moonbeam, spring_rain, deep_well, bright_wick)
_ASSASSIN = (stab, flurry, needles, shadow_step, tailwind, keen_eye, light_feet)
_STATUSES = (burn, poison, stun, haste, regeneration, fury)
ICONS: dict[str, Callable[[Sheet], None]] = {
    draw.__name__: draw for draw in (*_WARRIOR, *_MAGE, *_ASSASSIN, *_STATUSES)
}
