"""What the page calls: `start` once, and then the methods of the `RunningGame`."""

import gc
import json
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from kithway.browser.pygame._orders import connect, flush
from kithway.browser.shell import BrowserShell
from kithway.browser.transfer import SaveFiles
from kithway.browser.yaml_reading import LenientLoader
from kithway.content import load_game
from kithway.desktop.languages import LANGUAGE_NAMES
from kithway.errors import KithwayError
from kithway.saves.errors import SaveError

APP = Path("/app")


def start(page: Any) -> "RunningGame":
    catalogue = json.loads((APP / "catalogue.json").read_bytes())
    connect(page, catalogue)
    vars(yaml)["CBaseLoader"] = LenientLoader
    LANGUAGE_NAMES.update(catalogue["languages"])
    shell = BrowserShell(load_game(APP / "game"), page)
    shell.go("menu")
    gc.freeze()
    return RunningGame(shell, page)


class RunningGame:
    def __init__(self, shell: BrowserShell, page: Any) -> None:
        self.shell, self._page = shell, page
        self.files = SaveFiles(shell)

    def frame(self, now: float) -> None:
        self.shell.frame(now)
        flush()

    def save_now(self) -> None:
        """The page is being hidden or closed."""
        session = self.shell.session
        if session is not None:
            try:
                session.save_before_leaving()
            except SaveError as error:
                self.shell.say(error.worded(self.shell.easel.tr))

    def follow_full_screen(self) -> None:
        """The player can leave full screen in ways that the game never hears of."""
        if self.shell.settings.full_screen != self._page.isFullScreen():
            self.shell.change_settings(full_screen=self._page.isFullScreen())

    def recording(self) -> str | None:
        """After a crash: the text of a file that plays up to it."""
        session = self.shell.session
        if session is not None and session.play.recording is not None:
            with suppress(KithwayError), tempfile.TemporaryDirectory() as folder:
                session.play.recording.write(file := Path(folder, "replay.json"))
                return file.read_text(encoding="utf-8")
        return None
