"""How a save is shown."""

from contextlib import suppress
from datetime import datetime
from io import BytesIO

import pygame
from pygame import Surface

from kithway.draw.easel import Easel
from kithway.draw.paint import clear, in_our_format, resized
from kithway.saves.savefile import SaveFile


def picture_of(easel: Easel, save: SaveFile | None, size: tuple[int, int]) -> Surface:
    picture = clear(size)
    easel.ornaments.slot(picture, picture.get_rect())
    if save is not None and save.thumbnail:
        with suppress(pygame.error):
            scene = in_our_format(pygame.image.load(BytesIO(save.thumbnail), "thumbnail.png"))
            picture.blit(resized(scene, (size[0] - 6, size[1] - 6), smooth=True), (3, 3))
    return picture


def when_saved(save: SaveFile | None) -> str:
    try:
        return f"{datetime.fromisoformat(save.saved_at).astimezone():%Y-%m-%d %H:%M}" if save else ""
    except (ValueError, OverflowError, OSError):
        return ""
