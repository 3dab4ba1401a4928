"""What is wrong with a script, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from kithway.errors import KithwayError


@dataclass(frozen=True, slots=True, order=True)
class Fault:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.file else self.message


class YarnError(KithwayError):
    """A script does not compile, cannot go on, or was asked for something that it cannot do."""

    def __init__(self, faults: Iterable[Fault] | str) -> None:
        self.faults = [Fault("", 0, faults)] if isinstance(faults, str) else sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


class Slip(ValueError):
    """A fault whose place is added by whoever is reading the line."""
