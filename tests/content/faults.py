import pytest

from kithway.content import GameError
from tests.games import make_game


def faults(folder, game=None, **more):
    """What loading the game says, a line for each fault."""
    with pytest.raises(GameError) as refusal:
        make_game(folder, game, **more)
    return str(refusal.value).split("\n")
