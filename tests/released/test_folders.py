"""Game folders and recordings from each release. Never edit the files that these tests read."""

import pytest

from kithway.bot import playtest
from kithway.check import check
from kithway.check.lint import lint
from kithway.play import BadRecording, Playthrough, Recording
from tests.released.folders import HERE, released, released_lantern, released_starter


@pytest.mark.parametrize("load", [released_starter, pytest.param(released_lantern, marks=pytest.mark.slow)])
def test_it_is_proved_with_no_findings(load):
    report = check(load())
    assert (report.verdict, list(report.findings)) == ("proved", [])


@pytest.mark.parametrize(
    "name", ["starter", "templates/story", pytest.param("templates/rooms", marks=pytest.mark.slow)]
)
def test_a_game_in_format_2_is_proved_and_played_to_its_ending(name):
    game = released(2, name)
    report, play = check(game), Playthrough.new(game)
    assert (game.format, report.verdict, list(report.findings)) == (2, "proved", [])
    assert playtest(play).finished and play.story.has_ended


def test_lantern_home_in_format_2_loads_with_no_warning():
    """`test_old_saves` opens its saves."""
    assert lint(released(2, "lantern")) == []


def test_the_starter_is_played_to_its_ending_with_everything_found():
    play = Playthrough.new(released_starter())
    assert playtest(play, everything=True).finished
    assert play.story.has_ended


def test_lantern_home_is_played_through_its_first_level():
    """A whole run takes a quarter of a minute. `test_old_saves` plays its ending."""
    play = Playthrough.new(released_lantern())
    assert playtest(play, until=lambda: play.story.has_cleared("reeds")).finished
    assert play.story.has_cleared("reeds")


def test_a_recording_names_the_version_that_can_play_it():
    with pytest.raises(BadRecording, match=r"this recording needs Kithway 0\.1\.0 to play it"):
        Recording.read(HERE / "recording.json")
