"""Fits a nine-slice picture to a box."""

from itertools import product

from pygame import Rect, Surface

from kithway.content.interface import NineSlice
from kithway.draw.paint import clear, resized

Span = tuple[int, int]
"""A start and a length."""


def nine_sliced(picture: Surface, frame: NineSlice, size: tuple[int, int], *, smooth: bool) -> Surface:
    """`size` is in the picture's own pixels."""
    left, top, right, bottom = frame.border or (picture.width // 3, picture.height // 3) * 2
    result = clear(size)
    columns, rows = _spans(picture.width, left, right, size[0]), _spans(picture.height, top, bottom, size[1])
    for (from_x, to_x), (from_y, to_y) in product(columns, rows):
        piece = picture.subsurface(from_x[0], from_y[0], from_x[1], from_y[1])
        box = Rect(to_x[0], to_y[0], to_x[1], to_y[1])
        if frame.repeat:
            result.set_clip(box)
            places = product(
                range(box.left, box.right, piece.width), range(box.top, box.bottom, piece.height)
            )
            result.fblits([(piece, at) for at in places])
            result.set_clip(None)
        else:
            result.blit(resized(piece, box.size, smooth=smooth and box.size != piece.size), box)
    return result


def _spans(length: int, before: int, after: int, wanted: int) -> list[tuple[Span, Span]]:
    """Each third in the picture, and in the box. In too small a box, the corners lose their insides."""
    before = min(before, length - 1)
    after = min(after, length - 1 - before)
    first = min(before, wanted * before // max(1, before + after))
    last = min(after, wanted - first)
    thirds = (
        ((0, first), (0, first)),
        ((before, length - before - after), (first, wanted - first - last)),
        ((length - last, last), (wanted - last, last)),
    )
    return [(source, target) for source, target in thirds if target[1] > 0]
