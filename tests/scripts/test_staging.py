"""Every staging command, in one scene that is watched and that is skipped."""

import wave
from contextlib import closing

import pytest
from pygame import mask

from kithway.desktop.session import Session
from kithway.draw.photograph import photograph
from kithway.play import Playthrough, Skip
from kithway.play.happenings import SoundCued
from tests.desktop.player import Player
from tests.games import make_game, obj, png, tmx
from tests.playing import of, reloaded
from tests.scripts.pier import GAME, PICTURE, pier

SCENE = """\
title: opening
---
<<show tao at pier>>
<<walk tao to right 0.3 nowait>>
<<walk hero to mei 0.2>>
<<face mei left>>
<<animate Mei attack>>
<<wait>>
<<hide tao>>
<<music none>>
<<sound bell.wav>>
<<picture sea.png>>
First.
<<picture>>
<<shake 0.1>>
<<camera pier 0.1>>
<<fade out 0.1>>
Second.
<<travel isle at rock>>
<<walk tao to pier>>
<<fade in 0.1>>
Third.
===
"""
SEA = (10, 80, 200, 255)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    maps = {
        "quay": tmx(PICTURE, sky=14, m=obj("Npc", "mei"), p=obj("", "pier")),
        "isle": tmx(PICTURE, sky=14, m=obj("", "rock"), p=obj("EnemySpawn", "rat")),
    }
    folder = tmp_path_factory.mktemp("staged")
    with wave.open(str(folder / "bell.wav"), "wb") as bell:
        bell.setparams((1, 2, 8000, 0, "NONE", ""))
        bell.writeframes(bytes(160))
    settings = GAME | {"on_start": "opening", "monsters": [{"id": "rat", "name": "Rat"}]}
    return make_game(folder, settings, maps=maps, files={"content/a.yarn": SCENE, "sea.png": png(colour=SEA)})


def test_a_scene_is_staged_as_it_says(game):
    player = Player(game)
    with closing(player.shell):
        player.shell.begin(Session(Playthrough.new(game)))

        def shown(text):
            player.wait_until(lambda: [line.text for line in player.play.dialogue.lines[-1:]] == [text])
            assert reloaded(player.play).state_hash() == player.play.state_hash()
            return tuple(player.look().get_at((640, 200)))

        assert shown("First.") == SEA
        actors = player.play.state.conversation.staging.actors
        assert (actors["tao"].is_shown, actors["tao"].x > 1000) == (False, True)
        assert (actors["mei"].facing, actors["mei"].animation, player.play.world.hero.body.x) == (
            -1,
            "attack",
            72,
        )
        player.tap("key:return", "key:return")
        assert shown("Second.")[:3] == (0, 0, 0)
        player.tap("key:return", "key:return")
        assert shown("Third.")[:3] != (0, 0, 0)
        player.hear_out()
        assert (player.menu, player.play.world.level.id, player.play.story.state.hours) == (None, "isle", 0)


def test_skipping_puts_the_hero_where_the_scene_would_have_and_makes_no_sound(game):
    play = Playthrough.new(game)
    assert not of(SoundCued, play.act(Skip()))
    assert (play.world.level.id, play.world.hero.body.x) == ("isle", game.layouts["isle"].places["rock"][0])


def test_those_sent_to_one_place_stand_side_by_side(tmp_path):
    walks = (
        "<<show tao at mei>>\n<<walk mei to pier nowait>>\n<<walk tao to pier nowait>>\n<<walk hero to pier>>"
    )
    scene = f"title: opening\n---\n{walks}\n-> Hello.\n===\n"
    play = Playthrough.new(game := pier(tmp_path, scene, {"on_start": "opening"}))
    play.act(Skip())
    actors, place = play.state.conversation.staging.actors, game.layouts["quay"].places["pier"][0]
    assert [place - actors[name].x for name in ("mei", "tao", "you")] == [0, 72, 144]


def test_a_monster_can_be_staged(tmp_path):
    scene = (
        "title: opening\n---\n<<show rat at pier>>\n<<face hero rat>>\nSqueak.\n<<hide rat>>\nGone.\n===\n"
    )
    settings = {"on_start": "opening", "monsters": [{"id": "rat", "name": "Rat", "sprite": "rat.png"}]}
    game = pier(tmp_path, scene, settings, files={"rat.png": png(colour=SEA)})
    play = Playthrough.new(game)

    def sea_coloured():
        return mask.from_threshold(photograph(play), SEA, (1, 1, 1)).count()

    assert sea_coloured()
    play.act(Skip())
    assert not sea_coloured()
    assert not play.world.state.monsters
