"""The shell, as a page runs it."""

import json
from functools import partial
from typing import Any

from kithway.browser import touch
from kithway.browser.downloads import DownloadingView, scene_downloads
from kithway.browser.network import send
from kithway.browser.pygame._orders import order
from kithway.browser.window import PageWindow
from kithway.content import Game
from kithway.desktop.shell import Shell
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.jobs import BetweenFrames
from kithway.saves.store import PrivateStore


class BrowserShell(Shell):
    can_quit = False

    def __init__(self, game: Game, page: Any) -> None:
        self._page, self._take_touches = page, page.takeTouches
        self._is_touched = False
        self._shown: dict[str, object] = {}
        self._page_window = PageWindow(game.presentation.view)
        super().__init__(
            game,
            runner=BetweenFrames(),
            store=PrivateStore(),
            window=self._page_window,
            send=partial(send, page),
        )

    def set_stage(self, easel: Easel) -> None:
        super().set_stage(easel)
        self.director.first_loads = partial(scene_downloads, self._page)

    def new_view(self) -> LevelView:
        return DownloadingView(self.easel, self._page)

    def read_events(self) -> None:
        super().read_events()
        is_touched, changes = json.loads(self._take_touches())
        for control, is_down in changes:
            for press in touch.presses(self.inputs, control, is_down):
                self.handle(press)
        if is_touched != self._is_touched:
            self._is_touched = is_touched
            self._name_buttons()

    def draw(self) -> None:
        super().draw()
        screen = self.director.scene
        is_steered = self._is_touched and screen is not None and screen.front is None
        play = self.session.play if self.session and is_steered else None
        scene = self.director.scene_id or "loading"
        self._show("showTouchControls", touch.buttons(play, self.easel.tr) if play else {})
        self._show("showScene", scene, scene == "menu" and screen is not None and not screen.modals)
        self._show("dress", self._page_window.title, self.easel.tr.language)

    def _show(self, name: str, *values: object) -> None:
        """Tell the page, if this is news to it."""
        if self._shown.get(name) != values:
            self._shown[name] = values
            order((name, *values))

    def _name_buttons(self) -> None:
        super()._name_buttons()
        if self._is_touched:
            self.easel.keys = {**self.easel.keys, **touch.labels(self.easel.tr)}
