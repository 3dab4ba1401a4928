"""A whole game: each step of the explorer's route, carried out as a player would."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from kithway.bot import barriers
from kithway.bot.controller import Controller
from kithway.bot.deeds import goal_at
from kithway.bot.errands import Errand
from kithway.bot.goals import AtThing
from kithway.bot.itinerary import Itinerary, Place
from kithway.bot.level_run import LevelRun
from kithway.bot.stuck import GaveUp, OffRoute, Unreached
from kithway.check import RouteStep
from kithway.check.model.levels import WHOLE_LEVEL
from kithway.ground.chart import Charts
from kithway.ground.keys import keys
from kithway.logic.effects import Effects
from kithway.play import (
    Assign,
    Buy,
    Choose,
    Commands,
    DismissCredits,
    Drink,
    Leave,
    Open,
    Refused,
    Rest,
    Sell,
    Talk,
    Travel,
    travel,
)
from kithway.play.actions.equipping import would_help
from kithway.play.places import why_locked
from kithway.play.using import open_use
from kithway.world.combat.potions import can_drink
from kithway.world.commands import SKILL_SLOTS
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Point

AT_A_PERSON = ("talk", "buy", "sell")
MOST_RETURNS = 2
"""How often it comes back into a level for something that a one-way drop has put behind it."""


class Journey:
    def __init__(self, controller: Controller, itinerary: Itinerary, seed: int, careless: bool) -> None:
        self._controller, self._play, self._itinerary = controller, controller.play, itinerary
        self._charts, self._chance, self._careless = Charts(), Random(seed), careless
        self._visit: LevelRun | None = None
        self._returns: Counter[Place] = Counter()
        self._left_behind: dict[str, Point] = {}
        self._looked_at: set[Place] = set()
        self._portals_seen: set[Place] = set()
        self._unreached: dict[Place, Unreached] = {}

    def run(self, until: Callable[[], bool]) -> None:
        """To the end of the route or to a final ending, or raise `GaveUp`."""

        def goes_on() -> bool:
            return not (until() or (self._play.is_over and not self._play.story.pending))

        while goes_on() and self._plan():
            with suppress(OffRoute, Refused):
                while self._itinerary.steps and goes_on():
                    self._take_step(self._itinerary.steps[0])
        if not (until() and self._play.story.pending):
            self._say_goodbye()
        if not (until() or self._play.game.script.endings):
            with suppress(OffRoute):
                self._walk_out()

    def unreached(self) -> list[Unreached]:
        """The ways out of the levels that it was in, to which it found no way."""
        return list(self._unreached.values())

    def _plan(self) -> bool:
        """A place may have begun an event that the route did not wait for. That is answered first."""
        story, steps = self._play.story, self._itinerary.steps
        self._controller.skip_scene()
        while (
            (talk := self._play.state.conversation)
            and story.pending
            and not self._itinerary.knows(story.pending)
        ):
            choices = [
                option for option in story.choices(story.pending.event, story.pending.pair) if option.open
            ]
            planned = [step.choice for step in steps if step.event == story.pending.event]
            if not (talk and choices):
                break
            best = max(choices, key=lambda option: (option.index in planned, not option.choice.effects.costs))
            self._controller.act(Choose(story.pending.event, best.index))
            if best.choice.effects != Effects():
                self._itinerary.forget()
        return self._itinerary.plan()

    @property
    def _outing(self) -> LevelRun:
        if self._play.world is None:
            raise OffRoute
        if self._visit is None or self._visit.world is not self._play.world:
            self._visit = LevelRun(
                self._controller, self._play.world, self._charts, self._chance, self._careless
            )
        return self._visit

    def _take_step(self, step: RouteStep) -> None:
        if step.kind not in AT_A_PERSON:
            self._say_goodbye()
        if self._itinerary.is_errand(step):
            self._fetch_and_fight(self._itinerary.next_errand())
            return
        match step.kind:
            case "talk":
                self._talk(step)
            case "buy" | "sell":
                self._trade(step)
            case "defeat":
                self._defeat(step)
            case "wait":
                self._sleep(step.days)
            case "enter" | "leave":
                self._go(step.level if step.kind == "enter" else None)
            case "hunt" | "drink":
                self._fight_for(step)
            case _ if step.thing is not None:
                self._work(self._thing(step))
            case _:
                raise NotImplementedError(f'the bot does not know the step "{step.kind}"')
        self._itinerary.steps.popleft()

    def _talk(self, step: RouteStep) -> None:
        assert step.event and step.character
        play = self._play
        if play.story.pending is None:
            if not self._is_in_conversation_for(step):
                self._say_goodbye()
                if step.thing is None and step.level:
                    self._go(step.level)  # The event is the one that the level starts.
                    raise OffRoute
                if step.thing is None:
                    self._controller.act(Talk(step.character))
                else:
                    self._work(self._thing(step))
            if play.story.pending is None:
                self._controller.act(Open(step.event))
        event = play.game.script.events[step.event]
        if event.script is None or play.story.pending:  # A script that asks nothing is over already.
            self._controller.act(Choose(step.event, step.choice))
        if event.script is None and event.options[step.choice].effects.custom:
            self._itinerary.forget()
            raise OffRoute

    def _trade(self, step: RouteStep) -> None:
        assert step.shop and step.item and step.character
        if not self._is_in_conversation_for(step):
            self._say_goodbye()
            if step.thing is None:
                self._controller.act(Talk(step.character))
            else:
                self._work(self._thing(step))
        if self._play.story.pending:
            raise OffRoute
        self._controller.act((Buy if step.kind == "buy" else Sell)(step.shop, step.item))

    def _defeat(self, step: RouteStep) -> None:
        """Win the fights that have this monster. That may be more than the route counted on."""
        fights = [fight.id for fight in self._outing.world.layout.fights if step.monster in fight.monsters]
        self._attempt(Errand(fights=fights))
        raise OffRoute

    def _is_in_conversation_for(self, step: RouteStep) -> bool:
        talk = self._play.state.conversation
        if step.kind not in AT_A_PERSON or talk is None:
            return False
        is_alone = talk.character == self._play.game.script.hero
        return bool(self._play.story.pending) or not (
            talk.over or is_alone or talk.character != step.character
        )

    def _say_goodbye(self) -> None:
        while self._play.state.conversation:
            self._controller.act(Leave())
        if self._play.state.credits_due:
            self._controller.act(DismissCredits())

    def _sleep(self, days: int) -> None:
        for _ in range(days):
            world = self._play.world
            if world is None or travel.can_rest_without_a_bed(world.level):
                self._controller.act(Rest())
            else:
                self._use([*travel.beds(world.layout)])

    def _go(self, level: str | None) -> None:
        portal = self._walk_out()
        is_open = level is None or not why_locked(self._play, level)
        use = open_use(self._play, portal) if portal else None
        if use and use.travels and use.travels.level in (None, level) and is_open:
            self._outing.use()
            if level and self._play.world and use.travels.level == level:
                return
        if self._play.world:
            self._controller.act(Travel())
        if level:
            self._controller.act(Travel(level))

    def _walk_out(self) -> Thing | None:
        """Go to a portal, in a home or a level just won. From any other, a player leaves by the menu."""
        world = self._play.world
        if world is None:
            return None
        self._look_for_sealed_portals()
        if travel.can_be_cleared(world.level) and not self._outing.is_first_win:
            return None
        try:
            return self._outing.run(self._with_extras(Errand(visit=self._outing.exits)))
        except GaveUp as giving_up:
            if giving_up.goal and barriers.condition_for(world, self._charts, giving_up.goal):
                return None
            raise

    def _look_for_sealed_portals(self) -> None:
        """The world map would hide them, since the bot needs only one way out."""
        world, charts = self._outing.world, self._charts
        for portal in self._outing.exits if len(self._outing.exits) > 1 else ():
            place, goal = (world.level.id, portal.id), goal_at(portal)
            if place in self._portals_seen or portal.id in world.facts.absent or world.shut_arenas:
                continue
            self._portals_seen.add(place)
            is_near = barriers.is_in_reach_of_start(world, charts, goal, thorough=True)
            if not (is_near or barriers.condition_for(world, charts, goal, thorough=True)):
                self._unreached[place] = Unreached.of(self._play.game, world.level.id, portal)

    def _fetch_and_fight(self, steps: list[RouteStep]) -> None:
        take = [self._thing(step) for step in steps if step.kind == "take"]
        clear = any(step.kind == "clear" for step in steps)
        if clear and self._outing.world.level.clear == "exit":
            self._attempt(Errand(take=take, visit=self._outing.exits))
        else:
            self._attempt(Errand(clear=clear, take=take))
        # The story moves on with a win, and what was picked up on the way may save a later trip.
        if clear or any(thing.id not in self._outing.world.facts.emptied for thing in take):
            raise OffRoute

    def _fight_for(self, step: RouteStep) -> None:
        """A drop, or the wounds that it takes to drink a potion."""
        assert step.item
        item, story, world = step.item, self._play.story, self._outing.world
        if step.kind == "hunt":
            counter = story.script.gain(item).counter
            before = story.value(counter)
            rules, is_on_foot = self._play.rules, self._itinerary.bearings is not None
            fights = [f.id for f in world.layout.fights if any(loot.item == item for loot in f.loot(rules))]
            self._attempt(Errand(not is_on_foot, fights, until=lambda: story.value(counter) > before))
            if story.value(counter) <= before:
                raise OffRoute
            return
        potion = self._play.rules.potions[item]
        self._attempt(Errand(clear=True, until=lambda: would_help(world, potion)))
        if not would_help(world, potion):
            self._controller.act(Travel())
        while self._play.is_running and self._play.world and not can_drink(self._play.world, potion):
            self._controller.tick(Commands())
        self._controller.act(Drink(item))

    def _work(self, thing: Thing) -> None:
        """Do with an object whatever is done with it."""
        world, how = self._outing.world, thing.uses[0].how
        match how:
            case "interact":
                self._use([thing])
            case "touch":
                if thing.area.overlaps(world.hero.body.box) and not thing.uses[0].travels:
                    self._attempt(
                        Errand(visit=[thing], until=lambda: not thing.area.overlaps(world.hero.body.box))
                    )
                self._attempt(Errand(visit=[thing]))
            case "strike":
                skill = thing.breaks_to
                if skill and skill not in (*world.loadout.slots, world.loadout.attack):
                    self._controller.act(Assign(SKILL_SLOTS - 1, skill))
                self._attempt(Errand(visit=[thing], until=lambda: not thing.is_shown(world)))
            case "win":
                self._attempt(Errand(fights=[thing.id]))
                self._controller.tick(keys())
                raise OffRoute

    def _use(self, things: list[Thing]) -> None:
        if self._attempt(Errand(visit=things)) is None:
            raise OffRoute
        self._outing.use()

    def _thing(self, step: RouteStep) -> Thing:
        world = self._outing.world
        if world.level.id != step.level or step.thing is None:
            raise OffRoute
        return world.layout.things_by_id[step.thing]

    def _with_extras(self, errand: Errand) -> Errand:
        world, itinerary = self._outing.world, self._itinerary
        return replace(
            errand,
            extras=list(filter(itinerary.is_harmless, world.layout.things)),
            kept=itinerary.items_needed(),
            left_behind=self._left_behind.get(world.level.id),
        )

    def _attempt(self, errand: Errand) -> Thing | None:
        self._look_for_doors(errand)
        try:
            return self._outing.run(self._with_extras(errand))
        except GaveUp as giving_up:
            self._learn_from(giving_up)
            raise OffRoute from giving_up

    def _look_for_doors(self, errand: Errand) -> None:
        """Before setting out, so as not to cross a level for a raft that is not there yet."""
        world, foreseen = self._outing.world, self._itinerary.foreseen
        known = len(foreseen)
        for thing in (*errand.take, *errand.visit) if barriers.count_barriers(world) else ():
            place, goal = (world.level.id, thing.id), goal_at(thing)
            if place not in self._looked_at and thing.id not in world.facts.emptied:
                self._looked_at.add(place)
                is_near = barriers.is_in_reach_of_start(world, self._charts, goal)
                if not is_near and (condition := barriers.condition_for(world, self._charts, goal)):
                    foreseen[place] = condition
        if len(foreseen) > known:
            raise OffRoute

    def _learn_from(self, giving_up: GaveUp) -> None:
        """Note what would get round the obstacle, or give up for good."""
        world, charts, itinerary, goal = self._outing.world, self._charts, self._itinerary, giving_up.goal
        if goal is None or giving_up.stuck.reason in ("cannot_hit", "too_hard", "no_progress"):
            raise giving_up
        place = world.level.id, goal.thing.id if isinstance(goal, AtThing) else WHOLE_LEVEL
        self._returns[place] += 1
        if self._returns[place] > MOST_RETURNS + barriers.count_barriers(world):
            raise giving_up
        if barriers.is_in_reach_of_start(world, charts, goal, thorough=True):
            if self._outing.exits and not self._outing.can_reach(self._outing.exits):
                raise giving_up
            self._left_behind[world.level.id] = goal.point
            self._controller.act(Travel())
            return
        itinerary.obstacles[place] = giving_up.stuck
        if nearer := barriers.condition_for_nearing(world, charts, goal):
            itinerary.nearer[place] = nearer
        if condition := barriers.condition_for(world, charts, goal, thorough=True):
            itinerary.needs[place] = condition
        elif isinstance(goal, AtThing):
            itinerary.out_of_reach.add(place)
        elif nearer:
            itinerary.needs[place] = nearer
        else:
            raise giving_up
