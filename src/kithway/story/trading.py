"""One player at a shop: what is on offer, and buying and selling."""

from dataclasses import dataclass

from kithway.logic.locks import Unmet, explain
from kithway.relationships import Happening, NotOpen, StoryError, UnknownId
from kithway.schema import MAX_COUNT
from kithway.story.shops import Deal, Shop
from kithway.story.story import Story


@dataclass(frozen=True, slots=True)
class TradeOffer:
    """A deal as it stands now."""

    deal: Deal
    most: int
    """How many the player could buy or sell at once."""
    left: int | None
    """Of a ware that has a stock."""
    unmet: tuple[Unmet, ...]
    """Why not even one."""


def shops_of(story: Story, character: str) -> list[Shop]:
    """Those that this character keeps and that are open."""
    kept = (shop for shop in story.script.shops.values() if shop.character == character)
    return [shop for shop in kept if story.holds(shop.prerequisites, character)]


def offers_in(story: Story, shop: str) -> list[TradeOffer]:
    """What to show. A ware whose lock is only the author's branching is left out."""
    shown = []
    for deal in _deals(story, shop).values():
        locks = story.unmet(deal.prerequisites, deal.shop.character)
        if all(map(story.script.is_worth_telling, locks)):
            unmet = tuple(why_not(story, deal, 1))
            # If there are none to be had, it is no help to say what else is lacking.
            unmet = tuple(why for why in unmet if why.term == "sold_out") or unmet
            left = None if deal.stock is None else max(0, deal.stock - story.value(deal.sold))
            shown.append(TradeOffer(deal, 0 if unmet else _most(story, deal), left, unmet))
    return shown


def why_not(story: Story, deal: Deal, count: int) -> list[Unmet]:
    if story.pending:
        return [Unmet("pending", story.pending.event)]
    keeper = deal.shop.character
    reasons = story.unmet(deal.shop.prerequisites, keeper) + story.unmet(deal.prerequisites, keeper)
    return reasons + [
        why for term, limit in deal.limits(count).items() for why in explain(term, limit, story)
    ]


def trade(story: Story, shop: str, item: str, count: int, *, is_purchase: bool) -> list[Happening]:
    """Buy or sell: all of them, or else a `StoryError` and none."""
    deals = _deals(story, shop)
    if (item, is_purchase) not in deals:
        known = [name for name, direction in deals if direction == is_purchase]
        raise UnknownId("ware" if is_purchase else "item to sell", item, known)
    if type(count) is not int or count < 1:
        raise StoryError(f'the count of "{item}" must be a whole number from 1, not {count!r}')
    deal = deals[item, is_purchase]
    if reasons := why_not(story, deal, count):
        raise NotOpen(f'{"buying" if is_purchase else "selling"} {count} of "{item}"', reasons)
    return story.change(deal.changes(count))


def _deals(story: Story, shop: str) -> dict[tuple[str, bool], Deal]:
    script = story.script
    if shop not in script.shops:
        raise UnknownId("shop", shop, script.shops)
    return {(deal.item, deal.is_purchase): deal for deal in script.deals(shop)}


def _most(story: Story, deal: Deal) -> int:
    count = 1
    while count < MAX_COUNT and all(limit.holds(story.value) for limit in deal.limits(count + 1).values()):
        count += 1
    return count
