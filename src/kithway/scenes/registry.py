"""Scenes by stable id."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar

from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.scenes.loading import Load
from kithway.scenes.scene import Scene

S = TypeVar("S", bound=Scene)
T = TypeVar("T")


class SceneError(KithwayError):
    """A scene's id is unknown or taken, it was handed a value of the wrong type, or it is no `Scene`."""


@dataclass(frozen=True, slots=True)
class Registration(Generic[S]):
    id: str
    create: Callable[[Any], S]
    takes: type | UnionType
    loads: Callable[[Any], Iterable[Load]] | None


class Registry(Generic[S]):
    def __init__(self) -> None:
        self._entries: dict[str, Registration[S]] = {}

    def __contains__(self, scene_id: object) -> bool:
        return scene_id in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def add(
        self,
        scene_id: str,
        create: Callable[..., S],
        *,
        takes: type | UnionType | None = None,
        loads: Callable[..., Iterable[Load]] | None = None,
    ) -> None:
        """Register a scene.

        `create` gets the hand-over, which must be an instance of `takes`. `loads` gets it too, on another
        thread, and lists the functions that must have run there before the scene is created.
        Without `takes`, both are called with no argument.
        """
        if scene_id in self._entries:
            raise SceneError(f'there is already a scene "{scene_id}"; give one of the two another id')
        if takes is None:
            create, takes, loads = _given_nothing(create), NoneType, loads and _given_nothing(loads)
        self._entries[scene_id] = Registration(scene_id, create, takes, loads)


def look_up(registry: Registry[S], scene_id: str, hand_over_type: type) -> Registration[S]:
    entry = registry._entries.get(scene_id)
    if entry is None:
        raise SceneError(unknown("scene", scene_id, registry))
    if not issubclass(hand_over_type, entry.takes):
        raise SceneError(
            f'scene "{scene_id}" takes {_named(entry.takes)}, but was handed {_named(hand_over_type)}; '
            "hand over that type, or change `takes` where the scene is registered"
        )
    return entry


def _given_nothing(call: Callable[[], T]) -> Callable[[None], T]:
    return lambda _: call()


def _named(kind: type | UnionType) -> str:
    if isinstance(kind, UnionType):
        return " or ".join(map(_named, kind.__args__))
    return "nothing" if kind is NoneType else kind.__name__
