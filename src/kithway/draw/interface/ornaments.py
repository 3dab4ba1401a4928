"""Lacquer plates with gold borders, and the other parts that the interface is made of. `skin` has others."""

from math import cos, sin, tau

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import Point

from kithway.draw.interface.icons import Icon, draw_icon
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import Anchor, clear, fall, glow, halo, mix, outlined, place, resized, vector
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.writing.text import Style, Typesetter

SHADOW = 10
"""How far a plate's shadow reaches beyond it."""

_FRET = "M5.5 30V11.5H17.5V5.5H11.5V17.5H5.5M17.5 5.5H32"


def _box(width: float, height: float, radius: float, paint: str, inset: float = 0) -> str:
    size = f'width="{max(0, width - 2 * inset)}" height="{max(0, height - 2 * inset)}"'
    return f'<rect x="{inset}" y="{inset}" {size} rx="{max(0, radius - inset)}" {paint}/>'


def _edge(width: float, height: float, radius: float, colour: str, line: float, opacity: float = 1) -> str:
    paint = f'fill="none" stroke="{colour}" stroke-width="{line}" stroke-opacity="{opacity}"'
    return _box(width, height, radius, paint, line / 2)


def _widened(picture: Surface, width: int) -> Surface:
    """The picture with its middle column repeated."""
    half, height = picture.width // 2, picture.height
    added = max(0, width - picture.width)
    wide = clear((picture.width + added, height))
    wide.blit(picture, (0, 0), (0, 0, half, height))
    wide.blit(pygame.transform.scale(picture.subsurface(half, 0, 1, height), (added, height)), (half, 0))
    wide.blit(picture, (half + added, 0), (half, 0, picture.width - half, height))
    return wide


