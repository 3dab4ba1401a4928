"""`kithway play`, and what happens round the main loop."""

import os
import subprocess
import sys
import time
from contextlib import closing

import pygame
import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.content import load_game
from kithway.desktop.crashes import Crashed
from kithway.desktop.edits import Edits
from kithway.desktop.launch import Start, play_game
from kithway.desktop.rerun import Rerun
from kithway.desktop.watching import Watcher
from kithway.errors import KithwayError
from kithway.play import Recording, replay
from kithway.saves.slots import Slots
from kithway.world.objects.story.npc import Npc
from tests.desktop.tale import write_tale
from tests.games import png


def play(*arguments):
    return CliRunner().invoke(build_app(), ["play", *map(str, arguments)], catch_exceptions=False)


def test_headless_draws_the_game_with_no_display_and_saves_nothing(tmp_path, data_dir):
    plain = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SDL_", "DISPLAY", "WAYLAND_"))
    }
    command = [sys.executable, "-m", "kithway", "play", "starter", "--headless", "--frames", "5"]
    done = subprocess.run(
        [*command, "--screenshot", tmp_path / "x.png"], env=plain, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    picture = pygame.image.load(tmp_path / "x.png")
    assert len({picture.get_at((x, y))[:3] for x in range(0, 1280, 16) for y in range(0, 720, 16)}) > 10
    assert list(data_dir.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ([], "(?s)no display.*--text.*--headless"),
        (["--headless", "--level", "feild"], 'unknown level "feild"; did you mean "field"'),
        (["--headless", "--role", "king"], 'unknown role "king"'),
        (["--headless", "--lang", "klingon"], 'unknown language "klingon"; use one of: en, zh'),
        (["--headless", "--screenshot", "x.txt"], "end a picture's name with .png"),
        (["--headless", "--slot", "9"], "no slot 9"),
        (["--headless", "--record", "no/such/folder.json"], "name a file in a folder that exists"),
    ],
)
def test_a_mistake_gets_an_error_that_says_what_to_do(tale, flags, complaint):
    with pytest.raises(KithwayError, match=complaint):
        play(tale.folder, *flags)


@pytest.mark.parametrize("flags", ["--debug --slot 1", "--text --watch", "--frames 0"])
def test_flags_that_do_not_go_together_are_wrong_usage(tale, flags):
    assert play(tale.folder, *flags.split()).exit_code == 2


def test_a_slot_is_begun_then_continued_and_never_replaced_by_a_flag(tale, tmp_path):
    play(tale.folder, "--headless", "--frames", 3, "--slot", 2, "--role", "witch", "--level", "field")
    play(tale.folder, "--headless", "--frames", 4, "--slot", 2, "--record", tmp_path / "r.json")
    with pytest.raises(KithwayError, match="slot 2 is not empty"):
        play(tale.folder, "--headless", "--slot", 2, "--role", "knight")
    summary = Slots(tale).open(2).summary
    assert (summary.role, summary.level, summary.ticks) == ("witch", "field", 7)
    assert replay(tale, Recording.read(tmp_path / "r.json")).state.ticks == 7


def test_headless_fails_if_the_level_cannot_be_loaded(tmp_path):
    dummy = "looks: {dummy: blank.png}\n"
    game = load_game(write_tale(tmp_path, dummy))
    (tmp_path / "blank.png").write_bytes(b"no picture")
    with pytest.raises(KithwayError, match=r"blank\.png"):
        play_game(game, Start(debug=True, headless=True, frames=1))


FAULTY = """
from dataclasses import dataclass
from kithway.world.monsters.breeds import behaviour

@dataclass
class Mind: ...

@behaviour(Mind)
def trip(world, monster, mind):
    if world.clock > 20:
        raise ZeroDivisionError("tripped")
"""


def test_a_crash_leaves_a_log_and_a_replay_that_reproduces_it_and_the_last_save(tmp_path, data_dir):
    folder = write_tale(tmp_path, files={"faulty.py": FAULTY})
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(
        text.replace("name: Rat,", 'name: Rat, behaviour: "faulty:trip",'), encoding="utf-8"
    )
    game = load_game(folder)
    play_game(game, Start(level="field", slot=1, headless=True, frames=5))
    saved = Slots(game).path(1).read_bytes()

    with pytest.raises(Crashed, match="kithway replay") as crash:
        play_game(game, Start(slot=1, headless=True, frames=60))
    (log,) = data_dir.rglob("log.txt")
    assert str(log) in str(crash.value)
    assert "faulty.py" in log.read_text(encoding="utf-8")
    assert Slots(game).path(1).read_bytes() == saved
    with pytest.raises(ZeroDivisionError, match="tripped"):
        replay(game, Recording.read(log.with_name("replay.json")))


