"""Tests each set-up, and looks for a shop that pays more than a ware costs."""

from collections.abc import Iterator

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.findings import Finding
from kithway.language import Translator
from kithway.story import Story, Wording
from kithway.story.setups import locks_on, set_up


def lint_setups(game: Game) -> Iterator[Finding]:
    wording = Wording(game.script, Translator("en"))
    for name, setup in game.setups.items():
        story = Story(game.script)
        set_up(story, setup.given)
        story.level = setup.given.level
        for event in setup.open:
            if locks := locks_on(story, event):
                reasons = "; ".join(map(wording.unmet, locks))
                message = f'in the set-up "{name}", "{event}" should be open, but is locked: {reasons}'
                yield Finding("failed_setup", "error", name, game.place_of("setup", name, "open"), message)
        for event in setup.locked:
            if not locks_on(story, event):
                message = f'in the set-up "{name}", "{event}" should be locked, but all that it needs holds'
                yield Finding("failed_setup", "error", name, game.place_of("setup", name, "locked"), message)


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
