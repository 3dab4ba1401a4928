"""How one pair's affinity and stage move. Time is always an argument."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Literal

from kithway.logic.counters import MAX_AFFINITY
from kithway.relationships.calendar import DAY
from kithway.relationships.people import Decay
from kithway.relationships.state import (
    AffinityChanged,
    Bond,
    Happening,
    MilestoneReached,
    Pair,
    Record,
    StageChanged,
)
from kithway.stages import Stage


@dataclass(frozen=True, slots=True)
class Standing:
    """A pair at one moment, with decay applied."""

    pair: Pair
    stage: Stage
    affinity: int
    milestones: tuple[str, ...]
    traits: frozenset[str]
    threshold: int
    next_threshold: int | None
    missing_milestones: tuple[str, ...]
    """Those that the next stage still needs."""

    @property
    def parties(self) -> Pair:
        """Another name for `pair`."""
        return self.pair

    @property
    def progress(self) -> float:
        """From 0 at this stage's threshold to 1 at the next one's."""
        if self.next_threshold is None or self.affinity >= self.next_threshold:
            return 1.0
        if self.affinity <= self.threshold:
            return 0.0
        return (self.affinity - self.threshold) / (self.next_threshold - self.threshold)


@dataclass(frozen=True, slots=True)
class Ailment:
    """Something in a pair's stored state that play under these rules would not have left there."""

    code: Literal["affinity_out_of_range", "overdue_promotion", "unearned_stage"]
    message: str


@dataclass(frozen=True, slots=True)
class Ladder:
    """The rules as they apply to one pair. `thresholds` and `milestones` are indexed by stage."""

    pair: Pair
    base_affinity: int
    thresholds: tuple[int, ...]
    milestones: tuple[tuple[str, ...], ...]
    traits: frozenset[str]
    factors: Mapping[str, Fraction]
    decay: Decay | None

    def scaled(self, points: int, tags: Iterable[str]) -> int:
        """A gain after the pair's traits. A loss is not scaled."""
        if points <= 0 or not self.factors:
            return points
        exact = Fraction(points)
        for tag in set(tags):
            exact *= self.factors.get(tag, 1)
        return floor(exact)

    def earned(self, stage: Stage, affinity: int, milestones: Collection[str]) -> Stage:
        """The stage to which a pair rises from this one."""
        while stage < Stage.SOULMATE and affinity >= self.thresholds[stage + 1]:
            if not all(needed in milestones for needed in self.milestones[stage + 1]):
                break
            stage = Stage(stage + 1)
        return stage

    def start(self) -> Bond:
        bond = Bond(self.pair, affinity=self.base_affinity)
        self.promote(bond, 0.0)
        return bond

    def days_of_decay(self, bond: Bond, now: float) -> int:
        if self.decay is None or bond.last_event_at is None:
            return bond.decayed_days
        return max(bond.decayed_days, int((now - bond.last_event_at) // DAY) - self.decay.grace_days)

    def affinity(self, bond: Bond, now: float) -> int:
        if self.decay is None:
            return bond.affinity
        lost = (self.days_of_decay(bond, now) - bond.decayed_days) * self.decay.points_per_day
        return max(bond.affinity - lost, min(bond.affinity, self.thresholds[bond.stage]))

    def standing(self, bond: Bond, now: float) -> Standing:
        top = bond.stage == Stage.SOULMATE
        needed = () if top else self.milestones[bond.stage + 1]
        return Standing(
            self.pair,
            bond.stage,
            self.affinity(bond, now),
            tuple(bond.milestones),
            self.traits,
            self.thresholds[bond.stage],
            None if top else self.thresholds[bond.stage + 1],
            tuple(milestone for milestone in needed if milestone not in bond.milestones),
        )

    def change(self, bond: Bond, points: int, milestones: Iterable[str], now: float) -> list[Happening]:
        """Take the decay that is due, add points that are already scaled, and promote."""
        old = self.affinity(bond, now)
        bond.decayed_days = self.days_of_decay(bond, now)
        bond.affinity = clamp(old + points)
        happenings: list[Happening] = []
        if bond.affinity != old:
            happenings.append(AffinityChanged(self.pair, old, bond.affinity))
        for milestone in milestones:
            if milestone not in bond.milestones:
                bond.milestones.append(milestone)
                bond.history.append(Record(now, milestone=milestone))
                happenings.append(MilestoneReached(self.pair, milestone))
        return happenings + self.promote(bond, now)

    def promote(self, bond: Bond, now: float) -> list[Happening]:
        old, bond.stage = bond.stage, self.earned(bond.stage, bond.affinity, bond.milestones)
        entered = [Stage(number) for number in range(old + 1, bond.stage + 1)]
        bond.history += [Record(now, stage=stage) for stage in entered]
        return [StageChanged(self.pair, Stage(stage - 1), stage) for stage in entered]

    def diagnose(self, bond: Bond, now: float) -> list[Ailment]:
        found = []
        if bond.affinity != clamp(bond.affinity):
            message = f"affinity is {bond.affinity}, outside 0 to {MAX_AFFINITY}"
            found.append(Ailment("affinity_out_of_range", message))
        due = self.earned(bond.stage, self.affinity(bond, now), bond.milestones)
        if due != bond.stage:
            found.append(
                Ailment("overdue_promotion", f"the pair is {bond.stage.name} but has earned {due.name}")
            )
        # Low affinity proves nothing, since it may have been lost after the promotion.
        needed = [name for names in self.milestones[: bond.stage + 1] for name in names]
        if missing := [name for name in dict.fromkeys(needed) if name not in bond.milestones]:
            found.append(
                Ailment("unearned_stage", f"the pair is {bond.stage.name} without {', '.join(missing)}")
            )
        elif bond.stage and all(record.stage != bond.stage for record in bond.history):
            found.append(Ailment("unearned_stage", f"no promotion to {bond.stage.name} is on record"))
        return found


def clamp(affinity: int) -> int:
    return max(0, min(MAX_AFFINITY, affinity))
