import colorsys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Self

from ._orders import catalogue

Channels = tuple[int, int, int, int]


@lru_cache(maxsize=1024)
def _parse(text: str) -> Channels:
    digits = text[1:] if text.startswith("#") else catalogue["colours"].get(text.replace(" ", "").lower(), "")
    if len(digits) not in (6, 8):
        raise ValueError("invalid color name")
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    return red, green, blue, alpha


def _channels(colour: Any) -> Channels:
    if isinstance(colour, str):
        return _parse(colour)
    red, green, blue, alpha = (*map(int, colour), 255)[:4]
    if min(red, green, blue, alpha) < 0 or max(red, green, blue, alpha) > 255:
        raise ValueError("invalid color argument")
    return red, green, blue, alpha


class Color:
    __slots__ = ("a", "b", "g", "r")

    def __init__(self, *colour: Any) -> None:
        self.r, self.g, self.b, self.a = _channels(colour[0] if len(colour) == 1 else colour)

    @classmethod
    def from_hsva(cls, hue: float, saturation: float, value: float, alpha: float = 100) -> Self:
        shares = colorsys.hsv_to_rgb(hue / 360, saturation / 100, value / 100)
        return cls([255 * share for share in (*shares, alpha / 100)])

    @property
    def hsva(self) -> tuple[float, float, float, float]:
        hue, saturation, value = colorsys.rgb_to_hsv(self.r / 255, self.g / 255, self.b / 255)
        return 360 * hue, 100 * saturation, 100 * value, 100 * self.a / 255

    def lerp(self, other: Any, share: float) -> "Color":
        pairs = zip(self, _channels(other), strict=True)
        return Color([own * (1 - share) + theirs * share + 0.5 for own, theirs in pairs])

    def __iter__(self) -> Iterator[int]:
        return iter((self.r, self.g, self.b, self.a))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return (self.r, self.g, self.b, self.a)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Color | tuple) and tuple(self) == (*other, 255)[:4]

    def __repr__(self) -> str:
        return f"Color{tuple(self)}"
