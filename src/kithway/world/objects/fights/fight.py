"""What spawn points and arenas share: they can be won once and for all, and start an event when they are.

Winning a fight that is `once` sets a flag of its own. The fight is there only until that flag is set, and its
certain drops are pickups that are there only from then on. So saves, the checker and the bot need no more
than they know of any conditional object.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Self

from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.schema import MAX_COUNT, EventId
from kithway.world.loot import Loot
from kithway.world.objects.context import MapContext, Surroundings
from kithway.world.objects.properties import DERIVED, Property
from kithway.world.objects.story.pickup import Pickup
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use
from kithway.world.physics.shapes import Rect
from kithway.world.rules import Rules

MOST_PRIZES = 1000
"""For each fight. A prize's id is made from its fight's."""


class Prize(Pickup):
    """A certain drop of a fight that is `once`. Like any drop, it is gathered by coming near."""

    def step(self, world: Surroundings) -> None:
        reach = world.rules.movement.reach / 2
        if self.id not in world.facts.emptied and self.area.overlaps(world.hero.body.box.grown(reach, reach)):
            self.use(world)


class Fight(Thing):
    needs_reaching = False

    once: Annotated[bool, Property(format=2)] = False
    event: Annotated[EventId | None, Property(format=2)] = None
    won_flag: Annotated[str, DERIVED] = ""

    @property
    def monsters(self) -> Sequence[str]:
        """The kind of each monster that it brings."""
        raise NotImplementedError

    @property
    def written_condition(self) -> Condition | None:
        """The author's own, without what `once` has added to it."""
        return next(iter(self.condition.any_of), None) if self.won_flag and self.condition else self.condition

    def is_prize(self, loot: Loot) -> bool:
        return self.once and loot.chance == 1

    def loot(self, rules: Rules) -> Iterator[Loot]:
        """What its monsters may drop as they fall."""
        every = (loot for kind in dict.fromkeys(self.monsters) for loot in rules.monsters[kind].loot)
        return (loot for loot in every if loot.chance and not self.is_prize(loot))

    def completed(self, context: MapContext) -> Self:
        if not self.once:
            return self
        flag, own = f"won:{context.name}:{self.id}", (self.condition,) if self.condition else ()
        return self.with_fields(won_flag=flag, condition=Condition(forbidden_flags=(flag,), any_of=own))

    def extras(self, context: MapContext) -> Iterator[Thing]:
        kinds = context.rules.monsters if context.rules else {}
        prizes: Counter[str] = Counter()
        for kind in filter(kinds.__contains__, self.monsters):
            prizes.update({loot.item: loot.count for loot in kinds[kind].loot if self.is_prize(loot)})
        for number, (item, count) in enumerate(prizes.items()):
            prize = Prize(item=item, condition=Condition(required_flags=(self.won_flag,)))
            yield prize.with_fields(
                id=-self.id * MOST_PRIZES - number,
                area=Rect.around([(self.area.centre_x, self.area.bottom - 1)]),
                count=count if item in context.variables else min(count, MAX_COUNT),
            )

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        changes = (CounterChange(StoryCounter("flag", self.won_flag), "set", 1),) if self.once else ()
        return (
            (Use(how="win", changes=changes, once=self.once, event=self.event),)
            if self.once or self.event
            else ()
        )
