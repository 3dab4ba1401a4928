"""The pictures that notices are made of. Each is drawn once, and then only faded and moved."""

from pygame import Rect, Surface
from pygame.typing import Point

from kithway.draw.easel import Easel
from kithway.draw.interface.ornaments import SHADOW
from kithway.draw.paint import Anchor, clear, place
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.writing.text import Style

ICON_INSET = (9, 7)
"""Where a counter's icon lies on its plate."""

_WIDEST = 440
_WIDEST_COUNTER, _WIDEST_TITLE = 260, 1000
_MOST_LINES = 8


class Cards:
    """A card with a plate has `SHADOW` pixels of room on every side."""

    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._shelf = Shelf(pixels=2_000_000)

    def place(self, canvas: Surface, card: Surface, at: Point, anchor: Anchor, opacity: float = 1) -> Rect:
        """As `place` does, but on the interface's grid."""
        corner = self._easel.ornaments.snapped(card.get_rect(**{anchor: at})).topleft
        return place(canvas, card, corner, opacity=opacity)

    def counter(self, text: str, name: str, icon: Surface, colour: str) -> Surface:
        easel, style = self._easel, Style(19, colour, bold=True)

        def make() -> Surface:
            label = self._with_name_cut(text, name, _WIDEST_COUNTER, style)
            card, box = self._plate(easel.text.width(label, style) + 48, easel.text.line_height(style) + 7)
            self.place(card, icon, (box.x + ICON_INSET[0], box.centery), "midleft")
            easel.text.write(card, label, (box.x + 37, box.centery), style, "midleft")
            return card

        return self._shelf.get(("counter", text, icon, colour, easel.text.scale), make)

    def pickup(self, text: str, name: str, icon: Surface) -> Surface:
        easel, style = self._easel, Style(21, bold=True)

        def make() -> Surface:
            label = self._with_name_cut(text, name, _WIDEST, style)
            card, box = self._plate(max(256, easel.text.width(label, style) + 82), 52)
            easel.ornaments.glow(card, (box.x + 32, box.centery), 32, easel.theme.gold, 0.7)
            place(card, icon, (box.x + 32, box.centery), "center")
            easel.text.write(card, label, (box.x + 64, box.centery), style, "midleft")
            return card

        return self._shelf.get(("pickup", text, icon, easel.text.scale), make)

    def toast(self, text: str, name: str, colour: str) -> Surface:
        return self.line(self._with_name_cut(text, name, _WIDEST, Style(18)), colour)

    def line(self, text: str, colour: str, icon: Surface | None = None, *, border: bool = False) -> Surface:
        """A small plate, with as many lines as the text needs."""
        easel, style = self._easel, Style(18, colour)

        def make() -> Surface:
            lines = easel.text.wrap(text, _WIDEST, style)[:_MOST_LINES]
            step, indent = easel.text.line_height(style), 40 if icon else 15
            width = max(easel.text.width(line, style) for line in lines) + indent + 15
            card, box = self._plate(width, step * len(lines) + 6, border=border)
            if icon:
                self.place(card, icon, (box.x + 22, box.y + 3 + step / 2), "center")
            for row, line in enumerate(lines):
                easel.text.write(card, line, (box.x + indent, box.y + 3 + row * step), style)
            return card

        return self._shelf.get(("line", text, colour, icon, border, easel.text.scale), make)

    def title(self, text: str, colour: str, size: int, below: str = "") -> Surface:
        """Large words on a dark band that fades away at both ends."""
        easel = self._easel
        large, small = Style(size, colour, bold=True, outline=2, title=True), Style(19, outline=1)

        def make() -> Surface:
            lettering = easel.text
            rows = [(line, large) for line in lettering.wrap(text, _WIDEST_TITLE, large)[:2]]
            rows += [
                (line, small) for line in lettering.wrap(below, _WIDEST_TITLE // 3 * 2, small)[:4] if line
            ]
            width = (
                max(lettering.width(line, style) for line, style in rows) + 2 * easel.ornaments.band_margin
            )
            height = sum(lettering.line_height(style) for _, style in rows) + (22 if below else 14)
            card = easel.ornaments.band(width, height)
            y = 7
            for line, style in rows:
                box = lettering.write(card, line, (width // 2, y), style, "midtop")
                if y == 7:
                    easel.ornaments.finial(card, (box.left - 16, box.centery), -1)
                    easel.ornaments.finial(card, (box.right + 16, box.centery), 1)
                y = box.bottom
            return card

        return self._shelf.get(("title", text, colour, size, below, easel.text.scale), make)

    def _with_name_cut(self, text: str, name: str, width: int, style: Style) -> str:
        """One line. It is the name in it that gives way, so that the figures stay."""
        lettering = self._easel.text
        if lettering.width(text, style) <= width:
            return text
        room = width - lettering.width(text.replace(name, "", 1), style) - 1
        return lettering.shorten(text.replace(name, lettering.shorten(name, room, style), 1), width, style)

    def _plate(self, width: int, height: int, *, border: bool = True) -> tuple[Surface, Rect]:
        room = SHADOW + self._easel.ornaments.outset
        card, box = clear((width + 2 * room, height + 2 * room)), Rect(room, room, width, height)
        self._easel.ornaments.plate(card, box, border=border)
        return card, box
