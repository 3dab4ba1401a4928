"""The interface's small pictures for a pixel-art game. Each is five rows of five pixels."""

from pygame import Surface

from kithway.draw.interface.icons import Icon
from kithway.draw.paint import clear

SIDE = 5

BITMAPS: dict[Icon, str] = {
    "heart": ".#.#. ##### ##### .###. ..#..",
    "star": "..#.. ##### .###. .###. ##.##",
    "sparkle": "..#.. ..#.. ##.## ..#.. ..#..",
    "lock": ".###. .#.#. ##### ##.## #####",
    "tick": "..... ....# ...## #.##. .##..",
    "cross": "#...# .#.#. ..#.. .#.#. #...#",
    "left": "...#. ..##. .###. ..##. ...#.",
    "right": ".#... .##.. .###. .##.. .#...",
    "up": "..... ..#.. .###. ##### .....",
    "down": "..... ##### .###. ..#.. .....",
    "box": "##### #...# ##### ##.## #####",
    "bag": ".###. ..#.. .###. ##### #####",
    "sword": "...## #.### .###. .##.. #..#.",
    "potion": ".###. ..#.. .#.#. ##### .###.",
    "sun": "#.#.# .###. ##### .###. #.#.#",
    "moon": ".##.. ##... ##... ###.# .###.",
    "speech": "##### ##### ##### ##### .#...",
    "cloud": "..... .##.. ####. ##### .....",
    "flag": "####. ##### ####. #.... #....",
    "skull": "##### #.#.# ##### .###. .#.#.",
    "anger": ".#.#. ##.## ..... ##.## .#.#.",
    "warning": "..#.. ..#.. ..#.. ..... ..#..",
}
HEART = ".##.##. ####### ####### .#####. ..###.. ...#..."


def draw_bitmap(rows: str, pixel: int, colour: str) -> Surface:
    lines = rows.split()
    picture = clear((len(lines[0]) * pixel, len(lines) * pixel))
    for y, line in enumerate(lines):
        for x in (x for x, mark in enumerate(line) if mark == "#"):
            picture.fill(colour, (x * pixel, y * pixel, pixel, pixel))
    return picture
