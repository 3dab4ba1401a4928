"""How long the explorer may go on."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

OBJECTS_BETWEEN_COLLECTIONS = 400_000


class OutOfTime(Exception):
    """Unwinds whatever is being tried. What was decided before it stands."""


class Budget:
    def __init__(self, seconds: float, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._ends = clock() + seconds

    def at_most(self, seconds: float) -> "Budget":
        return Budget(min(seconds, self._ends - self._clock()), self._clock)

    def share(self, parts: int) -> "Budget":
        """One of so many equal parts of the time that is left."""
        return Budget((self._ends - self._clock()) / parts, self._clock)

    @property
    def is_spent(self) -> bool:
        return self._clock() >= self._ends

    def check(self) -> None:
        if self.is_spent:
            raise OutOfTime


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """At its usual rate, Python's collector spends a sixth of the time scanning a large game's moves."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
