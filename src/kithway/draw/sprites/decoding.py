"""From a game's files to figures. Nothing here needs a window or the main thread."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from kithway.assets import Sprite, Strip
from kithway.content.assets.sheets import SheetFrame, read_sheet
from kithway.content.reading.files import FileError
from kithway.content.reading.paths import Folder
from kithway.draw.paint import clear, in_our_format, resized
from kithway.draw.sprites.figures import IDLE, Animation, Figure, Pose
from kithway.errors import KithwayError

T = TypeVar("T")


class PictureError(KithwayError):
    """A picture or a sprite sheet that cannot be used."""


def decode_image(path: Path) -> Surface:
    try:
        with path.open("rb") as file:
            return in_our_format(pygame.image.load(file, path.name))
    except (OSError, pygame.error) as error:
        raise PictureError(f"{path}: cannot read this picture ({error}); save it again as a PNG") from error


def decode_figure(folder: Path, sprite: Sprite, *, smooth: bool, only_idle: bool = False) -> Figure:
    def wanted(own: Mapping[str, T]) -> Mapping[str, T]:
        animations = sprite.renamed(own)
        if not only_idle:
            return animations
        return {IDLE: animations[IDLE] if IDLE in animations else next(iter(animations.values()))}

    def pose(frame: Surface, pivot: tuple[int, int] | None = None) -> Pose:
        x, y = sprite.anchor or pivot or (frame.width // 2, frame.height)
        if sprite.faces == "left":
            frame, x = pygame.transform.flip(frame, True, False), frame.width - x
        if sprite.scale != 1:
            frame = resized(frame, (frame.width * sprite.scale, frame.height * sprite.scale), smooth=smooth)
        return Pose(frame, (round(x * sprite.scale), round(y * sprite.scale)))

    if sprite.image:
        return Figure({IDLE: Animation([(pose(decode_image(folder / sprite.image)), 1)])})
    if not sprite.sheet:
        # The strips of a grid share one picture.
        picture = cache(lambda name: decode_image(folder / name))
        return Figure(
            {
                name: Animation(
                    (pose(frame), 1 / strip.fps) for frame in _cut(folder, sprite, strip, picture)
                )
                for name, strip in wanted(sprite.strips).items()
            }
        )
    try:
        sheet = read_sheet(folder / sprite.sheet)
    except FileError as error:
        raise PictureError(f"{folder / sprite.sheet}: {error}") from error
    image, clips, frames = decode_image(sheet.image), wanted(sheet.animations), {}
    if not all(image.get_rect().contains(cel.rect) for frame in sheet.frames for cel in frame.cels):
        raise PictureError(f"{sheet.image}: smaller than {sprite.sheet} says; export the two again")
    for index in {index for clip in clips.values() for index in clip.frames}:
        frame = sheet.frames[index]
        frames[index] = pose(_assembled(frame, image), frame.pivot), frame.seconds
    return Figure(
        {name: Animation((frames[i] for i in clip.frames), loops=clip.loops) for name, clip in clips.items()}
    )


def _assembled(frame: SheetFrame, image: Surface) -> Surface:
    whole = clear(frame.size)
    for cel in frame.cels:
        if cel.rotated:
            whole.blit(pygame.transform.rotate(image.subsurface(cel.rect), 90), cel.offset)
        else:
            whole.blit(image, cel.offset, cel.rect)
    return whole


def _cut(folder: Path, sprite: Sprite, strip: Strip, picture: Callable[[str], Surface]) -> list[Surface]:
    name = sprite.picture_of(strip)
    if name is None:
        try:
            return [picture(file) for written in strip.files for file in Folder(folder).find_all(written)]
        except FileError as error:
            raise PictureError(f"{folder}: {error}") from error
    image = picture(name)
    if sprite.grid:
        try:
            cells = [image.subsurface(cell) for cell in sprite.grid.cells(strip, image.size)]
        except ValueError as error:
            raise PictureError(f"{folder / name}: {error}") from error
        # A short animation leaves the end of its row empty.
        while not strip.frames and len(cells) > 1 and not cells[-1].get_bounding_rect():
            cells.pop()
        return cells
    count = strip.frames or max(1, image.width // image.height)
    width = image.width // count
    if not width:
        raise PictureError(f"{folder / name}: too narrow for {count} frames; correct `frames`")
    return [image.subsurface(Rect(index * width, 0, width, image.height)) for index in range(count)]
