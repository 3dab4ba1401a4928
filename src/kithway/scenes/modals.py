"""What lies over a scene and holds it still: a pause menu, a bag, a conversation."""

from bisect import insort
from collections.abc import Iterator
from typing import Generic, TypeVar


class Modal:
    rank = 0
    """A modal stays above those of lower rank, whichever opened first."""
    dismissible = True
    """Whether the player may back out of it."""

    def update(self, seconds: float) -> None:
        """Called once a frame while this is the top modal."""

    def closed(self) -> None:
        """Called once, when it is closed or its scene ends."""


M = TypeVar("M", bound=Modal)


class ModalStack(Generic[M]):
    """Iterates from the bottom up, which is the order to draw in."""

    def __init__(self) -> None:
        self._open: list[M] = []

    def __iter__(self) -> Iterator[M]:
        return iter(tuple(self._open))

    def __len__(self) -> int:
        return len(self._open)

    @property
    def top(self) -> M | None:
        return self._open[-1] if self._open else None

    def open(self, modal: M) -> None:
        if modal not in self._open:
            insort(self._open, modal, key=lambda each: each.rank)

    def close(self, modal: M) -> None:
        if modal in self._open:
            self._open.remove(modal)
            modal.closed()

    def dismiss(self) -> bool:
        """Close the top modal if the player may, and say whether one closed."""
        top = self.top
        if top is None or not top.dismissible:
            return False
        self.close(top)
        return True

    def clear(self) -> None:
        while self._open:
            self.close(self._open[-1])
