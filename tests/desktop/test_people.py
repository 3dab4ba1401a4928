"""A game with no levels, in the window."""

import pytest

from kithway.authoring.starting import start_game
from kithway.content import load_game
from tests.desktop.test_audio import wav
from tests.games import make_game, png

RED = (255, 0, 0, 255)
SCENE = """\
title: hello
character: mei
auto: true
---
Mei: Shut your eyes.
<<fade out 0.2>>
<<emote mei heart>>
<<picture red.png>>
<<music waltz.wav>>
<<sound bell.wav>>
<<fade in 0.2>>
Mei: Now look.
<<picture>>
<<give tea>>
Mei: That was all.
===
"""
CAST = {"format": 2, "characters": [{"id": "mei", "name": "Mei"}], "items": [{"id": "tea", "name": "Tea"}]}


@pytest.fixture
def staged(tmp_path):
    tune = wav(1)
    files = {
        "content/mei.yarn": SCENE,
        "red.png": png(16, 9, bytes(RED)),
        "waltz.wav": tune,
        "bell.wav": tune,
    }
    return make_game(tmp_path, CAST, files=files)


def corner(player):
    return tuple(player.look().get_at((5, 300)))


@pytest.mark.parametrize("ending", ["", "-> Yes.\n", "-> Yes.\n    Mei: Good.\n"])
def test_one_press_too_many_after_a_scene_says_goodbye(sit_down, tmp_path, ending):
    nodes = (f"title: {name}\ncharacter: mei\n---\nMei: Well?\n{ending}===\n" for name in ("one", "two"))
    player = sit_down(make_game(tmp_path, CAST, files={"content/mei.yarn": "".join(nodes)}))
    player.choose("new", ("slot", 1), ("person", "mei"), ("topic", "one"))
    for _ in range(10):
        if player.play.dialogue:
            player.wait(30)
            player.tap("key:return")
    assert [player.play.story.times_done(name) for name in ("one", "two")] == [1, 0]
    assert player.play.dialogue is None


def talk(player, name):
    """Takes the first answer or topic each time."""
    player.choose(("person", name))
    for _ in range(20):
        player.hear_out()
        if player.menu != "DialogueBox":
            return
        player.look()
        keys = player.keys_on_page()
        player.choose(next((key for key in keys if key not in ("answers", ("topic", "advice"))), "leave"))
    raise AssertionError("the talk never ends")


@pytest.mark.parametrize("device", ["keys", "mouse", "pad"])
def test_the_story_template_is_played_to_its_credits_and_beyond(sit_down, tmp_path, device):
    start_game(tmp_path / "mine", "story")
    player = sit_down(load_game(tmp_path / "mine"), device)
    player.choose("new", ("slot", 1))
    player.hear_out()
    player.choose(0)
    player.hear_out()
    assert {"Pennies 2", "Ada", "Finch"} <= set(player.texts().splitlines())
    assert "Hear all three claims" in player.texts() and "rest" not in player.keys_on_page()
    for name in ("ada", "finch", "bo", "ada", "finch", "bo", "ines"):
        talk(player, name)
    assert player.scene == "credits"
    player.wait(130)
    player.tap("key:return")
    player.choose("journal")
    assert "Whose umbrella?" in player.texts()


def test_pictures_fades_music_and_gifts_come_between_the_lines(sit_down, staged):
    player, sounds = sit_down(staged), []
    player.shell.audio.play = sounds.append
    player.choose("new", ("slot", 1), ("person", "mei"))
    backdrop = corner(player)
    assert "bell.wav" not in sounds
    player.tap("key:return", "key:return")
    player.wait(8)
    assert sum(corner(player)) < sum(backdrop)
    player.wait(30)
    assert (corner(player), player.shell.audio.music, sounds.count("bell.wav")) == (RED, "waltz.wav", 1)
    assert not player.play.story.held("tea")
    player.hear_out()
    assert (corner(player), player.shell.audio.music, player.play.story.held("tea")) == (backdrop, None, 1)


def test_a_save_resumes_on_its_line_with_its_picture(sit_down, staged):
    player = sit_down(staged)
    player.choose("new", ("slot", 1), ("person", "mei"))
    player.tap("key:return", "key:return")
    player.wait(40)
    player.quit_to_menu()
    player = sit_down(staged)
    player.choose("load")
    assert "World map" not in player.texts()
    player.choose(("slot", 1))
    assert (corner(player), player.play.dialogue.line) == (RED, 1)


def test_it_is_autosaved_though_no_time_passes(sit_down, staged):
    player = sit_down(staged)
    player.choose("new", ("slot", 1), ("person", "mei"))
    player.hear_out()
    player.shell.session.saver.outcomes(wait=True)
    player.wait()
    player = sit_down(staged)  # As after a power cut: nothing is saved on the way out.
    player.choose("continue")
    assert player.play.story.held("tea")


def test_one_can_rest_if_the_date_matters(sit_down, tmp_path):
    fair = {"id": "fair", "name": "The fair", "intro": "At last.", "prerequisites": {"when": "day() >= 2"}}
    player = sit_down(make_game(tmp_path, CAST | {"events": [fair]}))
    player.choose("new", ("slot", 1))
    assert "New" not in player.texts()
    player.choose("rest")
    player.wait_until(lambda: player.menu is None)
    assert "New" in player.texts()
