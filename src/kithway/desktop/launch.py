"""Starts the game, and sees that it ends tidily however it ends."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pygame

from kithway.content import Game
from kithway.desktop import crashes
from kithway.desktop.devices.window import has_display, start_video
from kithway.desktop.languages import is_offered, languages_offered
from kithway.desktop.rerun import Rerun
from kithway.desktop.screens.start.title import TitleScreen
from kithway.desktop.session import Session, new_playthrough
from kithway.desktop.shell import Shell
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.play import Playthrough, Recording
from kithway.saves.saver import Saver

__all__ = ["Start", "has_display", "play_game", "show_replay"]

NO_DISPLAY = """\
There is no display to open a window on. Run one of these instead:
  kithway play [GAME] --text                           the story, in this terminal
  kithway play [GAME] --headless --screenshot x.png    a picture of the game
  kithway playtest [GAME]                              the bot plays it through"""

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tga")


@dataclass(frozen=True, slots=True)
class Start:
    """The flags of `kithway play`."""

    language: str | None = None
    level: str | None = None
    role: str | None = None
    slot: int | None = None
    debug: bool = False
    watch: bool = False
    record: Path | None = None
    headless: bool = False
    frames: int | None = None
    screenshot: Path | None = None
    setup: str | None = None


def play_game(game: Game, start: Start) -> None:
    _check(game, start)
    _require_display(headless=start.headless)
    shell = Shell(game, language=start.language, record=start.record)
    with closing(shell), ExitStack() as extras:
        session = _first_session(shell, start)
        if start.watch:
            from kithway.desktop.watching import Watcher  # Slow to import, and only authors use it.

            watcher = extras.enter_context(closing(Watcher(shell)))
            shell.chores.append(watcher.take_up_changes)
            shell.overlays.append(watcher.draw)
        with _reporting_crashes(shell), _quitting_on_interrupt(shell):
            if session is None:
                shell.go("menu")
            else:
                shell.begin(session)
            if start.frames is None:
                shell.director.finish()
                _run(shell)
            else:
                _run_for(shell, start.frames)
        if unsaved := shell.end_session():
            raise unsaved
        if (
            start.frames is not None
            and isinstance(title := shell.director.scene, TitleScreen)
            and title.cause
        ):
            raise KithwayError(title.cause)
        if start.screenshot is not None:
            _save_picture(shell, start.screenshot)


def show_replay(game: Game, recording: Recording, language: str | None = None) -> tuple[Playthrough, int]:
    """Play a recording in a window, until it ends or is stopped. Returns how things stand, and the ticks."""
    _require_display(headless=False)
    shell = Rerun(game, recording, language)
    with closing(shell), _quitting_on_interrupt(shell):
        _run(shell)
    return shell.replay.play, shell.replay.ticks


def _check(game: Game, start: Start) -> None:
    if start.language is not None and not is_offered(game, start.language):
        raise KithwayError(unknown("language", start.language, languages_offered(game)))
    for file in (start.record, start.screenshot):
        if file is not None and (file.is_dir() or not file.parent.is_dir()):
            raise KithwayError(f"{file}: cannot write there; name a file in a folder that exists")
    if start.screenshot is not None and start.screenshot.suffix.lower() not in _PICTURE_SUFFIXES:
        raise KithwayError(f"{start.screenshot}: end a picture's name with {', '.join(_PICTURE_SUFFIXES)}")


def _require_display(*, headless: bool) -> None:
    if headless:
        start_video(headless=True)
    elif not has_display():
        raise KithwayError(NO_DISPLAY)


def _first_session(shell: Shell, start: Start) -> Session | None:
    """None begins at the main menu."""
    if start.debug:
        return Session(new_playthrough(shell.game, start.role, mode="sandbox"))
    if start.slot is not None and shell.slots.look(start.slot).status != "empty":
        if start.level or start.role or start.setup:
            raise KithwayError(
                f"--level, --role and --setup start a new game, and slot {start.slot} is not empty; "
                "leave them out to continue it, or name another slot"
            )
        session, remarks = Session.resume(shell.slots, start.slot, shell.easel.tr)
        for remark in remarks:
            shell.say(remark)
        return session
    if start.level or start.role or start.setup or start.slot or start.headless:
        play = new_playthrough(shell.game, start.role, start.level, setup=start.setup)
        return Session(play, None if start.slot is None else Saver(shell.slots, start.slot))
    return None


def _run(shell: Shell) -> None:
    while shell.running:
        next_due = shell.frame(time.perf_counter())
        time.sleep(max(0.0, next_due - time.perf_counter()))


def _run_for(shell: Shell, frames: int) -> None:
    """As fast as it goes, and with no frame spent on a fade or a load."""
    for _ in range(frames):
        shell.director.finish()
        shell.read_events()
        if not shell.running:
            break
        shell.step()
        shell.draw()
        shell.window.show()


def _save_picture(shell: Shell, file: Path) -> None:
    try:
        pygame.image.save(shell.window.canvas, file)
    except (OSError, pygame.error) as error:
        raise KithwayError(f"{file}: cannot write the picture ({error})") from error


@contextmanager
def _reporting_crashes(shell: Shell) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        recording = shell.session.play.recording if shell.session else None
        crash = crashes.report(error, shell.game, recording)
        if recording is not None:
            with suppress(KithwayError):
                shell.tapes.write(recording)
        crashes.tell_player_with_no_terminal(crash, shell.game.title)
        raise crash from error


@contextmanager
def _quitting_on_interrupt(shell: Shell) -> Iterator[None]:
    """Ctrl-C ends the loop between two ticks, so that what is saved is whole. A second one does not wait."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def quit_soon(*_: object) -> None:
        shell.stop()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, quit_soon)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
