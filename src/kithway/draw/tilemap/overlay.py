"""What a map means to the game, drawn over its picture: collisions, the start, spawns and things."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Color, Rect, Surface

from kithway.content.presentation import ThemeColours
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import clear
from kithway.draw.tilemap.pixels import put
from kithway.draw.writing.text import Style, Typesetter
from kithway.world.layout import Layout
from kithway.world.objects.fights.arena import ArenaPart
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.physics.shapes import Point, Shape

COLOURS = {
    "solids": "green",
    "platforms": "cyan",
    "hazards": "red",
    "arenas": "orange",
    "things": "yellow",
    "monster spawns": "magenta",
    "the start": "white",
}
FILL_ALPHA = 70
PIN_HEIGHT, PIN_HALF_WIDTH = 28, 10
_LABEL = Style(13, "#FFFF80", scales=False)
_WIDEST_LABEL = 160


class Mark(NamedTuple):
    kind: str
    shape: Shape


class Overlay:
    def __init__(self, layout: Layout) -> None:
        self._marks = list(_marks(layout))
        self._labels = list(_labels(layout))

    def __call__(self, surface: Surface, corner: tuple[int, int]) -> None:
        left, top = corner
        fills, edges = clear(surface.size), clear(surface.size)
        for kind, shape in self._marks:
            _, shape_top, _, shape_bottom = shape.bounds
            if shape_bottom < top - 2 or shape_top > top + surface.height + 2 or len(shape.points) < 2:
                continue
            points = [(x - left, y - top) for x, y in shape.points]
            colour = Color(COLOURS[kind])
            if shape.closed and len(points) > 2:
                pygame.draw.polygon(fills, (*colour[:3], FILL_ALPHA), points)
            pygame.draw.lines(edges, colour, shape.closed, points, 2)
        for label, box in self._labels:
            edges.fill("black", box.move(-left, -top).clip(edges.get_rect()))
            edges.blit(label, box.move(-left, -top))
        for layer in (fills, edges):
            put(surface, layer.premul_alpha(), (0, 0))


def label_of(thing: Thing) -> str:
    return f"{type(thing).__name__} {thing.subject}".strip()


def _labels(layout: Layout) -> Iterator[tuple[Surface, Rect]]:
    """Each above its thing, and above any other label that is in the way."""
    text, taken = Typesetter(Theme(ThemeColours())), list[Rect]()
    bounds = Rect(layout.bounds.left, layout.bounds.top, layout.bounds.width, layout.bounds.height)
    for thing in layout.things:
        if not isinstance(thing, Decoration | Fight | ArenaPart):
            label = text.render(text.shorten(label_of(thing), _WIDEST_LABEL, _LABEL), _LABEL)
            box = label.get_rect(midbottom=(thing.area.centre_x, thing.area.top - 2)).clamp(bounds)
            while box.collidelist(taken) >= 0:
                box.y -= box.height
            taken.append(box)
            yield label, box


def _marks(layout: Layout) -> Iterator[Mark]:
    yield from (Mark("solids", shape) for shape in layout.solids)
    yield from (Mark("platforms", shape) for shape in layout.platforms)
    yield from (Mark("hazards", hazard.shape) for hazard in layout.hazards)
    for arena in layout.arenas:
        yield Mark("arenas", Shape(arena.trigger.corners))
        yield from (Mark("arenas", Shape(gate.area.corners)) for gate in arena.gates)
        yield from (Mark("monster spawns", _pin(point)) for point in arena.spawns)
    for thing in layout.things:
        if thing.mover:
            x, y = thing.mover.start.centre
            yield Mark(
                "platforms", Shape(tuple((x + dx, y + dy) for dx, dy in thing.mover.path), closed=False)
            )
        if not thing.needs_reaching and not isinstance(thing, Fight | ArenaPart):
            yield Mark("platforms", Shape(thing.area.corners))
    yield from (Mark("things", Shape(thing.area.corners)) for thing in layout.things if thing.needs_reaching)
    yield from (Mark("monster spawns", _pin(point.foot)) for point in layout.spawn_points)
    yield Mark("the start", _pin(layout.start))


def _pin(point: Point) -> Shape:
    x, y = point
    return Shape(((x, y), (x - PIN_HALF_WIDTH, y - PIN_HEIGHT), (x + PIN_HALF_WIDTH, y - PIN_HEIGHT)))
