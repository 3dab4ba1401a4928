"""Skills and statuses, as authors write them. A skill has any of the effects below, all at once."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from kithway.assets import Look, SoundPath
from kithway.schema import (
    Counts,
    Definition,
    Extension,
    Id,
    Many,
    MonsterId,
    Seconds,
    SkillId,
    StatusId,
    Text,
)
from kithway.world.combat.attributes import Attributes
from kithway.world.tuning import Distance, Fraction, Speed, Whole
from kithway.world.units import TICK, ticks

Interval = Annotated[float, Field(ge=TICK, le=3600)]

SWING_SECONDS = 0.1
"""How long the last hit of a strike or an area can connect."""

VARIANTS = ("next", "up", "air", "down")
"""The keys of a skill that name another to be used in its place."""


class Status(Definition):
    id: Id
    name: Text
    description: Text = ""
    icon: Look | None = None
    color: str = Field(default="#FFFFFF", pattern=r"^#[0-9A-Fa-f]{6}$")
    seconds: Seconds = 4
    """Applying it again starts this anew."""
    max_stacks: int = Field(default=1, ge=1, le=99)
    interval: Interval = 1
    damage: Whole = 0
    """At each interval, for each stack. Defence does not lessen it."""
    heal: Whole = 0
    stuns: bool = False
    bonus: Attributes = Field(default_factory=Attributes)
    """For each stack, while it lasts."""


class Harm(Definition):
    """What the effects that do damage share."""

    factor: float = Field(default=1, ge=0, le=1000)
    knockback: float = Field(default=180, ge=-5000, le=5000)
    """The speed at which the target is thrown back."""
    status: Many[StatusId] = ()
    status_chance: Fraction = 1
    sprite: Look | None = None


class Repeating(Harm):
    hits: int = Field(default=1, ge=1, le=99)
    """Each hit lands on each target once."""
    interval: Interval = 0.12

    @property
    def lasts(self) -> int:
        return (self.hits - 1) * ticks(self.interval) + min(ticks(SWING_SECONDS), ticks(self.interval))


class Strike(Repeating):
    """An arc in front of the caster, which moves with them."""

    reach: Distance = 70
    """From the edge of the caster's body."""
    height: Distance | None = None
    """From the ground. Default: a quarter more than the caster's."""
    around: bool = False
    """Behind as well."""


class Shoot(Harm):
    """Projectiles, which walls stop."""

    speed: Speed = 520
    range: Distance = 480
    size: Distance = 20
    count: int = Field(default=1, ge=1, le=99)
    spread: float = Field(default=0.15, ge=0, le=10)
    """The pixels between neighbours in a fan, for each pixel flown."""
    pierce: int = Field(default=0, ge=0, le=99)
    """How many targets it passes through."""
    aim: bool = True
    """Fly at the nearest enemy in front, and not straight ahead."""


class Area(Repeating):
    """A box on the ground, which stays where it is put."""

    width: Distance = 240
    height: Distance = 140
    ahead: Distance = 0
    """How far in front of the caster its middle is."""
    aim: bool = False
    """Put it under the nearest enemy in front, if one is within `ahead`."""
    delay: Seconds = 0
    """How long it is only a warning."""


class Dash(Definition):
    """Carries the caster forwards. A strike in the same skill lasts all the way."""

    speed: Speed = 700
    seconds: Seconds = 0.25
    invulnerable: bool = False


class Skill(Definition):
    id: Id
    name: Text = ""
    description: Text = ""
    icon: Look | None = None
    sound: SoundPath | None = None
    animation: str = "attack"
    cost: Whole = 0
    """In MP. Monsters pay nothing."""
    cooldown: Seconds = 0
    windup: Seconds = 0.1
    recovery: Seconds = 0.2
    mobility: Fraction = 0.35
    """How much of the hero's speed on the ground is left while casting."""
    level: int = Field(default=1, ge=1)
    """The hero's level at which it is learnt."""
    max_rank: int = Field(default=3, ge=1, le=99)
    rank_factor: float = Field(default=0.2, ge=0, le=100)
    """How much each rank after the first adds to its damage and healing."""

    strike: Strike | None = None
    shoot: Shoot | None = None
    area: Area | None = None
    dash: Dash | None = None
    buff: Many[StatusId] = ()
    """Statuses for the caster."""
    heal: Whole = 0
    summon: Counts[MonsterId] = Field(default_factory=dict)
    """Monsters that join a monster who casts it."""
    custom: Extension | None = None
    """Your own effect: a function of the world and the caster."""
    passive: Attributes | None = None
    """Makes it a passive skill, which adds this for each rank."""

    next: SkillId | None = None
    """The next link of a chain. The hero uses it by pressing again in time, and a monster always does."""
    up: SkillId | None = None
    """What the key uses while up is held. It is aimed upwards."""
    air: SkillId | None = None
    """What the key uses in the air."""
    down: SkillId | None = None
    """What the key uses in the air while down is held. It is aimed downwards, and a hit bounces the hero."""

    @model_validator(mode="after")
    def _is_active_or_passive(self) -> Self:
        effects = ("strike", "shoot", "area", "dash", "buff", "heal", "summon", "custom")
        if any(getattr(self, effect) for effect in effects) == (self.passive is not None):
            raise ValueError(
                f"a skill needs either passive, or some of: {', '.join(effects)}; "
                'write "shoot: {}" for an effect with its defaults'
            )
        return self

    @cached_property
    def active_ticks(self) -> int:
        """How long the caster is busy between the wind-up and the recovery."""
        return max(1, self.strike.lasts if self.strike else 0, ticks(self.dash.seconds) if self.dash else 0)

    @cached_property
    def range(self) -> float | None:
        """The widest gap between two bodies across which it can hit; None if it does no damage."""
        ranges: list[float] = []
        if self.strike:
            ranges.append(self.strike.reach + (self.dash.speed * self.dash.seconds if self.dash else 0))
        if self.shoot:
            ranges.append(self.shoot.range)
        if self.area:
            ranges.append(self.area.ahead + self.area.width / 4)
        return max(ranges, default=None)

    @cached_property
    def variants(self) -> dict[str, str]:
        """The skills that it names as `next`, `up`, `air` and `down`, by those keys."""
        return {key: name for key in VARIANTS if (name := getattr(self, key))}

    def strength_at(self, rank: int) -> float:
        return 1 + self.rank_factor * (rank - 1)
