"""The interface of a game with a look of its own: its skin's pictures, and flat shapes for all the rest.

In a pixel-art game every shape lies on the grid of the game's pixels.
"""

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from kithway.content.interface import NineSlice, Skin
from kithway.content.presentation import Presentation
from kithway.draw.canvas import interface_grid
from kithway.draw.interface.icons import Icon
from kithway.draw.interface.ornaments import Ornaments
from kithway.draw.interface.pixel_icons import BITMAPS, HEART, SIDE, draw_bitmap
from kithway.draw.interface.slices import nine_sliced
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import clear, mix, outlined, place, resized, tinted
from kithway.draw.sprites.pictures import Pictures
from kithway.draw.writing.text import Typesetter

_PLAINER: dict[Icon, Icon] = {"flower": "heart", "leaf": "right"}
_HEART_WIDTH = 28


class SkinnedOrnaments(Ornaments):
    band_margin = 40

    def __init__(
        self, theme: Theme, text: Typesetter, presentation: Presentation, pictures: Pictures
    ) -> None:
        super().__init__(theme, text)
        self._skin, self._pictures = presentation.interface.skin or Skin(), pictures
        self._grid = interface_grid(presentation.view)
        self._scale = self._skin.scale or self._grid
        self._line = max(2, self._grid)
        self.outset = self._grid if self._grid > 2 or self._skin.panel or self._skin.small_panel else 0

    def snapped(self, box: Rect) -> Rect:
        grid = self._grid
        left, top, right, bottom = (
            (edge + grid // 2) // grid * grid for edge in (*box.topleft, *box.bottomright)
        )
        return Rect(left, top, max(grid, right - left), max(grid, bottom - top))

    def plate(self, surface: Surface, box: Rect, *, frets: bool = False, border: bool = True) -> None:
        skin, theme = self._skin, self._theme
        frame = skin.panel if frets else skin.small_panel or skin.panel
        box = box if frets else box.inflate(2 * self.outset, 2 * self.outset)
        self._frame(surface, box, frame, theme.plate, theme.border if border else None)

    def button(
        self,
        surface: Surface,
        box: Rect,
        *,
        focused: bool = False,
        enabled: bool = True,
        pointer: bool = True,
    ) -> None:
        skin, theme = self._skin, self._theme
        lit = theme.accent if enabled else mix(theme.plate, theme.text, 0.3)
        if not focused:
            self._frame(
                surface,
                box,
                skin.button,
                theme.raised,
                mix(theme.border, theme.plate, 0.5 if enabled else 0.8),
            )
        else:
            tint = None if skin.button_focused and enabled else lit
            self._frame(surface, box, skin.button_focused or skin.button, lit, theme.gold, tint)
        if focused and pointer:
            mark = self._picture(skin.pointer) if skin.pointer else self.icon_picture("right", 16)
            self._place(surface, mark, (box.x + 21, box.centery))

    def bar(self, surface: Surface, box: Rect, share: float, colour: str, *, trail: float = 0) -> None:
        skin, theme, box = self._skin, self._theme, self.snapped(box)
        self._frame(surface, box, skin.bar, mix(theme.plate, theme.text, 0.16), None)
        # With no picture of its own, the filling keeps inside the edge of the empty bar's picture.
        inset = self._scale if skin.bar and not skin.bar_fill and box.height > 2 * self._scale else 0
        room = box.inflate(-2 * inset, -2 * inset)
        for part, paint in ((trail, theme.text), (share, colour)):
            if part > 0:
                width = max(1, round(room.width * min(1, part) / self._grid)) * self._grid
                if skin.bar_fill:
                    surface.blit(self._coloured(skin.bar_fill, room, paint), room, (0, 0, width, room.height))
                else:
                    surface.fill(paint, room.move_to(width=width))

    def backing(self, surface: Surface, box: Rect, colour: str, radius: int, opacity: float = 1) -> None:
        box = self.snapped(box)
        place(surface, self._flat(box.size, colour, None), box.topleft, opacity=opacity)

    def band(self, width: int, height: int) -> Surface:
        picture = clear(self.snapped(Rect(0, 0, width, height)).size)
        self.plate(picture, picture.get_rect().inflate(-2 * self.outset, -2 * self.outset))
        return picture

    def slot(self, surface: Surface, box: Rect, *, focused: bool = False) -> None:
        skin, theme = self._skin, self._theme
        body, edge = (
            (theme.accent, theme.gold) if focused else (theme.well, mix(theme.border, theme.plate, 0.4))
        )
        self._frame(surface, box, skin.slot or skin.button, body, edge, theme.accent if focused else None)

    def rosette(self, surface: Surface, centre: Point, radius: int, portrait: Surface | None = None) -> Rect:
        box = self.snapped(Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre))
        outside = box.inflate(4 * self._line, 4 * self._line)
        paper = mix(self._theme.plate, self._theme.text, 0.2)
        if self._skin.portrait:
            surface.fill(paper, box.inflate(2 * self._line, 2 * self._line))
        else:
            self._frame(surface, outside, None, paper, self._theme.border)
        if portrait is not None:
            surface.blit(portrait, box, portrait.get_rect().move_to(size=box.size))
        if self._skin.portrait:
            self._frame(surface, outside, self._skin.portrait, paper, None)
        return outside

    def rule(self, surface: Surface, centre: Point, width: int) -> None:
        box = Rect(0, 0, width, self._line).move_to(center=centre)
        surface.fill(mix(self._theme.border, self._theme.plate, 0.35), self.snapped(box))

    def finial(self, surface: Surface, at: Point, side: int) -> None:
        """A skin has none."""

    def glow(self, surface: Surface, centre: Point, radius: int, colour: str, opacity: float = 1) -> None:
        if self._pictures.smooth:
            super().glow(surface, centre, radius, colour, opacity)

    def heart(self, *, full: bool) -> Surface:
        hearts, theme = self._skin.hearts, self._theme
        if hearts and (path := hearts.full if full else hearts.empty):
            return self._picture(path)
        if hearts and (path := hearts.full):
            return self._shelf.get("lost heart", lambda: tinted(self._picture(path), theme.plate, 0.7))
        colour = theme.health if full else mix(theme.plate, theme.text, 0.25)
        if self._pictures.smooth:
            return self.icon_picture("heart", _HEART_WIDTH - 2, colour)
        return self._bitmap(HEART, _HEART_WIDTH / HEART.index(" "), colour)

    def icon(self, surface: Surface, name: Icon, centre: Point, size: int, colour: str | None = None) -> Rect:
        return self._place(surface, self.icon_picture(name, size, colour), centre)

    def icon_picture(self, name: Icon, size: int, colour: str | None = None) -> Surface:
        name = _PLAINER.get(name, name)
        if self._pictures.smooth or name not in BITMAPS:
            return super().icon_picture(name, size, colour)
        return self._bitmap(BITMAPS[name], size / SIDE, colour or self._theme.gold)

    def outlined_icon(self, name: Icon, size: int, colour: str) -> Surface:
        if self._pictures.smooth:
            return super().outlined_icon(name, size, colour)
        icon, grid = self.icon_picture(name, size, colour), self._grid
        coarse = resized(icon, (icon.width / grid, icon.height / grid), smooth=False)
        edged = outlined(coarse, 1, self._theme.ink)
        return resized(edged, (edged.width * grid, edged.height * grid), smooth=False)

    def _key(self, label: Surface) -> Surface:
        size = self.snapped(Rect(0, 0, max(label.height, label.width + 10), label.height)).size
        cap = self._flat(size, self._theme.text, None).copy()
        place(cap, label, cap.get_rect().center, "center")
        return cap

    def _frame(
        self,
        surface: Surface,
        box: Rect,
        frame: NineSlice | None,
        body: str,
        edge: str | None,
        tint: str | None = None,
    ) -> None:
        """The skin's picture, drawn towards `tint`; or with none, a box in the colours `body` and `edge`."""
        box = self.snapped(box)
        surface.blit(self._sliced(frame, box, tint) if frame else self._flat(box.size, body, edge), box)

    def _sliced(self, frame: NineSlice, box: Rect, tint: str | None = None) -> Surface:
        def make() -> Surface:
            scale, smooth = self._scale, self._pictures.smooth
            size = max(1, round(box.width / scale)), max(1, round(box.height / scale))
            picture = nine_sliced(self._pictures.image(frame.image), frame, size, smooth=smooth)
            return resized(tinted(picture, tint, 0.5) if tint else picture, box.size, smooth=smooth)

        return self._shelf.get((frame.image, frame.border, frame.repeat, box.size, tint), make)

    def _coloured(self, frame: NineSlice, box: Rect, colour: str) -> Surface:
        def make() -> Surface:
            picture = self._sliced(frame, box).copy()
            picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            return picture

        return self._shelf.get(("filling", box.size, colour), make)

    def _flat(self, size: tuple[int, int], body: str, edge: str | None) -> Surface:
        def make() -> Surface:
            picture = clear(size)
            picture.fill(edge or body)
            picture.fill(body, picture.get_rect().inflate(-2 * self._line, -2 * self._line))
            return picture

        return self._shelf.get(("flat", size, body, edge), make)

    def _picture(self, path: str) -> Surface:
        def make() -> Surface:
            picture, scale = self._pictures.image(path), self._scale
            return resized(
                picture, (picture.width * scale, picture.height * scale), smooth=self._pictures.smooth
            )

        return self._shelf.get(("picture", path), make)

    def _bitmap(self, rows: str, wanted_pixel: float, colour: str) -> Surface:
        pixel = self._grid * max(1, round(wanted_pixel / self._grid))
        return self._shelf.get((rows, pixel, colour), lambda: draw_bitmap(rows, pixel, colour))

    def _place(self, surface: Surface, picture: Surface, centre: Point) -> Rect:
        return place(surface, picture, self.snapped(picture.get_rect(center=centre)).topleft)
