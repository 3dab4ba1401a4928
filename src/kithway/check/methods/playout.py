"""Plays the story once, quickly. Failing proves nothing, but all that a playout does is real play."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from kithway.check.budget import Budget
from kithway.check.methods.induction.decay import with_margin
from kithway.check.model.counters import COMPUTED, TODAY, affinity, cleared
from kithway.check.model.formulas import alternatives, facts_in, is_date, is_true
from kithway.check.model.moves import Direction, Move
from kithway.check.model.position import Position, Turn
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, Sum

Rank = Callable[[Move], Any]
PutOff = Mapping[Move, Sequence[Formula]]
"""For some moves, what should hold before they are made."""

LONG_TALK = 40
"""Once follow-ups have come round again this often in one conversation, a playout heads for the way out."""
MAX_DEPTH = 3
"""How long a chain of supplies may be, such as working for coins to buy gifts to raise an affinity."""
MAX_REPEATS = 10_000
TRIES = 3
DETOUR = 8
"""How many turns a move is reckoned to take if it has to be opened first."""


class Playout:
    """Makes each open move once, lowest rank first. When none is open, it repeats some to open another."""

    def __init__(
        self, start: Position, moves: Iterable[Move], budget: Budget, rank: Rank, put_off: PutOff
    ) -> None:
        self.here, self._model, self._budget = start.copy(), start.model, budget
        self.turns: list[Turn] = []
        self._allowed = dict.fromkeys(move for move in moves if move.can_be_tried)
        self._rank, self._put_off = rank, put_off
        self._left = dict.fromkeys(move for move in self._allowed if not move.within)
        """The moves that are still to be made."""
        self._stale = dict(self._left)
        """Those that may have opened or shut since they were last looked at."""
        self._open: dict[Move, None] = {}
        self._tries: Counter[Move] = Counter()
        self._made: Counter[Move] = Counter()
        self._supplies: dict[Fact, list[list[Move]]] = {}

    def run(self, goals: Sequence[Fact] = ()) -> "Playout":
        """Play until the goals are reached, or nothing is left to do."""
        self._finish_talk(())
        while not self.here.pending and not (goals and all(map(self.here.has, goals))):
            self._budget.check()
            self._review()
            timely = [move for move in self._open if not self._is_too_soon(move)]
            if not timely and self._open_another():
                continue
            if not self._open:
                break
            move = min(timely or self._open, key=self._rank)
            del self._open[move]
            # An open move can still fail, since waiting for its date may cost affinity.
            if self._make([move]) or self._tries[move] >= TRIES:
                del self._left[move]
            else:
                self._tries[move] += 1
        return self

    def waste(self, laps: int) -> "Playout":
        """Spend all that can be spent, and then what that brings in, until a lap changes nothing."""
        model = self._model
        losses = [
            (m, c) for m in self._allowed for c, up in m.directions if not (up or m.within or m.automatic)
        ]
        for _ in range(laps):
            before = [self.here.value(counter) for _, counter in losses]
            for move, counter in losses:
                self._repeat(move, Fact(counter, model.range_of(counter).least + 1, False))
            if before == [self.here.value(counter) for _, counter in losses]:
                break
        return self

    def squander(self) -> None:
        """Spend all that can be spent, raise all that something needs low, and let friendships fade."""
        model = self._model
        for move in (move for move in self._allowed if not (move.within or move.automatic)):
            for counter, up in move.directions:
                if not up:
                    self._repeat(move, Fact(counter, model.range_of(counter).least + 1, False))
                elif counter in model.needed_low:
                    tests = (
                        fact
                        for reader in model.readers.get(counter, ())
                        for fact in facts_in(model.needs[reader])
                    )
                    most = min(MAX_REPEATS, model.range_of(counter).most)
                    self._repeat(
                        move,
                        Fact(counter, max((f.least for f in tests if f.counter == counter), default=most)),
                    )
        if (decay := model.decay) and not self.here.pending:
            highest = max(
                (self.here.value(affinity(bond.pair)) for bond in self.here.state.bonds.values()), default=0
            )
            self.turns.append((decay.grace_days + 1 + highest // decay.points_per_day, None))
            self.here.play(self.turns[-1])

    def _repeat(self, move: Move, aim: Fact) -> None:
        """Make a move for as long as that brings a fact nearer."""
        for _ in range(MAX_REPEATS):
            self._budget.check()
            before = self._nearness(aim)
            if self.here.has(aim) or self.here.pending or not self._is_open(move):
                return
            self._make([move])
            if self._nearness(aim) <= before:
                return

    def _nearness(self, fact: Fact) -> int:
        """A number that grows as the fact comes nearer to holding."""
        test = self._model.computed.get(fact.counter)
        if isinstance(test, Sum):
            total = sum(f * self.here.value(c) for f, c in zip(test.factors, test.counters, strict=True))
        else:
            total = self.here.value(fact.counter)
        return total if fact.positive else -total

    # Keeping track of what is open.

    def _review(self) -> None:
        while self._stale:
            move, _ = self._stale.popitem()
            if move not in self._left:
                continue
            if self._is_spent(move):
                del self._left[move]
                self._open.pop(move, None)
                self._wake(move.shifts if move.automatic else ())
            elif not move.automatic and self._is_open(move):
                self._open[move] = None
            else:
                self._open.pop(move, None)

    def _wake(self, changed: Iterable[StoryCounter]) -> None:
        for counter in changed:
            self._stale.update(dict.fromkeys(self._model.readers.get(counter, ())))

    def _is_too_soon(self, move: Move) -> bool:
        return move in self._put_off and not all(map(self.here.holds, self._put_off[move]))

    def _is_spent(self, move: Move) -> bool:
        if move.kind == "promotion":
            return all(map(self.here.value, move.shifts))
        return bool(move.once and self.here.value(move.once))

    def _is_open(self, move: Move) -> bool:
        needs = self._model.needs[move] if self.here.must_enter(move) else move.guard
        return is_true(needs, lambda fact: is_date(fact) or self.here.has(fact))

    # Making moves.

    def _make(self, path: Sequence[Move]) -> bool:
        made = self._take_turn(path[0])
        self._finish_talk(path)
        return made and not self.here.pending

    def _take_turn(self, move: Move) -> bool:
        # The turn is kept even if it fails, since the time that it took has passed.
        self.turns.append((0, move))
        made = self.here.play((0, move))
        self._made[move] += made
        self._wake([*move.shifts, TODAY, *([cleared(move.level)] if move.level else [])])
        return made

    def _finish_talk(self, intended: Sequence[Move]) -> None:
        """Answer follow-ups until the conversation ends, with the intended choices where they are open."""
        conversations = self._model.conversations
        seen: set[StoryCounter] = set()
        for length in count():
            laps = length - len(seen)
            if (pending := self.here.pending) is None or laps > 2 * LONG_TALK:
                return
            seen.add(pending)
            answers = [move for move in conversations.answers.get(pending, ()) if self.here.holds(move.guard)]
            allowed = [move for move in answers if move in self._allowed]
            planned = [move for move in intended if move in answers]
            if not answers:
                return
            if pending in conversations.ways_out and (laps > LONG_TALK or not (planned or allowed)):
                self._take_turn(conversations.ways_out[pending])
            elif planned and length < len(intended):
                self._take_turn(planned[0])
            elif allowed:
                self._take_turn(
                    min(allowed, key=lambda m: (self._is_too_soon(m), self._made[m], self._rank(m)))
                )
            else:
                self._take_turn(min(answers, key=self._made.__getitem__))

    # Repeating some moves in order to open another.

    def _open_another(self) -> bool:
        for move in list(self._left):
            if self._tries[move] >= TRIES or move in self._open or self._is_too_soon(move):
                continue
            if (lacking := self._renewable_needs(move)) is not None:
                self._tries[move] += 1
                turns = len(self.turns)
                if all(self._obtain(fact, MAX_DEPTH) for fact in lacking) or len(self.turns) > turns:
                    self._stale[move] = None
                    return True
        return False

    def _renewable_needs(self, move: Move) -> list[Fact] | None:
        """What a move lacks, if repeating other moves might supply all of it."""
        model, needs = self._model, self._model.needs[move]

        def may_come(fact: Fact) -> bool:
            return is_date(fact) or self.here.has(fact) or bool(self._supplies_of(fact))

        for facts in alternatives(needs) if is_true(needs, may_come) else ():
            if all(map(may_come, facts)):
                lacking = [fact for fact in facts if not is_date(fact) and not self.here.has(fact)]
                # What fades is seen to last, and with some to spare.
                fading = [fact for fact in lacking if fact.positive and model.fades(fact.counter)]
                return [f for f in lacking if f not in fading] + [with_margin(model, f, move) for f in fading]
        return None

    def _supplies_of(self, fact: Fact) -> list[list[Move]]:
        """The conversations and other moves that can be repeated to bring a fact nearer."""
        if fact not in self._supplies:
            self._supplies[fact] = [
                path
                for direction in self._model.wants(fact)
                for move in self._model.writers.get(direction[0], ())
                if direction in move.directions and move in self._allowed
                for path in self._model.conversations.paths_through(move)
                if path[0] in self._allowed and not (path[0].once or path[0].automatic)
            ]
        return self._supplies[fact]

    def _obtain(self, fact: Fact, depth: int) -> bool:
        wanted: list[Direction] = list(self._model.wants(fact))
        # Nothing shows whether a calculation is coming nearer, so it is given longer.
        patience = LONG_TALK if fact.counter.kind == COMPUTED else 2

        def cost(path: list[Move]) -> tuple[bool, bool, float]:
            step = sum(move.deltas.get(c, 0) * (1 if up else -1) for move in path for c, up in wanted)
            turns = 1 if self._is_open(path[0]) else DETOUR
            return any(map(self._is_too_soon, path)), path[0].kind == "hunt", -step / turns

        for path in sorted(self._supplies_of(fact) if depth else [], key=cost):
            best, stalls = self._nearness(fact), 0
            for _ in range(MAX_REPEATS):
                if self.here.has(fact) or stalls >= patience:
                    break
                self._budget.check()
                lacking = self._renewable_needs(path[0])
                if (
                    lacking is None
                    or not all(self._obtain(f, depth - 1) for f in lacking)
                    or not self._make(path)
                ):
                    break
                nearness = self._nearness(fact)
                best, stalls = (nearness, 0) if nearness > best else (best, stalls + 1)
        return self.here.has(fact)
