"""Cuts each font down to the characters that the game can show. Noto Sans CJK is 19 MB whole."""

import logging
import unicodedata
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from kithway.authoring.errors import AuthoringError
from kithway.browser.export.assets import Assets, digest, mark
from kithway.browser.export.code import Files
from kithway.content import Game
from kithway.content.assets.fonts import JAPANESE, NOTO_CJK, NOTO_SANS, font_files
from kithway.desktop.languages import language_name, languages_offered

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
FONT_PACKAGES = ("fontpkg_noto_sans", "noto_cjk_sans_otc")

_WESTERN_PUNCTUATION = "‘’“”·."
_LATIN = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100))))
_TEXT_FILES = (".yaml", ".yml", ".json", ".yarn", ".po", ".py", ".tmx", ".tmj", ".tx", ".tj", ".txt", ".csv")


def characters_in(game: Game, files: Files) -> set[str]:
    """All that are in the text files of the game and of the engine."""
    texts = [
        data.decode(errors="ignore") for name, data in files.items() if name.lower().endswith(_TEXT_FILES)
    ]
    # These are as they are shown, where a file may have them as escapes.
    texts += [*game.origins.mentions.get("text", {}), *map(language_name, languages_offered(game))]
    characters = set(_LATIN).union(*texts)
    return characters.union(*(unicodedata.normalize("NFC", text) for text in texts))


class Fonts:
    def __init__(self, assets: Assets, characters: set[str]) -> None:
        self._assets, self._characters = assets, characters
        self.families: dict[str, str] = {}
        """The asset of each family, for the page."""
        self.metrics: dict[str, Any] = {}
        """By family, for the stand-in for pygame."""

    def add(self, path: Path, face: int, only: str | None = None) -> bytes:
        """Returns the stub that takes the file's place."""
        whole = path.read_bytes()
        family = f"{digest(whole)}-{face}"
        if family not in self.families:
            font = TTFont(BytesIO(whole), fontNumber=face, recalcTimestamp=False, recalcBBoxes=False)
            glyphs, em = font.getBestCmap() or {}, font["head"].unitsPerEm
            kept = [character for character in sorted(only or self._characters) if ord(character) in glyphs]
            self.metrics[family] = {
                "advances": {character: font["hmtx"][glyphs[ord(character)]][0] / em for character in kept},
                "ranges": list(_ranges(glyphs)),
                "ascent": font["hhea"].ascent / em,
                "descent": font["hhea"].descent / em,
            }
            cut = _subset(font, kept, is_shaped=path != NOTO_CJK)
            self.families[family] = digest(cut)
            self._assets.add(digest(cut), cut, ["fonts"])
        return b"OTTO" + mark(digest(whole))


def _subset(font: TTFont, characters: list[str], *, is_shaped: bool) -> bytes:
    """A font that is drawn letter by letter needs no other forms of its letters, which double its size."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)  # It remarks on each table that it drops.
    # The names hold the font's copyright and licence.
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True, desubroutinize=True)
    if not is_shaped:
        options.layout_features = []
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    font.flavor = "woff"
    font.save(file := BytesIO())
    return file.getvalue()


def _ranges(codes: Iterable[int]) -> Iterator[tuple[int, int]]:
    for _, run in groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0]):
        members = [code for _, code in run]
        yield members[0], members[-1]


def stub_fonts(game: Game, files: list[Path], fonts: Fonts) -> Files:
    """Cut down the bundled fonts and all in the game's folder. Returns the stubs that take their places."""
    places = {NOTO_CJK: "noto.ttc", NOTO_SANS: f"files/{NOTO_SANS.name}"}
    # Text starts out as English, before the player's language is known.
    bundled = (file for language in ("en", *languages_offered(game)) for file in font_files(language))
    stubs = {places[file.path]: fonts.add(*file) for file in bundled}
    for file in files:
        if file.suffix.lower() in FONT_SUFFIXES or file.as_posix() in game.origins.mentions.get("font", {}):
            try:
                stubs[f"game/{file.as_posix()}"] = fonts.add(game.folder / file, 0)
            except Exception as error:  # fontTools raises errors of any kind on a damaged font.
                raise AuthoringError(
                    f"{file}: cannot read this font ({error}); replace or remove it"
                ) from error
    # If the game has Japanese, this face is there already, and whole.
    fonts.add(NOTO_CJK, JAPANESE, _WESTERN_PUNCTUATION)
    return stubs | {
        "noto_cjk_sans_otc.py": b'FONT_PATH = "/app/noto.ttc"',
        "fontpkg_noto_sans.py": b'ROOT = "/app"',
    }
