"""The window: a canvas of fixed size, shown as large as it fits."""

import os

import pygame
from pygame import Rect, Surface

from kithway.content.presentation import View
from kithway.desktop.devices.hush import hushed
from kithway.draw.canvas import canvas_size, zoom

# With no display SDL does not fail: it picks one of these.
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


def start_video(*, headless: bool = False) -> None:
    """SDL reads its hints from the environment. What the player has set there wins."""
    if headless and not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    with hushed():
        pygame.display.init()


def has_display() -> bool:
    """Whether a window would be seen."""
    try:
        start_video()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _BLIND_DRIVERS


def fit(view: View, window: tuple[int, int]) -> Rect:
    """Where the canvas goes. A pixel of pixel art covers a whole number of the window's, if there is room."""
    width, height = canvas_size(view)
    scale = min(window[0] / width, window[1] / height)
    if view.pixel_art and (whole := int(scale * zoom(view) + 1e-9)):
        scale = whole / zoom(view)
    shown = Rect(0, 0, max(1, round(width * scale)), max(1, round(height * scale)))
    return shown.move_to(center=(window[0] // 2, window[1] // 2))


class Window:
    def __init__(self, title: str, view: View) -> None:
        # Here, as a browser has a window of its own, and none of what this needs.
        from kithway.desktop.devices.presenting import ByGraphicsCard, ByProcessor, has_graphics_card

        start_video()
        self.set_view(view)
        self.typing: Rect | None = None
        """The text field that the input method is on for."""
        self._full_screen = False
        self._window = pygame.Window(title, self._first_size(), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = (320, 180)
        self._presenter = (ByGraphicsCard if has_graphics_card() else ByProcessor)(self._window)
        pygame.key.stop_text_input()  # SDL starts with it on.

    def set_view(self, view: View) -> None:
        self.view = view
        self.canvas = Surface(canvas_size(view), 0, 32)
        self._black = Surface(self.canvas.size, 0, 32)

    def _first_size(self) -> tuple[int, int]:
        width, height = pygame.display.get_desktop_sizes()[0]
        room = (width * 9 // 10, height * 9 // 10)
        times = min(room[0] // self.canvas.width, room[1] // self.canvas.height)
        if times or pygame.display.get_driver() in _BLIND_DRIVERS:
            return self.canvas.width * max(1, times), self.canvas.height * max(1, times)
        return fit(self.view, room).size

    def dress(self, title: str, icon: Surface) -> None:
        self._window.title = title
        self._window.set_icon(icon)

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            if full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def type_in(self, field: Rect | None) -> None:
        """Turn the input method on for a text field, or off."""
        if field == self.typing:
            return
        self.typing = field
        if field is None:
            pygame.key.stop_text_input()
            return
        pygame.key.set_text_input_rect(self.from_canvas(field))
        pygame.key.start_text_input()

    def from_canvas(self, box: Rect) -> Rect:
        shown = self._shown_in_points()
        return Rect([value * shown.width / self.canvas.width for value in box]).move(shown.topleft)

    def to_canvas(self, point: tuple[int, int]) -> tuple[int, int]:
        shown = self._shown_in_points()
        return (
            (point[0] - shown.x) * self.canvas.width // max(1, shown.width),
            (point[1] - shown.y) * self.canvas.height // max(1, shown.height),
        )

    def darken(self, share: float) -> None:
        self._black.set_alpha(round(255 * share))
        self.canvas.blit(self._black)

    def show(self) -> None:
        shown = self._shown()
        is_exact = self.view.pixel_art and shown.width % self.canvas.width == 0
        self._presenter.show(self.canvas, shown, smooth=not is_exact)

    def close(self) -> None:
        self._presenter.close()
        self._window.destroy()
        pygame.event.clear()  # Or the next window would hear that this one lost the focus.

    def _shown(self) -> Rect:
        return fit(self.view, self._presenter.size)

    def _shown_in_points(self) -> Rect:
        """On a dense display, the mouse moves in points of more than one pixel."""
        density = max(1, self._presenter.size[0]) / max(1, self._window.size[0])
        return Rect([value / density for value in self._shown()])
