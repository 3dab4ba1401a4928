import json
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from kithway.cli import build_app, main
from tests.games import write_game


def test_an_author_who_leaves_out_their_game_is_told(tmp_path, monkeypatch):
    def notes(*game):
        result = CliRunner().invoke(build_app(), ["saves", "list", *game, "--json"])
        assert json.loads(result.stdout)
        return result.stderr

    monkeypatch.chdir(tmp_path)
    assert notes() == ""
    write_game(tmp_path)
    assert "This is the bundled game" in notes()
    assert notes(".") == notes("lantern") == ""


@pytest.mark.parametrize("command", ["playtest", "replay", "saves list", "saves sync", "map info"])
def test_a_failure_is_one_json_value_too(tmp_path, monkeypatch, capsys, command):
    monkeypatch.setattr(sys, "argv", ["kithway", *command.split(), str(tmp_path / "没有"), "--json"])
    with pytest.raises(SystemExit, match="1"):
        main()
    printed = capsys.readouterr()
    assert "没有" in printed.err
    assert json.loads(printed.out) == {"error": printed.err.strip()}


def test_a_profile_applies_to_saves(tmp_path):
    write_game(tmp_path, files={"config/development.yaml": "saving: {slots: 2}"})
    arguments = ["saves", "list", str(tmp_path), "--json", "--profile", "Development"]
    assert len(json.loads(CliRunner().invoke(build_app(), arguments).stdout)) == 2


def test_the_version():
    result = CliRunner().invoke(build_app(), ["--version"])
    assert (result.exit_code, result.stdout) == (0, f"kithway {version('kithway')}\n")
