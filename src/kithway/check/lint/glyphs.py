"""Characters that no font of the game can draw."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from kithway.check.lint.survey import warning
from kithway.check.lint.translations import catalogues_of
from kithway.content import Game
from kithway.content.assets.fonts import NOTO_CJK, NOTO_SANS, SHAPED_SCRIPTS
from kithway.content.reading.files import FileError
from kithway.findings import Finding, Place

_UNSEEN = ("Cc", "Cf", "Zl", "Zp", "Zs")
# Besides the shaped scripts: accents, Arabic's digits and signs, and forms that are joined already.
_SET_PROPERLY = re.compile(
    f"[{''.join(SHAPED_SCRIPTS.values())}\u0300-\u0489\u0600-\u06ff\u1ab0-\u1aff\u1dc0-\u1dff\u200f\u20d0-\u20ff"
    "\u302a-\u309a\ufb1d-\ufefc\U000e0100-\U000e01ef]"
)
_NEEDS_MORE = ("R", "AL", "LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
"""The classes of Unicode's bidirectional algorithm that change the order of a line."""


def lint_glyphs(game: Game) -> Iterator[Finding]:
    fonts = [_characters_of(NOTO_CJK)]
    for own in game.origins.mentions.get("font", {}):
        # After `load_story` there are no files to look at.
        if game.folder / own in game.origins.files:
            try:
                characters = _characters_of(game.folder / own)
                is_for_titles = own not in (game.presentation.font, *game.presentation.fallback_fonts)
                fonts += [] if is_for_titles else [characters]
            except FileError as error:
                yield warning(
                    "unreadable_font", own, next(game.origins.uses("font", own)), f'"{own}" {error}'
                )
    texts = game.origins.mentions.get("text", {})
    translated = [(m, file) for _, file, messages in catalogues_of(game) for m in messages]
    used = set("".join(texts)).union(*(message.translation for message, _ in translated))
    lacking = {character for character in used if not _can_draw(character, fonts)}
    if lacking:
        lacking -= set(map(chr, _characters_of(NOTO_SANS)))

    unshaped = {character for character in used - lacking if _needs_shaping(character)}

    places: list[tuple[str, Place]] = [
        *(
            (text, next(game.origins.uses("text", text)))
            for text in texts
            if not (lacking | unshaped).isdisjoint(text)
        ),
        *((message.translation, Place(file, message.line)) for message, file in translated),
    ]
    for text, place in places:
        if new := [character for character in dict.fromkeys(text) if character in lacking]:
            lacking.difference_update(new)
            named = ", ".join(f"{character} (U+{ord(character):04X})" for character in new[:5])
            named += " and more" * (len(new) > 5)
            message = f'no font has {named}; reword it, or add a font that does to "fallback_fonts"'
            yield warning("missing_glyph", new[0], place, message)
        if first := next((character for character in text if character in unshaped), None):
            unshaped.clear()
            message = (
                f"{unicodedata.name(first, '').capitalize()} (U+{ord(first):04X}) is not joined "
                "or reordered here, so this text may be drawn wrongly; see the manual's page on languages"
            )
            yield warning("unshaped_text", first, place, message)


def _needs_shaping(character: str) -> bool:
    is_special = (
        unicodedata.bidirectional(character) in _NEEDS_MORE or unicodedata.category(character)[0] == "M"
    )
    return is_special and not _SET_PROPERLY.match(character)


def _characters_of(path: Path) -> set[int]:
    """In a collection, those of its first font."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            # Glyphs' names are not needed, and working out the real ones is slow.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            return set(font.getBestCmap())
    except Exception as error:  # fontTools raises all kinds for a damaged file.
        raise FileError("has no table of Unicode characters that can be read; use another font") from error


def _can_draw(character: str, fonts: list[set[int]]) -> bool:
    is_unseen = unicodedata.category(character) in _UNSEEN or "\ufe00" <= character <= "\ufe0f"
    return is_unseen or any(ord(character) in font for font in fonts)
