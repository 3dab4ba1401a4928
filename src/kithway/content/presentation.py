"""How a game looks and sounds outside its levels. Only `travel` and `final` change what happens in play."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from kithway.assets import FontPath, ImagePath, Look, SoundPath
from kithway.content.interface import Interface
from kithway.schema import Definition, EventId, Many, Text
from kithway.world.objects.kinds import KINDS

Cue = Literal[
    "jumped", "landed", "hit", "critical", "hurt", "healed", "defeated", "died", "spawned", "wind_up",
    "broken", "phase_changed", "arena_shut", "arena_opened", "cleared", "checkpoint", "portal",
    "rummaging", "picked_up", "found", "collection_completed", "levelled_up", "equipped", "drank",
    "rested", "affinity_up", "affinity_down", "stage_changed", "achievement",
    "dashed", "dodged", "sprung", "switched", "struck", "shattered",
    "footstep", "guarded", "bounced", "spilled",
    "typing", "focus", "confirm", "cancel", "refused",
]  # fmt: skip

LOOK_NAMES = (*(each.name for kind in KINDS for each in (kind.sketch, *kind.other_sketches) if each), "dummy")
"""One for each kind of map object that has a plain look, and one for the sandbox's training dummy."""

if TYPE_CHECKING:
    LookName = str
else:
    LookName = Literal[LOOK_NAMES]


Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class View(Definition):
    """How much of a level is on screen, in the level's pixels."""

    width: int = Field(default=1280, ge=160, le=3840)
    height: int = Field(default=720, ge=90, le=2160)
    pixel_art: bool = False
    """Scale by whole numbers, with no smoothing."""


class ThemeColours(Definition):
    """The colours of the interface."""

    plate: Colour = "#1C1022"
    border: Colour = "#C8964C"
    text: Colour = "#FFF0CC"
    accent: Colour = "#DC3A2A"
    notice: Colour = "#F0D060"


PLAIN_COLOURS = {
    "plate": "#151922", "border": "#8C96A8", "text": "#F2F4F8", "accent": "#3560C8", "notice": "#FFF0A0",
}  # fmt: skip
"""The defaults of a game that has none of the usual ornaments."""


class BackdropSettings(Definition):
    background: ImagePath | None = None
    music: SoundPath | None = None


class MenuSettings(BackdropSettings):
    logo: ImagePath | None = None
    """Shown in place of the title."""


class WorldMapSettings(BackdropSettings):
    travel: Literal["anywhere", "homes", "never"] = "anywhere"
    """From where the menu leads to the world map. A portal to it works in any case."""


class Credits(BackdropSettings):
    lines: Many[Text] = ()


class Ending(Credits):
    """What it leaves out is taken from `credits`."""

    final: bool = False
    """After the credits, the game is over. Nothing is saved, so the player's slot goes on from before it."""


class Presentation(Definition):
    view: View = Field(default_factory=View)
    font: FontPath | None = None
    """A TrueType or OpenType file. Default: Noto Sans, which also draws whatever this one lacks."""
    title_font: FontPath | None = None
    """For the title and for headings. Default: the `font`."""
    fallback_fonts: Many[FontPath] = ()
    """For the scripts that Noto Sans lacks, such as Arabic, Hebrew and Thai."""
    theme: ThemeColours = Field(default_factory=ThemeColours)
    interface: Interface = Field(default_factory=Interface)
    menu: MenuSettings = Field(default_factory=MenuSettings)
    world_map: WorldMapSettings = Field(default_factory=WorldMapSettings)
    credits: Credits = Field(default_factory=Credits)
    """Shown after an event with `ending: true`."""
    endings: dict[EventId, Ending] = Field(default_factory=dict)
    """By event: its own credits, and whether it ends the game."""
    looks: dict[LookName, Look] = Field(default_factory=dict)
    """How map objects look, unless they are tile objects."""
    sounds: dict[Cue, SoundPath] = Field(default_factory=dict)

    @property
    def final_endings(self) -> list[str]:
        return [event for event, ending in self.endings.items() if ending.final]

    def credits_after(self, event: str | None) -> Credits:
        if (own := self.endings.get(event or "")) is None:
            return self.credits
        return self.credits.model_copy(
            update={key: getattr(own, key) for key in own.model_fields_set - {"final"}}
        )
