"""Text that a player of some language would see untranslated, or with a gap in it."""

import re
from collections.abc import Iterator

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.content.assets.catalogues import Message, language_tag, read_messages
from kithway.content.origins import MAIN_FILE, SETTINGS
from kithway.findings import Finding, Place

_NOT_LATIN = re.compile(r"[^\W\x00-\u024f\u1e00-\u1eff]")
_PLACEHOLDER = re.compile(r"\{[a-z_0-9]+}|\{[^{}]*[$(][^{}]*}")


def catalogues_of(game: Game) -> Iterator[tuple[str, str, list[Message]]]:
    """Each translation's language, file and messages."""
    for file in game.origins.files:
        if file.suffix.lower() == ".po":
            yield file.stem, file.relative_to(game.folder).as_posix(), read_messages(file)


def lint_translations(game: Game) -> Iterator[Finding]:
    texts = [text for text in game.origins.mentions.get("text", {}) if text.strip()]
    prose = "".join(texts)
    if "language" not in game.origins.entries[SETTINGS] and len(_NOT_LATIN.findall(prose)) > len(prose) / 3:
        message = 'the text is not English, but the menus will be; say what it is, such as "language: zh"'
        yield warning("no_language", game.id, Place(MAIN_FILE, 1), message)
    for language, file, messages in catalogues_of(game):
        missing = [text for text in texts if text not in game.catalogues[language]]
        if missing and language_tag(language) != language_tag(game.language):
            first = missing[0] if len(missing[0]) <= 40 else f"{missing[0][:37]}..."
            message = (
                f'{len(missing)} of {len(texts)} texts have no translation or a fuzzy one, such as "{first}" '
                f'({next(game.origins.uses("text", missing[0]))}); run "kithway translate", and fill them in'
            )
            yield warning("untranslated", language, Place(file, 1), message)
        for entry in messages:
            wanted, given = (set(_PLACEHOLDER.findall(text)) for text in (entry.source, entry.translation))
            if wanted != given:
                problem = f"lacks {min(wanted - given)}" if wanted - given else f"adds {min(given - wanted)}"
                message = f"this translation {problem}; keep each name in braces as it is in the original"
                yield warning("placeholder_mismatch", language, Place(file, entry.line), message)
