"""Friendships that grow through events. Usable alone, with no window and no files.

A `Cast` is the fixed content: characters (`people`), `events` and the `calendar`, checked by `validity`.
A `RelationshipState` is one player's plain data. `Relationships` joins the two: `questions` has all that
can be asked, `relationships` the few calls that change something, and `growth` the arithmetic of one
pair. `plugins` hook into each change.
"""

from kithway.logic.effects import Effects
from kithway.relationships.cast import Cast
from kithway.relationships.errors import (
    HookFailed,
    InvalidContent,
    InvalidPair,
    NoSuchChoice,
    NotOpen,
    StoryError,
    UnknownId,
    Vetoed,
)
from kithway.relationships.growth import Standing
from kithway.relationships.plugins import Change, Plugin
from kithway.relationships.relationships import Relationships
from kithway.relationships.state import (
    AchievementEarned,
    AffinityChanged,
    Chose,
    CounterChanged,
    DayStarted,
    EndingReached,
    Happening,
    MilestoneReached,
    RelationshipState,
    StageChanged,
)
from kithway.stages import Stage

__all__ = [
    "AchievementEarned",
    "AffinityChanged",
    "Cast",
    "Change",
    "Chose",
    "CounterChanged",
    "DayStarted",
    "Effects",
    "EndingReached",
    "Happening",
    "HookFailed",
    "InvalidContent",
    "InvalidPair",
    "MilestoneReached",
    "NoSuchChoice",
    "NotOpen",
    "Plugin",
    "RelationshipState",
    "Relationships",
    "Stage",
    "StageChanged",
    "Standing",
    "StoryError",
    "UnknownId",
    "Vetoed",
]
