"""A window onto widgets that do not all fit."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from pygame import Rect, Surface

from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel

GUTTER = 14
"""Kept free at the right for the scroll bar."""


@dataclass(eq=False)
class Scroll(Widget):
    """Its children are laid out as if it were not scrolled. The page draws them, cut to its box."""

    name: Hashable
    children: list[Widget]
    offset: int = field(default=0, init=False)
    reach: int = field(default=0, init=False)
    """How far it can be scrolled."""

    def __post_init__(self) -> None:
        bottom = max((child.box.bottom for child in self.children), default=0)
        self.reach = max(0, bottom - self.box.bottom)
        # With nothing in it to move the focus through, it takes the focus itself.
        if self.reach and all(child.key is None for child in self.children):
            self.key = self.name

    def scroll_to(self, offset: int) -> bool:
        """Say whether it moved."""
        shift = self.offset - max(0, min(self.reach, offset))
        self.offset -= shift
        for child in self.children:
            child.box = child.box.move(0, shift)
        return shift != 0

    def reveal(self, child: Widget) -> None:
        """Bring a child into sight with a glimpse of its neighbours, or with all that no focus can reach."""
        stops = [each for each in self.children if each.key is not None]
        glimpse = max(0, min(40, (self.box.height - child.box.height) // 2))
        if child is stops[0]:
            self.scroll_to(0)
        elif child is stops[-1]:
            self.scroll_to(self.reach)
        self.scroll_to(self.offset + max(0, child.box.bottom + glimpse - self.box.bottom))
        self.scroll_to(self.offset - max(0, self.box.top - child.box.top + glimpse))

    def has_bar_at(self, at: tuple[int, int]) -> bool:
        return self.reach > 0 and self._track.inflate(GUTTER, 0).collidepoint(at)

    def offset_at(self, y: int) -> int:
        """The one that puts the middle of the bar's thumb there."""
        length = self._thumb_length
        return self.reach * (y - self.box.y - length // 2) // max(1, self.box.height - length)

    @property
    def _track(self) -> Rect:
        return Rect(self.box.right - 6, self.box.y, 6, self.box.height)

    @property
    def _thumb_length(self) -> int:
        return max(24, self.box.height**2 // (self.box.height + self.reach))

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        if not self.reach:
            return
        track, length = self._track, self._thumb_length
        thumb = Rect(track.x, track.y + (track.height - length) * self.offset // self.reach, 6, length)
        easel.ornaments.backing(canvas, track, easel.theme.well, 3)
        easel.ornaments.backing(canvas, thumb, easel.theme.accent if focused else easel.theme.border, 3)
