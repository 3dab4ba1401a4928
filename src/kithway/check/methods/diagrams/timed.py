"""Builds the machine with a clock: the date, the hour, each cooldown, and the time since each pair last met.

It is exact, except for what the model itself is unsure of, but it has far more states than the clockless one.
Time is counted in ticks. A tick is the length of an outing, or a whole day in a game that has no outings.
"""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from kithway.check.methods.cone import Cone
from kithway.check.methods.diagrams.system import (
    Instruction,
    Register,
    Require,
    System,
    Untranslatable,
    Update,
    Values,
    equals,
    setting,
)
from kithway.check.methods.diagrams.translation import CONTROL, PLACE, Translation
from kithway.check.model.counters import TODAY, pair_of, reached
from kithway.check.model.formulas import holds_on, is_date, replacing
from kithway.check.model.moves import Move, Shift
from kithway.check.model.position import Position
from kithway.logic.counters import MAX_AFFINITY, StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of
from kithway.relationships.calendar import DAY, OUTING
from kithway.stages import Stage
from kithway.story import Event, Pair

DAY_OF_YEAR = StoryCounter(CONTROL, "day of the year")
TIME_OF_DAY = StoryCounter(CONTROL, "time of day")


def timed_system(cone: Cone) -> System:
    if cone.is_on_foot:
        raise Untranslatable
    return _Timed(cone).build()


def _idle(pair: Pair) -> StoryCounter:
    """1 plus the ticks since the pair's last event, less whole days of decay. It is 0 before any event."""
    return StoryCounter(CONTROL, "idle", pair)


def _cooldown(event: Event, pair: Pair) -> StoryCounter:
    return StoryCounter(CONTROL, f"cooldown of {event.id}", pair)


def _absence(move: Move) -> StoryCounter:
    return StoryCounter(CONTROL, f"absence of {move.thing}", move.level)


