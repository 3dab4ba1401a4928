"""Faces for the dialogue, 32 px square."""

from art.plughole.figures import plug
from art.plughole.pixels import Picture


def _eye(picture: Picture, x: int, y: int, side: int, mood: str, lid: str) -> None:
    if mood == "glad":
        picture.oval(x, y, side, side, lid).arc((x, y + 2, side, side), 200, 340, "k", 2)
        return
    pupil = 2 if mood == "shocked" else side // 2 + 1
    left, top = x + (side - pupil + 1) // 2, y + (side - pupil + 1) // 2
    picture.oval(x, y, side, side, "w").oval(left, top, pupil, pupil, "k")
    if mood != "shocked":
        picture.dots("w", (left + 1, top + 1))
    if mood in ("sad", "cross"):
        inner_is_low = (mood == "cross") == (x < 16)
        lows = (y, y + 3) if inner_is_low else (y + 3, y)
        picture.shape(lid, (x, y), (x + side - 1, y), (x + side - 1, lows[1]), (x, lows[0]))
        picture.line("k", (x, lows[0]), (x + side - 1, lows[1]))


def _mouth(picture: Picture, x: int, y: int, width: int, mood: str) -> Picture:
    if mood == "shocked":
        return picture.oval(x + width // 2 - 2, y, 5, 5, "R")
    if mood in ("sad", "cross"):
        return picture.arc((x, y + 1, width, 7), 200, 340, "k")
    return picture.arc((x, y - 4, width, 7), 20, 160, "k")


def dib(mood: str) -> Picture:
    picture = Picture(32, 32).ball(5, 24, 23, 16, "oy").ball(2, 9, 28, 18, "Gg").oval(7, 21, 18, 5, "e")
    for x in (4, 17):
        _eye(picture.ball(x, 3, 11, 11, "ge"), x + 2, 5, 8, mood, "e")
    picture.oval(4, 16, 4, 3, "p").oval(24, 16, 4, 3, "p").dots("h", (17, 29))
    return _mouth(picture, 10, 17, 13, mood)


def mayor(mood: str) -> Picture:
    picture = Picture(32, 32).box(2, 26, 28, 6, "v").ball(1, 11, 30, 18, "ht").oval(6, 21, 21, 9, "c")
    picture.box(10, 1, 12, 8, "d").box(11, 1, 2, 6, "m").box(10, 7, 12, 2, "r").box(7, 9, 18, 2, "d")
    for x in (5, 19):
        _eye(picture.oval(x - 1, 10, 10, 9, "t"), x, 11, 7, mood, "h")
    picture.dots("h", (4, 20), (6, 22), (27, 20), (15, 14)).line("y", (7, 28), (12, 31), (20, 31), (25, 28))
    return _mouth(picture, 7, 20, 19, mood)


def nan(mood: str) -> Picture:
    picture = Picture(32, 32).ball(6, 25, 20, 14, "Bb").box(12, 27, 8, 5, "w").ball(11, 1, 10, 7, "lw")
    picture.ball(4, 5, 24, 12, "lw").ball(3, 9, 26, 18, "ro").line("y", (14, 15), (18, 15))
    for x in (6, 18):
        _eye(picture.oval(x - 1, 11, 9, 9, "y"), x, 12, 7, mood, "c")
    return _mouth(picture.box(5, 20, 3, 2, "p").box(24, 20, 3, 2, "p"), 11, 21, 10, mood)


def dawdle(mood: str) -> Picture:
    picture = Picture(32, 32).ball(-9, 10, 26, 26, "Rpw").arc((-3, 16, 14, 14), 120, 60, "R")
    picture.line("c", (17, 16), (14, 7), thick=2).line("c", (23, 16), (26, 7), thick=2)
    picture.box(14, 22, 13, 10, "c").ball(11, 13, 19, 14, "tc").box(13, 27, 15, 3, "u")
    for x in (10, 23):
        _eye(picture, x, 2, 7, mood, "t")
        picture.box(x + 1, 2, 5, 2, "t").box(x, 4, 7, 1, "h")
    return _mouth(picture.box(13, 19, 3, 2, "p"), 17, 20, 9, mood)


def pinch(mood: str) -> Picture:
    picture = Picture(32, 32).put(plug(), -2, -2).ball(2, 18, 28, 18, "Rro")
    for x in (7, 18):
        _eye(picture.box(x + 3, 15, 2, 5, "r"), x, 9, 8, mood, "r")
    return _mouth(picture.ball(-3, 25, 11, 10, "Rro").ball(24, 24, 11, 10, "Rro"), 11, 24, 10, mood)


def bake() -> None:
    moods = {
        dib: ("", "shocked", "glad"),
        mayor: ("", "shocked"),
        nan: ("sad", "glad"),
        dawdle: ("",),
        pinch: ("cross", "sad", "glad"),
    }
    for face, shown in moods.items():
        for mood in shown:
            face(mood).outlined().save(f"faces/{face.__name__}_{mood}".rstrip("_"))
