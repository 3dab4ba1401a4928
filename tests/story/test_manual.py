import re
from pathlib import Path

from kithway.check import explore
from tests.games import make_game

MANUAL = (Path(__file__).parents[2] / "docs/story.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_opening_example_is_a_sound_game(tmp_path):
    report = explore(make_game(tmp_path, blocks("yaml")[0]))
    assert (report.verdict, report.findings) == ("proved", [])


def test_the_programs_run():
    assert len(blocks("python")) == 3
    for program in blocks("python"):
        exec(program, {})
