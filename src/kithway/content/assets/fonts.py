"""Which font files draw a game's text, in the order in which to look for a character."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import fontpkg_noto_sans  # type: ignore[import-untyped]
import noto_cjk_sans_otc  # type: ignore[import-untyped]

from kithway.locales import LanguageTag

JAPANESE, KOREAN, SIMPLIFIED_CHINESE, TRADITIONAL_CHINESE, HONG_KONG = range(5)
"""The faces of Noto Sans CJK. They draw many of the same characters in different ways."""

NOTO_CJK = Path(noto_cjk_sans_otc.FONT_PATH)
NOTO_SANS = Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf")

SHAPED_SCRIPTS = {
    # Arabic's own digits and signs are left out, as they do not run right to left with its letters.
    "Arab": "\u0610-\u065f\u066e-\u06ef\u06fa-\u06ff\u0750-\u077f\u08a0-\u08ff",
    "Deva": "\u0900-\u0963\u0970-\u097f",
    "Hebr": "\u0591-\u05ff", "Syrc": "\u0700-\u074f", "Thaa": "\u0780-\u07bf", "Beng": "\u0980-\u09ff",
    "Guru": "\u0a00-\u0a7f", "Gujr": "\u0a80-\u0aff", "Orya": "\u0b00-\u0b7f", "Taml": "\u0b80-\u0bff",
    "Telu": "\u0c00-\u0c7f", "Knda": "\u0c80-\u0cff", "Mlym": "\u0d00-\u0d7f", "Sinh": "\u0d80-\u0dff",
    "Thai": "\u0e00-\u0e7f", "Laoo": "\u0e80-\u0eff", "Tibt": "\u0f00-\u0fff", "Mymr": "\u1000-\u109f",
    "Khmr": "\u1780-\u17ff", "Mong": "\u1800-\u18af",
}  # fmt: skip
"""The scripts whose letters join, stack or change places, by their ISO 15924 codes."""

_WHOLE_IN_NOTO_CJK = ("en", "ja", "ko", "yue", "zh")


class FontFile(NamedTuple):
    path: Path
    face: int = 0


def font_files(language: str, own: Path | None = None, fallbacks: Sequence[Path] = ()) -> list[FontFile]:
    """A game's `font` comes first, and its `fallback_fonts` last.

    Noto Sans CJK lacks letters such as `ł`, and a word that mixed two fonts would look uneven. So a language
    that it does not have whole is set in Noto Sans.
    """
    tag = LanguageTag.parse(language)
    bundled = [FontFile(NOTO_CJK, _face(tag)), FontFile(NOTO_SANS)]
    if tag.language not in _WHOLE_IN_NOTO_CJK:
        bundled.reverse()
    return [*([FontFile(own)] if own else []), *bundled, *map(FontFile, fallbacks)]


def _face(tag: LanguageTag) -> int:
    if tag.script == "Hant":
        return HONG_KONG if tag.region in ("HK", "MO") or tag.language == "yue" else TRADITIONAL_CHINESE
    return {"ja": JAPANESE, "ko": KOREAN}.get(tag.language, SIMPLIFIED_CHINESE)
