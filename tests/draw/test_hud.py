import pytest
from pygame import Rect

from kithway.draw.hud import potion_at_hand
from kithway.play import Commands, Travel
from kithway.world import happenings as on
from tests.draw.looking import changed, where
from tests.draw.scene import Screen, small_game
from tests.games import obj


@pytest.fixture
def hud(tmp_path):
    return lambda *map, language="en", **more: Screen(
        small_game(tmp_path, *map, **more), "hud", language=language
    )


def test_it_shows_the_heros_numbers_and_a_skills_key_cost_and_cooldown(hud):
    screen = hud("..@")
    screen.easel.keys = {"skill1": "Z"}
    assert {"100/100", "50/50", "Lv. 1", "Z", "10"} <= set(screen.read())
    screen.tick(Commands(skill=0))
    assert {"40/50", "2"} <= set(screen.read())
    screen.tick(times=90)
    assert "0.5" in screen.read()


def test_the_level_is_named_on_entering(hud):
    screen = hud("..@", language="zh")
    screen.tick(times=20)
    assert "Field" in screen.read()
    named = screen.look()
    screen.wait(3)
    assert changed(named, screen.look()).centerx == pytest.approx(640, abs=4)
    screen.hear(screen.play.act(Travel(None)))
    assert changed(screen.look(), screen.easel.new_canvas()) is None


@pytest.mark.parametrize("kind", ["home", "level"])
def test_the_date_is_shown_only_at_home_and_with_no_hour_to_contradict_the_sky(hud, kind):
    screen = hud("..@", levels=[{"id": "field", "name": "Field", "map": "maps/field.tmx", "kind": kind}])
    assert ("Spring, day 1" in screen.read()) == (kind == "home")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_each_boss_has_a_bar_that_shows_its_own_wounds(hud, count):
    screen = hud("..@......." + "k.." * count)
    screen.tick(times=200)
    assert screen.read().count("Rat") == count
    bars = []
    for boss in screen.world.state.monsters:
        before = screen.look()
        boss.hp, boss.break_meter = 200, 50
        bars.append(changed(before, screen.look()))
    assert all(bar.bottom < 200 and bar.collidelistall(bars) == [index] for index, bar in enumerate(bars))


def test_the_wave_is_shown_and_foes_to_come_are_counted(hud):
    legend = {
        "t": obj("ArenaTrigger", size=(64, 200), arenaID="a", waves=[{"post": 1}, {"post": 3}]),
        "s": obj("ArenaSpawn", arenaID="a"),
    }
    screen = hud("..@...t.....s.....................p", legend=legend)
    assert "Foes left: 5" in screen.read()
    screen.until(on.WaveBegan, Commands(move=1))
    screen.tick(times=20)
    assert [line for line in screen.read() if line.startswith(("Wave", "Foes"))] == ["Wave 1/2"]


def test_a_potion_key_takes_the_first_potion_that_the_hero_has(hud):
    screen = hud("..@")
    assert (potion_at_hand(screen.play, "hp"), potion_at_hand(screen.play, "mp")) == ("soup", None)
    screen.play.story.give("stew", 7)
    assert potion_at_hand(screen.play, "hp") == "stew"
    assert "7" in screen.read()


@pytest.mark.parametrize("calm", [False, True])
def test_a_hit_reddens_the_edges_unless_the_player_wants_less_flashing(hud, calm):
    screen = hud("..@..r")
    screen.easel.calm = calm
    screen.until(on.Hit)
    assert (where(screen.look().subsurface(Rect(1270, 0, 10, 10)), "black") is not None) == calm
