"""One element of a file, with checked access to its fields."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kithway.findings import unknown
from kithway.tiled.errors import TiledError
from kithway.tiled.reading import limits
from kithway.tiled.tiles import Colour

LINE = 0
"""The key of an element's line. It is not a string, so no file can forge it."""

Fields = dict[str | int, Any]


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


@dataclass(frozen=True, slots=True)
class RawRecord:
    """TMX gives every value as text and JSON gives it typed; each accessor takes both."""

    fields: Fields
    file: Path
    line: int

    def __contains__(self, key: str) -> bool:
        return self.fields.get(key) is not None

    def error(self, problem: str) -> TiledError:
        return TiledError(self.file, self.line, problem)

    def wrong(self, key: str, expected: str) -> TiledError:
        if key not in self:
            return self.error(f'"{key}" is missing; it must be {expected}')
        return self.error(f'"{key}" must be {expected}, not {quoted(self.fields[key])}')

    def inner(self, fields: Fields) -> "RawRecord":
        return RawRecord(fields, self.file, fields.get(LINE, self.line))

    def child(self, key: str) -> "RawRecord":
        """The element under `key`, or an empty one."""
        fields = self.fields[key] if key in self else {}
        if not isinstance(fields, dict):
            raise self.wrong(key, "an object")
        return self.inner(fields)

    def children(self, key: str) -> list["RawRecord"]:
        items = self.fields[key] if key in self else []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise self.wrong(key, "a list of objects")
        return [self.inner(item) for item in items]

    def text(self, key: str, default: str = "") -> str:
        value = self.fields.get(key)
        if isinstance(value, dict | list):
            raise self.wrong(key, "text")
        if isinstance(value, bool):
            return str(value).lower()
        return default if value is None else str(value)

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        value = self.text(key) or default
        if value != default and value not in options:
            raise self.error(unknown(key, value[:60], options))
        return value

    def number(self, key: str, default: float | None = 0, *, bound: float = limits.MAGNITUDE) -> float:
        """With no default, the field is required."""
        value = self.fields.get(key)
        if value is None or value == "":
            value = default
        try:
            number = math.nan if isinstance(value, bool) else float(value)  # type: ignore[arg-type]
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not math.isfinite(number):
            raise self.wrong(key, "a number, with a point before any decimals")
        if abs(number) > bound:
            raise self.wrong(key, f"between -{bound:,} and {bound:,}")
        return number

    def whole(
        self, key: str, default: int | None = 0, *, least: float = -math.inf, bound: float = limits.MAGNITUDE
    ) -> int:
        number = self.number(key, default, bound=bound)
        if not number.is_integer() or number < least:
            raise self.wrong(key, f"a whole number, {least} or more" if least >= 0 else "a whole number")
        return int(number)

    def flag(self, key: str, default: bool = False) -> bool:
        word = self.text(key).strip().lower()
        if word not in ("", "0", "1", "false", "true"):
            raise self.wrong(key, "true or false")
        return word in ("1", "true") if word else default

    def colour(self, key: str) -> Colour | None:
        digits = self.text(key).strip().removeprefix("#")
        if not digits:
            return None
        if not re.fullmatch(r"[0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}", digits):
            raise self.wrong(key, "a colour, #RRGGBB or #AARRGGBB")
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return Colour(red, green, blue, alpha)

    def class_name(self) -> str:
        """Of a tile or object. Tiled 1.9 wrote `class`; versions before and after write `type`."""
        return self.text("class") or self.text("type")
