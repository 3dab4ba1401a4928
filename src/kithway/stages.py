"""The six stages of a relationship."""

from enum import IntEnum
from typing import Annotated

from pydantic import BeforeValidator

from kithway.findings import unknown


class Stage(IntEnum):
    STRANGER = 0
    ACQUAINTANCE = 1
    FRIEND = 2
    CLOSE_FRIEND = 3
    CONFIDANT = 4
    SOULMATE = 5


def _by_name(value: object) -> object:
    if not isinstance(value, str) or value.isdecimal():
        return value
    name = value.strip().upper().replace(" ", "_").replace("-", "_")
    if name not in Stage.__members__:
        raise ValueError(unknown("stage", value, Stage.__members__))
    return Stage[name]


StageName = Annotated[Stage, BeforeValidator(_by_name)]
"""A stage as an author writes it, in any letter case."""
