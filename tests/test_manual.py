"""The README's transcript is true, the manual's links lead somewhere, and its program runs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "art" / "README.md"]


def block(kind):
    return re.search(f"```{kind}\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readmes_transcript(tmp_path):
    (tmp_path / "trap").mkdir()
    (tmp_path / "trap" / "game.yaml").write_text(block("yaml"), encoding="utf-8")
    command, _, shown = block("console").partition("\n")
    arguments = [sys.executable, "-m", *command.split()[1:]]
    result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert (result.returncode, result.stdout) == (1, shown)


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
