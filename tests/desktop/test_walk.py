"""Whole journeys through the screens."""

from pathlib import Path

import pytest

from kithway.content import load_game
from kithway.play import Recording, replay
from kithway.stages import Stage
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.story.pickup import Pickup
from kithway.world.objects.travel.portal import Portal
from tests.desktop.tale import write_tale
from tests.games import png


@pytest.mark.parametrize("device", ["keys", "mouse", "pad"])
def test_from_the_menu_to_a_cleared_level_and_back_in_with_a_recording(sit_down, tale, tmp_path, device):
    player = sit_down(device=device, record=tmp_path / "walk.json")
    assert "continue" not in player.keys_on_page()
    player.new_game("knight", slot=2)
    assert player.scene == "home"

    player.use(Npc)
    player.hear_out()
    player.choose(("topic", "hello"))
    player.hear_out()
    player.choose(0)
    player.hear_out()
    player.choose("leave")
    assert (player.menu, player.play.story.stage_with("mei")) == (None, Stage.ACQUAINTANCE)

    player.use(Portal)
    assert player.scene == "world_map"
    player.choose(("level", "cave"))
    assert player.scene == "world_map"
    assert "Clear Field" in player.texts()
    player.move_to(("level", "field"))
    assert "Finds left: 1 of 1" in player.texts()
    player.choose(("level", "field"))
    assert player.scene == "level"

    player.fight()
    player.use(Pickup)
    assert player.play.story.progress("junk") == (1, 2)
    player.use(Portal)
    player.move_to(("level", "field"))
    assert {"Cleared", "Everything found"} <= set(player.texts().splitlines())

    left_as = player.play.state_hash()
    player.quit_to_menu()
    assert (player.scene, player.shell.session) == ("menu", None)
    player.choose("continue")
    assert (player.scene, player.play.state_hash()) == ("world_map", left_as)

    player.choose(("level", "cave"))
    player.wait(30)
    assert player.scene == "boss"
    ended_as = player.play.state_hash()
    player.shell.end_session()
    assert [path.name for path in tmp_path.iterdir()] == ["walk.json"]
    replayed = replay(tale, Recording.read(tmp_path / "walk.json"))
    assert (replayed.state_hash(), replayed.story.times_done("hello")) == (ended_as, 1)


def test_a_second_playthrough_gets_a_recording_of_its_own(sit_down, tale, tmp_path):
    player = sit_down(record=tmp_path / "walk.json")
    for slot, role in enumerate(("knight", "witch"), start=1):
        player.new_game(role, slot)
        player.quit_to_menu()
    plays = [replay(tale, Recording.read(tmp_path / name)) for name in ("walk.json", "walk-2.json")]
    assert [play.hero.role.id for play in plays] == ["knight", "witch"]


def test_a_change_of_scene_fades_out_the_old_picture_and_takes_no_input(player):
    player.pause()
    player.move_to("world_map")
    before, director = player.look().copy(), player.shell.director
    player.hold("key:return")
    player.hold("key:b")
    player.shell.read_events()
    for _ in range(8):
        player.shell.step()
    assert (director.scene_id, player.menu) == ("home", "Pause")
    assert player.look().get_at((640, 200)).r == pytest.approx(before.get_at((640, 200)).r * 7 / 15, abs=3)
    player.wait()
    assert (player.scene, player.menu) == ("world_map", None)


def test_an_ending_rolls_the_credits_and_play_goes_on(player):
    player.use(Npc)
    player.hear_out()
    player.choose(("topic", "farewell"))
    player.tap("key:return", "key:return")
    player.wait(20)
    assert player.scene == "credits"
    player.tap("key:return")
    assert player.scene == "credits", "a press that was meant for the last line must not skip them"
    player.wait_until(lambda: player.scene != "credits")
    assert (player.scene, player.menu, player.play.story.has_ended) == ("home", None, True)


def test_a_level_that_cannot_load_returns_to_the_menu_with_the_cause_and_loses_nothing(sit_down, tmp_path):
    cat = {"monsters": [{"id": "cat", "name": "Cat", "sprite": "cat.png"}]}
    folder = write_tale(tmp_path, files={"content/cat.yaml": cat, "cat.png": png()})
    field = folder / "maps" / "field.tmx"
    field.write_bytes(field.read_bytes().replace(b'"rat"', b'"cat"'))
    player = sit_down(load_game(folder))
    player.new_game()
    (folder / "cat.png").write_bytes(b"no picture")
    player.travel("field")
    assert (player.scene, player.menu) == ("menu", "Question")
    assert "cat.png" in player.texts()

    player.choose(1)
    assert (player.scene, player.play.story.held("soup")) == ("world_map", 2)
    player.travel("field")
    player.choose(2)
    player.wait()
    player.choose("continue")
    (folder / "cat.png").write_bytes(png())
    player.choose(0)
    assert (player.scene, player.play.world.level.id) == ("level", "field")


def test_the_example_of_an_authors_scene(sit_down):
    game = load_game(Path(__file__).parents[2] / "examples" / "fishing")
    player = sit_down(game)
    player.choose("new", ("slot", 1))
    player.use(Portal)
    assert player.scene == "game:fishing"
    player.wait_until(lambda: player.scene == "home")
    assert player.play.story.held("carp") == 0

    player.use(Portal)
    player.pause()
    player.wait(600)
    player.pause()
    player.wait(130)
    assert player.look().get_at((5, 5))[:3] == (0x9C, 0xD0, 0xC4)
    player.tap("key:w")
    player.quit_to_menu()
    player.choose("continue")
    assert (player.scene, player.play.story.held("carp")) == ("home", 1)
    assert player.play.state.scene_memory == {"fishing": {"casts": 2}}


def test_a_class_that_is_no_scene_is_named(sit_down, tmp_path):
    player = sit_down(load_game(write_tale(tmp_path, files={"pond.py": "class Fishing: ..."})))
    player.new_game()
    player.use(Portal, scene="fishing")
    assert '"pond:Fishing" must be a subclass of kithway.scenes.Scene' in player.texts()
    player.choose(1)
    assert player.scene == "world_map"
