import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from kithway.authoring.errors import AuthoringError
from kithway.authoring.translating import translate
from kithway.cli import build_app
from kithway.content import load_game
from tests.games import make_game, obj, tmx, write_game

AWKWARD = 'Say "hi"\n\tto C:\\mei, 100% {now}\n'


def story(*lines, **more):
    return {"events": [{"id": "talk", "intro": list(lines)}], **more}


def catalogue(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def fill_in(path, translations):
    text = path.read_text(encoding="utf-8")
    for source, translation in translations.items():
        text = text.replace(
            f'msgid "{source}"\nmsgstr ""', f'# Checked.\nmsgid "{source}"\nmsgstr "{translation}"'
        )
    path.write_text(text, encoding="utf-16")


def test_every_text_is_listed_once_with_where_it_is(tmp_path):
    field = tmx(".@s\n###", s=obj("Sign", "Keep out"))
    done = translate(make_game(tmp_path, story("Hello", AWKWARD, "Hello"), maps={"field": field}), "zh")
    listed = catalogue(done.file)
    assert [message.id for message in listed if message.id] == ["Tiny", "Hello", AWKWARD, "Field", "Keep out"]
    assert (listed["Hello"].auto_comments[:1], listed["Hello"].locations[0]) == (
        ["event talk"],
        ("game.yaml", 6),
    )
    assert listed["Keep out"].locations == [("maps/field.tmx", 5)]
    assert (done.translated, done.missing) == (0, 5)


def test_an_update_loses_no_work(tmp_path):
    lines = ("Good morning to you, Mei.", "Bye.", "Same")
    file = translate(make_game(tmp_path, story(*lines)), "zh-CN").file
    fill_in(file, dict(zip(lines, ("早上好，小梅。", "再见。", "一样"), strict=True)))

    done = translate(make_game(tmp_path, story("Good morning to you, Mei!", "Same")), "zh_cn")
    assert (done.file, done.translated, done.to_review, done.missing, done.unused) == (file, 1, 1, 1, 2)
    updated = catalogue(file)
    assert (updated["Good morning to you, Mei!"].string, updated["Same"].user_comments) == (
        "早上好，小梅。",
        ["Checked."],
    )
    assert load_game(tmp_path).catalogues["zh-CN"] == {"Same": "一样"}

    written = file.read_bytes()
    translate(load_game(tmp_path), "zh-CN")
    assert file.read_bytes() == written

    translate(make_game(tmp_path, story("Bye.")), "zh-CN")
    assert load_game(tmp_path).translator("zh").text("Bye.") == "再见。"


def test_plurals_flags_and_comments_survive_an_update(tmp_path):
    kept = [
        "# Translated for the spring fair.\n",
        '"Plural-Forms: nplurals=2; plural=n != 1;\\n"\n',
        '#, no-c-format, max-length:20\nmsgid "Coin"\nmsgid_plural "Coins"\n'
        'msgstr[0] "Münze"\nmsgstr[1] "Münzen"\n',
        '# Ask Ute.\n#, no-wrap\n#~ msgid "Gem"\n#~ msgid_plural "Gems"\n'
        '#~ msgstr[0] ""\n#~ msgstr[1] "Steine"\n',
        "# To do: the shop.\n",
    ]
    written = f'{kept[0]}msgid ""\nmsgstr ""\n{kept[1]}{kept[2]}{kept[3].replace("#~ ", "")}{kept[4]}'
    game = make_game(tmp_path, story("Coin"), files={"locale/de.po": written})
    updated = translate(game, "de").file.read_text(encoding="utf-8")
    assert [piece for piece in kept if piece not in updated] == []
    assert load_game(tmp_path).translator("de").text("Coin") == "Münze"


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        (r'msgstr "Gr\303\274\xc3\x9f \x41\a\?"', "Grüß A\a?"),
        (r'msgstr "C:\\303 \350 \q it\'s \42"', r'''C:\303 \350 \q it's "'''),
        ('msgstr "a\u2028b\x85c"', "a\u2028b\x85c"),
        ('#no space\n#.nor here\n#, no-wrap\nmsgstr"Hal"\n  "lo"\n#:', "Hallo"),
        ('msgstr "Hallo"\n#| cut "short\n#~ a stray line\n#~| msgid "x"', "Hallo"),
    ],
)
def test_an_entry_means_the_same_before_and_after_an_update(tmp_path, entry, meant):
    game = make_game(tmp_path, story("Hi"), files={"locale/de.po": f'msgid "Hi"\n{entry}'})
    assert game.translator("de").text("Hi") == meant
    translate(game, "de")
    assert load_game(tmp_path).translator("de").text("Hi") == meant


