"""The seasons and times of day that a level's tints and layers are for. Drawing picks among them."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from kithway.findings import unknown
from kithway.relationships.calendar import TIMES_OF_DAY
from kithway.schema import Resolver, shorthand_for

ALWAYS = "always"


def occasions_in(during: object) -> list[str]:
    """The names in a layer's property `during`."""
    names = (name.strip() for name in str(during or "").split(","))
    return [name for name in names if name] or [ALWAYS]


def every_occasion(seasons: Iterable[str]) -> tuple[str, ...]:
    return (*TIMES_OF_DAY, *seasons, ALWAYS)


def no_such_occasion(name: str, seasons: Iterable[str]) -> str:
    return unknown("season or time of day", name, every_occasion(seasons))


def _occasion(name: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Resolver) and name not in (ALWAYS, *TIMES_OF_DAY):
        try:
            return info.context.resolve("season", name)
        except ValueError:
            raise ValueError(no_such_occasion(name, info.context.known.get("season", ()))) from None
    return name


Tints = Annotated[
    dict[Annotated[str, AfterValidator(_occasion)], Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")]],
    shorthand_for(ALWAYS),
]
