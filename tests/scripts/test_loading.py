import re
from pathlib import Path

import pytest

from kithway.authoring.texts import translators_notes
from kithway.check.lint import lint
from kithway.content import GameError
from kithway.story.scripting.commands import EFFECT_COMMANDS, STAGING_COMMANDS
from tests.games import make_game
from tests.scripts.pier import GAME, SCENE, pier

SLIPS = {
    "<<giv tea>>": 'did you mean "give"',
    "<<xyzzy>>": "use one of: affinity",
    "<<give tae>>": 'unknown item "tae"',
    "<<give tea lots>>": "a number in plain digits",
    "<<spend coins $coins>>": "{$coins}",
    "<<spend coins>>": "COUNT is missing; write <<spend VARIABLE COUNT>>",
    "<<affinity you 3>>": "name the other",
    "<<affinity may {$coins}>>": 'unknown character "may"',
    "<<walk mei to peir>>": 'did you mean "pier"',
    "<<hide mei now>>": "one word too many",
    "<<sound nowhere.ogg>>": "nowhere.ogg",
    "<<travel moon>>": 'unknown level "moon"',
    "Mie: Hello.": 'did you mean "Mei"',
    'Hello. <<if held("te") > 0>>': 'did you mean "tea"',
    'Hello. <<if visited("helo")>>': 'did you mean "hello"',
    'Hello. <<if season() == "sumer">>': 'did you mean "summer"',
    "Hello. <<if $coin > 1>>": 'did you mean "$coins"',
    "Hello. <<if $coins>>": "compare it",
    '<<call open("x")>>': 'unknown function "open"',
    "<<declare $coins = 1>>": "declares $coins already",
}


def test_every_slip_in_every_script_is_reported_at_once(tmp_path):
    scene = "title: hello\ncharacter: mei\n---\n" + "\n".join(SLIPS) + "\n===\n"
    other = "title: bye\ncharacter: mie\nrepeatable: often\n---\n===\n"
    with pytest.raises(GameError) as refusal:
        pier(tmp_path, scene, files={"content/z.yarn": other, "content/zz.yarn": "标题".encode("gbk")})
    found = {str(finding.place): finding.message for finding in refusal.value.findings}
    expected = {f"content/mei.yarn:{line}": advice for line, advice in enumerate(SLIPS.values(), 4)}
    expected |= {"content/z.yarn:2": "mei", "content/z.yarn:3": "true or false", "content/zz.yarn:1": "UTF-8"}
    assert found.keys() == expected.keys()
    assert [advice for place, advice in expected.items() if advice not in found[place]] == []


def test_a_file_loads_the_same_however_it_was_saved(tmp_path):
    saved = "\ufeff" + SCENE.replace("\n", "\r\n").replace("    ", "\t").replace("Mei: ", "Mei：")
    books = [pier(tmp_path / str(n), text).script.book for n, text in enumerate((SCENE, saved))]
    assert list(books[0].speeches.values()) == list(books[1].speeches.values())
    assert books[0].commands == books[1].commands


@pytest.mark.parametrize(
    ("text", "advice"),
    [("{$coin}", 'did you mean "$coins"'), ("{name}", "write $name"), ("a { b", 'write "\\{"')],
)
def test_a_slip_in_braces_is_refused_in_format_2_and_is_text_in_format_1(tmp_path, text, advice):
    game = GAME | {"events": [{"id": "hello", "intro": text}]}
    with pytest.raises(GameError) as refusal:
        make_game(tmp_path / "new", game)
    assert advice in str(refusal.value)
    old = make_game(tmp_path / "old", game | {"format": 1}, files={"content/a.yarn": "not a script"})
    assert not old.script.book.placeholders


def test_lint_warns_of_what_loads_but_looks_wrong(tmp_path):
    body = "Guard: Halt!\n[Sigh] Well.\nIt is 10:30.\nHi. <<if $mett>>\n<<set $met to true>>"
    body += "\n-> Yes.\n    Good.\n\n-> No.\nWell.\n-> Go on.\nSo."
    game = pier(tmp_path, f"title: hello\ncharacter: mei\nrepeatible: true\ncolor: red\n---\n{body}\n===\n")
    assert [(each.code, each.place.line) for each in lint(game) if each.place.file.endswith(".yarn")] == [
        ("unknown_header", 3),
        ("unknown_speaker", 6),
        ("not_markup", 7),
        ("flag_never_given", 9),
        ("lone_option", 11),
    ]


def test_lint_warns_of_a_line_that_nearly_has_a_value_a_tag_or_a_command(tmp_path):
    slips = ["Hi. #mood：shy", "Hi. #mod:shy", "Hi. ＃mood:shy", "Room #3", "｛$coins｝", "$coins left"]
    slips += ["<give tea>", "<shake>>", "- > Yes.", "-> Pay $coins."]
    fine = ["{$coins} or $5, \\$coins. #mood:shy #line:a #food:tea", "<b>Loud</b>", "Room \\#3"]
    game = pier(tmp_path, "title: hello\ncharacter: mei\n---\n" + "\n".join(slips + fine) + "\n===\n")
    warned = [each.place.line for each in lint(game) if each.code == "mistyped_line"]
    assert warned == list(range(4, 4 + len(slips)))


def test_format_1_warns_where_a_script_or_braces_seem_to_be_meant(tmp_path):
    game = GAME | {"format": 1, "events": [{"id": "hello", "intro": ["{$coins}", "{a smile}"]}]}
    findings = lint(make_game(tmp_path, game, files={"content/a.yarn": SCENE}))
    assert [each.place.file for each in findings if each.code == "needs_format"] == [
        "content/a.yarn",
        "game.yaml",
    ]


def test_format_1_warns_of_a_bare_name_in_braces_and_says_what_to_write(tmp_path):
    events = [{"id": "hello", "intro": "You have {rope}."}]
    game = GAME | {"format": 1, "items": [{"id": "rope", "name": "Rope"}], "events": events}
    (warning,) = [each for each in lint(make_game(tmp_path, game)) if each.code == "needs_format"]
    assert '{held("rope")}' in warning.message


def test_a_translator_gets_every_line_with_its_speaker_and_scene(tmp_path):
    notes = translators_notes(game := pier(tmp_path))
    assert notes["That leaves you {$coins}."] == ["said by Mei, in the scene hello"]
    assert notes["The tide is out."] == ["narration, in the scene tide"]
    assert {"The fare", "Perhaps.", *notes} <= game.origins.mentions["text"].keys()


def test_the_manuals_examples_work(tmp_path, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text(encoding="utf-8")
    script, program = (re.search(f"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("yarn", "python"))
    assert "fare" in pier(tmp_path, script).script.events
    exec(program, {})
    assert capsys.readouterr().out == "Mei: Luck is 3.\n"
    assert [verb for verb in (*EFFECT_COMMANDS, *STAGING_COMMANDS) if f"<<{verb}" not in manual] == []
