"""Widgets that take the focus."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace

from pygame import Rect, Surface

from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Pointed, Press
from kithway.desktop.widgets.labels import Label
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.writing.text import Align, Style

TEXT = Style(20, bold=True)
NOTE = Style(16)
CLICK = "mouse:1"

_LEAF_ROOM, _MARGIN, _PADDING = 38, 18, 7
_STEPS = {Intent.LEFT: -1, Intent.RIGHT: 1}


def confirms(event: Input) -> bool:
    return isinstance(event, Press) and (event.intent is Intent.CONFIRM or event.button == CLICK)


@dataclass(eq=False)
class Pressable(Widget):
    press: Callable[[], object] | None

    def handle(self, event: Input) -> bool:
        if self.press is None or not confirms(event):
            return False
        self.press()
        return True


@dataclass(eq=False)
class Button(Pressable):
    """A row: an optional picture, the text with an optional note under it, and a value at the right."""

    text: str
    _: KW_ONLY
    note: str = ""
    value: str = ""
    picture: Surface | None = None
    align: Align = "left"
    marked: bool = False
    """It is the one in use, or is new."""

    def height_needed(self, easel: Easel) -> int:
        width = self._room(easel).width
        text = easel.text.height(self.text, width, TEXT)
        note = easel.text.height(self.note, width, NOTE) if self.note else 0
        return max(text + note, self.picture.height - 4 if self.picture else 0) + 2 * _PADDING

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        leaf = self.picture is None and self.align == "left"
        easel.ornaments.button(canvas, self.box, focused=focused, enabled=self.enabled, pointer=leaf)
        if self.picture is not None:
            at = self.picture.get_rect(midleft=(self.box.x + 14, self.box.centery))
            canvas.blit(self.picture, easel.ornaments.snapped(at))
        for label in self._labels(easel, focused):
            label.draw(canvas, easel)

    def fits(self, easel: Easel) -> bool:
        return all(label.fits(easel) for label in self._labels(easel, False))

    def _value_width(self, easel: Easel) -> int:
        return min(easel.text.width(self.value, NOTE) + 1, self.box.width // 2) if self.value else 0

    def _room(self, easel: Easel) -> Rect:
        left = self.picture.width + 24 if self.picture else _LEAF_ROOM if self.align == "left" else _MARGIN
        right = _MARGIN + (self._value_width(easel) + 10 if self.value else 0)
        return Rect(self.box.x + left, self.box.y, max(1, self.box.width - left - right), self.box.height)

    def _labels(self, easel: Easel, focused: bool) -> list[Label]:
        theme, room = easel.theme, self._room(easel)
        colour = (
            theme.text if focused else theme.dim if not self.enabled else theme.gold if self.marked else None
        )
        small = replace(NOTE, colour=theme.text if focused else theme.label if self.enabled else theme.dim)
        labels = [Label(room, self.text, replace(TEXT, colour=colour), self.align)]
        if self.note:
            text, note = (
                easel.text.height(s, room.width, style) for s, style in ((self.text, TEXT), (self.note, NOTE))
            )
            top = room.centery - (text + note) // 2
            labels[0].box = Rect(room.x, top, room.width, text)
            labels.append(Label(Rect(room.x, top + text, room.width, note), self.note, small, self.align))
        if self.value:
            width = self._value_width(easel)
            box = Rect(self.box.right - _MARGIN - width, room.y, width, room.height)
            labels.append(Label(box, self.value, small, "right"))
        return labels


@dataclass(eq=False)
class IconButton(Pressable):
    """A picture in a socket, with a count or a number in its corner."""

    picture: Surface | None
    corner: str = ""

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        easel.ornaments.slot(canvas, self.box, focused=focused)
        if self.picture is not None:
            canvas.blit(self.picture, self.picture.get_rect(center=self.box.center))
        if self.corner:
            corner = (self.box.right - 6, self.box.bottom - 2)
            easel.text.write(canvas, self.corner, corner, Style(14, bold=True, outline=2), "bottomright")


@dataclass(eq=False)
class _Setting(Widget):
    """A row with a name at the left and something to change at the right."""

    text: str

    @property
    def _dial(self) -> Rect:
        width = self.box.width * 2 // 5
        return Rect(self.box.right - _MARGIN - width, self.box.y, width, self.box.height)

    @property
    def _name(self) -> Label:
        left = self.box.x + _LEAF_ROOM
        return Label(Rect(left, self.box.y, self._dial.x - left - 8, self.box.height), self.text, TEXT)

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        easel.ornaments.button(canvas, self.box, focused=focused)
        self._name.draw(canvas, easel)

    def fits(self, easel: Easel) -> bool:
        return self._name.fits(easel)


@dataclass(eq=False)
class Stepper(_Setting):
    """One of several values. `step` gets -1 or 1."""

    value: str
    step: Callable[[int], object]

    @property
    def _value(self) -> Label:
        return Label(self._dial.inflate(-48, 0), self.value, Style(20), "centre")

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        super().draw(canvas, easel, focused)
        dial = self._dial
        easel.ornaments.icon(canvas, "left", (dial.left + 10, dial.centery), 18)
        easel.ornaments.icon(canvas, "right", (dial.right - 10, dial.centery), 18)
        self._value.draw(canvas, easel)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) and event.intent in _STEPS:
            if not event.repeated:
                self.step(_STEPS[event.intent])
        elif isinstance(event, Press) and confirms(event):
            on_left_arrow = (
                event.at is not None and self._dial.left - 12 <= event.at[0] < self._dial.left + 60
            )
            self.step(-1 if on_left_arrow else 1)
        else:
            return False
        return True

    def fits(self, easel: Easel) -> bool:
        return super().fits(easel) and self._value.fits(easel)


@dataclass(eq=False)
class Slider(_Setting):
    """A percentage, in steps of five."""

    value: int
    change: Callable[[int], object]

    @property
    def _track(self) -> Rect:
        return Rect(self._dial.x, self.box.centery - 6, self._dial.width - 64, 12)

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        super().draw(canvas, easel, focused)
        easel.ornaments.bar(canvas, self._track, self.value / 100, easel.theme.experience)
        easel.text.write(canvas, f"{self.value}%", self._dial.midright, NOTE, "midright")

    def handle(self, event: Input) -> bool:
        match event:
            case Press(intent=Intent.LEFT | Intent.RIGHT as intent):
                value = self.value + 5 * _STEPS[intent]
            case Press(button="mouse:1", at=(x, _)) | Pointed(at=(x, _), dragging=True) if (
                x > self._track.x - 30
            ):
                value = 5 * round(20 * (x - self._track.x) / self._track.width)
            case _:
                return False
        if (value := max(0, min(100, value))) != self.value:
            self.change(value)
        return True


@dataclass(eq=False)
class Tab(Pressable):
    text: str
    chosen: bool

    @property
    def invites(self) -> bool:
        return self.chosen

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        if focused:
            easel.ornaments.button(canvas, self.box, focused=True, pointer=False)
        elif self.chosen:
            easel.ornaments.rule(canvas, (self.box.centerx, self.box.bottom), self.box.width)
        colour = easel.theme.text if focused else easel.theme.gold if self.chosen else easel.theme.dim
        self._label(colour).draw(canvas, easel)

    def fits(self, easel: Easel) -> bool:
        return self._label(None).fits(easel)

    def _label(self, colour: str | None) -> Label:
        return Label(self.box.inflate(-16, 0), self.text, replace(TEXT, colour=colour), "centre")
