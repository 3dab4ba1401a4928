"""The map of the rooms that the hero has seen."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.widgets.labels import CustomDrawing
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.draw.paint import mix
from kithway.play import Playthrough
from kithway.play.floor_plan import floor_plan, ways_on_foot
from kithway.play.places import facts_in_level
from kithway.world.physics import shapes

_LEAST_VIEW, _MOST_VIEW = 72, 240
"""How wide one view of a level is drawn, in pixels. Between these, the map is scaled to fit."""
_MARGIN, _PAN = 16, 80
_DIRECTIONS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}


def has_rooms(play: Playthrough) -> bool:
    """Whether the hero is in a level that is joined to others on foot."""
    level = play.world.level if play.world and play.state.mode == "play" else None
    return level is not None and (level.kind == "room" or any(ways_on_foot(play.game, level.id)))


class RoomMap(FramedMenu):
    """A map that does not fit opens on the hero, and the direction keys move it."""

    def __init__(self, host: MenuHost, play: Playthrough) -> None:
        super().__init__(host)
        assert play.world
        self._play, self._world = play, play.world
        self.plan = floor_plan(play.game, play.world.level.id, play.state.seen)
        corners = (c for id, at in self.plan.items() for c in play.layouts[id].bounds.moved(*at).corners)
        self._whole = shapes.Rect.around(corners)
        self._hero = Vector2(play.world.hero.body.box.centre) + self.plan[play.world.level.id]
        self._middle, self._scale = self._hero.copy(), 1.0

    def title(self) -> str:
        return self.tr.ui("Map")

    def fill(self, box: Rect) -> Iterator[Widget]:
        caption = Stack(self.easel, box)
        caption.heading(self.words.level(self._world.level.id), "centre")
        yield from caption.widgets
        box = caption.rest
        room, view = box.inflate(-2 * _MARGIN, -2 * _MARGIN), self._play.rules.view[0]
        to_fit = min(room.width / self._whole.width, room.height / self._whole.height)
        self._scale = max(_LEAST_VIEW / view, min(_MOST_VIEW / view, to_fit))
        spare_x = max(0, self._whole.width - room.width / self._scale) / 2
        spare_y = max(0, self._whole.height - room.height / self._scale) / 2
        x, y = self._whole.centre
        self._middle = Vector2(
            max(x - spare_x, min(x + spare_x, self._middle.x)),
            max(y - spare_y, min(y + spare_y, self._middle.y)),
        )
        picture = self._picture(box.size)
        yield CustomDrawing(box, lambda canvas, at: canvas.blit(picture, at))

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) and event.intent in _DIRECTIONS:
            self._middle += Vector2(_DIRECTIONS[event.intent]) * _PAN / self._scale
            self.refresh()
            return True
        return super().handle(event)

    def _picture(self, size: tuple[int, int]) -> Surface:
        picture, theme = Surface(size, 0, 32), self.easel.theme
        picture.fill(theme.well)
        corner = self._middle - Vector2(size) / 2 / self._scale
        # The hero's own room comes last, so that no other covers its border.
        for level in sorted(self.plan, key=self._world.level.id.__eq__):
            self._draw_room(picture, level, Vector2(self.plan[level]) - corner)
        hero = (self._hero - corner) * self._scale
        pygame.draw.aacircle(picture, theme.text, hero, 7)
        pygame.draw.aacircle(picture, theme.accent, hero, 5)
        return picture

    def _draw_room(self, picture: Surface, level: str, origin: Vector2) -> None:
        play, theme, layout = self._play, self.easel.theme, self._play.layouts[level]

        def at(point: shapes.Point) -> Vector2:
            return (origin + point) * self._scale

        left, top, right, bottom = map(round, (*at(layout.bounds[:2]), *at(layout.bounds[2:])))
        box = Rect(left, top, right - left, bottom - top)
        if not box.colliderect(picture.get_rect()):
            return
        is_here, absent = level == self._world.level.id, facts_in_level(play, level).absent
        picture.set_clip(box)
        picture.fill(mix(theme.plate, theme.border, 0.5 if is_here else 0.25))
        for shape in (shape for shape in layout.solids + layout.platforms if shape.id not in absent):
            points = [at(point) for point in shape.points]
            if shape.closed and len(points) > 2:
                pygame.draw.polygon(picture, theme.ink, points)
            elif len(points) > 1:
                pygame.draw.lines(picture, theme.ink, False, points)
        pygame.draw.rect(picture, theme.gold if is_here else theme.dim, box, 2 if is_here else 1)
        picture.set_clip(None)
        for thing, way in ways_on_foot(play.game, level):
            if thing.id not in absent and way.level not in self.plan:
                spot = at(
                    layout.bounds.nearest(
                        thing.area.centre_x, max(thing.area.centre_y, thing.area.bottom - 64)
                    )
                )
                pygame.draw.aacircle(picture, theme.notice, spot, 4)
        if (point := play.state.retry_point) and point.level == level and point.thing is not None:
            self.easel.ornaments.icon(
                picture, "flag", at(layout.things_by_id[point.thing].area.centre), 16, theme.good
            )
