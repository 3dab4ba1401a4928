"""The one condition language. Events, choices, levels and map objects all ask with it.

A term is a field of `Condition` and a line of `TERMS`, which says what it means.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from kithway.logic.counters import MAX_AFFINITY, Kind, StoryCounter
from kithway.logic.formulas import Fact, Formula, all_of, any_of
from kithway.logic.when import When, formula_of
from kithway.schema import (
    AbilityId,
    CharacterId,
    CollectionId,
    Counts,
    Definition,
    EventId,
    Id,
    ItemId,
    LevelId,
    Many,
    MonsterId,
    SeasonId,
    TraitId,
)
from kithway.stages import StageName

PAIRED = Fact(StoryCounter("paired"))


class Condition(Definition):
    """Every term that is given must hold."""

    required_stage: StageName | None = None
    """The pair is at this stage or above."""
    max_stage: StageName | None = None
    """The pair is at this stage or below."""
    min_affinity: int | None = Field(default=None, ge=0, le=MAX_AFFINITY)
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
    abilities: Many[AbilityId] = ()
    """The hero has each of these abilities, or has been granted each of these skills."""
    defeated: Counts[MonsterId] = Field(default_factory=dict)
    """So many of each have been defeated, in the whole playthrough. Summoned ones do not count."""
    time_constraint: Many[SeasonId] = ()
    """It is one of these seasons, written `summer` or `summer_season`."""
    days: Many[Annotated[int, Field(ge=1)]] = ()
    """It is one of these days of the season, counted from 1."""
    when: When | None = None
    """An expression in Yarn's language, such as `$trust >= 2 or held("seal") > 0`."""

    any_of: "Many[Condition]" = ()
    """At least one of these holds."""
    not_: "Condition | None" = Field(default=None, alias="not")
    """This does not hold."""

    def parts(self) -> Iterator["Condition"]:
        """This condition and all those nested in it."""
        yield self
        for nested in (*self.any_of, *([self.not_] if self.not_ else [])):
            yield from nested.parts()

    @cached_property
    def terms(self) -> Mapping[str, Formula]:
        """What each key that was given means, but for `any_of` and `not`, which only join conditions."""
        given = self.model_fields_set - {"meta", "any_of", "not_"}
        values = ((key, getattr(self, key)) for key in type(self).model_fields if key in given)
        return {key: TERMS[key](value) for key, value in values if value not in (None, (), {})}

    @cached_property
    def formula(self) -> Formula:
        """What the whole condition means."""
        parts = list(self.terms.values())
        if self.any_of:
            parts.append(any_of(option.formula for option in self.any_of))
        if self.not_ is not None:
            parts.append(self.not_.formula.negated())
        return all_of(parts)


ALWAYS = Condition()


def _each(kind: Kind, names: Iterable[str]) -> Formula:
    return all_of(Fact(StoryCounter(kind, name)) for name in names)


def _one(kind: Kind, names: Iterable[object]) -> Formula:
    return any_of(Fact(StoryCounter(kind, str(name))) for name in names)


def _none(kind: Kind, names: Iterable[str]) -> Formula:
    return _one(kind, names).negated()


def _at_least(kind: Kind, counts: Mapping[str, int]) -> Formula:
    return all_of(Fact(StoryCounter(kind, name), count) for name, count in counts.items())


def _of_pair(test: Formula) -> Formula:
    """Where there is no pair in question, no term about the pair holds."""
    return all_of([PAIRED, test])


TERMS: dict[str, Callable[[Any], Formula]] = {
    "required_stage": lambda stage: _of_pair(Fact(StoryCounter("stage"), stage)),
    "max_stage": lambda stage: _of_pair(Fact(StoryCounter("stage"), stage + 1).negated()),
    "min_affinity": lambda points: _of_pair(Fact(StoryCounter("affinity"), points)),
    "required_milestones": lambda names: _of_pair(_each("milestone", names)),
    "forbidden_milestones": lambda names: _of_pair(_none("milestone", names)),
    "required_traits": lambda names: _of_pair(_each("trait", names)),
    "stages": lambda stages: all_of(Fact(StoryCounter("stage", who=who), n) for who, n in stages.items()),
    "required_flags": lambda names: _each("flag", names),
    "forbidden_flags": lambda names: _none("flag", names),
    "held_items": lambda counts: _at_least("item", counts),
    "completed_collections": lambda names: _each("completed", names),
    "cleared_levels": lambda names: _each("cleared", names),
    "done_events": lambda counts: _at_least("done", counts),
    "abilities": lambda names: _each("ability", names),
    "defeated": lambda counts: _at_least("defeated", counts),
    "time_constraint": lambda seasons: _one("season", seasons),
    "days": lambda days: _one("day_of_season", days),
    "when": formula_of,
}
