"""Finds the counters that a player can fill to the top whenever they like, at no cost but time.

Money is one, if an odd job pays every day. So is anything that money buys. A test that such a counter is high
enough can be taken as true, which often takes the whole economy out of a goal's cone of influence.
"""

from collections.abc import Callable, Sequence

from kithway.check.methods.induction.decay import rounds_needed
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import PENDING, ZONE, pair_of, reached
from kithway.check.model.formulas import facts_in, is_true, on_day
from kithway.check.model.moves import Move
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, Fact
from kithway.stages import Stage


def renewable_counters(
    relaxation: Relaxation, is_sure: Callable[[Fact], bool]
) -> dict[StoryCounter, Sequence[Move]]:
    """Each with the conversation, or the one move, that fills it. That may spend those listed before it."""
    return _Finder(relaxation, is_sure).find()


class _Finder:
    def __init__(self, relaxation: Relaxation, is_sure: Callable[[Fact], bool]) -> None:
        self._model, self._possible, self._is_sure = relaxation.model, relaxation.moves, is_sure
        self._found: dict[StoryCounter, Sequence[Move]] = {}

    def find(self) -> dict[StoryCounter, Sequence[Move]]:
        model = self._model
        counted = (
            c for c in list(model.writers) if c.kind in ("item", "variable", "affinity") and model.is_read(c)
        )
        waiting = [counter for counter in counted if self._can_be_granted(counter)]
        size = -1
        while size < len(self._found):
            size = len(self._found)
            for counter in (counter for counter in waiting if counter not in self._found):
                gains = (
                    move
                    for move in model.writers[counter]
                    if move.deltas.get(counter, 0) > 0 and not move.once
                )
                ways = (
                    (gain, path) for gain in gains for path in model.conversations.free_paths_through(gain)
                )
                if path := next((path for gain, path in ways if self._fills(counter, gain, path)), None):
                    self._found[counter] = path
        return self._found

    def _with_stages(self, counter: StoryCounter) -> list[StoryCounter]:
        if counter.kind not in ("affinity", "milestone"):
            return [counter]
        return [counter, *(reached(pair_of(counter), stage) for stage in Stage if stage)]

    def _more_is_harmless(self, counter: StoryCounter) -> bool:
        """Nothing needs it low, and nothing but a promotion is set off by it."""
        model = self._model
        return not any(
            each in model.needed_low
            or any(m.automatic and m.kind != "promotion" for m in model.readers.get(each, ()))
            for each in self._with_stages(counter)
        )

    def _can_be_granted(self, counter: StoryCounter) -> bool:
        """It is asked for only where the hero could have gone away to fill it first."""
        model, counters = self._model, self._with_stages(counter)
        if not self._more_is_harmless(counter) or not model.read_by_maps.isdisjoint(counters):
            return False
        if any(counter in test.counters for test in model.computed.values()):
            return False
        if model.fades(counter) and not all(move.automatic for move in model.readers[counter]):
            return False
        readers = (move for each in counters for move in model.readers.get(each, ()))
        return all(
            not move.within and move.level in model.stable and not _is_cut_off(move) for move in readers
        )

    def _fills(self, counter: StoryCounter, gain: Move, path: Sequence[Move]) -> bool:
        model, opening = self._model, path[0]
        if opening.once or opening.automatic or not all(m.certain and m in self._possible for m in path):
            return False
        if opening.level not in model.stable or (
            opening.level and model.clearing_matters(opening.level) and model.is_empty(opening.level) != FALSE
        ):
            return False
        # An affinity that fades must be raised without a break, so there is no time to refill anything else.
        fades = model.fades(counter)
        if fades and not rounds_needed(model, Fact(counter, model.range_of(counter).most), gain, opening):
            return False

        def holds(fact: Fact) -> bool:
            is_refilled = fact.positive and fact.counter in self._found and not fades
            return self._is_sure(fact) or (is_refilled and fact.least <= model.range_of(fact.counter).most)

        needs = model.needs[opening]
        if not any(is_true(on_day(needs, day), holds) for day in model.dates([needs])):
            return False
        return all(
            self._more_is_harmless(other) or other.kind == PENDING
            if up
            else other in self._found or not model.is_read(other)
            for move in path
            for other, up in move.directions
            if other.kind != ZONE
        )


def _is_cut_off(move: Move) -> bool:
    """It is in a part of the ground that the hero may not be able to leave and come back to."""
    return any(fact.counter.kind == ZONE for fact in facts_in(move.guard))
