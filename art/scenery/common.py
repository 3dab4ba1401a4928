"""Props that several places share."""

from art.paper import Sheet
from art.scenery.buildings import lantern_string
from art.scenery.place import Prop
from art.shapes import along, flower

_ROPE = "M-310 -150 Q0 -10 310 -150"
_FLAMES = tuple((x, y + 18, 80) for _, x, y, _, _ in list(along(_ROPE, 11))[1:-1:2])

GLOW = Prop("glow", 192, 192, lambda s: s.glow(0, -96, 96, "#FF6428", 0.42, None), cut=False)
LANTERNS = Prop("lanterns", 624, 154, lambda s: lantern_string(s, _ROPE, 9), _FLAMES)


def _tracks(s: Sheet) -> None:
    for i in range(8):
        s.fill(flower(9 if i % 2 else -9, -12 - i * 24, 8, 5), "#A8F0C0D0")


TRACKS = Prop("tracks", 40, 192, _tracks, cut=False)
"""A gecko's, up a wall that can be climbed."""
