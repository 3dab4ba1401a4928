"""The types of map objects' properties, and what loading and Tiled must know of a property."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from kithway.logic.conditions import Condition
from kithway.schema import MAX_COUNT


@dataclass(frozen=True, slots=True, kw_only=True)
class Property:
    """Goes in a field's `Annotated`, where the field's type does not say enough."""

    format: int = 1
    """The first game format that knows it. In an older game, a property of this name is the author's own."""
    language: Literal["YAML", "JSON"] | None = None
    """Tiled has no type for nested data, so that is written as text."""
    example: str = ""
    """Of that text, for the error message."""
    tiled_type: str | None = None
    also_called: tuple[str, ...] = ()
    """Names that an author may try for it, for which `kithway check` suggests this one."""


DERIVED = "derived"
"""Goes in the `Annotated` of a field that is no property, but is filled in by loading."""

Count = Annotated[int, Field(ge=1, le=MAX_COUNT)]

ENTRANCE_NAMES = ("spawn", "spawnpoint", "arrival", "entry")

PathProperty = Annotated[int | None, Field(ge=1), Property(format=2, tiled_type="object")]
"""The id of a polyline in the same map. See `MapContext.polylines`."""

WrittenCondition = Annotated[
    Condition | None, Property(language="YAML", example="{required_flags: bridge_mended}")
]
