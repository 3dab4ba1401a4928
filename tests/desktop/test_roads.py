"""The arrows on the world map."""

from random import Random

import pytest

from kithway.desktop.devices.controls import Intent
from kithway.desktop.widgets.focus import Roads
from tests.games import make_game, tmx

BACK = {"key:left": "key:right", "key:right": "key:left", "key:up": "key:down", "key:down": "key:up"}
SPOTS = [[250, 520], [500, 580], [600, 340], [900, 470], [1060, 190]]


@pytest.fixture
def player(sit_down, tmp_path):
    levels = [{"id": f"l{n}", "position": spot} for n, spot in enumerate(SPOTS)]
    maps = {level["id"]: tmx(".@\n##", sky=4) for level in levels}
    player = sit_down(make_game(tmp_path, {"levels": levels}, maps=maps))
    player.choose("new", ("slot", 1))
    player.pause()
    player.choose("world_map")
    return player


def test_right_goes_along_the_levels_and_left_comes_back(player):
    player.move_to(("level", "l0"))
    passed = []
    for button in ["key:right"] * 4 + ["key:left"] * 4:
        player.tap(button)
        passed.append(int(player.page.focus[1][1]))
    assert passed == [1, 2, 3, 4, 3, 2, 1, 0]


def test_any_walk_is_undone_by_the_opposite_arrows(player):
    luck = Random(0)
    for _ in range(15):
        moves = []
        for button in luck.choices(list(BACK), k=3):
            before = player.page.focus
            player.tap(button)
            moves += [(BACK[button], before)] if player.page.focus != before else []
        for button, before in reversed(moves):
            player.tap(button)
            assert player.page.focus == before
        player.tap(luck.choice(list(BACK)))


@pytest.mark.parametrize("spread", [1, 3, 500])
def test_every_stop_can_be_reached_however_they_lie(spread):
    luck = Random(spread)
    for count in range(1, 25):
        roads = Roads({n: (luck.randrange(spread), luck.randrange(spread)) for n in range(count)})
        reached = [0]
        for stop in reached:
            ends = {
                roads.follow(stop, way, None) for way in (Intent.LEFT, Intent.RIGHT, Intent.UP, Intent.DOWN)
            }
            reached += ends - {None, *reached}
        assert len(reached) == count
