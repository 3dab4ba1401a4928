import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from kithway.content import load_game
from kithway.content.reading import files
from kithway.content.reading.parsing import parse_json, parse_yaml
from tests.content.faults import faults
from tests.games import make_game, write_game

STORY = """\
characters:
  - id: mei
    name: 小梅
    description: |
      她每天都在河边补网。
      Café owner.
"""
EVENT = "events:\n  - id: a\n"


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_is_saved(tmp_path, encoding, newline):
    game = make_game(tmp_path, files={"content/a.yaml": STORY.replace("\n", newline).encode(encoding)})
    mei = game.script.characters["mei"]
    assert (mei.name, mei.description) == ("小梅", "她每天都在河边补网。\nCafé owner.\n")
    assert game.place_of("character", "mei", "description").line == 4


@pytest.mark.parametrize(
    ("name", "encoding"), [("小梅在河边补网", "gbk"), ("Café", "cp1252"), ("こんにちは、梅さん", "shift_jis")]
)
def test_a_legacy_encoding_is_refused_at_its_line(tmp_path, name, encoding):
    text = f"characters:\n  - id: mei\n    name: {name}\n".encode(encoding)
    (fault,) = faults(tmp_path, {"events": [{"id": "a", "character": "mei"}]}, files={"content/a.yaml": text})
    assert fault.startswith("content/a.yaml:3: the file is not UTF-8")
    assert "Save as" in fault


@pytest.mark.parametrize(
    "written",
    ["007", "1.10", "true", "False", "no", "on", "1e3", "0x1F", "+5", "12:30", "2024-01-02", "1_000"],
)
def test_where_text_is_expected_a_value_stays_as_written(tmp_path, either_parser, written):
    text = f"items:\n- id: {written}\n  name: {written}\n{EVENT}    intro: {written}\n"
    text += f"    prerequisites:\n      held_items: {written}\n"
    script = make_game(tmp_path, text).script
    event = script.events["a"]
    assert (script.items[written].name, event.intro[0].text) == (written, written)
    assert type(script.items[written].name) is str
    assert event.prerequisites.held_items == {written: 1}


def test_numbers_and_switches_are_those_of_yaml_1_2(tmp_path):
    text = f"{EVENT}    priority: 010\n    cooldown_hours: 1.50\n    repeatable: TRUE\n"
    event = make_game(tmp_path, f"{text}    meta: [010, 0o10, 0x10, 1e3, true, no, ~, '1']\n").script.events[
        "a"
    ]
    assert (event.priority, event.cooldown_hours, event.repeatable) == (10, 1.5, True)
    assert (type(event.priority), type(event.cooldown_hours)) == (int, float)
    assert json.dumps(event.meta) == '[10, 8, 16, 1000.0, true, "no", null, "1"]'


def test_anchors_merges_and_several_documents(tmp_path, either_parser):
    text = "- &base {id: a, priority: 3, tags: talk}\n- {<<: *base, id: b}\n---\n---\nid: c\nname: C\n"
    events = make_game(tmp_path, files={"content/a.yml": text}).script.events
    assert [(e.id, e.priority, e.tags) for e in events.values()] == [
        ("a", 3, ("talk",)),
        ("b", 3, ("talk",)),
        ("c", 0, ()),
    ]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("    intro: She said: hello", 'has ": " in it'),
        ("    intro：你好\n    name: x", "full-width colon"),
        ("    name:Bob\n    intro: x", "a space is needed"),
        ("\tname: x", "has a tab"),
        ("   name: x", "not indented in step"),
        ("     name: x", "not indented in step"),
        ("\u3000\u3000name: x", "full-width spaces"),
        ("\xa0\xa0\xa0\xa0name: x", "non-breaking spaces"),
        ('    intro: "Hello," she said', "in quotes"),
        ("    intro: 'It's late'", "apostrophe"),
        ('    intro: "Hello\n    name: x', "not closed"),
        ("    intro: *sigh* Well.", "in quotes"),
        ("    intro: *叹气* 好吧。", "starts with a sign"),
        ("    meta: &小二 {x: 1}", "an anchor's name"),
        ("    meta: *inn.keeper", "an anchor's name"),
        ("    intro: [Laughs] Well.", "in quotes"),
        ("    intro: !!python/name:os.getcwd x", "YAML tag"),
        ("    intro: Room #3 is free", "cut this text short"),
        ("    name: #F0D060", 'in quotes, as "#F0D060"'),
        ("    name: a\x07", "U+0007"),
        ('    name: "art\\mei.png"', "backslash"),
        ("<<<<<<< HEAD\n    name: x", "merge conflict"),
        ("    choices: [{text: 好，leave: true}]", "full-width"),
        ("    choices: [{text: Yes, please}]", "text with a comma"),
        ("    name:\xa0Bob\n    intro: x", 'non-breaking space after ":"'),
        ("```", "Markdown"),
        ("    id: b", 'the key "id" is repeated'),
    ],
)
def test_a_slip_in_yaml_is_explained_at_its_line(tmp_path, either_parser, line, advice):
    (fault,) = faults(tmp_path, files={"content/a.yaml": f"{EVENT}{line}\n"})
    assert fault.startswith("content/a.yaml:3: ")
    assert advice in fault


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('"name": "x",}', "remove the comma"),
        ("```", "Markdown"),
        ("// note\n}", "no comments"),
        ('"name": “x”}', "straight double quotes"),
        ('"id": "b"}', "repeated"),
        ('"name": "\\ud83d"}', "half of a character"),
        ('"priority": NaN}', "whole number"),
    ],
)
def test_a_slip_in_json_is_explained_at_its_line(tmp_path, line, advice):
    (fault,) = faults(tmp_path, files={"content/a.json": f'{{\n"id": "a", "intro": "Hi",\n{line}'})
    assert fault.startswith("content/a.json:3: ")
    assert advice in fault


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('"Hold this," she says.', "more follows the closing mark"),
        ("[Laughs] Well.", "more follows the closing mark"),
        ("'It's late'", "apostrophe"),
        ("@mei, hello", "starts with a sign"),
        ('"art\\mei"', "backslash"),
    ],
)
def test_a_slip_in_a_list_is_explained_too(tmp_path, either_parser, line, advice):
    (fault,) = faults(tmp_path, files={"content/a.yaml": f"{EVENT}    intro:\n      - {line}\n"})
    assert fault.startswith("content/a.yaml:4: ")
    assert advice in fault


