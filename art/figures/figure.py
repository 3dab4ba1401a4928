"""A figure is a drawing function and its clips. This turns one into frames."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from art.aseprite import save_sheet
from art.figures.motion import Clip, P
from art.hide import LAMP_RIM, silhouetted
from art.paper import Sheet

_BELOW_GROUND = 18


@dataclass(frozen=True)
class Figure(Generic[P]):
    draw: Callable[[Sheet, P], None]
    """Facing right, with the origin on the ground."""
    clips: Mapping[str, Clip[P]]
    size: tuple[int, int]
    """Of a frame, in pixels."""
    scale: float
    """Pixels to a drawing unit."""
    rim: Callable[[P], str | None] = lambda _: LAMP_RIM
    light: Callable[[Sheet, P], None] | None = None
    """Glows, drawn after the outline, which would turn them to soot."""
    halo: float = 0
    colours: int = 96

    def save(self, file: Path) -> None:
        poses = {pose: name for name, clip in self.clips.items() for pose, _ in clip}
        pictures = {pose: self._picture(pose) for pose in poses}
        for pose, picture in pictures.items():
            alpha = picture.pixels()[..., 3]
            if max(alpha[0].max(), alpha[:, 0].max(), alpha[:, -1].max()) > 40:
                raise ValueError(f"{file.stem}: `{poses[pose]}` runs off its frame; enlarge `size`")
        frames = {name: [(pictures[pose], ms) for pose, ms in clip] for name, clip in self.clips.items()}
        save_sheet(file, frames, self._anchor, self.colours)

    @property
    def _anchor(self) -> tuple[int, int]:
        return self.size[0] // 2, self.size[1] - _BELOW_GROUND

    def _picture(self, pose: P) -> Sheet:
        raw = Sheet(*self.size)
        with raw.at(*self._anchor, k=self.scale):
            self.draw(raw, pose)
        picture = silhouetted(raw, self.rim(pose), self.halo)
        if self.light:
            with picture.at(*self._anchor, k=self.scale):
                self.light(picture, pose)
        return picture
