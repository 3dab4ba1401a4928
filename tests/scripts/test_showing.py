"""One scene in the window and on the server."""

from contextlib import closing

import pytest

from kithway.content import load_story
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from kithway.world.objects.story.npc import Npc
from tests.desktop.player import Player
from tests.scripts.pier import PAID, outcome, pier
from tests.server.sites import Visitor, in_place


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return pier(tmp_path_factory.mktemp("pier"))


@pytest.fixture
def player(game):
    player = Player(game)
    with closing(player.shell):
        player.choose("new", ("slot", 1))
        player.use(Npc)
        player.wait(20)
        player.choose(("topic", "hello"))
        yield player


def test_the_window_plays_a_scene(player):
    for answer in (1, 0):
        player.hear_out()
        player.look()
        player.choose(answer)
    player.hear_out()
    assert outcome(player.play.story) == PAID
    assert player.menu is None


def test_options_come_up_after_a_direction_that_takes_time(tmp_path):
    scene = "title: hi\ncharacter: mei\nauto: true\n---\nMei: Well?\n<<wait 1>>\n-> Yes.\n-> No.\n===\n"
    player = Player(pier(tmp_path, scene))
    with closing(player.shell):
        player.choose("new", ("slot", 1))
        player.use(Npc)
        player.wait(60)
        player.tap("key:return")
        player.wait(90)
        assert player.keys_on_page() == [0, 1]


def test_a_player_can_skip_and_look_back(player):
    player.tap("key:e")
    player.wait(20)
    assert player.keys_on_page() == [0, 1, 2]
    player.choose(1)
    player.tap("key:e", "key:q")
    assert player.texts().splitlines()[:6] == [
        "Mei: Will you come again?",
        "The tide is out.",
        "Mei: That leaves you 7.",
        "You: Here, for the fare.",
        "You: With 12 coins.",
        "Mei: You came back.",
    ]
    player.tap("key:escape")
    player.wait(20)
    player.choose(0)
    player.tap("key:e")
    assert outcome(player.play.story) == PAID


def test_hurrying_stops_at_a_line_that_is_new(player):
    player.wait_until(lambda: not player.play.is_running)
    player.hold("key:left shift")
    player.wait(30)
    assert len(player.play.dialogue.lines) == 1
    player.tap("key:return", "key:return")
    talk = player.play.state.conversation
    talk.line, talk.heard = 0, talk.heard[:1] * 3  # As if the script had come back to its first line.
    player.wait(60)
    assert talk.line == 2


def test_the_server_plays_the_lines_up_to_a_choice_and_then_the_choice(game, tmp_path):
    host = Host(load_story(game.folder), ServerSettings(database=f"sqlite:///{tmp_path / 'a.db'}"))
    with in_place(host, "127.0.0.1") as http:
        guest = Visitor.guest(http)
        (event,) = guest.read("/api/relationships/you/mei/events")
        assert event["introText"] == "You came back.\nWith 12 coins."
        assert [choice["open"] for choice in event["choices"]] == [True, True, False]
        assert [guest.execute(*asked).status_code for asked in (("hello", 2), ("tide", 0))] == [409, 404]
        answer = guest.execute("hello", 1).json()
        assert (len(answer["reply"]), answer["nextEventId"]) == (3, "hello")
        assert [choice["text"] for choice in guest.read("/api/events/hello")["choices"]] == [
            "Tomorrow.",
            "Perhaps.",
        ]
        assert guest.execute("hello", 0).json()["nextEventId"] is None
        story = guest.read("/api/story")
        assert (story["variables"], story["flags"], guest.affinity()) == ({"coins": 10}, ["met"], 40)


def test_a_script_opens_a_shop(tmp_path):
    settings = {"currency": "coins", "shops": [{"id": "stall", "character": "mei", "sells": {"tea": 2}}]}
    scene = "title: hello\ncharacter: mei\nauto: true\n---\n<<shop stall>>\nMei: Have a look.\n===\n"
    player = Player(pier(tmp_path, scene, settings))
    with closing(player.shell):
        player.choose("new", ("slot", 1))
        player.use(Npc)
        player.hear_out()
        assert player.menu == "ShopMenu"
        player.tap("key:escape")
        player.wait(5)
        assert player.keys_on_page() == [("shop", "stall"), "leave"]
