"""How a map object is shown, as plain data. `kithway.draw` turns it into pictures and words."""

from dataclasses import dataclass
from typing import Literal

INK, CREAM, GOLD, WOOD = "#24121C", "#FFF0CC", "#F2B840", "#9A6238"
PALE_WOOD, STONE, IRON, UNLIT = "#BD946C", "#8A7A88", "#4A4458", "#6A5A70"


@dataclass(frozen=True, slots=True)
class Sketch:
    """The plain look of a kind of object, for a game that has not drawn its own.

    The shapes are SVG, in a box 100 wide and 100 high with the middle of its foot at 0, 0.
    """

    name: str
    """The key of `looks` under which a game gives its own picture."""
    size: tuple[int, int]
    """In pixels, beside a hero of the default size."""
    idle: str
    open: str | None = None
    """While the object `is_open`. None is the same as `idle`."""
    fit: Literal["stands", "repeats", "shutter"] = "stands"
    """It stands on the ground at its own size, or is repeated over the object. A shutter also slides up."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Appearance:
    """What one object shows, beside its kind's sketch."""

    character: str | None = None
    """The character who stands there."""
    icon: str | None = None
    """The item or variable whose icon floats there."""
    badge: str | None = None
    """The item whose icon is fixed to it while it is shut."""
    text: str | None = None
    """Shown when the hero is near."""
    glints: bool = False
    """It sparkles until it has been used."""
    vanishes: bool = False
    """Once it has been used, nothing is left of it."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """The words over an object that is in reach. The ids are worded in the player's language."""

    phrase: str
    """It may have `{name}` for the character, `{item}` and `{level}`."""
    character: str | None = None
    item: str | None = None
    level: str | None = None
    text: str | None = None
    """The author's own words, in place of the phrase."""
    locked: bool = False
    """It shows a lock in place of the key to press."""


def path(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def oval(x: float, y: float, rx: float, ry: float, colour: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" fill="{colour}"/>'


POST = path("M-5 -60H5V0H-5Z", WOOD)
