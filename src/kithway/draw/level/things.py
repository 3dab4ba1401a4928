"""Villagers, pickups, gates and the other things that stand in a level."""

from collections.abc import Callable
from functools import lru_cache
from math import sin

from pygame import Surface

from kithway.draw.easel import Easel
from kithway.draw.level.footing import shadow_of
from kithway.draw.level.lens import Lens
from kithway.draw.level.structures import Structures, fit_of, shift_of
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import place
from kithway.draw.sprites.figures import Figure
from kithway.world.hero.interaction import thing_in_reach
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import Terrain
from kithway.world.world import World

_MARGIN = 300
_GLINT, _GLINT_EVERY = "#FFFBE8", 1.9
_SPEAKING_DISTANCE, _STEP_SECONDS = 96, 0.35


class Things:
    def __init__(
        self, easel: Easel, world: World, wardrobe: Wardrobe, is_acting: Callable[[str | None], bool]
    ) -> None:
        """`is_acting` says whether a scene has taken a character from their place."""
        self._is_acting = is_acting
        self._easel, self._world, self._wardrobe = easel, world, wardrobe
        self._seconds = 0.0
        self._structures = Structures(world, wardrobe)
        self._restless = [t for t in world.layout.things if t.drawn and (t.mover or t.State)]
        self._foot = lru_cache(maxsize=256)(_foot)
        self._listener: Thing | None = None
        """Who has stepped back to talk to the hero. They stay there while the hero is in reach."""
        self._steps: dict[int, float] = {}
        """How far from their places characters are drawn."""
        self._room = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._structures.advance(seconds)
        if self._listener and thing_in_reach(self._world) is not self._listener:
            self._listener = None
        stride = _SPEAKING_DISTANCE * self._wardrobe.unit * seconds / _STEP_SECONDS
        for who, now in self._steps.items():
            goal = self._room if self._listener and who == self._listener.id else 0
            self._steps[who] += max(-stride, min(stride, goal - now))

    def make_room_to_talk(self) -> None:
        """Whoever the hero stands on top of takes a step back, if there is ground to step on."""
        world, npc = self._world, thing_in_reach(self._world)
        if npc is None or not npc.appearance.character or npc.drawn:
            return
        (x, y), hero = self._foot(world.terrain, npc.area_in(world)), world.hero.body
        away = 1 if x >= hero.x else -1
        room = away * max(0, _SPEAKING_DISTANCE * self._wardrobe.unit - abs(x - hero.x))
        ground = world.terrain.ground_below(x + room, y - hero.height / 2)
        self._listener, self._room = npc, room if ground is not None and abs(ground - y) <= 1 else 0
        self._steps.setdefault(npc.id, 0)

    def hides(self, object_id: int) -> bool:
        """Whether the map should leave out one of its own objects."""
        world = self._world
        thing = world.layout.things_by_id.get(object_id)
        if thing is None:
            return object_id in world.facts.absent
        return (
            self._is_acting(thing.appearance.character)
            or not thing.is_shown(world)
            or self._structures.is_raised(thing)
        )

    def shifts(self) -> dict[int, tuple[int, int]]:
        """The map's own objects that it should draw away from their places, and how far."""
        shifts = ((thing.id, shift_of(self._world, thing)) for thing in self._restless)
        return {id: shift for id, shift in shifts if shift != (0, 0)}

    def in_sight(self, lens: Lens) -> list[Thing]:
        margin = _MARGIN * self._wardrobe.unit
        near = self._world.things_between(lens.left - margin, lens.left + lens.width + margin)
        return [thing for thing in near if not self.hides(thing.id)]

    def top_of(self, thing: Thing) -> Point:
        """Where a label goes."""
        if thing.drawn or fit_of(thing) != "stands":
            area = thing.area_in(self._world)
            return area.centre_x, area.top
        x, y = self._standing(thing)
        figure = self._figure(thing)
        return x, y - (figure.height if figure else 52 * self._wardrobe.unit)

    def draw(self, surface: Surface, lens: Lens, seen: list[Thing], speaker: str | None) -> None:
        self._structures.draw(surface, lens, self._seconds)
        for thing in sorted(seen, key=lambda thing: thing.look is None):
            at = lens.in_view(*self._standing(thing))
            if not thing.drawn and fit_of(thing) == "stands":
                shake = shift_of(self._world, thing)[0] if thing.is_shaking(self._world) else 0
                self._draw_one(surface, thing, (at[0] + shake, at[1]), speaker)
            if thing.appearance.glints and thing.id not in self._world.facts.emptied:
                x, y = lens.in_view(*self.top_of(thing))
                self._glint(surface, (x + 12 * self._wardrobe.unit, y + 14 * self._wardrobe.unit), thing.id)
        for drop in self._world.state.drops:
            if lens.sees(drop.body.x, drop.body.y, _MARGIN):
                self._item(surface, drop.item, lens.in_view(drop.body.x, drop.body.y), drop.born)

    def _standing(self, thing: Thing) -> Point:
        x, y = self._foot(self._world.terrain, thing.area_in(self._world))
        return x + self._steps.get(thing.id, 0), y

    def _figure(self, thing: Thing) -> Figure | None:
        if character := thing.appearance.character:
            return self._wardrobe.character(character)
        return self._wardrobe.sketched(thing.look) if thing.look else None

    def _draw_one(self, surface: Surface, thing: Thing, at: tuple[int, int], speaker: str | None) -> None:
        figure, seconds, hero = self._figure(thing), self._seconds + thing.id * 0.37, self._world.hero.body
        if figure and thing.appearance.character:
            place(surface, shadow_of(hero.width), at, "center")
            animation = figure.animation("talk") if thing.appearance.character == speaker else figure.idle
            facing = 1 if hero.x > self._standing(thing)[0] else -1
            if speaker is None and (heading := thing.heading(self._world)):
                animation, facing = figure.animation("move"), heading
            animation.looped(seconds).draw(surface, at, facing)
        elif figure:
            animation = figure.animation("open") if thing.is_open(self._world) else figure.idle
            animation.looped(seconds).draw(surface, at)
        elif thing.appearance.icon:
            self._item(surface, thing.appearance.icon, at, thing.id)

    def _item(self, surface: Surface, item: str, at: tuple[int, int], phase: float) -> None:
        unit, easel = self._wardrobe.unit, self._easel
        centre = (at[0], at[1] - unit * (27 + 4 * sin(2.6 * self._seconds + phase)))
        if easel.pictures.smooth:
            easel.ornaments.glow(surface, centre, max(2, round(50 * unit)), easel.theme.notice, 0.9)
        place(surface, self._wardrobe.item(item), centre, "center")

    def _glint(self, surface: Surface, at: Point, phase: int) -> None:
        swell = 1 - abs((self._seconds + phase * 0.61) % _GLINT_EVERY - 0.35) / 0.35
        size = 2 * round(13 * swell * self._wardrobe.unit) + 1
        if swell <= 0 or size <= 2:
            return
        if self._easel.pictures.smooth:
            self._easel.ornaments.icon(surface, "sparkle", at, size, _GLINT)
        else:
            # A skin's icons are enlarged for the interface, and the level has yet to be.
            x, y = round(at[0]), round(at[1])
            surface.fill(_GLINT, (x - size // 2, y, size, 1))
            surface.fill(_GLINT, (x, y - size // 2, 1, size))


def _foot(terrain: Terrain, area: Rect) -> Point:
    """On the ground if that passes through the thing's area, which is often drawn generously."""
    ground = terrain.ground_below(area.centre_x, area.centre_y)
    return area.centre_x, ground if ground is not None and area.top < ground < area.bottom else area.bottom
