"""The finding for one goal, from what the explorers have decided about it."""

from collections.abc import Mapping

from kithway.check.budget import Budget
from kithway.check.explaining.reasons import Reasons
from kithway.check.explaining.shorten import after, shorten, steps_of
from kithway.check.explorer import Explorer, Loss
from kithway.check.goals import StoryGoal, place_of
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.position import Position, Turn
from kithway.check.model.steps import RouteStep
from kithway.content import Game
from kithway.findings import Finding

_NEVER = {
    "unreachable_event": "no play reaches",
    "unreachable_level": "no play unlocks",
    "unobtainable_item": "no play finds",
}


def answer_for(
    game: Game, goal: StoryGoal, explorers: Mapping[str | None, Explorer], tidying: Budget
) -> Finding | str | None:
    """A finding, a question that is still open, or None if all is well."""
    reachable = [explorer.reachable.get(goal.fact) for explorer in explorers.values()]
    if not any(reachable):
        if None in reachable:
            return f"whether any play reaches {goal.name}"
        if goal.if_unreachable is None:
            return None
        why = Reasons(next(iter(explorers.values())).bound).why_not(goal.fact)
        message = f"{_NEVER[goal.if_unreachable]} {goal.name}: {why}"
        return Finding(goal.if_unreachable, "error", goal.subject, goal.place, message)
    if goal.if_losable is None:
        return None
    for role, explorer in explorers.items():
        # With one role it can be had and with this one it cannot: choosing the role loses it.
        by_role = Loss([], lambda here: True) if explorer.reachable.get(goal.fact) is False else None
        if loss := by_role or explorer.losses.get(goal.fact):
            turns = loss.turns if tidying.is_spent else shorten(explorer.start, loss.turns, loss.is_lost)
            return _loss_finding(game, goal, role, explorer.start, turns)
    if all(goal.fact in explorer.losses for explorer in explorers.values()):
        return None
    return f"whether a player can lose the way to {goal.name}"


def _loss_finding(
    game: Game, goal: StoryGoal, role: str | None, start: Position, turns: list[Turn]
) -> Finding:
    assert goal.if_losable
    steps = ([RouteStep("role", role=role)] if role else []) + steps_of(start, turns)
    last, place = steps[-1], goal.place
    if last.event:
        event = game.script.events[last.event]
        place = place_of(game, event, "choices", last.choice)
        cause = f'choice {last.choice} of "{event.id}"' if len(event.choices) > 1 else f'"{event.id}"'
    else:
        what = last.role or last.item or last.level
        cause = _CAUSES[last.kind].replace("{}", str(what if last.kind != "wait" else last.days))
    why = Reasons(Relaxation(after(start, turns))).why_not(goal.fact)
    is_dead_end = goal.if_losable == "dead_end"
    outcome = "no ending can be reached" if is_dead_end else f"{goal.name} is lost for good"
    route = tuple(step.as_json() for step in steps)
    message = f"in some plays, after {cause}, {outcome}: {why}"
    return Finding(
        goal.if_losable, "error" if is_dead_end else "warning", goal.subject, place, message, route
    )


_CAUSES = {
    "role": 'choosing the role "{}"',
    "wait": "waiting {} day(s)",
    "enter": 'entering "{}"',
    "leave": 'leaving "{}"',
    "clear": 'clearing "{}"',
    "take": 'taking "{}"',
    "hunt": 'picking up "{}"',
    "drink": 'drinking "{}"',
}
