"""A point at which monsters appear as the hero comes near."""

from kithway.schema import MonsterId
from kithway.world.monsters.arrivals import queue_group
from kithway.world.objects.context import Surroundings
from kithway.world.objects.properties import Count
from kithway.world.objects.thing import Thing
from kithway.world.state import Origin


class EnemySpawn(Thing):
    """Fires once a visit, when the hero is within half a view. Put it on the main path."""

    named = "monster"
    colour = "#FF5040"
    also_called = ("enemy", "monster", "monsterspawn", "spawner")
    needs_reaching = False

    monster: MonsterId
    count: Count = 1

    @property
    def x(self) -> float:
        return self.area.centre_x

    @property
    def y(self) -> float:
        return self.area.bottom

    def step(self, world: Surroundings) -> None:
        if self._is_within_half_a_view(world):
            world.state.fired.append(self.id)
            members, origin = [self.monster] * self.count, Origin(spawn_point=self.id)
            queue_group(world.state, world.rules.spawning, members, [self.foot], origin)

    def _is_within_half_a_view(self, world: Surroundings) -> bool:
        """The way down to the ground counts too, or a point high in the air could never be set off."""
        hero, bounds, (width, height) = world.hero.body, world.terrain.bounds, world.rules.view
        x, y = bounds.nearest(*self.foot)
        if abs(x - hero.x) > width / 2:
            return False
        ground = world.terrain.ground_below(x, y)
        top, bottom = sorted((y, bounds.bottom if ground is None else ground))
        return top - height / 2 <= hero.y <= bottom + height / 2
