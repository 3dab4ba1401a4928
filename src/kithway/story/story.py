"""One player's story: their relationships, with the bag, the finds and the levels cleared."""

from collections.abc import Iterable, Mapping

from kithway.logic.conditions import Unmet
from kithway.relationships import Effects, Happening, NotOpen, Plugin, Relationships, StoryError, UnknownId
from kithway.relationships.custom import FindExtension, import_extension
from kithway.schema import MAX_COUNT
from kithway.story.script import Script
from kithway.story.state import BonusGained, CollectionCompleted, Found, ItemGained, ItemLost, StoryState


class Story(Relationships):
    state: StoryState

    def __init__(
        self,
        script: Script,
        state: StoryState | None = None,
        plugins: Iterable[Plugin] = (),
        extension: FindExtension = import_extension,
    ) -> None:
        """`extension` finds the function that a custom effect names."""
        super().__init__(script, state or StoryState(), plugins)
        self.script, self._extension = script, extension
        if state is None:
            self.catch_up()

    @property
    def bonuses(self) -> Mapping[str, int]:
        """By attribute, all that events and rewards have added."""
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

    def give(self, item: str, count: int = 1) -> list[Happening]:
        """Put it in the bag, which holds 99 of a kind. A first find counts, and may earn a reward."""
        self._check(item, count)
        gained = min(count, MAX_COUNT - self.held(item))
        self.state.items[item] = self.held(item) + gained
        happenings: list[Happening] = [ItemGained(item, gained)] if gained else []
        if find := self.script.catalogue.record(self.state.finds, item):
            happenings.append(Found(find.item, find.collection, find.found, find.total))
            if find.completes:
                happenings += [CollectionCompleted(find.collection), *self._reward(find.collection)]
        return happenings

    def take(self, item: str, count: int = 1) -> list[Happening]:
        """Take it from the bag. A find stays found."""
        self._check_held(item, count)
        self.state.items[item] -= count
        if not self.state.items[item]:
            del self.state.items[item]
        return [ItemLost(item, count)]

    def clear_level(self, level: str) -> list[Happening]:
        if level not in self.script.levels:
            raise UnknownId("level", level, self.script.levels)
        if level not in self.state.cleared:
            self.state.cleared.append(level)
        return []

    def forget_fleeting_finds(self) -> list[str]:
        """Call it when the game starts, for collections that do not `persist`. Returns what it forgot."""
        before, self.state.finds = self.state.finds, self.script.catalogue.kept_on_restart(self.state.finds)
        return [item for item in before if item not in self.state.finds]

    def apply(self, effects: Effects) -> list[Happening]:
        happenings = super().apply(effects)
        for item, count in effects.take_item.items():
            happenings += self.take(item, count)
        for item, count in effects.give_item.items():
            happenings += self.give(item, count)
        for attribute, amount in effects.bonus.items():
            self.state.bonuses[attribute] = self.state.bonuses.get(attribute, 0) + amount
            happenings.append(BonusGained(attribute, amount))
        return happenings

    def catch_up(self) -> list[Happening]:
        happenings = super().catch_up()
        for collection in self.script.collections:
            if self.has_completed(collection):
                happenings += self._reward(collection)
        return happenings

    def _reward(self, collection: str) -> list[Happening]:
        reward = self.script.collections[collection].reward
        if reward is None or collection in self.state.rewarded:
            return []
        self.state.rewarded.append(collection)
        return self.apply(Effects.model_construct(**dict(reward)))

    def _check(self, item: str, count: int) -> None:
        if item not in self.script.items:
            raise UnknownId("item", item, self.script.items)
        if type(count) is not int or count < 1:
            raise StoryError(f'the count of "{item}" must be a whole number from 1, not {count!r}')

    def _check_held(self, item: str, count: int) -> None:
        self._check(item, count)
        if self.held(item) < count:
            raise NotOpen(f'taking {count} of "{item}"', [Unmet("held_items", item, count, self.held(item))])

    def _check_effects(self, effects: Effects) -> None:
        for item, count in effects.take_item.items():
            self._check_held(item, count)
        for item, count in effects.give_item.items():
            self._check(item, count)
