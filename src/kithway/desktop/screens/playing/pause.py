"""The two menus that stop the world: pause and death."""

from functools import partial

from pygame import Surface

from kithway.desktop.devices.controls import Control
from kithway.desktop.devices.inputs import Input
from kithway.desktop.screens.books.bag import Bag
from kithway.desktop.screens.books.codex import Codex
from kithway.desktop.screens.books.journal import Journal
from kithway.desktop.screens.books.rooms import RoomMap, has_rooms
from kithway.desktop.screens.hosts import PauseHost
from kithway.desktop.screens.menu import Menu, Question
from kithway.desktop.screens.start.options import Options, offer_difficulty
from kithway.desktop.screens.start.slots import LoadSlots, SaveSlots
from kithway.desktop.session import Session
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.play import Playthrough, Retry, Travel
from kithway.play.travel import menu_leads_to_the_world_map
from kithway.play.visits import would_lose_progress

_SECONDS_TO_FALL = 1.0


def _can_travel(play: Playthrough) -> bool:
    level = play.world.level if play.world and play.state.mode == "play" else None
    return level is not None and menu_leads_to_the_world_map(play.game, level)


class Pause(Menu):
    host: PauseHost
    opened_by = Control.PAUSE

    def __init__(self, host: PauseHost, session: Session) -> None:
        super().__init__(host)
        self._session = session

    def lay_out(self) -> list[Widget]:
        return self.card(420, self._fill)

    def _fill(self, column: Stack) -> None:
        host, tr, play = self.host, self.tr, self._session.play
        column.gap = 6
        column.heading(tr.ui("Paused"), "centre", 26)
        column.rule()
        column.button("resume", tr.ui("Resume"), self.close)
        books: list[tuple[type[Bag | Codex | Journal], str, Control]] = [
            (Bag, tr.ui("Bag"), Control.BAG),
            (Codex, tr.ui("Codex"), Control.CODEX),
            (Journal, tr.ui("Journal"), Control.JOURNAL),
        ]
        for book, name, control in books:
            if play.game.shows(book.part):
                column.button(control.value, name, partial(self._read, book), value=self.easel.keys[control])
        if has_rooms(play):
            column.button("rooms", tr.ui("Map"), lambda: self.open(RoomMap(host, play)))
        if play.state.mode == "play":
            column.button("save", tr.ui("Save"), lambda: self.open(SaveSlots(host, self._session)))
            column.button("load", tr.ui("Load"), lambda: self.open(LoadSlots(host)))
        if _can_travel(play):
            column.button("world_map", tr.ui("World map"), self._leave)
        column.button("settings", tr.ui("Settings"), lambda: self.open(Options(host)))
        column.button("quit", tr.ui("Main menu"), lambda: host.leave(lambda: host.go("menu")))

    def _leave(self) -> None:
        tr, world, leave = self.tr, self._session.play.world, partial(self.host.act, Travel())
        losses = []
        if world and would_lose_progress(world):
            losses.append(tr.ui("It is not cleared yet. Next time you will begin at its start."))
        if world and world.state.drops:
            losses.append(tr.ui("Anything left on the ground will be gone."))
        if not (world and losses):
            leave()
            return
        title = tr.ui("Leave {level}?", level=self.words.level(world.level.whole))
        warning = "\n".join([*losses, tr.ui("You keep what you carry.")])
        self.open(Question(self.host, title, warning, (tr.ui("Stay"), None), (tr.ui("Leave"), leave)))

    def _read(self, book: type[Bag | Codex | Journal]) -> None:
        self.open(book(self.host, self._session.play))


class Death(Menu):
    """It waits for the hero to fall, so that a player who is still pressing attack chooses nothing."""

    host: PauseHost
    rank = 1
    dismissible = False

    def __init__(self, host: PauseHost, play: Playthrough) -> None:
        super().__init__(host)
        self._play = play
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.veil = 0.01 + 0.55 * min(1.0, self._seconds / _SECONDS_TO_FALL)

    def lay_out(self) -> list[Widget]:
        return self.card(520, self._fill)

    def _fill(self, column: Stack) -> None:
        tr = self.tr
        column.heading(tr.ui("You have fallen"), "centre", 30)
        column.rule()
        column.note(tr.ui("You keep everything you have found."), "centre")
        column.take(0)
        column.button("retry", tr.ui("Try again"), lambda: self.host.act(Retry()))
        if _can_travel(self._play):
            column.button("world_map", tr.ui("World map"), lambda: self.host.act(Travel()))
        offer_difficulty(column, self.host)

    def handle(self, event: Input) -> bool:
        return self._seconds < _SECONDS_TO_FALL or super().handle(event)

    def draw(self, canvas: Surface) -> None:
        if self._seconds >= _SECONDS_TO_FALL:
            super().draw(canvas)
        elif self._seconds:
            self.easel.ornaments.veil(canvas, self.veil)
