"""Why a call was refused. A refusal changes nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.logic.locks import Unmet


class StoryError(KithwayError):
    """The root of every refusal."""


class UnknownId(StoryError):
    def __init__(self, kind: str, name: str, known: Iterable[str]) -> None:
        super().__init__(unknown(kind, str(name), known))
        self.kind, self.name = kind, name


class NotOpen(StoryError):
    def __init__(self, what: str, reasons: Iterable[Unmet]) -> None:
        self.reasons = tuple(reasons)
        terms = ", ".join(f"{reason.term} {reason.subject}".strip() for reason in self.reasons)
        super().__init__(f"{what} is not open now ({terms})")


class NoSuchChoice(StoryError):
    """The index is not one of the event's."""


class InvalidPair(StoryError):
    """One character twice, or nobody where the call must say who."""


class Vetoed(StoryError):
    """Raise it in `before_relationship_change` to refuse the whole choice."""


class HookFailed(StoryError):
    """A `before_relationship_change` hook or a custom effect raised something else, or returned nonsense."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault in the content that no one entry shows by itself."""

    section: str
    id: str
    """The entry, or nothing for a section that is not a list."""
    key: tuple[str | int, ...]
    """The path within the entry, such as `("choices", 0, "next_event")`."""
    message: str

    def __str__(self) -> str:
        path = ".".join(str(part) for part in (self.section, self.id, *self.key) if part != "")
        return f"{path}: {self.message}"


class InvalidContent(KithwayError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__("\n".join(map(str, self.problems)))
