"""A shell that shows a recording, and takes no orders but to hold and to stop."""

from kithway.content import Game
from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.playing.level import LevelScreen
from kithway.desktop.session import Session
from kithway.desktop.shell import Shell
from kithway.play import Commands, Recording
from kithway.play.actions.action import Action
from kithway.play.replaying import Replay
from kithway.world.units import ticks

# A recording does not say how long a menu or a conversation took.
_STEPS_BETWEEN_ACTIONS = ticks(1.5)


class Rerun(Shell):
    def __init__(self, game: Game, recording: Recording, language: str | None = None) -> None:
        self.replay = Replay(game, recording)
        super().__init__(game, language=language)
        self._steps = iter(self.replay)
        self._waited, self._held, self._has_ended = 0, False, False
        self.session = Session(self.replay.play)
        self.follow(self.session)
        self.chores.append(self._play_on)

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.intent is Intent.BACK:
            self.stop()
        elif isinstance(event, Press) and event.intent is Intent.CONFIRM:
            self._held = not self._held

    def tick(self, commands: Commands) -> None:
        """The recording does the playing."""

    def act(self, action: Action) -> bool:
        return False

    def _play_on(self) -> None:
        if self._held or self.director.changing:
            return
        if self._has_ended or not (self.replay.play.is_running and isinstance(self.screen, LevelScreen)):
            self._waited += 1
            if self._waited < _STEPS_BETWEEN_ACTIONS:
                return
        self._waited = 0
        if (happenings := next(self._steps, None)) is not None:
            self.hear(happenings, self.replay.play)
            self.refresh()
        elif self._has_ended:
            self.stop()
        else:
            self._has_ended = True
