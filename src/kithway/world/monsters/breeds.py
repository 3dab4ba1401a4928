"""The extension point for how a monster behaves, and a kind joined with its behaviour."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from math import inf
from typing import Any, Generic, TypeVar

from kithway.errors import KithwayError
from kithway.world.combat.skills import Skill
from kithway.world.rules import MonsterKind, Rules
from kithway.world.state import Monster

Mind = TypeVar("Mind")

Steer = Callable[[Any, Monster, Mind], None]
"""Its first argument is the `World`, which is built on this module and so cannot be named in it."""

UNTYPED_FIELDS = (bool, int, float, str, list, dict, type(None))
"""What a mind's attribute holds when it was meant as a field, and lacks only the annotation."""


@dataclass(frozen=True, slots=True)
class Behaviour(Generic[Mind]):
    steer: Steer[Mind]
    mind: type[Mind]
    flies: bool = False


def behaviour(mind: type[Mind], *, flies: bool = False) -> Callable[[Steer[Mind]], Behaviour[Mind]]:
    """Make a function into a behaviour. It is called on each tick on which its monster is free to act.

    `mind` is a dataclass of plain data whose fields all have defaults. Each monster gets one, and it is
    saved. The function must remember nothing anywhere else.
    """
    _require_mind(mind)
    return lambda steer: Behaviour(steer, mind, flies)


def _require_mind(mind: type) -> None:
    if not is_dataclass(mind):
        raise KithwayError("give @behaviour a dataclass to remember in, which may be empty: @behaviour(Mind)")
    for field in fields(mind):
        if field.default is MISSING and field.default_factory is MISSING:
            raise KithwayError(f"{mind.__name__}.{field.name} needs a default")
    for name, value in vars(mind).items():
        is_variable = name.islower() and not name.startswith("_") and type(value) in UNTYPED_FIELDS
        if is_variable and name not in mind.__dataclass_fields__:
            raise KithwayError(
                f"{mind.__name__}.{name} would not be saved; give it a type, as in `{name}: int = 0`"
            )


@dataclass(frozen=True, slots=True)
class Breed:
    """All that is looked up about a kind of monster on every tick, looked up once."""

    kind: MonsterKind
    behaviour: Behaviour[Any]
    flies: bool
    skills: tuple[tuple[Skill, ...], ...]
    """For each phase."""
    shortest_range: tuple[float, ...]
    longest_range: tuple[float, ...]
    """A skill that does no damage has no limit."""
    speeds: tuple[float, ...]
    """With no status."""
    has_pattern: bool
    harms_on_contact: bool
    sight: int

    @classmethod
    def of(cls, kind: MonsterKind, rules: Rules, built_in: Mapping[str, Behaviour[Any]]) -> Breed:
        name = kind.behaviour
        found = rules.extension(name) if ":" in name else built_in[name]
        if not isinstance(found, Behaviour):
            raise KithwayError(f'monster "{kind.id}": {name} is not a behaviour; decorate it with @behaviour')
        skills = tuple(tuple(rules.skills[skill] for skill in phase) for phase in kind.phase_skills)
        ranges = (min((s.range for s in phase if s.range is not None), default=0.0) for phase in skills)
        longest = (max((inf if s.range is None else s.range for s in phase), default=0.0) for phase in skills)
        speeds = tuple(kind.walk_speed * stats.pace for stats in kind.phase_stats)
        return cls(
            kind,
            found,
            found.flies,
            skills,
            tuple(ranges),
            tuple(longest),
            speeds,
            any(kind.phase_patterns),
            kind.harm_on_contact > 0,
            kind.sight,
        )


class Breeds(dict[str, Breed]):
    """By kind. Each is made when first asked for, so an author's module is imported only if needed."""

    def __init__(self, rules: Rules, built_in: Mapping[str, Behaviour[Any]]) -> None:
        self._rules, self._built_in = rules, built_in

    def __missing__(self, kind: str) -> Breed:
        breed = self[kind] = Breed.of(self._rules.monsters[kind], self._rules, self._built_in)
        return breed
