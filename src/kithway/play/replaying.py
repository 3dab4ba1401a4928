"""Plays a recording again, and stops at the first sign that it has gone another way."""

from collections.abc import Callable, Iterator

from kithway import __version__
from kithway.content import Game
from kithway.play.errors import BadRecording, Refused
from kithway.play.happenings import Happening
from kithway.play.playthrough import Playthrough
from kithway.play.recording import HashCheck, HeldCommands, Recording
from kithway.play.restoring import restore

Reload = Callable[[Playthrough], Playthrough]


class Replay:
    """Iterating plays it, giving the happenings of each tick and action. `play` is how things stand."""

    def __init__(
        self, game: Game, recording: Recording, reload: Reload | None = None, every: int = 1
    ) -> None:
        """With `reload`, the playthrough is replaced by what that makes of it every so many steps."""
        if recording.game != game.id:
            raise BadRecording(
                f'this recording is of the game "{recording.game}"; name its folder with --game'
            )
        if recording.engine != __version__:
            raise BadRecording(f"this recording needs Kithway {recording.engine}, and this is {__version__}")
        if recording.content != game.fingerprint:
            raise BadRecording("the game has changed since this was recorded; replay it with that version")
        self.play = restore(game, recording.start)
        self.ticks = 0
        self._recording, self._reload, self._every = recording, reload, every

    def __iter__(self) -> Iterator[list[Happening]]:
        for step in self._recording.steps:
            if isinstance(step, HashCheck):
                if (found := self.play.state_hash()) != step.state_hash:
                    raise self._astray(f"the state is {found}, and was {step.state_hash}")
            elif isinstance(step, HeldCommands):
                for _ in range(step.ticks):
                    if not self.play.is_running:
                        raise self._astray("the level is not running")
                    self.ticks += 1
                    yield self._after(self.play.tick(step.commands))
            else:
                try:
                    happenings = self.play.act(step)
                except Refused as refusal:
                    raise self._astray(f"{type(step).__name__} was refused: {refusal}") from refusal
                yield self._after(happenings)

    def _after(self, happenings: list[Happening]) -> list[Happening]:
        if self._reload and self.ticks % self._every == 0:
            self.play = self._reload(self.play)
        return happenings

    def _astray(self, how: str) -> BadRecording:
        return BadRecording(f"the replay differs from the recording at tick {self.ticks}: {how}")


def replay(game: Game, recording: Recording) -> Playthrough:
    """The playthrough as it was at the end of the recording."""
    playing = Replay(game, recording)
    for _ in playing:
        pass
    return playing.play
