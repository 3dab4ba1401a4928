"""The world's only source of randomness."""

from dataclasses import dataclass

_MASK = 0xFFFFFFFF


@dataclass(slots=True)
class Chance:
    """A counter passed through an integer hash. Its whole state is one number, which a save can hold."""

    state: int = 0

    def fraction(self) -> float:
        """The next number, from 0 up to but not including 1."""
        mixed = self.state = (self.state + 0x9E3779B9) & _MASK
        mixed = ((mixed ^ (mixed >> 16)) * 0x85EBCA6B) & _MASK
        mixed = ((mixed ^ (mixed >> 13)) * 0xC2B2AE35) & _MASK
        return (mixed ^ (mixed >> 16)) / (_MASK + 1)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability
