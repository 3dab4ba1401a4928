import json

import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from tests.games import write_game

TRAP = """
    characters: [{id: mei, name: Mei}]
    events:
      - id: quarrel
        choices:
          - Sorry.
          - {text: "[bold]No.", effects: {set_flag: "[red]"}}
      - {id: bye, ending: true, prerequisites: {forbidden_flags: "[red]"}}
"""


def check(folder, text, *options):
    return CliRunner().invoke(build_app(), ["check", str(write_game(folder, text)), *options])


def test_a_trap_as_text(tmp_path):
    result = check(tmp_path, TRAP)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        'game.yaml:6: error: in some plays, after choice 1 of "quarrel", no ending can be reached: '
        '"bye" is ruled out by the flag "[red]" [dead_end]',
        "    1. quarrel with mei, choice 1",
        "highest stages: mei STRANGER",
        "faulty (1 error)",
    ]


def test_a_trap_as_json(tmp_path):
    printed = json.loads(check(tmp_path, TRAP, "--json").stdout)
    assert printed["findings"][0].pop("message")
    route = [{"event": "quarrel", "character": "mei", "choice": 1}]
    where = {"file": "game.yaml", "line": 6}
    assert printed == {
        "verdict": "faulty",
        "complete": True,
        "ground": True,
        "highest_stages": {"mei": "STRANGER"},
        "findings": [{"code": "dead_end", "severity": "error", "subject": "tiny", **where, "route": route}],
        "undecided": [],
    }


@pytest.mark.parametrize(
    ("text", "options", "status", "verdict"),
    [
        (TRAP.replace("ending: true", "essential: true"), [], 0, "proved"),
        (TRAP, ["--budget", "0"], 3, "unknown"),
        (TRAP.replace("ending", "endign"), [], 1, "faulty"),
    ],
    ids=["a warning only", "no time", "does not load"],
)
def test_exit_status(tmp_path, text, options, status, verdict):
    result = check(tmp_path, text, "--json", *options)
    assert (result.exit_code, json.loads(result.stdout)["verdict"]) == (status, verdict)
