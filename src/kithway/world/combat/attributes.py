"""The numbers that describe a fighter. Roles, levels, gear, passives and statuses all add to them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated

from pydantic import Field

from kithway.schema import Definition

Amount = Annotated[float, Field(ge=-1e9, le=1e9)]


class Attributes(Definition):
    hp: Amount = 0
    mp: Amount = 0
    strength: Amount = 0
    defence: Amount = 0
    critical: Amount = 0
    """The chance of a critical hit, in percent."""
    speed: Amount = 0
    """How much faster than normal it moves, in percent."""
    weapon: Amount = 0
    """Damage before strength is added."""
    penetration: Amount = 0
    """How much of a target's defence is ignored."""
    life_steal: Amount = 0
    """The percentage of damage dealt that comes back as HP."""
    thorns: Amount = 0
    """The percentage of damage taken that is dealt back."""
    mp_per_second: Amount = 0

    def given(self) -> dict[str, float]:
        """The attributes that are not zero."""
        return self._given

    @cached_property
    def _given(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in ATTRIBUTES if getattr(self, name)}


@dataclass(frozen=True, slots=True)
class Stats:
    """A fighter's attributes, all added up."""

    hp: float = 0
    mp: float = 0
    strength: float = 0
    defence: float = 0
    critical: float = 0
    speed: float = 0
    weapon: float = 0
    penetration: float = 0
    life_steal: float = 0
    thorns: float = 0
    mp_per_second: float = 0

    @property
    def max_hp(self) -> int:
        return max(1, int(self.hp))

    @property
    def max_mp(self) -> float:
        return float(max(0, int(self.mp)))

    @property
    def pace(self) -> float:
        """What walking speed is multiplied by."""
        return max(0.0, 1 + self.speed / 100)

    def plus(self, bonus: Attributes | Mapping[str, float], times: float = 1) -> "Stats":
        amounts = bonus.given() if isinstance(bonus, Attributes) else bonus
        if not amounts:
            return self
        return Stats(*(getattr(self, name) + amounts.get(name, 0) * times for name in ATTRIBUTES))


ATTRIBUTES = tuple(field.name for field in fields(Stats))
