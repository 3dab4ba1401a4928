"""All the moves of a game, indexed, with what can be told about them before any play."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, partial
from math import inf

from kithway.check.model.conversations import Conversations, source_of
from kithway.check.model.counters import (
    COMPUTED,
    DATE,
    PENDING,
    REACHED,
    TODAY,
    affinity,
    cleared,
    pair_of,
    stage_of,
)
from kithway.check.model.formulas import facts_in, kinds_of_day
from kithway.check.model.levels import LevelModel, Needs
from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Direction, Move
from kithway.check.model.precedence import Precedence
from kithway.check.model.quests_and_shops import quest_moves, shop_moves
from kithway.check.model.talks import Haunt, story_moves
from kithway.content import Game
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, Sum, all_of
from kithway.play import travel
from kithway.stages import Stage

MovesByCounter = dict[StoryCounter, list[Move]]


class StoryModel:
    def __init__(
        self, game: Game, needs: Needs | None = None, without: Container[tuple[str, int]] = ()
    ) -> None:
        """`needs` adds conditions to map objects, by level and id. `without` leaves objects out."""
        self.game, self.script = game, game.script
        self.lowering = lowering = Lowering(game.script)
        self.year, self.range_of, self.computed = lowering.year, lowering.range_of, lowering.computed
        decay = game.script.rules.decay
        self.decay = decay if decay and decay.points_per_day else None

        self.levels = {name: LevelModel(game, name, lowering, needs or {}) for name in game.levels}
        self.entry: dict[str | None, Formula] = {None: TRUE} | {n: m.entry for n, m in self.levels.items()}
        """What must hold for the hero to go into each level. None is the world map."""
        self.beds: dict[str | None, list[Formula]] = {None: [TRUE]}
        """The hero can rest without leaving the level while any one of these holds."""
        self.beds.update((name, level.beds) for name, level in self.levels.items())
        self._without, self._precedence = without, Precedence(game)

        self.on_foot: frozenset[str] = frozenset()
        """The levels that are not simply a trip from the world map. Only `check.terrain` knows of any."""

        self._index_anew(())
        self.needed_low: set[StoryCounter] = set()
        """The counters that something needs to be low. With any other, more is never worse."""
        self.read_by_maps: set[StoryCounter] = set()
        """The counters that decide whether a bed or a monster is there."""
        self._add(self._story_and_objects())
        self._note_what_maps_read()
        self._add_fights()
        if self.is_read(TODAY):
            # Waiting is usually a part of other moves. Here it is also worth doing for its own sake.
            self._add([lowering.move("wait", TRUE, marks=[TODAY])])
        self.stable = {level for level, entry in self.entry.items() if self.stays_true(entry)}
        """The levels that stay open once they are open. Being in one is no better than being on the map."""
        self._all_moves_are_in()

        self.enabling = {m: [way for way in m.directions if way in self.wanted_by] for m in self.moves}
        """Those of each move's directions that could help to open some move."""

        self.conversations = Conversations(self.moves)
        pairs = dict.fromkeys(move.pair for move in self.moves if move.pair)
        self.first_bonds = {pair: game.script.ladder(pair).start() for pair in pairs}
        """Each pair as it starts. These are shared, so they must not be changed."""

    def _all_moves_are_in(self) -> None:
        """Here `check.terrain` puts each move in its place on the ground."""

    def _index_anew(self, moves: Iterable[Move]) -> None:
        self.moves = list(moves)
        self.needs: dict[Move, Formula] = {}
        """All that it takes to go and make each move, from anywhere."""
        self.writers: MovesByCounter = defaultdict(list)
        self.lowerers: MovesByCounter = defaultdict(list)
        self.readers: MovesByCounter = defaultdict(list)
        self.wanted_by: dict[Direction, list[Move]] = defaultdict(list)
        """For each way in which a counter can move, the moves that this could help to open."""
        for move in self.moves:
            self._index(move)

    def _story_and_objects(self) -> Iterator[Move]:
        spots: dict[str, list[Haunt]] = defaultdict(list)
        for level in self.levels.values():
            for spot in level.spots:
                spots[spot.character].append(spot)
        yield from quest_moves(self.lowering)
        yield from shop_moves(self.lowering, spots if self.levels else None)
        yield from story_moves(self.lowering, spots if self.levels else None)
        for level in self.levels.values():
            yield from level.moves()

    def _note_what_maps_read(self) -> None:
        for level in self.levels.values():
            for formula in (*level.beds, *level.fights.present.values()):
                for counter, up in self.wants(formula):
                    self.read_by_maps.add(counter)
                    self.needed_low.update([] if up else [counter])

    def _add_fights(self) -> None:
        """These come last, as how carefully a fight must be described depends on the rest of the story."""
        by_fights = (id for id, level in self.game.levels.items() if travel.is_cleared_by_fights(level))
        self._delicate = {name for name in by_fights if not self._is_harmless(cleared(name))}
        for name, level in self.levels.items():
            self._add(level.fights.moves(level.can_clear, name in self._delicate))
        drinks = [
            m for level in self.levels.values() for m in level.fights.drinks(self.stays_true(level.entry))
        ]
        # If a potion can be drunk in a level that is always open, drinking it elsewhere adds nothing.
        handy = {move.item: move for move in drinks if move.certain and self.entry[move.level] == TRUE}
        self._add(move for move in drinks if handy.get(move.item, move) is move)
        for name, level in self.levels.items():
            may_fail = partial(self.may_change_within, name)
            self._add(level.fights.late_hunts(may_fail, any(map(may_fail, facts_in(level.entry)))))

    def _is_harmless(self, counter: StoryCounter) -> bool:
        """It can do no harm for the counter to rise sooner than the player meant it to."""
        sets_off = any(move.automatic for move in self.readers.get(counter, ()))
        return counter not in self.needed_low and not sets_off

    def _add(self, moves: Iterable[Move]) -> None:
        moves = list(moves)
        self._precedence.hold_back(moves)
        for move in moves:
            if (move.level, move.thing) not in self._without:
                self.moves.append(move)
                self._index(move)

    def _index(self, move: Move) -> None:
        needs = self.needs[move] = all_of([move.guard, self.entry[move.level]]) if move.level else move.guard
        for counter in move.shifts:
            self.writers[counter].append(move)
        for counter, up in move.directions:
            if not up:
                self.lowerers[counter].append(move)
        for counter, up in dict.fromkeys(self.wants(needs)):
            self.wanted_by[counter, up].append(move)
            readers = self.readers[counter]
            if not readers or readers[-1] is not move:
                readers.append(move)
            if not up:
                self.needed_low.add(counter)

    def wants(self, formula: Formula) -> Iterator[Direction]:
        """Each counter that a formula reads, with a way in which moving it could help the formula hold."""
        for counter, _, positive in facts_in(formula):
            if counter.kind != COMPUTED:
                yield counter, positive
            elif isinstance(test := self.computed[counter], Sum):
                terms = zip(test.counters, test.factors, strict=True)
                yield from ((each, (factor > 0) == positive) for each, factor in terms)
            else:
                yield from ((each, up) for each in test.counters for up in (True, False))

    def fades(self, counter: StoryCounter) -> bool:
        return counter.kind == "affinity" and self.decay is not None

    def only_grows(self, counter: StoryCounter) -> bool:
        comes_and_goes = counter.kind in (DATE, PENDING, COMPUTED)
        return not (comes_and_goes or self.fades(counter) or self.lowerers.get(counter))

    def stays_true(self, formula: Formula) -> bool:
        """Once the formula holds, nothing can make it false."""
        return all(up and self.only_grows(counter) for counter, up in self.wants(formula))

    def is_read(self, counter: StoryCounter) -> bool:
        return bool(self.readers.get(counter)) or counter in self.read_by_maps

    def story_reads(self, counter: StoryCounter) -> bool:
        """Something other than the ground reads it."""
        return self.is_read(counter)

    def is_outing(self, level: str | None) -> bool:
        return level is not None and travel.is_outing(self.game.levels[level])

    def has_timer(self, move: Move) -> bool:
        """It may have to wait for a cooldown, or for its map object to come back."""
        if move.event and move.pair and move.event.repeatable and not move.within:
            sharing = self.script.sharing_cooldown(move.event, move.pair)
            return any(self.script.ready_at(event, 0) for event in sharing)
        return bool(move.returns_after_days)

    def verb_of(self, move: Move) -> str | None:
        """What a route calls the use of a map object, if that is not taking something."""
        if move.kind != "take" or move.level is None or move.thing is None:
            return None
        return self.game.layouts[move.level].things_by_id[move.thing].verb

    def can_always_rest(self, level: str | None) -> bool:
        return TRUE in self.beds[level]

    def clearing_matters(self, level: str) -> bool:
        """The story can tell just which fight it is that clears the level."""
        return level in self._delicate

    @cached_property
    def untimely_portals(self) -> list[str]:
        """The levels that are cleared in passing a portal, and for which it can matter just when."""
        by_exit = (
            level for level in self.game.levels.values() if level.clear == "exit" and not level.part_of
        )
        return [level.id for level in by_exit if not self._is_harmless(cleared(level.id))]

    def is_empty(self, level: str | None) -> Formula:
        """When the level is clear as soon as it is entered, so far as that can make a difference."""
        if level is None:
            return FALSE
        formula = self.levels[level].fights.is_empty
        return formula if self.clearing_matters(level) or formula == TRUE else FALSE

    def has_fleeting_drops(self, level: str) -> bool:
        """Something that is dropped in this level may not be there to be had on a later visit."""
        hunts = (move for move in self.moves if move.kind == "hunt" and move.level == level)
        return any(not self.stays_true(self.needs[move]) for move in hunts)

    def may_change_within(self, level: str, fact: Fact) -> bool:
        """The fact can turn false during one visit to the level, other than by winning its fights."""
        ways = [(counter, not up) for counter, up in self.wants(fact)]
        if any(counter.kind == DATE or counter == TODAY or self.fades(counter) for counter, _ in ways):
            return True
        moves = [move for move in self.moves if move.level == level or move.automatic]
        seen = set[StoryCounter]()
        for move in moves:
            if move.then and move.then not in seen:
                seen.add(move.then)
                moves += self.readers[move.then]
        won = {StoryCounter("flag", fight.won_flag) for fight in self.levels[level].fights.present}
        ways = [way for way in ways if way[0] != cleared(self.game.levels[level].whole) and way[0] not in won]
        return any(
            way in move.directions and (not move.automatic or self._may_be_set_off(move, moves))
            for move in moves
            for way in ways
        )

    def _may_be_set_off(self, automatic: Move, moves: Sequence[Move]) -> bool:
        """Whether one of the moves that a player makes leads to an automatic one, perhaps through others."""
        wanted, queue = set[Direction](), [automatic]
        for move in queue:
            fresh = set(self.wants(move.guard)) - wanted
            wanted |= fresh
            queue += [m for m in moves if m.automatic and not fresh.isdisjoint(m.directions)]
        return any(not move.automatic and not wanted.isdisjoint(move.directions) for move in moves)

    def dates(self, formulas: Iterable[Formula], span: int = 1) -> tuple[int, ...]:
        return kinds_of_day(formulas, self.year, span)

    def winning(self, fact: Fact) -> list[Move]:
        """The moves that make a positive fact true at one stroke, however things stood before."""
        moves = [move for move in self.writers.get(fact.counter, ()) if move.ensures(fact)]
        if fact.counter.kind == REACHED:
            pair, stage = pair_of(fact.counter), stage_of(fact.counter)
            ladder, points = self.script.ladder(pair), affinity(pair)
            for move in self.writers.get(points, ()):
                milestones = [c.name for c in move.shifts if c.kind == "milestone" and c.who == pair]
                if ladder.earned(Stage.STRANGER, move.deltas[points], milestones) >= stage:
                    moves.append(move)
        return moves

    def most(self, counter: StoryCounter, moves: Iterable[Move], sign: int) -> float:
        """The most that these moves can ever add to a counter. With a sign of -1, the most they can take."""
        best: dict[object, float] = {}
        for move in moves:
            if (counter, sign > 0) in move.directions:
                if counter not in move.deltas:
                    return inf
                source, total = source_of(move), abs(move.deltas[counter]) * self.conversations.times(move)
                best[source] = max(best.get(source, 0), total)
        return sum(best.values())

    def with_rewards(self, path: Iterable[Move]) -> list[Move]:
        """The moves, and the rewards that they may set off."""
        moves = list(path)
        for move in moves:
            readers = (m for counter in move.shifts for m in self._automatic_readers.get(counter, ()))
            moves += [reward for reward in dict.fromkeys(readers) if reward not in moves]
        return moves

    @cached_property
    def traded(self) -> list[StoryCounter]:
        """The items and variables that some repeatable move gives in exchange for others."""
        goods = (
            [(counter, up) for counter, up in move.directions if counter.kind in ("item", "variable")]
            for move in self.moves
            if not move.once
        )
        deals = (ways for ways in goods if not all(up for _, up in ways))
        return list(dict.fromkeys(counter for ways in deals for counter, up in ways if up))

    @cached_property
    def _automatic_readers(self) -> MovesByCounter:
        """For each counter, the automatic moves that read it. Promotions count only if a reward follows."""
        found: MovesByCounter = defaultdict(list)
        rewards = [move for move in self.moves if move.automatic and move.kind != "promotion"]
        pairs = {c.who for move in rewards for c, _ in self.wants(move.guard) if c.kind == REACHED}
        for move in (*rewards, *(m for m in self.moves if m.kind == "promotion" and m.pair in pairs)):
            for counter, _ in self.wants(move.guard):
                found[counter].append(move)
        return found
