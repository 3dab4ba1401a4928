"""When to stop trying. It is all counted in the game's own time, so a run is the same on any machine."""

from collections.abc import Iterable
from random import Random

from kithway.bot.goals import Goal
from kithway.play.happenings import Happening
from kithway.world.happenings import ArenaOpened, Died, Hit, PickedUp
from kithway.world.state import HERO, Monster, QueuedMonster
from kithway.world.units import ticks
from kithway.world.world import World

MOST_DEATHS = 12
"""With nothing won between them."""

STANDSTILL = ticks(90)
"""With no monster hurt, nothing taken and no new ground trodden."""

ONE_FIGHT = ticks(20 * 60)
"""With nothing won, however busy the hero is."""

ONE_GOAL = ticks(30)

MOST_UNANSWERED_HITS = 3
HESITATION = ticks(2)
"""After those it waits up to this long to go on, or it would leap into the same shot time after time."""


class Patience:
    def __init__(self, world: World, chance: Random) -> None:
        self._world, self._chance = world, chance
        self._deaths = self._unanswered_hits = self.hesitates_until = 0
        self._stirred_at = self._won_at = world.clock
        self._fewest_fights = self._count_fights()
        self._trodden: set[tuple[int, int]] = set()
        self._first_wanted: dict[tuple[str, int], int] = {}

    @property
    def has_died_too_often(self) -> bool:
        return self._deaths >= MOST_DEATHS

    def hear(self, happenings: Iterable[Happening]) -> None:
        for happening in happenings:
            match happening:
                case Died():
                    self._deaths += 1
                    self._trodden.clear()
                case Hit(target=target) if target != HERO:
                    self._stirred_at = self._world.clock
                    self._first_wanted.pop(("monster", target), None)
                    self._unanswered_hits = 0
                case Hit(skill=str()):
                    self._unanswered_hits += 1
                    if self._unanswered_hits > MOST_UNANSWERED_HITS:
                        self.hesitates_until = self._world.clock + self._chance.randrange(HESITATION)
                case ArenaOpened() | PickedUp(thing=int()):
                    self._win()
        if (fights := self._count_fights()) < self._fewest_fights:
            self._fewest_fights = fights
            self._win()

    def has_dwelt_on(self, goal: Goal) -> bool:
        clock = self._world.clock
        return clock - self._first_wanted.setdefault(goal.key, clock) > ONE_GOAL

    def has_run_out(self) -> bool:
        world = self._world
        body = world.hero.body
        place = body.x // (4 * body.width), body.y // (2 * body.height)
        if place not in self._trodden:
            self._trodden.add(place)
            self._stirred_at = world.clock
        return world.clock - self._stirred_at > STANDSTILL or world.clock - self._won_at > ONE_FIGHT

    def _win(self) -> None:
        self._deaths, self._stirred_at, self._won_at = 0, self._world.clock, self._world.clock

    def _count_fights(self) -> int:
        """The monsters that would be back after a retry do not count as beaten."""
        state, layout = self._world.state, self._world.layout
        unborn = sum(point.count for point in layout.spawn_points if point.id not in state.fired)
        roaming: list[Monster | QueuedMonster] = [*state.monsters, *state.arrivals]
        return unborn + sum(1 for one in roaming if one.origin.arena is None and not one.summoned)
