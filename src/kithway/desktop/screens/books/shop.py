"""A shop: what it sells and buys, and a card that asks how many."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from kithway.desktop.screens.books.wares import compare_with_worn, describe, icon_of, list_potion
from kithway.desktop.screens.menu import FramedMenu, Menu, MenuHost
from kithway.desktop.widgets.buttons import Stepper
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.play import Buy, Playthrough, Sell
from kithway.story.trading import TradeOffer, offers_in


class ShopMenu(FramedMenu):
    def __init__(self, host: MenuHost, play: Playthrough, shop: str) -> None:
        super().__init__(host)
        self._play, self._shop = play, play.game.script.shops[shop]
        self._sides = [side for side, wares in ((True, self._shop.sells), (False, self._shop.buys)) if wares]
        """For each tab, whether the player buys there."""
        self._shown: dict[int, str] = {}

    def title(self) -> str:
        return self.words.shop(self._shop.id)

    def tabs(self) -> Sequence[str]:
        return [self.tr.ui("Buy") if is_purchase else self.tr.ui("Sell") for is_purchase in self._sides]

    def fill(self, box: Rect) -> Iterator[Widget]:
        story, is_purchase = self._play.story, self._sides[self.tab]
        offers = {
            offer.deal.item: offer
            for offer in offers_in(story, self._shop.id)
            if offer.deal.is_purchase == is_purchase and (is_purchase or story.held(offer.deal.item))
        }
        if isinstance(self.focus, tuple) and self.focus[0] == "ware":
            self._shown[self.tab] = self.focus[1]
        shown = offers.get(self._shown.get(self.tab, "")) or next(iter(offers.values()), None)
        left, right = across(box, 1, 1, gap=36)
        purse = Stack(self.easel, left)
        purse.heading(self.words.purse(story), size=20)
        entries = Stack(self.easel, purse.rest, scrolls=self.tab)
        details = Stack(self.easel, right, 6, scrolls=("details", self.tab, shown and shown.deal.item))
        for offer in offers.values():
            self._list(entries, offer)
        if shown:
            self._describe(details, shown)
        elif is_purchase:
            entries.note(self.tr.ui("There is nothing for sale just now."))
        else:
            entries.note(self.tr.ui("You have nothing that this shop buys."))
        yield from (*purse.widgets, *entries.widgets, *details.widgets)

    def _list(self, entries: Stack, offer: TradeOffer) -> None:
        deal = offer.deal
        entries.button(
            ("ware", deal.item),
            self.words.item(deal.item),
            partial(self.open, HowMany(self.host, offer)),
            picture=icon_of(self.easel, deal.item, 40),
            note=" · ".join(self.words.unmet(reason, self._shop.character) for reason in offer.unmet),
            value=str(deal.price),
            enabled=not offer.unmet,
        )

    def _describe(self, details: Stack, offer: TradeOffer) -> None:
        item, play = offer.deal.item, self._play
        describe(details, play, item)
        counts = [self.tr.ui("You have {count}", count=play.story.held(item))]
        if offer.left:
            counts.append(self.tr.ui("{count} left", count=offer.left))
        if item in play.hero.worn.values():
            counts.append(self.tr.ui("Equipped"))
        details.note(" · ".join(counts))
        if item in play.rules.gear:
            compare_with_worn(details, play, item)
        if item in play.rules.potions:
            list_potion(details, play, item)


class HowMany(Menu):
    rank = 2

    def __init__(self, host: MenuHost, offer: TradeOffer) -> None:
        super().__init__(host)
        self._on_offer, self._count = offer, 1
        self.focus = "agree"

    def lay_out(self) -> list[Widget]:
        return self.card(520, self._fill)

    def _fill(self, column: Stack) -> None:
        deal, tr = self._on_offer.deal, self.tr
        column.heading(self.words.item(deal.item), "centre", 26)
        column.rule()
        if self._on_offer.most > 1:
            column.add(Stepper(column.take(), tr.ui("How many"), str(self._count), self._step, key="count"))
        total = self.words.price(deal.price * self._count)
        text = (
            tr.ui("Buy for {price}", price=total)
            if deal.is_purchase
            else tr.ui("Sell for {price}", price=total)
        )
        column.button("agree", text, self._agree, align="centre")
        column.button("back", tr.ui("Back"), self.close, align="centre")

    def _step(self, by: int) -> None:
        """One below 1 is the most that can be had, so that "all of them" is a single press."""
        self._count = (self._count - 1 + by) % self._on_offer.most + 1

    def _agree(self) -> None:
        deal = self._on_offer.deal
        self.host.act((Buy if deal.is_purchase else Sell)(deal.shop.id, deal.item, self._count))
        self.close()
