"""Widgets that only show something."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.writing.text import BODY, Align, Style

_SMALLEST_SHARE = 0.7


@dataclass(eq=False)
class Label(Widget):
    """Text in the middle of its box, from top to bottom. It wraps, then shrinks a little, then is cut."""

    text: str
    style: Style = BODY
    align: Align = "left"

    def draw(self, canvas: Surface, easel: Easel, focused: bool = False) -> None:
        style, box = self._fitted(easel), self.box
        if self._holds(easel, style):
            spare = box.height - easel.text.height(self.text, box.width, style)
            easel.text.paragraph(canvas, self.text, box.move(0, spare // 2), style, self.align)
        else:
            easel.text.write(canvas, self.text, box.midleft, style, "midleft", width=box.width)

    def fits(self, easel: Easel) -> bool:
        return self._holds(easel, self._fitted(easel))

    def _fitted(self, easel: Easel) -> Style:
        style = self.style
        while not self._holds(easel, style) and style.size - 1 >= self.style.size * _SMALLEST_SHARE:
            style = replace(style, size=style.size - 1)
        return style

    def _holds(self, easel: Easel, style: Style) -> bool:
        return easel.text.height(self.text, max(1, self.box.width), style) <= self.box.height


@dataclass(eq=False)
class Picture(Widget):
    """In the middle of its box."""

    picture: Surface

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        canvas.blit(self.picture, easel.ornaments.snapped(self.picture.get_rect(center=self.box.center)))


@dataclass(eq=False)
class Plate(Widget):
    frets: bool = True

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        easel.ornaments.plate(canvas, self.box, frets=self.frets)


@dataclass(eq=False)
class Rule(Widget):
    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        easel.ornaments.rule(canvas, self.box.center, self.box.width)


@dataclass(eq=False)
class Bar(Widget):
    share: float
    colour: str

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        gauge = Rect(0, 0, self.box.width, 12).move_to(center=self.box.center)
        easel.ornaments.bar(canvas, gauge, self.share, self.colour)


@dataclass(eq=False)
class CustomDrawing(Widget):
    """Whatever a page wants to draw itself, each frame."""

    paint: Callable[[Surface, Rect], object]

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        self.paint(canvas, self.box)
