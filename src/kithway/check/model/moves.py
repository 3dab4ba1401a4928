"""All that a player can do in a game, each with the facts that it needs and the counters that it moves.

This only describes the rules, for reasoning. What a move does is always left to the real `Story`.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from kithway.check.model.formulas import TRUE, Compiler, Fact, Formula, Var, all_of
from kithway.content import Game
from kithway.logic.conditions import Condition
from kithway.stages import Stage
from kithway.story import Choice, Effects, Event, Pair, Reward
from kithway.world.layout import Layout, Npc

ENDED: Var = ("ended",)
WHOLE_LEVEL = 0
"""No map object has this id. In `Needs` it stands for clearing the level."""

Kind = Literal["talk", "enter", "clear", "take", "hunt", "drink", "promotion", "reward"]
Needs = Mapping[tuple[str, int], Condition]


@dataclass(eq=False, slots=True)
class Move:
    kind: Kind
    guard: Formula
    """All that it needs, but for a cooldown and the way into its level."""
    deltas: dict[Var, int] = field(default_factory=dict)
    once: Var | None = None
    """The counter that bars a repeat. The choices of one event share it."""
    level: str | None = None
    thing: int | None = None
    item: str | None = None
    event: Event | None = None
    choice: int = 0
    pair: Pair | None = None
    character: str | None = None
    """Whom the hero talks to."""
    within: Var | None = None
    """For a choice of a follow-up: `("pending", event, pair)`."""
    then: Var | None = None
    """The follow-up that it leads to."""
    certain: bool = True
    """False if only the map and the fighting decide whether a player really can."""

    @property
    def automatic(self) -> bool:
        """It happens by itself, as soon as its guard holds."""
        return self.kind in ("promotion", "reward")


class MoveList:
    def __init__(self, game: Game, compiler: Compiler, needs: Needs) -> None:
        self._game, self._script, self._needs = game, game.script, needs
        self._compiler, self._formula = compiler, compiler.formula
        self._all_spend_mp = all(
            any(game.rules.skills[skill].cost for skill in (role.attack, *role.skills))
            for role in game.rules.roles.values()
        )
        self._spots: dict[str, list[tuple[str, int, Formula]]] = {}
        for level, layout in game.layouts.items():
            for npc in layout.things:
                if isinstance(npc, Npc):
                    self._spots.setdefault(npc.character, []).append(
                        (level, npc.id, self._is_there(level, npc.id))
                    )

    def __iter__(self) -> Iterator[Move]:
        talks = list(self._talks())
        yield from talks
        pairs = [*map(self._script.pair, self._script.others), *(move.pair for move in talks if move.pair)]
        for pair in dict.fromkeys(pairs):
            yield from self._promotions(pair)
        for name, collection in self._script.collections.items():
            if collection.reward:
                once = ("rewarded", name)
                guard = all_of([self._compiler.completed(name), Fact(once, 1, False)])
                yield Move("reward", guard, self._gains(collection.reward) | {once: 1}, once)
        for level, layout in self._game.layouts.items():
            yield from self._in_level(level, layout)

    def _is_there(self, level: str, thing: int) -> Formula:
        conditions = (self._game.layouts[level].conditions.get(thing), self._needs.get((level, thing)))
        return all_of(map(self._formula, conditions))

    def _talks(self) -> Iterator[Move]:
        script, follow_ups = self._script, []
        for event in script.events.values():
            if event.id not in script.follow_ups:
                named = script.named_pair(event)
                for pair in [named] if named else map(script.pair, script.others):
                    for move in self._openings(event, pair):
                        follow_ups += [move.then] if move.then else []
                        yield move
        seen = set()
        for pending in follow_ups:
            if pending not in seen:
                seen.add(pending)
                _, name, pair = pending
                for index, choice in enumerate(script.events[name].options):
                    move = self._choice(script.events[name], index, choice, pair)
                    move.within, move.guard = pending, all_of([Fact(pending), move.guard])
                    follow_ups += [move.then] if move.then else []
                    yield move

    def _openings(self, event: Event, pair: Pair) -> Iterator[Move]:
        places: list[tuple[str, str | None, int | None, Formula]] = [
            (character, level, thing, is_there)
            for character in pair
            if character != self._script.hero
            for level, thing, is_there in self._spots.get(character, ())
            if level in event.where or not event.where
        ]
        if not self._game.levels:
            places = [(self._script.partner(pair), None, None, TRUE)]
        prerequisites = self._formula(event.prerequisites, pair)
        for index, choice in enumerate(event.options):
            if choice.leave and goal_of(event).var[0] == "done":
                continue
            for character, level, thing, is_there in places:
                move = self._choice(event, index, choice, pair)
                move.character, move.level, move.thing = character, level, thing
                move.guard = all_of([prerequisites, move.guard, is_there])
                if not (event.repeatable or choice.leave):
                    move.once = ("did", pair, event.id)
                    move.deltas[move.once] = 1
                    move.guard = all_of([Fact(move.once, 1, False), move.guard])
                yield move

    def _choice(self, event: Event, index: int, choice: Choice, pair: Pair) -> Move:
        script, effects = self._script, choice.effects
        held = [Fact(("item", item), count) for item, count in effects.take_item.items()]
        guard = all_of([self._formula(choice.prerequisites, pair), *held])
        move = Move("talk", guard, event=event, choice=index, pair=pair, character=script.partner(pair))
        if choice.leave:
            move.deltas = {("opened", event.id): 1}
            return move
        deltas = Counter({("flag", flag): -1 for flag in effects.clear_flag if flag not in effects.set_flag})
        deltas.update(self._gains(effects))
        deltas.subtract({("item", item): count for item, count in effects.take_item.items()})
        points = effects.affinity_change
        each = (
            {script.pair(who): n for who, n in points.items()} if isinstance(points, dict) else {pair: points}
        )
        move.deltas = {
            **deltas,
            **{("affinity", who): script.ladder(who).scaled(n, event.tags) for who, n in each.items()},
            **{("milestone", pair, milestone): 1 for milestone in effects.unlock_milestone},
            ("done", event.id): 1,
            ENDED: int(event.ending),
        }
        if choice.next_event:
            move.then = (
                "pending",
                choice.next_event,
                script.named_pair(script.events[choice.next_event]) or pair,
            )
            move.deltas[move.then] = 1
        move.deltas = {var: delta for var, delta in move.deltas.items() if delta}
        return move

    def _gains(self, effects: Effects | Reward) -> dict[Var, int]:
        return {("flag", flag): 1 for flag in effects.set_flag} | self._given(effects.give_item)

    def _given(self, items: Mapping[str, int]) -> dict[Var, int]:
        found: dict[Var, int] = {("found", item): 1 for item in items if self._script.items[item].category}
        return found | {("item", item): count for item, count in items.items()}

    def _promotions(self, pair: Pair) -> Iterator[Move]:
        ladder = self._script.ladder(pair)
        for stage in list(Stage)[1:]:
            needs = [Fact(("stage", pair, Stage(stage - 1)))] if stage > Stage.ACQUAINTANCE else []
            needs += [Fact(("milestone", pair, milestone)) for milestone in ladder.milestones[stage]]
            needs += [Fact(("affinity", pair), ladder.thresholds[stage])] if ladder.thresholds[stage] else []
            yield Move("promotion", all_of(needs), {("stage", pair, stage): 1}, pair=pair)

    def _in_level(self, level: str, layout: Layout) -> Iterator[Move]:
        rules = self._game.rules
        yield Move("enter", TRUE, {("entered", level): 1}, level=level)
        if self._game.levels[level].kind != "home":
            yield Move("clear", self._is_there(level, WHOLE_LEVEL), {("cleared", level): 1}, level=level)
        for pickup in layout.pickups():
            deltas = self._given({pickup.item: pickup.count})
            move = Move("take", self._is_there(level, pickup.id), deltas, None, level, pickup.id, pickup.item)
            if pickup.returns_after_days is None:
                move.once = ("taken", level, pickup.id)
                move.deltas[move.once] = 1
                move.guard = all_of([Fact(move.once, 1, False), move.guard])
            yield move

        # Monsters come back with every visit, so what they may drop never runs out.
        fights = [(self._is_there(level, point.id), point.monster) for point in layout.spawn_points]
        fights += [
            (self._is_there(level, a.id), kind) for a in layout.arenas for wave in a.waves for kind in wave
        ]
        drops = [
            (there, loot.item) for there, kind in fights for loot in rules.monsters[kind].loot if loot.chance
        ]
        for there, item in dict.fromkeys(drops):
            yield Move("hunt", there, self._given({item: 1}), level=level, item=item)
        for item, potion in rules.potions.items():
            # One that only restores cannot be drunk at full strength. A fight sees to that for certain;
            # elsewhere a hazard may, or anything that raises the most that the hero can have.
            tires = potion.hp or (potion.mp and self._all_spend_mp)
            certain = bool(potion.status or (tires and any(there == TRUE for there, _ in fights)))
            held = Fact(("item", item))
            yield Move("drink", held, {held.var: -1}, level=level, item=item, certain=certain)


def goal_of(event: Event) -> Fact:
    """Leaving counts as doing an event only if there is nothing else to do in it, and it is no ending."""
    is_only_read = all(choice.leave for choice in event.options) and not event.ending
    return Fact(("opened" if is_only_read else "done", event.id))
