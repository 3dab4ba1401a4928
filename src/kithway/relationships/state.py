"""What changes in play, as plain data, and the happenings that report each change."""

from dataclasses import dataclass, field

from pydantic import JsonValue

from kithway.stages import Stage

Pair = tuple[str, str]
"""Two different character ids, sorted."""


def pair_key(pair: Pair) -> str:
    return f"{pair[0]}|{pair[1]}"


@dataclass(frozen=True, slots=True)
class Record:
    """A line of a pair's history: a milestone, or else a stage entered."""

    at: float
    milestone: str | None = None
    stage: Stage | None = None


@dataclass(slots=True)
class Bond:
    """All that belongs to one pair. It refers to nothing else, so it can be stored by itself."""

    pair: Pair
    stage: Stage = Stage.STRANGER
    affinity: int = 0
    """As of the last change. Decay since then is derived: read a `Standing`."""
    milestones: list[str] = field(default_factory=list)
    history: list[Record] = field(default_factory=list)
    done: dict[str, float] = field(default_factory=dict)
    """When this pair last did each event. Once-only and cooldowns follow from it."""
    last_event_at: float | None = None
    decayed_days: int = 0
    """The days of decay since `last_event_at` that `affinity` already includes."""


@dataclass(frozen=True, slots=True)
class Pending:
    """The follow-up that must be answered before anything else."""

    event: str
    pair: Pair


@dataclass(slots=True)
class RelationshipState:
    hours: float = 0.0
    """Since 6:00 on the first day."""
    bonds: dict[str, Bond] = field(default_factory=dict)
    """By `pair_key`. A pair that is not here is as it started."""
    flags: list[str] = field(default_factory=list)
    done: dict[str, int] = field(default_factory=dict)
    """How often each event was done, with anyone."""
    pending: Pending | None = None
    memory: dict[str, dict[str, JsonValue]] = field(default_factory=dict)
    """Each plugin's own data, by its name."""
    counters: dict[str, dict[str, int]] = field(default_factory=dict)
    """The variables and other plain numbers, by kind and name. One that is not here is as it started."""


class Happening:
    """Something that a call did. It holds ids and numbers, and is worded at display."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Chose(Happening):
    event: str
    choice: int
    pair: Pair


@dataclass(frozen=True, slots=True)
class AffinityChanged(Happening):
    pair: Pair
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class MilestoneReached(Happening):
    pair: Pair
    milestone: str


@dataclass(frozen=True, slots=True)
class StageChanged(Happening):
    """One step. A leap over several stages reports each."""

    pair: Pair
    old: Stage
    new: Stage


@dataclass(frozen=True, slots=True)
class CounterChanged(Happening):
    """A variable, or another plain number, has a new value."""

    kind: str
    name: str
    old: int
    new: int


@dataclass(frozen=True, slots=True)
class AchievementEarned(Happening):
    achievement: str


@dataclass(frozen=True, slots=True)
class EndingReached(Happening):
    event: str


@dataclass(frozen=True, slots=True)
class DayStarted(Happening):
    day: int
