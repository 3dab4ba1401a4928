import pytest

from kithway.play import Playthrough
from kithway.saves.saver import capture
from kithway.saves.slots import Slots
from tests.play.village import village
from tests.playing import hold


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return village(tmp_path_factory.mktemp("village"))


@pytest.fixture
def slots(game):
    return Slots(game)


@pytest.fixture(scope="session")
def saves(game):
    """Saves after 0, 1, 2 ... ticks, which is how the tests tell them apart."""
    play = Playthrough.new(game)
    return [(capture(play, {"session": count + 1}), hold(play))[0] for count in range(8)]
