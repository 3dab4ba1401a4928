"""What the compiler gathers as it reads, to check once it has read everything."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from kithway.expressions import Expression, ValueType, parse
from kithway.yarn.errors import Fault
from kithway.yarn.program import Snippet, Template

_KEY_LENGTH = 160


class Use(NamedTuple):
    """An expression, and what its value is for: a type, a variable's name, or None for anything."""

    snippet: Snippet
    wanted: ValueType | str | None


class Declared(NamedTuple):
    name: str
    value: Snippet
    type_name: str | None


@dataclass(slots=True)
class EnumSource:
    name: str
    file: str
    line: int
    cases: list[tuple[str, Expression | None, int]] = field(default_factory=list)
    """Each with its raw value, if it has one, and its line."""


@dataclass(slots=True)
class Notes:
    file: str = ""
    """The one being read."""
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    uses: list[Use] = field(default_factory=list)
    declared: list[Declared] = field(default_factory=list)
    enums: list[EnumSource] = field(default_factory=list)
    tagged: list[tuple[Template, str, int]] = field(default_factory=list)
    """The lines that have tags, each with its file and line."""
    _keys: Counter[str] = field(default_factory=Counter)

    def fault(self, line: int, message: object) -> None:
        self.faults.append(Fault(self.file, line, str(message)))

    def snippet(self, text: str, line: int, wanted: ValueType | str | None) -> Snippet:
        snippet = Snippet(parse(text), self.file, line)
        self.uses.append(Use(snippet, wanted))
        return snippet

    def key(self, kind: str, title: str, text: str) -> str:
        """A name for one of the script's counts, made of text so that it outlives edits elsewhere."""
        key = f"{kind} {title} {text[:_KEY_LENGTH]}"
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key} {self._keys[key]}"
