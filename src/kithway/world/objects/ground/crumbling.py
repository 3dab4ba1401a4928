"""A ledge that gives way under the hero, and comes back."""

from dataclasses import dataclass

from kithway.schema import Seconds
from kithway.world.happenings import Shattered
from kithway.world.objects.context import Surroundings
from kithway.world.objects.looks import Sketch, path
from kithway.world.objects.thing import Block, Thing
from kithway.world.units import ticks

_SLAB = path("M-49 -100H49V-25L28 -4L4 -30L-22 -2L-49 -28Z", "#C8A078") + path("M-8 -100L6 -66L4 -30", "none")


@dataclass(slots=True)
class Collapse:
    until: int
    """When it falls, or once it has, when it returns."""
    fallen: bool = False


class Crumbling(Thing):
    """A one-way rectangle that gives way `seconds` 0.5 after the hero steps on it, and `returns_after` 3."""

    format = 2
    colour = "#4F9DFF"
    also_called = ("crumble", "fallingplatform")
    needs_area = True
    needs_reaching = False
    moves_hero = True
    is_firm = False
    sketch = Sketch("crumbling", (32, 16), _SLAB, fit="repeats")
    State = Collapse

    seconds: Seconds = 0.5
    returns_after: Seconds = 3

    def step(self, world: Surroundings) -> None:
        states = world.state.things
        if (collapse := states.get(self.id)) is None:
            if self._is_stood_on(world):
                states[self.id] = Collapse(world.clock + ticks(self.seconds))
        elif world.clock >= collapse.until:
            if collapse.fallen:
                del states[self.id]
            else:
                states[self.id] = Collapse(world.clock + ticks(self.returns_after), fallen=True)
                world.report(Shattered(self.id))
            world.reshape()

    @property
    def block(self) -> Block:
        return Block(self.area, one_way=True)

    def is_blocking(self, world: Surroundings) -> bool:
        collapse = world.state.things.get(self.id)
        return collapse is None or not collapse.fallen

    def is_shown(self, world: Surroundings) -> bool:
        return self.is_blocking(world) and super().is_shown(world)

    def is_shaking(self, world: Surroundings) -> bool:
        return self.id in world.state.things

    def _is_stood_on(self, world: Surroundings) -> bool:
        body, area = world.hero.body, self.area
        is_level = body.grounded and body.y == area.top // 1
        return is_level and area.left < body.box.right and body.box.left < area.right
