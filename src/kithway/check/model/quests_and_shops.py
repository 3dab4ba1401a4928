"""The moves of quests and shops."""

from collections.abc import Iterator, Mapping, Sequence

from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Move
from kithway.check.model.talks import Haunt
from kithway.logic.formulas import TRUE, all_of


def quest_moves(lowering: Lowering) -> Iterator[Move]:
    """Each happens by itself, as a collection's reward does."""
    for quest in lowering.script.quests.values():
        for once, needs, changes in quest.advances:
            yield lowering.move("reward", lowering.guard(needs), changes, once=once)


def shop_moves(lowering: Lowering, spots: Mapping[str, Sequence[Haunt]] | None) -> Iterator[Move]:
    """Buying or selling one, wherever the keeper stands. Several at once come to the same as one by one."""
    script = lowering.script
    for name, shop in script.shops.items():
        keeper, pair = shop.character, script.pair(shop.character)
        places = [Haunt(keeper, None, None, TRUE)] if spots is None else spots.get(keeper, ())
        for deal in script.deals(name):
            needs = lowering.guard(deal.needs(1), pair)
            for _, level, thing, is_there in places:
                yield lowering.move(
                    "buy" if deal.is_purchase else "sell",
                    all_of([needs, is_there]),
                    deal.changes(1),
                    level=level,
                    thing=thing,
                    item=deal.item,
                    character=keeper,
                    shop=name,
                )
