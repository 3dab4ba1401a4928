"""From a game's files to figures. Nothing here needs a window or the main thread."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from kithway.assets import Sprite, Strip
from kithway.content.assets.aseprite import read_sheet
from kithway.content.reading.files import FileError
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
    def wanted(animations: Mapping[str, T]) -> Mapping[str, T]:
        if not only_idle:
            return animations
        return {IDLE: animations[IDLE] if IDLE in animations else next(iter(animations.values()))}

    def pose(frame: Surface, pivot: tuple[int, int] | None = None) -> Pose:
        x, y = sprite.anchor or pivot or (frame.width // 2, frame.height)
        if sprite.scale != 1:
            frame = resized(frame, (frame.width * sprite.scale, frame.height * sprite.scale), smooth=smooth)
        return Pose(frame, (round(x * sprite.scale), round(y * sprite.scale)))

    if sprite.image:
        return Figure({IDLE: Animation([(pose(decode_image(folder / sprite.image)), 1)])})
    if not sprite.sheet:
        strips = wanted({name.lower(): strip for name, strip in sprite.strips.items()})
        return Figure(
            {
                name: Animation((pose(frame), 1 / strip.fps) for frame in _cut(folder, strip))
                for name, strip in strips.items()
            }
        )
    try:
        sheet = read_sheet(folder / sprite.sheet)
    except FileError as error:
        raise PictureError(f"{folder / sprite.sheet}: {error}") from error
    image, animations, frames = decode_image(sheet.image), wanted(sheet.animations), {}
    if not all(image.get_rect().contains(frame.rect) for frame in sheet.frames):
        raise PictureError(f"{sheet.image}: smaller than {sprite.sheet} says; export the two again")
    for index in {index for order in animations.values() for index in order}:
        frame = sheet.frames[index]
        whole = clear(frame.size)
        whole.blit(image, frame.offset, frame.rect)
        frames[index] = pose(whole, sheet.pivot), frame.seconds
    return Figure({name: Animation(frames[i] for i in order) for name, order in animations.items()})


def _cut(folder: Path, strip: Strip) -> list[Surface]:
    image = decode_image(folder / strip.image)
    count = strip.frames or max(1, image.width // image.height)
    width = image.width // count
    if not width:
        raise PictureError(f"{folder / strip.image}: too narrow for {count} frames; correct `frames`")
    return [image.subsurface(Rect(index * width, 0, width, image.height)) for index in range(count)]
