"""A level that has no scenery, such as the sandbox or a map of nothing but collisions."""

import pygame
from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.draw.paint import clear, resized
from kithway.world.layout import Layout
from kithway.world.physics.shapes import Shape, Strips

_SKY = ("#0C1838", "#1A3C64", "#3C7C90", "#9CD0C4")
_SOIL, _MOSS, _PLANK, _HAZARD = "#101E32", "#62B890", "#D8B070", "#DC3A2A"


class PlainScenery:
    def __init__(self, layout: Layout, size: tuple[int, int], unit: float) -> None:
        column = clear((1, len(_SKY)))
        for y, colour in enumerate(_SKY):
            column.set_at((0, y), colour)
        self._sky = Surface(size, 0, 32)
        self._sky.blit(resized(column, size))
        self._edge = max(1, round(3 * unit))
        painted = [
            *((hazard.shape, _HAZARD, _HAZARD) for hazard in layout.hazards),
            *((shape, _SOIL, _MOSS) for shape in layout.solids),
            *((shape, _PLANK, _PLANK) for shape in layout.platforms),
        ]
        self._shapes = Strips(painted, lambda entry: entry[0].bounds)

    def draw(self, surface: Surface, lens: Lens, absent: frozenset[int]) -> None:
        surface.blit(self._sky)
        for shape, body, edge in self._shapes.near(lens.left, lens.left + lens.width):
            points = outline(shape, lens)
            if shape.id not in absent and len(points) > 1:
                if shape.closed and len(points) > 2:
                    pygame.draw.polygon(surface, body, points)
                pygame.draw.lines(surface, edge, shape.closed, points, self._edge)


def outline(shape: Shape, lens: Lens) -> list[tuple[int, int]]:
    return [lens.in_view(x, y) for x, y in shape.points]
