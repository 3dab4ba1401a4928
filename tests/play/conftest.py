import pytest

from kithway.play import Playthrough
from tests.play.village import village


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return village(tmp_path_factory.mktemp("village"))


@pytest.fixture
def play(game):
    return Playthrough.new(game)
