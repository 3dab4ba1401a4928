"""Scenes that show a playthrough. Its state alone decides which one is up, so a loaded save needs no more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import Surface

from kithway.desktop.devices.controls import Control
from kithway.desktop.devices.inputs import Input, Interrupted, Press
from kithway.desktop.screens.books.bag import Bag
from kithway.desktop.screens.books.codex import Codex
from kithway.desktop.screens.books.journal import Journal
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.playing.night import Night
from kithway.desktop.screens.playing.pause import Death, Pause
from kithway.desktop.screens.screen import Screen
from kithway.desktop.screens.talking.dialogue import DialogueBox
from kithway.desktop.session import Session, roughed_out
from kithway.draw.level import LevelView
from kithway.play import Playthrough

M = TypeVar("M", DialogueBox, Death)

AUTHORED = "game:"
"""In front of the id of an author's scene, so that it cannot clash with one of the engine's."""

_SECONDS_BETWEEN_GLIMPSES = 0.5
_BOOKS: dict[Control | None, type[Bag | Codex | Journal]] = {
    book.opened_by: book for book in (Bag, Codex, Journal)
}


@dataclass(frozen=True, slots=True)
class HandOver:
    """What a scene that shows a playthrough is created with."""

    session: Session
    view: LevelView
    """A level's pictures are loaded into it on the way."""
    is_reload: bool = False
    """The hero has gone nowhere: it is the game's files that changed."""


def scene_for(play: Playthrough) -> str:
    state = play.state
    if state.scene is not None:
        return AUTHORED + state.scene
    if state.credits_due and state.conversation is None:
        return "credits"
    if play.world is None:
        return "world_map"
    return "sandbox" if state.mode == "sandbox" else play.world.level.kind


class Following(Screen):
    host: PlayHost
    pauses_when_interrupted = True

    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host)
        self.session, self.play = arrival.session, arrival.session.play
        self._place = scene_for(self.play), self.play.world
        self._glimpse: Surface | None = None
        """A recent frame's scenery, so that a save need not draw it again."""
        self._next_glimpse = 0.0
        self.own(host.easel.pictures.release)

    @property
    def shows_notices(self) -> bool:
        return self.is_in_sight and not isinstance(self.modals.top, Night)

    def enter(self) -> None:
        self.session.photograph = self._photograph
        self.own(lambda: setattr(self.session, "photograph", lambda: None))
        self.host.inputs.read_afresh()
        self.hear([])
        if self.host.was_interrupted or not self.host.inputs.focused:
            self.host.handle(Interrupted())

    def hear(self, happenings: Sequence[object]) -> None:
        if (scene_for(self.play), self.play.world) != self._place:
            self.host.follow(self.session)
        else:
            self.keep_up(happenings)

    def stay(self) -> None:
        """This screen goes on showing the playthrough, although that has moved to another level."""
        self._place = scene_for(self.play), self.play.world

    def keep_up(self, happenings: Sequence[object]) -> None:
        """The playthrough has changed, but is still here."""

    def keep_talking(self, happenings: Sequence[object]) -> None:
        if box := self.keep_open(DialogueBox, self.play.state.conversation is not None):
            box.hear(happenings)

    def keep_open(self, kind: type[M], wanted: bool) -> M | None:
        menu = next((menu for menu in self.modals if isinstance(menu, kind)), None)
        if menu is None and wanted:
            self.open(menu := kind(self.host, self.play))
        elif menu is not None and not wanted:
            self.modals.close(menu)
            return None
        return menu

    def unhandled(self, event: Input) -> None:
        top = self.modals.top
        if top is not None and not isinstance(top, DialogueBox):
            return
        match event:
            case Interrupted() if self.pauses_when_interrupted:
                self.open(Pause(self.host, self.session))
            case Press(control=Control.PAUSE) | Press(button="key:escape" | "mouse:3", control=None):
                self.host.cue("confirm")
                self.open(Pause(self.host, self.session))
            case Press(control=control) if control in _BOOKS and self.play.game.shows(_BOOKS[control].part):
                self.host.cue("confirm")
                self.open(_BOOKS[control](self.host, self.play))

    def draw_interface(self, canvas: Surface) -> None:
        """A menu that dims the scene has the screen to itself."""
        if self.shown_for >= self._next_glimpse:
            self._glimpse = roughed_out(canvas)
            self._next_glimpse = self.shown_for + _SECONDS_BETWEEN_GLIMPSES
        if self.is_in_sight:
            self.draw_readings(canvas)
            if self.page is not None:
                self.page.draw(canvas)
            self.draw_notices(canvas)
        if self.modals.top is not None:
            self.modals.top.draw(canvas)

    def _photograph(self) -> Surface | None:
        if self._glimpse is not None or self.host.is_changing_scene:
            return self._glimpse
        picture = Surface(self.host.area.size, 0, 32)
        self.draw_scenery(picture)
        return roughed_out(picture)

    def draw_readings(self, canvas: Surface) -> None:
        """What tells the player how things stand, under any page."""

    def draw_notices(self, canvas: Surface) -> None:
        box = self.modals.top
        self.host.notices.draw(canvas, self.play, box.covers_down_to if isinstance(box, DialogueBox) else 0)
