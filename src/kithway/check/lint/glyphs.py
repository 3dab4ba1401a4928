"""Characters that no font of the game can draw."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import noto_cjk_sans_otc  # type: ignore[import-untyped]

from kithway.check.lint.survey import warning
from kithway.check.lint.translations import catalogues_of
from kithway.content import Game
from kithway.content.reading.files import FileError
from kithway.findings import Finding, Place

_UNSEEN = ("Cc", "Cf", "Zl", "Zp", "Zs")


def lint_glyphs(game: Game) -> Iterator[Finding]:
    # Noto draws whatever the game's own font lacks.
    fonts = [_characters_of(noto_cjk_sans_otc.FONT_PATH)]
    if (own := game.presentation.font) and game.folder / own in game.origins.files:
        try:
            fonts.append(_characters_of(game.folder / own))
        except FileError as error:
            yield warning("unreadable_font", own, game.place_of("game", game.id, "font"), f'"{own}" {error}')
    texts = game.origins.mentions.get("text", {})
    translated = [(m, file) for _, file, messages in catalogues_of(game) for m in messages]
    used = set("".join(texts)).union(*(message.translation for message, _ in translated))
    lacking = {character for character in used if not _can_draw(character, fonts)}

    places: list[tuple[str, Place]] = [
        *((text, next(game.origins.uses("text", text))) for text in texts if not lacking.isdisjoint(text)),
        *((message.translation, Place(file, message.line)) for message, file in translated),
    ]
    for text, place in places:
        if new := [character for character in dict.fromkeys(text) if character in lacking]:
            lacking.difference_update(new)
            named = ", ".join(f"{character} (U+{ord(character):04X})" for character in new[:5])
            message = f"no font has {named}{' and more' * (len(new) > 5)}; reword it, or set a font that does"
            yield warning("missing_glyph", new[0], place, message)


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
