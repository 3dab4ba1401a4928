"""Puts the parts of a level's picture together."""

from collections.abc import Container, Iterable
from functools import partial
from itertools import takewhile

import pygame
from pygame import Surface

from kithway.draw.canvas import stage, zoom
from kithway.draw.easel import Easel
from kithway.draw.level.actors import Actors
from kithway.draw.level.blows import Blows
from kithway.draw.level.boxes import draw_hit_boxes
from kithway.draw.level.fighters import Fighters
from kithway.draw.level.labels import Labels
from kithway.draw.level.lens import Lens
from kithway.draw.level.motes import Motes
from kithway.draw.level.plain import PlainScenery
from kithway.draw.level.reactions import Reactions
from kithway.draw.level.things import Things
from kithway.draw.level.tinting import is_drawn_during, occasions, tint_level
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.sprites.pictures import Job
from kithway.draw.tilemap import MapPainter
from kithway.play import Playthrough
from kithway.play.happenings import Entered
from kithway.tiled import ImageLayer, Map, TileLayer
from kithway.world.world import World


class LevelView:
    """Follows a playthrough from level to level. On the world map it draws nothing."""

    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self.hit_boxes = False
        self._visit: _Visit | None = None
        self._painters: dict[str, MapPainter | None] = {}

    def jobs(self, play: Playthrough, world: World | None = None) -> list[Job]:
        """The decoding that a level needs, by default the present one. Left undone, its frames do it."""
        if (world := world or play.world) is None:
            return []
        wardrobe = Wardrobe(self._easel, world.rules, play.hero.role)
        in_the_bag = (item.icon for item in play.game.script.items.values() if play.story.held(item.id))
        return [
            *wardrobe.jobs(world),
            *self._easel.pictures.jobs(in_the_bag),
            partial(self._painter, world),
        ]

    def keep_only(self, levels: Container[str]) -> None:
        """Let go of the pictures of all other levels' maps."""
        self._painters = {level: painter for level, painter in self._painters.items() if level in levels}

    def hear(self, happenings: Iterable[object], play: Playthrough) -> None:
        if visit := self._follow(play):
            # What came before an arrival happened in the level that was left.
            here = list(takewhile(lambda h: not isinstance(h, Entered), reversed(list(happenings))))
            for happening in reversed(here):
                visit.hear(happening)

    def advance(self, seconds: float) -> None:
        if self._visit:
            self._visit.advance(seconds)

    def draw(self, canvas: Surface, play: Playthrough) -> None:
        """Paints every pixel of the canvas."""
        if visit := self._follow(play):
            if visit.world.level.id not in self._painters:
                self.keep_only(())
            lens = visit.draw(canvas, play, self._painter(visit.world))
            if self.hit_boxes:
                draw_hit_boxes(canvas, lens, visit.world)

    def _follow(self, play: Playthrough) -> "_Visit | None":
        if play.world is None:
            self._visit = None
        elif self._visit is None or self._visit.world is not play.world:
            self._visit = _Visit(
                self._easel, play.world, Wardrobe(self._easel, play.world.rules, play.hero.role)
            )
        return self._visit

    def _painter(self, world: World) -> MapPainter | None:
        game = self._easel.game
        tiled_map = game.maps.get(world.level.id) if game.levels.get(world.level.id) is world.level else None
        if world.level.id not in self._painters:
            self._painters[world.level.id] = (
                MapPainter(tiled_map, smooth=self._easel.pictures.smooth, fonts=self._easel.text.fonts)
                if tiled_map and _has_scenery(tiled_map)
                else None
            )
        return self._painters[world.level.id]


def _has_scenery(tiled_map: Map) -> bool:
    return any(
        layer.image if isinstance(layer, ImageLayer) else isinstance(layer, TileLayer) and tiled_map.tilesets
        for layer in tiled_map.layers
        if layer.visible
    ) or any(thing.cell for _, thing in tiled_map.objects())


