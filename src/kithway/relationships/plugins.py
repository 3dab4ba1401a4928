"""Hooks around each change to a pair, and the achievements that are built on them."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from inspect import signature
from types import MethodType
from typing import Any

from pydantic import ConfigDict, JsonValue, TypeAdapter

from kithway.relationships.errors import HookFailed, Vetoed
from kithway.relationships.growth import Standing
from kithway.relationships.people import Achievement
from kithway.relationships.state import AchievementEarned, Happening, Pair
from kithway.stages import Stage

Memory = dict[str, JsonValue]

_log = logging.getLogger("kithway.relationships")
MEMORY: TypeAdapter[Memory] = TypeAdapter(Memory, config=ConfigDict(allow_inf_nan=False))


@dataclass(slots=True)
class Change:
    """What one choice does to one pair. A `before` hook may set `affinity_change` and `milestones`."""

    event: str
    affinity_change: int
    """After traits, and before it is kept within range."""
    milestones: list[str]
    old_stage: Stage
    new_stage: Stage
    """Before the change is made, the stage that it would lead to."""

    def __getitem__(self, key: str) -> Any:
        """`change["new_stage"]` is `change.new_stage`."""
        if key not in self:
            raise KeyError(key)
        return getattr(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        setattr(self, key, value)

    def __contains__(self, key: str) -> bool:
        return key in self.__slots__

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key) if key in self else default


class Plugin:
    """Override either hook. Keep data in `memory`, which is saved with the player's state, not in `self`.

    A hook that needs no memory may leave that argument out.
    """

    @property
    def name(self) -> str:
        """The key of its memory in a save."""
        return type(self).__name__

    def before_relationship_change(self, relationship: Standing, change: Change, memory: Memory) -> None:
        """Alter `change`, or raise `Vetoed` to refuse the whole choice. `memory` is only to be read."""

    def after_relationship_change(
        self, relationship: Standing, change: Change, memory: Memory
    ) -> Iterable[Happening] | None:
        """Runs once the change is made. If it fails, that is logged and the change stands."""
        return None


class Achievements(Plugin):
    """Its memory has a key for each achievement earned."""

    name = "achievements"

    def __init__(self, hero: str, achievements: Iterable[Achievement]) -> None:
        self._hero = hero
        self._achievements = tuple(achievements)

    def after_relationship_change(
        self, relationship: Standing, change: Change, memory: Memory
    ) -> list[Happening]:
        entered = change.new_stage > change.old_stage
        return self.award(relationship.pair, change.new_stage, memory) if entered else []

    def award(self, pair: Pair, stage: Stage, memory: Memory) -> list[Happening]:
        earned = [
            entry.id
            for entry in self._achievements
            if self._hero in pair and entry.character in (None, *pair)
            if entry.stage <= stage and entry.id not in memory
        ]
        memory.update(dict.fromkeys(earned, True))
        return [AchievementEarned(name) for name in earned]


def _name(plugin: object) -> str:
    return str(getattr(plugin, "name", type(plugin).__name__))


def _call(hook: Callable[..., Any], standing: Standing, change: Change, memory: Memory) -> Any:
    is_method = isinstance(hook, MethodType)
    takes_memory = _takes(getattr(hook, "__func__", hook), 3 + is_method)
    return hook(standing, change, memory) if takes_memory else hook(standing, change)


@lru_cache(maxsize=256)
def _takes(function: Callable[..., Any], arguments: int) -> bool:
    """Cached, as reading a signature takes longer than most hooks do."""
    try:
        signature(function).bind(*range(arguments))
    except TypeError:
        return False
    return True


def run_before(plugin: object, standing: Standing, change: Change, memories: Mapping[str, Memory]) -> None:
    hook = getattr(plugin, "before_relationship_change", None)
    if hook is None:
        return
    where = f"{_name(plugin)}.before_relationship_change"
    try:
        _call(hook, standing, change, deepcopy(memories.get(_name(plugin), {})))
    except Vetoed:
        raise
    except Exception as error:
        raise HookFailed(f"{where} failed, so nothing was changed: {error!r}") from error
    if type(change.affinity_change) is not int:
        raise HookFailed(f"{where} must leave affinity_change a whole number, not {change.affinity_change!r}")
    if not isinstance(change.milestones, list) or not all(type(name) is str for name in change.milestones):
        raise HookFailed(f"{where} must leave milestones a list of ids, not {change.milestones!r}")


def run_after(
    plugins: Sequence[object], changes: Sequence[tuple[Standing, Change]], memories: dict[str, Memory]
) -> list[Happening]:
    happenings: list[Happening] = []
    for standing, change in changes:
        for plugin in plugins:
            hook = getattr(plugin, "after_relationship_change", None)
            if hook is None:
                continue
            # It works on a copy, so that a failure halfway cannot leave something that will not save.
            memory = deepcopy(memories.get(_name(plugin), {}))
            try:
                reported = [
                    entry
                    for entry in _call(hook, standing, change, memory) or ()
                    if isinstance(entry, Happening)
                ]
                memory = MEMORY.validate_python(memory)
            except Exception:
                _log.exception("%s.after_relationship_change failed; the change stands", _name(plugin))
                continue
            happenings += reported
            if memory or _name(plugin) in memories:
                memories[_name(plugin)] = memory
    return happenings
