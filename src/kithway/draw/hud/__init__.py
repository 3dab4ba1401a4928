"""What stays on screen in a level: the hero's `panel` with its `gauges`, the `bosses`' bars, and `layout`."""

from kithway.draw.hud.layout import Hud
from kithway.draw.hud.panel import potion_at_hand

__all__ = ["Hud", "potion_at_hand"]
