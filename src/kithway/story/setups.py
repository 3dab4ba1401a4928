"""Set-ups: named states of the story, for trying a late scene and for testing which events are open."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from kithway.logic.counters import MAX_AFFINITY, Amount, Kind
from kithway.logic.effects import CounterChange, changes_by
from kithway.logic.locks import Unmet
from kithway.relationships.calendar import DAY
from kithway.relationships.errors import Problem
from kithway.relationships.state import Pair, pair_key
from kithway.schema import (
    AbilityId,
    CharacterId,
    Counts,
    Definition,
    EventId,
    Id,
    ItemId,
    LevelId,
    Many,
    MonsterId,
    VariableId,
)
from kithway.stages import Stage, StageName
from kithway.story.script import Script
from kithway.story.story import Story

LONG_AGO = -10_000_000.0
"""The hour at which a set-up's events were done, which is before the longest cooldown."""


class Given(Definition):
    """What differs from a new game."""

    stages: dict[CharacterId, StageName] = Field(default_factory=dict)
    """The hero's stage with each. The pair gets the affinity and the milestones that it takes."""
    affinity: dict[CharacterId, Annotated[int, Field(ge=0, le=MAX_AFFINITY)]] = Field(default_factory=dict)
    milestones: dict[CharacterId, Many[Id]] = Field(default_factory=dict)
    flags: Many[Id] = ()
    items: Counts[ItemId] = Field(default_factory=dict)
    variables: dict[VariableId, Amount] = Field(default_factory=dict)
    cleared_levels: Many[LevelId] = ()
    done_events: Counts[EventId] = Field(default_factory=dict)
    """They count as done, long ago. Their effects are not applied."""
    defeated: Counts[MonsterId] = Field(default_factory=dict)
    abilities: Many[AbilityId] = ()
    hero_level: int = Field(default=1, ge=1)
    day: int = Field(default=1, ge=1, le=1_000_000)
    """Counted from the start of the game. It is 6:00."""
    level: LevelId | None = None
    """Where the hero is. Left out, play begins where a new game does."""


class Setup(Definition):
    id: Id
    given: Given = Field(default_factory=Given)
    open: Many[EventId] = ()
    """`kithway check` reports any of these events that is locked in this state."""
    locked: Many[EventId] = ()
    """`kithway check` reports any of these events that is open."""


def set_up(story: Story, given: Given) -> None:
    """Bring a new story to the given state. The hero's level and place are for the caller to see to."""
    state = story.state
    state.hours = float((given.day - 1) * DAY)
    for who in dict.fromkeys([*given.stages, *given.affinity, *given.milestones]):
        _befriend(story, given, who)
    for name, count in given.done_events.items():
        count_as_done(story, name, count)
    story.change(_changes(given))
    story.catch_up()
    # Rewards that were due have been given, and may have added to what the author stated.
    story.change(_changes(given))


def count_as_done(story: Story, event: str, count: int = 1) -> None:
    """As if long ago. Its effects are not applied."""
    state, script = story.state, story.script
    state.done[event] = count
    if pair := script.named_pair(script.events[event]) or _only_pair(script):
        state.bonds.setdefault(pair_key(pair), script.ladder(pair).start()).done[event] = LONG_AGO


def locks_on(story: Story, event: str) -> list[Unmet]:
    """Why an event is not open; empty if it is. One that is for anyone need be open with only one of them."""
    script = story.script
    named = script.named_pair(script.events[event])
    pairs = [named] if named else map(script.pair, script.others)
    nobody = [Unmet("character", needed=(script.hero,))]
    return min((story.why_locked(event, pair) for pair in pairs), key=len, default=nobody)


def setup_problems(script: Script, setup: Setup) -> Iterator[Problem]:
    """What the story's rules could not hold."""
    for key, message in _faults(script, setup.given):
        yield Problem("setups", setup.id, ("given", *key), message)
    for event in filter(setup.open.__contains__, setup.locked):
        message = f'"{event}" is listed as both open and locked; keep one of them'
        yield Problem("setups", setup.id, ("locked",), message)


def _faults(script: Script, given: Given) -> Iterator[tuple[tuple[str, ...], str]]:
    for name, value in given.variables.items():
        if (variable := script.variables.get(name)) and variable.range.clamp(value) != value:
            bounds = f"{variable.min} to {variable.max}"
            yield ("variables", name), f'"{name}" cannot be {value}; give a value from {bounds}'
    for name, count in given.done_events.items():
        event = script.events.get(name)
        is_once = event and not event.repeatable and name not in script.follow_ups
        if event and is_once and count > (1 if event.character or event.pair else max(1, len(script.others))):
            yield ("done_events",), f'"{name}" cannot be done {count} times, as it is not repeatable'
    for key in ("stages", "affinity", "milestones"):
        if script.hero in getattr(given, key):
            yield (key, script.hero), "this is about the hero and others; name the other"
    for who, stage in given.stages.items():
        if who in script.others and (earned := _stage_earned(script, given, who)) > stage:
            reason = f"the pair would have the affinity and milestones for {earned.name}, and rise at once"
            yield ("stages", who), f'"{who}" cannot be held at {stage.name}: {reason}'


def _affinity_and_milestones(script: Script, given: Given, who: str) -> tuple[int, list[str]]:
    ladder, stage = script.ladder(script.pair(who)), given.stages.get(who, Stage.STRANGER)
    needed = [name for names in ladder.milestones[: stage + 1] for name in names]
    affinity = given.affinity.get(who, max(ladder.base_affinity, *ladder.thresholds[: stage + 1]))
    return affinity, [*needed, *given.milestones.get(who, ())]


def _stage_earned(script: Script, given: Given, who: str) -> Stage:
    ladder = script.ladder(script.pair(who))
    stage = max(given.stages[who], ladder.start().stage)
    return ladder.earned(stage, *_affinity_and_milestones(script, given, who))


def _befriend(story: Story, given: Given, who: str) -> None:
    script, now = story.script, story.state.hours
    ladder = script.ladder(pair := script.pair(who))
    bond = story.state.bonds[pair_key(pair)] = ladder.start()
    affinity, milestones = _affinity_and_milestones(script, given, who)
    # The pair rises to its stage first, since the author may give it less affinity than that took.
    for_stage = max(ladder.thresholds[: given.stages.get(who, Stage.STRANGER) + 1])
    ladder.change(bond, for_stage - bond.affinity, milestones, now)
    ladder.change(bond, affinity - bond.affinity, (), now)


def _only_pair(script: Script) -> Pair | None:
    return script.pair(script.others[0]) if len(script.others) == 1 else None


def _changes(given: Given) -> list[CounterChange]:
    values: dict[Kind, dict[str, int]] = {
        "flag": dict.fromkeys(given.flags, 1),
        "cleared": dict.fromkeys(given.cleared_levels, 1),
        "ability": dict.fromkeys(given.abilities, 1),
        "defeated": given.defeated,
        "variable": given.variables,
        "item": given.items,
    }
    return [change for kind, each in values.items() for change in changes_by("set", kind, each)]
