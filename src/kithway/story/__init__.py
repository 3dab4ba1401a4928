"""A story in play: relationships and collections, joined by the player's facts.

A `Script` is the fixed content and a `StoryState` one player's plain data. A `Story` answers questions
about the two and steps the state, and `Story.choose` does all of a choice or none of it. The game, the
checker and the server all run it. `updates` fits an old save to new content, and `wording` words ids.

`quests`, `shops` (with `trading`) and `setups` are built on the same conditions and effects. A `Script` is
not Yarn: that is in `scripting`, and `scripted` makes an event with Yarn answer as any other does.

The definitions, errors and happenings of the two libraries are gathered here for the rest of the engine.
"""

from kithway.collection import Collection, Item, Reward
from kithway.logic.effects import Effects
from kithway.relationships.calendar import Calendar
from kithway.relationships.cast import Who
from kithway.relationships.errors import (
    HookFailed,
    InvalidContent,
    InvalidPair,
    NoSuchChoice,
    NotOpen,
    Problem,
    StoryError,
    UnknownId,
    Vetoed,
)
from kithway.relationships.events import Choice, Event, Line
from kithway.relationships.growth import Ailment, Standing
from kithway.relationships.people import Achievement, Character, Milestone, RelationshipRules, Trait
from kithway.relationships.plugins import Plugin
from kithway.relationships.questions import Option, Said
from kithway.relationships.state import (
    AchievementEarned,
    AffinityChanged,
    Bond,
    Chose,
    CounterChanged,
    DayStarted,
    EndingReached,
    Happening,
    MilestoneReached,
    Pair,
    Pending,
    Record,
    StageChanged,
    pair_key,
)
from kithway.story.script import Script
from kithway.story.state import BonusGained, CollectionCompleted, FirstFind, ItemGained, ItemLost, StoryState
from kithway.story.story import Story
from kithway.story.updates import Adjustment, reconcile
from kithway.story.wording import Wording

__all__ = [
    "Achievement",
    "AchievementEarned",
    "Adjustment",
    "AffinityChanged",
    "Ailment",
    "Bond",
    "BonusGained",
    "Calendar",
    "Character",
    "Choice",
    "Chose",
    "Collection",
    "CollectionCompleted",
    "CounterChanged",
    "DayStarted",
    "Effects",
    "EndingReached",
    "Event",
    "FirstFind",
    "Happening",
    "HookFailed",
    "InvalidContent",
    "InvalidPair",
    "Item",
    "ItemGained",
    "ItemLost",
    "Line",
    "Milestone",
    "MilestoneReached",
    "NoSuchChoice",
    "NotOpen",
    "Option",
    "Pair",
    "Pending",
    "Plugin",
    "Problem",
    "Record",
    "RelationshipRules",
    "Reward",
    "Said",
    "Script",
    "StageChanged",
    "Standing",
    "Story",
    "StoryError",
    "StoryState",
    "Trait",
    "UnknownId",
    "Vetoed",
    "Who",
    "Wording",
    "pair_key",
    "reconcile",
]
