"""Finds how a hero gets out of a place by doing only what can do no harm, such as pulling a lever there.

A drop with a lever and a gate at its foot is the commonest shape in a world of rooms. With this, such a
place needs no zone of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple

from kithway.check.model.formulas import facts_in, granting, is_true
from kithway.check.model.moves import Move
from kithway.check.model.story_model import StoryModel
from kithway.check.terrain.network import Network, Way
from kithway.check.terrain.options import Option
from kithway.ground.atlas import Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, all_of

MOST_STATES = 300
"""A way out that takes a longer search is left to the checker's other methods."""


class Help(NamedTuple):
    """A harmless move. While its needs hold, either it can be made or its gains are had already."""

    move: Move
    way: Way
    needs: Formula
    gains: Option


class Rescues:
    def __init__(self, model: StoryModel, network: Network, given: Option) -> None:
        """`given` holds before the hero can take a step, such as the opening scene's having been played."""
        self._model, self._given = model, given
        beds = (bed for beds in model.beds.values() for bed in beds)
        self._wanted = {way for formula in (*network.formulas(), *beds) for way in model.wants(formula)}
        self._helps: dict[Region, list[Help]] = defaultdict(list)
        helps = list(self._every_help(network))
        useful = {counter for counter, up in self._wanted if up}
        useful |= {f.counter for help in helps if _gives(help, useful) for f in facts_in(help.needs)}
        for help in (help for help in helps if _gives(help, useful)):
            self._helps[help.way.start].append(help)

    def find(
        self,
        start: Region,
        known: Option,
        safe: Container[Region],
        ways: Callable[[Region, Option], Iterable[Region]],
    ) -> list[Help] | None:
        """What to do, in order, to get to a safe region. `ways` gives the regions one sure step on."""
        plans: dict[tuple[Region, Option], list[Help]] = {(start, known | self._given): []}
        queue = list(plans) if self._helps else []
        for region, facts in queue:
            plan = plans[region, facts]
            if region in safe:
                return plan
            ready = (h for h in self._helps.get(region, ()) if not h.gains <= facts)
            if help := next((h for h in ready if is_true(h.needs, facts.__contains__)), None):
                onwards = {(region, facts | help.gains): [*plan, help]}
            else:
                onwards = {(end, facts): plan for end in ways(region, facts)}
            fresh = {state: longer for state, longer in onwards.items() if state not in plans}
            plans |= fresh
            queue += fresh if len(plans) <= MOST_STATES else ()
        return None

    def _every_help(self, network: Network) -> Iterator[Help]:
        model = self._model
        for move in model.moves:
            is_plain = move.kind == "take" or (move.kind == "talk" and not (move.then or move.within))
            if not (is_plain and move.certain and move.level and move.thing and not model.has_timer(move)):
                continue
            spent = {f.counter for f in facts_in(move.guard) if not f.positive and move.raises(f.counter)}
            gains = frozenset(self._gains(move, spent))
            if gains and self._is_harmless(move, set()):
                needs = granting(move.guard, {Fact(counter, 1, False) for counter in spent}.__contains__)
                for way in network.access.get((move.level, move.thing), ()):
                    if way.is_sure and way.start is way.end:
                        yield Help(move, way, all_of([needs, way.needs]), gains)

    def _gains(self, move: Move, spent: Iterable[StoryCounter]) -> Iterator[Fact]:
        """The lasting facts that it gives, and that hold anyway if it is no longer open."""
        writers = self._model.writers
        for fact in (Fact(counter) for counter in move.shifts):
            others = (other for counter in spent if counter != fact.counter for other in writers[counter])
            if all(each.ensures(fact) for each in (move, *others)) and self._model.stays_true(fact):
                yield fact

    def _is_harmless(self, move: Move, seen: set[Move]) -> bool:
        """It takes nothing, shuts only moves that do the same, and sets off nothing that does."""
        model = self._model
        seen.add(move)
        for counter, up in move.directions:
            if not up or (counter, False) in self._wanted:
                return False
            if any(shut.shifts != move.shifts for shut in model.wanted_by.get((counter, False), ())):
                return False
            set_off = (m for m in model.readers.get(counter, ()) if m.automatic and m not in seen)
            if not all(self._is_harmless(each, seen) for each in set_off):
                return False
        return True


def _gives(help: Help, counters: Container[StoryCounter]) -> bool:
    return any(fact.counter in counters for fact in help.gains)
