"""A text field for any menu, with a keyboard on the screen for a gamepad."""

from collections.abc import Callable, Hashable
from functools import partial

from kithway.desktop.screens.menu import Menu, MenuHost
from kithway.desktop.widgets.buttons import Button
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.text_field import TextField, TypedText
from kithway.desktop.widgets.widget import Widget

_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'\\", "zxcvbnm,./` ")
_SHIFTED = ("!@#$%^&*()_+", "QWERTYUIOP{}", 'ASDFGHJKL:"|', "ZXCVBNM<>?~ ")


def text_field(
    menu: Menu,
    column: Stack,
    key: Hashable,
    entry: TypedText,
    hint: str = "",
    submit: Callable[[], object] | None = None,
) -> None:
    column.add(
        TextField(column.take(), entry, hint, submit, lambda: menu.open(Spelling(menu.host, entry)), key=key)
    )


class Spelling(Menu):
    def __init__(self, host: MenuHost, entry: TypedText) -> None:
        super().__init__(host)
        self._entry, self._shifted = entry, False

    def lay_out(self) -> list[Widget]:
        return self.card(900, self._fill)

    def _fill(self, column: Stack) -> None:
        tr = self.tr
        column.add(TextField(column.take(), self._entry))
        for plain, shifted in zip(_ROWS, _SHIFTED, strict=True):
            cells = across(column.take(), *[1] * len(plain), gap=6)
            for key, letter, cell in zip(plain, shifted if self._shifted else plain, cells, strict=True):
                column.add(
                    Button(
                        cell,
                        partial(self._entry.insert, letter),
                        letter.strip() or "␣",
                        key=key,
                        align="centre",
                    )
                )
        commands = (
            ("shift", "Shift", lambda: setattr(self, "_shifted", not self._shifted)),
            ("erase", tr.ui("Erase"), self._entry.rub_out),
            ("done", tr.ui("Done"), self.close),
        )
        for (key, text, press), cell in zip(commands, across(column.take(), 1, 1, 1, gap=6), strict=True):
            column.add(Button(cell, press, text, key=key, align="centre"))
