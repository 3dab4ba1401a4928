"""What each slot held after the last sync. If it is lost, the player may be asked more, and loses nothing."""

from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter

from kithway.saves.disk import write_atomically
from kithway.saves.errors import SaveError
from kithway.saves.lineage import Lineage, union
from kithway.saves.slots import Slots


@dataclass(frozen=True, slots=True)
class _Entry:
    agreed: dict[str, int]
    last_deleted: dict[str, int]


_ENTRIES = TypeAdapter(dict[int, _Entry])


class SyncRecord:
    def __init__(self, slots: Slots) -> None:
        self._slots, self._path = slots, slots.folder / "sync.json"
        self._entries: dict[int, _Entry] = {}
        with suppress(OSError, ValueError):
            self._entries = _ENTRIES.validate_json(self._path.read_bytes())

    def agreed(self, number: int) -> Lineage | None:
        return self._entries[number].agreed if number in self._entries else None

    def last_deleted(self, number: int) -> Lineage:
        """Only a deletion leaves this file, so a save that is merely missing is never taken for deleted."""
        try:
            return self._slots.read(self._slots.deleted_path(number)).lineage
        except SaveError:
            return {}

    def deleted_since(self, number: int, last_deleted: Lineage) -> Lineage:
        """After two deletions only the second is on disk, but what was agreed went with the first."""
        entry = self._entries.get(number, _Entry({}, {}))
        # A deleted save that was put back can be deleted again, which leaves the same file.
        is_news = last_deleted and (last_deleted != entry.last_deleted or last_deleted == entry.agreed)
        return union(entry.agreed, last_deleted) if is_news else {}

    def note(self, number: int, agreed: Lineage, last_deleted: Lineage) -> None:
        entry = _Entry(dict(agreed), dict(last_deleted))
        if self._entries.get(number) != entry:
            self._entries[number] = entry
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, _ENTRIES.dump_json(self._entries))
