"""Which languages a player can choose, and which they get before they have chosen."""

import pygame

from kithway.content import Game
from kithway.language import languages_offered as offered_beside
from kithway.locales import nearest_language

LANGUAGE_NAMES = {"en": "English", "zh": "简体中文", "zh_Hant": "繁體中文"}
"""Those that need no babel. A browser has none, so a web export adds the game's other languages."""


def languages_offered(game: Game) -> list[str]:
    return offered_beside(game.languages)


def is_offered(game: Game, language: str) -> bool:
    return nearest_language(language, languages_offered(game)) is not None


def first_language(game: Game, chosen: str | None) -> str:
    """What the player once chose, unless the game has dropped it since."""
    return chosen if chosen and is_offered(game, chosen) else system_language(game)


def system_language(game: Game) -> str:
    """The first of the player's languages that the game is written in or translated into."""
    for locale in pygame.system.get_pref_locales():
        wanted = "_".join(filter(None, (locale["language"], locale["country"])))
        if nearest_language(wanted, game.languages):
            return game.translator(wanted).language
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
