"""What each kind of screen may ask of the shell, beyond the `MenuHost` that any menu is given.

The `Shell` is all of these, and describes each member. No screen imports it.
"""

from collections.abc import Callable
from typing import Protocol

from kithway.desktop.devices.audio import Audio
from kithway.desktop.devices.inputs import Input
from kithway.desktop.screens.cloud.link import Link
from kithway.desktop.screens.menu import MenuHost
from kithway.desktop.session import Session
from kithway.desktop.settings import PlayerSettings
from kithway.draw.interface.notices import Notices
from kithway.jobs import Runner
from kithway.play import Commands, Playthrough
from kithway.play.happenings import Happening
from kithway.saves.errors import SaveError
from kithway.saves.slots import Slots


class ScreenHost(MenuHost, Protocol):
    """For any scene."""

    audio: Audio
    session: Session | None


class SettingsHost(MenuHost, Protocol):
    audio: Audio
    settings: PlayerSettings

    def change_settings(self, **changes: object) -> None: ...


class SlotsHost(MenuHost, Protocol):
    """For the menus that save, load and start a playthrough."""

    slots: Slots
    session: Session | None

    def begin(self, session: Session) -> None: ...
    def leave(self, then: Callable[[], object]) -> None: ...


class PauseHost(SettingsHost, SlotsHost, Protocol):
    def go(self, scene_id: str, hand_over: object = None) -> None: ...


class TitleHost(ScreenHost, SettingsHost, SlotsHost, Protocol):
    can_quit: bool

    @property
    def cloud(self) -> Link: ...
    def follow(self, session: Session) -> None: ...
    def end_session(self) -> SaveError | None: ...
    def stop(self) -> None: ...


class PlayHost(ScreenHost, PauseHost, Protocol):
    """For the scenes that show a playthrough."""

    notices: Notices
    runner: Runner
    was_interrupted: bool

    @property
    def is_changing_scene(self) -> bool: ...
    def handle(self, event: Input) -> None: ...
    def tick(self, commands: Commands) -> None: ...
    def hear(self, happenings: list[Happening], play: Playthrough) -> None: ...
    def follow(self, session: Session) -> None: ...
