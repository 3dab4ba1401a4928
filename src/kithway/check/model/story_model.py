"""A game's moves, indexed, with what can be told about them before any play."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cached_property, lru_cache
from math import inf

from kithway.check.model.formulas import TRUE, Compiler, Fact, Formula, Var, all_of, facts_in, granting
from kithway.check.model.moves import Move, MoveList, Needs
from kithway.content import Game
from kithway.logic.counters import MAX_AFFINITY
from kithway.schema import MAX_COUNT
from kithway.stages import Stage
from kithway.world.layout import Bed

_CAPS = {"affinity": MAX_AFFINITY, "item": MAX_COUNT, "done": MAX_COUNT}


def cap(var: Var) -> int:
    return _CAPS.get(var[0], 1)


class StoryModel:
    def __init__(
        self, game: Game, needs: Needs | None = None, without: Container[tuple[str, int]] = ()
    ) -> None:
        self.game, self.script = game, game.script
        self.compiler = compiler = Compiler(game.script)
        self.year = compiler.year
        decay = game.script.rules.decay
        self.decay = decay if decay and decay.points_per_day else None
        self.moves = [m for m in MoveList(game, compiler, needs or {}) if (m.level, m.thing) not in without]
        self.entry: dict[str | None, Formula] = {None: TRUE}
        self.bed: dict[str | None, list[Formula]] = {None: [TRUE]}
        """Where the hero can rest without leaving, and on what condition."""
        for name, level in game.levels.items():
            layout = game.layouts[name]
            self.entry[name] = TRUE if name == game.start else compiler.formula(level.prerequisites)
            beds = (layout.conditions.get(thing.id) for thing in layout.things if isinstance(thing, Bed))
            self.bed[name] = [TRUE] if level.kind == "home" else [compiler.formula(bed) for bed in beds]

        self.moves = self._without_spare_drinks()
        pairs = dict.fromkeys(move.pair for move in self.moves if move.pair)
        self.first_bonds = {pair: game.script.ladder(pair).start() for pair in pairs}
        """Each pair as it starts. They are only to be read."""
        self.needs = {move: all_of([move.guard, self.entry[move.level]]) for move in self.moves}
        """Enough to go and make the move, from anywhere."""
        self.writers: dict[Var, list[Move]] = defaultdict(list)
        self.readers: dict[Var, list[Move]] = defaultdict(list)
        self.answers: dict[Var, list[Move]] = defaultdict(list)
        """The choices of each follow-up."""
        self.lowerers: dict[Var, list[Move]] = defaultdict(list)
        self.feared: set[Var] = set()
        """The counters that something needs to be low."""
        for move in self.moves:
            for var, delta in move.deltas.items():
                self.writers[var].append(move)
                if delta < 0:
                    self.lowerers[var].append(move)
            for var in dict.fromkeys(fact.var for fact in facts_in(self.needs[move])):
                self.readers[var].append(move)
            self.feared.update(fact.var for fact in facts_in(self.needs[move]) if not fact.positive)
            if move.within:
                self.answers[move.within].append(move)
        at_beds = [fact for beds in self.bed.values() for bed in beds for fact in facts_in(bed)]
        self.read_by_beds = {fact.var for fact in at_beds}
        self.feared.update(fact.var for fact in at_beds if not fact.positive)
        self.stable = {level for level, entry in self.entry.items() if self._only_opens(entry)}
        """The levels that stay open once they are. Being in one is no better than being on the map."""
        self._doubt_fights()

    def fades(self, var: Var) -> bool:
        return var[0] == "affinity" and self.decay is not None

    def only_grows(self, var: Var) -> bool:
        return not (self.fades(var) or var[0] in ("date", "pending") or self.lowerers.get(var))

    def is_read(self, var: Var) -> bool:
        return bool(self.readers.get(var)) or var in self.read_by_beds

    def clears_on_entry(self, level: str | None) -> bool:
        return level is not None and self.is_outing(level) and not self.fights(level)

    def is_outing(self, level: str | None) -> bool:
        return level is not None and self.game.levels[level].kind != "home"

    def fights(self, level: str) -> list[int]:
        """The objects that stand between entering a level and clearing it."""
        layout = self.game.layouts[level]
        return [*(point.id for point in layout.spawn_points), *(arena.id for arena in layout.arenas)]

    def _only_opens(self, formula: Formula) -> bool:
        return all(fact.positive and self.only_grows(fact.var) for fact in facts_in(formula))

    def _without_spare_drinks(self) -> list[Move]:
        """If a potion can be drunk somewhere that is always open, where else it can adds nothing."""
        drinks = (move for move in self.moves if move.kind == "drink" and move.certain)
        handy = {move.item: move for move in drinks if self.entry[move.level] == TRUE}
        return [move for move in self.moves if move.kind != "drink" or handy.get(move.item, move) is move]

    def _doubt_fights(self) -> None:
        for move in self.moves:
            if move.kind in ("hunt", "drink"):
                # A drop takes luck, so visit after visit; and any fight might happen to clear the level.
                repeats = move.level in self.stable and (move.kind == "drink" or self._only_opens(move.guard))
                move.certain &= repeats and ("cleared", move.level) not in self.feared

    @cached_property
    def ways_out(self) -> dict[Var, Move]:
        """For each follow-up that can always be brought to an end, the choice that does so soonest."""
        ways: dict[Var, Move] = {}
        always = [
            m for moves in self.answers.values() for m in moves if m.within and m.guard == Fact(m.within)
        ]
        nearest = [move for move in always if move.then is None]
        is_always = set(always)
        for move in nearest:
            if move.within and move.within not in ways:
                ways[move.within] = move
                nearest += [earlier for earlier in self.writers[move.within] if earlier in is_always]
        return ways

    @cached_property
    def handed_over(self) -> set[Var]:
        choices = (choice for event in self.script.events.values() for choice in event.choices)
        return {("item", item) for choice in choices for item in choice.effects.take_item}

    def winning(self, fact: Fact) -> list[Move]:
        """The moves that make a fact true at one stroke, however things stood."""
        moves = [move for move in self.writers.get(fact.var, ()) if move.deltas[fact.var] >= fact.least]
        if fact.var[0] == "stage":
            _, pair, stage = fact.var
            ladder = self.script.ladder(pair)
            for move in self.writers.get(("affinity", pair), ()):
                milestones = [var[2] for var in move.deltas if var[:2] == ("milestone", pair)]
                if ladder.earned(Stage.STRANGER, move.deltas["affinity", pair], milestones) >= stage:
                    moves.append(move)
        return moves

    def source(self, move: Move) -> object:
        """What the alternatives to a move share: a player makes only one of them each time."""
        return move.once or move.within or move

    def times(self, move: Move) -> float:
        """At most how often a play can make this move or its alternatives."""
        return self._visits.get(move.within, inf) if move.within else 1 if move.once else inf

    @cached_property
    def _visits(self) -> dict[Var, float]:
        """Follow-ups in an order where each comes after all that lead to it. Those in a loop are left out."""
        visits: dict[Var, float] = {}
        waiting = {name: {m.within for m in self.writers[name] if m.within} for name in self.answers}
        ready = [name for name, earlier in waiting.items() if not earlier]
        for name in ready:
            sources = {self.source(move): move for move in self.writers[name]}.values()
            visits[name] = sum(visits[m.within] if m.within else 1 if m.once else inf for m in sources)
            for later in dict.fromkeys(move.then for move in self.answers[name] if move.then):
                waiting[later].discard(name)
                ready += [] if waiting[later] else [later]
        return visits

    def most(self, var: Var, moves: Iterable[Move], sign: int) -> float:
        """The most that these moves can ever add to a counter, or with a sign of -1 take from it."""
        best: dict[object, float] = {}
        for move in moves:
            if (amount := move.deltas.get(var, 0) * sign) > 0:
                source = self.source(move)
                best[source] = max(best.get(source, 0), amount * self.times(move))
        return sum(best.values())

    def with_rewards(self, path: Iterable[Move]) -> list[Move]:
        """The moves, and the rewards that their finds may set off."""
        moves = list(path)
        for move in moves:
            readers = (m for var in move.deltas if var[0] == "found" for m in self.readers.get(var, ()))
            moves += [reward for reward in dict.fromkeys(readers) if reward.automatic and reward not in moves]
        return moves

    def paths_through(self, move: Move) -> Iterator[list[Move]]:
        """Whole conversations that include the move, one for each opening that can lead to it."""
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
                paths += [[earlier, *path] for earlier in self.writers[within]]

    def beyond_pending(self, move: Move) -> Formula:
        return granting(move.guard, lambda fact: fact.var == move.within)

    def dates(self, formulas: Iterable[Formula], span: int = 1) -> tuple[int, ...]:
        """One day of the year for each way in which that many days from it can bear on these formulas."""
        terms = {fact.var[1] for formula in formulas for fact in facts_in(formula) if fact.var[0] == "date"}
        return _kinds_of_day(frozenset(terms), self.year, span)


@lru_cache(maxsize=1024)
def _kinds_of_day(terms: frozenset[frozenset[int]], year: int, span: int) -> tuple[int, ...]:
    kinds = {
        tuple((day + later) % year in days for days in terms for later in range(span)): day
        for day in reversed(range(year))
    }
    return tuple(sorted(kinds.values()))
