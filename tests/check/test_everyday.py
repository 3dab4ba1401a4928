"""Ordinary stories are decided in full, and rightly."""

import json

import pytest

from kithway.check import explore
from kithway.content import load_game
from tests.check.everyday import STORIES
from tests.games import make_game

SLOW = {"bank", "sects"}
PATIENCE = 600
"""In seconds, so that a busy machine does not change an answer."""


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in STORIES]
)
def test_a_story_is_decided(tmp_path, name):
    story, expected = STORIES[name]
    game = make_game(tmp_path, {key: story[key] for key in story if key != "maps"}, maps=story.get("maps"))
    report = explore(game, PATIENCE)
    assert ({(f.code, f.subject) for f in report.findings}, report.undecided) == (expected, [])


@pytest.mark.slow
def test_the_shared_stories_are_decided(shared):
    expectations = sorted((shared / "everyday-stories").glob("*/expected.json"))
    assert expectations
    for path in expectations:
        fault, report = (
            json.loads(path.read_text("utf-8"))["fault"],
            explore(load_game(path.parent), PATIENCE),
        )
        errors = {finding.code for finding in report.findings if finding.severity == "error"}
        assert (errors, report.undecided) == ({fault} - {None}, []), path