class _Visit:
    """One stay in one level."""

    def __init__(self, easel: Easel, world: World, wardrobe: Wardrobe) -> None:
        view, unit = easel.game.presentation.view, wardrobe.unit
        self.world, self._easel, self._unit = world, easel, unit
        self._size, self._zoom, self._stage = (view.width, view.height), zoom(view), stage(view)
        self._seconds = 0.0
        self._unscaled = None if self._size == self._stage.size else Surface(self._size, 0, 32)
        self._plain: PlainScenery | None = None
        self._dressed: tuple[MapPainter, tuple[str, ...]] | None = None
        """The painter whose layers were last chosen, and for what season and time of day."""
        self._actors = Actors(easel, world, wardrobe)
        self._things = Things(easel, world, wardrobe, self._actors.has)
        self._fighters = Fighters(easel, world, wardrobe)
        self._blows = Blows(world, wardrobe, smooth=easel.pictures.smooth)
        self._reactions = Reactions(easel, world, unit)
        self._labels = Labels(easel, world, self._things)
        self._motes = Motes(world.level.motes, unit) if world.level.motes else None

    def hear(self, happening: object) -> None:
        for part in (self._fighters, self._reactions, self._labels):
            part.hear(happening)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        for part in (self._actors, self._things, self._fighters, self._reactions, self._labels):
            part.advance(seconds)

    def draw(self, canvas: Surface, play: Playthrough, painter: MapPainter | None) -> Lens:
        talk = play.state.conversation
        staging = talk.staging if talk else None
        speaker = talk.character if talk else None
        self._actors.follow(staging)
        if talk and staging:
            speaker = talk.heard[talk.line].speaker if talk.line < len(talk.heard) else None
            self._reactions.shake.jolt(0.7 if staging.clock < staging.shakes_until else 0)
        lens = self._lens()
        surface = self._unscaled or canvas.subsurface(self._stage)
        camera, shifts = (lens.left, lens.top), self._things.shifts()
        things, monsters = self._things.in_sight(lens), [] if staging else self._fighters.in_sight(lens)
        self._reactions.trail(monsters)
        if talk:
            self._things.make_room_to_talk()

        if painter:
            if play.game.format > 1 and self._dressed != (painter, now := occasions(play)):
                painter.choose_layers(partial(is_drawn_during, now))
                self._dressed = painter, now
            painter.draw_background(surface, camera, self._seconds, self._things.hides, shifts)
        else:
            self._plain = self._plain or PlainScenery(self.world.layout, self._size, self._unit)
            self._plain.draw(surface, lens, self.world.facts.absent)
        self._things.draw(surface, lens, things, speaker)
        if not staging:
            self._blows.draw_warnings(surface, lens, monsters)
        self._fighters.draw_monsters(surface, lens, monsters)
        self._actors.draw(surface, lens, speaker)
        if not staging:
            self._blows.draw_behind_hero(surface, lens)
        if not self._actors.has(play.game.script.hero):
            self._fighters.draw_hero(surface, lens, monsters, talking=talk is not None)
        if not staging:
            self._blows.draw_in_front(surface, lens)
        self._reactions.particles.draw(surface, lens)
        if painter:
            painter.draw_foreground(surface, camera, self._seconds, self._things.hides, shifts)
        tint_level(surface, self.world.level, play)
        if self._motes:
            self._motes.draw(surface, lens, self._seconds)
        self._scale_onto(canvas)
        self._black_out_sides(canvas)

        # A sign or a prompt may be wider than a narrow view.
        if talk is None and not self.world.is_lost:
            self._labels.draw_things(canvas, lens, things, play)
        canvas.set_clip(self._stage)
        self._labels.draw_monsters(canvas, lens, monsters)
        self._reactions.numbers.draw(canvas, lens)
        canvas.set_clip(None)
        self._actors.draw_over(canvas, lens)
        return lens

    def _lens(self) -> Lens:
        view, bounds = self.world.view, self.world.layout.bounds
        left, top = round(view.left), round(view.top)
        dx, dy = (0, 0) if self._easel.calm else self._reactions.shake.offset(self._unit)
        # A shake must not show what lies beyond the map.
        left += dx if bounds.left <= left + dx <= bounds.right - view.width else 0
        top += dy if bounds.top <= top + dy <= bounds.bottom - view.height else 0
        return Lens(left, top, *self._size, self._zoom, self._stage)

    def _scale_onto(self, canvas: Surface) -> None:
        if self._unscaled:
            scale = pygame.transform.smoothscale if self._easel.pictures.smooth else pygame.transform.scale
            scale(self._unscaled, self._stage.size, canvas.subsurface(self._stage))

    def _black_out_sides(self, canvas: Surface) -> None:
        if self._stage.width < canvas.width:
            canvas.fill("black", (0, 0, self._stage.left, canvas.height))
            canvas.fill("black", (self._stage.right, 0, canvas.width - self._stage.right, canvas.height))
