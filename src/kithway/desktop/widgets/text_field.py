"""One line of typing, with the system's input method."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Press, Typed
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.writing.text import Style

_PASSED_ON = ("key:up", "key:down", "key:escape", "key:tab")


@dataclass
class TypedText:
    """What is in a field. The page keeps it, since widgets do not last."""

    text: str = ""
    secret: bool = False
    limit: int = 200
    after_cursor: int = 0
    """How many characters follow the cursor."""
    composing: str = ""

    @property
    def cursor(self) -> int:
        return max(0, len(self.text) - self.after_cursor)

    def insert(self, text: str) -> None:
        fitting = "".join(filter(str.isprintable, text))[: max(0, self.limit - len(self.text))]
        self.text = self.text[: self.cursor] + fitting + self.text[self.cursor :]

    def rub_out(self) -> None:
        self.text = self.text[: max(0, self.cursor - 1)] + self.text[self.cursor :]


@dataclass(eq=False)
class TextField(Widget):
    entry: TypedText
    hint: str = ""
    """Shown while it is empty."""
    submit: Callable[[], object] | None = None
    """Called on Enter."""
    spell: Callable[[], object] | None = None
    """Called on a gamepad's A, to open a keyboard on the screen."""

    def handle(self, event: Input) -> bool:
        entry = self.entry
        match event:
            case Typed(text, composing=True):
                entry.composing = text
            case Typed(text):
                entry.composing = ""
                entry.insert(text)
            case Press(button) if button.startswith("key:") and entry.composing:
                pass  # The key is the input method's.
            case Press(button) if button.startswith("key:") and button not in _PASSED_ON:
                self._edit(event.shortcut or button.removeprefix("key:"), event.modifiers)
            case Press(intent=Intent.CONFIRM) if self.spell is not None:
                entry.composing = ""
                self.spell()
            case _:
                return False
        return True

    def _edit(self, key: str, modifiers: int) -> None:
        entry = self.entry
        match key:
            case "backspace":
                entry.rub_out()
            case "delete" if entry.after_cursor:
                entry.after_cursor -= 1
                entry.rub_out()
            case "left" | "right" | "home" | "end":
                step = {"left": 1, "right": -1, "home": entry.limit, "end": -entry.limit}[key]
                entry.after_cursor = max(0, min(len(entry.text), entry.after_cursor + step))
            case "v" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                with suppress(pygame.error):
                    entry.insert(pygame.scrap.get_text())
            case "return" | "keypad enter" if self.submit is not None:
                self.submit()

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        entry, text, style = self.entry, easel.text, Style(20)
        easel.ornaments.slot(canvas, self.box, focused=focused)
        room = self.box.inflate(-28, 0)
        shown = "•" * len(entry.text) if entry.secret else entry.text
        composing = "•" * len(entry.composing) if entry.secret else entry.composing
        before = shown[: entry.cursor] + (composing if focused else "")
        cursor = text.width(before, style) if before else 0
        left = room.x - (max(0, cursor - room.width + 2) if focused else 0)
        outer = canvas.get_clip()
        canvas.set_clip(room.clip(outer))
        if line := before + shown[entry.cursor :]:
            text.write(canvas, line, (left, room.centery), style, "midleft")
        else:
            text.write(canvas, self.hint, (left + 4, room.centery), Style(20, easel.theme.dim), "midleft")
        if focused:
            canvas.fill(easel.theme.gold, Rect(left + cursor, room.y + 9, 2, room.height - 18))
            if composing:
                width = text.width(composing, style)
                canvas.fill(easel.theme.gold, Rect(left + cursor - width, room.bottom - 8, width, 1))
        canvas.set_clip(outer)
