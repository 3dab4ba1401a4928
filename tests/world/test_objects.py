"""What is true of every kind of map object, and what it takes to add one.

To bring the manual's table up to date: python -m tests.world.test_objects
"""

import inspect
import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest

from kithway.authoring.tiled_project import tiled_project
from kithway.bot import playtest
from kithway.check import explore
from kithway.check.lint import lint
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact
from kithway.play import Playthrough
from kithway.play.actions.text import Operate
from kithway.play.happenings import Lacked
from kithway.world.objects import kinds
from kithway.world.objects.kinds import KINDS
from kithway.world.objects.thing import Thing
from tests.games import make_game, obj, tmx
from tests.playing import hold, of, press, reloaded, start, walk_to

LEVELS = Path(__file__).resolve().parents[2] / "docs" / "levels.md"
TABLE = re.compile(r"^\| Class \| Properties \|.*\n(?:\|.*\n)+", re.MULTILINE)


def row_of(kind):
    def cell(name, about):
        written = f"**`{name}`**" if name == kind.named else f"`{name}`"
        return f"{written}²" if about.format > kind.format else written

    in_order = sorted(kind.properties().items(), key=lambda each: (each[0] != kind.named, each[1].format))
    properties = (cell(name, about) for name, about in in_order if name != "condition")
    words = " ".join(inspect.cleandoc(kind.__doc__).split("\n\n")[0].split()).removesuffix(".")
    return f"| `{kind.__name__}`{'²' * (kind.format > 1)} | {', '.join(properties)} | {words} |\n".replace(
        "|  |", "| |"
    )


def table():
    return "| Class | Properties | |\n|---|---|---|\n" + "".join(map(row_of, KINDS))


def test_the_manuals_table_is_that_of_the_kinds():
    assert TABLE.search(LEVELS.read_text(encoding="utf-8"))[0] == table(), __doc__


def test_no_module_of_the_world_is_in_an_import_circle():
    graph = pytest.importorskip("grimp").build_graph("kithway", cache_dir=None)
    for module in graph.find_descendants("kithway.world"):
        imported = graph.find_modules_directly_imported_by(module)
        assert [other for other in imported if graph.chain_exists(other, module)] == [], module


@pytest.fixture
def wishing(tmp_path, monkeypatch):
    """Makes games with the guide's well, added by the guide's steps and no other."""
    guide = LEVELS.with_name("contributing.md").read_text(encoding="utf-8")
    module = {"__name__": __name__}
    exec(dedent(re.search(r"well\.py`:\s*```python\n(.*?)```", guide, re.DOTALL)[1]), module)
    monkeypatch.setattr(kinds, "KINDS", (*KINDS, module["Well"]))

    def game(picture=".@...w...c...m..>.", format=2):
        events = [
            {"id": "end", "character": "mei", "ending": True, "prerequisites": {"required_flags": "wished"}}
        ]
        legend = {
            "w": obj("Well", "wished"),
            "v": obj("Well", "vain"),
            "c": obj("Pickup", "coin"),
            "m": obj("Npc", "mei"),
        }
        written = {
            "format": format,
            "characters": [{"id": "mei"}],
            "items": [{"id": "coin", "name": "Coin"}],
            "events": events,
        }
        return make_game(tmp_path, written, maps={"field": tmx(f"{picture}\n{'#' * 20}", sky=14, **legend)})

    return game


def test_a_new_kind_is_played_and_saved(wishing):
    play = Playthrough.new(wishing())
    walk_to(play, 176)
    assert of(Lacked, press(play, interact=True))
    play.story.give("coin", 2)
    press(play, interact=True)
    play = reloaded(play)
    press(play, interact=True)
    assert (play.story.has_flag("wished"), play.story.held("coin")) == (True, 1)
    assert "Well" in [entry["name"] for entry in tiled_project()["propertyTypes"]]


def test_text_play_knows_a_new_kind(wishing):
    play = Playthrough.new(wishing(), mode="text")
    play.story.give("coin", 1)
    play.act(Operate("field", 2))
    assert play.story.has_flag("wished")


def test_the_checker_and_the_bot_know_a_new_kind(wishing):
    assert explore(wishing()).verdict == "proved"
    assert [finding.code for finding in lint(wishing())] == []
    assert playtest(Playthrough.new(wishing())).finished
    assert "dead_end" in [finding.code for finding in explore(wishing(".@.v.w...c...m..>.")).findings]


def test_a_new_kind_does_nothing_in_an_old_game_and_check_says_so(wishing):
    game = wishing(format=1)
    assert 2 not in game.layouts["field"].things_by_id
    (warning,) = [finding for finding in lint(game) if finding.code == "needs_format"]
    assert 'write "format: 2"' in warning.message


@pytest.mark.parametrize("format", [1, 2])
def test_check_says_that_a_portal_takes_an_entrance_and_no_spawn(tmp_path, format):
    maps = {"field": tmx(".@..p.\n######", sky=4, p=obj("Portal", "field", Spawn="east"))}
    (warning,) = lint(make_game(tmp_path, {"format": format}, maps=maps))
    assert 'use "entrance"' in warning.message and ("format: 2" in warning.message) == (format == 1)


class Shrine(Thing):
    flag: str

    @property
    def on_when(self):
        return Fact(StoryCounter("flag", self.flag))


def test_a_flag_that_an_object_tests_must_be_given(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "KINDS", (*KINDS, Shrine))
    game = start(tmp_path, None, ".@s\n###", s=obj("Shrine", flag="lti")).game
    assert [(finding.code, finding.subject) for finding in lint(game)] == [("flag_never_given", "lti")]


@dataclass
class Count:
    ticks: int = 0


class Clock(Thing):
    State = Count

    def step(self, world):
        world.state.things.setdefault(self.id, Count()).ticks += 1


def test_an_objects_state_is_saved_and_keeps_it_stepping_out_of_sight(tmp_path, monkeypatch):
    monkeypatch.setattr(kinds, "KINDS", (*KINDS, Clock))
    play = start(tmp_path, None, f"c@{'.' * 50}c\n{'#' * 60}", c=obj("Clock"))
    hold(play, 5)
    assert play.world.state.things == {1: Count(5)}
    play = reloaded(play)
    walk_to(play, 900)
    assert play.world.state.things == {1: Count(play.world.clock)}


if __name__ == "__main__":
    LEVELS.write_text(TABLE.sub(lambda _: table(), LEVELS.read_text(encoding="utf-8")), encoding="utf-8")
