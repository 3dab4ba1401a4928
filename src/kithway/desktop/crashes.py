"""What a crash leaves behind: a log, and a recording that plays up to it."""

import platform
import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

import pygame

from kithway import __version__
from kithway.content import Game
from kithway.errors import KithwayError
from kithway.folders import game_data_folder
from kithway.play import Recording


class Crashed(KithwayError):
    """The game stopped on a fault in the engine or in the game's own Python."""


def report(error: Exception, game: Game, recording: Recording | None) -> Crashed:
    """Write the report, and word it. The playthrough may be half changed, so nothing is saved."""
    log = (
        f"Kithway {__version__}, Python {platform.python_version()}, pygame-ce {pygame.__version__}, "
        f"{platform.platform()}\nGame: {game.id} ({game.profile}, {game.fingerprint})\n\n"
        + "".join(traceback.format_exception(error))
    )
    lines = [f"The game has crashed: {type(error).__name__}: {error}", "Your last save is intact."]
    try:
        parent = game_data_folder(game.id) / "crashes"
        parent.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{datetime.now():%Y%m%d-%H%M%S}-", dir=parent))
        (folder / "log.txt").write_text(log, encoding="utf-8", errors="backslashreplace")
        lines.append(f"Log: {folder / 'log.txt'}")
        if recording is not None:
            recording.write(folder / "replay.json")
            lines.append(f'To see it again: kithway replay "{folder / "replay.json"}" --game "{game.folder}"')
    except (OSError, KithwayError) as failure:
        lines += [f"The report could not be written ({failure}), so here it is.", log]
    return Crashed("\n".join(lines))


def tell_player_with_no_terminal(crash: Crashed, title: str) -> None:
    if getattr(sys, "frozen", False) or sys.stderr is None:
        pygame.display.message_box(title, str(crash), "error")
