"""Villagers, pickups, gates and the other things that stand in a level."""

from functools import lru_cache
from math import sin

from pygame import Surface

from kithway.content.presentation import Prop
from kithway.draw.easel import Easel
from kithway.draw.level.footing import shadow_of
from kithway.draw.level.lens import Lens
from kithway.draw.level.wardrobe import Wardrobe
from kithway.draw.paint import place
from kithway.draw.sprites.figures import Figure
from kithway.world.hero.interaction import thing_in_reach
from kithway.world.layout import Bed, Checkpoint, Container, Npc, Pickup, Portal, Sign, Thing
from kithway.world.physics.shapes import Point, Strips
from kithway.world.physics.terrain import Terrain
from kithway.world.world import World

_PROPS: dict[type[Thing], Prop] = {
    Portal: "portal",
    Container: "container",
    Bed: "bed",
    Checkpoint: "checkpoint",
    Sign: "sign",
}
_MARGIN = 300
_GATE_SECONDS = 0.3
_GLINT_EVERY = 1.9
_SPEAKING_DISTANCE, _STEP_SECONDS = 96, 0.35


class Things:
    def __init__(self, easel: Easel, world: World, wardrobe: Wardrobe) -> None:
        self._easel, self._world, self._wardrobe = easel, world, wardrobe
        self._seconds = 0.0
        self._gates = {gate.id: arena.name for arena in world.layout.arenas for gate in arena.gates}
        ours = [(arena, gate) for arena in world.layout.arenas for gate in arena.gates if not gate.drawn]
        self._gates_by_x = Strips(ours, lambda entry: entry[1].area)
        self._lowered = {arena.name: 1.0 for arena in world.shut_arenas}
        """How far each arena's gates have come down, from 0 to 1."""
        self._foot = lru_cache(maxsize=256)(_foot)
        self._listener: Thing | None = None
        """Who has stepped back to talk to the hero. They stay there while the hero is in reach."""
        self._steps: dict[int, float] = {}
        """How far from their places characters are drawn."""
        self._room = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        shut, step = {arena.name for arena in self._world.shut_arenas}, seconds / _GATE_SECONDS
        for name in shut.union(self._lowered):
            self._lowered[name] = min(1, self._lowered.get(name, 0) + (step if name in shut else -step))
            if self._lowered[name] <= 0:
                del self._lowered[name]
        if self._listener and thing_in_reach(self._world) is not self._listener:
            self._listener = None
        stride = _SPEAKING_DISTANCE * self._wardrobe.unit * seconds / _STEP_SECONDS
        for who, now in self._steps.items():
            goal = self._room if self._listener and who == self._listener.id else 0
            self._steps[who] += max(-stride, min(stride, goal - now))

    def make_room_to_talk(self) -> None:
        """Whoever the hero stands on top of takes a step back, if there is ground to step on."""
        world, npc = self._world, thing_in_reach(self._world)
        if not isinstance(npc, Npc) or npc.drawn:
            return
        (x, y), hero = self._foot(world.terrain, npc), world.hero.body
        away = 1 if x >= hero.x else -1
        room = away * max(0, _SPEAKING_DISTANCE * self._wardrobe.unit - abs(x - hero.x))
        ground = world.terrain.ground_below(x + room, y - hero.height / 2)
        self._listener, self._room = npc, room if ground is not None and abs(ground - y) <= 1 else 0
        self._steps.setdefault(npc.id, 0)

    def hides(self, object_id: int) -> bool:
        """Whether the map should leave out one of its own objects."""
        world = self._world
        if object_id in self._gates and self._gates[object_id] not in self._lowered:
            return True
        if object_id in world.facts.emptied:
            return not isinstance(world.layout.things_by_id.get(object_id), Container)
        return object_id in world.facts.absent

    def in_sight(self, lens: Lens) -> list[Thing]:
        margin = _MARGIN * self._wardrobe.unit
        near = self._world.things_between(lens.left - margin, lens.left + lens.width + margin)
        return [thing for thing in near if not self.hides(thing.id)]

    def top_of(self, thing: Thing) -> Point:
        """Where a label goes."""
        if thing.drawn:
            return thing.area.centre_x, thing.area.top
        x, y = self._standing(thing)
        figure = self._figure(thing)
        return x, y - (figure.height if figure else 52 * self._wardrobe.unit)

    def draw(self, surface: Surface, lens: Lens, seen: list[Thing], speaker: str | None) -> None:
        for thing in sorted(seen, key=lambda thing: type(thing) not in _PROPS):
            at = lens.in_view(*self._standing(thing))
            if not thing.drawn:
                self._draw_one(surface, thing, at, speaker)
            if isinstance(thing, Pickup) and thing.id not in self._world.facts.emptied:
                x, y = lens.in_view(*self.top_of(thing))
                self._glint(surface, (x + 12 * self._wardrobe.unit, y + 14 * self._wardrobe.unit), thing.id)
        self._draw_gates(surface, lens)
        for drop in self._world.state.drops:
            if lens.sees(drop.body.x, drop.body.y, _MARGIN):
                self._item(surface, drop.item, lens.in_view(drop.body.x, drop.body.y), drop.born)

    def _standing(self, thing: Thing) -> Point:
        x, y = self._foot(self._world.terrain, thing)
        return x + self._steps.get(thing.id, 0), y

    def _figure(self, thing: Thing) -> Figure | None:
        if isinstance(thing, Npc):
            return self._wardrobe.character(thing.character)
        return self._wardrobe.prop(_PROPS[type(thing)]) if type(thing) in _PROPS else None

    def _draw_one(self, surface: Surface, thing: Thing, at: tuple[int, int], speaker: str | None) -> None:
        figure, seconds = self._figure(thing), self._seconds + thing.id * 0.37
        if figure and isinstance(thing, Npc):
            place(surface, shadow_of(self._world.hero.body.width), at, "center")
            animation = figure.animation("talk") if thing.character == speaker else figure.idle
            animation.looped(seconds).draw(
                surface, at, 1 if self._world.hero.body.x > self._standing(thing)[0] else -1
            )
        elif figure:
            (figure.animation("open") if self._is_open(thing) else figure.idle).looped(seconds).draw(
                surface, at
            )
        elif isinstance(thing, Pickup):
            self._item(surface, thing.item, at, thing.id)

    def _is_open(self, thing: Thing) -> bool:
        world = self._world
        if isinstance(thing, Portal):
            return world.portals_open
        return thing.id in world.facts.emptied or thing.id == world.state.checkpoint

    def _item(self, surface: Surface, item: str, at: tuple[int, int], phase: float) -> None:
        unit, easel = self._wardrobe.unit, self._easel
        centre = (at[0], at[1] - unit * (27 + 4 * sin(2.6 * self._seconds + phase)))
        if easel.pictures.smooth:
            easel.ornaments.glow(surface, centre, max(2, round(50 * unit)), easel.theme.notice, 0.9)
        place(surface, self._wardrobe.item(item), centre, "center")

    def _glint(self, surface: Surface, at: Point, phase: int) -> None:
        swell = 1 - abs((self._seconds + phase * 0.61) % _GLINT_EVERY - 0.35) / 0.35
        size = 2 * round(13 * swell * self._wardrobe.unit) + 1
        if swell > 0 and size > 2:
            self._easel.ornaments.icon(surface, "sparkle", at, size, "#FFFBE8")

    def _draw_gates(self, surface: Surface, lens: Lens) -> None:
        figure = self._wardrobe.prop("gate")
        for arena, gate in self._gates_by_x.near(
            lens.left - figure.reach, lens.left + lens.width + figure.reach
        ):
            if gate.id in self._world.facts.absent:
                continue
            box = lens.box_in_view(gate.area)
            if arena.name in self._lowered:
                pose, step = figure.idle.looped(self._seconds), max(1, figure.height)
                bottom = box.top + round(box.height * self._lowered[arena.name] ** 2)
                across = max(1, round(box.width / max(1, figure.idle.box.width)))
                xs = [box.x + box.width * (2 * n + 1) // (2 * across) for n in range(across)]
                surface.set_clip(box.inflate(2 * figure.reach, 0))
                surface.fblits([pose.placed((x, y)) for x in xs for y in range(bottom, box.top, -step)])
                surface.set_clip(None)
            elif figure.has("open") and arena.id not in self._world.facts.absent:
                figure.animation("open").looped(self._seconds).draw(surface, box.midbottom)


def _foot(terrain: Terrain, thing: Thing) -> Point:
    """On the ground if that passes through the thing's area, which is often drawn generously."""
    area = thing.area
    ground = terrain.ground_below(area.centre_x, area.centre_y)
    return area.centre_x, ground if ground is not None and area.top < ground < area.bottom else area.bottom
