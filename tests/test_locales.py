"""Which language a reader gets."""

import pytest
from babel.core import get_global
from polib import escape

from kithway.language import ENGINE_LOCALE, engine_catalogue
from kithway.locales import SCRIPTS, LanguageTag, nearest_language
from tests.games import make_game


@pytest.mark.parametrize(
    ("wanted", "available", "nearest"),
    [
        ("zh_TW", "zh-Hans zh-Hant", "zh-Hant"),
        ("zh_HK.UTF-8", "zh zh_TW", "zh_TW"),
        ("zh_MO", "zh_TW zh_HK", "zh_HK"),
        ("zh-Hans-HK", "zh_HK zh_CN", "zh_CN"),
        ("zh", "zh_TW zh_CN", "zh_CN"),
        ("zh_SG", "zh_Hant en", "zh_Hant"),
        ("yue_HK", "zh zh_Hant", "zh_Hant"),
        ("sr_ME", "sr sr_Latn", "sr_Latn"),
        ("sr_RS@latin", "sr_RS sr-Latn", "sr-Latn"),
        ("pt_AO", "pt pt_BR pt_PT", "pt_PT"),
        ("pt", "pt_PT pt_BR", "pt_BR"),
        ("es_AR", "es es_419", "es_419"),
        ("en_AU", "en en_GB", "en_GB"),
        ("fr_BE", "fr_CA fr", "fr"),
        ("no", "en nb", "nb"),
        ("iw_IL", "en he", "he"),
        ("ja", "en zh", None),
        ("", "en", None),
    ],
)
def test_the_script_counts_before_the_region(wanted, available, nearest):
    assert nearest_language(wanted, available.split()) == nearest
    assert nearest_language(wanted, available.split()[::-1]) == nearest


def test_the_likely_scripts_are_cldrs():
    likely = {tag: full for tag, full in get_global("likely_subtags").items() if tag.split("_")[0] in SCRIPTS}
    assert len(likely) > 50
    assert {tag: LanguageTag.parse(tag).script for tag in likely} == {
        tag: full.split("_")[1] for tag, full in likely.items()
    }


def test_a_reader_in_taiwan_gets_traditional_chinese_wherever_there_is_any(tmp_path):
    files = {"locale/zh.po": 'msgid "Tiny"\nmsgstr "小灯"'}
    reader = make_game(tmp_path, files=files).translator("zh_TW")
    assert (reader.text("Tiny"), reader.ui("Settings")) == ("小灯", "設定")
    game = make_game(tmp_path, files={"locale/zh-Hant.po": 'msgid "Tiny"\nmsgstr "小燈"'})
    words = [(tr.text("Tiny"), tr.ui("Settings")) for tr in map(game.translator, ("zh_HK", "zh_CN"))]
    assert words == [("小燈", "設定"), ("小灯", "设置")]


def test_every_engine_message_has_traditional_chinese():
    written = "".join(path.read_text(encoding="utf-8") for path in (ENGINE_LOCALE / "zh_Hant").glob("*.po"))
    lacking = [text for text in engine_catalogue("zh") if f'"{escape(text)}"' not in written]
    assert lacking == [], "run: python -m tools.traditional"
