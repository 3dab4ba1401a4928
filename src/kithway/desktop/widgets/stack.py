"""Stacks widgets from the top down, each as tall as its text needs."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, TypeVar

from pygame import Rect

from kithway.desktop.widgets.buttons import TEXT, Button
from kithway.desktop.widgets.labels import Label, Picture, Rule
from kithway.desktop.widgets.scroll import GUTTER, Scroll
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.interface.icons import Icon
from kithway.draw.writing.text import Align, Style

PROSE = Style(18)
SMALL = Style(16)

W = TypeVar("W", bound=Widget)


class Stack:
    def __init__(self, easel: Easel, box: Rect, gap: int = 8, *, scrolls: Hashable = None) -> None:
        """With a name in `scrolls`, the content may be taller than the box."""
        self.easel, self.box, self.gap = easel, box, gap
        self.width = box.width - (0 if scrolls is None else GUTTER)
        self.y = box.y
        self._scrolls = scrolls
        self._widgets: list[Widget] = []

    @property
    def widgets(self) -> list[Widget]:
        return self._widgets if self._scrolls is None else [Scroll(self.box, self._scrolls, self._widgets)]

    @property
    def height(self) -> int:
        """Of the content so far."""
        return max(0, self.y - self.gap - self.box.y)

    @property
    def rest(self) -> Rect:
        return Rect(self.box.x, self.y, self.box.width, max(0, self.box.bottom - self.y))

    def take(self, height: int | None = None) -> Rect:
        """The next box; by default as tall as a button."""
        box = Rect(self.box.x, self.y, self.width, row_height(self.easel) if height is None else height)
        self.y = box.bottom + self.gap
        return box

    def add(self, widget: W) -> W:
        self._widgets.append(widget)
        return widget

    def text(self, text: str, style: Style = PROSE, align: Align = "left", colour: str | None = None) -> None:
        if text:
            box = self.take(self.easel.text.height(text, self.width, style))
            self.add(Label(box, text, replace(style, colour=colour or style.colour), align))

    def heading(self, text: str, align: Align = "left", size: int = 22) -> None:
        self.text(text, Style(size, self.easel.theme.gold, bold=True, title=True), align)

    def note(self, text: str, align: Align = "left", colour: str | None = None) -> None:
        self.text(text, SMALL, align, colour or self.easel.theme.label)

    def rule(self) -> None:
        self.add(Rule(self.take(13)))

    def point(self, icon: Icon, text: str, colour: str | None = None) -> None:
        """An item of a list."""
        line = self.easel.text.line_height(PROSE)
        box = self.take(self.easel.text.height(text, self.width - 28, PROSE))
        self.add(Picture(Rect(box.x, box.y, 20, line), self.easel.ornaments.icon_picture(icon, 18, colour)))
        self.add(
            Label(Rect(box.x + 28, box.y, box.width - 28, box.height), text, replace(PROSE, colour=colour))
        )

    def button(self, key: Hashable, text: str, press: Callable[[], object] | None, **looks: Any) -> Button:
        """`looks` are the other fields of a `Button`."""
        button = Button(Rect(self.box.x, self.y, self.width, 0), press, text, key=key, **looks)
        button.box = self.take(button.height_needed(self.easel))
        return self.add(button)


def row_height(easel: Easel) -> int:
    return easel.text.line_height(TEXT) + 14


def across(box: Rect, *shares: float, gap: int = 12) -> list[Rect]:
    """Cut a box into parts side by side."""
    unit, x, parts = (box.width - gap * (len(shares) - 1)) / sum(shares), float(box.x), []
    for share in shares:
        parts.append(Rect(round(x), box.y, int(unit * share), box.height))
        x += unit * share + gap
    return parts
