"""The one condition language. Events, choices, levels and map objects all ask with it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, Protocol

from pydantic import Field

from kithway.schema import (
    CharacterId,
    CollectionId,
    Counts,
    Definition,
    EventId,
    Id,
    ItemId,
    LevelId,
    Many,
    SeasonId,
    TraitId,
)
from kithway.stages import Stage, StageName

PAIR_TERMS = (
    "required_stage",
    "max_stage",
    "min_affinity",
    "required_milestones",
    "forbidden_milestones",
    "required_traits",
)


class Condition(Definition):
    """Every term that is given must hold."""

    required_stage: StageName | None = None
    """The pair is at this stage or above."""
    max_stage: StageName | None = None
    """The pair is at this stage or below."""
    min_affinity: int | None = Field(default=None, ge=0, le=1000)
    required_milestones: Many[Id] = ()
    forbidden_milestones: Many[Id] = ()
    required_traits: Many[TraitId] = ()
    """One of the pair has each of these traits."""

    stages: dict[CharacterId, StageName] = Field(default_factory=dict)
    """The hero is at least this close to each character."""
    required_flags: Many[Id] = ()
    forbidden_flags: Many[Id] = ()
    held_items: Counts[ItemId] = Field(default_factory=dict)
    completed_collections: Many[CollectionId] = ()
    cleared_levels: Many[LevelId] = ()
    done_events: Counts[EventId] = Field(default_factory=dict)
    time_constraint: Many[SeasonId] = ()
    """It is one of these seasons, written `summer` or `summer_season`."""
    days: Many[Annotated[int, Field(ge=1)]] = ()
    """It is one of these days of the season, counted from 1."""

    any_of: "Many[Condition]" = ()
    """At least one of these holds."""
    not_: "Condition | None" = Field(default=None, alias="not")
    """This does not hold."""

    def parts(self) -> Iterator["Condition"]:
        """This condition and all those nested in it."""
        yield self
        for nested in (*self.any_of, *([self.not_] if self.not_ else [])):
            yield from nested.parts()


ALWAYS = Condition()


class PairFacts(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def affinity(self) -> int: ...
    @property
    def milestones(self) -> Collection[str]: ...
    @property
    def traits(self) -> Collection[str]: ...


class Facts(Protocol):
    """What a condition may ask. It can change nothing."""

    @property
    def pair(self) -> PairFacts | None:
        """The pair in question. With none, as for a level, no term about a pair holds."""

    @property
    def season(self) -> str: ...
    @property
    def day_of_season(self) -> int: ...
    def stage_with(self, character: str) -> Stage: ...
    def has_flag(self, flag: str) -> bool: ...
    def held(self, item: str) -> int: ...
    def has_completed(self, collection: str) -> bool: ...
    def has_cleared(self, level: str) -> bool: ...
    def times_done(self, event: str) -> int: ...


@dataclass(frozen=True, slots=True)
class Unmet:
    """One reason why a condition fails, as ids and numbers. It is worded at display."""

    term: str
    """The author's key."""
    subject: str = ""
    """The flag, item, character or other id that the term names."""
    needed: int | tuple[str, ...] | tuple[int, ...] | Condition | None = None
    actual: int | str | None = None
    options: tuple[tuple["Unmet", ...], ...] = ()
    """For `any_of`, why each alternative fails."""


def holds(condition: Condition, facts: Facts) -> bool:
    return next(_failures(condition, facts), None) is None


def unmet(condition: Condition, facts: Facts) -> list[Unmet]:
    """Every reason why the condition fails; empty when it holds."""
    return list(_failures(condition, facts))


def _failures(condition: Condition, facts: Facts) -> Iterator[Unmet]:
    yield from _pair_failures(condition, facts.pair)
    yield from _player_failures(condition, facts)
    if condition.any_of and not any(holds(option, facts) for option in condition.any_of):
        yield Unmet("any_of", options=tuple(tuple(unmet(option, facts)) for option in condition.any_of))
    if condition.not_ is not None and holds(condition.not_, facts):
        yield Unmet("not", needed=condition.not_)


def _pair_failures(condition: Condition, pair: PairFacts | None) -> Iterator[Unmet]:
    if pair is None:
        yield from (Unmet(term) for term in PAIR_TERMS if getattr(condition, term) not in (None, ()))
        return
    if condition.required_stage is not None and pair.stage < condition.required_stage:
        yield Unmet("required_stage", needed=condition.required_stage, actual=pair.stage)
    if condition.max_stage is not None and pair.stage > condition.max_stage:
        yield Unmet("max_stage", needed=condition.max_stage, actual=pair.stage)
    if condition.min_affinity is not None and pair.affinity < condition.min_affinity:
        yield Unmet("min_affinity", needed=condition.min_affinity, actual=pair.affinity)
    for milestone in condition.required_milestones:
        if milestone not in pair.milestones:
            yield Unmet("required_milestones", milestone)
    for milestone in condition.forbidden_milestones:
        if milestone in pair.milestones:
            yield Unmet("forbidden_milestones", milestone)
    for trait in condition.required_traits:
        if trait not in pair.traits:
            yield Unmet("required_traits", trait)


def _player_failures(condition: Condition, facts: Facts) -> Iterator[Unmet]:
    for character, stage in condition.stages.items():
        if facts.stage_with(character) < stage:
            yield Unmet("stages", character, stage, facts.stage_with(character))
    for flag in condition.required_flags:
        if not facts.has_flag(flag):
            yield Unmet("required_flags", flag)
    for flag in condition.forbidden_flags:
        if facts.has_flag(flag):
            yield Unmet("forbidden_flags", flag)
    for item, count in condition.held_items.items():
        if facts.held(item) < count:
            yield Unmet("held_items", item, count, facts.held(item))
    for collection in condition.completed_collections:
        if not facts.has_completed(collection):
            yield Unmet("completed_collections", collection)
    for level in condition.cleared_levels:
        if not facts.has_cleared(level):
            yield Unmet("cleared_levels", level)
    for event, count in condition.done_events.items():
        if facts.times_done(event) < count:
            yield Unmet("done_events", event, count, facts.times_done(event))
    seasons = condition.time_constraint
    if seasons and facts.season not in seasons and f"{facts.season}_season" not in seasons:
        yield Unmet("time_constraint", needed=seasons, actual=facts.season)
    if condition.days and facts.day_of_season not in condition.days:
        yield Unmet("days", needed=condition.days, actual=facts.day_of_season)
