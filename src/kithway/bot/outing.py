"""The bot in a level, tick by tick: dodge, else attack, else go on towards the goal."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kithway.bot.choosing import Chooser, Plan
from kithway.bot.errands import Errand
from kithway.bot.fights import upkeep
from kithway.bot.fights.attacking import Attacker
from kithway.bot.fights.dodging import Dodger
from kithway.bot.goals import Goal, Slay, Use
from kithway.bot.patience import Patience
from kithway.bot.seat import Seat
from kithway.bot.stuck import GaveUp, Reason, Stuck
from kithway.bot.ways.chart import Atlas, Stand
from kithway.bot.ways.ground import Spot
from kithway.bot.ways.leaps import keys
from kithway.bot.ways.obstacles import end_of_the_way
from kithway.bot.ways.walking import Walker
from kithway.play import Commands, Retry
from kithway.play.happenings import Happening, LevelledUp
from kithway.story import ItemGained
from kithway.world.happenings import Defeated, Hit, PickedUp, Spawned, WoundUp
from kithway.world.layout import Pickup, Thing
from kithway.world.state import HERO
from kithway.world.units import ticks
from kithway.world.world import World

RETHINK = ticks(0.5)
LURE = ticks(2)
"""How long it stays at each place, when it is trying to draw a monster to where it can be hit."""

POTION_DELAY = ticks(0.8)
"""From being hit until it has looked at its HP."""


class Outing:
    """One visit to one level."""

    def __init__(self, seat: Seat, atlas: Atlas, chance: Random) -> None:
        assert seat.play.world
        self.world: World = seat.play.world
        self._seat, self._atlas, self._chance = seat, atlas, chance
        self._attacker, self._dodger = Attacker(self.world, chance), Dodger(self.world, chance)
        self._is_first_visit = not self.world.situation.cleared_before
        self._errand = Errand()
        self._plan: Plan | None = None
        self._rethink_at = self._drink_at = 0
        self._arrived: Thing | None = None
        self._is_over = False
        self._patience = Patience(self.world)
        self._shunned: set[tuple[str, int]] = set()
        self._take_up_chart()

    def run(self, errand: Errand) -> Thing | None:
        """Do it, or raise `GaveUp`. Returns the one of `errand.visit` that is now in reach."""
        self._errand, self._plan, self._arrived, self._is_over = errand, None, None, False
        self._patience = Patience(self.world)
        self._improve()
        while not (errand.until and errand.until()):
            if self.world.is_lost:
                self._retry()
            commands = self._decide()
            if self._is_over:
                break
            if happenings := self._seat.tick(commands):
                self._hear(happenings)
            self._mind_the_time()
        return self._arrived

    @property
    def is_first_win(self) -> bool:
        return self._is_first_visit and self.world.is_clear

    def can_reach(self, things: Sequence[Thing]) -> bool:
        here = self._walker.here
        return here is not None and self._chooser.choose(here, list(map(Use, things))) is not None

    def use(self) -> None:
        """Press the interact key."""
        while self.world.hero.interact_held or self.world.state.hit_stop:
            self._seat.tick(keys())
        self._seat.tick(keys(interact=True))

    def _decide(self) -> Commands:
        world = self.world
        if self._charted != (world.terrain, world.situation, world.loadout):
            self._take_up_chart()
        monsters = self._attacker.at_hand() if world.state.monsters else []
        if commands := self._walker.in_the_air():
            return self._in_passing(commands, attack=self._attacker.can_hit_ahead(monsters))
        here, reach = self._walker.here, self._chart.reach
        assert here
        if world.clock >= self._drink_at:
            self._drink(any(world.rules.monsters[monster.kind].boss for monster in monsters))
        if monsters or world.state.blows:
            if commands := self._dodger.dodge(monsters, here, reach.speed, reach.height):
                is_still = not commands.move and commands.skill is None
                return replace(commands, attack=is_still and self._attacker.can_hit_ahead(monsters))
            if commands := self._attacker.attack(monsters, here, reach.height * 0.9):
                return self._short_of_the_edge(commands, here)
        return self._go_on(here)

    def _go_on(self, here: Spot) -> Commands:
        world, hero = self.world, self.world.hero
        if hero.rummage:
            return keys()
        if self._plan is None or world.clock >= self._rethink_at:
            self._rethink(here)
        if self._plan is None:
            return keys()
        goal, stand = self._plan.goal, self._plan.route.stand
        if isinstance(goal, Use) and here.stretch is stand.spot.stretch and goal.is_in_reach(world):
            if goal.thing in self._errand.visit and goal.is_first_in_reach(world):
                self._is_over = hero.body.grounded and world.can_act(hero) and not hero.body.vx
                self._arrived = goal.thing
                return keys()
            return keys(interact=not hero.interact_held and hero.body.grounded and not hero.body.vx)
        commands = self._walker.onwards()
        if commands is None:
            self._plan = None
        return commands or keys()

    def _rethink(self, here: Spot) -> None:
        world = self.world
        goals = [g for g in self._errand.goals(world) if not (g.optional and g.key in self._shunned)]
        needed = [goal for goal in goals if not goal.optional]
        self._rethink_at = world.clock + RETHINK
        self._plan = self._chooser.choose(here, goals)
        if self._plan and self._plan.goal.optional and self._patience.has_dwelt_on(self._plan.goal):
            self._shunned.add(self._plan.goal.key)
        if self._plan is None and needed:
            self._plan = self._last_resort(here, min(needed, key=self._distance_to))
        is_due = self._errand.clear and world.level.kind != "home" and not world.state.clear_announced
        self._is_over = self._plan is None and not is_due
        self._walker.follow(self._plan.route if self._plan else None)

    def _last_resort(self, here: Spot, goal: Goal) -> Plan:
        """Go as near as can be. A monster may come out; for anything else, that is where the bot is stuck."""
        chart, world = self._chart, self.world
        spot, is_open = end_of_the_way(chart, here, goal.point)
        spot = spot.stretch.spot(spot.x, chart.ground.width // 2)
        is_there = spot.stretch is here.stretch and abs(spot.x - here.x) <= chart.ground.width
        is_waiting = isinstance(goal, Slay) and not self._patience.has_dwelt_on(goal)
        if is_waiting and (is_there or goal.key in self._shunned):
            self._shunned.add(goal.key)
            away = world.rules.view[0] / 3
            spot = spot.stretch.spot(spot.x + self._chance.uniform(-away, away), chart.ground.width)
        elif is_there:
            start = chart.ground.below(*world.layout.start)
            is_trap = start is not None and not chart.leads(here, start)
            raise self._give_up(
                goal, "walled_in" if not is_open else "no_way_out" if is_trap else "out_of_reach"
            )
        route = chart.route(here, [Stand(spot)])
        if route is None:
            raise self._give_up(goal, "out_of_reach")
        self._rethink_at = world.clock + (LURE if is_waiting else ticks(route.seconds) + RETHINK)
        return Plan(goal, route)

    def _in_passing(self, commands: Commands, attack: bool) -> Commands:
        goal = self._plan and self._plan.goal
        grabs = isinstance(goal, Use) and isinstance(goal.thing, Pickup) and goal.is_in_reach(self.world)
        grabs = grabs and bool(self._plan and self._plan.route.stand.leap)
        if grabs or (attack and not self.world.hero.body.grounded):
            return replace(commands, attack=attack, interact=grabs and not self.world.hero.interact_held)
        return commands

    def _short_of_the_edge(self, commands: Commands, here: Spot) -> Commands:
        """Turning round is a step, which must not be off a ledge."""
        ahead = here.x + commands.move * 3
        return (
            commands
            if here.stretch.spot(ahead).x == ahead
            else self._walker.step_to(here.x - commands.move * 9)
        )

    def _hear(self, happenings: list[Happening]) -> None:
        for happening in happenings:
            match happening:
                case WoundUp(fighter=fighter, skill=skill) if fighter == HERO:
                    self._attacker.note_cast(skill)
                case Hit(target=target, status=None) if target == HERO:
                    self._drink_at = self.world.clock + POTION_DELAY
                case Defeated() | PickedUp() | Spawned():
                    self._rethink_at = 0
        if any(isinstance(happening, LevelledUp | ItemGained) for happening in happenings):
            self._improve()
        self._patience.hear(happenings)

    def _improve(self) -> None:
        while not self.world.is_lost and (action := upkeep.improvement(self._seat.play)):
            self._seat.act(action)

    def _drink(self, in_boss_fight: bool) -> None:
        self._drink_at = self.world.clock + POTION_DELAY
        if action := upkeep.potion(self._seat.play, self._errand.kept, in_boss_fight):
            self._seat.act(action)

    def _retry(self) -> None:
        self._dodger.deaths += 1
        if self._patience.has_died_too_often:
            raise self._give_up(self._goal_in_hand(), "too_hard")
        self._seat.act(Retry())
        self._take_up_chart()
        self._improve()

    def _mind_the_time(self) -> None:
        if self._patience.has_run_out():
            raise self._give_up(self._goal_in_hand(), "no_progress")

    def _take_up_chart(self) -> None:
        world = self.world
        self._charted = world.terrain, world.situation, world.loadout
        chart = self._atlas.chart_of(world)
        if getattr(self, "_chart", None) is not chart:
            self._chart, self._plan = chart, None
            self._walker, self._chooser = Walker(world, chart), Chooser(world, chart)

    def _goal_in_hand(self) -> Goal | None:
        needed = (goal for goal in self._errand.goals(self.world) if not goal.optional)
        return min(needed, key=self._distance_to, default=None)

    def _distance_to(self, goal: Goal) -> float:
        body = self.world.hero.body
        return abs(goal.point[0] - body.x) + abs(goal.point[1] - body.y)

    def _give_up(self, goal: Goal | None, reason: Reason) -> GaveUp:
        body = self.world.hero.body
        there = (round(goal.point[0]), round(goal.point[1])) if goal else None
        level, snapshot = self.world.level.id, self._seat.play.snapshot()
        return GaveUp(Stuck(str(goal or "safety"), reason, level, (body.x, body.y), there, snapshot), goal)
