"""The numbers and words that fly up from a fight."""

from collections import deque
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from kithway.draw.canvas import zoom
from kithway.draw.easel import Easel
from kithway.draw.level.lens import Lens
from kithway.draw.paint import clear, place, resized
from kithway.draw.writing.text import Style

_MOST = 24
_SECONDS = 0.9
_POP_SECONDS = 0.12
_RISE = 56
# A number takes the first of these places that is free, so that a flurry of hits can be read.
_LANES = ((0, 0), (62, -14), (-62, -8), (14, -50), (-60, -62), (80, -68), (124, -4), (-124, -20), (6, -104))


@dataclass(slots=True)
class _Number:
    text: str
    style: Style
    caption: str
    x: float
    y: float
    lane: tuple[int, int]
    room: Rect
    age: float = 0
    picture: Surface | None = None


class Numbers:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._flying: deque[_Number] = deque(maxlen=_MOST)
        self._zoom = zoom(easel.game.presentation.view)

    @property
    def is_crowded(self) -> bool:
        """Every lane has been taken in this very frame, so that no more could be read."""
        return len(self._flying) >= len(_LANES) and not self._flying[-len(_LANES)].age

    def add(self, text: str, x: float, y: float, colour: str, size: int = 28, caption: str = "") -> None:
        style = Style(size, colour, bold=True, outline=2 if size < 24 else 3, scales=False)
        room = Rect(0, 0, self._easel.text.width(text, style) + 14, size + 16 * bool(caption))
        room.center = round(x * self._zoom), round(y * self._zoom)
        taken = [number.room for number in self._flying]
        lane = min(_LANES, key=lambda lane: len(room.move(lane).collidelistall(taken)))
        self._flying.append(_Number(text, style, caption, x, y, lane, room.move(lane)))

    def advance(self, seconds: float) -> None:
        for number in self._flying:
            number.age += seconds
        while self._flying and self._flying[0].age >= _SECONDS:
            self._flying.popleft()

    def draw(self, canvas: Surface, lens: Lens) -> None:
        for number in self._flying:
            picture = number.picture = number.picture or self._render(number)
            if number.age < _POP_SECONDS and not self._easel.calm:
                swell = 1.45 - 0.45 * number.age / _POP_SECONDS
                picture = resized(picture, (picture.width * swell, picture.height * swell))
            left = 1 - number.age / _SECONDS
            x, y = lens.on_canvas(number.x, number.y)
            at = (x + number.lane[0], y + number.lane[1] - _RISE * (1 - left**3))
            place(canvas, picture, at, "center", opacity=left * 4)

    def _render(self, number: _Number) -> Surface:
        text = self._easel.text
        digits = text.render(number.text, number.style)
        if not number.caption:
            return digits
        caption = text.render(number.caption, Style(19, "#FFA888", bold=True, outline=2, scales=False))
        both = clear((max(digits.width, caption.width), digits.height + caption.height // 2))
        place(both, digits, (both.width / 2, both.height), "midbottom")
        place(both, caption, (both.width / 2, 0), "midtop")
        return pygame.transform.rotozoom(both, 7, 1)