@pytest.mark.parametrize(
    ("key", "advice"), [("weather", "a game has no top-level key"), ("cooldown_days", 'an entry of "events"')]
)
def test_indentation_is_blamed_only_for_a_key_that_belongs_further_in(tmp_path, key, advice):
    (fault,) = faults(tmp_path, files={"content/a.yaml": f"{EVENT}{key}: 1\n"})
    assert advice in fault


DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text().filter("<<".__ne__), inner),
    max_leaves=12,
)


@settings(max_examples=50)
@given(DATA, st.booleans(), st.sampled_from([None, 2, "\t"]))
def test_json_reads_as_the_standard_reader_does(data, escaped, indent):
    text = json.dumps({"meta": data}, ensure_ascii=escaped, indent=indent)
    assert json.dumps(parse_json(text, "a.json", [])) == json.dumps([{"meta": data}])


@settings(max_examples=200)
@given(st.text(" \n\t-:,[]{}&*!|>'\"#?<\\aU1\x85\u2028\xa0", max_size=24))
def test_any_text_is_read_or_refused_with_a_line(text):
    try:
        documents = parse_yaml(text, "a.yaml", [])
    except files.FileError as error:
        assert 1 <= error.line <= text.count("\n") + 1
    else:
        assert all(place.line <= text.count("\n") + 2 for place in documents.places)


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("a.yaml", "meta: " + "[" * 100_000, "64 deep"),
        ("a.yaml", "- " * 100_000, "64 deep"),
        ("a.json", "[" * 100_000, "64 deep"),
        ("a.json", "[" * 65 + "]" * 65, "64 deep"),
        ("a.yaml", "- &n0 [x]\n" + "".join(f"- &n{n + 1} [*n{n}]\n" for n in range(70)), "64 deep"),
        (
            "a.yaml",
            "- &n0 [x]\n" + "".join(f"- &n{n + 1} [{f'*n{n},' * 9}]\n" for n in range(20)),
            "1,000,000",
        ),
        ("a.yaml", "meta: &loop [*loop]", "no anchor"),
    ],
    ids=range(7),
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, text, limit):
    (fault,) = faults(tmp_path, files={f"content/{name}": text})
    assert limit in fault


def test_a_huge_file_is_refused(tmp_path):
    write_game(tmp_path, files={"content/a.yaml": ""})
    with (tmp_path / "content/a.yaml").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    assert faults(tmp_path) == ["content/a.yaml:1: the file is larger than the limit of 32 MB; split it"]


def test_empty_files_and_what_editors_leave_are_passed_over(tmp_path):
    litter = {"content/._a.yaml": b"\0\5\x16", "content/.git/a.json": "{", "content/a.yaml~": "{"}
    empty = {"content/b.yaml": "# Later.\n", "content/c.json": "", "content/d.yaml": "events:\nitems:\n"}
    folder = write_game(tmp_path / "我的 游戏", files={**litter, **empty, "content/deep/E.YAML": EVENT})
    assert list(load_game(folder).script.events) == ["a"]
