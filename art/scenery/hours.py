"""Willow Bend's backdrop at other hours than dusk."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from art.palette import rgb
from art.paper import Sheet
from art.scenery import landscape
from art.scenery.place import Layer

_DAYLIGHT = ("#24404C", "#3C6C6C", "#74A098", "#A8D0C8", "#F4F8E8")


def morning_sky(s: Sheet) -> None:
    landscape.wash(s, 400, "#386C94", "#78A0B4", "#E8C0B8", "#FFD8B0", "#FFF0C8", at=[0, 0.26, 0.56, 0.78, 1])
    s.glow(760, 280, 430, "#FFD8A0", 0.6)
    landscape.disc(s, 760, 272, 52, "#FF8860", "#F86048", "#FFF0D0")
    landscape.cloud(s, 540, 168, 0.9, "#FFE8D8", "#E8B0B0", True)
    landscape.cloud(s, 980, 132, 0.7, "#FFE8D8", "#D8B0BC")
    landscape.cloud(s, 190, 104, 0.7, "#E8D8D8", "#A8A8C0")
    landscape.birds(s, 850, 196, "#686488")
    landscape.vignette(s, "#284068", 0.3)


def day_sky(s: Sheet) -> None:
    landscape.wash(s, 400, "#2C78B4", "#60A8D0", "#B0DCE0", "#F0F8E0", at=[0, 0.3, 0.68, 1])
    s.glow(700, 70, 320, "#FFF4C8", 0.5)
    landscape.disc(s, 700, 70, 36, "#FFFEF0", "#FFF4C0", "#FFFFFF")
    for x, y, k, flip in ((430, 170, 1.2, False), (930, 150, 0.9, True), (150, 100, 0.7, True)):
        landscape.cloud(s, x, y, k, "#FFFFFF", "#C0DCEC", flip)
    landscape.cloud(s, 1140, 84, 0.7, "#F0F8FC", "#A8CCE4")
    landscape.vignette(s, "#1C4878", 0.25)


def night_sky(s: Sheet) -> None:
    landscape.wash(s, 420, "#0A0E2C", "#1C2050", "#584088", "#E0789C", at=[0, 0.3, 0.62, 1])
    landscape.stars(s, 200, 260, "#FFF0CCC0")
    s.glow(860, 84, 260, "#8080D0", 0.4)
    landscape.disc(s, 860, 84, 40, "#FCFAE0", "#E8DCC0", "#D8D8F8")
    landscape.cloud(s, 800, 128, 0.7, "#7C74A8", "#44447C", True)
    landscape.cloud(s, 300, 116, 0.8, "#44447C", "#2C2C60")


@dataclass(frozen=True)
class Daylit(Layer):
    """A layer drawn for dusk, and cut again from paper of the same lightness in the colours of noon."""

    def picture(self) -> Sheet:
        return _recoloured(super().picture(), _DAYLIGHT)


def _recoloured(picture: Sheet, inks: Sequence[str]) -> Sheet:
    pixels = picture.pixels().astype(np.float32)
    lightness = pixels[..., :3] @ (0.3, 0.59, 0.11)
    for channel, levels in enumerate(zip(*map(rgb, inks), strict=True)):
        pixels[..., channel] = np.interp(lightness, np.linspace(40, 225, len(inks)), levels)
    return Sheet.from_pixels(pixels)
