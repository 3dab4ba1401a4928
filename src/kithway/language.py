"""Turns the engine's messages and a game's text into the player's language, at display."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from kithway.locales import LanguageTag, nearest_language

ENGINE_LOCALE = Path(__file__).parent / "locale"

ENGINE_CONTEXT = "kithway"
"""The `msgctxt` under which a game translates the engine's messages, apart from its own text."""


def phrase(message: str) -> str:
    """Mark an engine message that is kept in a table now and passed to `Translator.ui` later."""
    return message


def base_language(language: str) -> str:
    """`zh` for `zh_CN` or `zh-Hans`."""
    return language.replace("-", "_").partition("_")[0].lower()


@cache
def engine_languages() -> tuple[str, ...]:
    return ("en", *sorted(folder.name for folder in ENGINE_LOCALE.iterdir() if folder.is_dir()))


def languages_offered(own: Sequence[str]) -> list[str]:
    """A game's own languages, then those in which only the engine's messages are translated."""
    covered = [LanguageTag.parse(language) for language in own]
    others = (
        each for each in engine_languages() if not any(map(LanguageTag.parse(each).writes_like, covered))
    )
    return [*own, *others]


@lru_cache(maxsize=64)
def engine_catalogue(language: str) -> Mapping[str, str]:
    """The engine's own messages in the nearest language that it has. They are written in English."""
    nearest = nearest_language(language, engine_languages())
    if nearest is None or nearest == "en":
        return {}
    # A message that has no Traditional Chinese yet is better in Simplified than in English.
    return {**_read_engine_catalogue(base_language(nearest)), **_read_engine_catalogue(nearest)}


@cache
def _read_engine_catalogue(folder: str) -> Mapping[str, str]:
    import polib  # English never needs it.

    files = (
        polib.pofile(str(path), encoding="utf-8") for path in sorted((ENGINE_LOCALE / folder).glob("*.po"))
    )
    return {entry.msgid: entry.msgstr for file in files for entry in file}


@dataclass(frozen=True, slots=True)
class Translator:
    language: str = "en"
    catalogue: Mapping[str, str] = field(default_factory=dict)
    """The game's translations into that language. A context is joined to its message as gettext does."""

    def text(self, authored: str) -> str:
        """An author's text. It is never treated as a template."""
        return self.catalogue.get(authored) or authored

    def ui(self, message: str, /, **arguments: object) -> str:
        """An engine message, with its `{names}` filled in."""
        games_own = self.catalogue.get(f"{ENGINE_CONTEXT}\x04{message}")
        return fill(games_own or engine_catalogue(self.language).get(message) or message, arguments)


def fill(template: str, arguments: Mapping[str, object]) -> str:
    """Replace each `{name}` once. Unlike `str.format`, no slip in a translation can make it fail."""
    head, *rest = template.split("{")
    pieces = [head]
    for piece in rest:
        name, closed, after = piece.partition("}")
        pieces.append(f"{arguments[name]}{after}" if closed and name in arguments else "{" + piece)
    return "".join(pieces)
