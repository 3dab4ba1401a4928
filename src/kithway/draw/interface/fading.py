"""Things that come, stay a while and go, on interface time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

FADE_IN, FADE_OUT = 0.15, 0.35
_MOST_WAITING = 40


@dataclass(slots=True)
class Showing(Generic[T]):
    what: T
    seconds: float
    age: float = 0

    @property
    def opacity(self) -> float:
        return max(0, min(1, self.age / FADE_IN, (self.seconds - self.age) / FADE_OUT))


class Turns(Generic[T]):
    """Shows a few at a time, oldest first. The rest wait, and make those on show hurry."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self.showing: list[Showing[T]] = []
        self._waiting: deque[Showing[T]] = deque(maxlen=_MOST_WAITING)

    def add(self, what: T, seconds: float) -> None:
        self._waiting.append(Showing(what, seconds))
        self.advance(0)

    def renew(self, what: T, seconds: float) -> None:
        """Add it, or if it is there already, keep it for longer."""
        for entry in self.entries():
            if entry.what == what:
                entry.age = min(entry.age, FADE_IN)
                return
        self.add(what, seconds)

    def withdraw(self, is_stale: Callable[[T], bool]) -> None:
        self._waiting = deque((e for e in self._waiting if not is_stale(e.what)), _MOST_WAITING)
        self.showing = [entry for entry in self.showing if not is_stale(entry.what)]

    def hold_to(self, at_once: int) -> None:
        """Change how many may show. Any too many go back to the head of the queue."""
        self._at_once = at_once
        while len(self.showing) > at_once:
            self._waiting.appendleft(self.showing.pop())

    def entries(self) -> list[Showing[T]]:
        return [*self.showing, *self._waiting]

    def advance(self, seconds: float) -> None:
        for entry in self.showing:
            entry.age += seconds * (1.5 if self._waiting else 1)
        self.showing = [entry for entry in self.showing if entry.age < entry.seconds]
        while self._waiting and len(self.showing) < self._at_once:
            self.showing.append(self._waiting.popleft())
