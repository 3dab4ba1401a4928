"""The two ways to write a hook, and what `check` says of any other."""

import pytest

from kithway.check import check
from kithway.content import load_game
from kithway.relationships import Plugin, Stage
from kithway.story import Story
from tests.games import write_game

GAME = {
    "characters": [{"id": "mei"}],
    "hooks": ["mine:Hook"],
    "events": [
        {"id": "hello", "ending": True, "choices": [{"text": "Hi", "effects": {"affinity_change": 5}}]}
    ],
}


def test_a_hook_may_take_two_arguments_and_read_the_change_by_key(tmp_path):
    seen = []

    class Hook(Plugin):
        def before_relationship_change(self, relationship, change_data):
            change_data["affinity_change"] *= 8
            change_data["milestones"].append("first_meaningful_interaction")

        def after_relationship_change(self, relationship, change_data):
            seen.append((relationship.parties, change_data["new_stage"], change_data.get("mood", "none")))

    story = Story(load_game(write_game(tmp_path, GAME | {"hooks": []})).script, plugins=[Hook()])
    story.choose("hello", 0, "mei")
    assert story.standing("mei").affinity == 40
    assert seen == [(("mei", "you"), Stage.ACQUAINTANCE, "none")]


@pytest.mark.parametrize(
    ("written", "fits"),
    [
        ("def {}(self, relationship, change_data)", True),
        ("def {}(self, relationship, change, memory, extra=None)", True),
        ("def {}(self, *arguments)", True),
        ("@staticmethod\n    def {}(relationship, change)", True),
        ("def {}(relationship, change)", False),
        ("def {}(self, a, b, c, d)", False),
        ("def {}(self, a, b, *, memory)", False),
        ("async def {}(self, a, b)", False),
    ],
)
def test_check_refuses_a_hook_that_fits_neither_form_even_an_inherited_one(tmp_path, written, fits):
    files = {
        "base.py": f"class Base:\n    {written.format('after_relationship_change')}: pass\n",
        "mine.py": "from .base import Base\nclass Hook(Base): pass\n",
    }
    findings = check(load_game(write_game(tmp_path, GAME, files=files))).findings
    errors = [(each.code, each.place.file) for each in findings if each.severity == "error"]
    assert errors == ([] if fits else [("bad_hook", "base.py")])
