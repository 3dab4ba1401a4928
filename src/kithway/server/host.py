"""All that one worker holds. None of it is anything that another worker would need to know."""

import time
from collections.abc import Callable
from functools import lru_cache

from kithway.content import Game
from kithway.folders import game_data_folder
from kithway.language import Translator, languages_offered
from kithway.locales import nearest_language
from kithway.server.metrics import Metrics
from kithway.server.settings import ServerSettings
from kithway.server.storage.accounts import Accounts
from kithway.server.storage.database import Database
from kithway.server.storage.migrating import prepare
from kithway.server.storage.saves import Saves
from kithway.server.storage.stories import Stories


def open_database(game: Game, settings: ServerSettings) -> Database:
    """Connected, and brought up to date. Raises `CannotServe`."""
    # A writer's experiments stay out of the players' database.
    name = "preview.db" if settings.preview else "server.db"
    database = Database(settings.database or game_data_folder(game.id) / name)
    try:
        prepare(database, game.id)
    except BaseException:
        database.close()
        raise
    return database


class Host:
    def __init__(self, game: Game, settings: ServerSettings, clock: Callable[[], float] = time.time) -> None:
        self.game, self.settings, self.clock = game, settings, clock
        self.database = open_database(game, settings)
        self.accounts = Accounts(self.database, settings, clock)
        self.stories = Stories(self.database, game, settings, clock)
        self.saves = Saves(self.database, settings.quota_mb, clock)
        self.metrics = Metrics()
        self.languages = languages_offered(game.languages)
        self.translator = lru_cache(maxsize=256)(self._translator)

    def _translator(self, accept_language: str) -> Translator:
        wanted = (tag for tag in _by_preference(accept_language) if nearest_language(tag, self.languages))
        return self.game.translator(nearest_language(next(wanted, self.game.language), self.languages))


def _by_preference(accept_language: str) -> list[str]:
    weights: dict[str, float] = {}
    for entry in accept_language.split(","):
        tag, _, weight = entry.replace(" ", "").lower().partition(";q=")
        try:
            weights.setdefault(tag, float(weight or 1))
        except ValueError:
            continue
    return sorted((tag for tag in weights if weights[tag] > 0), key=lambda tag: -weights[tag])
