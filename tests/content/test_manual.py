import re
from pathlib import Path
from typing import get_args

import pytest

from kithway.content import load_story
from kithway.content.presentation import LOOK_NAMES, Cue
from kithway.content.sections import TOP_KEYS
from kithway.world.layout import Level
from tests.games import write_game

DOCS = Path(__file__).resolve().parents[2] / "docs"
FOLDER, LEVELS = ((DOCS / name).read_text(encoding="utf-8") for name in ("game-folder.md", "levels.md"))
OTHERS = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("sprites.md", "languages.md"))


def unmentioned(names, page):
    return [name for name in names if f"`{name}`" not in page and name != "meta"]


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", FOLDER + LEVELS + OTHERS, re.DOTALL))
def test_the_examples_load(tmp_path, example):
    assert load_story(write_game(tmp_path, example)).id == "tiny"


def test_every_key_class_and_warning_is_in_the_manual():
    lints = "".join(
        path.read_text(encoding="utf-8") for path in (DOCS.parent / "src/kithway/check/lint").glob("*.py")
    )
    codes = re.findall(r'(?:warning\(|\.id,|number,)\s*"([a-z_]+)",\s*(?:f?["\']|\w+,|\w+\.|\w+\[)', lints)
    assert len(set(codes)) > 15
    assert unmentioned((*TOP_KEYS, *get_args(Cue), *LOOK_NAMES, *codes), FOLDER) == []
    assert unmentioned(Level.model_fields, LEVELS) == []
