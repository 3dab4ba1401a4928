"""Things whose picture is repeated over their area: ladders, platforms, walls, and doors that slide up."""

from collections.abc import Sequence
from math import ceil, sin

from pygame import Rect, Surface
from pygame.typing import Point

from kithway.draw.level.lens import Lens
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import place
from kithway.draw.sprites.figures import Figure
from kithway.world.objects.looks import Sketch
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Strips
from kithway.world.world import World

_SLIDE_SECONDS = 0.3
_MARGIN = 300
_SHAKE = 2


def fit_of(thing: Thing) -> str:
    return thing.look.fit if thing.look else "stands"


def shift_of(world: World, thing: Thing) -> tuple[int, int]:
    """How far a thing is from where its map has it."""
    if mover := thing.mover:
        box = mover.box_at(world.clock)
        return int(box.left - mover.start.left), int(box.top - mover.start.top)
    if (area := thing.area_in(world)) != thing.area:
        return round(area.left - thing.area.left), round(area.top - thing.area.top)
    return (round(_SHAKE * world.scale * sin(1.9 * world.clock)) if thing.is_shaking(world) else 0), 0


class Structures:
    def __init__(self, world: World, wardrobe: Wardrobe) -> None:
        self._world, self._wardrobe = world, wardrobe
        every = [thing for thing in world.layout.things if fit_of(thing) != "stands"]
        # What moves is drawn last, in front of the ladders and walls that it passes.
        ours = sorted(
            (thing for thing in every if not thing.drawn), key=lambda thing: thing.mover is not None
        )
        self._by_x = Strips(ours, lambda thing: thing.mover.extent if thing.mover else thing.area)
        self._shutters = [thing for thing in every if fit_of(thing) == "shutter"]
        self._lowered = {thing.id: float(not thing.is_open(world)) for thing in self._shutters}
        """How far each shutter has come down, from 0 to 1."""

    def advance(self, seconds: float) -> None:
        step = seconds / _SLIDE_SECONDS
        for thing in self._shutters:
            lowered = self._lowered[thing.id] + (-step if thing.is_open(self._world) else step)
            self._lowered[thing.id] = max(0, min(1, lowered))

    def is_raised(self, thing: Thing) -> bool:
        return self._lowered.get(thing.id) == 0

    def draw(self, surface: Surface, lens: Lens, seconds: float) -> None:
        for thing in self._by_x.near(lens.left - _MARGIN, lens.left + lens.width + _MARGIN):
            if thing.look is None or not thing.is_shown(self._world):
                continue
            box = lens.box_in_view(thing.area).move(shift_of(self._world, thing))
            figure = self._wardrobe.sketched(thing.look)
            if not box.inflate(2 * figure.reach, 2 * figure.reach).colliderect(surface.get_rect()):
                continue
            if thing.look.fit == "shutter":
                self._draw_shutter(surface, thing, figure, box, seconds)
            else:
                self._fill(surface, thing.look, box, seconds)

    def _fill(self, surface: Surface, look: Sketch, box: Rect, seconds: float) -> None:
        """A whole number of pictures fills the box. A game's own keep their size, and are cut off."""
        width, height = self._wardrobe.repeat_of(look, box.size)
        pose = self._wardrobe.sketched(look, (width, height)).idle.looped(seconds)
        xs = [round(box.left + width * (n + 0.5)) for n in range(max(1, ceil(box.width / width - 0.01)))]
        ys = [round(box.top + height * (n + 1)) for n in range(max(1, ceil(box.height / height - 0.01)))]
        _blit_within(surface, box.inflate(2, 2), [pose.placed((x, y)) for x in xs for y in ys])

    def _draw_shutter(
        self, surface: Surface, thing: Thing, figure: Figure, box: Rect, seconds: float
    ) -> None:
        if self.is_raised(thing):
            if figure.has("open"):
                figure.animation("open").looped(seconds).draw(surface, box.midbottom)
            return
        pose, step = figure.idle.looped(seconds), max(1, figure.height)
        bottom = box.top + round(box.height * self._lowered[thing.id] ** 2)
        across = max(1, round(box.width / max(1, figure.idle.box.width)))
        xs = [box.x + box.width * (2 * n + 1) // (2 * across) for n in range(across)]
        blits = [pose.placed((x, y)) for x in xs for y in range(bottom, box.top, -step)]
        _blit_within(surface, box.inflate(2 * figure.reach, 0), blits)
        if thing.appearance.badge and bottom == box.bottom:
            place(surface, self._wardrobe.item(thing.appearance.badge), box.center, "center")


def _blit_within(surface: Surface, box: Rect, blits: Sequence[tuple[Surface, Point]]) -> None:
    surface.set_clip(box)
    surface.fblits(blits)
    surface.set_clip(None)
