"""Which languages a player can choose, and which they get before they have chosen."""

import pygame

from kithway.content import Game
from kithway.language import ENGINE_LOCALE, base_language

LANGUAGE_NAMES = {"en": "English", "zh": "中文"}
"""Those that need no babel. A browser has none, so a web export adds the game's other languages."""


def languages_offered(game: Game) -> list[str]:
    """The game's own, then those in which only the engine's messages are translated."""
    engine = ["en", *sorted(folder.name for folder in ENGINE_LOCALE.iterdir() if folder.is_dir())]
    covered = {base_language(language) for language in game.languages}
    return [*game.languages, *(language for language in engine if language not in covered)]


def is_offered(game: Game, language: str) -> bool:
    return base_language(language) in map(base_language, languages_offered(game))


def first_language(game: Game, chosen: str | None) -> str:
    """What the player once chose, unless the game has dropped it since."""
    return chosen if chosen and is_offered(game, chosen) else system_language(game)


def system_language(game: Game) -> str:
    """The first of the player's languages that the game is written in or translated into."""
    for locale in pygame.system.get_pref_locales():
        language = game.translator("_".join(filter(None, (locale["language"], locale["country"])))).language
        if language in game.languages:
            return language
    return game.language


def language_name(language: str) -> str:
    """In that language."""
    if language in LANGUAGE_NAMES:
        return LANGUAGE_NAMES[language]
    from babel import Locale, UnknownLocaleError  # Slow to import.

    try:
        return Locale.parse(language.replace("-", "_")).get_display_name() or language
    except (UnknownLocaleError, ValueError):
        return language
