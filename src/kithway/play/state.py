"""All of a playthrough, as plain data. A snapshot is this and nothing else."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import JsonValue

from kithway.play.stage_state import Staging
from kithway.story import Pair, StoryState
from kithway.story.scripting.filling import FilledSaid
from kithway.world.chance import Chance
from kithway.world.commands import SKILL_SLOTS
from kithway.world.state import WorldState

Mode = Literal["play", "text", "sandbox"]


@dataclass(slots=True)
class Career:
    """What the hero has earned and chosen. Points left and attributes are derived from it."""

    role: str
    level: int = 1
    experience: int = 0
    """Towards the next level."""
    trained: dict[str, int] = field(default_factory=dict)
    """The points spent on each attribute."""
    learnt: dict[str, int] = field(default_factory=dict)
    """The points spent on each skill."""
    slots: list[str | None] = field(default_factory=lambda: [None] * SKILL_SLOTS)
    worn: dict[str, str] = field(default_factory=dict)
    """The item in each gear slot. It stays in the bag, and counts only while it is there."""


@dataclass(frozen=True, slots=True)
class Answer:
    event: str
    choice: int
    pair: Pair


@dataclass(slots=True)
class Bookmark:
    """How things stood at a point that a script can be taken up from, if it is edited."""

    story: StoryState
    level: str | None
    credits_due: bool


@dataclass(slots=True)
class Conversation:
    character: str
    """The hero's own id, in an event with nobody else."""
    event: str | None = None
    """None while the player picks a topic."""
    answer: Answer | None = None
    """The choice just made, whose reply is being said."""
    over: bool = False
    """Nothing is left but to hear that reply and leave."""
    line: int = 0
    """The player's place in `Dialogue.lines`."""
    heard: list[FilledSaid] = field(default_factory=list)
    """What a script has said since the last choice."""
    staging: Staging | None = None
    """While a script is played in a level."""
    shop: str | None = None
    """The one that a script has asked to open when it is over."""
    bookmarks: list[Bookmark] = field(default_factory=list)
    """From before the script began; and then from its last choice, until it comes to the next."""


@dataclass(slots=True)
class Taken:
    """A map object that can be used only once, and has been."""

    level: str
    thing: int
    item: str
    """The object's subject. If the author puts another in its place, that is new."""
    day: int


@dataclass(slots=True)
class Timer:
    """An object whose changes will be undone."""

    level: str
    thing: int
    ends: int
    """A reading of `PlayState.ticks`."""


@dataclass(slots=True)
class Visit:
    level: str
    map: str
    """The fingerprint of the map that `world` belongs to."""
    world: WorldState


@dataclass(frozen=True, slots=True)
class RetryPoint:
    """Where the hero comes back to after dying."""

    level: str
    thing: int | None = None
    """A checkpoint, a bed or an entrance. None is the level's start."""


@dataclass(slots=True, kw_only=True)
class PlayState:
    game: str
    content: str
    """The game's fingerprint."""
    mode: Mode = "play"
    chance: Chance
    ticks: int = 0
    deaths: int = 0
    damage_taken: float = 1.0
    career: Career
    story: StoryState
    taken: list[Taken] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    events_due: list[str] = field(default_factory=list)
    """Those that were started during a conversation, and begin when it is over."""
    visit: Visit | None = None
    """None on the world map."""
    retry_point: RetryPoint | None = None
    """With None, it is wherever the visit's own state says."""
    seen: list[str] = field(default_factory=list)
    """The levels that the hero has been in."""
    conversation: Conversation | None = None
    scene: str | None = None
    """The author's scene that is open."""
    scene_memory: dict[str, dict[str, JsonValue]] = field(default_factory=dict)
    followed: str | None = None
    """The quest that the player has picked to see on screen."""
    credits_due: bool = False
    ending: str | None = None
    """The last one reached."""
    lines_read: list[int] = field(default_factory=list)
    """A hash of each line of a script that the player has read, so that they can hurry past it next time."""
