"""A level's tints, as authors write them. Drawing picks among them."""

from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from kithway.findings import unknown
from kithway.relationships.calendar import TIMES_OF_DAY
from kithway.schema import Resolver, shorthand_for

ALWAYS = "always"


def _occasion(name: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Resolver) and name not in (ALWAYS, *TIMES_OF_DAY):
        try:
            return info.context.resolve("season", name)
        except ValueError:
            known = (*TIMES_OF_DAY, *info.context.known.get("season", ()), ALWAYS)
            raise ValueError(unknown("season or time of day", name, known)) from None
    return name


Tints = Annotated[
    dict[Annotated[str, AfterValidator(_occasion)], Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")]],
    shorthand_for(ALWAYS),
]
