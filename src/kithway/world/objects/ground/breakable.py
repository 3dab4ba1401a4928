"""A wall or a pot that the hero's blows break."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field

from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Fact
from kithway.schema import SkillId
from kithway.world.happenings import Shattered, Struck, Used
from kithway.world.loot import Amount, ItemOrVariable, gain
from kithway.world.objects.context import GameNames, MapContext, Surroundings
from kithway.world.objects.looks import STONE, Sketch, path
from kithway.world.objects.properties import DERIVED
from kithway.world.objects.thing import Block, Thing
from kithway.world.objects.uses import Use
from kithway.world.units import ticks

SHAKE_SECONDS = 0.2

_CRACKED = path("M-50 -100H50V0H-50Z", STONE) + path(
    "M-12 -100L4 -70L-16 -48L10 -26L2 0M4 -70L32 -58", "none"
)
_POT = path("M-26 -98H26L20 -78C62 -62 52 -12 26 0H-26C-52 -12 -62 -62 -20 -78Z", "#C87848") + path(
    "M-43 -48H43M-20 -78H20", "none"
)
_WALL_LOOK = Sketch("breakable_wall", (32, 32), _CRACKED, fit="repeats")
_POT_LOOK = Sketch("pot", (40, 44), _POT)


@dataclass(slots=True)
class Cracks:
    damage: int
    shakes_until: int


class Breakable(Thing):
    """A rectangle is a solid wall, and a point a pot. It takes `hp` 1 damage, from any blow or only from
    `skill`, and gives its `item`. It is whole again on the next visit, unless it is `once`.
    """

    format = 2
    colour = "#4F9DFF"
    also_called = ("pot", "crate", "destructible")
    size = (36, 40)
    can_be_struck = True
    is_firm = False
    sketch = _WALL_LOOK
    other_sketches = (_POT_LOOK,)
    State = Cracks

    hp: int = Field(default=1, ge=1, le=1_000_000_000)
    skill: SkillId | None = None
    item: ItemOrVariable | None = None
    count: Amount = 1
    once: bool = False
    is_variable: Annotated[bool, DERIVED] = False
    needs_grant: Annotated[bool, DERIVED] = False
    """No role has its skill, which must come from the story."""

    def completed(self, context: MapContext) -> Self:
        roles = context.rules.roles.values() if context.rules else ()
        is_taught = any(self.skill in (role.attack, *role.skills) for role in roles)
        needs_grant = self.skill is not None and not is_taught
        return self.with_fields(is_variable=self.item in context.variables, needs_grant=needs_grant)

    def faults(self, context: MapContext) -> Iterator[str]:
        yield from context.count_faults(self.item, self.count)
        skill = context.rules.skills.get(self.skill or "") if context.rules else None
        if skill and skill.range is None:
            yield f'"{skill.id}" hits nothing, so it could never break this; name a skill that does damage'

    def doubts(self, names: GameNames) -> Iterator[tuple[str, str]]:
        lacking = [role.id for role in names.roles if self.skill not in (role.attack, *role.skills)]
        if self.skill and lacking and self.skill not in names.granted:
            yield "out_of_reach", f'the role "{lacking[0]}" never has "{self.skill}", so it cannot break this'

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        needs = Fact(StoryCounter("ability", self.skill or "")) if self.needs_grant else TRUE
        changes = (gain(self.item, self.count, is_variable=self.is_variable),) if self.item else ()
        return (Use(how="strike", needs=needs, changes=changes, once=self.once),)

    @property
    def breaks_to(self) -> str | None:
        return self.skill

    def strike(self, world: Surroundings, skill: str, damage: int) -> None:
        is_harmed = self.skill in (None, skill)
        world.report(Struck(self.id, harmed=is_harmed))
        if not is_harmed:
            return
        cracks = world.state.things.get(self.id, Cracks(0, 0))
        world.state.things[self.id] = Cracks(cracks.damage + damage, world.clock + ticks(SHAKE_SECONDS))
        if self._is_broken(world):
            world.report(Shattered(self.id))
            world.report(Used(self.id))
            world.reshape()

    @property
    def block(self) -> Block | None:
        return None if self.stands else Block(self.area)

    def is_blocking(self, world: Surroundings) -> bool:
        return not self._is_broken(world)

    @property
    def look(self) -> Sketch:
        return _POT_LOOK if self.stands else _WALL_LOOK

    def is_shown(self, world: Surroundings) -> bool:
        return not self._is_broken(world) and super().is_shown(world)

    def is_shaking(self, world: Surroundings) -> bool:
        cracks = world.state.things.get(self.id)
        return cracks is not None and world.clock < cracks.shakes_until

    def _is_broken(self, world: Surroundings) -> bool:
        cracks = world.state.things.get(self.id)
        return self.id in world.facts.emptied or (cracks is not None and cracks.damage >= self.hp)
