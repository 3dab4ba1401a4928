"""What stays on screen in a level: the hero's `panel`, the `bosses`' bars, and the rest in `layout`."""

from kithway.draw.hud.layout import Hud
from kithway.draw.hud.panel import potion_at_hand

__all__ = ["Hud", "potion_at_hand"]
