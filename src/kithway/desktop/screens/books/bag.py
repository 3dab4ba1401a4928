"""The bag: variables, items and potions, gear, skills and attributes. Each tab describes one entry."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from kithway.content.interface import Part
from kithway.desktop.devices.controls import Control
from kithway.desktop.screens.books.growth import BagPage, attribute_tab, skill_tab
from kithway.desktop.screens.books.wares import compare_with_worn, describe, icon_of, list_potion
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.language import phrase
from kithway.play import Drink, Equip, Unequip
from kithway.world.rules import GEAR_SLOTS

_SLOT_NAMES = {
    "weapon": phrase("Weapon"),
    "armour": phrase("Armour"),
    "charm": phrase("Charm"),
    "boots": phrase("Boots"),
}


class Bag(BagPage):
    opened_by = Control.BAG
    part: Part = "bag"

    def title(self) -> str:
        return self.tr.ui("Bag")

    def tabs(self) -> Sequence[str]:
        return [name for name, _ in self._pages()]

    def _pages(self) -> list[tuple[str, Callable[["Bag", Stack, Stack], None]]]:
        hero, tr, shows = self.play.hero, self.tr, self.play.game.shows
        skills = tr.ui("Skills") + (f" +{hero.skill_points}" if hero.skill_points else "")
        points = tr.ui("Attributes") + (f" +{hero.attribute_points}" if hero.attribute_points else "")
        return [
            (tr.ui("Items"), Bag._items),
            *([(tr.ui("Gear"), Bag._gear)] if shows("gear") else []),
            *([(skills, skill_tab)] if shows("skills") else []),
            *([(points, attribute_tab)] if shows("attributes") else []),
        ]

    def fill(self, box: Rect) -> Iterator[Widget]:
        left, right = across(box, 1, 1, gap=36)
        if isinstance(self.focus, tuple) and self.focus[0] == "entry":
            self._shown[self.tab] = self.focus[1]
        entries = Stack(self.easel, left, scrolls=self.tab)
        details = Stack(self.easel, right, 6, scrolls=("details", self.tab, self._shown.get(self.tab)))
        self._pages()[self.tab][1](self, entries, details)
        yield from entries.widgets
        yield from details.widgets

    def _items(self, entries: Stack, details: Stack) -> None:
        rules, story, tr = self.play.rules, self.play.story, self.tr
        items = [item for item in story.script.items if story.held(item) and item not in rules.gear]
        items.sort(
            key=lambda item: (item not in rules.potions, story.script.items[item].category is not None)
        )
        variables = story.script.shown_variables
        for name in variables:
            self._entry(entries, name, None, value=str(story.variable(name)))
        if not items:
            entries.note(tr.ui("Your bag is empty."))
        for item in items:
            drink = partial(self.host.act, Drink(item)) if item in rules.potions else None
            self._entry(entries, item, drink, value=f"×{story.held(item)}")
        if (shown := self.shown([*variables, *items])) is None:
            return
        describe(details, self.play, shown)
        if shown in rules.potions:
            list_potion(details, self.play, shown)
            details.note(tr.ui("Select to drink."))

    def _gear(self, entries: Stack, details: Stack) -> None:
        gear, worn, tr = self.play.rules.gear, self.play.hero.worn, self.tr
        listed = []
        for slot in GEAR_SLOTS:
            items = [item for item in gear if gear[item].slot == slot and self.play.story.held(item)]
            entries.note(
                tr.ui(_SLOT_NAMES[slot])
                if items
                else tr.ui("{slot}: none yet", slot=tr.ui(_SLOT_NAMES[slot]))
            )
            for item in items:
                is_worn = worn.get(slot) == item
                change = partial(self.host.act, Unequip(slot) if is_worn else Equip(item))
                self._entry(entries, item, change, marked=is_worn, value=tr.ui("Equipped") if is_worn else "")
            listed += items
        if (shown := self.shown(listed)) is None:
            return
        describe(details, self.play, shown)
        compare_with_worn(details, self.play, shown)
        details.note(tr.ui("Select to take it off.") if shown in worn.values() else tr.ui("Select to equip."))

    def _entry(self, entries: Stack, item: str, press: partial[bool] | None, **looks: object) -> None:
        entries.button(
            ("entry", item), self.words.item(item), press, picture=icon_of(self.easel, item, 40), **looks
        )
