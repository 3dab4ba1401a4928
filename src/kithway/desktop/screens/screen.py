"""A scene that can be drawn and can take input."""

from collections.abc import Sequence

from pygame import Surface

from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.hosts import ScreenHost
from kithway.desktop.screens.menu import Menu
from kithway.scenes import ModalStack, Scene


class Screen(Scene):
    modals: ModalStack[Menu]

    def __init__(self, host: ScreenHost) -> None:
        super().__init__()
        self.host = host
        self.shown_for = 0.0
        self.last_frame: Surface | None = None
        """Once it is being left: what to fade out."""
        self.page: Menu | None = None
        """The scene's own widgets, if it has any."""

    @property
    def music(self) -> str | None:
        """By default, what is playing goes on."""
        return self.host.audio.music

    @property
    def ambience(self) -> str | None:
        return None

    @property
    def front(self) -> Menu | None:
        """The page that gets the input."""
        return self.modals.top or self.page

    @property
    def is_in_sight(self) -> bool:
        """No menu dims it."""
        return self.front is None or not self.front.veil

    def destroy(self) -> None:
        # The page refers back to the screen, whose pictures would then wait for the cycle collector.
        self.page = None

    @property
    def shows_notices(self) -> bool:
        return False

    def open(self, menu: Menu) -> None:
        self.modals.open(menu)
        self.host.inputs.read_afresh()

    def refresh(self) -> None:
        for page in (self.page, *self.modals):
            if page is not None:
                page.refresh()

    def handle(self, event: Input) -> None:
        if self.front is not None and self.front.handle(event):
            return
        backs_out = isinstance(event, Press) and event.intent is Intent.BACK
        if backs_out and self.modals.dismiss():
            self.host.cue("cancel")
        else:
            self.unhandled(event)

    def unhandled(self, event: Input) -> None:
        """An event that no page wanted."""

    def hear(self, happenings: Sequence[object]) -> None:
        """The playthrough has ticked or acted."""

    def animate(self, seconds: float) -> None:
        """Like `update`, but under a modal too. It is for what only looks."""
        self.shown_for += seconds

    def draw_scenery(self, canvas: Surface) -> None:
        """Paint every pixel. A save's picture is taken of this alone."""
        raise NotImplementedError

    def draw_interface(self, canvas: Surface) -> None:
        if self.front is not None:
            self.front.draw(canvas)
