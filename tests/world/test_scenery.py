"""The camera, and characters who stroll."""

import pytest

from kithway.bot import playtest
from kithway.content import GameError
from kithway.play import Playthrough
from tests.games import make_game, obj, tmx
from tests.playing import hold, press, reloaded, start, walk_to

FIELD = ".@..................m...................\n" + "#" * 40
MEI = {
    "format": 2,
    "characters": [{"id": "mei"}],
    "events": [{"id": "hello", "character": "mei", "ending": True, "choices": [{"text": "Hi"}]}],
}


def shares_of_the_view(play, ticks):
    """While jumping as high as can be: how far down the view the ground is, and the hero's head."""
    hero, ground, shares = play.world.hero, play.world.hero.body.y, []
    for _ in range(ticks):
        hold(play, jump=hero.body.vy < 0 or not hero.jump_held)
        view = play.world.view
        shares.append([(y - view.top) / view.height for y in (ground, hero.body.y - hero.body.height)])
    return zip(*shares, strict=True)


@pytest.mark.parametrize("format", [1, 2])
def test_from_format_2_a_jump_keeps_the_ground_above_the_hud(tmp_path, format):
    play = start(tmp_path, {"format": format}, ".@...\n" + "#####\n" * 9, sky=40)
    grounds, _ = shares_of_the_view(play, 100)
    assert (max(grounds) < 0.77) == (format == 2)


def test_a_jump_that_is_higher_than_the_view_does_not_lose_the_hero(tmp_path):
    game = {"format": 2, "movement": {"jump_height": 700, "air_jump_height": 500}}
    grounds, heads = shares_of_the_view(start(tmp_path, game, ".@...\n" + "#####\n" * 9, sky=60), 90)
    assert max(grounds) > 1
    assert min(heads) > 0


def village(folder, game=MEI, line="0,0 300,-9", **more):
    path = obj(at=(0, 0), line=line)
    return start(
        folder, game, FIELD, path, m=obj("Npc", "mei", **{"path": 3, "speed": 100, "wait": 0.5} | more)
    )


def where_is_mei(play):
    (mei,) = play.world.layout.things
    area = mei.area_in(play.world)
    return area.centre_x - mei.area.centre_x, area.bottom - mei.area.bottom


def test_a_character_strolls_along_the_ground_and_back_and_a_save_finds_them_there(tmp_path):
    play, places = village(tmp_path), []
    for _ in range(430):
        hold(play)
        places.append(where_is_mei(play))
    assert (max(places), places[-1], {y for _, y in places}) == ((300, 0), (0, 0), {0})
    hold(play, 100)
    assert where_is_mei(reloaded(play)) == where_is_mei(play) != (0, 0)


def test_they_stop_for_the_hero_and_are_talked_to_where_they_are(tmp_path):
    play = village(tmp_path, speed=150, wait=1)
    walk_to(play, 20 * 32 + 16)
    press(play, interact=True)
    assert not play.dialogue
    hold(play, 200)
    stopped_at = where_is_mei(play)
    hold(play, 60)
    assert where_is_mei(play) == stopped_at != (0, 0)
    press(play, interact=True)
    assert play.dialogue


def test_a_scene_takes_them_from_where_they_have_strolled_to(tmp_path):
    scene = "title: wave\ncharacter: mei\nauto: true\n---\n<<face mei left>>\nMei: Hello.\n===\n"
    mei = obj("Npc", "mei", path=3, speed=100)
    maps = {"field": tmx(FIELD, obj(at=(0, 0), line="0,0 300,0"), m=mei)}
    game = make_game(
        tmp_path, {"format": 2, "characters": [{"id": "mei"}]}, maps=maps, files={"content/a.yarn": scene}
    )
    play = Playthrough.new(game)
    hold(play, 250)
    (mei,) = play.world.layout.things
    walk_to(play, mei.area_in(play.world).centre_x)
    press(play, interact=True)
    assert play.state.conversation.staging.actors["mei"].x == mei.area_in(play.world).centre_x != mei.foot[0]


@pytest.mark.parametrize("line", ["0,0 500,0", "0,0 -500,0"])
def test_the_bot_meets_them(tmp_path, line):
    assert playtest(village(tmp_path, line=line, speed=20)).finished


def test_a_path_must_be_a_polyline_and_means_nothing_in_format_1(tmp_path):
    with pytest.raises(GameError, match="not a polyline"):
        village(tmp_path, path=1)
    play = village(tmp_path, MEI | {"format": 1})
    hold(play, 100)
    assert where_is_mei(play) == (0, 0)
