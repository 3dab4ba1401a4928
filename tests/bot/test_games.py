"""The packaged games, from a new game to the credits."""

import pytest

from kithway.bot import playtest
from kithway.content import load_game
from kithway.play import Playthrough, SetDifficulty, replay


def play_in_full(name, seed, *, replayed):
    game = load_game(name)
    play = Playthrough.new(game, seed=seed)
    recording = play.record() if replayed else None
    report = playtest(play, everything=True, seed=seed)
    assert report.stuck is None
    assert play.story.has_ended
    assert all(found == total for found, total in report.as_json()["collections"].values())
    assert play.state.damage_taken == 1
    if recording:
        assert not any(isinstance(step, SetDifficulty) for step in recording.steps)
        # Whatever it had done to the playthrough other than by `tick` and `act` would show here.
        assert replay(game, recording).state_hash() == play.state_hash()
    return report


@pytest.mark.parametrize("seed", range(3))
def test_the_starter(seed):
    play_in_full("starter", seed, replayed=True)


@pytest.mark.slow
def test_the_bundled_game():
    report = play_in_full("lantern", seed=0, replayed=False)
    outings = {level.whole for level in report.play.game.levels.values() if level.kind != "home"}
    assert sorted(report.as_json()["levels_cleared"]) == sorted(outings)
