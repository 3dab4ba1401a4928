"""Sixty ticks a second, however fast or slowly frames are drawn."""

from kithway.world.units import TICK

MOST_TICKS_A_FRAME = 15


class Pace:
    def __init__(self) -> None:
        self.next_tick = 0.0
        """When the next tick is due."""
        self._has_begun = False

    def due(self, now: float) -> int:
        """How many ticks to run now. After a long stall, such as a dragged window, the rest are dropped."""
        if not self._has_begun:
            self.next_tick, self._has_begun = now, True
        ticks = max(0, int((now - self.next_tick) // TICK) + 1)
        self.next_tick += ticks * TICK
        return min(ticks, MOST_TICKS_A_FRAME)
