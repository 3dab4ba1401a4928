"""The moves that a level's monsters offer: clearing the level, gathering drops, and drinking potions.

Fights are taken to be winnable. A player may also leave a monster alive, or a drop on the ground. Monsters
come back with every visit, so usually what they drop never runs out, and nothing more needs to be said.

More care is needed if the story can tell when the level is cleared, as when a boss is there only until then.
Defeating the last monster clears the level, whether the player wants that or not.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from itertools import combinations

from kithway.check.model.counters import cleared, taken
from kithway.check.model.formulas import granting
from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Move
from kithway.content import Game
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange, changes_by
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of
from kithway.play import travel
from kithway.world.objects.fights.fight import Fight

MOST_DROPS = 5
"""For a level's last monster. Each way of taking some of its drops and leaving the rest is a move."""


class Fights:
    def __init__(
        self, game: Game, level: str, lowering: Lowering, is_there: Callable[[int], Formula]
    ) -> None:
        self._game, self._level, self._make = game, level, lowering.move
        self._layout, self._counted = game.layouts[level], lowering.counted_monsters
        self.present: Mapping[Fight, Formula] = {fight: is_there(fight.id) for fight in self._layout.fights}
        self._is_cleared_by_fights = travel.is_cleared_by_fights(game.levels[level])
        self.is_empty = any_of(self.present.values()).negated() if self._is_cleared_by_fights else FALSE
        """When this holds, the level is clear as soon as the hero is in it."""
        self._clearing = CounterChange(cleared(game.levels[level].whole), "set", 1)

    def moves(self, can_clear: Formula, clearing_matters: bool) -> Iterator[Move]:
        make, level = self._make, self._level
        if travel.is_cleared_here(self._game, level):
            unwon = [there for fight, there in self.present.items() if fight.once and clearing_matters]
            changes = (self._clearing, *self._defeats(self._unavoidable()))
            yield make("clear", all_of([can_clear, any_of(unwon).negated()]), changes, level=level)
        hunts: dict[tuple[Formula, tuple[CounterChange, ...]], None] = {}
        for fight, there in self.present.items():
            # While this holds, the fight can be won without the level's being cleared by that.
            others = [formula for other, formula in self.present.items() if other is not fight]
            harmless = any_of([*others, Fact(cleared(level))]) if clearing_matters else TRUE
            last = self._last_drops(fight) if clearing_matters and not fight.once else []
            for drop in () if fight.once else self._drops(fight):
                for defeat in self._defeats_for(fight, drop):
                    hunts[all_of([there, harmless if drop in last else TRUE]), (drop, *defeat)] = None
            for kind in () if fight.once else self.counted_in(fight):
                hunts[there, self._defeats([kind])] = None
            for some in _selections(last):
                hunts[all_of([there, harmless.negated()]), (*some, self._clearing)] = None
            if fight.once:
                place = {
                    "level": level,
                    "thing": fight.id,
                    "item": fight.subject,
                    "once": taken(level, fight.id),
                }
                won = (*fight.uses[0].changes, *self._defeats(fight.monsters))
                ways = (
                    (all_of([there, harmless]), won),
                    (all_of([there, harmless.negated()]), (*won, self._clearing)),
                )
                yield from (
                    make("take", guard, changes, (), **place) for guard, changes in ways if guard != FALSE
                )
        for guard, changes in hunts:
            if guard != FALSE:
                yield make("hunt", guard, changes, level=level, item=changes[0].counter.name)

    def late_hunts(self, may_change: Callable[[Fact], bool], entry_may_close: bool) -> Iterator[Move]:
        """Monsters that have appeared stay, even if their condition or the level's then stops holding.

        How many a player can still defeat in that visit is not counted, so these moves are not certain.
        Nor is what a fight that is won only once drops by chance.
        """
        for fight, there in self.present.items():
            earlier = granting(there, may_change)
            if fight.once:
                earlier = any_of([earlier, Fact(taken(self._level, fight.id))])
            if entry_may_close or earlier != there or fight.once:
                for drop in self._drops(fight):
                    late = self._make("hunt", earlier, [drop], level=self._level, item=drop.counter.name)
                    late.certain, late.is_same_visit = False, True
                    yield late

    def drinks(self, is_always_open: bool) -> Iterator[Move]:
        rules = self._game.rules
        all_spend_mp = all(
            any(rules.skills[skill].cost for skill in (role.attack, *role.skills))
            for role in rules.roles.values()
        )
        can_get_hurt = is_always_open and TRUE in self.present.values()
        for item, potion in rules.potions.items():
            # A potion that only restores cannot be drunk at full strength. A fight is certain to cost some
            # strength. Elsewhere a hazard may, or the most that the hero can have may just have risen.
            restores = potion.hp or (potion.mp and all_spend_mp)
            drunk = CounterChange(StoryCounter("item", item), "spend", 1)
            certain = bool(potion.status or (restores and can_get_hurt))
            yield self._make("drink", TRUE, [drunk], level=self._level, item=item, certain=certain)

    def has_too_many_drops(self, needed_low: Container[StoryCounter]) -> bool:
        """Then the moves take all of a last monster's drops or none, which is wrong if one can do harm."""
        last = (drops for fight in self.present if len(drops := self._last_drops(fight)) > MOST_DROPS)
        counters = (drop.counter for drops in last for drop in drops)
        return any(c in needed_low or StoryCounter("found", c.name) in needed_low for c in counters)

    def counted_in(self, fight: Fight) -> list[str]:
        """The kinds of monster in a fight whose defeats the story asks about."""
        return [kind for kind in dict.fromkeys(fight.monsters) if kind in self._counted]

    def _unavoidable(self) -> list[str]:
        """The monsters that clearing the level defeats, beside those of fights that are won only once."""
        always = (fight for fight, there in self.present.items() if there == TRUE and not fight.once)
        return [kind for fight in always for kind in fight.monsters] if self._is_cleared_by_fights else []

    def _defeats(self, monsters: Iterable[str]) -> tuple[CounterChange, ...]:
        return tuple(changes_by("add", "defeated", Counter(filter(self._counted.__contains__, monsters))))

    def _defeats_for(self, fight: Fight, drop: CounterChange) -> list[tuple[CounterChange, ...]]:
        """Getting a drop means defeating one of the monsters that have it."""
        monsters = self._game.rules.monsters
        kinds = (
            k for k in fight.monsters if any(loot.item == drop.counter.name for loot in monsters[k].loot)
        )
        return list(dict.fromkeys(self._defeats([kind]) for kind in kinds))

    def _drops(self, fight: Fight) -> list[CounterChange]:
        gains = (self._game.script.gain(loot.item, loot.count) for loot in fight.loot(self._game.rules))
        return list(dict.fromkeys(gains))

    def _last_drops(self, fight: Fight) -> list[CounterChange]:
        """The drops that only a monster gives which cannot be defeated without winning its whole fight."""
        last_waves = [
            arena.waves[-1] for arena in self._layout.arenas if arena.id == fight.id and arena.waves
        ]
        if (sum(last_waves[0].values()) if last_waves else len(fight.monsters)) != 1:
            return []
        monsters, gain = self._game.rules.monsters, self._game.script.gain
        earlier = {
            gain(loot.item, loot.count)
            for kind in fight.monsters[:-1]
            for loot in monsters[kind].loot
            if loot.chance
        }
        return [drop for drop in self._drops(fight) if drop not in earlier]


def _selections(drops: list[CounterChange]) -> Iterator[tuple[CounterChange, ...]]:
    sizes = range(len(drops), 0, -1) if len(drops) <= MOST_DROPS else [len(drops)]
    return (some for size in sizes for some in combinations(drops, size))
