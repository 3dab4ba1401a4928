"""How a game names its pictures and sounds. Paths are relative to the game folder."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from kithway.schema import Definition, Many, refers_to, shorthand_for

T = TypeVar("T")

ImagePath = Annotated[str, refers_to("image")]
SheetPath = Annotated[str, refers_to("sheet")]
FramesPath = Annotated[str, refers_to("frames")]
"""A picture, or with `*` in its name all the pictures that match."""
SoundPath = Annotated[str, refers_to("sound")]
MapPath = Annotated[str, refers_to("map")]
FontPath = Annotated[str, refers_to("font")]


Side = Annotated[int, Field(ge=1, le=16_384)]


class Strip(Definition):
    """One animation: frames side by side, cells of the sprite's grid, or a file for each frame."""

    image: ImagePath | None = None
    """Left out, the picture of the sprite's `grid`."""
    files: Many[FramesPath] = ()
    """A picture for each frame. `run_*.png` stands for all that match, in the order of their numbers."""
    row: int | None = Field(default=None, ge=1)
    """The row of the grid where it starts. The top one is 1."""
    column: int = Field(default=1, ge=1)
    """The column of the grid where it starts. The leftmost is 1."""
    frames: int | None = Field(default=None, ge=1, le=1000)
    """Left out, the frames are square, or on a grid are the rest of the row."""
    fps: float = Field(default=10, gt=0, le=240)


class Grid(Definition):
    """A picture that is divided into cells of one size."""

    image: ImagePath | None = None
    """Left out, each strip names its own."""
    cell: tuple[Side, Side]
    """The width and height of a frame."""
    margin: int = Field(default=0, ge=0)
    """Pixels before the first row and column."""
    spacing: int = Field(default=0, ge=0)
    """Pixels between cells."""

    def counts(self, size: tuple[int, int]) -> tuple[int, int]:
        """How many whole columns and rows a picture of this size has."""
        across, down = (max(0, side - self.margin + self.spacing) for side in size)
        return across // (self.cell[0] + self.spacing), down // (self.cell[1] + self.spacing)

    def cells(self, strip: Strip, size: tuple[int, int]) -> list[tuple[int, int, int, int]]:
        """The rectangles of a strip's frames. Raises `ValueError` if the picture does not have them all."""
        columns, rows = self.counts(size)
        first = ((strip.row or 1) - 1) * columns + strip.column - 1
        end = first + strip.frames if strip.frames else (strip.row or rows) * columns
        if strip.column > columns or not first < end <= columns * rows:
            raise ValueError(
                f"has {rows} rows of {columns} cells, and this strip runs past them; "
                "correct its row, column or frames, or the grid's cell"
            )
        across, down = (side + self.spacing for side in self.cell)
        places = (divmod(index, columns) for index in range(first, end))
        return [
            (self.margin + column * across, self.margin + row * down, *self.cell) for row, column in places
        ]


class Sprite(Definition):
    """A still picture, a sheet with its JSON, or a strip for each animation."""

    image: ImagePath | None = None
    sheet: SheetPath | None = None
    """The JSON from Aseprite or TexturePacker. Its tags, or else its frames' names, are the animations."""
    strips: dict[str, Annotated[Strip, shorthand_for("image")]] = Field(default_factory=dict)
    grid: Grid | None = None
    """How the pictures of `strips` are divided, if not into one row."""
    animations: dict[str, str] = Field(default_factory=dict)
    """The engine's name for an animation, and the tag or strip that plays it, as in `{drop: Fall}`."""
    faces: Literal["right", "left"] = "right"
    """The way that the figure looks in its pictures."""
    anchor: tuple[int, int] | None = None
    """The pixel of a frame that stands on the ground. Default: the sheet's pivot, else bottom centre."""
    scale: float = Field(default=1, gt=0, le=16)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.grid and not self.strips:
            raise ValueError('a grid needs "strips", which say where each animation is: {idle: {row: 1}}')
        if sum(map(bool, (self.image, self.sheet, self.strips))) != 1:
            raise ValueError("a sprite needs exactly one of: image, sheet, strips")
        for name, strip in self.strips.items():
            if strip.files and strip.model_fields_set & {"image", "row", "column", "frames"}:
                raise ValueError(
                    f'the strip "{name}" has "files", so it takes no image, row, column or frames'
                )
            if not strip.files and not self.picture_of(strip):
                raise ValueError(f'the strip "{name}" needs an "image" or "files", or a "grid" with an image')
            if not self.grid and strip.model_fields_set & {"row", "column"}:
                raise ValueError(f'the strip "{name}" has a row or a column, so the sprite needs a "grid"')
        return self

    def picture_of(self, strip: Strip) -> str | None:
        """The picture that a strip is cut from. A strip of `files` has none."""
        return None if strip.files else strip.image or (self.grid.image if self.grid else None)

    def renamed(self, own: Mapping[str, T]) -> dict[str, T]:
        """Its animations under the engine's names. A tag that `animations` gives away loses its own name."""
        own = {name.lower(): animation for name, animation in own.items()}
        wanted = {ours.lower(): theirs.strip().lower() for ours, theirs in self.animations.items()}
        kept = {name: animation for name, animation in own.items() if name not in wanted.values()}
        return kept | {ours: own[theirs] for ours, theirs in wanted.items() if theirs in own}


def _from_path(value: object) -> object:
    if isinstance(value, str):
        return {"sheet" if value.lower().endswith(".json") else "image": value}
    return value


Look = Annotated[Sprite, BeforeValidator(_from_path)]
"""A sprite, for which the path of a picture or a sheet may stand."""

NEAREST_ANIMATIONS = {
    "run": ("move",),
    "move": ("walk", "run"),
    "jump": ("drop", "move"),
    "drop": ("jump", "move"),
    "climb": ("jump",),
    "dash": ("run", "move"),
    "dodge": ("dash", "run", "move"),
    "wall_slide": ("drop", "jump"),
    "stunned": ("hurt",),
    "fall": ("death", "die", "hurt"),
}
"""What stands in for an animation that a sprite lacks, before `idle` does."""
