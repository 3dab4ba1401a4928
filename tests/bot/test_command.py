"""`kithway playtest`, and `kithway` with no display."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.cli.demo import run_demo
from kithway.content import load_game
from kithway.errors import KithwayError
from kithway.play import Playthrough
from kithway.saves.saver import Saver
from kithway.saves.slots import Slots
from tests.bot.trials import GEM
from tests.games import obj, tmx, write_game
from tests.scripts.pier import pier


def kithway(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


def test_the_json_and_a_recording_that_replays(tmp_path):
    result = kithway("playtest", "starter", "--all", "--seed", 4, "--record", tmp_path / "run", "--json")
    answer = json.loads(result.stdout)
    replayed = json.loads(kithway("replay", tmp_path / "run", "--game", "starter", "--json").stdout)
    assert result.exit_code == 0
    assert answer == replayed | {
        "finished": True,
        "ending": "mail_call",
        "deaths": 0,
        "levels_cleared": ["crater"],
        "collections": {"mail": [3, 3]},
        "stages": {"vega": "ACQUAINTANCE"},
        "stuck": None,
        "unreached": [],
    }


def test_a_seed_gives_the_same_play_in_another_process_whoever_watches(tmp_path):
    command = [sys.executable, "-m", "kithway", "playtest", "starter", "--json", "--pictures", tmp_path]
    other = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert json.loads(other.stdout) == json.loads(kithway("playtest", "starter", "--json").stdout)
    assert json.loads(other.stdout) != json.loads(
        kithway("playtest", "starter", "--json", "--seed", 1).stdout
    )
    assert {"base-start", "crater-fight", "crater-cleared"} <= {p.stem[3:] for p in tmp_path.glob("*.png")}


def test_stuck_is_exit_1_with_the_place_and_a_picture(tmp_path):
    field = tmx(".@...................g.\n###................####", sky=14, g=obj("Pickup", "gem"))
    folder = write_game(tmp_path, GEM, maps={"field": field})
    result = kithway("playtest", folder, "--all", "--json")
    stuck = json.loads(result.stdout)["stuck"]
    assert result.exit_code == 1
    assert (stuck["level"], round(stuck["position"][0] / 32), stuck["goal"]) == (
        "field",
        3,
        'the Pickup "gem"',
    )
    assert pygame.image.load(stuck["picture"]).size == (1280, 720)
    words = kithway("playtest", folder, "--all").stdout
    assert f'Stuck in "field" at x={stuck["position"][0]}, y=480' in words
    assert stuck["picture"] in words


def test_a_slot_gets_the_finished_game_and_what_it_held_is_kept():
    game = load_game("starter")
    slots, mine = Slots(game), Playthrough.new(game, seed=99)
    saver = Saver(slots, 2)
    saver.save(mine)
    saver.close()
    result = kithway("playtest", "starter", "--slot", 2, "--json")
    assert slots.open(2).summary.ended
    assert slots.open(2).summary.ticks == json.loads(result.stdout)["ticks"]
    assert slots.read(Path(result.stderr.partition("kept as ")[2].strip())).state == mine.snapshot()


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--role", "curier", 'did you mean "courier"'),
        ("--ending", "mail_cal", 'did you mean "mail_call"'),
        ("--slot", "99", "99"),
        ("--record", "nowhere/run", "no such folder"),
        ("--record", ".", "cannot write the recording"),
        ("--pictures", "file/pictures", "cannot make a folder"),
    ],
)
def test_a_mistake_is_named(tmp_path, monkeypatch, flag, value, words):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    with pytest.raises(KithwayError, match=words):
        kithway("playtest", "starter", flag, value)


def test_the_demo_names_its_pictures_and_what_else_to_run(capsys):
    run_demo("starter")
    said = capsys.readouterr().out
    pictures = [Path(line.strip()) for line in said.splitlines() if line.endswith(".png")]
    assert len(pictures) >= 3
    assert all(picture.is_file() for picture in pictures)
    assert all(words in said for words in ("no display", "Postbag Crater", "--text", "serve"))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_shown_on_a_terminal_only(monkeypatch, is_terminal):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    if is_terminal:
        monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    result = kithway("playtest", "starter", "--json")
    assert ("Playing crater, 0:" in result.stderr) == is_terminal
    assert json.loads(result.stdout)["finished"]


def test_it_makes_for_the_ending_that_it_is_told(tmp_path):
    kithway("new", tmp_path / "game", "--template", "story")
    first, last = load_game(tmp_path / "game").script.endings
    for ending in (first, last):
        answer = json.loads(kithway("playtest", tmp_path / "game", "--ending", ending, "--json").stdout)
        assert (answer["finished"], answer["ending"]) == (True, ending)


@pytest.mark.parametrize("needs", [{"required_flags": "never"}, {"done_events": "early"}])
def test_an_ending_that_cannot_be_had_is_no_route(tmp_path, needs):
    events = [{"id": "early", "ending": True}, {"id": "late", "ending": True, "prerequisites": needs}]
    game = {
        "format": 2,
        "characters": [{"id": "mei"}],
        "events": events,
        "endings": {"early": {"final": True}},
    }
    stuck = json.loads(kithway("playtest", write_game(tmp_path, game), "--ending", "late", "--json").stdout)[
        "stuck"
    ]
    assert (stuck["reason"], stuck["goal"]) == ("no_route", 'the ending "late"')


def test_a_scene_is_pictured_where_someone_has_moved_and_the_play_is_the_same(tmp_path):
    lines = "<<walk mei to pier>>\nMei: One.\nMei: Two.\n-> Yes.\n-> No.\n<<walk you to mei>>\nMei: Three.\n"
    folder = pier(tmp_path / "game", f"title: hello\ncharacter: mei\nending: true\n---\n{lines}===\n").folder
    watched = kithway("playtest", folder, "--json", "--pictures", tmp_path).stdout
    assert watched == kithway("playtest", folder, "--json").stdout
    assert len({path.read_bytes() for path in tmp_path.glob("*-scene-hello.png")}) == 2
