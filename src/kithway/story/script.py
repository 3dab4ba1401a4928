"""All the fixed content of a story."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self, get_args

from kithway.collection import Catalogue, Collection, Item
from kithway.logic.counters import CalendarKind, Range, StoryCounter
from kithway.logic.effects import CounterChange, Reward
from kithway.logic.formulas import counters_in, leaves_of
from kithway.logic.locks import Unmet
from kithway.relationships.cast import Cast
from kithway.relationships.errors import Problem
from kithway.relationships.validity import CastSections, read_sections
from kithway.schema import Definition, Id, Many, Text, VariableId, shorthand_for
from kithway.story.endings import leading_to_an_ending
from kithway.story.quests import Quest
from kithway.story.scripting.book import ScriptBook
from kithway.story.shops import Deal, Shop


class _LevelName(Definition):
    id: Id
    name: Text = ""


class _Sections(CastSections):
    collections: Many[Collection] = ()
    items: Many[Item] = ()
    quests: Many[Quest] = ()
    shops: Many[Shop] = ()
    currency: VariableId | None = None
    levels: Many[Annotated[_LevelName, shorthand_for("id")]] = ()


class _TrustingCatalogue(Catalogue):
    def _check(self, collections: object, items: object) -> None:
        """Whoever reads a script reports its faults, all together and each with its place."""


class Script(Cast):
    """A cast, with the items and collections. Of levels it knows only each one's name, by id."""

    def __init__(
        self,
        *,
        collections: Iterable[Collection] = (),
        items: Iterable[Item] = (),
        levels: Mapping[str, str] | None = None,
        quests: Iterable[Quest] = (),
        shops: Iterable[Shop] = (),
        currency: str | None = None,
        monsters: Mapping[str, str] | None = None,
        skills: Mapping[str, str] | None = None,
        abilities: Iterable[str] = (),
        book: ScriptBook | None = None,
        **cast: Any,
    ) -> None:
        self.book = book or ScriptBook()
        self.catalogue = _TrustingCatalogue(collections, items)
        self.collections = self.catalogue.collections
        self.items = self.catalogue.items
        self.levels = levels or {}
        self.quests: Mapping[str, Quest] = {quest.id: quest for quest in quests}
        self.shops: Mapping[str, Shop] = {shop.id: shop for shop in shops}
        self.currency = currency
        """The variable that shops deal in."""
        self.monsters = monsters or {}
        """Each one's name, by id."""
        self.skills = skills or {}
        """Each one's name, by id."""
        self.abilities = frozenset(abilities)
        """Those that every role has from the start."""
        super().__init__(**cast)

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> Self:
        sections = read_sections(_Sections, data)
        levels = {level.id: level.name for level in sections.pop("levels")}
        return cls(levels=levels, **sections).checked()

    def range_of(self, counter: StoryCounter) -> Range:
        is_inborn = counter.kind == "ability" and counter.name in self.abilities
        return Range(0, 1, start=1) if is_inborn else super().range_of(counter)

    def grants_of(self, item: str) -> list[CounterChange]:
        """What follows from being given an item."""
        return [CounterChange(StoryCounter("ability", name), "set", 1) for name in self.items[item].grants]

    def problems(self) -> list[Problem]:
        totals = self.catalogue.wrong_totals()
        problems = [Problem("collections", name, ("total",), why) for name, why in totals]
        for name in filter(self.items.__contains__, self.variables):
            message = "an item has this id too, and a pickup could not tell them apart; give one another id"
            problems.append(Problem("variables", name, ("id",), message))
        return [*super().problems(), *problems, *self._shop_problems()]

    def deals(self, shop: str) -> list[Deal]:
        assert self.currency, "a game with shops and no currency does not load"
        return list(self.shops[shop].deals(self.variables[self.currency]))

    def rewards(self) -> list[Reward]:
        entries: list[Collection | Quest] = [*self.collections.values(), *self.quests.values()]
        return [entry.reward for entry in entries if entry.reward]

    @cached_property
    def last_scenes(self) -> frozenset[str]:
        """The events after which the credits may roll."""
        return leading_to_an_ending(self, self.book)

    def may_move_a_quest(self, counter: StoryCounter) -> bool:
        """Defeats and money change all through a fight, and lead to nothing unless a quest asks for them."""
        return counter.kind not in ("defeated", "variable") or counter in self._read_by_quests

    @cached_property
    def _read_by_quests(self) -> frozenset[StoryCounter]:
        advances = (advance for quest in self.quests.values() for advance in quest.advances)
        return frozenset(counter for advance in advances for counter in counters_in(advance.needs))

    @cached_property
    def quests_read_the_clock(self) -> bool:
        """Time alone may move a quest on. Affinity counts if it decays."""
        timed = (*get_args(CalendarKind), *(["affinity"] if self.rules.decay else []))
        needs = (advance.needs for quest in self.quests.values() for advance in quest.advances)
        return any(counter.kind in timed for formula in needs for counter in counters_in(formula))

    @property
    def shown_variables(self) -> list[str]:
        """Those that the player sees: the currency, and any that has a name."""
        return [name for name, variable in self.variables.items() if variable.name or name == self.currency]

    def is_worth_telling(self, reason: Unmet) -> bool:
        """Whether a lock is one that a player can see and work on, and not just the author's branching."""
        if reason.lacking is None:
            return False
        return reason.term == "spend" or all(
            counter.name in self.shown_variables
            if counter.kind == "variable"
            else leaf.positive
            and counter.kind in ("item", "stage", "affinity", "completed", "cleared", "ability", "defeated")
            for leaf in leaves_of(reason.lacking)
            for counter in leaf.counters
        )

    def gain(self, name: str, count: int = 1) -> CounterChange:
        """What a pickup or a drop does, which may name an item or a variable."""
        return CounterChange(
            StoryCounter("variable" if name in self.variables else "item", name), "add", count
        )

    def _shop_problems(self) -> Iterator[Problem]:
        for shop in self.shops.values():
            if self.currency is None:
                message = 'a shop needs money; declare a variable, and name it in "currency" in game.yaml'
                yield Problem("shops", shop.id, (), message)
            if shop.character == self.hero:
                yield Problem("shops", shop.id, ("character",), "the hero is the customer; name the keeper")
            if not (shop.sells or shop.buys):
                yield Problem("shops", shop.id, (), 'it deals in nothing; give it "sells" or "buys"')

    def _item_names(self) -> tuple[Mapping[str, str], Iterable[str]]:
        names = {item.id: item.name for item in self.items.values()}
        return names, [item.id for item in self.items.values() if item.giftable]
