from contextlib import ExitStack

import pytest

from kithway.content import load_game
from tests.desktop.player import Player
from tests.desktop.tale import write_tale


@pytest.fixture(scope="session")
def tale(tmp_path_factory):
    return load_game(write_tale(tmp_path_factory.mktemp("tale")))


@pytest.fixture
def sit_down(tale):
    """Opens a window at the main menu. The last one is closed first, as on quitting."""
    with ExitStack() as windows:

        def sit_down(game=tale, device="keys", **options):
            windows.close()
            player = Player(game, device, **options)
            windows.callback(player.shell.close)
            return player

        yield sit_down


@pytest.fixture
def player(sit_down):
    """At home, in a new game in slot 1."""
    player = sit_down()
    player.new_game()
    return player
