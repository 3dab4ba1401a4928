from copy import deepcopy

import pytest

from kithway.language import Translator
from kithway.relationships import StoryError
from kithway.story import Script, Story, Wording, reconcile
from kithway.story.trading import offers_in, trade
from tests.story.stories import sections, story

MARKET = """
variables: {id: coins, name: Coins, start: 500, max: 520}
currency: coins
items: [{id: tea}, {id: sword}, {id: reed}, {id: map}, {id: pearl}]
shops:
  - id: stall
    character: mei
    sells:
      tea: 3
      sword: {price: 150, stock: 2}
      map: {price: 1, prerequisites: {required_flags: trusted}}
      pearl: {price: 1, prerequisites: {required_stage: friend}}
    buys: {reed: 8}
"""


def test_buying_and_selling_by_the_number():
    you = story(MARKET)
    you.give("reed", 5)
    trade(you, "stall", "sword", 2, is_purchase=True)
    trade(you, "stall", "reed", 4, is_purchase=False)
    assert (you.variable("coins"), you.state.items) == (232, {"reed": 1, "sword": 2})


def test_the_list_says_how_many_can_be_had_and_hides_the_authors_branching():
    you = story(MARKET)
    you.give("reed", 5)
    shown = [(offer.deal.item, offer.most, offer.left) for offer in offers_in(you, "stall")]
    assert shown == [("tea", 99, None), ("sword", 2, 2), ("pearl", 0, None), ("reed", 2, None)]


def test_a_ware_that_is_sold_out_does_not_also_ask_for_money():
    you = story(MARKET.replace("start: 500", "start: 300"))
    trade(you, "stall", "sword", 2, is_purchase=True)
    assert [why.term for why in offers_in(you, "stall")[1].unmet] == ["sold_out"]


@pytest.mark.parametrize(
    ("item", "count", "is_purchase", "why"),
    [
        ("sword", 3, True, "Sold out"),
        ("tea", 10, True, "Your bag has no room for that"),
        ("reed", 3, False, "You cannot carry that much money"),
        ("reed", 6, False, "Needs reed ×6"),
        ("map", 1, True, "Needs: trusted"),
        ("sword", 4, True, "Needs Coins ×600"),
        ("tea", 0, True, None),
        ("tea", -1, True, None),
        ("tea", 1, False, None),
    ],
)
def test_a_trade_that_fails_says_why_and_changes_nothing(item, count, is_purchase, why):
    you = story(MARKET)
    you.give("reed", 5)
    you.give("tea", 90)
    before = deepcopy(you.state)
    with pytest.raises(StoryError) as refusal:
        trade(you, "stall", item, count, is_purchase=is_purchase)
    assert you.state == before
    assert why is None or why in map(Wording(you.script, Translator("en")).unmet, refusal.value.reasons)


def test_stock_follows_a_renamed_shop_and_ware():
    you = story(MARKET)
    trade(you, "stall", "sword", 1, is_purchase=True)
    script = Script.load(sections(MARKET.replace("sword", "blade").replace("stall", "forge")))
    later = Story(script, reconcile(script, you.state, {"sword": "blade", "stall": "forge"})[0])
    assert offers_in(later, "forge")[1].left == 1
