import pytest

from kithway.desktop.screens.books.journal import Journal
from kithway.desktop.widgets.buttons import Button
from kithway.world.objects.story.npc import Npc
from tests.games import make_game, obj, tmx

MARKET = {
    "format": 2,
    "variables": [{"id": "coins", "name": "Coins", "start": 500}],
    "currency": "coins",
    "roles": [{"id": "knight", "name": "Knight", "items": {"stick": 1, "reed": 3}}],
    "characters": [{"id": "brann", "name": "Brann", "description": "He sells what he can carry."}],
    "items": [
        {"id": "tea", "name": "Tea", "description": "Smoky.", "potion": {"hp": 20}},
        {"id": "reed", "name": "Reed"},
        {"id": "stick", "name": "Stick", "gear": {"slot": "weapon", "weapon": 2, "speed": 5}},
        {"id": "sword", "name": "Sword", "gear": {"slot": "weapon", "weapon": 9}},
    ],
    "levels": [{"id": "town", "kind": "home"}],
    "shops": [
        {
            "id": "stall",
            "character": "brann",
            "sells": {"tea": 12, "sword": {"price": 490, "stock": 1}},
            "buys": {"reed": 2},
        }
    ],
    "quests": [
        {
            "id": "arm",
            "name": "A blade",
            "main": True,
            "steps": {"text": "Buy a sword", "done": {"held_items": "sword"}},
        },
        {
            "id": "brew",
            "name": "Tea for all",
            "steps": {
                "text": "Buy tea",
                "done": {"held_items": {"tea": 4}},
                "character": "brann",
                "level": "town",
            },
        },
    ],
}
TOWN = {"town": tmx(".@..b....>\n##########", b=obj("Npc", "brann"), sky=6)}


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("market"), MARKET, maps=TOWN)


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_a_player_buys_and_sells_by_the_number_and_follows_a_quest(sit_down, market, device):
    player = sit_down(market, device)
    player.choose("new", ("slot", 1))
    player.use(Npc, character="brann")
    player.hear_out()
    player.choose(("shop", "stall"))
    player.move_to(("ware", "sword"))
    assert "Compared with Stick:\nWeapon damage +7\nSpeed -5%" in player.texts()
    player.choose(("ware", "tea"), "count", "agree")
    story = player.play.story
    assert (story.held("tea"), story.variable("coins")) == (2, 476)
    assert "Needs Coins ×490" in player.texts()
    player.choose(("tab", 1), ("ware", "reed"), "agree", "back", "leave")
    assert (story.held("reed"), story.variable("coins"), player.play.dialogue) == (2, 478, None)
    player.shell.open(Journal(player.shell, player.play))
    player.choose(("quest", "brew"))
    assert player.play.followed_quest.quest.id == "brew"
    assert "Buy tea 2/4" in player.texts()


def test_a_topic_that_a_quest_waits_for_carries_a_flag(sit_down, tmp_path):
    events = [{"id": id, "name": id, "character": "brann", "intro": "Well."} for id in ("chat", "errand")]
    quests = [{"id": "ask", "name": "Ask", "steps": {"text": "Ask", "done": {"done_events": "errand"}}}]
    player = sit_down(make_game(tmp_path, MARKET | {"events": events, "quests": quests}, maps=TOWN))
    player.choose("new", ("slot", 1))
    player.use(Npc, character="brann")
    player.hear_out()
    flag = player.shell.easel.ornaments.icon_picture("flag", 22)
    pictures = {widget.key: widget.picture for widget in player.page.widgets if isinstance(widget, Button)}
    assert (pictures["topic", "chat"], pictures["topic", "errand"]) == (None, flag)
