"""What stays on screen in a level: the hero's `panel` with its `gauges`, and the `bosses`' bars.

`layout` places them, and `trails` is the part of a bar that was just lost.
"""

from kithway.draw.hud.layout import Hud
from kithway.draw.hud.panel import potion_at_hand

__all__ = ["Hud", "potion_at_hand"]
