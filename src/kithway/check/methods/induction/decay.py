"""The arithmetic of raising an affinity faster than decay takes it away."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from kithway.check.model.counters import COMPUTED
from kithway.check.model.formulas import facts_in, holds_on, is_date, replacing
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import MAX_AFFINITY, StoryCounter
from kithway.logic.formulas import FALSE, Fact, Formula
from kithway.relationships.calendar import DAY
from kithway.story import Event


def with_margin(model: StoryModel, affinity: Fact, move: Move) -> Fact:
    """A higher affinity, which leaves enough after the longest wait for the move's date and cooldown."""
    return Fact(affinity.counter, affinity.least + _lost_in(model, _longest_wait(model, move)))


def loss_before(model: StoryModel, move: Move, chat: Move) -> int:
    """The most that an affinity fades before a move can be made, if the player keeps up a chat meanwhile.

    The chat is the opening of a conversation that outruns decay. Keeping it up may not be possible.
    """
    days = _longest_wait(model, move)
    assert chat.event
    shares_cooldown = (
        move.event and move.pair and chat.event in model.script.sharing_cooldown(move.event, move.pair)
    )
    if not (_dates(model, chat) or shares_cooldown):
        days = min(days, max(0, _cooldown_days(model, chat.event) - 1))
    return _lost_in(model, days)


def rounds_meanwhile(model: StoryModel, move: Move, gain: Move, chat: Move, counter: StoryCounter) -> int:
    """At most how often the chat is had while it is kept up."""
    assert chat.event
    days, cooldown = _longest_wait(model, move), _cooldown_days(model, chat.event)
    return (
        ceil(days / cooldown) if cooldown else days * max(1, ceil(_lost_in(model, 1) / gain.deltas[counter]))
    )


def _longest_wait(model: StoryModel, move: Move) -> int:
    if move.automatic:
        return 0
    days = 1 + (model.year if _dates(model, move) else 0)
    if move.event and move.pair and move.event.repeatable:
        days += max(_cooldown_days(model, e) for e in model.script.sharing_cooldown(move.event, move.pair))
    return days


def rounds_needed(model: StoryModel, affinity: Fact, gain: Move, opening: Move) -> int | None:
    """How often a conversation must be had to reach an affinity from 0, if it is had as often as it can be.

    `opening` begins the conversation, and `gain` is its choice that gives the points. None means never.
    """
    # Only an event of this very pair puts its decay off.
    if opening.event is None or gain.pair != affinity.counter.who or affinity.least > MAX_AFFINITY:
        return None
    points = gain.deltas[affinity.counter]
    if points >= affinity.least:
        return 1
    gaps = _gaps(model, _cooldown_days(model, opening.event), _dates(model, opening))
    net = sum(points - _lost_in(model, gap) for gap in gaps)
    return 1 + len(gaps) * ceil((affinity.least - points) / net) if net > 0 else None


def outlasting(model: StoryModel, formula: Formula, path: Sequence[Move], times: int) -> Formula:
    """What must hold now, for the formula still to hold after a conversation has been had so many times."""
    moves = model.with_rewards(path)

    def beforehand(fact: Fact) -> Formula:
        harmful = [move for move in moves if move.harms(fact)]
        if fact.counter.kind == COMPUTED or (fact.positive and model.fades(fact.counter)):
            return FALSE
        if not harmful:
            return fact
        if not fact.positive or any(fact.counter not in move.deltas for move in harmful):
            return FALSE
        least = fact.least - sum(move.deltas[fact.counter] for move in harmful) * times
        return FALSE if least > model.range_of(fact.counter).most else Fact(fact.counter, least)

    return replacing(formula, beforehand)


def _gaps(model: StoryModel, cooldown: int, dates: Sequence[Fact]) -> list[int]:
    """The days from each time that an event is done to the next, over one whole cycle."""
    if not dates:
        return [cooldown]
    days: list[int] = []
    for day in range(model.year):
        is_open = all(holds_on(fact, day) for fact in dates)
        if is_open and (not days or days[-1] + cooldown <= day <= days[0] + model.year - cooldown):
            days.append(day)
    if not days or cooldown > model.year:
        return []
    return [later - day for day, later in pairwise([*days, days[0] + model.year])] if cooldown else [0]


def _dates(model: StoryModel, move: Move) -> list[Fact]:
    return [fact for fact in facts_in(model.needs[move]) if is_date(fact)]


def _cooldown_days(model: StoryModel, event: Event) -> int:
    return ceil(model.script.ready_at(event, 0) / DAY)


def _lost_in(model: StoryModel, days: int) -> int:
    assert model.decay
    return max(0, days - model.decay.grace_days) * model.decay.points_per_day
