"""Backdrops, the large props, and the pictures of the title and the endings."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random

from art.plughole import figures
from art.plughole.pixels import Picture, edged, load
from art.plughole.things import ITEMS
from art.plughole.tiles import TILES, save_for_tiled

WIDTH, HEIGHT = 320, 192
DAY = ("#6CC0EC", "#8CD4F0", "#B4E6EE", "#E0F4DC")
SUNSET = ("#8C6CB8", "#D880A8", "#F8A890", "#FFD898")
NIGHT = ("#161838", "#202850", "#2C3C68", "#3C5478")


def _bands(inks: tuple[str, ...], each: int) -> Picture:
    picture = Picture(WIDTH, HEIGHT, inks[0])
    for number, ink in enumerate(inks[1:], start=1):
        top = number * each
        picture.box(0, top, WIDTH, HEIGHT, ink)
        picture.dots(ink, *((x, y) for x in range(WIDTH) for y in range(top - 4, top) if (x + y) % 2))
    return picture


def _wrapped(paint: Callable[[Picture, int, Random], object], step: int, seed: int = 0) -> Picture:
    """Something every `step` pixels or so, on a picture whose two sides meet."""
    picture = Picture(WIDTH, HEIGHT)
    for x in range(0, WIDTH, step):
        for shift in (-WIDTH, 0, WIDTH):
            luck = Random(x + seed)
            paint(picture, x + shift + luck.randrange(step // 2), luck)
    return picture


def _sky(inks: tuple[str, ...], cloud: str) -> Picture:
    def puff(picture: Picture, x: int, luck: Random) -> None:
        y = luck.randrange(14, 50)
        picture.oval(x, y + 6, 46, 9, cloud).oval(x + 8, y, 18, 14, cloud).oval(x + 21, y + 3, 16, 11, cloud)

    return _bands(inks, 32).put(_wrapped(puff, 107))


def _meadow(far: str, near: str, petal: str, heart: str) -> Picture:
    def blades(ink: str, least: int) -> Callable[[Picture, int, Random], object]:
        def blade(picture: Picture, x: int, luck: Random) -> None:
            top, lean = luck.randrange(least, least + 45), luck.randrange(-14, 15)
            middle = (top + 150) // 2
            sides = (x + lean // 3 - 3, middle), (x + lean, top), (x + lean // 3 + 3, middle)
            picture.shape(ink, (x - 5, HEIGHT), *sides, (x + 5, HEIGHT))

        return blade

    def daisy(picture: Picture, x: int, luck: Random) -> None:
        y = luck.randrange(48, 80)
        picture.line(far, (x, y), (x + 3, y + 40), (x + 1, HEIGHT), thick=2)
        for n in range(9):
            picture.oval(
                x - 3 + round(8 * cos(tau * n / 9)), y - 3 + round(8 * sin(tau * n / 9)), 7, 7, petal
            )
        picture.oval(x - 4, y - 4, 9, 9, heart)

    picture = _wrapped(daisy, 80).put(_wrapped(blades(far, 62), 8)).put(_wrapped(blades(near, 92), 10, 1))
    return picture.box(0, 140, WIDTH, HEIGHT, near)


def _burrow() -> Picture:
    def roots(ink: str, thick: int) -> Callable[[Picture, int, Random], object]:
        def root(picture: Picture, x: int, luck: Random) -> None:
            phase, length = luck.random() * tau, luck.randrange(100, 190)
            for y in range(length):
                width, at = 1 + thick * (length - y) // length, x + round(7 * sin(y / 19 + phase))
                picture.box(at - width // 2, y, width, 1, ink)
                if y % 37 == 30:
                    side = luck.choice((-1, 1))
                    picture.line(ink, (at, y), (at + 9 * side, y + 7), (at + 12 * side, y + 20), thick=2)

        return root

    picture = Picture(WIDTH, HEIGHT, "#33222E").put(_wrapped(roots("#3D2932", 16), 40))
    return picture.put(_wrapped(roots("#4C3236", 9), 64, 3))


def _grotto() -> Picture:
    def toadstool(picture: Picture, x: int, luck: Random) -> None:
        y, width = luck.randrange(10, 150), luck.randrange(40, 64)
        picture.box(x - 3, 0, 7, HEIGHT, "#2A2348")
        cap = Picture(width, 18).oval(0, 0, width, 36, "#322858")
        for n in range(4):
            cap.oval(8 + n * (width - 18) // 3, 9 - 5 * (n in (1, 2)), 5, 4, "#3C3068")
        picture.put(cap, x - width // 2, y)

    return Picture(WIDTH, HEIGHT, "#241E40").put(_wrapped(toadstool, 40))


def _larder() -> Picture:
    def biscuit(picture: Picture, x: int, luck: Random) -> None:
        y, side = luck.randrange(4, 130), luck.randrange(36, 58)
        picture.oval(x, y, side, side, "#54303C").oval(x, y, side - 3, side - 3, "#603840")
        for n in range(6):
            across, down = side * 0.25 * cos(tau * n / 6), side * 0.25 * sin(tau * n / 6)
            picture.oval(x + side // 2 - 4 + round(across), y + side // 2 - 4 + round(down), 4, 4, "#482838")

    return Picture(WIDTH, HEIGHT, "#482838").put(_wrapped(biscuit, 40))


def _sewer() -> Picture:
    picture, luck = Picture(WIDTH, HEIGHT, "#16303C"), Random(0)
    for y in range(0, HEIGHT, 8):
        for x in range(-(y % 16), WIDTH, 16):
            picture.box(x, y, 15, 7, "#204450" if 0 <= x < 304 and luck.random() < 0.15 else "#1B3A46")
    for x in (40, 200):
        picture.oval(x - 5, 51, 90, 90, "#244C58").box(x - 5, 96, 90, 72, "#244C58")
        picture.oval(x, 56, 80, 80, "#122632").box(x, 96, 80, 72, "#122632")
        for bar in range(x + 9, x + 80, 12):
            picture.box(
                bar, 60 + abs(bar - x - 39) ** 2 // 50, 2, 108 - abs(bar - x - 39) ** 2 // 50, "#1B3A46"
            )
    return picture


def _pipework() -> Picture:
    def upright(picture: Picture, x: int, luck: Random) -> None:
        width = luck.choice((8, 12, 20))
        picture.box(x, 0, width, HEIGHT, "#24403C").box(x + 2, 0, 2, HEIGHT, "#2E5048")
        y = luck.randrange(20, 150)
        picture.box(x - 2, y, width + 4, 5, "#2E5048")
        if width == 12:
            picture.oval(x - 4, y - 30, 20, 20, "#2E5048").oval(x - 2, y - 28, 16, 16, "#3C6054")
            picture.line("#182C2C", (x + 6, y - 20), (x + 10, y - 25))

    return Picture(WIDTH, HEIGHT, "#182C2C").put(_wrapped(upright, 32))


def _washroom() -> Picture:
    picture = Picture(WIDTH, HEIGHT, "#283460")
    for y in range(0, HEIGHT, 16):
        for x in range(0, WIDTH, 16):
            picture.box(x, y, 15, 15, "#344678" if (x + y) % 32 else "#2F3F70")
            if y == 96:
                picture.shape("#485C94", (x + 7, y + 2), (x + 12, y + 7), (x + 7, y + 12), (x + 2, y + 7))
    return picture


def _door(picture: Picture, x: int, ground: int, ink: str) -> None:
    picture.oval(x - 1, ground - 23, 16, 16, "H").box(x - 1, ground - 15, 16, 15, "H")
    picture.oval(x, ground - 22, 14, 14, ink).box(x, ground - 15, 14, 15, ink).box(
        x + 10, ground - 10, 2, 2, "y"
    )


def _window(picture: Picture, x: int, y: int) -> None:
    picture.oval(x, y, 11, 11, "H").oval(x + 1, y + 1, 9, 9, "y").box(x + 5, y, 1, 11, "H").box(
        x, y + 5, 11, 1, "H"
    )


def _teapot() -> Picture:
    picture = Picture(100, 72).arc((1, 20, 32, 36), 60, 300, "l", 5)
    picture.shape("l", (72, 58), (88, 46), (98, 18), (89, 20), (82, 36), (72, 38))
    picture.ball(18, 12, 64, 64, "lw").box(32, 9, 36, 6, "b").box(34, 8, 32, 2, "a").ball(46, 1, 8, 8, "oy")
    for x in range(26, 74, 9):
        picture.put(".b.b. bbybb .bbb. ..b..", x, 25 + abs(x - 48) ** 2 // -140 + 3)
    _door(picture, 43, 72, "r")
    _window(picture, 26, 40)
    _window(picture, 62, 40)
    return picture.outlined()


def _boot() -> Picture:
    picture = Picture(76, 72).box(6, 16, 34, 52, "r").ball(22, 42, 52, 34, "Rrp").box(6, 40, 30, 28, "r")
    picture.box(9, 18, 3, 44, "p").box(36, 18, 4, 26, "R").box(4, 67, 70, 5, "H").box(31, 1, 5, 12, "m")
    picture.shape("g", (1, 19), (22, 3), (45, 19)).line("e", (3, 18), (22, 4)).line("G", (2, 19), (44, 19))
    _door(picture, 16, 68, "b")
    _window(picture, 18, 25)
    _window(picture, 48, 50)
    return picture.outlined()


def _stall() -> Picture:
    picture = Picture(56, 46).box(4, 10, 2, 36, "t").box(50, 10, 2, 36, "t").box(3, 34, 50, 12, "h")
    picture.box(2, 32, 52, 3, "t").box(3, 40, 50, 1, "H")
    for number, x in enumerate(range(1, 55, 9)):
        picture.box(x, 2, 9, 9, "vw"[number % 2]).oval(x, 7, 9, 8, "vw"[number % 2])
    picture = picture.outlined()
    for x, ware in ((12, "dew"), (22, "thimble"), (44, "fork")):
        picture.stand(edged(ITEMS[ware]), x, 33)
    return picture


def _duck() -> Picture:
    picture = Picture(44, 36).shape("y", (1, 14), (14, 20), (6, 28)).ball(3, 17, 35, 19, "oy")
    picture.ball(20, 2, 18, 18, "oyw").oval(34, 11, 9, 5, "r").box(31, 8, 2, 3, "k")
    return picture.arc((11, 18, 17, 12), 10, 170, "o").outlined()


def _reeds() -> Picture:
    picture = Picture(26, 56)
    for x, top in ((5, 14), (13, 2), (20, 20)):
        picture.line("G", (x, top), (12 + (x - 12) // 2, 56)).box(x - 1, top + 3, 4, 12, "h")
        picture.box(x - 1, top + 4, 1, 9, "t")
    return picture.shape("g", (9, 56), (0, 32), (12, 56)).shape("g", (14, 56), (25, 38), (17, 56))


def _tin() -> Picture:
    picture = Picture(60, 40).box(2, 6, 56, 34, "B").box(1, 2, 58, 6, "m").box(1, 2, 58, 1, "l")
    picture.oval(16, 12, 28, 24, "t").oval(18, 14, 24, 20, "B").ball(23, 17, 14, 14, "ht").box(
        5, 9, 2, 30, "u"
    )
    return picture.dots("H", (27, 21), (32, 22), (28, 26), (32, 27)).outlined()


def _tap() -> Picture:
    picture = Picture(48, 44).box(20, 14, 28, 10, "m").arc((6, 14, 32, 32), 180, 270, "m", 10)
    picture.box(6, 29, 10, 6, "m").box(4, 34, 14, 3, "l").box(20, 16, 28, 2, "l").box(27, 6, 4, 8, "m")
    return picture.box(20, 3, 18, 4, "l").box(27, 2, 4, 4, "r").put(".a. aaa awa .a.", 9, 39).outlined()


def _sock() -> Picture:
    picture = Picture(44, 24).box(2, 11, 30, 12, "B").oval(24, 8, 18, 15, "B").box(29, 1, 12, 14, "B")
    for x in (10, 18):
        picture.box(x, 11, 3, 12, "m")
    return picture.box(29, 1, 12, 3, "m").box(1, 13, 5, 9, "R").outlined()


def _walnut() -> Picture:
    picture = Picture(20, 12).ball(1, 1, 18, 20, "Hh").line("H", (6, 4), (8, 7), (6, 10))
    return picture.oval(10, 5, 6, 12, "k").outlined()


def _mud() -> Picture:
    """The far bank of the empty pond, with its tidemark, and the dark of the hole."""
    picture, luck = Picture(240, 96, "#A87450").box(0, 0, 240, 2, "g").box(0, 6, 240, 2, "#7C9460"), Random(1)
    for _ in range(22):
        x, y = luck.randrange(230), luck.randrange(11, 28)
        picture.line("h", (x, y), (x + 4, y + 2), (x + 9, y + luck.randrange(-1, 4)))
    return picture.box(0, 32, 240, 64, "k")


PROPS = {
    "mud": _mud,
    "teapot": _teapot,
    "boot": _boot,
    "stall": _stall,
    "duck": _duck,
    "reeds": _reeds,
    "tin": _tin,
    "tap": _tap,
    "sock": _sock,
    "walnut": _walnut,
    "teacup": figures.teacup,
}


def _pond(sky: tuple[str, ...], cloud: str, meadow: Picture, *, full: bool) -> Picture:
    """The bank is high, to be seen over the dialogue."""
    picture = _sky(sky, cloud).put(meadow, 0, -12).box(0, 104, WIDTH, HEIGHT, "g").box(0, 104, WIDTH, 2, "e")
    picture.stand(_teapot(), 44, 108).stand(_boot().mirrored(), 284, 108)
    picture.oval(34, 106, 252, 90, "G").oval(37, 108, 246, 86, "b" if full else "h")
    luck = Random(2)
    for _ in range(26):
        x, y = luck.randrange(75, 235), luck.randrange(120, 178)
        if full:
            picture.box(x, y, luck.randrange(5, 14), 1, "a")
        else:
            picture.line("H", (x, y), (x + 5, y + 2), (x + 11, y + luck.randrange(-1, 4)))
    for x, y in ((14, 130), (20, 165), (298, 140), (284, 170), (306, 160), (4, 150)):
        picture.put(TILES["clover" if x % 4 else "grass"].picture, x - 8, y - 8)
    return picture.stand(_reeds(), 34, 160).stand(_reeds().mirrored(), 290, 176).cut(0, 0, WIDTH, 180)


def _afloat(picture: Picture, figure: Picture, x: int, y: int) -> None:
    picture.oval(x - figure.width // 2, y - 4, figure.width, 8, "G")
    picture.oval(x - figure.width // 2, y - 5, figure.width, 7, "e").stand(figure, x, y)


def _pictures(meadow: Picture) -> None:
    title = _pond(DAY, "w", meadow, full=False).oval(226, 148, 26, 10, "l").oval(228, 150, 22, 7, "k")
    title.stand(_duck(), 84, 160).stand(figures.dib().mirrored(), 258, 152).save("pictures/title")

    cold = _pond(NIGHT, "#34406C", _meadow("#28485C", "#1E3848", "m", "t"), full=True)
    _afloat(cold, figures.dib(sink=1, spoon=None), 160, 122)
    cold.put(Picture(WIDTH, 180, "#14184078")).oval(200, 14, 20, 20, "c").save("pictures/plug")

    warm = _pond(SUNSET, "#FFE0C0", _meadow("#B89888", "#788870", "c", "o"), full=True)
    glad = figures.crab(home=figures.teacup().upended(), claw=(46, 18), gape=4).cut(4, 0, 62, 48)
    _afloat(warm, glad.mirrored(), 196, 120)
    _afloat(warm, figures.dib(blink=True), 138, 119)
    warm.stand(load("figures/nan").cut(0, 0, 24, 24), 104, 108)
    warm.stand(load("figures/mayor").cut(0, 0, 24, 24).mirrored(), 240, 110)
    for x, y, name in ((92, 130, "wiggle"), (112, 126, "squiggle"), (160, 128, "gerald")):
        warm.stand(edged(ITEMS[name]), x, y)
    warm.save("pictures/teacup")


def bake() -> None:
    meadow = _meadow("#98D4A4", "#70BC84", "w", "y")
    backdrops = {
        "sky": _sky(DAY, "w"),
        "meadow": meadow,
        "burrow": _burrow(),
        "grotto": _grotto(),
        "larder": _larder(),
        "sewer": _sewer(),
        "pipework": _pipework(),
        "washroom": _washroom(),
    }
    for name, picture in backdrops.items():
        picture.save(f"backdrops/{name}")
    entries = ""
    for number, (name, draw) in enumerate(PROPS.items()):
        (prop := draw()).save(f"props/{name}")
        image = f'<image source="../art/props/{name}.png" width="{prop.width}" height="{prop.height}"/>'
        entries += f' <tile id="{number}">{image}</tile>\n'
    save_for_tiled(
        "props.tsx",
        f'<tileset version="1.10" name="props" tilewidth="240" tileheight="96" tilecount="{len(PROPS)}" '
        f'columns="0">\n{entries}</tileset>\n',
    )
    _pictures(meadow)
