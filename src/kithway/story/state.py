"""The player's facts, as plain data, and the happenings that concern them."""

from dataclasses import dataclass, field

from kithway.collection import Found
from kithway.relationships.state import Bond, Happening, RelationshipState
from kithway.yarn import RunnerState


@dataclass(slots=True)
class Aside:
    """What a save holds about content that is gone. It returns if the content does."""

    characters: list[str] = field(default_factory=list)
    bonds: dict[str, Bond] = field(default_factory=dict)
    done: dict[str, int] = field(default_factory=dict)
    items: dict[str, int] = field(default_factory=dict)
    finds: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)


@dataclass(slots=True)
class StoryState(RelationshipState):
    items: dict[str, int] = field(default_factory=dict)
    """The bag. An item that runs out has no entry."""
    finds: list[str] = field(default_factory=list)
    rewarded: list[str] = field(default_factory=list)
    """The collections whose reward has been given."""
    cleared: list[str] = field(default_factory=list)
    bonuses: dict[str, int] = field(default_factory=dict)
    quest_plans: dict[str, list[str]] = field(default_factory=dict)
    """For each quest under way, the keys of its steps. They tell where the player was, after an edit."""
    aside: Aside = field(default_factory=Aside)
    yarn: RunnerState = field(default_factory=RunnerState)
    """What only scripts know: their place, their luck, and those of their variables that are no counters."""


@dataclass(frozen=True, slots=True)
class ItemGained(Happening):
    item: str
    count: int


@dataclass(frozen=True, slots=True)
class ItemLost(Happening):
    item: str
    count: int


@dataclass(frozen=True, slots=True)
class FirstFind(Found, Happening):
    """A first find. A collection `Timeline` takes it as it is."""


@dataclass(frozen=True, slots=True)
class CollectionCompleted(Happening):
    collection: str
    reward: tuple[Happening, ...] = ()
    """What its reward did. The very same happenings follow this one."""


@dataclass(frozen=True, slots=True)
class BonusGained(Happening):
    attribute: str
    amount: int
