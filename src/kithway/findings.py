"""What the loader and the checker have to say about a game, and where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A file, relative to the game folder with forward slashes, and a line in it if one is known."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True)
class Sight:
    """Where on a level's map a finding about the ground is, in the map's pixels."""

    level: str
    place: tuple[int, int]
    """What the hero cannot get to, or out of."""
    way_ends: tuple[int, int]
    """The nearest to it that they can stand."""
    reached: tuple[tuple[float, float, float, float], ...] = field(repr=False)
    """The left, top, right and bottom of each piece of ground that they may get to."""


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Literal["error", "warning"]
    subject: str
    place: Place
    message: str
    route: tuple[Mapping[str, object], ...] | None = None
    """The steps from a new game to the fault, where it takes play to get there."""
    because: "Finding | None" = None
    """The finding that this one only follows from."""
    sight: Sight | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def nearest(name: str, options: Iterable[str]) -> str | None:
    """The option that a name is a slight misspelling of, if any."""
    by_folded = {option.strip().lower(): option for option in options}
    matches = get_close_matches(name.strip().lower(), by_folded, n=1, cutoff=0.8)
    return by_folded[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Word the complaint about a name that does not exist, with the nearest one that does."""
    by_folded = {option.casefold(): option for option in sorted(known)}
    complaint = f'unknown {kind} "{name}"'
    if close := get_close_matches(name.casefold(), by_folded, n=1):
        return f'{complaint}; did you mean "{by_folded[close[0]]}"?'
    if 0 < len(by_folded) <= 8:
        return f"{complaint}; use one of: {', '.join(by_folded.values())}"
    return f"{complaint}; check the spelling, or define it"
