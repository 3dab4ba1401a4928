"""The story explorer's route, kept up to date with what the bot learns about the ground."""

from collections import Counter, deque

from kithway.bot.goals import Handle
from kithway.bot.stuck import GaveUp, Reason, Stuck
from kithway.check import RouteStep, find_route
from kithway.check.model.counters import PENDING
from kithway.check.model.levels import WHOLE_LEVEL
from kithway.check.model.story_model import StoryModel
from kithway.check.scripts.exploring import rewritten_for_routes
from kithway.content import Game
from kithway.ground.atlas import Progress
from kithway.ground.bearings import Bearings
from kithway.ground.envelope.powers import MOVING_ABILITIES
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, counters_in
from kithway.play import Playthrough, travel
from kithway.play.using import is_pickup
from kithway.story import Pending
from kithway.world.objects.thing import Thing

Place = tuple[str, int]
"""A level and an object in its map. `WHOLE_LEVEL` stands for clearing the level."""

MOST_PLANS = 60
"""With nothing new in the story between them. A rare drop may take many visits."""

LONG_ROUTE_LEVELS, LONG_ROUTE_STEPS = 8, 200
"""Planning takes longer the longer the route is. So one with more than these is kept while it still works."""


class Itinerary:
    def __init__(
        self,
        play: Playthrough,
        everything: bool,
        ending: str | None = None,
        on_charting: Progress | None = None,
    ) -> None:
        self._play, self._everything, self._ending = play, everything, ending
        self.steps: deque[RouteStep] = deque()
        self.needs: dict[Place, Condition] = {}
        """What must hold for a place to be in reach, learnt by failing to get there."""
        self.foreseen: dict[Place, Condition] = {}
        """The same, worked out from the level's start without going."""
        self.out_of_reach: set[Place] = set()
        self.nearer: dict[Place, Condition] = {}
        """What would bring the hero nearer to a place out of reach, as the first of two doors does."""
        self.obstacles: dict[Place, Stuck] = {}
        """Where the bot has had to turn back. They matter only if no other way is found."""
        self._errand: list[RouteStep] = []
        """The steps that are in hand, or were last."""
        self._last_needed: dict[str, int] = {}
        """For each item, how many steps are left when the route needs it for the last time."""
        self._left_at_last_plan = self._lessons_at_last_plan = 0
        self._plans: Counter[object] = Counter()
        self._model = model = StoryModel(rewritten_for_routes(play.game).game)
        self._feared = {counter[:2] for counter in model.needed_low}
        self._items_read = {name for kind, name, _ in model.readers if kind == "item"}
        self.bearings: Bearings | None = None
        """Only for a game whose levels cannot be taken one at a time."""
        self.follows_the_ground = False
        """Whether each step of the route can be walked to. If not, it is only the story's."""
        self.to_open: list[Fact] = []
        """What would open more ground, where the ground allows no route to the end."""
        grants = any(kind == "ability" and name in MOVING_ABILITIES for kind, name, _ in model.writers)
        if play.game.levels and (grants or _has_rooms_or_doors(play.game)) and play.state.mode == "play":
            self.bearings = Bearings(play.game, play.hero.role.id, on_charting)

    def plan(self) -> bool:
        """Ask for a route from where things stand. Returns whether there is anything left to do."""
        if self._carry_on():
            return True
        story = self._play.story.state
        steps = self._find_route()
        if not steps and self.foreseen:
            # If the story never opens those ways, go and stand where each of them ends.
            self.foreseen.clear()
            steps = self._find_route()
        while not steps and self.nearer and (steps is None or self._leaves_finds(steps)):
            # Open what can be opened, so that what is blamed in the end is the real obstacle.
            place, condition = self.nearer.popitem()
            self.needs[place] = condition
            self.out_of_reach.discard(place)
            steps = self._find_route() or steps
        if steps is None:
            goal = f'the ending "{self._ending}"' if self._ending else "an ending"
            raise GaveUp(next(reversed(self.obstacles.values()), None) or self.lost(goal))
        progress: tuple[int, ...] = (
            len(story.done),
            len(story.finds),
            len(story.cleared),
            len(self._play.state.taken),
        )
        progress += (sum(status.steps_done for status in self._play.story.quests()),)
        self._plans[progress] += 1
        if steps and self._plans[progress] > MOST_PLANS:
            raise GaveUp(self.lost(_describe(steps[0])))
        self.steps, self._errand = deque(steps), []
        self._left_at_last_plan, self._lessons_at_last_plan = len(steps), self._count_lessons()
        self._last_needed = {
            item: len(steps) - index for index, step in enumerate(steps) for item in self._items_for(step)
        }
        return bool(steps)

    def forget(self) -> None:
        """The story has changed in a way that the route did not foresee."""
        self.steps.clear()

    def _carry_on(self) -> bool:
        """Take up a long route again, if some of it has been done since last time and nothing was learnt."""
        steps, pending = self.steps, self._play.story.pending
        is_long = len(steps) > LONG_ROUTE_STEPS or len({step.level for step in steps}) > LONG_ROUTE_LEVELS
        if not is_long or self._count_lessons() != self._lessons_at_last_plan:
            return False
        steps.extendleft(reversed([step for step in self._errand if not self._is_done(step)]))
        while steps and self._is_done(steps[0]):
            steps.popleft()
        self._errand = []
        has_moved_on, self._left_at_last_plan = len(steps) < self._left_at_last_plan, len(steps)
        return has_moved_on and bool(steps) and (pending is None or pending.event == steps[0].event)

    def _is_done(self, step: RouteStep) -> bool:
        play, world = self._play, self._play.world
        if step.event:
            event = play.game.script.events[step.event]
            return not (event.repeatable or play.story.pending) and play.story.times_done(event.id) > 0
        if world is None or world.level.id != step.level:
            return False
        if step.kind == "clear":
            return world.state.clear_announced
        return step.kind == "enter" or (step.kind == "take" and step.thing in world.facts.emptied)

    def _count_lessons(self) -> int:
        return len(self.foreseen) + len(self.obstacles)

    def why_not_found(self, items: list[str]) -> Stuck:
        for (level, id), stuck in self.obstacles.items():
            pickup = self._play.layouts[level].things_by_id.get(id)
            if pickup and pickup.subject in items:
                return stuck
        for level, layout in self._play.layouts.items():
            for thing in (thing for thing in layout.things if is_pickup(thing) and thing.subject in items):
                if self.bearings and not self.bearings.has_a_way_to(level, thing.id):
                    x, y = thing.foot
                    return Stuck(str(Handle(thing)), "out_of_reach", level, None, (round(x), round(y)))
        return next(iter(self.obstacles.values()), None) or self.lost(f'the collectible "{items[0]}"')

    def _find_route(self) -> list[RouteStep] | None:
        if self.bearings:
            steps = find_route(self._play, self._everything, bearings=self.bearings, ending=self._ending)
            while steps is None and self.to_open:
                if not (
                    steps := find_route(self._play, bearings=self.bearings, goal=self.to_open[0]) or None
                ):
                    del self.to_open[0]
            self.follows_the_ground = steps is not None
            if steps is not None:
                return steps
        # If the ground allows no route, following the story's own will show where the way ends.
        needs = self.foreseen | self.needs
        return find_route(
            self._play, self._everything, needs=needs, without=self.out_of_reach, ending=self._ending
        )

    def _leaves_finds(self, steps: list[RouteStep]) -> bool:
        """Whether the route is at its end, with a collectible still wanted."""
        story = self._play.story
        wanted = (item.id for item in story.script.items.values() if self._everything and item.category)
        return not steps and not all(map(story.has_found, wanted))

    def knows(self, pending: Pending) -> bool:
        """Whether a route can begin with the answer to this. It can for any follow-up."""
        if self._play.story.scripts.is_asking:
            return True
        return StoryCounter(PENDING, pending.event, pending.pair) in self._model.conversations.answers

    def lost(self, goal: str, reason: Reason = "no_route") -> Stuck:
        world = self._play.world
        where = (world.level.id, (world.hero.body.x, world.hero.body.y)) if world else (None, None)
        return Stuck(goal, reason, *where)

    def is_errand(self, step: RouteStep) -> bool:
        """Whether it is clearing a level, or fetching a pickup there."""
        if step.kind == "take" and step.level and step.thing:
            return _is_taken_by_hand(self._play.layouts[step.level].things_by_id[step.thing])
        return step.kind == "clear"

    def next_errand(self) -> list[RouteStep]:
        """Remove the steps at the head that can be done in any order: takes and a clear, in one level."""
        steps = self._errand = [self.steps.popleft()]
        while not self.bearings and self.steps and self._is_free(steps[0]) and self._is_free(self.steps[0]):
            steps.append(self.steps.popleft())
        return steps

    def is_harmless(self, thing: Thing) -> bool:
        """Whether it is a pickup, and nothing in the story can be lost by taking it unasked."""
        gains = {change.counter[:2] for use in thing.uses for change in use.changes}
        gains |= {("found", name) for kind, name in gains if kind == "item"}
        return _is_taken_by_hand(thing) and gains.isdisjoint(self._feared)

    def items_needed(self) -> set[str]:
        """Those that the rest of the route hands over, or has to hold."""
        return {item for item, left in self._last_needed.items() if left <= len(self.steps)}

    def _items_for(self, step: RouteStep) -> set[str]:
        game, needs = self._play.game, list[Formula]()
        if step.event and game.script.events[step.event].script:
            return self._items_read
        if step.event:
            event = game.script.events[step.event]
            choice = event.options[step.choice]
            needs += [event.prerequisites.formula, choice.prerequisites.formula, *choice.effects.costs]
        elif step.kind == "enter" and step.level:
            needs.append(travel.entry_condition(game, step.level).formula)
        elif step.level and step.thing:
            needs += [use.needs for use in game.layouts[step.level].things_by_id[step.thing].uses]
        spent = {step.item} if step.kind in ("drink", "sell") and step.item else set()
        return spent | {name for need in needs for kind, name, _ in counters_in(need) if kind == "item"}

    def _is_free(self, step: RouteStep) -> bool:
        if not self.is_errand(step) or step.level is None:
            return False
        need = (self.foreseen | self.needs).get((step.level, step.thing or WHOLE_LEVEL))
        is_conditional = step.thing in self._play.layouts[step.level].conditions
        return not is_conditional and (need is None or self._play.story.holds(need))


def _has_rooms_or_doors(game: Game) -> bool:
    """Whether finding the way takes more than the world map, and each level's ground as it happens to be."""
    things = (thing for layout in game.layouts.values() for thing in layout.things)
    opens = (t.block and (t.uses or t.on_when is not None) for t in things)
    ways = (use.travels for layout in game.layouts.values() for _, use in layout.uses() if use.travels)
    return travel.is_walked(game) or any(opens) or any(way.on_foot or way.entrance for way in ways)


def _is_taken_by_hand(thing: Thing) -> bool:
    return is_pickup(thing) and thing.uses[0].how == "interact"


def _describe(step: RouteStep) -> str:
    subject = step.event or step.item or step.level
    return f'the step "{step.kind} {subject}"' if subject else f'the step "{step.kind}"'
