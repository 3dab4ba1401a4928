from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.harbour import harbour
from tests.server.sites import Visitor, refusal

ERRANDS = {
    "items": [{"id": "tea", "name": "Tea"}, {"id": "kite", "name": "Kite"}],
    "currency": "coins",
    "variables": [{"id": "coins", "name": "Coins", "start": 100}, {"id": "trust"}],
    "shops": [
        {
            "id": "stall",
            "character": "tao",
            "sells": {"tea": 30, "kite": {"price": 1, "stock": 2}},
            "buys": {"tea": 5},
        }
    ],
    "quests": [
        {"id": "brew", "name": "Brew", "steps": {"text": "Buy tea", "done": {"held_items": {"tea": 3}}}}
    ],
    "setups": [{"id": "late", "given": {"stages": {"mei": "friend"}, "variables": {"coins": 7}, "day": 9}}],
}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return harbour(tmp_path_factory.mktemp("market"), **ERRANDS)


def test_shopping_moves_a_quest_on(start, market):
    guest = Visitor.guest(start(market))
    receipt = guest.post("/api/shops/stall/buy", {"item": "tea", "count": 2}).json()
    assert (receipt["notes"], receipt["shop"]["money"]) == (["Coins -60", "Got Tea ×2"], 40)
    assert guest.read("/api/quests")[0]["step"] == "Buy tea 2/3"
    short = guest.post("/api/shops/stall/buy", {"item": "tea", "count": 2})
    assert (refusal(short), short.json()["reasons"][0]["text"]) == (409, "Needs Coins ×60")
    assert refusal(guest.post("/api/shops/stall/sell", {"item": "kite"})) == 404
    assert refusal(guest.post("/api/shops/stall/buy", {"item": "tea", "count": -1})) == 422
    assert "Quest complete: Brew" in guest.post("/api/shops/stall/buy", {"item": "tea"}).json()["notes"]
    guest.post("/api/shops/stall/sell", {"item": "tea", "count": 3})
    assert guest.read("/api/shops")[0]["money"] == 25


def test_racing_purchases_never_overspend_or_oversell(start, market):
    guest = Visitor.guest(start(market))
    buyers = [guest, Visitor(start(market), guest.token)]

    def buy(number):
        item = ("tea", "kite")[number // 2 % 2]
        return item, buyers[number % 2].post("/api/shops/stall/buy", {"item": item}).status_code

    with ThreadPoolExecutor(8) as pool:
        answers = Counter(pool.map(buy, range(24)))
    assert answers == {("tea", 200): 3, ("tea", 409): 9, ("kite", 200): 2, ("kite", 409): 10}
    facts = guest.read("/api/story")
    assert ({item["id"]: item["count"] for item in facts["items"]}, facts["variables"]["coins"]) == (
        {"tea": 3, "kite": 2},
        8,
    )


def test_a_writer_starts_from_a_setup(start, market):
    writer = Visitor.guest(start(market, preview=True))
    writer.post("/api/shops/stall/buy", {"item": "tea"})
    assert refusal(writer.post("/api/preview/setups/soon", None)) == 404
    assert writer.post("/api/preview/setups/late", None).status_code == 200
    facts = writer.read("/api/story")
    assert (facts["day"], facts["variables"]["coins"], facts["items"]) == (9, 7, [])
    assert writer.read("/api/relationships/you/mei")["stageLabel"] == "Friend"
