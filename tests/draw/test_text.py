import weakref
from pathlib import Path

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import Rect

from kithway.content import presentation
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import clear
from kithway.draw.writing.fonts import FontError
from kithway.draw.writing.text import Style, Typesetter
from tests.draw.looking import pixels, where

THEME = Theme(presentation.ThemeColours())
LATIN_FONT = Path(pygame.__file__).parent / "freesansbold.ttf"


@pytest.fixture(scope="module")
def text():
    return Typesetter(THEME)


@settings(max_examples=60)
@given(st.text(st.characters(exclude_categories=()), max_size=30))
@example("\x00\ud800\ufeff\U0001f600\u200d\ufe0f\t\u2028\uffff e\u0301")
@example("")
def test_any_string_can_be_drawn_as_wide_as_it_measures(text, odd):
    assert text.render(odd).width == max(1, text.width(odd))
    assert text.paragraph(clear((90, 90)), odd, Rect(0, 0, 60, 90), shown=7).height == text.height(odd, 60)


def test_a_missing_glyph_is_a_box_and_an_invisible_one_is_nothing(text):
    assert not text.has_glyph("😀")
    assert pixels(text.render("😀")) == pixels(text.render("□"))
    assert pixels(text.render("a\u200b\ufeffb")) == pixels(text.render("ab"))


def test_markup_is_only_text(text):
    assert text.width("<b>{0}%s</b>") > text.width("{0}%s")


def test_a_games_own_font_is_used_and_noto_fills_its_gaps(text):
    own = Typesetter(THEME, LATIN_FONT)
    assert pixels(own.render("Lantern")) != pixels(text.render("Lantern"))
    assert pixels(own.render("杂物")) == pixels(text.render("杂物"))


def test_a_broken_font_is_named(tmp_path):
    (tmp_path / "mine.ttf").write_text("not a font", encoding="utf-8")
    with pytest.raises(FontError, match=r"mine\.ttf: cannot read this font"):
        Typesetter(THEME, tmp_path / "mine.ttf")


def test_quotation_marks_take_the_width_that_the_language_gives_them():
    text = Typesetter(THEME, language="zh_CN")
    assert text.width("’") == text.width("灯")
    text.set_language("en")
    assert text.width("’") < text.width("灯") / 2


def test_the_text_size_setting_scales_all_but_fixed_styles():
    text = Typesetter(THEME)
    text.scale = 1.5
    assert text.render("灯", Style(20)).size == text.render("灯", Style(30, scales=False)).size
    assert text.line_height(Style(20, scales=False)) == 28


def test_bold_is_heavier_and_an_outline_is_dark(text):
    def ink(style):
        return pygame.mask.from_surface(text.render("灯会", style)).count()

    assert ink(Style(30, bold=True)) > 1.15 * ink(Style(30))
    edged = text.render("灯", Style(30, "#FF0000", outline=2))
    assert where(edged, THEME.ink).contains(where(edged, "#FF0000"))


def test_long_text_is_shortened_to_fit(text):
    short = text.shorten("A lantern for every window", 120)
    assert short.startswith("A lantern") and short.endswith("…")
    assert text.width(short) <= 120
    assert text.shorten("Lantern", text.width("Lantern")) == "Lantern"


def test_a_typewriter_reveals_text_where_it_will_stay(text):
    def typed(shown):
        page = clear((100, 90))
        text.paragraph(page, "one lantern two", page.get_rect(), shown=shown)
        return page

    assert typed(0).get_bounding_rect().size == (0, 0)
    assert typed(5).get_bounding_rect().bottom > text.line_height(), "the long word starts on its own line"
    assert pixels(typed(14)) != pixels(typed(15)) == pixels(typed(None))


def test_drawn_lines_are_kept_but_not_for_ever():
    text = Typesetter(THEME)
    first = weakref.ref(text.render("0"))
    assert text.render("0") is first()
    for number in range(40):
        text.render(f"{number}{' ' * 100}", Style(60))
    assert first() is None
