"""Throws the hero up."""

from dataclasses import dataclass

from kithway.world.happenings import Sprung
from kithway.world.objects.context import Surroundings
from kithway.world.objects.looks import IRON, Sketch, path
from kithway.world.objects.thing import Thing
from kithway.world.tuning import Distance
from kithway.world.units import ticks

RECOIL_SECONDS = 0.25


def _spring(top: int) -> str:
    coil = f"M-24 -14L24 {top * 0.35}L-24 {top * 0.6}L24 {top + 20}"
    wire = f'<path d="{coil}" fill="none" stroke="#D8DCE8" stroke-width="9"/>'
    return wire + path("M-44 -16H44V0H-44Z", IRON) + path(f"M-48 {top}H48V{top + 22}H-48Z", "#DC3A2A")


@dataclass(slots=True)
class Recoil:
    until: int


class Spring(Thing):
    """Throws a hero who touches it `height` 320 px above its foot, and gives back air jumps and the dash."""

    format = 2
    colour = "#4F9DFF"
    also_called = ("trampoline", "bouncer", "jumppad")
    size = (48, 20)
    moves_hero = True
    is_firm = False
    sketch = Sketch("spring", (48, 36), _spring(-62), _spring(-125))
    State = Recoil

    height: Distance = 320

    def step(self, world: Surroundings) -> None:
        hero, body, states = world.hero, world.hero.body, world.state.things
        if self.id in states and world.clock >= states[self.id].until:
            del states[self.id]
        if body.vy >= 0 and self.area.overlaps(body.box) and self.id not in world.facts.absent:
            hero.regain_footing()
            hero.motion, hero.rising, hero.grace_until = "free", False, 0
            body.vy = world.rules.movement.leap(max(0.0, self.height - (self.area.bottom - body.y)))
            body.grounded, body.carry_y = False, 0.0
            states[self.id] = Recoil(world.clock + ticks(RECOIL_SECONDS))
            world.report(Sprung(self.id))

    def is_open(self, world: Surroundings) -> bool:
        return self.id in world.state.things
