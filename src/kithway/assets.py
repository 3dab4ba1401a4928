"""How a game names its pictures and sounds. Paths are relative to the game folder."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from kithway.schema import Definition, refers_to, shorthand_for

ImagePath = Annotated[str, refers_to("image")]
SheetPath = Annotated[str, refers_to("sheet")]
SoundPath = Annotated[str, refers_to("sound")]
MapPath = Annotated[str, refers_to("map")]
FontPath = Annotated[str, refers_to("font")]


class Strip(Definition):
    """One animation, its frames side by side."""

    image: ImagePath
    frames: int | None = Field(default=None, ge=1, le=1000)
    """Left out, the frames are square."""
    fps: float = Field(default=10, gt=0, le=240)


class Sprite(Definition):
    """A still picture, an Aseprite sheet, or a strip for each animation. Figures face right."""

    image: ImagePath | None = None
    sheet: SheetPath | None = None
    """Aseprite's JSON export. Its tags are the animations."""
    strips: dict[str, Annotated[Strip, shorthand_for("image")]] = Field(default_factory=dict)
    anchor: tuple[int, int] | None = None
    """The pixel of a frame that stands on the ground. Default: the sheet's pivot, else bottom centre."""
    scale: float = Field(default=1, gt=0, le=16)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if sum(map(bool, (self.image, self.sheet, self.strips))) != 1:
            raise ValueError("a sprite needs exactly one of: image, sheet, strips")
        return self


def _from_path(value: object) -> object:
    if isinstance(value, str):
        return {"sheet" if value.lower().endswith(".json") else "image": value}
    return value


Look = Annotated[Sprite, BeforeValidator(_from_path)]
"""A sprite, for which the path of a picture or a sheet may stand."""
