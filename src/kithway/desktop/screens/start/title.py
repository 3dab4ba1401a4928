"""The main menu."""

import logging
from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.screens.backdrop import Backdrop
from kithway.desktop.screens.cloud.menus import open_cloud
from kithway.desktop.screens.hosts import TitleHost
from kithway.desktop.screens.menu import Menu, Question
from kithway.desktop.screens.playing.following import HandOver
from kithway.desktop.screens.screen import Screen
from kithway.desktop.screens.start.options import Options
from kithway.desktop.screens.start.roles import RoleChoice, role_pictures
from kithway.desktop.screens.start.slots import LoadSlots, NewGameSlots, resume
from kithway.desktop.session import Session
from kithway.desktop.widgets.labels import CustomDrawing, Label, Picture
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.draw.canvas import zoom
from kithway.draw.paint import resized
from kithway.draw.writing.text import Style
from kithway.errors import KithwayError
from kithway.play import Travel
from kithway.scenes import Failure

log = logging.getLogger(__name__)

_SECONDS_TO_APPEAR = 0.3
_TITLE_SIZES = (76, 64, 54)
_BUTTON_WIDTHS = (320, 480)


class TitleScreen(Screen):
    host: TitleHost

    def __init__(self, host: TitleHost, failure: Failure | None) -> None:
        super().__init__(host)
        self._failure = failure
        if failure is None:
            host.end_session()
        self.cause = ""
        """Why another scene could not be loaded, if that is what led here."""
        self._backdrop = Backdrop(host.easel, host.game.presentation.menu.background, host.area.size)
        self.page = self._menu = _MainMenu(host)
        self._was_covered = False
        self._coming = role_pictures(host.easel) if len(host.game.rules.roles) > 1 else iter(())
        self._cloud = host.cloud
        self._cloud_changes = self._cloud.changes
        self.own(host.easel.pictures.release)

    @property
    def music(self) -> str | None:
        return self.host.game.presentation.menu.music

    def enter(self) -> None:
        self._cloud.sync()
        if self._failure is not None:
            self._explain(self._failure)

    def update(self, seconds: float) -> None:
        # After a failure, the playthrough is held for as long as the player may still go back to it.
        self.host.end_session()
        if self.time > _SECONDS_TO_APPEAR:
            next(self._coming, None)
        if self._was_covered or self._cloud_changes != self._cloud.changes:
            self._was_covered, self._cloud_changes = False, self._cloud.changes
            self._menu.look_at_slots()

    def look_at_slots(self) -> None:
        self._menu.look_at_slots()

    def open(self, menu: Menu) -> None:
        super().open(menu)
        self._was_covered = True

    def draw_scenery(self, canvas: Surface) -> None:
        self._backdrop.draw(canvas, self.shown_for)

    def _explain(self, failure: Failure) -> None:
        host, tr, error = self.host, self.host.easel.tr, failure.error
        if isinstance(error, KithwayError):
            self.cause = str(error)
        else:
            log.error('Scene "%s" failed to load', failure.scene_id, exc_info=error)
            self.cause = f"{type(error).__name__}: {error}"
        answers = []
        if isinstance(failure.hand_over, HandOver):
            session = failure.hand_over.session
            answers.append((tr.ui("Try again"), partial(host.follow, session)))
            if session.play.state.mode == "play" and host.game.levels:
                answers.append((tr.ui("World map"), partial(self._go_round, session)))
        self.open(
            Question(host, tr.ui("That could not be loaded"), self.cause, *answers, (tr.ui("Close"), None))
        )

    def _go_round(self, session: Session) -> None:
        if self.host.act(Travel()):
            self.host.follow(session)


class _MainMenu(Menu):
    host: TitleHost
    veil = 0

    def __init__(self, host: TitleHost) -> None:
        super().__init__(host)
        self.look_at_slots()

    def look_at_slots(self) -> None:
        self._slots = [slot for slot in self.host.slots.all() if slot.status != "empty"]
        self.refresh()

    def lay_out(self) -> Iterator[Widget]:
        logo = self.host.game.presentation.menu.logo
        yield from [self._logo(logo)] if logo else self._title(self.tr.text(self.host.game.title))
        # Wider where a translation would wrap, and push the last button off the screen.
        column = min(map(self._buttons, _BUTTON_WIDTHS), key=lambda column: column.height)
        overflow = max(0, column.y - self.host.area.bottom)
        for widget in column.widgets:
            widget.box.y -= overflow
            yield widget

    def _buttons(self, width: int) -> Stack:
        host, tr, area, slots = self.host, self.tr, self.host.area, self._slots
        column = Stack(self.easel, Rect(area.centerx - width // 2, round(area.height * 0.44), width, 0), 10)
        if saved := [(slot.save.saved_at, slot.number) for slot in slots if slot.save]:
            column.button("continue", tr.ui("Continue"), partial(resume, host, max(saved)[1]), align="centre")
        column.button("new", tr.ui("New game"), self._new_game, align="centre")
        if slots:
            column.button("load", tr.ui("Load"), lambda: self.open(LoadSlots(host)), align="centre")
        conflicts = host.cloud.conflicts
        # A player who has signed in from the command line may have conflicts to settle in any game.
        if host.game.shows("cloud") or host.cloud.signed_in.token:
            column.button(
                "cloud",
                tr.ui("Cloud saves"),
                partial(open_cloud, host, host.cloud),
                note=tr.ui("Conflicts to settle: {count}", count=conflicts) if conflicts else "",
                marked=bool(conflicts),
                align="centre",
            )
        column.button("settings", tr.ui("Settings"), lambda: self.open(Options(host)), align="centre")
        if host.can_quit:
            column.button("quit", tr.ui("Quit"), host.stop, align="centre")
        return column

    @property
    def _title_box(self) -> Rect:
        area = self.host.area
        return Rect(0, 0, area.width - 240, 230).move_to(center=(area.centerx, area.height * 0.2))

    def _logo(self, path: str) -> Widget:
        """As large as it would be in a level, or as fits. Pixel art is enlarged only by whole numbers."""
        pictures, box = self.easel.pictures, self._title_box.move(0, 20)
        picture = pictures.image(path)
        factor = min(
            zoom(self.host.game.presentation.view), box.width / picture.width, box.height / picture.height
        )
        factor = factor if pictures.smooth or factor < 1 else int(factor)
        size = picture.width * factor, picture.height * factor
        return Picture(box, resized(picture, size, smooth=pictures.smooth or factor < 1))

    def _title(self, text: str) -> Iterator[Widget]:
        """On one line if a smaller size allows it, else on more."""
        easel, box = self.easel, self._title_box
        styles = [
            Style(size, easel.theme.gold, bold=True, outline=3, scales=False, title=True)
            for size in _TITLE_SIZES
        ]
        style = next((each for each in styles if easel.text.width(text, each) <= box.width), styles[-1])
        half = max(easel.text.width(line, style) for line in easel.text.wrap(text, box.width, style)) // 2

        def paint_finials(canvas: Surface, box: Rect) -> None:
            for side in (-1, 1):
                easel.ornaments.finial(canvas, (box.centerx + side * (half + 24), box.centery + 4), side)

        yield Label(box, text, style, "centre")
        yield CustomDrawing(box, paint_finials)

    def _new_game(self) -> None:
        roles = list(self.host.game.rules.roles)
        if len(roles) > 1:
            self.open(RoleChoice(self.host, self._choose_slot))
        else:
            self._choose_slot(roles[0])

    def _choose_slot(self, role: str) -> None:
        self.open(NewGameSlots(self.host, role))
