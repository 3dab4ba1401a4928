"""The bot in a level, tick by tick: finish a leap, else fight, else go on towards the goal."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kithway.bot.choosing import Chooser, Plan
from kithway.bot.controller import Controller
from kithway.bot.errands import Errand
from kithway.bot.fights.aiming import is_hopeless
from kithway.bot.fights.guard import Guard
from kithway.bot.goals import Goal, Handle, Slay
from kithway.bot.patience import Patience
from kithway.bot.stuck import GaveUp, LeftTheLevel, OffRoute, Reason, Stuck
from kithway.bot.walking import Detour, Walker
from kithway.ground.chart import Chart, Charts, Stand
from kithway.ground.keys import keys
from kithway.ground.obstacles import end_of_the_way
from kithway.ground.stretches import Spot
from kithway.play import Commands, Retry, travel
from kithway.play.happenings import Happening
from kithway.world.happenings import Defeated, PickedUp, Spawned
from kithway.world.objects.thing import Thing
from kithway.world.units import ticks
from kithway.world.world import World

RETHINK = ticks(0.5)
LURE = ticks(2)
"""How long it stays at each place, when it is trying to draw a monster to where it can be hit."""


class LevelRun:
    """One visit to one level."""

    def __init__(
        self, controller: Controller, world: World, charts: Charts, chance: Random, careless: bool
    ) -> None:
        self.world = world
        self._controller, self._charts, self._chance = controller, charts, chance
        self._guard = Guard(controller, world, chance, careless)
        self._was_cleared = world.facts.cleared_before
        self._errand, self._patience = Errand(), Patience(world, chance)
        self._rethink_at = 0
        self._is_over = False
        self._plan: Plan | None = None
        self._reached: Thing | None = None
        self._shunned: set[tuple[str, int]] = set()
        """Goals that it did not need and has spent too long on, and monsters that it is luring."""
        self._charted: object = None
        self._take_up(charts.chart_of(world))

    def run(self, errand: Errand) -> Thing | None:
        """Do it, or raise `GaveUp`. Returns the one of `errand.visit` that is now in reach."""
        self._errand, self._patience = errand, Patience(self.world, self._chance)
        self._plan, self._reached, self._is_over = None, None, False
        self._guard.improve()
        while not (errand.until and errand.until()):
            if self.world.is_lost:
                self._retry()
            commands = self._decide()
            if self._is_over:
                break
            self._tick(commands)
        return self._reached

    def come_down(self, detour: Detour) -> None:
        """Get onto the ground, after coming into the level in mid-air or on a ladder."""
        self._errand, self._patience = Errand(), Patience(self.world, self._chance)
        self._keep_chart_up_to_date()
        while (
            self.world.is_lost
            or (commands := self._walker.in_the_air(detour))
            or not self.world.hero.body.grounded
        ):
            if self.world.is_lost:
                self._retry()
            else:
                self._tick(commands or keys())

    def _tick(self, commands: Commands) -> None:
        play = self._controller.play
        self._hear(self._controller.tick(commands))
        if play.world is not self.world:
            raise LeftTheLevel
        if play.state.conversation or play.state.scene:
            raise OffRoute
        if self._patience.has_run_out():
            raise self._give_up(self._goal_in_hand(), "no_progress")

    def use(self) -> None:
        """Press the interact key."""
        while self._controller.play.is_running and (
            self.world.hero.interact_held or self.world.state.hit_stop
        ):
            self._controller.tick(keys())
        self._controller.tick(keys(interact=True))

    def can_reach(self, things: Sequence[Thing]) -> bool:
        here = self._walker.here
        return here is not None and self._chooser.choose(here, list(map(Handle, things))) is not None

    @property
    def exits(self) -> list[Thing]:
        return list(
            dict.fromkeys(
                thing for thing, use in self.world.layout.uses() if use.travels and use.how == "interact"
            )
        )

    @property
    def is_first_win(self) -> bool:
        return not self._was_cleared and self.world.is_clear

    def _keep_chart_up_to_date(self) -> None:
        world = self.world
        if self._charted != (circumstances := (world.terrain, world.facts, world.loadout)):
            self._charted = circumstances
            if (chart := self._charts.chart_of(world)) is not self._chart:
                self._take_up(chart)

    def _decide(self) -> Commands:
        self._keep_chart_up_to_date()
        if commands := self._walker.in_the_air():
            grabs = bool(self._plan and self._plan.route.stand.leap) and self._reach_for_it()
            swings = self._walker.has_a_hand_free and self._guard.would_hit_in_passing()
            return replace(commands, attack=swings, interact=grabs) if grabs or swings else commands
        here = self._walker.here
        assert here
        return self._guard.fight(here, self._chart.reach, self._errand.kept) or self._go_on(here)

    def _go_on(self, here: Spot) -> Commands:
        world, hero = self.world, self.world.hero
        if hero.rummage or (world.clock < self._patience.hesitates_until and hero.body.grounded):
            return keys()
        if self._plan is None or world.clock >= self._rethink_at:
            self._rethink(here)
        if self._plan is None:
            return keys()
        goal, stand = self._plan.goal, self._plan.route.stand
        if isinstance(goal, Handle) and here.stretch is stand.spot.stretch and goal.is_in_reach(world):
            return keys(interact=hero.body.grounded and not hero.body.vx and self._reach_for_it())
        if here.stretch is stand.spot.stretch and (commands := goal.keys_at(world, stand)):
            return commands
        commands = self._walker.onwards()
        if commands is None:
            self._plan = None
        return commands or keys()

    def _reach_for_it(self) -> bool:
        """Whether to press the interact key. What is only to be visited is left for the caller to use."""
        world, goal = self.world, self._plan.goal if self._plan else None
        if not (isinstance(goal, Handle) and world.can_act(world.hero) and goal.is_in_reach(world)):
            return False
        if goal.thing in self._errand.visit and goal.is_first_in_reach(world):
            self._is_over, self._reached = True, goal.thing
        return not world.hero.interact_held

    def _rethink(self, here: Spot) -> None:
        world, errand = self.world, self._errand
        goals = [goal for goal in errand.goals(world) if not (goal.optional and goal.key in self._shunned)]
        self._rethink_at = world.clock + RETHINK
        plan = self._chooser.choose(here, goals, errand.left_behind)
        if plan and plan.goal.optional and self._patience.has_dwelt_on(plan.goal):
            self._shunned.add(plan.goal.key)
        if plan is None and (goal := self._nearest(goals)):
            plan = self._last_resort(here, goal)
        is_clear_due = errand.clear and travel.can_be_cleared(world.level) and not world.state.clear_announced
        self._plan, self._is_over = plan, plan is None and not is_clear_due
        self._walker.follow(plan.route if plan else None)

    def _last_resort(self, here: Spot, goal: Goal) -> Plan:
        """Go as near as can be. A monster may come out; for anything else, that is where the bot is stuck."""
        chart, world, width = self._chart, self.world, self._chart.ground.width
        spot, is_open = end_of_the_way(chart, here, goal.point, goal.height)
        spot = spot.stretch.spot(spot.x, width // 2)
        is_there = spot.stretch is here.stretch and abs(spot.x - here.x) <= width
        is_luring = isinstance(goal, Slay) and (is_there or goal.key in self._shunned)
        if is_luring := is_luring and not self._patience.has_dwelt_on(goal):
            self._shunned.add(goal.key)
            away = world.rules.view[0] / 3
            spot = spot.stretch.spot(spot.x + self._chance.uniform(-away, away), width)
        elif is_there:
            reason: Reason = "no_way_out" if self._is_trapped(here) else "out_of_reach"
            raise self._give_up(goal, reason if is_open else "walled_in")
        route = chart.route(here, [Stand(spot)])
        if route is None:
            raise self._give_up(goal, "out_of_reach")
        self._rethink_at = world.clock + (LURE if is_luring else ticks(route.seconds) + RETHINK)
        return Plan(goal, route)

    def _is_trapped(self, here: Spot) -> bool:
        """Neither the start nor an exit can be reached, and not for the sake of an arena's gates."""
        world, chart = self.world, self._chart
        start = chart.ground.below(*world.layout.start)
        return not (
            start is None or world.shut_arenas or chart.leads(here, start) or self.can_reach(self.exits)
        )

    def _hear(self, happenings: list[Happening]) -> None:
        if happenings:
            self._guard.hear(happenings)
            self._patience.hear(happenings)
            if any(isinstance(happening, Defeated | PickedUp | Spawned) for happening in happenings):
                self._rethink_at = 0

    def _retry(self) -> None:
        if self._patience.has_died_too_often:
            raise self._give_up(self._goal_in_hand(), "too_hard")
        self._hear(self._controller.act(Retry()))
        if self._controller.play.world is not self.world:
            raise LeftTheLevel
        self._take_up(self._charts.chart_of(self.world))

    def _take_up(self, chart: Chart) -> None:
        self._chart = chart
        self._walker, self._chooser = Walker(self.world, chart), Chooser(self.world, chart)
        self._plan = None

    def _goal_in_hand(self) -> Goal | None:
        if self._plan and not self._plan.goal.optional:
            return self._plan.goal
        return self._nearest(self._errand.goals(self.world))

    def _nearest(self, goals: list[Goal]) -> Goal | None:
        """Of those that are needed."""
        body = self.world.hero.body
        needed = (goal for goal in goals if not goal.optional)
        return min(needed, key=lambda goal: goal.distance_from(body), default=None)

    def _give_up(self, goal: Goal | None, reason: Reason) -> GaveUp:
        world, body = self.world, self.world.hero.body
        suspects = [goal] if reason in ("out_of_reach", "walled_in") else [goal, *self._errand.goals(world)]
        for suspect in suspects:
            if isinstance(suspect, Slay) and not suspect.optional and is_hopeless(world, suspect.monster):
                goal, reason = suspect, "cannot_hit"
                break
        there = (round(goal.point[0]), round(goal.point[1])) if goal else None
        level, snapshot = world.level.id, self._controller.play.snapshot()
        return GaveUp(Stuck(str(goal or "safety"), reason, level, (body.x, body.y), there, snapshot), goal)
