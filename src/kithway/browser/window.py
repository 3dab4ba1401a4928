"""The page's canvas, in the place of a desktop's window. The page itself scales it to fit."""

from pygame import Rect, Surface

from kithway.browser.pygame._orders import order
from kithway.content.presentation import View
from kithway.desktop.devices.window import Window


class PageWindow(Window):
    def __init__(self, view: View) -> None:
        self.set_view(view)
        self.typing = None
        self._full_screen = False
        self.title = ""

    def set_view(self, view: View) -> None:
        super().set_view(view)
        # The game draws straight onto the canvas that is seen, which saves copying each frame.
        order(("show", self.canvas._canvas.id))  # type: ignore[attr-defined]

    def dress(self, title: str, icon: Surface) -> None:
        self.title = title

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            order(("setFullScreen", full_screen))

    def type_in(self, field: Rect | None) -> None:
        if field != self.typing:
            self.typing = field
            order(("typeIn", field and tuple(field)))

    def to_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        return point[0], point[1]

    def show(self) -> None:
        """The browser shows the canvas by itself, once the frame's orders have been carried out."""
