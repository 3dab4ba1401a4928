"""The pale part of a bar, which shows what was just lost and then drains away."""

from dataclasses import dataclass

_PAUSE = 0.45
_DRAIN = 0.6
"""Of a whole bar, each second."""


@dataclass(slots=True)
class Trail:
    share: float = 0
    _target: float = 0
    _waits: float = 0

    def behind(self, share: float) -> float:
        if share < self._target:
            self._waits = _PAUSE
        self._target, self.share = share, max(self.share, share)
        return self.share

    def advance(self, seconds: float) -> None:
        self._waits -= seconds
        if self._waits <= 0:
            self.share = max(self._target, self.share - _DRAIN * seconds)
