"""Ways into another level on foot: the exits that an author draws, and the seams between maps that touch."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from kithway.language import phrase
from kithway.schema import Id, LevelId
from kithway.world.happenings import Used
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.looks import GOLD, WOOD, Prompt, Sketch, oval, path
from kithway.world.objects.properties import DERIVED, ENTRANCE_NAMES, Property
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Destination, Side, Use
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import STEP

_DOORWAY = path("M-46 0V-100H46V0Z", WOOD) + path("M-34 0V-90H34V0Z", "#30243C") + oval(0, -95, 7, 3, GOLD)

EDGE_SLACK = 4
"""A rectangle that stops this short of the map's edge was meant to be at it."""


@dataclass(slots=True)
class InExit:
    """The hero is within an exit at the map's edge, having arrived there or been turned back."""

    refused: bool = False


class Exit(Thing):
    """Leads on foot to a `level`, at its `entrance` or else its start. It works while monsters live. At the
    map's edge it works on touch, and elsewhere it is a door to go in by.
    """

    format = 2
    named = "level"
    colour = "#40C0FF"
    also_called = ("transition", "warp", "doorway")
    size = (68, 120)
    sketch = Sketch("exit", (76, 124), _DOORWAY)
    moves_hero = True
    State = InExit

    level: LevelId
    entrance: Annotated[Id | None, Property(also_called=ENTRANCE_NAMES)] = None
    side: Annotated[Side | None, DERIVED] = None

    def completed(self, context: MapContext) -> Self:
        return self.with_fields(side=_side_of(self.area, context.bounds))

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        way = Destination(self.level, self.entrance, on_foot=True, side=self.side)
        return (Use(how="touch" if self.side else "interact", travels=way),)

    def step(self, world: Surroundings) -> None:
        """Coming into it is enough. A hero who arrived within it must head out, or they would bounce back."""
        if self.side is None:
            return
        states, body = world.state.things, world.hero.body
        if not self.holds(body):
            states.pop(self.id, None)
            return
        has_come_in = self.id not in states and world.clock > world.state.began + 1
        inside = states.setdefault(self.id, InExit())
        heading = self._heading(body, world.hero.facing)
        if not inside.refused and (heading > 0 or (has_come_in and heading == 0)):
            inside.refused = True  # If the way is open, this level is left behind with it.
            world.report(Used(self.id))

    def receive(self, world: Surroundings) -> None:
        """A hero who has just been put down within it has not come into it."""
        body = world.hero.body
        if self.side and self.holds(body):
            world.state.things[self.id], body.blocked = InExit(), False

    def holds(self, body: Body) -> bool:
        return self.area.overlaps(body.box)

    def _heading(self, body: Body, facing: int) -> float:
        """Positive when the body is moving out of the map, and negative when it is moving in."""
        across = body.vx or facing * body.blocked
        return {"left": -across, "right": across, "top": -body.vy, "bottom": body.vy}[self.side or "left"]

    def is_shown(self, world: Surroundings) -> bool:
        return super().is_shown(world) and (self.drawn or self.side is None)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Go to {level}"), level=self.level)


class Seam(Exit):
    """An opening in the edge between two maps that touch in the world file. Loading makes these."""

    shift: Annotated[Point, DERIVED] = (0, 0)
    """What to add to a place in this map, to have the same place in the other."""

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        way = Destination(self.level, on_foot=True, side=self.side, shift=self.shift)
        return (Use(how="touch", travels=way),)

    def holds(self, body: Body) -> bool:
        """All of the body must fit through the opening, but for a step."""
        area, box = self.area, body.box
        if self.side in ("left", "right"):
            return area.overlaps(box) and area.top - STEP <= box.top and box.bottom <= area.bottom + STEP
        is_across = box.centre_y < area.top if self.side == "top" else box.bottom > area.bottom
        return is_across and area.left - STEP <= box.left and box.right <= area.right + STEP


def _side_of(area: Rect, bounds: Rect) -> Side | None:
    """The edge of the map that a rectangle lies along. In a corner, that is the one along its longer side."""
    contacts: dict[Side, float] = {
        "left": area.height * (area.left <= bounds.left + EDGE_SLACK),
        "right": area.height * (area.right >= bounds.right - EDGE_SLACK),
        "top": area.width * (area.top <= bounds.top + EDGE_SLACK),
        "bottom": area.width * (area.bottom >= bounds.bottom - EDGE_SLACK),
    }
    side = max(contacts, key=contacts.__getitem__)
    return side if contacts[side] else None
