"""Conditions that can never hold, whatever the player does. Each one reported is certain."""

from collections.abc import Iterator, Sequence
from itertools import product

from kithway.check.lint.survey import Mention, find_all, warning
from kithway.content import Game
from kithway.findings import Finding
from kithway.logic.conditions import PAIRED, Condition
from kithway.logic.counters import RANGES, YES_OR_NO, StoryCounter
from kithway.logic.formulas import All, AnyOf, Fact, Formula, all_of, any_of, leaves_of
from kithway.stages import Stage


def lint_conditions(game: Game) -> Iterator[Finding]:
    for condition, mention in find_all(game, Condition):
        around = _around(game, mention)
        if around and _why_never(game, around):
            continue  # The event's own warning covers its choices.
        if reason := _no_pair(condition, mention) or _why_never(game, [*around, condition]):
            yield warning("contradiction", mention.id, mention.place(), f"this can never hold: {reason}")


def _around(game: Game, mention: Mention) -> list[Condition]:
    """What held already, for a choice to be offered."""
    is_choice = mention.kind == "event" and len(mention.path) == 3 and mention.path[0] == "choices"
    return [game.script.events[mention.id].prerequisites] if is_choice else []


def _no_pair(condition: Condition, mention: Mention) -> str | None:
    for term, formula in condition.terms.items() if mention.kind in ("level", "object") else ():
        if PAIRED in leaves_of(formula):
            advice = "use stages: {character: STAGE}"
            return f"{term} is about the pair in a talk, and here there is none; {advice}"
    return None


def _why_never(game: Game, together: Sequence[Condition]) -> str | None:
    if not _impossible(game, all_of(condition.formula for condition in together)):
        return None
    # It cannot hold. Add its parts one by one, to find the simplest that is to blame.
    terms = all_of(formula for condition in together for formula in condition.terms.values())
    if reason := _impossible(game, terms):
        return reason
    for options in (condition.any_of for condition in together if condition.any_of):
        if reason := _impossible(game, all_of([terms, any_of(option.formula for option in options)])):
            return f"every alternative of any_of fails, the first because {reason}"
    return 'what is under "not" always holds when the rest does'


def _impossible(game: Game, formula: Formula, given: Sequence[Fact] = ()) -> str | None:
    """Why the formula cannot hold together with the given facts, where that is plain to see."""
    parts = formula.parts if isinstance(formula, All) else (formula,)
    own = [part for part in parts if isinstance(part, Fact)]
    facts = [*given, *own]
    reasons = [
        *(_out_of_range(game, fact) for fact in own),
        *(_clash(one, other) for one, other in product(facts, repeat=2)),
    ]
    # One list of alternatives at a time: trying them in combination would multiply them out.
    for part in parts:
        if isinstance(part, AnyOf) and all(each := [_impossible(game, p, facts) for p in part.parts]):
            reasons.append(each[0] if each else "it is false, whatever the player has done")
    return next(filter(None, reasons), None)


def _out_of_range(game: Game, fact: Fact) -> str | None:
    script, counter = game.script, fact.counter
    least, most, _ = script.range_of(counter)
    length = script.calendar.days_per_season
    if not fact.positive:
        return f"{_named(counter)} is never below {least}" if fact.least <= least else None
    if counter.who == script.hero and fact.least > 0:
        return "stages says how close the hero is to others; it cannot name the hero"
    if counter.kind == "day_of_season" and int(counter.name) > length:
        return f"a season has {length} days, so there is no day {counter.name}"
    return f"{_named(counter)} is never above {most}" if fact.least > most else None


def _clash(one: Fact, other: Fact) -> str | None:
    """Whether `one`, a lower bound, rules out `other`."""
    kind, name, who = one.counter
    if not one.positive or kind != other.counter.kind:
        return None
    if other.positive:
        first, second = name.removesuffix("_season"), other.counter.name.removesuffix("_season")
        if kind in ("season", "day_of_season") and first != second:
            day = "day " if kind == "day_of_season" else ""
            return f"it cannot be {day}{first} and {day}{second} at once"
        return None
    if one.counter != other.counter or one.least < other.least:
        return None
    if RANGES[kind] == YES_OR_NO:
        return f"{_named(one.counter)} is both required and forbidden"
    if kind == "stage" and who is None and Stage.STRANGER < other.least <= one.least <= Stage.SOULMATE:
        return f"required_stage {Stage(one.least).name} is above max_stage {Stage(other.least - 1).name}"
    return f"{_named(one.counter)} cannot be at least {one.least} and also below {other.least}"


def _named(counter: StoryCounter) -> str:
    kind, name, who = counter
    return f'the {kind} "{name}"' if name else f'the {kind} with "{who}"' if who else f"the {kind}"
