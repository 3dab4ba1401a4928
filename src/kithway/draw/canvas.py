"""The size of the canvas, and where a game's view lies on it."""

from math import ceil

from pygame import Rect

from kithway.content.presentation import View

LEAST_WIDTH, LEAST_HEIGHT = 1280, 720
_COARSEST_GRID = 5


def zoom(view: View) -> float:
    """Canvas pixels to one pixel of the world."""
    factor = LEAST_HEIGHT / view.height
    return ceil(factor) if view.pixel_art else factor


def interface_grid(view: View) -> int:
    """Canvas pixels to one pixel of the interface. The smallest views have two to each of their own."""
    size = int(zoom(view)) if view.pixel_art else 1
    return size // 2 if size > _COARSEST_GRID else size


def canvas_size(view: View) -> tuple[int, int]:
    return max(LEAST_WIDTH, round(view.width * zoom(view))), round(view.height * zoom(view))


def stage(view: View) -> Rect:
    """The part of the canvas that shows the world. A narrow view leaves a bar at each side."""
    width, height = canvas_size(view)
    shown = round(view.width * zoom(view))
    return Rect((width - shown) // 2, 0, shown, height)
