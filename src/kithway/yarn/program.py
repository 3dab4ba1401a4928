"""A compiled script. Each node is a flat list of instructions, so a place is a node's name and an index.

Beside its variables, a script keeps counts: of the visits to each node, of each `once`, and of how often each
item of a group has been picked. They are kept with the variables, under keys that do not begin with `$`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kithway.expressions import Expression, Functions, Value, ValueType
from kithway.yarn.errors import Fault


@dataclass(slots=True)
class Snippet:
    """An expression in a script."""

    tree: Expression
    file: str
    line: int


@dataclass(slots=True)
class Template:
    """The text of a line, an option or a command as written, with its markup, escapes and `{...}`."""

    source: str
    snippets: Mapping[str, Snippet]
    """By what stands between the braces."""
    tags: tuple[str, ...] = ()


@dataclass(slots=True)
class Guard:
    """`<<if ...>>`, `<<once>>` or `<<once if ...>>`. With neither a test nor `once`, it always passes."""

    tests: tuple[Snippet, ...] = ()
    once: str = ""
    """The key that counts its uses."""


@dataclass(slots=True)
class Say:
    line: int
    template: Template


@dataclass(slots=True)
class Do:
    """A command for the game."""

    line: int
    template: Template


@dataclass(slots=True)
class Assign:
    line: int
    variable: str | None
    """None for `<<call ...>>`, whose value is not kept."""
    value: Snippet


@dataclass(slots=True)
class Branch:
    """Go on if the guard passes, and otherwise to `target`."""

    line: int
    guard: Guard
    target: int = 0


@dataclass(slots=True)
class Goto:
    line: int
    target: int = 0


@dataclass(slots=True)
class Arm:
    """One option of an `Offer`, or one item of a `Pick`."""

    line: int
    guard: Guard
    target: int
    template: Template | None = None
    """An option's text."""
    picks: str = ""
    """For an item, the key that counts how often it has been picked."""
    complexity: int = 0


@dataclass(slots=True)
class Offer:
    """The player chooses. If no option is open, play goes on at `target`."""

    line: int
    arms: list[Arm] = field(default_factory=list)
    target: int = 0


@dataclass(slots=True)
class Pick:
    """Saliency chooses, from a line group or a node group. If it cannot, play goes on at `target`."""

    line: int
    arms: list[Arm] = field(default_factory=list)
    target: int = 0


@dataclass(slots=True)
class Jump:
    line: int
    node: str | Snippet
    returns: bool = False
    """It is a detour."""


@dataclass(slots=True)
class Return:
    line: int
    stops: bool = False
    """It is `<<stop>>`, which ends every detour too."""


Instruction = Say | Do | Assign | Branch | Goto | Offer | Pick | Jump | Return


@dataclass(frozen=True, slots=True)
class Header:
    key: str
    value: str
    line: int


@dataclass(slots=True)
class Node:
    """A node group is a node that picks one of its members and makes a detour to it."""

    name: str
    """Its title. A member of a group has a dot and more after that."""
    file: str
    line: int
    headers: list[Header]
    instructions: list[Instruction] = field(default_factory=list)
    is_group: bool = False

    @property
    def title(self) -> str:
        return self.name.partition(".")[0]

    @property
    def visits(self) -> str:
        """The key that counts how often it has been left."""
        return f"visits {self.name}"

    @property
    def is_tracked(self) -> bool:
        return self.header("tracking") != "never"

    def header(self, key: str) -> str | None:
        return next((header.value for header in self.headers if header.key == key), None)


@dataclass(frozen=True, slots=True)
class Declaration:
    type: ValueType
    start: Value
    file: str
    line: int
    """Where it is declared, or else first used."""
    formula: Snippet | None = None
    """For a smart variable, what it is worked out from."""
    is_implicit: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Program:
    nodes: Mapping[str, Node]
    variables: Mapping[str, Declaration]
    functions: Functions
    snippets: list[Snippet]
    """Every expression in it."""
    warnings: list[Fault]
    """What compiles, but is probably not what the writer meant."""
