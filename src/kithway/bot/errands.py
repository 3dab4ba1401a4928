"""One piece of work in a level, and the goals that it comes to as things stand."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from kithway.bot.goals import Gather, Goal, Handle, Rouse, Slay, Storm
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Point
from kithway.world.world import World


@dataclass(frozen=True, slots=True)
class Errand:
    clear: bool = False
    """Win every fight in the level."""
    take: Sequence[Thing] = ()
    visit: Sequence[Thing] = ()
    """Having done the rest, go to within reach of any one of these."""
    extras: Sequence[Thing] = ()
    """Taken if they are seen on the way."""
    kept: Container[str] = ()
    """Potions that must not be drunk."""
    left_behind: Point | None = None
    """Where a one-way drop cut the hero off from something on an earlier visit."""
    until: Callable[[], bool] | None = None
    """It is over as soon as this holds."""

    def goals(self, world: World) -> list[Goal]:
        state, facts, view = world.state, world.facts, world.view
        gone = facts.absent | facts.emptied
        drops = [Gather(drop, optional=True) for drop in state.drops if view.overlaps(drop.body.box)]
        if shut := world.shut_arenas:
            names = [arena.name for arena in shut]
            fights: list[Goal] = [Slay(m) for m in state.monsters if m.origin.arena in names]
            return [*(fights or map(Storm, shut)), *drops]

        goals: list[Goal] = [Handle(thing) for thing in self.take if thing.id not in gone]
        if self.clear:
            goals += map(Slay, state.monsters)
            done = facts.absent.union(state.fired) - {a.origin.spawn_point for a in state.arrivals}
            goals += [Rouse(point) for point in world.layout.spawn_points if point.id not in done]
            goals += map(Storm, world.arenas_left())
        else:
            goals += [Slay(m, optional=True) for m in state.monsters if m.alert and view.overlaps(m.body.box)]
        if all(goal.optional for goal in goals):
            goals += [Handle(thing) for thing in self.visit if thing.id not in gone]
        seen = (pickup for pickup in self.extras if pickup.id not in gone and view.overlaps(pickup.area))
        return [
            *goals,
            *drops,
            *(Handle(pickup, optional=True) for pickup in seen if pickup not in self.take),
        ]
