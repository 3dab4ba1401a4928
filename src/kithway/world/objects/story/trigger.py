"""A place that starts an event."""

from dataclasses import dataclass
from functools import cached_property

from kithway.schema import EventId
from kithway.world.happenings import Used
from kithway.world.objects.context import Surroundings
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use


@dataclass(slots=True)
class Occupied:
    """The hero is inside, and must leave before entering counts again."""


class Trigger(Thing):
    """A rectangle that starts its event, if that is open, as the hero enters."""

    format = 2
    named = "event"
    colour = "#C060FF"
    also_called = ("zone", "cutscene")
    needs_area = True
    State = Occupied

    event: EventId

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return (Use(how="touch", event=self.event),)

    def step(self, world: Surroundings) -> None:
        states = world.state.things
        if self.id in world.facts.absent or not self.area.overlaps(world.hero.body.box):
            states.pop(self.id, None)
        elif self.id not in states:
            states[self.id] = Occupied()
            world.report(Used(self.id))