class _Timed(Translation):
    def build(self) -> System:
        model, cone = self.model, self.cone
        self._tick = OUTING if any(map(model.is_outing, cone.entries)) else DAY
        self._ticks_a_day = DAY // self._tick
        self._fading = [counter for counter in self.registers if model.fades(counter)]
        self._in_days: dict[StoryCounter, Move] = {}
        """The timers that run down each morning, with the move that starts each."""
        self._in_ticks: dict[StoryCounter, Move] = {}
        self._add_clocks()

        self.add([self.is_free, *self.entering(None)], (0, None), possible=True, certain=True)
        for move in cone.moves:
            self._add_move(move)
        for time in range(self._ticks_a_day):
            beds = [all_of([equals(PLACE, n), any_of(cone.beds[level])]) for level, n in self.places.items()]
            can_rest = all_of([equals(TIME_OF_DAY, time), any_of([equals(PLACE, 0), *beds])])
            for possible in (True, False):
                night: list[Instruction] = [
                    self.is_free,
                    self._need(can_rest, possible),
                    *self._passing(self._ticks_a_day - time),
                ]
                self.add(night, (1, None), possible=possible, certain=not possible)
        system = self.system()
        system.is_timed = True
        return system

    def _add_clocks(self) -> None:
        model, cone = self.model, self.cone
        is_dated = len(model.dates([*cone.guards.values(), *cone.entries.values(), *cone.all_beds])) > 1
        # These two have room for one value more than they keep, at which they start again.
        self.registers[DAY_OF_YEAR] = Register(0, model.year if is_dated else 0)
        self.registers[TIME_OF_DAY] = Register(0, self._ticks_a_day)
        for counter in self._fading:
            self.registers[_idle(pair_of(counter))] = Register(0, self._decays_at() + self._ticks_a_day)
        for move in cone.moves:
            if move.returns_after_days:
                self._in_days[_absence(move)] = move
                self.registers[_absence(move)] = Register(0, move.returns_after_days)
            elif move.event and move.pair and move.event.repeatable:
                timer, days = _cooldown(move.event, move.pair), move.event.cooldown_days
                (self._in_ticks if days is None else self._in_days)[timer] = move
                ticks = ceil(model.script.ready_at(move.event, 0) / self._tick)
                self.registers[timer] = Register(0, ticks if days is None else days)

    def _decays_at(self) -> int:
        assert self.model.decay
        return 1 + (self.model.decay.grace_days + 1) * self._ticks_a_day

    def values_at(self, here: Position) -> Values:
        values, hours = super().values_at(here), here.state.hours
        values[DAY_OF_YEAR], values[TIME_OF_DAY] = here.date, int(hours % DAY // self._tick)
        for counter in self._fading:
            last = here.bond(pair_of(counter)).last_event_at
            idle = 0 if last is None else 1 + int((hours - last) // self._tick)
            over = max(0, idle - self._decays_at() + self._ticks_a_day)
            values[_idle(pair_of(counter))] = idle - over + over % self._ticks_a_day
        for timer, move in (self._in_days | self._in_ticks).items():
            ready = self._ready_at(here, move)
            days = int(ready // DAY - hours // DAY)
            values[timer] = max(0, days if timer in self._in_days else ceil((ready - hours) / self._tick))
        return values

    def _ready_at(self, here: Position, move: Move) -> float:
        """When the move's own timer runs out, whatever other events share its cooldown."""
        if move.event and move.pair:
            done_at = here.bond(move.pair).done.get(move.event.id)
            return 0 if done_at is None else self.model.script.ready_at(move.event, done_at)
        return here.ready_at(move)

    def _need(self, formula: Formula, possible: bool) -> Require:
        return Require(self.bound(replacing(formula, self._by_the_clock), possible))

    def _by_the_clock(self, fact: Fact) -> Formula:
        if not is_date(fact):
            return fact
        runs = (
            list(days)
            for holds, days in groupby(range(self.model.year), lambda day: holds_on(fact, day))
            if holds
        )
        return any_of(
            all_of([Fact(DAY_OF_YEAR, run[0]), Fact(DAY_OF_YEAR, run[-1] + 1, False)]) for run in runs
        )

    def _add_move(self, move: Move) -> None:
        guard, entry, level = self.cone.guards[move], self.cone.entries[move.level], move.level
        deed = [*self._timers_started(move), *self.effects(move)]
        for possible in (True, False) if move.certain else (True,):
            go: list[Instruction] = [self.is_free, self._need(entry, possible)]
            go += [*(self._passing(1) if self.model.is_outing(level) else ()), *self.entering(level)]
            stay: list[Instruction] = [self.is_free, Require(equals(PLACE, self.places.get(level, 0)))]
            if move.within:
                ways: list[list[Instruction]] = [[]]
            elif level not in self.places or move.kind == "enter":
                ways = [go]
            elif move.kind in ("hunt", "drink") and not possible:
                ways = [go]  # The monsters of this visit may all be dead.
            else:
                ways = [stay]
            for way in ways:
                ready = Require(all_of(Fact(timer, 1, False) for timer in self._timers_of(move)))
                turn = (0, move) if move.certain else None
                instructions = [*way, ready, self._need(guard, possible), *deed]
                self.add(instructions, turn, possible=possible or move.certain, certain=not possible)

    def _timers_of(self, move: Move) -> list[StoryCounter]:
        if move.returns_after_days:
            return [_absence(move)]
        if not (move.event and move.pair and move.event.repeatable) or move.within:
            return []
        timers = (
            _cooldown(event, move.pair) for event in self.model.script.sharing_cooldown(move.event, move.pair)
        )
        return [timer for timer in timers if timer in self.registers]

    def _timers_started(self, move: Move) -> Iterator[Update]:
        timers = [_absence(move)] if move.returns_after_days else []
        if move.event and move.pair and not move.event.options[move.choice].leave:
            timers.append(_cooldown(move.event, move.pair))
            yield self.only_kept(setting({_idle(move.pair): 1}))
        yield self.only_kept(setting({t: self.registers[t].most for t in timers if t in self.registers}))

    def _passing(self, ticks: int) -> Iterator[Update]:
        """Some ticks go by. They end no later than the next morning."""
        yield self._adding({TIME_OF_DAY: ticks} | dict.fromkeys(self._in_ticks, -ticks))
        morning = Fact(TIME_OF_DAY, self._ticks_a_day)
        yield self._adding({DAY_OF_YEAR: 1, TODAY: 1} | dict.fromkeys(self._in_days, -1), morning)
        yield setting({TIME_OF_DAY: 0}, morning)
        yield self.only_kept(setting({DAY_OF_YEAR: 0}, Fact(DAY_OF_YEAR, self.model.year)))
        for counter in self._fading:
            idle = _idle(pair_of(counter))
            yield self._adding({idle: ticks}, Fact(idle))
            yield from self._decay(counter, Fact(idle, self._decays_at()))
            yield self._adding({idle: -self._ticks_a_day}, Fact(idle, self._decays_at()))

    def _decay(self, counter: StoryCounter, is_due: Formula) -> Iterator[Update]:
        """A day's decay, which stops at the threshold of the pair's stage."""
        assert self.model.decay
        pair = pair_of(counter)
        thresholds = self.model.script.ladder(pair).thresholds
        stages: list[Formula] = [
            Fact(c) for s in list(Stage)[1:] if (c := reached(pair, s)) in self.registers
        ]
        for floor, at, above in zip(thresholds, [TRUE, *stages], [*stages, FALSE], strict=False):
            fade = Shift(-self.model.decay.points_per_day, floor, MAX_AFFINITY)
            when = all_of([is_due, at, above.negated(), Fact(counter, floor + 1)])
            yield self.only_kept(Update(((counter, fade),), when))

    def _adding(self, amounts: dict[StoryCounter, int], when: Formula = TRUE) -> Update:
        kept = (
            (counter, n, self.registers[counter])
            for counter, n in amounts.items()
            if counter in self.registers
        )
        return self.only_kept(Update(tuple((c, Shift(n, r.least, r.most)) for c, n, r in kept), when))
