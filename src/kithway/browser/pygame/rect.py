"""Whole-number rectangles. A frame makes hundreds, so this is written for speed."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any

_new = object.__new__
# For each named point: how many halves of the width and of the height it lies from the top left.
_ANCHORS = {
    "topleft": (0, 0), "midtop": (1, 0), "topright": (2, 0),
    "midleft": (0, 1), "center": (1, 1), "midright": (2, 1),
    "bottomleft": (0, 2), "midbottom": (1, 2), "bottomright": (2, 2),
}  # fmt: skip


def _numbers(given: Any) -> tuple[int, int, int, int]:
    """From four numbers, two pairs, or one value that is either of those or a `Rect`."""
    if len(given) == 1:
        given = given[0]
        if type(given) is Rect:
            return given.x, given.y, given.w, given.h
    if len(given) == 2:
        (x, y), (w, h) = given
    else:
        x, y, w, h = given
    return int(x), int(y), int(w), int(h)


def _made(x: int, y: int, w: int, h: int) -> "Rect":
    """Quicker than the constructor."""
    rect = _new(Rect)
    rect.x, rect.y, rect.w, rect.h = x, y, w, h
    return rect


def _placed(x: int, y: int, w: int, h: int, places: dict[str, Any]) -> "Rect":
    rect = _new(Rect)
    rect.x, rect.y, rect.w, rect.h = x, y, w, h
    for name in places:
        value = places[name]
        if name in _ANCHORS:
            across, down = _ANCHORS[name]
            rect.x, rect.y = int(value[0]) - rect.w * across // 2, int(value[1]) - rect.h * down // 2
        else:
            setattr(rect, name, value if name == "size" else int(value))
    return rect


def _pair(first: str, second: str) -> Any:
    def put(rect: "Rect", value: Any) -> None:
        setattr(rect, first, value[0])
        setattr(rect, second, value[1])

    return property(attrgetter(first, second), put)


class Rect:
    __slots__ = ("h", "w", "x", "y")

    def __init__(self, x: Any = (0, 0, 0, 0), y: Any = None, w: Any = None, h: Any = None) -> None:
        if h is None:
            self.x, self.y, self.w, self.h = _numbers((x,) if y is None else (x, y))
        else:
            self.x, self.y, self.w, self.h = int(x), int(y), int(w), int(h)

    @property
    def left(self) -> int:
        return self.x

    @left.setter
    def left(self, value: float) -> None:
        self.x = int(value)

    @property
    def top(self) -> int:
        return self.y

    @top.setter
    def top(self, value: float) -> None:
        self.y = int(value)

    @property
    def width(self) -> int:
        return self.w

    @width.setter
    def width(self, value: float) -> None:
        self.w = int(value)

    @property
    def height(self) -> int:
        return self.h

    @height.setter
    def height(self, value: float) -> None:
        self.h = int(value)

    @property
    def right(self) -> int:
        return self.x + self.w

    @right.setter
    def right(self, value: float) -> None:
        self.x = int(value) - self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @bottom.setter
    def bottom(self, value: float) -> None:
        self.y = int(value) - self.h

    @property
    def centerx(self) -> int:
        return self.x + self.w // 2

    @centerx.setter
    def centerx(self, value: float) -> None:
        self.x = int(value) - self.w // 2

    @property
    def centery(self) -> int:
        return self.y + self.h // 2

    @centery.setter
    def centery(self, value: float) -> None:
        self.y = int(value) - self.h // 2

    size = _pair("width", "height")
    topleft, midtop, topright = _pair("left", "top"), _pair("centerx", "top"), _pair("right", "top")
    midleft, midright = _pair("left", "centery"), _pair("right", "centery")
    center, midbottom = _pair("centerx", "centery"), _pair("centerx", "bottom")
    bottomleft, bottomright = _pair("left", "bottom"), _pair("right", "bottom")

    def copy(self) -> "Rect":
        return _made(self.x, self.y, self.w, self.h)

    def update(self, *given: Any) -> None:
        self.x, self.y, self.w, self.h = _numbers(given)

    def move(self, x: Any, y: Any = None) -> "Rect":
        if y is None:
            x, y = x
        return _made(self.x + int(x), self.y + int(y), self.w, self.h)

    def move_to(self, **places: Any) -> "Rect":
        return _placed(self.x, self.y, self.w, self.h, places)

    def inflate(self, x: Any, y: Any = None) -> "Rect":
        if y is None:
            x, y = x
        x, y = int(x), int(y)
        return _made(self.x - int(x / 2), self.y - int(y / 2), self.w + x, self.h + y)

    def clip(self, *other: Any) -> "Rect":
        x, y, w, h = _numbers(other)
        left, top = max(x, self.x), max(y, self.y)
        right, bottom = min(x + w, self.x + self.w), min(y + h, self.y + self.h)
        if left < right and top < bottom:
            return _made(left, top, right - left, bottom - top)
        return _made(self.x, self.y, 0, 0)

    def clamp(self, *other: Any) -> "Rect":
        x, y, w, h = _numbers(other)
        left = x + w // 2 - self.w // 2 if self.w >= w else min(max(self.x, x), x + w - self.w)
        top = y + h // 2 - self.h // 2 if self.h >= h else min(max(self.y, y), y + h - self.h)
        return _made(left, top, self.w, self.h)

    def union(self, *other: Any) -> "Rect":
        x, y, w, h = _numbers(other)
        left, top = min(x, self.x), min(y, self.y)
        return _made(left, top, max(x + w, self.x + self.w) - left, max(y + h, self.y + self.h) - top)

    def unionall(self, others: Iterable[Any]) -> "Rect":
        whole = self.copy()
        for other in others:
            whole = whole.union(other)
        return whole

    def move_ip(self, *by: Any) -> None:
        self.update(self.move(*by))

    def inflate_ip(self, *by: Any) -> None:
        self.update(self.inflate(*by))

    def clamp_ip(self, *other: Any) -> None:
        self.update(self.clamp(*other))

    def union_ip(self, *other: Any) -> None:
        self.update(self.union(*other))

    def contains(self, *other: Any) -> bool:
        x, y, w, h = _numbers(other)
        return self.collidepoint(x, y) and x + w <= self.x + self.w and y + h <= self.y + self.h

    def collidepoint(self, x: Any, y: Any = None) -> bool:
        if y is None:
            x, y = x
        return self.x <= int(x) < self.x + self.w and self.y <= int(y) < self.y + self.h

    def colliderect(self, other: Any, *more: Any) -> bool:
        if type(other) is not Rect:
            other = Rect(other, *more)
        x, y, w, h = other.x, other.y, other.w, other.h
        overlaps = self.x < x + w and x < self.x + self.w and self.y < y + h and y < self.y + self.h
        return overlaps and 0 not in (w, h, self.w, self.h)

    def collidelistall(self, others: Iterable[Any]) -> list[int]:
        left, top, right, bottom = self.x, self.y, self.x + self.w, self.y + self.h
        rects = [other if type(other) is Rect else Rect(other) for other in others] if self else []
        return [
            index
            for index, r in enumerate(rects)
            if r.x < right and left < r.x + r.w and r.y < bottom and top < r.y + r.h and r.w and r.h
        ]

    def collidelist(self, others: Iterable[Any]) -> int:
        return next(iter(self.collidelistall(others)), -1)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y, self.w, self.h][index]

    def __bool__(self) -> bool:
        return self.w != 0 and self.h != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rect | tuple | list) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"
