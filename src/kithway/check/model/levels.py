"""The moves that a level offers. They are read from each map object's `uses`, whatever its kind."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from typing import Any

from kithway.check.model.counters import entered, taken
from kithway.check.model.fights import Fights
from kithway.check.model.formulas import always_holds
from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Move
from kithway.check.model.precedence import always_comes_first
from kithway.check.model.talks import Haunt, staged_key
from kithway.content import Game
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Fact, Formula, all_of, any_of
from kithway.play import travel
from kithway.story import Event
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use

WHOLE_LEVEL = 0
"""No map object has this id. In `Needs` it stands for clearing the level."""

Needs = Mapping[tuple[str, int], Condition]
"""Further conditions for map objects, by level and id."""

UNDERSTOOD = frozenset(
    {
        "how",
        "needs",
        "changes",
        "once",
        "returns_after_days",
        "event",
        "talks_to",
        "rests",
        "travels",
        "scene",
        "opaque",
    }
)
"""The fields of `Use` that this module takes into account. An object that sets another is a blind spot."""


class LevelModel:
    def __init__(self, game: Game, name: str, lowering: Lowering, needs: Needs) -> None:
        self.name, self._game, self._lowering, self._needs = name, game, lowering, needs
        self._layout = game.layouts[name]
        self.entry = lowering.guard(travel.entry_condition(game, name).formula)
        self.beds = [lowering.guard(bed) for bed in travel.rest_conditions(game, name)]
        self.fights = Fights(game, name, lowering, self._is_there)
        self.can_clear = self._is_there(WHOLE_LEVEL)
        self._uses = [each for thing in self._layout.things for each in self._guarded_uses(thing)]
        self.spots = [Haunt(use.talks_to, name, t.id, guard) for t, use, guard in self._uses if use.talks_to]
        for thing, use, guard in self._uses:
            if use.event:
                # The event of a fight that is won only once is taken to wait for the player after the win.
                won = Fact(taken(name, thing.id)) if use.once else guard
                self.spots.append(Haunt(staged_key(use.event), name, thing.id, won))
        self.forced = [use.event for _, use, _ in self._uses if use.event and use.how != "interact"]
        """The events that may start whether the player likes it or not."""
        for event in filter(
            None, (game.on_start if name == game.start else None, game.levels[name].on_enter)
        ):
            self.spots.append(Haunt(staged_key(event), name, None, TRUE))
            self.forced += [] if always_comes_first(game.script.events[event]) else [event]

    def moves(self) -> Iterator[Move]:
        """All but those of its fights."""
        make, level = self._lowering.move, self.name
        yield make("enter", TRUE, marks=[entered(level)], level=level)
        for thing, use, guard in self._uses:
            if (use.changes or use.once) and use.how != "win":
                days = use.returns_after_days if use.once else None
                once = taken(level, thing.id) if use.once and days is None else None
                place: dict[str, Any] = {"level": level, "thing": thing.id, "item": thing.subject}
                yield make("take", guard, use.changes, once=once, returns_after_days=days, **place)

    def blind_spots(self, story_reads: Callable[[StoryCounter], bool]) -> Iterator[str]:
        """Words for each thing that the level's objects do and that its moves leave out."""
        for thing, use, _ in self._uses:
            if use.undo and not any(story_reads(change.counter) for change in use.undo):
                continue  # It bears only on the ground, where a run against its clock is rehearsed.
            if use.opaque:
                yield use.opaque
            elif use.how == "win" and use.event and not self._is_always_open(use.event):
                yield f'the event "{use.event}", which starts only if it is open when its fight is won'
            elif not _is_understood(thing, use):
                yield f'the {type(thing).__name__} with the id {thing.id} in "{self.name}"'

    def _is_always_open(self, name: str) -> bool:
        event = self._game.script.events[name]
        is_plain = event.prerequisites.formula == TRUE and not any(choice.leave for choice in event.options)
        return is_plain and has_an_open_choice(self._lowering, event)

    def _is_there(self, thing: int) -> Formula:
        conditions = (self._layout.conditions.get(thing), self._needs.get((self.name, thing)))
        return all_of(self._lowering.guard(condition.formula) for condition in conditions if condition)

    def _guarded_uses(self, thing: Thing) -> Iterator[tuple[Thing, Use, Formula]]:
        """An object does the first of its uses whose needs hold, until it is used up."""
        barriers = [self._is_there(thing.id)] if thing.uses else []
        if any(use.once and use.returns_after_days is None for use in thing.uses):
            barriers.append(Fact(taken(self.name, thing.id), 1, False))
        for use in thing.uses:
            needs = self._lowering.guard(use.needs)
            yield thing, use, all_of([*barriers, needs])
            barriers.append(needs.negated())


def has_an_open_choice(lowering: Lowering, event: Event) -> bool:
    """Whatever the counters are, like the two branches of an `<<if>>`."""
    pair = lowering.script.named_pair(event)
    needs = (all_of([choice.prerequisites.formula, *choice.effects.costs]) for choice in event.options)
    return always_holds(any_of(lowering.guard(each, pair) for each in needs))


def _is_understood(thing: Thing, use: Use) -> bool:
    if any(
        getattr(use, field.name) != field.default for field in fields(use) if field.name not in UNDERSTOOD
    ):
        return False
    deeds = sum(map(bool, (use.changes, use.talks_to, use.rests, use.travels, use.scene)))
    # The checker counts on a player's being free to leave an object alone, which a touch does not allow.
    is_forced = use.how == "touch" and not (use.travels or (use.event and not use.changes))
    only_changes = use.changes or not (deeds or use.event)
    wears_out = use.once and not (only_changes and (use.returns_after_days is None or len(thing.uses) == 1))
    return deeds <= 1 and not (use.scene or is_forced or wears_out)
