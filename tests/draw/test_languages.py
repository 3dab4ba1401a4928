"""Every message has its Chinese, and the font has every character that a player can meet."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import kithway
from kithway.content import load_story
from kithway.draw.easel import Easel
from kithway.language import ENGINE_LOCALE, engine_catalogue

SOURCE = Path(kithway.__file__).parent
MARKERS = {"ui", "_ui", "phrase"}


@cache
def marked_calls():
    """The first argument of each call that marks an engine message, and where it is."""
    calls = []
    for path in sorted(SOURCE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if re.search(r"ui\(|phrase\(", source) else ():
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
                if name in MARKERS:
                    calls.append((node, f"{path.relative_to(SOURCE).as_posix()}:{node.lineno}"))
    return calls


def literals(argument):
    if isinstance(argument, ast.IfExp):
        return literals(argument.body) + literals(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def messages():
    return {message: place for call, place in marked_calls() for message in literals(call.args[0])}


def placeholders(message):
    return set(re.findall(r"\{(\w+)\}", message))


def test_every_engine_message_has_a_chinese_translation_with_the_same_placeholders():
    chinese = engine_catalogue("zh")
    assert "Rummage" in messages()
    faults = [
        f"{place}: {message!r}"
        for message, place in messages().items()
        if not chinese.get(message) or placeholders(chinese[message]) != placeholders(message)
    ]
    assert faults == []


def test_every_placeholder_is_given_a_value_and_no_message_is_built_at_run_time():
    faults = []
    for call, place in marked_calls():
        given = {keyword.arg for keyword in call.keywords}
        is_filled_here = getattr(call.func, "id", None) != "phrase" and None not in given
        lacking = [m for m in literals(call.args[0]) if is_filled_here and placeholders(m) - given]
        if lacking or isinstance(call.args[0], ast.JoinedStr):
            faults.append(place)
    assert faults == []


def test_the_catalogues_agree_with_each_other_and_hold_nothing_unused():
    translations = defaultdict(dict)
    for path in sorted((ENGINE_LOCALE / "zh").glob("*.po")):
        with path.open("rb") as file:
            for entry in filter(lambda entry: entry.id, read_po(file)):
                translations[entry.id][path.name] = entry.string
    assert {message: said for message, said in translations.items() if len(set(said.values())) > 1} == {}
    assert sorted(translations.keys() - messages().keys()) == []


@pytest.mark.parametrize("name", ["lantern", "starter"])
def test_the_font_has_every_glyph_that_the_engine_and_a_game_use(name):
    game = load_story(name)
    # Whole files, so that no kind of text can be overlooked: signs are in the maps.
    files = [
        path for path in game.folder.rglob("*") if path.suffix in (".yaml", ".yarn", ".po", ".tmx", ".tmj")
    ]
    texts = [path.read_text(encoding="utf-8") for path in files]
    texts += [*messages(), *engine_catalogue("zh").values()]
    characters = set("".join(texts))
    assert len(characters) > 300
    for language in game.languages:
        lettering = Easel(game, language).text
        assert sorted(character for character in characters if not lettering.has_glyph(character)) == []
