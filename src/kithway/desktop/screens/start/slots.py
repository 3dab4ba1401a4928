"""The list of slots: for a new game, to save, and to load or delete."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.screens.hosts import SlotsHost
from kithway.desktop.screens.menu import FramedMenu, MenuHost, Question
from kithway.desktop.screens.start.save_looks import picture_of, when_saved
from kithway.desktop.session import Session, new_playthrough
from kithway.desktop.widgets.buttons import Button, IconButton
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.errors import KithwayError, PlayerError
from kithway.saves.cloud.describing import describe
from kithway.saves.errors import SaveError
from kithway.saves.saver import Saver
from kithway.saves.slots import Slot

_PICTURE = (128, 72)


def resume(host: SlotsHost, number: int) -> None:
    def load() -> None:
        session, remarks = Session.resume(host.slots, number, host.easel.tr)
        host.begin(session)
        for remark in remarks:
            host.say(remark)

    _attempt(host, host.easel.tr.ui("That could not be loaded"), load)


class Unsaved(Question):
    """Asks whether to leave, although the game could not be saved."""

    def __init__(
        self, host: MenuHost, session: Session, error: SaveError, leave: Callable[[], object]
    ) -> None:
        def leave_anyway() -> None:
            session.settle()
            leave()

        tr = host.easel.tr
        answers = (tr.ui("Keep playing"), None), (tr.ui("Leave without saving"), leave_anyway)
        super().__init__(host, tr.ui("The game could not be saved"), error.worded(tr), *answers)


def _attempt(host: MenuHost, title: str, job: Callable[[], object]) -> None:
    try:
        job()
    except KithwayError as error:
        host.cue("refused")
        cause = error.worded(host.easel.tr) if isinstance(error, PlayerError) else str(error)
        host.open(Question(host, title, cause))


class _Slots(FramedMenu):
    host: SlotsHost
    size = (1040, 600)
    deletes = False

    def __init__(self, host: SlotsHost) -> None:
        super().__init__(host)
        self.look()

    def look(self) -> None:
        self.slots = self.host.slots.all()
        self._pictures = {slot.number: self._picture(slot) for slot in self.slots}
        self.refresh()

    def choose(self, slot: Slot) -> None:
        raise NotImplementedError

    @property
    def own_slot(self) -> int | None:
        session = self.host.session
        return session.saver.number if session and session.saver else None

    def confirm(self, title: str, text: str, answer: str, then: Callable[[], object]) -> None:
        self.open(Question(self.host, title, text, (self.tr.ui("Cancel"), None), (answer, then)))

    def confirm_replacing(self, slot: Slot, then: Callable[[], object]) -> None:
        if slot.status == "empty" or slot.number == self.own_slot:
            then()
        else:
            title = self.tr.ui("Replace slot {slot}?", slot=slot.number)
            self.confirm(title, self._headline(slot), self.tr.ui("Replace"), then)

    def fill(self, box: Rect) -> Iterator[Widget]:
        column = Stack(self.easel, box, scrolls="slots")
        full_width = column.width
        column.width -= 56 * self.deletes
        for slot in self.slots:
            row = self._row(column, slot)
            if self.deletes and slot.status != "empty" and slot.number != self.own_slot:
                cell = Rect(0, 0, 46, 46).move_to(midright=(box.x + full_width, row.box.centery))
                cross = self.easel.ornaments.icon_picture("cross", 22)
                column.add(
                    IconButton(cell, partial(self._ask_to_delete, slot), cross, key=("delete", slot.number))
                )
        yield from column.widgets

    def _row(self, column: Stack, slot: Slot) -> Button:
        notes = filter(None, [" · ".join(self._facts(slot)[2:]), slot.message(self.tr)])
        is_own = slot.number == self.own_slot
        return column.button(
            ("slot", slot.number),
            self._headline(slot),
            partial(self.choose, slot),
            note="\n".join(notes),
            value=self.tr.ui("Autosaves here") if is_own else when_saved(slot.save),
            picture=self._pictures[slot.number],
            marked=is_own,
            enabled=slot.save is not None or not self.deletes,
        )

    def _headline(self, slot: Slot) -> str:
        tr = self.tr
        lacking = tr.ui("Empty") if slot.status == "empty" else tr.ui("Cannot be opened")
        return " · ".join([tr.ui("Slot {slot}", slot=slot.number), *(self._facts(slot)[:2] or [lacking])])

    def _facts(self, slot: Slot) -> list[str]:
        """The first two say who and where."""
        return describe(self.host.game, self.tr, slot.save.summary) if slot.save else []

    def _picture(self, slot: Slot) -> Surface:
        picture = picture_of(self.easel, slot.save, _PICTURE)
        if slot.problem is not None:
            self.easel.ornaments.icon(picture, "warning", picture.get_rect().center, 30, self.easel.theme.bad)
        return picture

    def _ask_to_delete(self, slot: Slot) -> None:
        def delete() -> None:
            _attempt(
                self.host,
                self.tr.ui("That could not be deleted"),
                partial(self.host.slots.delete, slot.number),
            )
            self.look()

        self.confirm(
            self.tr.ui("Delete slot {slot}?", slot=slot.number),
            self._headline(slot),
            self.tr.ui("Delete"),
            delete,
        )


class NewGameSlots(_Slots):
    def __init__(self, host: SlotsHost, role: str) -> None:
        super().__init__(host)
        self._role = role
        self.focus = next((("slot", slot.number) for slot in self.slots if slot.status == "empty"), None)

    def title(self) -> str:
        return self.tr.ui("Choose a slot")

    def choose(self, slot: Slot) -> None:
        def begin() -> None:
            host = self.host
            host.begin(Session(new_playthrough(host.game, self._role), Saver(host.slots, slot.number)))

        self.confirm_replacing(
            slot, partial(_attempt, self.host, self.tr.ui("That slot cannot be used"), begin)
        )


class SaveSlots(_Slots):
    def __init__(self, host: SlotsHost, session: Session) -> None:
        super().__init__(host)
        self._session, self.focus = session, ("slot", self.own_slot or 1)

    def title(self) -> str:
        return self.tr.ui("Save")

    def choose(self, slot: Slot) -> None:
        def save() -> None:
            self._session.save(self.host.slots, slot.number)
            self.host.say(self.tr.ui("Saved in slot {slot}", slot=slot.number))
            self.look()

        self.confirm_replacing(
            slot, partial(_attempt, self.host, self.tr.ui("The game could not be saved"), save)
        )


class LoadSlots(_Slots):
    deletes = True

    def title(self) -> str:
        return self.tr.ui("Load")

    def choose(self, slot: Slot) -> None:
        host, tr, session = self.host, self.tr, self.host.session
        if session is None or self.own_slot not in (None, slot.number):
            host.leave(partial(resume, host, slot.number))
            return

        def go_back() -> None:
            session.settle()
            resume(host, slot.number)

        title = tr.ui("Load slot {slot}?", slot=slot.number)
        self.confirm(
            title, tr.ui("What you have done since you last saved will be lost."), tr.ui("Load"), go_back
        )
