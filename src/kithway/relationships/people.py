"""Characters, and the settings by which two of them grow close."""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from kithway.assets import Look
from kithway.logic.counters import MAX_AFFINITY
from kithway.relationships.events import Gift, or_the_word
from kithway.schema import CharacterId, Definition, Id, ItemId, Many, Text, TraitId, shorthand_for
from kithway.stages import Stage, StageName

DEFAULT_GIFT = "default"

T = TypeVar("T")
Affinity = Annotated[int, Field(ge=0, le=MAX_AFFINITY)]


def _fold_keys(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {str(key).lower().replace(" ", "_").replace("-", "_"): entry for key, entry in value.items()}


AnyCase = Annotated[T, BeforeValidator(_fold_keys)]


class Thresholds(Definition):
    """The affinity that each promotion needs."""

    stranger_to_acquaintance: Affinity = 30
    acquaintance_to_friend: Affinity = 100
    friend_to_close_friend: Affinity = 250
    close_friend_to_confidant: Affinity = 500
    confidant_to_soulmate: Affinity = 800


class StageMilestones(Definition):
    """The milestones that each stage needs."""

    acquaintance: Many[Id] = ("first_meaningful_interaction",)
    friend: Many[Id] = ("shared_activity", "personal_conversation")
    close_friend: Many[Id] = ("shared_ordeal",)
    confidant: Many[Id] = ("shared_secret",)
    soulmate: Many[Id] = ("lifelong_promise",)


class Decay(Definition):
    grace_days: int = Field(default=7, ge=0, le=100_000)
    points_per_day: int = Field(default=2, ge=0, le=MAX_AFFINITY)


class RelationshipRules(Definition):
    """The `relationship` section."""

    stage_thresholds: AnyCase[Thresholds] = Thresholds()
    stage_milestones: AnyCase[StageMilestones] = StageMilestones()
    stage_labels: dict[StageName, Text] = Field(default_factory=dict)
    event_cooldown_hours: float = Field(default=24, ge=0, le=1_000_000)
    decay: Decay | None = None
    """Off unless given."""


class Trait(Definition):
    id: Id
    name: Text = ""
    gain: dict[Id, Annotated[float, Field(ge=0, le=1000)]] = Field(default_factory=dict)
    """By event tag, the factor on a gain in affinity."""


class Character(Definition):
    id: Id
    name: Text = ""
    description: Text = ""
    sprite: Look | None = None
    portrait: Look | None = None
    portraits: dict[Id, Look] = Field(default_factory=dict)
    """By mood. A script's line picks one with `#mood:shy`."""
    personality_traits: Many[TraitId] = ()
    base_affinity: dict[CharacterId, Affinity] = Field(default_factory=dict)
    gifts: dict[
        Annotated[ItemId, or_the_word(DEFAULT_GIFT)], Annotated[Gift, shorthand_for("affinity_change")]
    ] = Field(default_factory=dict)
    """By item, with `default` for any other. They accept one a day."""
    stage_thresholds: AnyCase[Thresholds] | None = None
    """With the hero, those given here replace the game's."""
    stage_milestones: AnyCase[StageMilestones] | None = None
    """With the hero, those given here replace the game's."""
    stage_labels: dict[StageName, Text] = Field(default_factory=dict)


class Milestone(Definition):
    """A title for a milestone. A milestone works without one."""

    id: Id
    title: Text = ""
    description: Text = ""
    hint: Text = ""
    """Shown in place of its title until it is reached."""


class Achievement(Definition):
    """Awarded once, when the hero reaches a stage with someone."""

    id: Id
    title: Text
    description: Text = ""
    stage: StageName = Stage.SOULMATE
    character: CharacterId | None = None
    """Left out, anyone will do."""
