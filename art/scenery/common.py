"""Props that several places share."""

from math import pi, sin

from art.paper import Sheet
from art.scenery.buildings import lantern_string
from art.scenery.place import Prop
from art.shapes import along, flower, spiral

_ROPE = "M-310 -150 Q0 -10 310 -150"
_FLAMES = tuple((x, y + 18, 80) for _, x, y, _, _ in list(along(_ROPE, 11))[1:-1:2])

GLOW = Prop("glow", 192, 192, lambda s: s.glow(0, -96, 96, "#FF6428", 0.42, None), cut=False)
LANTERNS = Prop("lanterns", 624, 154, lambda s: lantern_string(s, _ROPE, 9), _FLAMES)


def _tracks(s: Sheet) -> None:
    for i in range(8):
        s.fill(flower(9 if i % 2 else -9, -12 - i * 24, 8, 5), "#A8F0C0D0")


TRACKS = Prop("tracks", 40, 192, _tracks, cut=False)
"""A gecko's, up a wall that can be climbed."""


def _pennant(s: Sheet, phase: float) -> None:
    s.line("M-30 0 L-30 -186", "#54402C", 5)
    a, b = (7 * sin(2 * pi * phase + lag) for lag in (0, 2))
    s.fill(f"M-28 -182 Q4 {a - 180} 42 {b - 158} Q4 {a - 146} -28 -134Z", "#D8402C")
    s.line(spiral(-10, a / 3 - 159, 9), "#FFF0CC", 1.8)


def _pennant_up(s: Sheet, phase: float) -> None:
    s.line("M0 0 L0 -112", "#8C6C44", 5)
    a, b = (4 * sin(2 * pi * phase + lag) for lag in (0, 2))
    s.fill(f"M-32 -108 Q{a - 18} -150 {b} -190 Q{a + 18} -150 32 -108Z", "#D8402C")
    s.line("M0 -116 L0 -152 M-11 -138 L0 -153 L11 -138", "#FFF0CC", 4)


PENNANT = Prop("pennant", 96, 194, motion=_pennant)
PENNANT_UP = Prop("pennant_up", 72, 194, motion=_pennant_up)
