"""The README's transcript is true, the manual's links lead somewhere, and its program runs."""

import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree

import pytest

from kithway.check import check
from kithway.content import load_game

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "art" / "README.md"]


def block(kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readmes_transcript():
    assert block("yaml") == (ROOT / "examples" / "well" / "game.yaml").read_text(encoding="utf-8")
    command, _, shown = block("console").partition("\n")
    arguments = [sys.executable, "-m", *command.split()[1:]]
    result = subprocess.run(arguments, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert (result.returncode, result.stdout) == (1, shown)


def test_the_readmes_trap_needs_both_the_story_and_the_ground(tmp_path):
    folder = copytree(ROOT / "examples" / "well", tmp_path / "well")
    assert check(load_game(folder), ground=False).verdict == "proved"
    story = block("yaml").replace(", effects: {take_item: rope}", "")
    (folder / "game.yaml").write_text(story, encoding="utf-8")
    assert check(load_game(folder)).verdict == "proved"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_example_of_scripted_play():
    output = subprocess.check_output(
        [sys.executable, ROOT / "examples" / "scripted_play.py"], encoding="utf-8"
    )
    assert "StageChanged" in output
    assert output.endswith("Restored and replayed to the same state.\n")
