"""A character in a level, who stands or strolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from kithway.language import phrase
from kithway.schema import CharacterId, Seconds
from kithway.world.objects.context import GameNames, MapContext, Surroundings
from kithway.world.objects.looks import Appearance, Prompt
from kithway.world.objects.properties import DERIVED, PathProperty, Property
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Point, Rect
from kithway.world.tuning import Speed
from kithway.world.units import ticks

GREETING_SECONDS = 4
"""How long a character who strolls stands for a hero who has come within reach."""


@dataclass(slots=True)
class Stroll:
    walked: int = 0
    """In ticks, the waits at each end included."""
    greeted: int = 0
    """For how many ticks the hero has been within reach."""
    heading: int = 0
    """-1 for left, 1 for right, and 0 while standing."""


class Npc(Thing):
    """Someone to talk to. With a `path` they stroll to and fro along that polyline, at `speed` 60 px a
    second, and wait `wait` 2 seconds at each end. They stop for a while when the hero comes near.
    """

    named = "character"
    also_called = ("character",)
    size = (40, 88)
    State = Stroll

    character: CharacterId
    path: PathProperty = None
    speed: Annotated[Speed, Property(format=2)] = 60
    wait: Annotated[Seconds, Property(format=2)] = 2
    offsets: Annotated[tuple[Point, ...], DERIVED] = ()
    """The points of their path, measured from the first."""

    def completed(self, context: MapContext) -> Self:
        return self.with_fields(offsets=context.offsets_along(self.path))

    def faults(self, context: MapContext) -> Iterator[str]:
        if self.path:
            yield from context.path_faults(self.path)

    def doubts(self, names: GameNames) -> Iterator[tuple[str, str]]:
        if self.character == names.hero:
            yield "no_effect", "this character is the hero, who cannot be talked to"

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return (Use(talks_to=self.character),)

    @cached_property
    def _walk(self) -> Mover | None:
        return Mover(self.id, self.area, self.offsets, self.speed, self.wait) if self.offsets else None

    @property
    def extent(self) -> Rect:
        return self._walk.extent if self._walk else self.area

    def area_in(self, world: Surroundings) -> Rect:
        """Their feet keep to the ground, so a path need not be drawn exactly."""
        stroll = world.state.things.get(self.id)
        if self._walk is None or stroll is None:
            return self.area
        box = self._walk.box_at(stroll.walked)
        if box == self._walk.start:
            return self.area
        ground = world.terrain.ground_below(box.centre_x, box.centre_y)
        if ground is None or abs(ground - box.bottom) > box.height / 2:
            return box
        return Rect.standing(box.centre_x, ground, box.width, box.height)

    def step(self, world: Surroundings) -> None:
        if self._walk is None:
            return
        stroll = world.state.things.setdefault(self.id, Stroll())
        reach = world.rules.movement.reach
        is_met = self.area_in(world).overlaps(world.hero.body.box.grown(reach, reach / 2))
        stroll.greeted = stroll.greeted + 1 if is_met else 0
        stroll.heading = 0
        if not 0 < stroll.greeted <= ticks(GREETING_SECONDS):
            stroll.walked += 1
            speed = self._walk.velocity_at(stroll.walked)[0]
            stroll.heading = (speed > 0) - (speed < 0)

    def heading(self, world: Surroundings) -> int:
        stroll: Stroll | None = world.state.things.get(self.id)
        return stroll.heading if stroll else 0

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance(character=self.character)

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Talk to {name}"), character=self.character)
