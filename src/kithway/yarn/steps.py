"""What a runner hands to the game."""

from collections.abc import Mapping
from dataclasses import dataclass

from kithway.expressions import Value
from kithway.yarn.markup import Span


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """Filled in, with its markup taken out, and the speaker's name still in front."""
    speaker: str | None
    speech: str
    """The text without the speaker's name."""
    tags: tuple[str, ...]
    """Without their `#`."""
    spans: tuple[Span, ...]
    source: str
    """As written. With `values`, it is what a translation needs."""
    values: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Option(Line):
    open: bool


@dataclass(frozen=True, slots=True)
class Options:
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Command:
    text: str
    words: tuple[str, ...]
    """Its name and arguments. Quotes hold words together, and a value never splits its word."""
    tags: tuple[str, ...] = ()


Step = Line | Options | Command
