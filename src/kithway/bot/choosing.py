"""Which goal to make for next: the nearest, unless going there would put the others out of reach."""

from dataclasses import dataclass

from kithway.bot.goals import Gather, Goal, Slay
from kithway.bot.ways.chart import Chart, Route, Stand
from kithway.bot.ways.ground import Spot
from kithway.world.world import World

LONGEST_DETOUR = 8
"""Seconds that the bot will go for something that it does not need."""


@dataclass(frozen=True, slots=True)
class Plan:
    goal: Goal
    route: Route


class Chooser:
    def __init__(self, world: World, chart: Chart) -> None:
        self._world, self._chart = world, chart
        self._stands: dict[object, list[Stand]] = {}

    def choose(self, here: Spot, goals: list[Goal]) -> Plan | None:
        """None if no goal can be reached."""
        left, one_way = list(goals), []
        while plan := self._nearest(here, left, thorough=False):
            left.remove(plan.goal)
            if plan.goal.optional and plan.route.seconds > LONGEST_DETOUR:
                continue
            if not plan.route.crossings or self._chart.leads(plan.route.stand.spot, here):
                return plan
            one_way.append(plan)
        needed = [plan for plan in one_way if not plan.goal.optional]
        # Before going where there is no coming back from, try harder for what would be left behind.
        if plan := self._nearest(here, [goal for goal in left if not goal.optional], thorough=True):
            needed.append(plan)
        ends = [plan.route.stand.spot for plan in needed]
        return max(
            needed,
            key=lambda plan: sum(self._chart.leads(plan.route.stand.spot, end) for end in ends),
            default=None,
        )

    def _nearest(self, here: Spot, goals: list[Goal], thorough: bool) -> Plan | None:
        owners = {stand: goal for goal in goals for stand in self._stands_for(goal, thorough)}
        route = self._chart.route(here, list(owners), thorough)
        return Plan(owners[route.stand], route) if route else None

    def _stands_for(self, goal: Goal, thorough: bool) -> list[Stand]:
        if isinstance(goal, Slay | Gather) and not thorough:
            return goal.stands(self._world, self._chart, thorough)
        # A monster moves, but a thorough look is too costly to take at every step that it makes.
        whereabouts = tuple(along // self._chart.ground.height for along in goal.point)
        key = goal.key, whereabouts, thorough, self._world.situation
        if key not in self._stands:
            self._stands[key] = goal.stands(self._world, self._chart, thorough)
        return self._stands[key]
