"""What a playthrough reports, beside what its level and its story do."""

from dataclasses import dataclass

from kithway.logic.locks import Unmet
from kithway.story import Happening as StoryHappening
from kithway.world.happenings import WorldHappening


@dataclass(frozen=True, slots=True)
class Entered:
    """A level, or with None the world map."""

    level: str | None
    by_portal: bool = False
    on_foot: bool = False
    """From one room to the next, with no break in play."""


@dataclass(frozen=True, slots=True)
class Barred:
    """A portal leads to a level that is still locked."""

    level: str


@dataclass(frozen=True, slots=True)
class Lacked:
    """The hero tried to use a map object, without what it needs."""

    thing: int
    reasons: tuple[Unmet, ...]


@dataclass(frozen=True, slots=True)
class Retried:
    pass


@dataclass(frozen=True, slots=True)
class Rested:
    pass


@dataclass(frozen=True, slots=True)
class Greeted:
    character: str


@dataclass(frozen=True, slots=True)
class SceneOpened:
    scene: str


@dataclass(frozen=True, slots=True)
class SoundCued:
    """A script has asked for a sound."""

    path: str


@dataclass(frozen=True, slots=True)
class LevelledUp:
    level: int


@dataclass(frozen=True, slots=True)
class SkillsChanged:
    """A skill was learnt, raised or put in a slot."""

    skill: str | None


@dataclass(frozen=True, slots=True)
class Trained:
    attribute: str


@dataclass(frozen=True, slots=True)
class Equipped:
    slot: str
    item: str | None


@dataclass(frozen=True, slots=True)
class Traded:
    shop: str


@dataclass(frozen=True, slots=True)
class Drank:
    item: str


Happening = (
    WorldHappening
    | StoryHappening
    | Entered
    | Barred
    | Lacked
    | Retried
    | Rested
    | Greeted
    | SceneOpened
    | SoundCued
    | LevelledUp
    | SkillsChanged
    | Trained
    | Equipped
    | Drank
    | Traded
)
