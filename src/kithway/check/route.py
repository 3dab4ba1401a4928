"""A way on from where a playthrough is, for the bot to follow."""

from collections.abc import Container, Sequence

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explaining.shorten import after, shorten, steps_of
from kithway.check.methods.cone import Cone
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.search import Search
from kithway.check.methods.tactics import towards
from kithway.check.model.counters import ENDED, TAKEN, cleared, taken
from kithway.check.model.formulas import facts_in
from kithway.check.model.levels import Needs
from kithway.check.model.position import Position, Turn
from kithway.check.model.steps import RouteStep
from kithway.check.model.story_model import StoryModel
from kithway.check.route_on_foot import RouteOnFoot
from kithway.check.scripts.exploring import rewritten_for_routes
from kithway.ground.bearings import Bearings
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact
from kithway.play import travel
from kithway.play.playthrough import Playthrough

ATTEMPTS = 16
MAX_NODES = 200_000


def find_route(
    play: Playthrough,
    everything: bool = False,
    *,
    needs: Needs | None = None,
    without: Container[tuple[str, int]] = (),
    seconds: float = 60,
    bearings: Bearings | None = None,
    ending: str | None = None,
    goal: Fact | None = None,
) -> list[RouteStep] | None:
    """The steps to an ending, or to this one. With `everything`, to as many finds and quests as it can.

    In a game with no ending they lead to every level being clear. None if it finds no way. With
    `bearings`, each step can be walked to from the last. Without, it knows nothing of the ground: `needs`
    adds a condition to a map object, by level and id, and `without` names those that cannot be reached.
    Custom code is taken to do nothing, so ask again after any runs. With a `goal`, the steps lead to that.
    """
    rewritten = rewritten_for_routes(play.game)
    model = StoryModel(rewritten.game, needs, without)
    days = {taken(entry.level, entry.thing): entry.day for entry in play.state.taken}
    start = Position(model, rewritten.state_for(play.story.state), play.story.level, days).copy()
    relaxation = Relaxation(start)
    wholes = (level for level in play.game.levels.values() if not level.part_of)
    goals = [Fact(cleared(level.id)) for level in wholes if travel.can_be_cleared(level)]
    if model.script.endings:
        goals = [Fact(StoryCounter("done", ending) if ending else ENDED)]
    if goal:
        goals = [goal] if goal.counter.kind == TAKEN else list(facts_in(model.lowering.guard(goal)))
    finds = [
        Fact(StoryCounter("found", item.id))
        for item in model.script.items.values()
        if everything and item.category
    ]
    if not all(map(relaxation.allows, goals)):
        return None
    finds += [Fact(quest.finished) for quest in model.script.quests.values() if everything]
    budget = Budget(seconds)

    def turns_to(relaxation: Relaxation, goals: list[Fact]) -> list[Turn] | None:
        allowed = list(filter(relaxation.allows, finds))
        if bearings is None:
            return _shortest(relaxation, goals, allowed, budget)
        walker = RouteOnFoot(relaxation, bearings, bearings.locate(play.world), budget)
        return _on_foot(relaxation, goals, allowed, budget, walker)

    try:
        turns = None
        if finds and play.game.presentation.final_endings:
            # Nothing can be found after a final ending, so the first route keeps away from the last scenes.
            last = play.game.script.last_scenes
            barred = {m for m in model.moves if m.event and m.event.id in last and not m.within}
            turns = turns_to(Relaxation(start, barred=barred), [])
        turns = turns or turns_to(relaxation, goals)
    except OutOfTime:
        return None
    under_way = play.story.pending.event if play.story.pending else None
    return None if turns is None else rewritten.real_steps(steps_of(start, turns), under_way)


def _shortest(
    relaxation: Relaxation, goals: list[Fact], finds: list[Fact], budget: Budget
) -> list[Turn] | None:
    start, turns = relaxation.start, _turns(relaxation, goals, finds, budget)
    if turns is None:
        return None
    won = list(filter(after(start, turns).has, goals + finds))
    return shorten(start, turns, lambda here: _rests_with(here, won), won)


def _on_foot(
    relaxation: Relaxation, goals: list[Fact], finds: list[Fact], budget: Budget, walker: RouteOnFoot
) -> list[Turn] | None:
    """The story's own route, if the ground allows it. Otherwise one with all the finds, or else with none."""
    finds = walker.within_reach(finds)
    turns = _shortest(relaxation, goals, finds, budget)
    if turns is None or walker.is_walkable(turns):
        return turns
    turns = walker.find(goals + finds, turns)
    if turns is None and finds:
        turns = walker.find(goals)
    return None if turns is None else turns + _way_out(after(relaxation.start, turns))


def _rests_with(here: Position, goals: Sequence[Fact]) -> bool:
    return all(map(here.has, goals)) and here.pending not in here.model.conversations.ways_out


def _turns(relaxation: Relaxation, goals: list[Fact], finds: list[Fact], budget: Budget) -> list[Turn] | None:
    if all(map(relaxation.start.has, goals + finds)):
        return _way_out(relaxation.start)
    best, most = None, -1
    for attempt in range(ATTEMPTS):
        playout = towards(relaxation, goals + finds, budget, attempt)
        found = sum(map(playout.here.has, finds))
        if all(map(playout.here.has, goals)) and found > most:
            best, most = playout.turns, found
        if most == len(finds):
            break
    if best is not None:
        return best
    turns: list[Turn] = []
    for goal in goals + finds:
        here = after(relaxation.start, turns)
        search = Search(Cone(Relaxation(here), goal), here)
        search.run(MAX_NODES, budget, until_goal=True)
        turns += [] if search.goal_node is None else search.turns_to(search.goal_node)
    here = after(relaxation.start, turns)
    return turns + _way_out(here) if all(map(here.has, goals)) else None


def _way_out(here: Position) -> list[Turn]:
    turns: list[Turn] = []
    pending = here.pending
    while pending and pending in here.model.conversations.ways_out:
        move = here.model.conversations.ways_out[pending]
        turns.append((0, move))
        pending = move.then
    return turns
