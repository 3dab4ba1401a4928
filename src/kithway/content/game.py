"""A loaded game: everything that an author wrote, checked and frozen."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kithway.content.assets.extensions import import_extension
from kithway.content.fingerprint import fingerprint
from kithway.content.interface import PARTS, Part
from kithway.content.origins import Origins
from kithway.content.presentation import PLAIN_COLOURS, Presentation, ThemeColours
from kithway.content.settings import Saving
from kithway.content.usage import Usage
from kithway.errors import KithwayError
from kithway.findings import Finding, Place
from kithway.language import Translator, languages_offered
from kithway.locales import LanguageTag, nearest_language
from kithway.story import AffinityChanged, DayStarted, Pair, Script, StageChanged
from kithway.story.setups import Setup
from kithway.tiled import Map
from kithway.world.happenings import Cleared
from kithway.world.layout import Layout, Level
from kithway.world.rules import Rules


class GameError(KithwayError):
    """A game that cannot be loaded, with every fault that was found."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    folder: Path
    """Absolute. Every path in a definition is relative to it."""
    profile: str
    format: int
    id: str
    title: str
    language: str
    """The one that the game is written in."""
    script: Script
    rules: Rules
    levels: Mapping[str, Level]
    layouts: Mapping[str, Layout]
    """By level. Empty, like `maps`, after `load_story`."""
    maps: Mapping[str, Map]
    start: str | None
    """The level where a new game begins, if there are any."""
    placement: Mapping[str, tuple[float, float]]
    """Where the world file puts the 0, 0 of each level that is in it."""
    on_start: str | None
    """The event that a new game opens with."""
    presentation: Presentation
    setups: Mapping[str, Setup]
    renames: Mapping[str, str]
    saving: Saving
    hooks: tuple[str, ...]
    scenes: Mapping[str, str]
    catalogues: Mapping[str, Mapping[str, str]]
    """Translations, by language and then by the text as written."""
    origins: Origins

    @property
    def languages(self) -> tuple[str, ...]:
        """The game's own, then those that it is translated into."""
        return tuple(dict.fromkeys((self.language, *self.catalogues)))

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what affects play. Prose, pictures, sounds and how the files are laid out do not."""
        maps = {level: layout.fingerprint for level, layout in self.layouts.items()}
        script = self.script
        story = (script.hero, script.calendar, script.rules, script.traits, script.characters)
        finds = (script.events, script.achievements, script.collections, script.items)
        counted = (script.variables, script.quests, script.shops, script.currency)
        play = (self.format, self.rules, self.levels, maps, self.start, self.hooks)
        unmapped = [id for id, level in self.levels.items() if not level.is_on_the_world_map]
        scenes = (self.on_start, script.book.fingerprint, *self.presentation.final_endings)
        return fingerprint(
            (story, finds, counted, scenes, play, self.presentation.world_map.travel, unmapped)
        )

    def shows(self, part: Part) -> bool:
        """From format 2, the interface leaves out what the game does not use."""
        return part in self._shown

    def shows_affinity(self, who: str | Pair) -> bool:
        is_for_all = self.format < 2 or "affinity" in self.presentation.interface.show
        return self.shows("affinity") and (is_for_all or self._usage.affinity_changes(self.script.pair(who)))

    def tells_of(self, happening: object) -> bool:
        """News of a part that is hidden is left out, and so is the clearing of a room."""
        if isinstance(happening, Cleared) and happening.level in self.levels:
            return self.levels[happening.level].kind != "room"
        if isinstance(happening, AffinityChanged | StageChanged):
            return self.shows("affinity")
        return self.shows("date") or not isinstance(happening, DayStarted)

    @property
    def is_plain(self) -> bool:
        """Whether its interface does without the usual ornaments."""
        presentation = self.presentation
        return presentation.interface.skin is not None or (self.format >= 2 and presentation.view.pixel_art)

    @property
    def colours(self) -> ThemeColours:
        theme = self.presentation.theme
        unset = {name: colour for name, colour in PLAIN_COLOURS.items() if name not in theme.model_fields_set}
        return theme.model_copy(update=unset) if self.is_plain else theme

    @cached_property
    def _usage(self) -> Usage:
        return Usage(self.script, self.rules, self.levels, self.layouts, self.saving.cloud is not None)

    @cached_property
    def _shown(self) -> frozenset[Part]:
        asked = self.presentation.interface
        used = (part for part in PARTS if self.format < 2 or self._usage.uses(part))
        return frozenset((*used, *asked.show)).difference(asked.hide)

    def translator(self, language: str | None = None) -> Translator:
        """For the language that is nearest to this one: `zh` serves `zh-CN`, and `zh-Hant` serves `zh_TW`.

        Where the game lacks the reader's script and the engine has it, only the menus are in that script.
        """
        language = language or self.language
        own = nearest_language(language, self.languages)
        if own is None:
            return Translator(language)
        shown = nearest_language(language, languages_offered(self.languages)) or own
        if LanguageTag.parse(shown).writes_like(LanguageTag.parse(own)):
            shown = own
        return Translator(shown, self.catalogues.get(own, {}))

    def extension(self, reference: str) -> Any:
        """What `module:name` stands for. The module is imported when it is first asked for."""
        return import_extension(self.folder, reference)

    def place_of(self, kind: str, id: str, *path: str | int) -> Place:
        """Where an entry is written, or a part of it: `place_of("event", "picnic", "choices", 0)`.

        The kind `game` stands for the top-level keys.
        """
        return self.origins.place_of(kind, id, *path)
