"""A game's numbered slots: one file each, with backups beside it."""

import errno
import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kithway.content import Game
from kithway.folders import game_data_folder
from kithway.jobs import Runner, Threads
from kithway.language import Translator, phrase
from kithway.play import BadSnapshot
from kithway.play.encoding import decode
from kithway.saves.disk import write_atomically
from kithway.saves.errors import Damaged, SaveError, SlotInUse, TooNew
from kithway.saves.lineage import Lineage, descends_from
from kithway.saves.savefile import MAX_BYTES, SaveFile
from kithway.saves.store import Lock, SharedStore, Store


@dataclass(frozen=True, slots=True)
class Slot:
    number: int
    status: Literal["ok", "recovered", "damaged", "empty"]
    path: Path
    save: SaveFile | None = None
    """What loading would open: for a recovered slot, its newest good backup."""
    problem: SaveError | None = None
    """What is wrong with the slot's own file."""

    def message(self, translator: Translator) -> str | None:
        if self.problem is None:
            return None
        cause = self.problem.worded(translator)
        if self.save:
            return translator.ui(
                "Slot {slot} is restored from a backup. {cause}", slot=self.number, cause=cause
            )
        return translator.ui("Slot {slot} cannot be opened. {cause}", slot=self.number, cause=cause)


class Slots:
    """Looking changes nothing on disk. Every change is made under the slot's lock."""

    def __init__(
        self, game: Game, *, text: bool = False, store: Store | None = None, runner: Runner | None = None
    ) -> None:
        """Play as text has slots of its own, as it wins levels without fighting."""
        self.game, self._text = game, text
        self._store = store or SharedStore()
        self.runner = runner or Threads()
        """What a `Saver` writes in the background with."""
        self.folder = game_data_folder(game.id) / ("text-saves" if text else "saves")
        self.numbers = range(1, game.saving.slots + 1)
        self._locks: dict[int, Lock] = {}
        # A slot's lock does not keep out the other threads that use this same object.
        self._changing = threading.Lock()
        self._written: dict[int, tuple[bytes, Lineage]] = {}

    def path(self, number: int) -> Path:
        if number not in self.numbers:
            raise SaveError(
                phrase("There is no slot {slot}. Use 1 to {last}."), slot=number, last=self.numbers[-1]
            )
        return self.folder / f"slot{number}.json"

    def deleted_path(self, number: int) -> Path:
        return self.path(number).with_suffix(".deleted.json")

    def all(self) -> list[Slot]:
        return [self.look(number) for number in self.numbers]

    def look(self, number: int) -> Slot:
        path, backups = self.path(number), self._backups(number)
        try:
            return Slot(number, "ok", path, self.read(path))
        except TooNew as problem:
            # An older backup would open, but playing on from it would bury the newer progress.
            return Slot(number, "damaged", path, problem=problem)
        except SaveError as problem:
            if not backups and isinstance(problem.__cause__, FileNotFoundError | NotADirectoryError):
                return Slot(number, "empty", path)
            for _, backup in reversed(backups):
                with suppress(SaveError):
                    return Slot(number, "recovered", path, self.read(backup), problem)
            return Slot(number, "damaged", path, problem=problem)

    def open(self, number: int) -> SaveFile:
        """What the slot holds, or else a `SaveError` that says why not."""
        slot = self.look(number)
        if slot.save:
            return slot.save
        if slot.problem:
            message = phrase("Slot {slot} cannot be opened. {cause}")
            raise type(slot.problem)(message, slot=number, cause=slot.problem)
        raise SaveError(phrase("Slot {slot} is empty."), slot=number)

    def read(self, path: Path) -> SaveFile:
        """Any file that is a save of this game."""
        try:
            with path.open("rb") as file:
                return self.accept(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise SaveError(
                phrase("{path} cannot be read: {cause}"), path=path, cause=error.strerror
            ) from error

    def accept(self, data: bytes) -> SaveFile:
        save = SaveFile.decode(data)
        if save.game != self.game.id:
            raise Damaged(phrase('The file is a save of another game, "{game}".'), game=save.game)
        try:
            is_text = decode(save.state).mode == "text"
        except BadSnapshot as error:
            raise Damaged(phrase("The file is not a Kithway save.")) from error
        if is_text != self._text:
            raise Damaged(phrase("Play as text and play in a window cannot open each other's saves."))
        return save

    def write(self, number: int, save: SaveFile) -> None:
        """What was there becomes a backup if this save comes from it. Otherwise it is kept for good."""
        path, data = self.path(number), save.encode()
        with self._changing, self.held(number), self._explained():
            if kept := self._name_to_keep(number, save.lineage):
                self._store.keep_copy(path, kept)
            write_atomically(path, data)
            self._written[number] = data, save.lineage
            with suppress(OSError):
                for _, backup in self._backups(number)[: -self.game.saving.backups or None]:
                    backup.unlink()

    def delete(self, number: int) -> None:
        """Empty the slot. What it held stays in the folder until the next delete, to be imported again."""
        path = self.path(number)
        with self._changing, self.held(number), self._explained():
            slot = self.look(number)
            if slot.save:
                write_atomically(self.deleted_path(number), slot.save.encode())
            if slot.problem and path.exists():
                self._store.keep_copy(path, self._aside(number, "damaged", path.read_bytes()))
            for _, backup in self._backups(number):
                backup.unlink()
            path.unlink(missing_ok=True)

    def keep_loser(self, number: int, loser: SaveFile) -> Path:
        """Of a conflict. For good, since backups and the cloud's history both roll on."""
        path = self._aside(number, "conflict", data := loser.encode())
        with self._explained():
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        return path

    @contextmanager
    def held(self, number: int) -> Iterator[None]:
        """Keep out other copies of the game, and other users of the same store."""
        if number not in self._locks:
            self._locks[number] = self._store.lock(self.path(number).with_suffix(".lock"))
        lock = self._locks[number]
        with self._explained():
            self.folder.mkdir(parents=True, exist_ok=True)
            if not lock.acquire():
                message = phrase(
                    "Slot {slot} is open in another copy of the game. Close that, or pick another slot."
                )
                raise SlotInUse(message, slot=number)
        try:
            yield
        finally:
            lock.release()

    def _name_to_keep(self, number: int, new: Lineage) -> Path | None:
        try:
            data = self.path(number).read_bytes()
        except FileNotFoundError:
            return None
        written, lineage = self._written.get(number, (None, {}))
        try:
            # Parsing again what was just written would hold up the game's thread for nothing.
            if data != written:
                lineage = self.accept(data).lineage
        except Damaged:
            return self._aside(number, "damaged", data)
        if not descends_from(new, lineage):
            return self._aside(number, "replaced", data)
        backups = self._backups(number)
        with suppress(OSError):
            if backups and backups[-1][1].read_bytes() == data:
                return None  # A write failed after making this backup.
        return self.folder / f"slot{number}.backup-{backups[-1][0] + 1 if backups else 1}.json"

    def _aside(self, number: int, why: str, data: bytes) -> Path:
        return self.folder / f"slot{number}.{why}-{hashlib.sha256(data).hexdigest()[:12]}.json"

    def _backups(self, number: int) -> list[tuple[int, Path]]:
        """Oldest first, by the count in their names and not by their dates."""
        named = (
            (path.stem.rpartition("-")[2], path) for path in self.folder.glob(f"slot{number}.backup-*.json")
        )
        return sorted((int(count), path) for count, path in named if count.isdecimal())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                message = phrase("The disk is full, so nothing was saved. Free some space and save again.")
            elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
                message = phrase("Nothing was saved: {folder} may not be written to. Check its permissions.")
            else:
                message = phrase("Nothing was saved in {folder}: {cause}")
            raise SaveError(message, folder=self.folder, cause=error.strerror) from error
