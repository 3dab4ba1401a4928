"""The part of pygame that Kithway and its games use, on a page's canvases. An export ships it as `pygame`.

pygame-ce cannot run in a browser, so this package answers to its names. A `Surface` is a canvas, and
drawing on one only adds an order to a list (`_orders`), which the page carries out once a frame:

    canvas.blit(picture, (10, 20))    # adds ("blit", 1, 7, ...), which `page/canvas.js` draws

A public name here is a promise that it does what pygame's does. `export/portability` compares a game's
Python, and the engine's, with these names. Each module is named after the one of pygame that it replaces.
Nothing here imports the engine.
"""

from . import _sdl2, draw, event, font, freetype, image, key, math, mixer, scrap, system, transform, typing
from ._orders import error
from .color import Color
from .constants import *  # noqa: F403
from .event import Event
from .font import Font
from .math import Vector2
from .pixelarray import PixelArray
from .rect import Rect
from .surface import Surface

__all__ = [
    "Color", "Event", "Font", "PixelArray", "Rect", "Surface", "Vector2", "_sdl2", "draw", "error", "event",
    "font", "freetype", "image", "key", "math", "mixer", "scrap", "system", "transform", "typing",
]  # fmt: skip
__version__ = "browser"
