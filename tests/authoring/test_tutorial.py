"""Follows docs/tutorial.md word for word, in an empty folder."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from kithway.cli import main
from kithway.content import load_game

TUTORIAL = Path(__file__).resolve().parents[2] / "docs/tutorial.md"


def type_commands(block, monkeypatch, capsys):
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", block, re.MULTILINE):
        words = shlex.split(command)
        if words[0] == "cd":
            monkeypatch.chdir(words[1])
            continue
        monkeypatch.setattr(
            sys, "argv", [*words, *(["--headless", "--frames", "3"] if "play" in words else [])]
        )
        with pytest.raises(SystemExit) as ending:
            main()
        said = "".join(capsys.readouterr())
        assert re.fullmatch(".*".join(map(re.escape, shown.strip().split("..."))), said.strip(), re.DOTALL), (
            said
        )
        assert bool(ending.value.code) == ("error:" in shown), said


def edit(block):
    name, *lines = block.splitlines(keepends=True)
    path = Path(name.removeprefix("---").strip())
    old, new = ("".join(line[1:] for line in lines if line[0] in marks) for marks in (" -", " +"))
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_tutorial(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL):
        if kind == "console":
            type_commands(block, monkeypatch, capsys)
        elif kind == "diff":
            edit(block)
        else:
            Path(block.partition("\n")[0].removeprefix("# ")).write_text(block, encoding="utf-8")
    game = load_game(".")
    assert "moth" in [point.monster for point in game.layouts["crater"].spawn_points]
    assert game.translator("zh").text(game.script.items["telegram"].name) == "电报"
