"""What stands between a relaxation and the facts that it does not allow.

A fact is blocked by the moves that could bring it about, and each of those by the facts that it lacks.
Following that down ends at a fact that nothing brings about, or at a circle.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.formulas import facts_in, is_true
from kithway.check.model.moves import Move
from kithway.logic.formulas import FALSE, All, Fact, Formula

Node = Fact | Move


class Obstacles:
    def __init__(self, relaxation: Relaxation) -> None:
        self.relaxation, self._model = relaxation, relaxation.model
        self.below: Callable[[Node], list[Node]] = cache(self._below)
        """What blocks a fact or a move."""

    def sources(self, fact: Fact) -> list[Move]:
        """Every move that can bring a fact nearer, whether it can be made or not."""
        writers = self._model.writers
        ways = self._model.wants(fact)
        return list(dict.fromkeys(m for way in ways for m in writers.get(way[0], ()) if way in m.directions))

    def is_spent(self, move: Move) -> bool:
        return move.once is not None and bool(self.relaxation.start.value(move.once))

    def unmet(self, move: Move) -> list[Formula]:
        """Those of a move's needs that cannot hold. Each is a fact, or a choice between several."""
        needs = self._model.needs[move]
        parts = needs.parts if isinstance(needs, All) else (needs,)
        return [part for part in parts if not is_true(part, self.relaxation.allows)]

    def is_a_fault(self, node: Node) -> bool:
        """Nothing gives this fact, or this move can never be open, whatever else could be had."""
        if isinstance(node, Move):
            return self._model.needs[node] == FALSE
        return not self.sources(node)

    def reach(self, tops: Iterable[Node]) -> dict[Node, Node | None]:
        """All that lies below some nodes, nearest first, each with the one above it."""
        above: dict[Node, Node | None] = dict.fromkeys(tops)
        queue = list(above)
        for node in queue:
            fresh = [lower for lower in self.below(node) if lower not in above]
            above |= dict.fromkeys(fresh, node)
            queue += fresh
        return above

    def bottom(self, top: Node) -> list[Node]:
        """A circle below a node that nothing further down blocks. It may be a single node."""
        while True:
            lower = list(self.reach([top]))
            blocked: dict[Node, list[Node]] = {node: [] for node in lower}
            for node in lower:
                for each in self.below(node):
                    blocked[each].append(node)
            circle = dict.fromkeys(_spread(top, blocked.__getitem__))
            if len(circle) == len(lower):
                return lower
            top = next(node for node in reversed(lower) if node not in circle)

    def _below(self, node: Node) -> list[Node]:
        if isinstance(node, Move):
            lacking = (fact for part in self.unmet(node) for fact in facts_in(part))
            return [fact for fact in dict.fromkeys(lacking) if not self.relaxation.allows(fact)]
        blocked = (move for move in self.sources(node) if move not in self.relaxation.moves)
        return [move for move in blocked if not self.is_spent(move)]


def _spread(start: Node, onwards: Callable[[Node], list[Node]]) -> Iterator[Node]:
    queue, seen = [start], {start}
    for node in queue:
        yield node
        fresh = [each for each in dict.fromkeys(onwards(node)) if each not in seen]
        seen.update(fresh)
        queue += fresh
