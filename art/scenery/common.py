"""Props that several places share."""

from random import Random

from art.palette import INK, RED, mix
from art.paper import Sheet
from art.scenery.buildings import lantern_string
from art.scenery.place import Prop
from art.shapes import along, box, brush, flower

_ROPE = "M-310 -150 Q0 -10 310 -150"
_FLAMES = tuple((x, y + 18, 80) for _, x, y, _, _ in list(along(_ROPE, 11))[1:-1:2])

GLOW = Prop("glow", 192, 192, lambda s: s.glow(0, -96, 96, "#FF6428", 0.42, None), cut=False)
LANTERNS = Prop("lanterns", 624, 154, lambda s: lantern_string(s, _ROPE, 9), _FLAMES)


def _tracks(s: Sheet) -> None:
    for i in range(8):
        s.fill(flower(9 if i % 2 else -9, -12 - i * 24, 8, 5), "#A8F0C0D0")


TRACKS = Prop("tracks", 40, 192, _tracks, cut=False)
"""A gecko's, up a wall that can be climbed."""


def screen(light: str, dark: str) -> Prop:
    """Dry stalks, pale and half snapped, so that they ask to be hit."""

    def draw(s: Sheet) -> None:
        rng = Random(3)
        for x in (-18, 18, -9, 9, 0):
            kink, y = rng.uniform(-5, 5), rng.uniform(-80, -50)
            for stalk in (f"M{x} 0 L{x + kink} {y + 3}", f"M{x + kink * 1.6} {y - 3} L{x} -128"):
                s.fill(brush(stalk, 10, 10, 7), INK)
                s.fill(brush(stalk, 7, 7, 4), mix(light, dark, abs(x) / 24))
        for y in (-108, -26):
            s.fill(box(-23, y, 46, 6, 2), RED, lift=1)

    return Prop("screen", 52, 128, draw)
