"""The moves that a level offers. They are read from each map object's `uses`, whatever its kind."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from kithway.check.model.counters import cleared, entered, taken
from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Move
from kithway.check.model.precedence import always_comes_first
from kithway.check.model.talks import Spot, staged_key
from kithway.content import Game
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import TRUE, Fact, Formula, all_of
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
        self.clears_on_entry = travel.clears_on_entry(game, name)
        self._uses = [each for thing in self._layout.things for each in self._guarded_uses(thing)]
        self.spots = [Spot(use.talks_to, name, t.id, guard) for t, use, guard in self._uses if use.talks_to]
        for thing, use, guard in self._uses:
            if use.event:
                # The event of a fight that is won only once is taken to wait for the player after the win.
                won = Fact(taken(name, thing.id)) if use.once else guard
                self.spots.append(Spot(staged_key(use.event), name, thing.id, won))
        self.forced = [use.event for _, use, _ in self._uses if use.event and use.how != "interact"]
        """The events that may start whether the player likes it or not."""
        for event in filter(
            None, (game.on_start if name == game.start else None, game.levels[name].on_enter)
        ):
            self.spots.append(Spot(staged_key(event), name, None, TRUE))
            self.forced += [] if always_comes_first(game.script.events[event]) else [event]

    def moves(self) -> Iterator[Move]:
        make, level = self._lowering.move, self.name
        yield make("enter", TRUE, marks=[entered(level)], level=level)
        if travel.can_be_cleared(self._game.levels[level]):
            yield make(
                "clear", self._is_there(WHOLE_LEVEL), [CounterChange(cleared(level), "set", 1)], level=level
            )
        for thing, use, guard in self._uses:
            if use.changes or use.once:
                days = use.returns_after_days if use.once else None
                once = taken(level, thing.id) if use.once and days is None else None
                place: dict[str, Any] = {"level": level, "thing": thing.id, "item": thing.subject}
                yield make("take", guard, use.changes, once=once, returns_after_days=days, **place)
        yield from self._fights()

    def blind_spots(self) -> Iterator[str]:
        """Words for each thing that the level's objects do and that its moves leave out."""
        for thing, use, _ in self._uses:
            if use.opaque:
                yield use.opaque
            elif use.how == "win" and use.event and not _is_always_open(self._game.script.events[use.event]):
                yield f'the event "{use.event}", which starts only if it is open when its fight is won'
            elif not _is_understood(thing, use):
                yield f'the {type(thing).__name__} with the id {thing.id} in "{self.name}"'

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

    def _fights(self) -> Iterator[Move]:
        make, level, rules, layout = self._lowering.move, self.name, self._game.rules, self._layout
        fights = [(self._is_there(fight.id), fight) for fight in layout.fights]
        # Monsters come back with every visit, so what they may drop never runs out.
        drops = [(there, loot) for there, fight in fights for loot in fight.loot(rules)]
        for there, item, count in dict.fromkeys((there, loot.item, loot.count) for there, loot in drops):
            yield make("hunt", there, [self._game.script.gain(item, count)], level=level, item=item)
        all_spend_mp = all(
            any(rules.skills[skill].cost for skill in (role.attack, *role.skills))
            for role in rules.roles.values()
        )
        for item, potion in rules.potions.items():
            # A potion that only restores cannot be drunk at full strength. A fight is certain to cost some
            # strength. Elsewhere a hazard may, or the most that the hero can have may just have risen.
            restores = potion.hp or (potion.mp and all_spend_mp)
            certain = bool(potion.status or (restores and any(there == TRUE for there, _ in fights)))
            drunk = CounterChange(StoryCounter("item", item), "spend", 1)
            yield make("drink", TRUE, [drunk], level=level, item=item, certain=certain)


def _is_always_open(event: Event) -> bool:
    needs = (event.prerequisites.formula, *(choice.prerequisites.formula for choice in event.options))
    return all(each == TRUE for each in needs) and not any(c.effects.costs or c.leave for c in event.options)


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
