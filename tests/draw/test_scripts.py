"""Writing systems other than English's and Simplified Chinese's."""

import unicodedata

import pytest
from pygame import Rect

from kithway.check.lint import lint
from kithway.content import presentation
from kithway.draw.easel import Easel
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import clear
from kithway.draw.writing.direction import visual_runs
from kithway.draw.writing.text import Style, Typesetter
from kithway.draw.writing.wrapping import wrap
from tests.draw.looking import pixels
from tests.fonts import font_with
from tests.games import make_game

THEME = Theme(presentation.ThemeColours())
ALEF, BET = "א", "ב"


@pytest.mark.parametrize("language", ["en", "pl", "zh"])
def test_latin_greek_and_cyrillic_need_no_set_up(language):
    text = Typesetter(THEME, language=language)
    assert [letter for letter in "łśćżőřğșţħếữάώςїєґђљәқ" if not text.has_glyph(letter)] == []


def test_each_language_has_its_own_forms_of_the_same_characters():
    languages = ("zh", "zh_TW", "zh_HK", "ja", "ko")
    assert len({pixels(Typesetter(THEME, language=each).render("骨直返遍曜言")) for each in languages}) == 5


def test_an_accent_that_is_stored_apart_is_drawn_as_one_letter():
    text = Typesetter(THEME, language="vi")
    assert pixels(text.render(unicodedata.normalize("NFD", "Việt が 한"))) == pixels(
        text.render("Việt が 한")
    )


def test_hindi_is_shaped():
    text = Typesetter(THEME, language="hi")
    # These three characters make one letter, which is narrower than the two that it is made from.
    assert text.width("क्ष", Style(60)) < 0.8 * text.width("कष", Style(60))


@pytest.mark.parametrize(
    ("line", "leftwards", "seen"),
    [
        ("ABC DEF!", True, "!FED CBA"),
        ("ABC 12.5% DEF", True, "FED 12.5% CBA"),
        ("ABC mei li, DEF", True, "FED ,mei li CBA"),
        ("ABC (DE) mei (li)", True, "mei (li) (ED) CBA"),
        ("say ABC 3/10 DEF now", False, "say FED 3/10 CBA now"),
        ("mei!", True, "!mei"),
    ],
)
def test_a_mixed_line_is_put_in_the_order_in_which_it_is_seen(line, leftwards, seen):
    """Capitals stand for Hebrew letters."""
    hebrew = str.maketrans("ABCDEF", "אבגדהו")
    runs = visual_runs(line.translate(hebrew), right_to_left=leftwards)
    assert "".join(run[::-1] if is_reversed else run for run, is_reversed in runs) == seen.translate(hebrew)


@pytest.fixture
def hebrew(tmp_path):
    files = {"he.ttf": font_with(ALEF, short=BET), "locale/he.po": f'msgid "Tiny"\nmsgstr "{ALEF}{BET}"'}
    game = make_game(tmp_path, {"fallback_fonts": "he.ttf"}, files=files)
    assert [finding.code for finding in lint(game)] == []
    return Easel(game, "he").text


@pytest.mark.parametrize("line", [ALEF + BET, f"{ALEF} {BET}"])
def test_hebrew_starts_on_the_right(hebrew, line):
    picture = hebrew.render(line, Style(40))
    left, right = (picture.subsurface(x, 0, 30, picture.height) for x in (0, picture.width - 30))
    assert right.get_bounding_rect(128).height > 2 * left.get_bounding_rect(128).height > 0


def test_a_hebrew_paragraph_is_aligned_and_typed_from_the_right(hebrew):
    page = clear((300, 60))
    hebrew.paragraph(page, ALEF * 4, page.get_rect(), Style(40), shown=1)
    assert Rect(258, 0, 42, 60).contains(page.get_bounding_rect(128))
    assert page.get_bounding_rect(128).width > 25


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("오늘 날씨가 좋다", 5, ["오늘", "날씨가", "좋다"]),
        ("あちょっと", 3, ["あ", "ちょっ", "と"]),
        ("วันนี้\u200bอากาศ", 8, ["วันนี้\u200b", "อากาศ"]),
    ],
)
def test_lines_break_as_each_language_allows(text, width, lines):
    assert wrap(text, width, len) == lines


@pytest.mark.parametrize(("title", "named"), [("ߊߋ", "Nko letter a"), ("a\u202eb", "Right-to-left override")])
def test_check_names_what_cannot_be_set(tmp_path, title, named):
    game = make_game(
        tmp_path, {"title": title, "language": "nqo", "font": "a.ttf"}, files={"a.ttf": font_with("ߊߋ")}
    )
    assert [(each.code, named in each.message) for each in lint(game)] == [("unshaped_text", True)]


@pytest.mark.parametrize(("title", "codes"), [("Дом фонарей", ["no_language"]), ("Café Łódź", [])])
def test_text_in_another_script_should_say_its_language(tmp_path, title, codes):
    assert [each.code for each in lint(make_game(tmp_path, {"title": title}))] == codes
