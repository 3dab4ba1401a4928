"""Signing in, and how each slot stands with the cloud."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from kithway.desktop.screens.cloud.conflict import Conflict
from kithway.desktop.screens.cloud.link import Link
from kithway.desktop.screens.menu import FramedMenu, Menu, MenuHost, Question
from kithway.desktop.screens.spelling import text_field
from kithway.desktop.widgets.buttons import Button
from kithway.desktop.widgets.stack import Stack, across, row_height
from kithway.desktop.widgets.text_field import TypedText
from kithway.desktop.widgets.widget import Widget
from kithway.draw.interface.icons import Icon
from kithway.saves.cloud.describing import describe
from kithway.saves.cloud.signing import Way

if TYPE_CHECKING:
    from kithway.saves.cloud.sync import Result

_ICONS: dict[str, Icon] = {"conflict": "warning", "failed": "warning", "busy": "lock"}


def open_cloud(host: MenuHost, link: Link) -> None:
    if link.signed_in.token:
        link.sync()
        host.open(CloudSlots(host, link))
    else:
        host.open(SignInForm(host, link))


class SignInForm(Menu):
    def __init__(self, host: MenuHost, link: Link) -> None:
        super().__init__(host)
        self._link, self._before = link, link.signed_in
        self._server = TypedText(self._before.server)
        self._name = TypedText(self._before.username or "", limit=64)
        self._password = TypedText(secret=True, limit=256)
        self._complaint = ""
        self.focus = self._first_empty()

    def update(self, seconds: float) -> None:
        now = self._link.signed_in
        if now.token and now is not self._before:
            self.close()
            self.open(CloudSlots(self.host, self._link))

    def lay_out(self) -> list[Widget]:
        return self.card(760, self._fill)

    def _fill(self, column: Stack) -> None:
        tr, link, is_guest = self.tr, self._link, self._before.is_guest
        column.heading(tr.ui("Cloud saves"), "centre", 26)
        column.rule()
        submit = partial(self._submit, "register" if is_guest else "login")
        for key, label, entry, hint in (
            ("server", tr.ui("Server"), self._server, tr.ui("The address that you were given")),
            ("name", tr.ui("User name"), self._name, ""),
            ("password", tr.ui("Password"), self._password, tr.ui("At least 8 characters")),
        ):
            column.note(label)
            column.y -= column.gap - 2
            text_field(self, column, key, entry, hint, submit)
        if complaint := self._complaint or (link.problem and link.problem.worded(tr)):
            column.note(complaint, "centre", self.easel.theme.bad)
        elif link.is_busy:
            column.note(tr.ui("Talking to the server…"), "centre", self.easel.theme.notice)
        else:
            column.note(tr.ui("The game needs no account. With one, your saves follow you."), "centre")
        ways: dict[Way, str] = {
            "login": tr.ui("Sign in"),
            "register": tr.ui("Register"),
            "guest": tr.ui("Guest"),
        }
        if is_guest:
            ways = {"register": ways["register"]}
        *cells, last = across(column.take(), *[1] * (len(ways) + 1))
        for (way, text), cell in zip(ways.items(), cells, strict=True):
            press = partial(self._submit, way)
            column.add(Button(cell, press, text, key=way, align="centre", enabled=not link.is_busy))
        column.add(Button(last, self.close, tr.ui("Back"), key="back", align="centre"))

    def _first_empty(self) -> str | None:
        entries = {"server": self._server, "name": self._name, "password": self._password}
        return next((key for key, entry in entries.items() if not entry.text), None)

    def _submit(self, way: Way) -> None:
        empty = self._first_empty()
        if empty == "server" or (empty and way != "guest"):
            # Enter in a field that has been filled in just moves on.
            moves_on = self.focus in ("server", "name") and self.focus != empty
            self._complaint, self.focus = "" if moves_on else self.tr.ui("Fill this in first."), empty
            return
        self._complaint = ""
        self._link.sign_in(self._server.text, way, self._name.text, self._password.text)


class CloudSlots(FramedMenu):
    size = (1040, 600)

    def __init__(self, host: MenuHost, link: Link) -> None:
        super().__init__(host)
        self._link = link
        self._was_busy = True

    def title(self) -> str:
        return self.tr.ui("Cloud saves")

    def update(self, seconds: float) -> None:
        if self._link.signed_in.token is None:
            self._turn_to_form()
        elif self._was_busy and not self._link.is_busy:
            results = self._link.results.values()
            self.focus = next((("slot", result.slot) for result in results if result.conflict), self.focus)
            self.refresh()
        self._was_busy = self._link.is_busy

    def fill(self, box: Rect) -> Iterator[Widget]:
        tr, link, theme = self.tr, self._link, self.easel.theme
        foot = Rect(box.x, 0, box.width, row_height(self.easel)).move_to(bottom=box.bottom)
        column = Stack(self.easel, Rect(box.x, box.y, box.width, foot.y - 14 - box.y), scrolls="slots")
        column.point("cloud", f"{link.signed_in.username or tr.ui('Guest')} · {link.signed_in.server}")
        shown = [result for result in link.results.values() if result.status != "empty"]
        if link.problem:
            column.note(link.problem.worded(tr), colour=theme.bad)
        elif link.is_busy:
            column.note(tr.ui("Talking to the server…"), colour=theme.notice)
        elif not shown:
            column.note(tr.ui("There are no saves yet, here or in the cloud."))
        else:
            column.note(tr.ui("Saves are synced at the main menu, and every five minutes in play."))
        for result in shown:
            self._row(column, result)
        yield from column.widgets

        commands = [("sync", tr.ui("Sync now"), link.sync), ("sign_out", tr.ui("Sign out"), self._sign_out)]
        if link.signed_in.is_guest:
            commands.insert(1, ("register", tr.ui("Register"), self._turn_to_form))
        for (key, text, press), cell in zip(commands, across(foot, *[1] * len(commands)), strict=True):
            yield Button(cell, press, text, key=key, align="centre", enabled=not link.is_busy)

    def _row(self, column: Stack, result: "Result") -> None:
        tr, theme, conflict = self.tr, self.easel.theme, result.conflict
        notes = [" · ".join(describe(self.host.game, tr, result.save.summary)[:4])] if result.save else []
        if result.set_aside:
            notes.append(tr.ui("The other save is kept as {file}.", file=result.set_aside.name))
        if result.problem:
            notes.append(result.worded(tr))
        icon = _ICONS.get(result.status, "tick")
        title = tr.ui("Slot {slot}", slot=result.slot)
        column.button(
            ("slot", result.slot),
            title if result.problem else f"{title} · {result.worded(tr)}",
            partial(self.open, Conflict(self.host, self._link, conflict)) if conflict else None,
            note="\n".join(notes),
            value=tr.ui("Choose which to keep") if conflict else "",
            picture=self.easel.ornaments.icon_picture(
                icon, 26, theme.good if icon == "tick" else theme.notice
            ),
            marked=conflict is not None,
            enabled=not (conflict and self._link.is_busy),
        )

    def _turn_to_form(self) -> None:
        self.close()
        self.open(SignInForm(self.host, self._link))

    def _sign_out(self) -> None:
        tr = self.tr
        if not self._link.signed_in.is_guest:
            self._link.sign_out()
            return
        warning = tr.ui("A guest who signs out cannot come back. Register first to keep your progress.")
        answers = (tr.ui("Cancel"), None), (tr.ui("Sign out"), self._link.sign_out)
        self.open(Question(self.host, tr.ui("Sign out"), warning, *answers))