def test_the_engines_messages_are_offered_for_a_language_that_it_lacks(tmp_path):
    game = make_game(tmp_path, story("Hello", language="fr"))
    file = translate(game, "fr").file
    messages = [message for message in catalogue(file) if message.id]
    assert {message.context for message in messages} == {"kithway"}
    plain = next(message.id for message in messages if message.id.isalpha())
    file.write_text(f'msgctxt "kithway"\nmsgid "{plain}"\nmsgstr "Voilà"\n', encoding="utf-8")
    file.with_stem("zh").write_bytes(file.read_bytes())
    for language in ("fr", "zh"):
        translate(load_game(tmp_path), language)
        assert load_game(tmp_path).translator(language).ui(plain) == "Voilà"


@pytest.mark.parametrize(
    ("language", "advice"), [("../zh", "not a language code"), ("cn", '"zh"'), ("EN", "another language")]
)
def test_a_wrong_language_writes_nothing(tmp_path, language, advice):
    with pytest.raises(AuthoringError, match=advice):
        translate(make_game(tmp_path), language)
    assert not (tmp_path / "locale").exists()


def test_a_file_that_cannot_be_written_is_reported(tmp_path):
    with pytest.raises(AuthoringError, match="cannot be written"):
        translate(make_game(tmp_path, files={"locale": "In the way."}), "zh")


def test_the_command(tmp_path):
    result = CliRunner().invoke(build_app(), ["translate", str(write_game(tmp_path)), "zh"])
    assert (result.exit_code, result.output.endswith("zh.po: 0 translated, 1 to translate\n")) == (0, True)
    assert CliRunner().invoke(build_app(), ["translate", "my", "game", "zh"]).exit_code == 2


def test_half_a_command_does_not_write_into_the_bundled_game(tmp_path, monkeypatch):
    monkeypatch.chdir(write_game(tmp_path))
    monkeypatch.setattr("kithway.cli.commands.translate.BUNDLED_GAME", str(tmp_path))
    for half in ("zh", "."):
        assert CliRunner().invoke(build_app(), ["translate", half]).exit_code == 2
    assert not (tmp_path / "locale").exists()


def test_a_line_names_its_speaker_and_the_games_texts_come_first(tmp_path):
    talk = {
        "id": "talk",
        "character": "mei",
        "intro": ["Hi", {"tao": "Ho"}, {"narrator": "Hm"}],
        "choices": "Go",
    }
    people = [{"id": "mei", "name": "Mei"}, {"id": "tao", "name": "Old Tao"}]
    done = translate(make_game(tmp_path, {"characters": people, "events": [talk]}), "fr")
    listed = catalogue(done.file)
    notes = [listed[text].auto_comments[-1] for text in ("Hi", "Ho", "Hm", "Go")]
    assert notes == ["said by Mei", "said by Old Tao", "narration", "a choice of the player's"]
    contexts = [message.context for message in listed if message.id]
    assert contexts == [None] * 7 + ["kithway"] * done.missing_from_engine


def test_a_scenes_texts_are_offered_and_kept(tmp_path):
    code = (
        'BITE = "A bite!"\nclass Pond:\n    def draw(self, c):\n        self.i.write(c, "Cast {n}", (0, 0))\n'
    )
    files = {"pond.py": code, "locale/de.po": 'msgid "A bite!"\nmsgstr "Ein Biss!"\n'}
    done = translate(make_game(tmp_path, {"scenes": {"pond": "pond:Pond"}}, files=files), "de")
    assert catalogue(done.file)["Cast {n}"].locations == [("pond.py", 4)]
    assert load_game(tmp_path).translator("de").text("A bite!") == "Ein Biss!"
