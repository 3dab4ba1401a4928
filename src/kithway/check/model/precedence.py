"""Events that come first: an opening scene, and a script that starts when someone is spoken to.

The checker otherwise leaves a player free to put an event off. For these, the moves that cannot be made until
the event is over get that as one more condition.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from kithway.check.model.moves import Move
from kithway.content import Game
from kithway.logic.formulas import TRUE, All, Formula, all_of, any_of
from kithway.story import Event


def always_comes_first(event: Event) -> bool:
    """Whether it is sure to be played, and only once, the first time that something starts it."""
    has_a_way = any(c.prerequisites.formula == TRUE and not c.effects.costs for c in event.options)
    is_plain = not (event.repeatable or event.where or any(choice.leave for choice in event.options))
    return is_plain and has_a_way and event.prerequisites.formula == TRUE


def others_that_start_by_themselves(game: Game) -> list[str]:
    """Those that no level starts, and that `Precedence` cannot account for."""
    events = game.script.events
    opening = [] if game.levels or not game.on_start else [events[game.on_start]]
    repeated = (event for event in events.values() if event.auto and event.commits and event.repeatable)
    return [event.id for event in (*opening, *repeated) if not always_comes_first(event)]


class Precedence:
    def __init__(self, game: Game) -> None:
        self._script, events = game.script, game.script.events

        def first(event: str | None) -> list[str]:
            return [event] if event and always_comes_first(events[event]) else []

        self._on_entering = {name: first(level.on_enter) for name, level in game.levels.items()}
        self._at_the_start = first(game.on_start) + self._on_entering.get(game.start or "", [])
        self._is_needed = self._script.has_auto_events or any(
            [self._at_the_start, *self._on_entering.values()]
        )
        self._openings: dict[str, list[tuple[object, Formula]]] = defaultdict(list)
        """For each event, where it can be opened and what that needs."""

    def hold_back(self, moves: Sequence[Move]) -> None:
        """Give it the story's own moves first."""
        if not self._is_needed:
            return
        moves = [move for move in moves if not (move.automatic or move.within)]
        for move in moves:
            if move.event:
                self._openings[move.event.id].append((_spot(move), move.guard))
        for move in moves:
            # What the move needs anyway, such as its character's being there, cannot be what clears its way.
            given = set(_conjuncts(move.guard))
            ahead = (all_of(c for c in _conjuncts(g) if c not in given) for g in self._ahead_of(move))
            move.guard = all_of([move.guard, *(guard.negated() for guard in ahead)])

    def after_entering(self, level: str) -> Formula:
        """What holds once the level's own scene has been played."""
        return self._after(self._on_entering[level])

    def after_the_start(self) -> Formula:
        return self._after(self._at_the_start)

    def _after(self, scenes: Sequence[str]) -> Formula:
        return any_of(guard for event in scenes for _, guard in self._openings[event]).negated()

    def _ahead_of(self, move: Move) -> Iterator[Formula]:
        """When each event that would come before this move is open."""
        own = move.event.id if move.event else None
        scenes = dict.fromkeys((*self._at_the_start, *self._on_entering.get(move.level or "", ())))
        for event in takewhile(lambda event: event != own, scenes):
            yield any_of(guard for _, guard in self._openings[event])
        if move.character and own not in self._script.staged and self._script.has_auto_events:
            insistent = (event.id for event in self._script.events_of(move.character) if event.insists)
            for event in takewhile(lambda event: event != own, insistent):
                yield any_of(guard for spot, guard in self._openings[event] if spot == _spot(move))


def _spot(move: Move) -> object:
    return move.character, move.level, move.thing


def _conjuncts(guard: Formula) -> Sequence[Formula]:
    return guard.parts if isinstance(guard, All) else (guard,)
