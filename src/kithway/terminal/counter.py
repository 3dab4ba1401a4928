"""A shop, as text."""

from kithway.language import Translator
from kithway.play import Buy, Sell
from kithway.story import Story, Wording
from kithway.story.shops import Shop
from kithway.story.trading import TradeOffer, offers_in
from kithway.terminal.console import ask_number, pick, say


def pick_trade(story: Story, shop: Shop, tr: Translator) -> Buy | Sell | None:
    """None when the player turns away from the counter."""
    wording = Wording(story.script, tr)
    say(f"-- {wording.shop(shop.id)} · {wording.purse(story)} --")
    options: list[tuple[str, TradeOffer | str | None]] = []
    for offer in offers_in(story, shop.id):
        item, price = wording.item(offer.deal.item), wording.price(offer.deal.price)
        if offer.deal.is_purchase:
            label = tr.ui("Buy {item} for {price}", item=item, price=price)
        elif story.held(offer.deal.item):
            label = tr.ui("Sell {item} for {price}", item=item, price=price)
        else:
            continue
        locks = tr.ui("; ").join(wording.unmet(reason, shop.character) for reason in offer.unmet)
        options.append((f"{label} [{locks}]", None) if locks else (label, offer))
    chosen = pick(tr, [*options, (tr.ui("Back"), "back")])
    if not isinstance(chosen, TradeOffer):
        return None
    if chosen.most > 1:
        say(tr.ui("How many? (1 to {most})", most=chosen.most))
    count = ask_number(tr, chosen.most) if chosen.most > 1 else 1
    return (Buy if chosen.deal.is_purchase else Sell)(shop.id, chosen.deal.item, count)
