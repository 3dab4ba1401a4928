"""Builds the machine without a clock. A player is taken to wait for whatever date or cooldown a move needs.

Usually waiting is free, and the machine is exact. Where it is not, the two bounds part:

- Possibly, a move takes no time at all, and an affinity fades by any amount whenever it likes.
- Certainly, a move that involves waiting takes so long that every deadline passes and every affinity fades
  as far as it can. Against that, a daily chat can be had until an affinity is at its highest.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.system import (
    Instruction,
    Require,
    System,
    Untranslatable,
    Update,
    equals,
    setting,
)
from kithway.check.methods.diagrams.translation import PLACE, Translation
from kithway.check.methods.induction.decay import loss_before, rounds_needed
from kithway.check.model.counters import REACHED, TODAY, affinity, pair_of, reached
from kithway.check.model.formulas import facts_in, is_date, on_day, replacing
from kithway.check.model.moves import Move, Shift
from kithway.logic.counters import MAX_AFFINITY, StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of
from kithway.stages import Stage


def clockless_system(cone: Cone) -> System:
    return _Clockless(cone).build()


class _Clockless(Translation):
    def build(self) -> System:
        self._fading = [counter for counter in self.registers if self.model.fades(counter)]
        stages = (c for c in self.registers if c.kind == REACHED and affinity(pair_of(c)) in self._fading)
        self._underrated = {*self._fading, *stages}
        """The counters that the certain operations may leave lower than they really are."""
        rewards = (move for move in self.cone.guards if move.automatic and move.kind != "promotion")
        if any(c in self._underrated for move in rewards for c, _ in self.model.wants(move.guard)):
            raise Untranslatable
        self._long_wait = list(self._waiting_it_all_out())
        self._chats = {counter: list(self._chats_for(counter)) for counter in self._fading}

        self.add([self.is_free, *self.entering(None)], (0, None), possible=True, certain=True)
        for move in self.cone.moves:
            if move.within:
                self._add_answer(move)
                continue
            if not (move.is_same_visit and move.level in self.places):
                self._add_visit(move)
            if move.level in self.places and not move.needs_own_visit:
                self._add_stay(move)
        self._add_time()
        return self.system()

    def _add_answer(self, move: Move) -> None:
        guard, effects = self.cone.guards[move], self.effects(move)
        on_each_day = [on_day(guard, day) for day in self.model.dates([guard])]
        for each in on_each_day:
            self._add_possible([self._possibly(each), *effects], move)
        self._add_certain([self._certainly(all_of(on_each_day)), *effects], move)

    def _add_visit(self, move: Move) -> None:
        """Go to the move's level from the world map, on any day that suits, and make it."""
        entry, guard = self.cone.entries[move.level], self.cone.guards[move]
        arrival, effects = self.entering(move.level), self.effects(move)
        takes_time = (
            self._waits(move) or self.model.is_outing(move.level) or entry != self.model.entry[move.level]
        )
        takes_time |= any(map(is_date, facts_in(entry)))
        for day in self.model.dates([entry, guard]):
            before, after = on_day(entry, day), on_day(guard, day)
            self._add_possible(
                [self.is_free, self._possibly(before), *arrival, self._possibly(after), *effects], move
            )
            visit = [self._certainly(before), *arrival, self._certainly(after), *effects]
            self._add_certain([self.is_free, *(self._long_wait if takes_time else ()), *visit], move)
            for chatting in self._chatting_before(move, all_of([before, after])) if takes_time else ():
                self._add_certain([*chatting, *visit], move)

    def _add_stay(self, move: Move) -> None:
        """Make the move without leaving its level, which may have closed behind the hero."""
        guard, effects = self.cone.guards[move], self.effects(move)
        inside = [self.is_free, Require(equals(PLACE, self.places[move.level]))]
        for day in self.model.dates([guard]):
            today = on_day(guard, day)
            self._add_possible([*inside, self._possibly(today), *effects], move)
            if not self._waits(move):
                self._add_certain([*inside, self._certainly(today), *effects], move)
            elif self.model.can_always_rest(move.level):
                self._add_certain([*inside, *self._long_wait, self._certainly(today), *effects], move)

    def _add_possible(self, instructions: Sequence[Instruction], move: Move) -> None:
        self.add(instructions, (0, move) if move.can_be_tried else None, possible=True, certain=False)

    def _add_certain(self, instructions: Sequence[Instruction], move: Move) -> None:
        if move.certain:
            self.add(instructions, (0, move), possible=False, certain=True)

    def _possibly(self, formula: Formula) -> Require:
        return Require(self.bound(formula, True))

    def _certainly(self, formula: Formula) -> Require:
        def reliable(fact: Fact) -> Formula:
            is_doubtful = any(
                not up and counter in self._underrated for counter, up in self.model.wants(fact)
            )
            return FALSE if is_doubtful else fact

        return Require(self.bound(replacing(formula, reliable) if self._underrated else formula, False))

    def _waits(self, move: Move) -> bool:
        """It may have to wait for a date or a cooldown, or for something renewable to be refilled."""
        facts = list(facts_in(move.guard))
        return self.model.has_timer(move) or any(
            is_date(f) or f.counter in self.cone.renewable for f in facts
        )

    # The passing of time.

    def _add_time(self) -> None:
        if TODAY in self.registers:
            least, most, _ = self.registers[TODAY]
            tomorrow = Update(((TODAY, Shift(1, least, most)),))
            self.add([self.is_free, self.only_kept(tomorrow)], (1, None), possible=True, certain=False)
            fading = [update for update in self._long_wait if update.shifts[0][0] != TODAY]
            rest = [self.is_free, *self.entering(None), *fading, self.only_kept(tomorrow)]
            self.add(rest, (1, None), possible=False, certain=True)
        for counter in self._fading:
            floors = self._floors(counter)
            above = all_of(_unless(stage, Fact(counter, floor + 1)) for stage, floor in floors)
            fade = Update(((counter, Shift(-self.registers[counter].unit, 0, MAX_AFFINITY)),))
            self.add(
                [self.is_free, Require(above), self.only_kept(fade)], (1, None), possible=True, certain=False
            )
            for opening, chatting in self._chats[counter]:
                self._add_certain(chatting, opening)

    def _floors(self, counter: StoryCounter) -> list[tuple[Formula, int]]:
        """Each stage that has a register, with a value below which decay cannot take the affinity there."""
        pair = pair_of(counter)
        thresholds = self.model.script.ladder(pair).thresholds
        stages = [stage for stage in Stage if stage and reached(pair, stage) in self.registers]
        return [(TRUE, 0), *((Fact(reached(pair, stage)), min(thresholds[stage:])) for stage in stages)]

    def _waiting_it_all_out(self) -> Iterator[Update]:
        if TODAY in self.registers and self.registers[TODAY].top:
            yield setting({TODAY: self.registers[TODAY].most})
        for counter in (counter for counter in self._fading if self.registers[counter].top):
            floors = self._floors(counter)
            for (_, floor), (next_stage, _) in zip(floors, [*floors[1:], (FALSE, 0)], strict=True):
                yield Update(((counter, Shift(0, 0, floor)),), next_stage.negated())

    # Outrunning decay.

    def _chats_for(self, counter: StoryCounter) -> Iterator[tuple[Move, list[Instruction]]]:
        """Each conversation that can be had again and again until the affinity is at its highest."""
        model, aim = self.model, Fact(counter, MAX_AFFINITY)
        for gain in model.writers.get(counter, ()):
            for path in model.conversations.free_paths_through(gain) if gain.raises(counter) else ():
                opening, others = path[0], [move for move in path if move is not gain]
                if opening.once or opening.level not in model.stable or opening not in self.cone.guards:
                    continue
                if any(move.lowers(counter) for move in others) or not rounds_needed(
                    model, aim, gain, opening
                ):
                    continue
                if (ends := self._ends_of(path, counter)) is not None:
                    needs = replacing(model.needs[opening], partial(self._kept_by, path))
                    start = [
                        self.is_free,
                        *self._long_wait,
                        self._certainly(needs),
                        *self.entering(opening.level),
                    ]
                    yield opening, [*start, *self.settled([setting(ends)])]

    def _ends_of(self, path: Sequence[Move], own: StoryCounter) -> dict[StoryCounter, int] | None:
        """Where each register ends up if a conversation is had for long enough. None if that is unclear."""
        ways = {way for move in path for way in move.directions}
        if len(self.model.with_rewards(path)) > len(path) or any(
            not up and c in self.cone.renewable for c, up in ways
        ):
            return None
        ends = {}
        for move in path:
            for counter, up in move.directions:
                if counter in self.registers and (counter == own or not (up and counter in self._fading)):
                    if counter not in move.deltas or (counter, not up) in ways:
                        return None
                    ends[counter] = self.registers[counter].most if up else self.registers[counter].least
        return ends

    def _kept_by(self, path: Sequence[Move], fact: Fact) -> Formula:
        """What a need of a conversation comes to, if it must hold every time that the conversation is had."""
        if is_date(fact):
            return TRUE  # `rounds_needed` has allowed for the days on which it is not to be had.
        opposed = {(counter, not up) for counter, up in self.model.wants(fact)}
        if fact.counter in self.cone.renewable or any(
            way in opposed for move in path for way in move.directions
        ):
            return FALSE
        return TRUE if self.cone.granted(fact) else fact

    def _chatting_before(self, move: Move, needs: Formula) -> Iterator[list[Instruction]]:
        """Each way to raise an affinity that the move asks for, less what fades before the move is made."""
        for counter in dict.fromkeys(c for c, _ in self.model.wants(needs) if c in self._fading):
            register = self.registers[counter]
            for opening, chatting in self._chats[counter]:
                left = max(0, register.most - loss_before(self.model, move, opening))
                yield [*chatting, setting({counter: left - left % register.unit})]


def _unless(stage: Formula, fact: Fact) -> Formula:
    """The fact holds, unless the stage has not been reached."""
    return all_of([stage, fact.negated()]).negated()
