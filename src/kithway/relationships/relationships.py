"""One player's relationships, and the only ways in which they change."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import isfinite

from kithway.logic.counters import STORED_KINDS, StoryCounter
from kithway.logic.effects import CounterChange, Effects, Reward, costs_of
from kithway.logic.locks import Unmet
from kithway.relationships.calendar import OUTING, morning
from kithway.relationships.cast import Cast, Who
from kithway.relationships.custom import FindExtension, import_extension, joined, run_custom
from kithway.relationships.errors import NotOpen, StoryError
from kithway.relationships.events import Choice, Event
from kithway.relationships.growth import Standing, clamp
from kithway.relationships.plugins import Achievements, Change, Plugin, run_after, run_before
from kithway.relationships.questions import Questions
from kithway.relationships.state import (
    Chose,
    CounterChanged,
    DayStarted,
    EndingReached,
    Happening,
    Pair,
    Pending,
    RelationshipState,
    pair_key,
)
from kithway.schema import MAX_COUNT


class Relationships(Questions):
    """Steps `state` in place. It is cheap to make, so a server can make one for each request."""

    def __init__(
        self, cast: Cast, state: RelationshipState | None = None, plugins: Iterable[Plugin] = ()
    ) -> None:
        super().__init__(cast, state or RelationshipState())
        self._plugins = tuple(plugins)
        for plugin in self._plugins:
            if isinstance(plugin, type):
                raise StoryError(f"a plugin must be an instance: write {plugin.__name__}()")
        self._extension: FindExtension = import_extension
        self._achievements = Achievements(cast.hero, cast.achievements.values())
        self._untold: list[tuple[Standing, Change]] = []
        if state is None:
            self.catch_up()

    def choose(
        self, event_id: str, choice_index: int, who: Who | None = None, *, run_after_hooks: bool = True
    ) -> list[Happening]:
        """Make a choice: all of it, or else a `StoryError` and none of it.

        A caller who stores the state elsewhere can put off the plugins' `after` hooks until it has.
        """
        event = self.cast.event(event_id)
        choice = self._choice(event, choice_index)
        pair = self.pair_for(event_id, who)
        facts = self._facts(pair)
        if reasons := list(self._locks(event, facts)):
            raise NotOpen(f'"{event_id}"', reasons)
        if lacking := self._choice_locks(choice, facts):
            raise NotOpen(f'choice {choice_index} of "{event_id}"', lacking)
        happenings: list[Happening] = [Chose(event_id, choice_index, pair)]
        if choice.leave:
            self.state.pending = None
            return happenings
        effects, points = choice.effects, self._points(choice.effects, pair)
        memories = {}
        if name := effects.custom:
            kept = self.state.memory.get(name, {})
            further, memories[name] = run_custom(name, self._extension, self, pair, kept)
            effects = joined(effects, further)
            points.update(self._points(further, pair))
            self.check_changes(effects.changes)
        changes = self._plan(event, points, self._milestones(effects, pair))
        following = self._follow_up(choice, pair)

        # Nothing below can refuse.
        for changed, change in changes.items():
            happenings += self._change(changed, change)
        self.record(event, pair)
        self.state.pending = following
        self.state.memory.update(memories)
        happenings += self.apply(effects)
        if event.ending:
            happenings.append(EndingReached(event_id))
        happenings += self._award(changes)
        return happenings + (self.run_after_hooks() if run_after_hooks else [])

    def begin(self, event_id: str) -> None:
        """Make an open event pending, as a follow-up is, so that one of its choices must come next."""
        if reasons := self.why_locked(event_id):
            raise NotOpen(f'"{event_id}"', reasons)
        self.state.pending = Pending(event_id, self.pair_for(event_id))

    def record(self, event: Event, pair: Pair) -> None:
        """Note that a pair does an event now."""
        bond = self.state.bonds[pair_key(pair)] = self._bond(pair)
        bond.done[event.id] = bond.last_event_at = self.state.hours
        bond.decayed_days = 0
        if not event.is_done_later:
            self.state.done[event.id] = min(MAX_COUNT, self.times_done(event.id) + 1)

    def change_bond(self, event: Event, change: CounterChange) -> list[Happening]:
        """One change of affinity, or one milestone, in the course of an event. Traits and hooks apply."""
        kind, name, who = change.counter
        pair = self.cast.pair(who or "")
        points, milestones = (change.amount, {}) if kind == "affinity" else (0, {pair: [name]})
        changes = self._plan(event, Counter({pair: points}), milestones)
        return self._change(pair, changes[pair]) + self._award(changes)

    def run_after_hooks(self) -> list[Happening]:
        """Run those that `choose` was told to put off."""
        made, self._untold = self._untold, []
        return run_after(self._plugins, made, self.state.memory)

    def apply(self, effects: Reward) -> list[Happening]:
        """The effects that belong to the player. Extend it to keep items and bonuses; it must not fail."""
        own = (change for change in effects.changes if change.counter.kind not in ("affinity", "milestone"))
        return [happening for change in own for happening in self._make(change)]

    def set_variable(self, name: str, value: int) -> list[Happening]:
        """It stays within its range."""
        return self.change([CounterChange(StoryCounter("variable", name), "set", value)])

    def change(self, changes: Sequence[CounterChange]) -> list[Happening]:
        """Change the player's own counters: all of them, or else a `StoryError` and none of them."""
        self.check_changes(changes)
        return [happening for change in changes for happening in self._make(change)]

    def check_changes(self, changes: Sequence[CounterChange]) -> None:
        """Refuse changes that name what does not exist, or that spend more than there is."""
        for change in changes:
            self._check_change(change)
        if reasons := self.lacking(cost for cost in costs_of(changes) if self._keeps(cost.counter)):
            raise NotOpen("spending that much", reasons)

    def set_flag(self, flag: str) -> None:
        if flag not in self.state.flags:
            self.state.flags.append(flag)

    def clear_flag(self, flag: str) -> None:
        if flag in self.state.flags:
            self.state.flags.remove(flag)

    def set_time(self, hours: float) -> list[Happening]:
        """Follow an outside clock. The calendar never runs backwards, and waits for a pending follow-up."""
        if not isfinite(hours):
            raise StoryError(f"the time must be a number of hours, not {hours}")
        today = self.day
        if self.state.pending is None:
            self.state.hours = max(self.state.hours, float(hours))
        return [DayStarted(self.day)] if self.day > today else []

    def rest(self) -> list[Happening]:
        """Sleep until the next 6:00."""
        return self._pass_time("resting", morning(self.state.hours))

    def go_out(self) -> list[Happening]:
        """Spend the four hours of an outing."""
        return self._pass_time("going out", self.state.hours + OUTING)

    def catch_up(self) -> list[Happening]:
        """Make the promotions and awards that are due without a choice: at the start, or under new rules."""
        happenings: list[Happening] = []
        memory = self.state.memory.get(Achievements.name, {})
        people = {self.cast.hero, *self.cast.characters}
        stored = [bond.pair for bond in self.state.bonds.values() if people.issuperset(bond.pair)]
        stored = [pair for pair in stored if pair != self.cast.alone]
        for pair in dict.fromkeys([*map(self.cast.pair, self.cast.others), *stored]):
            bond, ladder, now = self._bond(pair), self.cast.ladder(pair), self.state.hours
            if ladder.earned(bond.stage, ladder.affinity(bond, now), bond.milestones) > bond.stage:
                happenings += ladder.change(bond, 0, (), now)
            if bond.stage:
                self.state.bonds[pair_key(pair)] = bond
                happenings += self._achievements.award(pair, bond.stage, memory)
        if memory:
            self.state.memory[Achievements.name] = memory
        return happenings

    def _pass_time(self, what: str, hours: float) -> list[Happening]:
        if self.state.pending:
            raise NotOpen(what, [Unmet("pending", self.state.pending.event)])
        return self.set_time(hours)

    def _keeps(self, counter: StoryCounter) -> bool:
        """Used alone, the library leaves the bag and the hero's attributes to the program around it."""
        return counter.kind not in ("item", "bonus")

    def _check_change(self, change: CounterChange) -> None:
        self.cast.range_of(change.counter)  # It raises for a variable that is not declared.
        if type(change.amount) is not int:
            name = change.counter.name
            raise StoryError(f'the amount of "{name}" must be a whole number, not {change.amount!r}')

    def _make(self, change: CounterChange) -> list[Happening]:
        counter = change.counter
        if not self._keeps(counter):
            return []
        old = self.value(counter)
        new = self.cast.range_of(counter).clamp(change.result(old))
        if counter.kind == "flag":
            (self.set_flag if new else self.clear_flag)(counter.name)
            return []
        if counter.kind == "done":
            self.state.done[counter.name] = new
            return []
        if counter.kind not in STORED_KINDS:
            raise NotImplementedError(f'an effect cannot change a counter of the kind "{counter.kind}"')
        self.state.counters.setdefault(counter.kind, {})[counter.name] = new
        return [CounterChanged(counter.kind, counter.name, old, new)] if new != old else []

    def _points(self, effects: Effects, pair: Pair) -> Counter[Pair]:
        points = Counter({pair: 0})
        for counter, how, amount in effects.changes:
            if counter.kind == "affinity":
                assert how == "add", "traits and hooks work on gains and losses"
                points[pair if counter.who is None else self.cast.pair(counter.who)] += amount
        return points

    def _milestones(self, effects: Effects, pair: Pair) -> dict[Pair, list[str]]:
        unlocked: dict[Pair, list[str]] = {}
        for (kind, name, who), _, _ in effects.changes:
            if kind == "milestone":
                unlocked.setdefault(pair if who is None else self.cast.pair(who), []).append(name)
        return unlocked

    def _plan(
        self, event: Event, points: Counter[Pair], unlocked: Mapping[Pair, list[str]]
    ) -> dict[Pair, Change]:
        changes = {}
        for changed in dict.fromkeys((*points, *unlocked)):
            stage = self._bond(changed).stage
            milestones = list(unlocked.get(changed, ()))
            ladder = self.cast.ladder(changed)
            change = Change(event.id, ladder.scaled(points[changed], event.tags), milestones, stage, stage)
            for plugin in self._plugins:
                before = self.standing(changed)
                affinity = clamp(before.affinity + change.affinity_change)
                change.new_stage = ladder.earned(stage, affinity, [*before.milestones, *change.milestones])
                run_before(plugin, before, change, self.state.memory)
            changes[changed] = change
        return changes

    def _follow_up(self, choice: Choice, pair: Pair) -> Pending | None:
        if choice.next_event is None:
            return None
        return Pending(choice.next_event, self.cast.named_pair(self.cast.event(choice.next_event)) or pair)

    def _change(self, pair: Pair, change: Change) -> list[Happening]:
        bond = self.state.bonds[pair_key(pair)] = self._bond(pair)
        if pair == self.cast.alone:
            return []  # This bond only remembers which events have been done.
        change.old_stage = bond.stage
        made = self.cast.ladder(pair).change(
            bond, change.affinity_change, change.milestones, self.state.hours
        )
        change.new_stage = bond.stage
        return made

    def _award(self, changes: Mapping[Pair, Change]) -> list[Happening]:
        """The achievements that follow. The author's `after` hooks wait for `run_after_hooks`."""
        if not (self._plugins or self.cast.achievements):
            return []
        made = [(self.standing(changed), change) for changed, change in changes.items()]
        self._untold += made
        return run_after([self._achievements], made, self.state.memory)
