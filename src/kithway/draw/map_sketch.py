"""A level's map with a finding about the ground drawn on it, for `kithway check --pictures`.

It shows the collision shapes and the objects, not the art, since those are what the finding is about.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pygame
from pygame import Color, Surface, Vector2

from kithway.content import Game
from kithway.draw.easel import Easel
from kithway.draw.tilemap.overlay import label_of
from kithway.draw.writing.text import Style
from kithway.errors import KithwayError
from kithway.findings import Finding, Sight
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.physics.shapes import Point, Rect, Shape

WIDEST, TALLEST, NARROWEST, MARGIN = 1800, 1000, 960, 24

AROUND = 1800
"""Of a large map, this many pixels are shown on each side of the finding."""

PAPER, AIR, SOLID, INK = "#FFFFFF", "#F1F4F8", "#8A919C", "#1B1F27"
CONDITIONAL, HAZARD, REACHED, WAY_ENDS, SOUGHT = "#C9A2E8", "#E08A1E", "#00A070", "#0060D0", "#D02060"

HEADING, KEY = Style(20, INK, scales=False), Style(16, INK, scales=False)
LABEL = Style(14, INK, scales=False)


def draw_findings(game: Game, findings: Iterable[Finding], folder: Path) -> list[Path]:
    """One PNG for each that has a place on a map."""
    paths: list[Path] = []
    for finding in findings:
        if finding.sight:
            paths.append(folder / f"{len(paths) + 1:02}-{finding.code}.png")
            picture = sketch_map(game, finding.sight, finding.message)
            try:
                folder.mkdir(parents=True, exist_ok=True)
                with paths[-1].open("wb") as file:
                    pygame.image.save(picture, file, paths[-1].name)
            except OSError as error:
                raise KithwayError(f"{paths[-1]}: cannot write the picture: {error.strerror}") from error
    return paths


def sketch_map(game: Game, sight: Sight, message: str) -> Surface:
    text, level = Easel(game, "en").text, game.levels[sight.level]
    plan = _Plan(game, sight)
    width = max(plan.surface.width, NARROWEST)
    heading = f"{level.map}: {message}"
    top = text.height(heading, width, HEADING) + 2 * MARGIN
    picture = Surface((width + 2 * MARGIN, top + plan.surface.height + 3 * MARGIN + text.line_height(KEY)))
    picture.fill(PAPER)
    text.paragraph(picture, heading, pygame.Rect(MARGIN, MARGIN, width, top), HEADING)

    taken: list[pygame.Rect] = []
    for thing in sorted(plan.things, key=lambda thing: abs(thing.foot[0] - sight.place[0])):
        label = text.render(label_of(thing), LABEL)
        box = label.get_rect(midbottom=plan.at((thing.area.centre_x, thing.area.top)) - (0, 14))
        box.clamp_ip(plan.surface.get_rect())
        while box.collidelist(taken) >= 0:
            box.y -= box.height
        taken.append(box.inflate(6, 0))
        plan.surface.fill(PAPER, taken[-1])
        plan.surface.blit(label, box)
    picture.blit(plan.surface, (MARGIN, top))

    x, y = MARGIN, top + plan.surface.height + MARGIN
    for colour, meaning in _key(game, sight):
        picture.fill(colour, (x, y + 4, 16, 16))
        x = text.write(picture, meaning, (x + 22, y), KEY).right + MARGIN
    return picture


def _key(game: Game, sight: Sight) -> Iterator[tuple[str, str]]:
    layout = game.layouts[sight.level]
    yield REACHED, "within reach"
    if sight.way_ends != sight.place:
        yield WAY_ENDS, "the way ends at {}, {}".format(*sight.way_ends)
    yield SOUGHT, "the place: {}, {}".format(*sight.place)
    if any(shape.id in layout.conditions for shape in (*layout.solids, *layout.platforms)):
        yield CONDITIONAL, "has a condition"
    if layout.hazards:
        yield HAZARD, "hazard"


class _Plan:
    """The part of the map that is around the finding, made small enough to see at once."""

    def __init__(self, game: Game, sight: Sight) -> None:
        layout = game.layouts[sight.level]
        bounds, near = layout.bounds, Rect.around([sight.place, sight.way_ends]).grown(AROUND, AROUND)
        self._view = view = Rect(*map(max, bounds[:2], near[:2]), *map(min, bounds[2:], near[2:]))
        self._scale = min(1, WIDEST / max(1, view.width), TALLEST / max(1, view.height))
        self.surface = Surface((max(1, view.width * self._scale), max(1, view.height * self._scale)))
        self.surface.fill(AIR)
        for shape in (*layout.solids, *layout.platforms):
            self._draw_shape(shape, CONDITIONAL if shape.id in layout.conditions else SOLID)
        for hazard in layout.hazards:
            self._draw_shape(hazard.shape, HAZARD)
        shown = (thing for thing in layout.things if not isinstance(thing, Decoration))
        self.things = [thing for thing in shown if thing.area.grown(1, 1).overlaps(view)]
        for thing in self.things:
            self._draw_thing(thing)
        for left, top, right, bottom in sight.reached:
            self.surface.fill(REACHED, self._box(Rect(left, top, right + 1, bottom)).inflate(1, 6))
        end, place = self.at(sight.way_ends), self.at(sight.place)
        if sight.way_ends != sight.place:
            pygame.draw.aaline(self.surface, SOUGHT, end, place, 2)
            pygame.draw.aacircle(self.surface, WAY_ENDS, end, 9)
        pygame.draw.aacircle(self.surface, SOUGHT, place, 16, 4)

    def at(self, point: Point) -> Vector2:
        return (Vector2(point) - self._view[:2]) * self._scale

    def _box(self, area: Rect) -> pygame.Rect:
        return pygame.Rect(self.at((area.left, area.top)), Vector2(area.width, area.height) * self._scale)

    def _draw_shape(self, shape: Shape, colour: str) -> None:
        points = [self.at(point) for point in shape.points]
        if shape.closed and len(points) > 2:
            pygame.draw.polygon(self.surface, colour, points)
        elif len(points) > 1:
            pygame.draw.lines(self.surface, colour, False, points, 2)

    def _draw_thing(self, thing: Thing) -> None:
        """In the colour that it has in Tiled. What is solid is filled in."""
        box = self._box(thing.area).inflate(2, 2)
        if thing.mover:
            pygame.draw.rect(self.surface, thing.colour, self._box(thing.mover.extent), 1)
        self.surface.fill(Color(thing.colour).lerp(AIR, 0 if thing.block or thing.mover else 0.7), box)
        pygame.draw.rect(self.surface, Color(thing.colour).lerp(INK, 0.3), box, 2)
