"""A loaded game: everything that an author wrote, checked and frozen."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kithway.content.assets.extensions import import_extension
from kithway.content.fingerprint import fingerprint
from kithway.content.origins import Origins
from kithway.content.presentation import Presentation
from kithway.content.settings import Saving
from kithway.errors import KithwayError
from kithway.findings import Finding, Place
from kithway.language import Translator, languages_offered
from kithway.locales import LanguageTag, nearest_language
from kithway.story import Script
from kithway.story.setups import Setup
from kithway.tiled import Map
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
        errands = (script.variables, script.quests, script.shops, script.currency)
        play = (self.format, self.rules, self.levels, maps, self.start, self.hooks)
        unmapped = [id for id, level in self.levels.items() if not level.is_on_the_world_map]
        scenes = (self.on_start, script.book.fingerprint)
        return fingerprint(
            (story, finds, errands, scenes, play, self.presentation.world_map.travel, unmapped)
        )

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
