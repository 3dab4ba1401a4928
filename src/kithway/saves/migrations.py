"""Brings a save of an earlier format up to today's.

To change the format, add a function here that turns a whole save of the last format into one of the next,
and add fixtures of the new format beside the old ones. A new field needs both, even with a default: an older
version would open the save and drop that field, where a new format makes it say that the save is too new.
"""

from collections.abc import Callable
from typing import Any

Migration = Callable[[dict[str, Any]], dict[str, Any]]

MIGRATIONS: list[Migration] = []
"""The first takes format 1 to format 2, and so on."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(save: dict[str, Any]) -> dict[str, Any]:
    for step in MIGRATIONS[save["format"] - 1 :]:
        save = step(save) | {"format": save["format"] + 1}
    return save
