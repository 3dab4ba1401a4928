"""Shops that pay more for a ware than it costs."""

from collections.abc import Iterator

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.findings import Finding


def lint_prices(game: Game) -> Iterator[Finding]:
    shops = game.script.shops.values()
    for buyer in shops:
        for item, paid in buyer.buys.items():
            costs = [(shop.sells[item].price, shop.id) for shop in shops if item in shop.sells]
            if costs and (cheapest := min(costs))[0] < paid:
                message = (
                    f'"{item}" costs {cheapest[0]} at "{cheapest[1]}" and sells for {paid} here, so a player '
                    "makes money by trading it; lower this, unless that is what you mean"
                )
                yield warning("endless_money", item, game.place_of("shop", buyer.id, "buys", item), message)
