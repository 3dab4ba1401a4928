"""A variable with a name is the player's to see. One without works unseen."""

import pytest

from kithway.content import load_game
from kithway.world.objects.story.npc import Npc
from tests.desktop.tale import write_tale

PURSE = {
    "variables": [{"id": "coins", "name": "Coins", "start": 20}, {"id": "trust"}],
    "events": [
        {
            "id": "toll",
            "name": "Toll",
            "character": "mei",
            "intro": "Well?",
            "choices": [
                {"text": "Pay a little.", "effects": {"spend": {"coins": 5}, "add": {"trust": 1}}},
                {"text": "Pay a lot.", "effects": {"spend": {"coins": 150}}},
            ],
        }
    ],
}


@pytest.fixture
def payer(sit_down, tmp_path):
    player = sit_down(load_game(write_tale(tmp_path, files={"content/purse.yaml": PURSE})))
    player.new_game()
    return player


def written(player, monkeypatch):
    """The words on the cards that the next frame shows."""
    cards, texts = player.shell.notices._cards, []
    for name in ("pickup", "line"):
        real = getattr(cards, name)
        monkeypatch.setattr(
            cards, name, lambda text, *a, real=real, **k: texts.append(text) or real(text, *a, **k)
        )
    player.look()
    return texts


def test_a_lock_says_what_is_lacking_and_a_toast_and_the_bag_what_was_spent(payer, monkeypatch):
    payer.use(Npc)
    payer.hear_out()
    payer.choose(("topic", "toll"))
    payer.hear_out()
    assert all(word in payer.texts() for word in ("Coins", "150"))
    payer.choose(0)
    assert written(payer, monkeypatch) == ["Coins -5"]
    payer.tap("key:b")
    assert "Coins\n15" in payer.texts() and "trust" not in payer.texts()


def test_gains_in_a_row_add_up_on_one_card(payer, monkeypatch):
    for amount in (1, 10, 100):
        payer.shell.hear(payer.play.story.give("coins", amount), payer.play)
        payer.wait(5)
    assert written(payer, monkeypatch) == ["Coins +111"]
