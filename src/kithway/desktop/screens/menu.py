"""The kinds of menu: a plain one, a framed one with tabs, and a question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Protocol

from pygame import Rect, Surface

from kithway.content import Game
from kithway.desktop.devices.controls import Control, Intent, label
from kithway.desktop.devices.inputs import Input, Inputs, Press
from kithway.desktop.widgets.buttons import TEXT, Button, Tab
from kithway.desktop.widgets.labels import Label, Picture, Plate, Rule
from kithway.desktop.widgets.page import Page, PageHost
from kithway.desktop.widgets.stack import Stack, across, row_height
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.writing.text import Style
from kithway.language import Translator
from kithway.play.actions.action import Action
from kithway.story import Wording

PADDING = 36
_TAB_STEPS = {Intent.NEXT_TAB: 1, Intent.PREVIOUS_TAB: -1}


class MenuHost(PageHost, Protocol):
    """What any menu may ask of the shell. `hosts` has what some menus and the screens ask besides."""

    @property
    def game(self) -> Game: ...
    @property
    def inputs(self) -> Inputs: ...
    def act(self, action: Action) -> bool: ...
    def say(self, text: str) -> None: ...
    def open(self, menu: "Menu") -> None: ...
    def dismiss(self, menu: "Menu") -> None: ...
    def refresh(self) -> None: ...


class Menu(Page):
    veil = 0.6
    """How much it dims the scene."""
    opened_by: Control | None = None
    """That control closes it again."""

    def __init__(self, host: MenuHost) -> None:
        super().__init__(host)
        self.host = host

    @property
    def easel(self) -> Easel:
        return self.host.easel

    @property
    def tr(self) -> Translator:
        return self.host.easel.tr

    @property
    def words(self) -> Wording:
        return Wording(self.host.game.script, self.tr)

    def open(self, menu: "Menu") -> None:
        self.host.open(menu)

    def close(self) -> None:
        self.host.dismiss(self)

    def closed(self) -> None:
        self.host.inputs.read_afresh()
        self.host.refresh()

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        toggles = isinstance(event, Press) and event.control is not None and event.control is self.opened_by
        if toggles:
            self.host.cue("cancel")
            self.close()
        return toggles

    def draw(self, canvas: Surface) -> None:
        if self.veil:
            self.easel.ornaments.veil(canvas, self.veil)
        super().draw(canvas)

    def card(self, width: int, fill: Callable[[Stack], object]) -> list[Widget]:
        """A plate in the middle of the screen, as tall as what `fill` puts in it."""
        area, inner = self.host.area, width - 2 * PADDING
        trial = Stack(self.easel, Rect(0, 0, inner, 0))
        fill(trial)
        most = area.height - 24 - 2 * 28
        box = Rect(0, 0, inner, min(trial.height, most)).move_to(center=area.center)
        column = Stack(self.easel, box, scrolls="card" if trial.height > most else None)
        fill(column)
        return [Plate(box.inflate(2 * PADDING, 2 * 28)), *column.widgets]


class FramedMenu(Menu):
    """A large plate with a title, tabs if it has any, and a way back."""

    size = (1120, 570)
    """It grows with the text size."""

    def __init__(self, host: MenuHost) -> None:
        super().__init__(host)
        self.tab = 0

    def title(self) -> str:
        raise NotImplementedError

    def tabs(self) -> Sequence[str]:
        return ()

    def fill(self, box: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def lay_out(self) -> Iterator[Widget]:
        scale, area = (1 + self.easel.text.scale) / 2, self.host.area
        size = min(area.width - 48, self.size[0] * scale), min(area.height - 32, self.size[1] * scale)
        plate = Rect((0, 0), size).move_to(center=area.center)
        head = Rect(plate.x + PADDING, plate.y + 20, plate.width - 2 * PADDING, row_height(self.easel))
        yield Plate(plate)
        # The body comes first, so that the focus starts there.
        top = head.bottom + 30
        yield from self.fill(Rect(head.x, top, head.width, plate.bottom - 30 - top))
        style = Style(28, self.easel.theme.gold, bold=True, title=True)
        title = Rect(head.x + 8, head.y - 6, self.easel.text.width(self.title(), style) + 2, head.height + 12)
        back_text = self.tr.ui("Back")
        back = Rect(0, head.y, self.easel.text.width(back_text, TEXT) + 48, head.height).move_to(
            right=head.right
        )
        yield Label(title, self.title(), style)
        yield from self._tabs(Rect(title.right + 24, head.y, back.x - title.right - 48, head.height))
        yield Button(back, self.close, back_text, key="back", align="centre")
        if not self.tabs():
            yield Rule(Rect(head.x, head.bottom + 8, head.width, 13))

    def _tabs(self, room: Rect) -> Iterator[Widget]:
        names = self.tabs()
        if not names:
            return
        # Too many for the row show a few at a time, round the chosen one.
        first = max(0, min(self.tab - 2, len(names) - 5))
        shown = names[first : first + 5]
        widths = [self.easel.text.width(name, TEXT) + 44 for name in shown]
        row = Rect(0, 0, min(room.width - 88, sum(widths) + 4 * len(shown)), room.height).move_to(
            center=room.center
        )
        for index, (name, box) in enumerate(zip(shown, across(row, *widths, gap=4), strict=True), first):
            yield Tab(box, partial(self.turn_to, index), name, index == self.tab, key=("tab", index))
        if len(names) > 1:
            inputs = self.host.inputs
            buttons = (
                ("pad:leftshoulder", "pad:rightshoulder") if inputs.device == "pad" else ("key:q", "key:e")
            )
            keys = [label(button, self.tr, inputs.keymap) for button in buttons]
            for key, x in zip(keys, (row.left - 44, row.right), strict=True):
                yield Picture(Rect(x, row.y, 44, row.height), self.easel.ornaments.key(key))

    def turn_to(self, tab: int) -> None:
        self.tab, self.focus = tab % len(self.tabs()), None
        self.refresh()

    def handle(self, event: Input) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Press) and event.intent in _TAB_STEPS and len(self.tabs()) > 1:
            self.turn_to(self.tab + _TAB_STEPS[event.intent])
            self.host.cue("focus")
            return True
        return False


class Question(Menu):
    """A message with answers, of which the first has the focus. Any answer closes it first."""

    rank = 2

    def __init__(
        self, host: MenuHost, title: str, text: str, *answers: tuple[str, Callable[[], object] | None]
    ) -> None:
        super().__init__(host)
        self.title, self.text = title, text
        self._answers = answers or ((self.tr.ui("Close"), None),)

    def lay_out(self) -> list[Widget]:
        return self.card(760 if len(self.text) > 200 else 560, self._fill)

    def _fill(self, column: Stack) -> None:
        column.heading(self.title, "centre", 26)
        column.rule()
        # A long text scrolls by itself, so that the answers stay in sight.
        height = min(300, self.easel.text.height(self.text, column.width - 14, Style(18)))
        passage = Stack(self.easel, column.take(height), scrolls="text")
        passage.text(self.text, align="centre" if len(self.text) <= 200 else "left")
        column.take(0)
        for index, (text, call) in enumerate(self._answers):
            column.button(index, text, partial(self._answer, call), align="centre")
        for widget in passage.widgets:
            column.add(widget)

    def _answer(self, call: Callable[[], object] | None) -> None:
        self.close()
        if call is not None:
            call()
