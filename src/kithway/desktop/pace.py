"""Sixty ticks a second, however fast or slowly frames are drawn."""

from kithway.world.units import TICK

MOST_TICKS_A_FRAME = 15


class Pace:
    def __init__(self, now: float) -> None:
        self._next = now

    def wait(self, now: float) -> float:
        """Seconds until the next tick is due."""
        return max(0.0, self._next - now)

    def due(self, now: float) -> int:
        """How many ticks to run now. After a long stall, such as a dragged window, the rest are dropped."""
        ticks = int((now - self._next) // TICK) + 1
        self._next += ticks * TICK
        return min(ticks, MOST_TICKS_A_FRAME)
