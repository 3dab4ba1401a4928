"""Which widget the focus goes to when a direction is pressed."""

from collections.abc import Iterable

from pygame import Rect

from kithway.desktop.devices.controls import Intent
from kithway.desktop.widgets.widget import Widget

DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}


def towards(start: Rect, direction: Intent, widgets: Iterable[Widget]) -> Widget | None:
    """The nearest that lies wholly that way. One that is straight ahead wins over one to the side."""
    dx, dy = DIRECTIONS[direction]
    best, least = None, (float("inf"), 0.0)
    for widget in widgets:
        box = widget.box
        gap_x = max(box.left - start.right, start.left - box.right)
        gap_y = max(box.top - start.bottom, start.top - box.bottom)
        ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if ahead >= 0 and dx * (box.centerx - start.centerx) + dy * (box.centery - start.centery) > 0:
            drift = abs(box.centery - start.centery) if dx else abs(box.centerx - start.centerx)
            cost = (ahead + (3 * aside + 40 if aside >= 0 else 0), drift)
            if cost < least:
                best, least = widget, cost
    return best
