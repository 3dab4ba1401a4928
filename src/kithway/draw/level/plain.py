"""A level that has no scenery, such as the sandbox or a map of nothing but collisions."""

import pygame
from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.draw.paint import fall, place, resized, vector
from kithway.world.layout import Layout
from kithway.world.physics.shapes import Strips

_SKY = ("#0C1838", "#1A3C64", "#3C7C90", "#9CD0C4")
_SOIL, _MOSS, _PLANK, _HAZARD = "#101E32", "#62B890", "#D8B070", "#DC3A2A"


class PlainScenery:
    def __init__(self, layout: Layout, size: tuple[int, int], unit: float) -> None:
        self._sky = Surface(size, 0, 32)
        scale = max(size[0] / 640, size[1] / 360)
        place(self._sky, resized(_night(), (640 * scale, 360 * scale)), (size[0] // 2, 0), "midtop")
        self._edge = max(3, round(5 * unit))
        painted = [
            *((hazard.shape, _HAZARD, _HAZARD) for hazard in layout.hazards),
            *((shape, _SOIL, _MOSS) for shape in layout.solids),
            *((shape, _PLANK, _PLANK) for shape in layout.platforms),
        ]
        self._shapes = Strips(painted, lambda entry: entry[0].bounds)

    def draw(self, surface: Surface, lens: Lens, absent: frozenset[int]) -> None:
        surface.blit(self._sky)
        seen = [
            ([lens.in_view(x, y) for x, y in shape.points], shape.closed, body, edge)
            for shape, body, edge in self._shapes.near(lens.left, lens.left + lens.width)
            if shape.id not in absent and len(shape.points) > 1
        ]
        # Edges first, so that the seams between touching shapes are painted over.
        for points, closed, _, edge in seen:
            pygame.draw.lines(surface, edge, closed, points, self._edge)
        for points, closed, body, _ in seen:
            if closed and len(points) > 2:
                pygame.draw.polygon(surface, body, points)


def _night() -> Surface:
    moon = "".join(
        f'<circle cx="420" cy="100" r="{radius}" fill="#F4F8E0" opacity="{opacity}"/>'
        for radius, opacity in ((74, 0.05), (56, 0.08), (40, 0.95))
    )
    hills = "".join(
        f'<path d="{ridge}V360H0Z" fill="#38708C" opacity=".45"/>'
        for ridge in (
            "M0 250Q70 150 140 225Q200 170 270 240T430 225Q530 140 640 235",
            "M0 235Q90 215 170 262T360 255T640 262",
        )
    )
    sky = fall("sky", 0, 290, *_SKY) + '<rect width="640" height="360" fill="url(#sky)"/>'
    return vector((640, 360), sky + moon + hills)
