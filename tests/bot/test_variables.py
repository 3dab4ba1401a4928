"""The bot earns and spends variables."""

import pytest

from tests.bot.trials import trial
from tests.games import obj

TOLL = {
    "format": 2,
    "variables": [{"id": "coins", "name": "Coins"}],
    "characters": [{"id": "guard", "name": "Guard"}],
    "monsters": [{"id": "rat", "name": "Rat", "hp": 1, "drops": {"coins": 20}}],
    "events": [
        {"id": "pay", "name": "Pay", "choices": [{"text": "Pay", "effects": {"spend": {"coins": 150}}}]},
        {"id": "pass", "name": "Pass", "ending": True, "prerequisites": {"done_events": "pay"}},
    ],
}
GUARD, PURSE = obj("Npc", "guard"), obj("Pickup", "coins", count=100)


@pytest.mark.parametrize("picture", [".@.m...c....c..>.", ".@.m...c....r..>."], ids=["pickups", "drops too"])
def test_it_earns_enough_to_pay(tmp_path, picture):
    story = trial(tmp_path, f"{picture}\n{'#' * 17}", TOLL, m=GUARD, c=PURSE).play.story
    assert story.has_ended and story.times_done("pay") == 1
    assert story.variable("coins") <= 50


def test_it_says_so_when_there_is_not_enough(tmp_path):
    report = trial(tmp_path, ".@.m...c..>.\n############", TOLL, m=GUARD, c=PURSE)
    assert report.stuck.reason == "no_route"
