"""Which conditional ground stands between a level's start and a goal.

With no atlas, a route knows nothing of the ground. What is found here is handed to it as a condition.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations, islice

from kithway.bot.goals import Goal
from kithway.ground.chart import Chart, Charts
from kithway.ground.obstacles import end_of_the_way
from kithway.ground.stand_in import StandIn
from kithway.ground.stretches import Spot
from kithway.logic.conditions import Condition
from kithway.world.world import World

MOST_GUESSES = 24


def count_barriers(world: World) -> int:
    return len(_barriers(world))


def is_in_reach_of_start(world: World, charts: Charts, goal: Goal, thorough: bool = False) -> bool:
    chart = charts.chart_of(world)
    start = _start(world, chart)
    return start is not None and chart.route(start, goal.stands(world, chart, thorough), thorough) is not None


def condition_for(world: World, charts: Charts, goal: Goal, thorough: bool = False) -> Condition | None:
    """What would have to hold for the goal to be in reach. None if no change to the ground would help."""
    for imagined, condition in _changes(world):
        if is_in_reach_of_start(imagined, charts, goal, thorough):
            return condition
    return None


def condition_for_nearing(world: World, charts: Charts, goal: Goal) -> Condition | None:
    """What would have to hold for the way to the goal to end further on, on ground now out of reach."""
    chart = charts.chart_of(world)
    start = _start(world, chart)
    known = chart.reachable(start) if start else []
    for imagined, condition in _changes(world):
        then = charts.chart_of(imagined)
        if start := _start(imagined, then):
            end, _ = end_of_the_way(then, start, goal.point)
            if chart.ground.at(end.x, end.y) not in known:
                return condition
    return None


def _start(world: World, chart: Chart) -> Spot | None:
    x, y = world.layout.start
    return chart.ground.below(x, y - 1)


def _changes(world: World) -> Iterator[tuple[World, Condition]]:
    """The level with some barriers changed, and what must hold for that. The smallest changes come first."""
    conditions = world.layout.conditions
    for flipped in _guesses(_barriers(world)):
        absent = world.facts.absent.symmetric_difference(chain.from_iterable(flipped))
        imagined = StandIn(world).world
        imagined.state.sieges = {}
        imagined.adapt(imagined.loadout, replace(world.facts, absent=absent))
        wrong = [conditions[ids[0]] if ids[0] in absent else _not(conditions[ids[0]]) for ids in flipped]
        yield imagined, _not(Condition.model_construct(any_of=tuple(wrong)))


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
