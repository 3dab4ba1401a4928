"""Language tags such as `pt_BR`, `zh-Hant` and `sr_RS@latin`, and which of several suits a reader best.

The facts here are CLDR's. They are written out because babel is slow to import and does not ship to browsers.
A test compares them with babel's.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

SCRIPTS = {
    "az": {"Latn": "", "Arab": "IQ IR", "Cyrl": "RU"},
    "bs": {"Latn": ""},
    "ha": {"Latn": "", "Arab": "CM SD"},
    "kk": {"Cyrl": "", "Arab": "AF CN IR MN"},
    "ku": {"Latn": "", "Arab": "IQ IR LB", "Cyrl": "AM AZ GE TM"},
    "ky": {"Cyrl": "", "Arab": "CN", "Latn": "TR"},
    "mn": {"Cyrl": "", "Mong": "CN"},
    "ms": {"Latn": "", "Arab": "CC"},
    "pa": {"Guru": "", "Arab": "PK"},
    "sd": {"Arab": "", "Deva": "IN"},
    "sr": {"Cyrl": "", "Latn": "ME RO TR"},
    "tg": {"Cyrl": "", "Arab": "PK"},
    "ug": {"Arab": "", "Cyrl": "KZ MN"},
    "uz": {"Latn": "", "Arab": "AF", "Cyrl": "CN"},
    "yue": {"Hant": "", "Hans": "CN"},
    "zh": {"Hans": "", "Hant": "AU BN GB GF HK ID MO PA PF PH SR TH TW US VN"},
}
"""The languages that have several scripts: the usual one first, then the others with their regions."""

_SAME_LANGUAGE = {"iw": "he", "in": "id", "ji": "yi", "no": "nb", "tl": "fil", "cmn": "zh"}
_READ_INSTEAD = {"nn": "nb", "yue": "zh"}
_SCRIPT_WORDS = {"latin": "Latn", "cyrillic": "Cyrl", "chs": "Hans", "cht": "Hant"}
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "syr", "ur", "yi")

_HOME_REGIONS = {"en": "US CA PH PR", "es": "ES EA GQ IC PH", "pt": "BR"}
"""These are written in two ways: one in these regions or with none named, and the other everywhere else."""


class LanguageTag(NamedTuple):
    language: str
    script: str
    """Empty for a language that has only one."""
    region: str

    @classmethod
    def parse(cls, written: str) -> Self:
        """Any text is taken. Where the script is not given, it is the likely one for the region."""
        language, *parts = re.split("[-_@]", re.sub(r"\.[\w-]*", "", written).lower())
        language = _SAME_LANGUAGE.get(language, language)
        scripts = (_SCRIPT_WORDS.get(part) or (len(part) == 4 and part.title()) for part in parts)
        region = next((part.upper() for part in parts if re.fullmatch(r"[a-z]{2}|\d{3}", part)), "")
        known = SCRIPTS.get(language, {})
        regional = (script for script, regions in known.items() if region in regions.split())
        return cls(language, next(filter(None, scripts), "") or next(regional, next(iter(known), "")), region)

    @property
    def is_right_to_left(self) -> bool:
        return self.script in ("Arab", "Hebr") if self.script else self.language in _RIGHT_TO_LEFT

    @property
    def variety(self) -> bool:
        """Which of its language's two written standards the region follows, where there are two."""
        if self.language == "zh":
            return self.region in ("HK", "MO")
        home = _HOME_REGIONS.get(self.language)
        return bool(home and self.region) and self.region not in str(home).split()

    def writes_like(self, other: "LanguageTag") -> bool:
        """Whether the language and the script are the same, whatever the region."""
        is_same_script = self.script == other.script or not (self.script and other.script)
        return self.language == other.language and is_same_script


def nearest_language(wanted: str, available: Iterable[str]) -> str | None:
    """The script counts for more than the region. Another script is still better than another language."""
    reader = LanguageTag.parse(wanted)

    def distance(written: str) -> tuple[bool, ...]:
        tag = LanguageTag.parse(written)
        return (
            tag.language != reader.language,
            bool(tag.script and reader.script) and tag.script != reader.script,
            tag.region != reader.region,
            tag.variety != reader.variety,
            bool(tag.region),
            written.replace("-", "_").lower() != wanted.replace("-", "_").lower(),
        )

    understood = (reader.language, _READ_INSTEAD.get(reader.language))
    candidates = (written for written in available if LanguageTag.parse(written).language in understood)
    return min(candidates, key=distance, default=None)
