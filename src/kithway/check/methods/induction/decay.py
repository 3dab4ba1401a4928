"""The arithmetic of raising an affinity faster than decay takes it away."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from kithway.check.model.formulas import FALSE, Fact, Formula, facts_in, rewritten
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel, cap
from kithway.relationships.calendar import DAY
from kithway.story import Event


def with_margin(model: StoryModel, affinity: Fact, move: Move) -> Fact:
    """So high that, counted from an event of the pair, it outlasts any wait that the move may need."""
    if move.automatic:
        return affinity
    days = 1 + (model.year if _dates(model, move) else 0)
    if move.event and move.pair and move.event.repeatable:
        days += max(_cooldown_days(model, e) for e in model.script.sharing_cooldown(move.event, move.pair))
    return Fact(affinity.var, affinity.least + _lost_in(model, days))


def rounds_needed(model: StoryModel, affinity: Fact, gain: Move, opening: Move) -> int | None:
    """How often a conversation must be had to get there from 0, if it is had as often as it can be."""
    # Only an event of this pair puts its decay off.
    if opening.event is None or gain.pair != affinity.var[1] or affinity.least > cap(affinity.var):
        return None
    points = gain.deltas[affinity.var]
    if points >= affinity.least:
        return 1
    gaps = _gaps(model, _cooldown_days(model, opening.event), _dates(model, opening))
    net = sum(points - _lost_in(model, gap) for gap in gaps)
    return 1 + len(gaps) * ceil((affinity.least - points) / net) if net > 0 else None


def outlasting(model: StoryModel, formula: Formula, path: Sequence[Move], times: int) -> Formula:
    """What it takes for the formula to hold still, after waiting and having a conversation so many times."""

    def lasting(fact: Fact) -> Formula:
        changes = [move.deltas.get(fact.var, 0) for move in model.with_rewards(path)]
        if not fact.positive:
            return FALSE if max(changes) > 0 else fact
        least = fact.least - sum(min(0, change) for change in changes) * times
        return FALSE if model.fades(fact.var) or least > cap(fact.var) else Fact(fact.var, least)

    return rewritten(formula, lasting)


def _gaps(model: StoryModel, cooldown: int, dates: Sequence[Fact]) -> list[int]:
    """The days from each time that an event is done to the next, until they repeat."""
    if not dates:
        return [cooldown]
    days: list[int] = []
    for day in range(model.year):
        is_open = all((day in fact.var[1]) == fact.positive for fact in dates)
        if is_open and (not days or days[-1] + cooldown <= day <= days[0] + model.year - cooldown):
            days.append(day)
    if not days or cooldown > model.year:
        return []
    return [later - day for day, later in pairwise([*days, days[0] + model.year])] if cooldown else [0]


def _dates(model: StoryModel, move: Move) -> list[Fact]:
    return [fact for fact in facts_in(model.needs[move]) if fact.var[0] == "date"]


def _cooldown_days(model: StoryModel, event: Event) -> int:
    return ceil(model.script.ready_at(event, 0) / DAY)


def _lost_in(model: StoryModel, days: int) -> int:
    assert model.decay
    return max(0, days - model.decay.grace_days) * model.decay.points_per_day
