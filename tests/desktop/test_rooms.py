"""Rooms, at the window."""

import pytest

from kithway.desktop.session import Session
from kithway.play import Playthrough
from tests.desktop.player import Player
from tests.games import obj
from tests.play.rooms import RAT, room, rooms

HALL = ".w.@...r..e.\n############"


@pytest.fixture
def at_window(tmp_path):
    players = []

    def begin(travel):
        rat = {"r": obj("EnemySpawn", "rat", count=2)}
        maps = {"one": room(HALL, None, "two", **rat), "two": room(HALL, "one", **rat)}
        game = rooms(
            tmp_path, maps, {"world_map": {"travel": travel}, "monsters": [RAT]}, one={"kind": "level"}
        )
        players.append(player := Player(game))
        player.shell.begin(Session(Playthrough.new(game)))
        player.wait(60)
        return player

    yield begin
    for player in players:
        player.shell.close()


def test_the_same_screen_goes_on_into_the_next_room_and_its_map_shows_both(at_window):
    player = at_window("never")
    screen = player.shell.screen
    player.hold("key:d")
    player.wait_until(lambda: player.play.world.level.id == "two" and player.play.world.hero.body.x > 100)
    player.shell.draw()
    assert player.shell.screen is screen
    player.release("key:d")
    player.tap("key:escape")
    assert "world_map" not in player.keys_on_page()
    player.choose("rooms")
    player.tap("key:left")
    player.shell.draw()
    assert list(player.page.plan) == ["one", "two"]


def test_leaving_by_the_menu_asks_first_once_a_fight_has_been_won(at_window):
    player = at_window("anywhere")
    player.play.world.state.monsters.pop()
    player.tap("key:escape")
    player.choose("world_map")
    assert (player.menu, player.scene) == ("Question", "level")
    player.choose(0, "world_map", 1)
    assert (player.scene, ("level", "two") in player.keys_on_page()) == ("world_map", False)
