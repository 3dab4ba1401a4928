"""The `interface` section, as authors write it: which parts are shown, and what they are drawn with."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from kithway.assets import ImagePath
from kithway.schema import Definition, Many, shorthand_for, true_is_default

Part = Literal[
    "hp", "mp", "experience", "skills", "potions", "foes", "date", "level_name", "counters",
    "bag", "gear", "attributes", "codex", "journal", "timeline", "affinity", "strangers", "cloud",
]  # fmt: skip
PARTS: tuple[Part, ...] = get_args(Part)

Pixels = Annotated[int, Field(ge=0, le=500)]


def _one_for_all(value: object) -> object:
    return (value,) * 4 if isinstance(value, int | str) else value


class NineSlice(Definition):
    """A picture whose corners keep their size, while its edges and its middle fill any box."""

    image: ImagePath
    border: Annotated[tuple[Pixels, Pixels, Pixels, Pixels], BeforeValidator(_one_for_all)] | None = None
    """In its own pixels: one number, or left, top, right and bottom. Default: a third of the picture."""
    repeat: bool = False
    """Tile the edges and the middle, and do not stretch them."""


Frame = Annotated[NineSlice, shorthand_for("image")] | None


class Hearts(Definition):
    """Shown in place of the bar of HP."""

    hp: int = Field(default=20, ge=1, le=1_000_000)
    """What one heart stands for."""
    full: ImagePath | None = None
    empty: ImagePath | None = None


class Skin(Definition):
    """Whatever is left out is drawn flat, in the colours of the `theme`."""

    panel: Frame = None
    """Menus and the dialogue."""
    small_panel: Frame = None
    """The HUD, prompts and notices. Default: the `panel`."""
    button: Frame = None
    button_focused: Frame = None
    """Default: the `button`, drawn towards the theme's accent."""
    slot: Frame = None
    """Round a skill, a potion or a find. Default: the `button`."""
    bar: Frame = None
    """An empty bar."""
    bar_fill: Frame = None
    """A full bar, drawn over the empty one. Paint it in greys: each bar multiplies it by its own colour."""
    portrait: Frame = None
    """It is drawn over the portrait, so leave its middle clear."""
    pointer: ImagePath | None = None
    """Marks the button that has the focus."""
    hearts: Annotated[Hearts | None, BeforeValidator(true_is_default)] = None
    """`true`, or their worth and pictures."""
    scale: int | None = Field(default=None, ge=1, le=16)
    """How much its pictures are enlarged. Default: as much as the level in a pixel-art game, or else 1."""


class Interface(Definition):
    show: Many[Part] = ()
    """Parts to show, though the game does not use them."""
    hide: Many[Part] = ()
    skin: Skin | None = None
    """With one, even `{}`, none of the usual ornaments is drawn."""
    font_pixels: int | None = Field(default=None, ge=4, le=32)
    """The size that a pixel `font` was made for. Text is then only ever a whole number of times that."""

    @model_validator(mode="after")
    def _shown_or_hidden(self) -> Self:
        if both := [part for part in self.show if part in self.hide]:
            raise ValueError(f'"{both[0]}" is under both show and hide; remove it from one')
        return self
