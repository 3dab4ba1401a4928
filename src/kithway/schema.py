"""The building blocks of everything that an author writes.

A field's type says what it refers to. The loader passes a `Resolver` as the validation context, so a
wrong id or a missing file is found in the same pass as a wrong type, with the same file and line.
With no context, as when a library is used alone, names are taken as they are.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

MAX_COUNT = 99
ABILITIES = ("air_jump", "dash", "wall_jump", "dodge")

T = TypeVar("T")


class Definition(BaseModel):
    """Fixed content. The docstring under a field is the help that an author's editor shows."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        populate_by_name=True,
        defer_build=True,
    )

    meta: Any = None
    """Free for your own notes and tools."""


class Resolver(ABC):
    known: Mapping[str, Collection[str]]
    """The ids that are defined, by kind."""

    @abstractmethod
    def resolve(self, kind: str, name: str) -> str:
        """Return the name as the engine should keep it, or raise ValueError to say what is wrong."""


def refers_to(kind: str) -> AfterValidator:
    def resolve(name: str, info: ValidationInfo) -> str:
        return info.context.resolve(kind, name) if isinstance(info.context, Resolver) else name

    return AfterValidator(resolve)


def shorthand_for(key: str) -> BeforeValidator:
    """Let a single value stand for a mapping with just this key."""

    def expand(value: object) -> object:
        return {key: value} if isinstance(value, str | int | float) else value

    return BeforeValidator(expand)


def true_is_default(value: object) -> object:
    """Let `true` stand for a mapping with all its defaults, and `false` for none."""
    return {"true": {}, "false": None}.get(str(value).lower(), value)


def _as_list(value: object) -> object:
    if value is None:
        return ()
    return value if isinstance(value, list | tuple | set | frozenset) else (value,)


def _as_counts(value: object) -> object:
    names = value if isinstance(value, dict) else _as_list(value)
    if isinstance(names, list | tuple) and all(isinstance(name, str | int | float) for name in names):
        return dict(Counter(map(str, names)))
    return value


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
"""A list, for which a single value may stand."""

Counts = Annotated[dict[T, Annotated[int, Field(ge=1, le=MAX_COUNT)]], BeforeValidator(_as_counts)]
"""An id, a list of ids, or `{id: count}`."""

Id = Annotated[str, Field(min_length=1, max_length=100)]
Seconds = Annotated[float, Field(ge=0, le=3600)]

Text = Annotated[str, refers_to("text")]
"""Prose that a player reads. It is its own key in the game's translations."""

Extension = Annotated[str, Field(pattern=r"^[\w.]+:\w+$"), refers_to("extension")]
"""An author's Python, as `module:name`."""

AbilityId = Annotated[Id, refers_to("ability")]
"""One of `ABILITIES`, or a skill."""

CharacterId = Annotated[Id, refers_to("character")]
CollectionId = Annotated[Id, refers_to("collection")]
EventId = Annotated[Id, refers_to("event")]
ItemId = Annotated[Id, refers_to("item")]
LevelId = Annotated[Id, refers_to("level")]
MonsterId = Annotated[Id, refers_to("monster")]
SeasonId = Annotated[Id, refers_to("season")]
SkillId = Annotated[Id, refers_to("skill")]
StatusId = Annotated[Id, refers_to("status")]
TraitId = Annotated[Id, refers_to("trait")]
VariableId = Annotated[Id, refers_to("variable")]