class Ornaments:
    band_margin = 150
    """The room at each end of a `band`."""
    outset = 0
    """How far a plate with no frets reaches beyond its box."""

    def __init__(self, theme: Theme, text: Typesetter) -> None:
        self._theme = theme
        self._text = text
        self._shelf = Shelf(pixels=8_000_000)

    def snapped(self, box: Rect) -> Rect:
        """The nearest box on the interface's grid of pixels."""
        return box

    def plate(self, surface: Surface, box: Rect, *, frets: bool = False, border: bool = True) -> None:
        """A panel with a soft shadow. Corner frets suit one that is at least 80 pixels each way."""
        picture = self._shelf.get(("plate", box.size, frets, border), lambda: self._plate(box, frets, border))
        surface.blit(picture, (box.x - SHADOW, box.y - SHADOW))

    def button(
        self,
        surface: Surface,
        box: Rect,
        *,
        focused: bool = False,
        enabled: bool = True,
        pointer: bool = True,
    ) -> None:
        """The body of a button or row. With the focus it is lit, and has a leaf in its first 34 pixels."""
        theme, (width, height) = self._theme, box.size
        radius = height / 2 if height <= 56 else 14
        if focused:
            lit = theme.accent if enabled else mix(theme.plate, theme.text, 0.3)
            body = fall("lit", 0, height, mix(lit, theme.plate, 0.08), mix(lit, theme.plate, 0.38))
            body += _box(width, height, radius, 'fill="url(#lit)"', 0.5)
            body += _edge(width, height, radius, theme.gold, 1.5)
        else:
            body = _box(width, height, radius, f'fill="{theme.raised}" fill-opacity=".96"', 0.5)
            body += _edge(width, height, radius, theme.border, 1.2, 0.6 if enabled else 0.25)
        surface.blit(self._vector(box.size, body), box)
        if focused and pointer:
            self.icon(surface, "leaf", (box.x + 21, box.centery), 16, theme.gold)

    def bar(self, surface: Surface, box: Rect, share: float, colour: str, *, trail: float = 0) -> None:
        """A gauge, filled from 0 to 1. A larger `trail` shows in a pale colour what has just been lost."""
        theme = self._theme
        surface.blit(self._shelf.get(("well", box.size), lambda: self._well(box)), box)
        for part, paint in ((trail, theme.text), (share, colour)):
            if part > 0:
                # The last sliver must show past the rounded end: an empty bar means nothing is left.
                filled = Rect(0, 0, max(box.height, round(box.width * min(1, part))), box.height)
                surface.blit(self._filling(box, paint), box, filled)

    def backing(self, surface: Surface, box: Rect, colour: str, radius: int, opacity: float = 1) -> None:
        """A patch of one colour, behind or over something else."""
        paint = f'fill="{colour}" opacity="{opacity}"'
        surface.blit(self._vector(box.size, _box(*box.size, radius, paint)), box)

    def band(self, width: int, height: int) -> Surface:
        """What a title is written on."""
        return _band(width, height, self._theme.plate, self._theme.border)

    def badge(
        self, surface: Surface, text: str, at: Point, anchor: Anchor = "topleft", colour: str | None = None
    ) -> Rect:
        """A word on a seal."""
        style = Style(16, bold=True)
        box = Rect(0, 0, self._text.width(text, style) + 16, self._text.line_height(style) + 1)
        box = box.move_to(**{anchor: at})
        self.backing(surface, box, colour or mix(self._theme.accent, self._theme.plate, 0.18), 4)
        self._text.write(surface, text, box.center, style, "center")
        return box

    def keycap(
        self, surface: Surface, key: str, at: Point, anchor: Anchor = "topleft", size: int = 15
    ) -> Rect:
        cap = self.key(key, size)
        return place(surface, cap, self.snapped(cap.get_rect(**{anchor: at})).topleft)

    def key(self, name: str, size: int = 15) -> Surface:
        """A key of the keyboard or a button of the gamepad."""
        label = self._text.render(name, Style(size, self._theme.plate, bold=True, scales=False))
        return self._shelf.get(("key", name, size), lambda: self._key(label))

    def slot(self, surface: Surface, box: Rect, *, focused: bool = False) -> None:
        """The socket that a skill or an item sits in."""
        theme, (width, height) = self._theme, box.size
        middle = mix(mix(theme.raised, theme.accent, 0.45 if focused else 0.18), theme.text, 0.08)
        body = halo("lit", width / 2, height / 2, max(box.size) * 0.7, (0, middle, 1), (1, theme.plate, 1))
        body += _box(width, height, 7, 'fill="url(#lit)"', 0.5)
        body += _edge(width, height, 7, theme.gold if focused else theme.border, 2.4 if focused else 1.2)
        surface.blit(self._vector(box.size, body), box)

    def rosette(self, surface: Surface, centre: Point, radius: int, portrait: Surface | None = None) -> Rect:
        """A scalloped frame. The portrait is cut to a circle of `radius`, and should be twice that wide."""
        picture = self._shelf.get(("rosette", radius, portrait), lambda: self._rosette(radius, portrait))
        return place(surface, picture, centre, "center")

    def rule(self, surface: Surface, centre: Point, width: int) -> None:
        """A line under a heading, tapered at both ends, with a diamond in the middle."""
        middle = width / 2
        lines = f"M0 6.5L{middle - 12} 5.4V7.6ZM{width} 6.5L{middle + 12} 5.4V7.6Z"
        body = (
            f'<path fill="{self._theme.border}" d="{lines}"/>'
            f'<path fill="{self._theme.gold}" d="M{middle} 1.5l6 5l-6 5l-6 -5Z"/>'
        )
        place(surface, self._vector((width, 13), body), centre, "center")

    def finial(self, surface: Surface, at: Point, side: int) -> None:
        """Three gold leaves that point left (-1) or right (1) from the end of a bar or a title."""
        leaves = "".join(
            f'<path transform="rotate({turn}) scale({size})" d="M0 0Q15 -10 37 0Q15 10 0 0Z"/>'
            for turn, size in ((-48, 0.57), (48, 0.57), (0, 1))
        )
        edge = f'<g stroke="{self._theme.ink}" stroke-width="3" stroke-linejoin="round">{leaves}</g>'
        where = f"translate(40 19) scale({side} 1)"
        body = f'<g fill="{self._theme.gold}" transform="{where}">{edge}{leaves}</g>'
        place(surface, self._vector((80, 38), body), at, "center")

    def heart(self, *, full: bool) -> Surface:
        return self.icon_picture("heart", 24, self._theme.health if full else self._theme.dim)

    def icon(self, surface: Surface, name: Icon, centre: Point, size: int, colour: str | None = None) -> Rect:
        return place(surface, self.icon_picture(name, size, colour), centre, "center")

    def icon_picture(self, name: Icon, size: int, colour: str | None = None) -> Surface:
        paint = colour or self._theme.gold
        return self._shelf.get(("icon", name, size, paint), lambda: draw_icon(name, size, paint))

    def outlined_icon(self, name: Icon, size: int, colour: str) -> Surface:
        """For a mark that has the level behind it."""
        return outlined(self.icon_picture(name, size, colour), 2, self._theme.ink)

    def glow(self, surface: Surface, centre: Point, radius: int, colour: str, opacity: float = 1) -> None:
        light = self._shelf.get(("glow", radius, colour), lambda: glow(radius, colour))
        place(surface, light, centre, "center", opacity=opacity)

    def veil(self, surface: Surface, opacity: float = 0.6) -> None:
        """Dim all that has been drawn, as behind a menu."""

        def sheet() -> Surface:
            picture = clear(surface.size)
            picture.fill(Color(self._theme.well))
            return picture

        place(surface, self._shelf.get(("veil", surface.size), sheet), (0, 0), opacity=opacity)

    def _vector(self, size: tuple[int, int], shapes: str) -> Surface:
        return self._shelf.get((size, shapes), lambda: vector(size, shapes))

    def _plate(self, box: Rect, frets: bool, border: bool) -> Surface:
        # All but its ends is the same from left to right, and stretching is much quicker than drawing.
        key = (min(box.width, 80), box.height, frets, border)
        return _widened(self._shelf.get(key, lambda: self._narrow_plate(*key)), box.width + 2 * SHADOW)

    def _narrow_plate(self, width: int, height: int, frets: bool, border: bool) -> Surface:
        theme = self._theme
        body = "".join(
            f'<g transform="translate(0 2)">{_box(width, height, 6, paint, -reach)}</g>'
            for reach in range(-2, SHADOW - 2)
            for paint in [
                f'fill="none" stroke="#08040C" stroke-opacity="{0.4 * (1 - (reach + 2) / SHADOW) ** 2}"'
            ]
        )
        body += fall("lacquer", 0, height, theme.raised, theme.plate)
        body += _box(width, height, 6, 'fill="url(#lacquer)" fill-opacity=".95"')
        if border:
            body += _edge(width, height, 6, theme.border, 1.3)
        corners = ((0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270))
        for x, y, turn in corners if frets else ():
            where = f"translate({x} {y}) rotate({turn})"
            body += f'<path d="{_FRET}" fill="none" stroke="{theme.border}" transform="{where}"/>'
        size = (width + 2 * SHADOW, height + 2 * SHADOW)
        return vector(size, f'<g transform="translate({SHADOW} {SHADOW})">{body}</g>')

    def _well(self, box: Rect) -> Surface:
        body = _box(*box.size, box.height / 2, f'fill="{self._theme.well}"')
        return vector(box.size, body + _edge(*box.size, box.height / 2, self._theme.border, 1, 0.7))

    def _filling(self, box: Rect, colour: str) -> Surface:
        def make() -> Surface:
            shades = mix(colour, "#FFF0CC", 0.35), colour, mix(colour, self._theme.ink, 0.25)
            body = _box(*box.size, box.height / 2, 'fill="url(#shine)"', 1)
            return vector(box.size, fall("shine", 0, box.height, *shades) + body)

        return self._shelf.get(("filling", box.size, colour), make)

    def _key(self, label: Surface) -> Surface:
        theme, height = self._theme, label.height + 2
        width = max(height, label.width + 10)
        body = _box(width, height, 5, f'fill="{mix(theme.border, theme.plate, 0.25)}"')
        body += _box(width, height - 2, 5, f'fill="{theme.text}"', 0.6)
        cap = vector((width, height), body)
        place(cap, label, (width / 2, height / 2 - 1), "center")
        return cap

    def _rosette(self, radius: int, portrait: Surface | None) -> Surface:
        theme, petal = self._theme, radius / 7
        half = round(radius + 1.5 * petal) + 1
        size = (2 * half, 2 * half)

        def disc(distance: float, turn: float, r: float, paint: str) -> str:
            x, y = half + distance * cos(turn), half + distance * sin(turn)
            return f'<circle cx="{x}" cy="{y}" r="{r}" {paint}/>'

        turns = [tau * step / 24 for step in range(24)]
        red = mix(theme.accent, theme.plate, 0.18)
        body = "".join(disc(radius + 0.4 * petal, turn, petal, f'fill="{red}"') for turn in turns)
        body += "".join(disc(radius + 0.8 * petal, turn, petal / 5, f'fill="{theme.text}"') for turn in turns)
        body += halo("paper", half, half, radius * 1.07, (0, "#FFF0C8", 1), (1, "#F0A860", 1))
        picture = vector(size, body + disc(0, 0, radius, 'fill="url(#paper)"'))
        if portrait is not None:
            cut = clear(size)
            place(cut, portrait, (half, half), "center")
            cut.blit(vector(size, disc(0, 0, radius, 'fill="#FFFFFF"')), special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(cut)
        picture.blit(vector(size, disc(0, 0, radius, f'fill="none" stroke="{theme.gold}" stroke-width="2"')))
        return picture


def _band(width: int, height: int, body: str, edge: str) -> Surface:
    fade = min(0.5, 150 / width)

    def row(colour: str, opacity: float) -> Surface:
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share}"/>'
            for offset, share in ((0, 0), (fade, 1), (1 - fade, 1), (1, 0))
        )
        paint = (
            f'<linearGradient id="ends" gradientUnits="userSpaceOnUse" x2="{width}">{stops}</linearGradient>'
        )
        return vector((width, 1), f'<defs>{paint}</defs><rect width="{width}" height="1" fill="url(#ends)"/>')

    band, line = resized(row(body, 0.85), (width, height), smooth=False), row(edge, 1)
    band.fblits([(line, (0, 0)), (line, (0, height - 1))])
    return band