def test_a_recording_is_shown_through_its_scenes_to_the_same_state(sit_down, tale, tmp_path):
    player = sit_down(record=tmp_path / "r.json")
    player.new_game()
    player.use(Npc)
    player.hear_out()
    player.choose("gifts", ("gift", "tea"))
    player.travel("field")
    player.wait(30)
    ended_as = player.play.state_hash()
    player.shell.end_session()

    rerun, scenes = Rerun(tale, Recording.read(tmp_path / "r.json")), []
    while rerun.running:
        rerun.director.finish()
        rerun.step()
        scenes.append((rerun.director.scene_id, bool(rerun.screen.modals)))
    rerun.close()
    assert list(dict.fromkeys(scenes)) == [
        ("home", False),
        ("home", True),
        ("world_map", False),
        ("level", False),
    ]
    assert rerun.replay.play.state_hash() == ended_as


@pytest.fixture
def watched(sit_down, tmp_path):
    player = sit_down(
        load_game(write_tale(tmp_path, "looks: {bed: blank.png}\nvariables: [{id: coins, start: 20}]\n"))
    )
    player.new_game()
    player.walk_to(480)
    watcher = Watcher(player.shell)
    player.shell.chores.append(watcher.take_up_changes)
    player.shell.overlays.append(watcher.draw)

    def save(name, content):
        before, deadline = (player.shell.game, watcher.error), time.monotonic() + 30
        (tmp_path / name).write_bytes(content((tmp_path / name).read_bytes()))
        while (player.shell.game, watcher.error) == before:
            assert time.monotonic() < deadline
            time.sleep(0.02)
            player.wait()
        return watcher.error

    yield player, save
    watcher.close()


def test_saved_yaml_maps_and_pictures_show_with_the_hero_where_they_stood(watched):
    player, save = watched
    x = player.play.world.hero.body.x
    save("game.yaml", lambda text: text.replace(b"name: Mei", b"name: May"))
    save("maps/home.tmx", lambda text: text.replace(b'"mei"', b'"tao"'))
    save("blank.png", lambda _: png(colour=(1, 2, 250, 255)))
    assert player.shell.game.script.characters["mei"].name == "May"
    assert [thing.character for thing in player.play.world.layout.things if isinstance(thing, Npc)] == ["tao"]
    assert pygame.mask.from_threshold(player.look(), (1, 2, 250), (2, 2, 2)).count() > 500
    assert (player.scene, player.play.world.hero.body.x) == ("home", x)


def test_a_changed_variable_is_taken_up_and_keeps_its_value_as_far_as_it_may(watched):
    player, save = watched
    player.play.story.give("coins", 5)
    edit = b"{id: coins, name: Pennies, start: 1, max: 15}, {id: luck, name: Luck, start: 3}"
    assert save("game.yaml", lambda text: text.replace(b"{id: coins, start: 20}", edit)) == ""
    player.tap("key:b")
    assert "Pennies\n15\nLuck\n3" in player.texts()


def test_a_save_by_renaming_is_heard_and_an_editors_own_files_are_not(tmp_path):
    with closing(Edits(load_game(write_tale(tmp_path)))) as edits:
        for name in (".game.yaml", "game.yaml~", "draft.tmp"):
            (tmp_path / name).write_bytes((tmp_path / "game.yaml").read_bytes())
        time.sleep(0.2)
        assert not edits.take()
        (tmp_path / "draft.tmp").replace(tmp_path / "game.yaml")
        deadline = time.monotonic() + 30
        while not edits.take():
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_a_reload_does_not_name_the_level_again(watched):
    player, save = watched
    player.wait(200)
    middle = pygame.Rect(440, 90, 400, 60)
    before = pygame.image.tobytes(player.look().subsurface(middle), "RGB")
    save("game.yaml", lambda text: text.replace(b"name: Mei", b"name: May"))
    player.wait(30)
    assert pygame.image.tobytes(player.look().subsurface(middle), "RGB") == before


@pytest.mark.parametrize(
    ("name", "where"),
    [("game.yaml", "game.yaml:"), ("maps/home.tmx", "home.tmx"), ("blank.png", "blank.png")],
)
def test_a_broken_edit_shows_its_error_while_the_last_good_version_runs_on(watched, name, where):
    player, save = watched
    good, calm_sky = (player.shell.game.folder / name).read_bytes(), player.look().get_at((640, 40))
    assert where in save(name, lambda content: content[:40] + b"\n- [")
    clock = player.play.world.clock
    player.wait(5)
    assert (player.play.world.clock, player.look().get_at((640, 40)) != calm_sky) == (clock + 5, True)
    assert save(name, lambda _: good) == ""
