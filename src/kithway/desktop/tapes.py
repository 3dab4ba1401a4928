"""The recording that is always running."""

from pathlib import Path

from kithway.play import Playthrough, Recording


class Tapes:
    """Keeps a recording running at all times, so that any crash can be played again.

    With a file, whole playthroughs are written: the first to that file, any others beside it with a number.
    """

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._count = 0
        self._left_off: tuple[Recording, str] | None = None

    def start(self, play: Playthrough) -> None:
        if self._left_off is not None and self._left_off[1] == play.state_hash():
            # Quit and continued: to the playthrough, nothing has happened.
            play.recording = self._left_off[0]
        else:
            self._count += 1
            play.record()
        self._left_off = None

    def trim(self, play: Playthrough) -> None:
        """Forget what came before, unless it is all wanted."""
        if self._file is None and play.recording is not None:
            play.record()

    def stop(self, play: Playthrough) -> None:
        if self._file is not None and play.recording is not None:
            self._left_off = play.recording, play.state_hash()
            play.recording.add_checkpoint(self._left_off[1])
            self.write(play.recording)

    def write(self, recording: Recording) -> None:
        if (file := self._file) is not None:
            recording.write(file if self._count == 1 else file.with_stem(f"{file.stem}-{self._count}"))
