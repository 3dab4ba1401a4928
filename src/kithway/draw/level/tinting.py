"""A level's colour and layers, by the season and the time of day."""

import pygame
from pygame import Surface

from kithway.play import Playthrough
from kithway.relationships.calendar import time_of_day
from kithway.tiled import Layer
from kithway.world.layout import Level
from kithway.world.tints import ALWAYS, occasions_in


def occasions(play: Playthrough) -> tuple[str, ...]:
    hours = play.story.state.hours
    return ALWAYS, play.game.script.calendar.season(hours), time_of_day(hours)


def is_drawn_during(now: tuple[str, ...], layer: Layer) -> bool:
    return any(name in now for name in occasions_in(layer.inherited("during")))


def tint_level(surface: Surface, level: Level, play: Playthrough) -> None:
    if not level.tint:
        return
    colour = [255, 255, 255]
    for tint in (pygame.Color(level.tint[name]) for name in occasions(play) if name in level.tint):
        colour = [ours * theirs // 255 for ours, theirs in zip(colour, (tint.r, tint.g, tint.b), strict=True)]
    if min(colour) < 255:
        surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
