"""Two ways to put the canvas in the window: the graphics card's, and the processor's."""

import os
import sys
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture

_GRAPHICS_DEVICES = ("/dev/dri", "/dev/nvidia0", "/dev/dxg")


def has_graphics_card() -> bool:
    driver = pygame.display.get_driver()
    if driver == "x11" and sys.platform == "linux":
        return any(Path(device).exists() for device in _GRAPHICS_DEVICES)
    return driver not in ("dummy", "offscreen")


class ByGraphicsCard:
    def __init__(self, window: pygame.Window) -> None:
        self._renderer = Renderer(window, vsync=True)
        self._texture: Texture | None = None
        self._made_for: object = None

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self._renderer.get_viewport().size

    def show(self, canvas: Surface, box: Rect, *, smooth: bool) -> None:
        if self._texture is None or self._made_for != (canvas.size, smooth):
            quality = SCALEQUALITY_LINEAR if smooth else SCALEQUALITY_NEAREST
            self._texture = Texture(self._renderer, canvas.size, streaming=True, scale_quality=quality)
            self._made_for = canvas.size, smooth
        self._texture.update(canvas)
        self._renderer.draw_color = "black"
        self._renderer.clear()
        self._texture.draw(dstrect=box)
        self._renderer.present()

    def close(self) -> None:
        # A texture must go before its renderer, and that before its window.
        self._texture = None
        del self._renderer


class ByProcessor:
    """Several times as fast as the OpenGL that SDL would emulate, or as its software renderer."""

    def __init__(self, window: pygame.Window) -> None:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window
        self._scaled = Surface((0, 0), 0, 32)

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def show(self, canvas: Surface, box: Rect, *, smooth: bool) -> None:
        surface = self._window.get_surface()
        if box.size != canvas.size:
            if self._scaled.size != box.size:
                self._scaled = Surface(box.size, 0, 32)
            scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
            canvas = scale(canvas, box.size, self._scaled)
        if box.size != surface.size:
            surface.fill("black")
        surface.blit(canvas, box)
        self._window.flip()

    def close(self) -> None:
        """The window's surface ends with the window."""
