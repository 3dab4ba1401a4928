"""The keys at the top of a game's files: settings, and lists of entries."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from kithway.assets import MapPath
from kithway.collection import Collection, Item
from kithway.content.assets.catalogues import language_code
from kithway.content.presentation import Presentation
from kithway.logic.counters import Variable
from kithway.relationships.calendar import Calendar
from kithway.relationships.events import Event
from kithway.relationships.people import Achievement, Character, Milestone, RelationshipRules, Trait
from kithway.schema import Definition, EventId, Extension, Id, LevelId, Many, Text, VariableId
from kithway.story.quests import Quest
from kithway.story.setups import Setup
from kithway.story.shops import Shop
from kithway.world.combat.skills import Skill, Status
from kithway.world.layout import Level
from kithway.world.rules import Gear, MonsterKind, Potion, Role
from kithway.world.tuning import Combat, Growth, Movement, Spawning

FORMAT = 2
"""The newest game format. A game that does not say which it is in is in the first."""


class Saving(Definition):
    autosave_seconds: float = Field(default=60, ge=1, le=86_400)
    """Of play, between one autosave and the next."""
    slots: int = Field(default=5, ge=1, le=99)
    backups: int = Field(default=3, ge=0, le=99)
    """How many earlier saves of a slot are kept."""
    cloud: str | None = None
    """The address of your `kithway serve`, filled in for a player who signs in."""


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(
            f"this game is in format {version}, and this Kithway reads {FORMAT}; upgrade Kithway"
        )
    return version


class GameSettings(Presentation):
    format: Annotated[int, Field(ge=1), AfterValidator(_readable)] = 1
    """Write 2 in a new game. It turns on Yarn scripts, more classes of map object, and the dodge."""
    id: Id
    """Names the players' save folder, so keep it once the game is released."""
    title: Text = ""
    language: Annotated[str, AfterValidator(language_code)] = "en"
    """Of the text written here. Translations are in locale/*.po."""
    hero: Id = "you"
    """The player's character id."""
    start: LevelId | None = None
    """Where a new game begins. Default: the first level."""
    world: MapPath | None = None
    """Tiled's world file. Maps that touch in it join wherever both edges are open."""
    on_start: EventId | None = None
    """The event, or the node of a script, that a new game opens with."""
    currency: VariableId | None = None
    """The variable that is money. Shops deal in it, and it is shown on screen."""
    calendar: Calendar = Field(default_factory=Calendar)
    relationship: RelationshipRules = Field(default_factory=RelationshipRules)
    movement: Movement = Field(default_factory=Movement)
    combat: Combat = Field(default_factory=Combat)
    spawning: Spawning = Field(default_factory=Spawning)
    growth: Growth = Field(default_factory=Growth)
    saving: Saving = Field(default_factory=Saving)
    renames: dict[Id, Id] = Field(default_factory=dict)
    """`{old_id: new_id}`, so that older saves keep what they had."""
    hooks: Many[Extension] = ()
    """Relationship plugins."""
    scenes: dict[Id, Extension] = Field(default_factory=dict)
    """Your own scenes. A Portal's `scene` property opens one."""


class ItemEntry(Item):
    gear: Gear | None = None
    potion: Potion | None = None


class Section(NamedTuple):
    kind: str
    """What one entry is called, in messages and by `Game.place_of`."""
    definition: type[Definition]


SECTIONS = {
    "traits": Section("trait", Trait),
    "characters": Section("character", Character),
    "milestones": Section("milestone", Milestone),
    "achievements": Section("achievement", Achievement),
    "collections": Section("collection", Collection),
    "items": Section("item", ItemEntry),
    "variables": Section("variable", Variable),
    "quests": Section("quest", Quest),
    "shops": Section("shop", Shop),
    "setups": Section("setup", Setup),
    "events": Section("event", Event),
    "roles": Section("role", Role),
    "skills": Section("skill", Skill),
    "statuses": Section("status", Status),
    "monsters": Section("monster", MonsterKind),
    "levels": Section("level", Level),
}
