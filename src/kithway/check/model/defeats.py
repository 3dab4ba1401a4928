"""Tells whether it matters just when a counted monster is defeated, which the moves know only roughly."""

from math import inf

from kithway.check.model.formulas import facts_in, required
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact


def defeat_can_harm(model: StoryModel, count: StoryCounter) -> bool:
    """Whether something can be lost by the count's rising, or by what that makes happen by itself."""
    if _shuts_something(model, count):
        return True
    for first in (move for move in model.readers.get(count, ()) if move.automatic):
        asked = (
            f.least if f.counter == count else inf for f in facts_in(first.guard) if count in _read(model, f)
        )
        enough, set_off = max(asked), [first]
        for move in set_off:
            if _waits_for_a_report(model, move, count, enough):
                continue
            for counter, up in move.directions:
                if _shuts_something(model, counter, move) if up else model.is_read(counter):
                    return True
                set_off += [m for m in model.readers.get(counter, ()) if m.automatic and m not in set_off]
    return False


def _read(model: StoryModel, fact: Fact) -> list[StoryCounter]:
    return [counter for counter, _ in model.wants(fact)]


def _waits_for_a_report(model: StoryModel, move: Move, count: StoryCounter, enough: float) -> bool:
    """It needs a deed of the player's that itself needs the defeats. So no defeat is what sets it off."""

    def comes_after(deed: Move) -> bool:
        asked = (fact for fact in required(deed.guard) if fact.counter == count and fact.positive)
        return not deed.automatic and any(fact.least >= enough for fact in asked)

    deeds = (fact for fact in required(move.guard) if fact.positive and fact.counter.kind in ("done", "flag"))
    return any(all(map(comes_after, model.writers.get(fact.counter, ()))) for fact in deeds)


def _shuts_something(model: StoryModel, counter: StoryCounter, cause: Move | None = None) -> bool:
    """Whether the counter's rising can shut a move that is still to be made."""
    readers, before = model.readers.get(counter, ()), required(cause.guard) if cause else []
    asked = [fact for move in readers for fact in facts_in(move.guard) if counter in _read(model, fact)]
    most_wanted = max((f.least if f.counter == counter else inf for f in asked if f.positive), default=0)

    def is_shut(move: Move) -> bool:
        if move.once == counter or (counter, False) not in set(model.wants(move.guard)):
            return False
        if move.event and move.once and Fact(done := StoryCounter("done", move.event.id)) in before:
            return any(other.once != move.once for other in model.writers[done])
        if move.kind in ("buy", "sell") and move.raises(counter):
            # A deal needs room in the bag or the purse. One that is too full holds enough for anything.
            room = model.range_of(counter).most - move.shifts[counter].delta + 1
            bars = {f for f in facts_in(move.guard) if (counter, False) in model.wants(f)}
            return bars != {Fact(counter, room, False)} or most_wanted > room
        return True

    return any(map(is_shut, readers)) or (counter in model.needed_low and counter in model.read_by_maps)
