import json

import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.content import load_game
from kithway.desktop import launch
from kithway.desktop.devices.window import start_video
from kithway.errors import KithwayError
from kithway.play import Commands, Playthrough


@pytest.fixture
def played(tmp_path):
    play = Playthrough.new(load_game("starter"))
    recording = play.record()
    for _ in range(5):
        play.tick(Commands(move=1))
    recording.write(tmp_path / "walk.json")
    return play


def show(folder, *options):
    arguments = ["replay", str(folder / "walk.json"), "--game", "starter", "--show", *options]
    return CliRunner().invoke(build_app(), arguments, catch_exceptions=False)


def test_a_shown_replay_ends_as_it_was_played(played, tmp_path, monkeypatch):
    start_video(headless=True)
    monkeypatch.setattr(launch, "has_display", lambda: True)
    assert json.loads(show(tmp_path, "--json").stdout) == {"ticks": 5, "state_hash": played.state_hash()}


def test_showing_needs_a_display(played, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "has_display", lambda: False)
    with pytest.raises(KithwayError, match="no display"):
        show(tmp_path)


def test_a_shown_replay_cannot_go_through_saves(played, tmp_path):
    assert show(tmp_path, "--reload-every", "1").exit_code == 2
