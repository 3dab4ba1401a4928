"""A surface is a rectangle of one of the page's canvases. A subsurface shares its parent's canvas."""

from collections.abc import Iterable
from itertools import count
from typing import Any, Self

from ._orders import ask, error, order
from .color import Color, _channels
from .constants import BLEND_PREMULTIPLIED, BLEND_RGBA_ADD, BLEND_RGBA_MULT, SRCALPHA
from .rect import Rect, _made, _numbers, _placed

_OVER, _LIGHTER = "source-over", "lighter"
# A canvas keeps its pixels premultiplied, and takes care of that itself.
_PLAIN_BLITS = {0: _OVER, BLEND_PREMULTIPLIED: _OVER, BLEND_RGBA_ADD: _LIGHTER}
_MIXES = {1: "add", 2: "subtract", 3: "multiply", 4: "darken", 5: "lighten", BLEND_RGBA_MULT: "multiplyAll"}

_ids = count(1)


class _Canvas:
    __slots__ = ("id",)

    def __init__(self, width: int, height: int, has_alpha: bool) -> None:
        self.id = next(_ids)
        order(("create", self.id, width, height, has_alpha))

    def __del__(self) -> None:
        order(("free", self.id))


def _mix(flags: int) -> str:
    if flags not in _MIXES:
        raise error(f"a browser lacks the blend mode {flags}")
    return _MIXES[flags]


class Surface:
    __slots__ = (
        "__weakref__",
        "_alpha",
        "_canvas",
        "_clip",
        "_has_alpha",
        "_x",
        "_y",
        "height",
        "size",
        "width",
    )

    def __init__(self, size: Any, flags: int = 0, depth: int = 32) -> None:
        width, height = int(size[0]), int(size[1])
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        has_alpha = bool(flags & SRCALPHA)
        self._cover(_Canvas(width, height, has_alpha), 0, 0, width, height, has_alpha)

    def _cover(self, canvas: _Canvas, x: int, y: int, width: int, height: int, has_alpha: bool) -> None:
        self._canvas, self._x, self._y, self._has_alpha = canvas, x, y, has_alpha
        self.size = self.width, self.height = width, height
        self._alpha = 255
        self._clip = 0, 0, width, height
        """Left, top, right and bottom."""

    def _area(self) -> tuple[int, int, int, int, int]:
        """As the page's orders take it."""
        return self._canvas.id, self._x, self._y, self.width, self.height

    def get_size(self) -> tuple[int, int]:
        return self.size

    def get_width(self) -> int:
        return self.width

    def get_height(self) -> int:
        return self.height

    def get_rect(self, **places: Any) -> Rect:
        return _placed(0, 0, self.width, self.height, places)

    def get_alpha(self) -> int:
        return self._alpha

    def set_alpha(self, alpha: float | None, flags: int = 0) -> None:
        self._alpha = 255 if alpha is None or alpha > 255 else 0 if alpha < 0 else int(alpha)

    def get_masks(self) -> tuple[int, int, int, int]:
        return 0xFF0000, 0xFF00, 0xFF, 0xFF000000 * self._has_alpha

    def get_clip(self) -> Rect:
        left, top, right, bottom = self._clip
        return _made(left, top, right - left, bottom - top)

    def set_clip(self, rect: Any) -> None:
        x, y, width, height = self.get_rect() if rect is None else self.get_rect().clip(rect)
        self._clip = x, y, x + width, y + height

    def subsurface(self, *rect: Any) -> Self:
        x, y, width, height = _numbers(rect)
        if x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            raise ValueError("subsurface rectangle outside surface area")
        part = object.__new__(type(self))
        part._cover(self._canvas, self._x + x, self._y + y, width, height, self._has_alpha)
        return part

    def copy(self) -> "Surface":
        return self._copied(SRCALPHA * self._has_alpha)

    def convert(self) -> "Surface":
        return self._copied(0)

    def convert_alpha(self) -> "Surface":
        return self._copied(SRCALPHA)

    premul_alpha = copy

    def _copied(self, flags: int) -> "Surface":
        copy = Surface(self.size, flags)
        if self.width and self.height:
            order(("blit", copy._canvas.id, 0, 0, *self._area(), 255, _OVER))
        copy._alpha = self._alpha
        return copy

    def blit(self, source: "Surface", dest: Any = (0, 0), area: Any = None, special_flags: int = 0) -> Rect:
        mode = _PLAIN_BLITS[special_flags] if special_flags in _PLAIN_BLITS else _mix(special_flags)
        x, y, width, height = self._blit(source, dest, area, mode)
        return _made(x, y, width, height)

    def fblits(self, pairs: Iterable[tuple["Surface", Any]], special_flags: int = 0) -> None:
        mode = _PLAIN_BLITS.get(special_flags) or _mix(special_flags)
        for source, dest in pairs:
            self._blit(source, dest, None, mode)

    def blits(self, blit_sequence: Iterable[tuple[Any, ...]], doreturn: bool = True) -> list[Rect] | None:
        rects = [self.blit(*arguments) for arguments in blit_sequence]
        return rects if doreturn else None

    def blit_blended(self, source: "Surface", mode: str) -> None:
        """pygame has no such method. `mode` is one of the blend modes of CSS, which are Tiled's too."""
        self._blit(source, (0, 0), None, "css:" + mode)

    def _blit(self, source: "Surface", dest: Any, area: Any, mode: str) -> tuple[int, int, int, int]:
        x, y = (dest.x, dest.y) if type(dest) is Rect else (int(dest[0]), int(dest[1]))
        from_x, from_y, width, height = source._x, source._y, source.width, source.height
        if area is not None:
            wanted = Rect(area)
            part = source.get_rect().clip(wanted)
            x, y, width, height = x + part.x - wanted.x, y + part.y - wanted.y, part.w, part.h
            from_x, from_y = from_x + part.x, from_y + part.y
        left, top, right, bottom = self._clip
        if x < left:
            x, from_x, width = left, from_x + left - x, width - left + x
        if y < top:
            y, from_y, height = top, from_y + top - y, height - top + y
        if x + width > right:
            width = right - x
        if y + height > bottom:
            height = bottom - y
        if width <= 0 or height <= 0:
            return x, y, 0, 0
        order((
            "blit", self._canvas.id, self._x + x, self._y + y,
            source._canvas.id, from_x, from_y, width, height, source._alpha, mode,
        ))  # fmt: skip
        return x, y, width, height

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        box = self.get_clip() if rect is None else self.get_clip().clip(rect)
        mode = _LIGHTER if special_flags == BLEND_RGBA_ADD else _mix(special_flags) if special_flags else ""
        if box:
            area = self._canvas.id, self._x + box.x, self._y + box.y, box.w, box.h
            order(("fill", *area, _channels(color), mode))
        return box

    def set_at(self, at: Any, color: Any) -> None:
        self.fill(color, (at, (1, 1)))

    def get_at(self, at: Any) -> Color:
        if not self.get_rect().collidepoint(at):
            raise IndexError("pixel index out of range")
        return Color(self.subsurface(at, (1, 1))._pixels())

    def get_bounding_rect(self) -> Rect:
        return Rect(*ask("bounds", *self._area()))

    def _pixels(self) -> bytes:
        """RGBA, row by row. Reading makes the page wait for the graphics card."""
        return bytes(ask("read", *self._area()).to_bytes()) if self.width and self.height else b""
