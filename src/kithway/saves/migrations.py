"""Brings a save of an earlier format up to today's.

A released format never changes. The first change to what is stored after a release adds a function here,
which turns a whole save of the last format into one of the next. Even a new field with a default needs that:
an older version would open the save and drop the field, where a new number makes it say that the save is too
new. A release adds fixtures of its format beside the old ones.
"""

from collections.abc import Callable
from typing import Any

Migration = Callable[[dict[str, Any]], dict[str, Any]]


def _from_format_1(save: dict[str, Any]) -> dict[str, Any]:
    """Format 2 only adds fields to the state, and reading a state gives each its default."""
    return save


MIGRATIONS: list[Migration] = [_from_format_1]
"""The first takes format 1 to format 2, and so on."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(save: dict[str, Any]) -> dict[str, Any]:
    for step in MIGRATIONS[save["format"] - 1 :]:
        save = step(save) | {"format": save["format"] + 1}
    return save
