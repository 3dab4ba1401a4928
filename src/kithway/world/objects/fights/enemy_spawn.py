"""A point at which monsters appear as the hero comes near."""

from dataclasses import dataclass
from itertools import chain

from kithway.schema import MonsterId
from kithway.world.happenings import Used
from kithway.world.monsters.arrivals import queue_group
from kithway.world.objects.context import Surroundings
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.properties import Count
from kithway.world.state import Origin


@dataclass(slots=True)
class Unwon:
    """Its monsters have come, and something waits on their defeat."""


class EnemySpawn(Fight):
    """Fires once a visit, when the hero is within half a view. Put it on the main path. When its monsters
    are defeated its `event` starts, and with `once` they never return.
    """

    named = "monster"
    colour = "#FF5040"
    also_called = ("enemy", "monster", "monsterspawn", "spawner")
    State = Unwon

    monster: MonsterId
    count: Count = 1

    @property
    def x(self) -> float:
        return self.area.centre_x

    @property
    def y(self) -> float:
        return self.area.bottom

    @property
    def monsters(self) -> list[str]:
        return [self.monster] * self.count

    def step(self, world: Surroundings) -> None:
        state, origin = world.state, Origin(spawn_point=self.id)
        if self.id in state.things:
            origins = chain((m.origin for m in state.monsters), (a.origin for a in state.arrivals))
            if origin not in origins:
                del state.things[self.id]
                world.report(Used(self.id))
        elif self._is_within_half_a_view(world):
            state.fired.append(self.id)
            queue_group(state, world.rules.spawning, self.monsters, [self.foot], origin)
            if self.uses:
                state.things[self.id] = Unwon()

    def _is_within_half_a_view(self, world: Surroundings) -> bool:
        """The way down to the ground counts too, or a point high in the air could never be set off."""
        hero, bounds, (width, height) = world.hero.body, world.terrain.bounds, world.rules.view
        x, y = bounds.nearest(*self.foot)
        if abs(x - hero.x) > width / 2:
            return False
        ground = world.terrain.ground_below(x, y)
        top, bottom = sorted((y, bounds.bottom if ground is None else ground))
        return top - height / 2 <= hero.y <= bottom + height / 2
