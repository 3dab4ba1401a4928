"""The lights that drift through a level. Where each one is depends only on the time and the camera."""

from math import sin
from random import Random

from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.draw.paint import glow, mix, place

_COUNT = 26
_BRIGHTNESSES = 8


class Motes:
    def __init__(self, colour: str, unit: float) -> None:
        self._unit = unit
        self._pictures = [_mote(colour, unit, (step + 1) / _BRIGHTNESSES) for step in range(_BRIGHTNESSES)]
        random = Random(colour).random
        self._seeds = [(random(), random(), random()) for _ in range(_COUNT)]

    def draw(self, surface: Surface, lens: Lens, seconds: float) -> None:
        unit, margin = self._unit, self._pictures[-1].width
        width, height = lens.width + margin, lens.height + margin
        blits = []
        for across, down, depth in self._seeds:
            phase, parallax = 40 * across, 0.7 + 0.5 * depth
            x = across * width + unit * (9 * seconds + 26 * sin(0.5 * seconds + phase)) - lens.left * parallax
            y = down * height + unit * (16 * sin(0.7 * seconds + phase) - 6 * seconds) - lens.top * parallax
            brightness = (1 + sin((0.8 + depth) * seconds + phase)) / 2
            picture = self._pictures[int(brightness * (_BRIGHTNESSES - 0.01))]
            blits.append((picture, (x % width - margin, y % height - margin)))
        surface.fblits(blits)


def _mote(colour: str, unit: float, brightness: float) -> Surface:
    picture = glow(max(2, round(14 * unit)), colour, 0.6 * brightness)
    core = glow(max(1, round(4 * unit)), mix(colour, "#FFFFFF", 0.6), brightness)
    for _ in range(3):
        place(picture, core, picture.get_rect().center, "center")
    return picture
