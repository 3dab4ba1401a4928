import json

from typer.testing import CliRunner

from kithway.cli import build_app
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
