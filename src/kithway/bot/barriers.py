"""Which conditional ground stands between a level's start and a goal.

The story explorer knows nothing of the ground. What is found here is handed to it as a condition.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations, islice

from kithway.bot.goals import Goal
from kithway.ground.chart import Atlas
from kithway.ground.stand_in import StandIn
from kithway.logic.conditions import Condition
from kithway.world.world import World

MOST_GUESSES = 24


def has_barriers(world: World) -> bool:
    return bool(_barriers(world))


def is_in_reach_of_start(world: World, atlas: Atlas, goal: Goal, thorough: bool = False) -> bool:
    chart, (x, y) = atlas.chart_of(world), world.layout.start
    start = chart.ground.below(x, y - 1)
    return start is not None and chart.route(start, goal.stands(world, chart, thorough), thorough) is not None


def condition_for(world: World, atlas: Atlas, goal: Goal, thorough: bool = False) -> Condition | None:
    """What would have to hold for the goal to be in reach. None if no change to the ground would help."""
    for flipped in _guesses(_barriers(world)):
        absent = world.facts.absent.symmetric_difference(chain.from_iterable(flipped))
        imagined = StandIn(world).world
        imagined.state.sieges = {}
        imagined.adapt(imagined.loadout, replace(world.facts, absent=absent))
        if is_in_reach_of_start(imagined, atlas, goal, thorough):
            conditions = world.layout.conditions
            wrong = [conditions[ids[0]] if ids[0] in absent else _not(conditions[ids[0]]) for ids in flipped]
            return _not(Condition.model_construct(any_of=tuple(wrong)))
    return None


def _barriers(world: World) -> list[list[int]]:
    """The ids of the conditional solids and platforms, grouped by condition."""
    layout, groups = world.layout, dict[str, list[int]]()
    for shape in dict.fromkeys(shape.id for shape in layout.solids + layout.platforms):
        if shape in layout.conditions:
            groups.setdefault(repr(layout.conditions[shape]), []).append(shape)
    return list(groups.values())


def _guesses(barriers: list[list[int]]) -> Iterator[tuple[list[int], ...]]:
    fewest_first = (combinations(barriers, count) for count in range(1, len(barriers) + 1))
    return islice(chain.from_iterable(fewest_first), MOST_GUESSES)


def _not(condition: Condition) -> Condition:
    return Condition.model_construct(not_=condition)
