"""Hears from the operating system when one of a game's files is saved."""

from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

from kithway.content import Game
from kithway.errors import KithwayError

# An editor saves in several steps, so a change is reported once the files have been still for this long.
_MILLISECONDS_TO_SETTLE = 40
_SUFFIXES = (
    ".yaml", ".yml", ".json", ".yarn", ".po", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj",
    ".png", ".jpg", ".jpeg", ".webp", ".ogg", ".wav", ".mp3", ".flac", ".ttf", ".otf",
)  # fmt: skip


class Edits:
    def __init__(self, game: Game) -> None:
        self._folder = game.folder.resolve()
        self._used: set[Path] = set()
        self._threads: dict[Path, Thread] = {}
        self._edited, self._closed = Event(), Event()
        self._watch(self._folder, recursive=True)
        self.follow(game)

    def follow(self, game: Game) -> None:
        """Watch the files that this version of the game reads from outside its folder too."""
        self._used = {Path(file).resolve() for file in game.origins.files}
        for folder in {file.parent for file in self._used} - self._threads.keys():
            if not folder.is_relative_to(self._folder):
                self._watch(folder, recursive=False)

    def take(self) -> bool:
        """Whether anything has been edited since the last call."""
        was_edited = self._edited.is_set()
        if was_edited:
            self._edited.clear()
        return was_edited

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads.values():
            thread.join()

    def _watch(self, folder: Path, *, recursive: bool) -> None:
        batches = watch(
            folder,
            watch_filter=self._matters,
            recursive=recursive,
            step=_MILLISECONDS_TO_SETTLE,
            stop_event=self._closed,
            rust_timeout=1,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )

        def note(changes: set[tuple[Change, str]]) -> None:
            if changes:
                self._edited.set()

        def listen() -> None:
            for changes in batches:
                note(changes)

        try:
            # Watching begins with the first batch. Waiting for it here means that no later edit is missed.
            note(next(batches))
        except (OSError, RuntimeError) as error:
            raise KithwayError(f"{folder}: cannot watch for edits ({error}); leave out --watch") from error
        self._threads[folder] = Thread(target=listen, name="watch", daemon=True)
        self._threads[folder].start()

    def _matters(self, change: Change, name: str) -> bool:
        """A file that the game does not use yet counts too, since it may be what a broken edit lacks."""
        path = Path(name)
        if path in self._used or (change is not Change.modified and self._holds_used_files(path)):
            return True
        if not path.is_relative_to(self._folder):
            return False
        if any(
            part.startswith(".") or part == "__pycache__" for part in path.relative_to(self._folder).parts
        ):
            return False
        return path.suffix.lower() in _SUFFIXES or (change is Change.added and path.is_dir())

    def _holds_used_files(self, folder: Path) -> bool:
        return any(file.is_relative_to(folder) for file in self._used)
