"""Conditions that can never hold, whatever the player does. Each one reported is certain."""

from collections.abc import Iterator
from itertools import product

from kithway.check.lint.survey import Mention, find_all, warning
from kithway.content import Game
from kithway.findings import Finding
from kithway.logic.conditions import PAIR_TERMS, Condition

_LISTS = (
    "required_flags", "forbidden_flags", "required_milestones", "forbidden_milestones", "required_traits",
    "completed_collections", "cleared_levels",
)  # fmt: skip
_AT_LEAST = ("stages", "held_items", "done_events")
_UNDERSTOOD = {*_LISTS, *_AT_LEAST, "required_stage", "min_affinity", "meta"}


def lint_conditions(game: Game) -> Iterator[Finding]:
    for condition, spot in find_all(game, Condition):
        around = _around(game, spot)
        if around and _why_never(game, around):
            continue  # The event's own warning covers its choices.
        if reason := _no_pair(condition, spot) or _why_never(game, [*around, condition]):
            yield warning("contradiction", spot.id, spot.place(), f"this can never hold: {reason}")


def _around(game: Game, spot: Mention) -> list[Condition]:
    """What held already, for a choice to be offered."""
    is_choice = spot.kind == "event" and len(spot.path) == 3 and spot.path[0] == "choices"
    return [game.script.events[spot.id].prerequisites] if is_choice else []


def _no_pair(condition: Condition, spot: Mention) -> str | None:
    if spot.kind not in ("level", "object"):
        return None
    term = next((term for term in PAIR_TERMS if getattr(condition, term) not in (None, ())), None)
    return (
        term
        and f"{term} is about the pair in a talk, and here there is none; use stages: {{character: STAGE}}"
    )


def _why_never(game: Game, together: list[Condition]) -> str | None:
    for one, other in product(together, repeat=2):
        if reason := _clash(one, other):
            return reason
    for condition in together:
        if condition.stages.get(game.script.hero):
            return "stages says how close the hero is to others; it cannot name the hero"
        length = game.script.calendar.days_per_season
        if condition.days and min(condition.days) > length:
            return f"a season has {length} days, so there is no day {min(condition.days)}"
        if condition.not_ and _follows(condition.not_, together):
            return 'what is under "not" always holds when the rest does'
    # One list of alternatives at a time: trying them in combination would multiply them out.
    plain = [condition.model_copy(update={"any_of": ()}) for condition in together if condition.any_of]
    plain += [condition for condition in together if not condition.any_of]
    for options in (condition.any_of for condition in together if condition.any_of):
        if all(reasons := [_why_never(game, [*plain, option]) for option in options]):
            return f"every alternative of any_of fails, the first because {reasons[0]}"
    return None


def _clash(one: Condition, other: Condition) -> str | None:
    for kind in ("flag", "milestone"):
        for name in getattr(one, f"required_{kind}s"):
            if name in getattr(other, f"forbidden_{kind}s"):
                return f'the {kind} "{name}" is both required and forbidden'
    if one.required_stage and other.max_stage is not None and one.required_stage > other.max_stage:
        return f"required_stage {one.required_stage.name} is above max_stage {other.max_stage.name}"
    seasons = [{name.removesuffix("_season") for name in each.time_constraint} for each in (one, other)]
    if all(seasons) and not seasons[0] & seasons[1]:
        return f"it cannot be {min(seasons[0])} and {min(seasons[1])} at once"
    if one.days and other.days and not set(one.days) & set(other.days):
        return f"it cannot be day {one.days[0]} and day {other.days[0]} at once"
    return None


def _follows(goal: Condition, given: list[Condition]) -> bool:
    """True only where it is plain from the terms themselves."""
    return (
        goal.model_fields_set <= _UNDERSTOOD
        and all(
            any(name in getattr(g, term) for g in given) for term in _LISTS for name in getattr(goal, term)
        )
        and all(
            any(getattr(g, term).get(name, 0) >= least for g in given)
            for term in _AT_LEAST
            for name, least in getattr(goal, term).items()
        )
        and _at_least(goal.required_stage, [g.required_stage for g in given])
        and _at_least(goal.min_affinity, [g.min_affinity for g in given])
    )


def _at_least(needed: int | None, known: list[int | None]) -> bool:
    return needed is None or any(value is not None and value >= needed for value in known)
