"""Things such as gates, whose picture is repeated over their area and slides up as they open."""

from pygame import Surface

from kithway.draw.level.lens import Lens
from kithway.draw.level.wardrobe import Wardrobe
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Strips
from kithway.world.world import World

_SLIDE_SECONDS = 0.3
_MARGIN = 300


def is_shutter(thing: Thing) -> bool:
    return thing.sketch is not None and thing.sketch.fit == "shutter"


class Shutters:
    def __init__(self, world: World, wardrobe: Wardrobe) -> None:
        self._world, self._wardrobe = world, wardrobe
        self._all = [thing for thing in world.layout.things if is_shutter(thing)]
        self._by_x = Strips(self._all, lambda thing: thing.area)
        self._lowered = {thing.id: float(not thing.is_open(world)) for thing in self._all}
        """How far each has come down, from 0 to 1."""

    def advance(self, seconds: float) -> None:
        step = seconds / _SLIDE_SECONDS
        for thing in self._all:
            lowered = self._lowered[thing.id] + (-step if thing.is_open(self._world) else step)
            self._lowered[thing.id] = max(0, min(1, lowered))

    def is_raised(self, thing: Thing) -> bool:
        return not self._lowered[thing.id]

    def draw(self, surface: Surface, lens: Lens, seconds: float) -> None:
        for thing in self._by_x.near(lens.left - _MARGIN, lens.left + lens.width + _MARGIN):
            if thing.sketch is None or thing.drawn or not thing.is_shown(self._world):
                continue
            figure, box = self._wardrobe.sketched(thing.sketch), lens.box_in_view(thing.area)
            if not self.is_raised(thing):
                pose, step = figure.idle.looped(seconds), max(1, figure.height)
                bottom = box.top + round(box.height * self._lowered[thing.id] ** 2)
                across = max(1, round(box.width / max(1, figure.idle.box.width)))
                xs = [box.x + box.width * (2 * n + 1) // (2 * across) for n in range(across)]
                surface.set_clip(box.inflate(2 * figure.reach, 0))
                surface.fblits([pose.placed((x, y)) for x in xs for y in range(bottom, box.top, -step)])
                surface.set_clip(None)
            elif figure.has("open"):
                figure.animation("open").looped(seconds).draw(surface, box.midbottom)
