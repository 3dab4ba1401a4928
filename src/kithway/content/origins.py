"""Where everything in a game was written, so that a later finding can name its line."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kithway.content.reading.tree import Table, leaves, locate
from kithway.findings import Place

MAIN_FILE = "game.yaml"

Owner = tuple[str, str]
"""A kind and an id, such as `("event", "mend_net")`."""

SETTINGS: Owner = ("game", "")
"""The owner of every top-level key that is not a list of entries."""


@dataclass(frozen=True, slots=True)
class Origins:
    entries: dict[Owner, Table] = field(default_factory=dict)
    """Each entry as it was written, in file order."""
    mentions: dict[str, dict[str, list[Owner | Place]]] = field(default_factory=dict)
    """By kind (`text`, `item`, `image`...), then by name: the entries and map objects that use it."""
    notes: dict[str, str] = field(default_factory=dict)
    """For a translator, by text: who says it, and in which scene."""
    files: dict[Path, None] = field(default_factory=dict)
    """Every file that the game needs, in the order met."""

    def place_of(self, kind: str, id: str, *path: str | int) -> Place:
        entry = self.entries.get(SETTINGS if kind == "game" else (kind, id))
        return Place(MAIN_FILE, 1) if entry is None else locate(entry, path)

    def uses(self, kind: str, name: str) -> Iterator[Place]:
        for user in dict.fromkeys(self.mentions.get(kind, {}).get(name, ())):
            if isinstance(user, Place):
                yield user
            else:
                entry = self.entries[user]
                yield from [place for value, place in leaves(entry) if str(value) == name] or [entry.place]
