"""The example of an author's own Python, saved and loaded at every step."""

import re
from dataclasses import make_dataclass

import pytest

from kithway.content import load_game
from kithway.errors import KithwayError
from kithway.play import Choose, Playthrough
from kithway.world import behaviour
from kithway.world.happenings import Hit
from tests.games import obj
from tests.playing import hold, of, press, reloaded, start, until


@pytest.fixture
def play(pytestconfig):
    return Playthrough.new(load_game(pytestconfig.rootpath / "examples" / "extensions"))


def test_a_behaviour_and_a_skill_effect_keep_their_state(play):
    steady, hits, heights = reloaded(play), [], set()
    for _ in range(200):
        hold(steady, skill=0)
        hits += of(Hit, hold(play, skill=0))
        heights.add(play.world.monsters[0].body.y)
        play = reloaded(play)
    assert play.state_hash() == steady.state_hash()
    assert [hit.amount for hit in hits if hit.target] == [10, 20]
    assert max(heights) - min(heights) == pytest.approx(75, abs=1)


def test_an_event_effect_and_a_hook_keep_their_state(play):
    press(play, interact=True)
    seen = []
    for event in ("shake", "tease", "shake", "tease", "shake"):
        play.act(Choose(event))
        play = reloaded(play)
        seen.append((play.story.held("plum"), play.story.standing("mei").affinity))
    assert seen == [(0, 20), (0, 20), (0, 20), (0, 15), (1, 15)]


def test_a_behaviour_without_its_decorator_is_named(tmp_path):
    game = {"monsters": [{"id": "rat", "name": "Rat", "behaviour": "mine:run"}]}
    files = {"mine.py": "def run(world, monster, mind): pass"}
    play = start(tmp_path, game, ".@.r.\n#####", files=files, r=obj("EnemySpawn", "rat"))
    with pytest.raises(KithwayError, match='monster "rat": mine:run is not a behaviour; decorate it'):
        hold(play)


@pytest.mark.parametrize(
    ("value", "advice"),
    [
        ("caster", "is of the type Hero"),
        ("[{1, 2}]", r"\[0] is of the type set"),
        ("(1, 2)", "is of the type tuple"),
        ("{caster.id: 1}", "has the key 0"),
        ("float('inf')", "is inf"),
        ("world.notes", "holds itself"),
    ],
)
def test_a_note_that_a_save_would_change_is_refused_at_once(tmp_path, value, advice):
    game = {
        "roles": [{"id": "hero", "name": "Hero", "skills": "jot"}],
        "skills": [{"id": "jot", "custom": "mine:jot"}],
    }
    files = {"mine.py": f"def jot(world, caster): world.notes['it'] = {value}"}
    play = start(tmp_path, game, ".@.\n###", files=files)
    with pytest.raises(KithwayError, match=f"world.notes.*{advice}"):
        hold(play, 30, skill=0)
    for saving in (play.snapshot, play.state_hash):
        with pytest.raises(KithwayError, match=advice):
            saving()


def test_a_mind_that_cannot_be_saved_is_reported(play):
    hold(play, 30)
    play.world.monsters[0].mind = object()
    for saving in (play.snapshot, play.state_hash):
        with pytest.raises(KithwayError, match="mind holds what cannot be saved"):
            saving()


def casting(tmp_path, line):
    game = {
        "roles": [{"id": "hero", "name": "Hero", "skills": "trick"}],
        "skills": [{"id": "trick", "custom": "mine:trick"}],
        "statuses": [{"id": "burn", "name": "Burn"}],
    }
    files = {"mine.py": f"from kithway.world import *\ndef trick(world, caster): {line}"}
    play = start(tmp_path, game, ".@.\n###", files=files)
    hold(play, 10, skill=0)
    return play


def test_a_fraction_of_an_hp_is_dropped_so_that_the_save_loads(tmp_path):
    play = casting(tmp_path, "hurt(world, caster, caster.hp / 3); heal(world, caster, 2.5)")
    assert reloaded(play).world.hero.hp == 100 - 33 + 2


def test_no_save_is_made_that_would_not_load(tmp_path):
    play = casting(tmp_path, "caster.hp /= 3")
    for saving in (play.snapshot, play.state_hash):
        with pytest.raises(KithwayError, match="only whole numbers"):
            saving()


def test_an_unknown_status_gets_a_suggestion(tmp_path):
    with pytest.raises(KithwayError, match='did you mean "burn"'):
        casting(tmp_path, "afflict(world, caster, 'burm')")


@pytest.mark.parametrize(
    ("mind", "advice"),
    [
        (type("Mind", (), {}), "give @behaviour a dataclass"),
        (lambda world, monster, mind: None, "give @behaviour a dataclass"),
        (make_dataclass("Mind", [("hops", int)]), "Mind.hops needs a default"),
        (make_dataclass("Mind", [], namespace={"hops": 0}), "Mind.hops would not be saved"),
    ],
)
def test_a_mind_that_a_save_would_lose_is_refused(mind, advice):
    with pytest.raises(KithwayError, match=advice):
        behaviour(mind)


def test_the_manuals_behaviour_strikes_and_runs(pytestconfig, tmp_path):
    manual = (pytestconfig.rootpath / "docs" / "extending.md").read_text(encoding="utf-8")
    files = {"tricks.py": re.search("```python\n(.*?)```", manual, re.DOTALL)[1]}
    game = {"monsters": [{"id": "rat", "name": "Rat", "behaviour": "tricks:coward"}]}
    play = start(tmp_path, game, ".@...r....\n##########", files=files, r=obj("EnemySpawn", "rat"))
    until(play, Hit)
    struck_from = play.world.monsters[0].body.x
    hold(play, 80)
    assert play.world.monsters[0].body.x > struck_from + 50
