"""One piece of work in a level, and the goals that it comes to as things stand."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from kithway.bot.deeds import goal_at
from kithway.bot.goals import Gather, Goal, Handle, Rouse, Slay, Storm
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Point
from kithway.world.world import World


@dataclass(frozen=True, slots=True)
class Errand:
    clear: bool = False
    """Win every fight in the level."""
    fights: Container[int] = ()
    """Or only these spawn points and arenas, by id."""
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

        goals: list[Goal] = [goal_at(thing) for thing in self.take if thing.id not in gone]
        goals += self._fighting(world)
        if all(goal.optional for goal in goals):
            goals += [goal_at(thing) for thing in self.visit if thing.id not in gone]
        seen = (pickup for pickup in self.extras if pickup.id not in gone and view.overlaps(pickup.area))
        return [
            *goals,
            *drops,
            *(Handle(pickup, optional=True) for pickup in seen if pickup not in self.take),
        ]

    def _fighting(self, world: World) -> list[Goal]:
        """The monsters that it must beat, and those that it may as well, since they are after it."""
        state, view, arenas = world.state, world.view, world.layout.arenas_by_name
        goals: list[Goal] = []
        for monster in state.monsters:
            origin = monster.origin
            if self._must_win(arenas[origin.arena].id if origin.arena else origin.spawn_point):
                goals.append(Slay(monster))
            elif monster.alert and view.overlaps(monster.body.box):
                goals.append(Slay(monster, optional=True))
        done = world.facts.absent.union(state.fired) - {a.origin.spawn_point for a in state.arrivals}
        goals += [Rouse(p) for p in world.layout.spawn_points if p.id not in done and self._must_win(p.id)]
        return goals + [Storm(arena) for arena in world.arenas_left() if self._must_win(arena.id)]

    def _must_win(self, fight: int | None) -> bool:
        return self.clear or fight in self.fights
