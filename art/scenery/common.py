"""Props that several places share."""

from art.scenery.buildings import lantern_string
from art.scenery.place import Prop
from art.shapes import along

_ROPE = "M-310 -150 Q0 -10 310 -150"
_FLAMES = tuple((x, y + 18, 80) for _, x, y, _, _ in list(along(_ROPE, 11))[1:-1:2])

GLOW = Prop("glow", 192, 192, lambda s: s.glow(0, -96, 96, "#FF6428", 0.42, None), cut=False)
LANTERNS = Prop("lanterns", 624, 154, lambda s: lantern_string(s, _ROPE, 9), _FLAMES)
