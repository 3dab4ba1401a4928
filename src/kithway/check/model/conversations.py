"""How the choices of follow-ups lead to one another.

A conversation begins with an opening, which is a choice of an ordinary event. That choice may lead to a
follow-up, which the player must answer before doing anything else, and the answer may lead to another.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import inf

from kithway.check.model.formulas import always_holds, granting
from kithway.check.model.moves import Move
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, any_of


class Conversations:
    def __init__(self, moves: Iterable[Move]) -> None:
        self.answers: dict[StoryCounter, list[Move]] = {}
        """The choices of each follow-up."""
        self.leading_to: dict[StoryCounter, list[Move]] = defaultdict(list)
        """The choices that lead to each follow-up."""
        for move in moves:
            if move.within:
                self.answers.setdefault(move.within, []).append(move)
            if move.then:
                self.leading_to[move.then].append(move)
        endings = (move for moves in self.answers.values() for move in moves if not move.then)
        safe = self.steering_to(endings)[1]
        self.risky = [pending for pending in self.answers if pending not in safe]
        """The follow-ups that perhaps hold the player for ever. Emptied if `endless` proves not."""

    def steering_to(
        self, targets: Iterable[Move], granted: Callable[[Fact], bool] = lambda fact: False
    ) -> tuple[list[Move], set[StoryCounter]]:
        """The choices after which a player can always go on to make one of the targets, and the follow-ups
        from which they can. Which way they go may depend on the counters, so long as one is always open."""
        moves, follow_ups = list(targets), set[StoryCounter]()
        guards: dict[StoryCounter, list[Formula]] = defaultdict(list)
        untested: dict[StoryCounter, None] = {}
        for number, move in enumerate(moves, start=1):
            if move.within and move.within not in follow_ups:
                guards[move.within].append(granting(own_guard(move), granted))
                untested[move.within] = None
            # The test is slow for hundreds of choices, so it waits until no more of them are known.
            while untested and number == len(moves):
                follow_up, _ = untested.popitem()
                if always_holds(any_of(guards[follow_up])):
                    follow_ups.add(follow_up)
                    moves += self.leading_to[follow_up]
        return moves, follow_ups

    @cached_property
    def ways_out(self) -> dict[StoryCounter, Move]:
        """For each follow-up that choices with no condition lead out of, the one that does so soonest."""
        ways: dict[StoryCounter, Move] = {}
        free = {m: None for pending, moves in self.answers.items() for m in moves if m.guard == Fact(pending)}
        nearest = [move for move in free if move.then is None]
        for move in nearest:
            if move.within and move.within not in ways:
                ways[move.within] = move
                nearest += [earlier for earlier in self.leading_to[move.within] if earlier in free]
        return ways

    def times(self, move: Move) -> float:
        """At most how often one play can make this move or its alternatives."""
        return self._visits.get(move.within, inf) if move.within else 1 if move.once else inf

    @cached_property
    def _visits(self) -> dict[StoryCounter, float]:
        """At most how often each follow-up comes up. Those in a loop, or after one, are left out."""
        visits: dict[StoryCounter, float] = {}
        waiting = {name: {m.within for m in self.leading_to[name] if m.within} for name in self.answers}
        ready = [name for name, earlier in waiting.items() if not earlier]
        for name in ready:
            sources = {source_of(move): move for move in self.leading_to[name]}.values()
            visits[name] = sum(visits[m.within] if m.within else 1 if m.once else inf for m in sources)
            for later in dict.fromkeys(move.then for move in self.answers[name] if move.then):
                waiting[later].discard(name)
                ready += [] if waiting[later] else [later]
        return visits

    def paths_through(self, move: Move) -> Iterator[list[Move]]:
        """Whole conversations that include the move, one for each opening that can lead to it.

        A move that is no part of a conversation is a path by itself.
        """
        ending: list[Move] = []
        last = move
        while last.then in self.ways_out:
            last = self.ways_out[last.then]
            ending.append(last)
        if last.then:
            return
        paths, seen = [[move, *ending]], set()
        for path in paths:
            within = path[0].within
            if within is None:
                yield path
            elif within not in seen:
                seen.add(within)
                paths += [[earlier, *path] for earlier in self.leading_to[within]]

    def free_paths_through(self, move: Move) -> Iterator[list[Move]]:
        """Those of `paths_through` in which no follow-up's choice has a condition."""
        paths = self.paths_through(move)
        return (
            path
            for path in paths
            if all(step.within and step.guard == Fact(step.within) for step in path[1:])
        )


def source_of(move: Move) -> object:
    """What the alternatives to a move have in common. Each time, a player makes only one of them."""
    return move.once or move.within or move


def own_guard(answer: Move) -> Formula:
    """What a choice of a follow-up needs, beyond that follow-up's being the one to answer."""
    return granting(answer.guard, lambda fact: fact.counter == answer.within)
