"""The interface's own small pictures, since the font has no emoji. Each is drawn on a grid of 24."""

from typing import Literal

from pygame import Surface

from kithway.draw.paint import vector

Icon = Literal[
    "flower", "heart", "star", "sparkle", "leaf", "lock", "tick", "cross", "left", "right", "up", "down",
    "box", "bag", "sword", "potion", "sun", "moon", "speech", "cloud", "flag", "skull", "warning", "anger",
]  # fmt: skip

_PETAL = "M12 12C8 8 9 4 12 .5C15 4 16 8 12 12Z"
_RAY = "M10.4 4.6L12 .5L13.6 4.6Z"
_CHEVRON = "M9 5L16 12L9 19"


def _filled(path: str, turn: float = 0) -> str:
    return f'<path d="{path}" fill-rule="evenodd" stroke="none" transform="rotate({turn} 12 12)"/>'


def _stroked(path: str, width: float = 3, turn: float = 0) -> str:
    return f'<path d="{path}" fill="none" stroke-width="{width}" transform="rotate({turn} 12 12)"/>'


def _disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


SHAPES: dict[Icon, str] = {
    "flower": "".join(_filled(_PETAL, 72 * petal) for petal in range(5)),
    "heart": _filled("M12 21.5C-4 11 4 -2 12 6.5C20 -2 28 11 12 21.5Z"),
    "star": _filled("M12 1.5L15.2 8.6L23 9.4L17.2 14.7L18.8 22.3L12 18.4L5.2 22.3L6.8 14.7L1 9.4L8.8 8.6Z"),
    "sparkle": _filled("M12 0Q13 11 24 12Q13 13 12 24Q11 13 0 12Q11 11 12 0Z"),
    "leaf": _filled("M1 12Q11 .5 23 12Q11 23.5 1 12Z"),
    "lock": _filled("M4 10H20V22H4ZM10.8 13.5H13.2V18.5H10.8Z") + _stroked("M8 10V7a4 4 0 0 1 8 0V10", 2.5),
    "tick": _stroked("M4 13L9.5 18.5L20 6"),
    "cross": _stroked("M12 3V21M3 12H21", turn=45),
    "right": _stroked(_CHEVRON),
    "down": _stroked(_CHEVRON, turn=90),
    "left": _stroked(_CHEVRON, turn=180),
    "up": _stroked(_CHEVRON, turn=270),
    "box": _filled("M12 1.5L21.5 6L12 10.5L2.5 6ZM2 7.6L11.2 12V22.5L2 18ZM22 7.6L12.8 12V22.5L22 18Z"),
    "bag": _filled("M7 2H17L14.5 6.5H9.5ZM9 8H15C24 14 23 22 17 22H7C1 22 0 14 9 8Z"),
    "sword": _filled("M12 -3L14.6 1V17H18V19.4H13.3V26H10.7V19.4H6V17H9.4V1Z", 45),
    "potion": _filled("M8.5 1.5H15.5V4H8.5ZM10 5H14V8.5C22 11 21 22.5 12 22.5C3 22.5 2 11 10 8.5Z"),
    "sun": _filled(_disc(12, 12, 5.8)) + "".join(_filled(_RAY, 45 * ray) for ray in range(8)),
    "moon": _filled("M12 2A10 10 0 1 0 21.5 15A8.2 8.2 0 0 1 12 2Z"),
    "speech": _filled("M6 3H18Q23 3 23 8V13Q23 18 18 18H12L6 23V18Q1 18 1 13V8Q1 3 6 3Z"),
    "cloud": _filled("M6 19.5A5 5 0 0 1 5.4 9.6A6.6 6.6 0 0 1 18.2 9.4A5.1 5.1 0 0 1 18 19.5Z"),
    "flag": _filled("M6.5 3L22 8.5L6.5 14Z") + _stroked("M5 2.5V22", 2.2),
    "skull": _filled(f"M7 22V18C-2 13 2 2 12 2S26 13 17 18V22Z{_disc(8, 12, 2.5)}{_disc(16, 12, 2.5)}"),
    "anger": "".join(_stroked("M2.5 8.5Q8.5 8.5 8.5 2.5", turn=90 * corner) for corner in range(4)),
    "warning": _filled(f"M12 1.5L23.5 21.5H.5ZM10.6 8.5H13.4L13 15H11Z{_disc(12, 18, 1.4)}"),
}


def draw_icon(name: Icon, size: int, colour: str) -> Surface:
    pen = f'fill="{colour}" stroke="{colour}" stroke-linecap="round" stroke-linejoin="round"'
    return vector((size, size), f"<g {pen}>{SHAPES[name]}</g>", "0 0 24 24")
