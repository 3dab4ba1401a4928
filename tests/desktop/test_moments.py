"""Moments that the interface must not spoil: a night, a staged scene and an ending."""

import pygame
import pytest
from pygame import Rect

from kithway.play import Rest
from kithway.play.replaying import Replay
from kithway.world.objects.story.npc import Npc
from tests.draw.looking import changed
from tests.games import make_game, obj, tmx
from tests.scripts.pier import GAME, pier

ENDING = """\
title: hello
character: mei
auto: true
---
Mei: It is time.
<<affinity mei 40>>
<<milestone mei first_meaningful_interaction>>
<<give tea>>
Mei: Look up.
<<jump lanterns>>
===
title: lanterns
---
Mei: There it goes.
<<ending>>
===
"""
SCENE = ENDING.replace("<<ending>>\n", "")
FRIENDS = {
    "achievements": [{"id": "known", "title": "A known face", "stage": "ACQUAINTANCE"}],
    "interface": {"show": ["hp"]},
}
ABOVE_THE_BOX = Rect(0, 0, 1280, 520)


def talking(sit_down, folder, scene):
    player = sit_down(pier(folder, scene, FRIENDS))
    player.choose("new", ("slot", 1))
    player.use(Npc)
    return player


def interface(player):
    """The box round all that is drawn over the scenery, but for the dialogue."""
    scenery = player.shell.easel.new_canvas()
    player.shell.screen.draw_scenery(scenery)
    return changed(player.look().subsurface(ABOVE_THE_BOX), scenery.subsurface(ABOVE_THE_BOX))


def listen(player):
    """Gives a function that waits, and returns every line that has been drawn anew."""
    written, render = [], player.shell.easel.text.render
    player.shell.easel.text.render = lambda text, *style: (written.append(text), render(text, *style))[1]

    def read(seconds):
        for _ in range(seconds):
            player.wait(60)
            player.look()
        return set(written)

    return read


def test_nothing_pops_up_in_an_ending_and_what_matters_is_told_after_the_credits(sit_down, tmp_path):
    player = talking(sit_down, tmp_path, ENDING)
    read = listen(player)
    player.shell.say("Synced.")
    for _ in range(3):
        player.wait(50)
        assert interface(player) is None
        player.tap("key:return")
    player.wait(2)
    assert player.scene == "credits"
    assert "Synced." not in read(3)
    player.tap("key:return")
    told = read(5)
    assert {"Synced.", "Got Tea", "Mei: now Acquaintance", "Achievement: A known face"} <= told
    assert "Mei: affinity +40" not in told


def test_an_ending_in_yaml_has_no_hud(player):
    player.use(Npc, character="mei")
    player.wait(20)
    corner = Rect(0, 560, 140, 160)
    before = player.look().subsurface(corner).copy()
    player.choose(("topic", "farewell"))
    scenery = player.shell.easel.new_canvas()
    player.shell.screen.draw_scenery(scenery)
    assert changed(before, scenery.subsurface(corner))
    assert changed(player.look().subsurface(corner), scenery.subsurface(corner)) is None


def test_a_staged_scene_has_one_card_in_the_corner_and_its_titles_come_after_it(sit_down, tmp_path):
    player = talking(sit_down, tmp_path, SCENE)
    read = listen(player)
    player.tap("key:return", "key:return")
    for _ in range(5):
        during = read(1)
        assert Rect(800, 0, 480, 90).contains(interface(player))
    assert {"Got Tea", "Mei: affinity +40"} <= during
    player.hear_out()
    assert "Achievement: A known face" in read(5) - during


def test_sleeping_is_a_night_and_then_the_new_date(player):
    player.wait(5)
    evening, read = pygame.transform.average_color(player.look()), listen(player)
    player.shell.act(Rest())
    slept = player.play.state_hash()
    assert pygame.transform.average_color(player.look()) == evening
    player.wait(40)
    assert sum(pygame.transform.average_color(player.look())[:3]) < 90 < sum(evening[:3])
    assert "Spring, day 2" in read(1)
    player.wait_until(lambda: player.menu is None, steps=70)
    assert player.play.state_hash() == slept


@pytest.mark.parametrize("button", ["key:return", "key:escape", "key:d", "mouse:1", "pad:a"])
def test_a_press_cuts_the_night_short_and_does_nothing_else(player, button):
    player.pause()
    player.choose("world_map", "rest")
    assert player.menu == "Night"
    player.tap(button)
    assert (player.menu, player.page.focus, player.play.story.day) == (None, "rest", 2)


def test_a_recording_with_a_night_in_it_plays_out_the_same(player):
    player.shell.act(Rest())
    player.wait(200)
    replay = Replay(player.play.game, player.play.recording)
    assert list(replay)
    assert replay.play.state_hash() == player.play.state_hash()


@pytest.mark.parametrize(("row", "is_left"), [("..@.m" + "." * 35, False), ("." * 34 + "@.m...", True)])
def test_the_answers_stand_clear_of_the_speakers_over_a_box_that_is_not_empty(
    sit_down, tmp_path, row, is_left
):
    maps = {"quay": tmx("\n".join([row, *["#" * 40] * 5]), sky=17, m=obj("Npc", "mei"))}
    events = [{"id": "hello", "name": "Hello", "intro": "Hi."}]
    player = sit_down(make_game(tmp_path, GAME | {"events": events}, maps=maps))
    player.choose("new", ("slot", 1))
    read = listen(player)
    player.use(Npc)
    assert "What will you talk about?" in read(1)
    assert (player.page.focused.box.centerx < 640) == is_left


@pytest.mark.parametrize("is_main", [True, False])
def test_a_main_scene_ends_the_talk(sit_down, tmp_path, is_main):
    scene = (
        f"title: hello\ncharacter: mei\nauto: true\nessential: {str(is_main).lower()}\n---\nMei: Go.\n===\n"
    )
    player = talking(sit_down, tmp_path, scene + "title: chat\ncharacter: mei\n---\nMei: Rain.\n===\n")
    player.hear_out()
    assert (player.play.state.conversation is None) == is_main
