"""One player's story: their relationships, with the bag, the finds and the levels cleared."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import isfinite

from kithway.logic.counters import RANGES, StoryCounter
from kithway.logic.effects import CounterChange, Reward
from kithway.relationships import DayStarted, Happening, Plugin, StoryError, UnknownId
from kithway.relationships.calendar import DAY, morning
from kithway.relationships.custom import FindExtension, import_extension
from kithway.story.quests import Quest, QuestAdvance, QuestStatus
from kithway.story.script import Script
from kithway.story.scripted import ScriptedRelationships
from kithway.story.state import BonusGained, CollectionCompleted, FirstFind, ItemGained, ItemLost, StoryState


class Story(ScriptedRelationships):
    def __init__(
        self,
        script: Script,
        state: StoryState | None = None,
        plugins: Iterable[Plugin] = (),
        extension: FindExtension = import_extension,
    ) -> None:
        """`extension` finds the function that a custom effect names."""
        super().__init__(script, state or StoryState(), plugins)
        self._extension = extension
        if state is None:
            self.catch_up()

    @property
    def bonuses(self) -> Mapping[str, int]:
        return self.state.bonuses

    def held(self, item: str) -> int:
        return self.state.items.get(item, 0)

    def has_found(self, item: str) -> bool:
        return item in self.state.finds

    def progress(self, collection: str) -> tuple[int, int]:
        """How many are found, and how many there are."""
        return self.script.catalogue.progress(self.state.finds, collection)

    def has_completed(self, collection: str) -> bool:
        return self.script.catalogue.is_complete(self.state.finds, collection)

    def has_cleared(self, level: str) -> bool:
        return level in self.state.cleared

    def give(self, name: str, count: int = 1) -> list[Happening]:
        """Put an item in the bag, which holds 99 of a kind, or add to a variable."""
        return self.change([self.script.gain(name, count)])

    def take(self, item: str, count: int = 1) -> list[Happening]:
        """Take it from the bag. A find stays found."""
        return self.change([CounterChange(StoryCounter("item", item), "spend", count)])

    def clear_level(self, level: str) -> list[Happening]:
        return self.change([CounterChange(StoryCounter("cleared", level), "set", 1)])

    def defeat(self, monster: str, count: int = 1) -> list[Happening]:
        return self.change([CounterChange(StoryCounter("defeated", monster), "add", count)])

    def quests(self) -> list[QuestStatus]:
        """Those that have started: the unfinished first, and among them the main ones."""
        statuses = []
        for quest in self.script.quests.values():
            if self.value(quest.started):
                done = quest.steps_done(self.value)
                count = quest.steps[done].count(self.value) if done < len(quest.steps) else None
                statuses.append(QuestStatus(quest, done, count))
        return sorted(statuses, key=lambda status: (status.step is None, not status.quest.main))

    def apply(self, effects: Reward) -> list[Happening]:
        return super().apply(effects) + self._advance_quests()

    def change(self, changes: Sequence[CounterChange]) -> list[Happening]:
        happenings = super().change(changes)
        if changes and not any(self.script.may_move_a_quest(change.counter) for change in changes):
            return happenings
        return happenings + self._advance_quests()

    def set_time(self, hours: float) -> list[Happening]:
        """A quest that waits for a date sees each day go by, however far the clock jumps."""
        if not (self.script.quests_read_the_clock and isfinite(hours)):
            return super().set_time(hours)
        today, happenings = self.day, list[Happening]()
        calendar = self.script.calendar
        # After a year every date has come round, so the rest is one jump.
        for _ in range(min(int(hours // DAY) + 1 - today, len(calendar.seasons) * calendar.days_per_season)):
            super().set_time(morning(self.state.hours))
            happenings += self._advance_quests()
        super().set_time(hours)
        return [*([DayStarted(self.day)] if self.day > today else []), *happenings, *self._advance_quests()]

    def forget_fleeting_finds(self) -> list[str]:
        """Call it when the game starts, for collections that do not `persist`. Returns what it forgot."""
        before, self.state.finds = self.state.finds, self.script.catalogue.kept_on_restart(self.state.finds)
        return [item for item in before if item not in self.state.finds]

    def catch_up(self) -> list[Happening]:
        happenings = super().catch_up()
        for item in filter(self.script.items.__contains__, (*self.state.items, *self.state.finds)):
            happenings += super().change(self.script.grants_of(item))
        for collection in self.script.collections:
            if self.has_completed(collection):
                happenings += self._reward(collection)
        return happenings + self._advance_quests()

    def _reward(self, collection: str) -> list[Happening]:
        reward = self.script.collections[collection].reward
        if reward is None or collection in self.state.rewarded:
            return []
        self.state.rewarded.append(collection)
        return super().apply(reward)

    def _advance_quests(self) -> list[Happening]:
        """Always the first quest that can go on, in the author's order, until none can."""
        happenings: list[Happening] = []
        while due := next(self._advances_due(), None):
            quest, advance = due
            self.state.quest_plans[quest.id] = quest.step_keys[:]
            if advance.once == quest.finished:
                del self.state.quest_plans[quest.id]
            for change in (CounterChange(advance.once, "set", 1), *advance.changes):
                happenings += self._make(change)
        return happenings

    def _advances_due(self) -> Iterator[tuple[Quest, QuestAdvance]]:
        for quest in self.script.quests.values():
            if (advance := quest.next_advance(self.value)) and advance.needs.holds(self.value):
                yield quest, advance

    def _keeps(self, counter: StoryCounter) -> bool:
        return True

    def _check_change(self, change: CounterChange) -> None:
        (kind, name, _), amount = change.counter, change.amount
        if kind == "cleared" and name not in self.script.levels:
            raise UnknownId("level", name, self.script.levels)
        if kind == "defeated" and self.script.monsters and name not in self.script.monsters:
            raise UnknownId("monster", name, self.script.monsters)
        if kind == "item" and name not in self.script.items:
            raise UnknownId("item", name, self.script.items)
        if kind == "item" and change.how != "set" and (type(amount) is not int or amount < 1):
            raise StoryError(f'the count of "{name}" must be a whole number from 1, not {amount!r}')
        super()._check_change(change)

    def _make(self, change: CounterChange) -> list[Happening]:
        kind, name, _ = change.counter
        if kind not in ("item", "bonus", "cleared"):
            return super()._make(change)
        old = self.value(change.counter)
        new = RANGES[kind].clamp(change.result(old))
        if kind == "item":
            return self._hold(name, old, new, is_given=change.result(old) > old)
        if kind == "bonus":
            self.state.bonuses[name] = new
            return [BonusGained(name, new - old)]
        if new != old:
            (self.state.cleared.append if new else self.state.cleared.remove)(name)
        return []

    def _hold(self, item: str, old: int, new: int, *, is_given: bool) -> list[Happening]:
        """A first find counts even when the bag has no room for it, and may earn a reward."""
        happenings: list[Happening] = []
        self.state.items[item] = new
        if not new:
            del self.state.items[item]
        if new != old:
            happenings.append(ItemGained(item, new - old) if new > old else ItemLost(item, old - new))
        for change in self.script.grants_of(item) if is_given else ():
            happenings += self._make(change)
        if is_given and (find := self.script.catalogue.record(self.state.finds, item)):
            happenings.append(FirstFind(find.item, find.collection, find.found, find.total))
            if find.completes:
                reward = self._reward(find.collection)
                happenings += [CollectionCompleted(find.collection, tuple(reward)), *reward]
        return happenings
