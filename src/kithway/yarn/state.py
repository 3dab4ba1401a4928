"""All that a runner remembers, as plain data."""

from dataclasses import dataclass, field

from kithway.expressions import Value


@dataclass(slots=True)
class Frame:
    """A place in a node."""

    node: str
    at: int = 0
    """The index of the next instruction."""
    landmarks: list[str] = field(default_factory=list)
    """While it waits at a choice or a detour, the texts by which to find that again after an edit."""


@dataclass(slots=True)
class Offered:
    """An option that is waiting for an answer. It is kept so that no die in it is rolled twice."""

    open: bool
    values: dict[str, Value]


@dataclass(slots=True)
class RunnerState:
    variables: dict[str, Value] = field(default_factory=dict)
    """Those that have been set, and the script's own counts."""
    stack: list[Frame] = field(default_factory=list)
    """The node that is running is last, after those that wait for a detour to end."""
    offered: list[Offered] = field(default_factory=list)
    luck: int = 0
    """The seed, and then the state of the generator."""
