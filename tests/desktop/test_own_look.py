"""A game with a look of its own, its journal, and its endings."""

import pygame
import pytest

from kithway.content.interface import NineSlice
from kithway.draw.easel import Easel
from kithway.draw.hud import Hud
from kithway.draw.interface import ornaments
from kithway.draw.interface.icons import SHAPES
from kithway.draw.interface.pixel_icons import BITMAPS
from kithway.draw.interface.slices import nine_sliced
from kithway.draw.paint import clear
from kithway.draw.writing.text import Style, Typesetter
from kithway.play import Choose, Leave, Playthrough, Talk
from kithway.play.friendships import next_step, people_known
from kithway.world.objects.story.npc import Npc
from tests.desktop.skinned import GAME, HEART, LIGHT, skinned
from tests.draw.looking import changed, pixels, where
from tests.fonts import font_with


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    return skinned(tmp_path_factory.mktemp("mine"))


def begin(sit_down, game):
    player = sit_down(game)
    player.choose("new", ("slot", 1))
    return player


def do(player, who, event):
    player.use(Npc, character=who)
    player.shell.act(Choose(event))
    player.shell.act(Leave())
    player.wait(2)


@pytest.mark.slow
def test_its_screens_lie_on_its_grid_and_have_none_of_the_usual_ornaments(sit_down, mine, monkeypatch):
    monkeypatch.setattr(ornaments, "vector", lambda *_: pytest.fail("an ornament was drawn"))
    # Text and the stand-ins for items and faces are finer than the grid.
    render = Typesetter.render
    monkeypatch.setattr(Typesetter, "render", lambda *line: clear(render(*line).size))
    player = sit_down(mine)
    for name in ("icon", "portrait"):
        monkeypatch.setattr(player.shell.easel.pictures, name, lambda _, size, *a, **k: clear((size, size)))

    def look():
        player.wait(30)
        canvas = player.look()
        coarse = pygame.transform.scale(pygame.transform.scale(canvas, (320, 180)), canvas.size)
        assert changed(coarse, canvas) is None
        assert where(canvas, LIGHT)

    look()
    player.choose("new", ("slot", 1))
    look()
    do(player, "oda", "hello")
    for key in ("key:l", "key:b", "key:escape"):
        player.tap(key)
        look()
        player.tap("key:escape")
    player.use(Npc, character="lever")
    look()


def test_what_it_does_not_use_is_in_no_menu_and_on_no_key(sit_down, mine):
    player = sit_down(mine)
    assert "cloud" not in player.keys_on_page()
    player.choose("new", ("slot", 1))
    player.tap("key:c")
    assert player.menu is None
    player.tap("key:b")
    assert player.page.tabs() == ["Items"]
    player.tap("key:escape")
    player.pause()
    assert {"bag", "codex", "journal"} & set(player.keys_on_page()) == {"bag", "journal"}


def hud_of(play, seconds=0):
    easel = Easel(play.game)
    hud, canvas = Hud(easel, names_levels=False), easel.new_canvas()
    hud.draw(easel.new_canvas(), play)
    hud.advance(seconds)
    hud.draw(canvas, play)
    return canvas


@pytest.mark.parametrize(("hp", "width"), [(100, 116), (40, 44), (50, 60), (1, 4)])
def test_hearts_fill_by_whole_pixels_and_the_last_point_shows(mine, hp, width):
    play = Playthrough.new(mine)
    play.world.hero.hp = hp
    assert where(hud_of(play), HEART).width == width


def test_the_hud_fades_while_the_hero_is_behind_it(mine):
    play = Playthrough.new(mine)
    assert where(hud_of(play, 1), HEART)
    play.world.hero.body.x, play.world.hero.body.y = 20, int(play.world.view.bottom)
    assert not where(hud_of(play, 1), HEART)


@pytest.mark.parametrize("repeat", [False, True])
@pytest.mark.parametrize("size", [(20, 9), (3, 3), (1, 1)])
def test_a_nine_slice_fills_its_box_and_keeps_its_corners(size, repeat):
    picture = clear((6, 6))
    picture.fill("red")
    picture.fill("blue", (2, 2, 2, 2))
    fitted = nine_sliced(picture, NineSlice(image="x.png", repeat=repeat), size, smooth=False)
    assert where(fitted, "red") == fitted.get_rect()
    assert where(fitted, "blue") == (pygame.Rect(2, 2, 16, 5) if size == (20, 9) else None)


def test_every_icon_has_a_form_in_pixels():
    assert SHAPES.keys() - BITMAPS.keys() == {"flower", "leaf"}


def test_headings_are_in_the_title_font_and_a_pixel_font_keeps_to_whole_sizes(tmp_path):
    fonts = {"a.ttf": font_with("", short="ab"), "b.ttf": font_with("a")}
    text = Easel(
        skinned(tmp_path, fonts, font="a.ttf", title_font="b.ttf", interface={"font_pixels": 10})
    ).text

    def height(letter, **style):
        return text.render(letter, Style(**style)).get_bounding_rect().height

    assert (height("a", size=21), height("a", size=21, title=True), height("b", size=21, title=True)) == (
        4,
        14,
        4,
    )
    assert set(pixels(text.render("a", Style(17, bold=True)))[3::4]) == {0, 255}


def test_the_journal_lists_those_met_with_a_hint_and_where_to_go(sit_down, mine):
    player = begin(sit_down, mine)
    player.tap("key:l")
    assert "You have met nobody yet." in player.texts()
    player.tap("key:l")
    do(player, "oda", "hello")
    player.tap("key:l")
    assert {"Oda", "Talk to Oda at Inn", "Ask about the fair"} <= set(player.texts().splitlines())
    assert not {"Lever", "She is the thief"} & set(player.texts().splitlines())


def test_there_is_no_next_step_in_a_level_that_is_locked_or_once_all_is_done(tmp_path):
    levels = [GAME["levels"][0], GAME["levels"][1] | {"prerequisites": {"done_events": "pull"}}]
    play = Playthrough.new(skinned(tmp_path, levels=levels), mode="text")
    steps = []
    for who, event in (("oda", "hello"), ("lever", "pull"), ("oda", "fair")):
        for action in (Talk(who), Choose(event), Leave()):
            play.act(action)
        steps.append((step := next_step(play, "oda")) and step.levels)
    assert (steps, people_known(play)) == ([None, ("inn",), None], ["oda", "lever"])


@pytest.mark.parametrize("final", [pytest.param(False, marks=pytest.mark.slow), True])
def test_an_ending_has_its_own_credits_and_a_final_one_leaves_the_slot_as_it_was(sit_down, tmp_path, final):
    events = [*GAME["events"][:2], GAME["events"][2] | {"ending": True}]
    endings = {"pull": {"lines": "The roof fell in.", "final": final}}
    player = begin(sit_down, skinned(tmp_path, events=events, endings=endings, credits={"lines": "The End"}))
    written, paragraph = [], player.shell.easel.text.paragraph
    player.shell.easel.text.paragraph = lambda on, text, *a, **k: (
        written.append(text),
        paragraph(on, text, *a, **k),
    )
    do(player, "lever", "pull")
    player.wait_until(lambda: player.scene == "credits")
    player.wait(150)
    player.look()
    assert "The roof fell in." in written
    player.tap("key:return")
    player.wait(60)
    assert player.scene == ("menu" if final else "home")
    if not final:
        player.quit_to_menu()
    player.choose("continue")
    assert player.play.story.has_ended != final
