"""Which goal to make for next: the nearest, unless going there would put the others out of reach."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

from kithway.bot.goals import Goal
from kithway.ground.chart import Chart, GroundRoute
from kithway.ground.stretches import Spot
from kithway.world.physics.shapes import Point
from kithway.world.world import World

LONGEST_DETOUR = 8
"""Seconds that the bot will go for something that it does not need."""


@dataclass(frozen=True, slots=True)
class Plan:
    goal: Goal
    route: GroundRoute


class Chooser:
    def __init__(self, world: World, chart: Chart) -> None:
        self._world, self._chart = world, chart

    def choose(self, here: Spot, goals: list[Goal], left_behind: Point | None = None) -> Plan | None:
        """None if no goal can be reached."""
        left, one_way = list(goals), []
        while plan := self._nearest(here, left, thorough=False):
            left.remove(plan.goal)
            if plan.goal.optional and plan.route.seconds > LONGEST_DETOUR:
                continue
            is_the_only_one = len(goals) == 1 and not plan.goal.optional
            if is_the_only_one or not plan.route.crossings or self._chart.leads(plan.route.stand.spot, here):
                return plan
            one_way.append(plan)
        needed = [plan for plan in one_way if not plan.goal.optional]
        # Before going where there is no coming back from, try harder for what would be left behind.
        hard = sorted((goal for goal in left if not goal.optional), key=lambda goal: goal.distance_from(here))
        needed += islice(filter(None, (self._nearest(here, [goal], thorough=True) for goal in hard)), 1)
        ends = [plan.route.stand.spot for plan in needed]
        lost = self._chart.ground.below(left_behind[0], left_behind[1] - 1) if left_behind else None

        def keeps_open(plan: Plan) -> tuple[bool, int]:
            leads_to = partial(self._chart.leads, plan.route.stand.spot)
            return lost is not None and leads_to(lost), sum(map(leads_to, ends))

        return max(needed, key=keeps_open, default=None)

    def _nearest(self, here: Spot, goals: list[Goal], thorough: bool) -> Plan | None:
        world, chart = self._world, self._chart
        owners = {stand: goal for goal in goals for stand in goal.stands(world, chart, thorough)}
        route = chart.route(here, list(owners), thorough)
        return Plan(owners[route.stand], route) if route else None
